//! Boards for failures of the tic-tac-toe functions.

use super::engine::Board;
use super::question::{Question, read_game};
use crate::model::{Panel, Picture, Value, actual_title, answer_lines, labelled};

pub fn panel(title: impl Into<String>, board: Board) -> Panel {
    Panel::new(title, board.labels().map(Vec::from).to_vec())
}

fn cell(value: &Value) -> String {
    value.as_text().map_or_else(|| value.to_string(), String::from)
}

pub fn draw(question: &Question, expected: &Value, actual: Option<&Value>) -> Option<Picture> {
    let diff = |expected: &str, actual: &str| Picture::Diff { expected: expected.into(), actual: actual.into() };
    let Some(board) = question.board() else {
        let (wanted, got) = (read_game(expected)?, read_game(actual?)?);
        let told = |(output, ending): (&str, super::engine::Ending)| format!("{output}(outcome: {})\n", ending.name());
        return Some(diff(&told(wanted), &told(got)));
    };
    let before = panel("board", board);
    Some(match question {
        Question::Display(_) => diff(expected.as_text()?, actual?.as_text()?),
        Question::Enter(..) => Picture::of_grids(vec![before], expected, actual, cell),
        Question::Draw(_) => match actual.map(|actual| Panel::of_grid(actual_title(), actual, cell).ok_or(actual)) {
            Some(Ok(after)) => {
                Picture::Grids { panels: vec![before.clone(), after.against(&before)], caption: Vec::new() }
            }
            Some(Err(other)) => {
                Picture::Grids { panels: vec![before], caption: vec![labelled(&actual_title(), &other.to_string())] }
            }
            None => Picture::Grids { panels: vec![before], caption: Vec::new() },
        },
        _ => Picture::Grids {
            panels: vec![before],
            caption: answer_lines(&expected.to_string(), actual.map(Value::to_string)),
        },
    })
}
