//! Takes from a student's report what the class page compares and shows.

use super::general_text;
use crate::files::fingerprint;
use crate::locale::tr;
use crate::model::{
    CaseReport, Evidence, FailedCase, Finding, Listing, Name, Quote, Report, StudentMistake,
    Verdict,
};
use crate::text::shorten;
use std::collections::HashSet;

// These keep `class.json` small, however large the class and the suite.
const MOST_MISTAKES: usize = 12;
const MOST_CASES: usize = 100;
const LONGEST_LINE: usize = 160;
const LONGEST_MESSAGE: usize = 600;
const MOST_TYPED_LINES: usize = 40;
const MOST_BYTES_OF_PICTURES: usize = 4 << 10;
const LENGTH_OF_A_DIGEST: usize = 16;

/// How far a quote may reach above and below its marked line.
const MOST_LINES_BEFORE: usize = 9;
const MOST_LINES_AFTER: usize = 6;

/// `report` is the teacher's, which has the answers to hidden cases.
pub fn fill(evidence: &mut Evidence, report: &Report) {
    let findings = report.findings.iter().take(MOST_MISTAKES);
    evidence.mistakes = findings.map(|one| mistake(report, one)).collect();
    for task in report.tasks() {
        let of_task = || report.cases.iter().filter(|case| case.task == *task);
        let failures: Vec<_> = of_task().filter(|case| went_wrong(case)).collect();
        let has_a_finding = report.findings.iter().any(|one| one.task == *task);
        if !has_a_finding && !failures.is_empty() && failures.iter().all(|case| case.hidden) {
            evidence.mistakes.push(hidden_mistake(task, &failures));
        }
        if of_task().any(|case| case.verdict == Verdict::Pass) {
            evidence.working_tasks.push(task.clone());
            let first = failures.into_iter().take(MOST_CASES);
            evidence.failures.extend(first.map(failed_case));
        }
    }
}

fn went_wrong(case: &CaseReport) -> bool {
    case.verdict.is_failure() && case.verdict != Verdict::NotRun
}

fn mistake(report: &Report, finding: &Finding) -> StudentMistake {
    let ids: HashSet<_> = finding.cases.iter().collect();
    let cases = report.failures().filter(|case| ids.contains(&case.id));
    StudentMistake {
        text: shorten(&general_text(finding), LONGEST_MESSAGE),
        answers: digest_of_answers(&Vec::from_iter(cases)),
        hidden: false,
        finding: cut_down(finding, &report.listings),
    }
}

fn hidden_mistake(task: &Name, failures: &[&CaseReport]) -> StudentMistake {
    let ids = failures.iter().map(|case| case.public_id().to_string());
    StudentMistake {
        text: tr!("Only hidden cases fail", "Не пройдены только скрытые тесты"),
        answers: digest_of_answers(failures),
        hidden: true,
        finding: Finding {
            task: task.clone(),
            verdict: Verdict::Wrong,
            cases: ids.take(MOST_CASES).collect(),
            ..Finding::default()
        },
    }
}

fn failed_case(case: &CaseReport) -> FailedCase {
    let unless_hidden = |text: &str| shorten(if case.hidden { "" } else { text }, LONGEST_LINE);
    FailedCase {
        task: case.task.clone(),
        id: case.public_id().into(),
        answer: digest_of_answers(&[case]),
        call: unless_hidden(case.call.as_deref().unwrap_or_default()),
        message: unless_hidden(&case.message),
    }
}

fn digest_of_answers(cases: &[&CaseReport]) -> String {
    if cases.iter().all(|case| case.actual.is_none()) {
        return String::new();
    }
    let answer = |case: &&CaseReport| format!("{} {:?}", case.public_id(), case.actual);
    let mut digest = fingerprint(cases.iter().map(answer));
    digest.truncate(LENGTH_OF_A_DIGEST);
    digest
}

fn cut_down(finding: &Finding, listings: &[Listing]) -> Finding {
    let mut pictures = finding.pictures.clone();
    pictures.retain(|picture| {
        serde_json::to_vec(picture).is_ok_and(|json| json.len() <= MOST_BYTES_OF_PICTURES)
    });
    let first_lines = |lines: &Vec<String>| {
        let first = lines.iter().take(MOST_TYPED_LINES);
        first.map(|line| shorten(line, LONGEST_LINE)).collect()
    };
    Finding {
        task: finding.task.clone(),
        function: finding.function.clone(),
        rule: finding.rule.clone(),
        rule_text: finding.rule_text.clone(),
        mistake: finding.mistake.clone(),
        verdict: finding.verdict,
        message: shorten(&finding.message, LONGEST_MESSAGE),
        stdin: finding.stdin.as_ref().map(first_lines),
        call: finding.call.clone(),
        pictures,
        suspects: Vec::from_iter(finding.suspects.first().cloned()),
        place: finding.place.clone(),
        quote: wide_quote(finding, listings).or_else(|| finding.quote.clone()),
        cases: finding.cases.iter().take(MOST_CASES).cloned().collect(),
        ..Finding::default()
    }
}

/// The suspect line in its function, for readers who have not seen the file.
///
/// In any language a function starts at a line that is not indented, and ends before the next.
fn wide_quote(finding: &Finding, listings: &[Listing]) -> Option<Quote> {
    let suspect = finding.suspects.first()?;
    let listing = &listings[Listing::position(listings, &suspect.file)?];
    let lines: Vec<&str> = listing.text.lines().collect();
    let marked = suspect.line.checked_sub(1).filter(|&at| at < lines.len())?;
    let opens_a_block = |at: &usize| lines[*at].starts_with(char::is_alphabetic);

    let (mut first, mut end) = (
        marked.saturating_sub(MOST_LINES_BEFORE),
        lines.len().min(marked + 1 + MOST_LINES_AFTER),
    );
    if !opens_a_block(&marked) {
        first = (first..marked).rfind(opens_a_block).unwrap_or(first);
        end = (marked..end).find(opens_a_block).unwrap_or(end);
    }
    while end > marked + 1 && lines[end - 1].trim().is_empty() {
        end -= 1;
    }
    let shown = |line: &&str| line.trim_end().chars().take(LONGEST_LINE).collect();
    Some(Quote {
        first_line: first + 1,
        lines: lines[first..end].iter().map(shown).collect(),
        ..finding.quote.clone().unwrap_or_default()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Suspect;

    fn quote_at(line: usize) -> Option<Quote> {
        let finding = Finding {
            suspects: vec![Suspect {
                file: "a.py".into(),
                line,
            }],
            ..Finding::default()
        };
        let listing = Listing {
            file: "work/a.py".into(),
            text: "# Ann Lee\ndef f():\n  a\n  b\n\ndef g():\n  c\n".into(),
        };
        wide_quote(&finding, &[listing])
    }

    #[test]
    fn a_quote_is_the_function_around_the_line() {
        let quote = quote_at(3).unwrap();
        assert_eq!(quote.first_line, 2);
        assert_eq!(quote.lines, ["def f():", "  a", "  b"]);
    }

    #[test]
    fn a_line_outside_the_file_has_no_quote() {
        assert_eq!([quote_at(0), quote_at(8)], [None, None]);
    }
}
