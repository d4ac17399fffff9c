//! The steps from paths to a [`Suite`]: find the files, read the tasks, then add their cases.

use super::case_file::{CaseFileReader, FileCases};
use super::location::Location;
use super::named_files::{FileFinder, Named};
use super::problem::{Fault, Problems, Remarks};
use super::task_file::TaskFileReader;
use super::{Reading, Request, Suite, data_files, ids, inference, yaml};
use crate::locale::{phrase, tr};
use crate::model::{Case, Task};
use crate::text::shorten;
use rayon::prelude::*;
use std::collections::HashSet;
use std::path::PathBuf;

const LONGEST_DESCRIPTION: usize = 200;

/// A case file, and what came of reading it.
pub struct LoadedFile<'a> {
    pub location: &'a Location,
    /// Nothing if a fault kept all the cases from being read.
    content: Option<FileCases>,
    pub remarks: Remarks,
}

impl LoadedFile<'_> {
    pub fn cases(&self) -> &[Case] {
        self.content.as_ref().map_or(&[], |content| &content.cases)
    }

    pub fn cases_mut(&mut self) -> &mut [Case] {
        self.content
            .as_mut()
            .map_or(&mut [], |content| &mut content.cases)
    }
}

/// Files, sorted by what they hold.
struct SuiteFiles {
    tasks: Vec<Location>,
    cases: Vec<Location>,
}

impl SuiteFiles {
    fn of(files: Vec<Location>) -> Self {
        let (tasks, cases) = files.into_iter().partition(Location::is_task_file);
        Self { tasks, cases }
    }
}

/// What reading has turned up, file by file.
#[derive(Default)]
struct Log {
    files: Vec<LoggedFile>,
    named: Named,
}

struct LoggedFile {
    location: Location,
    remarks: Remarks,
    /// Whether it has turned out to hold a task, or cases of one.
    is_understood: bool,
}

impl Log {
    /// The remarks on the suite's own files, and the paths of the YAML files that are only its data.
    fn set_data_aside(&mut self) -> (Remarks, HashSet<PathBuf>) {
        let is_data = data_files::is_data(&self.named);
        let (mut remarks, mut data) = (Remarks::default(), HashSet::new());
        for file in self.files.drain(..) {
            if !file.is_understood && is_data(&file.location) {
                data.insert(file.location.path().into());
            } else {
                remarks.extend(file.remarks);
            }
        }
        (remarks, data)
    }
}

pub fn load(request: &Request) -> anyhow::Result<Suite> {
    let built_in = SuiteFiles::of(Location::built_in());
    let given = SuiteFiles::of(locate(request)?);
    let mut log = Log::default();
    let mut tasks = read_tasks(&built_in.tasks, &[], &mut log);
    for task in &mut tasks {
        task.engine = (request.engine_of)(&task.name);
    }
    for task in read_tasks(&given.tasks, &tasks, &mut log) {
        match tasks.iter_mut().find(|known| known.name == task.name) {
            Some(built_in) => *built_in = task,
            None => tasks.push(task),
        }
    }

    let mut case_files = if uses_built_in(request) {
        built_in.cases
    } else {
        Vec::new()
    };
    case_files.extend(given.cases.iter().cloned());
    case_files.retain(|file| is_wanted(file, request.reading));
    add_cases(&mut tasks, &case_files, request.reading, &mut log);
    let (mut remarks, data) = log.set_data_aside();
    let on_disk = given.tasks.iter().chain(&given.cases);
    let mut files: Vec<PathBuf> = on_disk.map(|file| file.path().into()).collect();
    files.retain(|path| !data.contains(path));
    for task in &mut tasks {
        if let Err(problem) = inference::complete(task) {
            remarks.problems.push(problem);
        }
    }
    if !remarks.problems.is_empty() {
        return Err(Problems(remarks.problems).into());
    }

    if !uses_built_in(request) {
        tasks.retain(|task| task.folder.is_some() || !task.cases.is_empty());
    }
    Ok(Suite {
        tasks,
        description: describe(request),
        files,
        named_files: log.named.into_distinct_files(),
        warnings: remarks.warnings,
    })
}

fn uses_built_in(request: &Request) -> bool {
    request.built_in || request.paths.is_empty()
}

fn is_wanted(case_file: &Location, reading: Reading) -> bool {
    match reading {
        Reading::Everything => true,
        Reading::TasksOnly => false,
        Reading::Drafts => !case_file.stem().eq_ignore_ascii_case("generated"),
    }
}

