//! The 22 emotions of the OCC model.

use crate::Pad;
use crate::vocabulary::named_enum;

named_enum! {
    /// An emotion of the OCC model. Its number is its index in every array of intensities.
    pub enum Emotion as "emotion" {
        /// A wanted outcome grew more likely, or a dreaded one less.
        Hope = 0, "hope";
        /// A dreaded outcome grew more likely, or a wanted one less.
        Fear = 1, "fear";
        /// Something good is certain.
        Joy = 2, "joy";
        /// Something bad is certain.
        Distress = 3, "distress";
        /// An expected good came true.
        Satisfaction = 4, "satisfaction";
        /// An expected harm came true.
        FearsConfirmed = 5, "fears-confirmed" | "fear-confirmed" | "fearsConfirmed";
        /// An expected good did not happen.
        Disappointment = 6, "disappointment";
        /// An expected harm did not happen.
        Relief = 7, "relief";
        /// Good news for a friend.
        HappyFor = 8, "happy-for" | "happyFor";
        /// Bad news for a friend.
        Pity = 9, "pity";
        /// Bad news for a foe.
        Gloating = 10, "gloating";
        /// Good news for a foe.
        Resentment = 11, "resentment";
        /// Another did one good.
        Gratitude = 12, "gratitude";
        /// Another did one harm.
        Anger = 13, "anger";
        /// One did good oneself.
        Gratification = 14, "gratification";
        /// One did harm oneself.
        Remorse = 15, "remorse" | "guilt";
        /// One's own act deserves praise.
        Pride = 16, "pride";
        /// One's own act deserves blame.
        Shame = 17, "shame";
        /// Another's act deserves praise.
        Admiration = 18, "admiration";
        /// Another's act deserves blame.
        Reproach = 19, "reproach";
        /// Someone or something appeals.
        Love = 20, "love";
        /// Someone or something repels.
        Hate = 21, "hate";
    }
}

/// The first 16 are Gamygdala.js's; the last six are from Gebhard's ALMA.
const PAD_POINTS: [[f32; 3]; Emotion::COUNT] = [
    [0.51, 0.23, 0.14],
    [-0.64, 0.6, -0.43],
    [0.76, 0.48, 0.35],
    [-0.61, 0.28, -0.36],
    [0.87, 0.2, 0.62],
    [-0.61, 0.06, -0.32],
    [-0.61, -0.15, -0.29],
    [0.29, -0.19, -0.28],
    [0.64, 0.35, 0.25],
    [-0.52, 0.02, -0.21],
    [-0.45, 0.48, 0.42],
    [-0.35, 0.35, 0.29],
    [0.64, 0.16, -0.21],
    [-0.51, 0.59, 0.25],
    [0.69, 0.57, 0.63],
    [-0.57, 0.28, -0.34],
    [0.4, 0.3, 0.3],
    [-0.3, 0.1, -0.6],
    [0.5, 0.3, 0.2],
    [-0.3, -0.1, 0.4],
    [0.3, 0.1, 0.2],
    [-0.6, 0.6, 0.3],
];

impl Emotion {
    /// How many emotions there are.
    pub const COUNT: usize = 22;

    /// Where the emotion lies in the PAD space at an intensity of 1.
    #[inline]
    pub const fn pad(self) -> Pad {
        Pad::from_array(PAD_POINTS[self as usize])
    }

    #[inline]
    pub(crate) fn from_number(number: u32) -> Option<Self> {
        // The test lets the compiler drop the conversion's error path, and with it the match.
        (number < Self::COUNT as u32).then(|| number.try_into().ok())?
    }

    /// The strongest of these intensities, the first if several tie; none if all are 0.
    pub(crate) fn strongest(intensities: &[f32; Self::COUNT]) -> Option<(Self, f32)> {
        Self::strongest_above(intensities, 0.0)
    }

    /// The same, if it is above `floor`.
    #[inline]
    pub(crate) fn strongest_above(
        intensities: &[f32; Self::COUNT],
        floor: f32,
    ) -> Option<(Self, f32)> {
        let highest = intensities.iter().fold(
            floor,
            |highest, &it| if it > highest { it } else { highest },
        );
        let position =
            (highest > floor).then(|| intensities.iter().position(|&it| it == highest))??;
        Some((Self::ALL[position], highest))
    }
}

/// A set of emotions, one bit each, which iterates in their order.
#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub(crate) struct EmotionSet(u32);

impl EmotionSet {
    #[inline]
    pub(crate) fn above_zero(intensities: &[f32; Emotion::COUNT]) -> Self {
        let bits = (0..Emotion::COUNT).map(|at| u32::from(intensities[at] > 0.0) << at);
        Self(bits.fold(0, |set, bit| set | bit))
    }

    #[inline]
    pub(crate) fn insert(&mut self, emotion: Emotion) {
        self.0 |= 1 << emotion as u32;
    }

    #[inline]
    pub(crate) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) fn remove(&mut self, emotion: Emotion) {
        self.0 &= !(1 << emotion as u32);
    }
}

impl Iterator for EmotionSet {
    type Item = Emotion;

    #[inline]
    fn next(&mut self) -> Option<Emotion> {
        let number = std::num::NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Emotion::from_number(number)
    }
}
