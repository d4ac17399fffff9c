//! Turns a finished run into its reports.

use super::case_reports::{EntryWriter, Visibility};
use super::task_run::TaskRun;
use super::whole_run::Run;
use super::{Depth, HiddenCases, RunResult, Unattempted, notes, scoring};
use crate::checks::Group;
use crate::diagnose::Cause;
use crate::examine::TaskExaminer;
use crate::locale::tr;
use crate::memory;
use crate::model::{CaseReport, Finding, REPORT_VERSION, Report, RunInfo, ShardInfo, Verdict};
use crate::process::is_interrupted;
use crate::text::shell_word;

/// What stands in for every verdict of a task that was not really tested.
pub struct Substitute {
    pub verdict: Verdict,
    pub reason: String,
}

/// What becomes of a trial once its entry is made.
#[derive(Clone, Copy, PartialEq)]
enum Trials {
    /// It is needed for another report.
    Kept,
    /// It is freed, so that a large suite is not held twice.
    Dropped,
}

impl Run<'_> {
    pub fn conclude(mut self, causes: Vec<Cause>) -> RunResult {
        let mut findings = Vec::new();
        let mut smallest = Vec::new();
        for cause in causes {
            let mut finding = cause.finding;
            let id = shell_word(&finding.example.id);
            finding.example.command = format!("{} --filter {id}", self.options.command);
            if let Some(case) = cause.smallest {
                smallest.push((finding.task.clone(), case));
            }
            findings.push(finding);
        }
        Finding::rank(&mut findings);

        let mut revealed = None;
        if self.options.hidden == HiddenCases::InSecondReport {
            revealed = Some(self.report(findings.clone(), Visibility::Revealed, Trials::Kept));
        }
        let visibility = if self.options.reveals_hidden() {
            Visibility::Revealed
        } else {
            Visibility::Public
        };
        RunResult {
            report: self.report(findings, visibility, Trials::Dropped),
            revealed,
            smallest,
            left_out: self.left_out,
        }
    }

    fn report(
        &mut self,
        mut findings: Vec<Finding>,
        visibility: Visibility,
        trials: Trials,
    ) -> Report {
        for task in self.tasks.iter().map(|run| run.plan.task) {
            let hints = match visibility {
                Visibility::Public => self.options.students_hints(task),
                Visibility::Revealed => self.options.hints,
            };
            for finding in findings
                .iter_mut()
                .filter(|finding| finding.task == task.name)
            {
                finding.limit_to(hints);
            }
        }
        let most_entries = self
            .tasks
            .iter()
            .map(|task| task.plan.cases.len() + task.plan.checks.len());
        let mut report = Report {
            version: REPORT_VERSION,
            run: self.info(),
            cases: Vec::with_capacity(most_entries.sum()),
            findings,
            notes: self.notes.clone(),
            ..Report::default()
        };
        let suggests_tasks = self.may_suggest_tasks();
        let mut checks = Vec::new();
        for place in 0..self.tasks.len() {
            checks.extend(self.add_task(&mut report, place, visibility, trials));
        }
        report.cases.append(&mut checks);

        // A shard keeps every score, so that the parts can be added up in order.
        if self.options.shard.is_none() {
            report.scores.retain(scoring::is_tested);
        }
        if self.options.depth == Depth::Deep {
            report.notes.push(notes::seed(self.surroundings.setup.seed));
        }
        if suggests_tasks && let Some(note) = notes::ignored_tasks(&report) {
            report.notes.push(note);
        }
        report.conclude();
        report
    }

    /// Adds a task's cases, scores and notes. Gives the entries of its checks, which follow the cases of all tasks.
    fn add_task(
        &mut self,
        report: &mut Report,
        place: usize,
        visibility: Visibility,
        trials: Trials,
    ) -> Vec<CaseReport> {
        let substitute = self.substitute(&self.tasks[place]);
        let run = &mut self.tasks[place];
        let task = run.plan.task;
        let mut writer =
            EntryWriter::new(task, substitute.as_ref(), visibility, self.options.timing);

        let checks = run.plan.own_checks().into_iter();
        let checks: Vec<_> = checks.map(|check| writer.check(run, check)).collect();
        let first_entry = report.cases.len();
        for part in run.plan.own_cases().chunks(memory::CASES_OF_A_LARGE_SUITE) {
            for &case in part {
                report.cases.push(writer.case(run, case));
                if trials == Trials::Dropped {
                    run.drop_trial(case);
                }
            }
            memory::give_back_after(part.len());
        }
        let cases = &report.cases[first_entry..];
        report.scores.extend(scoring::earned(run, cases, &checks));

        match substitute {
            Some(substitute) => report.notes.push(substitute.reason),
            None => report.notes.extend(notes::forgone_points(task, cases)),
        }
        report.notes.extend(self.shortcomings(&self.tasks[place]));
        checks
    }

    fn substitute(&self, run: &TaskRun) -> Option<Substitute> {
        let task = run.plan.task;
        if self.is_unbuilt {
            return Some(Substitute {
                verdict: Verdict::NotRun,
                reason: tr!(
                    "{}: nothing was run, since the build failed.",
                    "{}: тесты не запускались, так как сборка не удалась.",
                    task.name
                ),
            });
        }
        if run.examiner.is_none() {
            return Some(Substitute {
                verdict: Verdict::Skipped,
                reason: notes::only_validated(task),
            });
        }
        if self.is_attempted(run) {
            return None;
        }
        Some(Substitute {
            verdict: match self.options.unattempted {
                Unattempted::Skipped => Verdict::Skipped,
                Unattempted::Fails => Verdict::Error,
            },
            reason: notes::not_attempted(task, self.unrecognised, self.options),
        })
    }

    /// Notes on what was asked for and could not be done.
    fn shortcomings(&self, run: &TaskRun) -> Vec<String> {
        let task = run.plan.task;
        let mut shortcomings = Vec::new();
        if let Some(error) = run.examiner.as_ref().and_then(TaskExaminer::setback)
            && !is_interrupted()
        {
            shortcomings.push(notes::not_fully_explained(task, error));
        }
        let wants_deep_check = self.options.depth == Depth::Deep && self.options.filter.is_none();
        let mut checks = run.plan.checks.iter();
        if wants_deep_check && !checks.any(|check| check.item.group == Group::Deep) {
            shortcomings.push(notes::not_deep(task));
        }
        shortcomings
    }

    /// Whether `--task` may be what the user lacks, and the note on an unattempted task does not say so already.
    fn may_suggest_tasks(&self) -> bool {
        let is_suggested = self.options.unattempted == Unattempted::Fails
            && self.tasks.iter().any(|task| !self.is_attempted(task));
        self.may_ignore_tasks
            && self.options.tasks.is_empty()
            && self.options.shard.is_none()
            && !is_suggested
    }

    fn info(&self) -> RunInfo {
        let shard = self.options.shard.map(|shard| ShardInfo {
            index: shard.index,
            count: shard.count,
            fingerprint: self.fingerprint(),
        });
        RunInfo {
            cases: self.suite.description.clone(),
            solution: self.options.solution.clone(),
            command: self.options.command.clone(),
            seed: self.surroundings.setup.seed,
            interrupted: is_interrupted(),
            shard,
            left_out: Vec::new(),
        }
    }
}
