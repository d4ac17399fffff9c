//! Names a known mistake, once further inputs have borne it out.

use super::known::{Hypothesis, Matcher};
use super::{Cause, Diagnosis, Explained, lightest, shrink_by_model};
use crate::locale::tr;
use crate::model::{Input, Inputs, Mistake, Patience, Trial, Verdict, random};
use std::collections::HashSet;

/// Probes are further inputs on which a mistake must hold before it is named. So many are sampled
/// from all the task's inputs, and as many again may come from its generated cases.
const SAMPLED_PROBES: usize = 300;
const MOST_PROBES: usize = 2 * SAMPLED_PROBES;
/// For a solution that needs a process for each.
const MOST_COSTLY_PROBES: usize = 20;
/// So many trials are looked at, so as not to probe with their inputs again.
const MOST_REMEMBERED: usize = 5000;

/// One mistake of a hypothesis, and the inputs on which it shows.
struct Suspect<'a> {
    matcher: &'a Matcher<'a>,
    hypothesis: &'a Hypothesis,
    mistake: usize,
}

impl Suspect<'_> {
    /// Whether it is enough to fail on the input.
    fn shows_on(&self, input: &Input) -> bool {
        self.matcher
            .fails_with_only(self.hypothesis, self.mistake, input)
    }

    fn others_show_on(&self, input: &Input) -> bool {
        self.matcher
            .fails_without(self.hypothesis, self.mistake, input)
    }

    fn shows_alone_on(&self, input: &Input) -> bool {
        self.shows_on(input) && !self.others_show_on(input)
    }

    /// Whether it has a part in a failure on this input: the others are not all that is to blame.
    fn has_a_part_in(&self, input: &Input) -> bool {
        self.shows_on(input) || !self.others_show_on(input)
    }

    fn entry(&self) -> &'static Mistake {
        &self.matcher.catalogue()[self.mistake]
    }
}

