//! The move as a solution with some of the known mistakes makes it.

use super::engine::{self, Board, Direction, Line, Outcome, Tile, WINNING_TILE};
use super::mistakes::Slip::*;
use crate::model::MistakeSet;

pub fn move2048(board: Board, direction: Direction, slips: MistakeSet) -> Outcome {
    let early = slips.has(SpawnBeforeSlide);
    let moved = move_tiles(
        if early { spawn(board, slips) } else { board },
        direction,
        slips,
    );
    let still = moved == board;
    let after = if early || still && slips.has(NoSpawnWhenStill) {
        moved
    } else {
        spawn(moved, slips)
    };
    let filled = !after.holds(0);

    let won = moved.holds(WINNING_TILE) && !slips.has(NeverWins)
        || moved.holds(1024) && slips.has(WinAt1024);
    if won {
        let mistaken_for_loss =
            filled && (slips.has(WinCalledLoss) || slips.has(LoseWhenFilledEvenWon));
        return if mistaken_for_loss {
            Outcome::Lost
        } else {
            Outcome::Won
        };
    }
    let stuck = || {
        filled
            && Direction::ALL
                .iter()
                .all(|&way| after.map_lines(way, engine::slide) == after)
    };
    let lost = if slips.has(LoseWhenFilled) || slips.has(LoseWhenFilledEvenWon) {
        filled
    } else if slips.has(LoseWhenStill) {
        still
    } else if slips.has(LoseWhenFullBefore) {
        !board.holds(0)
    } else if slips.has(LoseWhenStuckAfter) {
        stuck()
    } else {
        still
            && !board.holds(0)
            && !slips.has(NeverLoses)
            && (!slips.has(LoseOnlyWhenStuck) || stuck())
    };
    if lost {
        Outcome::Lost
    } else {
        Outcome::GoesOn(after)
    }
}

fn move_tiles(board: Board, direction: Direction, slips: MistakeSet) -> Board {
    use Direction::*;
    let direction = match direction {
        _ if slips.has(NotMoved) => return board,
        Left if slips.has(LeftRightSwapped) => Right,
        Right if slips.has(LeftRightSwapped) => Left,
        Up if slips.has(UpDownSwapped) => Down,
        Down if slips.has(UpDownSwapped) => Up,
        Left if slips.has(AxesSwapped) => Up,
        Up if slips.has(AxesSwapped) => Left,
        Right if slips.has(AxesSwapped) => Down,
        Down if slips.has(AxesSwapped) => Right,
        direction => direction,
    };
    let mut lines = board.lines(direction);
    let moving = if slips.has(LastLineSkipped) { 3 } else { 4 };
    for line in &mut lines[..moving] {
        *line = slide(*line, slips);
    }
    Board::from_lines(
        if slips.has(NotTurnedBack) {
            Left
        } else {
            direction
        },
        lines,
    )
}

fn slide(line: Line, slips: MistakeSet) -> Line {
    let packed = |mut tiles: Vec<Tile>| {
        tiles.retain(|&tile| tile != 0);
        tiles
    };
    if slips.has(OneCellOnly) {
        let mut tiles = line.to_vec();
        merge(&mut tiles, slips);
        for cell in 1..4 {
            if tiles[cell - 1] == 0 {
                tiles.swap(cell - 1, cell);
            }
        }
        return std::array::from_fn(|cell| tiles[cell]);
    }
    let mut tiles = if slips.has(NoMergeAcrossGap) {
        line.to_vec()
    } else {
        packed(line.to_vec())
    };
    for _ in 0..if slips.has(ChainsToTheEnd) { 3 } else { 1 } {
        merge(&mut tiles, slips);
        if !slips.has(GapAfterMerge) {
            tiles = packed(tiles);
        }
    }
    if slips.has(OrderReversed) {
        tiles.reverse();
    }
    std::array::from_fn(|cell| tiles.get(cell).copied().unwrap_or(0))
}

/// Merges in place, and leaves a 0 where a tile was taken.
fn merge(tiles: &mut [Tile], slips: MistakeSet) {
    if slips.has(NeverMerges) {
        return;
    }
    let grown = |tile: Tile| match () {
        () if slips.has(NotDoubled) => tile,
        () if slips.has(Squared) => tile.saturating_mul(tile),
        () => tile * 2,
    };
    if slips.has(FromFarEnd) {
        tiles.reverse();
    }
    for cell in 0..tiles.len() {
        let reach = if slips.has(MergesOverTile) { 3 } else { 1 };
        let partner = (cell + 1..tiles.len())
            .take(reach)
            .find(|&other| tiles[cell] != 0 && tiles[other] == tiles[cell]);
        let Some(partner) = partner else { continue };
        // Left in the partner's cell, the new tile is met again by the next step of the loop.
        let (kept, taken) = if slips.has(ChainsForward) {
            (partner, cell)
        } else {
            (cell, partner)
        };
        (tiles[kept], tiles[taken]) = (grown(tiles[cell]), 0);
        if slips.has(ChainsBackward) && cell > 0 && tiles[cell - 1] == tiles[kept] {
            (tiles[cell - 1], tiles[kept]) = (grown(tiles[kept]), 0);
        }
        if slips.has(OneMergePerLine) {
            break;
        }
    }
    if slips.has(FromFarEnd) {
        tiles.reverse();
    }
}

fn spawn(board: Board, slips: MistakeSet) -> Board {
    let empty = board.empty_cells();
    let cells: Vec<_> = match () {
        () if slips.has(NoSpawn) => Vec::new(),
        () if slips.has(SpawnFirst) => empty.take(1).collect(),
        () if slips.has(SpawnByColumn) => empty
            .max_by_key(|&(row, column)| (column, row))
            .into_iter()
            .collect(),
        () if slips.has(SpawnLeftInRow) => empty
            .max_by_key(|&(row, column)| (row, 3 - column))
            .into_iter()
            .collect(),
        () if slips.has(SpawnEveryRow) => empty
            .filter(|&(row, column)| !board.0[row][column + 1..].contains(&0))
            .collect(),
        () if slips.has(SpawnCornerOnly) => empty.filter(|&cell| cell == (3, 3)).collect(),
        () => empty.last().into_iter().collect(),
    };
    cells
        .into_iter()
        .fold(board, |board, cell| board.with(cell, 2))
}
