//! Scenes made by structure: every direction against every occupancy of the cells that matter.

use super::engine::{Bricks, Cell, Direction, Scene};
use crate::model::random;

const BALLS: [Cell; 7] = [
    (5, 6),
    (0, 0),
    (-3, -8),
    (1, -1),
    (-1, 1),
    (12, 0),
    (300, 1000),
];

fn directions() -> impl Iterator<Item = Direction> + Clone {
    [-1, 1]
        .into_iter()
        .flat_map(|down| (-1..=1).map(move |side| Direction { down, side }))
}

/// Bricks are given by their distance from the ball.
fn around(ball: Cell, direction: Direction, bricks: Bricks) -> Scene {
    let placed = bricks
        .into_iter()
        .map(|((down, side), strength)| ((ball.0 + down, ball.1 + side), strength));
    Scene {
        ball,
        direction,
        bricks: placed.collect(),
    }
}

pub fn stored() -> Vec<Scene> {
    let mut scenes = Vec::new();
    for direction in directions() {
        let Direction { down, side } = direction;
        // A ball that flies straight must ignore the cells beside it, so they are filled all the same.
        let across = if side == 0 { down } else { side };
        let probed = [(down, across), (0, across), (down, 0)];
        let behind = [
            (-down, 0),
            (0, -across),
            (-down, -across),
            (down, -across),
            (-down, across),
        ];
        for occupancy in 0..27 {
            let strength = |index: usize| {
                [0, 1, 2 + (occupancy + index as i64) % 3]
                    [(occupancy / 3i64.pow(index as u32) % 3) as usize]
            };
            let bare: Bricks = (0..3)
                .map(|index| (probed[index], strength(index)))
                .filter(|brick| brick.1 > 0)
                .collect();
            let mut crowded = vec![((4, 3), 2), (behind[occupancy as usize % 5], 1)];
            crowded.splice(1..1, bare.iter().rev().copied());
            crowded.push(if occupancy % 2 == 0 {
                ((0, 0), 2)
            } else {
                ((2 * down, 2 * side), 1)
            });
            crowded.push(((-5, -7), 11));
            scenes.push(around(
                BALLS[scenes.len() % BALLS.len()],
                direction,
                crowded,
            ));
            if bare.len() < 2 || bare.iter().all(|brick| brick.1 == 1) {
                scenes.push(around(BALLS[occupancy as usize % 2], direction, bare));
            }
        }
        for cell in behind
            .into_iter()
            .chain([(0, 0), (2 * down, 0), (0, 2 * across)])
        {
            scenes.push(around((3, 4), direction, vec![(cell, 1)]));
        }
        for cell in probed {
            scenes.push(around((-cell.0, -cell.1), direction, vec![(cell, 10)]));
            scenes.push(around(
                (0, 0),
                direction,
                behind
                    .iter()
                    .chain([&cell])
                    .map(|&cell| (cell, 2))
                    .collect(),
            ));
        }
    }
    scenes
}

/// Every occupancy of the nine cells around the ball, with weak bricks and then with seeded ones.
pub fn deep(seed: u64) -> impl Iterator<Item = Scene> + Send {
    let mut rng = random::stream(seed, 0);
    let neighbourhoods =
        (0..512).flat_map(|occupancy| directions().map(move |direction| (occupancy, direction)));
    (0..8)
        .flat_map(move |round| {
            neighbourhoods
                .clone()
                .map(move |(occupancy, direction)| (round, occupancy, direction))
        })
        .map(move |(round, occupancy, direction)| {
            let near = (0..9)
                .filter(|index| occupancy >> index & 1 == 1)
                .map(|index| (index / 3 - 1, index % 3 - 1));
            let far = (0..round * round / 2).map(|index| {
                (
                    (2 + index) * if index % 2 == 0 { 1 } else { -1 },
                    index % 5 - 2,
                )
            });
            let strongest = [1, 2, 3, 3, 6, 12, 40, 1000][round as usize];
            let mut bricks: Bricks = near
                .chain(far)
                .map(|cell| (cell, rng.i64(1..=strongest)))
                .collect();
            random::shuffle(&mut rng, &mut bricks);
            let reach = random::pick(&mut rng, &[2, 2, 30, 30, 1000, 1_000_000]);
            around(
                (rng.i64(-reach..=reach), rng.i64(-reach..=reach)),
                direction,
                bricks,
            )
        })
}

/// The whole scene moved toward the origin, and all bricks made weak.
pub fn simpler(scene: &Scene) -> Vec<Scene> {
    let moved_to = |ball: Cell| {
        let shift = |from: i64, old: i64, new: i64| from.checked_sub(old)?.checked_add(new);
        let brick = |&((row, column), strength): &(Cell, i64)| {
            Some((
                shift(row, scene.ball.0, ball.0).zip(shift(column, scene.ball.1, ball.1))?,
                strength,
            ))
        };
        Some(Scene {
            ball,
            direction: scene.direction,
            bricks: scene.bricks.iter().map(brick).collect::<Option<_>>()?,
        })
    };
    let (row, column) = scene.ball;
    let balls = [(0, 0), (1, 1), (0, column), (row, 0), (row / 2, column / 2)];
    let weak = Scene {
        bricks: scene.bricks.iter().map(|&(cell, _)| (cell, 1)).collect(),
        ..scene.clone()
    };
    balls
        .into_iter()
        .filter_map(moved_to)
        .chain([weak])
        .collect()
}
