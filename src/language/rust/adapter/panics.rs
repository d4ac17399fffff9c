//! Describes a panic, with the student's line.

use crate::calling::fault;
use crate::Json;
use std::any::Any;
use std::panic::Location;
use std::sync::Mutex;

/// The report on the last panic.
static LAST: Mutex<Option<Json>> = Mutex::new(None);

/// Has each panic kept for [`take_last`], and not printed.
pub fn keep() {
    std::panic::set_hook(Box::new(|panic| {
        if let Ok(mut last) = LAST.lock() {
            *last = Some(describe(panic.payload(), panic.location()));
        }
    }));
}

pub fn take_last() -> Json {
    LAST.lock()
        .ok()
        .and_then(|mut last| last.take())
        .unwrap_or(fault("panic", "panic"))
}

/// Has each panic printed in the form that `adapted.rs` reads.
pub fn print_as_last_words() {
    std::panic::set_hook(Box::new(|panic| {
        let report = describe(panic.payload(), panic.location());
        let [file, line, detail, code] =
            ["file", "line", "detail", "code"].map(|key| report.get(key).text());
        let line = if line.is_empty() { "0" } else { line };
        eprintln!(
            "\n{file}:{line}: fatal: {}\n    {code}",
            detail.replace('\n', " ")
        );
    }));
}

fn describe(payload: &dyn Any, location: Option<&Location>) -> Json {
    let owned = payload.downcast_ref::<String>().map(String::as_str);
    let message = owned
        .or(payload.downcast_ref::<&str>().copied())
        .unwrap_or_default();
    let is_stub =
        message.starts_with("not yet implemented") || message.starts_with("not implemented");
    let mut report = fault(
        if is_stub { "stub" } else { "panic" },
        &format!("panic: {message}"),
    );
    if let Some((file, line, code)) = location.and_then(place) {
        report.set("file", file);
        report.set("line", Json::Number(line.to_string()));
        report.set("code", Json::Text(code));
    }
    report
}

/// Nothing for a line of the standard library.
fn place(location: &Location) -> Option<(Json, u32, String)> {
    let sources = std::fs::read_to_string(std::env::var_os("GRADER_SOURCES")?).ok()?;
    let sources = Json::parse(&sources);
    let [label, text] = sources
        .get(location.file().trim_start_matches("./"))
        .items()
    else {
        return None;
    };
    let code = text.text().lines().nth(location.line() as usize - 1)?;
    Some((
        label.clone(),
        location.line(),
        code.trim().chars().take(200).collect(),
    ))
}
