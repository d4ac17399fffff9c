//! The built-in tasks. This is the only place that names them all.

mod arkanoid;
mod boards;
mod game2048;
mod tictactoe;

use crate::model::Engine;

#[cfg(fuzzing)]
pub use tictactoe::fuzz_screen;

pub const ENGINES: [(&str, &dyn Engine); 3] =
    [("2048", &game2048::Game2048), ("arkanoid", &arkanoid::Arkanoid), ("tictactoe", &tictactoe::TicTacToe)];

pub fn engine(task: &str) -> Option<&'static dyn Engine> {
    ENGINES.iter().find(|(name, _)| *name == task).map(|(_, engine)| *engine)
}

#[cfg(test)]
pub fn seeded() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(2048);
    proptest::test_runner::Config { rng_seed, failure_persistence: None, cases: 500, ..Default::default() }
}

#[cfg(test)]
mod tests {
    use super::ENGINES;
    use crate::model::Slips;

    #[test]
    fn a_variant_without_mistakes_is_the_reference() {
        for (_, engine) in ENGINES {
            for (name, call) in engine.generated() {
                assert_eq!(
                    engine.mistaken(&call, Slips::default()),
                    engine.expectation(&call).unwrap().answers(),
                    "{name}"
                );
            }
        }
    }

    #[test]
    fn made_up_inputs_are_in_scope() {
        for (_, engine) in ENGINES {
            let mut functions: Vec<_> = engine.generated().into_iter().map(|(_, call)| call.function).collect();
            functions.dedup();
            let explored = functions.iter().flat_map(|function| engine.explore(function, 7));
            for call in engine.generated().into_iter().map(|(_, call)| call).chain(explored) {
                assert!(engine.in_scope(&call), "{call:?}");
            }
        }
    }

    #[test]
    fn every_mistake_is_told_in_russian() {
        for mistake in ENGINES.iter().flat_map(|(_, engine)| engine.mistakes()) {
            assert!(mistake.ru.contains(|c| ('а'..='я').contains(&c)), "{}", mistake.id);
        }
    }
}
