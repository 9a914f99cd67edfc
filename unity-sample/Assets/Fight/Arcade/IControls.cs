#nullable enable
using System.Numerics;

namespace Thymos.Sample
{
    /// <summary>An engine's keyboard and mouse, as they are in this frame.</summary>
    public interface IControls
    {
        /// <summary>Where on the <see cref="Page"/> this frame's click was, if any.</summary>
        Vector2? Click { get; }

        bool IsHeld(Control control);

        bool WasPressed(Control control);
    }
}
