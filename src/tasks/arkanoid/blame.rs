//! Which rules a scene exercises, and which one a wrong answer breaks.

use super::engine::{Cell, Impact, Scene, hit};
use crate::model::Blame;

/// The rule of each cell of [`Scene::ahead`].
const PROBES: [&str; 3] = ["vertical", "horizontal", "diagonal"];

/// The rules that decide this hit, the most particular first.
pub fn exercised(scene: &Scene) -> Vec<&'static str> {
    let [vertical, horizontal, diagonal] = scene.ahead().map(|brick| brick.is_some());
    let impact = hit(scene);
    let survivor = impact
        .bricks
        .iter()
        .any(|(cell, _)| impact.hits.contains(cell));
    let rules = [
        ("no-hit", impact.hits.is_empty()),
        ("original-direction", vertical && horizontal),
        ("diagonal", diagonal),
        ("vertical", vertical),
        ("horizontal", horizontal),
        ("damage", !impact.hits.is_empty()),
        ("hit-order", impact.hits.len() > 1),
        ("brick-order", survivor && impact.bricks.len() > 1),
    ];
    rules
        .into_iter()
        .filter(|(_, applies)| *applies)
        .map(|(rule, _)| rule)
        .collect()
}

fn sorted<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    let mut items = items.to_vec();
    items.sort_unstable();
    items
}

/// The rule that the wrong answer `actual` breaks.
pub fn broken(scene: &Scene, actual: &Impact) -> Blame {
    let expected = hit(scene);
    let same_bricks = sorted(&actual.bricks) == sorted(&expected.bricks);
    let same_hits = sorted(&actual.hits) == sorted(&expected.hits);
    if actual.direction != expected.direction || (!same_bricks && !same_hits) {
        return in_the_bounce(scene, &expected, actual);
    }

    // The ball bounces rightly, and at most one of the two lists has wrong items.
    if same_bricks && same_hits {
        let rule = if actual.hits == expected.hits {
            "brick-order"
        } else {
            "hit-order"
        };
        Blame::certain(rule)
    } else if expected.hits.is_empty() {
        Blame::likely("no-hit")
    } else if same_hits {
        Blame::certain("damage")
    } else {
        Blame::new(
            "hit-order",
            scene.bricks.len() == 1 && expected.hits.len() == 1,
        )
    }
}

/// The rule that is broken by a ball that turns wrongly or hits other bricks.
fn in_the_bounce(scene: &Scene, expected: &Impact, actual: &Impact) -> Blame {
    let extra_hit = actual
        .hits
        .iter()
        .find(|cell| !expected.hits.contains(cell));
    if let Some(&extra) = extra_hit {
        if probe_of(scene, extra) == Some("diagonal") {
            let has_all_due_hits = expected.hits.iter().all(|cell| actual.hits.contains(cell));
            return Blame::new("diagonal", has_all_due_hits);
        }
        return Blame::likely(stray_hit(scene, expected, actual, extra));
    }
    // For a ball that flies straight, the diagonal cell is the vertical one over again.
    let hits_one_twice = actual.hits.len() > expected.hits.len();
    if hits_one_twice && scene.direction.side == 0 {
        return Blame::likely("diagonal");
    }
    let due_rule = match expected.hits[..] {
        [] => "no-hit",
        [cell] => probe_of(scene, cell).unwrap_or("no-hit"),
        _ => "original-direction",
    };
    Blame::new(
        due_rule,
        scene.bricks.len() == 1 && !expected.hits.is_empty(),
    )
}

/// The rule by which the ball meets the brick in this cell, if that lies ahead.
fn probe_of(scene: &Scene, cell: Cell) -> Option<&'static str> {
    let index = scene
        .ahead()
        .iter()
        .position(|&brick| brick == Some(cell))?;
    Some(PROBES[index])
}

/// The test that found a brick where it should not have looked.
fn stray_hit(scene: &Scene, expected: &Impact, actual: &Impact, cell: Cell) -> &'static str {
    let turned_down = actual.direction.down != scene.direction.down;
    let turned_side = actual.direction.side != scene.direction.side;
    let in_the_balls_row = cell.0 == scene.ball.0;
    let in_the_balls_column = cell.1 == scene.ball.1;
    match (in_the_balls_row, in_the_balls_column) {
        _ if expected.hits.is_empty() && turned_down && turned_side => "diagonal",
        (true, true) if turned_down && expected.hits.is_empty() => "vertical",
        (true, _) => "horizontal",
        (false, true) => "vertical",
        (false, false) if !expected.hits.is_empty() => "diagonal",
        (false, false) if turned_side => "horizontal",
        (false, false) if scene.direction.side == 0 => "diagonal",
        (false, false) => "vertical",
    }
}
