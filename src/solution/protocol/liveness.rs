//! What has been learned about whether a protocol solution replies at all.

use crate::work_queue::lock;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

/// How many requests may fail alone before a solution that has never replied counts as dead.
const MOST_FAILURES: usize = 3;
/// The same for requests that it read and ran out of time on. Such a solution is running, and may have
/// met the slow cases first.
const MOST_TIMEOUTS: usize = 12;

/// The signs of life and of death that a solution has given, over all its processes.
#[derive(Default)]
pub struct Liveness {
    has_replied: AtomicBool,
    /// Single requests that were read and timed out.
    timed_out_alone: AtomicUsize,
    /// Single requests that failed in any other way.
    failed_alone: AtomicUsize,
    /// Locked while the solution is probed, and true once that has begun.
    is_probed: Mutex<bool>,
}

impl Liveness {
    pub fn note_reply(&self) {
        self.has_replied.store(true, Ordering::SeqCst);
    }

    pub fn note_timeout_alone(&self) {
        self.timed_out_alone.fetch_add(1, Ordering::Relaxed);
    }

    pub fn note_failure_alone(&self) {
        self.failed_alone.fetch_add(1, Ordering::Relaxed);
    }

    pub fn has_replied(&self) -> bool {
        self.has_replied.load(Ordering::SeqCst)
    }

    /// Whether it has never replied, not even to several requests tried alone.
    pub fn is_dead(&self) -> bool {
        let has_failed_enough = self.failed_alone.load(Ordering::Relaxed) >= MOST_FAILURES
            || self.timed_out_alone.load(Ordering::Relaxed) >= MOST_TIMEOUTS;
        has_failed_enough && !self.has_replied()
    }

    /// Runs `probe`, which finds out whether the solution is dead, unless some thread has done so.
    pub fn probe_once(&self, probe: impl FnOnce() -> anyhow::Result<()>) -> anyhow::Result<()> {
        let mut is_probed = lock(&self.is_probed);
        if *is_probed {
            return Ok(());
        }
        *is_probed = true;
        probe()
    }

    /// Waits while another thread probes, so that no process is started for a dead solution.
    pub fn wait_for_probe(&self) {
        drop(lock(&self.is_probed));
    }
}
