//! The hit as a solution with some of the known mistakes makes it.

use super::engine::{Bricks, Cell, Direction, Impact, Scene};
use super::mistakes::MistakeKind::*;
use crate::model::MistakeSet;

pub fn hit(scene: &Scene, mistakes: MistakeSet) -> Impact {
    let (direction, mut hits) = bounce(scene, mistakes);
    let bricks = damage(&scene.bricks, &hits, mistakes);
    if mistakes.has(OnlyBrokenListed) {
        hits.retain(|hit| {
            !bricks
                .iter()
                .any(|(cell, strength)| cell == hit && *strength > 0)
        });
    }
    if mistakes.has(HitsSorted) {
        hits.sort_unstable();
    }
    if mistakes.has(HitsReversed) {
        hits.reverse();
    }
    Impact {
        direction,
        bricks,
        hits,
    }
}

/// The ball's new direction, and the cells that it hits.
fn bounce(scene: &Scene, mistakes: MistakeSet) -> (Direction, Vec<Cell>) {
    let straight = straight_hits(scene, mistakes);
    let mut direction = turn(scene.direction, straight, mistakes);

    let mut diagonal = None;
    if tests_the_diagonal(scene, straight, mistakes) {
        let toward = if mistakes.has(DiagonalReflected) {
            direction
        } else {
            scene.direction
        };
        diagonal = look(scene, toward.down, toward.side, mistakes);
    }
    let hits: Vec<_> = [straight.vertical, straight.horizontal, diagonal]
        .into_iter()
        .flatten()
        .collect();
    if diagonal.is_some() || (hits.is_empty() && mistakes.has(TurnsWithoutHit)) {
        if !mistakes.has(CornerTurnsSideOnly) {
            direction.down = -direction.down;
        }
        if !mistakes.has(CornerTurnsDownOnly) {
            direction.side = -direction.side;
        }
    }
    (direction, hits)
}

/// The bricks that are hit above or below the ball, and beside it.
#[derive(Clone, Copy, Default)]
struct StraightHits {
    vertical: Option<Cell>,
    horizontal: Option<Cell>,
}

/// The brick that the solution finds when it means to look this far from the ball.
fn look(scene: &Scene, down: i64, side: i64, mistakes: MistakeSet) -> Option<Cell> {
    if mistakes.has(AxesSwapped) {
        scene.brick_at(side, down)
    } else {
        scene.brick_at(down, side)
    }
}

fn straight_hits(scene: &Scene, mistakes: MistakeSet) -> StraightHits {
    let Direction { down, side } = scene.direction;
    let mut hits = StraightHits::default();
    if mistakes.has(DiagonalFirst) && side != 0 && look(scene, down, side, mistakes).is_some() {
        return hits;
    }
    let ahead = if mistakes.has(VerticalBehind) {
        -down
    } else {
        down
    };
    hits.vertical = look(scene, ahead, 0, mistakes);
    if (side != 0 || mistakes.has(OwnCell)) && !mistakes.has(NoHorizontal) {
        hits.horizontal = look(scene, 0, side, mistakes);
    }
    if mistakes.has(HorizontalOnlyIfMissed) && hits.vertical.is_some() {
        hits.horizontal = None;
    }
    if mistakes.has(VerticalOnlyIfMissed) && hits.horizontal.is_some() {
        hits.vertical = None;
    }
    hits
}

/// The direction after the straight hits.
fn turn(mut direction: Direction, hits: StraightHits, mistakes: MistakeSet) -> Direction {
    let vertical = hits.vertical.is_some();
    let horizontal = hits.horizontal.is_some();
    let is_forgotten = horizontal && mistakes.has(SecondHitForgetsTurn);
    if vertical && !mistakes.has(VerticalNoTurn) && !is_forgotten {
        direction.down = -direction.down;
    }
    if (horizontal && !mistakes.has(HorizontalNoTurn))
        || (vertical && mistakes.has(VerticalTurnsBoth))
    {
        direction.side = -direction.side;
    }
    direction
}

fn tests_the_diagonal(scene: &Scene, hits: StraightHits, mistakes: MistakeSet) -> bool {
    if mistakes.has(NoDiagonal) {
        return false;
    }
    if scene.direction.side == 0 {
        return mistakes.has(SameBrickTwice);
    }
    if mistakes.has(DiagonalAlways) || mistakes.has(DiagonalReflected) {
        return true;
    }
    let vertical_allows = hits.vertical.is_none() || mistakes.has(DiagonalIfNoHorizontal);
    let horizontal_allows = hits.horizontal.is_none() || mistakes.has(DiagonalIfNoVertical);
    vertical_allows && horizontal_allows
}

/// The bricks that stand after these hits.
fn damage(bricks: &Bricks, hits: &[Cell], mistakes: MistakeSet) -> Bricks {
    let mut bricks = bricks.clone();
    let damaging = if mistakes.has(NoDamage) {
        0
    } else if mistakes.has(OnlyFirstDamaged) {
        1
    } else {
        hits.len()
    };
    for hit in hits.iter().take(damaging) {
        let Some(index) = bricks.iter().position(|(cell, _)| cell == hit) else {
            continue;
        };
        bricks[index].1 -= 1;
        let broken =
            mistakes.has(AlwaysRemoved) || bricks[index].1 <= i64::from(mistakes.has(RemovedAtOne));
        if broken && !mistakes.has(KeptAtZero) {
            bricks.remove(index);
        } else if mistakes.has(MovedToEnd) {
            bricks[index..].rotate_left(1);
        }
    }
    if mistakes.has(BricksSorted) {
        bricks.sort_unstable();
    }
    bricks
}
