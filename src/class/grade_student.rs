//! One submission to one student's reports and marks.

use super::entry::{Search, no_file_for};
use super::obstacle::Obstacle;
use super::staging::Staged;
use super::submissions::Submission;
use super::{Grading, How, row};
use crate::language::python::PythonFile;
use crate::locale::tr;
use crate::model::{REPORT_VERSION, Report, RunInfo, Score, Status, Student, Task, Verdict};
use crate::run::{self, Options};
use crate::solution::{self, Kind, Setup, Style};
use crate::text::shell_word;
use std::path::PathBuf;

pub struct Marked {
    pub student: Student,
    /// Without hidden details, and with them.
    pub reports: [Report; 2],
    /// A build can also fail for want of memory, disk or a tool, which its exit code does not tell.
    pub build_failed: bool,
}

/// One task's run on a submission.
struct Checked {
    /// Empty where a command is run.
    file: String,
    reports: [Report; 2],
}

impl Marked {
    pub fn first_timeout(&self) -> Option<&str> {
        self.reports[0]
            .cases
            .iter()
            .find(|case| case.verdict == Verdict::Timeout)
            .map(|case| case.id.as_str())
    }

    /// Whether the result may stand in a later run.
    pub fn is_lasting(&self) -> bool {
        self.student.has_a_score() && !self.build_failed
    }

    fn add(&mut self, checked: Checked) {
        if !checked.file.is_empty() && !self.student.files.contains(&checked.file) {
            self.student.files.push(checked.file);
        }
        for (whole, part) in self.reports.iter_mut().zip(checked.reports) {
            append(whole, part);
        }
    }

    fn forgo(&mut self, task: &Task, max_score: f64, obstacle: Obstacle) {
        for report in &mut self.reports {
            report.scores.push(Score {
                task: task.name.clone(),
                max_score,
                ..Score::default()
            });
        }
        self.student
            .unchecked_rules
            .extend(task.rules.iter().map(|rule| rule.id.clone()));
        self.student.status = obstacle.status;
        self.remark(&obstacle.reason);
    }

    /// Says something once, in the row and in both reports.
    fn remark(&mut self, text: &str) {
        if !self.student.reason.contains(text) {
            self.student.reason = format!("{} {text}", self.student.reason)
                .trim_start()
                .into();
            self.reports
                .iter_mut()
                .for_each(|report| report.notes.push(text.into()));
        }
    }
}

