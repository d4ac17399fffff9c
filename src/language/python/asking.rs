//! A process of the adapter that answers questions about code. Its side is `adapter/questions.py`.

use crate::locale::{phrase, tr};
use crate::model::Interrupted;
use crate::process::{Conversation, Ending, Event, Excerpt, Launch, Process, Stream, Wiring};
use anyhow::Context;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// Why a question was left open. If the process was running the task's code, that is to blame.
#[derive(Debug, thiserror::Error)]
pub enum NoAnswer {
    #[error("{}", tr!("it takes more than {} s", "это занимает больше {} с", .0.as_secs()))]
    Late(Duration),
    #[error("{0}")]
    Ended(String),
}

/// Kept for as long as there are questions, since one may build on another.
pub struct Answerer {
    process: Process,
    patience: Duration,
}

impl Answerer {
    /// `launch` is the adapter, lacking only its mode. Each answer may take as long as `patience`.
    pub fn start(mut launch: Launch, patience: Duration) -> anyhow::Result<Self> {
        launch.args.push("answer".into());
        Ok(Self {
            process: Process::start(&launch, Wiring::Pipes)?,
            patience,
        })
    }

    pub fn ask<Answer: DeserializeOwned>(
        &mut self,
        question: &str,
        details: impl Serialize,
    ) -> anyhow::Result<Answer> {
        let mut line = serde_json::to_vec(&(question, details))?;
        line.push(b'\n');
        self.process.send(&line, false);
        let mut reader = AnswerReader {
            stdout: Vec::new(),
            stderr: Excerpt::default(),
            deadline: Instant::now() + self.patience,
        };
        let why = match self.process.read(&mut reader)? {
            Ending::Stopped(answer) => {
                return serde_json::from_slice(&answer).context(phrase(
                    "cannot read Python's answer",
                    "не удалось прочитать ответ Python",
                ));
            }
            Ending::Interrupted => return Err(Interrupted.into()),
            Ending::Late => NoAnswer::Late(self.patience),
            Ending::PassedALimit(excess) => NoAnswer::Ended(excess.message),
            Ending::Exited(exit) => {
                let words = reader.stderr.text();
                NoAnswer::Ended(tr!(
                    "Python ends with {exit}. {}",
                    "Python завершился ({exit}). {}",
                    words.trim()
                ))
            }
        };
        Err(why.into())
    }
}

/// Reads up to the end of an answer. An installation may print a greeting before the first.
struct AnswerReader {
    stdout: Vec<u8>,
    stderr: Excerpt,
    deadline: Instant,
}

impl Conversation for AnswerReader {
    type Reason = Vec<u8>;

    fn deadline(&self, _process: &Process) -> Instant {
        self.deadline
    }

    fn hear(&mut self, event: Event, _process: &mut Process) -> ControlFlow<Vec<u8>> {
        match event {
            Event::Printed(Stream::Out, bytes) => self.stdout.extend_from_slice(bytes),
            Event::Printed(Stream::Err, bytes) => self.stderr.add(bytes),
            Event::WaitsForInput | Event::Silent(_) => {}
        }
        let complete = self.stdout.strip_suffix(b"\n");
        let last_line = complete.and_then(|lines| lines.rsplit(|&byte| byte == b'\n').next());
        match last_line.and_then(|line| line.strip_prefix(b"answer ")) {
            Some(answer) => ControlFlow::Break(answer.to_vec()),
            None => ControlFlow::Continue(()),
        }
    }
}
