#nullable enable
using System;
using System.Numerics;

namespace Thymos.Sample
{
    /// <summary>Draws in a boxer's own terms: x is ahead of it and y is up, in the ring's units.</summary>
    internal readonly struct Pen
    {
        private readonly ICanvas canvas;
        private readonly Vector2 origin;
        private readonly Vector2 axes;

        public Pen(ICanvas canvas, Vector2 origin, float scale, int facing)
        {
            this.canvas = canvas;
            this.origin = origin;
            axes = new Vector2(scale * facing, -scale);
        }

        private float Scale => -axes.Y;

        public Vector2 OnPage(Vector2 point) => origin + (point * axes);

        /// <summary>A pen whose origin is at one of this pen's points.</summary>
        public Pen At(Vector2 point) => new Pen(canvas, OnPage(point), Scale, Math.Sign(axes.X));

        public void Stroke(Vector2 from, Vector2 to, float width, Paint paint) => canvas.Stroke(OnPage(from), OnPage(to), width * Scale, paint);

        public void Stroke(float fromX, float fromY, float toX, float toY, float width, Paint paint) =>
            Stroke(new Vector2(fromX, fromY), new Vector2(toX, toY), width, paint);

        public void Disc(Vector2 centre, float radius, Paint paint) => Stroke(centre, centre, 2 * radius, paint);

        public void Disc(float x, float y, float radius, Paint paint) => Disc(new Vector2(x, y), radius, paint);
    }
}
