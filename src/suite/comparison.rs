//! Checks of `compare`, which a task, a function and a case may each have.

use super::problem::{Complaint, Fault, Severity};
use super::yaml::Node;
use crate::locale::{phrase, tr};
use crate::model::Comparison;

/// What makes the comparison unusable, if anything does.
pub fn complaint(compare: &Comparison) -> Option<Complaint> {
    let tolerances = [compare.tolerance, compare.relative_tolerance];
    let is_negative = tolerances
        .into_iter()
        .flatten()
        .any(|tolerance| tolerance < 0.0);
    if is_negative {
        return Some(Complaint::new(
            phrase(
                "a tolerance cannot be negative",
                "допуск не может быть отрицательным",
            ),
            phrase("write 0 or more", "напишите 0 или больше"),
        ));
    }
    let (one, other) = contradiction(compare)?;
    let cause = tr!(
        "`{one}` and `{other}` do not go together",
        "`{one}` и `{other}` несовместимы"
    );
    Some(Complaint::new(
        cause,
        phrase("remove one of the two", "уберите одно из двух"),
    ))
}

/// Two keys of which one would have to be ignored.
fn contradiction(compare: &Comparison) -> Option<(&'static str, &'static str)> {
    let json = ("json", compare.json);
    let tokens = ("tokens", compare.tokens);
    let regex = ("regex", compare.regex);
    let pairs = [
        (json, tokens),
        (json, regex),
        (json, ("contains", compare.contains)),
        (regex, tokens),
        (regex, ("any_order", compare.any_order)),
        (regex, ("tolerance", compare.tolerance.map(|_| true))),
        (
            regex,
            (
                "relative_tolerance",
                compare.relative_tolerance.map(|_| true),
            ),
        ),
    ];
    pairs
        .into_iter()
        .find(|((_, one), (_, other))| *one == Some(true) && *other == Some(true))
        .map(|((one, _), (other, _))| (one, other))
}

/// Checks the `compare` of a case or of a case file. `owner` is the map that holds it.
pub fn check_below_a_task(compare: Option<&Comparison>, owner: &Node, faults: &mut Vec<Fault>) {
    let Some(compare) = compare else { return };
    let misplaced = compare.prompts.map(|_| {
        Complaint::new(
            phrase(
                "`prompts` holds for a whole task",
                "`prompts` действует на всю задачу",
            ),
            phrase("move it to task.yaml", "перенесите его в task.yaml"),
        )
    });
    if let Some(complaint) = complaint(compare).or(misplaced) {
        faults.push(complaint.at(owner.offset_of(&["compare"])));
    }
    faults.extend(tolerance_warning(owner));
}

/// Warns of a relative tolerance of 1 or more, which lets 0 pass for every number.
/// `owner` is the map that holds `compare`.
pub fn tolerance_warning(owner: &Node) -> Option<Fault> {
    let entry = owner.get("compare")?.entry("relative_tolerance")?;
    let Node::Scalar(tolerance, _) = &entry.node else {
        return None;
    };
    let complaint = Complaint::new(
        phrase(
            "a `relative_tolerance` of 1 or more lets nearly any number pass",
            "при `relative_tolerance` от 1 и выше подходит почти любое число",
        ),
        phrase(
            "it is a part of the expected number, such as 0.01 or 1e-6",
            "это доля от ожидаемого числа, например 0.01 или 1e-6",
        ),
    );
    (tolerance.as_float()? >= 1.0).then_some(Fault {
        offset: entry.offset,
        complaint,
        severity: Severity::Warning,
    })
}
