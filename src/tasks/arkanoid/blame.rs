//! Which rules a scene exercises, and which one a wrong answer breaks.

use super::engine::{Cell, Impact, Scene, hit};
use crate::model::Blame;

const PROBES: [&str; 3] = ["vertical", "horizontal", "diagonal"];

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

pub fn broken(scene: &Scene, actual: &Impact) -> Blame {
    let expected = hit(scene);
    let same_direction = actual.direction == expected.direction;
    let same_bricks = sorted(&actual.bricks) == sorted(&expected.bricks);
    let same_hits = sorted(&actual.hits) == sorted(&expected.hits);
    let ahead = scene.ahead();
    let lone_brick = scene.bricks.len() == 1;
    let probe_of = |cell: &Cell| {
        ahead
            .iter()
            .position(|brick| *brick == Some(*cell))
            .map(|index| PROBES[index])
    };
    let own_rule = match expected.hits[..] {
        [] => "no-hit",
        [cell] => probe_of(&cell).unwrap_or("no-hit"),
        _ => "original-direction",
    };
    match (same_direction, same_bricks, same_hits) {
        (true, true, true) if actual.hits != expected.hits => Blame::new("hit-order", true),
        (true, true, true) => Blame::new("brick-order", true),
        (true, false, true) if expected.hits.is_empty() => Blame::new("no-hit", false),
        (true, false, true) => Blame::new("damage", true),
        (true, true, false) if expected.hits.is_empty() => Blame::new("no-hit", false),
        (true, true, false) => Blame::new("hit-order", expected.hits.len() == 1 && lone_brick),
        (false, _, true) => Blame::new(own_rule, lone_brick && !expected.hits.is_empty()),
        (_, _, false) => match actual
            .hits
            .iter()
            .find(|cell| !expected.hits.contains(cell))
        {
            Some(extra) if probe_of(extra) == Some("diagonal") => Blame::new(
                "diagonal",
                expected.hits.iter().all(|cell| actual.hits.contains(cell)),
            ),
            Some(extra) => Blame::new(stray_hit(scene, &expected, actual, *extra), false),
            None if actual.hits.len() > expected.hits.len() && scene.direction.side == 0 => {
                Blame::new("diagonal", false)
            }
            None => Blame::new(own_rule, lone_brick && !expected.hits.is_empty()),
        },
    }
}

/// The test that found a brick where it should not have looked.
fn stray_hit(scene: &Scene, expected: &Impact, actual: &Impact, cell: Cell) -> &'static str {
    let turned_down = actual.direction.down != scene.direction.down;
    let turned_side = actual.direction.side != scene.direction.side;
    match (cell.0 == scene.ball.0, cell.1 == scene.ball.1) {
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
