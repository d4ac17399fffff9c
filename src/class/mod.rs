//! Grades a folder of submissions.

mod entry;
mod folder;
mod marking;
pub mod roster;
mod staging;
pub mod submissions;

pub use folder::{CLASS_FILE, Folder};

use crate::files::fingerprint;
use crate::model::{Class, REPORT_VERSION, ShardInfo, Student, Task, round_points};
use crate::run::Options;
use crate::solution::python::Interpreter;
use crate::solution::{Setup, is_interrupted, on_threads, task_program_files};
use crate::suite::Suite;
use marking::Marked;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use submissions::Submission;

/// What a submission is.
pub enum How {
    Python { entry: Option<globset::GlobMatcher>, interpreter: Arc<Interpreter> },
    Command(String),
    Console(String),
}

pub struct Grading<'a> {
    pub suite: &'a Suite,
    pub tasks: Vec<&'a Task>,
    pub how: How,
    pub build: Option<String>,
    pub setup: Setup,
    pub options: Options,
}

enum Progress {
    Done(Student),
    /// It timed out, perhaps only because others were running beside it.
    InDoubt(Box<Marked>),
}

impl Grading<'_> {
    /// What each student would be graded on, or why they cannot be.
    pub fn preview(&self, submission: &Submission) -> String {
        let files = self.stage(submission).and_then(|staged| {
            let entries = self.tasks.iter().map(|task| self.entry_of(&staged, task)).collect::<Result<Vec<_>, _>>()?;
            let files = Some(entries.into_iter().flatten().collect::<Vec<_>>())
                .filter(|files| !files.is_empty())
                .unwrap_or(staged.files);
            Ok(files.iter().map(|file| file.display().to_string()).collect::<Vec<_>>().join(", "))
        });
        files.unwrap_or_else(|(_, reason)| format!("({reason})"))
    }

    /// Gives the class and how many of it were graded anew; nothing if the run was interrupted.
    pub fn grade(
        &self,
        everyone: &[Submission],
        shard: Option<(usize, usize)>,
        out: &Folder,
    ) -> anyhow::Result<Option<(Class, usize)>> {
        let settings = self.settings_fingerprint();
        let mine: Vec<_> = everyone
            .iter()
            .enumerate()
            .filter(|(place, _)| shard.is_none_or(|(index, count)| place % count + 1 == index))
            .map(|(_, one)| one)
            .collect();
        let bar = if self.options.shows_progress {
            indicatif::ProgressBar::new(mine.len() as u64)
        } else {
            indicatif::ProgressBar::hidden()
        };
        let (progress, next, anew): (Vec<OnceLock<Progress>>, _, _) =
            (mine.iter().map(|_| OnceLock::new()).collect(), AtomicUsize::new(0), AtomicUsize::new(0));
        on_threads(self.setup.jobs, || {
            loop {
                let index = next.fetch_add(1, Ordering::SeqCst);
                let Some(submission) = mine.get(index).filter(|_| !is_interrupted()) else { return Ok(()) };
                let staged = self.stage(submission);
                let content = staged.as_ref().map_or_else(|(_, reason)| reason.clone(), staging::Staged::fingerprint);
                let current = fingerprint([&settings, &submission.student, &content]);
                let state = match out.earlier(&submission.stem, &current) {
                    Some(student) => Progress::Done(student),
                    None => {
                        let mut marked = self
                            .mark(submission, &staged, None)
                            .inspect_err(|_| next.store(mine.len(), Ordering::SeqCst))?;
                        marked.student.fingerprint = current;
                        anew.fetch_add(1, Ordering::Relaxed);
                        if marked.first_timeout().is_some() && self.setup.jobs > 1 {
                            Progress::InDoubt(Box::new(marked))
                        } else {
                            Progress::Done(keep(marked, out)?)
                        }
                    }
                };
                progress[index].get_or_init(|| state);
                bar.inc(1);
            }
        })?;
        let settle = |(state, submission): (OnceLock<Progress>, &&Submission)| match state
            .into_inner()
            .filter(|_| !is_interrupted())
        {
            Some(Progress::Done(student)) => Ok(student),
            Some(Progress::InDoubt(marked)) => keep(self.again_alone(submission, *marked)?, out),
            None => Ok(Student::default()),
        };
        let students = progress.into_iter().zip(&mine).map(settle).collect::<anyhow::Result<_>>()?;
        bar.finish_and_clear();
        if is_interrupted() {
            return Ok(None);
        }
        let names = everyone.iter().map(|one| &one.student).chain([&settings]);
        let class = Class {
            version: REPORT_VERSION,
            cases: self.suite.description.clone(),
            tasks: self.tasks.iter().map(|task| task.name.clone()).collect(),
            rules: self.tasks.iter().flat_map(|task| &task.rules).map(|rule| rule.id.clone()).collect(),
            max_score: round_points(self.tasks.iter().map(|task| self.full_marks(task)).sum()),
            shard: shard.map(|(index, count)| ShardInfo { index, count, fingerprint: fingerprint(names) }),
            students,
        };
        out.store_class(&class)?;
        Ok(Some((class, anew.into_inner())))
    }

    /// One case tells whether the machine's load was to blame; only then is all of it run again.
    fn again_alone(&self, submission: &Submission, marked: Marked) -> anyhow::Result<Marked> {
        if self.mark(submission, &self.stage(submission), marked.first_timeout())?.first_timeout().is_some() {
            return Ok(marked);
        }
        let mut again = self.mark(submission, &self.stage(submission), None)?;
        again.student.fingerprint = marked.student.fingerprint;
        Ok(again)
    }

    fn settings_fingerprint(&self) -> String {
        let programs = self.tasks.iter().flat_map(|task| {
            task.reference.iter().chain(&task.checker).zip(std::iter::repeat(task.folder.clone().unwrap_or_default()))
        });
        let files = self
            .suite
            .files
            .iter()
            .cloned()
            .chain(programs.flat_map(|(line, folder)| task_program_files(line, &folder)));
        let cases = self
            .tasks
            .iter()
            .flat_map(|task| &task.cases)
            .map(|case| format!("{} {} {:?}", case.id, case.call.key(), case.expect).into_bytes());
        let options = format!(
            "{} {} {:?} {} {}",
            env!("CARGO_PKG_VERSION"),
            self.options.identity,
            self.build,
            self.options.command,
            crate::model::language::is_russian()
        );
        fingerprint(
            files.map(|file| std::fs::read(file).unwrap_or_default()).chain(cases).chain([options.into_bytes()]),
        )
    }
}

/// What an interruption cut short is not kept.
fn keep(marked: Marked, out: &Folder) -> anyhow::Result<Student> {
    if !is_interrupted() {
        out.store(&marked)?;
    }
    Ok(marked.student)
}
