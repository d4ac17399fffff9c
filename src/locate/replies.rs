//! The JSON forms of one run on the workbench, where they differ from those of the protocol.

use super::workbench::{Line, Run};
use crate::language::Adapter;
use crate::model::{
    Observation, Outcome, ProgramEnd, ProgramRun, ProgramStyle, ProgramTrace, Value,
};
use base64::prelude::*;
use serde::Deserialize;
use serde_json::json;

/// A program's input as the workbench takes it.
pub fn describe_program(
    run: &ProgramRun,
    style: Option<ProgramStyle>,
) -> anyhow::Result<serde_json::Value> {
    let stdin = match &run.exact_stdin {
        Some(content) => content.read()?.into_owned(),
        None => run
            .stdin
            .iter()
            .flat_map(|line| [line, "\n"])
            .collect::<String>()
            .into(),
    };
    Ok(
        json!({"stdin": BASE64_STANDARD.encode(stdin), "argv": run.argv, "is_piped": style == Some(ProgramStyle::Piped), "stops_when_waiting": run.stops_when_waiting}),
    )
}

/// What one call, script, step or program did.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct RunReply {
    result: Value,
    /// As in a reply of the protocol.
    adapter: Option<Value>,
    steps: Vec<RunReply>,
    program: Option<ProgramReply>,
    lines: Vec<Line>,
}

/// How a program ended, unless it had to be stopped.
#[derive(Deserialize)]
struct ProgramReply {
    /// Nothing if it asked for more input than there was.
    exit: Option<i32>,
    was_typed_to: bool,
    with_prompts: String,
    stderr: String,
}

impl RunReply {
    pub fn understood_by(mut self, adapter: &dyn Adapter) -> Run {
        Run {
            lines: std::mem::take(&mut self.lines),
            observation: self.observation(adapter),
        }
    }

    fn observation(self, adapter: &dyn Adapter) -> Observation {
        let mut observation = Observation::answer(Ok(self.result));
        if let Some(report) = &self.adapter {
            observation = adapter.interpret(observation, report);
        }
        let steps = self.steps.into_iter();
        observation.steps = steps.map(|step| step.observation(adapter)).collect();
        if let Some(program) = self.program {
            program.complete(&mut observation);
        }
        observation
    }
}

impl ProgramReply {
    fn complete(self, observation: &mut Observation) {
        let without_prompts = observation.value().filter(|_| self.was_typed_to).cloned();
        if self.exit.is_some_and(|code| code != 0) {
            observation.outcome = Outcome::Crash;
        }
        let dialogue = observation.dialogue.get_or_insert_default();
        dialogue.with_prompts = Some(self.with_prompts.as_str().into());
        observation.trace = Some(Box::new(ProgramTrace {
            end: self.exit.map_or(ProgramEnd::Waiting, ProgramEnd::Exited),
            stdout: self.with_prompts.into(),
            stderr: self.stderr.into(),
            files: Vec::new(),
            without_prompts,
            screen: None,
            ruling: None,
        }));
    }
}
