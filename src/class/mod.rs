//! Grades a folder of submissions.

mod contents;
mod entry;
mod folder;
mod grade_student;
mod ledger;
mod obstacle;
pub mod roster;
mod row;
mod settings;
mod staging;
pub mod submissions;
mod unrecorded;

pub use folder::{CLASS_FILE, Folder, refuse_to_replace_inputs};

use crate::files::fingerprint;
use crate::language::python::Interpreter;
use crate::model::{Class, REPORT_VERSION, ShardInfo, Student, Task, TaskFault, round_points};
use crate::run::Options;
use crate::solution::{Setup, is_interrupted, on_threads};
use crate::suite::Suite;
use grade_student::Marked;
use indicatif::ProgressBar;
use obstacle::Obstacle;
use staging::Staged;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use submissions::Submission;

/// What a submission is.
pub enum How {
    Python {
        entry: Option<globset::GlobMatcher>,
        interpreter: Arc<Interpreter>,
    },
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
    /// The submissions and the roster, which are no part of a task even if they lie in its folder.
    pub class_inputs: Vec<PathBuf>,
}

/// Where a student stands after one attempt.
enum Progress {
    /// The marks of an earlier run still hold.
    Unchanged(Student),
    Graded(Student),
    /// It timed out, perhaps only because others were running beside it.
    TimedOut(Box<Marked>),
    /// Its build or the machine failed, perhaps for the same reason.
    TryAlone,
}

