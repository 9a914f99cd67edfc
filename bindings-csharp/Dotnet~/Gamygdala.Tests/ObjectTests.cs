// Agents, goals, relations and emotions that a script builds or edits by hand act as they do in Gamygdala.js.
using System;
using System.Linq;
using TestKit;
using static Thymos.Tests.Scene;

namespace Thymos.Tests
{
    public static class ObjectTests
    {
        [Test]
        public static void AnAgentKeepsWhatItHadBeforeItWasRegistered()
        {
            using var scene = new Scene();
            var wife = new Gamygdala.Agent("wife");
            wife.addGoal(new Gamygdala.Goal("sleep", 0.4));
            wife.setGain(5);
            wife.updateRelation("guard", 0.5);
            Gamygdala.Relation relation = wife.getRelation("guard")!;
            relation.addEmotion(new Gamygdala.Emotion("gratitude", 0.3));
            wife.updateEmotionalState(new Gamygdala.Emotion("joy", 0.2));
            scene.Rob();
            Feels(wife.getEmotionalState(true), ("joy", 0.5));

            scene.Engine.registerAgent(wife);
            scene.Engine.appraise(About("gold", -0.75));
            wife.appraise(About("sleep", 0.5));
            Check.Equal(scene.Engine, wife.gamygdalaInstance);
            Check.SequenceEqual(new[] { scene.Guard, wife }, scene.Engine.agents);
            Feels(wife.getEmotionalState(true), ("joy", 0.5), ("pity", 0.2), ("hope", 1 / 3.0));
            Feels(relation.emotionList, ("gratitude", 0.3), ("pity", 0.05));
            Check.Equal(relation, wife.currentRelations.Single());
        }

        [Test]
        public static void ACauseNeedsNoAgentAndMayGetOneLater()
        {
            using var scene = new Scene();
            scene.Rob();
            Check.Equal(null, scene.Engine.getAgentByName("thief"));
            Feels(scene.Guard.getRelation("thief")!.emotionList, ("anger", 0.2));

            scene.Guard.getRelation("thief")!.like = -0.5;
            scene.Engine.createAgent("thief");
            scene.Engine.createGoalForAgent("thief", "escape", 1);
            scene.Engine.appraise(About("escape", -1, ""));
            Feels(scene.Guard.getRelation("thief")!.emotionList, ("anger", 0.2), ("gloating", 0.25));
            Check.That(!scene.Engine.agents[1].hasRelationWith(""));
        }

        [Test]
        public static void GoalsOfOneNameStayApartUntilOneIsRegistered()
        {
            using var scene = new Scene();
            Gamygdala.Agent cook = scene.Engine.createAgent("cook");
            Gamygdala.Goal guards = new("eat", 0.4), cooks = new("eat", 1);
            scene.Guard.addGoal(guards);
            cook.addGoal(cooks);
            cook.appraise(About("eat", 0.5));
            Check.Equal((0.5, 0.75), (guards.likelihood, cooks.likelihood));

            // Everyone now hears of the first, since owners are found by name.
            scene.Engine.registerGoal(guards);
            scene.Engine.registerGoal(cooks);
            scene.Engine.appraise(About("eat", -0.5));
            Check.Equal((0.25, 0.75), (guards.likelihood, cooks.likelihood));
            Feels(cook.internalState, ("hope", 0.25), ("fear", 0.1));
            Check.SequenceEqual(new[] { scene.Gold, guards }, scene.Engine.goals);
            Check.Contains("`eat` is already registered", scene.Log.Single());

            Check.That(cook.removeGoal("eat") && !cook.removeGoal("eat") && !cook.hasGoal("eat"));
            scene.Engine.appraise(About("eat", -1));
            Feels(cook.internalState, ("hope", 0.25), ("fear", 0.1));
        }

        [Test]
        public static void AGoalDroppedBeforeItIsRegisteredIsNotHeard()
        {
            using var scene = new Scene();
            var goal = new Gamygdala.Goal("eat", 1);
            scene.Guard.addGoal(goal);
            scene.Guard.removeGoal("eat");
            scene.Engine.registerGoal(goal);
            scene.Engine.appraise(About("eat", 0.5));
            Check.Equal(0.75, goal.likelihood);
            Feels(scene.Guard.internalState);
        }

        [Test]
        public static void AGoalsFieldsCanBeSetBeforeAndAfterItIsUsed()
        {
            using var scene = new Scene();
            var goal = new Gamygdala.Goal("eat", 0.1) { utility = 0.5, likelihood = 1 };
            scene.Guard.addGoal(goal);
            scene.Guard.appraise(About("eat", 0));
            Feels(scene.Guard.internalState);
            goal.isMaintenanceGoal = true;
            scene.Guard.appraise(About("eat", 0));
            Feels(scene.Guard.internalState, ("fear", 0.25));
            Check.Equal((0.5, 0.5, true), (goal.utility, goal.likelihood, goal.isMaintenanceGoal));
        }

