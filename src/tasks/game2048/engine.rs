//! One move of 2048.

/// A tile's number, or 0 for an empty cell.
pub type Tile = i64;
/// Four cells, the first at the edge that the move names.
pub type Line = [Tile; 4];
/// Row and column, from the top left.
pub type Cell = (usize, usize);

pub const WINNING_TILE: Tile = 2048;

/// The tiles, row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Board(pub [[Tile; 4]; 4]);

/// The edge toward which the tiles move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

/// What a move leads to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveResult {
    GoesOn(Board),
    Won,
    Lost,
}

/// Slides every line, and puts a new 2 in the last empty cell.
pub fn move2048(board: Board, direction: Direction) -> MoveResult {
    let moved = board.map_lines(direction, slide);
    if moved.holds(WINNING_TILE) {
        return MoveResult::Won;
    }
    // Any change to a full board frees a cell, so no empty cell means that nothing changed.
    match moved.empty_cells().last() {
        Some(cell) => MoveResult::GoesOn(moved.with(cell, 2)),
        None => MoveResult::Lost,
    }
}

/// Packs the tiles toward the first cell. Equal neighbours merge, each tile at most once.
pub fn slide(line: Line) -> Line {
    let mut tiles = line.into_iter().filter(|&tile| tile != 0).peekable();
    std::array::from_fn(|_| match tiles.next() {
        Some(tile) => tile + tiles.next_if_eq(&tile).unwrap_or(0),
        None => 0,
    })
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Up => "up",
            Self::Down => "down",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|direction| direction.name() == name)
    }

    /// The cell of a line that lies `depth` cells from this edge.
    pub fn cell(self, line: usize, depth: usize) -> Cell {
        match self {
            Self::Left => (line, depth),
            Self::Right => (line, 3 - depth),
            Self::Up => (depth, line),
            Self::Down => (3 - depth, line),
        }
    }
}

impl Board {
    /// The reverse of [`Self::lines`].
    pub fn from_lines(direction: Direction, lines: [Line; 4]) -> Self {
        let mut board = Self::default();
        for (line, depth) in Self::cells() {
            let (row, column) = direction.cell(line, depth);
            board.0[row][column] = lines[line][depth];
        }
        board
    }

    /// The rows or the columns, each read from the edge that `direction` names.
    pub fn lines(self, direction: Direction) -> [Line; 4] {
        std::array::from_fn(|line| {
            std::array::from_fn(|depth| self.at(direction.cell(line, depth)))
        })
    }

    pub fn map_lines(self, direction: Direction, change: impl Fn(Line) -> Line) -> Self {
        Self::from_lines(direction, self.lines(direction).map(change))
    }

    /// Row by row from the top left.
    pub fn cells() -> impl Iterator<Item = Cell> {
        (0..16).map(|index| (index / 4, index % 4))
    }

    pub fn at(self, (row, column): Cell) -> Tile {
        self.0[row][column]
    }

    pub fn with(mut self, (row, column): Cell, tile: Tile) -> Self {
        self.0[row][column] = tile;
        self
    }

    pub fn holds(self, tile: Tile) -> bool {
        self.0.as_flattened().contains(&tile)
    }

    pub fn empty_cells(self) -> impl Iterator<Item = Cell> {
        Self::cells().filter(move |&cell| self.at(cell) == 0)
    }

    pub fn tile_count(self) -> usize {
        16 - self.empty_cells().count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn boards() -> impl Strategy<Value = Board> {
        let tile = prop::sample::select(vec![0, 0, 2, 2, 4, 8, 16, 512, 1024]);
        prop::array::uniform4(prop::array::uniform4(tile)).prop_map(Board)
    }

    fn turned_clockwise(board: Board) -> Board {
        Board(std::array::from_fn(|row| {
            std::array::from_fn(|column| board.0[3 - column][row])
        }))
    }

    proptest! {
        #![proptest_config(crate::tasks::seeded())]

        #[test]
        fn the_sum_grows_by_two(board in boards(), direction in prop::sample::select(Direction::ALL.to_vec())) {
            let sum = |board: Board| board.0.as_flattened().iter().sum::<Tile>();
            match move2048(board, direction) {
                MoveResult::GoesOn(after) => prop_assert_eq!(sum(after), sum(board) + 2),
                MoveResult::Lost => prop_assert!(!board.holds(0) && board.map_lines(direction, slide) == board),
                MoveResult::Won => prop_assert!(board.holds(1024)),
            }
        }

        #[test]
        fn turning_the_board_turns_the_move(board in boards()) {
            use Direction::*;
            for (direction, turned) in [(Left, Up), (Up, Right), (Right, Down), (Down, Left)] {
                let slid_first = turned_clockwise(board.map_lines(direction, slide));
                prop_assert_eq!(slid_first, turned_clockwise(board).map_lines(turned, slide));
            }
        }

        #[test]
        fn a_slide_leaves_no_gap(board in boards()) {
            for line in board.0.map(slide) {
                prop_assert!(line.windows(2).all(|pair| pair[0] != 0 || pair[1] == 0));
            }
        }
    }
}
