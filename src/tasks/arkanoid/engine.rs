//! The ball hits the bricks.

/// Row and column.
pub type Cell = (i64, i64);
/// Cells with their strengths, in the order given.
pub type Bricks = Vec<(Cell, i64)>;

/// The ball's step in rows and in columns, each from -1 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Direction {
    pub down: i64,
    pub side: i64,
}

/// The ball and the bricks before a hit.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub ball: Cell,
    pub direction: Direction,
    pub bricks: Bricks,
}

/// What a hit leaves: the ball's new direction, the bricks that stand, and the cells that were hit.
#[derive(Clone, Debug, PartialEq)]
pub struct Impact {
    pub direction: Direction,
    pub bricks: Bricks,
    pub hits: Vec<Cell>,
}

impl Scene {
    /// The cell this far from the ball, if a brick stands there.
    pub fn brick_at(&self, down: i64, side: i64) -> Option<Cell> {
        let cell = (
            self.ball.0.checked_add(down)?,
            self.ball.1.checked_add(side)?,
        );
        self.bricks
            .iter()
            .any(|(brick, _)| *brick == cell)
            .then_some(cell)
    }

    /// The bricks in the vertical, the horizontal and the diagonal cell.
    pub fn ahead(&self) -> [Option<Cell>; 3] {
        let Direction { down, side } = self.direction;
        let sideways = |down| self.brick_at(down, side).filter(|_| side != 0);
        [self.brick_at(down, 0), sideways(0), sideways(down)]
    }
}

/// Bounces the ball off the bricks ahead. The diagonal one is hit only if neither of the others is.
pub fn hit(scene: &Scene) -> Impact {
    let [vertical, horizontal, diagonal] = scene.ahead();
    let diagonal = diagonal.filter(|_| vertical.is_none() && horizontal.is_none());
    let mut direction = scene.direction;
    if vertical.or(diagonal).is_some() {
        direction.down = -direction.down;
    }
    if horizontal.or(diagonal).is_some() {
        direction.side = -direction.side;
    }
    let hits: Vec<_> = [vertical, horizontal, diagonal]
        .into_iter()
        .flatten()
        .collect();
    let damaged = scene
        .bricks
        .iter()
        .map(|&(cell, strength)| (cell, strength - i64::from(hits.contains(&cell))));
    Impact {
        direction,
        bricks: damaged.filter(|&(_, strength)| strength > 0).collect(),
        hits,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn scenes() -> impl Strategy<Value = Scene> {
        let bricks = prop::collection::btree_map((-2..=2i64, -2..=2i64), 1..4i64, 0..15);
        let shuffled = bricks
            .prop_map(|bricks| bricks.into_iter().collect::<Vec<_>>())
            .prop_shuffle();
        (-1..=1i64, -1..=1i64, shuffled).prop_map(|(down, side, bricks)| Scene {
            ball: (0, 0),
            direction: Direction { down, side },
            bricks,
        })
    }

    proptest! {
        #![proptest_config(crate::tasks::seeded())]

        #[test]
        fn strength_falls_by_the_number_of_hits(scene in scenes()) {
            let strength = |bricks: &Bricks| bricks.iter().map(|(_, strength)| strength).sum::<i64>();
            let impact = hit(&scene);
            prop_assert_eq!(strength(&scene.bricks) - strength(&impact.bricks), impact.hits.len() as i64);
        }

        #[test]
        fn bricks_keep_their_order(scene in scenes()) {
            let mut before = scene.bricks.iter();
            prop_assert!(hit(&scene).bricks.iter().all(|(cell, _)| before.any(|(old, _)| old == cell)));
        }

        #[test]
        fn a_mirrored_scene_has_a_mirrored_impact(scene in scenes()) {
            let bricks = scene.bricks.iter().map(|&((row, column), strength)| ((row, -column), strength)).collect();
            let direction = Direction { side: -scene.direction.side, ..scene.direction };
            let (plain, mirrored) = (hit(&scene), hit(&Scene { ball: (0, 0), direction, bricks }));
            prop_assert_eq!(mirrored.direction, Direction { side: -plain.direction.side, ..plain.direction });
            prop_assert_eq!(mirrored.hits, plain.hits.iter().map(|&(row, column)| (row, -column)).collect::<Vec<_>>());
        }
    }
}
