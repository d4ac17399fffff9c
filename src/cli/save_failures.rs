//! `--save-failures`: the smallest failing inputs as case files.

use super::output::warn;
use super::overwrite::Guard;
use crate::author::checksum;
use crate::files;
use crate::locale::tr;
use crate::model::{Case, Name};
use crate::suite::{Suite, writer};
use indexmap::IndexMap;
use std::path::{Path, PathBuf};

const FLAG: &str = "--save-failures";
const HEADER: &str = "# The smallest inputs on which a solution failed.\n";

/// A case file holds one task, so each further task gets a file beside the first.
fn beside(path: &Path, suffix: &str) -> PathBuf {
    path.with_file_name(format!(
        "{}-{suffix}.yaml",
        path.file_stem().unwrap_or_default().to_string_lossy()
    ))
}

/// Tells the guard of every file that may be written. `selected` is empty when all tasks are.
pub fn announce(
    path: &Path,
    suite: &Suite,
    selected: &[String],
    guard: &mut Guard,
) -> anyhow::Result<()> {
    guard.writes(path, FLAG)?;
    let names = suite.tasks.iter().map(|task| &*task.name);
    let names =
        names.filter(|name| selected.is_empty() || selected.iter().any(|chosen| chosen == name));
    names
        .skip(1)
        .try_for_each(|name| guard.writes(&beside(path, name), FLAG))
}

/// The user did not choose this name, so a file of theirs that has it is left alone and a number is added.
fn free_name_beside(path: &Path, task: &str, guard: &Guard) -> PathBuf {
    let may_be_replaced = |path: &Path| {
        path.symlink_metadata().is_err()
            || files::read_text(path, 64 << 20).is_ok_and(|text| checksum::holds(&text))
    };
    let usual = beside(path, task);
    if may_be_replaced(&usual) {
        return usual;
    }
    let mut numbered = (2..).map(|number| beside(path, &format!("{task}-{number}")));
    numbered
        .find(|path| may_be_replaced(path) && !guard.is_in_use(path))
        .unwrap_or(usual)
}

pub fn write(
    path: &Path,
    suite: &Suite,
    smallest: Vec<(Name, Case)>,
    guard: &Guard,
) -> anyhow::Result<()> {
    let mut by_task: IndexMap<Name, IndexMap<String, Case>> = IndexMap::new();
    for (task, case) in smallest.into_iter().filter(|(_, case)| !case.is_hidden()) {
        let name = format!(
            "{} {}",
            case.input.function(),
            &files::fingerprint([case.input.key()])[..8]
        );
        by_task
            .entry(task)
            .or_default()
            .insert(name.clone(), Case { id: name, ..case });
    }
    if by_task.is_empty() {
        warn(&tr!(
            "No failing input to save, so `{}` was not written.",
            "Сохранять нечего, поэтому `{}` не записан.",
            path.display()
        ));
    }
    for (index, (task, cases)) in by_task.into_iter().enumerate() {
        let cases: Vec<_> = cases.into_values().collect();
        let text = writer::case_file(HEADER, suite.task(&task)?, &cases);
        let (path, text) = match index {
            0 => (path.into(), text),
            _ => (
                free_name_beside(path, &task, guard),
                checksum::add(&text, HEADER),
            ),
        };
        files::write(&path, &text)?;
        warn(&tr!(
            "Saved the failing inputs of {task} to `{}`.",
            "Вводы с ошибками для {task} сохранены в `{}`.",
            path.display()
        ));
    }
    Ok(())
}
