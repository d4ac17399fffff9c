//! The folder that marks and reports are stored in, and that a later run goes on from.

use super::layout::{
    CLASS_FILE, GRADES_FILE, INDEX_FILE, LEDGER_FILE, STUDENTS_FOLDER, TEACHER_FOLDER, UPLOAD_FILE,
    html_report, json_report, progress_file, report_files,
};
use super::ledger::Ledger;
use super::merge::read_class;
use super::student_result::{Reports, StudentResult};
use super::upload;
use crate::files;
use crate::locale::tr;
use crate::model::{Class, Report, Student};
use crate::report::{self, Format, Style};
use anyhow::{Context, ensure};
use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// An output folder that is open for writing.
pub struct OutputFolder {
    root: PathBuf,
    ledger: Ledger,
}

impl OutputFolder {
    /// `tell` is given a sentence whenever someone else's file is copied to make way for ours.
    pub fn open(root: &Path, tell: fn(&str)) -> anyhow::Result<Self> {
        ensure!(
            !root.is_file(),
            tr!(
                "--out `{}` is a file; name a folder",
                "--out `{}` — файл; укажите папку",
                root.display()
            )
        );
        Ok(Self {
            root: root.into(),
            ledger: Ledger::open(root, tell)?,
        })
    }

    /// The resolved paths of the files that runs have written here.
    pub(super) fn own_files(&self) -> Vec<PathBuf> {
        let root = files::resolve(&self.root);
        let mut names = self.ledger.names();
        names.insert(LEDGER_FILE.into());
        names.iter().map(|name| root.join(name)).collect()
    }

    /// A student's marks from an earlier run, if they have this fingerprint and all their reports.
    pub(super) fn earlier_marks(&self, stem: &str, fingerprint: &str) -> Option<Student> {
        let note = fs::read(self.root.join(progress_file(stem))).ok()?;
        let student: Student = serde_json::from_slice(&note).ok()?;
        let mut reports = report_files(stem).into_iter();
        let still_hold = student.fingerprint == fingerprint
            && reports.all(|name| self.root.join(name).is_file());
        still_hold.then_some(student)
    }

    /// Writes a student's reports.
    ///
    /// The note of progress comes last, so that a run that is cut off here grades them again.
    pub(super) fn store(&self, result: &StudentResult) -> anyhow::Result<()> {
        let student = &result.student;
        self.forget(&student.stem)?;
        let Reports {
            for_student,
            for_teacher,
        } = &result.reports;
        let stem = &student.stem;
        let students_json = render_json(student, for_student)?;
        let mut page = report::class::student_page(student, for_student)?;
        self.write_report(STUDENTS_FOLDER, stem, &students_json, &page)?;
        // Without hidden cases the two reports are equal, and one page does for both.
        let teachers_json = render_json(student, for_teacher)?;
        if teachers_json != students_json {
            page = report::class::student_page(student, for_teacher)?;
        }
        self.write_report(TEACHER_FOLDER, stem, &teachers_json, &page)?;
        if result.is_lasting() {
            self.remember(&student.stem, &serde_json::to_string(student)?)?;
        }
        Ok(())
    }

    /// The marks that the last whole run left here.
    pub(super) fn earlier_class(&self) -> Option<Class> {
        let has_marks = self.root.join(CLASS_FILE).is_file();
        has_marks.then(|| read_class(&self.root).ok())?
    }

    pub(super) fn store_class(&self, class: &Class) -> anyhow::Result<()> {
        if let Some(book) = &class.gradebook {
            self.ledger.write(UPLOAD_FILE, &upload::csv(class, book)?)?;
        } else if self.ledger.names().contains(UPLOAD_FILE) {
            // Its marks may be out of date, and would be uploaded all the same.
            self.ledger.remove(UPLOAD_FILE)?;
        }
        let table = report::class::csv(class)?;
        self.ledger.write(GRADES_FILE, &table)?;
        let page = report::class::html(class)?;
        self.ledger.write(INDEX_FILE, page.as_bytes())?;
        let json = serde_json::to_string_pretty(class)? + "\n";
        self.ledger.write(CLASS_FILE, json.as_bytes())
    }

    /// Takes away the reports that we wrote for anyone else, such as a submission under its former name.
    pub(super) fn keep_only_reports_of<'a>(
        &self,
        stems: impl Iterator<Item = &'a str>,
    ) -> anyhow::Result<()> {
        let stems: HashSet<&str> = stems.collect();
        for name in self.ledger.names() {
            let Some(stem) = Path::new(&name).file_stem().and_then(OsStr::to_str) else {
                continue;
            };
            if !stems.contains(stem) && report_files(stem).contains(&name) {
                self.forget(stem)?;
                self.ledger.remove(&name)?;
            }
        }
        Ok(())
    }

    /// Copies a student's reports from another output folder.
    pub(super) fn copy_reports(&self, from: &Path, stem: &str) -> anyhow::Result<()> {
        self.forget(stem)?;
        for name in report_files(stem) {
            let path = from.join(&name);
            let bytes = fs::read(&path).with_context(|| {
                tr!(
                    "cannot read `{}`",
                    "не удалось прочитать `{}`",
                    path.display()
                )
            })?;
            self.ledger.write(&name, &bytes)?;
        }
        // Hidden files often do not survive an upload, and the notes of progress are not needed.
        if let Ok(note) = fs::read_to_string(from.join(progress_file(stem))) {
            self.remember(stem, &note)?;
        }
        Ok(())
    }

    fn write_report(
        &self,
        folder: &str,
        stem: &str,
        json: &[u8],
        page: &[u8],
    ) -> anyhow::Result<()> {
        self.ledger.write(&json_report(folder, stem), json)?;
        self.ledger.write(&html_report(folder, stem), page)
    }

    /// Writes a student's note of progress.
    fn remember(&self, stem: &str, note: &str) -> anyhow::Result<()> {
        files::write(&self.root.join(progress_file(stem)), note)
    }

    /// Removes a student's note of progress, so that a later run grades them again.
    fn forget(&self, stem: &str) -> anyhow::Result<()> {
        let note = self.root.join(progress_file(stem));
        match fs::remove_file(&note) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            removed => removed.with_context(|| {
                tr!(
                    "cannot remove `{}`",
                    "не удалось удалить `{}`",
                    note.display()
                )
            }),
        }
    }
}

fn render_json(student: &Student, report: &Report) -> anyhow::Result<Vec<u8>> {
    if !student.has_a_score() {
        return Ok(report::class::json_without_score(report)?.into_bytes());
    }
    render(report, Format::Json)
}

fn render(report: &Report, format: Format) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    report::write(report, format, Style::default(), &mut bytes)?;
    Ok(bytes)
}
