// A mistake is refused by name and changes nothing. When not strict, what Gamygdala.js passes over is passed over.
using System;
using System.Linq;
using TestKit;
using static Thymos.Tests.Scene;

namespace Thymos.Tests
{
    public static class MistakeTests
    {
        private static readonly (Status Status, string Named, Action<Gamygdala> Call)[] Logged =
        {
            (Status.NotFound, "`ghost`", engine => Check.Equal(null, engine.createGoalForAgent("ghost", "haunt", 1))),
            (Status.NotFound, "`ghost`", engine => engine.createRelation("ghost", "guard", 1)),
            (Status.NotFound, "`ghost`", engine => engine.createRelation("guard", "ghost", 1)),
            (Status.InvalidArgument, "is 1.5", engine => engine.createRelation("guard", "guard", 1.5)),
            (Status.InvalidArgument, "is NaN", engine => engine.createRelation("guard", "guard", double.NaN)),
            (Status.InvalidArgument, "gain is 0", engine => engine.setGain(0)),
            (Status.InvalidArgument, "gain is 21", engine => engine.agents[0].setGain(21)),
            (Status.InvalidArgument, "`gold` has 1 goals, but 2", engine =>
                Check.That(!engine.appraise(new Gamygdala.Belief(1, null, new[] { "gold" }, new[] { 1.0, 1 })))),
        };

        [Test]
        public static void WhatTheScriptLogsIsThrownWhenStrict()
        {
            using var scene = new Scene();
            foreach ((Status status, string named, Action<Gamygdala> call) in Logged)
            {
                Refused(status, named, () => call(scene.Engine));
            }
            Check.SequenceEqual(Array.Empty<string>(), scene.Log);
            IsUntouched(scene);
        }

        [Test]
        public static void WhatTheScriptLogsIsLoggedWhenNot()
        {
            using var scene = new Scene();
            scene.Engine.strict = false;
            foreach ((_, string named, Action<Gamygdala> call) in Logged)
            {
                scene.Log.Clear();
                call(scene.Engine);
                Check.Contains(named, scene.Log.Single());
            }
            IsUntouched(scene);
        }

        [Test]
        public static void AnUnknownGoalStopsTheWholeBeliefOnlyWhenStrict()
        {
            using var scene = new Scene();
            string[] goals = { "gold", "silver", "gold" };
            var belief = new Gamygdala.Belief(1, null, goals, new[] { 0.25, -1, 0.5 });
            Refused(Status.NotFound, "`silver`", () => scene.Engine.appraise(belief));
            scene.Engine.strict = false;
            Refused(Status.NotFound, "`guard` has no goal named `silver`", () => scene.Guard.appraise(belief));
            IsUntouched(scene);

            Check.That(scene.Engine.appraise(belief));
            Feels(scene.Guard.internalState, ("hope", 0.2));
            using var empty = new Gamygdala { strict = false, log = scene.Log.Add };
            Check.That(!empty.appraise(belief));
            Check.Contains("no goal is registered", scene.Log.Single());
        }

        [Test]
        public static void ASharedGoalWarnsOnlyOfAUtilityThatIsLost()
        {
            using var scene = new Scene();
            scene.Engine.createAgent("cook");
            scene.Engine.createAgent("maid");
            Check.Equal(scene.Gold, scene.Engine.createGoalForAgent("cook", "gold", 0.8));
            Check.Equal(scene.Gold, scene.Engine.createGoalForAgent("maid", "gold", -1));
            Check.Contains("`gold` is shared, so it keeps its utility of 0.8", scene.Log.Single());
            IsUntouched(scene);
        }

        [Test]
        public static void ALikingBeyondOneIsRefusedOnlyWhenStrict()
        {
            using var scene = new Scene();
            var mother = new Gamygdala.Agent("mother");
            mother.updateRelation("guard", 5);
            Refused(Status.InvalidArgument, "liking of `guard` for `thief` is 1.5", () => scene.Guard.updateRelation("thief", 1.5));
            Refused(Status.InvalidArgument, "liking of `mother` for `guard` is 5", () => scene.Engine.registerAgent(mother));
            IsUntouched(scene);

            scene.Engine.strict = false;
            scene.Engine.registerAgent(mother);
            Gamygdala.Agent thief = scene.Engine.createAgent("thief");
            thief.updateRelation("guard", 0);
            thief.getRelation("guard")!.like = -3;
            scene.Engine.appraise(About("gold", -0.5, "mother"));
            Check.Equal(5, mother.getRelation("guard")!.like);
            Feels(mother.internalState, ("pity", 1), ("remorse", 1));
            Feels(thief.internalState, ("gloating", 0.6));
        }

