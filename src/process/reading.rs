//! The one loop in which a program is read: it goes on until the program ends, passes a limit or is late.

use super::running::Step;
use super::{Activity, Exit, HAS_TERMINALS, Process, Stream, is_interrupted};
use crate::locale::phrase;
use crate::model::Observation;
use anyhow::Context;
use std::io;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// How long silence must last to count as waiting for input, where the system leaves a doubt.
const SILENCE_WITH_A_TIMER: Duration = Duration::from_millis(1200);
const SILENCE_OF_AN_UNKNOWN_KIND: Duration = Duration::from_millis(300);
const SHORTEST_LOOK_INTERVAL: Duration = Duration::from_micros(100);

/// The caller's side of [`Process::read`].
pub trait Conversation {
    /// Why `hear` may stop the reading.
    type Reason;

    /// When the program is late. It is asked again after every event.
    fn deadline(&self, process: &Process) -> Instant;

    /// Takes an event, and may answer it with [`Process::send`].
    fn hear(&mut self, event: Event, process: &mut Process) -> ControlFlow<Self::Reason>;

    /// Whether to look out for [`Event::WaitsForInput`], which costs time.
    fn has_input_to_type(&self) -> bool {
        false
    }

    /// How long after its launch the program is unlikely to be waiting yet, so that looking is not worth it.
    fn shortest_start(&self) -> Duration {
        Duration::ZERO
    }
}

pub enum Event<'a> {
    Printed(Stream, &'a [u8]),
    /// It has read all that was sent, and cannot go on without more.
    WaitsForInput,
    /// Nothing has come from its stdout for this long. This is told at least a hundred times a second.
    Silent(Duration),
}

/// Why the reading is over. Unless it has exited, the program still runs and may be read again.
pub enum Ending<Reason> {
    /// All that it printed has been heard.
    Exited(Exit),
    /// It used too much memory, too many processes or too much of the disk.
    PassedALimit(Box<Observation>),
    /// The conversation's deadline has passed.
    Late,
    /// The user has stopped the run.
    Interrupted,
    /// The conversation has heard enough.
    Stopped(Reason),
}

impl Process {
    /// Tells the conversation what the program does, until there is an ending.
    ///
    /// Fails if the machine kept us from watching the program, in which case what was heard is no verdict.
    pub fn read<C: Conversation>(
        &mut self,
        conversation: &mut C,
    ) -> anyhow::Result<Ending<C::Reason>> {
        let ending = self.read_to_an_ending(conversation).context(phrase(
            "cannot watch a program",
            "не удалось проследить за программой",
        ))?;
        self.ensure_it_had_its_chance()?;
        match &ending {
            Ending::PassedALimit(excess) => {
                tracing::debug!(pid = self.id(), "passed a limit: {}", excess.message)
            }
            Ending::Late => tracing::debug!(pid = self.id(), "late"),
            Ending::Exited(_) | Ending::Interrupted | Ending::Stopped(_) => {}
        }
        Ok(ending)
    }

    fn read_to_an_ending<C: Conversation>(
        &mut self,
        conversation: &mut C,
    ) -> io::Result<Ending<C::Reason>> {
        let mut silence = Silence::new();
        loop {
            if is_interrupted() {
                return Ok(Ending::Interrupted);
            }
            let is_typing = conversation.has_input_to_type();
            let mut wait = conversation
                .deadline(self)
                .saturating_duration_since(Instant::now());
            if is_typing {
                let to_start = conversation
                    .shortest_start()
                    .saturating_sub(self.started().elapsed());
                wait = wait.min(silence.until_the_next_look().max(to_start));
            }
            let flow = match self.step(wait)? {
                Step::Exited(exit) => return Ok(Ending::Exited(exit)),
                Step::PassedALimit(excess) => return Ok(Ending::PassedALimit(excess)),
                Step::Printed(stream, bytes) => {
                    if stream == Stream::Out {
                        silence = Silence::new();
                    }
                    conversation.hear(Event::Printed(stream, &bytes), self)
                }
                Step::Nothing if is_typing && silence.means_waiting(self.look_at_activity()?) => {
                    if !HAS_TERMINALS && self.activity() != Activity::Reading {
                        self.note_doubt(
                            self.activity()
                                .rest_before_a_guess()
                                .max(SILENCE_OF_AN_UNKNOWN_KIND),
                        );
                    }
                    silence = Silence::new();
                    conversation.hear(Event::WaitsForInput, self)
                }
                Step::Nothing => conversation.hear(Event::Silent(silence.length()), self),
            };
            if let ControlFlow::Break(reason) = flow {
                return Ok(Ending::Stopped(reason));
            }
            if Instant::now() > conversation.deadline(self) {
                return Ok(Ending::Late);
            }
        }
    }
}

/// A stretch of time without output, over which it is decided whether a program waits for input.
struct Silence {
    since: Instant,
    was_reading: bool,
}

impl Silence {
    fn new() -> Self {
        Self {
            since: Instant::now(),
            was_reading: false,
        }
    }

    fn length(&self) -> Duration {
        self.since.elapsed()
    }

    /// Short just after output, when a prompt is likely, and long during long work.
    fn until_the_next_look(&self) -> Duration {
        if self.was_reading {
            Duration::ZERO
        } else {
            SHORTEST_LOOK_INTERVAL + self.length() / 4
        }
    }

    /// The program must be seen reading twice, since its prompt may have been on the way the first time.
    fn means_waiting(&mut self, activity: Activity) -> bool {
        let is_reading = match activity {
            Activity::Reading => true,
            Activity::ReadingOrPausing => self.length() > SILENCE_WITH_A_TIMER,
            Activity::Idle | Activity::Unknown => self.length() > SILENCE_OF_AN_UNKNOWN_KIND,
            Activity::Busy => false,
        };
        let was_reading = std::mem::replace(&mut self.was_reading, is_reading);
        was_reading && is_reading
    }
}
