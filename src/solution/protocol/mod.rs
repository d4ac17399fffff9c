//! A solution that speaks JSON lines.

mod exchange;
mod scheduler;
pub mod wire;

use super::Setup;
use super::giving_up::ask_in_passes;
use super::limits::{Limits, StartTime};
use crate::model::{Input, Name, Observation, Patience, Solution, Task, Value};
use crate::process::launch::Launch;
use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

/// How many requests may fail alone before a solution that has never replied is given up on. One that reads them
/// and runs out of time is alive, and may have met the slow cases first.
const MOST_FAILURES_UNHEARD: usize = 3;
const MOST_TIMEOUTS_UNHEARD: usize = 12;

/// Turns what the Python adapter saw into an observation.
pub type Interpret = fn(Observation, &Value) -> Observation;

pub struct Protocol {
    launch: Launch,
    limits: Limits,
    jobs: usize,
    interpret: Option<Interpret>,
    samples: Vec<(Name, Input)>,
    /// Known once the solution has shown any sign of life.
    start: StartTime,
    /// The most requests that one process has answered.
    longest_run: AtomicUsize,
    /// The tasks on which no process gets past one request. A program that crashes on a foreign task looks so too.
    one_per_process: Mutex<HashSet<Name>>,
    has_loose_output: AtomicBool,
    /// Held while a silent solution is tried with single requests; true once that was done.
    probed: Mutex<bool>,
    /// Single requests that were read and timed out, and those that failed in any other way.
    timed_out_alone: AtomicUsize,
    failed_alone: AtomicUsize,
}

impl Protocol {
    pub fn new(launch: Launch, setup: &Setup) -> Self {
        Self {
            launch,
            limits: setup.limits,
            jobs: setup.jobs,
            interpret: None,
            samples: Vec::new(),
            start: StartTime::default(),
            longest_run: AtomicUsize::new(0),
            one_per_process: Mutex::default(),
            has_loose_output: AtomicBool::new(false),
            probed: Mutex::new(false),
            timed_out_alone: AtomicUsize::new(0),
            failed_alone: AtomicUsize::new(0),
        }
    }

    pub fn with_samples(self, samples: Vec<(Name, Input)>) -> Self {
        Self { samples, ..self }
    }

    pub fn adapted(self, interpret: Interpret) -> Self {
        Self {
            interpret: Some(interpret),
            ..self
        }
    }

    /// It has never replied, not even to several requests tried alone.
    fn is_dead(&self) -> bool {
        !self.start.is_known()
            && (self.failed_alone.load(Ordering::Relaxed) >= MOST_FAILURES_UNHEARD
                || self.timed_out_alone.load(Ordering::Relaxed) >= MOST_TIMEOUTS_UNHEARD)
    }
}

impl Solution for Protocol {
    fn ask(
        &self,
        task: &Task,
        calls: &[&Input],
        patience: Patience,
    ) -> anyhow::Result<Vec<Observation>> {
        let limit = self.limits.for_a_case(patience);
        let pass = |calls: &[&Input], tolerance| {
            scheduler::BatchScheduler::new(self, &task.name, calls, limit, tolerance).run()
        };
        ask_in_passes(calls, patience, pass, || self.is_dead())
    }

    fn starts_per_call(&self, task: &Task) -> bool {
        super::lock(&self.one_per_process).contains(&task.name)
    }

    fn has_loose_output(&self) -> bool {
        self.has_loose_output.load(Ordering::Relaxed)
    }
}
