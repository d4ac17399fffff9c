//! The two tables at which the reference plays: a script, and a person's terminal.

use super::engine::{self, Board, Square, Table};
use crate::locale::{phrase, tr};
use crate::model::InvalidInput;
use crate::model::random::{self, Rng};
use std::io::{self, BufRead, Write};

/// Moves given in advance. The output is what a terminal would show, entries included.
pub struct Script<'a> {
    entries: std::slice::Iter<'a, String>,
    computer: std::slice::Iter<'a, Square>,
    pub output: String,
}

impl<'a> Script<'a> {
    pub fn new(entries: &'a [String], computer: &'a [Square]) -> Self {
        Self {
            entries: entries.iter(),
            computer: computer.iter(),
            output: String::new(),
        }
    }
}

impl Table for Script<'_> {
    type Stop = InvalidInput;

    fn print(&mut self, text: &str) -> Result<(), InvalidInput> {
        self.output.push_str(text);
        Ok(())
    }

    fn entry(&mut self) -> Result<String, InvalidInput> {
        let entry = self.entries.next().ok_or_else(|| {
            phrase(
                "`stdin` runs out while a valid entry is still needed",
                "`stdin` кончается раньше, чем введён допустимый ход",
            )
            .to_string()
        })?;
        self.output.push_str(&format!("{entry}\n"));
        Ok(entry.clone())
    }

    fn computer_square(&mut self, board: Board) -> Result<Square, InvalidInput> {
        let reason = match self.computer.next() {
            Some(&square) if board.at(square).is_none() => return Ok(square),
            Some(square) => tr!(
                "`computer` names square {square}, which is taken by then",
                "в `computer` указана клетка {square}, а к этому ходу она уже занята"
            ),
            None => phrase(
                "`computer` runs out before the game ends",
                "`computer` кончается раньше, чем игра",
            )
            .into(),
        };
        Err(InvalidInput::in_argument("computer", reason))
    }
}

/// A person's keyboard and screen, with a computer that moves at random.
struct Terminal<'a> {
    rng: Rng,
    keyboard: &'a mut dyn BufRead,
    screen: &'a mut dyn Write,
}

impl Table for Terminal<'_> {
    type Stop = io::Error;

    fn print(&mut self, text: &str) -> io::Result<()> {
        self.screen.write_all(text.as_bytes())?;
        self.screen.flush()
    }

    fn entry(&mut self) -> io::Result<String> {
        let mut line = Vec::new();
        match self.keyboard.read_until(b'\n', &mut line)? {
            0 => Err(io::ErrorKind::UnexpectedEof.into()),
            _ => Ok(String::from_utf8_lossy(&line).into_owned()),
        }
    }

    fn computer_square(&mut self, board: Board) -> io::Result<Square> {
        Ok(random::pick(&mut self.rng, &board.free()))
    }
}

/// Lets a person play one game against the reference. The end of the input ends it too.
pub fn play_at_terminal(
    seed: u64,
    keyboard: &mut dyn BufRead,
    screen: &mut dyn Write,
) -> io::Result<()> {
    let rng = random::stream(seed, 0);
    match engine::play(&mut Terminal {
        rng,
        keyboard,
        screen,
    }) {
        Ok(_) => Ok(()),
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => writeln!(screen),
        Err(error) => Err(error),
    }
}
