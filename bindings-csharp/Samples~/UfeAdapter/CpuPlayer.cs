#nullable enable
using System;
using Thymos.Unity;
using UFE3D;

namespace Thymos.Ufe
{
    /// <summary>Tells one CPU player's fighter what happens in a match.</summary>
    internal sealed class CpuPlayer
    {
        private readonly ControlsScript self;
        private readonly ControlsScript opponent;
        private readonly CpuPersonality personality;
        private readonly AttackTracker attacks = new();
        private readonly HittingMoves opponentsHits = new();
        private Observation last;
        private MoveInfo? ownMove;
        private MoveInfo? opponentsMove;

        public CpuPlayer(int number, ThymosFighter fighter, CpuPersonality personality, AiDriver driver)
        {
            Number = number;
            this.personality = personality;
            self = UFE.GetControlsScript(number);
            opponent = UFE.GetControlsScript(3 - number);
            Fighter = fighter;
            Driver = driver;
        }

        public int Number { get; }

        public ThymosFighter Fighter { get; }

        public AiDriver Driver { get; }

        /// <summary>Whether neither side has more of its life left than the other.</summary>
        public bool IsLevel => UfeVersion.Life(self) * opponent.myInfo.lifePoints == UfeVersion.Life(opponent) * self.myInfo.lifePoints;

        public float TimeBetweenActions => Driver.Tuning.ValueOf(AiOption.TimeBetweenActions, Fighter.Options);

        public void FollowGame(AIDifficultySettings? difficulty, bool isBetweenRounds)
        {
            Driver.FollowGame(difficulty, isBetweenRounds);
            Fighter.Baseline = Driver.Tuning.Baseline;
        }

        public void BeginRound()
        {
            attacks.Reset();
            last = default;
            Fighter.BeginRound();
        }

        /// <param name="isFighting">If not, only a blow is news: UFE locks the players on the very frame of the last one.</param>
        public void Report(UfeEvents events, MatchContext context, double time, bool isFighting)
        {
            Observation now = Observe(time);
            AttackResult contact = events.ContactBy(Number);
            bool isBlow = contact != AttackResult.None || now.NpcHealth < last.NpcHealth || now.OpponentHealth < last.OpponentHealth;
            if (!isFighting && !isBlow)
            {
                return;
            }
            last = now;
            attacks.Follow(self.currentMove, now.NpcState, contact, time);

            // A move's number comes from the native library, which may be why the fighter is not running.
            bool wasTouched = events.ContactBy(3 - Number) != AttackResult.None;
            context.OpponentMove = Fighter.IsRunning ? opponentsHits.Follow(opponent.currentMove, wasTouched) : 0;
            do
            {
                now.Attack = attacks.Take();
                Fighter.Report(now, context);
                context.OpponentMove = 0;
            }
            while (attacks.HasResults);

            RaiseForNewMove(Performer.ThisCpu, self.currentMove, ref ownMove);
            RaiseForNewMove(Performer.Opponent, opponent.currentMove, ref opponentsMove);
            RaiseIf(events.Parried(Number), personality.parriesBelief);
            RaiseIf(events.Parried(3 - Number), personality.isParriedBelief);
        }

        public void EndRound(int winner, bool onPoints)
        {
            RoundResult won = onPoints ? RoundResult.WonPoints : RoundResult.WonKo;
            RoundResult lost = onPoints ? RoundResult.LostPoints : RoundResult.LostKo;
            Fighter.EndRound(winner == UfeEvents.Nobody ? RoundResult.Draw : winner == Number ? won : lost);
        }

        // UFE's Blocking is the stun after a blocked or parried hit, as Thymos means it. A held guard is not in the sub-state.
        private static FighterState StateOf(ControlsScript player)
        {
            return player.currentState == PossibleStates.Down ? FighterState.Down : player.currentSubState switch
            {
                SubStates.Stunned => FighterState.Stunned,
                SubStates.Blocking => FighterState.Blocking,
                _ => FighterState.Normal,
            };
        }

        // Life is polled: OnLifePointsChange names the wrong player in UFE 2, and is silent about some changes.
        private Observation Observe(double time)
        {
            bool hasTimer = UFE.config.roundOptions.hasTimer;
            return new Observation
            {
                Time = time,
                NpcHealth = UfeVersion.Life(self),
                NpcMaxHealth = self.myInfo.lifePoints,
                OpponentHealth = UfeVersion.Life(opponent),
                OpponentMaxHealth = opponent.myInfo.lifePoints,
                TimeLimit = hasTimer ? UfeVersion.TimeLimit : 0,
                TimeLeft = hasTimer ? (double)UFE.GetTimer() : 0,
                NpcState = StateOf(self),
                OpponentState = StateOf(opponent),
            };
        }

        private void RaiseForNewMove(Performer performer, MoveInfo? move, ref MoveInfo? previous)
        {
            if (move != null && !ReferenceEquals(move, previous))
            {
                foreach (MoveBelief entry in personality.moveBeliefs)
                {
                    RaiseIf(entry.performedBy == performer && IsNamed(move, entry.moveName), entry.belief);
                }
            }
            previous = move;
        }

        private static bool IsNamed(MoveInfo move, string name)
        {
            return UfeInternals.NameOf(move).AsSpan().Trim().Equals(name.AsSpan().Trim(), StringComparison.OrdinalIgnoreCase);
        }

        private void RaiseIf(bool happened, string belief)
        {
            if (happened && !string.IsNullOrWhiteSpace(belief))
            {
                Fighter.Raise(belief);
            }
        }
    }
}
