//! What earlier runs of a program have shown about how it starts.
//!
//! The time for a case begins when the program has started. Where a run does not show that moment,
//! the earlier runs give an estimate.

use crate::solution::limits::TIME_TO_START;
use crate::work_queue::lock;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// A start may take twice as long as the quickest, and this much more.
const MARGIN: Duration = Duration::from_millis(150);

/// Shared by all runs of one program.
#[derive(Default)]
pub struct StartHistory {
    /// The shortest time from a launch to a read, a wait for input or an exit.
    quickest: Mutex<Option<Duration>>,
    has_read: AtomicBool,
    was_seen_waiting: AtomicBool,
}

impl StartHistory {
    /// Notes that a run first read its input this long after its launch.
    pub fn note_read(&self, after: Duration) {
        self.note_start(after);
        self.has_read.store(true, Ordering::Relaxed);
    }

    /// Notes that a run was seen waiting for input this long after its launch.
    pub fn note_waiting(&self, after: Duration) {
        self.note_start(after);
        self.was_seen_waiting.store(true, Ordering::Relaxed);
    }

    /// Notes that a run had started, at the latest, this long after its launch.
    pub fn note_start(&self, after: Duration) {
        let mut quickest = lock(&self.quickest);
        if quickest.is_none_or(|quickest| after < quickest) {
            *quickest = Some(after);
        }
    }

    pub fn quickest(&self) -> Option<Duration> {
        *lock(&self.quickest)
    }

    pub fn has_started(&self) -> bool {
        self.quickest().is_some()
    }

    pub fn has_read(&self) -> bool {
        self.has_read.load(Ordering::Relaxed)
    }

    /// Whether the program is known to start, and yet was never seen waiting for input.
    pub fn reads_unseen(&self) -> bool {
        self.has_started() && !self.was_seen_waiting.load(Ordering::Relaxed)
    }

    /// A generous guess at how long the next start takes.
    pub fn estimate(&self) -> Duration {
        match self.quickest() {
            Some(quickest) => (quickest * 2 + MARGIN).min(quickest + TIME_TO_START),
            None => TIME_TO_START,
        }
    }
}
