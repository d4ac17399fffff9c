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

fn bounce(scene: &Scene, mistakes: MistakeSet) -> (Direction, Vec<Cell>) {
    let Direction { down, side } = scene.direction;
    let look = |down, side| {
        if mistakes.has(AxesSwapped) {
            scene.brick_at(side, down)
        } else {
            scene.brick_at(down, side)
        }
    };
    let mut vertical = look(
        if mistakes.has(VerticalBehind) {
            -down
        } else {
            down
        },
        0,
    );
    let mut horizontal = look(0, side)
        .filter(|_| (side != 0 || mistakes.has(OwnCell)) && !mistakes.has(NoHorizontal));
    let corner_first = mistakes.has(DiagonalFirst) && side != 0 && look(down, side).is_some();
    if corner_first || mistakes.has(HorizontalOnlyIfMissed) && vertical.is_some() {
        horizontal = None;
    }
    if corner_first || mistakes.has(VerticalOnlyIfMissed) && horizontal.is_some() {
        vertical = None;
    }

    let mut turned = scene.direction;
    let forgotten = mistakes.has(SecondHitForgetsTurn) && horizontal.is_some();
    if vertical.is_some() && !mistakes.has(VerticalNoTurn) && !forgotten {
        turned.down = -down;
    }
    if horizontal.is_some() && !mistakes.has(HorizontalNoTurn)
        || vertical.is_some() && mistakes.has(VerticalTurnsBoth)
    {
        turned.side = -side;
    }

    let always = mistakes.has(DiagonalAlways) || mistakes.has(DiagonalReflected);
    let tested = match side {
        0 => mistakes.has(SameBrickTwice),
        _ => {
            (vertical.is_none() || always || mistakes.has(DiagonalIfNoHorizontal))
                && (horizontal.is_none() || always || mistakes.has(DiagonalIfNoVertical))
        }
    };
    let toward = if mistakes.has(DiagonalReflected) {
        turned
    } else {
        scene.direction
    };
    let diagonal = look(toward.down, toward.side).filter(|_| tested && !mistakes.has(NoDiagonal));
    let hits: Vec<_> = [vertical, horizontal, diagonal]
        .into_iter()
        .flatten()
        .collect();
    if diagonal.is_some() || hits.is_empty() && mistakes.has(TurnsWithoutHit) {
        turned.down *= if mistakes.has(CornerTurnsSideOnly) {
            1
        } else {
            -1
        };
        turned.side *= if mistakes.has(CornerTurnsDownOnly) {
            1
        } else {
            -1
        };
    }
    (turned, hits)
}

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
