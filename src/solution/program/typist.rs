//! Runs a whole program once, and types each line when the program waits for it.

use super::attempt::{Attempt, Printed, Run, Stop};
use super::transcript::{Typing, typed};
use crate::process::{Activity, Conversation, Event, Process, Wiring};
use crate::solution::limits::{TIME_TO_START, warmed_up};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// Not every program can be seen to wait, so after a silence it gets all of its input. That silence
/// is at most the sum of these two.
const LONGEST_WAIT_TO_TYPE: Duration = Duration::from_millis(400);
const LONGEST_USUAL_START: Duration = Duration::from_millis(600);
/// The silence that is borne instead while the program still seems to be starting.
const LONGEST_WAIT_FOR_A_START: Duration = Duration::from_secs(5);

pub fn run(attempt: Attempt) -> anyhow::Result<Run> {
    let input = attempt.case.stdin_bytes()?;
    let lines = attempt.case.lines_in(&input);
    // A program that is stopped while it waits never empties its buffer, so it must have none.
    let wiring = match attempt.case.stops_when_waiting && attempt.may_buffer {
        true => Wiring::RawTerminal,
        false => Wiring::Pipes,
    };
    let mut process = Process::start(attempt.launch, wiring)?;
    let mut typist = Typist {
        attempt,
        has_input: !lines.is_empty(),
        lines_left: Some(&lines),
        printed: Printed::default(),
    };
    let ending = process.read(&mut typist)?;
    let mut printed = typist.printed;
    printed.stdout.set_marked_prompts_aside();
    Ok(Run {
        process,
        printed,
        ending,
    })
}

/// A run in progress.
struct Typist<'a> {
    attempt: Attempt<'a>,
    has_input: bool,
    /// The lines that are yet to be typed; nothing once the input is closed.
    lines_left: Option<&'a [&'a [u8]]>,
    printed: Printed,
}

impl Conversation for Typist<'_> {
    type Reason = Stop;

    fn deadline(&self, process: &Process) -> Instant {
        self.end_of_start(process) + self.attempt.allowance.time + process.time_in_doubt()
    }

    fn has_input_to_type(&self) -> bool {
        self.lines_left.is_some()
    }

    fn shortest_start(&self) -> Duration {
        self.attempt.starts.quickest().unwrap_or_default()
    }

    fn hear(&mut self, event: Event, process: &mut Process) -> ControlFlow<Stop> {
        self.note_first_read(process);
        match (event, self.lines_left) {
            (Event::Printed(stream, bytes), _) => {
                self.attempt.record(&mut self.printed, stream, bytes)
            }
            (Event::WaitsForInput, Some(lines)) => {
                self.attempt
                    .starts
                    .note_waiting(process.started().elapsed());
                let typing = self.printed.stdout.note_read(lines.len());
                if lines.is_empty() && self.attempt.case.stops_when_waiting {
                    return ControlFlow::Break(Stop::Waiting);
                }
                self.type_from(lines, typing, process);
            }
            (Event::Silent(silence), Some(lines))
                if self.has_waited_enough(lines, silence, process) =>
            {
                tracing::debug!(
                    "the program is not seen to wait, so it gets all its input at once"
                );
                self.type_from(lines, Typing::TheRest, process);
            }
            (Event::WaitsForInput | Event::Silent(_), _) => {}
        }
        match self.attempt.reason_to_stop(&self.printed) {
            Some(stop) => ControlFlow::Break(stop),
            None => ControlFlow::Continue(()),
        }
    }
}

impl<'a> Typist<'a> {
    fn note_first_read(&self, process: &Process) {
        if let Some(after) = process.time_to_first_read() {
            self.attempt.starts.note_read(after);
        }
    }

    /// Types one or all of `lines`, and keeps what is left.
    fn type_from(&mut self, lines: &'a [&'a [u8]], typing: Typing, process: &mut Process) {
        let (now, later) = match typing {
            Typing::OneLine => lines.split_at(1),
            Typing::TheRest => lines.split_at(lines.len()),
        };
        let closes = typing == Typing::TheRest && !self.attempt.case.stops_when_waiting;
        let bytes = typed(now);
        process.send(&bytes, closes);
        self.printed.stdout.note_typed(&bytes);
        self.lines_left = (!closes).then_some(later);
    }

    /// Whether to send the rest of the input unasked, after which no prompt can be found.
    fn has_waited_enough(&self, lines: &[&[u8]], silence: Duration, process: &Process) -> bool {
        if lines.is_empty() && self.attempt.case.stops_when_waiting {
            return false;
        }
        let time_to_type = LONGEST_WAIT_TO_TYPE.min(self.attempt.allowance.time / 2);
        let time_to_start = LONGEST_USUAL_START.min(self.attempt.starts.estimate());
        if silence <= time_to_type + time_to_start {
            return false;
        }
        let is_starting = process.time_to_first_read().is_none()
            && process.activity() != Activity::ReadingOrPausing;
        self.attempt.starts.reads_unseen() || !is_starting || silence > LONGEST_WAIT_FOR_A_START
    }

    /// When the time for the case begins to run.
    fn end_of_start(&self, process: &Process) -> Instant {
        if let Some(warmed_up) = warmed_up(process) {
            return warmed_up;
        }
        // A start that will end in a read can be measured, so it may be long. Any other is estimated.
        match self.has_input {
            true if self.attempt.starts.has_read() => process.started() + TIME_TO_START,
            true => process.started() + self.attempt.starts.estimate(),
            false => process.started() + self.attempt.allowance.start,
        }
    }
}
