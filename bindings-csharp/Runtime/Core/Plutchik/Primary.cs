#nullable enable
using System;
using System.Runtime.InteropServices;
using Thymos.Native;
using static Thymos.Native.NativeMethods;

namespace Thymos.Plutchik
{
    /// <summary>An emotion at an intensity.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Feeling
    {
        /// <summary>Which emotion.</summary>
        public Primary Emotion { get; }

        /// <summary>The third of the range that the intensity lies in.</summary>
        public Level Level { get; }

        /// <summary>From 0 to 1.</summary>
        public float Intensity { get; }

        /// <summary>One of the 24 names, from "serenity" to "vigilance". Makes a string.</summary>
        public string Name() => Emotion.NameAt(Level);

        internal Feeling? OrNull() => (uint)Emotion == THYMOS_NONE ? null : this;
    }

    /// <summary>Facts about Plutchik's emotions, and the names that files use. A call for a name makes a string.</summary>
    public static unsafe class Primaries
    {
        /// <summary>How many primaries there are.</summary>
        public const int Count = (int)THYMOS_PRIMARY_COUNT;

        /// <summary>The level of an intensity.</summary>
        public static Level LevelOf(float intensity)
        {
            Library.Require();
            return (Level)thymos_level_of(intensity);
        }

        /// <summary>The emotion across the wheel, which is never felt with this one.</summary>
        public static Primary Opposite(this Primary emotion)
        {
            Library.Require();
            uint opposite = thymos_primary_opposite((uint)emotion);
            return opposite != THYMOS_NONE ? (Primary)opposite : throw new ArgumentOutOfRangeException(nameof(emotion));
        }

        /// <summary>What the emotion is called at a level, such as "terror" for high fear.</summary>
        public static string NameAt(this Primary emotion, Level level) =>
            Buffers.EnumName(value => thymos_primary_name_at(value, (uint)level), (uint)emotion, nameof(emotion));

        /// <summary>The kind of behaviour that the emotion prompts, such as "protection" for fear.</summary>
        public static string Prototype(this Primary emotion) =>
            Buffers.EnumName(value => thymos_primary_prototype(value), (uint)emotion, nameof(emotion));

        /// <summary>The name of this emotion.</summary>
        public static string Name(this Primary emotion) =>
            Buffers.EnumName(value => thymos_primary_name(value), (uint)emotion, nameof(emotion));

        /// <summary>The name of this level.</summary>
        public static string Name(this Level level) =>
            Buffers.EnumName(value => thymos_level_name(value), (uint)level, nameof(level));

        /// <summary>The name of this stage.</summary>
        public static string Name(this Stage stage) =>
            Buffers.EnumName(value => thymos_stage_name(value), (uint)stage, nameof(stage));

        /// <summary>The name of this kind.</summary>
        public static string Name(this ReasonKind kind) =>
            Buffers.EnumName(value => thymos_reason_kind_name(value), (uint)kind, nameof(kind));
    }
}
