//! A package's tests: pairs of `NAME.in` and `NAME.ans`, at any depth below `data/sample` and `data/secret`.

use super::problem::{self, Judging, Problem};
use crate::files;
use anyhow::ensure;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// One pair of files.
pub struct Test {
    /// The path of its input below its part's folder.
    pub name: PathBuf,
    pub input: PathBuf,
    /// An interactive problem's test may have none.
    pub answer: Option<PathBuf>,
    /// Those of the problem, then those of the test or its nearest group.
    pub flags: Vec<String>,
}

/// The tests of the part `sample` or `secret`, in the order of their paths.
pub fn tests_of(package: &Path, part: &str, problem: &Problem) -> anyhow::Result<Vec<Test>> {
    let data = package.join("data");
    let folder = data.join(part);
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let root = package.canonicalize()?;
    let mut group_flags = HashMap::from([(data.clone(), problem::flags_of_group(&data)?)]);
    let mut tests = Vec::new();
    let walk = WalkDir::new(&folder).follow_links(true).sort_by_file_name();
    for entry in walk
        .into_iter()
        .filter_entry(|entry| !files::is_clutter(entry.file_name()))
    {
        let path = entry?.into_path();
        let shown = path.display();
        ensure!(
            path.canonicalize()?.starts_with(&root),
            "`{shown}` leads outside the package"
        );
        let inherited = group_flags[files::folder_of(&path)].clone();
        if path.is_dir() {
            let flags = problem::flags_of_group(&path)?.or(inherited);
            group_flags.insert(path, flags);
        } else if path.extension().is_some_and(|ending| ending == "in") {
            let answer = Some(path.with_extension("ans")).filter(|answer| answer.is_file());
            ensure!(
                answer.is_some() || problem.judging == Judging::Interactor,
                "`{shown}` has no `.ans` file beside it"
            );
            ensure!(
                !path.with_extension("files").exists(),
                "`{shown}` comes with a folder of files, which are not imported"
            );
            let own = problem::flags_in(&path.with_extension("yaml"))?.or(inherited);
            tests.push(Test {
                name: path.strip_prefix(&folder)?.into(),
                input: path,
                answer,
                flags: [problem.flags.clone(), own.unwrap_or_default()].concat(),
            });
        }
    }
    Ok(tests)
}
