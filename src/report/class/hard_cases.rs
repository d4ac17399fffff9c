//! The cases that nearly everyone fails. The case, or the task's wording, may be at fault.

use super::groups::commonest;
use crate::locale::tr;
use crate::model::{Class, FailedCase};
use crate::report::terminal::one_line;
use indexmap::IndexMap;
use serde_json::{Value, json};
use std::cmp::Reverse;

/// "Nearly everyone" is so many in a hundred of those who pass some other case of the task.
const LEAST_PERCENT: usize = 80;
/// Fewer students than this may well all be wrong.
const FEWEST_STUDENTS: usize = 3;

/// The cases, those that most students fail first.
pub fn of(class: &Class) -> Vec<Value> {
    let evidence = || class.students.iter().map(|student| &student.evidence);
    let mut working = IndexMap::new();
    for task in evidence().flat_map(|one| &one.working_tasks) {
        *working.entry(task).or_insert(0) += 1;
    }
    let mut by_case: IndexMap<_, Vec<&FailedCase>> = IndexMap::new();
    for failure in evidence().flat_map(|one| &one.failures) {
        by_case.entry(&failure.id).or_default().push(failure);
    }
    let mut cases = Vec::new();
    for failures in by_case.into_values() {
        let tried: usize = working.get(&failures[0].task).copied().unwrap_or_default();
        if failures.len() >= FEWEST_STUDENTS && 100 * failures.len() >= LEAST_PERCENT * tried {
            cases.push((failures, tried));
        }
    }
    cases.sort_by_key(|(failures, _)| Reverse(failures.len()));
    let rows = cases.iter().map(|(failures, tried)| row(failures, *tried));
    rows.collect()
}

/// Many who agree on one answer are the best sign that the case is wrong.
fn row(failures: &[&FailedCase], tried: usize) -> Value {
    let answers = failures.iter().map(|failure| &failure.answer);
    let agreement = commonest(answers.filter(|answer| !answer.is_empty()));
    let typical =
        agreement.and_then(|(answer, _)| failures.iter().find(|one| one.answer == *answer));
    let typical = typical.unwrap_or(&failures[0]);
    let mut count = tr!(
        "{} of {tried} fail",
        "Не прошли {} из {tried}",
        failures.len()
    );
    if let Some((_, agreeing @ 2..)) = agreement {
        count += &tr!(
            ", and {agreeing} give the same answer",
            ", у {agreeing} ответ один и тот же"
        );
    }
    json!({
        "id": one_line(&typical.id),
        "count": count,
        "call": one_line(&typical.call),
        "message": one_line(&typical.message),
    })
}
