//! Sums up a student's report as their row of the class.

mod evidence;

use crate::locale::tr;
use crate::model::{ClassFault, Finding, Name, Report, Student, Verdict};
use crate::run::is_tested;
use indexmap::IndexSet;
use std::collections::HashSet;

/// Fills in the scores, broken rules, faults and evidence, and a reason if the row has none yet.
pub fn fill(student: &mut Student, report: &Report) {
    let tested = report.scores.iter().filter(|score| is_tested(score));
    student.scores = tested.cloned().collect();
    student.broken_rules = broken_rules(report);
    student.faults = report.findings.iter().map(class_fault).collect();
    evidence::fill(&mut student.evidence, report);
    if student.reason.is_empty()
        && let Some(finding) = report.findings.iter().find(|one| needs_a_remark(one))
    {
        student.reason = format!("{}: {}", finding.verdict.label(), finding.message);
    }
}

/// Whether the list of broken rules leaves this finding untold.
fn needs_a_remark(finding: &Finding) -> bool {
    finding.verdict != Verdict::Wrong || finding.rule.is_none()
}

/// The rules of the findings, then those of failing cases that no finding with a rule covers.
fn broken_rules(report: &Report) -> Vec<Name> {
    let mut rules = IndexSet::new();
    let mut covered_cases = HashSet::new();
    for finding in &report.findings {
        if let Some(rule) = &finding.rule {
            rules.insert(rule.clone());
            covered_cases.extend(&finding.cases);
        }
    }
    for case in report.failures() {
        if case.verdict != Verdict::NotRun && !covered_cases.contains(&case.id) {
            rules.extend(case.rules.first().cloned());
        }
    }
    rules.into_iter().collect()
}

fn class_fault(finding: &Finding) -> ClassFault {
    ClassFault {
        task: finding.task.clone(),
        rule: finding.rule.clone(),
        mistake: finding.mistake.clone(),
        text: general_text(finding),
    }
}

/// Tells a finding without what is one student's own, so that it fits all who share the fault.
fn general_text(finding: &Finding) -> String {
    if finding.mistake.is_some() {
        // Students are grouped by the mistake's id, so this only has to read well.
        return first_sentence(&finding.message).into();
    }
    if let Some(rule_text) = &finding.rule_text {
        return rule_text.clone();
    }
    match finding.verdict {
        Verdict::Wrong if finding.call.is_some() && finding.place.is_none() => tr!(
            "Wrong answers that point to no single rule.",
            "Неверные ответы, не указывающие на одно правило."
        ),
        Verdict::Error => kind_of_error(finding).into(),
        _ => finding.title(),
    }
}

/// The exception's type. An error reply of the protocol is only text, so its opening words must do.
fn kind_of_error(finding: &Finding) -> &str {
    match &finding.exception {
        Some(exception) => exception,
        None => finding
            .message
            .split([':', '\n'])
            .next()
            .unwrap_or_default(),
    }
}

fn first_sentence(text: &str) -> &str {
    let first_line = text.lines().next().unwrap_or_default();
    let mut sentences = first_line.split_inclusive(". ");
    sentences.next().unwrap_or_default().trim()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::CaseReport;

    fn case(id: &str, rule: &str, verdict: Verdict) -> CaseReport {
        CaseReport {
            id: id.into(),
            rules: vec![rule.into()],
            verdict,
            ..CaseReport::default()
        }
    }

    fn row_of(findings: Vec<Finding>, cases: Vec<CaseReport>) -> Student {
        let report = Report {
            findings,
            cases,
            ..Report::default()
        };
        let mut student = Student::default();
        fill(&mut student, &report);
        student
    }

    #[test]
    fn a_findings_rule_stands_for_those_of_its_cases() {
        let finding = Finding {
            rule: Some("merge".into()),
            rule_text: Some("Equal tiles merge.".into()),
            verdict: Verdict::Wrong,
            cases: vec!["covered".into()],
            ..Finding::default()
        };
        let cases = vec![
            case("covered", "slide", Verdict::Wrong),
            case("uncovered", "score", Verdict::Wrong),
            case("never run", "win", Verdict::NotRun),
            case("right", "spawn", Verdict::Pass),
        ];
        let student = row_of(vec![finding], cases);
        assert_eq!(student.broken_rules.join(" "), "merge score");
        assert_eq!(student.faults[0].text, "Equal tiles merge.");
        assert_eq!(student.reason, "");
    }

    #[test]
    fn an_exception_is_a_remark_and_is_grouped_by_its_kind() {
        let finding = Finding {
            verdict: Verdict::Error,
            message: "no key 'left'".into(),
            exception: Some("KeyError".into()),
            ..Finding::default()
        };
        let student = row_of(vec![finding], Vec::new());
        assert_eq!(student.faults[0].text, "KeyError");
        assert!(student.reason.ends_with(": no key 'left'"));
    }
}
