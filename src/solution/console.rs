//! A program on a terminal, one turn at a time.

use super::Setup;
use super::limits::TIME_TO_START;
use super::program::unbuffered;
use crate::language::{self, Adapter};
use crate::locale::tr;
use crate::model::{Console, Interrupted, Observation, Outcome, Pause, Session, Turn};
use crate::process::{Conversation, Ending, Event, Exit, Launch, Process, Wiring};
use crate::process::{HAS_TERMINALS, MOST_OUTPUT, printed_text, printed_too_much};
use crate::text::points;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// How many bytes are kept of a turn that printed too much.
const KEPT_OF_A_FLOOD: usize = 16 << 10;

/// A program that is started on a new terminal for each session.
pub struct Terminal {
    launch: Launch,
    /// Set where a language's adapter runs a source file. Only then can the program be seeded.
    adapter: Option<&'static dyn Adapter>,
    seed: u64,
    turn_limit: Duration,
}

impl Terminal {
    pub fn new(launch: Launch, adapter: Option<&'static dyn Adapter>, setup: &Setup) -> Self {
        Self {
            launch: if HAS_TERMINALS {
                launch
            } else {
                unbuffered(launch)
            },
            adapter,
            seed: setup.seed,
            turn_limit: setup.limits.turn,
        }
    }

    /// The pause of a program that ended by itself, having printed this in its last turn.
    fn pause_at_exit(&self, exit: Exit, printed: &str) -> anyhow::Result<Pause> {
        let failure = match self.adapter {
            Some(adapter) => {
                adapter.check_ending(exit, printed)?;
                adapter.failure(exit, printed)
            }
            None => language::crash::failure(exit, printed),
        };
        Ok(failure.map_or(Pause::Exited, Pause::Failed))
    }
}

impl Console for Terminal {
    fn start(&self, launch_number: u64) -> anyhow::Result<Box<dyn Session + '_>> {
        let mut launch = self.launch.clone();
        if self.is_seeded() {
            launch = launch.with_env("GRADER_SEED", format!("{}/{launch_number}", self.seed));
        }
        Ok(Box::new(TerminalSession {
            process: Process::start(&launch, Wiring::Terminal)?,
            terminal: self,
        }))
    }

    fn is_seeded(&self) -> bool {
        self.adapter
            .is_some_and(|adapter| adapter.language().seeds_programs())
    }
}

/// One start of the program.
struct TerminalSession<'a> {
    process: Process,
    terminal: &'a Terminal,
}

impl Session for TerminalSession<'_> {
    fn turn(&mut self, entry: Option<&str>) -> anyhow::Result<Turn> {
        let mut limit = self.terminal.turn_limit;
        match entry {
            Some(entry) => self.process.send(format!("{entry}\n").as_bytes(), false),
            // The turn without an entry is the first, in which the program must also start.
            None => limit = limit.max(TIME_TO_START),
        }
        let mut reader = TurnReader {
            printed: Vec::new(),
            deadline: Instant::now() + limit,
        };
        let ending = self.process.read(&mut reader)?;

        let text = printed_text(&reader.printed).into_owned();
        let mut pause = match ending {
            Ending::Exited(exit) => self.terminal.pause_at_exit(exit, &text)?,
            Ending::PassedALimit(excess) => Pause::Failed(*excess),
            Ending::Late => Pause::Failed(hang(limit)),
            Ending::Interrupted => return Err(Interrupted.into()),
            Ending::Stopped(pause) => pause,
        };
        if let Pause::Failed(failure) = &mut pause {
            self.terminal.launch.explain_refusal(failure);
        }
        Ok(Turn { text, pause })
    }
}

/// Collects what a program prints until it waits for input.
struct TurnReader {
    printed: Vec<u8>,
    deadline: Instant,
}

impl Conversation for TurnReader {
    type Reason = Pause;

    fn deadline(&self, _process: &Process) -> Instant {
        self.deadline
    }

    fn has_input_to_type(&self) -> bool {
        true
    }

    fn hear(&mut self, event: Event, _process: &mut Process) -> ControlFlow<Pause> {
        match event {
            Event::Printed(_, bytes) => self.printed.extend_from_slice(bytes),
            Event::WaitsForInput => return ControlFlow::Break(Pause::WaitsForInput),
            Event::Silent(_) => {}
        }
        if self.printed.len() > MOST_OUTPUT {
            self.printed.truncate(KEPT_OF_A_FLOOD);
            return ControlFlow::Break(Pause::Failed(printed_too_much()));
        }
        ControlFlow::Continue(())
    }
}

fn hang(limit: Duration) -> Observation {
    let seconds = points(limit.as_secs_f64());
    let message = tr!(
        "The program hangs: for {seconds} s it neither asked for input nor ended.",
        "Программа зависла: за {seconds} с она не запросила ввод и не завершилась."
    );
    Observation::of(Outcome::Timeout, message)
}
