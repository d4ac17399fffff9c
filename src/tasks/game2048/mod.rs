//! The task `2048`. JSON is read and written here; the rest works on real types.

mod blame;
mod engine;
mod inputs;
mod mistakes;
mod play;
mod variant;

use crate::locale::{phrase, tr};
use crate::model::{Blame, Engine, Input, InputStream, Mistake, MistakeSet, Panel, Picture, Value};
use crate::model::{Inputs, InvalidInput, Mistakes, Rulebook, Solver};
use crate::text::shorten;
use engine::{Board, Direction, MoveResult, Tile, move2048};

/// Implements the engine's traits.
struct Game2048;

pub static ENGINE: Engine = Engine {
    solver: &Game2048,
    inputs: &Game2048,
    rules: &Game2048,
    mistakes: &Game2048,
    helpers: None,
    chance: None,
    cross_check: None,
    referee: None,
    play: Some(play::play),
};

/// What a cell of an unfinished game may hold. 0 is an empty cell.
const TILES: [Tile; 11] = [0, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024];

fn read_board(value: &Value) -> Option<Board> {
    let mut board = Board::default();
    for (row, cells) in board.0.iter_mut().zip(value.as_array::<4>()?) {
        for (tile, cell) in row.iter_mut().zip(cells.as_array::<4>()?) {
            *tile = cell.as_int()?;
        }
    }
    Some(board)
}

/// The board and the move of a call, or why they are not valid.
fn read(call: &Input) -> Result<(Board, Direction), InvalidInput> {
    let Some(board) = read_board(call.arg("state")?) else {
        return Err(InvalidInput::in_argument(
            "state",
            phrase(
                "`state` must be 4 rows of 4 integers",
                "в `state` должно быть 4 строки по 4 целых числа",
            ),
        ));
    };
    for (row, column) in Board::cells() {
        let tile = board.at((row, column));
        if !TILES.contains(&tile) {
            let reason = tr!(
                "`state[{row}][{column}]` is {tile}; a cell is 0 or one of 2, 4, 8, … 1024",
                "в `state[{row}][{column}]` стоит {tile}, а в клетке может быть только 0 или 2, 4, 8, … 1024"
            );
            return Err(InvalidInput::in_argument("state", reason));
        }
    }
    let name = call.arg("move")?;
    let Some(direction) = name.as_text().and_then(Direction::named) else {
        let given = shorten(&name.to_string(), 40);
        let reason = tr!(
            "`move` must be up, down, left or right, not {given}",
            "`move` — это up, down, left или right, а не {given}"
        );
        return Err(InvalidInput::in_argument("move", reason));
    };
    Ok((board, direction))
}

fn write_call((board, direction): (Board, Direction)) -> Input {
    Input::call(
        "move2048",
        [
            ("state", write(MoveResult::GoesOn(board))),
            ("move", direction.name().into()),
        ],
    )
}

/// The result as the exercise returns it: a board of tiles, or one of letters for a finished game.
fn write(result: MoveResult) -> Value {
    let letters =
        |rows: [&str; 4]| Value::list(rows.map(|row| Value::list(row.chars().map(String::from))));
    match result {
        MoveResult::GoesOn(board) => Value::list(board.0.map(Value::list)),
        MoveResult::Won => letters(["UWIN"; 4]),
        MoveResult::Lost => letters(["GAME", "OVER", "GAME", "OVER"]),
    }
}

fn read_result(value: &Value) -> Option<MoveResult> {
    let ending = || {
        [MoveResult::Won, MoveResult::Lost]
            .into_iter()
            .find(|ending| write(*ending) == *value)
    };
    read_board(value).map(MoveResult::GoesOn).or_else(ending)
}

/// A cell in a picture: a dot for an empty one, and a letter without its quotes.
fn draw_cell(cell: &Value) -> String {
    match (cell.as_int(), cell.as_text()) {
        (Some(0), _) => ".".into(),
        (Some(tile), _) => tile.to_string(),
        (_, Some(letter)) if letter.len() == 1 && letter.chars().all(char::is_alphabetic) => {
            letter.into()
        }
        _ => cell.to_string(),
    }
}

impl Solver for Game2048 {
    fn solve(&self, call: &Input) -> Result<Value, InvalidInput> {
        read(call).map(|(board, direction)| write(move2048(board, direction)))
    }
}

impl Inputs for Game2048 {
    fn in_scope(&self, call: &Input) -> bool {
        read(call).is_ok_and(|(board, _)| board.tile_count() >= 2)
    }

    fn generated(&self) -> Vec<(String, Input)> {
        let named = |(board, direction): (Board, Direction)| {
            let rows = board
                .0
                .map(|row| row.map(|tile| tile.to_string()).join("-"));
            (
                format!("{} {}", direction.name(), rows.join(" ")),
                write_call((board, direction)),
            )
        };
        inputs::stored().into_iter().map(named).collect()
    }

    fn explore(&self, _function: &str, seed: u64) -> InputStream {
        Box::new(inputs::deep(seed).map(write_call))
    }

    fn sample(&self, _function: &str, count: usize) -> Vec<Input> {
        inputs::seeded(0).take(count).map(write_call).collect()
    }

    fn simpler(&self, call: &Input) -> Vec<Input> {
        let Ok((board, direction)) = read(call) else {
            return Vec::new();
        };
        inputs::simpler(board, direction)
            .into_iter()
            .map(|board| write_call((board, direction)))
            .collect()
    }
}

impl Rulebook for Game2048 {
    fn exercised_by(&self, call: &Input) -> Vec<&'static str> {
        read(call)
            .map(|(board, direction)| blame::exercised(board, direction))
            .unwrap_or_default()
    }

    fn blame(&self, call: &Input, actual: &Value) -> Blame {
        let (board, direction) = read(call).unwrap_or((Board::default(), Direction::Left));
        blame::broken(board, direction, read_result(actual))
    }

    fn picture(&self, call: &Input, expected: &Value, actual: Option<&Value>) -> Option<Picture> {
        let state = Panel::of_grid(
            format!("state, {}", self.facet(call)?),
            call.args().get("state")?,
            draw_cell,
        )?;
        Some(super::boards::before_and_after(
            state, expected, actual, draw_cell,
        ))
    }
}

impl Mistakes for Game2048 {
    fn catalogue(&self) -> &'static [Mistake] {
        mistakes::MISTAKES
    }

    fn mistaken(&self, call: &Input, mistakes: MistakeSet) -> Vec<Value> {
        read(call)
            .map(|(board, direction)| write(variant::move2048(board, direction, mistakes)))
            .into_iter()
            .collect()
    }

    fn facet(&self, call: &Input) -> Option<&'static str> {
        Some(Direction::named(call.args().get("move")?.as_text()?)?.name())
    }
}
