//! Cuts a round of inputs into batches, each with a process of its own.
//!
//! A batch that is not answered in full is cut smaller and sent again, until each failure stands alone.
//! Only then is an input charged with it.

use super::Protocol;
use super::exchange::{Batch, Listener, Shortfall};
use crate::locale::tr;
use crate::model::{Input, Name, Observation, Outcome, Patience, Task};
use crate::process::is_interrupted;
use crate::solution::giving_up::{GivingUp, Tolerance, scattered};
use crate::work_queue::{self, WorkQueue, lock};
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::Ordering;
use std::time::Duration;

/// A round is cut in halves, within these sizes. Batches never depend on `--jobs`, because a solution
/// may carry state from call to call, and its marks must be the same on every machine.
const SMALLEST_BATCH: usize = 1000;
const LARGEST_BATCH: usize = 10_000;
/// Each script runs in a fresh copy of the solution, which costs far more than a call.
const SCRIPTS_IN_A_BATCH: usize = 100;
/// Into how many parts the unanswered rest of a batch is cut.
const PARTS_OF_A_RETRY: usize = 8;
/// How long to wait while splitting a batch to find a hang. It can be short, because a timeout is
/// reported only after an input fails alone.
const SILENCE_IN_A_SEARCH: Duration = Duration::from_millis(250);
/// How many inputs of this task, and how many samples of other tasks, probe a silent solution at once.
const PROBES_AT_ONCE: usize = 3;
const MOST_SAMPLES: usize = 8;

/// One pass over a round of inputs.
pub struct BatchScheduler<'a> {
    protocol: &'a Protocol,
    task: &'a Task,
    inputs: &'a [&'a Input],
    patience: Patience,
    /// Ranked by first input, so that work goes in file order and giving up saves the rest.
    queue: WorkQueue<Job>,
    results: Mutex<Results>,
}

/// A batch that waits to be sent.
struct Job {
    /// Indices into the round, in rising order.
    indices: Vec<usize>,
    attempt: Attempt,
}

#[derive(Clone, Copy, PartialEq)]
enum Attempt {
    First,
    /// These inputs were left unanswered in a larger batch.
    Retry,
}

/// What the threads have found so far.
struct Results {
    observations: Vec<Observation>,
    giving_up: GivingUp,
}

/// A single request that may show a silent solution to be alive.
enum Probe<'a> {
    /// The input of this round with that index. Its observation counts.
    Own(usize),
    /// An input of another task.
    Sample(&'a Name, &'a Input),
}

