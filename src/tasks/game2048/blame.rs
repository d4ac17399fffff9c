//! Which rules a move exercises, and which one a wrong answer breaks.

use super::engine::{Board, Direction, Line, MoveResult, Tile, WINNING_TILE, move2048, slide};
use crate::model::Blame;

fn tiles(line: Line) -> Vec<Tile> {
    line.into_iter().filter(|&tile| tile != 0).collect()
}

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

fn order_matters(line: Line) -> bool {
    merged_backwards(line) != tiles(slide(line))
}

pub fn exercised(board: Board, direction: Direction) -> Vec<&'static str> {
    let any_line = |test: fn(Line) -> bool| board.lines(direction).into_iter().any(test);
    let moved = board.map_lines(direction, slide);
    let outcome = move2048(board, direction);
    let goes_on = matches!(outcome, MoveResult::GoesOn(_));
    let rules = [
        ("win", outcome == MoveResult::Won),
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

/// `actual` is nothing when the answer is neither a board nor an ending.
pub fn broken(board: Board, direction: Direction, actual: Option<MoveResult>) -> Blame {
    let any_merge = board.lines(direction).into_iter().any(merges);
    match (move2048(board, direction), actual) {
        (MoveResult::Won, Some(MoveResult::GoesOn(got))) if !got.holds(WINNING_TILE) => {
            match in_tiles(board, direction, got) {
                Blame { rule: "spawn", .. } => Blame::new("win", false),
                blame => Blame::new(blame.rule, false),
            }
        }
        (MoveResult::Won, Some(MoveResult::Lost)) => Blame::new("lose", false),
        (MoveResult::Won, _) => Blame::new("win", actual.is_some()),
        (_, Some(MoveResult::Won)) => Blame::new("win", !any_merge && !board.holds(1024)),
        (MoveResult::Lost, Some(MoveResult::GoesOn(got))) if got != board => {
            Blame::new("lose", false)
        }
        (MoveResult::Lost, _) => Blame::new("lose", actual.is_some()),
        (_, Some(MoveResult::Lost)) => Blame::new("lose", board.holds(0)),
        (_, Some(MoveResult::GoesOn(got))) => in_tiles(board, direction, got),
        (_, None) => Blame::new(if any_merge { "merge" } else { "slide" }, false),
    }
}

fn in_tiles(board: Board, direction: Direction, got: Board) -> Blame {
    let (before, moved) = (board.lines(direction), board.map_lines(direction, slide));
    let no_merge = !before
        .into_iter()
        .any(|line| merges(line) || has_parted_pair(line));
    let differing: Vec<_> = Board::cells()
        .filter(|&cell| got.at(cell) != moved.at(cell))
        .collect();
    let only_additions = differing
        .iter()
        .all(|&cell| moved.at(cell) == 0 && matches!(got.at(cell), 2 | 4));
    let right_new_tile = moved
        .empty_cells()
        .last()
        .is_some_and(|cell| got.at(cell) == 2);
    let copied_tile = right_new_tile
        && differing.iter().any(|&cell| {
            moved.at(cell) == 0 && board.at(cell) != 0 && got.at(cell) == board.at(cell)
        });
    if only_additions && !copied_tile || matches!(differing[..], [cell] if got.at(cell) == 2) {
        return Blame::new("spawn", no_merge && (moved == board || !board.holds(2)));
    }
    let rules: Vec<_> = before
        .into_iter()
        .zip(got.lines(direction))
        .filter_map(|(line, got)| in_line(line, got))
        .collect();
    let rule = ["slide", "merge", "merge-once", "merge-order"]
        .into_iter()
        .find(|rule| rules.contains(rule));
    match rule {
        Some("slide") | None if has_stray_merge(moved, got) => Blame::new("merge", false),
        Some("slide") | None => Blame::new("slide", no_merge && !board.holds(2)),
        Some("merge") => Blame::new("merge", false),
        Some(rule) => Blame::new(rule, true),
    }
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

/// The line may hold the new tile, so it is also read without one of its 2s.
fn in_line(before: Line, got: Line) -> Option<&'static str> {
    let without =
        |cell: usize| std::array::from_fn(|index| if index == cell { 0 } else { got[index] });
    let readings: Vec<Line> = (0..4)
        .filter(|&cell| got[cell] == 2)
        .map(without)
        .chain([got])
        .collect();
    let any = |test: &dyn Fn(Line) -> bool| readings.iter().any(|&line| test(line));
    let sorted = |line: Line| {
        let mut tiles = tiles(line);
        tiles.sort_unstable();
        tiles
    };
    let sum = |line: Line| {
        line.iter()
            .fold(0, |sum: Tile, &tile| sum.saturating_add(tile))
    };
    let expected = slide(before);
    let merged_more =
        any(&|line| sum(line) == sum(before) && tiles(line).len() < tiles(expected).len());
    if any(&|line| line == expected) {
        None
    } else if order_matters(before) && any(&|line| line.starts_with(&merged_backwards(before))) {
        Some("merge-order")
    } else if any(&|line| sorted(line) == sorted(expected)) {
        Some("slide")
    } else if merged_more && could_chain(before) {
        Some("merge-once")
    } else if merged_more || merges(before) || has_parted_pair(before) {
        Some("merge")
    } else {
        Some("slide")
    }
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
