//! The ball hits the bricks.

use serde_json::{Value, from_value, json};

use crate::Result;

type Pair = (i64, i64);
/// Cells and their strengths. A list rather than a map, because order matters.
type Bricks = Vec<(Pair, u64)>;

pub fn answer(args: &Value) -> Result<Value> {
    let ball = from_value(args["myach"].clone())?;
    let direction = from_value(args["napravlenie"].clone())?;
    let bricks = from_value(args["kirpichi"].clone())?;
    Ok(json!(hit(ball, direction, bricks)))
}

/// Returns the new direction, the remaining bricks and the cells that were hit.
fn hit(ball: Pair, direction: Pair, mut bricks: Bricks) -> (Pair, Bricks, Vec<Pair>) {
    let (row, column) = ball;
    let (mut down, mut side) = direction;
    let vertical = (row + down, column);
    let horizontal = (row, column + side);
    let diagonal = (row + down, column + side);
    let has_brick = |target| bricks.iter().any(|&(cell, _)| cell == target);

    let mut hits = Vec::new();
    if has_brick(vertical) {
        hits.push(vertical);
        down = -down;
    }
    if side != 0 && has_brick(horizontal) {
        hits.push(horizontal);
        side = -side;
    }
    if side != 0 && hits.is_empty() && has_brick(diagonal) {
        hits.push(diagonal);
        (down, side) = (-down, -side);
    }

    for (cell, strength) in &mut bricks {
        if hits.contains(cell) {
            *strength = strength.saturating_sub(1);
        }
    }
    bricks.retain(|&(_, strength)| strength > 0);
    ((down, side), bricks, hits)
}
