//! Boards made by structure: plain chance almost never fills one.

use super::TILES;
use super::engine::{Board, Cell, Direction, Line, Tile};
use crate::model::random::{self, Rng};

/// A board, and the direction in which it is moved.
type Move = (Board, Direction);

const SEEDED_MOVES: usize = 40_000;
/// How often a tile is drawn again to keep it from touching its equal.
const MOST_REDRAWS: usize = 4;

/// Lines in which a merged tile meets its equal.
const CHAINS: [Line; 7] = [
    [4, 2, 2, 0],
    [0, 4, 4, 8],
    [8, 4, 2, 2],
    [4, 2, 0, 2],
    [4, 2, 2, 4],
    [512, 512, 1024, 0],
    [1024, 0, 512, 512],
];

/// The moves of `generated.yaml`.
pub fn stored() -> Vec<Move> {
    let mut rng = random::stream(2048, 0);
    let mut moves = Vec::new();
    for direction in Direction::ALL {
        for (index, line) in patterns().chain(CHAINS).enumerate() {
            moves.push((alone(line, index % 4, direction), direction));
        }
        for lines in whole_boards() {
            moves.push((Board::from_lines(direction, lines), direction));
        }
        for gaps in [0, 2, 4, 6, 0, 2, 4, 6] {
            moves.push((dense(&mut rng, gaps), direction));
        }
    }
    moves.extend(Board::cells().flat_map(last_gap_at));
    moves
}

/// Every possible line in every direction, and then the [`seeded`] boards.
pub fn deep(seed: u64) -> impl Iterator<Item = Move> + Send {
    let mut rng = random::stream(seed, 0);
    let lines = (0..TILES.len().pow(4)).map(numbered_line);
    let every_line = lines.flat_map(move |line| {
        Direction::ALL.map(|direction| {
            let place = random::below(&mut rng, 4);
            (alone(line, place, direction), direction)
        })
    });
    every_line.chain(seeded(seed))
}

/// The line whose cells are the digits of `number`, with [`TILES`] for digits and the lowest first.
fn numbered_line(mut number: usize) -> Line {
    let mut line = [0; 4];
    for tile in &mut line {
        *tile = TILES[number % TILES.len()];
        number /= TILES.len();
    }
    line
}

/// Mostly full and nearly full boards.
pub fn seeded(seed: u64) -> impl Iterator<Item = Move> + Send {
    let mut rng = random::stream(seed, 1);
    (0..SEEDED_MOVES).map(move |index| {
        let gaps = random::pick(&mut rng, &[0, 0, 0, 1, 1, 2, 3, 6, 9, 12]);
        (dense(&mut rng, gaps), Direction::ALL[index % 4])
    })
}

/// The 52 ways in which four cells can be empty, equal and unequal.
fn patterns() -> impl Iterator<Item = Line> {
    let labels = (0..625usize).map(|index| [index / 125, index / 25 % 5, index / 5 % 5, index % 5]);
    // Of the labellings that differ only in their names, keep the one that brings in 1, 2, 3 and 4 in that order.
    let canonical = |labels: &[usize; 4]| {
        (0..4).all(|cell| labels[cell] <= 1 + labels[..cell].iter().max().unwrap_or(&0))
    };
    labels
        .filter(canonical)
        .map(|labels| labels.map(|label| TILES[label]))
}

/// A board with this one line, and resting tiles elsewhere if it needs them to hold two.
fn alone(line: Line, index: usize, direction: Direction) -> Board {
    let mut lines = [[0; 4]; 4];
    lines[index] = line;
    let tiles = line.iter().filter(|&&tile| tile != 0).count();
    for extra in tiles..2 {
        lines[(index + 1 + extra) % 4][0] = 32 << extra;
    }
    Board::from_lines(direction, lines)
}

/// Full, with no two neighbours equal.
const STUCK: [Line; 4] = [
    [4, 8, 16, 32],
    [64, 128, 256, 512],
    [8, 16, 32, 64],
    [128, 256, 4, 8],
];