impl Grading<'_> {
    /// What a student would be graded on, or why they cannot be.
    pub fn preview(&self, submission: &Submission) -> String {
        let staged = match Staged::copy(&submission.paths) {
            Ok(staged) => staged,
            Err(error) => return format!("({error:#})"),
        };
        let mut shown = indexmap::IndexSet::new();
        for task in &self.tasks {
            match self.entry_of(&staged, task) {
                Ok(Some(file)) => shown.extend([file.display().to_string()]),
                Ok(None) => {
                    shown.extend(staged.files.iter().map(|file| file.display().to_string()))
                }
                Err(error) => shown.extend([format!("({error:#})")]),
            }
        }
        Vec::from_iter(shown).join(", ")
    }

    /// Gives the class and how many of it kept the marks of an earlier run; nothing if the run was interrupted.
    pub fn grade(
        &self,
        everyone: &[Submission],
        shard: Option<(usize, usize)>,
        out: &Folder,
    ) -> anyhow::Result<Option<(Class, usize)>> {
        let settings = self.settings(out)?;
        let is_mine = |place: &usize| shard.is_none_or(|(index, count)| place % count + 1 == index);
        let mine: Vec<_> = (0..everyone.len())
            .filter(is_mine)
            .map(|place| &everyone[place])
            .collect();
        out.keep_only_reports_of(everyone.iter().map(|one| one.stem.as_str()))?;

        let progress = self.side_by_side(&mine, &settings.for_marks, out)?;
        let unchanged = progress
            .iter()
            .filter(|state| matches!(state, Progress::Unchanged(_)))
            .count();
        let mut students = Vec::new();
        for (submission, state) in mine.iter().zip(progress).take_while(|_| !is_interrupted()) {
            students.push(self.settle(submission, state, &settings.for_marks, out)?);
        }
        if is_interrupted() {
            return Ok(None);
        }
        let names = everyone
            .iter()
            .map(|one| &one.student)
            .chain([&settings.for_shards]);
        let class = Class {
            version: REPORT_VERSION,
            cases: self.suite.description.clone(),
            tasks: self.tasks.iter().map(|task| task.name.clone()).collect(),
            rules: self
                .tasks
                .iter()
                .flat_map(|task| &task.rules)
                .map(|rule| rule.id.clone())
                .collect(),
            max_score: round_points(self.tasks.iter().map(|task| self.full_marks(task)).sum()),
            shard: shard.map(|(index, count)| ShardInfo {
                index,
                count,
                fingerprint: fingerprint(names),
            }),
            students,
        };
        out.store_class(&class)?;
        Ok(Some((class, unchanged)))
    }

    /// The first attempt at every student, `--jobs` at a time. Only a fault of the task's ends it.
    fn side_by_side(
        &self,
        mine: &[&Submission],
        settings: &str,
        out: &Folder,
    ) -> anyhow::Result<Vec<Progress>> {
        let bar = if self.options.shows_progress {
            ProgressBar::new(mine.len() as u64)
        } else {
            ProgressBar::hidden()
        };
        let progress: Vec<OnceLock<Progress>> = mine.iter().map(|_| OnceLock::new()).collect();
        let next = AtomicUsize::new(0);
        on_threads(self.setup.jobs, || {
            loop {
                let index = next.fetch_add(1, Ordering::SeqCst);
                let Some(submission) = mine.get(index).filter(|_| !is_interrupted()) else {
                    return Ok(());
                };
                let state = match catching_panics(|| self.first_attempt(submission, settings, out))
                {
                    Ok(state) => state,
                    Err(error) if error.is::<TaskFault>() => {
                        next.store(mine.len(), Ordering::SeqCst);
                        return Err(error);
                    }
                    Err(_) => Progress::TryAlone,
                };
                progress[index].get_or_init(|| state);
                bar.inc(1);
            }
        })?;
        bar.finish_and_clear();
        Ok(progress
            .into_iter()
            .map(|state| state.into_inner().unwrap_or(Progress::TryAlone))
            .collect())
    }

    fn first_attempt(
        &self,
        submission: &Submission,
        settings: &str,
        out: &Folder,
    ) -> anyhow::Result<Progress> {
        let staged = stage(submission)?;
        let current = marks_fingerprint(settings, submission, &staged);
        if let Some(student) = out.earlier(&submission.stem, &current) {
            return Ok(Progress::Unchanged(student));
        }
        let mut marked = self.mark(submission, &staged, None)?;
        marked.student.fingerprint = current;
        let had_company = self.setup.jobs > 1;
        Ok(if had_company && marked.build_failed {
            Progress::TryAlone
        } else if had_company && marked.first_timeout().is_some() {
            Progress::TimedOut(Box::new(marked))
        } else {
            Progress::Graded(keep(marked, out)?)
        })
    }

    /// Gives a student in doubt the machine to themselves. If it fails even so, they are not graded.
    fn settle(
        &self,
        submission: &Submission,
        state: Progress,
        settings: &str,
        out: &Folder,
    ) -> anyhow::Result<Student> {
        let timed_out = match state {
            Progress::Unchanged(student) | Progress::Graded(student) => return Ok(student),
            Progress::TimedOut(marked) => Some(*marked),
            Progress::TryAlone => None,
        };
        let attempt = || {
            // One case tells whether the machine's load was to blame; only then is all of it run again.
            if let Some(marked) = timed_out
                && self
                    .mark(submission, &stage(submission)?, marked.first_timeout())?
                    .first_timeout()
                    .is_some()
            {
                return Ok(marked);
            }
            let staged = stage(submission)?;
            let mut marked = self.mark(submission, &staged, None)?;
            marked.student.fingerprint = marks_fingerprint(settings, submission, &staged);
            Ok(marked)
        };
        match catching_panics(attempt) {
            Ok(marked) => keep(marked, out),
            Err(error) if error.is::<TaskFault>() => Err(error),
            Err(error) => keep(self.not_graded(submission, &error), out),
        }
    }
}

fn stage(submission: &Submission) -> anyhow::Result<Result<Staged, Obstacle>> {
    Obstacle::sift(Staged::copy(&submission.paths))
}

/// Equal when grading this student again would change nothing.
fn marks_fingerprint(
    settings: &str,
    submission: &Submission,
    staged: &Result<Staged, Obstacle>,
) -> String {
    let content = staged
        .as_ref()
        .map_or_else(|obstacle| &obstacle.reason, |staged| &staged.fingerprint);
    fingerprint([settings, &submission.student, content])
}

/// A bug of ours that one submission meets must not cost the others their marks.
fn catching_panics<T>(work: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<T> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(anyhow::anyhow!("the grader met a bug of its own")))
}

/// What an interruption cut short is not kept.
fn keep(marked: Marked, out: &Folder) -> anyhow::Result<Student> {
    if !is_interrupted() {
        out.store(&marked)?;
    }
    Ok(marked.student)
}
