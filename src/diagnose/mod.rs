//! Failures to findings: the smallest input, the broken rule and the likely mistake.

mod cause;
mod grouping;
mod identity;
mod known;
mod naming;
mod relation;
mod shrink;
mod simpler;
mod symptom;

pub use cause::{Cause, join};
pub use identity::HiddenInputs;
pub use known::{Matcher, looks_the_same, mistake_behind_choices};
pub use shrink::{shrink, shrink_by_model};
pub use symptom::exception_of;

use crate::locale::tr;
use crate::model::{
    Examiner, Expectation, FlawKind, Name, Obstacle, Outcome, Task, Trial, Value, Verdict,
};
use grouping::Group;
use indexmap::IndexMap;
use symptom::Symptoms;

const REPEATS: usize = 8;
/// Of one function's groups of failures, only so many are asked about again. The rest show their simplest case.
const MOST_SEARCHES: usize = 8;

/// An answer as reports keep it: one past a few KiB is cut, and becomes text.
pub fn bounded(answer: &Value) -> Value {
    const KEPT: usize = 8 << 10;
    if answer.weight() > 4.0 * KEPT as f64 && !matches!(answer, Value::Big(_)) {
        return crate::text::shorten(
            &answer
                .as_text()
                .map_or_else(|| answer.to_string(), String::from),
            KEPT,
        )
        .into();
    }
    answer.clone()
}

pub struct Diagnosis<'a> {
    pub task: &'a Task,
    pub examiner: &'a dyn Examiner,
}

/// How much is asked of the solution to find a group's example.
#[derive(Clone, Copy, PartialEq)]
enum Search {
    None,
    Repeat,
    RepeatAndShrink,
}

fn lightest<'t, 'a>(trials: impl IntoIterator<Item = &'t Trial<'a>>) -> Option<&'t Trial<'a>> {
    trials
        .into_iter()
        .map(|trial| (trial.case.input.weight(), trial))
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, trial)| trial)
}

