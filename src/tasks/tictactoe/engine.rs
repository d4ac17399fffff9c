//! Tic-tac-toe: the five functions, and the game made of them.

use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::sync::LazyLock;

/// The number of a square: 1 to 9, row by row.
pub type Square = usize;

pub const SQUARES: RangeInclusive<Square> = 1..=9;
pub const CENTRE: Square = 5;
/// The rows, the columns and the diagonals.
pub const LINES: [[Square; 3]; 8] = [
    [1, 2, 3],
    [4, 5, 6],
    [7, 8, 9],
    [1, 4, 7],
    [2, 5, 8],
    [3, 6, 9],
    [1, 5, 9],
    [3, 5, 7],
];
/// The line above and below each row of a drawn board.
pub const BORDER: &str = "+-------+-------+-------+";
/// The line between a border and a row of cells.
pub const PADDING: &str = "|       |       |       |";
pub const PROMPT: &str = "Enter your move: ";
/// What the reference says to an entry that it refuses.
pub const COMPLAINT: &str = "Pick a free square from 1 to 9.";

/// A player's mark: the computer plays X and the user O.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Sign {
    X,
    O,
}

/// The mark on each square. The default is the empty board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Board([Option<Sign>; 9]);

/// Hashes one number in base 3 in place of nine cells, since the referee looks boards up very often.
impl Hash for Board {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let mut number = 0;
        for cell in self.0 {
            let digit = match cell {
                None => 0,
                Some(Sign::X) => 1,
                Some(Sign::O) => 2,
            };
            number = number * 3 + digit;
        }
        hasher.write_u16(number);
    }
}

/// Who has won a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    User,
    Computer,
    Tie,
}

impl Sign {
    pub const BOTH: [Self; 2] = [Self::X, Self::O];

    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    pub fn letter(self) -> &'static str {
        match self {
            Self::X => "X",
            Self::O => "O",
        }
    }

    pub fn named(letter: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|sign| sign.letter() == letter)
    }
}

impl Ending {
    pub const ALL: [Self; 3] = [Self::User, Self::Computer, Self::Tie];

    /// The `outcome` in an answer of `play`.
    pub fn name(self) -> &'static str {
        match self {
            Self::User => "user",
            Self::Computer => "computer",
            Self::Tie => "tie",
        }
    }

    /// How the reference announces it.
    pub fn words(self) -> &'static str {
        match self {
            Self::User => "You won!",
            Self::Computer => "I won!",
            Self::Tie => "Tie!",
        }
    }
}

impl Board {
    /// The board on which every game starts: an X in the centre.
    pub fn opening() -> Self {
        Self::default().with(CENTRE, Sign::X)
    }

    pub fn at(self, square: Square) -> Option<Sign> {
        self.0[square - 1]
    }

    /// This board with a mark on the square, or with that square cleared for `None`.
    pub fn with(mut self, square: Square, sign: impl Into<Option<Sign>>) -> Self {
        self.0[square - 1] = sign.into();
        self
    }

    /// The squares that hold this mark, or the free ones for `None`.
    pub fn squares(self, sign: Option<Sign>) -> Vec<Square> {
        SQUARES.filter(|&square| self.at(square) == sign).collect()
    }

    pub fn free(self) -> Vec<Square> {
        self.squares(None)
    }

    pub fn free_count(self) -> usize {
        self.0.iter().filter(|cell| cell.is_none()).count()
    }

    pub fn fills(self, line: &[Square; 3], sign: Sign) -> bool {
        line.iter().all(|&square| self.at(square) == Some(sign))
    }

    /// Whether the sign fills this line and no other.
    pub fn fills_only(self, line: &[Square; 3], sign: Sign) -> bool {
        let is_another_filled = |other| other != line && self.fills(other, sign);
        self.fills(line, sign) && !LINES.iter().any(is_another_filled)
    }

    /// The squares on which the two boards differ.
    pub fn differences(self, other: Self) -> Vec<Square> {
        SQUARES
            .filter(|&square| self.at(square) != other.at(square))
            .collect()
    }

    /// Whether both boards have this sign on the same squares.
    pub fn has_the_same(self, sign: Sign, other: Self) -> bool {
        self.squares(Some(sign)) == other.squares(Some(sign))
    }

    pub fn has_won(self, sign: Sign) -> bool {
        LINES.iter().any(|line| self.fills(line, sign))
    }

    /// The free squares on which this sign would complete a line.
    pub fn winning_squares(self, sign: Sign) -> Vec<Square> {
        self.free()
            .into_iter()
            .filter(|&square| self.with(square, sign).has_won(sign))
            .collect()
    }

