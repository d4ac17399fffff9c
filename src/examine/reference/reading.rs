//! Turns what a reference did into what a solution must do.
//!
//! A reference is held to more than a solution, since its bug would become the right answer.

use super::manner::Manner;
use crate::diagnose::stdin_lines;
use crate::language;
use crate::locale::tr;
use crate::model::{
    Demands, Expectation, ExpectedExit, Function, Input, Name, Observation, Outcome, ProgramEnd,
    ProgramStyle, ProgramTrace, Task,
};
use crate::text::shorten;
use anyhow::{Context, anyhow};
use std::collections::HashMap;

/// How much of an input an error quotes.
const LONGEST_QUOTE: usize = 300;
/// The exit codes that tell of a refusal. A Rust program that panics exits with one of them.
const REFUSING_CODES: std::ops::RangeInclusive<i32> = 1..=125;
const PANIC_CODE: i32 = 101;

/// The reference broke down on one input, which it neither answered nor refused.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Crash {
    message: String,
    /// The input, as an error quotes it.
    pub input: String,
    /// Whether earlier versions took it for a refusal, so that generated files may hold it as one.
    pub was_once_a_refusal: bool,
}

/// Whose program gives the answers.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// The teacher's own.
    Reference,
    /// Another implementation, which nobody here can mend.
    Peer,
}

/// Reads the observations of one reference.
pub struct Reader<'a> {
    pub task: &'a Task,
    role: Role,
    /// By function.
    manners: HashMap<Name, Manner>,
}

impl<'a> Reader<'a> {
    pub fn new(task: &'a Task, role: Role) -> Self {
        let names = task.functions.iter().map(|function| &function.name);
        let manners = names.map(|name| (name.clone(), Manner::of(task, name)));
        Self {
            task,
            role,
            manners: manners.collect(),
        }
    }

    /// Whether a hang only drops its input. Elsewhere it tells of a range that is too wide, which a teacher must mend.
    pub fn may_hang(&self) -> bool {
        self.role == Role::Peer || self.task.program == Some(ProgramStyle::Piped)
    }

    pub fn expectation(&self, input: &Input, mut seen: Observation) -> anyhow::Result<Expectation> {
        let function = self
            .task
            .function(input.function())
            .context("unknown function")?;
        if self.task.program == Some(ProgramStyle::Piped) {
            let expectation = seen
                .trace
                .as_ref()
                .and_then(|trace| self.of_filter(trace, &seen));
            return expectation.ok_or_else(|| self.breakdown(function, input, &seen));
        }
        // With no expected output to go by, only a pause shows that the program had finished.
        if let Some(end) = seen.take_end_of_input().filter(|end| !end.is_pause) {
            seen = end.error;
        }
        if let Some(part) = seen.uncarried() {
            let why = cannot_be_stored(part);
            return Err(anyhow!(self.no_answer(function, input, &seen, &why)));
        }
        let manner = &self.manners[&function.name];
        if let Some(answer) = seen.value() {
            let prompts_count = function.compare.prompts == Some(true);
            let answer = match seen.with_prompts() {
                Some(printed) if prompts_count => printed.clone(),
                _ => function.returns.normalise(answer),
            };
            return Ok(manner.of_answer(answer, &seen));
        }
        if matches!(input, Input::Call(_)) && refuses(&seen) {
            return Ok(manner.of_refusal(&seen));
        }
        Err(self.breakdown(function, input, &seen))
    }

    /// Nothing if the program crashed.
    fn of_filter(&self, trace: &ProgramTrace, seen: &Observation) -> Option<Expectation> {
        // Many a parser refuses by letting its library's exception end the program.
        let is_meant = match self.role {
            Role::Reference => seen.exception().is_none() || seen.is_deliberate(),
            Role::Peer => !seen.is_slip(),
        };
        let mut demands = Demands::default();
        match trace.end {
            ProgramEnd::Exited(0) => match str::from_utf8(&trace.stdout) {
                Ok(text) => demands.answer = Expectation::One(text.into()),
                Err(_) => demands.stdout = Some(trace.stdout[..].into()),
            },
            ProgramEnd::Exited(code)
                if is_meant && REFUSING_CODES.contains(&code) && code != PANIC_CODE =>
            {
                demands.exit = Some(ExpectedExit::Nonzero);
            }
            _ => return None,
        }
        Some(demands.into())
    }

    /// The error for an input that got neither an answer nor a refusal.
    fn breakdown(&self, function: &Function, input: &Input, seen: &Observation) -> anyhow::Error {
        let message = self.no_answer(function, input, seen, &seen.message);
        let is_about_this_input = match seen.outcome {
            Outcome::Error | Outcome::Crash | Outcome::Result(_) => true,
            Outcome::Timeout | Outcome::Limit | Outcome::NotRun | Outcome::Protocol => {
                self.may_hang()
            }
            Outcome::Unsupported | Outcome::Unusable(_) => false,
        };
        if !is_about_this_input {
            return anyhow!(message);
        }
        anyhow!(Crash {
            message,
            input: quote(function, input),
            was_once_a_refusal: seen.outcome == Outcome::Error
                && seen.is_refusal()
                && !seen.exception().is_some_and(language::is_likely_a_bug),
        })
    }

    fn no_answer(
        &self,
        function: &Function,
        input: &Input,
        seen: &Observation,
        why: &str,
    ) -> String {
        let who = match (&self.task.against, self.role) {
            (Some(line), Role::Peer) => format!("`--against {line}`"),
            _ => tr!(
                "the reference of `{}`",
                "эталон задачи `{}`",
                self.task.name
            ),
        };
        let input = quote(function, input);
        tr!(
            "{who} gives no answer for {input}: {why}{}",
            "{who} не даёт ответа на {input}: {why}{}",
            place_of(seen)
        )
    }
}

/// Whether a call or a step was refused: by the code's own `raise`, or by an error in the protocol.
pub fn refuses(seen: &Observation) -> bool {
    let is_meant = seen.is_deliberate() || seen.exception().is_none();
    seen.outcome == Outcome::Error && seen.is_refusal() && is_meant
}

/// Why an answer with this part is of no use.
pub fn cannot_be_stored(part: &str) -> String {
    tr!(
        "a case file cannot hold its `{part}`; return finite numbers, text, booleans, None, or containers of them",
        "`{part}` нельзя записать в файл тестов; возвращайте конечные числа, строки, логические значения, None или коллекции из них"
    )
}

/// The line at which it failed, in brackets after a space; empty if that is not known.
pub fn place_of(seen: &Observation) -> String {
    let place = seen.place.as_ref();
    place.map_or(String::new(), |place| {
        format!(" ({}:{})", place.file, place.line)
    })
}

/// The input as an error shows it: the call, then the lines to read.
fn quote(function: &Function, input: &Input) -> String {
    let notation = language::default_language().notation();
    let lines = stdin_lines(input).unwrap_or_default();
    let text = match input {
        Input::Call(_) if lines.is_empty() => notation.write_call(function, input.args()),
        Input::Call(_) => format!("{} {lines:?}", notation.write_call(function, input.args())),
        _ => tr!("the input {lines:?}", "ввод {lines:?}"),
    };
    shorten(&text, LONGEST_QUOTE)
}
