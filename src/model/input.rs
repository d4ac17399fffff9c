//! What a case asks of a solution. It comes in several shapes.

use super::{Content, Name, ProgramRun, Value};
use std::num::NonZeroU32;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

/// The name under which the protocol and reports list a whole program, as if it were a function.
pub const PROGRAM: &str = "main";

/// What one line of input weighs besides its characters. See [`Input::weight`].
const WEIGHT_OF_A_LINE: f64 = 8.0;

/// Everything that a solution is told for one case.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Call(Call),
    Program(Arc<ProgramRun>),
    Steps(Arc<Script>),
    /// One of the tests that the task's own command runs, by the name in its JUnit report.
    Test(Name),
}

/// One call of a function.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub function: Name,
    /// A map by name, in the order of the function's parameters.
    pub args: Value,
    /// The lines that the function may read, if it reads any.
    pub stdin: Option<Arc<[String]>>,
    /// Tells the repeats of one call apart, so that each gets a random seed of its own.
    pub repeat: u32,
    pub time_limit: Option<TimeLimit>,
}

/// Lines of code that run in order, in a fresh copy of the solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Script {
    pub steps: Vec<Step>,
    /// The case file, for blaming a step that is not valid code.
    pub file: Name,
    /// For all steps together.
    pub time_limit: Option<TimeLimit>,
}

/// One piece of code in the solution's language.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub code: String,
    /// Whether it was written under `run:`, and so may have an answer. A bare step only must not fail.
    pub is_question: bool,
    /// Its line in the case file.
    pub line: usize,
}

/// The `timeout` of a case or its file. It is in milliseconds, to keep an input small.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimeLimit(NonZeroU32);

impl TimeLimit {
    pub fn new(time: Duration) -> Self {
        let milliseconds = u32::try_from(time.as_millis()).unwrap_or(u32::MAX);
        Self(NonZeroU32::new(milliseconds).unwrap_or(NonZeroU32::MIN))
    }

    pub fn duration(self) -> Duration {
        Duration::from_millis(self.0.get().into())
    }
}

impl From<ProgramRun> for Input {
    fn from(run: ProgramRun) -> Self {
        Self::Program(Arc::new(run))
    }
}

impl Input {
    /// A call of `function` that reads no lines.
    pub fn call<const N: usize>(function: &str, args: [(&str, Value); N]) -> Self {
        Self::call_with(function.into(), Value::map(args))
    }

    /// The same, where the arguments are a map already.
    pub fn call_with(function: Name, args: Value) -> Self {
        Self::Call(Call {
            function,
            args,
            stdin: None,
            repeat: 0,
            time_limit: None,
        })
    }

    /// This input with other lines to read.
    pub fn reading<S: ToString>(self, lines: impl IntoIterator<Item = S>) -> Self {
        let stdin = lines.into_iter().map(|line| line.to_string()).collect();
        match self {
            Self::Call(call) => Self::Call(Call {
                stdin: Some(stdin),
                ..call
            }),
            Self::Program(run) => Self::from(ProgramRun {
                stdin,
                exact_stdin: None,
                ..Arc::unwrap_or_clone(run)
            }),
            Self::Steps(_) | Self::Test(_) => self,
        }
    }

    /// This input with other arguments, if it is a call.
    pub fn with_args(&self, args: Value) -> Self {
        match self {
            Self::Call(call) => Self::Call(Call {
                args,
                ..call.clone()
            }),
            _ => self.clone(),
        }
    }

    /// This input as its repeat number `repeat`. A program has one seed for all its runs.
    pub fn repeated(&self, repeat: u32) -> Self {
        match self {
            Self::Call(call) => Self::Call(Call {
                repeat,
                ..call.clone()
            }),
            _ => self.clone(),
        }
    }

    pub fn repeat(&self) -> u32 {
        match self {
            Self::Call(call) => call.repeat,
            _ => 0,
        }
    }

    /// The function's name, as the protocol and reports give it. Steps and tests have an empty one.
    pub fn function(&self) -> &Name {
        static MAIN: LazyLock<Name> = LazyLock::new(|| PROGRAM.into());
        static NONE: LazyLock<Name> = LazyLock::new(Name::default);
        match self {
            Self::Call(call) => &call.function,
            Self::Program(_) => &MAIN,
            Self::Steps(_) | Self::Test(_) => &NONE,
        }
    }

