#nullable enable

// The installer defines, above this line, either the traits that it found in your UFE or a version that stands for some.
#if THYMOS_UFE_1_8 || THYMOS_UFE_2_4A || THYMOS_UFE_2_4B || THYMOS_UFE_2_6
#define THYMOS_UFE_HIT_CONFIRMS
#endif
#if THYMOS_UFE_2_4A || THYMOS_UFE_2_4B || THYMOS_UFE_2_6
#define THYMOS_UFE_LIFE_ON_PLAYER
#define THYMOS_UFE_FIXED_POINT_TIMER
#define THYMOS_UFE_OWN_CLOCK
#endif
#if THYMOS_UFE_2_4B || THYMOS_UFE_2_6
#define THYMOS_UFE_HIT_ARGUMENT
#endif
#if THYMOS_UFE_2_6
#define THYMOS_UFE_CAPITAL_PAUSED
#define THYMOS_UFE_CAPITAL_CONNECTED
#endif

#if !(THYMOS_UFE_DETECTED || THYMOS_UFE_1_6 || THYMOS_UFE_1_8 || THYMOS_UFE_2_4A || THYMOS_UFE_2_4B || THYMOS_UFE_2_6)
#error Choose Tools > Thymos > Install UFE Adapter > Detect Version.
#endif

using System;
using UFE3D;
using UnityEngine;

namespace UFE3D
{
    /// <summary>Lets the adapter say <c>using UFE3D;</c> in UFE 1, whose types are all global.</summary>
    internal static class ThymosPlaceholder
    {
    }
}

namespace Thymos.Ufe
{
    /// <summary>All that differs between versions of UFE. Each trait stands alone, so any mixture of them compiles.</summary>
    internal static class UfeVersion
    {
#if THYMOS_UFE_FIXED_POINT_TIMER
        public static double TimeLimit => (double)UFE.config.roundOptions._timer;
#else
        public static double TimeLimit => (double)UFE.config.roundOptions.timer;
#endif

#if THYMOS_UFE_CAPITAL_PAUSED
        public static bool IsPaused => UFE.IsPaused();
#else
        public static bool IsPaused => UFE.isPaused();
#endif

#if THYMOS_UFE_CAPITAL_CONNECTED
        public static bool IsConnected => UFE.IsConnected;
#else
        public static bool IsConnected => UFE.isConnected;
#endif

#if THYMOS_UFE_LIFE_ON_PLAYER
        public static double Life(ControlsScript player) => (double)player.currentLifePoints;
#else
        public static double Life(ControlsScript player) => (double)player.myInfo.currentLifePoints;
#endif

        /// <summary>Seconds of game time since <paramref name="frame"/>, which stands for the previous fixed update.</summary>
        public static double SecondsSince(ref long frame)
        {
#if THYMOS_UFE_OWN_CLOCK
            // A replay tool can move the frame either way; a jump forward counts for a few frames at most.
            long frames = Math.Clamp(UFE.currentFrame - frame, 0, 8);
            frame = UFE.currentFrame;
            return frames * (double)UFE.fixedDeltaTime;
#else
            return Time.fixedDeltaTime;
#endif
        }

        /// <summary>Makes a handler for a hit, block or parry that is told the number of the event's player.</summary>
        public static UFE.HitHandler HitHandler(Action<int> handle)
        {
#if THYMOS_UFE_HIT_ARGUMENT
            return (box, move, hit, player) => handle(player.playerNum);
#else
            return (box, move, player) => handle(player.playerNum);
#endif
        }

        /// <summary>Whether the move itself, not a projectile, may have touched the opponent.</summary>
        public static bool MayHaveTouched(MoveInfo move)
        {
#if THYMOS_UFE_HIT_CONFIRMS
            return move.hitConfirmOnStrike || move.hitConfirmOnBlock || move.hitConfirmOnParry;
#else
            return true;
#endif
        }
    }
}
