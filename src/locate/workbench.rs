//! The process in which a language's adapter runs edited copies of a solution.
//!
//! It gets one request to a line and gives one reply to a line. It is told inputs and never an
//! expectation, and it runs in the solution's sandbox and under its limits.

use super::channel::Channel;
use crate::language::Adapter;
use crate::model::{FaultKind, Input, Name, Observation, ProgramStyle, Task, Usage, ValueTable};
use crate::solution::WorkbenchLaunch;
use crate::solution::protocol::wire::Request;
use serde::{Deserialize, Serialize};

/// The solution with some edits made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub struct Variant(usize);

impl Variant {
    /// The solution as the student wrote it.
    pub const ORIGINAL: Self = Self(0);
}

/// A line of the original: the place of its file among [`Workbench::files`], and its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize, Serialize)]
pub struct Line(pub usize, pub usize);

/// One more small change to a variant.
#[derive(Clone, Debug, Deserialize)]
pub struct Edit {
    /// The variant that it gives.
    pub variant: Variant,
    pub line: Line,
    /// The part of that line which it replaces, in characters.
    pub columns: Option<[usize; 2]>,
    pub kind: FaultKind,
    /// How often beginners need such an edit, from 0 to 1. It is 1 where the code is wrong in any program.
    pub weight: f64,
}

/// How a variant is run.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Manner {
    /// For a few times as many lines as the original needed, and without its own program.
    Brief,
    /// As `Brief`, and the lines that ran are noted.
    Covering,
    /// From its whole text and with no count of lines, as a check would run it.
    Thorough,
}

/// One run of one variant.
pub struct Run {
    pub observation: Observation,
    /// Empty unless they were asked for.
    pub lines: Vec<Line>,
}

/// One file of the solution.
#[derive(Clone, Deserialize)]
pub struct SourceText {
    /// As reports name it.
    pub name: String,
    pub text: String,
}

/// What watching one run of the original shows.
#[derive(Deserialize)]
pub struct Watched {
    pub values: ValueTable,
    /// What a program printed, in pieces, each with the line that printed it.
    pub printed: Vec<(Line, String)>,
}

pub struct Workbench {
    channel: Channel,
    adapter: &'static dyn Adapter,
    task: Name,
    style: Option<ProgramStyle>,
    source_rules: Vec<SourceRule>,
    work: u64,
}

/// A rule on the source, as the workbench takes it.
#[derive(Serialize)]
struct SourceRule {
    name: String,
    is_required: bool,
    is_tasks_function: bool,
}

/// What the workbench is asked to do.
#[derive(Serialize)]
#[serde(tag = "do", rename_all = "lowercase")]
enum Order<'a> {
    Run {
        variants: &'a [Variant],
        inputs: Vec<Question>,
        manner: Manner,
    },
    Edits {
        variant: Variant,
        inputs: Vec<Question>,
        spared: &'a [Line],
    },
    Without {
        variant: Variant,
        earlier: Variant,
    },
    Files {
        variant: Variant,
    },
    Rules {
        variant: Variant,
        rules: &'a [SourceRule],
    },
    Watch {
        inputs: Vec<Question>,
        line: Line,
    },
}

/// An input, as a request of the protocol with what a whole program needs besides.
#[derive(Serialize)]
struct Question {
    #[serde(flatten)]
    request: Request,
    #[serde(skip_serializing_if = "Option::is_none")]
    program: Option<serde_json::Value>,
}

#[derive(Deserialize)]
struct Runs {
    runs: Vec<super::replies::RunReply>,
    work: u64,
}

impl Workbench {
    pub fn start(start: &WorkbenchLaunch, task: &Task) -> anyhow::Result<Self> {
        let source_rules = task.source_rules.iter().map(|rule| SourceRule {
            name: rule.name.text.to_string(),
            is_required: rule.usage == Usage::Required,
            is_tasks_function: task.function(&rule.name.text).is_some(),
        });
        Ok(Self {
            source_rules: source_rules.collect(),
            channel: Channel::open(&start.launch)?,
            adapter: start.adapter,
            task: task.name.clone(),
            style: task.program,
            work: 0,
        })
    }

    /// How much has been run and compiled, counted in lines of code. It is the same on every machine.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Runs each variant on each input, variant by variant. An input comes with a number of its own.
    pub fn run(
        &mut self,
        variants: &[Variant],
        inputs: &[(usize, &Input)],
        manner: Manner,
    ) -> anyhow::Result<Vec<Run>> {
        let reply: Runs = self.channel.ask(&Order::Run {
            variants,
            inputs: self.questions(inputs)?,
            manner,
        })?;
        anyhow::ensure!(
            reply.runs.len() == variants.len() * inputs.len(),
            "some runs are missing"
        );
        self.work = reply.work;
        let runs = reply.runs.into_iter();
        Ok(runs.map(|run| run.understood_by(self.adapter)).collect())
    }

    /// The edits of `base` that could change its run on the first input. The others show its variables' types.
    pub fn edits(
        &mut self,
        base: Variant,
        inputs: &[(usize, &Input)],
        spared: &[Line],
    ) -> anyhow::Result<Vec<Edit>> {
        let inputs = self.questions(inputs)?;
        self.channel.ask(&Order::Edits {
            variant: base,
            inputs,
            spared,
        })
    }

    pub fn without(
        &mut self,
        variant: Variant,
        earlier: Variant,
    ) -> anyhow::Result<Option<Variant>> {
        self.channel.ask(&Order::Without { variant, earlier })
    }

    /// The files that have been loaded so far. The main file is the first.
    pub fn files(&mut self, variant: Variant) -> anyhow::Result<Vec<SourceText>> {
        self.channel.ask(&Order::Files { variant })
    }

    pub fn keeps_the_source_rules(&mut self, variant: Variant) -> anyhow::Result<bool> {
        let rules = &self.source_rules;
        Ok(rules.is_empty() || self.channel.ask(&Order::Rules { variant, rules })?)
    }

    /// Runs the original, and notes the variables of the function that holds `line`.
    pub fn watch(&mut self, input: (usize, &Input), line: Line) -> anyhow::Result<Watched> {
        let inputs = self.questions(&[input])?;
        self.channel.ask(&Order::Watch { inputs, line })
    }

    fn questions(&self, inputs: &[(usize, &Input)]) -> anyhow::Result<Vec<Question>> {
        let request = |&(number, input): &(usize, &Input)| {
            let mut request = Request::new(number, &self.task, input);
            request.repeat = Some(input.repeat());
            let program = match input {
                Input::Program(run) => Some(super::replies::describe_program(run, self.style)?),
                _ => None,
            };
            Ok(Question { request, program })
        };
        inputs.iter().map(request).collect()
    }
}
