//! Which source file of a submission is the solution of a task. That file is called the entry.

use super::staging::StagedSubmission;
use super::unrunnable::Unrunnable;
use crate::language::notebook::is_notebook;
use crate::language::{self, Language, Runtimes, SourceFile};
use crate::locale::tr;
use crate::model::{Function, Input, Task};
use crate::text::shorten;
use anyhow::bail;
use globset::{GlobBuilder, GlobMatcher};
use std::path::{Path, PathBuf};

/// Each inspection takes a process, so among more files than this none is inspected for a sign.
const MOST_INSPECTED: usize = 200;
const LONGEST_LIST_OF_FILES: usize = 200;

/// Which files of a submission may be its entry.
#[derive(Clone)]
pub enum EntryPattern {
    /// Those in a language that we know.
    AnySource,
    /// Those that `--entry` names, in any folder and any letter case.
    Glob(GlobMatcher),
}

impl EntryPattern {
    pub fn new(glob: Option<&str>) -> anyhow::Result<Self> {
        let Some(glob) = glob else {
            return Ok(Self::AnySource);
        };
        let glob = GlobBuilder::new(glob)
            .case_insensitive(true)
            .literal_separator(true)
            .build()?;
        Ok(Self::Glob(glob.compile_matcher()))
    }

    fn matches(&self, path: &Path) -> bool {
        let Self::Glob(glob) = self else {
            return language::of_file(path).is_some();
        };
        let parts: Vec<_> = path.iter().collect();
        (0..parts.len()).any(|start| glob.is_match(PathBuf::from_iter(&parts[start..])))
    }

    /// What a student is told when none of their files matches.
    fn nothing_matches(&self) -> String {
        match self {
            Self::AnySource => tr!(
                "There is no {} file.",
                "Нет файла на {}.",
                language::names()
            ),
            Self::Glob(glob) => tr!(
                "No file matches {}.",
                "Нет файла, подходящего под {}.",
                glob.glob()
            ),
        }
    }
}

/// The search for one task's entry in one submission.
pub struct EntrySearch<'a> {
    pub staged: &'a StagedSubmission,
    pub task: &'a Task,
    /// The tasks that are graded in this run.
    pub graded_tasks: &'a [&'a Task],
    /// All the tasks that a file may be named for.
    pub known_tasks: &'a [Task],
    pub pattern: &'a EntryPattern,
    pub runtimes: &'a Runtimes,
}

/// A file that may be the entry.
struct PossibleEntry<'a> {
    path: &'a Path,
    language: &'static dyn Language,
    text: String,
}

/// A sign that a file is the entry.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Sign {
    /// Its text seems to declare one of the task's functions.
    DeclaresAFunction,
    /// `grader check` would take it for this task.
    IsDetected,
    IsNamedForTheTask,
    /// It has the name that its language gives a main program.
    IsMain,
    IsNoTest,
    /// It is named after a class that the task's steps use.
    IsNamedInSteps,
}

/// The signs in the order in which they narrow the choice.
const SIGNS: [Sign; 6] = [
    Sign::DeclaresAFunction,
    Sign::IsDetected,
    Sign::IsNamedForTheTask,
    Sign::IsNoTest,
    Sign::IsNamedInSteps,
    Sign::IsMain,
];

