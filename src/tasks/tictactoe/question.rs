//! Calls and answers of tic-tac-toe, between JSON and real types.

use super::engine::{Board, Ending, SQUARES, Sign, Square, row_and_column};
use crate::locale::{phrase, tr};
use crate::model::{Input, InvalidInput, Value};
use crate::text::shorten;

/// A call of one of the task's functions.
#[derive(Clone, Debug)]
pub enum Question {
    /// `display_board`
    Display(Board),
    /// `enter_move`, with the lines that are typed.
    Enter(Board, Vec<String>),
    /// `make_list_of_free_fields`
    FreeFields(Board),
    /// `victory_for`
    Victory(Board, Sign),
    /// `draw_move`, which makes the computer's move.
    Draw(Board),
    /// `play`, with the computer's squares after the centre and the lines that are typed.
    Play(Vec<Square>, Vec<String>),
}

/// An answer of `play`.
#[derive(Clone, Copy)]
pub struct PlayedGame<'a> {
    /// The game as a terminal shows it.
    pub output: &'a str,
    pub ending: Ending,
}

impl Question {
    /// Reads a call, or says why it is not valid.
    pub fn read(call: &Input) -> Result<Self, InvalidInput> {
        let board = || {
            read_board(call.arg("board")?).ok_or_else(|| {
                InvalidInput::in_argument("board", phrase(
                    "`board` must be 3 rows of 3 cells, each \"X\", \"O\" or its own square's number",
                    "в `board` должно быть 3 строки по 3 клетки, а в каждой клетке — \"X\", \"O\" или её номер",
                ))
            })
        };
        Ok(match &**call.function() {
            "display_board" => Self::Display(board()?),
            "enter_move" => Self::Enter(board()?, call.lines().to_vec()),
            "make_list_of_free_fields" => Self::FreeFields(board()?),
            "victory_for" => {
                let sign = call.arg("sign")?.as_text().and_then(Sign::named);
                Self::Victory(
                    board()?,
                    sign.ok_or_else(|| {
                        InvalidInput::in_argument(
                            "sign",
                            phrase(
                                "`sign` must be \"X\" or \"O\"",
                                "`sign` — это \"X\" или \"O\"",
                            ),
                        )
                    })?,
                )
            }
            "draw_move" => Self::Draw(board()?),
            "play" => {
                let squares = read_squares(call.arg("computer")?);
                Self::Play(
                    squares.ok_or_else(|| {
                        InvalidInput::in_argument(
                            "computer",
                            phrase(
                                "`computer` must be a list of squares from 1 to 9",
                                "`computer` — это список клеток от 1 до 9",
                            ),
                        )
                    })?,
                    call.lines().to_vec(),
                )
            }
            other => {
                return Err(tr!(
                    "there is no function `{}`",
                    "нет функции `{}`",
                    shorten(other, 60)
                )
                .into());
            }
        })
    }

    /// The reverse of [`Self::read`].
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

    /// The name of this question's generated case. It is made from the input alone, since baselines store it.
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

fn read_squares(value: &Value) -> Option<Vec<Square>> {
    let read_square = |value: &Value| {
        let square = Square::try_from(value.as_int()?).ok()?;
        SQUARES.contains(&square).then_some(square)
    };
    value.as_list()?.iter().map(read_square).collect()
}

/// Reads a board whose free cells hold their numbers, as integers or as digit strings.
pub fn read_board(value: &Value) -> Option<Board> {
    read_cells(value, |cell, square| {
        cell.as_int() == Some(square as i64) || cell.as_text() == Some(&square.to_string())
    })
}

/// Reads a board whose free cells are integers, as `--strict` asks.
pub fn read_strict_board(value: &Value) -> Option<Board> {
    read_cells(value, |cell, square| cell.as_int() == Some(square as i64))
}

fn read_cells(value: &Value, is_free: fn(&Value, Square) -> bool) -> Option<Board> {
    let rows = value.as_array::<3>()?;
    let mut board = Board::default();
    for square in SQUARES {
        let [row, column] = row_and_column(square);
        let cell = &rows[row].as_array::<3>()?[column];
        if !is_free(cell, square) {
            board = board.with(square, Sign::named(cell.as_text()?)?);
        }
    }
    Some(board)
}

/// Reads a row and a column, which need not lie on the board.
pub fn read_field(field: &Value) -> Option<[i64; 2]> {
    let [row, column] = field.as_array()?;
    Some([row.as_int()?, column.as_int()?])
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

pub fn read_game(value: &Value) -> Option<PlayedGame<'_>> {
    let outcome = value.get("outcome")?.as_text()?;
    Some(PlayedGame {
        output: value.get("output")?.as_text()?,
        ending: Ending::ALL
            .into_iter()
            .find(|ending| ending.name() == outcome)?,
    })
}