impl Diagnosis<'_> {
    /// Explains those of the `failures` that known mistakes predict. `trials` are all those of the
    /// function.
    pub(super) fn name_mistakes<'t>(
        &self,
        trials: &[&Trial],
        failures: Vec<&'t Trial<'t>>,
    ) -> Explained<'t> {
        if let Some(engine) = self.task.engine
            && !failures.is_empty()
        {
            let examiner = self.examiner;
            match self.try_to_name(&Matcher { engine, examiner }, trials, &failures) {
                Ok(Some(explained)) => return explained,
                Ok(None) => tracing::debug!(task = %self.task.name, "no known mistake fits"),
                Err(_) => tracing::debug!(task = %self.task.name, "cannot probe for a mistake"),
            }
        }
        Explained {
            causes: Vec::new(),
            rest: failures,
        }
    }

    fn try_to_name<'t>(
        &self,
        matcher: &Matcher,
        trials: &[&Trial],
        failures: &[&'t Trial<'t>],
    ) -> anyhow::Result<Option<Explained<'t>>> {
        let mut evidence: Vec<&Trial> = trials.to_vec();
        evidence.retain(|trial| self.is_evidence(trial));
        let probes = self.probe(matcher.engine.inputs, &evidence, failures[0])?;
        evidence.extend(&probes);
        let Some(hypothesis) = best_hypothesis(matcher, &evidence) else {
            return Ok(None);
        };

        let (predicted, rest): (Vec<&Trial>, Vec<&Trial>) = failures
            .iter()
            .partition(|failure| matcher.explains(&hypothesis, failure));
        let mut causes = Vec::new();
        for &mistake in &hypothesis.mistakes {
            let suspect = Suspect {
                matcher,
                hypothesis: &hypothesis,
                mistake,
            };
            let id = suspect.entry().id;
            tracing::debug!(id, probes = probes.len(), "a known mistake fits");
            let mut members = predicted.clone();
            members.retain(|failure| suspect.has_a_part_in(&failure.case.input));
            causes.extend(self.show_mistake(&suspect, &members)?);
        }
        Ok(Some(Explained { causes, rest }))
    }

    /// Tries the solution on further inputs for the function of `failure`.
    fn probe(
        &self,
        source: &dyn Inputs,
        evidence: &[&Trial],
        failure: &Trial,
    ) -> anyhow::Result<Vec<Trial<'static>>> {
        let function = failure.case.input.function();
        let remembered = evidence.iter().take(MOST_REMEMBERED);
        let asked: HashSet<_> = remembered.map(|trial| trial.case.input.key()).collect();
        let generated = source.generated().into_iter().map(|(_, input)| input);
        let mut inputs: Vec<_> = generated
            .filter(|input| input.function() == function && !asked.contains(&input.key()))
            .collect();
        inputs.extend(source.sample(function, SAMPLED_PROBES));
        random::shuffle(&mut random::stream(0, 0), &mut inputs);

        let ends_its_process = |trial: &&Trial| {
            matches!(
                trial.verdict,
                Verdict::Crash | Verdict::Limit | Verdict::Protocol
            )
        };
        let is_costly = self.examiner.starts_per_call() || evidence.iter().any(ends_its_process);
        inputs.truncate(if is_costly {
            MOST_COSTLY_PROBES
        } else {
            MOST_PROBES
        });

        let mut probes = self
            .examiner
            .examine(inputs, &failure.case, Patience::Brief)?;
        // The other verdicts may come of the brief wait, and so prove nothing.
        probes.retain(|probe| {
            matches!(
                probe.verdict,
                Verdict::Pass | Verdict::Wrong | Verdict::Error | Verdict::Crash
            )
        });
        Ok(probes)
    }

    /// The finding for a mistake that has a part in these failures, if there are any.
    fn show_mistake(&self, suspect: &Suspect, members: &[&Trial]) -> anyhow::Result<Option<Cause>> {
        let all = members.iter().copied();
        let pure = all
            .clone()
            .filter(|trial| suspect.shows_alone_on(&trial.case.input));
        let Some(start) = lightest(pure).or_else(|| lightest(all)) else {
            return Ok(None);
        };
        let smallest = self.smallest_failure(suspect, start)?;
        let shown = smallest.as_ref().unwrap_or(start);

        let entry = suspect.entry();
        let mut lines = vec![entry.text().to_string()];
        let only = suspect.hypothesis.confined_to(suspect.mistake).join(", ");
        if !only.is_empty() {
            lines.push(tr!(
                "This happens only for: {only}.",
                "Так бывает только для: {only}."
            ));
        }
        if shown.verdict != Verdict::Wrong {
            lines.push(shown.message.clone());
        }
        let rule = Some(entry.rule.into());
        let mut cause = Cause::new(self.task, self.examiner, shown, members, rule);
        cause.finding.mistake = Some(entry.id.into());
        cause.finding.message = lines.join("\n");
        cause.finding.established = true;
        Ok(Some(cause))
    }

    /// Shrinks `start` by what the mistake would do, then confirms the result on the solution.
    fn smallest_failure(
        &self,
        suspect: &Suspect,
        start: &Trial,
    ) -> anyhow::Result<Option<Trial<'static>>> {
        let must_show_alone = suspect.shows_alone_on(&start.case.input);
        let is_an_example = |input: &Input| {
            let shows = if must_show_alone {
                suspect.shows_alone_on(input)
            } else {
                suspect.shows_on(input)
            };
            shows && self.examiner.may_show(input)
        };
        let smallest = shrink_by_model(self.task, &start.case.input, &is_an_example);
        if start.verdict == Verdict::Timeout && smallest == start.case.input {
            // A hang that has been seen is not waited out twice.
            return Ok(None);
        }
        // It is asked alone even if it is no smaller, so that what it prints is this input's.
        let mut trials = self
            .examiner
            .examine(vec![smallest], &start.case, Patience::Full)?;
        let is_as_predicted = |trial: &Trial| {
            trial.went_wrong() && suspect.matcher.explains(suspect.hypothesis, trial)
        };
        Ok(trials.pop().filter(is_as_predicted))
    }
}

fn best_hypothesis(matcher: &Matcher, evidence: &[&Trial]) -> Option<Hypothesis> {
    // A solution that never answers would match any mistake that gives no answer.
    let ever_answers = evidence
        .iter()
        .any(|trial| trial.observation.value().is_some());
    if !ever_answers {
        return None;
    }
    matcher
        .exact_hypothesis(evidence)
        .or_else(|| matcher.partial_hypothesis(evidence))
}
