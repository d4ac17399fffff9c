//! Failures to findings: the smallest input, the broken rule and the likely mistake.

mod cause;
mod grouping;
mod known;
mod naming;
mod shrink;
mod simpler;

pub use cause::{Cause, join};
pub use known::{Matcher, looks_the_same, mistake_behind_choices};
pub use shrink::{shrink, shrink_by_model};

use crate::model::{Examiner, Expectation, FlawKind, Obstacle, Outcome, Task, Trial, Value, Verdict, tr};
use grouping::Group;
use indexmap::IndexMap;

const REPEATS: usize = 8;

/// An answer as reports keep it: one past a few KiB is cut, and becomes text.
pub fn bounded(answer: &Value) -> Value {
    const KEPT: usize = 8 << 10;
    if answer.weight() > 4.0 * KEPT as f64 && !matches!(answer, Value::Big(_)) {
        return crate::model::text::shorten(&answer.as_text().map_or_else(|| answer.to_string(), String::from), KEPT)
            .into();
    }
    answer.clone()
}

pub struct Diagnosis<'a> {
    pub task: &'a Task,
    pub examiner: &'a dyn Examiner,
}

fn lightest<'t, 'a>(trials: impl IntoIterator<Item = &'t Trial<'a>>) -> Option<&'t Trial<'a>> {
    trials
        .into_iter()
        .map(|trial| (trial.case.call.weight(), trial))
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, trial)| trial)
}

impl Diagnosis<'_> {
    /// `trials` are those of one function. None of them may be hidden.
    pub fn explain(&self, trials: &[&Trial]) -> anyhow::Result<Vec<Cause>> {
        let failures: Vec<_> = trials.iter().copied().filter(|trial| trial.went_wrong()).collect();
        let mut plain: IndexMap<_, Vec<_>> = IndexMap::new();
        let (mut open, none_pass) = (Vec::new(), trials.iter().all(|trial| trial.verdict != Verdict::Pass));
        for trial in failures {
            let stub = trial.observation.flaws.iter().find(|flaw| flaw.kind == FlawKind::Stub && none_pass);
            match stub.map(|flaw| flaw.message.clone()).or_else(|| self.needs_no_search(trial)) {
                Some(message) => plain.entry(message).or_default().push(trial),
                None => open.push(trial),
            }
        }
        let mut causes = Vec::new();
        for (message, members) in plain {
            let is_missing = members[0].observation.outcome == Outcome::Unusable(Obstacle::FunctionMissing);
            let mut cause = Cause::new(
                self.task,
                self.examiner,
                members[0],
                &members,
                self.task.python.functions_rule.clone().filter(|_| is_missing),
            );
            cause.finding.message = message;
            causes.push(cause);
        }
        if let Some(engine) = self.task.engine.filter(|_| !open.is_empty()) {
            let is_evidence = |trial: &&Trial| {
                trial.verdict == Verdict::Pass || trial.went_wrong() && self.needs_no_search(trial).is_none()
            };
            causes.extend(self.name_mistakes(
                engine,
                &trials.iter().copied().filter(is_evidence).collect::<Vec<_>>(),
                &mut open,
            )?);
        }
        for (index, group) in grouping::group(self.task, &open, trials).into_iter().enumerate() {
            // Without an engine nothing keeps a second example from shrinking into the first.
            causes.extend(self.explain_group(
                &group,
                trials,
                self.task.engine.is_some() || index == 0 || group.rule.is_none(),
            )?);
        }
        let given_up = trials.iter().filter(|trial| trial.verdict == Verdict::NotRun && !trial.message.is_empty());
        if let Some(cause) = causes.iter_mut().min_by_key(|cause| cause.finding.verdict != Verdict::Timeout) {
            cause.absorb(given_up.map(|trial| trial.case.id.clone()));
        }
        Ok(causes)
    }

    /// The message for a failure that no smaller input would make clearer.
    fn needs_no_search(&self, trial: &Trial) -> Option<String> {
        if matches!(trial.observation.outcome, Outcome::Unusable(_) | Outcome::Unsupported) {
            return Some(trial.message.clone());
        }
        let spoilt = trial.observation.flaws.iter().any(|flaw| flaw.kind == FlawKind::Conduct);
        let (engine, actual) =
            (self.task.engine.filter(|_| trial.case.line > 0 && !spoilt)?, trial.observation.value()?);
        let is_right = engine
            .expectation(&trial.case.call)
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

    fn explain_group(&self, group: &Group, trials: &[&Trial], may_shrink: bool) -> anyhow::Result<Option<Cause>> {
        let anchored =
            |trial: &Trial| group.anchor.is_none_or(|anchor| grouping::blame(self.task, trial) == Some(anchor));
        let Some(start) = lightest(group.members.iter().copied().filter(|trial| anchored(trial))) else {
            return Ok(None);
        };
        let is_random = self.task.engine.is_some() && matches!(start.case.expect, Expectation::Any(_));
        let mut shown = start.clone();
        if matches!(start.verdict, Verdict::Wrong | Verdict::Error) && !is_random {
            let (alone, together) = (
                self.examiner.repeat(&start.case, 1)?,
                self.examiner.repeat(&start.case, if self.examiner.starts_per_call() { 2 } else { REPEATS })?,
            );
            if alone.iter().chain(&together).any(|trial| trial.verdict == Verdict::Pass) {
                let rule = grouping::blame(self.task, start).map(|blame| blame.rule.into());
                let mut cause = Cause::new(self.task, self.examiner, start, &group.members, rule);
                cause.finding.message = tr!(
                    "Your solution both passes and fails on this same input. It may keep something from an earlier call, or use chance.",
                    "На одном и том же вводе ваше решение то верно, то нет. Возможно, оно что-то помнит с прошлого вызова или зависит от случая."
                );
                return Ok(Some(cause));
            }
            shown = alone.into_iter().find(|trial| trial.verdict == start.verdict).unwrap_or(shown);
        }
        if may_shrink {
            let same_way = |trial: &Trial| {
                if start.verdict == Verdict::Wrong {
                    anchored(trial)
                } else {
                    grouping::symptom(trial).1 == grouping::symptom(start).1
                }
            };
            let smallest = shrink(self.task, self.examiner, shown.clone(), &same_way)?;
            if smallest.case.call != start.case.call {
                let confirmed =
                    self.examiner.repeat(&smallest.case, 1)?.into_iter().find(|trial| trial.verdict == start.verdict);
                shown = confirmed.unwrap_or(shown);
            }
        }
        // A lone None or text in place of a structure shows no rule by itself.
        let is_formless =
            shown.observation.value().is_some_and(Value::is_scalar) && !shown.case.expect.to_value().is_scalar();
        let blamed = grouping::blame(self.task, &shown)
            .filter(|blame| blame.sure || !is_formless)
            .map(|blame| blame.rule.into());
        let suspect = || {
            grouping::most_suspect_rule(self.task, Some(&shown), &group.members, trials)
                .filter(|_| shown.verdict != Verdict::Protocol)
        };
        Ok(Some(Cause::new(
            self.task,
            self.examiner,
            &shown,
            &group.members,
            blamed.or(group.rule.clone()).or_else(suspect),
        )))
    }
}
