//! Which failures a format tells of, and in what shape.

use crate::model::{CaseReport, Example, Finding, Report};
use crate::text::{shell_word, shorten};
use std::collections::HashSet;

const LONGEST_CALL: usize = 400;

/// The findings whose failures a baseline does not already list.
pub fn open_findings(report: &Report) -> Vec<&Finding> {
    let known: HashSet<_> = report
        .cases
        .iter()
        .filter(|case| case.known)
        .map(|case| &case.id)
        .collect();
    let is_open = |finding: &&Finding| {
        finding.cases.is_empty() || finding.cases.iter().any(|id| !known.contains(id))
    };
    report.findings.iter().filter(is_open).collect()
}

/// The failing cases whose details are withheld.
pub fn withheld(report: &Report) -> Vec<&CaseReport> {
    report
        .failures()
        .filter(|case| case.is_withheld())
        .collect()
}

/// A failing case in the shape of a finding, so that both are drawn alike.
pub fn as_finding(report: &Report, case: &CaseReport) -> Finding {
    let command = if case.is_withheld() {
        String::new()
    } else {
        format!("{} --filter {}", report.run.command, shell_word(&case.id))
    };
    Finding {
        task: case.task.clone(),
        verdict: case.verdict,
        message: case.message.clone(),
        hint: case.hint.clone(),
        call: case.call.clone().or_else(|| call_as_json(case)),
        stdin: case.stdin.as_deref().map(Vec::from),
        pictures: case.pictures.clone(),
        output: case.output.clone(),
        place: case.place.as_deref().cloned(),
        example: Example {
            id: case.id.clone(),
            file: case.file.clone(),
            line: case.line,
            rules: case.rules.clone(),
            simplified: false,
            command,
        },
        ..Finding::default()
    }
}

/// For a case that has no `call`: one that never ran, or one from an older report.
fn call_as_json(case: &CaseReport) -> Option<String> {
    let function = case.function.as_ref()?;
    let args = case
        .args
        .as_ref()
        .filter(|args| !args.entries().is_empty())?;
    Some(shorten(&format!("{function} {args}"), LONGEST_CALL))
}
