//! 2048 at a terminal, move by move.

use super::engine::{Board, Direction, MoveResult, move2048};
use super::{draw_cell, write};
use crate::locale::tr;
use crate::model::random;
use std::io::{self, BufRead, Write};

/// Lets a person play from two tiles in seeded cells, until the game ends or they quit.
pub fn play(seed: u64, keyboard: &mut dyn BufRead, screen: &mut dyn Write) -> io::Result<()> {
    let mut cells: Vec<_> = Board::cells().collect();
    random::shuffle(&mut random::stream(seed, 0), &mut cells);
    let mut result = MoveResult::GoesOn(Board::default().with(cells[0], 2).with(cells[1], 2));
    loop {
        for row in write(result).as_list().unwrap_or_default() {
            let cells = row
                .as_list()
                .unwrap_or_default()
                .iter()
                .map(|cell| format!("{:>5}", draw_cell(cell)));
            writeln!(screen, "{}", cells.collect::<String>())?;
        }
        let MoveResult::GoesOn(board) = result else {
            return Ok(());
        };
        let Some(direction) = ask(keyboard, screen)? else {
            return Ok(());
        };
        result = move2048(board, direction);
    }
}

/// Asks until a line names a direction. Gives nothing if the person quits or the input ends.
fn ask(keyboard: &mut dyn BufRead, screen: &mut dyn Write) -> io::Result<Option<Direction>> {
    loop {
        write!(
            screen,
            "{}",
            tr!(
                "Move (up, down, left, right or w, s, a, d; q quits): ",
                "Ход (up, down, left, right или w, s, a, d; q — выход): "
            )
        )?;
        screen.flush()?;
        let mut entry = Vec::new();
        if keyboard.read_until(b'\n', &mut entry)? == 0 {
            return writeln!(screen).map(|()| None);
        }
        let entry = String::from_utf8_lossy(&entry).trim().to_lowercase();
        let name = match entry.as_str() {
            "q" | "quit" => return Ok(None),
            "w" => "up",
            "s" => "down",
            "a" => "left",
            "d" => "right",
            name => name,
        };
        if let Some(direction) = Direction::named(name) {
            return Ok(Some(direction));
        }
    }
}
