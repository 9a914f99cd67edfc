#nullable enable

namespace Thymos.Sample
{
    /// <summary>Whoever fights the AI: the keyboard or a script.</summary>
    public interface IPlayer
    {
        /// <summary>What the AI remembers it by.</summary>
        string Name { get; }

        /// <summary>This frame's input for <see cref="Ring.Player"/>.</summary>
        Buttons Play(Ring ring);
    }
}
