//! Grades one student: builds the submission, and checks its solution of each task.

use super::Grading;
use super::entry::{EntryPattern, EntrySearch, no_file_for};
use super::listings;
use super::staging::StagedSubmission;
use super::student_result::{Reports, StudentResult};
use super::submissions::Submission;
use super::unrunnable::Unrunnable;
use crate::model::{CaseReport, REPORT_VERSION, Report, RunInfo, Status, Student, Task};
use crate::run::{self, Detail, HiddenCases, RunOptions, Unattempted};
use crate::solution::{self, Description, Setup};
use crate::text::shell_word;
use indexmap::IndexSet;
use std::collections::HashSet;
use std::path::PathBuf;

/// A task, and how it went for one student.
struct TaskAttempt<'a> {
    task: &'a Task,
    result: Result<CheckedTask, Unrunnable>,
}

/// One task's run on a submission.
struct CheckedTask {
    /// The source file that was checked. There is none where a command is run.
    file: Option<String>,
    reports: Reports,
}

impl Grading<'_> {
    /// The files that a student would be graded on, or in brackets why they cannot be.
    pub fn preview(&self, submission: &Submission) -> String {
        let staged = match StagedSubmission::copy(&submission.handed_in) {
            Ok(staged) => staged,
            Err(error) => return format!("({error:#})"),
        };
        let mut shown = IndexSet::new();
        if let Some(pattern) = self.solution.source() {
            for task in &self.tasks {
                shown.insert(match self.find_entry(pattern, &staged, task) {
                    Ok(file) => crate::files::label_of(&file),
                    Err(error) => format!("({error:#})"),
                });
            }
        } else {
            shown.extend(staged.files.iter().map(|file| crate::files::label_of(file)));
        }
        Vec::from_iter(shown).join(", ")
    }

    /// Runs every task, or just the `only` case. An error is never the student's fault.
    pub(super) fn grade_student(
        &self,
        submission: &Submission,
        staged: &Result<StagedSubmission, Unrunnable>,
        only: Option<&CaseReport>,
    ) -> anyhow::Result<StudentResult> {
        let mut result = self.blank_result(submission);
        let listings = staged.as_ref().map(listings::read).unwrap_or_default();
        let mut ready = staged.as_ref().map_err(Unrunnable::clone);
        if let Ok(staged) = staged
            && let Some(line) = &self.build
            && let Err(why) = solution::build(line, &self.setup_in(staged))?
        {
            result.build_failed = true;
            ready = Err(Unrunnable::Broken(why));
        }

        let mut attempts = Vec::new();
        for &task in &self.tasks {
            if only.is_some_and(|case| case.task != task.name) {
                continue;
            }
            let result = match &ready {
                Ok(staged) => Unrunnable::sift(self.check_task(staged, task, only))?
                    .map_err(|why| without_temporary_path(why, staged)),
                Err(why) => Err(why.clone()),
            };
            attempts.push(TaskAttempt { task, result });
        }
        count_each_program_once(&mut attempts);

        for attempt in attempts {
            let task = attempt.task;
            match attempt.result {
                Ok(checked) => result.add_task(checked.file, checked.reports),
                Err(why) => result.add_unrunnable_task(task, self.full_marks(task), why),
            }
        }
        listings::attach(listings, &mut result);
        result.conclude(staged.as_ref().map_or(&[], |staged| &staged.damaged_zips));
        for remark in &submission.remarks {
            result.remark(remark);
        }
        Ok(result)
    }

    /// The student's result before any task is run.
    pub(super) fn blank_result(&self, submission: &Submission) -> StudentResult {
        let student = Student {
            name: submission.student.clone(),
            id: submission.id.clone(),
            late: submission.is_late,
            overridden: submission.overridden.clone(),
            stem: submission.stem.clone(),
            status: Status::Graded,
            ..Student::default()
        };
        let run = RunInfo {
            cases: self.suite.description.clone(),
            solution: submission.student.clone(),
            seed: self.setup.seed,
            ..RunInfo::default()
        };
        let report = Report {
            version: REPORT_VERSION,
            run,
            overridden: submission.overridden.clone(),
            ..Report::default()
        };
        StudentResult::new(student, report)
    }

    pub(super) fn full_marks(&self, task: &Task) -> f64 {
        run::most_points(task, &self.solution, self.options.depth)
    }

    /// The setup for running inside a submission. It has one job, since students run side by side.
    fn setup_in(&self, staged: &StagedSubmission) -> Setup {
        let mut setup = self.setup.clone();
        setup.folder = staged.root.clone();
        setup.jobs = 1;
        if let Some(policy) = &mut setup.sandbox {
            policy.allowed.push(staged.path().into());
        }
        setup
    }

    pub(super) fn find_entry(
        &self,
        pattern: &EntryPattern,
        staged: &StagedSubmission,
        task: &Task,
    ) -> anyhow::Result<PathBuf> {
        let search = EntrySearch {
            staged,
            task,
            graded_tasks: &self.tasks,
            known_tasks: &self.suite.tasks,
            pattern,
            runtimes: &self.setup.runtimes,
        };
        search.find()
    }

    fn check_task(
        &self,
        staged: &StagedSubmission,
        task: &Task,
        only: Option<&CaseReport>,
    ) -> anyhow::Result<CheckedTask> {
        let solution = self.solution.with_source(|pattern| {
            let entry = self.find_entry(pattern, staged, task)?;
            tracing::debug!(task = &*task.name, file = %entry.display(), "chose the solution");
            staged.inspect(&entry, &self.setup.runtimes)
        })?;
        let file = solution.source().map(|source| source.label.clone());
        let options = RunOptions {
            tasks: vec![task.name.to_string()],
            filter: only.map(|case| case.id.clone()),
            unattempted: Unattempted::Fails,
            detail: match only {
                Some(_) => Detail::VerdictsOnly,
                None => Detail::Findings,
            },
            hidden: HiddenCases::InSecondReport,
            command: self.command_to_repeat(&solution, task),
            ..self.options.clone()
        };
        let run = run::check_solution(self.suite, solution, &self.setup_in(staged), &options)?;
        let reports = Reports {
            for_teacher: run.revealed.unwrap_or_else(|| run.report.clone()),
            for_student: run.report,
        };
        Ok(CheckedTask { file, reports })
    }

    /// The `grader check` that repeats a task's run in the student's own folder.
    fn command_to_repeat(&self, solution: &Description, task: &Task) -> String {
        let named = match solution {
            Description::Source(file) => format!(" --file {}", shell_word(&file.label)),
            Description::Protocol(command) => format!(" --cmd {}", shell_word(&command.line)),
            Description::Console(command) => format!(" --console {}", shell_word(&command.line)),
            Description::BuiltIn(_) => String::new(),
        };
        let task = shell_word(&task.name);
        format!("{}{named} --task {task}", self.options.command)
    }
}

