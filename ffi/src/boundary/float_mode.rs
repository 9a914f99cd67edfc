//! Game engines often turn on flush-to-zero, and some change rounding. Each call runs in the
//! standard mode instead, and gives the host its own mode back.

/// While this lives, arithmetic follows IEEE 754's defaults.
pub(super) struct Standard {
    host: register::Bits,
}

impl Standard {
    /// `None` when the mode is standard already.
    #[inline(always)]
    pub(super) fn enter() -> Option<Self> {
        (!register::is_standard()).then(Self::switch)
    }

    #[cold]
    fn switch() -> Self {
        let host = register::read();
        register::write(host & !register::CONTROLS | register::STANDARD);
        Self { host }
    }
}

impl Drop for Standard {
    #[inline(always)]
    fn drop(&mut self) {
        register::write(self.host);
    }
}

#[cfg(any(
    target_arch = "x86_64",
    all(target_arch = "x86", target_feature = "sse2")
))]
mod register {
    use std::arch::asm;
    #[cfg(target_arch = "x86")]
    use std::arch::x86::__m128i;
    #[cfg(target_arch = "x86_64")]
    use std::arch::x86_64::__m128i;

    pub(super) type Bits = u32;
    /// MXCSR without the flags that record past exceptions.
    pub(super) const CONTROLS: Bits = 0xFFC0;
    pub(super) const STANDARD: Bits = 0x1F80;

    /// Tries some sums, since reading the register takes AMD processors 4 ns. The first lane has a
    /// denormal input and result; the next two add three quarters and a quarter of a last place.
    #[inline(always)]
    pub(super) fn is_standard() -> bool {
        const LEFT: [u32; 4] = [0x0080_0000, 0x3F80_0000, 0x3F80_0000, 0];
        const RIGHT: [u32; 4] = [0x8000_0001, 0x33C0_0000, 0x3300_0000, 0];
        const SUMS: [u32; 4] = [0x007F_FFFF, 0x3F80_0001, 0x3F80_0000, 0];
        let [left, right, sums]: [__m128i; 3] = bytemuck::must_cast([LEFT, RIGHT, SUMS]);
        let equal_bytes: u32;
        // SAFETY: it works on registers alone. In Rust, the compiler would do the sums itself.
        unsafe {
            asm!(
                "addps {left}, {right}",
                "pcmpeqd {left}, {sums}",
                "pmovmskb {equal_bytes:e}, {left}",
                left = inout(xmm_reg) left => _,
                right = in(xmm_reg) right,
                sums = in(xmm_reg) sums,
                equal_bytes = lateout(reg) equal_bytes,
                options(nostack),
            );
        }
        equal_bytes == 0xFFFF
    }

    pub(super) fn read() -> Bits {
        let mut bits = std::mem::MaybeUninit::<Bits>::uninit();
        // SAFETY: the instruction fills `bits`.
        unsafe {
            asm!("stmxcsr [{}]", in(reg) bits.as_mut_ptr(), options(nostack, preserves_flags));
            bits.assume_init()
        }
    }

    #[cold]
    pub(super) fn write(bits: Bits) {
        // SAFETY: this sets the mode that Rust assumes, or the host's just before returning to it.
        unsafe { asm!("ldmxcsr [{}]", in(reg) &bits, options(nostack)) }
    }
}

#[cfg(target_arch = "aarch64")]
mod register {
    use std::arch::asm;

    pub(super) type Bits = u64;
    /// FPCR's flushing, rounding, NaN and trap bits.
    pub(super) const CONTROLS: Bits = 0x07C8_9F07;
    pub(super) const STANDARD: Bits = 0;

    #[inline(always)]
    pub(super) fn is_standard() -> bool {
        read() & CONTROLS == STANDARD
    }

    #[inline(always)]
    pub(super) fn read() -> Bits {
        let bits;
        // SAFETY: reading the register has no effect.
        unsafe { asm!("mrs {}, fpcr", out(reg) bits, options(nomem, nostack, preserves_flags)) }
        bits
    }

    #[cold]
    pub(super) fn write(bits: Bits) {
        // SAFETY: this sets the mode that Rust assumes, or the host's just before returning to it.
        unsafe { asm!("msr fpcr, {}", in(reg) bits, options(nostack)) }
    }
}

#[cfg(all(target_arch = "arm", any(target_abi = "eabihf", target_os = "android")))]
mod register {
    use std::arch::asm;

    pub(super) type Bits = u32;
    /// FPSCR's flushing, rounding, NaN and trap bits.
    pub(super) const CONTROLS: Bits = 0x07C0_9F00;
    pub(super) const STANDARD: Bits = 0;

    #[inline(always)]
    pub(super) fn is_standard() -> bool {
        read() & CONTROLS == STANDARD
    }

    #[inline(always)]
    pub(super) fn read() -> Bits {
        let bits;
        // SAFETY: reading the register has no effect.
        unsafe { asm!("vmrs {}, fpscr", out(reg) bits, options(nomem, nostack, preserves_flags)) }
        bits
    }

    #[cold]
    pub(super) fn write(bits: Bits) {
        // SAFETY: this sets the mode that Rust assumes, or the host's just before returning to it.
        unsafe { asm!("vmsr fpscr, {}", in(reg) bits, options(nostack)) }
    }
}

/// WebAssembly has one mode. Other processors keep the host's.
#[cfg(not(any(
    target_arch = "x86_64",
    all(target_arch = "x86", target_feature = "sse2"),
    target_arch = "aarch64",
    all(target_arch = "arm", any(target_abi = "eabihf", target_os = "android"))
)))]
mod register {
    pub(super) type Bits = u32;
    pub(super) const CONTROLS: Bits = 1;
    pub(super) const STANDARD: Bits = 0;

    pub(super) fn is_standard() -> bool {
        true
    }

    pub(super) fn read() -> Bits {
        STANDARD
    }

    pub(super) fn write(_: Bits) {}
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use super::*;

    #[test]
    fn each_unusual_mode_is_noticed_and_given_back() {
        assert!(Standard::enter().is_none());
        // Denormals-are-zero, rounding down, up and toward zero, and flush-to-zero.
        for bits in [0x0040, 0x2000, 0x4000, 0x6000, 0x8000] {
            register::write(register::STANDARD | bits);
            let inside = Standard::enter().map(|_mode| register::read() & register::CONTROLS);
            let after = register::read() & register::CONTROLS;
            register::write(register::STANDARD);
            assert_eq!(
                (inside, after),
                (Some(register::STANDARD), register::STANDARD | bits)
            );
        }
    }
}
