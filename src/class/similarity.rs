//! `--stage`: the students' files as they are graded, laid out for a similarity checker such as Dolos.

use super::Grading;
use super::staging::StagedSubmission;
use super::submissions::Submission;
use super::unrunnable::Unrunnable;
use crate::files;
use crate::language::{self, notebook};
use crate::locale::tr;
use anyhow::ensure;
use indexmap::IndexSet;
use std::path::{Path, PathBuf};

/// Lists the files to compare, under the headings that Dolos reads.
const LIST_FILE: &str = "info.csv";

impl Grading<'_> {
    /// Copies each student's files into a folder of their own below `folder`, which must be new or empty.
    pub fn stage_for_comparing(
        &self,
        everyone: &[Submission],
        folder: &Path,
    ) -> anyhow::Result<()> {
        let is_empty = folder
            .read_dir()
            .is_ok_and(|mut entries| entries.next().is_none());
        let name = folder.display();
        ensure!(
            is_empty || !folder.exists(),
            tr!(
                "--stage `{name}` exists already; remove it, or name another folder",
                "--stage `{name}` уже существует; удалите его или укажите другую папку"
            )
        );
        let mut list = csv::Writer::from_writer(Vec::new());
        list.write_record(["filename", "full_name", "id"])?;
        for submission in everyone {
            let Ok(staged) = Unrunnable::sift(StagedSubmission::copy(&submission.handed_in))?
            else {
                continue;
            };
            let solutions = self.solution_files(&staged)?;
            for file in &staged.files {
                let copy = copy_into(folder, &submission.stem, &staged, file)?;
                if solutions.contains(file) {
                    list.write_record([&copy, &submission.student, &submission.id])?;
                }
            }
        }
        files::write_bytes(&folder.join(LIST_FILE), &list.into_inner()?)
    }

    /// The files that are graded. Where a command is run, or it is unclear, that is every source file.
    fn solution_files(&self, staged: &StagedSubmission) -> anyhow::Result<IndexSet<PathBuf>> {
        let mut files = IndexSet::new();
        if let Some(pattern) = self.solution.source() {
            for task in &self.tasks {
                files.extend(Unrunnable::sift(self.find_entry(pattern, staged, task))?);
            }
        }
        if files.is_empty() {
            let is_source = |file: &&PathBuf| language::of_file(file).is_some();
            files.extend(staged.files.iter().filter(is_source).cloned());
        }
        Ok(files)
    }
}

/// Gives the copy's path below `folder`. A notebook is copied as its script.
fn copy_into(
    folder: &Path,
    stem: &str,
    staged: &StagedSubmission,
    file: &Path,
) -> anyhow::Result<String> {
    let original = staged.path().join(file);
    let mut name = format!("{stem}/{}", files::label_of(file));
    if notebook::is_notebook(file)
        && let Ok(notebook) = notebook::Notebook::read(&original, "")
    {
        name += notebook::SCRIPT_ENDING;
        files::write(&folder.join(&name), &notebook.script())?;
    } else {
        files::copy(&original, &folder.join(&name))?;
    }
    Ok(name)
}
