//! How a case fails. Failures with one symptom share a finding, and shrinking keeps the symptom.

use super::relation::{ONE, Relation, have_the_same_type};
use crate::locale::tr;
use crate::model::{Expectation, FlawKind, Task, Trial, Value, Verdict};
use indexmap::IndexMap;
use std::collections::HashSet;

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
        line: Option<(String, usize)>,
    },
    Misconduct,
    NotRefused,
    EmptyHanded,
    OtherType,
    OtherValue,
}

/// A finer likeness, which may be a coincidence: every wrong number is off by something.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Pattern {
    Relation(Relation),
    /// The first words of a message that is all there is to go by, such as a checker's.
    Wording(String),
}

/// Tells the symptoms of one function's failures.
pub struct Symptoms<'a> {
    task: &'a Task,
    /// The symptoms whose pattern the failures bear out. Any other pattern is ignored.
    borne_out: HashSet<Symptom>,
}

impl<'a> Symptoms<'a> {
    pub fn among(task: &'a Task, failures: &[&Trial]) -> Self {
        let mut by_manner: IndexMap<Manner, Vec<_>> = IndexMap::new();
        for &trial in failures {
            let Symptom { manner, pattern } = Symptom::at_first_sight(task, trial);
            by_manner.entry(manner).or_default().push((pattern, trial));
        }
        let mut borne_out = HashSet::new();
        for (manner, seen) in by_manner {
            for pattern in patterns_borne_out(&seen) {
                borne_out.insert(Symptom {
                    manner: manner.clone(),
                    pattern: Some(pattern.clone()),
                });
            }
        }
        Self { task, borne_out }
    }

    pub fn of(&self, trial: &Trial) -> Symptom {
        let symptom = Symptom::at_first_sight(self.task, trial);
        if self.borne_out.contains(&symptom) {
            symptom
        } else {
            Symptom {
                pattern: None,
                ..symptom
            }
        }
    }
}

impl Symptom {
    fn at_first_sight(task: &Task, trial: &Trial) -> Self {
        let plain = |manner| Self {
            manner,
            pattern: None,
        };
        let Some(actual) = trial.observation.value() else {
            return Self::without_an_answer(trial);
        };
        let expected = trial.case.expect.answers();
        if task.engine.is_some() {
            // An engine sorts wrong answers by the rule that they break.
            plain(Manner::OtherValue)
        } else if trial.case.expect == Expectation::Error {
            plain(Manner::NotRefused)
        } else if trial
            .observation
            .flaws
            .iter()
            .any(|flaw| flaw.kind == FlawKind::Conduct)
        {
            plain(Manner::Misconduct)
        } else if trial.observation.uncarried.is_some() {
            plain(Manner::OtherType)
        } else if *actual == Value::Null {
            plain(Manner::EmptyHanded)
        } else if task.checker.is_some() {
            // The stored answer is one of many, so only the checker knows what is wrong.
            Self {
                manner: Manner::OtherValue,
                pattern: Some(wording(&trial.message)),
            }
        } else if expected.contains(actual)
            || !expected
                .iter()
                .any(|answer| have_the_same_type(answer, actual))
        {
            // A wrong answer that equals a right one came in the wrong container.
            plain(Manner::OtherType)
        } else {
            let relation = if let [only] = expected {
                Relation::between(only, actual)
            } else {
                None
            };
            Self {
                manner: Manner::OtherValue,
                pattern: relation.map(Pattern::Relation),
            }
        }
    }