/// Boards on which the lines matter together: full ones, wins, and several merges at once.
fn whole_boards() -> Vec<[Line; 4]> {
    let stuck_but = |index: usize, line: Line| {
        let mut lines = STUCK;
        lines[index] = line;
        lines
    };
    let mut boards = vec![
        STUCK,
        stuck_but(1, STUCK[0]),
        stuck_but(2, [1024, 2, 1024, 2]),
        stuck_but(0, [2, 4, 2, 0]),
        stuck_but(3, [0, 2, 4, 2]),
        stuck_but(1, [1024, 0, 1024, 2]),
        stuck_but(2, [1024, 1024, 1024, 1024]),
        [[2; 4]; 4],
        [[2, 2, 0, 0], [0, 4, 4, 0], [0, 0, 8, 8], [16, 0, 0, 16]],
        [
            [32, 0, 32, 0],
            [0, 64, 0, 64],
            [128, 128, 0, 0],
            [0, 0, 256, 256],
        ],
        [
            [0, 512, 512, 0],
            [0, 0, 0, 1024],
            [0, 0, 0, 0],
            [0, 0, 0, 0],
        ],
        [
            [1024, 0, 0, 0],
            [1024, 0, 0, 0],
            [1024, 2, 1024, 0],
            [0, 0, 0, 0],
        ],
        [[2, 4, 0, 0], [8, 0, 0, 0], [2, 4, 8, 16], [4, 2, 4, 0]],
    ];
    for index in 0..4 {
        let pair = index % 3;
        let mut merging = STUCK[index];
        merging[pair + 1] = merging[pair];
        let mut winning = STUCK[index];
        winning[pair..pair + 2].fill(1024);
        let mut sparse_win = [[0; 4]; 4];
        sparse_win[index][index] = 1024;
        sparse_win[index][(index + 1) % 4] = 1024;
        boards.extend([
            stuck_but(index, merging),
            stuck_but(index, winning),
            sparse_win,
        ]);
    }
    boards
}

/// Boards on which the move changes nothing and this is the last empty cell.
fn last_gap_at((row, column): Cell) -> [Move; 2] {
    let mut gaps_to_the_left = Board(STUCK);
    gaps_to_the_left.0[row][..=column].fill(0);
    let mut gaps_above = Board(STUCK);
    for tiles in &mut gaps_above.0[..=row] {
        tiles[column] = 0;
    }
    [
        (gaps_to_the_left, Direction::Right),
        (gaps_above, Direction::Down),
    ]
}

/// A full board from a few neighbouring values or from all, then `gaps` cells emptied.
fn dense(rng: &mut Rng, gaps: usize) -> Board {
    let kinds = random::pick(rng, &[2, 3, 5, 10]);
    let smallest = 1 + random::below(rng, TILES.len() - kinds);
    let tiles = &TILES[smallest..smallest + kinds];
    let mut cells: Vec<_> = Board::cells().collect();
    random::shuffle(rng, &mut cells);
    let avoid_merges = rng.bool();

    let mut board = Board::default();
    for &cell in &cells[gaps..] {
        let mut tile = random::pick(rng, tiles);
        for _ in 0..MOST_REDRAWS {
            if avoid_merges && touches(board, cell, tile) {
                tile = random::pick(rng, tiles);
            }
        }
        board = board.with(cell, tile);
    }
    board
}

/// Whether a neighbour of the cell holds this tile.
fn touches(board: Board, (row, column): Cell, tile: Tile) -> bool {
    let is_a_neighbour = |&(other_row, other_column): &Cell| {
        other_row.abs_diff(row) + other_column.abs_diff(column) == 1
    };
    Board::cells()
        .filter(is_a_neighbour)
        .any(|cell| board.at(cell) == tile)
}

/// Steps that change several cells at once, so that equal tiles stay equal.
pub fn simpler(board: Board, direction: Direction) -> Vec<Board> {
    let halved = map_tiles(board, |tile| if tile > 2 { tile / 2 } else { tile });
    let mut boards = vec![halved];

    // All tiles of one number get a smaller one, or go.
    for &old in TILES[1..].iter().filter(|&&tile| board.holds(tile)) {
        for &new in TILES.iter().filter(|&&new| new < old) {
            boards.push(map_tiles(
                board,
                |tile| if tile == old { new } else { tile },
            ));
        }
    }

    // One line is kept alone, emptied, or replaced by one that cannot move.
    let lines = board.lines(direction);
    for index in 0..4 {
        let with_line = |mut lines: [Line; 4], line: Line| {
            lines[index] = line;
            Board::from_lines(direction, lines)
        };
        let still_line = if index % 2 == 0 {
            [2, 4, 2, 4]
        } else {
            [4, 2, 4, 2]
        };
        boards.push(with_line([[0; 4]; 4], lines[index]));
        boards.push(with_line(lines, [0; 4]));
        boards.push(with_line(lines, still_line));
    }
    boards
}

fn map_tiles(board: Board, change: impl Fn(Tile) -> Tile) -> Board {
    Board(board.0.map(|row| row.map(&change)))
}
