//! The hit as a solution with some of the known mistakes makes it.

use super::engine::{Bricks, Cell, Direction, Impact, Scene};
use super::mistakes::Slip::*;
use crate::model::MistakeSet;

pub fn hit(scene: &Scene, slips: MistakeSet) -> Impact {
    let (direction, mut hits) = bounce(scene, slips);
    let bricks = damage(&scene.bricks, &hits, slips);
    if slips.has(OnlyBrokenListed) {
        hits.retain(|hit| {
            !bricks
                .iter()
                .any(|(cell, strength)| cell == hit && *strength > 0)
        });
    }
    if slips.has(HitsSorted) {
        hits.sort_unstable();
    }
    if slips.has(HitsReversed) {
        hits.reverse();
    }
    Impact {
        direction,
        bricks,
        hits,
    }
}

fn bounce(scene: &Scene, slips: MistakeSet) -> (Direction, Vec<Cell>) {
    let Direction { down, side } = scene.direction;
    let look = |down, side| {
        if slips.has(AxesSwapped) {
            scene.brick_at(side, down)
        } else {
            scene.brick_at(down, side)
        }
    };
    let mut vertical = look(
        if slips.has(VerticalBehind) {
            -down
        } else {
            down
        },
        0,
    );
    let mut horizontal =
        look(0, side).filter(|_| (side != 0 || slips.has(OwnCell)) && !slips.has(NoHorizontal));
    let corner_first = slips.has(DiagonalFirst) && side != 0 && look(down, side).is_some();
    if corner_first || slips.has(HorizontalOnlyIfMissed) && vertical.is_some() {
        horizontal = None;
    }
    if corner_first || slips.has(VerticalOnlyIfMissed) && horizontal.is_some() {
        vertical = None;
    }

    let mut turned = scene.direction;
    let forgotten = slips.has(SecondHitForgetsTurn) && horizontal.is_some();
    if vertical.is_some() && !slips.has(VerticalNoTurn) && !forgotten {
        turned.down = -down;
    }
    if horizontal.is_some() && !slips.has(HorizontalNoTurn)
        || vertical.is_some() && slips.has(VerticalTurnsBoth)
    {
        turned.side = -side;
    }

    let always = slips.has(DiagonalAlways) || slips.has(DiagonalReflected);
    let tested = match side {
        0 => slips.has(SameBrickTwice),
        _ => {
            (vertical.is_none() || always || slips.has(DiagonalIfNoHorizontal))
                && (horizontal.is_none() || always || slips.has(DiagonalIfNoVertical))
        }
    };
    let toward = if slips.has(DiagonalReflected) {
        turned
    } else {
        scene.direction
    };
    let diagonal = look(toward.down, toward.side).filter(|_| tested && !slips.has(NoDiagonal));
    let hits: Vec<_> = [vertical, horizontal, diagonal]
        .into_iter()
        .flatten()
        .collect();
    if diagonal.is_some() || hits.is_empty() && slips.has(TurnsWithoutHit) {
        turned.down *= if slips.has(CornerTurnsSideOnly) {
            1
        } else {
            -1
        };
        turned.side *= if slips.has(CornerTurnsDownOnly) {
            1
        } else {
            -1
        };
    }
    (turned, hits)
}

fn damage(bricks: &Bricks, hits: &[Cell], slips: MistakeSet) -> Bricks {
    let mut bricks = bricks.clone();
    let damaging = if slips.has(NoDamage) {
        0
    } else if slips.has(OnlyFirstDamaged) {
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
            slips.has(AlwaysRemoved) || bricks[index].1 <= i64::from(slips.has(RemovedAtOne));
        if broken && !slips.has(KeptAtZero) {
            bricks.remove(index);
        } else if slips.has(MovedToEnd) {
            bricks[index..].rotate_left(1);
        }
    }
    if slips.has(BricksSorted) {
        bricks.sort_unstable();
    }
    bricks
}
