// What sets one agent's emotions apart from another's.
#pragma once

#include "emotion.hpp"

namespace thymos {

/// How an intensity returns to its resting level. By default the next more general decay applies.
struct Decay {
    DecayKind kind = DecayKind::Inherit;
    double value = 0;

    /// Keeps this share each second, from 0 to 1.
    static constexpr Decay exponential(double kept) { return {DecayKind::Exponential, kept}; }
    /// Loses this much each second.
    static constexpr Decay linear(double lost) { return {DecayKind::Linear, lost}; }
    static constexpr Decay half_life(double seconds) { return {DecayKind::HalfLife, seconds}; }
};

namespace detail {

inline Decay decay_of(ThymosDecayKind kind, double value) {
    return {static_cast<DecayKind>(kind), value};
}

inline ThymosPersonality default_personality() {
    ThymosPersonality personality{};
    init(thymos_personality_init, &personality);
    return personality;
}

} // namespace detail

/// A slow mood that emotions move and that biases later ones.
struct Mood {
    Pad resting;       ///< Where it starts and returns to. Default neutral.
    float sensitivity; ///< How far an emotion of intensity 1 moves it. Default 0.2.
    float influence;   ///< How much it strengthens emotions like it. Default 0.5.
    Decay decay;       ///< Default: a half-life of 60 seconds.

    Mood() : Mood(detail::default_personality().mood) {}

private:
    friend class Personality;

    explicit Mood(const ThymosMood &raw)
        : resting{raw.resting.pleasure, raw.resting.arousal, raw.resting.dominance},
          sensitivity(raw.sensitivity), influence(raw.influence),
          decay(detail::decay_of(raw.decay_kind, raw.decay)) {}

    ThymosMood to_c() const {
        const ThymosPad rest{resting.pleasure, resting.arousal, resting.dominance};
        return {rest, sensitivity, influence, detail::to_c(decay.kind), decay.value};
    }
};

/// How one emotion behaves in one personality. Levels are raw intensities.
struct Disposition {
    float resting = 0;   ///< The level that it starts at and fades back to.
    float stance = 0;    ///< The same, toward each agent that this one has a relation to.
    float threshold = 0; ///< Taken off each appraised intensity.
    Decay decay;
};

/// The default changes nothing. `personality[Emotion::Fear]` is that emotion's Disposition.
class Personality {
public:
    Decay decay;        ///< By default, the world's.
    Decay social_decay; ///< For emotions toward others. By default, `decay`.
    std::optional<Mood> mood;

    Personality() : Personality(detail::default_personality()) {}

    Disposition &operator[](Emotion emotion) { return dispositions_[emotion]; }
    const Disposition &operator[](Emotion emotion) const { return dispositions_[emotion]; }

private:
    friend class World;

    explicit Personality(const ThymosPersonality &raw)
        : decay(detail::decay_of(raw.decay_kind, raw.decay)),
          social_decay(detail::decay_of(raw.social_decay_kind, raw.social_decay)) {
        if (raw.has_mood != 0) {
            mood = Mood(raw.mood);
        }
        for (const Emotion emotion : all_emotions) {
            const auto at = detail::to_c(emotion);
            const Decay own = detail::decay_of(raw.emotion_decay_kinds[at], raw.emotion_decays[at]);
            dispositions_[emotion] = {raw.resting[at], raw.stance[at], raw.thresholds[at], own};
        }
    }

    ThymosPersonality to_c() const {
        ThymosPersonality raw = detail::default_personality();
        raw.decay_kind = detail::to_c(decay.kind);
        raw.decay = decay.value;
        raw.social_decay_kind = detail::to_c(social_decay.kind);
        raw.social_decay = social_decay.value;
        if (mood) {
            raw.has_mood = 1;
            raw.mood = mood->to_c();
        }
        for (const Emotion emotion : all_emotions) {
            const auto at = detail::to_c(emotion);
            const Disposition &own = dispositions_[emotion];
            raw.resting[at] = own.resting;
            raw.stance[at] = own.stance;
            raw.thresholds[at] = own.threshold;
            raw.emotion_decay_kinds[at] = detail::to_c(own.decay.kind);
            raw.emotion_decays[at] = own.decay.value;
        }
        return raw;
    }

    EnumArray<Emotion, Disposition, THYMOS_EMOTION_COUNT> dispositions_;
};

/// The Big Five traits, each from -1 to 1, where 0 is average.
struct BigFive {
    using Raw = ThymosBigFive;
    float openness = 0;
    float conscientiousness = 0;
    float extraversion = 0;
    float agreeableness = 0;
    float neuroticism = 0;

    Result<Pad> resting_mood() const {
        return detail::call<Pad>(thymos_big_five_resting_mood, this);
    }
};

} // namespace thymos
