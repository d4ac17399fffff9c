//! Merges causes that are most likely one fault, seen in several functions or checks.

use super::cause::{Cause, Reach};
use super::rules::has_rulebook;
use crate::model::{Finding, Task, Verdict};

/// Merges each cause into the first earlier one that is the same fault.
pub fn join(task: &Task, causes: Vec<Cause>) -> Vec<Cause> {
    let mut joined: Vec<Cause> = Vec::new();
    for later in causes {
        let same_fault = joined
            .iter_mut()
            .find(|earlier| is_same_fault(task, earlier, &later));
        match same_fault {
            Some(earlier) => merge(earlier, later),
            None => joined.push(later),
        }
    }
    joined
}

fn merge(earlier: &mut Cause, later: Cause) {
    let kept = &mut earlier.finding;
    let merged = later.finding;
    tracing::debug!(task = %kept.task, kept = ?kept.rule, merged = ?merged.rule, "two findings are one fault");
    let is_spread = kept.function != merged.function && kept.rule != merged.rule;
    if is_spread && kept.mistake.is_none() && read_alike(kept, &merged) {
        // One symptom under several rules is about none of them.
        kept.rule = None;
        kept.rule_text = None;
    }
    earlier.absorb(merged.cases);
}

/// Whether `later` is most likely the fault of `earlier`, seen somewhere else.
fn is_same_fault(task: &Task, earlier: &Cause, later: &Cause) -> bool {
    let first = &earlier.finding;
    let second = &later.finding;
    let is_inherited = is_built_on_others(task, second);
    let same_rule = first.rule == second.rule;
    let same_function = first.function == second.function;

    // A named mistake is strong evidence, so only a fault of the same rule can take it in.
    match (&first.mistake, &second.mistake) {
        (Some(one), Some(other)) => one == other || (is_inherited && same_rule),
        (None, Some(_)) => is_inherited && same_rule && !same_function,
        (_, None) => {
            (is_inherited && !same_function)
                || is_same_breakdown(first, second)
                || (is_from_a_check(later)
                    && !second.established
                    && would_fail_the_check(earlier, second))
                || (has_rulebook(task) && are_wrong_by_one_rule(first, second))
        }
    }
}

/// Whether the finding's function inherits the faults of the others. The optional functions of a
/// built-in task are made of its required ones; of a teacher's task that is not known.
fn is_built_on_others(task: &Task, finding: &Finding) -> bool {
    let function = finding
        .function
        .as_ref()
        .and_then(|name| task.function(name));
    has_rulebook(task) && function.is_some_and(|function| function.optional)
}

/// Whether both give no answer, at the same line and with the same complaint.
fn is_same_breakdown(first: &Finding, second: &Finding) -> bool {
    first.verdict != Verdict::Wrong
        && first.verdict == second.verdict
        && first.place == second.place
        && read_alike(first, second)
}

/// Whether a student would be told the same thing twice. The words are often the solution's own,
/// and all that there is to go by.
fn read_alike(first: &Finding, second: &Finding) -> bool {
    first.message == second.message
}

/// Whether it comes from a check that spans many runs, and so has no input of its own.
fn is_from_a_check(cause: &Cause) -> bool {
    cause.finding.example.file.is_none() && cause.smallest.is_none()
}

/// Whether `fault` is enough to explain what a check found.
fn would_fail_the_check(fault: &Cause, check: &Finding) -> bool {
    let finding = &fault.finding;
    let both_hang = finding.verdict == Verdict::Timeout && check.verdict == Verdict::Timeout;
    let stop_at_one_line = check.place.is_some() && finding.place == check.place;
    let reaches_its_rule = match &fault.reach {
        Reach::Everything => true,
        Reach::Rules(rules) => {
            let is_reached = check.rule.as_ref().is_some_and(|rule| rules.contains(rule));
            is_reached && (finding.rule == check.rule || finding.verdict == check.verdict)
        }
    };
    both_hang || stop_at_one_line || reaches_its_rule
}

/// Whether both are wrong answers of one function that break one rule, for no known mistake.
fn are_wrong_by_one_rule(first: &Finding, second: &Finding) -> bool {
    first.mistake.is_none()
        && first.verdict == Verdict::Wrong
        && second.verdict == Verdict::Wrong
        && first.rule == second.rule
        && first.function == second.function
}
