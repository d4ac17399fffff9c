//! YAML files to a checked [`Suite`], and cases back to YAML.

mod as_written;
mod case_entry;
mod case_file;
mod disguise;
mod fields;
pub mod fill;
pub mod format;
mod ids;
mod inference;
mod nesting;
mod node;
mod number_lists;
mod problem;
mod source;
mod syntax;
mod task_file;
pub mod writer;
mod yaml;

pub use source::is_yaml;
pub use task_file::is_plain_name;

use crate::locale::tr;
use crate::model::{Case, Engine, Task, Value};
use crate::text::{shorten, suggestion};
use problem::{Problem, Problems};
use rayon::prelude::*;
use source::{Location, Source};
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

pub struct Suite {
    pub tasks: Vec<Task>,
    /// Which cases these are, for a reader.
    pub description: String,
    /// The files on disk that were read.
    pub files: Vec<PathBuf>,
    /// What is allowed but most likely a slip, each with its file and line.
    pub warnings: Vec<String>,
}

/// What reading the files has turned up so far.
#[derive(Default)]
struct Remarks {
    problems: Vec<Problem>,
    warnings: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    Everything,
    TasksOnly,
    /// What `generate` starts from: no `generated.yaml`, and cases may lack their answers.
    Drafts,
}

pub struct Request<'a> {
    pub paths: &'a [PathBuf],
    /// Add the copy in the binary, which is used anyway when there are no paths.
    pub built_in: bool,
    pub reading: Reading,
    pub engine_of: fn(&str) -> Option<&'static Engine>,
}

impl Suite {
    pub fn load(request: &Request) -> anyhow::Result<Self> {
        let uses_built_in = request.built_in || request.paths.is_empty();
        let (our_tasks, our_cases): (Vec<_>, Vec<_>) = Location::built_in()
            .into_iter()
            .partition(Location::is_task_file);
        let (task_files, mut case_files): (Vec<_>, Vec<_>) = locate(request)?
            .into_iter()
            .partition(Location::is_task_file);
        let files = task_files
            .iter()
            .chain(&case_files)
            .map(|file| file.path().into())
            .collect();
        if uses_built_in {
            case_files.splice(0..0, our_cases);
        }
        case_files.retain(|file| match request.reading {
            Reading::Everything => true,
            Reading::TasksOnly => false,
            Reading::Drafts => !file.stem().eq_ignore_ascii_case("generated"),
        });

        let mut remarks = Remarks::default();
        let mut tasks = read_tasks(&our_tasks, &[], &mut remarks);
        tasks
            .iter_mut()
            .for_each(|task| task.engine = (request.engine_of)(&task.name));
        for given in read_tasks(&task_files, &tasks, &mut remarks) {
            match tasks.iter_mut().find(|task| task.name == given.name) {
                Some(ours) => *ours = given,
                None => tasks.push(given),
            }
        }
        add_cases(
            &mut tasks,
            &case_files,
            request.reading == Reading::Drafts,
            &mut remarks,
        );
        let Remarks { problems, warnings } = remarks;
        if !problems.is_empty() {
            return Err(Problems(problems).into());
        }
        tasks.retain(|task| uses_built_in || task.folder.is_some() || !task.cases.is_empty());

        let ours = uses_built_in.then(|| tr!("built-in cases", "встроенные тесты"));
        let names: Vec<_> = request
            .paths
            .iter()
            .map(|path| path.display().to_string())
            .chain(ours)
            .collect();
        Ok(Self {
            tasks,
            description: shorten(&names.join(", "), 200),
            files,
            warnings,
        })
    }

    /// For the end of a process: freeing a large suite piece by piece only takes time.
    pub fn abandon(self) {
        std::mem::forget(self);
    }

    pub fn task(&self, name: &str) -> anyhow::Result<&Task> {
        let advice = || suggestion(name, self.tasks.iter().map(|task| &*task.name));
        self.tasks
            .iter()
            .find(|task| *task.name == *name)
            .ok_or_else(|| anyhow::anyhow!("unknown task `{name}`; {}", advice()))
    }
}

/// What a YAML text holds, whatever task it is for. Nothing if it has a fault.
pub fn plain_data(text: &str) -> Option<Value> {
    let mut faults = Vec::new();
    let root = yaml::parse(text, 0, case_file::ALIAS_BUDGET, &mut faults)?;
    fields::read(&root, 0, &mut faults).filter(|_| faults.is_empty())
}

/// Each file once, however many of the paths lead to it.
fn locate(request: &Request) -> anyhow::Result<Vec<Location>> {
    let mut files = Vec::new();
    for path in request.paths {
        let found = Location::under(path)?;
        anyhow::ensure!(
            !found.is_empty() || request.reading == Reading::Drafts,
            "`{}` holds no .yaml or .yml files",
            path.display()
        );
        if !found.is_empty() && !found.iter().any(Location::is_task_file) {
            files.extend(Location::task_file_above(path));
        }
        files.extend(found);
    }
    let mut seen = HashSet::new();
    files.retain(|file| seen.insert(file.path().canonicalize().unwrap_or(file.path().into())));
    Ok(files)
}

