//! The ball and the bricks around it.

use super::engine::{Direction, Impact, Scene};
use crate::locale::tr;
use crate::model::Panel;
use crate::wording::{actual_title, expected_title};

pub fn arrow(direction: Direction) -> &'static str {
    match (direction.down, direction.side) {
        (-1, -1) => "↖",
        (-1, 0) => "↑",
        (-1, 1) => "↗",
        (0, -1) => "←",
        (0, 1) => "→",
        (1, -1) => "↙",
        (1, 0) => "↓",
        (1, 1) => "↘",
        _ => "o",
    }
}

/// The scene before the hit, after the expected one, and after the solution's if that could be read.
pub fn panels(scene: &Scene, expected: &Impact, actual: Option<&Impact>) -> Vec<Panel> {
    let title = tr!("ball at {:?}", "мяч в {:?}", scene.ball);
    let before = around_the_ball(title, scene);
    let wanted = around_the_ball(expected_title(), &scene_after(scene, expected));
    let Some(actual) = actual else {
        return vec![before, wanted];
    };
    let got = around_the_ball(actual_title(), &scene_after(scene, actual));
    vec![before, wanted.clone().against(&got), got.against(&wanted)]
}

fn scene_after(scene: &Scene, impact: &Impact) -> Scene {
    Scene {
        ball: scene.ball,
        direction: impact.direction,
        bricks: impact.bricks.clone(),
    }
}

/// Three rows of three cells, with the ball in the middle.
fn around_the_ball(title: String, scene: &Scene) -> Panel {
    let row = |down| (-1..=1).map(|side| label(scene, down, side)).collect();
    Panel::new(title, (-1..=1).map(row).collect())
}

/// What the cell this far from the ball shows: the ball's arrow, a brick's strength, or a dot.
fn label(scene: &Scene, down: i64, side: i64) -> String {
    let here = scene.brick_at(down, side);
    let brick = scene.bricks.iter().find(|(cell, _)| Some(*cell) == here);
    let strength = brick.map(|(_, strength)| strength.to_string());
    if (down, side) == (0, 0) {
        format!("{}{}", arrow(scene.direction), strength.unwrap_or_default())
    } else {
        strength.unwrap_or_else(|| ".".into())
    }
}
