//! What is remembered of one game.

use super::super::engine::{Board, Ending, Sign, Square};
use super::super::screen::Shown;
use crate::model::{Observation, Outcome, Place, Verdict};
use std::time::SystemTime;

pub struct Record {
    /// The board at the start and after each move.
    pub boards: Vec<Board>,
    pub entries: Vec<String>,
    pub refused_entries: usize,
    /// The words of every turn but the last.
    pub routine_words: Vec<String>,
    pub last_words: Vec<String>,
    pub transcript: String,
    pub misdrawn: Option<Shown>,
    pub end: End,
    pub time: [SystemTime; 2],
}

pub enum End {
    /// `unseen` when the computer's last move was not shown, and is inferred.
    Finished {
        ending: Ending,
        unseen: bool,
    },
    Fault(Fault),
    Abandoned,
}

pub struct Fault {
    pub cause: Cause,
    pub verdict: Verdict,
    pub message: String,
    /// The board that the program showed instead of a possible one.
    pub shown: Option<Board>,
    pub place: Option<Place>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Rule(&'static str),
    /// A move went astray just after a refused entry. Other games tell whether moves do so anyway.
    AfterRefusal,
    /// The game went on past its end. Other games tell whether a line was missed or the ending ignored.
    WentOn,
    /// The game stopped before its end. Other games tell what the program took it for.
    StoppedEarly,
}

impl Fault {
    pub fn wrong(cause: Cause, message: String, shown: Option<Board>) -> Self {
        Self {
            cause,
            verdict: Verdict::Wrong,
            message,
            shown,
            place: None,
        }
    }

    /// A crash, hang or excess, after what `context` describes.
    pub fn failure(cause: Cause, context: &str, failure: &Observation) -> Self {
        let verdict = match failure.outcome {
            Outcome::Timeout => Verdict::Timeout,
            Outcome::Limit => Verdict::Limit,
            _ => Verdict::Crash,
        };
        let message = format!("{context} {}", failure.message).trim().to_string();
        Self {
            cause,
            verdict,
            message,
            shown: None,
            place: failure.place.as_deref().cloned(),
        }
    }
}

impl Record {
    pub fn last_board(&self) -> Board {
        self.boards.last().copied().unwrap_or_default()
    }

    /// Each of the computer's moves: the boards before it, and the square.
    pub fn choices(&self) -> impl Iterator<Item = (&[Board], Square)> {
        (1..self.boards.len()).filter_map(|moves| {
            let (before, after) = (self.boards[moves - 1], self.boards[moves]);
            let square = before
                .free()
                .into_iter()
                .find(|&square| after.at(square) == Some(Sign::X))?;
            Some((&self.boards[..moves], square))
        })
    }

    pub fn ran_into_a_limit(&self) -> bool {
        matches!(&self.end, End::Fault(fault) if matches!(fault.verdict, Verdict::Timeout | Verdict::Limit))
    }
}
