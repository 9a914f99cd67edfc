//! Structs that carry their size, so that a later release can add fields at their end.

use std::ptr;

use libc::size_t;

use super::{Arg, guard};
use crate::status::{Result, ThymosStatus, refuse};

/// A C struct that starts with `struct_size: u32`. The default of an added field must give the
/// behaviour of the releases that lacked it.
pub(crate) trait Growable: Copy + Default {
    const NAME: &'static str;
    /// The value of `struct_size`.
    const SIZE: u32 = size_of::<Self>() as u32;
    /// The sizes that it had in earlier releases.
    const OLDER_SIZES: &'static [usize];
}

/// Implements [`Growable`]. `grew_at` lists the first field that each release added.
macro_rules! growable {
    ($name:ident $(, grew_at: $($field:ident),+)?) => {
        const _: () = assert!(std::mem::offset_of!($name, struct_size) == 0);
        impl $crate::boundary::Growable for $name {
            const NAME: &'static str = stringify!($name);
            const OLDER_SIZES: &'static [usize] = &[$($(std::mem::offset_of!($name, $field)),+)?];
        }
    };
}
pub(crate) use growable;

/// Where a struct goes, of which the caller may have only the first fields.
pub(crate) struct SizedOutput<T> {
    pointer: *mut T,
    size: usize,
}

impl<T: Growable> SizedOutput<T> {
    /// Always succeeds; the result lets it end an export.
    #[inline]
    pub(crate) fn put(self, value: T) -> Result {
        // SAFETY: the pointer is not null, and leads to `size` bytes, which a `T` also has.
        unsafe {
            if is_whole::<T>(self.size) {
                self.pointer.write_unaligned(value);
            } else {
                copy_start(&value, self.pointer, self.size);
                self.pointer.cast::<u32>().write_unaligned(self.size as u32);
            }
        }
        Ok(())
    }
}

/// The whole of an `_init` export. The caller states the size, since its header may be older.
pub(crate) unsafe fn init<T: Growable>(target: Arg<*mut T>, size: size_t) -> ThymosStatus {
    guard(|| {
        target.as_const().require()?;
        check_size::<T>(target.name, size)?;
        let pointer = target.pointer;
        SizedOutput { pointer, size }.put(T::default())
    })
}

impl<T: Growable> Arg<*const T> {
    #[inline]
    unsafe fn struct_size(self) -> Result<usize> {
        // SAFETY: whatever its size, the struct starts with that field.
        let size = unsafe { Arg::new(self.pointer.cast::<u32>(), self.name).value() }? as usize;
        check_size::<T>(self.name, size)?;
        Ok(size)
    }

    /// A struct that carries its size. The fields that an older caller lacks have their defaults.
    #[inline]
    pub(crate) unsafe fn sized(self) -> Result<T> {
        // SAFETY: nothing is read past the size that the first field gives.
        unsafe {
            let size = self.struct_size()?;
            if is_whole::<T>(size) {
                return self.value();
            }
            let mut value = T::default();
            copy_start(self.pointer, &mut value, size);
            Ok(value)
        }
    }
}

impl<T: Growable> Arg<*mut T> {
    /// A struct that carries its size.
    #[inline]
    pub(crate) unsafe fn sized_output(self) -> Result<SizedOutput<T>> {
        Ok(SizedOutput {
            pointer: self.pointer,
            // SAFETY: the crate's contract.
            size: unsafe { self.as_const().struct_size() }?,
        })
    }
}

/// For a size that has been checked. It costs nothing for a struct that has never grown.
#[inline]
fn is_whole<T: Growable>(size: usize) -> bool {
    T::OLDER_SIZES.is_empty() || size == size_of::<T>()
}

unsafe fn copy_start<T>(from: *const T, to: *mut T, bytes: usize) {
    // SAFETY: the caller vouches that both have that many bytes.
    unsafe { ptr::copy_nonoverlapping(from.cast::<u8>(), to.cast(), bytes) }
}

/// Only a size that some release had passes: any other is a struct that was never started.
#[inline]
fn check_size<T: Growable>(name: &str, size: usize) -> Result {
    if size == size_of::<T>() || T::OLDER_SIZES.contains(&size) {
        return Ok(());
    }
    wrong_size(name, size, T::NAME, T::SIZE)
}

#[cold]
#[inline(never)]
fn wrong_size(name: &str, size: usize, kind: &str, expected: u32) -> Result {
    refuse!(
        THYMOS_WRONG_STRUCT_SIZE,
        "`{name}` gives its size as {size}, but a {kind} has {expected} bytes: start it with its \
         _init function, and use a library as new as the header"
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::status::{THYMOS_OK, THYMOS_WRONG_STRUCT_SIZE};

    /// Its first release ended after `first`.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(C)]
    struct Grown {
        struct_size: u32,
        first: u32,
        second: u32,
        third: u32,
    }
    growable!(Grown, grew_at: second);

    impl Default for Grown {
        fn default() -> Self {
            grown([Self::SIZE, 1, 2, 3])
        }
    }

    fn grown([struct_size, first, second, third]: [u32; 4]) -> Grown {
        Grown {
            struct_size,
            first,
            second,
            third,
        }
    }

    /// What follows the struct in the caller's memory.
    const OTHER: u32 = 0xDEAD;

    fn arg(memory: &mut [u32; 4]) -> Arg<*mut Grown> {
        Arg::new(memory.as_mut_ptr().cast(), "grown")
    }

    #[test]
    fn a_shorter_input_is_filled_from_the_defaults() {
        let read = |mut memory| unsafe { arg(&mut memory).as_const().sized() }.unwrap();
        assert_eq!(read([8, 7, OTHER, OTHER]), grown([8, 7, 2, 3]));
        assert_eq!(read([16, 7, 8, 9]), grown([16, 7, 8, 9]));
    }

    #[test]
    fn a_shorter_output_keeps_its_size_and_what_follows_it() {
        let written = |mut memory| {
            let output = unsafe { arg(&mut memory).sized_output() }.unwrap();
            output.put(grown([16, 7, 8, 9])).unwrap();
            memory
        };
        assert_eq!(written([8, 0, OTHER, OTHER]), [8, 7, OTHER, OTHER]);
        assert_eq!(written([16, 0, 0, 0]), [16, 7, 8, 9]);

        let mut memory = [OTHER; 4];
        assert_eq!(unsafe { init(arg(&mut memory), 8) }, THYMOS_OK);
        assert_eq!(memory, [8, 1, OTHER, OTHER]);
    }

    #[test]
    fn a_size_that_no_release_had_is_refused() {
        for size in [0, 4, 9, 12, 20] {
            let mut memory = [size, OTHER, OTHER, OTHER];
            let statuses = unsafe {
                [
                    init(arg(&mut memory), size as usize),
                    guard(|| arg(&mut memory).as_const().sized().map(drop)),
                    guard(|| arg(&mut memory).sized_output().map(drop)),
                ]
            };
            assert_eq!(statuses, [THYMOS_WRONG_STRUCT_SIZE; 3]);
            assert_eq!(memory, [size, OTHER, OTHER, OTHER]);
        }
    }
}
