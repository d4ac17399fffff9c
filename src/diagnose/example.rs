//! Explains a group of failures by one example: the simplest input that fails in the same way.

use super::distinct::Shape;
use super::grouping::{Group, group};
use super::rules::{blame, has_rulebook, most_suspect_rule};
use super::simpler::is_large;
use super::symptom::Symptoms;
use super::{Cause, Diagnosis, lightest, shrink};
use crate::locale::tr;
use crate::model::{Case, Expectation, Input, Name, ProgramStyle, Trial, Value, Verdict};

/// How often a failing case is repeated in one round, to see whether it always fails.
const REPEATS: usize = 8;
const COSTLY_REPEATS: usize = 2;
/// Of one function's groups, only so many are asked about again. The rest show their simplest case.
const MOST_SEARCHES: usize = 8;

/// How many searches may tell apart the faults behind one group of a piped program.
const MOST_FAULTS_IN_A_GROUP: usize = 4;

/// How much is asked of the solution to find a group's example.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Effort {
    None,
    Repeat,
    RepeatAndShrink,
}

/// The search for one group's example.
struct Search<'a> {
    diagnosis: &'a Diagnosis<'a>,
    group: &'a Group<'a>,
    symptoms: &'a Symptoms<'a>,
    /// All the trials of the function, the passes too.
    trials: &'a [&'a Trial<'a>],
}

impl Diagnosis<'_> {
    /// A cause for each group of like `failures`. `trials` are all those of the function.
    pub(super) fn explain_by_symptom(&self, trials: &[&Trial], failures: &[&Trial]) -> Vec<Cause> {
        let symptoms = Symptoms::among(self.task, failures);
        let groups = group(self.task, &symptoms, failures, trials);
        let mut causes = Vec::new();
        for (index, group) in groups.iter().enumerate() {
            let effort = self.effort_for(group, &groups[..index]);
            let cases = group.members.len();
            tracing::debug!(task = %self.task.name, cases, ?effort, "these failures are alike");
            let search = Search {
                diagnosis: self,
                group,
                symptoms: &symptoms,
                trials,
            };
            if effort == Effort::RepeatAndShrink && self.task.program == Some(ProgramStyle::Piped) {
                causes.extend(search.explain_each_fault());
            } else {
                causes.extend(search.explain(effort));
            }
        }
        causes
    }

    fn effort_for(&self, group: &Group, earlier: &[Group]) -> Effort {
        // No script or test is made up, and each has had a fresh copy of the solution already.
        let input = &group.members[0].case.input;
        if earlier.len() >= MOST_SEARCHES || matches!(input, Input::Steps(_) | Input::Test(_)) {
            return Effort::None;
        }
        // Without a rulebook, nothing keeps the example of a second rule from shrinking into that
        // of the first.
        let has_a_twin = earlier.iter().any(|other| other.symptom == group.symptom);
        if has_a_twin && !has_rulebook(self.task) {
            Effort::Repeat
        } else {
            Effort::RepeatAndShrink
        }
    }
}

