// Emotions are listed in the order that Gamygdala.js lists them, which decides a tie for the strongest.
using System;
using System.IO;
using TestKit;
using static Thymos.Tests.Scene;

namespace Thymos.Tests
{
    public static class OrderTests
    {
        [Test]
        public static void RandomScenesRecordedFromTheScriptKeepTheirOrder()
        {
            string[] cases = File.ReadAllLines(Repo.Path("bindings-csharp/Dotnet~/Gamygdala.Tests/order.jsonl"));
            Check.That(cases.Length > 0);
            Array.ForEach(cases, line => Replay.Run(line, isInOrder: true));
        }

        [Test]
        public static void AnExpectationComesBeforeItsJoy()
        {
            using var scene = new Scene();
            scene.Gold.likelihood = 0.75;
            scene.Engine.appraise(About("gold", 1, "cook"));
            scene.Engine.appraise(About("gold", 0.5));
            Feels(scene.Guard.getEmotionalState(), ("satisfaction", 0.2), ("joy", 0.2), ("gratitude", 0.2), ("fear", 0.2));
        }

        [Test]
        public static void NewsThatChangesNothingStillGivesGratitudeItsPlace()
        {
            using var scene = new Scene();
            scene.Engine.appraise(About("gold", 0, "cook"));
            Feels(scene.Guard.internalState);
            scene.Engine.appraise(About("gold", 0.5, "cook"));
            Feels(scene.Guard.internalState, ("gratitude", 0.2), ("hope", 0.2));
        }

        [Test]
        public static void OnlyDecayBelowZeroGivesUpAPlace()
        {
            foreach (string decay in "exponential linear own".Split())
            {
                using var scene = new Scene();
                Gamygdala engine = scene.Engine;
                engine.setDecay(0.5, decay == "exponential" ? engine.exponentialDecay : decay == "linear" ? engine.linearDecay : value => value - 1);
                engine.appraise(About("gold", 0.5));
                scene.Millis += 60_000;
                engine.decayAll();
                engine.appraise(About("gold", 0));
                engine.appraise(About("gold", 0.5));
                Check.Equal(decay == "exponential" ? "hope" : "fear", scene.Guard.internalState[0].name, decay);
            }
        }

        [Test]
        public static void AnAgentBringsItsOrderToItsEngine()
        {
            using var scene = new Scene();
            var cook = new Gamygdala.Agent("cook") { internalState = new Gamygdala.Emotion[] { new("anger", 1), new("hope", 1) } };
            cook.updateRelation("maid", 0.1);
            cook.updateRelation("guard", 1);
            scene.Engine.registerAgent(cook);
            scene.Rob();
            Feels(cook.internalState, ("anger", 1), ("hope", 1), ("pity", 0.2));
            Check.Equal("maid", cook.currentRelations[0].agentName);
        }
    }
}
