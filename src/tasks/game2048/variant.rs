//! The move as a solution with some of the known mistakes makes it.

use super::engine::{self, Board, Direction, Line, MoveResult, Tile, WINNING_TILE};
use super::mistakes::MistakeKind::*;
use crate::model::MistakeSet;

pub fn move2048(board: Board, direction: Direction, mistakes: MistakeSet) -> MoveResult {
    let early = mistakes.has(SpawnBeforeSlide);
    let moved = move_tiles(
        if early { spawn(board, mistakes) } else { board },
        direction,
        mistakes,
    );
    let still = moved == board;
    let after = if early || still && mistakes.has(NoSpawnWhenStill) {
        moved
    } else {
        spawn(moved, mistakes)
    };
    let filled = !after.holds(0);

    let won = moved.holds(WINNING_TILE) && !mistakes.has(NeverWins)
        || moved.holds(1024) && mistakes.has(WinAt1024);
    if won {
        let mistaken_for_loss =
            filled && (mistakes.has(WinCalledLoss) || mistakes.has(LoseWhenFilledEvenWon));
        return if mistaken_for_loss {
            MoveResult::Lost
        } else {
            MoveResult::Won
        };
    }
    let stuck = || {
        filled
            && Direction::ALL
                .iter()
                .all(|&way| after.map_lines(way, engine::slide) == after)
    };
    let lost = if mistakes.has(LoseWhenFilled) || mistakes.has(LoseWhenFilledEvenWon) {
        filled
    } else if mistakes.has(LoseWhenStill) {
        still
    } else if mistakes.has(LoseWhenFullBefore) {
        !board.holds(0)
    } else if mistakes.has(LoseWhenStuckAfter) {
        stuck()
    } else {
        still
            && !board.holds(0)
            && !mistakes.has(NeverLoses)
            && (!mistakes.has(LoseOnlyWhenStuck) || stuck())
    };
    if lost {
        MoveResult::Lost
    } else {
        MoveResult::GoesOn(after)
    }
}

fn move_tiles(board: Board, direction: Direction, mistakes: MistakeSet) -> Board {
    use Direction::*;
    let direction = match direction {
        _ if mistakes.has(NotMoved) => return board,
        Left if mistakes.has(LeftRightSwapped) => Right,
        Right if mistakes.has(LeftRightSwapped) => Left,
        Up if mistakes.has(UpDownSwapped) => Down,
        Down if mistakes.has(UpDownSwapped) => Up,
        Left if mistakes.has(AxesSwapped) => Up,
        Up if mistakes.has(AxesSwapped) => Left,
        Right if mistakes.has(AxesSwapped) => Down,
        Down if mistakes.has(AxesSwapped) => Right,
        direction => direction,
    };
    let mut lines = board.lines(direction);
    let moving = if mistakes.has(LastLineSkipped) { 3 } else { 4 };
    for line in &mut lines[..moving] {
        *line = slide(*line, mistakes);
    }
    Board::from_lines(
        if mistakes.has(NotTurnedBack) {
            Left
        } else {
            direction
        },
        lines,
    )
}

fn slide(line: Line, mistakes: MistakeSet) -> Line {
    let packed = |mut tiles: Vec<Tile>| {
        tiles.retain(|&tile| tile != 0);
        tiles
    };
    if mistakes.has(OneCellOnly) {
        let mut tiles = line.to_vec();
        merge(&mut tiles, mistakes);
        for cell in 1..4 {
            if tiles[cell - 1] == 0 {
                tiles.swap(cell - 1, cell);
            }
        }
        return std::array::from_fn(|cell| tiles[cell]);
    }
    let mut tiles = if mistakes.has(NoMergeAcrossGap) {
        line.to_vec()
    } else {
        packed(line.to_vec())
    };
    for _ in 0..if mistakes.has(ChainsToTheEnd) { 3 } else { 1 } {
        merge(&mut tiles, mistakes);
        if !mistakes.has(GapAfterMerge) {
            tiles = packed(tiles);
        }
    }
    if mistakes.has(OrderReversed) {
        tiles.reverse();
    }
    std::array::from_fn(|cell| tiles.get(cell).copied().unwrap_or(0))
}

/// Merges in place, and leaves a 0 where a tile was taken.
fn merge(tiles: &mut [Tile], mistakes: MistakeSet) {
    if mistakes.has(NeverMerges) {
        return;
    }
    let grown = |tile: Tile| match () {
        () if mistakes.has(NotDoubled) => tile,
        () if mistakes.has(Squared) => tile.saturating_mul(tile),
        () => tile * 2,
    };
    if mistakes.has(FromFarEnd) {
        tiles.reverse();
    }
    for cell in 0..tiles.len() {
        let reach = if mistakes.has(MergesOverTile) { 3 } else { 1 };
        let partner = (cell + 1..tiles.len())
            .take(reach)
            .find(|&other| tiles[cell] != 0 && tiles[other] == tiles[cell]);
        let Some(partner) = partner else { continue };
        // Left in the partner's cell, the new tile is met again by the next step of the loop.
        let (kept, taken) = if mistakes.has(ChainsForward) {
            (partner, cell)
        } else {
            (cell, partner)
        };
        (tiles[kept], tiles[taken]) = (grown(tiles[cell]), 0);
        if mistakes.has(ChainsBackward) && cell > 0 && tiles[cell - 1] == tiles[kept] {
            (tiles[cell - 1], tiles[kept]) = (grown(tiles[kept]), 0);
        }
        if mistakes.has(OneMergePerLine) {
            break;
        }
    }
    if mistakes.has(FromFarEnd) {
        tiles.reverse();
    }
}

fn spawn(board: Board, mistakes: MistakeSet) -> Board {
    let empty = board.empty_cells();
    let cells: Vec<_> = match () {
        () if mistakes.has(NoSpawn) => Vec::new(),
        () if mistakes.has(SpawnFirst) => empty.take(1).collect(),
        () if mistakes.has(SpawnByColumn) => empty
            .max_by_key(|&(row, column)| (column, row))
            .into_iter()
            .collect(),
        () if mistakes.has(SpawnLeftInRow) => empty
            .max_by_key(|&(row, column)| (row, 3 - column))
            .into_iter()
            .collect(),
        () if mistakes.has(SpawnEveryRow) => empty
            .filter(|&(row, column)| !board.0[row][column + 1..].contains(&0))
            .collect(),
        () if mistakes.has(SpawnCornerOnly) => empty.filter(|&cell| cell == (3, 3)).collect(),
        () => empty.last().into_iter().collect(),
    };
    cells
        .into_iter()
        .fold(board, |board, cell| board.with(cell, 2))
}
