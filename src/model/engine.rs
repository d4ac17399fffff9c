//! What a built-in task adds to its `task.yaml`.

use super::language::is_russian;
use super::{Call, Expectation, Picture, Play, Referee, Ruling, Value};

pub type Calls = Box<dyn Iterator<Item = Call> + Send>;

pub trait Engine: Sync {
    /// The reference's answer, or why the input is invalid.
    fn answer(&self, call: &Call) -> Result<Value, String>;

    /// Every right answer.
    fn expectation(&self, call: &Call) -> Result<Expectation, String> {
        self.answer(call).map(Expectation::One)
    }

    /// Whether the exercise asks solutions to handle this input. The engine itself may take more.
    fn in_scope(&self, call: &Call) -> bool;

    /// The rules that the call exercises, the most particular first.
    fn rules(&self, call: &Call) -> Vec<&'static str>;

    /// Accepts an answer or says what is wrong, where the exercise leaves more open than a comparison can.
    fn judge(&self, _call: &Call, _expected: &Value, _actual: &Value, _strict: bool) -> Option<Result<(), String>> {
        None
    }

    /// The rule that a wrong answer breaks.
    fn blame(&self, call: &Call, actual: &Value) -> Blame;

    /// The inputs of `generated.yaml`, each with a name made from it.
    fn generated(&self) -> Vec<(String, Call)>;

    /// Every input that can be listed, then seeded ones.
    fn explore(&self, function: &str, seed: u64) -> Calls;

    /// About `count` inputs from all over `explore`, the same every time.
    fn sample(&self, function: &str, count: usize) -> Vec<Call>;

    /// Simpler inputs that the signature alone would not suggest.
    fn simpler(&self, call: &Call) -> Vec<Call>;

    fn mistakes(&self) -> &'static [Mistake];

    /// Every answer that a solution with these mistakes may give: none if it crashes or hangs.
    fn mistaken(&self, call: &Call, slips: Slips) -> Vec<Value>;

    /// The kind of input that a mistake can be confined to, such as a direction.
    fn facet(&self, _call: &Call) -> Option<&'static str> {
        None
    }

    fn picture(&self, call: &Call, expected: &Value, actual: Option<&Value>) -> Option<Picture>;

    /// Calls of other functions, on whose answers a solution is likely to have built this failure.
    fn helper_calls(&self, _symptom: &Symptom) -> Vec<Call> {
        Vec::new()
    }

    /// Whether right code that trusts the wrong `answer` to one of those calls would fail in just this way.
    fn follows_from(&self, _symptom: &Symptom, _helper: &Call, _answer: &Value) -> bool {
        false
    }

    /// Calls whose every right answer must come up sooner or later, and the rule that says so.
    fn repeats(&self) -> Option<(&'static str, Vec<Call>)> {
        None
    }

    fn cross_check(&self) -> Option<CrossCheck> {
        None
    }

    fn referee(&self) -> Option<&'static dyn Referee> {
        None
    }

    fn play(&self) -> Option<Play> {
        None
    }
}

/// A failure whose cause may lie in another function.
pub enum Symptom<'a> {
    /// A call and the solution's answer, if it gave one.
    Answer(&'a Call, Option<&'a Value>),
    Game(&'a Ruling),
}

/// A rule that only several answers together can break.
pub struct CrossCheck {
    pub rule: &'static str,
    pub calls: Vec<Call>,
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
pub struct Slips(u64);

impl Slips {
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
