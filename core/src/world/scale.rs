//! The two ways to read an intensity.

use crate::vocabulary::named_enum;

named_enum! {
    /// How a value is read.
    pub enum Scale as "scale" {
        /// As it is stored, with no upper bound.
        Raw = 0, "raw";
        /// Through the agent's gain `g`, as `g * x / (g * |x| + 1)`, which stays within -1 and 1.
        Gained = 1, "gained";
    }
}

#[inline]
fn gained(raw: f32, gain: f32) -> f32 {
    let scaled = gain * raw;
    scaled / (scaled.abs() + 1.0)
}

impl Scale {
    #[inline]
    pub(crate) fn apply(self, raw: f32, gain: f32) -> f32 {
        match self {
            Self::Raw => raw,
            Self::Gained => gained(raw, gain),
        }
    }
}
