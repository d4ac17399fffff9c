//! One submission to one student's reports and marks.

use super::entry::{self, Obstacle};
use super::staging::Staged;
use super::submissions::Submission;
use super::{Grading, How};
use crate::model::text::shell_word;
use crate::model::{
    ClassFault, Finding, REPORT_VERSION, Report, RunInfo, Score, Status, Student, Task, TaskFault, Verdict, tr,
};
use crate::run::{self, Options};
use crate::solution::python::PythonFile;
use crate::solution::{self, Kind, Setup, Style};
use std::path::PathBuf;

pub struct Marked {
    pub student: Student,
    /// Without hidden details, and with them.
    pub reports: [Report; 2],
}

impl Marked {
    pub fn first_timeout(&self) -> Option<&str> {
        self.reports[0].cases.iter().find(|case| case.verdict == Verdict::Timeout).map(|case| case.id.as_str())
    }
}

impl Grading<'_> {
    pub fn stage(&self, submission: &Submission) -> Result<Staged, Obstacle> {
        let unreadable = |error: anyhow::Error| {
            (
                Status::Broken,
                tr!("The submission cannot be read: {error:#}.", "Работу не удаётся прочитать: {error:#}."),
            )
        };
        let staged = Staged::copy(&submission.paths).map_err(unreadable)?;
        if staged.files.is_empty() {
            Err((Status::Missing, tr!("Nothing was handed in.", "Работа не сдана.")))
        } else {
            Ok(staged)
        }
    }

    /// The file for each task; nothing where a command is run instead.
    pub fn entry_of(&self, staged: &Staged, task: &Task) -> Result<Option<PathBuf>, Obstacle> {
        match &self.how {
            How::Python { entry, interpreter } => entry::find(staged, task, entry.as_ref(), interpreter).map(Some),
            How::Command(_) | How::Console(_) => Ok(None),
        }
    }

    /// With `only`, just that case is run. `Err` is a fault of the task's, never the student's.
    pub fn mark(
        &self,
        submission: &Submission,
        staged: &Result<Staged, Obstacle>,
        only: Option<&str>,
    ) -> anyhow::Result<Marked> {
        let run = RunInfo {
            cases: self.suite.description.clone(),
            solution: submission.student.clone(),
            seed: self.setup.seed,
            ..RunInfo::default()
        };
        let empty = Report { version: REPORT_VERSION, run, ..Report::default() };
        let mut marked = Marked {
            student: Student {
                name: submission.student.clone(),
                stem: submission.stem.clone(),
                status: Status::Graded,
                ..Student::default()
            },
            reports: [empty.clone(), empty],
        };
        let built = match (staged, &self.build) {
            (Ok(staged), Some(line)) => {
                solution::build(line, &self.setup_in(staged))?.map(|()| staged).map_err(|why| (Status::Broken, why))
            }
            (staged, _) => staged.as_ref().map_err(Clone::clone),
        };
        for task in self.tasks.iter().filter(|task| only.is_none_or(|id| id.starts_with(&format!("{}/", task.name)))) {
            let checked = match built.clone() {
                Ok(staged) => self.check(staged, task, only, &mut marked.student.files)?,
                Err(obstacle) => Err(obstacle),
            };
            match checked {
                Ok(parts) => marked.reports.iter_mut().zip(parts).for_each(|(whole, part)| append(whole, part)),
                Err((status, reason)) => {
                    let forgone =
                        Score { task: task.name.clone(), max_score: self.full_marks(task), ..Score::default() };
                    for report in &mut marked.reports {
                        report.scores.push(forgone.clone());
                        report.notes.extend((!report.notes.contains(&reason)).then(|| reason.clone()));
                    }
                    (marked.student.status, marked.student.reason) = (status, reason);
                }
            }
        }
        for report in &mut marked.reports {
            report.conclude();
            report.passed &= marked.student.status == Status::Graded;
        }
        summarise(&mut marked.student, &marked.reports[1]);
        Ok(marked)
    }

    pub fn full_marks(&self, task: &Task) -> f64 {
        let style = match self.how {
            How::Python { .. } => Style::Python,
            How::Command(_) => Style::Protocol,
            How::Console(_) => Style::Console,
        };
        run::full_marks(task, style, &self.options)
    }

    fn setup_in(&self, staged: &Staged) -> Setup {
        let mut setup = Setup { folder: staged.root(), jobs: 1, ..self.setup.clone() };
        setup.sandbox.iter_mut().for_each(|policy| policy.allowed.push(staged.path().into()));
        setup
    }

    fn check(
        &self,
        staged: &Staged,
        task: &Task,
        only: Option<&str>,
        files: &mut Vec<String>,
    ) -> anyhow::Result<Result<[Report; 2], Obstacle>> {
        let label = match self.entry_of(staged, task) {
            Ok(file) => file.map(|file| file.display().to_string()).unwrap_or_default(),
            Err(obstacle) => return Ok(Err(obstacle)),
        };
        files.extend((!label.is_empty() && !files.contains(&label)).then(|| label.clone()));
        let checked = self.how.kind(staged, &label).and_then(|(kind, flag)| {
            let options = Options {
                tasks: vec![task.name.to_string()],
                filter: only.map(String::from),
                every_task_counts: true,
                without_findings: only.is_some(),
                also_revealed: true,
                command: format!("{} {flag} --task {}", self.options.command, shell_word(&task.name)),
                ..self.options.clone()
            };
            run::check(self.suite, kind, &self.setup_in(staged), &options)
        });
        match checked {
            Ok(outcome) => Ok(Ok([outcome.report.clone(), outcome.revealed.unwrap_or(outcome.report)])),
            Err(error) if error.is::<TaskFault>() => Err(error),
            Err(error) => {
                Ok(Err((Status::Broken, format!("{error:#}").replace(&format!("{}/", staged.path().display()), ""))))
            }
        }
    }
}

