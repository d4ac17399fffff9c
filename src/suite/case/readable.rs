//! Checks that an expected text is what its comparison takes it for: a pattern, or JSON.

use crate::locale::{phrase, tr};
use crate::model::{Comparison, Content, Demands, Value};
use crate::suite::problem::{Complaint, Fault};
use crate::suite::yaml::Node;
use serde::de::IgnoredAny;

/// `owner` is the case or the step.
pub fn check(owner: &Node, compare: &Comparison, demands: &Demands, faults: &mut Vec<Fault>) {
    let mut note = |key: &str, complaint: Option<Complaint>| {
        faults.extend(complaint.map(|found| found.about_key(key).at(owner.offset_of(&[key]))));
    };
    if compare.regex == Some(true) {
        for (key, text) in answers(owner, demands).chain(other_texts(demands)) {
            note(key, text_of(&text).and_then(|text| as_a_pattern(&text)));
        }
    } else if compare.json == Some(true) && compare.last_line != Some(true) {
        // A file is left until it is needed, as there may be very many.
        for (key, text) in answers(owner, demands).filter(|(_, text)| text.file().is_none()) {
            note(key, text_of(&text).and_then(|text| as_json(&text)));
        }
    }
}

/// The answers that are texts, each with its key.
fn answers(owner: &Node, demands: &Demands) -> impl Iterator<Item = (&'static str, Content)> {
    let key = match owner.entry("expect") {
        Some(_) => "expect",
        None => "expect_any",
    };
    let written = demands.answer.answers().iter().filter_map(Value::as_text);
    let all = written.map(Content::from).chain(demands.stdout.clone());
    all.map(move |text| (key, text))
}

fn other_texts(demands: &Demands) -> Vec<(&'static str, Content)> {
    let mut texts = Vec::new();
    let mut add = |key, text: &Content| texts.push((key, text.clone()));
    for piece in &demands.contains {
        add("expect_contains", piece);
    }
    for piece in &demands.absent {
        add("expect_absent", piece);
    }
    for file in &demands.files {
        add("expect_files", &file.content);
    }
    if let Some(stderr) = &demands.stderr {
        add("expect_stderr", stderr);
    }
    if let Some(output) = &demands.output {
        add("expect_output", &output.as_str().into());
    }
    if let Some(message) = &demands.error_message {
        add("expect_error", &message.as_str().into());
    }
    texts
}

fn text_of(content: &Content) -> Option<String> {
    Some(String::from_utf8_lossy(&content.read().ok()?).into())
}

fn as_a_pattern(text: &str) -> Option<Complaint> {
    let error = regex::Regex::new(text).err()?.to_string();
    // The lines before the last repeat the pattern.
    let reason = error.lines().last()?.trim_start_matches("error: ");
    Some(Complaint::new(
        tr!(
            "the pattern is not valid: {reason}",
            "ошибка в регулярном выражении: {reason}"
        ),
        phrase(
            "put a `\\` before a sign that stands for itself, as in '\\(1\\)'",
            "перед знаком, который означает сам себя, поставьте `\\`, как в '\\(1\\)'",
        ),
    ))
}

fn as_json(text: &str) -> Option<Complaint> {
    let error = serde_json::from_str::<IgnoredAny>(text.trim_start_matches('\u{feff}')).err()?;
    Some(Complaint::new(
        tr!("this is not JSON: {error}", "это не JSON: {error}"),
        phrase(
            "write the JSON as one text: in single quotes, or below `expect: |`",
            "запишите JSON одним текстом: в одинарных кавычках или под строкой `expect: |`",
        ),
    ))
}
