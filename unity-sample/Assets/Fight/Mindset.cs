#nullable enable

namespace Thymos.Sample
{
    /// <summary>The one feeling that leads.</summary>
    public enum Mindset
    {
        Calm,
        Confident,
        Cocky,
        Furious,
        Afraid,
        Frustrated,
        Desperate,
    }

    public static class MindsetOf
    {
        /// <summary>The mindset that a dominant emotion stands for.</summary>
        public static Mindset Dominant(Emotion? emotion) => emotion switch
        {
            Emotion.Hope => Mindset.Confident,
            Emotion.Joy or Emotion.Satisfaction or Emotion.Relief => Mindset.Cocky,
            Emotion.Anger => Mindset.Furious,
            Emotion.Fear or Emotion.FearsConfirmed => Mindset.Afraid,
            Emotion.Disappointment => Mindset.Frustrated,
            Emotion.Distress => Mindset.Desperate,
            _ => Mindset.Calm,
        };
    }
}
