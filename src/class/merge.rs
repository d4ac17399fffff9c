//! Joins the output folders of a class that was graded in shards.

use super::changes;
use super::layout::{CLASS_FILE, is_safe_stem, report_files};
use super::output_folder::OutputFolder;
use crate::files::{self, resolve};
use crate::locale::tr;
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
            tr!(
                "--out `{}` is one of the parts, which merging would replace; name another folder",
                "--out `{}` — одна из частей, и объединение затёрло бы её; укажите другую папку",
                out.display()
            )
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
    let changes = parts.iter().flat_map(|part| part.class.changes.clone());
    let mut changes: Vec<_> = changes.collect();
    changes.sort_by(|one, other| one.student.cmp(&other.student));
    let first_part = parts.into_iter().next();
    let mut class = Class {
        students,
        changes,
        shard: None,
        ..first_part.map(|part| part.class).unwrap_or_default()
    };
    if let Some(earlier) = joined.earlier_class() {
        class.changes = changes::between(&earlier, &class);
    }
    joined.store_class(&class)?;
    Ok(class)
}

/// The marks that an output folder holds.
pub fn read_class(folder: &Path) -> anyhow::Result<Class> {
    let path = folder.join(CLASS_FILE);
    serde_json::from_str(&files::read_text(&path, LARGEST_CLASS_FILE)?).with_context(|| {
        tr!(
            "`{}` was not written by `grader grade`",
            "`{}` — не результат `grader grade`",
            path.display()
        )
    })
}

impl<'a> Part<'a> {
    /// Fails unless all the reports are there, so that merging does not stop half-way.
    fn read(folder: &'a Path) -> anyhow::Result<Self> {
        let class = read_class(folder)?;
        for student in &class.students {
            ensure!(
                is_safe_stem(&student.stem),
                tr!(
                    "`{}` names a report outside its folder",
                    "`{}` ссылается на отчёт вне своей папки",
                    folder.display()
                )
            );
            for name in report_files(&student.stem) {
                let report = folder.join(name);
                ensure!(
                    report.is_file(),
                    tr!(
                        "the report `{}` is missing; grade that shard again",
                        "нет отчёта `{}`; проверьте эту часть заново",
                        report.display()
                    )
                );
            }
        }
        Ok(Self { folder, class })
    }
}
