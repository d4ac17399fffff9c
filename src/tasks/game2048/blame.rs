//! Which rules a move exercises, and which one a wrong answer breaks.

use super::engine::{
    Board, Cell, Direction, Line, MoveResult, Tile, WINNING_TILE, move2048, slide,
};
use crate::model::Blame;

/// The tiles of a line, without its gaps.
fn tiles(line: Line) -> Vec<Tile> {
    line.into_iter().filter(|&tile| tile != 0).collect()
}

/// Whether the move merges any tiles of this line.
fn merges(line: Line) -> bool {
    tiles(line).windows(2).any(|pair| pair[0] == pair[1])
}

/// Two equal tiles that must not merge, since another stands between them.
fn has_parted_pair(line: Line) -> bool {
    let tiles = tiles(line);
    (0..tiles.len()).any(|index| {
        tiles
            .iter()
            .skip(index + 2)
            .any(|&tile| tile == tiles[index])
    })
}

/// Whether a merged tile ends up beside its equal, with which it must not merge again.
fn could_chain(line: Line) -> bool {
    let slid = slide(line);
    merges(line)
        && tiles(slid)
            .windows(2)
            .any(|pair| pair[0] == pair[1] && !tiles(line).ends_with(&[pair[0]; 3]))
}

/// The tiles after merging from the far end.
fn merged_backwards(mut line: Line) -> Vec<Tile> {
    line.reverse();
    tiles(slide(line)).into_iter().rev().collect()
}

/// Whether merging from the wrong end gives other tiles.
fn order_matters(line: Line) -> bool {
    merged_backwards(line) != tiles(slide(line))
}

/// The rules that decide this move, the most particular first.
pub fn exercised(board: Board, direction: Direction) -> Vec<&'static str> {
    let any_line = |test: fn(Line) -> bool| board.lines(direction).into_iter().any(test);
    let moved = board.map_lines(direction, slide);
    let result = move2048(board, direction);
    let goes_on = matches!(result, MoveResult::GoesOn(_));
    let rules = [
        ("win", result == MoveResult::Won),
        ("lose", moved.tile_count() >= 15 || !board.holds(0)),
        ("merge-once", goes_on && any_line(could_chain)),
        ("merge-order", goes_on && any_line(order_matters)),
        (
            "merge",
            any_line(merges) || goes_on && any_line(has_parted_pair),
        ),
        ("slide", moved != board),
        ("spawn", goes_on),
    ];
    rules
        .into_iter()
        .filter(|(_, applies)| *applies)
        .map(|(rule, _)| rule)
        .collect()
}

/// The rule that a wrong answer breaks. `actual` is nothing when the answer is neither a board nor an ending.
pub fn broken(board: Board, direction: Direction, actual: Option<MoveResult>) -> Blame {
    let any_merge = board.lines(direction).into_iter().any(merges);
    match (move2048(board, direction), actual) {
        (MoveResult::Won, Some(MoveResult::GoesOn(got))) if !got.holds(WINNING_TILE) => {
            // The winning tile was not made, so the fault may lie in the move itself.
            match in_tiles(board, direction, got).rule {
                "spawn" => Blame::likely("win"),
                rule => Blame::likely(rule),
            }
        }
        (MoveResult::Won, Some(MoveResult::Lost)) => Blame::likely("lose"),
        (MoveResult::Won, _) => Blame::new("win", actual.is_some()),
        (_, Some(MoveResult::Won)) => Blame::new("win", !any_merge && !board.holds(1024)),
        (MoveResult::Lost, Some(MoveResult::GoesOn(got))) if got != board => Blame::likely("lose"),
        (MoveResult::Lost, _) => Blame::new("lose", actual.is_some()),
        (_, Some(MoveResult::Lost)) => Blame::new("lose", board.holds(0)),
        (_, Some(MoveResult::GoesOn(got))) => in_tiles(board, direction, got),
        (_, None) => Blame::likely(if any_merge { "merge" } else { "slide" }),
    }
}

/// The rule that is broken by `got`, a board with wrong tiles.
fn in_tiles(board: Board, direction: Direction, got: Board) -> Blame {
    let before = board.lines(direction);
    let moved = board.map_lines(direction, slide);
    let merging_is_no_matter = !before
        .into_iter()
        .any(|line| merges(line) || has_parted_pair(line));
    // A misplaced 2 may be the new tile or an old one, unless there are no old ones.
    let has_no_old_two = !board.holds(2);
    if differs_only_in_new_tiles(board, moved, got) {
        return Blame::new(
            "spawn",
            merging_is_no_matter && (moved == board || has_no_old_two),
        );
    }

    let line_pairs = before.into_iter().zip(got.lines(direction));
    let broken_rules: Vec<_> = line_pairs
        .filter_map(|(line, got)| in_line(line, got))
        .collect();
    let most_basic = ["slide", "merge", "merge-once", "merge-order"]
        .into_iter()
        .find(|rule| broken_rules.contains(rule));
    match most_basic.unwrap_or("slide") {
        "slide" if has_stray_merge(moved, got) => Blame::likely("merge"),
        "slide" => Blame::new("slide", merging_is_no_matter && has_no_old_two),
        "merge" => Blame::likely("merge"),
        rule => Blame::certain(rule),
    }
}

