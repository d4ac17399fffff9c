//! TAP version 14.

use super::terminal::one_line;
use crate::model::{Report, Value, Verdict};
use crate::text::{shorten, visible};

fn escaped(text: &str) -> String {
    one_line(text).replace('\\', "\\\\").replace('#', "\\#")
}

pub fn render(report: &Report) -> String {
    let mut out = format!("TAP version 14\n1..{}\n", report.cases.len());
    for (index, case) in report.cases.iter().enumerate() {
        let directive = match case.verdict {
            Verdict::Skipped => format!(" # SKIP {}", escaped(&case.message)),
            _ if case.known && case.verdict.is_failure() => " # TODO baseline".into(),
            _ => String::new(),
        };
        out += &format!(
            "{}ok {} - {}{}\n",
            if case.verdict.is_failure() {
                "not "
            } else {
                ""
            },
            index + 1,
            escaped(&case.id),
            directive.trim_end()
        );
        if !case.verdict.is_failure() {
            continue;
        }
        let json = |value: &Option<Value>| value.as_ref().map(Value::to_string);
        let fields = [
            (
                "verdict",
                serde_json::to_value(case.verdict)
                    .ok()
                    .and_then(|name| Some(name.as_str()?.to_string())),
            ),
            ("message", Some(case.message.clone())),
            ("hint", case.hint.clone()),
            (
                "at",
                super::wording::location(case.file.as_deref(), case.line),
            ),
            ("args", json(&case.args)),
            (
                "stdin",
                case.stdin
                    .as_deref()
                    .map(|lines| Value::list(lines.iter().map(String::as_str)).to_string()),
            ),
            ("expected", json(&case.expected)),
            ("actual", json(&case.actual)),
            ("output", Some(case.output.clone())),
        ];
        // Each is a JSON string, which every YAML reader takes as text.
        let line = |(key, text): (&str, Option<String>)| {
            text.filter(|text| !text.is_empty())
                .map(|text| format!("  {key}: {}\n", Value::from(visible(&shorten(&text, 2000)))))
        };
        out += &format!(
            "  ---\n{}  ...\n",
            fields.into_iter().filter_map(line).collect::<String>()
        );
    }
    out
}
