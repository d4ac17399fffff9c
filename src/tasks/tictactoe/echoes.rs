//! How a wrong list of free fields, or a wrong test for a win, shows in the code that relies on it.

use super::engine::{Board, SQUARES, Sign, Square, row_and_column};
use super::picture::last_position;
use super::question::{Question, read_board, read_field};
use crate::model::{Symptom, Value};

/// What the failing code may have asked the solution's other functions.
pub fn helper_questions(symptom: &Symptom) -> Vec<Question> {
    match symptom {
        Symptom::Answer(call, _) => match Question::read(call) {
            Ok(Question::Draw(board) | Question::Enter(board, _)) => {
                vec![Question::FreeFields(board)]
            }
            _ => Vec::new(),
        },
        Symptom::Game(ruling) => match last_position(&ruling.pictures) {
            Some(board) if matches!(ruling.rule, Some("outcome" | "victory")) => {
                vec![
                    Question::Victory(board, Sign::X),
                    Question::Victory(board, Sign::O),
                    Question::FreeFields(board),
                ]
            }
            _ => Vec::new(),
        },
    }
}

/// Whether the failure is what right code would do with `answer`, the solution's wrong answer to `helper`.
pub fn follows_from(symptom: &Symptom, helper: &Question, answer: &Value) -> bool {
    match (symptom, helper) {
        (Symptom::Game(_), Question::Victory(..)) => true,
        // A game asks for the list only to see whether the board is full.
        (Symptom::Game(_), Question::FreeFields(board)) => answer
            .as_list()
            .is_some_and(|fields| fields.is_empty() != board.free().is_empty()),
        (Symptom::Answer(call, actual), _) => {
            let (Ok(question), Some(listed)) = (Question::read(call), listed_squares(answer))
            else {
                return false;
            };
            let after = actual.and_then(read_board);
            is_move_among(&question, after, &listed)
        }
        _ => false,
    }
}

/// The squares in an answer of `make_list_of_free_fields`, if it lists nothing else.
fn listed_squares(fields: &Value) -> Option<Vec<Square>> {
    let square_of = |field: &Value| {
        let place = read_field(field)?;
        SQUARES
            .into_iter()
            .find(|&square| row_and_column(square).map(|index| index as i64) == place)
    };
    fields.as_list()?.iter().map(square_of).collect()
}

/// Whether `after` is a right move if the `listed` squares are the free ones.
fn is_move_among(question: &Question, after: Option<Board>, listed: &[Square]) -> bool {
    match question {
        Question::Draw(board) if listed.is_empty() => after.is_none_or(|after| after == *board),
        Question::Draw(board) => listed
            .iter()
            .any(|&square| after == Some(board.with(square, Sign::X))),
        Question::Enter(board, entries) => {
            let mut squares = entries
                .iter()
                .filter_map(|entry| Board::default().accept(entry));
            let accepted = squares.find(|square| listed.contains(square));
            after == Some(accepted.map_or(*board, |square| board.with(square, Sign::O)))
        }
        _ => false,
    }
}
