//! A Kattis problem package to a piped task.
//!
//! `problem` reads its settings and `data` finds its tests, which are copied and become cases through `each`. They are
//! judged by its own `validator`, or else by the `comparison` that its flags ask for.

mod comparison;
mod data;
mod problem;
mod validator;

use super::draft::Draft;
use super::naming::slug;
use super::schemas;
use crate::files;
use crate::suite::writer;
use anyhow::{bail, ensure};
use data::Test;
use problem::{Judging, Problem};
use std::path::Path;

/// Where the tests of one folder of `data` go.
struct Part {
    name: &'static str,
    folder: &'static str,
    is_hidden: bool,
}

const SAMPLE: Part = Part {
    name: "sample",
    folder: "sample",
    is_hidden: false,
};
const SECRET: Part = Part {
    name: "secret",
    folder: "teacher/secret",
    is_hidden: true,
};

/// What was imported.
pub struct Import {
    pub visible: usize,
    pub hidden: usize,
    /// The package's limit on memory, which only a flag can set.
    pub mebibytes: Option<u64>,
    /// How the task differs from the problem.
    pub notes: Vec<&'static str>,
}

/// Writes the task to `out`, whole or not at all.
pub fn import(package: &Path, out: &Path) -> anyhow::Result<Import> {
    let problem = Problem::read(package)?;
    let samples = data::tests_of(package, SAMPLE.name, &problem)?;
    let secrets = data::tests_of(package, SECRET.name, &problem)?;
    let all: Vec<_> = samples.iter().chain(&secrets).collect();
    ensure!(
        !all.is_empty(),
        "it has no `.in` file in `data/sample` or `data/secret`"
    );
    let shared_flags =
        Some(&all[0].flags).filter(|flags| all.iter().all(|test| test.flags == **flags));

    let draft = Draft::of(out)?;
    let own_name = files::resolve(package)
        .file_name()
        .unwrap_or_default()
        .to_owned();
    let name = slug(&own_name.to_string_lossy()).unwrap_or("problem".into());
    let mut task = writer::schema_line(schemas::TASK_IN_A_TASK);
    task += &writer::field(0, "task", &name.as_str().into());
    task += &settings(&problem);
    task += &judge(package, &problem, shared_flags, &draft)?;
    draft.write("task.yaml", &task)?;
    for (part, tests) in [(SAMPLE, &samples), (SECRET, &secrets)] {
        part.write(&name, tests, shared_flags.is_some(), &draft)?;
    }
    for (path, text) in schemas::for_a_task() {
        draft.write(path, &text)?;
    }
    draft.finish()?;
    Ok(Import {
        visible: samples.len(),
        hidden: secrets.len(),
        mebibytes: problem.mebibytes,
        notes: notes(&problem),
    })
}

fn settings(problem: &Problem) -> String {
    let mut text = String::new();
    if let Some(title) = &problem.title {
        text += &writer::field(0, "title", &title.as_str().into());
    }
    text += "program: piped\n";
    if let Some(seconds) = problem.seconds {
        text += &format!("timeout: {seconds}\n");
    }
    text
}

/// The lines of the task that say who judges. `flags` are those that all tests share, if they do.
fn judge(
    package: &Path,
    problem: &Problem,
    flags: Option<&Vec<String>>,
    draft: &Draft,
) -> anyhow::Result<String> {
    let (key, value) = match (problem.judging, flags) {
        (Judging::Default, None) => return Ok(String::new()),
        (Judging::Default, Some(flags)) => ("compare", comparison::of_flags(flags)?),
        (_, None) => bail!("its tests give the validator different flags, and a task has one set"),
        (Judging::Validator, Some(flags)) => (
            "validator",
            validator::install(package, flags, draft)?.into(),
        ),
        (Judging::Interactor, Some(flags)) => (
            "interactor",
            validator::install(package, flags, draft)?.into(),
        ),
    };
    Ok(writer::field(0, key, &value))
}

fn notes(problem: &Problem) -> Vec<&'static str> {
    let mut notes = Vec::new();
    if problem.seconds.is_none() {
        notes.push("The package gives no time limit; `timeout` in task.yaml sets one.");
    }
    if problem.is_scored {
        notes.push("The package's scores are not imported: each case is worth one point.");
    }
    notes
}

impl Part {
    /// Copies the tests, and writes their case file among them so that its folder stays out of the ids.
    fn write(
        &self,
        task: &str,
        tests: &[Test],
        share_flags: bool,
        draft: &Draft,
    ) -> anyhow::Result<()> {
        if tests.is_empty() {
            return Ok(());
        }
        let folder = Path::new(self.folder);
        for test in tests {
            let input = folder.join(&test.name);
            match &test.answer {
                Some(answer) => draft.copy(answer, input.with_extension("ans"))?,
                None => draft.write(input.with_extension("ans"), "")?,
            }
            draft.copy(&test.input, input)?;
        }
        let mut text = writer::field(0, "task", &task.into());
        if self.is_hidden {
            text += "hidden: true\n";
        }
        text += "cases:\n";
        if share_flags {
            text += &each("**/*.in");
        } else {
            for test in tests {
                text += &each(&globset::escape(&test.name.to_string_lossy()));
                let compare = comparison::of_flags(&test.flags)?;
                text += &format!("    compare: {}\n", writer::flow(&compare));
            }
        }
        draft.write(folder.join(format!("{}.yaml", self.name)), &text)
    }
}

/// The item of a case file for the inputs that match the glob.
fn each(glob: &str) -> String {
    let glob = writer::text(glob);
    format!(
        "  - each: {glob}\n    stdin: {{file: \"{{path}}\"}}\n    expect: {{file: \"{{stem}}.ans\"}}\n"
    )
}
