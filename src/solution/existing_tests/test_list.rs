//! The list of a task's visible tests. A handout has it in place of the reference.

use crate::files;
use crate::model::{Input, Task};
use anyhow::Context;
use serde::{Deserialize, Serialize};
use std::path::Path;

/// Its name in a task's folder.
pub const TEST_LIST: &str = "tests.json";
const LARGEST_LIST: u64 = 32 << 20;

/// A test that is a case.
#[derive(Deserialize, Serialize)]
pub struct ListedTest {
    pub name: String,
    /// Relative to the task's folder.
    pub file: String,
    pub line: usize,
}

/// The text of the list, for a task whose tests have been discovered.
pub fn test_list(task: &Task) -> anyhow::Result<String> {
    let folder = task.folder.clone().unwrap_or_default();
    let mut listed = Vec::new();
    for case in task.visible_cases() {
        if let Input::Test(name) = &case.input {
            let file = Path::new(&*case.file);
            let file = file.strip_prefix(&folder).unwrap_or(file);
            listed.push(ListedTest {
                name: name.to_string(),
                file: file.display().to_string(),
                line: case.line,
            });
        }
    }
    Ok(serde_json::to_string_pretty(&listed)? + "\n")
}

pub fn read(path: &Path) -> anyhow::Result<Vec<ListedTest>> {
    serde_json::from_str(&files::read_text(path, LARGEST_LIST)?)
        .with_context(|| format!("`{}` is not a list of tests", path.display()))
}
