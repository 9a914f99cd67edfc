using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Numerics;
using TestKit;

namespace Thymos.Sample.Tests
{
    /// <summary>The game as `cargo xtask play` runs it, with a test double in place of the window.</summary>
    internal sealed class Booth : ICanvas, IControls, IDisposable
    {
        private readonly List<string> texts = new();
        private readonly HashSet<Vector4> colours = new();
        private Control? key;

        /// <param name="profile">Given the folder, a profile's name or file.</param>
        public Booth(string? player = null, Func<Shell, string>? profile = null)
        {
            Rival = new LiveRival(profile?.Invoke(Folder) ?? "rival", Folder.File("logs"), TextWriter.Null);
            Arcade = new Arcade(Rival, Answers, seed: 1, Ais.Fuzzy, player);
        }

        public Shell Folder { get; } = new();

        public string Answers => Folder.File("answers.csv");

        public LiveRival Rival { get; }

        public Arcade Arcade { get; }

        public Vector2? Click => null;

        public bool IsHeld(Control control) => control == key;

        public bool WasPressed(Control control) => control == key;

        public void Box(Area area, Paint paint)
        {
        }

        public void Stroke(Vector2 start, Vector2 finish, float width, Paint paint) => colours.Add(paint.Rgba);

        public void Text(Area area, string text, Paint paint, int size, Align align) => texts.Add(text);

        /// <summary>Draws the page, and gives its words and the colours of its figures.</summary>
        public (string Words, Vector4[] Colours) Look()
        {
            texts.Clear();
            colours.Clear();
            Arcade.Draw(this);
            return (string.Join("\n", texts), colours.ToArray());
        }

        public void Press(Control control)
        {
            key = control;
            Run(frames: 1);
            key = null;
        }

        public void Run(int frames)
        {
            for (int frame = 0; frame < frames; frame++)
            {
                Rival.FollowFile(1.0 / Match.FramesPerSecond);
                Arcade.Update(this, 1.0 / Match.FramesPerSecond);
            }
        }

        public void RunUntil(Func<bool> isDone)
        {
            for (int frames = 0; !isDone(); frames++)
            {
                Check.That(frames < 30_000, "it never happened");
                Run(frames: 1);
            }
        }

        public void Dispose()
        {
            Rival.Dispose();
            Folder.Dispose();
        }
    }
}
