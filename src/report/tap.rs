//! The Test Anything Protocol, version 14.

use super::terminal::{one_line, plain};
use super::{drawing, sentences};
use crate::model::{CaseReport, Picture, Report, Value, Verdict};
use crate::text::{shorten, visible};

const LONGEST_FIELD: usize = 2000;
const MOST_DRAWN_LINES: usize = 16;

pub fn render(report: &Report) -> String {
    let mut out = format!("TAP version 14\n1..{}\n", report.cases.len());
    for (number, case) in (1..).zip(&report.cases) {
        let result = if case.verdict.is_failure() {
            "not ok"
        } else {
            "ok"
        };
        out += &format!(
            "{result} {number} - {}{}\n",
            escape(&case.id),
            directive(case).trim_end()
        );
        if case.verdict.is_failure() {
            out += &diagnostics(case);
        }
    }
    out
}

fn escape(text: &str) -> String {
    one_line(text).replace('\\', "\\\\").replace('#', "\\#")
}

/// What tells a reader of TAP that this result does not count.
fn directive(case: &CaseReport) -> String {
    if case.verdict == Verdict::Skipped {
        format!(" # SKIP {}", escape(&case.message))
    } else if case.known && case.verdict.is_failure() {
        " # TODO baseline".into()
    } else {
        String::new()
    }
}

/// The pictures of a failure that the other fields cannot tell, such as a dialogue or a script.
fn drawn(case: &CaseReport) -> Option<String> {
    let is_a_text = |picture: &Picture| matches!(picture, Picture::Text { .. });
    if !case.pictures.iter().any(is_a_text) {
        return None;
    }
    let draw = |picture| drawing::draw(picture, MOST_DRAWN_LINES);
    Some(plain(
        &Vec::from_iter(case.pictures.iter().flat_map(draw)).join("\n"),
    ))
}

/// The block of YAML below a failure.
fn diagnostics(case: &CaseReport) -> String {
    let json = |value: &Option<Value>| value.as_ref().map(Value::to_string);
    let verdict = serde_json::json!(case.verdict).as_str().map(String::from);
    let stdin = case
        .stdin
        .as_deref()
        .map(|lines| Value::list(lines.iter().map(String::as_str)));
    let fields = [
        ("verdict", verdict),
        ("message", Some(case.message.clone())),
        ("hint", case.hint.clone()),
        ("at", sentences::location(case.file.as_deref(), case.line)),
        ("args", json(&case.args)),
        ("stdin", json(&stdin)),
        ("expected", json(&case.expected)),
        ("actual", json(&case.actual)),
        ("output", Some(case.output.clone())),
        ("shown", drawn(case)),
    ];
    let mut block = String::from("  ---\n");
    for (key, text) in fields {
        if let Some(text) = text.filter(|text| !text.is_empty()) {
            // Every YAML reader takes a JSON string as text.
            let quoted = Value::from(visible(&shorten(&text, LONGEST_FIELD)));
            block += &format!("  {key}: {quoted}\n");
        }
    }
    block + "  ...\n"
}
