//! Tic-tac-toe: the five functions, and the game made of them.

/// 1 to 9, row by row.
pub type Square = usize;

pub const CENTRE: Square = 5;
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
pub const BORDER: &str = "+-------+-------+-------+";
pub const PADDING: &str = "|       |       |       |";
pub const PROMPT: &str = "Enter your move: ";
pub const COMPLAINT: &str = "Pick a free square from 1 to 9.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Sign {
    X,
    O,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Board([Option<Sign>; 9]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    User,
    Computer,
    Tie,
}

impl Sign {
    pub fn letter(self) -> &'static str {
        match self {
            Self::X => "X",
            Self::O => "O",
        }
    }

    pub fn named(letter: &str) -> Option<Self> {
        [Self::X, Self::O]
            .into_iter()
            .find(|sign| sign.letter() == letter)
    }
}

impl Ending {
    pub const ALL: [Self; 3] = [Self::User, Self::Computer, Self::Tie];

    pub fn name(self) -> &'static str {
        ["user", "computer", "tie"][self as usize]
    }

    pub fn words(self) -> &'static str {
        ["You won!", "I won!", "Tie!"][self as usize]
    }
}

impl Board {
    pub fn opening() -> Self {
        Self::default().with(CENTRE, Sign::X)
    }

    pub fn at(self, square: Square) -> Option<Sign> {
        self.0[square - 1]
    }

    pub fn with(mut self, square: Square, sign: impl Into<Option<Sign>>) -> Self {
        self.0[square - 1] = sign.into();
        self
    }

    pub fn squares(self, sign: Option<Sign>) -> Vec<Square> {
        (1..=9).filter(|&square| self.at(square) == sign).collect()
    }

    pub fn free(self) -> Vec<Square> {
        self.squares(None)
    }

    pub fn fills(self, line: &[Square; 3], sign: Sign) -> bool {
        line.iter().all(|&square| self.at(square) == Some(sign))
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
        let marks = self.0.iter().flatten().count();
        self.ending()
            .is_none()
            .then_some(if marks.is_multiple_of(2) {
                Sign::X
            } else {
                Sign::O
            })
    }

    pub fn label(self, square: Square) -> String {
        self.at(square)
            .map_or(square.to_string(), |sign| sign.letter().into())
    }

    pub fn labels(self) -> [[String; 3]; 3] {
        std::array::from_fn(|row| std::array::from_fn(|column| self.label(row * 3 + column + 1)))
    }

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

pub fn draw(labels: [[String; 3]; 3]) -> String {
    let rows = labels.map(|[a, b, c]| {
        format!("{PADDING}\n|   {a}   |   {b}   |   {c}   |\n{PADDING}\n{BORDER}\n")
    });
    format!("{BORDER}\n{}", rows.concat())
}

pub fn row_and_column(square: Square) -> [usize; 2] {
    [(square - 1) / 3, (square - 1) % 3]
}

/// Where a game's text goes and its moves come from.
pub trait Table {
    type Stop;
    fn print(&mut self, text: &str) -> Result<(), Self::Stop>;
    fn entry(&mut self) -> Result<String, Self::Stop>;
    fn computer_square(&mut self, board: Board) -> Result<Square, Self::Stop>;
}

pub fn enter_move<T: Table>(board: Board, table: &mut T) -> Result<Board, T::Stop> {
    loop {
        table.print(PROMPT)?;
        match board.accept(&table.entry()?) {
            Some(square) => return Ok(board.with(square, Sign::O)),
            None => table.print(&format!("{COMPLAINT}\n"))?,
        }
    }
}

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
pub fn reachable() -> &'static std::collections::BTreeSet<Board> {
    static BOARDS: std::sync::OnceLock<std::collections::BTreeSet<Board>> =
        std::sync::OnceLock::new();
    BOARDS.get_or_init(|| {
        let (mut boards, mut open) = (std::collections::BTreeSet::new(), vec![Board::opening()]);
        while let Some(board) = open.pop() {
            if let (true, Some(sign)) = (boards.insert(board), board.turn()) {
                open.extend(
                    board
                        .free()
                        .into_iter()
                        .map(|square| board.with(square, sign)),
                );
            }
        }
        boards
    })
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
