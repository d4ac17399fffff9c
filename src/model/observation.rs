//! What a solution did when it was asked, before anyone judges it.

use super::{Input, Name, Notation, ProgramTrace, Task, Value};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How one question to a solution ended.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Outcome {
    /// It gave this answer.
    Result(Value),
    /// It replied with an error, or raised one.
    Error,
    /// It replied that it does not attempt this task or function.
    Unsupported,
    /// The function could not be called at all, which is no refusal of the input.
    Unusable(Obstacle),
    Crash,
    Timeout,
    /// It passed a limit other than time, such as that on memory or output.
    Limit,
    /// It ended without a reply that the protocol allows.
    Protocol,
    /// It was never asked, because the run was interrupted or had given up on it.
    #[default]
    NotRun,
}

/// Why a function of a source file cannot be called.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    FileDoesNotLoad,
    FileHangs,
    /// The file is written for an older version of its language.
    OldDialect,
    FunctionMissing,
    /// The function is there, but is still the starter's stub.
    NotWritten,
}

/// A line of the solution's source.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
pub struct Place {
    pub file: String,
    pub line: usize,
    /// The line's text.
    #[serde(default)]
    pub code: String,
}

/// A fault in a call that the JSON form of its answer does not show.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    pub kind: FlawKind,
    pub message: String,
}

/// What a [`Flaw`] is about, which decides what it costs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FlawKind {
    /// The answer is in the wrong kind of container, such as a list for a tuple.
    Shape,
    /// The function changes or returns an argument that it should have copied.
    Copy,
    /// It spoils the answer itself, such as asking for input once more.
    Conduct,
    /// It may explain a wrong answer, and is nothing beside a right one.
    Note,
    /// As `Note`, but it explains all: the function does no work.
    Stub,
}

/// All that was seen of a solution on one input.
///
/// A run may hold 100,000 of these at once, so what most of them lack is boxed.
#[derive(Clone, Debug, Default)]
pub struct Observation {
    pub outcome: Outcome,
    /// What went wrong, in words for the student. Empty beside an answer.
    pub message: String,
    /// What the solution printed besides its answer, where that is known to belong to this input.
    pub output: String,
    /// Exactly what a call or a step wrote to stdout, for `expect_output`. Nothing if that is not known.
    pub printed: Option<Name>,
    /// The line at which it failed.
    pub place: Option<Box<Place>>,
    pub flaws: Vec<Flaw>,
    /// How the solution's language spells values.
    pub notation: Notation,
    pub raised: Option<Box<Raised>>,
    pub spelling: Option<Box<Spelling>>,
    pub dialogue: Option<Box<Dialogue>>,
    /// For a whole program. It is set whatever the exit code, although `outcome` takes only 0 for success.
    pub trace: Option<Box<ProgramTrace>>,
    /// For a script, what each step did, as far as it got. A step that raises does not end it.
    ///
    /// A step that hangs or crashes is the last here, and its outcome is the script's too. A script that ran to its end
    /// has the result null. With no steps here, it could not begin.
    pub steps: Box<[Observation]>,
    /// The wall time, in seconds.
    pub duration: f32,
}

/// The error that ended a call or a program.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Raised {
    /// The type of the exception, such as `ValueError`.
    pub exception: Option<Name>,
    /// The types from which that one derives.
    pub supertypes: Vec<Name>,
    /// The exception's own message, without its type.
    pub text: String,
    /// Whether the solution's own code raised it on purpose.
    pub is_deliberate: bool,
    /// Whether it is a slip, such as a misspelt name. A slip never meets `expect_error`.
    pub is_slip: bool,
}

/// How an answer looks in the solution's language, where its JSON form does not tell.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spelling {
    /// The answer as the language writes it, shortened. Absent where the notation and the declared
    /// type tell the same.
    pub written: Option<Name>,
    /// The part of the answer that has no faithful JSON form, such as a date. Such an answer equals
    /// nothing.
    pub uncarried: Option<Name>,
}

/// Other readings of what a whole program printed. Its answer is that text without the prompts.
#[derive(Clone, Debug, Default)]
pub struct Dialogue {
    /// The text with the prompts left in.
    pub with_prompts: Option<Value>,
    /// The answer less the text before a read that got no line, which may be a last prompt.
    pub without_last_prompt: Option<Value>,
    /// Set when the program died of reading past its input. What it had printed stands as its answer.
    pub end_of_input: Option<Box<EndOfInput>>,
}

/// A read that found no line left, which ends a program normally if its output is right.
#[derive(Clone, Debug)]
pub struct EndOfInput {
    /// What is reported if the output is not right.
    pub error: Observation,
    /// Whether the line was to be thrown away, as after "Press Enter".
    pub is_pause: bool,
}

