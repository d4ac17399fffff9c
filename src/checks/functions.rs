//! Checks that a source file loads and has every function, with the right parameters.

use super::{Check, CheckResult, Context};
use crate::model::{Obstacle, Outcome, Trial};

/// Fails on the first case whose function could not be called.
pub struct FunctionsExist;

impl Check for FunctionsExist {
    fn needs_visible_cases(&self) -> bool {
        true
    }

    fn run(&self, context: &Context) -> anyhow::Result<CheckResult> {
        let absent = context.trials.iter().find(|trial| lacks_function(trial));
        let failure =
            absent.and_then(|&trial| CheckResult::unless_all_pass(std::slice::from_ref(trial)));
        Ok(failure.unwrap_or_else(CheckResult::pass))
    }
}

fn lacks_function(trial: &Trial) -> bool {
    use Obstacle::{FileDoesNotLoad, FileHangs, FunctionMissing};
    let is_absent = matches!(
        trial.observation.outcome,
        Outcome::Unusable(FunctionMissing | FileDoesNotLoad | FileHangs)
    );
    is_absent && trial.went_wrong()
}
