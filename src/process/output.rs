//! What a program prints: how much is allowed and how much is kept, and running one just for that.

use super::{Conversation, Ending, Event, Launch, Process, Stream, Wiring, printed_text};
use crate::locale::tr;
use crate::model::{Observation, Outcome};
use crate::text::points;
use std::convert::Infallible;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// In bytes: what a solution may print for a case besides its answer.
pub const MOST_OUTPUT: usize = 1 << 20;
/// In bytes: what an [`Excerpt`] keeps of the start, and again of the end.
const KEPT_AT_EACH_END: usize = 2 << 10;

pub fn timed_out(limit: Duration) -> Observation {
    let seconds = points(limit.as_secs_f64());
    let message = tr!(
        "It did not answer within {seconds} s.",
        "Нет ответа за {seconds} с."
    );
    Observation::of(Outcome::Timeout, message)
}

pub fn printed_too_much() -> Observation {
    printed_more_than(MOST_OUTPUT)
}

pub fn printed_more_than(bytes: usize) -> Observation {
    let size = bytes >> 20;
    let message = tr!(
        "It printed more than {size} MiB.",
        "Напечатано больше {size} МиБ."
    );
    Observation::of(Outcome::Limit, message)
}

/// The start and the end of what a program printed.
#[derive(Default)]
pub struct Excerpt {
    head: Vec<u8>,
    tail: Vec<u8>,
    total: usize,
}

impl Excerpt {
    pub fn add(&mut self, bytes: &[u8]) {
        self.total += bytes.len();
        let room_in_the_head = KEPT_AT_EACH_END - self.head.len();
        let (head, rest) = bytes.split_at(bytes.len().min(room_in_the_head));
        self.head.extend_from_slice(head);

        let end_of_the_rest = &rest[rest.len().saturating_sub(KEPT_AT_EACH_END)..];
        self.tail.extend_from_slice(end_of_the_rest);
        let surplus = self.tail.len().saturating_sub(KEPT_AT_EACH_END);
        self.tail.drain(..surplus);
    }

    /// How many bytes were added, kept or not.
    pub fn total(&self) -> usize {
        self.total
    }

    pub fn text(&self) -> String {
        let has_a_gap = self.total > 2 * KEPT_AT_EACH_END;
        let gap = if has_a_gap { "\n…\n" } else { "" };
        let bytes = [&self.head, gap.as_bytes(), &self.tail].concat();
        printed_text(&bytes).replace("\r\n", "\n")
    }
}

/// Runs a program without input. Gives its stdout, or in the inner `Err` why it failed and what it printed.
pub fn run_to_end(launch: &Launch, limit: Duration) -> anyhow::Result<Result<Vec<u8>, String>> {
    let mut process = Process::start(launch, Wiring::Pipes)?;
    process.send(&[], true);
    let mut recording = Recording {
        stdout: Vec::new(),
        both_streams: Excerpt::default(),
        limit,
    };
    let complaint = match process.read(&mut recording)? {
        Ending::Exited(exit) => exit.complaint(),
        Ending::PassedALimit(excess) => Some(excess.message),
        Ending::Late => Some(timed_out(limit).message),
        Ending::Interrupted => Some(String::new()),
    };
    let Some(complaint) = complaint else {
        return Ok(Ok(recording.stdout));
    };
    let printed = recording.both_streams.text();
    Ok(Err(format!("{complaint}\n{printed}").trim().into()))
}

struct Recording {
    stdout: Vec<u8>,
    both_streams: Excerpt,
    limit: Duration,
}

impl Conversation for Recording {
    type Reason = Infallible;

    fn deadline(&self, process: &Process) -> Instant {
        process.started() + self.limit
    }

    fn hear(&mut self, event: Event, _: &mut Process) -> ControlFlow<Infallible> {
        if let Event::Printed(stream, bytes) = event {
            self.both_streams.add(bytes);
            if stream == Stream::Out && self.stdout.len() < MOST_OUTPUT {
                self.stdout.extend_from_slice(bytes);
            }
        }
        ControlFlow::Continue(())
    }
}
