//! JUnit XML, with what GitLab and the usual GitHub action each read.

use super::runner_commands::MARKUP;
use super::terminal::one_line;
use super::{details, failures};
use crate::model::{CaseReport, Report, Verdict};
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite, XmlString};
use std::time::Duration;

/// How many failures get their details. That keeps the file below GitLab's 30 MB however many cases fail.
const MOST_IN_FULL: usize = 1000;

pub fn render(report: &Report) -> anyhow::Result<String> {
    let mut document = quick_junit::Report::new("grader");
    let mut room = MOST_IN_FULL;
    for task in report.tasks() {
        let mut suite = TestSuite::new(one_line(task));
        for case in report.cases.iter().filter(|case| case.task == *task) {
            let mut body = String::new();
            if case.verdict.is_failure() && room > 0 {
                body = details::plain_text(&failures::as_finding(report, case));
                room -= 1;
            }
            suite.add_test_case(test_case(case, body));
        }
        let times = suite.test_cases.iter().filter_map(|test| test.time);
        suite.time = times.reduce(Duration::saturating_add);
        document.add_test_suite(suite);
    }
    Ok(MARKUP.defuse(&document.to_string()?))
}

fn test_case(case: &CaseReport, body: String) -> TestCase {
    let mut test = TestCase::new(one_line(&case.id), status(case, body));
    test.set_classname(one_line(&case.task));
    test.time = case
        .duration
        .and_then(|seconds| Duration::try_from_secs_f32(seconds).ok());
    if let (Some(file), Some(line)) = (&case.file, case.line) {
        test.extra
            .insert(XmlString::new("file"), XmlString::new(one_line(file)));
        test.extra
            .insert(XmlString::new("line"), XmlString::new(line.to_string()));
    }
    test
}

fn status(case: &CaseReport, body: String) -> TestCaseStatus {
    let mut status = match case.verdict {
        Verdict::Pass => return TestCaseStatus::success(),
        Verdict::Skipped => TestCaseStatus::skipped(),
        // A failure that the baseline lists does not fail the gate, so it does not fail here.
        _ if case.known => TestCaseStatus::skipped(),
        Verdict::Wrong => TestCaseStatus::non_success(NonSuccessKind::Failure),
        _ => TestCaseStatus::non_success(NonSuccessKind::Error),
    };
    let headline = format!("{}: {}", case.verdict.label(), case.message);
    let mut headline = one_line(headline.trim_end_matches([':', ' ']));
    if let Some(reason) = &case.reason {
        headline = format!("{} ({headline})", one_line(reason));
    }
    status.set_description(if body.is_empty() {
        headline.clone()
    } else {
        body
    });
    status.set_message(headline);
    status
}