        [Test]
        public static void ABadNumberIsAlwaysRefused()
        {
            using var scene = new Scene();
            Gamygdala engine = scene.Engine;
            engine.strict = false;
            scene.Gold.calculateLikelyhood = () => 1;
            string[] twice = { "gold", "gold" };
            const Status Bad = Status.InvalidArgument;
            Refused(Bad, "`gold`", () => engine.appraiseBelief(1, "thief", twice, new[] { 1, double.NaN }));
            scene.Gold.calculateLikelyhood = () => double.NaN;
            Refused(Bad, "`gold`", () => engine.appraise(About("gold", 1)));
            Refused(Bad, "`gold`", () => scene.Gold.utility = double.NaN);
            Refused(Bad, "`gold`", () => scene.Gold.likelihood = double.PositiveInfinity);
            Refused(Bad, "`eat`", () => engine.createGoalForAgent("guard", "eat", double.NaN));
            Refused(Bad, "`eat`", () => engine.registerGoal(new Gamygdala.Goal("eat", 1) { likelihood = double.NaN }));
            Refused(Bad, "liking", () => scene.Guard.updateRelation("thief", double.NaN));
            Refused(Bad, "liking", () => scene.Guard.updateRelation("thief", double.PositiveInfinity));
            Refused(Bad, "gain", () => scene.Guard.gain = 21);
            Refused(Bad, "linear", () => engine.setDecay(-1, engine.linearDecay));
            Refused(Bad, "timeMS", () => engine.startDecay(double.NaN));
            scene.Millis = double.NaN;
            Refused(Bad, "clock", engine.decayAll);
            Check.Equal((0.8, 5000.0), (engine.decayFactor, engine.lastMillis));
            IsUntouched(scene);
        }

        [Test]
        public static void ABadEmotionLeavesTheOthers()
        {
            using var scene = new Scene();
            scene.Rob();
            Gamygdala.Agent guard = scene.Guard;
            Gamygdala.Emotion good = new("hope", 1), notANumber = new("anger", double.NaN);
            Check.Contains("boredom", Check.Throws<ThymosException>(() => guard.updateEmotionalState(new("boredom", 1))).Message);
            Refused(Status.InvalidArgument, "intensity", () => guard.updateEmotionalState(notANumber));
            Refused(Status.InvalidArgument, "intensity", () => guard.currentRelations[0].addEmotion(notANumber));
            Refused(Status.InvalidArgument, "anger", () => guard.internalState = new[] { good, notANumber });
            Feels(guard.internalState, ("fear", 0.2), ("anger", 0.2));
            Feels(guard.currentRelations[0].emotionList, ("anger", 0.2));
        }

        [Test]
        public static void WhatIsBeyondALimitIsRefused()
        {
            using var scene = new Scene();
            string[] goals = Enumerable.Repeat("gold", Limits.MaxBeliefGoals + 1).ToArray();
            Refused(Status.LimitExceeded, "257", () => scene.Engine.appraiseBelief(1, null, goals, new double[goals.Length]));
            Refused(Status.LimitExceeded, "255", () => scene.Engine.createAgent(new string('a', Limits.MaxNameBytes + 1)));
            Check.Equal(1, scene.Engine.agents.Count);
            IsUntouched(scene);
        }

        [Test]
        public static void AnAgentOrGoalHasOneEngine()
        {
            using var scene = new Scene();
            using var other = new Gamygdala();
            var cook = new Gamygdala.Agent("cook");
            cook.addGoal(scene.Gold);
            Refused(Status.Conflict, "`guard`", () => scene.Engine.createAgent("guard"));
            Refused(Status.Conflict, "`guard`", () => other.registerAgent(scene.Guard));
            Refused(Status.Conflict, "`gold`", () => other.registerGoal(scene.Gold));
            Refused(Status.Conflict, "`gold`", () => other.registerAgent(cook));
            Refused(Status.NotFound, "`guard`", () => other.appraise(About("gold", 1), scene.Guard));
            Refused(Status.WrongState, "`cook`", () => cook.appraise(About("gold", 1)));
            Check.Equal((0, 0), (other.agents.Count, other.goals.Count));
            scene.Engine.registerAgent(cook);
            IsUntouched(scene);
        }

        [Test]
        public static void NullsAndUseAfterDisposalThrow()
        {
            var scene = new Scene();
            Check.Throws<ArgumentNullException>(() => scene.Engine.createAgent(null!));
            Check.Throws<ArgumentNullException>(() => scene.Engine.appraiseBelief(1, null, new string[1], new double[1]));
            Check.Throws<ArgumentNullException>(() => scene.Engine.setDecay(1, null!));
            IsUntouched(scene);
            scene.Dispose();
            Check.Throws<ObjectDisposedException>(scene.Rob);
            Check.Throws<ObjectDisposedException>(() => scene.Guard.getEmotionalState());
            Check.Throws<ObjectDisposedException>(() => scene.Gold.utility = 1);
        }

        private static void IsUntouched(Scene scene)
        {
            Feels(scene.Guard.internalState);
            Check.Equal((0.8, 0.5, true), (scene.Gold.utility, scene.Gold.likelihood, scene.Gold.isMaintenanceGoal));
            Check.Equal((1.0, 0), (scene.Guard.gain, scene.Guard.currentRelations.Count));
            Check.Equal((1, 1), (scene.Engine.goals.Count, scene.Guard.goals.Count));
        }
    }
}
