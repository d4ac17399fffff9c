//! What is sent to a program, and when it first reads: that is where its start ends and the time for a case begins.

use super::platform::{Child, Wiring};
use std::time::{Duration, Instant};

/// Any pipe takes this much in one write. No more is written before the first read, which a refill would hide.
const MOST_BEFORE_THE_FIRST_READ: usize = 4096;
const LOOK_FOR_THE_FIRST_READ_EVERY: Duration = Duration::from_millis(1);

pub struct Input {
    bytes: Vec<u8>,
    /// How many of `bytes` the program has been given.
    written: usize,
    /// The size of a file that is its stdin.
    stored: usize,
    closes_after_them: bool,
    first_read: FirstRead,
}

#[derive(Clone, Copy, PartialEq)]
enum FirstRead {
    Awaited,
    At(Instant),
    /// A terminal does not show it.
    NotWatched,
}

impl Input {
    /// `stored` is the size of the input that it has from the start.
    pub fn new(wiring: Wiring, stored: usize) -> Self {
        let first_read = if wiring.has_a_terminal() {
            FirstRead::NotWatched
        } else {
            FirstRead::Awaited
        };
        Self {
            bytes: Vec::new(),
            written: 0,
            stored,
            closes_after_them: false,
            first_read,
        }
    }

    pub fn add(&mut self, bytes: &[u8], then_close: bool) {
        self.bytes.extend_from_slice(bytes);
        self.closes_after_them = then_close;
    }

    /// Notices the first read, and writes as much as the program takes without blocking.
    pub fn pass_on(&mut self, child: &mut Child) {
        if self.is_first_read_due()
            && child
                .unread_input()
                .is_some_and(|unread| unread < self.written + self.stored)
        {
            self.first_read = FirstRead::At(Instant::now());
        }
        if self.has_more_to_write() {
            self.written += child.write(&self.bytes[self.written..self.writable()]);
        }
        if self.closes_after_them && self.is_all_written() {
            child.close_input();
        }
    }

    /// How many of `bytes` may have been written by this time.
    fn writable(&self) -> usize {
        match self.first_read {
            FirstRead::Awaited => self.bytes.len().min(MOST_BEFORE_THE_FIRST_READ),
            _ => self.bytes.len(),
        }
    }

    pub fn has_more_to_write(&self) -> bool {
        self.written < self.writable()
    }

    pub fn is_all_written(&self) -> bool {
        self.written == self.bytes.len()
    }

    fn is_first_read_due(&self) -> bool {
        self.first_read == FirstRead::Awaited && self.written + self.stored > 0
    }

    /// How soon `pass_on` must be called again, so that the first read is timed well.
    pub fn longest_wait(&self) -> Duration {
        // A stored input holds nothing back until then, so the usual looks are enough.
        if self.is_first_read_due() && self.stored == 0 {
            LOOK_FOR_THE_FIRST_READ_EVERY
        } else {
            Duration::MAX
        }
    }

    pub fn first_read(&self) -> Option<Instant> {
        match self.first_read {
            FirstRead::At(moment) => Some(moment),
            _ => None,
        }
    }
}