impl EntrySearch<'_> {
    /// The entry's path in the submission. Fails with [`Unrunnable`] if there is none, or several.
    pub fn find(&self) -> anyhow::Result<PathBuf> {
        let all_files = self.possible_entries()?;
        let mut files: Vec<&PossibleEntry> = all_files.iter().collect();
        self.keep_those_that_the_task_takes(&mut files)?;

        // A script in the default language stays the entry whatever lies beside it.
        let (usual, others): (Vec<_>, Vec<_>) = files.iter().partition(|file| {
            file.language == language::default_language() && !is_notebook(file.path)
        });
        if usual.is_empty() || others.is_empty() {
            return self.choose_among(files);
        }
        if self.any_is_for_the_task(&usual)? || !self.any_is_for_the_task(&others)? {
            self.choose_among(usual)
        } else {
            self.choose_among(others)
        }
    }

    /// Leaves the files that the task asks for by name or by language, if there are any.
    fn keep_those_that_the_task_takes(
        &self,
        files: &mut Vec<&PossibleEntry>,
    ) -> anyhow::Result<()> {
        let mut prefer = |is_preferred: &dyn Fn(&PossibleEntry) -> bool| {
            if files.iter().any(|file| is_preferred(file)) {
                files.retain(|file| is_preferred(file));
            }
        };
        let accepted = crate::run::accepted_languages(self.task)?;
        prefer(&|file| accepted.contains(&file.language));
        prefer(&|file| language::ensure_can_solve(file.language, self.task).is_ok());
        if let Some(tests) = &self.task.tests {
            let is_called = |file: &PossibleEntry, name: &String| {
                file.path.file_name() == Path::new(name).file_name()
            };
            let of_the_tests = tests.files.iter().chain(&tests.hidden);
            prefer(&|file| is_called(file, &tests.solution));
            prefer(&|file| !of_the_tests.clone().any(|name| is_called(file, name)));
            prefer(&|file| file.path.extension() == Path::new(&tests.solution).extension());
        }
        Ok(())
    }

    fn any_is_for_the_task(&self, files: &[&PossibleEntry]) -> anyhow::Result<bool> {
        for file in files.iter().take(MOST_INSPECTED) {
            if file.declares_a_function_of(self.task) || self.is_detected(file)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn choose_among(&self, mut files: Vec<&PossibleEntry>) -> anyhow::Result<PathBuf> {
        let mut any_sign_held = false;
        for sign in SIGNS {
            let is_too_costly = sign == Sign::IsDetected && files.len() > MOST_INSPECTED;
            if files.len() == 1 || is_too_costly {
                continue;
            }
            let mut with_sign = Vec::new();
            for &file in &files {
                if self.shows(sign, file)? {
                    with_sign.push(file);
                }
            }
            tracing::debug!(
                ?sign,
                "{} of {} files show it",
                with_sign.len(),
                files.len()
            );
            if !with_sign.is_empty() {
                any_sign_held |= sign != Sign::IsNoTest;
                files = with_sign;
            }
        }
        // Steps reach the classes of one folder from any of them.
        let is_of_the_same_program = |file: &&PossibleEntry| {
            self.is_named_in_steps(file) && file.path.parent() == files[0].path.parent()
        };
        if files.iter().all(|file| file.text == files[0].text)
            || files.iter().all(is_of_the_same_program)
        {
            return Ok(files[0].path.into());
        }

        let names = files.iter().map(|file| crate::files::label_of(file.path));
        let listed = shorten(&Vec::from_iter(names).join(", "), LONGEST_LIST_OF_FILES);
        if any_sign_held || self.task.is_whole_program() {
            bail!(Unrunnable::Ambiguous(tr!(
                "Several files could be the solution: {listed}.",
                "Решением могут быть несколько файлов: {listed}."
            )));
        }
        bail!(self.missing(tr!(
            "No file defines the task's functions: {listed}.",
            "Ни в одном файле нет функций задачи: {listed}."
        )))
    }

    /// The files that match the pattern and are not for another task. Fails if there is none.
    fn possible_entries(&self) -> anyhow::Result<Vec<PossibleEntry<'_>>> {
        let all_paths = self.staged.files.iter();
        let paths: Vec<_> = all_paths
            .filter(|path| self.pattern.matches(path))
            .collect();
        if paths.is_empty() {
            bail!(self.missing(self.pattern.nothing_matches()));
        }
        let mut files = Vec::new();
        for path in paths {
            let file = PossibleEntry::read(self.staged, path)?;
            if !self.is_for_another_task(&file)? {
                files.push(file);
            }
        }
        if files.is_empty() {
            bail!(self.missing(no_file_for(self.task)));
        }
        Ok(files)
    }

    /// The entry may be in a zip that cannot be opened, which is then the better reason.
    fn missing(&self, reason: String) -> Unrunnable {
        let damaged_zips = &self.staged.damaged_zips;
        if damaged_zips.is_empty() {
            Unrunnable::Missing(reason)
        } else {
            Unrunnable::InDamagedZip(format!("{} {reason}", damaged_zips.join(" ")))
        }
    }

    fn shows(&self, sign: Sign, file: &PossibleEntry) -> anyhow::Result<bool> {
        let task = self.task;
        Ok(match sign {
            Sign::DeclaresAFunction => file.declares_a_function_of(task),
            Sign::IsDetected => self.is_detected(file)?,
            Sign::IsNamedForTheTask => {
                let names_matter = task.is_whole_program() || self.graded_tasks.len() > 1;
                names_matter && self.is_named_for_the_task(file)
            }
            Sign::IsNoTest => !file.language.is_a_test_file(file.path),
            Sign::IsNamedInSteps => self.is_named_in_steps(file),
            Sign::IsMain => {
                let main_file = PathBuf::from(file.language.default_file_name());
                task.is_whole_program() && file.path.file_stem() == main_file.file_stem()
            }
        })
    }

    fn is_detected(&self, file: &PossibleEntry) -> anyhow::Result<bool> {
        // A program that is named for its task is the entry even if a helper does its reading.
        if self.task.is_whole_program() && self.is_named_for_the_task(file) {
            return Ok(true);
        }
        let Some(source) = self.inspect(file)? else {
            return Ok(false);
        };
        Ok(!crate::run::detect(&source, &[self.task]).is_empty())
    }

    /// Gives nothing for a file that cannot be inspected through its own fault.
    fn inspect(&self, file: &PossibleEntry) -> anyhow::Result<Option<SourceFile>> {
        let inspected = self.staged.inspect(file.path, self.runtimes);
        Ok(Unrunnable::sift(inspected)?.ok())
    }

    fn is_named_in_steps(&self, file: &PossibleEntry) -> bool {
        let stem = file.path.file_stem().unwrap_or_default();
        let names_it = |code: &str| {
            code.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
                .any(|word| stem == word)
        };
        file.language.finds_classes_by_name()
            && self.task.cases.iter().any(|case| match &case.input {
                Input::Steps(script) => script.steps.iter().any(|step| names_it(&step.code)),
                Input::Call(_) | Input::Program(_) | Input::Test(_) => false,
            })
    }

    fn is_named_for_the_task(&self, file: &PossibleEntry) -> bool {
        let named = self.task_named_by(file.path);
        named.is_some_and(|named| named.name == self.task.name)
    }

    /// The task whose name the file has, or else the nearest folder around it.
    fn task_named_by(&self, path: &Path) -> Option<&Task> {
        path.with_extension("").iter().rev().find_map(|part| {
            let part = plain_name(&part.to_string_lossy());
            let mut tasks = self.known_tasks.iter();
            tasks.find(|task| plain_name(&task.name) == part)
        })
    }

    /// Whether the file's name or its functions give it to another task, and nothing in it is for this one.
    fn is_for_another_task(&self, file: &PossibleEntry) -> anyhow::Result<bool> {
        let teacher_named_it = matches!(self.pattern, EntryPattern::Glob(_));
        if teacher_named_it && self.graded_tasks.len() == 1 {
            return Ok(false);
        }
        let by_name = self.task_named_by(file.path);
        let mut graded_tasks = self.graded_tasks.iter().copied();
        let by_functions = graded_tasks.find(|task| file.declares_a_function_of(task));
        let other_task = match by_name.or(by_functions) {
            Some(task) if task.name != self.task.name => task,
            _ => return Ok(false),
        };

        let Some(source) = self.inspect(file)? else {
            return Ok(true);
        };
        if self.task.is_whole_program() {
            return Ok(by_name.is_some() || !source.reads_input());
        }
        // A function that both tasks have counts for the one that the file is named for.
        let counts_for_this_task = |function: &Function| {
            let is_taken = by_name.is_some() && other_task.function(&function.name).is_some();
            source.defines(function) && !is_taken
        };
        Ok(!self.task.functions.iter().any(counts_for_this_task))
    }
}

impl<'a> PossibleEntry<'a> {
    fn read(staged: &StagedSubmission, path: &'a Path) -> anyhow::Result<Self> {
        let bytes = std::fs::read(staged.path().join(path))?;
        let text = String::from_utf8_lossy(&bytes).into_owned();
        let language = language::of_file(path).unwrap_or_else(language::default_language);
        Ok(Self {
            path,
            language,
            text,
        })
    }

    fn declares_a_function_of(&self, task: &Task) -> bool {
        let is_declared = |function: &Function| {
            let names = language::names_of(self.language, function);
            names
                .iter()
                .any(|name| self.language.seems_to_define(&self.text, name))
        };
        !task.is_whole_program() && task.functions.iter().any(is_declared)
    }
}

/// The same for `Word-Count` and `word_count`.
fn plain_name(name: &str) -> String {
    name.to_lowercase().replace(['-', '_', ' '], "")
}

pub fn no_file_for(task: &Task) -> String {
    tr!(
        "No file was handed in for the task `{}`.",
        "Для задачи `{}` файл не сдан.",
        task.name
    )
}

#[cfg(test)]
mod tests;