impl<'a> BatchScheduler<'a> {
    pub fn new(
        protocol: &'a Protocol,
        task: &'a Task,
        inputs: &'a [&'a Input],
        patience: Patience,
        tolerance: Tolerance,
    ) -> Self {
        let results = Results {
            observations: vec![Observation::default(); inputs.len()],
            giving_up: GivingUp::new(inputs, tolerance),
        };
        Self {
            protocol,
            task,
            inputs,
            patience,
            queue: WorkQueue::default(),
            results: Mutex::new(results),
        }
    }

    /// Gives one observation for each input, in order.
    pub fn run(self) -> anyhow::Result<Vec<Observation>> {
        let count = self.inputs.len();
        for ((are_scripts, _), indices) in self.groups() {
            let half = indices.len().div_ceil(2);
            let size = if are_scripts {
                SCRIPTS_IN_A_BATCH
            } else {
                half.clamp(SMALLEST_BATCH, LARGEST_BATCH)
            };
            self.enqueue(&indices, size, Attempt::First);
        }
        let threads = self.protocol.jobs.min(count);
        self.queue.run(threads, |job| self.work_on(job))?;

        let mut results = work_queue::into_inner(self.results);
        results.giving_up.apply(&mut results.observations);
        if self.protocol.liveness.is_dead() {
            tracing::debug!(task = %self.task.name, "the solution never replied, so it is given up on");
            explain_never_replied(&mut results.observations);
        }
        Ok(results.observations)
    }

    /// The inputs that may share a process, by whether they are scripts and by their time limit.
    ///
    /// A script must not meet the state that a call has left behind.
    fn groups(&self) -> BTreeMap<(bool, Duration), Vec<usize>> {
        let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (index, input) in self.inputs.iter().enumerate() {
            let key = (matches!(input, Input::Steps(_)), self.limit_for(input));
            groups.entry(key).or_default().push(index);
        }
        groups
    }

    fn limit_for(&self, input: &Input) -> Duration {
        let limits = self.protocol.limits.for_input(self.task, input);
        limits.for_a_case(self.patience)
    }

    /// Adds these inputs to the queue, in batches of `size`.
    fn enqueue(&self, indices: &[usize], size: usize, attempt: Attempt) {
        let size = if self.protocol.answers_one_per_process(&self.task.name) {
            1
        } else {
            size.max(1)
        };
        for batch in indices.chunks(size) {
            let indices = batch.to_vec();
            self.queue.add(batch[0], Job { indices, attempt });
        }
    }

    /// Sends what is still wanted of a job, and puts back in the queue what it leaves unanswered.
    fn work_on(&self, mut job: Job) -> anyhow::Result<()> {
        job.indices.retain(|&index| self.wants(index));
        if job.indices.is_empty() || is_interrupted() {
            return Ok(());
        }
        let liveness = &self.protocol.liveness;
        liveness.wait_for_probe();
        if liveness.is_dead() {
            return Ok(());
        }
        let Some(shortfall) = self.send(&job)? else {
            return Ok(());
        };

        let mut unanswered = shortfall.unanswered;
        tracing::debug!(
            task = %self.task.name,
            sent = job.indices.len(),
            unanswered = unanswered.len(),
            cause = ?shortfall.cause.outcome,
            "a batch fell short, so the rest is sent again in parts"
        );
        if !liveness.has_replied() {
            liveness.probe_once(|| self.probe(&mut unanswered))?;
        }
        if job.attempt == Attempt::Retry && self.ends_after_one_request(&shortfall.cause) {
            tracing::debug!(task = %self.task.name, "each further request gets a process of its own");
            lock(&self.protocol.one_per_process).insert(self.task.name.clone());
        }
        // The first that went unanswered is the likeliest cause, so it goes alone.
        if let Some((&first, rest)) = unanswered.split_first() {
            self.enqueue(&[first], 1, Attempt::Retry);
            self.enqueue(rest, rest.len().div_ceil(PARTS_OF_A_RETRY), Attempt::Retry);
        }
        Ok(())
    }

    /// Whether a batch that fell short for this `cause` suggests a program that reads only one request.
    fn ends_after_one_request(&self, cause: &Observation) -> bool {
        let has_ended = matches!(cause.outcome, Outcome::Protocol | Outcome::Crash);
        has_ended && self.protocol.most_answered.load(Ordering::Relaxed) <= 1
    }

    /// Gives a job to a process. A single input is charged with whatever goes wrong, so only a larger
    /// batch can fall short.
    fn send(&self, job: &Job) -> anyhow::Result<Option<Shortfall>> {
        let is_alone = job.indices.len() == 1;
        let limit = self.limit_for(self.inputs[job.indices[0]]);
        let silence = if job.attempt == Attempt::Retry && !is_alone {
            limit.min(SILENCE_IN_A_SEARCH)
        } else {
            limit
        };
        let with_input = |&index: &usize| (index, self.inputs[index]);
        let batch = Batch {
            task: &self.task.name,
            inputs: job.indices.iter().map(with_input).collect(),
            limit,
            silence,
        };
        match self.protocol.exchange(&batch, self)? {
            Some(shortfall) if is_alone => {
                self.charge(job.indices[0], shortfall);
                Ok(None)
            }
            shortfall => Ok(shortfall),
        }
    }

    /// Records the failure of an input that had a process to itself.
    fn charge(&self, index: usize, shortfall: Shortfall) {
        if shortfall.has_read && shortfall.cause.outcome == Outcome::Timeout {
            self.protocol.liveness.note_timeout_alone();
        } else {
            self.protocol.liveness.note_failure_alone();
        }
        self.answered(index, shortfall.cause);
    }

    /// Tries inputs from all over a batch alone, until the solution replies or counts as dead. Those
    /// that were tried are taken out of `unanswered`.
    fn probe(&self, unanswered: &mut Vec<usize>) -> anyhow::Result<()> {
        tracing::debug!(task = %self.task.name, "no reply so far; trying single requests");
        let first_middle_and_last = [0, unanswered.len() / 2, unanswered.len() - 1];
        let mut chosen = first_middle_and_last.map(|at| unanswered[at]).to_vec();
        chosen.dedup();
        // The samples go with the first round of probes only.
        let mut samples = self.samples_of_other_tasks();

        let liveness = &self.protocol.liveness;
        while !chosen.is_empty() && !is_interrupted() {
            unanswered.retain(|index| !chosen.contains(index));
            lock(&self.results).giving_up.insist_on(&chosen);
            let mut probes: Vec<_> = chosen.iter().copied().map(Probe::Own).collect();
            probes.append(&mut samples);
            // All go at once, since each may take the whole time that a start is allowed.
            work_queue::map(probes.len(), &probes, |_, probe| self.send_probe(probe))?;
            if liveness.has_replied() || liveness.is_dead() {
                break;
            }
            chosen.clone_from(unanswered);
            chosen.sort_by_key(|&index| scattered(index));
            chosen.truncate(PROBES_AT_ONCE);
        }
        Ok(())
    }

    fn samples_of_other_tasks(&self) -> Vec<Probe<'a>> {
        let samples = self.protocol.samples.iter();
        samples
            .filter(|(task, input)| *task != self.task.name && matches!(input, Input::Call(_)))
            .take(MOST_SAMPLES)
            .map(|(task, input)| Probe::Sample(task, input))
            .collect()
    }

    fn send_probe(&self, probe: &Probe) -> anyhow::Result<()> {
        match *probe {
            Probe::Own(index) => {
                self.send(&Job {
                    indices: vec![index],
                    attempt: Attempt::Retry,
                })?;
            }
            Probe::Sample(task, input) => {
                let limit = self.protocol.limits.for_a_case(self.patience);
                let batch = Batch {
                    task,
                    inputs: vec![(0, input)],
                    limit,
                    silence: limit,
                };
                self.protocol.exchange(&batch, &IgnoreReplies)?;
            }
        }
        Ok(())
    }
}

impl Listener for BatchScheduler<'_> {
    fn answered(&self, index: usize, observation: Observation) {
        let mut results = lock(&self.results);
        results.giving_up.note(index, &observation);
        results.observations[index] = observation;
    }

    fn wants(&self, index: usize) -> bool {
        lock(&self.results).giving_up.wants(index)
    }
}

/// Ignores the replies. Used to probe whether the solution starts at all.
struct IgnoreReplies;

impl Listener for IgnoreReplies {
    fn answered(&self, _index: usize, _observation: Observation) {}

    fn wants(&self, _index: usize) -> bool {
        true
    }
}

/// Says why the inputs that a dead solution was never asked were not run.
fn explain_never_replied(observations: &mut [Observation]) {
    for observation in observations {
        if observation.outcome == Outcome::NotRun {
            observation.message = tr!(
                "Given up on: the solution never replied.",
                "Не запускался: решение ни разу не ответило."
            );
        }
    }
}
