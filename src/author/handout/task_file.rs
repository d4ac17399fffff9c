//! A task's file as students get it.

use crate::model::{ExistingTests, Task, Value};
use crate::solution::existing_tests::{visible_command, visible_files};
use crate::suite::{self, writer};
use anyhow::Context;

/// The keys that name the teacher's own programs.
const TEACHERS_KEYS: [&str; 2] = ["reference", "inputs"];

/// It is written anew from its data, since its comments are the teacher's too.
pub fn for_students(text: &str, task: &Task) -> anyhow::Result<String> {
    let data = suite::plain_data(text).context("cannot write the task's file anew")?;
    let mut written = String::new();
    for (key, value) in data.entries() {
        match (&**key, &task.tests) {
            ("tests", Some(tests)) => {
                written += &writer::field(0, key, &visible_tests(value, tests))
            }
            _ if TEACHERS_KEYS.contains(&&**key) => {}
            _ => written += &writer::field(0, key, value),
        }
    }
    Ok(written)
}

fn visible_tests(written: &Value, tests: &ExistingTests) -> Value {
    let entries = written.entries().iter().filter_map(|(key, value)| {
        let value = match &**key {
            "hidden" => return None,
            "command" => visible_command(tests).into(),
            "files" => Value::list(visible_files(tests).map(String::as_str)),
            _ => value.clone(),
        };
        Some((key.clone(), value))
    });
    Value::map(entries)
}
