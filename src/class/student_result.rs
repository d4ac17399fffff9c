//! What grading one student gives, built up a task at a time.

use super::row;
use super::unrunnable::Unrunnable;
use crate::locale::tr;
use crate::model::{CaseReport, Report, Score, Status, Student, Task, Verdict};

/// One run, as each of its two readers is told of it.
pub struct Reports {
    /// Holds nothing of a hidden case.
    pub for_student: Report,
    pub for_teacher: Report,
}

impl Reports {
    fn both(&mut self) -> [&mut Report; 2] {
        [&mut self.for_student, &mut self.for_teacher]
    }
}

/// A student's row of the class, and their reports.
pub struct StudentResult {
    pub student: Student,
    pub reports: Reports,
    /// A build can also fail for want of memory, disk or a tool, which its exit code does not tell.
    pub build_failed: bool,
    /// Why a task could not be run, each reason once.
    unrunnable: Vec<Unrunnable>,
}

impl StudentResult {
    /// The result before any task is added.
    pub fn new(student: Student, empty_report: Report) -> Self {
        Self {
            student,
            reports: Reports {
                for_student: empty_report.clone(),
                for_teacher: empty_report,
            },
            build_failed: false,
            unrunnable: Vec::new(),
        }
    }

    pub fn first_timeout(&self) -> Option<&CaseReport> {
        let cases = &self.reports.for_student.cases;
        cases.iter().find(|case| case.verdict == Verdict::Timeout)
    }

    /// Whether the result may stand in a later run.
    pub fn is_lasting(&self) -> bool {
        self.student.has_a_score() && !self.build_failed
    }

    /// Adds a task that was run, on `file` if the solution is a source file.
    pub fn add_task(&mut self, file: Option<String>, reports: Reports) {
        if let Some(file) = file
            && !self.student.files.contains(&file)
        {
            self.student.files.push(file);
        }
        append(&mut self.reports.for_student, reports.for_student);
        append(&mut self.reports.for_teacher, reports.for_teacher);
    }

    /// Adds a task that could not be run, and so scores 0 of `max_score`.
    pub fn add_unrunnable_task(&mut self, task: &Task, max_score: f64, why: Unrunnable) {
        for report in self.reports.both() {
            report.scores.push(Score {
                task: task.name.clone(),
                max_score,
                ..Score::default()
            });
        }
        let rules = task.rules.iter().map(|rule| rule.id.clone());
        self.student.unchecked_rules.extend(rules);
        self.student.status = why.status();
        if !self.unrunnable.contains(&why) {
            self.remark(&why.to_string());
            self.unrunnable.push(why);
        }
    }

    /// Works out the row and the totals. `damaged_zips` has a sentence for each zip left out.
    pub fn conclude(&mut self, damaged_zips: &[String]) {
        row::fill(&mut self.student, &self.reports.for_teacher);
        let names_the_zips = |why: &Unrunnable| matches!(why, Unrunnable::InDamagedZip(_));
        if !self.unrunnable.iter().any(names_the_zips) {
            for sentence in damaged_zips {
                self.remark(sentence);
            }
        }
        for report in self.reports.both() {
            report.conclude();
            report.passed &= self.student.status == Status::Graded;
        }
    }

    /// A result without a score. Only the teacher reads the error, which could quote a hidden case.
    pub fn not_graded(mut self, error: &anyhow::Error) -> Self {
        let reason = tr!("Not graded: {error:#}", "Не проверено: {error:#}");
        self.reports.for_student.notes.push(tr!(
            "This work has no score yet: grading failed, through no fault that was found in the work.",
            "У этой работы пока нет оценки: проверка не удалась, и вины работы в этом не найдено."
        ));
        self.reports.for_teacher.notes.push(reason.clone());
        self.student.status = Status::NotGraded;
        self.student.reason = reason;
        self
    }

    /// Says something in the row and in both reports.
    pub fn remark(&mut self, text: &str) {
        if !self.student.reason.is_empty() {
            self.student.reason.push(' ');
        }
        self.student.reason += text;
        for report in self.reports.both() {
            report.notes.push(text.into());
        }
    }
}

fn append(whole: &mut Report, part: Report) {
    whole.run.command = part.run.command;
    whole.cases.extend(part.cases);
    whole.findings.extend(part.findings);
    whole.scores.extend(part.scores);
    whole.notes.extend(part.notes);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blank() -> StudentResult {
        let student = Student {
            status: Status::Graded,
            ..Student::default()
        };
        StudentResult::new(student, Report::default())
    }

    #[test]
    fn a_reason_that_two_tasks_share_is_given_once() {
        let mut result = blank();
        for _ in 0..2 {
            let why = Unrunnable::Broken("The build failed.".into());
            result.add_unrunnable_task(&Task::default(), 5.0, why);
        }
        result.conclude(&["`a.zip` is damaged.".into()]);
        let reason = "The build failed. `a.zip` is damaged.";
        assert_eq!(result.student.reason, reason);
        assert_eq!(result.student.status, Status::Broken);
        assert_eq!(result.reports.for_student.summary.max_score, 10.0);
        assert!(!result.reports.for_student.passed);
    }

    #[test]
    fn only_the_teacher_reads_why_grading_failed() {
        let result = blank().not_graded(&anyhow::anyhow!("secret"));
        assert!(result.reports.for_teacher.notes[0].contains("secret"));
        assert!(!result.reports.for_student.notes[0].contains("secret"));
        assert!(!result.is_lasting());
    }
}
