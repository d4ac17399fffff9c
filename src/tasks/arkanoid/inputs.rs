//! Scenes made by structure: every direction against every occupancy of the cells that matter.

use super::engine::{Bricks, Cell, Direction, Scene};
use crate::model::random::{self, Rng};

/// The strongest brick in each round of [`deep`].
const STRONGEST: [i64; 8] = [1, 2, 3, 3, 6, 12, 40, 1000];

/// Places for the ball: ordinary ones, and those at which a sign or a zero may mislead.
const BALLS: [Cell; 7] = [
    (5, 6),
    (0, 0),
    (-3, -8),
    (1, -1),
    (-1, 1),
    (12, 0),
    (300, 1000),
];

/// The six directions that the exercise allows.
fn directions() -> impl Iterator<Item = Direction> {
    [-1, 1]
        .into_iter()
        .flat_map(|down| (-1..=1).map(move |side| Direction { down, side }))
}

/// A scene whose bricks are given by their distance from the ball.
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

/// The scenes of `generated.yaml`.
pub fn stored() -> Vec<Scene> {
    let mut scenes = Vec::new();
    for direction in directions() {
        let Direction { down, side } = direction;
        // A ball that flies straight must ignore the cells beside it, so they are filled all the same.
        let across = if side == 0 { down } else { side };
        let ahead = [(down, across), (0, across), (down, 0)];
        let behind = [
            (-down, 0),
            (0, -across),
            (-down, -across),
            (down, -across),
            (-down, across),
        ];

        // Each cell ahead is empty, weak or strong, with and without bricks that must not matter.
        for occupancy in 0..27 {
            let bare = occupy(ahead, occupancy);
            let in_line = if occupancy % 2 == 0 {
                ((0, 0), 2)
            } else {
                ((2 * down, 2 * side), 1)
            };
            let mut crowded = vec![((4, 3), 2)];
            crowded.extend(bare.iter().rev());
            crowded.extend([(behind[occupancy % 5], 1), in_line, ((-5, -7), 11)]);
            let ball = BALLS[scenes.len() % BALLS.len()];
            scenes.push(around(ball, direction, crowded));
            if bare.len() < 2 || bare.iter().all(|&(_, strength)| strength == 1) {
                scenes.push(around(BALLS[occupancy % 2], direction, bare));
            }
        }

        // A lone brick that must not be hit.
        let out_of_reach = [(0, 0), (2 * down, 0), (0, 2 * across)];
        for cell in behind.into_iter().chain(out_of_reach) {
            scenes.push(around((3, 4), direction, vec![(cell, 1)]));
        }

        // A brick that is hit at the origin, and one that is hit with bricks all around.
        for cell in ahead {
            scenes.push(around((-cell.0, -cell.1), direction, vec![(cell, 10)]));
            let mut ring = behind.map(|other| (other, 2)).to_vec();
            ring.push((cell, 2));
            scenes.push(around((0, 0), direction, ring));
        }
    }
    scenes
}

/// Bricks for three cells, by the digits of `occupancy` in base 3: none, a weak one, or a strong one.
fn occupy(cells: [Cell; 3], occupancy: usize) -> Bricks {
    let mut bricks = Vec::new();
    let mut digits = occupancy;
    for (index, cell) in cells.into_iter().enumerate() {
        match digits % 3 {
            0 => {}
            1 => bricks.push((cell, 1)),
            _ => bricks.push((cell, 2 + (occupancy + index) as i64 % 3)),
        }
        digits /= 3;
    }
    bricks
}

/// Every occupancy of the nine cells around the ball, with weak bricks and then with seeded ones.
pub fn deep(seed: u64) -> impl Iterator<Item = Scene> + Send {
    let mut plans = Vec::new();
    for round in 0..STRONGEST.len() {
        for occupancy in 0..1 << 9 {
            plans.extend(directions().map(|direction| ScenePlan {
                round,
                occupancy,
                direction,
            }));
        }
    }
    let mut rng = random::stream(seed, 0);
    plans.into_iter().map(move |plan| plan.draw(&mut rng))
}

/// What is fixed about a seeded scene.
struct ScenePlan {
    /// Later rounds have stronger bricks, and more of them far from the ball.
    round: usize,
    /// One bit for each of the nine cells around the ball, row by row.
    occupancy: u16,
    direction: Direction,
}

impl ScenePlan {
    /// Draws the strengths, the order of the bricks and the place of the ball.
    fn draw(&self, rng: &mut Rng) -> Scene {
        let mut cells = Vec::new();
        for bit in 0..9 {
            if self.occupancy & (1 << bit) != 0 {
                cells.push((bit / 3 - 1, bit % 3 - 1));
            }
        }
        let far_bricks = (self.round * self.round / 2) as i64;
        for index in 0..far_bricks {
            let above_or_below = if index % 2 == 0 { 1 } else { -1 };
            cells.push(((2 + index) * above_or_below, index % 5 - 2));
        }

        let strongest = STRONGEST[self.round];
        let mut bricks: Bricks = cells
            .into_iter()
            .map(|cell| (cell, rng.i64(1..=strongest)))
            .collect();
        random::shuffle(rng, &mut bricks);
        let reach = random::pick(rng, &[2, 2, 30, 30, 1000, 1_000_000]);
        let ball = (rng.i64(-reach..=reach), rng.i64(-reach..=reach));
        around(ball, self.direction, bricks)
    }
}

/// The whole scene moved toward the origin, and all bricks made weak.
pub fn simpler(scene: &Scene) -> Vec<Scene> {
    let (row, column) = scene.ball;
    let balls = [(0, 0), (1, 1), (0, column), (row, 0), (row / 2, column / 2)];
    let mut scenes: Vec<_> = balls
        .into_iter()
        .filter_map(|ball| moved_to(scene, ball))
        .collect();
    scenes.push(Scene {
        bricks: scene.bricks.iter().map(|&(cell, _)| (cell, 1)).collect(),
        ..scene.clone()
    });
    scenes
}

/// The scene shifted so that its ball is at `ball`, unless a coordinate overflows.
fn moved_to(scene: &Scene, ball: Cell) -> Option<Scene> {
    let mut bricks = Vec::new();
    for &((row, column), strength) in &scene.bricks {
        let row = row.checked_sub(scene.ball.0)?.checked_add(ball.0)?;
        let column = column.checked_sub(scene.ball.1)?.checked_add(ball.1)?;
        bricks.push(((row, column), strength));
    }
    Some(Scene {
        ball,
        direction: scene.direction,
        bricks,
    })
}
