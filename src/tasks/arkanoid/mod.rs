//! The task `arkanoid`. The exercise's Russian names stop here, with the JSON.

mod blame;
mod engine;
mod inputs;
mod mistakes;
mod picture;
mod variant;

use crate::locale::{phrase, tr};
use crate::model::{Blame, Engine, Input, InputStream, Mistake, MistakeSet, Picture, Value};
use crate::model::{Inputs, InvalidInput, Mistakes, Rulebook, Solver};
use crate::wording::answer_lines;
use engine::{Bricks, Cell, Direction, Impact, Scene, hit};
use std::collections::HashSet;

/// Implements the engine's traits.
struct Arkanoid;

pub static ENGINE: Engine = Engine {
    solver: &Arkanoid,
    inputs: &Arkanoid,
    rules: &Arkanoid,
    mistakes: &Arkanoid,
    helpers: None,
    chance: None,
    cross_check: None,
    referee: None,
    play: None,
};

fn read_pair(value: &Value) -> Option<Cell> {
    let [first, second] = value.as_array()?;
    first.as_int().zip(second.as_int())
}

fn read_bricks(value: &Value) -> Option<Bricks> {
    let brick = |brick: &Value| {
        brick
            .as_array()
            .and_then(|[cell, strength]| read_pair(cell).zip(strength.as_int()))
    };
    value.as_list()?.iter().map(brick).collect()
}

/// The scene of a call, or why it is not valid: `myach` is the ball, `napravlenie` its direction and `kirpichi`
/// the bricks.
fn read(call: &Input) -> Result<Scene, InvalidInput> {
    let ball = read_pair(call.arg("myach")?).ok_or_else(|| {
        InvalidInput::in_argument(
            "myach",
            phrase(
                "`myach` must be two 64-bit integers: row and column",
                "`myach` — это два 64-битных целых числа: строка и столбец",
            ),
        )
    })?;
    let (down, side) = read_pair(call.arg("napravlenie")?)
        .filter(|(down, side)| (-1..=1).contains(down) && (-1..=1).contains(side))
        .ok_or_else(|| {
            InvalidInput::in_argument(
                "napravlenie",
                phrase(
                    "`napravlenie` must be two integers from -1 to 1",
                    "`napravlenie` — это два целых числа от -1 до 1",
                ),
            )
        })?;
    let bricks = read_bricks(call.arg("kirpichi")?).ok_or_else(|| {
        InvalidInput::in_argument(
            "kirpichi",
            phrase(
                "`kirpichi` must be a list of [[row, column], strength] in 64-bit integers",
                "`kirpichi` — это список из [[строка, столбец], прочность] с 64-битными целыми числами",
            ),
        )
    })?;
    let mut seen = HashSet::with_capacity(bricks.len());
    for &(cell, strength) in &bricks {
        if strength < 1 {
            let reason = tr!(
                "`kirpichi` gives {cell:?} the strength {strength}; a strength is 1 or more",
                "в `kirpichi` у {cell:?} прочность {strength}, а она должна быть не меньше 1"
            );
            return Err(InvalidInput::in_argument("kirpichi", reason));
        }
        if !seen.insert(cell) {
            let reason = tr!(
                "`kirpichi` lists {cell:?} twice",
                "в `kirpichi` клетка {cell:?} указана дважды"
            );
            return Err(InvalidInput::in_argument("kirpichi", reason));
        }
    }
    Ok(Scene {
        ball,
        direction: Direction { down, side },
        bricks,
    })
}

fn read_impact(value: &Value) -> Option<Impact> {
    let [direction, bricks, hits] = value.as_array()?;
    let (down, side) = read_pair(direction)?;
    let hits = hits
        .as_list()?
        .iter()
        .map(read_pair)
        .collect::<Option<_>>()?;
    Some(Impact {
        direction: Direction { down, side },
        bricks: read_bricks(bricks)?,
        hits,
    })
}

fn write_pair((first, second): Cell) -> Value {
    Value::list([first, second])
}

