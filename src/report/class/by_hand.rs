//! Whom the teacher should look at by hand, and why.

use crate::locale::tr;
use crate::model::{Class, Status, Student, Verdict};

/// A reason to doubt that a mark says what the work is worth.
#[derive(Clone, Copy, PartialEq)]
pub enum Concern {
    NotGraded,
    Unmatched,
    Ambiguous,
    NoFittingFile,
    Unrunnable,
    OutOfTime,
    NoPoints,
    OnlyHiddenFail,
}

impl Concern {
    /// The most urgent first.
    pub const ALL: [Self; 8] = [
        Self::NotGraded,
        Self::Unmatched,
        Self::Ambiguous,
        Self::NoFittingFile,
        Self::Unrunnable,
        Self::OutOfTime,
        Self::NoPoints,
        Self::OnlyHiddenFail,
    ];

    /// The most urgent concern about a student. A mark given by hand shows that the teacher has looked.
    pub fn about(class: &Class, student: &Student) -> Option<Self> {
        let mut concerns = Self::ALL.into_iter();
        concerns.find(|concern| student.overridden.is_none() && concern.holds(class, student))
    }

    fn holds(self, class: &Class, student: &Student) -> bool {
        let mistakes = &student.evidence.mistakes;
        match self {
            Self::NotGraded => student.status == Status::NotGraded,
            Self::Unmatched => {
                let mut doubts = class.doubts.iter();
                doubts.any(|doubt| doubt.students.contains(&student.name))
            }
            Self::Ambiguous => student.status == Status::Ambiguous,
            Self::NoFittingFile => {
                student.status == Status::Missing
                    && student.evidence.has_files
                    && student.scores.is_empty()
            }
            Self::Unrunnable => student.status == Status::Broken,
            Self::OutOfTime => {
                let mut verdicts = mistakes.iter().map(|mistake| mistake.finding.verdict);
                verdicts.any(|verdict| matches!(verdict, Verdict::Timeout | Verdict::Limit))
            }
            Self::NoPoints => {
                student.status == Status::Graded
                    && class.max_score > 0.0
                    && student.score(None) == 0.0
            }
            Self::OnlyHiddenFail => mistakes.iter().any(|mistake| mistake.hidden),
        }
    }

    /// A word for the table's filter.
    pub fn tag(self) -> String {
        format!("concern-{}", self as usize)
    }

    pub fn title(self) -> String {
        match self {
            Self::NotGraded => tr!(
                "Not graded, through no fault of theirs",
                "Не проверено не по их вине"
            ),
            Self::Unmatched => tr!("Not sure whose work it is", "Неясно, чья это работа"),
            Self::Ambiguous => tr!(
                "Not sure which file to grade",
                "Неясно, какой файл проверять"
            ),
            Self::NoFittingFile => tr!(
                "No file of theirs fits the task",
                "Ни один файл не подходит к задаче"
            ),
            Self::Unrunnable => tr!("The work could not be run", "Работу не удалось запустить"),
            Self::OutOfTime => tr!("Stopped by a limit", "Остановлено по пределу"),
            Self::NoPoints => tr!("Handed in, but no points", "Сдано, но баллов нет"),
            Self::OnlyHiddenFail => {
                tr!("Only hidden cases fail", "Не пройдены только скрытые тесты")
            }
        }
    }
}
