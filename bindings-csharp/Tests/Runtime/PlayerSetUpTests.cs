// The native library loads and gives the known results. For Unity's Test Runner, in Play Mode or in a built player.
#nullable enable
using NUnit.Framework;
using Thymos.Unity;
using UnityEngine;

namespace Thymos.SetUp
{
    public static class PlayerSetUpTests
    {
        [Test]
        public static void TheKnownMatchGivesItsChecksum()
        {
            ulong checksum = KnownMatch.Play();
            Assert.That(checksum == KnownMatch.Checksum, $"thymos_native {ThymosLibrary.Version} gave {checksum:x16}, not {KnownMatch.Checksum:x16}.");
        }

        [Test]
        public static void AFighterComponentFeelsAHit()
        {
            var holder = new GameObject("Thymos set-up test");
            try
            {
                ThymosFighter fighter = holder.AddComponent<ThymosFighter>();
                var seen = new Observation { NpcHealth = 100, NpcMaxHealth = 100, OpponentHealth = 100, OpponentMaxHealth = 100 };
                fighter.Report(seen);
                (seen.Time, seen.NpcHealth) = (1, 60);
                fighter.Report(seen);
                Assert.That(fighter.GetEmotion(Emotion.Fear) + fighter.GetEmotion(Emotion.Anger) > 0, "A hit raised neither fear nor anger.");
            }
            finally
            {
                Object.Destroy(holder);
            }
        }
    }
}
