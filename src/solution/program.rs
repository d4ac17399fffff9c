//! A whole program as a solution: a process for each case, lines in, printed text out.

use super::console::Watch;
use super::feed::Feed;
use super::giving_up::{GivingUp, Tolerance, ask_in_passes};
use super::limits::{Excerpt, Limits, MOST_ANSWER, MOST_OUTPUT, StartTime, TIME_TO_START};
use super::limits::{printed_more_than, printed_too_much, room_for_an_answer, timed_out};
use super::prompts::{Transcript, typed};
use super::{lock, on_threads, python, traceback};
use crate::model::{Input, Observation, Patience, Solution, Task};
use crate::process::child::{Event, Process, Stream};
use crate::process::interrupt::is_interrupted;
use crate::process::launch::Launch;
use crate::process::os::Activity;
use std::process::ExitStatus;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::{Duration, Instant};

/// Not every program can be seen to wait, so after a silence it gets all of its input.
const LONGEST_WAIT_TO_TYPE: Duration = Duration::from_millis(400);
const LONGEST_WAIT_FOR_A_START: Duration = Duration::from_secs(5);

pub struct Program {
    launch: Launch,
    limits: Limits,
    jobs: usize,
    /// Whether the Python adapter runs it.
    is_adapted: bool,
    /// Whether it is the task's own, whose answers may be of any size.
    is_trusted: bool,
    start: StartTime,
    /// Whether some run has read its input, and whether some run was seen waiting for it.
    has_read: AtomicBool,
    has_waited: AtomicBool,
}

/// What one run may take.
#[derive(Clone, Copy)]
struct Allowance {
    time: Duration,
    stdout: usize,
}

enum Ending {
    Exited(ExitStatus),
    Stopped(Observation),
}

/// What one run printed, and how it ended.
struct Run {
    transcript: Transcript,
    errors: Excerpt,
    ending: Ending,
}

impl Solution for Program {
    fn ask(
        &self,
        task: &Task,
        calls: &[&Input],
        patience: Patience,
    ) -> anyhow::Result<Vec<Observation>> {
        let stdout = if self.is_trusted {
            MOST_ANSWER
        } else {
            room_for_an_answer(task)
        };
        let allowance = Allowance {
            time: self.limits.for_a_case(patience),
            stdout,
        };
        let pass = |calls: &[&Input], tolerance| self.pass(calls, tolerance, allowance);
        ask_in_passes(calls, patience, pass, || !self.start.is_known())
    }

    fn starts_per_call(&self, _task: &Task) -> bool {
        true
    }
}

impl Program {
    pub fn new(launch: Launch, setup: &super::Setup, is_trusted: bool) -> Self {
        Self {
            launch,
            limits: setup.limits,
            jobs: setup.jobs,
            is_adapted: false,
            is_trusted,
            start: StartTime::default(),
            has_read: AtomicBool::new(false),
            has_waited: AtomicBool::new(false),
        }
    }

    pub fn adapted(self) -> Self {
        Self {
            is_adapted: true,
            ..self
        }
    }

    fn pass(
        &self,
        calls: &[&Input],
        tolerance: Tolerance,
        allowance: Allowance,
    ) -> anyhow::Result<Vec<Observation>> {
        let observations = Mutex::new(vec![Observation::default(); calls.len()]);
        let giving_up = Mutex::new(GivingUp::new(calls, tolerance));
        let next = AtomicUsize::new(0);
        // Until one run has started, three at once find out within one allowance whether any does.
        let threads = if self.start.is_known() {
            self.jobs
        } else {
            self.jobs.max(3)
        };
        on_threads(threads.min(calls.len()), || {
            loop {
                let index = next.fetch_add(1, Ordering::SeqCst);
                let wanted = || lock(&giving_up).wants(index);
                if index >= calls.len() || !wanted() || is_interrupted() {
                    return Ok(());
                }
                let observation = self.observe(calls[index].lines(), allowance, &wanted)?;
                lock(&giving_up).note(index, &observation);
                lock(&observations)[index] = observation;
            }
        })?;
        let mut observations = std::mem::take(&mut *lock(&observations));
        lock(&giving_up).apply(&mut observations);
        Ok(observations)
    }

