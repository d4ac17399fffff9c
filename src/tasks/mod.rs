//! The built-in tasks. This is the only place that names them all.

mod arkanoid;
mod boards;
mod game2048;
mod tictactoe;

use crate::model::Engine;

#[cfg(fuzzing)]
pub use tictactoe::fuzz_screen;

pub const ENGINES: [(&str, &Engine); 3] = [
    ("2048", &game2048::ENGINE),
    ("arkanoid", &arkanoid::ENGINE),
    ("tictactoe", &tictactoe::ENGINE),
];

pub fn engine(task: &str) -> Option<&'static Engine> {
    ENGINES
        .iter()
        .find(|(name, _)| *name == task)
        .map(|(_, engine)| *engine)
}

#[cfg(test)]
pub fn seeded() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(2048);
    proptest::test_runner::Config {
        rng_seed,
        failure_persistence: None,
        cases: 500,
        ..Default::default()
    }
}

#[cfg(test)]
mod tests {
    use super::ENGINES;
    use crate::model::MistakeSet;

    #[test]
    fn a_variant_without_mistakes_is_the_reference() {
        for (_, engine) in ENGINES {
            for (name, call) in engine.inputs.generated() {
                assert_eq!(
                    engine.mistakes.mistaken(&call, MistakeSet::default()),
                    engine.solver.expectation(&call).unwrap().answers(),
                    "{name}"
                );
            }
        }
    }

    #[test]
    fn made_up_inputs_are_in_scope() {
        for (_, engine) in ENGINES {
            let mut functions: Vec<_> = engine
                .inputs
                .generated()
                .into_iter()
                .map(|(_, call)| call.function().clone())
                .collect();
            functions.dedup();
            let explored = functions
                .iter()
                .flat_map(|function| engine.inputs.explore(function, 7));
            for call in engine
                .inputs
                .generated()
                .into_iter()
                .map(|(_, call)| call)
                .chain(explored)
            {
                assert!(engine.inputs.in_scope(&call), "{call:?}");
            }
        }
    }

    #[test]
    fn every_mistake_is_told_in_russian() {
        for mistake in ENGINES
            .iter()
            .flat_map(|(_, engine)| engine.mistakes.catalogue())
        {
            assert!(
                mistake.ru.contains(|c| ('а'..='я').contains(&c)),
                "{}",
                mistake.id
            );
        }
    }
}
