//! Allocates the large tables that the search reads at random.
#![allow(unsafe_code)]

use std::alloc::{self, Layout};
use std::sync::atomic::AtomicU64;

/// A table of default values.
pub fn table<T: Default>(len: usize) -> Box<[T]> {
    let mut cells = Vec::with_capacity(len);
    advise(cells.spare_capacity_mut());
    cells.resize_with(len, T::default);
    cells.into_boxed_slice()
}

/// At least one zero. The system supplies each page when it is first used, so even a huge table is
/// there at once, and a search that begins with one can still be stopped in time.
pub fn zeros(len: usize) -> Box<[AtomicU64]> {
    let len = len.max(1);
    let layout = Layout::array::<AtomicU64>(len).expect("a table fits the address space");
    // SAFETY: the layout is not empty, and is the one that the box will free. Zero bytes are a valid
    // `AtomicU64`.
    let mut words = unsafe {
        let start = alloc::alloc_zeroed(layout).cast::<AtomicU64>();
        if start.is_null() {
            alloc::handle_alloc_error(layout);
        }
        Box::from_raw(std::ptr::slice_from_raw_parts_mut(start, len))
    };
    advise(&mut words);
    words
}

/// Asks for huge pages, without which nearly every look-up in a large table would first miss the
/// processor's cache of addresses.
#[cfg(target_os = "linux")]
fn advise<T>(memory: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let len = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if len > 0 {
        // SAFETY: the range lies within `memory`, and this advice changes none of its contents.
        unsafe { libc::madvise(start.add(skipped).cast(), len, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
fn advise<T>(_memory: &mut [T]) {}