    fn observe(
        &self,
        lines: &[String],
        allowance: Allowance,
        wanted: &dyn Fn() -> bool,
    ) -> anyhow::Result<Observation> {
        let Run {
            mut transcript,
            errors,
            ending,
        } = self.run(lines, allowance, wanted)?;
        let errors = errors.text();
        let status = match ending {
            Ending::Exited(status) => status,
            Ending::Stopped(stop) => return Ok(self.with_output(stop, &transcript, &errors)),
        };
        if self.is_adapted {
            python::check_adapter(status, &errors)?;
        }
        let Some(failure) = traceback::failure(status, &errors) else {
            if !self.is_adapted {
                transcript.find_buffered_prompts(&self.launch, lines, allowance.time)?;
            }
            return Ok(Observation {
                output: errors,
                ..transcript.into_observation()
            });
        };
        let failure = self.with_output(failure, &transcript, &errors);
        Ok(if self.is_adapted {
            python::program_ending(status, failure, transcript.into_observation())
        } else {
            failure
        })
    }

    fn with_output(
        &self,
        mut failure: Observation,
        transcript: &Transcript,
        errors: &str,
    ) -> Observation {
        let mut output = Excerpt::default();
        output.add(&transcript.printed);
        // A traceback has already given its message and its line.
        if failure.place.is_none() {
            output.add(errors.as_bytes());
        }
        failure.output = output.text();
        self.launch.explain_refusal(&mut failure);
        failure
    }

    fn run(
        &self,
        mut lines: &[String],
        allowance: Allowance,
        wanted: &dyn Fn() -> bool,
    ) -> anyhow::Result<Run> {
        let (mut process, mut feed) = Feed::start(&self.launch)?;
        let launched = Instant::now();
        let has_input = !lines.is_empty();
        let mut transcript = Transcript::default();
        let mut errors = Excerpt::default();
        let mut watch = Watch::new();
        let mut is_closed = false;
        let ending = loop {
            let event = process.next(feed.interval(if is_closed {
                allowance.time
            } else {
                watch.interval()
            }));
            feed.look(&mut process);
            if let Some(took) = feed.time_to_start() {
                self.start.saw(took);
                self.has_read.store(true, Ordering::Relaxed);
            }
            match event {
                Event::Output(Stream::Out, bytes) => {
                    transcript.printed.extend_from_slice(&bytes);
                    watch = Watch::new();
                }
                Event::Output(Stream::Err, bytes) => errors.add(&bytes),
                Event::Exited(status) => {
                    self.start.saw(launched.elapsed());
                    break Ending::Exited(status);
                }
                Event::Stopped(stop) => break Ending::Stopped(stop),
                Event::Idle if is_closed => {}
                Event::Idle if watch.is_waiting(&process) => {
                    self.start.saw(launched.elapsed());
                    self.has_waited.store(true, Ordering::Relaxed);
                    let (now, later) = lines.split_at(transcript.note_read(lines.len()));
                    is_closed = now.len() != 1;
                    feed.send(&mut process, typed(now).as_bytes(), is_closed);
                    lines = later;
                    watch = Watch::new();
                }
                Event::Idle
                    if self.has_waited_enough(&process, &feed, watch.silence(), allowance.time) =>
                {
                    is_closed = true;
                    feed.send(&mut process, typed(lines).as_bytes(), is_closed);
                }
                Event::Idle => {}
            }
            if errors.total() > MOST_OUTPUT {
                break Ending::Stopped(printed_too_much());
            }
            if transcript.printed.len() > allowance.stdout {
                break Ending::Stopped(printed_more_than(allowance.stdout));
            }
            let started = feed
                .warmed_up()
                .unwrap_or_else(|| launched + self.time_to_start(has_input));
            if Instant::now() > started + allowance.time || !wanted() {
                break Ending::Stopped(timed_out(allowance.time));
            }
        };
        process.ensure_watched()?;
        Ok(Run {
            transcript,
            errors,
            ending,
        })
    }

    /// A start that will end in a read can be measured. Any other is judged by the quickest run so far.
    fn time_to_start(&self, has_input: bool) -> Duration {
        if has_input && self.has_read.load(Ordering::Relaxed) {
            TIME_TO_START
        } else {
            self.start.allowance()
        }
    }

    /// Whether to send the rest of the input unasked, after which no prompt can be found.
    fn has_waited_enough(
        &self,
        process: &Process,
        feed: &Feed,
        silence: Duration,
        limit: Duration,
    ) -> bool {
        let usual = LONGEST_WAIT_TO_TYPE.min(limit / 2)
            + self.start.allowance().min(Duration::from_millis(600));
        if silence <= usual {
            return false;
        }
        let reads_unseen = self.start.is_known() && !self.has_waited.load(Ordering::Relaxed);
        let is_starting =
            feed.time_to_start().is_none() && process.activity() != Activity::ReadingOrPausing;
        reads_unseen || !is_starting || silence > LONGEST_WAIT_FOR_A_START
    }
}
