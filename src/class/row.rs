//! A student's full report to their row of the class.

use crate::locale::tr;
use crate::model::{ClassFault, Finding, Report, Student, Verdict};
use indexmap::IndexSet;
use std::collections::HashSet;

pub fn fill(student: &mut Student, report: &Report) {
    student.scores = report
        .scores
        .iter()
        .filter(|score| crate::run::is_tested(score))
        .cloned()
        .collect();
    student.broken_rules = broken_rules(report);
    student.faults = report.findings.iter().map(class_fault).collect();
    let is_remarkable =
        |finding: &&Finding| finding.verdict != Verdict::Wrong || finding.rule.is_none();
    if let Some(finding) = report
        .findings
        .iter()
        .find(is_remarkable)
        .filter(|_| student.reason.is_empty())
    {
        student.reason = format!("{}: {}", finding.verdict.label(), finding.message);
    }
}

/// The rules of the findings, then those of failing cases that no finding with a rule covers.
fn broken_rules(report: &Report) -> Vec<crate::model::Name> {
    let with_a_rule = report
        .findings
        .iter()
        .filter(|finding| finding.rule.is_some());
    let covered: HashSet<_> = with_a_rule.flat_map(|finding| &finding.cases).collect();
    let uncovered = report
        .failures()
        .filter(|case| case.verdict != Verdict::NotRun && !covered.contains(&case.id));
    let mut rules: IndexSet<_> = report
        .findings
        .iter()
        .filter_map(|finding| finding.rule.clone())
        .collect();
    rules.extend(uncovered.filter_map(|case| case.rules.first().cloned()));
    rules.into_iter().collect()
}

fn class_fault(finding: &Finding) -> ClassFault {
    let first_line = finding.message.lines().next().unwrap_or_default();
    let text = match (&finding.mistake, &finding.rule_text) {
        // Students are grouped by the mistake's id, so this only has to read well: its first sentence is general.
        (Some(_), _) => first_line
            .split_inclusive(". ")
            .next()
            .unwrap_or_default()
            .trim()
            .into(),
        (None, Some(rule)) => rule.clone(),
        (None, None)
            if finding.verdict == Verdict::Wrong
                && finding.call.is_some()
                && finding.place.is_none() =>
        {
            tr!(
                "Wrong answers that point to no single rule.",
                "Неверные ответы, не указывающие на одно правило."
            )
        }
        // The kind of exception, which a finding holds only in its message.
        (None, None) if finding.verdict == Verdict::Error => {
            first_line.split(':').next().unwrap_or_default().into()
        }
        (None, None) => finding.title(),
    };
    ClassFault {
        task: finding.task.clone(),
        rule: finding.rule.clone(),
        mistake: finding.mistake.clone(),
        text,
    }
}
