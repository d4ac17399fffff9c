//! Refuses an output folder that overlaps with the inputs of the run.

use super::layout::{
    CLASS_FILE, GRADES_FILE, INDEX_FILE, REPORT_FOLDERS, UPLOAD_FILE, is_output_folder,
    report_files,
};
use super::submissions::Submission;
use crate::files::{is_clutter, resolve};
use crate::locale::tr;
use anyhow::ensure;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Fails if grading into `out` would write among the students' files, or over one of `inputs`.
pub fn refuse_to_replace_inputs(
    out: &Path,
    submissions_folder: &Path,
    everyone: &[Submission],
    inputs: &[PathBuf],
) -> anyhow::Result<()> {
    ensure!(
        !mixes_with_submissions(&resolve(out), &resolve(submissions_folder), everyone),
        tr!(
            "--out `{}` would mix the reports with the submissions in `{}`; name another folder",
            "с --out `{}` отчёты смешались бы с работами в `{}`; укажите другую папку",
            out.display(),
            submissions_folder.display()
        )
    );
    let replaced = files_to_be_replaced(out, everyone);
    for input in inputs {
        ensure!(
            !replaced.contains(&resolve(input)),
            tr!(
                "`{}` is an input of this run, and the marks would replace it; copy it elsewhere, or name another --out",
                "файл `{}` нужен для этой проверки, а оценки затёрли бы его; скопируйте его в другое место или укажите другую папку в --out",
                input.display()
            )
        );
    }
    Ok(())
}

/// Both folders are given as resolved paths.
fn mixes_with_submissions(out: &Path, submissions_folder: &Path, everyone: &[Submission]) -> bool {
    let are_among_reports = REPORT_FOLDERS
        .iter()
        .any(|reports| submissions_folder.starts_with(resolve(&out.join(reports))));
    let mut handed_in = everyone.iter().flat_map(|one| &one.handed_in);
    let is_in_a_submission = handed_in.any(|one| out.starts_with(resolve(&one.path)));
    // `out` is never listed as a student, so a student's folder that it names is not in `everyone`.
    let is_a_submission =
        out.starts_with(submissions_folder) && holds_files(out) && !is_output_folder(out);
    out == submissions_folder || are_among_reports || is_in_a_submission || is_a_submission
}

fn holds_files(folder: &Path) -> bool {
    let Ok(entries) = folder.read_dir() else {
        return false;
    };
    let mut names = entries.flatten().map(|entry| entry.file_name());
    names.any(|name| !is_clutter(&name))
}

/// The real paths of the outputs that exist already.
fn files_to_be_replaced(out: &Path, everyone: &[Submission]) -> HashSet<PathBuf> {
    let mut names = Vec::from([CLASS_FILE, GRADES_FILE, INDEX_FILE, UPLOAD_FILE].map(String::from));
    for submission in everyone {
        names.extend(report_files(&submission.stem));
    }
    let paths = names.iter().map(|name| out.join(name));
    paths
        .filter_map(|path| dunce::canonicalize(path).ok())
        .collect()
}
