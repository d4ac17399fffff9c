//! A finding together with the case that shows it, and how findings with one cause are joined.

use crate::model::{
    Case, Examiner, Example, Finding, Name, Obstacle, Outcome, Task, Trial, Verdict,
};
use crate::text::shorten;
use indexmap::IndexSet;

pub struct Cause {
    pub finding: Finding,
    /// The smallest failing input, for `--save-failures`.
    pub smallest: Option<Case>,
    /// The rules whose checks it is likely to fail as well.
    pub reach: Reach,
}

pub enum Reach {
    Rules(IndexSet<Name>),
    /// The file does not even load.
    Everything,
}

impl Cause {
    /// `shown` is the input to show, and `members` are the failures that it stands for.
    pub fn new(
        task: &Task,
        examiner: &dyn Examiner,
        shown: &Trial,
        members: &[&Trial],
        rule: Option<Name>,
    ) -> Self {
        let (call, observation) = (&shown.case.input, &shown.observation);
        let stored = members.iter().filter(|trial| trial.case.line > 0);
        let same_input = stored.clone().find(|trial| trial.case.input == *call);
        let example = same_input
            .or(stored.min_by(|a, b| a.case.input.weight().total_cmp(&b.case.input.weight())))
            .or(members.first())
            .map_or(&shown.case, |trial| &trial.case);
        let was_called = !matches!(
            observation.outcome,
            Outcome::Unusable(_) | Outcome::Unsupported
        );
        let finding = Finding {
            function: Some(call.function().clone()).filter(|_| !task.whole_program),
            verdict: shown.verdict,
            message: shown.message.clone(),
            args: call.args().clone(),
            stdin: call.stdin().map(|lines| lines.to_vec()),
            expected: shown.case.expect.to_value(),
            actual: observation.value().map(super::bounded).unwrap_or_default(),
            call: task
                .function(call.function())
                .filter(|_| was_called && !task.whole_program)
                .map(|function| {
                    shorten(
                        &observation.notation.write_call(function, call.args()),
                        2000,
                    )
                }),
            pictures: if was_called {
                examiner.pictures(shown)
            } else {
                Vec::new()
            },
            established: !was_called,
            output: observation.output.clone(),
            place: observation.place.as_deref().cloned(),
            cases: members
                .iter()
                .map(|trial| trial.case.id.clone())
                .collect::<IndexSet<_>>()
                .into_iter()
                .collect(),
            example: Example {
                id: example.id.clone(),
                file: (example.line > 0).then(|| example.file.clone()),
                line: (example.line > 0).then_some(example.line),
                rules: example.rules.clone(),
                simplified: example.input != *call,
                command: String::new(),
            },
            hint: example.hint.as_ref().map(|hint| hint.get().into()),
            ..Finding::default()
        };
        let reach = match observation.outcome {
            Outcome::Unusable(
                Obstacle::FileDoesNotLoad
                | Obstacle::FileHangs
                | Obstacle::OldDialect
                | Obstacle::NotWritten,
            ) => Reach::Everything,
            _ => Reach::Rules(
                members
                    .iter()
                    .filter_map(|trial| trial.case.rules.first().cloned())
                    .chain(rule.clone())
                    .collect(),
            ),
        };
        let smallest = was_called.then(|| shown.case.clone().into_owned());
        Self {
            smallest,
            reach,
            ..Self::of_check(task, rule, finding)
        }
    }

    /// For a check that spans many runs and words its own finding.
    pub fn of_check(task: &Task, rule: Option<Name>, finding: Finding) -> Self {
        let known = rule.as_ref().and_then(|rule| task.rule(rule));
        let text = |text: &crate::model::Text| {
            Some(text.get().to_string()).filter(|text| !text.is_empty())
        };
        let hints: Vec<_> = finding
            .hint
            .clone()
            .into_iter()
            .chain(known.and_then(|rule| text(&rule.hint)))
            .collect();
        let finding = Finding {
            task: task.name.clone(),
            rule_text: known.and_then(|rule| text(&rule.text)),
            hint: (!hints.is_empty()).then(|| hints.join(" ")),
            rule: rule.clone(),
            established: finding.established || finding.mistake.is_some(),
            ..finding
        };
        Self {
            finding,
            smallest: None,
            reach: Reach::Rules(rule.into_iter().collect()),
        }
    }

    pub fn absorb(&mut self, ids: impl IntoIterator<Item = String>) {
        let all: IndexSet<_> = std::mem::take(&mut self.finding.cases)
            .into_iter()
            .chain(ids)
            .collect();
        self.finding.cases = all.into_iter().collect();
    }

    /// Whether `other` is most likely this same fault, seen somewhere else.
    fn covers(&self, other: &Cause, task: &Task) -> bool {
        let (this, that) = (&self.finding, &other.finding);
        // Only an engine knows that an optional function is built on another, or that two answers break one rule.
        let has_engine = task.engine.is_some();
        let function = that.function.as_ref().and_then(|name| task.function(name));
        let is_derived = has_engine && function.is_some_and(|function| function.optional);
        let is_check = that.example.file.is_none() && other.smallest.is_none();
        let reaches = match &self.reach {
            Reach::Everything => true,
            Reach::Rules(rules) => {
                that.rule.as_ref().is_some_and(|rule| rules.contains(rule))
                    && (this.rule == that.rule || this.verdict == that.verdict)
            }
        };
        let same_symptom = this.verdict == that.verdict
            && this.verdict != Verdict::Wrong
            && this.message == that.message
            && this.place == that.place;
        match (&this.mistake, &that.mistake) {
            (Some(mine), Some(theirs)) => mine == theirs || is_derived && this.rule == that.rule,
            (None, Some(_)) => {
                is_derived && this.function != that.function && this.rule == that.rule
            }
            (_, None) => {
                same_symptom
                    || is_check
                        && (reaches
                            || [this.verdict, that.verdict] == [Verdict::Timeout; 2]
                            || that.place.is_some() && this.place == that.place)
                    || is_derived && this.function != that.function
                    || has_engine
                        && this.mistake.is_none()
                        && this.verdict == Verdict::Wrong
                        && that.verdict == Verdict::Wrong
                        && this.rule == that.rule
                        && this.function == that.function
            }
        }
    }
}

/// Each cause goes to the first earlier one that covers it.
pub fn join(task: &Task, causes: Vec<Cause>) -> Vec<Cause> {
    let mut joined: Vec<Cause> = Vec::new();
    for cause in causes {
        match joined
            .iter_mut()
            .find(|earlier| earlier.covers(&cause, task))
        {
            Some(earlier) => {
                if earlier.finding.function != cause.finding.function
                    && earlier.finding.mistake.is_none()
                    && earlier.finding.rule != cause.finding.rule
                    && earlier.finding.message == cause.finding.message
                {
                    // One symptom under several rules is about none of them.
                    (earlier.finding.rule, earlier.finding.rule_text) = (None, None);
                }
                earlier.absorb(cause.finding.cases);
            }
            None => joined.push(cause),
        }
    }
    joined
}
