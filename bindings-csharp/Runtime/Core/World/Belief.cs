#nullable enable
using System;
using System.Runtime.CompilerServices;
using Thymos.Native;
using static Thymos.Native.NativeMethods;

namespace Thymos
{
    /// <summary>Something that agents come to think has happened.</summary>
    public readonly ref struct Belief
    {
        private readonly ulong _cause;

        /// <summary>A belief; by default certain, absolute and caused by nobody.</summary>
        public Belief(
            ReadOnlySpan<Congruence> goals, double likelihood = 1, AgentId? cause = null,
            BeliefKind kind = BeliefKind.Absolute)
            : this(goals, likelihood, cause.GetValueOrDefault(), kind)
        {
        }

        /// <summary>A belief with a cause. On Mono this is quicker than passing a nullable id.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Belief(
            ReadOnlySpan<Congruence> goals, double likelihood, AgentId cause, BeliefKind kind = BeliefKind.Absolute)
        {
            Goals = goals;
            Likelihood = likelihood;
            _cause = cause.Bits;
            Kind = kind;
        }

        /// <summary>The goals that it bears on, each at most once.</summary>
        public ReadOnlySpan<Congruence> Goals { get; }

        /// <summary>How sure the hearer is, from 0 to 1. Default 1.</summary>
        public double Likelihood { get; }

        /// <summary>How it changes the goals' likelihoods. Default absolute.</summary>
        public BeliefKind Kind { get; }

        /// <summary>Who brought it about, and so is thanked or blamed.</summary>
        public AgentId? Cause => Optional.Agent(_cause);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal unsafe ThymosBelief ToNative(Congruence* pinnedGoals) => new()
        {
            struct_size = (uint)sizeof(ThymosBelief),
            kind = (uint)Kind,
            likelihood = Likelihood,
            cause = _cause,
            goals = (ThymosCongruence*)pinnedGoals,
            goal_count = (UIntPtr)Goals.Length,
        };
    }

    /// <summary>How a belief bears on one goal.</summary>
    public readonly struct Congruence
    {
        /// <summary>The pair of these two.</summary>
        public Congruence(GoalId goal, double value)
        {
            Goal = goal;
            Value = value;
        }

        /// <summary>The goal.</summary>
        public GoalId Goal { get; }

        /// <summary>From -1 (rules the goal out) to 1 (brings it about), whether or not it is wanted.</summary>
        public double Value { get; }
    }

    /// <summary>
    /// One belief in a batch for <see cref="World.AppraiseMany"/>. With no hearer, every owner hears it.
    /// </summary>
    public readonly struct News
    {
        private readonly ThymosNews _news;

        /// <summary>A stored belief, with a new likelihood and, if given, a new cause.</summary>
        public News(BeliefId belief, double likelihood, AgentId? cause = null, AgentId? hearer = null)
        {
            _news = new ThymosNews
            {
                belief = belief.Bits,
                likelihood = likelihood,
                cause = cause.GetValueOrDefault().Bits,
                hearer = hearer?.Bits ?? THYMOS_EVERY_OWNER,
            };
        }

        /// <summary>A belief about one goal.</summary>
        public News(
            Congruence goal, double likelihood, BeliefKind kind = BeliefKind.Absolute, AgentId? cause = null,
            AgentId? hearer = null)
            : this(default(BeliefId), likelihood, cause, hearer)
        {
            _news.goal = goal.Goal.Bits;
            _news.congruence = goal.Value;
            _news.kind = (uint)kind;
        }
    }
}
