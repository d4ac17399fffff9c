//! Checks of `compare`, which a task, a function and a case may each have.

use super::problem::{Complaint, Fault, Severity};
use super::yaml::Node;
use crate::model::Comparison;

/// What makes the comparison unusable, if anything does.
pub fn complaint(compare: &Comparison) -> Option<Complaint> {
    let tolerances = [compare.tolerance, compare.relative_tolerance];
    let is_negative = tolerances
        .into_iter()
        .flatten()
        .any(|tolerance| tolerance < 0.0);
    is_negative.then(|| Complaint::new("a tolerance cannot be negative", "write 0 or more"))
}

/// Warns of a relative tolerance of 1 or more, which lets 0 pass for every number.
/// `owner` is the map that holds `compare`.
pub fn tolerance_warning(owner: &Node) -> Option<Fault> {
    let entry = owner.get("compare")?.entry("relative_tolerance")?;
    let Node::Scalar(tolerance, _) = &entry.node else {
        return None;
    };
    let complaint = Complaint::new(
        "a `relative_tolerance` of 1 or more lets nearly any number pass",
        "it is a part of the expected number, such as 0.01 or 1e-6",
    );
    (tolerance.as_float()? >= 1.0).then_some(Fault {
        offset: entry.offset,
        complaint,
        severity: Severity::Warning,
    })
}
