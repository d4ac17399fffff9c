//! The fresh folder in which a task's test command runs, and the command as it is started there.

use super::{Group, fault};
use crate::language::test_harness::{TestCommand, TestHarness};
use crate::locale::phrase;
use crate::model::{ExistingTests, Task};
use crate::process::{Launch, Scratch, split_command};
use crate::solution::Setup;
use crate::text::shell_word;
use crate::{files, language};
use anyhow::Context;
use regex::Regex;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// A command with one of these is left to a shell.
const SHELL_SIGNS: [char; 8] = ['&', '|', ';', '<', '>', '*', '$', '\n'];

/// A temporary folder. It holds the harness and the working folder, and a sandbox can write only in the second.
pub struct Stage {
    root: Scratch,
    /// A random word, so that the report's name cannot be guessed.
    token: String,
}

impl Stage {
    /// Lays out the task's files and the solution. Nothing else of the solution's folder comes along.
    pub fn new(
        task: &Task,
        tests: &ExistingTests,
        group: Group,
        solution: &Path,
    ) -> anyhow::Result<Self> {
        let stage = Self {
            root: Scratch::new().context(phrase(
                "cannot make a temporary folder",
                "не удалось создать временную папку",
            ))?,
            token: format!("{:032x}", fastrand::u128(..)),
        };
        let working_folder = stage.working_folder();
        for file in &task.files {
            files::write_bytes(&working_folder.join(&*file.name), &file.content.read()?)?;
        }
        let hidden = tests.hidden.iter().filter(|_| group == Group::Hidden);
        for name in visible_files(tests).chain(hidden) {
            let original = task.folder.clone().unwrap_or_default().join(name);
            files::copy(&original, &working_folder.join(name))
                .map_err(|error| fault(tests, format!("{error:#}")))?;
        }
        files::copy(solution, &working_folder.join(&tests.solution))?;
        Ok(stage)
    }

    pub fn working_folder(&self) -> PathBuf {
        self.root.path().join("work")
    }

    pub fn report(&self) -> PathBuf {
        self.working_folder().join(format!(".{}.xml", self.token))
    }

    pub fn orders(&self) -> PathBuf {
        self.working_folder().join(".orders.json")
    }

    /// The command, ready to start: with the harness, and in the sandbox if the run has one.
    pub fn launch(
        &self,
        tests: &ExistingTests,
        command: &TestCommand,
        setup: &Setup,
    ) -> anyhow::Result<Launch> {
        let report = self.report();
        let with_report = |text: &str, path: &str| text.replace("{junit}", path);
        let words = if command.line.contains(SHELL_SIGNS) {
            let line = with_report(&command.line, &shell_word(&report.to_string_lossy()));
            crate::process::through_the_shell(&line)
        } else {
            let words = split_command(&command.line).map_err(|error| fault(tests, error))?;
            let filled = |word: &String| with_report(word, &report.to_string_lossy());
            words.iter().map(filled).collect()
        };
        let mut launch = Launch::new(&words, &self.working_folder(), setup.limits.memory)
            .map_err(|error| fault(tests, format!("{error:#}")))?;
        if let Some(policy) = &setup.sandbox {
            launch = policy.confine(launch, &[self.root.path().into()], &[])?;
            launch.may_write_folder = true;
        }
        match harness(tests) {
            Some(harness) => harness.equip(launch, self.root.path()),
            None => Ok(launch),
        }
    }

    /// `text` with no trace of where the stage lies, so that it is the same in every run.
    pub fn without_its_path(&self, text: &str) -> String {
        let folder = self.working_folder().display().to_string();
        text.replace(&format!("{folder}{}", std::path::MAIN_SEPARATOR), "")
            .replace(&folder, ".")
    }
}

fn harness(tests: &ExistingTests) -> Option<&'static dyn TestHarness> {
    language::of_file(Path::new(&tests.solution))?.test_harness()
}

/// The command that runs the tests of this group.
pub fn command(tests: &ExistingTests, group: Group, setup: &Setup) -> anyhow::Result<TestCommand> {
    let line = match group {
        Group::Visible => visible_command(tests),
        Group::Hidden => tests.command.text.trim().into(),
    };
    match harness(tests) {
        Some(harness) => harness.adapt(&line, &setup.runtimes),
        None => Ok(TestCommand::plain(line)),
    }
}

/// The files that students may see.
pub fn visible_files(tests: &ExistingTests) -> impl Iterator<Item = &String> {
    let is_visible = |file: &&String| !tests.hidden.contains(file);
    tests.files.iter().filter(is_visible)
}

/// The hidden files, and the folders that would be empty without them.
fn hidden_paths(tests: &ExistingTests) -> BTreeSet<&str> {
    let holds_no_other = |path: &&Path| {
        let mut others = visible_files(tests).chain([&tests.solution]);
        !others.any(|file| Path::new(file).starts_with(path))
    };
    let paths = tests.hidden.iter().map(Path::new).flat_map(Path::ancestors);
    paths
        .filter(holds_no_other)
        .filter_map(Path::to_str)
        .collect()
}

/// The task's command without the words that name a hidden file or folder, its module, or a test in it.
pub fn visible_command(tests: &ExistingTests) -> String {
    let mut line = tests.command.text.trim().to_string();
    for file in hidden_paths(tests) {
        let [file, module] = [file, &module_of(file)].map(regex::escape);
        let word = format!(r#"\s+["']?(\./)?({file}(/|::\S*)?|{module}(\.[A-Z]\S*)?)["']?(\s|$)"#);
        let word = Regex::new(&word).expect("the names are escaped");
        while word.is_match(&line) {
            line = word.replace(&line, " ").into();
        }
    }
    line.trim_end().into()
}

/// How frameworks name the file `a/b.c` in the names of its tests: `a.b`.
pub fn module_of(file: &str) -> String {
    let without_extension = Path::new(file.trim_start_matches("./")).with_extension("");
    without_extension.to_string_lossy().replace('/', ".")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hidden_file_leaves_the_command_however_it_is_named() {
        for (line, visible) in [
            ("run a.x t/b.x --to={junit}", "run a.x --to={junit}"),
            ("run './t/b.x' t/b.x::one t.b t.b.Case", "run"),
            ("run a.x t t/", "run a.x"),
            ("run t/b.xy t.b2 at/b.x", "run t/b.xy t.b2 at/b.x"),
        ] {
            let mut tests = ExistingTests::default();
            tests.command.text = line.into();
            tests.hidden = vec!["t/b.x".into()];
            assert_eq!(visible_command(&tests), visible);
        }
    }
}
