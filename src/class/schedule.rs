//! The order in which a class is graded.
//!
//! Students are first graded side by side. Whoever may have failed only because the machine was
//! busy is then graded again alone, so that nobody's mark depends on the others.

use super::Grading;
use super::changes;
use super::enrolment::Enrolment;
use super::output_folder::OutputFolder;
use super::staging::StagedSubmission;
use super::student_result::StudentResult;
use super::submissions::Submission;
use super::unrunnable::Unrunnable;
use crate::files::fingerprint;
use crate::locale::tr;
use crate::model::{Class, REPORT_VERSION, ShardInfo, Student, TaskFault, round_points};
use crate::process::is_interrupted;
use crate::run::{Progress, Shard};
use crate::work_queue;
use anyhow::anyhow;
use indicatif::ProgressBar;
use std::panic::{AssertUnwindSafe, catch_unwind};
use tracing::debug;

/// The marks of a class, or of one shard of it.
pub struct GradedClass {
    pub class: Class,
    /// How many students kept the marks of an earlier run.
    pub unchanged: usize,
}

/// Where a student stands after the attempt beside the others.
enum Standing {
    /// The marks of an earlier run still hold.
    Unchanged(Student),
    Graded(Student),
    /// A case timed out, perhaps only because others were running beside it.
    TimedOut(Box<StudentResult>),
    /// The build or the machine failed, perhaps for the same reason.
    NeedsRetry,
}

impl Grading<'_> {
    /// Grades everyone, or the shard's part of them, into `out`. Gives nothing if interrupted.
    pub fn grade(
        &self,
        enrolment: &Enrolment,
        shard: Option<Shard>,
        out: &OutputFolder,
    ) -> anyhow::Result<Option<GradedClass>> {
        let everyone = &enrolment.everyone;
        let fingerprints = self.fingerprints(out)?;
        out.keep_only_reports_of(everyone.iter().map(|one| one.stem.as_str()))?;
        let schedule = Schedule {
            grading: self,
            settings_fingerprint: &fingerprints.for_marks,
            out,
        };
        let submissions = part_of(everyone, shard);
        let standings = schedule.side_by_side(&submissions)?;

        let mut class = self.empty_class();
        let mut unchanged = 0;
        for (submission, standing) in submissions.into_iter().zip(standings) {
            if is_interrupted() {
                break;
            }
            class.students.push(match standing {
                Standing::Unchanged(student) => {
                    unchanged += 1;
                    student
                }
                Standing::Graded(student) => student,
                Standing::TimedOut(result) => schedule.alone(submission, Some(*result))?,
                Standing::NeedsRetry => schedule.alone(submission, None)?,
            });
        }
        if is_interrupted() {
            return Ok(None);
        }
        if let Some(Shard { index, count }) = shard {
            let mut parts: Vec<_> = everyone.iter().map(particulars).collect();
            parts.push(format!("{:?}", enrolment.gradebook));
            parts.push(fingerprints.for_shards.clone());
            class.shard = Some(ShardInfo {
                index,
                count,
                fingerprint: fingerprint(parts),
            });
        }
        class.settings = fingerprints.for_shards.clone();
        class.doubts.clone_from(&enrolment.doubts);
        class.gradebook.clone_from(&enrolment.gradebook);
        if let Some(earlier) = out.earlier_class() {
            class.changes = changes::between(&earlier, &class);
        }
        out.store_class(&class)?;
        Ok(Some(GradedClass { class, unchanged }))
    }

    /// The one total out of which everyone is scored.
    pub fn max_score(&self) -> f64 {
        round_points(self.tasks.iter().map(|task| self.full_marks(task)).sum())
    }

    fn empty_class(&self) -> Class {
        let rules = self.tasks.iter().flat_map(|task| &task.rules);
        Class {
            version: REPORT_VERSION,
            cases: self.suite.description.clone(),
            tasks: self.tasks.iter().map(|task| task.name.clone()).collect(),
            rules: rules.map(|rule| rule.id.clone()).collect(),
            max_score: self.max_score(),
            ..Class::default()
        }
    }
}

/// The students of a shard, who are dealt out in turn like cards.
fn part_of(everyone: &[Submission], shard: Option<Shard>) -> Vec<&Submission> {
    let Shard { index, count } = shard.unwrap_or(Shard { index: 1, count: 1 });
    everyone.iter().skip(index - 1).step_by(count).collect()
}

/// One run of grading into an output folder.
struct Schedule<'a> {
    grading: &'a Grading<'a>,
    /// Stands for all that decides marks but the submissions.
    settings_fingerprint: &'a str,
    out: &'a OutputFolder,
}