impl Grading<'_> {
    /// The file for a task; nothing where a command is run instead.
    pub fn entry_of(&self, staged: &Staged, task: &Task) -> anyhow::Result<Option<PathBuf>> {
        let How::Python { entry, interpreter } = &self.how else {
            return Ok(None);
        };
        let search = Search {
            staged,
            task,
            graded: &self.tasks,
            known: &self.suite.tasks,
            pattern: entry.as_ref(),
            interpreter,
        };
        search.find().map(Some)
    }

    /// With `only`, just that case is run. `Err` is never the student's fault.
    pub fn mark(
        &self,
        submission: &Submission,
        staged: &Result<Staged, Obstacle>,
        only: Option<&str>,
    ) -> anyhow::Result<Marked> {
        let mut marked = self.blank(submission, Status::Graded);
        let mut ready = staged.as_ref().map_err(Clone::clone);
        if let (Ok(staged), Some(line)) = (staged, &self.build)
            && let Err(why) = solution::build(line, &self.setup_in(staged))?
        {
            marked.build_failed = true;
            ready = Err(Obstacle::broken(why));
        }
        let mut results = Vec::new();
        for &task in self
            .tasks
            .iter()
            .filter(|task| only.is_none_or(|id| id.starts_with(&format!("{}/", task.name))))
        {
            let result = match &ready {
                Ok(staged) => {
                    Obstacle::sift(self.check(staged, task, only))?.map_err(|obstacle| Obstacle {
                        reason: obstacle
                            .reason
                            .replace(&format!("{}/", staged.path().display()), ""),
                        ..obstacle
                    })
                }
                Err(obstacle) => Err(obstacle.clone()),
            };
            results.push((task, result));
        }
        count_each_program_once(&mut results);
        for (task, result) in results {
            match result {
                Ok(checked) => marked.add(checked),
                Err(obstacle) => marked.forgo(task, self.full_marks(task), obstacle),
            }
        }
        row::fill(&mut marked.student, &marked.reports[1]);
        for sentence in staged.iter().flat_map(|staged| &staged.unopened) {
            marked.remark(sentence);
        }
        for report in &mut marked.reports {
            report.conclude();
            report.passed &= marked.student.status == Status::Graded;
        }
        Ok(marked)
    }

    /// A row and reports without a score. Only the teacher reads the error, which could quote a hidden case.
    pub fn not_graded(&self, submission: &Submission, error: &anyhow::Error) -> Marked {
        let mut marked = self.blank(submission, Status::NotGraded);
        marked.student.reason = tr!("Not graded: {error:#}", "Не проверено: {error:#}");
        marked.reports[0].notes.push(tr!(
            "This work has no score yet: grading failed, through no fault that was found in the work.",
            "У этой работы пока нет оценки: проверка не удалась, и вины работы в этом не найдено."
        ));
        marked.reports[1].notes.push(marked.student.reason.clone());
        marked
    }

    fn blank(&self, submission: &Submission, status: Status) -> Marked {
        let name = submission.student.clone();
        let run = RunInfo {
            cases: self.suite.description.clone(),
            solution: name.clone(),
            seed: self.setup.seed,
            ..RunInfo::default()
        };
        let report = Report {
            version: REPORT_VERSION,
            run,
            ..Report::default()
        };
        Marked {
            student: Student {
                name,
                stem: submission.stem.clone(),
                status,
                ..Student::default()
            },
            reports: [report.clone(), report],
            build_failed: false,
        }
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
        let mut setup = Setup {
            folder: staged.root.clone(),
            jobs: 1,
            ..self.setup.clone()
        };
        setup
            .sandbox
            .iter_mut()
            .for_each(|policy| policy.allowed.push(staged.path().into()));
        setup
    }

    fn check(&self, staged: &Staged, task: &Task, only: Option<&str>) -> anyhow::Result<Checked> {
        let file = self
            .entry_of(staged, task)?
            .map(|file| file.display().to_string())
            .unwrap_or_default();
        let (kind, flag) = self.how.kind(staged, &file)?;
        let options = Options {
            tasks: vec![task.name.to_string()],
            filter: only.map(String::from),
            every_task_counts: true,
            without_findings: only.is_some(),
            also_revealed: true,
            command: format!(
                "{} {flag} --task {}",
                self.options.command,
                shell_word(&task.name)
            ),
            ..self.options.clone()
        };
        let outcome = run::check(self.suite, kind, &self.setup_in(staged), &options)?;
        let revealed = outcome.revealed.unwrap_or_else(|| outcome.report.clone());
        Ok(Checked {
            file,
            reports: [outcome.report, revealed],
        })
    }
}

/// A program whose name tells no task is tried on each. It counts for the one that it does best, and for any that it
/// solves in full; what else it passes is chance.
fn count_each_program_once(results: &mut [(&Task, Result<Checked, Obstacle>)]) {
    let mut programs = Vec::new();
    for (index, (task, result)) in results.iter().enumerate() {
        if let Ok(Checked {
            file,
            reports: [report, _],
        }) = result
            && task.whole_program
            && !file.is_empty()
        {
            let share = report.summary.passed as f64 / report.summary.total.max(1) as f64;
            programs.push((index, file.clone(), share));
        }
    }
    programs.sort_by(|(.., a), (.., b)| b.total_cmp(a));
    let mut counted = std::collections::HashSet::new();
    for (index, file, share) in programs {
        if !counted.insert(file) && share < 1.0 {
            let (task, result) = &mut results[index];
            *result = Err(Obstacle::missing(no_file_for(task)));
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
            Self::Command(line) => (
                Kind::Command(solution::split_command(line)?),
                format!("--cmd {}", shell_word(line)),
            ),
            Self::Console(line) => (
                Kind::Console(solution::split_command(line)?),
                format!("--console {}", shell_word(line)),
            ),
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
