//! Names a known mistake, once further inputs have borne it out.

use super::known::{Matcher, Model};
use super::{Cause, Diagnosis, grouping, lightest, shrink_by_model};
use crate::locale::tr;
use crate::model::{Engine, Patience, Trial, Verdict, random};
use std::collections::HashSet;

/// More inputs on which a known mistake must hold before it is named.
const PROBES: usize = 300;
const PROBES_AT_A_PROCESS_EACH: usize = 20;

impl Diagnosis<'_> {
    /// Takes the failures that known mistakes explain out of `open`.
    pub(super) fn name_mistakes(
        &self,
        engine: &'static Engine,
        trials: &[&Trial],
        open: &mut Vec<&Trial>,
    ) -> anyhow::Result<Vec<Cause>> {
        let probes = self.probe(engine, trials, open[0])?;
        let evidence: Vec<_> = trials.iter().copied().chain(&probes).collect();
        let matcher = Matcher {
            engine,
            examiner: self.examiner,
        };
        let blame = |trial: &Trial| grouping::blame(self.task, trial);
        // With nothing right to go by, silence matches any mistake that gives no answer.
        let has_answers = evidence
            .iter()
            .any(|trial| trial.observation.value().is_some());
        let model = matcher
            .exact_model(&evidence)
            .or_else(|| matcher.partial_model(&evidence, &blame));
        let Some(model) = model.filter(|_| has_answers) else {
            return Ok(Vec::new());
        };

        let (explained, rest): (Vec<_>, Vec<_>) = open
            .iter()
            .partition(|trial| matcher.explains(&model, trial));
        let mut causes = Vec::new();
        for &mistake in &model.mistakes {
            let is_due_to = |trial: &&Trial| {
                matcher.fails_with_and_without(&model, mistake, &trial.case.input) != (false, true)
            };
            let members: Vec<_> = explained.iter().copied().filter(is_due_to).collect();
            causes.extend(self.show_mistake(&matcher, &model, mistake, &members)?);
        }
        *open = rest;
        Ok(causes)
    }

    fn probe(
        &self,
        engine: &Engine,
        trials: &[&Trial],
        failure: &Trial,
    ) -> anyhow::Result<Vec<Trial<'static>>> {
        let function = failure.case.input.function();
        let asked: HashSet<_> = trials
            .iter()
            .take(5000)
            .map(|trial| trial.case.input.key())
            .collect();
        let mut calls: Vec<_> = engine
            .inputs
            .generated()
            .into_iter()
            .map(|(_, call)| call)
            .filter(|call| call.function() == function && !asked.contains(&call.key()))
            .collect();
        calls.extend(engine.inputs.sample(function, PROBES));
        random::shuffle(&mut random::stream(0, 0), &mut calls);
        let costly = self.examiner.starts_per_call()
            || trials.iter().any(|trial| {
                matches!(
                    trial.verdict,
                    Verdict::Crash | Verdict::Limit | Verdict::Protocol
                )
            });
        calls.truncate(if costly {
            PROBES_AT_A_PROCESS_EACH
        } else {
            2 * PROBES
        });
        let mut probes = self
            .examiner
            .examine(calls, &failure.case, Patience::Brief)?;
        probes.retain(|trial| {
            matches!(
                trial.verdict,
                Verdict::Pass | Verdict::Wrong | Verdict::Error | Verdict::Crash
            )
        });
        Ok(probes)
    }

    fn show_mistake(
        &self,
        matcher: &Matcher,
        model: &Model,
        mistake: usize,
        members: &[&Trial],
    ) -> anyhow::Result<Option<Cause>> {
        let is_pure =
            |call: &_| matcher.fails_with_and_without(model, mistake, call) == (true, false);
        let pure = members
            .iter()
            .copied()
            .filter(|trial| is_pure(&trial.case.input));
        let Some(start) = lightest(pure).or(lightest(members.iter().copied())) else {
            return Ok(None);
        };
        let (start_is_pure, known) = (is_pure(&start.case.input), matcher.mistake(mistake));
        let still_shows = |call: &_| {
            if start_is_pure {
                is_pure(call)
            } else {
                matcher.fails_with_and_without(model, mistake, call).0
            }
        };
        let smallest = shrink_by_model(self.task, &start.case.input, &|call| {
            still_shows(call) && self.examiner.may_show(call)
        });
        // Asked alone, so that what it prints is this input's. A hang that has been seen is not waited out twice.
        let is_seen_hang = start.verdict == Verdict::Timeout && smallest == start.case.input;
        let confirmed = if is_seen_hang {
            None
        } else {
            self.examiner
                .examine(vec![smallest], &start.case, Patience::Full)?
                .pop()
        };
        let shown = confirmed
            .as_ref()
            .filter(|trial| trial.went_wrong() && matcher.explains(model, trial))
            .unwrap_or(start);

        let mut cause = Cause::new(
            self.task,
            self.examiner,
            shown,
            members,
            Some(known.rule.into()),
        );
        let only = model.confined_to(mistake).join(", ");
        let scope = if only.is_empty() {
            String::new()
        } else {
            tr!(
                "\nThis happens only for: {only}.",
                "\nТак бывает только для: {only}."
            )
        };
        let symptom = if shown.verdict == Verdict::Wrong {
            String::new()
        } else {
            format!("\n{}", shown.message)
        };
        cause.finding.mistake = Some(known.id.into());
        cause.finding.message = format!("{}{scope}{symptom}", known.text());
        cause.finding.established = true;
        Ok(Some(cause))
    }
}
