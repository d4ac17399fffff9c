//! Gradescope's `results.json`: the findings as text, and a test for each share of the points.

use super::terminal::{plain, plain_details};
use crate::model::{Report, Score};
use serde_json::json;

pub fn render(report: &Report) -> String {
    let test = |score: &Score| {
        let about = report.findings.iter().filter(|finding| {
            finding.task == score.task && (score.rule.is_none() || finding.rule == score.rule)
        });
        let counts =
            crate::locale::part_of_cases(score.passed, score.passed + score.failed + score.skipped);
        let output: Vec<_> = [crate::locale::tr!("{counts} pass", "пройдено {counts}")]
            .into_iter()
            .chain(about.map(plain_details))
            .collect();
        json!({
            "name": score.rule.as_ref().map_or(score.task.to_string(), |rule| format!("{}: {rule}", score.task)),
            "score": score.score,
            "max_score": score.max_score,
            "status": if score.failed == 0 && score.passed > 0 { "passed" } else { "failed" },
            "output": output.join("\n\n"),
            "output_format": "text",
            "visibility": "visible",
        })
    };
    let tests: Vec<_> = report.scores.iter().map(test).collect();
    format!(
        "{:#}\n",
        json!({"score": report.summary.score, "output": plain(&super::human::render(report, false)), "output_format": "text", "tests": tests})
    )
}
