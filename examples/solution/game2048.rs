//! One move of 2048.

use serde_json::{Value, from_value, json};

use crate::Result;

type Board = [[u32; 4]; 4];

pub fn answer(args: &Value) -> Result<Value> {
    let state = from_value(args["state"].clone())?;
    let mut board = push(&state, args["move"].as_str().unwrap_or_default())?;

    if board.iter().flatten().any(|&tile| tile == 2048) {
        return Ok(banner(["UWIN"; 4]));
    }
    // A move that changes anything leaves a gap, so no gap means no change.
    match board.iter_mut().flatten().rfind(|tile| **tile == 0) {
        Some(gap) => *gap = 2,
        None => return Ok(banner(["GAME", "OVER", "GAME", "OVER"])),
    }
    Ok(json!(board))
}

/// Slides and merges every line toward the named edge.
fn push(state: &Board, direction: &str) -> Result<Board> {
    // The row and column of the cell that is `depth` cells away from that edge.
    let cell: fn(usize, usize) -> (usize, usize) = match direction {
        "left" => |line, depth| (line, depth),
        "right" => |line, depth| (line, 3 - depth),
        "up" => |line, depth| (depth, line),
        "down" => |line, depth| (3 - depth, line),
        _ => return Err(format!("unknown move {direction:?}").into()),
    };

    let mut board = Board::default();
    for line in 0..4 {
        let cells = [0, 1, 2, 3].map(|depth| cell(line, depth));
        let mut tiles = cells
            .iter()
            .map(|&(row, column)| state[row][column])
            .filter(|&tile| tile != 0)
            .peekable();
        for (row, column) in cells {
            let Some(tile) = tiles.next() else { break };
            board[row][column] = tile + tiles.next_if_eq(&tile).unwrap_or(0);
        }
    }
    Ok(board)
}

fn banner(words: [&str; 4]) -> Value {
    json!(words.map(|word| word.chars().collect::<Vec<_>>()))
}
