//! The output folder. `students/` may be handed back; all the rest is the teacher's.

use super::marking::Marked;
use crate::files;
use crate::model::{Class, Report, Student};
use crate::report::{self, Format, Style};
use anyhow::Context;
use std::path::{Path, PathBuf};

const AUDIENCES: [&str; 2] = ["students", "teacher"];
const FORMATS: [(&str, Format); 2] = [("json", Format::Json), ("html", Format::Html)];
pub const CLASS_FILE: &str = "class.json";

pub struct Folder<'a>(pub &'a Path);

impl Folder<'_> {
    fn report_files(&self, stem: &str) -> Vec<PathBuf> {
        AUDIENCES
            .iter()
            .flat_map(|audience| FORMATS.map(|(ending, _)| self.0.join(audience).join(format!("{stem}.{ending}"))))
            .collect()
    }

    fn progress_file(&self, stem: &str) -> PathBuf {
        self.0.join(".graded").join(format!("{stem}.json"))
    }

    /// The marks of an earlier run, if they still hold.
    pub fn earlier(&self, stem: &str, fingerprint: &str) -> Option<Student> {
        let student: Student = serde_json::from_slice(&std::fs::read(self.progress_file(stem)).ok()?).ok()?;
        (student.fingerprint == fingerprint && self.report_files(stem).iter().all(|file| file.is_file()))
            .then_some(student)
    }

    /// The note of progress comes last, so that a run that is cut off here grades this student again.
    pub fn store(&self, marked: &Marked) -> anyhow::Result<()> {
        let contents = marked.reports.iter().flat_map(|report: &Report| FORMATS.map(|(_, format)| (report, format)));
        for (file, (report, format)) in self.report_files(&marked.student.stem).iter().zip(contents) {
            files::write_with(file, |out| report::write(report, format, Style::default(), out))?;
        }
        files::write(&self.progress_file(&marked.student.stem), &serde_json::to_string(&marked.student)?)
    }

    pub fn store_class(&self, class: &Class) -> anyhow::Result<()> {
        files::write_with(&self.0.join("grades.csv"), |out| Ok(out.write_all(&report::class::csv(class)?)?))?;
        files::write(&self.0.join("index.html"), &report::class::html(class)?)?;
        files::write(&self.0.join(CLASS_FILE), &(serde_json::to_string_pretty(class)? + "\n"))
    }

    /// Joins the output folders of shards into this one.
    pub fn merge(&self, folders: &[&Path]) -> anyhow::Result<Class> {
        let read = |folder: &Path| {
            let path = folder.join(CLASS_FILE);
            let class: Class = serde_json::from_str(&files::read_text(&path, 256 << 20)?)
                .with_context(|| format!("`{}` was not written by `grader grade`", path.display()))?;
            anyhow::Ok((folder.display().to_string(), (folder.to_path_buf(), class)))
        };
        let parts = crate::run::merge::in_order(
            folders.iter().map(|folder| read(folder)).collect::<anyhow::Result<_>>()?,
            |(_, class)| class.shard.as_ref(),
        )?;
        for (folder, class) in &parts {
            for stem in class.students.iter().map(|student| &student.stem) {
                anyhow::ensure!(!stem.contains('/'), "`{}` names a report outside its folder", folder.display());
                let with_progress =
                    |folder: &Folder| [folder.report_files(stem), vec![folder.progress_file(stem)]].concat();
                // Hidden files often do not survive an upload, and the notes of progress are not needed.
                for (from, to) in with_progress(&Folder(folder))
                    .iter()
                    .zip(with_progress(self))
                    .filter(|(from, _)| from.exists() || !from.starts_with(folder.join(".graded")))
                {
                    files::write(&to, &files::read_text(from, 1 << 30)?)?;
                }
            }
        }
        let students = crate::run::merge::interleave(parts.iter().map(|(_, class)| class.students.clone()).collect());
        let class =
            Class { students, shard: None, ..parts.into_iter().next().map(|(_, class)| class).unwrap_or_default() };
        self.store_class(&class)?;
        Ok(class)
    }
}
