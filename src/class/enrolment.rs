//! Who is in the class: the export, the roster and the teacher's own marks, joined.

use super::export::Export;
use super::roster::Roster;
use super::submissions::{self, Submission};
use super::{matching, overrides};
use crate::locale::tr;
use crate::model::{Doubt, Gradebook};
use anyhow::ensure;
use std::path::{Path, PathBuf};

/// What the teacher named.
pub struct ClassFiles<'a> {
    pub submissions: &'a Path,
    pub roster: Option<&'a Path>,
    /// The roster's column that takes the marks.
    pub column: Option<&'a str>,
    pub overrides: Option<&'a Path>,
    /// The teacher's own files and folders, which may lie among the submissions.
    pub not_students: Vec<PathBuf>,
    /// Texts of the task and the command that may name a student's file.
    pub wanted_names: Vec<String>,
}

/// A class before it is graded.
pub struct Enrolment {
    /// All who handed something in or are on the roster, sorted by name.
    pub everyone: Vec<Submission>,
    pub doubts: Vec<Doubt>,
    pub gradebook: Option<Gradebook>,
}

impl Enrolment {
    pub fn read(export: &Export, files: &ClassFiles) -> anyhow::Result<Self> {
        let mut everyone = export.submissions(&files.not_students, &files.wanted_names)?;
        let mut roster = Roster::default();
        let mut doubts = Vec::new();
        if let Some(path) = files.roster {
            roster = Roster::read(path, files.column)?;
            doubts = matching::join(&mut everyone, &roster);
        } else {
            submissions::make_names_unique(&mut everyone);
        }
        ensure!(
            !everyone.is_empty(),
            tr!(
                "`{}` holds no submissions",
                "в `{}` нет работ",
                files.submissions.display()
            )
        );
        submissions::sort_and_name_reports(&mut everyone);
        if let Some(path) = files.overrides {
            doubts.extend(overrides::apply(path, &mut everyone, &roster)?);
        }
        doubts.extend(roster.warning.map(|text| Doubt {
            text,
            students: Vec::new(),
        }));

        let mut gradebook = roster.gradebook;
        if let Some(book) = &mut gradebook {
            let row_of =
                |one: &Submission| Some((one.student.clone(), roster.students[one.listed_as?].row));
            book.row_of_student = everyone.iter().filter_map(row_of).collect();
        }
        Ok(Self {
            everyone,
            doubts,
            gradebook,
        })
    }

    /// A mark above the task's maximum may be a bonus, or may be in the platform's points by mistake.
    pub fn doubt_marks_above(&mut self, max_score: f64) {
        for Submission {
            student,
            overridden,
            ..
        } in &self.everyone
        {
            if let Some(by_hand) = overridden.as_ref().filter(|one| one.score > max_score) {
                let score = by_hand.score;
                self.doubts.push(Doubt {
                    text: tr!(
                        "The override gives {student} {score} points, and the task has only {max_score}. It is applied; check that it is in the task's points.",
                        "{student}: вручную выставлено {score}, а максимум за задачу — {max_score}. Оценка учтена; проверьте, что она в баллах задачи."
                    ),
                    students: vec![student.clone()],
                });
            }
        }
    }
}
