//! The right answers of a task: from its engine, or from the teacher's reference solution.

use crate::language;
use crate::model::{
    Engine, Expectation, Function, Input, Observation, Outcome, Patience, Solution, Task, TaskFault,
};
use crate::process::is_interrupted;
use crate::solution::{BuiltIn, Interrupted, Setup, task_program};
use crate::text::shorten;
use anyhow::{Context, anyhow};
use rayon::prelude::*;
use std::sync::Arc;

/// Fewer inputs than this are not worth handing to another thread.
const INPUTS_FOR_A_THREAD: usize = 256;
/// How much of an input an error quotes.
const LONGEST_QUOTE: usize = 300;

/// For each input, what it must give, or why that is not known.
pub type Expectations = Vec<anyhow::Result<Expectation>>;

/// Tells what inputs must give.
trait Answers {
    /// `Err` if it could not be asked at all.
    fn expectations(&self, inputs: &[Input]) -> anyhow::Result<Expectations>;
}

/// What is taken to be right for a task.
pub struct Reference<'a> {
    /// The reference, to be asked like any solution.
    pub solution: Arc<dyn Solution + Send>,
    answers: Box<dyn Answers + 'a>,
}

/// Whether the task names a reference or has one built in. It may still be missing from the disk.
pub fn has_reference(task: &Task) -> bool {
    task.reference.is_some() || task.engine.is_some()
}

impl<'a> Reference<'a> {
    /// Nothing for a task that has none.
    pub fn open(task: &'a Task, setup: &Setup) -> anyhow::Result<Option<Self>> {
        if !has_reference(task) {
            return Ok(None);
        }
        let solution: Arc<dyn Solution + Send> = match &task.reference {
            Some(line) => task_program(line, task, setup).with_context(|| {
                let name = &task.name;
                TaskFault(format!("cannot run the reference of the task `{name}`"))
            })?,
            None => Arc::new(BuiltIn::default()),
        };
        let answers: Box<dyn Answers> = match task.engine {
            Some(engine) => Box::new(EngineAnswers(engine)),
            None => Box::new(ProgramAnswers {
                task,
                program: solution.clone(),
            }),
        };
        Ok(Some(Self { solution, answers }))
    }

    /// What each input must give. An item is `Err` where the reference breaks down instead of answering or refusing.
    pub fn expectations(&self, inputs: &[Input]) -> anyhow::Result<Expectations> {
        self.answers.expectations(inputs)
    }
}

/// The answers of a built-in task. Unlike a program, an engine knows every right answer to an input.
struct EngineAnswers(&'static Engine);

impl Answers for EngineAnswers {
    fn expectations(&self, inputs: &[Input]) -> anyhow::Result<Expectations> {
        let solver = self.0.solver;
        let expectations = inputs
            .par_iter()
            .with_min_len(INPUTS_FOR_A_THREAD)
            .map(|input| solver.expectation(input).map_err(|why| anyhow!(why)));
        Ok(expectations.collect())
    }
}

/// The answers of a teacher's reference solution.
struct ProgramAnswers<'a> {
    task: &'a Task,
    program: Arc<dyn Solution + Send>,
}

impl Answers for ProgramAnswers<'_> {
    fn expectations(&self, inputs: &[Input]) -> anyhow::Result<Expectations> {
        let asked: Vec<_> = inputs.iter().collect();
        let observations = self
            .program
            .ask(self.task, &asked, Patience::UntilFirstTimeout)?;
        let expectations = inputs
            .iter()
            .zip(observations)
            .map(|(input, observation)| self.expectation(input, observation));
        Ok(expectations.collect())
    }
}

impl ProgramAnswers<'_> {
    fn expectation(&self, input: &Input, mut seen: Observation) -> anyhow::Result<Expectation> {
        let function = self
            .task
            .function(input.function())
            .context("unknown function")?;
        // With no expected output to go by, only a pause shows that the program had finished.
        if let Some(end) = seen.take_end_of_input().filter(|end| !end.is_pause) {
            seen = end.error;
        }
        if let Some(part) = seen.uncarried() {
            let why = format!(
                "a case file cannot hold its `{part}`; return finite numbers, text, booleans, None, or containers of them"
            );
            return Err(self.no_answer(function, input, &seen, &why));
        }
        if let Some(answer) = seen.value() {
            let prompts_count = function.compare.prompts == Some(true);
            return Ok(Expectation::One(match seen.with_prompts() {
                Some(printed) if prompts_count => printed.clone(),
                _ => function.returns.normalise(answer),
            }));
        }
        if refuses(input, &seen) {
            return Ok(Expectation::Error);
        }
        if is_interrupted() {
            return Err(Interrupted.into());
        }
        Err(self.no_answer(function, input, &seen, &seen.message))
    }

    fn no_answer(
        &self,
        function: &Function,
        input: &Input,
        seen: &Observation,
        why: &str,
    ) -> anyhow::Error {
        let task = &self.task.name;
        let input = quote(function, input);
        let place = match &seen.place {
            Some(place) => format!(" ({}:{})", place.file, place.line),
            None => String::new(),
        };
        anyhow!("the reference of `{task}` gives no answer for {input}: {why}{place}")
    }
}

/// The input as an error shows it: the call, then the lines to read.
fn quote(function: &Function, input: &Input) -> String {
    let notation = language::default_language().notation();
    let mut text = notation.write_call(function, input.args());
    if !input.lines().is_empty() {
        text += &format!(" {:?}", input.lines());
    }
    shorten(&text, LONGEST_QUOTE)
}

/// Whether a reference refuses the input. It is held to more than a solution, since its bug would become the right
/// answer.
fn refuses(input: &Input, seen: &Observation) -> bool {
    match input {
        Input::Program(_) | Input::Steps(_) | Input::Test(_) => false,
        Input::Call(_) => {
            let is_likely_a_bug =
                !seen.is_deliberate() && seen.exception().is_some_and(language::is_likely_a_bug);
            seen.outcome == Outcome::Error && seen.is_refusal() && !is_likely_a_bug
        }
    }
}