impl Search<'_> {
    /// Explains the group by its lightest member, then those that this does not account for by theirs, and so on.
    fn explain_each_fault(&self) -> Vec<Cause> {
        let mut faults: Vec<(Shape, Trial, Vec<&Trial>)> = Vec::new();
        let mut remaining = self.group.members.clone();
        for _ in 0..MOST_FAULTS_IN_A_GROUP {
            let Some(start) = lightest(remaining.iter().copied()) else {
                break;
            };
            let shown = match self.smaller_than(start) {
                Some(smaller) => smaller,
                None if !start.is_stored() => start.clone(),
                None if faults.is_empty() => return self.explain_each_section(),
                None => break,
            };
            let shape = Shape::of(&shown.case.input);
            let is_explained = |trial: &&Trial| shape.occurs_in(&Shape::of(&trial.case.input));
            let (members, others): (Vec<_>, Vec<_>) = remaining.into_iter().partition(is_explained);
            remaining = others;
            match faults.iter_mut().find(|(known, ..)| known.is_like(&shape)) {
                Some((.., earlier)) => earlier.extend(members),
                None => faults.push((shape, shown, members)),
            }
        }
        if let Some((.., members)) = faults.first_mut() {
            members.extend(remaining);
        }
        let Diagnosis { task, examiner } = *self.diagnosis;
        let cause_of = |(_, shown, members): &(Shape, Trial, Vec<&Trial>)| {
            Cause::new(task, examiner, shown, members, self.rule_broken(shown))
        };
        faults.iter().map(cause_of).collect()
    }

    /// With nothing to judge a smaller input by, only the suite's own sections tell faults apart.
    fn explain_each_section(&self) -> Vec<Cause> {
        let mut causes = Vec::new();
        for group in &self.group.split_by_section(self.trials.len()) {
            let effort = if causes.len() < MOST_SEARCHES {
                Effort::Repeat
            } else {
                Effort::None
            };
            causes.extend(Search { group, ..*self }.explain(effort));
        }
        causes
    }

    fn explain(&self, effort: Effort) -> Option<Cause> {
        let members = self.group.members.iter().copied();
        let start = lightest(members.filter(|trial| self.keeps_the_anchor(trial)))?;
        let mut shown = start.clone();

        if effort != Effort::None && self.is_worth_repeating(start) {
            let alone = self.repeat(&start.case, 1);
            let together = self.repeat(&start.case, self.repeats_for(start));
            if alone.iter().chain(&together).any(Trial::passed) {
                return Some(self.inconsistent(start));
            }
            shown = self.first_with_the_symptom(alone).unwrap_or(shown);
        }
        if effort == Effort::RepeatAndShrink {
            shown = self.smaller_than(&shown).unwrap_or(shown);
        }

        let mut cause = self.cause(&shown, self.rule_broken(&shown));
        if cause.finding.cases.len() > 1
            && let Some(likeness) = self.group.symptom.describe()
        {
            cause.finding.message += &format!("\n{likeness}");
        }
        Some(cause)
    }

    fn has_the_symptom(&self, trial: &Trial) -> bool {
        trial.went_wrong() && self.symptoms.of(trial) == self.group.symptom
    }

    fn first_with_the_symptom(&self, trials: Vec<Trial<'static>>) -> Option<Trial<'static>> {
        trials.into_iter().find(|trial| self.has_the_symptom(trial))
    }

    fn keeps_the_anchor(&self, trial: &Trial) -> bool {
        let anchor = self.group.anchor;
        anchor.is_none() || blame(self.diagnosis.task, trial) == anchor
    }

    /// A hang or a crash costs too much to repeat, and a random function may pass by right.
    fn is_worth_repeating(&self, failure: &Trial) -> bool {
        let has_several_answers = matches!(failure.case.expect, Expectation::Any(_));
        let is_random = has_several_answers && has_rulebook(self.diagnosis.task);
        matches!(failure.verdict, Verdict::Wrong | Verdict::Error) && !is_random
    }

    fn repeats_for(&self, failure: &Trial) -> usize {
        if self.diagnosis.examiner.starts_per_call() || is_large(&failure.case.input) {
            COSTLY_REPEATS
        } else {
            REPEATS
        }
    }

    /// Gives no trials if the solution cannot be asked.
    fn repeat(&self, case: &Case, times: usize) -> Vec<Trial<'static>> {
        let trials = self.diagnosis.examiner.repeat(case, times);
        trials.unwrap_or_default()
    }

    /// A failure of this group's kind on a simpler input. It is confirmed alone, so that it owes
    /// nothing to earlier calls and what it prints is its own.
    fn smaller_than(&self, start: &Trial) -> Option<Trial<'static>> {
        let Diagnosis { task, examiner } = *self.diagnosis;
        let same_way = |trial: &Trial| self.has_the_symptom(trial) && self.keeps_the_anchor(trial);
        let smallest = shrink(task, examiner, start.clone(), &same_way).ok()?;
        if smallest.case.input == start.case.input {
            return None;
        }
        self.first_with_the_symptom(self.repeat(&smallest.case, 1))
    }

    /// For a case that failed, and passed when it was asked again.
    fn inconsistent(&self, failure: &Trial) -> Cause {
        let rule = blame(self.diagnosis.task, failure).map(|blame| blame.rule.into());
        let mut cause = self.cause(failure, rule);
        cause.finding.message = tr!(
            "Your solution both passes and fails on this same input. It may keep something from an earlier call, or use chance.",
            "На одном и том же вводе ваше решение то верно, то нет. Возможно, оно что-то помнит с прошлого вызова или зависит от случая."
        );
        cause
    }

    /// The rule that the rulebook blames, else the group's, else the one that is most suspect.
    fn rule_broken(&self, shown: &Trial) -> Option<Name> {
        let task = self.diagnosis.task;
        // A scalar in place of a structure shows no rule by itself.
        let is_formless = shown.observation.value().is_some_and(Value::is_scalar)
            && !shown.case.expect.to_value().is_scalar();
        if let Some(blame) = blame(task, shown)
            && (blame.sure || !is_formless)
        {
            return Some(blame.rule.into());
        }
        if self.group.rule.is_some() {
            return self.group.rule.clone();
        }
        if shown.verdict == Verdict::Protocol {
            return None;
        }
        most_suspect_rule(task, Some(shown), &self.group.members, self.trials)
    }

    fn cause(&self, shown: &Trial, rule: Option<Name>) -> Cause {
        let Diagnosis { task, examiner } = *self.diagnosis;
        Cause::new(task, examiner, shown, &self.group.members, rule)
    }
}
