//! The `expect…` keys of a case, of which it must have exactly one.

use super::CaseReader;
use crate::model::Expectation;
use crate::suite::Reading;
use crate::suite::problem::Complaint;
use crate::suite::yaml::Entry;
use crate::suite::yaml::Node;

/// What the case expects, as plain data. The file of its shape then gives the answers their form.
///
/// After a fault it is `Open`, so that the rest of the case is still checked.
/// It is nothing if `expect` is misspelt.
pub fn read(reader: &mut CaseReader) -> Option<Expectation> {
    let entry = reader.entry;
    let complaint = match (&entry.expect, &entry.expect_any, entry.expect_error) {
        (Some(answer), None, false) => return Some(Expectation::One(answer.clone())),
        (None, Some(answers), false) if answers.is_empty() => {
            Complaint::new("`expect_any` is empty", "list at least one right answer")
        }
        (None, Some(answers), false) => return Some(Expectation::Any(answers.clone())),
        (None, None, true) => return Some(Expectation::Error),
        (None, None, false) if may_be_open(reader) => return Some(Expectation::Open),
        (None, None, false) if is_misspelt(reader) => return None,
        (None, None, false) => missing(reader),
        _ => Complaint::new(
            "the case has more than one of `expect`, `expect_any` and `expect_error`",
            "keep one",
        ),
    };
    reader.faults.push(complaint.at(reader.start));
    Some(Expectation::Open)
}

/// The answers that a key of a case holds, as they were written. Most keys hold none.
pub fn written_answers(entry: &Entry) -> &[Node] {
    match (&*entry.key, &entry.node) {
        ("expect", answer) => std::slice::from_ref(answer),
        ("expect_any", Node::List(answers)) => answers,
        _ => &[],
    }
}

/// Whether the case needs no answer: a checker judges it, or `generate` is about to fill it in.
fn may_be_open(reader: &CaseReader) -> bool {
    reader.file.reading == Reading::Drafts || reader.file.task.checker.is_some()
}

fn is_misspelt(reader: &CaseReader) -> bool {
    !reader.has("expect_error") && !reader.has("expect_any") && reader.mentions("expect")
}

fn missing(reader: &CaseReader) -> Complaint {
    let advice = if reader.file.task.reference.is_some() {
        "write one, or let `grader generate` fill it in"
    } else {
        "add `expect`, `expect_any` or `expect_error: true`"
    };
    Complaint::new("the case has no expectation", advice)
}
