//! Which rules a question exercises, and which one a wrong answer breaks.

use super::judging::judge_game;
use super::question::{Question, read_board};
use crate::model::{Blame, Value};

/// The rules that decide the answer, the most particular first.
pub fn exercised(question: &Question) -> Vec<&'static str> {
    match question {
        Question::Display(_) => vec!["layout"],
        Question::Enter(board, entries) => match entries.first() {
            Some(entry) if board.accept(entry).is_some() => vec!["user-move"],
            _ => vec!["valid-move", "user-move"],
        },
        Question::FreeFields(_) => vec!["free-fields"],
        Question::Victory(..) => vec!["victory"],
        Question::Draw(_) => vec!["computer-move"],
        Question::Play(computer, entries) => {
            let mut rules = vec!["outcome", "first-move"];
            // The user moves at most once more than the computer, so further entries are refused ones.
            if entries.len() > computer.len() + 1 {
                rules.push("valid-move");
            }
            rules
        }
    }
}

/// The rule that the wrong answer `actual` breaks.
pub fn broken(question: &Question, actual: &Value) -> Blame {
    let first_rule = exercised(question)[0];
    match question {
        Question::Play(..) => Blame::likely(broken_in_game(question, actual).unwrap_or(first_rule)),
        Question::Enter(board, _) => {
            // A board left as it was may mean that a valid entry was refused.
            let is_unchanged = read_board(actual) == Some(*board);
            Blame::new(first_rule, first_rule == "user-move" && !is_unchanged)
        }
        _ => Blame::certain(first_rule),
    }
}

fn broken_in_game(question: &Question, actual: &Value) -> Option<&'static str> {
    let expected = super::answer(question).ok()?;
    let fault = judge_game(&expected, actual)?.err()?;
    Some(fault.rule)
}
