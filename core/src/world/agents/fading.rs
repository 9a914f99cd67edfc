//! The vector loops that fade one emotion of a crowd. Each returns whether anything is left.

use multiversion::multiversion;

use crate::decay::Fade;
use crate::storage::SlotSet;

const LANES: usize = u8::BITS as usize;

/// For each byte, its bits spread over as many lanes.
static MASKS: [[u32; LANES]; 256] = {
    let mut masks = [[0; LANES]; 256];
    let mut at = 0;
    while at < 256 * LANES {
        let (byte, bit) = (at / LANES, at % LANES);
        masks[byte][bit] = (byte as u32 >> bit & 1).wrapping_neg();
        at += 1;
    }
    masks
};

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
    let mut remaining = [0; LANES];
    let (blocks, rest) = offsets.as_chunks_mut::<{ SlotSet::WORD }>();
    for_each_kind!(fade => {
        for (index, block) in blocks.iter_mut().enumerate() {
            let moving = !frozen.word(index);
            if moving != 0 {
                for (lanes, moving) in block.as_chunks_mut::<LANES>().0.iter_mut().zip(moving.to_le_bytes()) {
                    fade_some(lanes, moving, fade, &mut remaining);
                }
            }
        }
    });
    let moving = !frozen.word(blocks.len());
    for (lanes, moving) in rest.chunks_mut(LANES).zip(moving.to_le_bytes()) {
        fade_some(lanes, moving, fade, &mut remaining);
    }
    remaining != [0; LANES]
}

/// Masks rather than branches, so that it becomes vector code.
#[inline(always)]
fn fade_some(offsets: &mut [f32], moving: u8, fade: Fade, remaining: &mut [u32; LANES]) {
    let masks = &MASKS[usize::from(moving)];
    for ((offset, mask), remaining) in offsets.iter_mut().zip(masks).zip(remaining) {
        let faded = fade.apply(*offset).to_bits() & mask;
        *remaining |= faded;
        *offset = f32::from_bits(faded | offset.to_bits() & !mask);
    }
}
