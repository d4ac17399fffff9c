//! The folder that students get: a task with its visible cases, and nothing that is the teacher's.
//!
//! The task's own files are trimmed (`task_file`, `case_files`), and the result is loaded as a student would load it.
//! That tells which data files it still names, and proves that its cases are the visible ones.

mod case_files;
mod judges;
mod task_file;

use super::draft::Draft;
use crate::files;
use crate::locale::{phrase, tr};
use crate::model::{Case, Content, Input, Task};
use crate::solution::existing_tests::{self, TEST_LIST};
use crate::solution::{Setup, task_program_files};
use crate::suite::{Reading, Request, Suite};
use anyhow::{Context, bail, ensure};
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

const LARGEST_YAML: u64 = 8 << 20;

/// The teacher's task, from which a handout is made.
pub struct Original<'a> {
    pub suite: &'a Suite,
    /// Its tests, if it has any, have been discovered.
    pub task: &'a Task,
    /// The task's folder, as the paths of the suite spell it.
    pub folder: &'a Path,
}

/// A handout whose task is complete.
pub struct Handout {
    /// The task as students will load it.
    pub task: Task,
    /// The files of the task's checker, validator or interactor, which students can now read.
    pub judges_files: Vec<PathBuf>,
}

impl Original<'_> {
    /// Writes the task's files and data to the draft.
    pub fn hand_out(&self, draft: &Draft, setup: &Setup) -> anyhow::Result<Handout> {
        self.write_yaml(draft)?;
        let mut copies = BTreeSet::new();
        for file in &self.suite.named_files {
            copies.insert(self.name_of(Path::new(&file.label))?);
        }
        for name in &copies {
            draft.copy(&self.folder.join(name), name)?;
        }
        let judges_files = self.copy_judges(draft)?;

        let mut suite = load(draft.path())?;
        for file in &suite.named_files {
            copies.remove(file.path.strip_prefix(draft.path())?);
        }
        for name in copies.iter().filter(|name| !judges_files.contains(name)) {
            remove_with_empty_folders(draft.path(), name)?;
        }
        self.ensure_no_program_of_the_teachers(draft)?;

        let mut task = suite.tasks.pop().context("the handout has no task")?;
        existing_tests::discover(&mut task, setup)?;
        self.ensure_same_visible_cases(&task)?;
        Ok(Handout { task, judges_files })
    }

    fn write_yaml(&self, draft: &Draft) -> anyhow::Result<()> {
        let mut by_file: HashMap<&Path, Vec<&Case>> = HashMap::new();
        for case in &self.task.cases {
            by_file
                .entry(Path::new(&*case.file))
                .or_default()
                .push(case);
        }
        for path in &self.suite.files {
            let text = files::read_text(path, LARGEST_YAML)?;
            let is_task_file = path
                .file_stem()
                .is_some_and(|stem| stem.eq_ignore_ascii_case("task"));
            let trimmed = match by_file.get(path.as_path()) {
                _ if is_task_file => Some(task_file::for_students(&text, self.task)?),
                Some(cases) => case_files::for_students(&text, cases),
                None => None,
            };
            if let Some(trimmed) = trimmed {
                draft.write(self.name_of(path)?, &trimmed)?;
            }
        }
        if self.task.tests.is_some() {
            draft.write(TEST_LIST, &existing_tests::test_list(self.task)?)?;
        }
        Ok(())
    }

    /// Gives their names. A file that holds cases stays behind, whoever names it.
    fn copy_judges(&self, draft: &Draft) -> anyhow::Result<Vec<PathBuf>> {
        let folder = files::resolve(self.folder);
        let with_cases: Vec<_> = self
            .suite
            .files
            .iter()
            .map(|path| files::resolve(path))
            .collect();
        let mut names = Vec::new();
        for path in judges::needed_files(self.task, &folder) {
            let is_data_of_a_case = self.suite.named_files.iter().any(|file| file.path == path);
            if !with_cases.contains(&path) && !is_data_of_a_case {
                let name = path.strip_prefix(&folder)?;
                draft.copy(&path, name)?;
                names.push(name.into());
            }
        }
        Ok(names)
    }

    /// The path of one of the task's files, from its folder.
    fn name_of(&self, path: &Path) -> anyhow::Result<PathBuf> {
        // The file itself may be a link, which keeps its own name.
        let place =
            files::resolve(files::folder_of(path)).join(path.file_name().unwrap_or_default());
        let name = place
            .strip_prefix(files::resolve(self.folder))
            .with_context(|| {
                tr!(
                    "`{}` lies outside the task's folder; move it there",
                    "`{}` лежит вне папки задачи; перенесите его туда",
                    path.display()
                )
            })?;
        Ok(name.into())
    }

    /// The files of the reference and of the maker of inputs.
    pub fn teachers_programs(&self) -> Vec<PathBuf> {
        let maker = self.task.input_maker.iter().map(|setting| &setting.text);
        let lines = self.task.reference.iter().chain(maker);
        lines
            .flat_map(|line| task_program_files(line, self.folder))
            .collect()
    }

    fn ensure_no_program_of_the_teachers(&self, draft: &Draft) -> anyhow::Result<()> {
        for program in self.teachers_programs() {
            if self
                .name_of(&program)
                .is_ok_and(|name| draft.path().join(name).exists())
            {
                bail!(tr!(
                    "students must not get `{}`, but the task's cases or its checker need it; \
                     move what they need to a file of its own",
                    "файл `{}` нельзя давать ученикам, но он нужен тестам или программе проверки; вынесите нужное им в отдельный файл",
                    program.display()
                ));
            }
        }
        Ok(())
    }

    fn ensure_same_visible_cases(&self, handed_out: &Task) -> anyhow::Result<()> {
        let mut copies = handed_out.cases.iter();
        for case in self.task.visible_cases() {
            ensure!(
                copies.next().is_some_and(|copy| is_a_true_copy(copy, case)),
                tr!(
                    "cannot part the hidden cases of `{}` from the others; give them a file of their own",
                    "не удалось отделить скрытые тесты в `{}` от остальных; вынесите их в отдельный файл",
                    case.file
                )
            );
        }
        ensure!(
            copies.next().is_none(),
            tr!(
                "cannot part the hidden cases from the others; give them a file of their own",
                "не удалось отделить скрытые тесты от остальных; вынесите их в отдельный файл"
            )
        );
        Ok(())
    }
}

