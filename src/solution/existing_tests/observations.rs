//! Puts what a framework told of a test into words for the student.

use super::attempt::Attempt;
use super::results::{Cut, Failure, TestEnd, TestResult};
use crate::files;
use crate::locale::tr;
use crate::model::{Observation, Obstacle, Outcome, Place, Raised, Value};
use crate::text::shorten;
use std::path::Path;

const LARGEST_SOURCE: u64 = 8 << 20;
/// A report shows only so much of a message, and the test's own lines must fit too.
const MOST_LINES_OF_AN_ERROR: usize = 4;
const LONGEST_CODE: usize = 200;

/// Makes the observations of one solution.
pub struct Observer<'a> {
    label: &'a str,
    source: String,
}

impl<'a> Observer<'a> {
    pub fn new(solution: &Path, label: &'a str) -> Self {
        let bytes = files::read_limited(solution, LARGEST_SOURCE).unwrap_or_default();
        Self {
            label,
            source: files::decode(&bytes).text,
        }
    }

    pub fn of_test(&self, result: &TestResult) -> Observation {
        let mut observation = match &result.end {
            TestEnd::Passed => Observation::answer(Ok(Value::Null)),
            TestEnd::Skipped => Observation::answer(Err(tr!(
                "The test was skipped, but a right solution passes it.",
                "Тест пропущен, а верное решение его проходит."
            ))),
            TestEnd::Failed(failure) => self.of_failure(failure),
            TestEnd::Cut(cut) => self.of_cut(cut),
        };
        observation.duration = result.seconds;
        if observation.value().is_none() {
            observation.output = result.output.clone();
        }
        observation
    }

    /// For the tests of which the last attempt told nothing.
    pub fn of_unreported_tests(&self, attempt: &Attempt) -> Observation {
        if let Some(failure) = &attempt.load_failure {
            let why = failure.headline();
            let message = tr!(
                "The tests cannot load the file: {why}",
                "Тесты не могут загрузить файл: {why}"
            );
            return self.placed(does_not_load(message), failure.solution_line);
        }
        let mut observation = match &attempt.cut {
            Some(cut) if cut.is_by_a_limit() => self.of_cut(cut),
            Some(cut) if attempt.exit.is_some() && attempt.results.is_empty() => {
                does_not_load(cut.observation.message.clone())
            }
            _ => Observation::answer(Err(tr!(
                "The run of the tests gave no result for this one.",
                "Запуск тестов не дал результата для этого теста."
            ))),
        };
        observation.output = attempt.printed.clone();
        observation
    }

    pub fn of_tests_not_reached() -> Observation {
        let message = tr!(
            "The test was not reached, since so many before it hang.",
            "До этого теста не дошло: слишком много тестов перед ним зависло."
        );
        Observation::of(Outcome::Timeout, message)
    }

    fn of_failure(&self, failure: &Failure) -> Observation {
        let headline = failure.headline();
        let mut lines: Vec<_> = headline
            .lines()
            .take(MOST_LINES_OF_AN_ERROR)
            .map(String::from)
            .collect();
        if lines.is_empty() {
            lines.push(tr!("The test failed.", "Тест не пройден."));
        }
        if !failure.test_source.is_empty() {
            lines.extend([tr!("The test:", "Тест:"), failure.test_source.clone()]);
        }
        let mut observation = Observation::of(Outcome::Error, lines.join("\n"));
        if let Some(exception) = &failure.exception {
            observation.set_raised(Raised {
                exception: Some(exception.as_str().into()),
                text: failure.text.clone(),
                ..Raised::default()
            });
        }
        self.placed(observation, failure.solution_line)
    }

    fn of_cut(&self, cut: &Cut) -> Observation {
        self.placed(cut.observation.clone(), cut.solution_line)
    }

    fn placed(&self, mut observation: Observation, line: Option<usize>) -> Observation {
        observation.place = line.map(|line| {
            let code = self.source.lines().nth(line.saturating_sub(1));
            Box::new(Place {
                file: self.label.into(),
                line,
                code: shorten(code.unwrap_or_default().trim(), LONGEST_CODE),
            })
        });
        observation
    }
}

fn does_not_load(message: String) -> Observation {
    Observation::of(Outcome::Unusable(Obstacle::FileDoesNotLoad), message)
}
