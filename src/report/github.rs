//! Workflow commands for GitHub Actions.

use super::runner_commands::PLAIN;
use super::terminal::plain_details;
use super::wording;
use crate::model::{Finding, Report};
use crate::text::{shorten, visible};

/// GitHub shows ten of a kind for a step, and cuts a message at 4,096 characters.
const MOST_ANNOTATIONS: usize = 10;
const LONGEST_MESSAGE: usize = 3000;

fn message(text: &str) -> String {
    PLAIN
        .defuse(&visible(text))
        .replace('%', "%25")
        .replace('\r', "%0D")
        .replace('\n', "%0A")
}

fn property(text: &str) -> String {
    message(text).replace(':', "%3A").replace(',', "%2C")
}

/// Text that a solution had a hand in, fenced so that none of it is read as a command.
pub fn without_commands(text: &str) -> String {
    let token = format!("{:032x}", fastrand::u128(..));
    format!("::stop-commands::{token}\n{text}::{token}::\n")
}

pub fn annotations(report: &Report) -> String {
    let level = if report.passed { "warning" } else { "error" };
    let annotation = |finding: &Finding| {
        let place = place_properties(report, finding);
        let title = property(&shorten(
            &format!("{} · {}", finding.task, finding.title()),
            200,
        ));
        format!(
            "::{level} title={title}{place}::{}\n",
            message(&shorten(
                &plain_details(&Finding {
                    output: String::new(),
                    ..finding.clone()
                }),
                LONGEST_MESSAGE
            ))
        )
    };
    let mut out: String = wording::open_findings(report)
        .into_iter()
        .take(MOST_ANNOTATIONS)
        .map(annotation)
        .collect();
    if out.is_empty() && !report.passed {
        let text = [wording::conclusion(report)]
            .into_iter()
            .chain(wording::notes(report))
            .collect::<Vec<_>>()
            .join("\n");
        out = format!(
            "::error title=grader::{}\n",
            message(&shorten(&text, LONGEST_MESSAGE))
        );
    }
    out
}

/// Where the annotation goes: the solution's line, else the case, else the solution's file.
fn place_properties(report: &Report, finding: &Finding) -> String {
    // A built-in case names a file that the student does not have.
    let exists = |file: &str| std::path::Path::new(file).is_file();
    let own_line = finding
        .place
        .as_ref()
        .map(|place| (place.file.as_str(), place.line));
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
