//! A round of calls, cut into batches. A batch that falls short is cut smaller until each failure stands alone.

use super::super::giving_up::{GivingUp, Tolerance, scattered};
use super::super::{lock, on_threads};
use super::Protocol;
use super::exchange::{Batch, Listener, Shortfall};
use crate::locale::tr;
use crate::model::{Input, Name, Observation, Outcome};
use crate::process::interrupt::is_interrupted;
use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;

/// Batches depend on the number of calls alone, never on `--jobs`: a solution may carry state from call to call.
const BATCH_SIZES: (usize, usize) = (1000, 10_000);
const PARTS: usize = 8;
/// Silence of a batch is never a verdict, so the search for a hang need not wait out the time limit.
const SILENCE_IN_A_SEARCH: Duration = Duration::from_millis(250);

struct Job {
    numbers: Vec<usize>,
    is_retry: bool,
}

struct State {
    /// By first call, so that work goes in plan order and giving up saves the rest.
    jobs: BTreeMap<usize, Job>,
    running: usize,
    observations: Vec<Observation>,
    giving_up: GivingUp,
    aborted: bool,
}

pub struct BatchScheduler<'a> {
    protocol: &'a Protocol,
    task: &'a Name,
    calls: &'a [&'a Input],
    limit: Duration,
    state: Mutex<State>,
    changed: Condvar,
}

impl Listener for BatchScheduler<'_> {
    fn answered(&self, number: usize, observation: Observation) {
        let mut state = lock(&self.state);
        state.giving_up.note(number, &observation);
        state.observations[number] = observation;
    }

    fn wants(&self, number: usize) -> bool {
        lock(&self.state).giving_up.wants(number)
    }
}

/// For a sample of another task, of which only the sign of life matters.
struct Unheard;

impl Listener for Unheard {
    fn answered(&self, _: usize, _: Observation) {}

    fn wants(&self, _: usize) -> bool {
        true
    }
}

