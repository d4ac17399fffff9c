//! Turns failing cases into findings: the smallest input, the broken rule and the likely mistake.
//!
//! [`Diagnosis::explain`] takes the failures of one function through three stages, each of which
//! passes on what it cannot explain:
//!
//! 1. [`evident`] takes those that speak for themselves, such as a file that does not load.
//! 2. [`naming`] takes those that a [`known`] mistake predicts.
//! 3. [`grouping`] sorts the rest by [`symptom`] and rule, and [`example`] finds each group the
//!    simplest input.
//!
//! [`join`] then merges the causes, of all functions and checks, that are most likely one.

mod cause;
mod distinct;
mod evident;
mod example;
mod failing_step;
mod grouping;
mod identity;
mod joining;
mod known;
mod naming;
mod pattern;
mod relation;
mod rules;
mod scope;
mod shrink;
mod shrink_bytes;
mod simpler;
mod stdin;
mod symptom;
#[cfg(test)]
mod tests;
mod together;

pub use cause::{Cause, bounded};
pub use identity::{HiddenInputs, hash};
pub use joining::join;
pub use known::{Matcher, mistake_behind_choices};
pub use scope::{Scope, order};
pub use shrink::{shrink, shrink_by_model};
pub use stdin::stdin_lines;
pub use symptom::{exception_of, must_refuse};

use crate::model::{Examiner, Task, Trial};

/// Explains the failures of one solution on one task.
pub struct Diagnosis<'a> {
    pub task: &'a Task,
    pub examiner: &'a dyn Examiner,
}

/// What one stage makes of the failures that it is given.
struct Explained<'t> {
    causes: Vec<Cause>,
    /// The failures that are left for the next stage.
    rest: Vec<&'t Trial<'t>>,
}

impl Diagnosis<'_> {
    /// The causes of the failures among `trials`, which are of one function and may all be shown.
    ///
    /// Where the examiner cannot ask anything more, the findings rest on these trials alone.
    pub fn explain(&self, trials: &[&Trial]) -> anyhow::Result<Vec<Cause>> {
        let evident = self.explain_evident(trials);
        let named = self.name_mistakes(trials, evident.rest);
        let by_symptom = self.explain_by_symptom(trials, &named.rest);

        let mut causes = evident.causes;
        causes.extend(named.causes);
        causes.extend(by_symptom);
        Ok(causes)
    }
}

/// The first of the trials whose input has the least to read.
fn lightest<'t, 'a>(trials: impl IntoIterator<Item = &'t Trial<'a>>) -> Option<&'t Trial<'a>> {
    trials
        .into_iter()
        .map(|trial| (trial.case.input.weight(), trial))
        .min_by(|(one, _), (other, _)| one.total_cmp(other))
        .map(|(_, trial)| trial)
}
