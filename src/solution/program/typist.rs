//! Runs a whole program once, on pipes, and types each line when the program waits for it.

use super::start::StartHistory;
use super::transcript::{Transcript, Typing, typed};
use crate::model::Observation;
use crate::process::{Activity, Conversation, Ending, Event, Launch, Process, Stream, Wiring};
use crate::process::{Excerpt, MOST_OUTPUT, printed_more_than, printed_too_much, timed_out};
use crate::solution::limits::{TIME_TO_START, warmed_up};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// Not every program can be seen to wait, so after a silence it gets all of its input. That silence
/// is at most the sum of these two.
const LONGEST_WAIT_TO_TYPE: Duration = Duration::from_millis(400);
const LONGEST_USUAL_START: Duration = Duration::from_millis(600);
/// The silence that is borne instead while the program still seems to be starting.
const LONGEST_WAIT_FOR_A_START: Duration = Duration::from_secs(5);

/// What one run may take.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub time: Duration,
    /// In bytes.
    pub stdout: usize,
}

/// One finished run.
pub struct Run {
    pub printed: Printed,
    /// If we stopped it, with the failure that it is charged with.
    pub ending: Ending<Observation>,
}

/// What one run printed.
#[derive(Default)]
pub struct Printed {
    pub stdout: Transcript,
    pub stderr: Excerpt,
}

impl Printed {
    /// The observation of a run that ended well.
    pub fn into_answer(self) -> Observation {
        Observation {
            output: self.stderr.text(),
            ..self.stdout.into_observation()
        }
    }
}

/// Runs the program on these lines. The run is cut short when `is_wanted` turns false.
pub fn run(
    launch: &Launch,
    starts: &StartHistory,
    lines: &[String],
    allowance: Allowance,
    is_wanted: &dyn Fn() -> bool,
) -> anyhow::Result<Run> {
    let mut process = Process::start(launch, Wiring::Pipes)?;
    let mut typist = Typist {
        starts,
        allowance,
        is_wanted,
        has_input: !lines.is_empty(),
        lines_left: Some(lines),
        printed: Printed::default(),
    };
    let ending = process.read(&mut typist)?;
    typist.note_first_read(&process);
    if let Ending::Exited(_) = ending {
        starts.note_start(process.started().elapsed());
    }
    Ok(Run {
        printed: typist.printed,
        ending,
    })
}

/// A run in progress.
struct Typist<'a> {
    starts: &'a StartHistory,
    allowance: Allowance,
    is_wanted: &'a dyn Fn() -> bool,
    has_input: bool,
    /// The lines that are yet to be typed; nothing once the input is closed.
    lines_left: Option<&'a [String]>,
    printed: Printed,
}

impl Conversation for Typist<'_> {
    type Reason = Observation;

    fn deadline(&self, process: &Process) -> Instant {
        self.end_of_start(process) + self.allowance.time
    }

    fn has_input_to_type(&self) -> bool {
        self.lines_left.is_some()
    }

    fn hear(&mut self, event: Event, process: &mut Process) -> ControlFlow<Observation> {
        self.note_first_read(process);
        match (event, self.lines_left) {
            (Event::Printed(Stream::Out, bytes), _) => {
                self.printed.stdout.printed.extend_from_slice(bytes);
            }
            (Event::Printed(Stream::Err, bytes), _) => self.printed.stderr.add(bytes),
            (Event::WaitsForInput, Some(lines)) => {
                self.starts.note_waiting(process.started().elapsed());
                let typing = self.printed.stdout.note_read(lines.len());
                self.type_from(lines, typing, process);
            }
            (Event::Silent(silence), Some(lines)) if self.has_waited_enough(silence, process) => {
                tracing::debug!(
                    "the program is not seen to wait, so it gets all its input at once"
                );
                self.type_from(lines, Typing::TheRest, process);
            }
            (Event::WaitsForInput | Event::Silent(_), _) => {}
        }
        match self.reason_to_stop() {
            Some(failure) => ControlFlow::Break(failure),
            None => ControlFlow::Continue(()),
        }
    }
}

impl<'a> Typist<'a> {
    fn note_first_read(&self, process: &Process) {
        if let Some(after) = process.time_to_first_read() {
            self.starts.note_read(after);
        }
    }

    /// Types one or all of `lines`, and keeps what is left.
    fn type_from(&mut self, lines: &'a [String], typing: Typing, process: &mut Process) {
        match typing {
            Typing::OneLine => {
                process.send(&typed(&lines[..1]), false);
                self.lines_left = Some(&lines[1..]);
            }
            Typing::TheRest => {
                process.send(&typed(lines), true);
                self.lines_left = None;
            }
        }
    }

    /// Whether to send the rest of the input unasked, after which no prompt can be found.
    fn has_waited_enough(&self, silence: Duration, process: &Process) -> bool {
        let time_to_type = LONGEST_WAIT_TO_TYPE.min(self.allowance.time / 2);
        let time_to_start = LONGEST_USUAL_START.min(self.starts.estimate());
        if silence <= time_to_type + time_to_start {
            return false;
        }
        let is_starting = process.time_to_first_read().is_none()
            && process.activity() != Activity::ReadingOrPausing;
        self.starts.reads_unseen() || !is_starting || silence > LONGEST_WAIT_FOR_A_START
    }

    /// The failure with which the run must end before its deadline, if any.
    fn reason_to_stop(&self) -> Option<Observation> {
        if self.printed.stderr.total() > MOST_OUTPUT {
            return Some(printed_too_much());
        }
        if self.printed.stdout.printed.len() > self.allowance.stdout {
            return Some(printed_more_than(self.allowance.stdout));
        }
        if !(self.is_wanted)() {
            return Some(timed_out(self.allowance.time));
        }
        None
    }

    /// When the time for the case begins to run.
    fn end_of_start(&self, process: &Process) -> Instant {
        if let Some(warmed_up) = warmed_up(process) {
            return warmed_up;
        }
        // A start that will end in a read can be measured, so it may be long. Any other is estimated.
        if self.has_input && self.starts.has_read() {
            process.started() + TIME_TO_START
        } else {
            process.started() + self.starts.estimate()
        }
    }
}
