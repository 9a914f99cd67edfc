//! The vector loops that fade one emotion of a crowd. Each returns whether anything is left.

use multiversion::multiversion;

use crate::decay::Fade;
use crate::storage::SlotSet;

const BLOCK: usize = u32::BITS as usize;

/// Gives each kind of fade a loop of its own, with no test of the kind inside it.
macro_rules! for_each_kind {
    ($fade:ident => $body:expr) => {
        match $fade {
            Fade::Share(_) => $body,
            Fade::Amount(_) => $body,
            Fade::SlowShare { .. } => $body,
            Fade::SlowAmount { .. } => $body,
        }
    };
}

#[multiversion(targets("x86_64+avx2"))]
pub(super) fn fade_plane(offsets: &mut [f32], fade: Fade) -> bool {
    let mut remaining = 0;
    // Counting ticks is slower than a look at whether any offset is great enough to need it.
    let fade = match fade {
        Fade::SlowAmount { amount, .. } => {
            let most = offsets.iter().fold(0, |most, it| it.to_bits().max(most));
            if fade.needs_clock(f32::from_bits(most)) {
                fade
            } else {
                Fade::Amount(amount)
            }
        }
        _ => fade,
    };
    for_each_kind!(fade => for offset in offsets {
        *offset = fade.apply(*offset);
        remaining |= offset.to_bits();
    });
    remaining != 0
}

#[multiversion(targets("x86_64+avx2"))]
pub(super) fn fade_lanes(offsets: &mut [f32], shares: &[f32]) -> bool {
    let mut remaining = 0;
    for (offset, &share) in offsets.iter_mut().zip(shares) {
        *offset = Fade::Share(share).apply(*offset);
        remaining |= offset.to_bits();
    }
    remaining != 0
}

/// What is left in the frozen slots does not count.
#[multiversion(targets("x86_64+avx2"))]
pub(super) fn fade_unfrozen(offsets: &mut [f32], frozen: &SlotSet, fade: Fade) -> bool {
    let mut remaining = 0;
    let (blocks, rest) = offsets.as_chunks_mut::<BLOCK>();
    let moving = |index: usize| !(frozen.word(index / 2) >> (index % 2 * BLOCK)) as u32;
    for_each_kind!(fade => {
        for (index, block) in blocks.iter_mut().enumerate() {
            if moving(index) != 0 {
                remaining |= fade_block(block, moving(index), fade);
            }
        }
    });
    remaining |= fade_block(rest, moving(blocks.len()), fade);
    remaining != 0
}

/// Masks rather than branches, so that it becomes vector code.
#[inline(always)]
fn fade_block(offsets: &mut [f32], moving: u32, fade: Fade) -> u32 {
    let mut remaining = 0;
    for (bit, offset) in (0..u32::BITS).zip(offsets) {
        let mask = (moving >> bit & 1).wrapping_neg();
        let faded = fade.apply(*offset).to_bits() & mask;
        remaining |= faded;
        *offset = f32::from_bits(faded | offset.to_bits() & !mask);
    }
    remaining
}