fn describe(request: &Request) -> String {
    let mut names: Vec<_> = request
        .paths
        .iter()
        .map(|path| path.display().to_string())
        .collect();
    if uses_built_in(request) {
        names.push(tr!("built-in cases", "встроенные тесты"));
    }
    shorten(&names.join(", "), LONGEST_DESCRIPTION)
}

/// The files that the paths lead to. Each is listed once, however many paths lead to it.
fn locate(request: &Request) -> anyhow::Result<Vec<Location>> {
    let mut files = Vec::new();
    for path in request.paths {
        let found = Location::under(path)?;
        if found.is_empty() {
            anyhow::ensure!(
                request.reading == Reading::Drafts,
                tr!(
                    "`{}` holds no .yaml or .yml files",
                    "в `{}` нет файлов .yaml или .yml",
                    path.display()
                )
            );
        } else if !found.iter().any(Location::is_task_file)
            && let Some(task_file) = Location::task_file_above(path)
        {
            tracing::debug!(cases = ?path, task_file = ?task_file.path(), "using the task file near the cases");
            files.push(task_file);
        }
        files.extend(found);
    }
    let mut seen = HashSet::new();
    files.retain(|file| seen.insert(file.path().canonicalize().unwrap_or(file.path().into())));
    Ok(files)
}

/// The tasks of these files. One that is named as a `built_in` task takes from it what it leaves out.
fn read_tasks(files: &[Location], built_in: &[Task], log: &mut Log) -> Vec<Task> {
    let mut tasks: Vec<Task> = Vec::new();
    for file in files {
        let finder = FileFinder::new(file.path(), file.folder());
        let (task, remarks) = read_task(file, &finder, built_in, &tasks);
        log.named.extend(finder.take_named());
        log.files.push(LoggedFile {
            location: file.clone(),
            remarks,
            is_understood: task.is_some(),
        });
        tasks.extend(task);
    }
    tasks
}

fn read_task(
    file: &Location,
    finder: &FileFinder,
    built_in: &[Task],
    earlier: &[Task],
) -> (Option<Task>, Remarks) {
    let source = match file.read() {
        Ok(source) => source,
        Err(problem) => return (None, problem.into()),
    };
    let mut faults = Vec::new();
    let task = yaml::parse(&source.text, &mut faults).and_then(|root| {
        let reader = TaskFileReader {
            root: &root,
            source: &source,
            finder,
            faults: &mut faults,
        };
        let mut task = reader.read(built_in)?;
        task.folder = file.folder().map(Into::into);
        let namesake = earlier.iter().find(|other| other.name == task.name);
        if let Some(folder) = namesake.and_then(|other| other.folder.as_ref()) {
            let cause = tr!(
                "`{}` holds a task of this name too",
                "задача с таким именем есть и в `{}`",
                folder.display()
            );
            faults.push(Fault::at(
                root.offset_of(&["task"]),
                cause,
                phrase("rename one", "переименуйте одну из них"),
            ));
            return None;
        }
        Some(task)
    });
    (task, source.remarks(faults))
}

/// Reads the case files side by side, and gives each task its cases in the order of the files.
fn add_cases(tasks: &mut [Task], files: &[Location], reading: Reading, log: &mut Log) {
    let mut loaded: Vec<_> = files
        .par_iter()
        .map(|file| read_cases(file, tasks, reading))
        .collect();
    ids::add_folders(&mut loaded);
    ids::report_duplicates(&mut loaded);

    // A list that grew by doubling could be half empty, which in a large suite is many MiB.
    for (index, task) in tasks.iter_mut().enumerate() {
        let contents = loaded.iter().filter_map(|file| file.content.as_ref());
        let own = contents.filter(|content| content.task_index == index);
        task.cases
            .reserve_exact(own.map(|content| content.cases.len()).sum());
    }
    for file in loaded {
        log.files.push(LoggedFile {
            location: file.location.clone(),
            remarks: file.remarks,
            is_understood: file.content.is_some(),
        });
        if let Some(content) = file.content {
            log.named.extend(content.named);
            tasks[content.task_index].cases.extend(content.cases);
        }
    }
}

fn read_cases<'a>(location: &'a Location, tasks: &[Task], reading: Reading) -> LoadedFile<'a> {
    let mut file = LoadedFile {
        location,
        content: None,
        remarks: Remarks::default(),
    };
    match location.read() {
        Ok(source) => {
            let reader = CaseFileReader {
                source: &source,
                path: location.path(),
                stem: &location.stem(),
                tasks,
                reading,
            };
            let mut faults = Vec::new();
            file.content = reader.read(&mut faults);
            file.remarks = source.remarks(faults);
            tracing::debug!(file = %source.name, cases = file.cases().len(), "read a case file");
        }
        Err(problem) => file.remarks.problems.push(problem),
    }
    file
}
