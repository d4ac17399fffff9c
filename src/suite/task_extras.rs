//! The keys of `task.yaml` that name other files and programs, or rules on the source.

use super::content;
use super::format::{SourceEntry, TaskFile, TestsEntry};
use super::problem::{Complaint, quoted};
use super::settings;
use super::task_file::TaskFileReader;
use crate::files;
use crate::locale::{phrase, tr};
use crate::model::{ExistingTests, Setting, SourceRule, Task, Usage};
use std::path::Path;
use std::time::Duration;
use walkdir::{DirEntry, WalkDir};

/// For the whole command of `tests`.
const USUAL_TESTS_TIMEOUT: Duration = Duration::from_secs(60);

impl TaskFileReader<'_> {
    /// A task that has only these keys of the file.
    pub(super) fn extras(&mut self, file: &TaskFile) -> Task {
        self.check_combination(file);
        let timeout = settings::timeout(file.timeout, self.root, self.faults);
        let languages = file.languages.iter();
        Task {
            validator: self.optional_setting(&["validator"], &file.validator),
            interactor: self.optional_setting(&["interactor"], &file.interactor),
            input_maker: self.optional_setting(&["inputs"], &file.inputs),
            prelude: self.prelude(file),
            files: match self.root.entry("files") {
                Some(list) => content::working_files(list, self.finder, self.faults),
                None => Vec::new(),
            },
            timeout: match (&file.tests, self.root.get("tests")) {
                (Some(tests), Some(node)) => settings::timeout(tests.timeout, node, self.faults)
                    .or(timeout)
                    .or(Some(USUAL_TESTS_TIMEOUT)),
                _ => timeout,
            },
            most_hints: file.hints,
            source_rules: self.source_rules(&file.source),
            tests: file.tests.as_ref().map(|tests| self.tests(tests)),
            languages: languages
                .map(|id| self.setting(&["languages"], id))
                .collect(),
            ..Task::default()
        }
    }

    pub(super) fn optional_setting(
        &mut self,
        path: &[&str],
        text: &Option<String>,
    ) -> Option<Setting> {
        Some(self.setting(path, text.as_ref()?))
    }

    fn setting(&mut self, path: &[&str], text: &str) -> Setting {
        if text.trim().is_empty() {
            let cause = tr!(
                "`{}` is empty",
                "значение `{}` пусто",
                path.last().unwrap_or(&"")
            );
            self.complain(
                path,
                Complaint::new(cause, phrase("fill it in", "заполните его")),
            );
        }
        Setting {
            text: text.trim().into(),
            file: self.source.name.clone(),
            line: self.source.line_at(self.root.offset_of(path)),
        }
    }

    fn check_combination(&mut self, file: &TaskFile) {
        let is_a_program = file.program.0.is_some();
        let ways_to_judge = [
            ("tests", file.tests.is_some()),
            ("checker", file.checker.is_some()),
            ("validator", file.validator.is_some()),
            ("interactor", file.interactor.is_some()),
        ];
        let mut given = ways_to_judge.iter().filter(|(_, is_given)| *is_given);
        if let (Some((one, _)), Some((other, _))) = (given.next(), given.next()) {
            let cause = tr!(
                "`{one}` and `{other}` cannot both judge a solution",
                "`{one}` и `{other}` не могут проверять решение одновременно"
            );
            self.complain(
                &[other],
                Complaint::new(
                    cause,
                    phrase("remove one of the two", "уберите одно из двух"),
                ),
            );
        }
        for (key, is_given) in &ways_to_judge[2..] {
            if *is_given && !is_a_program {
                let cause = tr!(
                    "`{key}` judges a whole program",
                    "`{key}` проверяет целую программу"
                );
                self.complain(
                    &[key],
                    Complaint::new(
                        cause,
                        phrase("add `program: piped`", "добавьте `program: piped`"),
                    ),
                );
            }
        }
        if file.assume.is_some() && !is_a_program {
            let cause = phrase(
                "`assume` stands here only for a whole program",
                "здесь `assume` бывает только у целой программы",
            );
            self.complain(
                &["assume"],
                Complaint::new(
                    cause,
                    phrase(
                        "move it under its function",
                        "перенесите его в описание функции",
                    ),
                ),
            );
        }
        if file.tests.is_some() && (is_a_program || !file.functions.is_empty()) {
            let cause = phrase(
                "a task with `tests` has no `functions` and no `program`",
                "у задачи с `tests` не бывает ни `functions`, ни `program`",
            );
            self.complain(
                &["tests"],
                Complaint::new(
                    cause,
                    phrase(
                        "the tests say what is asked",
                        "что требуется от решения, определяют сами тесты",
                    ),
                ),
            );
        }
    }

    fn prelude(&mut self, file: &TaskFile) -> Option<Setting> {
        let prelude = self.optional_setting(&["prelude"], &file.prelude)?;
        if let Err(complaint) = self.finder.file(&prelude.text) {
            self.complain(&["prelude"], complaint);
        }
        Some(prelude)
    }

    fn source_rules(&mut self, entry: &SourceEntry) -> Vec<SourceRule> {
        let mut rules: Vec<SourceRule> = Vec::new();
        let lists = [
            ("forbid", &entry.forbid, Usage::Forbidden),
            ("require", &entry.require, Usage::Required),
        ];
        for (key, names, usage) in lists {
            let path = ["source", key];
            for name in names {
                let name = self.setting(&path, name);
                if rules.iter().any(|rule| rule.name.text == name.text) {
                    let cause = tr!(
                        "{} stands twice under `source`",
                        "{} встречается в `source` дважды",
                        quoted(&name.text)
                    );
                    self.complain(
                        &path,
                        Complaint::new(cause, phrase("keep one", "оставьте что-то одно")),
                    );
                }
                rules.push(SourceRule { name, usage });
            }
        }
        rules
    }

    fn tests(&mut self, entry: &TestsEntry) -> ExistingTests {
        let tests = ExistingTests {
            command: self.setting(&["tests", "command"], &entry.command),
            files: self.test_files("files", &entry.files),
            hidden: self.test_files("hidden", &entry.hidden),
            solution: self.solution_name(&entry.solution),
        };
        if tests.files.contains(&tests.solution) || tests.hidden.contains(&tests.solution) {
            let cause = tr!(
                "{} is the solution and a file of the tests",
                "{} — и решение, и один из файлов с тестами",
                quoted(&tests.solution)
            );
            self.complain(
                &["tests", "solution"],
                Complaint::new(
                    cause,
                    phrase("take it off the list", "уберите его из списка"),
                ),
            );
        }
        tests
    }

    fn solution_name(&mut self, written: &str) -> String {
        let name = match written {
            "" => Err(Complaint::new(
                phrase(
                    "`tests` needs a `solution`",
                    "в `tests` нужно указать `solution`",
                ),
                phrase(
                    "write the name of the file that the tests load",
                    "напишите имя файла, который загружают тесты",
                ),
            )),
            _ => content::working_name(written),
        };
        name.map(|name| name.to_string())
            .unwrap_or_else(|complaint| {
                self.complain(&["tests", "solution"], complaint);
                String::new()
            })
    }

    fn test_files(&mut self, key: &str, paths: &[String]) -> Vec<String> {
        let mut names = Vec::new();
        let paths: Vec<_> = paths.iter().flat_map(|path| self.files_at(path)).collect();
        for path in &paths {
            match self
                .finder
                .file(path)
                .and_then(|_| content::working_name(path))
            {
                Ok(name) => names.push(name.to_string()),
                Err(complaint) => self.complain(&["tests", key], complaint),
            }
        }
        names
    }

    /// The files in a folder and below it, less caches and those that start with a dot. Any other path stands for
    /// itself, and so does the task's own folder, which holds much that is not for a solution to see.
    fn files_at(&self, written: &str) -> Vec<String> {
        let folder = match self.finder.locate(written) {
            Ok((path, found))
                if found.is_dir()
                    && content::working_name(written.trim_end_matches('/')).is_ok() =>
            {
                path
            }
            _ => return vec![written.into()],
        };
        let is_wanted = |entry: &DirEntry| {
            let name = entry.file_name().to_string_lossy();
            entry.depth() == 0 || !(name.starts_with('.') || name == "__pycache__")
        };
        let walk = WalkDir::new(&folder).sort_by_file_name().into_iter();
        let entries = walk.filter_entry(is_wanted).flatten();
        entries
            .filter(|entry| !entry.file_type().is_dir())
            .filter_map(|entry| {
                Some(Path::new(written).join(entry.path().strip_prefix(&folder).ok()?))
            })
            .map(|path| files::label_of(&path))
            .collect()
    }
}
