#nullable enable
using System;

namespace Thymos.Unity
{
    /// <summary>
    /// A short match whose result is the same on every platform, for the set-up check and its tests. It uses the
    /// profile <c>thesis</c>, whose results do not change between releases.
    /// </summary>
    internal static class KnownMatch
    {
        /// <summary>What <see cref="Play"/> must give.</summary>
        public const ulong Checksum = 0xf2cdf4c0c27a0c9b;

        private const int ReportsPerSecond = 4;
        private const int RoundSeconds = 30;

        /// <summary>Plays a round won by knockout and one lost on points, and hashes the emotions and options after each report.</summary>
        public static ulong Play()
        {
            using var profile = Profile.BuiltIn("thesis");
            using var fighter = new Fighter(profile);
            ulong hash = 0xcbf29ce484222325;
            PlayRound(fighter, dealt: 9, taken: 7, ref hash);
            fighter.EndRound(RoundResult.WonKo);
            fighter.BeginRound();
            PlayRound(fighter, dealt: 2, taken: 8, ref hash);
            fighter.EndRound(RoundResult.LostPoints);
            return hash;
        }

        // Every input is a whole number or a quarter, so that no C# runtime can round one differently.
        private static void PlayRound(Fighter fighter, int dealt, int taken, ref ulong hash)
        {
            var seen = new Observation { NpcHealth = 100, NpcMaxHealth = 100, OpponentHealth = 100, OpponentMaxHealth = 100, TimeLimit = RoundSeconds };
            for (int report = 0; report <= RoundSeconds * ReportsPerSecond && seen.OpponentHealth > 0; report++)
            {
                bool lands = report % 9 == 4, isHit = report % 11 == 6;
                seen.Time = (double)report / ReportsPerSecond;
                seen.TimeLeft = RoundSeconds - seen.Time;
                seen.OpponentHealth -= lands ? dealt : 0;
                seen.NpcHealth -= isHit ? taken : 0;
                seen.Attack = lands ? AttackResult.Landed : report % 3 == 2 ? AttackResult.Blocked : AttackResult.None;
                seen.NpcState = isHit ? FighterState.Stunned : FighterState.Normal;
                seen.OpponentState = seen.Attack == AttackResult.Blocked ? FighterState.Blocking : FighterState.Normal;

                AiOptions options = fighter.Update(seen);
                for (AiOption option = AiOption.TimeBetweenDecisions; option <= AiOption.AttackWhenEnemyIsBlocking; option++)
                {
                    Add(options[option], ref hash);
                }
                for (int emotion = 0; emotion < Emotions.Count; emotion++)
                {
                    Add(fighter.GetEmotion((Emotion)emotion), ref hash);
                }
            }
        }

        private static void Add(float value, ref ulong hash) => hash = unchecked((hash ^ (uint)BitConverter.SingleToInt32Bits(value)) * 0x100000001b3);
    }
}