/// Whether `got` is `moved`, the rightly slid `board`, but for where new tiles appear.
fn differs_only_in_new_tiles(board: Board, moved: Board, got: Board) -> bool {
    let differing: Vec<_> = Board::cells()
        .filter(|&cell| got.at(cell) != moved.at(cell))
        .collect();
    if let [cell] = differing[..]
        && got.at(cell) == 2
    {
        return true;
    }
    let looks_new = |&cell: &Cell| moved.at(cell) == 0 && matches!(got.at(cell), 2 | 4);
    // With the new tile in its place, a tile that stands where it stood before was copied instead of moved.
    let has_the_new_tile = moved
        .empty_cells()
        .last()
        .is_some_and(|cell| got.at(cell) == 2);
    let was_left_behind = |&cell: &Cell| got.at(cell) == board.at(cell);
    let has_a_copy = has_the_new_tile && differing.iter().any(was_left_behind);
    differing.iter().all(looks_new) && !has_a_copy
}

/// Whether a tile has doubled where none should, as when a line's end is taken for a neighbour of its start.
fn has_stray_merge(expected: Board, got: Board) -> bool {
    let count = |board: Board, tile: Tile| {
        Board::cells()
            .filter(|&cell| board.at(cell) == tile)
            .count()
    };
    let has_doubled = |tile: Tile| {
        // One more 2 is the new tile.
        let kept = count(got, tile).saturating_sub(usize::from(tile == 2));
        kept < count(expected, tile) && count(got, 2 * tile) > count(expected, 2 * tile)
    };
    Board::cells()
        .map(|cell| expected.at(cell))
        .filter(|&tile| tile != 0)
        .any(has_doubled)
}

/// The rule that is broken if the line `before` becomes `got`.
fn in_line(before: Line, got: Line) -> Option<&'static str> {
    let expected = slide(before);
    let readings = readings(got);
    if readings.contains(&expected) {
        return None;
    }
    let is_merged_backwards = |line: &Line| line.starts_with(&merged_backwards(before));
    let has_the_right_tiles = |&line: &Line| sorted_tiles(line) == sorted_tiles(expected);
    let has_merged_more =
        |&line: &Line| sum(line) == sum(before) && tiles(line).len() < tiles(expected).len();
    let merged_more = readings.iter().any(has_merged_more);

    let rule = if order_matters(before) && readings.iter().any(is_merged_backwards) {
        "merge-order"
    } else if readings.iter().any(has_the_right_tiles) {
        "slide"
    } else if merged_more && could_chain(before) {
        "merge-once"
    } else if merged_more || merges(before) || has_parted_pair(before) {
        "merge"
    } else {
        "slide"
    };
    Some(rule)
}

/// The line as it is, and without each of its 2s, since one of them may be the new tile.
fn readings(line: Line) -> Vec<Line> {
    let mut readings = vec![line];
    for cell in (0..4).filter(|&cell| line[cell] == 2) {
        let mut without = line;
        without[cell] = 0;
        readings.push(without);
    }
    readings
}

fn sorted_tiles(line: Line) -> Vec<Tile> {
    let mut tiles = tiles(line);
    tiles.sort_unstable();
    tiles
}

/// A solution's tiles may be of any size, so the sum saturates.
fn sum(line: Line) -> Tile {
    line.into_iter().fold(0, Tile::saturating_add)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rule_after_left(rows: [Line; 2], got: [Line; 2]) -> &'static str {
        let before = Board([rows[0], rows[1], [0; 4], [0; 4]]);
        let after = Board([got[0], got[1], [0; 4], [0, 0, 0, 2]]);
        broken(before, Direction::Left, Some(MoveResult::GoesOn(after))).rule
    }

    #[test]
    fn a_merge_that_wraps_around_is_no_fault_of_sliding() {
        let with_itself =
            rule_after_left([[0, 8, 0, 0], [4, 0, 0, 0]], [[16, 0, 0, 0], [4, 0, 0, 0]]);
        let with_the_next_row =
            rule_after_left([[4, 0, 0, 8], [8, 0, 0, 0]], [[4, 16, 0, 0], [0; 4]]);
        let stays_put = rule_after_left([[0, 8, 0, 0], [4, 0, 0, 0]], [[0, 8, 0, 0], [4, 0, 0, 0]]);
        assert_eq!(
            [with_itself, with_the_next_row, stays_put],
            ["merge", "merge", "slide"]
        );
    }
}
