//! What must hold for a case to pass.

use super::{Content, Name, Value, WorkingFile};
use std::sync::Arc;

/// The right outcome of a case.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Expectation {
    One(Value),
    Any(Vec<Value>),
    /// A refusal of any kind.
    Error,
    /// No answer is stored: any will do, a checker judges it, or `generate` is about to fill it in.
    #[default]
    Open,
    /// More is asked than an answer.
    Detailed(Arc<Demands>),
    /// One expectation for each step of the case's script.
    Steps(Arc<[Expectation]>),
}

/// The `expect…` keys of a case that has more than a plain answer. All of them must hold.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Demands {
    /// `One`, `Any`, `Error` or `Open`. For a program it is about stdout.
    pub answer: Expectation,
    /// Where the answer is `Error`: the type of the exception. Its subtypes count.
    pub error_type: Option<Name>,
    /// Where the answer is `Error`: the exception's message.
    pub error_message: Option<String>,
    /// What a call or a step prints, trailing space aside.
    pub output: Option<String>,
    /// A program's stdout, in place of `answer`, where it is binary or lies in a file.
    pub stdout: Option<Content>,
    /// Pieces that stand in stdout in this order.
    pub contains: Vec<Content>,
    /// Pieces that do not stand in stdout.
    pub absent: Vec<Content>,
    pub stderr: Option<Content>,
    /// In the order of the run's `files_to_collect`.
    pub files: Vec<WorkingFile>,
    /// With none, a program must exit with 0.
    pub exit: Option<ExpectedExit>,
}

/// How a program must end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExpectedExit {
    Code(i32),
    /// It refuses the input, and does not crash.
    Nonzero,
    /// It asks for more input than there is.
    Waiting,
}

impl Demands {
    /// Every expected text of a program that is not part of `answer`.
    pub fn contents(&self) -> impl Iterator<Item = &Content> {
        let streams = self.stdout.iter().chain(&self.stderr);
        let pieces = self.contains.iter().chain(&self.absent);
        streams
            .chain(pieces)
            .chain(self.files.iter().map(|file| &file.content))
    }

    /// The size in bytes of the longest text that is expected.
    pub fn longest_text(&self) -> u64 {
        let answers = self.answer.answers().iter().filter_map(Value::as_text);
        let sizes = answers.map(|text| text.len() as u64);
        let all_pieces = self.contains.iter().map(Content::size).sum();
        sizes
            .chain(self.contents().map(Content::size))
            .fold(all_pieces, u64::max)
    }
}

/// A plain answer stays plain, so that a case without the rarer keys costs no more.
impl From<Demands> for Expectation {
    fn from(mut demands: Demands) -> Self {
        let answer = std::mem::take(&mut demands.answer);
        if demands == Demands::default() {
            return answer;
        }
        Self::Detailed(Arc::new(Demands { answer, ..demands }))
    }
}

impl Expectation {
    /// The part that is about the answer itself.
    pub fn of_the_answer(&self) -> &Self {
        self.demands().map_or(self, |demands| &demands.answer)
    }

    pub fn demands(&self) -> Option<&Demands> {
        match self {
            Self::Detailed(demands) => Some(demands),
            _ => None,
        }
    }

    /// Whether a function must refuse the input.
    pub fn is_a_refusal(&self) -> bool {
        *self.of_the_answer() == Self::Error
    }

    /// The right answers that are stored as values.
    pub fn answers(&self) -> &[Value] {
        match self.of_the_answer() {
            Self::One(answer) => std::slice::from_ref(answer),
            Self::Any(answers) => answers,
            _ => &[],
        }
    }

    /// As reports and checkers show it.
    pub fn to_value(&self) -> Value {
        match self.of_the_answer() {
            Self::One(answer) => answer.clone(),
            Self::Any(answers) => Value::list(answers.iter().cloned()),
            _ => Value::Null,
        }
    }
}