/// Writing a file anew could change how a number is spelt, which matters to a program.
fn is_a_true_copy(copy: &Case, case: &Case) -> bool {
    let given = |case: &Case| match &case.input {
        Input::Program(run) => Some((
            run.argv.clone(),
            run.exact_stdin.as_ref().map(Content::size),
        )),
        _ => None,
    };
    !copy.is_hidden()
        && given(copy) == given(case)
        && copy.input.lines() == case.input.lines()
        && copy.expect.answers() == case.expect.answers()
}

fn load(folder: &Path) -> anyhow::Result<Suite> {
    let request = Request {
        paths: &[folder.into()],
        built_in: false,
        reading: Reading::Everything,
        engine_of: crate::tasks::engine,
    };
    Suite::load(&request).context(phrase(
        "the task does not load without its hidden parts",
        "без скрытых частей задача не загружается",
    ))
}

fn remove_with_empty_folders(root: &Path, name: &Path) -> std::io::Result<()> {
    std::fs::remove_file(root.join(name))?;
    let folders = name.ancestors().skip(1);
    for folder in folders.filter(|folder| !folder.as_os_str().is_empty()) {
        // It fails for a folder that holds something else.
        if std::fs::remove_dir(root.join(folder)).is_err() {
            break;
        }
    }
    Ok(())
}
