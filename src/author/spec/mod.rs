//! The examples of a specification to a piped task, which is kept in step with the document.
//!
//! `task.yaml` is written once, and is the user's from then on. `examples.yaml` is ours, as its checksum shows.

mod examples;

use super::naming::{slug, take_free_name};
use super::{checksum, schemas};
use crate::files;
use crate::model::{Case, Expectation, Origin, ProgramRun, Task, Value};
use crate::suite::{self, writer};
use anyhow::{Context, anyhow, bail, ensure};
use examples::Example;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const MARK: &str = "# Written by `grader import spec`. Change the document, not this file.\n";
const LARGEST_DOCUMENT: u64 = 4 << 20;
/// The largest case file that can be loaded.
const LARGEST_CASE_FILE: u64 = 8 << 20;
/// How many digits of its input's fingerprint name an example.
const DIGITS_IN_A_NAME: usize = 6;

/// What a folder should hold for a document.
pub struct Import {
    /// How many examples there are.
    pub count: usize,
    /// Where the cases belong.
    pub case_file: PathBuf,
    folder: PathBuf,
    /// The name for a task that is yet to be written; nothing if the folder has one.
    new_task: Option<String>,
    cases: String,
}

/// How the case file on disk compares with the document.
#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Missing,
    Current,
    /// It is as we wrote it, from another text of the document.
    Stale,
    /// Somebody else has written or changed it.
    NotOurs,
}

impl Import {
    pub fn new(document: &Path, folder: &Path) -> anyhow::Result<Self> {
        let shown = document.display();
        let examples = examples::find(&files::read_text(document, LARGEST_DOCUMENT)?)
            .map_err(|fault| anyhow!("{shown}:{}: {}", fault.line, fault.cause))?;
        ensure!(
            !examples.is_empty(),
            "`{shown}` has no example; one starts with a line of 32 backticks and the word `example`"
        );
        let existing_task = name_of_the_task_in(folder)?;
        let stem = document.file_stem().unwrap_or_default().to_string_lossy();
        let name = existing_task.clone().or(slug(&stem));
        let name = name.unwrap_or("spec".into());

        let task = Task {
            name: name.as_str().into(),
            ..Task::default()
        };
        let header = writer::schema_line(schemas::CASES_IN_A_TASK) + MARK;
        let cases = cases_of(&examples, &path_from(folder, document));
        let cases = checksum::add(&writer::case_file(&header, &task, &cases), MARK);
        ensure!(
            cases.len() as u64 <= LARGEST_CASE_FILE,
            "`{shown}` has more examples than a case file may hold; split it"
        );
        Ok(Self {
            count: examples.len(),
            case_file: folder.join("examples.yaml"),
            folder: folder.into(),
            new_task: existing_task.is_none().then_some(name),
            cases,
        })
    }

    pub fn state(&self) -> State {
        if self.case_file.symlink_metadata().is_err() {
            return State::Missing;
        }
        match files::read_text(&self.case_file, LARGEST_CASE_FILE) {
            Ok(text) if text == self.cases && self.new_task.is_some() => State::Missing,
            Ok(text) if text == self.cases => State::Current,
            Ok(text) if text.contains(MARK.trim_end()) && checksum::holds(&text) => State::Stale,
            _ => State::NotOurs,
        }
    }

    /// Writes the cases, and whatever else the folder lacks.
    pub fn write(&self) -> anyhow::Result<()> {
        if self.state() == State::NotOurs {
            bail!(
                "`{}` is not as `grader import spec` wrote it, and nothing was written; \
                 give it another name to keep its cases, or remove it",
                self.case_file.display()
            );
        }
        let mut others = schemas::for_a_task();
        if let Some(name) = &self.new_task {
            let mut text = writer::schema_line(schemas::TASK_IN_A_TASK);
            text += &format!("task: {}\nprogram: piped\n", writer::text(name));
            others.push(("task.yaml".into(), text));
        }
        others.retain(|(name, _)| !self.folder.join(name).exists());
        files::create_all(&self.folder, &others)?;
        files::write(&self.case_file, &self.cases)
    }
}

/// Nothing if the folder has no task yet.
fn name_of_the_task_in(folder: &Path) -> anyhow::Result<Option<String>> {
    let spellings = ["task.yaml", "task.yml"].map(|name| folder.join(name));
    let Some(path) = spellings.iter().find(|path| path.exists()) else {
        return Ok(None);
    };
    let task = suite::plain_data(&files::read_text(path, LARGEST_CASE_FILE)?);
    let name = task
        .as_ref()
        .filter(|task| task.get("program").and_then(Value::as_text) == Some("piped"))
        .and_then(|task| task.get("task"))
        .with_context(|| {
            let path = path.display();
            format!("`{path}` is not a task with `program: piped`; name another folder")
        })?;
    Ok(Some(name.as_text().map_or(name.to_string(), String::from)))
}

/// A case is named by its heading and its input, so that a new example changes the id of no other.
fn cases_of(examples: &[Example], document: &str) -> Vec<Case> {
    let mut taken_names = HashSet::new();
    let mut cases = Vec::new();
    for example in examples {
        let section = slug(&example.heading);
        let digits = &files::fingerprint([&example.input])[..DIGITS_IN_A_NAME];
        let name = format!("{}-{digits}", section.as_deref().unwrap_or("example"));
        let labels = example.labels.iter().filter_map(|label| slug(label));
        let run = ProgramRun {
            exact_stdin: Some(example.input.as_str().into()),
            ..ProgramRun::default()
        };
        cases.push(Case {
            id: take_free_name(&name, &mut taken_names),
            points: 1.0,
            tags: section.into_iter().chain(labels).map(Into::into).collect(),
            origin: Some(Arc::new(Origin {
                file: document.into(),
                line: example.line,
            })),
            ..Case::unstored(run.into(), Expectation::One(example.output.as_str().into()))
        });
    }
    cases
}

/// The way from a folder to a file, which is the same wherever the two are checked out.
fn path_from(folder: &Path, file: &Path) -> String {
    let [folder, file] = [folder, file].map(files::resolve);
    let pairs = folder.iter().zip(&file);
    let shared = pairs.take_while(|(one, other)| one == other).count();
    let up = folder.iter().skip(shared).map(|_| "..".into());
    let down = file.iter().skip(shared).map(|part| part.to_string_lossy());
    up.chain(down).collect::<Vec<_>>().join("/")
}
