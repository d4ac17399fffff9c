//! JUnit XML, with what GitLab and the usual GitHub action each read.

use super::runner_commands::MARKUP;
use super::terminal::{one_line, plain_details};
use super::wording::as_finding;
use crate::model::{Report, Verdict};
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite, XmlString};

/// Keeps the file below GitLab's 30 MB however many cases fail.
const MOST_IN_FULL: usize = 1000;

pub fn write(report: &Report, out: &mut dyn std::io::Write) -> anyhow::Result<()> {
    let mut document = quick_junit::Report::new("grader");
    let mut in_full = 0;
    for task in report.tasks() {
        let mut suite = TestSuite::new(one_line(task));
        for case in report.cases.iter().filter(|case| case.task == *task) {
            let mut status = match case.verdict {
                Verdict::Pass => TestCaseStatus::success(),
                Verdict::Skipped => TestCaseStatus::skipped(),
                // A failure that the baseline lists does not fail the gate, so it does not fail here.
                _ if case.known => TestCaseStatus::skipped(),
                Verdict::Wrong => TestCaseStatus::non_success(NonSuccessKind::Failure),
                _ => TestCaseStatus::non_success(NonSuccessKind::Error),
            };
            if case.verdict != Verdict::Pass {
                let headline = one_line(
                    format!("{}: {}", case.verdict.label(), case.message)
                        .trim_end_matches([':', ' ']),
                );
                in_full += usize::from(case.verdict.is_failure());
                let body = Some(case)
                    .filter(|case| case.verdict.is_failure() && in_full <= MOST_IN_FULL)
                    .map(|case| plain_details(&as_finding(report, case)));
                status
                    .set_description(
                        body.filter(|body| !body.is_empty())
                            .unwrap_or(headline.clone()),
                    )
                    .set_message(headline);
            }
            let mut entry = TestCase::new(one_line(&case.id), status);
            entry.set_classname(one_line(task));
            if let Some((file, line)) = case.file.as_ref().zip(case.line) {
                entry.extra.extend(
                    [("file", one_line(file)), ("line", line.to_string())]
                        .map(|(key, value)| (XmlString::new(key), XmlString::new(value))),
                );
            }
            suite.add_test_case(entry);
        }
        document.add_test_suite(suite);
    }
    Ok(out.write_all(MARKUP.defuse(&document.to_string()?).as_bytes())?)
}
