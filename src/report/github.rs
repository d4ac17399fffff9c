//! Workflow commands for GitHub Actions.

use super::runner_commands::PLAIN;
use super::{details, failures, sentences};
use crate::model::{Finding, Report};
use crate::text::{shorten, visible};

/// GitHub shows ten of a kind for a step, and cuts a message at 4,096 characters.
const MOST_ANNOTATIONS: usize = 10;
const LONGEST_TITLE: usize = 200;
const LONGEST_MESSAGE: usize = 3000;

/// The text as the message of a command.
fn message(text: &str) -> String {
    PLAIN
        .defuse(&visible(text))
        .replace('%', "%25")
        .replace('\r', "%0D")
        .replace('\n', "%0A")
}

/// The text as the value of one of its properties.
fn property(text: &str) -> String {
    message(text).replace(':', "%3A").replace(',', "%2C")
}

/// Text that a solution had a hand in, fenced so that none of it is read as a command.
pub fn without_commands(text: &str) -> String {
    let token = format!("{:032x}", fastrand::u128(..));
    format!("::stop-commands::{token}\n{text}::{token}::\n")
}

/// An annotation for each finding. A run that fails without one gets a single annotation that says why.
pub fn annotations(report: &Report) -> String {
    let findings = failures::open_findings(report);
    if findings.is_empty() && !report.passed {
        let mut lines = vec![sentences::conclusion(report)];
        lines.extend(sentences::notes(report));
        let text = shorten(&lines.join("\n"), LONGEST_MESSAGE);
        return format!("::error title=grader::{}\n", message(&text));
    }
    let shown = findings.into_iter().take(MOST_ANNOTATIONS);
    shown.map(|finding| annotation(report, finding)).collect()
}

fn annotation(report: &Report, finding: &Finding) -> String {
    let level = if report.passed { "warning" } else { "error" };
    let title = shorten(
        &format!("{} · {}", finding.task, finding.title()),
        LONGEST_TITLE,
    );
    let place = place_properties(report, finding);
    let without_output = Finding {
        output: String::new(),
        ..finding.clone()
    };
    let text = shorten(&details::plain_text(&without_output), LONGEST_MESSAGE);
    format!(
        "::{level} title={}{place}::{}\n",
        property(&title),
        message(&text)
    )
}

/// Where the annotation goes: the solution's line, else the case, else the solution's file.
fn place_properties(report: &Report, finding: &Finding) -> String {
    // A built-in case names a file that the student does not have.
    let exists = |file: &str| std::path::Path::new(file).is_file();
    let suspect = finding.suspects.first();
    let suspect = suspect.map(|suspect| (suspect.file.as_str(), suspect.line));
    let error = finding.place.as_ref();
    let own_line = suspect.or(error.map(|place| (place.file.as_str(), place.line)));
    let case_line = finding
        .example
        .file
        .as_deref()
        .filter(|file| exists(file))
        .zip(finding.example.line);
    let solution = Some((report.run.solution.as_str(), 1)).filter(|(file, _)| exists(file));
    let place = own_line.or(case_line).or(solution);
    place
        .map(|(file, line)| format!(",file={},line={line}", property(&relative(file))))
        .unwrap_or_default()
}

/// GitHub finds a file by its path in the repository.
fn relative(file: &str) -> String {
    let root = std::env::var_os("GITHUB_WORKSPACE").map(std::path::PathBuf::from);
    let inside = root
        .zip(std::path::absolute(file).ok())
        .and_then(|(root, file)| Some(file.strip_prefix(root).ok()?.display().to_string()));
    inside.unwrap_or_else(|| file.trim_start_matches("./").into())
}