impl<'a> BatchScheduler<'a> {
    pub fn new(
        protocol: &'a Protocol,
        task: &'a Name,
        calls: &'a [&'a Input],
        limit: Duration,
        tolerance: Tolerance,
    ) -> Self {
        let state = State {
            jobs: BTreeMap::new(),
            running: 0,
            observations: vec![Observation::default(); calls.len()],
            giving_up: GivingUp::new(calls, tolerance),
            aborted: false,
        };
        Self {
            protocol,
            task,
            calls,
            limit,
            state: Mutex::new(state),
            changed: Condvar::new(),
        }
    }

    pub fn run(self) -> anyhow::Result<Vec<Observation>> {
        let size = self
            .calls
            .len()
            .div_ceil(2)
            .clamp(BATCH_SIZES.0, BATCH_SIZES.1);
        self.enqueue(&(0..self.calls.len()).collect::<Vec<_>>(), size, false);
        on_threads(self.protocol.jobs.min(self.calls.len()), || self.work())?;
        let State {
            mut observations,
            giving_up,
            ..
        } = self
            .state
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner);
        giving_up.apply(&mut observations);
        if self.protocol.is_dead() {
            for observation in observations
                .iter_mut()
                .filter(|observation| observation.outcome == Outcome::NotRun)
            {
                observation.message = tr!(
                    "Given up on: the solution never replied.",
                    "Не запускался: решение ни разу не ответило."
                );
            }
        }
        Ok(observations)
    }

    fn enqueue(&self, numbers: &[usize], size: usize, is_retry: bool) {
        let size = if lock(&self.protocol.one_per_process).contains(self.task) {
            1
        } else {
            size.max(1)
        };
        lock(&self.state)
            .jobs
            .extend(numbers.chunks(size).map(|numbers| {
                (
                    numbers[0],
                    Job {
                        numbers: numbers.to_vec(),
                        is_retry,
                    },
                )
            }));
    }

    fn work(&self) -> anyhow::Result<()> {
        let mut state = lock(&self.state);
        while !state.aborted {
            let Some((_, mut job)) = state.jobs.pop_first() else {
                if state.running == 0 {
                    break;
                }
                state = self
                    .changed
                    .wait(state)
                    .unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            job.numbers.retain(|&number| state.giving_up.wants(number));
            state.running += 1;
            drop(state);
            let attempt = || {
                if job.numbers.is_empty() || is_interrupted() {
                    Ok(())
                } else {
                    self.attempt(job)
                }
            };
            // The other threads wait for this job, so they must hear of a panic too.
            let done = panic::catch_unwind(AssertUnwindSafe(attempt));
            state = lock(&self.state);
            state.running -= 1;
            state.aborted |= !matches!(done, Ok(Ok(())));
            self.changed.notify_all();
            done.unwrap_or_else(|cause| panic::resume_unwind(cause))?;
        }
        Ok(())
    }

    fn attempt(&self, job: Job) -> anyhow::Result<()> {
        // Waits here while another thread finds out whether the solution is dead.
        drop(lock(&self.protocol.probed));
        if self.protocol.is_dead() {
            return Ok(());
        }
        let Some(Shortfall {
            mut unanswered,
            cause,
            ..
        }) = self.send(&job)?
        else {
            return Ok(());
        };
        if !self.protocol.start.is_known() {
            self.probe(&mut unanswered)?;
        }
        let answered_few = self.protocol.longest_run.load(Ordering::Relaxed) <= 1;
        if job.is_retry
            && answered_few
            && matches!(cause.outcome, Outcome::Protocol | Outcome::Crash)
        {
            lock(&self.protocol.one_per_process).insert(self.task.clone());
        }
        if let Some((first, rest)) = unanswered.split_first() {
            self.enqueue(&[*first], 1, true);
            self.enqueue(rest, rest.len().div_ceil(PARTS), true);
        }
        Ok(())
    }

    /// A single request gets its verdict here; only a larger batch can fall short.
    fn send(&self, job: &Job) -> anyhow::Result<Option<Shortfall>> {
        let silence = if job.is_retry && job.numbers.len() > 1 {
            self.limit.min(SILENCE_IN_A_SEARCH)
        } else {
            self.limit
        };
        let calls = job
            .numbers
            .iter()
            .map(|&number| (number, self.calls[number]))
            .collect();
        let shortfall = self.protocol.exchange(
            &Batch {
                task: self.task,
                calls,
                limit: self.limit,
                silence,
            },
            self,
        )?;
        match (shortfall, &job.numbers[..]) {
            (Some(shortfall), &[number]) => {
                let is_slow = shortfall.has_read && shortfall.cause.outcome == Outcome::Timeout;
                let count = if is_slow {
                    &self.protocol.timed_out_alone
                } else {
                    &self.protocol.failed_alone
                };
                count.fetch_add(1, Ordering::Relaxed);
                self.answered(number, shortfall.cause);
                Ok(None)
            }
            (shortfall, _) => Ok(shortfall),
        }
    }

    /// Tries requests from all over the batch alone, three at a time, until the solution replies or counts as dead.
    fn probe(&self, unanswered: &mut Vec<usize>) -> anyhow::Result<()> {
        let mut probed = lock(&self.protocol.probed);
        if std::mem::replace(&mut *probed, true) {
            return Ok(());
        }
        let mut chosen = [0, unanswered.len() / 2, unanswered.len() - 1]
            .map(|index| unanswered[index])
            .to_vec();
        chosen.dedup();
        let mut samples: Vec<_> = self
            .protocol
            .samples
            .iter()
            .filter(|(task, _)| task != self.task)
            .take(PARTS)
            .collect();
        while !chosen.is_empty() && !is_interrupted() {
            unanswered.retain(|number| !chosen.contains(number));
            self.try_alone(&chosen, &std::mem::take(&mut samples))?;
            if self.protocol.start.is_known() || self.protocol.is_dead() {
                break;
            }
            chosen.clone_from(unanswered);
            chosen.sort_by_key(|&number| scattered(number));
            chosen.truncate(3);
        }
        Ok(())
    }

    /// Sends these requests and the samples of other tasks all at once, since each may take the whole time to start.
    fn try_alone(&self, chosen: &[usize], samples: &[&(Name, Input)]) -> anyhow::Result<()> {
        lock(&self.state).giving_up.insist_on(chosen);
        let next = AtomicUsize::new(0);
        on_threads(chosen.len() + samples.len(), || {
            let index = next.fetch_add(1, Ordering::SeqCst);
            let Some((task, call)) = index.checked_sub(chosen.len()).map(|index| samples[index])
            else {
                return self
                    .send(&Job {
                        numbers: vec![chosen[index]],
                        is_retry: true,
                    })
                    .map(drop);
            };
            self.protocol
                .exchange(
                    &Batch {
                        task,
                        calls: vec![(0, call)],
                        limit: self.limit,
                        silence: self.limit,
                    },
                    &Unheard,
                )
                .map(drop)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solution::{Launch, Setup};
    use std::sync::mpsc::{RecvTimeoutError, channel};

    #[test]
    fn a_panic_in_one_thread_ends_the_round() {
        let (sender, receiver) = channel();
        let round = std::thread::spawn(move || {
            let setup = Setup {
                jobs: 2,
                ..Setup::default()
            };
            let words = [
                "sh",
                "-c",
                r#"echo '{"id": 1, "result": 1, "adapter": {}}'"#,
            ]
            .map(String::from);
            let launch = Launch::new(&words, &setup.folder, setup.limits.memory).unwrap();
            let protocol = Protocol::new(launch, &setup).adapted(|_, _| panic!("our own fault"));
            let call = Input::call("f", []);
            sender.send(
                BatchScheduler::new(
                    &protocol,
                    &"toy".into(),
                    &[&call; 2],
                    setup.limits.case,
                    Tolerance::FIRST_PASS,
                )
                .run()
                .is_ok(),
            )
        });
        assert_eq!(
            receiver.recv_timeout(Duration::from_secs(60)),
            Err(RecvTimeoutError::Disconnected)
        );
        assert_eq!(
            round.join().unwrap_err().downcast_ref(),
            Some(&"our own fault")
        );
    }
}
