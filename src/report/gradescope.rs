//! Gradescope's `results.json`: the findings as text, and a test for each share of the points.

use super::terminal::plain;
use super::{details, human};
use crate::locale::{part_of_cases, tr};
use crate::model::{Report, Score};
use serde_json::json;

pub fn render(report: &Report) -> String {
    let tests: Vec<_> = report
        .scores
        .iter()
        .map(|score| test(report, score))
        .collect();
    let results = json!({
        "score": report.summary.score,
        "output": plain(&human::render(report, false)),
        "output_format": "text",
        "tests": tests,
    });
    format!("{results:#}\n")
}

/// The entry for one rule, or for a task whose cases hold the points.
fn test(report: &Report, score: &Score) -> serde_json::Value {
    let share = part_of_cases(score.passed, score.passed + score.failed + score.skipped);
    let mut paragraphs = vec![tr!("{share} pass", "пройдено {share}")];
    for finding in &report.findings {
        if finding.task == score.task && (score.rule.is_none() || finding.rule == score.rule) {
            paragraphs.push(details::plain_text(finding));
        }
    }
    let name = match &score.rule {
        Some(rule) => format!("{}: {rule}", score.task),
        None => score.task.to_string(),
    };
    json!({
        "name": name,
        "score": score.score,
        "max_score": score.max_score,
        "status": if score.failed == 0 && score.passed > 0 { "passed" } else { "failed" },
        "output": paragraphs.join("\n\n"),
        "output_format": "text",
        "visibility": "visible",
    })
}