        [Test]
        public static void ALikelihoodFunctionStandsInForTheBeliefAndSeesEarlierGoals()
        {
            using var scene = new Scene();
            Gamygdala.Goal job = scene.Engine.createGoalForAgent("guard", "job", 1)!;
            job.calculateLikelyhood = () => scene.Gold.likelihood / 2;
            string[] goals = { "gold", "job" };
            scene.Engine.appraiseBelief(0.5, "thief", goals, new[] { -0.2, 1 }, true);
            Check.Near(0.2, job.likelihood);
            Feels(scene.Guard.internalState, ("fear", 0.38), ("anger", 0.38));

            job.calculateLikelyhood = () => 1;
            scene.Guard.appraise(About("job", -1));
            job.calculateLikelyhood = () => 0;
            scene.Guard.appraise(About("job", -1));
            Check.Equal(1, job.likelihood, "an achievement goal is settled");
            Feels(scene.Guard.internalState, ("fear", 0.38), ("anger", 0.38), ("joy", 0.8));
        }

        [Test]
        public static void ABeliefCopiesItsListsAndCanBeEdited()
        {
            using var scene = new Scene();
            double[] congruences = { 0.25 };
            var belief = new Gamygdala.Belief(1, null, new[] { scene.Gold.name }, congruences, true);
            congruences[0] = -1;
            Check.That(scene.Engine.appraise(belief));
            belief.likelihood = 0.5;
            Check.That(scene.Engine.appraise(belief, scene.Guard));
            Check.Equal(0.875, scene.Gold.likelihood);
        }

        [Test]
        public static void RawEmotionsAreLiveAndGainedOnesAreCopies()
        {
            using var scene = new Scene();
            scene.Rob();
            Gamygdala.Emotion[] raw = scene.Guard.getEmotionalState(false), gained = scene.Guard.getEmotionalState(true);
            scene.Guard.updateEmotionalState(new Gamygdala.Emotion("fear", 0.3));
            raw[1].intensity = 0.05;
            gained[0].intensity = 9;
            Feels(raw, ("fear", 0.5), ("anger", 0.05));
            Feels(scene.Guard.internalState, ("fear", 0.5), ("anger", 0.05));
            Feels(gained, ("fear", 9), ("anger", 1 / 6.0));
        }

        [Test]
        public static void AnAgentsAndARelationsEmotionsChangeApart()
        {
            using var scene = new Scene();
            scene.Rob();
            Gamygdala.Relation relation = scene.Guard.getRelation("thief")!;
            relation.addEmotion(new Gamygdala.Emotion("anger", 1000));
            relation.emotionList[0].intensity = 0.7;
            Feels(scene.Guard.internalState, ("fear", 0.2), ("anger", 0.2));

            scene.Guard.internalState = new[] { new Gamygdala.Emotion("fear-confirmed", 0.1) };
            Feels(relation.emotionList, ("anger", 0.7));
            relation.emotionList = Array.Empty<Gamygdala.Emotion>();
            Feels(relation.emotionList);
            Feels(scene.Guard.internalState, ("fear-confirmed", 0.1));
        }

        [Test]
        public static void ARelationWorksWithNoAgent()
        {
            var relation = new Gamygdala.Relation("thief", -0.5);
            relation.addEmotion(new Gamygdala.Emotion("anger", 0.25));
            relation.addEmotion(new Gamygdala.Emotion("anger", 0.25));
            Check.Equal(("thief", -0.5), (relation.agentName, relation.like));
            Feels(relation.emotionList, ("anger", 0.5));
        }

        [Test]
        public static void PrintingGoesToTheLog()
        {
            using var scene = new Scene();
            scene.Engine.printAllEmotions(true);
            scene.Engine.debug = true;
            scene.Rob();
            scene.Guard.printRelations("cook");
            scene.Engine.setGain(5);
            scene.Guard.printEmotionalState(true);
            string[] expected =
            {
                "appraised the belief about `gold` with likelihood 1",
                "guard: fear 0.2, anger 0.2",
                "guard toward thief: anger 0.2",
                "guard: fear 0.5, anger 0.5",
            };
            Check.SequenceEqual(expected, scene.Log);
        }

        [Test]
        public static void AppraisalAndDecayMakeNoGarbage()
        {
            using var scene = new Scene();
            Gamygdala.Belief belief = About("gold", 0.1, "thief");
            scene.Guard.updateEmotionalState(new Gamygdala.Emotion("joy", 1));
            Gamygdala.Emotion emotion = scene.Guard.internalState[0];
            Check.NoAllocation(() =>
            {
                scene.Engine.appraiseBelief(1, "thief", belief.affectedGoalNames, belief.goalCongruences, true);
                scene.Guard.appraise(belief);
                scene.Millis += 16;
                scene.Engine.decayAll();
                Check.That(emotion.intensity < 1);
            });
        }
    }
}