impl How {
    /// The solution, and the flag that names it to `grader check`.
    fn kind(&self, staged: &Staged, file: &str) -> anyhow::Result<(Kind, String)> {
        Ok(match self {
            Self::Python { interpreter, .. } => {
                let mut python = PythonFile::inspect(interpreter, &staged.path().join(file))?;
                python.label = file.into();
                (Kind::Python(python), format!("--file {}", shell_word(file)))
            }
            Self::Command(line) => {
                (Kind::Command(solution::split_command(line)?), format!("--cmd {}", shell_word(line)))
            }
            Self::Console(line) => {
                (Kind::Console(solution::split_command(line)?), format!("--console {}", shell_word(line)))
            }
        })
    }
}

fn append(whole: &mut Report, mut part: Report) {
    whole.run.command = part.run.command;
    whole.cases.append(&mut part.cases);
    whole.findings.append(&mut part.findings);
    whole.scores.append(&mut part.scores);
    whole.notes.append(&mut part.notes);
}

fn summarise(student: &mut Student, report: &Report) {
    let explained: std::collections::HashSet<_> =
        report.findings.iter().filter(|finding| finding.rule.is_some()).flat_map(|finding| &finding.cases).collect();
    let unexplained = report
        .failures()
        .filter(|case| case.verdict != Verdict::NotRun && !explained.contains(&case.id))
        .filter_map(|case| case.rules.first());
    let rules: indexmap::IndexSet<_> =
        report.findings.iter().filter_map(|finding| finding.rule.as_ref()).chain(unexplained).cloned().collect();
    let fault = |finding: &Finding| {
        let text = match (&finding.mistake, &finding.rule_text) {
            (Some(_), _) => finding
                .message
                .split_inclusive(". ")
                .next()
                .unwrap_or_default()
                .lines()
                .next()
                .unwrap_or_default()
                .trim()
                .into(),
            (None, Some(rule)) => rule.clone(),
            (None, None) if finding.verdict == Verdict::Wrong && finding.call.is_some() && finding.place.is_none() => {
                tr!("Wrong answers that point to no single rule.", "Неверные ответы, не указывающие на одно правило.")
            }
            // The kind of exception, without what is one student's own.
            (None, None) => finding.message.split([':', '\n']).next().unwrap_or_default().into(),
        };
        ClassFault { task: finding.task.clone(), rule: finding.rule.clone(), mistake: finding.mistake.clone(), text }
    };
    student.scores = report.scores.iter().filter(|score| run::is_tested(score)).cloned().collect();
    (student.broken_rules, student.faults) = (rules.into_iter().collect(), report.findings.iter().map(fault).collect());
    if let Some(finding) = report
        .findings
        .iter()
        .find(|finding| finding.verdict != Verdict::Wrong || finding.rule.is_none())
        .filter(|_| student.reason.is_empty())
    {
        student.reason = format!("{}: {}", finding.verdict.label(), finding.message);
    }
}