    /// How the game has ended, if it has.
    pub fn ending(self) -> Option<Ending> {
        if self.has_won(Sign::O) {
            Some(Ending::User)
        } else if self.has_won(Sign::X) {
            Some(Ending::Computer)
        } else {
            self.0.iter().all(Option::is_some).then_some(Ending::Tie)
        }
    }

    /// Whose move it is, unless the game is over.
    pub fn turn(self) -> Option<Sign> {
        if self.ending().is_some() {
            return None;
        }
        let marks = self.0.iter().flatten().count();
        Some(if marks.is_multiple_of(2) {
            Sign::X
        } else {
            Sign::O
        })
    }

    /// What a square shows: its mark, or its number while it is free.
    pub fn label(self, square: Square) -> String {
        self.at(square)
            .map_or(square.to_string(), |sign| sign.letter().into())
    }

    pub fn labels(self) -> [[String; 3]; 3] {
        std::array::from_fn(|row| std::array::from_fn(|column| self.label(row * 3 + column + 1)))
    }

    /// The board as the exercise prints it.
    pub fn display(self) -> String {
        draw(self.labels())
    }

    /// The free square that an entry names.
    pub fn accept(self, entry: &str) -> Option<Square> {
        self.free()
            .into_iter()
            .find(|square| square.to_string() == entry.trim())
    }
}

/// Draws rows of labels in the exercise's frame.
pub fn draw(labels: [[String; 3]; 3]) -> String {
    let rows = labels.map(|[left, middle, right]| {
        format!("{PADDING}\n|   {left}   |   {middle}   |   {right}   |\n{PADDING}\n{BORDER}\n")
    });
    format!("{BORDER}\n{}", rows.concat())
}

/// Both count from 0.
pub fn row_and_column(square: Square) -> [usize; 2] {
    [(square - 1) / 3, (square - 1) % 3]
}

/// Where a game's text goes and its moves come from.
pub trait Table {
    /// Why a game cannot go on at this table.
    type Stop;
    fn print(&mut self, text: &str) -> Result<(), Self::Stop>;
    /// The user's next line.
    fn entry(&mut self) -> Result<String, Self::Stop>;
    fn computer_square(&mut self, board: Board) -> Result<Square, Self::Stop>;
}

/// Asks until an entry is valid, and puts an O on that square.
pub fn enter_move<T: Table>(board: Board, table: &mut T) -> Result<Board, T::Stop> {
    loop {
        table.print(PROMPT)?;
        match board.accept(&table.entry()?) {
            Some(square) => return Ok(board.with(square, Sign::O)),
            None => table.print(&format!("{COMPLAINT}\n"))?,
        }
    }
}

/// Plays a whole game.
pub fn play<T: Table>(table: &mut T) -> Result<Ending, T::Stop> {
    let mut board = Board::opening();
    loop {
        table.print(&board.display())?;
        if let Some(ending) = board.ending() {
            table.print(&format!("{}\n", ending.words()))?;
            return Ok(ending);
        }
        board = match board.turn() {
            Some(Sign::O) => enter_move(board, table)?,
            _ => board.with(table.computer_square(board)?, Sign::X),
        };
    }
}

/// Every board that a game reaches, in a fixed order.
pub fn reachable() -> &'static BTreeSet<Board> {
    static BOARDS: LazyLock<BTreeSet<Board>> = LazyLock::new(|| {
        let mut boards = BTreeSet::new();
        let mut to_visit = vec![Board::opening()];
        while let Some(board) = to_visit.pop() {
            let is_new = boards.insert(board);
            if is_new && let Some(sign) = board.turn() {
                for square in board.free() {
                    to_visit.push(board.with(square, sign));
                }
            }
        }
        boards
    });
    &BOARDS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_game_has_two_winners_and_o_wins_only_on_the_outer_lines() {
        for board in reachable() {
            assert!(!(board.has_won(Sign::X) && board.has_won(Sign::O)));
        }
        let open_to_o = LINES
            .iter()
            .filter(|line| reachable().iter().any(|board| board.fills(line, Sign::O)));
        assert_eq!(
            open_to_o.collect::<Vec<_>>(),
            [&[1, 2, 3], &[7, 8, 9], &[1, 4, 7], &[3, 6, 9]]
        );
    }

    #[test]
    fn turning_a_board_keeps_its_ending() {
        for &board in reachable() {
            let turned = Board([7, 4, 1, 8, 5, 2, 9, 6, 3].map(|square| board.at(square)));
            assert_eq!(turned.ending(), board.ending());
        }
    }
}