/// Names files as the student knows them, and not by the folder of our copy.
fn without_temporary_path(why: Unrunnable, staged: &StagedSubmission) -> Unrunnable {
    match why {
        Unrunnable::Broken(reason) => {
            let folder = staged.path().join("").display().to_string();
            Unrunnable::Broken(reason.replace(&folder, ""))
        }
        other => other,
    }
}

/// Takes a program's marks away from the tasks that it was not written for.
///
/// A program whose name tells no task is tried on each. It counts for the one that it does best,
/// and for any that it solves in full. What else it passes is chance.
fn count_each_program_once(attempts: &mut [TaskAttempt]) {
    struct ProgramRun {
        attempt_index: usize,
        file: String,
        share_passed: f64,
    }

    let mut runs = Vec::new();
    for (attempt_index, attempt) in attempts.iter().enumerate() {
        if attempt.task.is_whole_program()
            && let Ok(checked) = &attempt.result
            && let Some(file) = &checked.file
        {
            let summary = &checked.reports.for_student.summary;
            runs.push(ProgramRun {
                attempt_index,
                file: file.clone(),
                share_passed: summary.passed as f64 / summary.total.max(1) as f64,
            });
        }
    }
    runs.sort_by(|one, other| other.share_passed.total_cmp(&one.share_passed));

    let mut counted_files = HashSet::new();
    for run in runs {
        let is_its_best = counted_files.insert(run.file);
        if !is_its_best && run.share_passed < 1.0 {
            let attempt = &mut attempts[run.attempt_index];
            attempt.result = Err(Unrunnable::Missing(no_file_for(attempt.task)));
        }
    }
}
