#nullable enable
using System.Numerics;

namespace Thymos.Sample
{
    /// <summary>A colour, and the game's palette.</summary>
    public readonly struct Paint
    {
        public static readonly Paint Paper = new Paint(0x14171F);
        public static readonly Paint Floor = new Paint(0x222733);
        public static readonly Paint Track = new Paint(0x333847);
        public static readonly Paint Faint = new Paint(0x9EA6B8);
        public static readonly Paint Ink = new Paint(0xF4F4F7);
        public static readonly Paint Blue = new Paint(0x57B5E8);
        public static readonly Paint Orange = new Paint(0xE69E00);
        public static readonly Paint Yellow = new Paint(0xFFE45C);
        public static readonly Paint Red = new Paint(0xFF4538);

        /// <param name="rgb">As 0xRRGGBB.</param>
        public Paint(int rgb)
            : this(new Vector4(rgb >> 16, (rgb >> 8) & 255, rgb & 255, 255) / 255)
        {
        }

        private Paint(Vector4 rgba) => Rgba = rgba;

        /// <summary>Red, green, blue and opacity, each from 0 to 1.</summary>
        public Vector4 Rgba { get; }

        public Paint Toward(Paint other, float share) => new Paint(Vector4.Lerp(Rgba, other.Rgba, share));

        public Paint Faded(float opacity) => new Paint(Rgba * new Vector4(1, 1, 1, opacity));
    }
}
