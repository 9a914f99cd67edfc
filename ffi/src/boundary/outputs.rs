//! Places for results. An export makes them all before it changes anything, so that filling them
//! afterwards cannot be refused for a null pointer. None outlives the call.

use libc::{c_char, c_void, size_t};

use super::Arg;
use crate::status::{Result, refuse};

/// Where one value goes.
pub(crate) struct Output<T>(*mut T);

impl<T> Output<T> {
    /// Always succeeds; the result lets it end an export.
    #[inline]
    pub(crate) fn put(self, value: T) -> Result {
        // SAFETY: `Arg::output` has checked the pointer.
        unsafe { self.0.write_unaligned(value) };
        Ok(())
    }
}

/// Where a list goes: the items that fit, and the count of them all.
pub(crate) struct List<'a, T> {
    items: &'a mut [T],
    count: Output<size_t>,
}

impl<T> List<'_, T> {
    #[inline]
    pub(crate) fn put(self, items: impl IntoIterator<Item = T>) -> Result {
        let mut count = 0;
        for item in items {
            if let Some(place) = self.items.get_mut(count) {
                *place = item;
            }
            count += 1;
        }
        self.count.put(count)
    }
}

/// Where text or bytes go: all of them, or only their length if there is no buffer.
pub(crate) struct Buffer<'a> {
    bytes: Option<&'a mut [u8]>,
    length: Output<size_t>,
}

impl Buffer<'_> {
    pub(crate) fn put_text(self, text: &str) -> Result {
        if let Some(buffer) = self.bytes {
            let buffer = first(buffer, text.len() + 1, "bytes")?;
            buffer[..text.len()].copy_from_slice(text.as_bytes());
            buffer[text.len()] = 0;
        }
        self.length.put(text.len())
    }

    pub(crate) fn put_bytes(self, bytes: &[u8]) -> Result {
        if let Some(buffer) = self.bytes {
            first(buffer, bytes.len(), "bytes")?.copy_from_slice(bytes);
        }
        self.length.put(bytes.len())
    }

    /// Lets a model write straight into the buffer. `write` refuses one that is too small.
    #[inline]
    pub(crate) fn put_with(
        self,
        length: impl FnOnce() -> usize,
        write: impl FnOnce(&mut [u8]) -> thymos_core::Result<usize>,
    ) -> Result {
        self.length.put(match self.bytes {
            Some(buffer) => write(buffer)?,
            None => length(),
        })
    }
}

#[inline]
fn first<'a, T>(buffer: &'a mut [T], needed: usize, unit: &str) -> Result<&'a mut [T]> {
    if buffer.len() < needed {
        too_small(buffer.len(), needed, unit)?;
    }
    Ok(&mut buffer[..needed])
}

#[cold]
#[inline(never)]
fn too_small(capacity: usize, needed: usize, unit: &str) -> Result {
    refuse!(
        THYMOS_BUFFER_TOO_SMALL,
        "the buffer holds {capacity} {unit}, but {needed} are needed"
    )
}

impl<T> Arg<*mut T> {
    #[inline]
    pub(crate) fn as_const(self) -> Arg<*const T> {
        Arg::new(self.pointer.cast_const(), self.name)
    }

    #[inline]
    pub(crate) unsafe fn output(self) -> Result<Output<T>> {
        self.as_const().require()?;
        Ok(Output(self.pointer))
    }

    /// An array to fill, which may be null if it is empty.
    #[inline]
    pub(crate) unsafe fn slice_mut<'a>(self, count: size_t) -> Result<&'a mut [T]> {
        let start = self.as_const().array(count)?;
        // SAFETY: `array` has checked what can be checked, and arguments do not overlap.
        Ok(unsafe { std::slice::from_raw_parts_mut(start, count) })
    }

    /// An array to fill as core's twin of `T`, which must have the same fields.
    #[inline]
    pub(crate) unsafe fn slice_mut_as<'a, Twin>(self, count: size_t) -> Result<&'a mut [Twin]> {
        const { assert!(size_of::<Twin>() == size_of::<T>()) };
        // SAFETY: the caller vouches for the layout.
        unsafe { Arg::new(self.pointer.cast(), self.name).slice_mut(count) }
    }

    /// The first `N` places of an array, such as one for each emotion.
    #[inline]
    pub(crate) unsafe fn array_output<const N: usize>(
        self,
        capacity: size_t,
    ) -> Result<Output<[T; N]>> {
        if capacity < N {
            too_small(capacity, N, "values")?;
        }
        self.as_const().require()?;
        Ok(Output(self.pointer.cast()))
    }

    #[inline]
    pub(crate) unsafe fn list<'a>(
        self,
        capacity: size_t,
        count: *mut size_t,
    ) -> Result<List<'a, T>> {
        // SAFETY: the crate's contract.
        unsafe {
            Ok(List {
                items: self.slice_mut(capacity)?,
                count: Arg::new(count, "count").output()?,
            })
        }
    }
}

/// What a [`Buffer`] is made of in C.
pub(crate) trait Byte {}
impl Byte for c_char {}
impl Byte for c_void {}

impl<T: Byte> Arg<*mut T> {
    #[inline]
    pub(crate) unsafe fn buffer<'a>(
        self,
        capacity: size_t,
        length: *mut size_t,
    ) -> Result<Buffer<'a>> {
        let asks_for_length = self.pointer.is_null() && capacity == 0;
        // SAFETY: the crate's contract.
        unsafe {
            let bytes = Arg::new(self.pointer.cast(), self.name).slice_mut(capacity)?;
            Ok(Buffer {
                bytes: (!asks_for_length).then_some(bytes),
                length: Arg::new(length, "length").output()?,
            })
        }
    }
}
