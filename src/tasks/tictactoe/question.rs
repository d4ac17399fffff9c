//! Calls and answers of tic-tac-toe, between JSON and real types.

use super::engine::{Board, Ending, Sign, Square, row_and_column};
use crate::model::{Input, Value};
use crate::text::shorten;

#[derive(Clone, Debug)]
pub enum Question {
    Display(Board),
    Enter(Board, Vec<String>),
    FreeFields(Board),
    Victory(Board, Sign),
    Draw(Board),
    Play(Vec<Square>, Vec<String>),
}

impl Question {
    pub fn read(call: &Input) -> Result<Self, String> {
        let board = || {
            read_board(call.arg("board")?, true).ok_or_else(|| {
                "`board` must be 3 rows of 3 cells, each \"X\", \"O\" or its own square's number".to_string()
            })
        };
        Ok(match &**call.function() {
            "display_board" => Self::Display(board()?),
            "enter_move" => Self::Enter(board()?, call.lines().to_vec()),
            "make_list_of_free_fields" => Self::FreeFields(board()?),
            "victory_for" => {
                let sign = call.arg("sign")?.as_text().and_then(Sign::named);
                Self::Victory(board()?, sign.ok_or("`sign` must be \"X\" or \"O\"")?)
            }
            "draw_move" => Self::Draw(board()?),
            "play" => {
                let square = |value: &Value| {
                    value
                        .as_int()
                        .filter(|number| (1..=9).contains(number))
                        .map(|n| n as Square)
                };
                let squares = call
                    .arg("computer")?
                    .as_list()
                    .and_then(|list| list.iter().map(square).collect());
                Self::Play(
                    squares.ok_or("`computer` must be a list of squares from 1 to 9")?,
                    call.lines().to_vec(),
                )
            }
            other => return Err(format!("there is no function `{}`", shorten(other, 60))),
        })
    }

    pub fn call(&self) -> Input {
        let on = |function, board: &Board| Input::call(function, [("board", write_board(*board))]);
        match self {
            Self::Display(board) => on("display_board", board),
            Self::Enter(board, entries) => on("enter_move", board).reading(entries),
            Self::FreeFields(board) => on("make_list_of_free_fields", board),
            Self::Victory(board, sign) => Input::call(
                "victory_for",
                [
                    ("board", write_board(*board)),
                    ("sign", sign.letter().into()),
                ],
            ),
            Self::Draw(board) => on("draw_move", board),
            Self::Play(computer, entries) => Input::call(
                "play",
                [(
                    "computer",
                    Value::list(computer.iter().map(|&square| square as i64)),
                )],
            )
            .reading(entries),
        }
    }

    pub fn board(&self) -> Option<Board> {
        match self {
            Self::Display(board)
            | Self::Enter(board, _)
            | Self::FreeFields(board)
            | Self::Victory(board, _)
            | Self::Draw(board) => Some(*board),
            Self::Play(..) => None,
        }
    }

    /// Made from the input alone, since baselines store it.
    pub fn name(&self) -> String {
        let board = self
            .board()
            .map(|board| board.labels().map(|row| row.concat()).join("-"))
            .unwrap_or_default();
        let typed = |entries: &[String]| {
            entries
                .iter()
                .map(|entry| if entry.is_empty() { "(empty)" } else { entry })
                .collect::<Vec<_>>()
                .join(" ")
        };
        match self {
            Self::Display(_) => format!("display {board}"),
            Self::Enter(_, entries) => format!("enter {board} typing {}", typed(entries)),
            Self::FreeFields(_) => format!("free {board}"),
            Self::Victory(_, sign) => format!("victory {board} for {}", sign.letter()),
            Self::Draw(_) => format!("draw {board}"),
            Self::Play(computer, entries) => {
                format!(
                    "play {} against {}",
                    typed(entries),
                    computer.iter().map(Square::to_string).collect::<String>()
                )
            }
        }
    }
}

pub fn read_board(value: &Value, digit_strings: bool) -> Option<Board> {
    let rows = value.as_array::<3>()?;
    (1..=9).try_fold(Board::default(), |board, square| {
        let [row, column] = row_and_column(square);
        let cell = &rows[row].as_array::<3>()?[column];
        let free = cell.as_int() == Some(square as i64)
            || digit_strings && cell.as_text() == Some(&square.to_string());
        if free {
            Some(board)
        } else {
            Some(board.with(square, cell.as_text().and_then(Sign::named)?))
        }
    })
}

pub fn write_board(board: Board) -> Value {
    let cell = |square: Square| {
        board
            .at(square)
            .map_or(Value::Int(square as i64), |sign| sign.letter().into())
    };
    Value::list([1, 4, 7].map(|first| Value::list((first..first + 3).map(cell))))
}

pub fn write_fields(fields: impl IntoIterator<Item = [usize; 2]>) -> Value {
    Value::list(
        fields
            .into_iter()
            .map(|field| Value::list(field.map(|index| index as i64))),
    )
}

pub fn write_game(output: String, ending: Ending) -> Value {
    Value::map([("output", output.into()), ("outcome", ending.name().into())])
}

pub fn read_game(value: &Value) -> Option<(&str, Ending)> {
    let outcome = value.get("outcome")?.as_text()?;
    Some((
        value.get("output")?.as_text()?,
        Ending::ALL
            .into_iter()
            .find(|ending| ending.name() == outcome)?,
    ))
}
