//! Seeded choices that come out the same on every machine.

pub use fastrand::Rng;

/// A generator for one `stream` of a run, unrelated to those of the other streams.
pub fn stream(seed: u64, stream: u64) -> Rng {
    Rng::with_seed(Rng::with_seed(seed).u64(..) ^ stream.wrapping_mul(0x9E37_79B9_7F4A_7C15))
}

/// Draws through `u32`, since what `usize` draws depends on the machine.
pub fn below(rng: &mut Rng, bound: usize) -> usize {
    rng.u32(..bound as u32) as usize
}

pub fn pick<T: Clone>(rng: &mut Rng, items: &[T]) -> T {
    items[below(rng, items.len())].clone()
}

pub fn shuffle<T>(rng: &mut Rng, items: &mut [T]) {
    for last in 1..items.len() {
        items.swap(last, below(rng, last + 1));
    }
}
