//! The move as a solution with some of the known mistakes makes it.

use super::engine::{self, Board, Cell, Direction, Line, MoveResult, Tile, WINNING_TILE};
use super::mistakes::MistakeKind::*;
use crate::model::MistakeSet;

pub fn move2048(board: Board, direction: Direction, mistakes: MistakeSet) -> MoveResult {
    let spawns_early = mistakes.has(SpawnBeforeSlide);
    let start = if spawns_early {
        spawn(board, mistakes)
    } else {
        board
    };
    let moved = move_tiles(start, direction, mistakes);
    let is_still = moved == board;
    let skips_the_spawn = spawns_early || (is_still && mistakes.has(NoSpawnWhenStill));
    let after = if skips_the_spawn {
        moved
    } else {
        spawn(moved, mistakes)
    };

    let has_won = (moved.holds(WINNING_TILE) && !mistakes.has(NeverWins))
        || (moved.holds(1024) && mistakes.has(WinAt1024));
    if has_won {
        let looks_for_a_loss_first =
            mistakes.has(WinCalledLoss) || mistakes.has(LoseWhenFilledEvenWon);
        if is_full(after) && looks_for_a_loss_first {
            MoveResult::Lost
        } else {
            MoveResult::Won
        }
    } else if seems_lost(board, after, is_still, mistakes) {
        MoveResult::Lost
    } else {
        MoveResult::GoesOn(after)
    }
}

/// Whether the solution calls the game lost. `is_still` says that no tile has moved.
fn seems_lost(before: Board, after: Board, is_still: bool, mistakes: MistakeSet) -> bool {
    if mistakes.has(LoseWhenFilled) || mistakes.has(LoseWhenFilledEvenWon) {
        is_full(after)
    } else if mistakes.has(LoseWhenStill) {
        is_still
    } else if mistakes.has(LoseWhenFullBefore) {
        is_full(before)
    } else if mistakes.has(LoseWhenStuckAfter) {
        is_stuck(after)
    } else if mistakes.has(NeverLoses) || (mistakes.has(LoseOnlyWhenStuck) && !is_stuck(after)) {
        false
    } else {
        is_still && is_full(before)
    }
}

fn is_full(board: Board) -> bool {
    !board.holds(0)
}

/// Whether the board is full and no move changes it.
fn is_stuck(board: Board) -> bool {
    let changes_nothing = |direction| board.map_lines(direction, engine::slide) == board;
    is_full(board) && Direction::ALL.into_iter().all(changes_nothing)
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
    let written_toward = if mistakes.has(NotTurnedBack) {
        Left
    } else {
        direction
    };
    Board::from_lines(written_toward, lines)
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
    let passes = if mistakes.has(ChainsToTheEnd) { 3 } else { 1 };
    for _ in 0..passes {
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
    let grown = |tile: Tile| {
        if mistakes.has(NotDoubled) {
            tile
        } else if mistakes.has(Squared) {
            tile.saturating_mul(tile)
        } else {
            tile * 2
        }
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
        tiles[kept] = grown(tiles[cell]);
        tiles[taken] = 0;
        if mistakes.has(ChainsBackward) && cell > 0 && tiles[cell - 1] == tiles[kept] {
            tiles[cell - 1] = grown(tiles[kept]);
            tiles[kept] = 0;
        }
        if mistakes.has(OneMergePerLine) {
            break;
        }
    }
    if mistakes.has(FromFarEnd) {
        tiles.reverse();
    }
}

/// Adds the new tile, or as many as the solution adds.
fn spawn(mut board: Board, mistakes: MistakeSet) -> Board {
    for cell in cells_for_new_tiles(board, mistakes) {
        board = board.with(cell, 2);
    }
    board
}

fn cells_for_new_tiles(board: Board, mistakes: MistakeSet) -> Vec<Cell> {
    let mut empty = board.empty_cells();
    let chosen = if mistakes.has(NoSpawn) {
        None
    } else if mistakes.has(SpawnFirst) {
        empty.next()
    } else if mistakes.has(SpawnByColumn) {
        empty.max_by_key(|&(row, column)| (column, row))
    } else if mistakes.has(SpawnLeftInRow) {
        empty.max_by_key(|&(row, column)| (row, 3 - column))
    } else if mistakes.has(SpawnEveryRow) {
        let is_last_in_its_row = |&(row, column): &Cell| !board.0[row][column + 1..].contains(&0);
        return empty.filter(is_last_in_its_row).collect();
    } else if mistakes.has(SpawnCornerOnly) {
        empty.find(|&cell| cell == (3, 3))
    } else {
        empty.last()
    };
    Vec::from_iter(chosen)
}