fn write_direction(direction: Direction) -> Value {
    write_pair((direction.down, direction.side))
}

fn write_bricks(bricks: &Bricks) -> Value {
    Value::list(
        bricks
            .iter()
            .map(|&(cell, strength)| Value::list([write_pair(cell), strength.into()])),
    )
}

fn write_call(scene: Scene) -> Input {
    let (ball, direction) = (write_pair(scene.ball), write_direction(scene.direction));
    Input::call(
        "udar",
        [
            ("myach", ball),
            ("napravlenie", direction),
            ("kirpichi", write_bricks(&scene.bricks)),
        ],
    )
}

fn write(impact: Impact) -> Value {
    let hits = Value::list(impact.hits.into_iter().map(write_pair));
    Value::list([
        write_direction(impact.direction),
        write_bricks(&impact.bricks),
        hits,
    ])
}

impl Solver for Arkanoid {
    fn solve(&self, call: &Input) -> Result<Value, InvalidInput> {
        read(call).map(|scene| write(hit(&scene)))
    }
}

impl Inputs for Arkanoid {
    fn in_scope(&self, call: &Input) -> bool {
        read(call).is_ok_and(|scene| scene.direction.down != 0)
    }

    fn generated(&self) -> Vec<(String, Input)> {
        let named = |scene: Scene| {
            let Scene {
                ball: (row, column),
                direction: Direction { down, side },
                bricks,
            } = &scene;
            let bricks: String = bricks
                .iter()
                .map(|((row, column), strength)| format!(" {row},{column}={strength}"))
                .collect();
            (
                format!("at {row},{column} going {down},{side}{bricks}"),
                write_call(scene),
            )
        };
        inputs::stored().into_iter().map(named).collect()
    }

    fn explore(&self, _function: &str, seed: u64) -> InputStream {
        Box::new(inputs::deep(seed).map(write_call))
    }

    fn sample(&self, _function: &str, count: usize) -> Vec<Input> {
        // The stride has no factor in common with the six directions.
        inputs::deep(0)
            .step_by(37)
            .take(count)
            .map(write_call)
            .collect()
    }

    fn simpler(&self, call: &Input) -> Vec<Input> {
        read(call)
            .map(|scene| inputs::simpler(&scene))
            .unwrap_or_default()
            .into_iter()
            .map(write_call)
            .collect()
    }
}

impl Rulebook for Arkanoid {
    fn exercised_by(&self, call: &Input) -> Vec<&'static str> {
        read(call)
            .map(|scene| blame::exercised(&scene))
            .unwrap_or_default()
    }

    fn blame(&self, call: &Input, actual: &Value) -> Blame {
        match (read(call), read_impact(actual)) {
            (Ok(scene), Some(actual)) => blame::broken(&scene, &actual),
            (Ok(scene), None) if *actual == Value::Null && hit(&scene).hits.is_empty() => {
                Blame::likely("no-hit")
            }
            _ => Blame::new("result-shape", *actual != Value::Null),
        }
    }

    fn picture(&self, call: &Input, expected: &Value, actual: Option<&Value>) -> Option<Picture> {
        let scene = read(call).ok()?;
        let actual_impact = actual.and_then(read_impact);
        Some(Picture::Grids {
            panels: picture::panels(&scene, &read_impact(expected)?, actual_impact.as_ref()),
            caption: answer_lines(&expected.to_string(), actual.map(Value::to_string)),
        })
    }
}

impl Mistakes for Arkanoid {
    fn catalogue(&self) -> &'static [Mistake] {
        mistakes::MISTAKES
    }

    fn mistaken(&self, call: &Input, mistakes: MistakeSet) -> Vec<Value> {
        read(call)
            .map(|scene| write(variant::hit(&scene, mistakes)))
            .into_iter()
            .collect()
    }

    fn facet(&self, call: &Input) -> Option<&'static str> {
        let (down, side) = read_pair(call.args().get("napravlenie")?)?;
        Some(picture::arrow(Direction { down, side }))
    }
}
