//! Which rule a failure is about.
//!
//! A task with a rulebook can tell that from any input and answer. For the others it is inferred
//! from the rules that the failing and the passing cases list.

use crate::model::{Blame, Name, Rulebook, Task, Trial};
use indexmap::IndexSet;

/// How many failures, and how many passes, are enough to tell rules apart.
const MOST_TRIALS: usize = 3000;

fn rulebook(task: &Task) -> Option<&'static dyn Rulebook> {
    task.engine.map(|engine| engine.rules)
}

pub fn has_rulebook(task: &Task) -> bool {
    rulebook(task).is_some()
}

/// The rule that a wrong answer breaks, if the task has a rulebook to say so.
pub fn blame(task: &Task, trial: &Trial) -> Option<Blame> {
    let actual = trial.observation.value()?;
    Some(rulebook(task)?.blame(&trial.case.input, actual))
}

/// The rule that best separates `failures` from the passes among `trials`.
///
/// It is one that `example` exercises, if that exercises any.
pub fn most_suspect_rule(
    task: &Task,
    example: Option<&Trial>,
    failures: &[&Trial],
    trials: &[&Trial],
) -> Option<Name> {
    let failing = Coverage::of(task, failures.iter().copied());
    let passing = Coverage::of(task, trials.iter().copied().filter(|trial| trial.passed()));
    if passing.is_empty() {
        // Where nothing passes, nothing tells the rules apart.
        return failing.shared_first_rule();
    }

    let mut candidates = example.map_or_else(Vec::new, |example| exercised_by(task, example));
    if candidates.is_empty() {
        candidates = failing.rules();
    }
    // Ochiai's measure, less a factor that is the same for every rule.
    let suspicion = |rule: &Name| {
        let failed = failing.count(rule) as f64;
        let passed = passing.count(rule) as f64;
        failed / (failed + passed).max(1.0).sqrt()
    };
    let mut scored: Vec<_> = candidates
        .into_iter()
        .map(|rule| (suspicion(&rule), rule))
        .collect();
    // The sort is stable, so of equally suspect rules the first wins.
    scored.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    scored.into_iter().next().map(|(_, rule)| rule)
}

/// The rules that a trial exercises, the most particular first.
fn exercised_by(task: &Task, trial: &Trial) -> Vec<Name> {
    match rulebook(task) {
        Some(rulebook) => {
            let rules = rulebook.exercised_by(&trial.case.input);
            rules.into_iter().map(Name::from).collect()
        }
        None => trial.case.rules.clone(),
    }
}

/// For each of some trials, the rules that it exercises.
struct Coverage(Vec<Vec<Name>>);

impl Coverage {
    fn of<'t>(task: &Task, trials: impl Iterator<Item = &'t Trial<'t>>) -> Self {
        let sample = trials.take(MOST_TRIALS);
        Self(sample.map(|trial| exercised_by(task, trial)).collect())
    }

    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How many of the trials exercise this rule.
    fn count(&self, rule: &Name) -> usize {
        self.0.iter().filter(|rules| rules.contains(rule)).count()
    }

    /// Every rule that is exercised, in the order of first mention.
    fn rules(&self) -> Vec<Name> {
        let distinct: IndexSet<_> = self.0.iter().flatten().collect();
        distinct.into_iter().cloned().collect()
    }

    /// The rule that all the trials are there to test, if it is the same.
    fn shared_first_rule(&self) -> Option<Name> {
        let rule = self.0.first()?.first()?;
        let is_shared = self.0.iter().all(|rules| rules.first() == Some(rule));
        is_shared.then(|| rule.clone())
    }
}
