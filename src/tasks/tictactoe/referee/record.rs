//! What is remembered of one game.

use super::clock::SeedSeconds;
use crate::locale::tr;
use crate::model::{Observation, Outcome, Place, Verdict};
use crate::tasks::tictactoe::engine::{Board, Ending, Sign, Square};
use crate::tasks::tictactoe::screen::Shown;

/// The course of one game, and how it ended.
pub struct Record {
    /// The board at the start and after each move.
    pub boards: Vec<Board>,
    /// The lines that were typed.
    pub entries: Vec<String>,
    /// How many of them had to be refused.
    pub refused_entries: usize,
    /// The words of every turn but the last.
    pub routine_words: Vec<String>,
    /// The words of the last turn.
    pub last_words: Vec<String>,
    /// All that the program printed.
    pub transcript: String,
    /// The first board that was not drawn as in the exercise.
    pub misdrawn: Option<Shown>,
    pub end: End,
    pub seconds: SeedSeconds,
}

/// Why a game is over.
pub enum End {
    /// It was played to a win or a tie.
    Finished {
        ending: Ending,
        /// The computer's last move was not shown, and is inferred.
        unseen: bool,
    },
    /// The program did something wrong.
    Fault(Fault),
    /// The referee left it, to keep clear of a known hang.
    Abandoned,
}

/// What went wrong in a game.
pub struct Fault {
    pub cause: Cause,
    pub verdict: Verdict,
    pub message: String,
    /// The board that the program showed instead of a possible one.
    pub shown: Option<Board>,
    pub place: Option<Place>,
}

/// As much as one game tells about the rule that a fault breaks.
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

/// One move of the computer.
#[derive(Clone, Copy)]
pub struct Choice<'a> {
    /// All the boards of the game before the move. There is at least one.
    pub history: &'a [Board],
    pub square: Square,
}

impl Choice<'_> {
    /// The board on which the computer chose.
    pub fn board(self) -> Board {
        self.history[self.history.len() - 1]
    }
}

impl Fault {
    /// The program ran, but did not do what the rules ask.
    pub fn wrong(cause: Cause, message: String) -> Self {
        Self {
            cause,
            verdict: Verdict::Wrong,
            message,
            shown: None,
            place: None,
        }
    }

    /// The program showed a board that cannot follow.
    pub fn wrong_board(cause: Cause, message: String, shown: Board) -> Self {
        Self {
            shown: Some(shown),
            ..Self::wrong(cause, message)
        }
    }

    pub fn stopped_early() -> Self {
        let message = tr!(
            "The game ends here, although nobody has a line and a square is free.",
            "Игра здесь заканчивается, хотя линии ни у кого нет и есть свободная клетка."
        );
        Self::wrong(Cause::StoppedEarly, message)
    }

    /// A crash, hang or excess, after what `context` describes.
    pub fn failure(cause: Cause, context: &str, failure: &Observation) -> Self {
        let verdict = match failure.outcome {
            Outcome::Timeout => Verdict::Timeout,
            Outcome::Limit => Verdict::Limit,
            _ => Verdict::Crash,
        };
        Self {
            cause,
            verdict,
            message: format!("{context} {}", failure.message).trim().to_string(),
            shown: None,
            place: failure.place.as_deref().cloned(),
        }
    }
}

impl Record {
    /// The record of a game that starts at this moment.
    pub fn starting_now() -> Self {
        Self {
            boards: Vec::new(),
            entries: Vec::new(),
            refused_entries: 0,
            routine_words: Vec::new(),
            last_words: Vec::new(),
            transcript: String::new(),
            misdrawn: None,
            end: End::Abandoned,
            seconds: SeedSeconds::starting_now(),
        }
    }

    /// Notes a typed line. The words before it were not the last, after all.
    pub fn add_entry(&mut self, entry: &str) {
        self.entries.push(entry.into());
        self.routine_words.append(&mut self.last_words);
    }

    /// Undoes [`Self::add_entry`], given the words that were the last before it.
    pub fn take_back_entry(&mut self, earlier_words: Vec<String>) {
        self.entries.pop();
        let routine_count = self.routine_words.len() - earlier_words.len();
        self.routine_words.truncate(routine_count);
        self.last_words = earlier_words;
    }

    /// The latest position; the empty board if none was shown.
    pub fn last_board(&self) -> Board {
        self.boards.last().copied().unwrap_or_default()
    }

    /// Whether the first board was any other than the one with a lone X in the centre.
    pub fn opens_wrongly(&self) -> bool {
        self.boards
            .first()
            .is_some_and(|&board| board != Board::opening())
    }

    /// Each of the computer's moves after the opening.
    pub fn choices(&self) -> impl Iterator<Item = Choice<'_>> {
        (1..self.boards.len()).filter_map(|index| {
            let before = self.boards[index - 1];
            let after = self.boards[index];
            let got_an_x = |&square: &Square| after.at(square) == Some(Sign::X);
            Some(Choice {
                history: &self.boards[..index],
                square: before.free().into_iter().find(got_an_x)?,
            })
        })
    }

    pub fn has_a_computers_move(&self) -> bool {
        self.choices().next().is_some()
    }

    pub fn fault(&self) -> Option<&Fault> {
        match &self.end {
            End::Fault(fault) => Some(fault),
            End::Finished { .. } | End::Abandoned => None,
        }
    }

    pub fn failed_by(&self, cause: Cause) -> bool {
        self.fault().is_some_and(|fault| fault.cause == cause)
    }

    pub fn hung(&self) -> bool {
        self.fault()
            .is_some_and(|fault| fault.verdict == Verdict::Timeout)
    }

    /// Whether the program hung, or passed another limit.
    pub fn ran_into_a_limit(&self) -> bool {
        self.fault()
            .is_some_and(|fault| matches!(fault.verdict, Verdict::Timeout | Verdict::Limit))
    }
}
