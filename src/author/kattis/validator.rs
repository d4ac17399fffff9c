//! Makes a package's output validator ready to run, in the folder `validator` of the task.

use crate::author::draft::Draft;
use crate::locale::tr;
use crate::process::find_on_path;
use crate::solution::{Setup, build};
use crate::text::shell_word;
use crate::{files, language};
use anyhow::{Context, anyhow, bail};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

const FOLDER: &str = "validator";
const EXECUTABLE: &str = "validate";

/// A compiler that the format expects for some files.
struct Compiler {
    extensions: &'static [&'static str],
    /// The names under which it may be installed.
    programs: [&'static str; 3],
    options: &'static str,
}

const COMPILERS: [Compiler; 2] = [
    Compiler {
        extensions: &["cc", "cpp", "cxx", "c++", "C"],
        programs: ["c++", "g++", "clang++"],
        options: "-std=gnu++2a",
    },
    Compiler {
        extensions: &["c"],
        programs: ["cc", "gcc", "clang"],
        options: "-lm",
    },
];

/// Gives the line by which the task names it.
pub fn install(package: &Path, flags: &[String], draft: &Draft) -> anyhow::Result<String> {
    let names = copy_sources(&source_in(package)?, draft)?;
    let program = make_runnable(&names, &draft.path().join(FOLDER))?;
    if flags.is_empty() {
        return Ok(format!("{FOLDER}/{program}"));
    }
    draft.write(
        format!("{FOLDER}/with_flags.sh"),
        &script_with(flags, &program),
    )?;
    Ok(format!("sh {FOLDER}/with_flags.sh"))
}

/// The validator's file or folder, below any folders that hold nothing else.
fn source_in(package: &Path) -> anyhow::Result<PathBuf> {
    let folders = ["output_validator", "output_validators"].map(|name| package.join(name));
    let mut source = folders
        .iter()
        .find(|folder| folder.is_dir())
        .context(
            "it needs a validator, but has no folder `output_validator` or `output_validators`",
        )?
        .clone();
    while source.is_dir() {
        match &entries_of(&source)?[..] {
            [only] => source = only.clone(),
            [] => bail!(tr!(
                "`{}` is empty",
                "значение `{}` пусто",
                source.display()
            )),
            several if source == folders[1] && several.iter().any(|entry| entry.is_dir()) => {
                bail!(
                    "`{}` holds several validators, and a task has one",
                    source.display()
                )
            }
            _ => break,
        }
    }
    Ok(source)
}

fn entries_of(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut entries = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        if !files::is_clutter(&entry.file_name()) {
            entries.push(entry.path());
        }
    }
    Ok(entries)
}

/// Gives the paths of the copies below the validator's folder.
fn copy_sources(source: &Path, draft: &Draft) -> anyhow::Result<Vec<String>> {
    let base = if source.is_dir() {
        source
    } else {
        files::folder_of(source)
    };
    let walk = WalkDir::new(source).follow_links(true).sort_by_file_name();
    let mut names = Vec::new();
    for entry in walk
        .into_iter()
        .filter_entry(|entry| !files::is_clutter(entry.file_name()))
    {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(base)?;
            draft.copy(entry.path(), Path::new(FOLDER).join(name))?;
            names.push(name.to_string_lossy().into());
        }
    }
    Ok(names)
}

/// Builds it if it must be built, and gives the name of the file to run.
fn make_runnable(names: &[String], folder: &Path) -> anyhow::Result<String> {
    let has = |name: &str| names.iter().any(|other| other == name);
    if has("build") || has("run") {
        let first = if has("build") {
            "chmod +x build && ./build && "
        } else {
            ""
        };
        run_build(&format!("{first}chmod +x run"), folder)?;
        return Ok("run".into());
    }
    for compiler in &COMPILERS {
        if let Some(line) = compiler.line_for(names)? {
            run_build(&line, folder)?;
            return Ok(EXECUTABLE.into());
        }
    }
    let is_a_script =
        |name: &&String| language::of_file(Path::new(name)) == Some(language::default_language());
    let scripts: Vec<_> = names.iter().filter(is_a_script).collect();
    let is_main = |name: &&&String| name.starts_with("main.") || name.starts_with("__main__.");
    let only = scripts.first().filter(|_| scripts.len() == 1);
    let main = only.or(scripts.iter().find(is_main)).with_context(|| {
        format!(
            "cannot tell how to run its validator, which has the files {}; give it a script named `run`",
            names.join(", ")
        )
    })?;
    Ok(main.to_string())
}

impl Compiler {
    /// The shell's line that builds its files among `names`; nothing if there are none.
    fn line_for(&self, names: &[String]) -> anyhow::Result<Option<String>> {
        let is_its_own = |name: &&String| {
            let extension = name.rsplit_once('.').map(|(_, extension)| extension);
            extension.is_some_and(|extension| self.extensions.contains(&extension))
        };
        let as_word = |name| shell_word(&format!("./{name}"));
        let sources: Vec<_> = names.iter().filter(is_its_own).map(as_word).collect();
        if sources.is_empty() {
            return Ok(None);
        }
        let program = self
            .programs
            .iter()
            .find(|name| find_on_path(name).is_some());
        let program = program.with_context(|| {
            let wanted = self.programs.join("`, `");
            format!("its validator needs a compiler, and none of `{wanted}` is on the PATH")
        })?;
        let (sources, options) = (sources.join(" "), self.options);
        Ok(Some(format!(
            "{program} -O2 -o {EXECUTABLE} {sources} {options}"
        )))
    }
}

fn run_build(line: &str, folder: &Path) -> anyhow::Result<()> {
    let setup = Setup {
        folder: folder.into(),
        ..Setup::default()
    };
    build(line, &setup)?.map_err(|why| anyhow!("cannot build its validator with `{line}`\n{why}"))
}

/// A validator takes its flags after the three paths that it is given.
fn script_with(flags: &[String], program: &str) -> String {
    let command = match language::of_file(Path::new(program)) {
        Some(language) => language.command_to_run(program),
        None => shell_word(&format!("./{program}")),
    };
    let flags: Vec<_> = flags.iter().map(|flag| shell_word(flag)).collect();
    format!("cd {FOLDER} && exec {command} \"$@\" {}\n", flags.join(" "))
}
