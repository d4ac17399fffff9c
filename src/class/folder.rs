//! The output folder. `students/` may be handed back; all the rest is the teacher's.

use super::grade_student::Marked;
use super::ledger::{LEDGER_FILE, Ledger};
use super::submissions::Submission;
use crate::files;
use crate::model::{Class, Report, Student};
use crate::report::{self, Format, Style};
use anyhow::{Context, ensure};
use std::collections::HashSet;
use std::io;
use std::path::{Component, Path, PathBuf};

const AUDIENCES: [&str; 2] = ["students", "teacher"];
const FORMATS: [(&str, Format); 2] = [("json", Format::Json), ("html", Format::Html)];
pub const CLASS_FILE: &str = "class.json";
pub const GRADES_FILE: &str = "grades.csv";
pub const INDEX_FILE: &str = "index.html";
/// Holds a note for each student whose marks a later run may use.
pub const PROGRESS_FOLDER: &str = ".graded";

pub struct Folder {
    root: PathBuf,
    ledger: Ledger,
}

/// A student's reports, by audience and then by format.
pub fn report_files(stem: &str) -> Vec<String> {
    AUDIENCES
        .iter()
        .flat_map(|audience| FORMATS.map(|(ending, _)| format!("{audience}/{stem}.{ending}")))
        .collect()
}

pub fn progress_file(stem: &str) -> String {
    format!("{PROGRESS_FOLDER}/{stem}.json")
}

/// Whether some run has written marks into this folder.
pub fn is_output(folder: &Path) -> bool {
    let has = |name: &&str| folder.join(name).exists();
    AUDIENCES.iter().all(has) && [CLASS_FILE, LEDGER_FILE, PROGRESS_FOLDER].iter().any(has)
}

/// Where a path leads, even if its last folders are yet to be made.
pub fn resolved(path: &Path) -> PathBuf {
    let mut resolved = std::env::current_dir().unwrap_or_default();
    for part in path.components() {
        if part == Component::ParentDir {
            resolved.pop();
        } else {
            resolved.push(part);
            resolved = resolved.canonicalize().unwrap_or(resolved);
        }
    }
    resolved
}

/// Fails if grading into `out` would write over one of `files`, or among the students' own.
pub fn refuse_to_replace_inputs(
    out: &Path,
    submissions: &Path,
    everyone: &[Submission],
    files: &[PathBuf],
) -> anyhow::Result<()> {
    let (target, handed_in) = (resolved(out), resolved(submissions));
    let is_among_reports = AUDIENCES
        .iter()
        .any(|audience| handed_in.starts_with(resolved(&out.join(audience))));
    let is_in_a_submission = everyone
        .iter()
        .flat_map(|one| &one.paths)
        .any(|path| target.starts_with(resolved(path)));
    let holds_files = target
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .any(|entry| !files::is_clutter(&entry.file_name()));
    let is_a_submission = target.starts_with(&handed_in) && holds_files && !is_output(&target);
    ensure!(
        target != handed_in && !is_among_reports && !is_in_a_submission && !is_a_submission,
        "--out `{}` would mix the reports with the submissions in `{}`; name another folder",
        out.display(),
        submissions.display()
    );
    let outputs = [CLASS_FILE, GRADES_FILE, INDEX_FILE]
        .map(String::from)
        .into_iter();
    let outputs = outputs.chain(everyone.iter().flat_map(|one| report_files(&one.stem)));
    let outputs: HashSet<_> = outputs
        .filter_map(|name| out.join(name).canonicalize().ok())
        .collect();
    for file in files {
        ensure!(
            !outputs.contains(&resolved(file)),
            "`{}` is an input of this run, and the marks would replace it; copy it elsewhere, or name another --out",
            file.display()
        );
    }
    Ok(())
}

impl Folder {
    /// `tell` is given a sentence for each copy that is kept.
    pub fn open(root: &Path, tell: fn(&str)) -> anyhow::Result<Self> {
        ensure!(
            !root.is_file(),
            "--out `{}` is a file; name a folder",
            root.display()
        );
        Ok(Self {
            root: root.into(),
            ledger: Ledger::open(root, tell)?,
        })
    }

    /// The files that runs have written here.
    pub fn own_files(&self) -> impl Iterator<Item = PathBuf> {
        let root = resolved(&self.root);
        self.ledger
            .names()
            .into_iter()
            .chain([LEDGER_FILE.into()])
            .map(move |name| root.join(name))
    }

    /// The marks of an earlier run, if they still hold.
    pub fn earlier(&self, stem: &str, fingerprint: &str) -> Option<Student> {
        let student: Student =
            serde_json::from_slice(&std::fs::read(self.root.join(progress_file(stem))).ok()?)
                .ok()?;
        let has_reports = report_files(stem)
            .iter()
            .all(|name| self.root.join(name).is_file());
        (student.fingerprint == fingerprint && has_reports).then_some(student)
    }

