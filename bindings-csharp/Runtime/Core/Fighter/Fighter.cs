#nullable enable
using System;
using Thymos.Native;
using static Thymos.Native.Library;
using static Thymos.Native.NativeMethods;

namespace Thymos
{
    /// <summary>An NPC in a fighting game, whose emotions steer the options of its AI.</summary>
    public sealed unsafe partial class Fighter : IDisposable
    {
        private readonly Handle<ThymosFighter> _handle;

        /// <summary>A calm fighter, ready for its first round. The profile may be disposed at once.</summary>
        public Fighter(Profile profile) : this(Create(profile))
        {
        }

        private Fighter(ThymosFighter* fighter)
        {
            _handle = new(fighter, nameof(Fighter), pointer => thymos_fighter_free((ThymosFighter*)pointer));
        }

        /// <summary>The options as they stand.</summary>
        public AiOptions Options
        {
            get
            {
                using var fighter = _handle.Read();
                ThymosAiOptions options = AiOptions.Blank();
                Check(thymos_fighter_options(fighter, &options));
                return AiOptions.FromNative(options);
            }
        }

        /// <summary>
        /// The options that the fighter gives when calm. Set it at any time to replace the profile's.
        /// </summary>
        public AiOptions Baseline
        {
            get
            {
                using var fighter = _handle.Read();
                ThymosAiOptions options = AiOptions.Blank();
                Check(thymos_fighter_baseline(fighter, &options));
                return AiOptions.FromNative(options);
            }
            set
            {
                using var fighter = _handle.Change();
                ThymosAiOptions options = value.ToNative();
                Check(thymos_fighter_set_baseline(fighter, &options));
            }
        }

        /// <summary>
        /// The one call of each frame: takes what happened and gives the options to play with. It is refused
        /// between rounds, and if time goes back.
        /// </summary>
        public AiOptions Update(in Observation observation)
        {
            using var fighter = _handle.Change();
            ThymosObservation seen = observation.ToNative();
            ThymosAiOptions options = AiOptions.Blank();
            Check(thymos_fighter_update(fighter, &seen, &options));
            return AiOptions.FromNative(options);
        }

        /// <summary>The same, with what else the game knows: meters, corners, moves, reserves and rounds.</summary>
        public AiOptions Update(in Observation observation, in MatchContext context)
        {
            using var fighter = _handle.Change();
            ThymosObservation seen = observation.ToNative();
            ThymosMatchContext known = context.ToNative();
            ThymosAiOptions options = AiOptions.Blank();
            Check(thymos_fighter_update_with(fighter, &seen, &known, &options));
            return AiOptions.FromNative(options);
        }

        /// <summary>Ends the round, and gives the options once the result has been felt.</summary>
        public AiOptions EndRound(RoundResult result)
        {
            using var fighter = _handle.Change();
            ThymosAiOptions options = AiOptions.Blank();
            Check(thymos_fighter_end_round(fighter, (uint)result, &options));
            return AiOptions.FromNative(options);
        }

        /// <summary>Starts the next round, whose time counts afresh. Optional before the first.</summary>
        public void BeginRound()
        {
            using var fighter = _handle.Change();
            Check(thymos_fighter_begin_round(fighter));
        }

        /// <summary>
        /// Makes the fighter calm, for a new match against a stranger. The host's baseline, held emotions, the memory
        /// of opponents and the edge stay.
        /// </summary>
        public void Reset()
        {
            using var fighter = _handle.Change();
            Check(thymos_fighter_reset(fighter));
        }

        /// <summary>
        /// As <see cref="Reset"/>, against the opponent with this name. A profile with a memory starts the match
        /// feeling what it remembers of them.
        /// </summary>
        public void BeginMatch(string opponent)
        {
            using var fighter = _handle.Change();
            fixed (byte* text = Buffers.Name(opponent, nameof(opponent)))
            {
                Check(thymos_fighter_begin_match(fighter, text));
            }
        }

        /// <summary>A copy of the fighter's profile, for the caller to dispose.</summary>
        public Profile GetProfile()
        {
            using var fighter = _handle.Read();
            ThymosProfile* profile;
            Check(thymos_fighter_profile(fighter, &profile));
            return new Profile(profile);
        }

        /// <summary>
        /// Changes personality in mid-fight. Feelings and a host's baseline stay; find beliefs again afterwards.
        /// </summary>
        public void SetProfile(Profile profile)
        {
            using var fighter = _handle.Change();
            using var source = Profile.Read(profile);
            Check(thymos_fighter_set_profile(fighter, source));
        }

        /// <summary>An independent copy.</summary>
        public Fighter Clone()
        {
            using var fighter = _handle.Read();
            ThymosFighter* copy;
            Check(thymos_fighter_clone(fighter, &copy));
            return new Fighter(copy);
        }

        /// <summary>Frees the native fighter.</summary>
        public void Dispose() => _handle.Dispose();

        private static ThymosFighter* Create(Profile profile)
        {
            using var source = Profile.Read(profile);
            ThymosFighter* fighter;
            Check(thymos_fighter_new(source, &fighter));
            return fighter;
        }
    }
}
