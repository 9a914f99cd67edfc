//! What a deed raised in someone, in eight bytes, for a meeting to bring back.

use bytemuck::{Pod, Zeroable};

use crate::Emotion;
use crate::error::Result;
use crate::storage::{Reader, Writer};

const KEPT: usize = 4;
const LEVEL_BITS: u32 = 11;
const TOP_LEVEL: f32 = ((1 << LEVEL_BITS) - 1) as f32;
/// The greatest raw intensity that is kept.
const MOST: f32 = 4.0;

/// Up to four emotions, each above the square root of its intensity, which keeps faint ones exact
/// to about 1%.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Raised([u16; KEPT]);

/// Whether a deed raises this emotion toward its actor.
pub(crate) fn is_toward_actor(emotion: Emotion) -> bool {
    use Emotion::{Admiration, Anger, Gratitude, Reproach};
    matches!(emotion, Gratitude | Anger | Admiration | Reproach)
}

impl Raised {
    /// Keeps those toward the actor, and then the strongest.
    pub(crate) fn new(mut intensities: [f32; Emotion::COUNT]) -> Self {
        Self(std::array::from_fn(|_| {
            let rank =
                |it: &&Emotion| (is_toward_actor(**it), intensities[**it as usize].to_bits());
            let felt = Emotion::ALL
                .iter()
                .filter(|&&it| intensities[it as usize] > 0.0);
            felt.max_by_key(rank).map_or(0, |&emotion| {
                let intensity = std::mem::take(&mut intensities[emotion as usize]);
                let level = (intensity.min(MOST) / MOST).sqrt() * TOP_LEVEL + 0.5;
                (emotion as u16) << LEVEL_BITS | level as u16
            })
        }))
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = (Emotion, f32)> {
        self.0.into_iter().filter_map(|bits| {
            let root = f32::from(bits & ((1 << LEVEL_BITS) - 1)) / TOP_LEVEL;
            let emotion = Emotion::from_number((bits >> LEVEL_BITS).into())?;
            Some((emotion, root * root * MOST))
        })
    }

    pub(crate) fn write(self, out: &mut Writer) {
        self.0
            .into_iter()
            .flat_map(u16::to_le_bytes)
            .for_each(|byte| out.u8(byte));
    }

    /// Any bits are safe, since an unknown emotion is passed over.
    pub(crate) fn read(input: &mut Reader) -> Result<Self> {
        let bits = input.u64()?;
        Ok(Self(std::array::from_fn(|at| (bits >> (16 * at)) as u16)))
    }
}
