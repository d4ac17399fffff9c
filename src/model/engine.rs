//! The engine of a built-in task: the code that it adds to its `task.yaml`, as a few small traits.

use super::{Expectation, Input, Picture, Play, Referee, Ruling, Value};

/// Inputs that are made as they are needed, since there may be very many.
pub type InputStream = Box<dyn Iterator<Item = Input> + Send>;

/// The parts of a built-in task that are code. A caller asks only the part that it needs.
pub struct Engine {
    pub solver: &'static dyn Solver,
    pub inputs: &'static dyn Inputs,
    pub rules: &'static dyn Rulebook,
    pub mistakes: &'static dyn Mistakes,
    /// For a task whose functions call one another.
    pub helpers: Option<&'static dyn Helpers>,
    /// For a task with a function that answers by chance.
    pub chance: Option<fn() -> Chance>,
    /// For a task with a rule that spans several answers.
    pub cross_check: Option<fn() -> CrossCheck>,
    /// For a task that is also solved as a console program.
    pub referee: Option<&'static dyn Referee>,
    /// For a task whose reference a person can play.
    pub play: Option<Play>,
}

/// A function that answers by chance, so that every right answer must come up when a call is repeated.
pub struct Chance {
    /// The rule that asks for chance.
    pub rule: &'static str,
    /// The calls to repeat.
    pub calls: Vec<Input>,
    /// After how many repeats a right answer that has not come up counts as impossible.
    pub most_repeats: u32,
    /// What a student is told whose solution gives the same answers at every start.
    pub same_at_every_start: String,
}

/// Computes the right answer of a built-in task.
pub trait Solver: Sync {
    /// The reference's answer, or why the input has none.
    fn solve(&self, input: &Input) -> Result<Value, InvalidInput>;

    /// As [`Self::solve`], for a caller that only passes the reason on.
    fn answer(&self, input: &Input) -> Result<Value, String> {
        self.solve(input).map_err(|invalid| invalid.reason)
    }

    /// Every right answer.
    fn expectation(&self, input: &Input) -> Result<Expectation, String> {
        self.answer(input).map(Expectation::One)
    }
}

/// Why an input has no right answer.
#[derive(Debug, thiserror::Error)]
#[error("{reason}")]
pub struct InvalidInput {
    /// The argument at fault, if one is.
    pub argument: Option<&'static str>,
    pub reason: String,
}

impl InvalidInput {
    pub fn in_argument(argument: &'static str, reason: impl Into<String>) -> Self {
        Self {
            argument: Some(argument),
            reason: reason.into(),
        }
    }
}

/// A reason that points at no argument, as when one is missing.
impl From<String> for InvalidInput {
    fn from(reason: String) -> Self {
        Self {
            argument: None,
            reason,
        }
    }
}

/// Makes up inputs for a built-in task.
pub trait Inputs: Sync {
    /// Whether the exercise asks solutions to handle this input. The engine itself may take more.
    fn in_scope(&self, input: &Input) -> bool;

    /// The inputs of `generated.yaml`, each with a name made from it.
    fn generated(&self) -> Vec<(String, Input)>;

    /// Every input that can be listed, then seeded ones.
    fn explore(&self, function: &str, seed: u64) -> InputStream;

    /// About `count` inputs from all over `explore`, the same every time.
    fn sample(&self, function: &str, count: usize) -> Vec<Input>;

    /// Simpler inputs that the signature alone would not suggest.
    fn simpler(&self, input: &Input) -> Vec<Input>;
}

/// Knows which of a task's rules an input or an answer is about, and how to show them.
pub trait Rulebook: Sync {
    /// The rules that the input exercises, the most particular first.
    fn exercised_by(&self, input: &Input) -> Vec<&'static str>;

    /// Accepts an answer or says what is wrong, where the exercise leaves more open than a comparison can.
    /// `None` leaves the answer to the comparison.
    fn judge(
        &self,
        _input: &Input,
        _expected: &Value,
        _actual: &Value,
        _strict: bool,
    ) -> Option<Result<(), String>> {
        None
    }

    /// Whether two answers mean the same to the task, although they may be spelt differently.
    fn same_answer(&self, first: &Value, second: &Value) -> bool {
        first == second
    }

    /// The rule that a wrong answer breaks.
    fn blame(&self, input: &Input, actual: &Value) -> Blame;

    /// Draws a failure. `None` leaves it to the general pictures.
    ///
    /// Write the answers in a caption as JSON: the judge respells them in the solution's language.
    fn picture(&self, input: &Input, expected: &Value, actual: Option<&Value>) -> Option<Picture>;
}

/// Acts out the mistakes that solutions of a task are known to make.
pub trait Mistakes: Sync {
    /// All the known mistakes. A [`MistakeSet`] refers to them by their places in this list.
    fn catalogue(&self) -> &'static [Mistake];

    /// Every answer that a solution with these mistakes may give: none if it crashes or hangs.
    fn mistaken(&self, input: &Input, mistakes: MistakeSet) -> Vec<Value>;

    /// The kind of input that a mistake can be confined to, such as a direction.
    fn facet(&self, _input: &Input) -> Option<&'static str> {
        None
    }
}

/// Knows which of a task's functions are built on which, so that one fault gives one finding.
pub trait Helpers: Sync {
    /// Calls of other functions, on whose answers a solution is likely to have built this failure.
    fn helper_calls(&self, symptom: &Symptom) -> Vec<Input>;

    /// Whether right code that trusts the wrong `answer` to one of those calls would fail in just this way.
    fn follows_from(&self, symptom: &Symptom, helper: &Input, answer: &Value) -> bool;
}

/// A failure whose cause may lie in another function.
pub enum Symptom<'a> {
    /// A call and the solution's answer, if it gave one.
    Answer(&'a Input, Option<&'a Value>),
    /// What the referee found in a game.
    Game(&'a Ruling),
}

/// A rule that only several answers together can break.
pub struct CrossCheck {
    pub rule: &'static str,
    pub calls: Vec<Input>,
    /// Says what is wrong with the answers to those calls.
    pub fault: fn(&[&Value]) -> Option<String>,
}

/// The rule that a wrong answer is laid to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blame {
    pub rule: &'static str,
    /// Breaking another rule could hardly have given this answer.
    pub sure: bool,
}

impl Blame {
    pub fn new(rule: &'static str, sure: bool) -> Self {
        Self { rule, sure }
    }

    /// No other rule could explain the answer.
    pub fn certain(rule: &'static str) -> Self {
        Self::new(rule, true)
    }

    /// The best guess, which other failures may overrule.
    pub fn likely(rule: &'static str) -> Self {
        Self::new(rule, false)
    }
}

/// One way in which solutions of a task are known to go wrong.
#[derive(Debug)]
pub struct Mistake {
    /// Its name in reports and on the command line.
    pub id: &'static str,
    /// The rule that it breaks.
    pub rule: &'static str,
    /// Gives [`Self::text`]. It is a function because the task, not the model, chooses the language.
    pub describe: fn() -> &'static str,
}

impl Mistake {
    /// What a student who made this mistake is told.
    pub fn text(&self) -> &'static str {
        (self.describe)()
    }
}

/// A set of one task's mistakes, by their places in its catalogue.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MistakeSet(u64);

impl MistakeSet {
    /// This set and the mistake at `index` of the catalogue.
    pub fn with(self, index: usize) -> Self {
        Self(self.0 | (1 << index))
    }

    pub fn has(self, mistake: impl Into<usize>) -> bool {
        self.0 & (1 << mistake.into()) != 0
    }
}