impl Observation {
    pub fn of(outcome: Outcome, message: impl Into<String>) -> Self {
        Self {
            outcome,
            message: message.into(),
            ..Self::default()
        }
    }

    /// The observation of an answer, or of a refusal with its reason.
    pub fn answer(answer: Result<Value, String>) -> Self {
        match answer {
            Ok(value) => Self::of(Outcome::Result(value), ""),
            Err(refusal) => Self::of(Outcome::Error, refusal),
        }
    }

    /// The answer, if there is one.
    pub fn value(&self) -> Option<&Value> {
        match &self.outcome {
            Outcome::Result(value) => Some(value),
            _ => None,
        }
    }

    /// Whether the solution refused the input, as `expect_error` asks.
    pub fn is_refusal(&self) -> bool {
        match self.outcome {
            Outcome::Error => !self.is_slip(),
            // A function that is written may still say "not implemented" for some inputs.
            Outcome::Unusable(Obstacle::NotWritten) => self.is_deliberate(),
            _ => false,
        }
    }

    /// See [`Raised::exception`].
    pub fn exception(&self) -> Option<&str> {
        self.raised.as_ref()?.exception.as_deref()
    }

    /// See [`Raised::is_deliberate`].
    pub fn is_deliberate(&self) -> bool {
        self.raised
            .as_ref()
            .is_some_and(|error| error.is_deliberate)
    }

    /// See [`Raised::is_slip`].
    pub fn is_slip(&self) -> bool {
        self.raised.as_ref().is_some_and(|error| error.is_slip)
    }

    /// See [`Spelling::written`].
    pub fn written(&self) -> Option<&str> {
        self.spelling.as_ref()?.written.as_deref()
    }

    /// See [`Spelling::uncarried`].
    pub fn uncarried(&self) -> Option<&str> {
        self.spelling.as_ref()?.uncarried.as_deref()
    }

    /// See [`Dialogue::with_prompts`].
    pub fn with_prompts(&self) -> Option<&Value> {
        self.dialogue.as_ref()?.with_prompts.as_ref()
    }

    /// See [`Dialogue::without_last_prompt`].
    pub fn without_last_prompt(&self) -> Option<&Value> {
        self.dialogue.as_ref()?.without_last_prompt.as_ref()
    }

    /// Removes and gives [`Dialogue::end_of_input`].
    pub fn take_end_of_input(&mut self) -> Option<EndOfInput> {
        let end = self.dialogue.as_mut()?.end_of_input.take()?;
        Some(*end)
    }

    pub fn set_raised(&mut self, raised: Raised) {
        self.raised = boxed_unless_empty(raised);
    }

    pub fn set_slip(&mut self, is_slip: bool) {
        self.raised.get_or_insert_default().is_slip = is_slip;
    }

    pub fn set_spelling(&mut self, spelling: Spelling) {
        self.spelling = boxed_unless_empty(spelling);
    }

    pub fn set_end_of_input(&mut self, end: EndOfInput) {
        self.dialogue.get_or_insert_default().end_of_input = Some(Box::new(end));
    }
}

fn boxed_unless_empty<Part: Default + PartialEq>(part: Part) -> Option<Box<Part>> {
    if part == Part::default() {
        None
    } else {
        Some(Box::new(part))
    }
}

/// How much waiting a round of questions is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Patience {
    /// The limits of the run: these answers become verdicts.
    Full,
    /// As `Full`, but one timeout ends the round.
    UntilFirstTimeout,
    /// A fraction of the time limit: these answers only help to explain.
    Brief,
}

/// Takes an observation with the index of its input. It may take the contents away, so that those of a large suite are
/// never held together.
pub type Digest<'a> = dyn Fn(usize, &mut Observation) -> anyhow::Result<()> + Sync + 'a;

/// Anything that can be asked about inputs: a student's work, a reference or a checker.
pub trait Solution: Sync {
    /// Asks one round of questions, and gives an observation for each input, in order.
    ///
    /// Inputs of different rounds never share a process. `Err` means that it could not be asked at all.
    fn ask(
        &self,
        task: &Task,
        inputs: &[&Input],
        patience: Patience,
    ) -> anyhow::Result<Vec<Observation>>;

    /// As `ask`, but each observation may be handed to `digest` as soon as it is made.
    fn ask_and_digest(
        &self,
        task: &Task,
        inputs: &[&Input],
        patience: Patience,
        _digest: &Digest,
    ) -> anyhow::Result<Vec<Observation>> {
        self.ask(task, inputs, patience)
    }

    /// Whether every input costs a process, so that questions should be few.
    fn starts_per_call(&self, _task: &Task) -> bool {
        false
    }

    /// Whether it has printed anything that only asking an input alone can attribute.
    fn has_loose_output(&self) -> bool {
        false
    }
}