    /// The arguments by name, as the protocol and reports give them.
    pub fn args(&self) -> &Value {
        static NO_ARGS: LazyLock<Value> = LazyLock::new(|| Value::Map(Arc::default()));
        match self {
            Self::Call(call) => &call.args,
            _ => &NO_ARGS,
        }
    }

    /// The lines to read; nothing for a function that reads none.
    pub fn stdin(&self) -> Option<&Arc<[String]>> {
        match self {
            Self::Call(call) => call.stdin.as_ref(),
            Self::Program(run) => Some(&run.stdin),
            Self::Steps(_) | Self::Test(_) => None,
        }
    }

    /// The limit that its case or its case file gives.
    pub fn time_limit(&self) -> Option<TimeLimit> {
        match self {
            Self::Call(call) => call.time_limit,
            Self::Program(run) => run.time_limit,
            Self::Steps(script) => script.time_limit,
            Self::Test(_) => None,
        }
    }

    pub fn lines(&self) -> &[String] {
        self.stdin().map_or(&[], |lines| lines)
    }

    pub fn arg(&self, name: &str) -> Result<&Value, String> {
        self.args()
            .get(name)
            .ok_or_else(|| format!("the argument `{name}` is missing"))
    }

    /// The input of a program that is given bytes, not lines.
    pub fn exact_stdin(&self) -> Option<&Content> {
        match self {
            Self::Program(run) => run.exact_stdin.as_ref(),
            _ => None,
        }
    }

    /// This run of a program, on other bytes.
    pub fn piping(&self, bytes: &[u8]) -> Self {
        match self {
            Self::Program(run) => Self::from(ProgramRun {
                exact_stdin: Some(bytes.into()),
                ..ProgramRun::clone(run)
            }),
            _ => self.clone(),
        }
    }

    /// How much there is to read. Shrinking lowers it at every step, and so ends.
    pub fn weight(&self) -> f64 {
        let besides_lines = match self {
            Self::Call(call) => call.args.weight(),
            Self::Program(run) => {
                let bytes: u64 = contents(run).map(Content::size).sum();
                bytes as f64 + weight_of_lines(&run.argv)
            }
            Self::Steps(script) => weight_of_lines(script.code()),
            Self::Test(_) => 0.0,
        };
        besides_lines + weight_of_lines(self.lines())
    }

    /// A text that is equal for equal inputs. A file that a case names counts by its name.
    pub fn key(&self) -> String {
        let key = format!("{} {} {:?}", self.function(), self.args(), self.lines());
        match self {
            Self::Call(_) => key,
            Self::Program(run) => {
                let argv = run.argv.iter().map(|word| format!(" {word:?}"));
                let names = run.files.iter().map(|file| format!(" >{:?}", file.name));
                let contents = contents(run).map(key_of_content);
                key + &argv.chain(names).chain(contents).collect::<String>()
            }
            Self::Steps(script) => format!("{:?}", Vec::from_iter(script.code())),
            Self::Test(name) => name.to_string(),
        }
    }
}

impl Script {
    /// The code of each step.
    pub fn code(&self) -> impl Iterator<Item = &String> {
        self.steps.iter().map(|step| &step.code)
    }
}

/// The bytes that a program is given: its exact input, then its files.
fn contents(run: &ProgramRun) -> impl Iterator<Item = &Content> {
    let files = run.files.iter().map(|file| &file.content);
    run.exact_stdin.iter().chain(files)
}

fn key_of_content(content: &Content) -> String {
    match content {
        Content::Bytes(bytes) => format!(" b\"{}\"", bytes.escape_ascii()),
        Content::File(file) => format!(" <{:?}", file.label),
    }
}

fn weight_of_lines<'a>(lines: impl IntoIterator<Item = &'a String>) -> f64 {
    let lines = lines.into_iter();
    lines.map(|line| WEIGHT_OF_A_LINE + line.len() as f64).sum()
}
