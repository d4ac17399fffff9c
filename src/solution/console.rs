//! A program on a terminal, one turn at a time.

use super::limits::{Limits, MOST_OUTPUT, TIME_TO_START, printed_too_much};
use super::{python, traceback};
use crate::locale::tr;
use crate::model::{Console, Observation, Outcome, Pause, Session, Turn};
use crate::process::child::{Event, Process};
use crate::process::launch::Launch;
use crate::process::os::Activity;
use crate::process::streams::Streams;
use crate::text::points;
use std::time::{Duration, Instant};

/// How long silence must last to count as waiting, where the system leaves a doubt.
const SILENCE_WITH_TIMER: Duration = Duration::from_millis(1200);
const SILENCE_UNKNOWN: Duration = Duration::from_millis(300);

pub struct Terminal {
    pub launch: Launch,
    pub limits: Limits,
    /// Passed on to a Python file that the adapter runs.
    pub seed: Option<u64>,
}

/// The run was interrupted, so there is nothing to rule on.
#[derive(Debug)]
pub struct Interrupted;

impl std::fmt::Display for Interrupted {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("interrupted")
    }
}

impl std::error::Error for Interrupted {}

impl Console for Terminal {
    fn start(&self, launch: u64) -> anyhow::Result<Box<dyn Session + '_>> {
        let seeded = self.seed.map(|seed| {
            self.launch
                .clone()
                .with_env("GRADER_SEED", format!("{seed}/{launch}"))
        });
        Ok(Box::new(Sitting {
            process: Process::start(
                seeded.as_ref().unwrap_or(&self.launch),
                Streams::terminal()?,
            )?,
            terminal: self,
        }))
    }

    fn is_seeded(&self) -> bool {
        self.seed.is_some()
    }
}

struct Sitting<'a> {
    process: Process,
    terminal: &'a Terminal,
}

impl Session for Sitting<'_> {
    fn turn(&mut self, entry: Option<&str>) -> anyhow::Result<Turn> {
        let turn = self.terminal.limits.turn;
        let limit = if entry.is_some() {
            turn
        } else {
            turn.max(TIME_TO_START)
        };
        if let Some(entry) = entry {
            self.process.send(format!("{entry}\n").as_bytes(), false);
        }
        let (started, mut printed) = (Instant::now(), Vec::new());
        let mut watch = Watch::new();
        let mut pause = loop {
            match self.process.next(watch.interval()) {
                Event::Output(_, bytes) => {
                    printed.extend_from_slice(&bytes);
                    watch = Watch::new();
                }
                Event::Exited(status) => {
                    let printed = String::from_utf8_lossy(&printed);
                    if self.terminal.is_seeded() {
                        python::check_adapter(status, &printed)?;
                    }
                    break traceback::failure(status, &printed)
                        .map_or(Pause::Exited, Pause::Failed);
                }
                Event::Stopped(stop) if stop.outcome == Outcome::NotRun => {
                    return Err(Interrupted.into());
                }
                Event::Stopped(excess) => break Pause::Failed(excess),
                Event::Idle if watch.is_waiting(&self.process) => break Pause::WaitsForInput,
                Event::Idle => {}
            }
            if printed.len() > MOST_OUTPUT {
                printed.truncate(16 << 10);
                break Pause::Failed(printed_too_much());
            }
            if started.elapsed() > limit {
                let seconds = points(limit.as_secs_f64());
                let message = tr!(
                    "The program hangs: for {seconds} s it neither asked for input nor ended.",
                    "Программа зависла: за {seconds} с она не запросила ввод и не завершилась."
                );
                break Pause::Failed(Observation::of(Outcome::Timeout, message));
            }
        };
        self.process.ensure_watched()?;
        if let Pause::Failed(failure) = &mut pause {
            self.terminal.launch.explain_refusal(failure);
        }
        Ok(Turn {
            text: String::from_utf8_lossy(&printed).into(),
            pause,
        })
    }
}

/// Decides, over a stretch of silence, that a program waits for input.
pub struct Watch {
    since: Instant,
    seen_reading: bool,
}

impl Watch {
    pub fn new() -> Self {
        Self {
            since: Instant::now(),
            seen_reading: false,
        }
    }

    pub fn silence(&self) -> Duration {
        self.since.elapsed()
    }

    /// Looks often just after output, when a prompt is likely, and seldom during long work.
    pub fn interval(&self) -> Duration {
        if self.seen_reading {
            Duration::ZERO
        } else {
            Duration::from_micros(100) + self.silence() / 4
        }
    }

    /// It must be seen twice with no output between: its prompt may have been on the way the first time.
    pub fn is_waiting(&mut self, process: &Process) -> bool {
        let reading = match process.activity() {
            Activity::Reading => true,
            Activity::ReadingOrPausing => self.silence() > SILENCE_WITH_TIMER,
            Activity::Unknown => self.silence() > SILENCE_UNKNOWN,
            Activity::Busy => false,
        };
        std::mem::replace(&mut self.seen_reading, reading) && reading
    }
}
