//! Joins the output folders of a class that was graded in shards.

use super::layout::{CLASS_FILE, is_safe_stem, report_files};
use super::output_folder::OutputFolder;
use crate::files::{self, resolve};
use crate::model::Class;
use crate::run::merge::{in_order, interleave};
use anyhow::{Context, ensure};
use std::path::Path;

const LARGEST_CLASS_FILE: u64 = 256 << 20;

/// The output folder of one shard, with its marks.
struct Part<'a> {
    folder: &'a Path,
    class: Class,
}

/// Writes the whole class into `out`. `tell` is as for [`OutputFolder::open`].
pub fn merge_shards(folders: &[&Path], out: &Path, tell: fn(&str)) -> anyhow::Result<Class> {
    let mut named_parts = Vec::new();
    for &folder in folders {
        ensure!(
            resolve(folder) != resolve(out),
            "--out `{}` is one of the parts, which merging would replace; name another folder",
            out.display()
        );
        named_parts.push((folder.display().to_string(), Part::read(folder)?));
    }
    let parts = in_order(named_parts, |part| part.class.shard.as_ref())?;
    let students_by_part = parts.iter().map(|part| part.class.students.clone());
    let students = interleave(students_by_part.collect());

    let joined = OutputFolder::open(out, tell)?;
    joined.keep_only_reports_of(students.iter().map(|student| student.stem.as_str()))?;
    for part in &parts {
        for student in &part.class.students {
            joined.copy_reports(part.folder, &student.stem)?;
        }
    }
    let first_part = parts.into_iter().next();
    let class = Class {
        students,
        shard: None,
        ..first_part.map(|part| part.class).unwrap_or_default()
    };
    joined.store_class(&class)?;
    Ok(class)
}

impl<'a> Part<'a> {
    /// Fails unless all the reports are there, so that merging does not stop half-way.
    fn read(folder: &'a Path) -> anyhow::Result<Self> {
        let path = folder.join(CLASS_FILE);
        let class: Class = serde_json::from_str(&files::read_text(&path, LARGEST_CLASS_FILE)?)
            .with_context(|| format!("`{}` was not written by `grader grade`", path.display()))?;
        for student in &class.students {
            ensure!(
                is_safe_stem(&student.stem),
                "`{}` names a report outside its folder",
                folder.display()
            );
            for name in report_files(&student.stem) {
                let report = folder.join(name);
                ensure!(
                    report.is_file(),
                    "the report `{}` is missing; grade that shard again",
                    report.display()
                );
            }
        }
        Ok(Self { folder, class })
    }
}
