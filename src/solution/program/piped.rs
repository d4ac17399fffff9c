//! Runs a whole program once as a filter: its stdin holds exactly the case's bytes.

use super::attempt::{Attempt, Printed, Run, Stop};
use crate::process::{Conversation, Event, Process, Wiring};
use std::ops::ControlFlow;
use std::time::Instant;

pub fn run(attempt: Attempt) -> anyhow::Result<Run> {
    let input = attempt.case.stdin_bytes()?;
    let mut process = if attempt.case.stops_when_waiting {
        // Only on a pipe that stays open can a program be seen to ask for more.
        let mut process = Process::start(attempt.launch, Wiring::Pipes)?;
        process.send(&input, false);
        process
    } else {
        Process::start_reading(attempt.launch, &input)?
    };
    drop(input);
    let mut listener = Listener {
        attempt,
        printed: Printed::default(),
    };
    let ending = process.read(&mut listener)?;
    Ok(Run {
        process,
        printed: listener.printed,
        ending,
    })
}

/// A run in progress.
struct Listener<'a> {
    attempt: Attempt<'a>,
    printed: Printed,
}

impl Conversation for Listener<'_> {
    type Reason = Stop;

    fn deadline(&self, process: &Process) -> Instant {
        self.attempt.deadline(process)
    }

    fn has_input_to_type(&self) -> bool {
        self.attempt.case.stops_when_waiting
    }

    fn hear(&mut self, event: Event, _: &mut Process) -> ControlFlow<Stop> {
        match event {
            Event::Printed(stream, bytes) => self.attempt.record(&mut self.printed, stream, bytes),
            Event::WaitsForInput => return ControlFlow::Break(Stop::Waiting),
            Event::Silent(_) => {}
        }
        match self.attempt.reason_to_stop(&self.printed) {
            Some(stop) => ControlFlow::Break(stop),
            None => ControlFlow::Continue(()),
        }
    }
}