impl Diagnosis<'_> {
    /// `trials` are those of one function. None of them may be hidden.
    ///
    /// Where the examiner cannot ask anything more, the findings rest on these trials alone.
    pub fn explain(&self, trials: &[&Trial]) -> anyhow::Result<Vec<Cause>> {
        let failures: Vec<_> = trials
            .iter()
            .copied()
            .filter(|trial| trial.went_wrong())
            .collect();
        let mut plain: IndexMap<_, Vec<_>> = IndexMap::new();
        let (mut open, none_pass) = (
            Vec::new(),
            trials.iter().all(|trial| trial.verdict != Verdict::Pass),
        );
        for trial in failures {
            let stub = trial
                .observation
                .flaws
                .iter()
                .find(|flaw| flaw.kind == FlawKind::Stub && none_pass);
            match stub
                .map(|flaw| flaw.message.clone())
                .or_else(|| self.needs_no_search(trial))
            {
                Some(message) => plain.entry(message).or_default().push(trial),
                None => open.push(trial),
            }
        }
        let mut causes = Vec::new();
        for (message, members) in plain {
            let is_stub = members[0]
                .observation
                .flaws
                .iter()
                .any(|flaw| flaw.kind == FlawKind::Stub)
                && none_pass;
            let is_missing =
                members[0].observation.outcome == Outcome::Unusable(Obstacle::FunctionMissing);
            let mut cause = Cause::new(
                self.task,
                self.examiner,
                members[0],
                &members,
                self.task
                    .loading
                    .functions_rule
                    .clone()
                    .filter(|_| is_missing),
            );
            cause.finding.message = message;
            cause.finding.established |= is_stub;
            causes.push(cause);
        }
        if let Some(engine) = self.task.engine.filter(|_| !open.is_empty()) {
            let is_evidence = |trial: &&Trial| {
                trial.verdict == Verdict::Pass
                    || trial.went_wrong() && self.needs_no_search(trial).is_none()
            };
            let evidence: Vec<_> = trials.iter().copied().filter(is_evidence).collect();
            causes.extend(
                self.name_mistakes(engine, &evidence, &mut open)
                    .unwrap_or_default(),
            );
        }
        let symptoms = Symptoms::among(self.task, &open);
        let groups = grouping::group(self.task, &symptoms, &open, trials);
        for (index, group) in groups.iter().enumerate() {
            // Without an engine, nothing keeps the example of a second rule from shrinking into that of the first.
            let has_a_twin = self.task.engine.is_none()
                && groups[..index]
                    .iter()
                    .any(|earlier| earlier.symptom == group.symptom);
            let search = if index >= MOST_SEARCHES {
                Search::None
            } else if has_a_twin {
                Search::Repeat
            } else {
                Search::RepeatAndShrink
            };
            causes.extend(self.explain_group(group, &symptoms, trials, search));
        }
        Ok(causes)
    }

    /// The message for a failure that no smaller input would make clearer.
    fn needs_no_search(&self, trial: &Trial) -> Option<String> {
        if matches!(
            trial.observation.outcome,
            Outcome::Unusable(_) | Outcome::Unsupported
        ) {
            return Some(trial.message.clone());
        }
        let spoilt = trial
            .observation
            .flaws
            .iter()
            .any(|flaw| flaw.kind == FlawKind::Conduct);
        let (engine, actual) = (
            self.task
                .engine
                .filter(|_| trial.case.line > 0 && !spoilt)?,
            trial.observation.value()?,
        );
        let is_right = engine
            .solver
            .expectation(&trial.case.input)
            .ok()?
            .answers()
            .iter()
            .any(|expected| self.examiner.accepts(&trial.case, expected, actual));
        is_right.then(|| {
            tr!(
                "The reference agrees with this answer, so the case itself is probably wrong.",
                "Эталон согласен с этим ответом, так что ошибка, вероятно, в самом тесте."
            )
        })
    }

    fn explain_group(
        &self,
        group: &Group,
        symptoms: &Symptoms,
        trials: &[&Trial],
        search: Search,
    ) -> Option<Cause> {
        let anchored = |trial: &Trial| {
            group
                .anchor
                .is_none_or(|anchor| grouping::blame(self.task, trial) == Some(anchor))
        };
        let has_the_symptom =
            |trial: &Trial| trial.went_wrong() && symptoms.of(trial) == group.symptom;
        let start = lightest(
            group
                .members
                .iter()
                .copied()
                .filter(|trial| anchored(trial)),
        )?;
        let is_random =
            self.task.engine.is_some() && matches!(start.case.expect, Expectation::Any(_));
        let mut shown = start.clone();
        if search != Search::None
            && matches!(start.verdict, Verdict::Wrong | Verdict::Error)
            && !is_random
        {
            let is_costly = self.examiner.starts_per_call() || simpler::is_large(&start.case.input);
            let alone = self.examiner.repeat(&start.case, 1).unwrap_or_default();
            let together = self
                .examiner
                .repeat(&start.case, if is_costly { 2 } else { REPEATS })
                .unwrap_or_default();
            if alone
                .iter()
                .chain(&together)
                .any(|trial| trial.verdict == Verdict::Pass)
            {
                return Some(self.inconsistent(start, group));
            }
            shown = alone.into_iter().find(has_the_symptom).unwrap_or(shown);
        }
        if search == Search::RepeatAndShrink {
            let same_way = |trial: &Trial| has_the_symptom(trial) && anchored(trial);
            let smallest = shrink(self.task, self.examiner, shown.clone(), &same_way).ok();
            if let Some(smallest) =
                smallest.filter(|smallest| smallest.case.input != start.case.input)
            {
                let alone = self.examiner.repeat(&smallest.case, 1).unwrap_or_default();
                shown = alone.into_iter().find(has_the_symptom).unwrap_or(shown);
            }
        }
        let rule = self.rule_broken(group, &shown, trials);
        let mut cause = Cause::new(self.task, self.examiner, &shown, &group.members, rule);
        if let Some(likeness) = group
            .symptom
            .describe()
            .filter(|_| cause.finding.cases.len() > 1)
        {
            cause.finding.message += &format!("\n{likeness}");
        }
        Some(cause)
    }

    /// For a case that failed, and passed when it was asked again.
    fn inconsistent(&self, failure: &Trial, group: &Group) -> Cause {
        let rule = grouping::blame(self.task, failure).map(|blame| blame.rule.into());
        let mut cause = Cause::new(self.task, self.examiner, failure, &group.members, rule);
        cause.finding.message = tr!(
            "Your solution both passes and fails on this same input. It may keep something from an earlier call, or use chance.",
            "На одном и том же вводе ваше решение то верно, то нет. Возможно, оно что-то помнит с прошлого вызова или зависит от случая."
        );
        cause
    }

    fn rule_broken(&self, group: &Group, shown: &Trial, trials: &[&Trial]) -> Option<Name> {
        // A lone None or text in place of a structure shows no rule by itself.
        let is_formless = shown.observation.value().is_some_and(Value::is_scalar)
            && !shown.case.expect.to_value().is_scalar();
        let blamed = grouping::blame(self.task, shown)
            .filter(|blame| blame.sure || !is_formless)
            .map(|blame| blame.rule.into());
        let suspect = || {
            grouping::most_suspect_rule(self.task, Some(shown), &group.members, trials)
                .filter(|_| shown.verdict != Verdict::Protocol)
        };
        blamed.or(group.rule.clone()).or_else(suspect)
    }
}