    /// The note of progress comes last, so that a run that is cut off here grades this student again.
    pub fn store(&self, marked: &Marked) -> anyhow::Result<()> {
        let student = &marked.student;
        self.forget(&student.stem)?;
        let contents = marked
            .reports
            .iter()
            .flat_map(|report| FORMATS.map(|(_, format)| (report, format)));
        for (name, (report, format)) in report_files(&student.stem).iter().zip(contents) {
            self.ledger.write(name, &render(student, report, format)?)?;
        }
        if marked.is_lasting() {
            files::write(
                &self.root.join(progress_file(&student.stem)),
                &serde_json::to_string(student)?,
            )?;
        }
        Ok(())
    }

    fn forget(&self, stem: &str) -> anyhow::Result<()> {
        let note = self.root.join(progress_file(stem));
        match std::fs::remove_file(&note) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            removed => removed.with_context(|| format!("cannot remove `{}`", note.display())),
        }
    }

    pub fn store_class(&self, class: &Class) -> anyhow::Result<()> {
        self.ledger
            .write(GRADES_FILE, &report::class::csv(class)?)?;
        self.ledger
            .write(INDEX_FILE, report::class::html(class)?.as_bytes())?;
        self.ledger.write(
            CLASS_FILE,
            (serde_json::to_string_pretty(class)? + "\n").as_bytes(),
        )
    }

    /// Takes away the reports that we wrote for anyone else, such as a submission under its former name.
    pub fn keep_only_reports_of<'a>(
        &self,
        stems: impl Iterator<Item = &'a str>,
    ) -> anyhow::Result<()> {
        let stems: HashSet<_> = stems.collect();
        for name in self.ledger.names() {
            let stem = Path::new(&name)
                .file_stem()
                .and_then(|stem| stem.to_str())
                .unwrap_or_default();
            if report_files(stem).contains(&name) && !stems.contains(stem) {
                self.forget(stem)?;
                self.ledger.remove(&name)?;
            }
        }
        Ok(())
    }

    /// Joins the output folders of shards into `out`.
    pub fn merge(folders: &[&Path], out: &Path, tell: fn(&str)) -> anyhow::Result<Class> {
        let mut parts = Vec::new();
        for &folder in folders {
            ensure!(
                resolved(folder) != resolved(out),
                "--out `{}` is one of the parts, which merging would replace; name another folder",
                out.display()
            );
            parts.push((folder.display().to_string(), (folder, read_part(folder)?)));
        }
        let parts = crate::run::merge::in_order(parts, |(_, class)| class.shard.as_ref())?;
        let students = crate::run::merge::interleave(
            parts
                .iter()
                .map(|(_, class)| class.students.clone())
                .collect(),
        );

        let joined = Self::open(out, tell)?;
        joined.keep_only_reports_of(students.iter().map(|student| student.stem.as_str()))?;
        for (folder, class) in &parts {
            class
                .students
                .iter()
                .try_for_each(|student| joined.copy_reports(folder, &student.stem))?;
        }
        let first = parts
            .into_iter()
            .next()
            .map(|(_, class)| class)
            .unwrap_or_default();
        let class = Class {
            students,
            shard: None,
            ..first
        };
        joined.store_class(&class)?;
        Ok(class)
    }

    fn copy_reports(&self, from: &Path, stem: &str) -> anyhow::Result<()> {
        self.forget(stem)?;
        for name in report_files(stem) {
            let path = from.join(&name);
            self.ledger.write(
                &name,
                &std::fs::read(&path)
                    .with_context(|| format!("cannot read `{}`", path.display()))?,
            )?;
        }
        // Hidden files often do not survive an upload, and the notes of progress are not needed.
        match std::fs::read_to_string(from.join(progress_file(stem))) {
            Ok(note) => files::write(&self.root.join(progress_file(stem)), &note),
            Err(_) => Ok(()),
        }
    }
}

/// The class of one shard, once it is certain that all its reports are there.
fn read_part(folder: &Path) -> anyhow::Result<Class> {
    let path = folder.join(CLASS_FILE);
    let class: Class = serde_json::from_str(&files::read_text(&path, 256 << 20)?)
        .with_context(|| format!("`{}` was not written by `grader grade`", path.display()))?;
    for student in &class.students {
        ensure!(
            !student.stem.contains(['/', '\n']),
            "`{}` names a report outside its folder",
            folder.display()
        );
        for file in report_files(&student.stem)
            .iter()
            .map(|name| folder.join(name))
        {
            ensure!(
                file.is_file(),
                "the report `{}` is missing; grade that shard again",
                file.display()
            );
        }
    }
    Ok(class)
}

fn render(student: &Student, report: &Report, format: Format) -> anyhow::Result<Vec<u8>> {
    if student.has_a_score() {
        let mut bytes = Vec::new();
        report::write(report, format, Style::default(), &mut bytes)?;
        Ok(bytes)
    } else if format == Format::Json {
        report::class::json_without_score(report).map(String::into_bytes)
    } else {
        report::class::html_without_score(report).map(String::into_bytes)
    }
}
