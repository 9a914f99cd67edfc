#nullable enable
using System.Numerics;

namespace Thymos.Sample
{
    /// <summary>All that the game asks of an engine's graphics. Places are on the <see cref="Page"/>, from its top left.</summary>
    public interface ICanvas
    {
        void Box(Area area, Paint paint);

        /// <summary>A line with round ends, or a disc if its ends are one point.</summary>
        void Stroke(Vector2 start, Vector2 finish, float width, Paint paint);

        /// <summary>One line of plain text, centred in the area's height.</summary>
        void Text(Area area, string text, Paint paint, int size = 16, Align align = Align.Left);
    }

    public enum Align
    {
        Left,
        Centre,
        Right,
    }

    public readonly struct Area
    {
        public Area(float x, float y, float width, float height) => (X, Y, Width, Height) = (x, y, width, height);

        public float X { get; }

        public float Y { get; }

        public float Width { get; }

        public float Height { get; }

        public float Right => X + Width;

        public bool Covers(Vector2 point) => point.X >= X && point.X < Right && point.Y >= Y && point.Y < Y + Height;
    }
}
