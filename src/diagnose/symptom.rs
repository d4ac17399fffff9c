//! How a case fails. Failures with one symptom share a finding, and shrinking keeps the symptom.

use super::failing_step::FailingStep;
use super::pattern::{Pattern, Sighting, borne_out};
use super::relation::{Relation, have_the_same_type};
use super::rules::has_rulebook;
use crate::locale::tr;
use crate::model::{
    Case, ExpectedExit, FlawKind, Input, ProgramStyle, Task, Trial, Unmet, Value, Verdict,
};
use indexmap::IndexMap;
use std::collections::HashSet;

/// The way in which a case fails.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Symptom {
    manner: Manner,
    pattern: Option<Pattern>,
}

/// What a single failure shows beyond doubt.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Manner {
    NoAnswer {
        verdict: Verdict,
        exception: Option<String>,
        /// The file and the number of the line at which the solution stopped.
        line: Option<(String, usize)>,
    },
    /// It did what spoils any answer, such as asking for input once more.
    Misconduct,
    /// It answered where it had to refuse.
    NotRefused,
    /// It returned no value.
    EmptyHanded,
    OtherType,
    OtherValue,
    /// A step of a script went wrong, at no line of the solution that is known.
    AtStep {
        outline: String,
        verdict: Verdict,
        exception: Option<String>,
        had_to_refuse: bool,
    },
    /// An existing test failed with these words, at no line of the solution that is known.
    FailedTest(Pattern),
    /// It fell short in something other than its answer, such as a file that it must write.
    Unmet(Unmet),
}

/// Tells the symptoms of one function's failures.
pub struct Symptoms<'a> {
    task: &'a Task,
    /// The symptoms whose pattern the failures bear out. Any other pattern is ignored.
    borne_out: HashSet<Symptom>,
}

impl<'a> Symptoms<'a> {
    /// Learns which patterns among these failures are no coincidence.
    pub fn among(task: &'a Task, failures: &[&Trial]) -> Self {
        let mut by_manner: IndexMap<Manner, Vec<Sighting>> = IndexMap::new();
        for trial in failures {
            let Symptom { manner, pattern } = Symptom::at_first_sight(task, trial);
            let answer = trial.observation.value();
            let sightings = by_manner.entry(manner).or_default();
            sightings.push(Sighting { pattern, answer });
        }
        let mut symptoms = HashSet::new();
        for (manner, sightings) in by_manner {
            for pattern in borne_out(&sightings) {
                symptoms.insert(Symptom {
                    manner: manner.clone(),
                    pattern: Some(pattern.clone()),
                });
            }
        }
        Self {
            task,
            borne_out: symptoms,
        }
    }

    pub fn of(&self, trial: &Trial) -> Symptom {
        let mut symptom = Symptom::at_first_sight(self.task, trial);
        if !self.borne_out.contains(&symptom) {
            symptom.pattern = None;
        }
        symptom
    }
}

impl Symptom {
    /// The symptom of one failure by itself, whose pattern may be a coincidence.
    fn at_first_sight(task: &Task, trial: &Trial) -> Self {
        if let Some(symptom) = Self::of_other_than_an_answer(trial) {
            return symptom;
        }
        let Some(actual) = trial.observation.value() else {
            return Self::without_an_answer(trial);
        };
        if has_rulebook(task) {
            // Its wrong answers are sorted by the rule that they break instead.
            return Self {
                manner: Manner::OtherValue,
                pattern: None,
            };
        }
        let is_ruled_on = task.checker.is_some() || trial.unmet() == Some(Unmet::Ruling);
        // A program's output is always a text, and what it is compared with may lie in a file.
        let is_output = task.program == Some(ProgramStyle::Piped)
            || trial.unmet().is_some() && trial.case.expect.answers().is_empty();
        let manner = if is_output {
            Manner::OtherValue
        } else {
            Manner::of_answer(task, trial, actual)
        };
        let pattern = match (&manner, trial.case.expect.answers()) {
            (Manner::OtherValue, _) if is_ruled_on => Some(Pattern::of_complaint(&trial.message)),
            // The faults of a piped program are told apart by their smallest inputs.
            (Manner::OtherValue, [only]) if !is_output => {
                Relation::between(only, actual).map(Pattern::Relation)
            }
            _ => None,
        };
        Self { manner, pattern }
    }

    /// For a step, an existing test or a demand besides the answer. Nothing where the answer, or its lack, tells all.
    fn of_other_than_an_answer(trial: &Trial) -> Option<Self> {
        let manner = match &trial.case.input {
            Input::Call(_) | Input::Program(_) => Manner::of_demand(trial),
            Input::Steps(_) => Manner::of_step(trial),
            Input::Test(_) => Manner::of_test(trial),
        }?;
        Some(Self {
            manner,
            pattern: None,
        })
    }

    fn without_an_answer(trial: &Trial) -> Self {
        let exception = exception_of(trial);
        let pattern = match exception {
            Some(_) => None,
            None => Some(Pattern::of_complaint(&trial.message)),
        };
        let line = match &trial.observation.place {
            // A timeout finds the solution at whichever line it had got to.
            Some(place) if trial.verdict != Verdict::Timeout => {
                Some((place.file.clone(), place.line))
            }
            _ => None,
        };
        let manner = Manner::NoAnswer {
            verdict: trial.verdict,
            exception,
            line,
        };
        Self { manner, pattern }
    }

