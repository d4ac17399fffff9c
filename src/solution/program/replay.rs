//! Finds the prompts that a program keeps in its buffer unless it is on a terminal.
//!
//! A terminal makes other programs echo and colour, so the answer always comes from the run on pipes.
//! A second run, on a terminal and only as far as its last read, shows where the prompts stand in the
//! same text.

use super::attempt::Attempt;
use super::transcript::{Transcript, Typing, typed};
use crate::language;
use crate::process::{Conversation, Ending, Event, Launch, Process, Stream, Wiring};
use crate::solution::limits::TIME_TO_START;
use std::ops::ControlFlow;
use std::time::Instant;

/// Corrects the prompts in `transcript`, which is of a run of `attempt` on pipes.
pub fn find_buffered_prompts(transcript: &mut Transcript, attempt: Attempt) -> anyhow::Result<()> {
    // A run that may end in waiting has been on a terminal already.
    if !attempt.may_buffer || attempt.case.stops_when_waiting {
        return Ok(());
    }
    let input = attempt.case.stdin_bytes()?;
    let lines = attempt.case.lines_in(&input);
    let reads = transcript.possible_reads(lines.len());
    if !transcript.may_hide_prompts(reads) {
        return Ok(());
    }
    let mut process = Process::start(attempt.launch, Wiring::RawTerminal)?;
    let mut replay = Replay {
        on_pipes: &transcript.printed,
        reads,
        lines_left: &lines,
        deadline: Instant::now() + TIME_TO_START + attempt.allowance.time,
        seen: Transcript::default(),
    };
    let is_faithful = match process.read(&mut replay)? {
        Ending::Exited(exit) => exit.is_success() || replay.seen.printed == replay.on_pipes,
        Ending::Stopped(ReplayEnd::LastRead) => true,
        Ending::Stopped(ReplayEnd::OtherText) => false,
        Ending::PassedALimit(_) | Ending::Late | Ending::Interrupted => false,
    };
    tracing::debug!(
        is_faithful,
        "ran it again on a terminal to find its prompts"
    );
    if is_faithful {
        transcript.adopt_prompts(replay.seen);
    }
    Ok(())
}

/// Whether the program is a runtime that prints the same before a read on a pipe as on a terminal.
pub fn needs_no_terminal(launch: &Launch) -> bool {
    let name = launch.program.file_name().unwrap_or_default();
    let name = name.to_string_lossy();
    let is_of_a_version = |letter: char| letter.is_ascii_digit() || letter == '.';
    language::needs_no_terminal(name.trim_end_matches(is_of_a_version))
}

/// The second run, in progress.
struct Replay<'a> {
    /// What the first run printed.
    on_pipes: &'a [u8],
    /// After how many reads there is no more to see.
    reads: usize,
    lines_left: &'a [&'a [u8]],
    deadline: Instant,
    seen: Transcript,
}

/// Why a replay was stopped.
enum ReplayEnd {
    /// It came as far as it had to.
    LastRead,
    /// On a terminal the program prints something else.
    OtherText,
}

impl Conversation for Replay<'_> {
    type Reason = ReplayEnd;

    fn deadline(&self, _process: &Process) -> Instant {
        self.deadline
    }

    fn has_input_to_type(&self) -> bool {
        true
    }

    fn hear(&mut self, event: Event, process: &mut Process) -> ControlFlow<ReplayEnd> {
        match event {
            Event::Printed(Stream::Out, bytes) => self.compare(bytes),
            Event::WaitsForInput => self.type_next_line(process),
            Event::Printed(Stream::Err, _) | Event::Silent(_) => ControlFlow::Continue(()),
        }
    }
}

impl Replay<'_> {
    /// Keeps what the program printed, if the first run printed the same.
    fn compare(&mut self, bytes: &[u8]) -> ControlFlow<ReplayEnd> {
        let expected = &self.on_pipes[self.seen.printed.len()..];
        if !expected.starts_with(bytes) {
            return ControlFlow::Break(ReplayEnd::OtherText);
        }
        self.seen.printed.extend_from_slice(bytes);
        ControlFlow::Continue(())
    }

    fn type_next_line(&mut self, process: &mut Process) -> ControlFlow<ReplayEnd> {
        let typing = self.seen.note_read(self.lines_left.len());
        let typed_now = match typing {
            Typing::OneLine => typed(&self.lines_left[..1]),
            Typing::TheRest => typed(self.lines_left),
        };
        self.seen.note_typed(&typed_now);
        if typing == Typing::TheRest || self.seen.answered_reads() == self.reads {
            return ControlFlow::Break(ReplayEnd::LastRead);
        }
        process.send(&typed_now, false);
        self.lines_left = &self.lines_left[1..];
        ControlFlow::Continue(())
    }
}
