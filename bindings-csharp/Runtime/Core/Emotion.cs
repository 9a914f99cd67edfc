#nullable enable
using Thymos.Native;
using static Thymos.Native.NativeMethods;

namespace Thymos
{
    /// <summary>The emotions as a whole.</summary>
    public static unsafe class Emotions
    {
        /// <summary>How many there are. A span of intensities is indexed by <see cref="Emotion"/>.</summary>
        public const int Count = (int)THYMOS_EMOTION_COUNT;

        /// <summary>Stands for no emotion in a batch read, whose spans cannot hold null.</summary>
        public const Emotion None = (Emotion)THYMOS_NONE;

        /// <summary>The emotion with this name, such as "happy-for" or Gamygdala's "happyFor".</summary>
        public static Emotion Find(string name)
        {
            Library.Require();
            uint emotion;
            fixed (byte* text = Buffers.Name(name, nameof(name)))
            {
                Library.Check(thymos_emotion_find(text, &emotion));
            }
            return (Emotion)emotion;
        }

        /// <summary>Where the emotion lies in the PAD space at an intensity of 1.</summary>
        public static Pad GetPad(this Emotion emotion)
        {
            Library.Require();
            Pad pad;
            Library.Check(thymos_emotion_pad((uint)emotion, (ThymosPad*)&pad));
            return pad;
        }

        internal static Emotion? OrNull(uint emotion) => emotion == THYMOS_NONE ? null : (Emotion)emotion;
    }
}
