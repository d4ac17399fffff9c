//! What a built-in task adds to its `task.yaml`.

use super::{Expectation, Input, Picture, Play, Referee, Ruling, Value};
use crate::locale::is_russian;

pub type InputStream = Box<dyn Iterator<Item = Input> + Send>;

/// The parts of a built-in task that are code. A caller asks only the part that it needs.
pub struct Engine {
    pub solver: &'static dyn Solver,
    pub inputs: &'static dyn Inputs,
    pub rules: &'static dyn Rulebook,
    pub mistakes: &'static dyn Mistakes,
    pub helpers: Option<&'static dyn Helpers>,
    pub repeats: Option<fn() -> Repeats>,
    pub cross_check: Option<fn() -> CrossCheck>,
    pub referee: Option<&'static dyn Referee>,
    pub play: Option<Play>,
}

/// The rule that a function answers by chance, and the calls whose every right answer must therefore come up.
pub type Repeats = (&'static str, Vec<Input>);

/// Computes the right answer of a built-in task.
pub trait Solver: Sync {
    /// The reference's answer, or why the input is invalid.
    fn answer(&self, call: &Input) -> Result<Value, String>;

    /// Every right answer.
    fn expectation(&self, call: &Input) -> Result<Expectation, String> {
        self.answer(call).map(Expectation::One)
    }
}

/// Makes up inputs for a built-in task.
pub trait Inputs: Sync {
    /// Whether the exercise asks solutions to handle this input. The engine itself may take more.
    fn in_scope(&self, call: &Input) -> bool;

    /// The inputs of `generated.yaml`, each with a name made from it.
    fn generated(&self) -> Vec<(String, Input)>;

    /// Every input that can be listed, then seeded ones.
    fn explore(&self, function: &str, seed: u64) -> InputStream;

    /// About `count` inputs from all over `explore`, the same every time.
    fn sample(&self, function: &str, count: usize) -> Vec<Input>;

    /// Simpler inputs that the signature alone would not suggest.
    fn simpler(&self, call: &Input) -> Vec<Input>;
}

/// Knows which of a task's rules an input or an answer is about, and how to show them.
pub trait Rulebook: Sync {
    /// The rules that the call exercises, the most particular first.
    fn exercised_by(&self, call: &Input) -> Vec<&'static str>;

    /// Accepts an answer or says what is wrong, where the exercise leaves more open than a comparison can.
    fn judge(
        &self,
        _call: &Input,
        _expected: &Value,
        _actual: &Value,
        _strict: bool,
    ) -> Option<Result<(), String>> {
        None
    }

    /// The rule that a wrong answer breaks.
    fn blame(&self, call: &Input, actual: &Value) -> Blame;

    fn picture(&self, call: &Input, expected: &Value, actual: Option<&Value>) -> Option<Picture>;
}

/// Acts out the mistakes that solutions of a task are known to make.
pub trait Mistakes: Sync {
    fn catalogue(&self) -> &'static [Mistake];

    /// Every answer that a solution with these mistakes may give: none if it crashes or hangs.
    fn mistaken(&self, call: &Input, slips: MistakeSet) -> Vec<Value>;

    /// The kind of input that a mistake can be confined to, such as a direction.
    fn facet(&self, _call: &Input) -> Option<&'static str> {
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
    Game(&'a Ruling),
}

/// A rule that only several answers together can break.
pub struct CrossCheck {
    pub rule: &'static str,
    pub calls: Vec<Input>,
    /// Says what is wrong with the answers to those calls.
    pub fault: fn(&[&Value]) -> Option<String>,
}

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
}

#[derive(Debug)]
pub struct Mistake {
    pub id: &'static str,
    pub rule: &'static str,
    pub en: &'static str,
    pub ru: &'static str,
}

impl Mistake {
    pub fn text(&self) -> &'static str {
        if is_russian() { self.ru } else { self.en }
    }
}

/// A set of one task's mistakes, by their places in its catalogue.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MistakeSet(u64);

impl MistakeSet {
    pub fn with(self, index: usize) -> Self {
        Self(self.0 | 1 << index)
    }

    pub fn has(self, slip: impl Into<usize>) -> bool {
        self.0 >> slip.into() & 1 == 1
    }
}

/// Declares the enum `Slip` and the table `MISTAKES` in one order.
macro_rules! catalogue {
    ($($slip:ident $id:literal $rule:literal $en:literal $ru:literal;)*) => {
        #[derive(Clone, Copy)]
        pub enum Slip { $($slip),* }

        impl From<Slip> for usize {
            fn from(slip: Slip) -> usize {
                slip as usize
            }
        }

        pub const MISTAKES: &[$crate::model::Mistake] =
            &[$($crate::model::Mistake { id: $id, rule: $rule, en: $en, ru: $ru }),*];
    };
}
pub(crate) use catalogue;
