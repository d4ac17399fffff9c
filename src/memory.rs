//! The grader's own memory.

/// With fewer cases there is little to give back, and taking it again would cost time.
pub const CASES_OF_A_LARGE_SUITE: usize = 20_000;

/// Reading YAML and JSON is mostly small allocations, many of them freed by another thread.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Keeps glibc from reserving 64 MiB of addresses for each thread, which a cap such as `ulimit -v` would count.
pub fn reserve_little() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it only sets an option.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

/// Returns to the system what a stage of work on so many cases has freed.
///
/// The allocator keeps freed memory for a while, so the next stage would otherwise add to it.
pub fn give_back_after(cases: usize) {
    if cases >= CASES_OF_A_LARGE_SUITE {
        // SAFETY: it touches only memory that is free.
        unsafe { mimalloc::sys::mi_collect(true) }
    }
}
