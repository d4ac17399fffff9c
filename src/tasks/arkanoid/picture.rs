//! The ball and the bricks around it.

use super::engine::{Bricks, Direction, Impact, Scene};
use crate::locale::tr;
use crate::model::{Panel, Picture, Value};
use crate::wording::{actual_title, answer_lines, expected_title};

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

/// `actual` is `Err` with the raw answer when that has the wrong shape.
pub fn draw(scene: &Scene, expected: &Impact, actual: Option<Result<Impact, &Value>>) -> Picture {
    let panel = |title: String, direction: Direction, bricks: &Bricks| {
        let cell = |down: i64, side: i64| {
            let here = scene
                .ball
                .0
                .checked_add(down)
                .zip(scene.ball.1.checked_add(side));
            let strength = bricks
                .iter()
                .find(|(cell, _)| Some(*cell) == here)
                .map(|(_, strength)| strength.to_string());
            match (down, side) {
                (0, 0) => format!("{}{}", arrow(direction), strength.unwrap_or_default()),
                _ => strength.unwrap_or(".".into()),
            }
        };
        Panel::new(
            title,
            (-1..=1)
                .map(|down| (-1..=1).map(|side| cell(down, side)).collect())
                .collect(),
        )
    };
    let before = panel(
        tr!("ball at {:?}", "мяч в {:?}", scene.ball),
        scene.direction,
        &scene.bricks,
    );
    let wanted = panel(expected_title(), expected.direction, &expected.bricks);
    let panels = match &actual {
        Some(Ok(actual)) => {
            let got = panel(actual_title(), actual.direction, &actual.bricks);
            vec![before, wanted.clone().against(&got), got.against(&wanted)]
        }
        _ => vec![before, wanted],
    };
    let actual =
        actual.map(|actual| actual.map_or_else(Value::to_string, |impact| in_python(&impact)));
    Picture::Grids {
        panels,
        caption: answer_lines(&in_python(expected), actual),
    }
}

fn in_python(impact: &Impact) -> String {
    let bricks: Vec<_> = impact
        .bricks
        .iter()
        .map(|(cell, strength)| format!("{cell:?}: {strength}"))
        .collect();
    format!(
        "(({}, {}), {{{}}}, {:?})",
        impact.direction.down,
        impact.direction.side,
        bricks.join(", "),
        impact.hits
    )
}