fn read_tasks(files: &[Location], ours: &[Task], remarks: &mut Remarks) -> Vec<Task> {
    let mut tasks: Vec<Task> = Vec::new();
    for file in files {
        let Ok(source) = file
            .read()
            .map_err(|problem| remarks.problems.push(problem))
        else {
            continue;
        };
        let mut faults = Vec::new();
        let root = yaml::parse(&source.text, 0, case_file::ALIAS_BUDGET, &mut faults);
        let built_in = |name: &str| ours.iter().find(|task| *task.name == *name).cloned();
        if let Some(mut task) = root
            .as_ref()
            .and_then(|root| task_file::read(root, built_in, &mut faults))
        {
            task.folder = matches!(file, Location::Disk(_))
                .then(|| crate::files::folder_of(file.path()).into());
            match tasks
                .iter()
                .find(|other| other.name == task.name)
                .and_then(|other| other.folder.as_ref())
            {
                Some(folder) => {
                    let offset = root
                        .as_ref()
                        .and_then(|root| root.entry("task"))
                        .map_or(0, |entry| entry.offset);
                    faults.push(problem::Fault::at(
                        offset,
                        format!(
                            "`{}` holds a task of this name too; rename one",
                            folder.display()
                        ),
                    ));
                }
                None => tasks.push(task),
            }
        }
        remarks.warnings.extend(source.warnings(&faults));
        remarks.problems.extend(source.problems(faults));
    }
    tasks
}

fn add_cases(tasks: &mut [Task], files: &[Location], open_answers: bool, remarks: &mut Remarks) {
    let read = |file: &Location| match file.read() {
        Ok(source) => {
            let mut faults = Vec::new();
            let cases = case_file::Reader {
                source: &source,
                stem: file.stem(),
                tasks,
                open_answers,
            }
            .read(&mut faults);
            (
                cases,
                Remarks {
                    warnings: source.warnings(&faults),
                    problems: source.problems(faults),
                },
            )
        }
        Err(problem) => (
            None,
            Remarks {
                problems: vec![problem],
                ..Remarks::default()
            },
        ),
    };
    let (mut read, mut found): (Vec<_>, Vec<Remarks>) = files.par_iter().map(read).unzip();
    ids::add_folders(
        files
            .iter()
            .zip(&mut read)
            .filter_map(|(file, read)| Some((file, &mut read.as_mut()?.1)))
            .collect(),
    );

    let mut seen: HashMap<&str, &Case> = HashMap::new();
    for ((file, read), found) in files.iter().zip(&read).zip(&mut found) {
        let source = std::cell::LazyCell::new(|| {
            file.read()
                .unwrap_or_else(|problem| Source::new(problem.file, String::new()))
        });
        for case in read.iter().flat_map(|(_, cases)| cases) {
            let ids = [Some(&case.id), case.hidden_id.as_ref()]
                .into_iter()
                .flatten();
            if let Some(first) = ids
                .filter_map(|id| seen.insert(id, case))
                .find(|first| !std::ptr::eq(*first, case))
            {
                let message = format!(
                    "duplicate case `{}`, first at {}:{}; rename one",
                    shorten(&case.id, 100),
                    first.file,
                    first.line
                );
                found.problems.push(Problem {
                    file: case.file.clone(),
                    line: Some((
                        case.line,
                        source.line(case.line).chars().take(200).collect(),
                    )),
                    message,
                });
            }
        }
        found
            .problems
            .sort_by_key(|problem| problem.line.as_ref().map(|(number, _)| *number));
    }
    for found in found {
        remarks.problems.extend(found.problems);
        remarks.warnings.extend(found.warnings);
    }
    for (task, cases) in read.into_iter().flatten() {
        tasks[task].cases.extend(cases);
    }
    remarks
        .problems
        .extend(tasks.iter_mut().filter_map(inference::complete));
}

#[cfg(fuzzing)]
pub fn fuzz_yaml(bytes: &[u8]) {
    static TASKS: std::sync::OnceLock<Vec<Task>> = std::sync::OnceLock::new();
    let request = Request {
        paths: &[],
        built_in: true,
        reading: Reading::TasksOnly,
        engine_of: crate::tasks::engine,
    };
    let tasks = TASKS.get_or_init(|| {
        Suite::load(&request)
            .map(|suite| suite.tasks)
            .unwrap_or_default()
    });
    let source = Source::new("fuzz".into(), crate::files::decode(bytes.to_vec()).0);
    let mut faults = Vec::new();
    case_file::Reader {
        source: &source,
        stem: "fuzz".into(),
        tasks,
        open_answers: false,
    }
    .read(&mut faults);
    yaml::parse(&source.text, 0, 1000, &mut faults)
        .map(|root| task_file::read(&root, |_| None, &mut faults));
    Problems(source.problems(faults)).to_string();
}
