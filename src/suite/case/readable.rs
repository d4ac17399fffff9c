//! Checks that an expected text is what its comparison takes it for: a pattern, or JSON.

use crate::model::{Comparison, Demands};
use crate::suite::problem::{Complaint, Fault};
use crate::suite::yaml::Node;

/// `owner` is the case or the step. A file of JSON is left until it is needed, as there may be many.
pub fn check(owner: &Node, compare: &Comparison, demands: &Demands, faults: &mut Vec<Fault>) {
    let is_a_pattern = compare.regex == Some(true);
    if !is_a_pattern && compare.json != Some(true) {
        return;
    }
    let answers = demands.answer.answers().iter();
    let mut texts: Vec<String> = answers
        .filter_map(|answer| Some(answer.as_text()?.into()))
        .collect();
    if let Some(stdout) = &demands.stdout
        && (is_a_pattern || stdout.file().is_none())
        && let Ok(bytes) = stdout.read()
    {
        texts.push(String::from_utf8_lossy(&bytes).into());
    }
    let key = if owner.entry("expect").is_some() {
        "expect"
    } else {
        "expect_any"
    };
    for text in texts {
        let complaint = if is_a_pattern {
            as_a_pattern(&text)
        } else {
            as_json(&text)
        };
        faults.extend(
            complaint.map(|complaint| complaint.about_key(key).at(owner.offset_of(&[key]))),
        );
    }
}

fn as_a_pattern(text: &str) -> Option<Complaint> {
    let error = regex::Regex::new(text).err()?.to_string();
    // The lines before the last repeat the pattern.
    let reason = error.lines().last()?.trim_start_matches("error: ");
    Some(Complaint::new(
        format!("this is not a pattern: {reason}"),
        "put a `\\` before a sign that stands for itself, such as `\\(`, and the pattern in single quotes",
    ))
}

fn as_json(text: &str) -> Option<Complaint> {
    let error = serde_json::from_str::<serde::de::IgnoredAny>(text).err()?;
    Some(Complaint::new(
        format!("this is not JSON: {error}"),
        "write the JSON as one text in single quotes, or below `expect: |`",
    ))
}
