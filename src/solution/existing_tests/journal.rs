//! Follows a running command through the events of its language's harness.
//!
//! The variable `GRADER_TEST_ORDERS` names a JSON file of [`Orders`], which the harness reads and removes before any
//! of the solution's code runs. It then prints each [`Entry`] as the mark, a JSON object and a line feed.

use super::results::{Cut, Failure, TestEnd, TestResult};
use crate::model::Observation;
use crate::process::{Conversation, Event, Excerpt, MOST_OUTPUT, Process, Stream};
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// What a harness is told.
#[derive(Serialize)]
pub struct Orders<'a> {
    /// A random word, which tells an entry from what the solution prints.
    pub mark: &'a str,
    /// The solution's file.
    pub solution: &'a str,
    /// The names of the tests not to run.
    pub left_out: &'a [String],
}

#[derive(Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Entry {
    /// The first entry, which comes before any code of the task or the solution runs.
    Opened,
    /// The framework works, and is about to load the tests.
    Ready,
    NotLoaded {
        failure: Failure,
    },
    Started {
        name: String,
        file: String,
        line: usize,
    },
    /// The solution has been at work for a while, and is now at this line.
    Busy {
        line: usize,
    },
    Ended {
        name: String,
        failure: Option<Failure>,
        is_skipped: bool,
    },
    Finished,
}

/// How long a command may take.
#[derive(Clone, Copy)]
pub struct TimeLimits {
    pub whole: Duration,
    pub one_test: Duration,
}

/// Why the reading stops before the command does.
pub enum Stop {
    Finished,
    PrintedTooMuch,
}

struct RunningTest {
    name: String,
    source: (String, usize),
    since: Instant,
}

/// What has been heard of one start of the command.
pub struct Journal {
    mark: String,
    limits: TimeLimits,
    /// The end of stdout that may be the beginning of an entry.
    unread: Vec<u8>,
    /// More than one only where the framework runs tests side by side.
    running: Vec<RunningTest>,
    busy_line: Option<usize>,
    /// Whether a harness has spoken at all.
    pub is_kept: bool,
    /// Whether the framework got as far as loading tests.
    pub is_ready: bool,
    pub load_failure: Option<Failure>,
    pub results: Vec<TestResult>,
    /// What was printed since the last test started.
    pub printed: Excerpt,
}

impl Journal {
    pub fn new(mark: String, limits: TimeLimits) -> Self {
        Self {
            mark,
            limits,
            unread: Vec::new(),
            running: Vec::new(),
            busy_line: None,
            is_kept: false,
            is_ready: false,
            load_failure: None,
            results: Vec::new(),
            printed: Excerpt::default(),
        }
    }

    /// Ends the tests that were running when the process stopped. Gives the cut back if there were none.
    pub fn close(&mut self, observation: Observation) -> Option<Cut> {
        self.printed.add(&std::mem::take(&mut self.unread));
        let cut = Cut {
            observation,
            solution_line: self.busy_line,
        };
        let running = std::mem::take(&mut self.running);
        if running.is_empty() {
            return Some(cut);
        }
        for test in running {
            self.record(test, TestEnd::Cut(Box::new(cut.clone())));
        }
        None
    }

    /// Splits stdout into entries and the text between them.
    fn read_stdout(&mut self, bytes: &[u8]) -> ControlFlow<Stop> {
        self.unread.extend_from_slice(bytes);
        loop {
            let start = memchr::memmem::find(&self.unread, self.mark.as_bytes());
            let text_length = start.unwrap_or(self.unread.len().saturating_sub(self.mark.len()));
            self.printed
                .add(self.unread.drain(..text_length).as_slice());
            let Some(end) = start.and_then(|_| memchr::memchr(b'\n', &self.unread)) else {
                return ControlFlow::Continue(());
            };
            let line: Vec<u8> = self.unread.drain(..=end).collect();
            // Through a `Value`, since a tagged enum cannot take numbers of arbitrary precision from text.
            let entry = serde_json::from_slice::<serde_json::Value>(&line[self.mark.len()..]);
            if let Ok(entry) = entry.and_then(serde_json::from_value) {
                self.take(entry)?;
            }
        }
    }

    fn take(&mut self, entry: Entry) -> ControlFlow<Stop> {
        match entry {
            Entry::Opened => self.is_kept = true,
            Entry::Ready => self.is_ready = true,
            Entry::NotLoaded { failure } => {
                self.load_failure.get_or_insert(failure);
            }
            Entry::Started { name, file, line } => {
                self.printed = Excerpt::default();
                self.busy_line = None;
                self.running.push(RunningTest {
                    name,
                    source: (file, line),
                    since: Instant::now(),
                });
            }
            Entry::Busy { line } => self.busy_line = Some(line),
            Entry::Ended {
                name,
                failure,
                is_skipped,
            } => {
                let end = match failure {
                    Some(failure) => TestEnd::Failed(failure),
                    None if is_skipped => TestEnd::Skipped,
                    None => TestEnd::Passed,
                };
                if let Some(index) = self.running.iter().position(|test| test.name == name) {
                    let test = self.running.remove(index);
                    self.record(test, end);
                }
            }
            Entry::Finished => return ControlFlow::Break(Stop::Finished),
        }
        ControlFlow::Continue(())
    }

    fn record(&mut self, test: RunningTest, end: TestEnd) {
        self.results.push(TestResult {
            name: test.name,
            source: Some(test.source),
            end,
            output: self.printed.text(),
            seconds: test.since.elapsed().as_secs_f32(),
        });
    }
}

impl Conversation for Journal {
    type Reason = Stop;

    fn deadline(&self, process: &Process) -> Instant {
        let of_the_whole = process.started() + self.limits.whole;
        match self.running.first() {
            Some(test) => of_the_whole.min(test.since + self.limits.one_test),
            None => of_the_whole,
        }
    }

    fn hear(&mut self, event: Event, _: &mut Process) -> ControlFlow<Stop> {
        match event {
            Event::Printed(Stream::Out, bytes) => self.read_stdout(bytes)?,
            Event::Printed(_, bytes) => self.printed.add(bytes),
            Event::WaitsForInput | Event::Silent(_) => {}
        }
        // With no harness, what is printed is the framework's own account of all its tests.
        if self.is_kept && self.printed.total() + self.unread.len() > MOST_OUTPUT {
            return ControlFlow::Break(Stop::PrintedTooMuch);
        }
        ControlFlow::Continue(())
    }
}