impl Schedule<'_> {
    /// The first attempt at every student, `--jobs` at a time. Only a fault of the task's ends it.
    fn side_by_side(&self, submissions: &[&Submission]) -> anyhow::Result<Vec<Standing>> {
        let bar = match self.grading.options.progress {
            Progress::Shown => ProgressBar::new(submissions.len() as u64),
            Progress::Hidden => ProgressBar::hidden(),
        };
        let standings = work_queue::map(self.grading.setup.jobs, submissions, |_, submission| {
            if is_interrupted() {
                return Ok(Standing::NeedsRetry);
            }
            let attempt = catching_panics(|| self.first_attempt(submission));
            bar.inc(1);
            match attempt {
                Ok(standing) => Ok(standing),
                Err(error) if error.is::<TaskFault>() => Err(error),
                Err(_) => Ok(Standing::NeedsRetry),
            }
        });
        bar.finish_and_clear();
        standings
    }

    fn first_attempt(&self, submission: &Submission) -> anyhow::Result<Standing> {
        let staged = stage(submission)?;
        let fingerprint = self.marks_fingerprint(submission, &staged);
        if let Some(student) = self.out.earlier_marks(&submission.stem, &fingerprint) {
            debug!(student = submission.student, "the earlier marks still hold");
            return Ok(Standing::Unchanged(student));
        }
        debug!(student = submission.student, "grading");
        let mut result = self.grading.grade_student(submission, &staged, None)?;
        result.student.fingerprint = fingerprint;
        result.student.work = work_fingerprint(&staged);

        let had_company = self.grading.setup.jobs > 1;
        if had_company && result.build_failed {
            return Ok(Standing::NeedsRetry);
        }
        if had_company && result.first_timeout().is_some() {
            return Ok(Standing::TimedOut(Box::new(result)));
        }
        Ok(Standing::Graded(self.store(result)?))
    }

    /// Gives a student in doubt the machine to themselves. If that fails too, they are not graded.
    fn alone(
        &self,
        submission: &Submission,
        timed_out: Option<StudentResult>,
    ) -> anyhow::Result<Student> {
        debug!(
            student = submission.student,
            timed_out = timed_out.is_some(),
            "trying again alone, since the machine's load may be to blame"
        );
        match catching_panics(|| self.second_attempt(submission, timed_out)) {
            Ok(result) => self.store(result),
            Err(error) if error.is::<TaskFault>() => Err(error),
            Err(error) => {
                let blank = self.grading.blank_result(submission);
                self.store(blank.not_graded(&error))
            }
        }
    }

    fn second_attempt(
        &self,
        submission: &Submission,
        timed_out: Option<StudentResult>,
    ) -> anyhow::Result<StudentResult> {
        // One case tells whether the load was to blame. Only then is all of it run again.
        if let Some(earlier) = timed_out {
            let staged = stage(submission)?;
            let case = earlier.first_timeout();
            let probe = self.grading.grade_student(submission, &staged, case)?;
            if probe.first_timeout().is_some() {
                return Ok(earlier);
            }
        }
        let staged = stage(submission)?;
        let mut result = self.grading.grade_student(submission, &staged, None)?;
        result.student.fingerprint = self.marks_fingerprint(submission, &staged);
        result.student.work = work_fingerprint(&staged);
        Ok(result)
    }

    /// Stays the same as long as grading this student again would change nothing.
    fn marks_fingerprint(
        &self,
        submission: &Submission,
        staged: &Result<StagedSubmission, Unrunnable>,
    ) -> String {
        let (who, work) = (particulars(submission), work_fingerprint(staged));
        fingerprint([self.settings_fingerprint, &who, &work])
    }

    /// Writes the student's reports, unless an interrupt may have cut them short.
    fn store(&self, result: StudentResult) -> anyhow::Result<Student> {
        if !is_interrupted() {
            self.out.store(&result)?;
        }
        Ok(result.student)
    }
}

/// Stands for what a student handed in.
fn work_fingerprint(staged: &Result<StagedSubmission, Unrunnable>) -> String {
    match staged {
        Ok(staged) => staged.fingerprint.clone(),
        Err(unrunnable) => fingerprint([unrunnable.to_string()]),
    }
}

/// What a student's reports say that does not come from their files.
fn particulars(one: &Submission) -> String {
    let all = (
        &one.student,
        &one.id,
        one.is_late,
        &one.overridden,
        &one.remarks,
    );
    format!("{all:?}")
}

fn stage(submission: &Submission) -> anyhow::Result<Result<StagedSubmission, Unrunnable>> {
    Unrunnable::sift(StagedSubmission::copy(&submission.handed_in))
}

/// Turns a panic into an error. A bug that one submission meets must not cost the others their marks.
fn catching_panics<T>(work: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| {
        Err(anyhow!(tr!(
            "the grader met a bug of its own",
            "внутренняя ошибка grader"
        )))
    })
}
