//! Tells whether a program has stopped computing, which is all that Windows shows of its waiting for input.

use super::job::Job;
use super::processor_times::ProcessorTimes;
use std::io;
use std::time::{Duration, Instant};

pub struct Idleness {
    work_done: u64,
    last_look: Instant,
    last_seen_working: Instant,
}

impl Idleness {
    pub fn new() -> Self {
        Self {
            work_done: 0,
            last_look: Instant::now(),
            last_seen_working: Instant::now(),
        }
    }

    /// Notes that the program has been given something to do.
    pub fn interrupt(&mut self) {
        self.last_seen_working = Instant::now();
    }

    /// For how long it has done nothing.
    pub fn length(&mut self, job: &Job) -> io::Result<Duration> {
        let times = ProcessorTimes::recent()?;
        if times.taken_at > self.last_look {
            self.last_look = times.taken_at;
            let work_done = job.work_done(&times)?;
            if std::mem::replace(&mut self.work_done, work_done) != work_done {
                self.last_seen_working = self.last_look;
            }
        }
        Ok(self
            .last_look
            .saturating_duration_since(self.last_seen_working))
    }
}
