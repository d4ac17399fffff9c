//! Boards made by structure: plain chance almost never fills one.

use super::TILES;
use super::engine::{Board, Direction, Line, Tile};
use crate::model::random::{self, Rng};

type Input = (Board, Direction);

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

pub fn stored() -> Vec<Input> {
    let mut rng = random::stream(2048, 0);
    let mut inputs = Vec::new();
    for direction in Direction::ALL {
        let lines = patterns()
            .chain(CHAINS)
            .enumerate()
            .map(|(index, line)| alone(line, index % 4, direction));
        let whole = whole_boards()
            .into_iter()
            .map(|lines| Board::from_lines(direction, lines));
        let dense: Vec<_> = (0..8).map(|index| dense(&mut rng, index % 4 * 2)).collect();
        inputs.extend(
            lines
                .chain(whole)
                .chain(dense)
                .map(|board| (board, direction)),
        );
    }
    inputs.extend(Board::cells().flat_map(last_gap_at));
    inputs
}

pub fn deep(seed: u64) -> impl Iterator<Item = Input> + Send {
    let mut rng = random::stream(seed, 0);
    let every_line = (0..TILES.len().pow(4) * 4).map(move |index| {
        let line = std::array::from_fn(|cell| {
            TILES[index / 4 / TILES.len().pow(cell as u32) % TILES.len()]
        });
        let direction = Direction::ALL[index % 4];
        (
            alone(line, random::below(&mut rng, 4), direction),
            direction,
        )
    });
    every_line.chain(seeded(seed))
}

/// Mostly full and nearly full boards.
pub fn seeded(seed: u64) -> impl Iterator<Item = Input> + Send {
    let mut rng = random::stream(seed, 1);
    (0..40_000).map(move |index| {
        let gaps = random::pick(&mut rng, &[0, 0, 0, 1, 1, 2, 3, 6, 9, 12]);
        (dense(&mut rng, gaps), Direction::ALL[index % 4])
    })
}

/// The 52 ways in which four cells can be empty, equal and unequal.
fn patterns() -> impl Iterator<Item = Line> {
    let labels = (0..625usize).map(|index| [index / 125, index / 25 % 5, index / 5 % 5, index % 5]);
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
        let (mut merging, mut winning, mut sparse_win) = (STUCK[index], STUCK[index], [[0; 4]; 4]);
        merging[index % 3 + 1] = merging[index % 3];
        winning[index % 3..][..2].fill(1024);
        (sparse_win[index][index], sparse_win[index][(index + 1) % 4]) = (1024, 1024);
        boards.extend([
            stuck_but(index, merging),
            stuck_but(index, winning),
            sparse_win,
        ]);
    }
    boards
}

/// Boards on which the move changes nothing and this is the last empty cell.
fn last_gap_at((row, column): (usize, usize)) -> Vec<Input> {
    let emptied = |cells: &mut dyn Iterator<Item = (usize, usize)>| {
        cells.fold(Board(STUCK), |board, cell| board.with(cell, 0))
    };
    vec![
        (
            emptied(&mut (0..=column).map(|column| (row, column))),
            Direction::Right,
        ),
        (
            emptied(&mut (0..=row).map(|row| (row, column))),
            Direction::Down,
        ),
    ]
}

/// A full board from a few neighbouring values or from all, then `gaps` cells emptied.
fn dense(rng: &mut Rng, gaps: usize) -> Board {
    let kinds = random::pick(rng, &[2, 3, 5, 10]);
    let tiles = &TILES[1 + random::below(rng, TILES.len() - kinds)..][..kinds];
    let mut cells: Vec<_> = Board::cells().collect();
    random::shuffle(rng, &mut cells);
    let avoid_merges = rng.bool();
    cells[gaps..]
        .iter()
        .fold(Board::default(), |board, &(row, column)| {
            let touches = |tile: Tile| {
                Board::cells().any(|(r, c)| {
                    r.abs_diff(row) + c.abs_diff(column) == 1 && board.0[r][c] == tile
                })
            };
            let mut tile = random::pick(rng, tiles);
            for _ in 0..4 {
                if avoid_merges && touches(tile) {
                    tile = random::pick(rng, tiles);
                }
            }
            board.with((row, column), tile)
        })
}

/// Steps that change several cells at once, so that equal tiles stay equal.
pub fn simpler(board: Board, direction: Direction) -> Vec<Board> {
    let relabel = |change: &dyn Fn(Tile) -> Tile| Board(board.0.map(|row| row.map(change)));
    let lines = board.lines(direction);
    let mut boards = vec![relabel(&|tile| if tile > 2 { tile / 2 } else { tile })];
    for &old in TILES[1..].iter().filter(|&&tile| board.holds(tile)) {
        let smaller = TILES.iter().take_while(|&&new| new < old);
        boards.extend(smaller.map(|&new| relabel(&|tile| if tile == old { new } else { tile })));
    }
    for index in 0..4 {
        let keep = |keep: &dyn Fn(usize) -> bool| {
            std::array::from_fn(|line| if keep(line) { lines[line] } else { [0; 4] })
        };
        let mut plain = lines;
        plain[index] = if index % 2 == 0 {
            [2, 4, 2, 4]
        } else {
            [4, 2, 4, 2]
        };
        let choices = [
            keep(&|line| line == index),
            keep(&|line| line != index),
            plain,
        ];
        boards.extend(choices.map(|lines| Board::from_lines(direction, lines)));
    }
    boards
}
