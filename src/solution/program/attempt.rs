//! What every way of running a whole program once is given, and what it gives back.

use super::start::StartHistory;
use super::transcript::Transcript;
use crate::model::{Observation, ProgramRun};
use crate::process::{Ending, Excerpt, Launch, Process, Stream, printed_more_than, timed_out};
use std::time::{Duration, Instant};

/// One run that is about to start.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    /// With the case's arguments and files.
    pub launch: &'a Launch,
    pub case: &'a ProgramRun,
    pub allowance: Allowance,
    pub starts: &'a StartHistory,
    /// Whether it holds back what it prints unless that goes to a terminal.
    pub may_buffer: bool,
    /// The run is cut short when this turns false.
    pub is_wanted: &'a dyn Fn() -> bool,
}

/// What one run may take.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub time: Duration,
    /// How much may be added to `time` for a start whose end cannot be seen.
    pub start: Duration,
    /// In bytes, for stdout and for each file that is collected.
    pub stdout: usize,
    /// In bytes.
    pub stderr: usize,
}

/// One finished run.
pub struct Run {
    pub process: Process,
    pub printed: Printed,
    pub ending: Ending<Stop>,
}

/// Why we stopped a program.
pub enum Stop {
    Failed(Box<Observation>),
    /// Its input is used up, it asks for more, and the case ends there.
    Waiting,
    /// The interactor has heard enough.
    Dismissed,
}

impl From<Observation> for Stop {
    fn from(failure: Observation) -> Self {
        Self::Failed(Box::new(failure))
    }
}

/// What one run printed.
#[derive(Default)]
pub struct Printed {
    pub stdout: Transcript,
    pub stderr: Excerpt,
    /// All of stderr, as far as a case could expect it.
    pub whole_stderr: Vec<u8>,
}

impl Attempt<'_> {
    /// Adds to `printed` what has just come.
    pub fn record(&self, printed: &mut Printed, stream: Stream, bytes: &[u8]) {
        match stream {
            Stream::Out => printed.stdout.printed.extend_from_slice(bytes),
            Stream::Err => {
                printed.stderr.add(bytes);
                if printed.whole_stderr.len() <= self.allowance.stdout {
                    printed.whole_stderr.extend_from_slice(bytes);
                }
            }
        }
    }

    /// The failure with which the run must end before its deadline, if any.
    pub fn reason_to_stop(&self, printed: &Printed) -> Option<Stop> {
        let allowance = self.allowance;
        let failure = if printed.stderr.total() > allowance.stderr {
            printed_more_than(allowance.stderr)
        } else if printed.stdout.printed.len() > allowance.stdout {
            printed_more_than(allowance.stdout)
        } else if !(self.is_wanted)() {
            timed_out(allowance.time)
        } else {
            return None;
        };
        Some(failure.into())
    }

    /// When a program that is not typed to is late. Its first read ends its start.
    pub fn deadline(&self, process: &Process) -> Instant {
        let first_read = process.time_to_first_read().unwrap_or(Duration::MAX);
        process.started() + first_read.min(self.allowance.start) + self.allowance.time
    }
}