    /// What wrong answers with this symptom have in common, where one example does not tell.
    pub fn describe(&self) -> Option<String> {
        let likeness = match (&self.manner, &self.pattern) {
            (_, Some(Pattern::Relation(relation))) => relation.describe(),
            (Manner::EmptyHanded, _) => tr!("no value is returned", "значение не возвращается"),
            (Manner::OtherType, _) => tr!("the answer is of another type", "у ответа другой тип"),
            _ => return None,
        };
        Some(tr!(
            "In each of these cases {likeness}.",
            "В каждом из этих тестов {likeness}."
        ))
    }
}

impl Manner {
    /// For a case that fails on some other demand than its answer.
    fn of_demand(trial: &Trial) -> Option<Self> {
        let seen = &trial.observation;
        match trial.unmet()? {
            Unmet::Stdout | Unmet::Ruling => None,
            Unmet::Exit if seen.value().is_some() && must_refuse(&trial.case) => {
                Some(Self::NotRefused)
            }
            // Where and how it stopped tells more.
            Unmet::Exit if seen.value().is_none() => None,
            unmet => Some(Self::Unmet(unmet)),
        }
    }

    fn of_step(trial: &Trial) -> Option<Self> {
        let failing = FailingStep::of(trial)?;
        let seen = &trial.observation;
        // Whichever step led there, one line that raises is one fault.
        if seen.exception().is_some() && seen.place.is_some() {
            return None;
        }
        Some(Self::AtStep {
            outline: failing.outline(),
            verdict: trial.verdict,
            exception: seen.exception().map(String::from),
            had_to_refuse: failing.expect.is_a_refusal(),
        })
    }

    fn of_test(trial: &Trial) -> Option<Self> {
        let tells_only_its_words = matches!(trial.verdict, Verdict::Wrong | Verdict::Error)
            && trial.observation.place.is_none();
        let first_line = trial.message.lines().next().unwrap_or_default();
        tells_only_its_words.then(|| Self::FailedTest(Pattern::of_words(first_line)))
    }

    /// How `actual`, the answer of this trial, is wrong.
    fn of_answer(task: &Task, trial: &Trial, actual: &Value) -> Self {
        if trial.case.expect.is_a_refusal() {
            return Self::NotRefused;
        }
        if trial.flaw(FlawKind::Conduct).is_some() {
            return Self::Misconduct;
        }
        if trial.observation.uncarried().is_some() {
            return Self::OtherType;
        }
        if *actual == Value::Null {
            return Self::EmptyHanded;
        }
        if task.checker.is_some() {
            // The stored answer is one of many, so it says nothing about this one.
            return Self::OtherValue;
        }
        let expected = trial.case.expect.answers();
        let has_a_right_type = expected.iter().any(|one| have_the_same_type(one, actual));
        // A wrong answer that equals a right one came in the wrong container.
        if has_a_right_type && !expected.contains(actual) {
            Self::OtherValue
        } else {
            Self::OtherType
        }
    }
}

/// Whether the case asks for a refusal: an error of a function, or a program's exit code for one.
pub fn must_refuse(case: &Case) -> bool {
    let expect = &case.expect;
    let exit = expect.demands().and_then(|demands| demands.exit);
    expect.is_a_refusal() || matches!(exit, Some(ExpectedExit::Nonzero | ExpectedExit::Code(1..)))
}

/// The type of the exception that ended a trial.
///
/// Over the protocol a solution sends only a text, which usually starts with the type, as in
/// `KeyError: 3`.
pub fn exception_of(trial: &Trial) -> Option<String> {
    if let Some(exception) = trial.observation.exception() {
        return Some(exception.into());
    }
    let (start, _) = trial.message.split_once(": ")?;
    let is_a_name = start
        .chars()
        .all(|character| character.is_alphabetic() || "._".contains(character));
    is_a_name.then(|| start.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::testing::{answering, expecting, json, task_taking, trial};

    /// The sizes of the groups into which pairs of an expected and an actual answer fall.
    fn groups(pairs: &str) -> Vec<usize> {
        let task = task_taking("any");
        let mut trials = Vec::new();
        for pair in json(pairs).as_list().unwrap() {
            let [expected, actual] = pair.as_array().unwrap();
            let case = expecting(&expected.to_string());
            trials.push(trial(&task, case, answering(&actual.to_string())));
        }
        let symptoms = Symptoms::among(&task, &trials.iter().collect::<Vec<_>>());
        let mut sizes: IndexMap<_, usize> = IndexMap::new();
        for trial in &trials {
            *sizes.entry(symptoms.of(trial)).or_default() += 1;
        }
        sizes.into_values().collect()
    }

    #[test]
    fn unlike_failures_are_kept_apart() {
        assert_eq!(
            groups(r#"[[1, null], [2, "2"], [3, -3], [4, 5], [7, 8]]"#),
            [1, 1, 1, 2]
        );
        assert_eq!(groups("[[[1, 1], [1]], [[1, 2], [2, 1]]]"), [1, 1]);
        assert_eq!(groups("[[1, 2], [5, 6], [20, 10], [30, 20]]"), [2, 2]);
        assert_eq!(
            groups("[[1, 2], [5, 6], [8, 9], [20, 3], [30, 90], [7, 0]]"),
            [3, 3]
        );
        assert_eq!(groups("[[[1, 1], [1]], [[1, 2], [1, 3]]]"), [1, 1]);
    }

    #[test]
    fn coincidences_split_nothing() {
        assert_eq!(groups("[[6, 3], [3, 0], [10, 5], [9, 2]]"), [4]);
        assert_eq!(groups("[[1, -1], [2, -1], [0, -1]]"), [3]);
        assert_eq!(groups("[[[1], [2, 3]], [[1, 2], [3]], [[1], [4]]]"), [3]);
    }
}
