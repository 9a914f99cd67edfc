//! Every allocation of the library goes to the host's allocator if it gave one, else the system's.

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use libc::c_void;

use crate::status::{Result, refuse};

#[derive(Clone, Copy)]
pub(crate) struct Allocator {
    pub(crate) allocate: unsafe extern "C" fn(usize, usize, *mut c_void) -> *mut c_void,
    pub(crate) deallocate: unsafe extern "C" fn(*mut c_void, usize, usize, *mut c_void),
    pub(crate) context: *mut c_void,
}

/// Written only while no other thread is in the library.
static mut HOST: Option<Allocator> = None;

/// The blocks that are out. Each must go back to the allocator that it came from.
static BLOCKS: AtomicUsize = AtomicUsize::new(0);

/// No other thread may be in the library.
pub(crate) unsafe fn set_allocator(allocator: Option<Allocator>) -> Result {
    if BLOCKS.load(Relaxed) != 0 {
        refuse!(
            THYMOS_WRONG_STATE,
            "the library already holds memory: set the allocator before making the first object"
        );
    }
    // SAFETY: nothing else reads it now.
    unsafe { HOST = allocator };
    Ok(())
}

struct Router;

// The unit tests have one of their own.
#[cfg_attr(not(test), global_allocator)]
#[cfg_attr(test, expect(dead_code))]
static ROUTER: Router = Router;

fn counted(block: *mut u8) -> *mut u8 {
    BLOCKS.fetch_add(usize::from(!block.is_null()), Relaxed);
    block
}

// SAFETY: `HOST` changes only while no block is out, and the host vouches for its functions.
unsafe impl GlobalAlloc for Router {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        counted(unsafe {
            match HOST {
                Some(host) => (host.allocate)(layout.size(), layout.align(), host.context).cast(),
                None => System.alloc(layout),
            }
        })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        BLOCKS.fetch_sub(1, Relaxed);
        let (size, alignment) = (layout.size(), layout.align());
        unsafe {
            match HOST {
                Some(host) => (host.deallocate)(block.cast(), size, alignment, host.context),
                None => System.dealloc(block, layout),
            }
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        unsafe {
            if { HOST }.is_none() {
                return System.realloc(block, layout, size);
            }
            let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            if !moved.is_null() {
                ptr::copy_nonoverlapping(block, moved, layout.size().min(size));
                self.dealloc(block, layout);
            }
            moved
        }
    }
}
