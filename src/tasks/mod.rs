//! The built-in tasks. This is the only place that names them all.
//!
//! Each task is a folder, and the folders are laid out alike:
//!
//! | File | Job |
//! |---|---|
//! | `mod.rs` | The task's [`Engine`]. |
//! | `engine.rs` | The rules of the game, on real types. |
//! | `inputs.rs` | Inputs to store, to explore and to shrink to. |
//! | `blame.rs` | Which rules an input exercises, and which one a wrong answer breaks. |
//! | `mistakes.rs`, `variant.rs` | The known mistakes, and the game as a solution with them plays it. |

mod arkanoid;
mod boards;
mod catalogue;
mod game2048;
mod tictactoe;

use crate::model::Engine;

#[cfg(fuzzing)]
pub use tictactoe::fuzz_screen;

/// Each built-in task's name, with its engine.
pub const ENGINES: [(&str, &Engine); 3] = [
    ("2048", &game2048::ENGINE),
    ("arkanoid", &arkanoid::ENGINE),
    ("tictactoe", &tictactoe::ENGINE),
];

/// The engine of the built-in task of this name, if there is one.
pub fn engine(task: &str) -> Option<&'static Engine> {
    let (_, engine) = ENGINES.iter().find(|(name, _)| *name == task)?;
    Some(engine)
}

/// Settings with which a property test tries the same inputs on every run.
#[cfg(test)]
pub fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(2048),
        failure_persistence: None,
        cases: 500,
        ..Default::default()
    }
}

#[cfg(test)]
mod tests {
    use super::{ENGINES, engine};
    use crate::model::{MistakeSet, Value};
    use std::collections::BTreeSet;

    #[test]
    fn a_variant_without_mistakes_is_the_reference() {
        for (_, engine) in ENGINES {
            for (name, input) in engine.inputs.generated() {
                assert_eq!(
                    engine.mistakes.mistaken(&input, MistakeSet::default()),
                    engine.solver.expectation(&input).unwrap().answers(),
                    "{name}"
                );
            }
        }
    }

    #[test]
    fn made_up_inputs_are_in_scope() {
        for (_, engine) in ENGINES {
            let mut functions = BTreeSet::new();
            for (name, input) in engine.inputs.generated() {
                assert!(engine.inputs.in_scope(&input), "{name}");
                functions.insert(input.function().to_string());
            }
            for function in functions {
                for input in engine.inputs.explore(&function, 7) {
                    assert!(engine.inputs.in_scope(&input), "{input:?}");
                }
            }
        }
    }

    #[test]
    fn a_refusal_names_the_argument_at_fault() {
        for (_, engine) in ENGINES {
            for (name, input) in engine.inputs.generated() {
                for (spoilt, _) in input.args().entries() {
                    let mut args = input.args().entries().to_vec();
                    for (argument, value) in &mut args {
                        if argument == spoilt {
                            *value = Value::Null;
                        }
                    }
                    let invalid = engine
                        .solver
                        .solve(&input.with_args(Value::Map(args.into())));
                    assert_eq!(invalid.unwrap_err().argument, Some(&**spoilt), "{name}");
                }
            }
        }
    }

    #[test]
    fn only_tic_tac_toe_takes_a_digit_string_for_its_number() {
        let number = Value::list([Value::Int(7)]);
        let same_to = |task: &str, text: &str| {
            let digit_string = Value::list([Value::from(text)]);
            let rules = engine(task).unwrap().rules;
            rules.same_answer(&number, &digit_string)
        };
        assert!(same_to("tictactoe", "7"));
        assert!(!same_to("tictactoe", "8"));
        assert!(!same_to("2048", "7"));
    }
}