    fn without_an_answer(trial: &Trial) -> Self {
        let exception = exception_of(trial);
        // A timeout finds the solution at whichever line it had got to.
        let place = trial
            .observation
            .place
            .as_ref()
            .filter(|_| trial.verdict != Verdict::Timeout);
        let line = place.map(|place| (place.file.clone(), place.line));
        let pattern = exception.is_none().then(|| wording(&trial.message));
        Self {
            manner: Manner::NoAnswer {
                verdict: trial.verdict,
                exception,
                line,
            },
            pattern,
        }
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

/// The exception's type. A program that only sends a message usually starts it with the type, as in `KeyError: 3`.
pub fn exception_of(trial: &Trial) -> Option<String> {
    let named_first = || {
        let (name, _) = trial.message.split_once(": ")?;
        name.chars()
            .all(|c| c.is_alphabetic() || "._".contains(c))
            .then(|| name.to_string())
    };
    trial
        .observation
        .exception
        .as_deref()
        .map(String::from)
        .or_else(named_first)
}

fn wording(message: &str) -> Pattern {
    let start = message.split([':', '\n']).next().unwrap_or_default();
    Pattern::Wording(start.chars().filter(|c| c.is_alphabetic()).collect())
}

/// The patterns that are no coincidence, among failures of one manner.
///
/// One mistake scatters its failures over many offsets, lengths or wordings. So these count only if one of them
/// prevails, or if a few leave no failure out.
fn patterns_borne_out<'p>(seen: &'p [(Option<Pattern>, &Trial)]) -> Vec<&'p Pattern> {
    const FEW: usize = 3;
    let first_answer = seen[0].1.observation.value();
    if seen.len() > 1
        && seen
            .iter()
            .all(|(_, trial)| trial.observation.value() == first_answer)
    {
        // One fixed answer relates to each expectation in another way.
        let is_shared = seen.iter().all(|(pattern, _)| *pattern == seen[0].0);
        if first_answer.is_some() && !is_shared {
            return Vec::new();
        }
    }

    let mut counts: IndexMap<&Pattern, usize> = IndexMap::new();
    for pattern in seen.iter().filter_map(|(pattern, _)| pattern.as_ref()) {
        *counts.entry(pattern).or_default() += 1;
    }
    let is_seen = |relation| counts.contains_key(&Pattern::Relation(relation));
    let lengths_scatter = is_seen(Relation::TooShort) && is_seen(Relation::TooLong);
    let is_striking = |pattern: &Pattern| match pattern {
        Pattern::Relation(Relation::OffBy(_)) | Pattern::Wording(_) => false,
        Pattern::Relation(Relation::TooShort | Relation::TooLong) => !lengths_scatter,
        Pattern::Relation(_) => true,
    };
    let is_common = |count: usize| count * 5 >= seen.len();
    let (striking, doubtful): (Vec<_>, Vec<_>) = counts
        .into_iter()
        .partition(|&(pattern, count)| is_striking(pattern) && is_common(count));
    let remaining = seen.len() - striking.iter().map(|(_, count)| count).sum::<usize>();

    let is_telling = |&(pattern, count): &(&Pattern, usize)| match pattern {
        Pattern::Relation(Relation::OffBy(offset)) => {
            count > 1 || offset.abs() == ONE && remaining == 1
        }
        Pattern::Relation(_) => true,
        Pattern::Wording(_) => count > 1 || doubtful.len() < FEW,
    };
    let leave_none_out = doubtful.len() <= FEW
        && doubtful.iter().all(is_telling)
        && doubtful.iter().map(|(_, count)| count).sum::<usize>() == remaining;
    let only_one_recurs = doubtful.iter().filter(|(_, count)| *count > 1).count() == 1;
    let prevails = |count: usize| {
        count >= FEW && (count * 2 > remaining || only_one_recurs && is_common(count))
    };
    let convincing = doubtful
        .iter()
        .copied()
        .filter(|&(_, count)| leave_none_out || prevails(count));
    striking
        .into_iter()
        .chain(convincing)
        .map(|(pattern, _)| pattern)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Case, Input, Observation};
    use std::borrow::Cow;

    /// The sizes of the groups into which pairs of an expected and an actual answer fall.
    fn groups(pairs: &str) -> Vec<usize> {
        let pairs: Vec<(Value, Value)> = serde_json::from_str(pairs).unwrap();
        let trial = |(expected, actual)| Trial {
            case: Cow::Owned(Case::unstored(
                Input::call("f", []),
                Expectation::One(expected),
            )),
            observation: Observation::answer(Ok(actual)),
            verdict: Verdict::Wrong,
            message: String::new(),
        };
        let trials: Vec<_> = pairs.into_iter().map(trial).collect();
        let task = Task::default();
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
