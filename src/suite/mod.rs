//! YAML files to a checked [`Suite`], and cases back to YAML.
//!
//! `location` finds the files, and `yaml` turns each into a tree that knows its positions.
//! `task_file` and `case_file` check a tree against `format`, and `case` reads each shape of case.
//! `content` and `named_files` read the texts that lie in files of their own.
//! Reading goes on after a fault, so that the user hears of all of them at once (see `problem`).

mod case;
mod case_file;
mod comparison;
mod content;
mod data_files;
pub mod fill;
pub mod format;
mod forms;
mod ids;
mod inference;
mod loading;
mod location;
mod named_files;
mod pieces;
mod problem;
mod settings;
mod source;
mod task_extras;
mod task_file;
pub mod writer;
mod yaml;

pub use case::exercised_rules;
pub use task_file::is_plain_name;

use crate::files::StoredFile;
use crate::locale::tr;
use crate::model::{Engine, Task, Value};
use crate::text::suggestion;
use std::path::PathBuf;
use std::sync::Arc;

/// The tasks that a command works on, each with its cases.
pub struct Suite {
    pub tasks: Vec<Task>,
    /// Which cases these are, for a reader.
    pub description: String,
    /// The task files and case files on disk.
    pub files: Vec<PathBuf>,
    /// The files that those name, each once: every `{file: PATH}`, a prelude, the files of `tests`.
    pub named_files: Vec<Arc<StoredFile>>,
    /// What is allowed but most likely a slip, each with its file and line.
    pub warnings: Vec<String>,
}

/// How much of the files a command needs.
#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    Everything,
    TasksOnly,
    /// What `generate` starts from: no `generated.yaml`, and cases may lack their answers.
    Drafts,
}

/// Which files to load, and how.
pub struct Request<'a> {
    /// Files and folders.
    pub paths: &'a [PathBuf],
    /// Add the copy in the binary, which is used anyway when there are no paths.
    pub built_in: bool,
    pub reading: Reading,
    /// Gives the engine of a built-in task by its name.
    pub engine_of: fn(&str) -> Option<&'static Engine>,
}

impl Suite {
    /// Reads and checks the files. The error lists every problem in them.
    pub fn load(request: &Request) -> anyhow::Result<Self> {
        loading::load(request)
    }

    /// For the end of a process: freeing a large suite piece by piece only takes time.
    pub fn abandon(self) {
        std::mem::forget(self);
    }

    /// The task of this name, or an error that suggests another.
    pub fn task(&self, name: &str) -> anyhow::Result<&Task> {
        if let Some(task) = self.tasks.iter().find(|task| *task.name == *name) {
            return Ok(task);
        }
        let advice = suggestion(name, self.tasks.iter().map(|task| &*task.name));
        anyhow::bail!(tr!(
            "unknown task `{name}`; {advice}",
            "нет задачи `{name}`; {advice}"
        ))
    }
}

/// What a YAML text holds, whatever task it is for. Nothing if it has a fault.
pub fn plain_data(text: &str) -> Option<Value> {
    let mut faults = Vec::new();
    let root = yaml::parse(text, &mut faults)?;
    let data = yaml::deserialize(&root, 0, &mut faults)?;
    faults.is_empty().then_some(data)
}

/// Reads any bytes as a case file and as a task file, and words the problems.
#[cfg(fuzzing)]
pub fn fuzz_yaml(bytes: &[u8]) {
    static TASKS: std::sync::LazyLock<Vec<Task>> = std::sync::LazyLock::new(|| {
        let request = Request {
            paths: &[],
            built_in: true,
            reading: Reading::TasksOnly,
            engine_of: crate::tasks::engine,
        };
        Suite::load(&request)
            .map(|suite| suite.tasks)
            .unwrap_or_default()
    });
    let source = source::Source::new("fuzz".into(), crate::files::decode(bytes).text);
    let mut faults = Vec::new();
    let reader = case_file::CaseFileReader {
        source: &source,
        path: "fuzz".as_ref(),
        stem: "fuzz",
        tasks: &TASKS,
        reading: Reading::Everything,
    };
    reader.read(&mut faults);
    if let Some(root) = yaml::parse(&source.text, &mut faults) {
        let reader = task_file::TaskFileReader {
            root: &root,
            source: &source,
            finder: &named_files::FileFinder::new("fuzz".as_ref(), None),
            faults: &mut faults,
        };
        reader.read(&[]);
    }
    problem::Problems(source.remarks(faults).problems).to_string();
}
