//! Pointer arguments. Each has a heap block of exactly its size, so the sanitizer sees an overrun.
//! `build.rs` picks one of these methods for each pointer in a signature.

use std::alloc::{self, Layout};
use std::ffi::{c_char, c_void};
use std::{ptr, slice};

use super::Host;
use super::draw::Draw;
use super::objects::{NAMES, Object};
use crate::models::{CAST, KNOWLEDGE, OWN_BELIEF, TOWN};

const MAX_STORED: usize = 8;

pub(super) struct Allocation {
    start: *mut u8,
    layout: Layout,
    /// The name of the type that a call may write there.
    output: Option<&'static str>,
}

impl Drop for Allocation {
    fn drop(&mut self) {
        // SAFETY: `allocate` made it with this layout.
        unsafe { alloc::dealloc(self.start, self.layout) }
    }
}

impl Host<'_> {
    /// Zeroed room for `count` items, or rarely null.
    fn allocate<T>(&mut self, count: usize, output: Option<&'static str>) -> *mut T {
        if count == 0 || self.rarely() {
            return ptr::null_mut();
        }
        let layout = Layout::array::<T>(count).unwrap();
        // SAFETY: the layout is not empty.
        let start = unsafe { alloc::alloc_zeroed(layout) };
        self.allocations.push(Allocation {
            start,
            layout,
            output,
        });
        start.cast()
    }

    fn copy<T>(&mut self, items: &[T], output: Option<&'static str>) -> *mut T {
        let start = self.allocate::<T>(items.len(), output);
        if !start.is_null() {
            // SAFETY: there is room, and the ABI's types are plain data.
            unsafe { start.copy_from(items.as_ptr(), items.len()) };
        }
        start
    }

    pub(super) fn input<T: Draw>(&mut self, kind: &'static str) -> *const T {
        let value = self.value(kind);
        self.copy(&[value], None)
    }

    /// Drawn too, since a struct states its size, and some calls edit what they are given.
    pub(super) fn output<T: Draw>(&mut self, kind: &'static str) -> *mut T {
        if size_of::<T>() <= size_of::<u64>() {
            return self.allocate(1, Some(kind));
        }
        self.input::<T>(kind).cast_mut()
    }

    pub(super) fn new_object(&mut self, kind: &'static str) -> *mut *mut c_void {
        self.allocate(1, Some(kind))
    }

    pub(super) fn array<T: Draw>(&mut self, kind: &'static str) -> (*const T, usize) {
        let items: Vec<T> = (0..self.byte() % 5).map(|_| self.value(kind)).collect();
        (self.copy(&items, None), items.len())
    }

    pub(super) fn buffer<T>(&mut self, kind: &'static str) -> (*mut T, usize) {
        let capacity = self.pick(&[100, 22, 21, 8, 3, 1, 0]).unwrap();
        (self.allocate(capacity, Some(kind)), capacity)
    }

    pub(super) fn byte_buffer<T>(&mut self, kind: &'static str) -> (*mut T, usize) {
        let capacity = if self.usually() {
            1 << 15
        } else {
            self.byte().into()
        };
        (self.allocate::<u8>(capacity, Some(kind)).cast(), capacity)
    }

    pub(super) fn struct_to_init<T>(&mut self, _: &'static str) -> (*mut T, usize) {
        let size = if self.usually() {
            size_of::<T>()
        } else {
            self.byte().into()
        };
        (self.allocate::<u8>(size, None).cast(), size)
    }

    pub(super) fn name(&mut self, _: &'static str) -> *const c_char {
        let mut name = match self.byte() {
            ..30 => Vec::new(),
            30..240 => self.pick(&NAMES).unwrap().into(),
            240..248 => vec![b'x'; 250 + usize::from(self.byte() % 10)],
            _ => self.input.arbitrary::<[u8; 6]>().unwrap().into(),
        };
        name.push(0);
        self.copy(&name, None).cast()
    }

    pub(super) fn file(&mut self, _: &'static str) -> (*const c_char, usize) {
        let file = match self.byte() {
            ..100 => "",
            100..235 => OWN_BELIEF,
            235..240 => CAST,
            240..245 => TOWN,
            _ => KNOWLEDGE,
        };
        let (start, length) = self.perhaps_cut(file.as_bytes());
        (start.cast(), length)
    }

    /// Any save or snapshot so far, even another object's. The `save` target damages their content.
    pub(super) fn stored_bytes(&mut self, _: &'static str) -> (*const c_void, usize) {
        let index = usize::from(self.byte()) % self.stored.len().max(1);
        let bytes = self.stored.get(index).cloned().unwrap_or_default();
        let (start, length) = self.perhaps_cut(&bytes);
        (start.cast(), length)
    }

    fn perhaps_cut(&mut self, bytes: &[u8]) -> (*const u8, usize) {
        let kept = if self.usually() {
            255
        } else {
            usize::from(self.byte())
        };
        let bytes = &bytes[..bytes.len() * kept / 255];
        (self.copy(bytes, None), bytes.len())
    }

    /// Keeps the objects, ids and bytes that a call wrote, and frees its arguments.
    pub(super) fn collect_outputs(&mut self, succeeded: bool) {
        let allocations = std::mem::take(&mut self.allocations);
        let mut buffer: Option<&[u8]> = None;
        for allocation in allocations.iter().filter(|_| succeeded) {
            // SAFETY: the block is live, and was zeroed.
            let bytes =
                unsafe { slice::from_raw_parts(allocation.start, allocation.layout.size()) };
            let words = bytes
                .as_chunks()
                .0
                .iter()
                .map(|&word| u64::from_ne_bytes(word));
            let mut words = words.take_while(|&word| word != 0);
            match allocation.output {
                Some("c_void") => buffer = Some(bytes),
                Some("size_t") if self.stored.len() < MAX_STORED => {
                    let length = words.next().unwrap_or(0) as usize;
                    self.stored
                        .extend(buffer.map(|bytes| bytes[..length].to_vec()));
                }
                Some(kind) if kind.ends_with("Id") => {
                    let new: Vec<_> = words
                        .map(|id| (kind, id))
                        .filter(|id| !self.ids.contains(id))
                        .collect();
                    self.ids.extend(new);
                }
                Some(kind) if Object::is_kind(kind) => {
                    // SAFETY: `new_object` made this block for one pointer.
                    let pointer: *mut c_void = unsafe { *allocation.start.cast() };
                    // A watcher succeeds with no profile while its file is unchanged.
                    if !pointer.is_null() {
                        self.objects.push(Object { kind, pointer });
                    }
                }
                _ => {}
            }
        }
    }
}
