//! The languages whose plain source files can be graded.
//!
//! Each is a folder that implements [`Language`], and an entry in [`LANGUAGES`]. A file takes these steps:
//!
//! 1. [`Runtimes::inspect`] reads it without running it, which gives a [`SourceFile`].
//! 2. [`SourceFile::prepare`] makes it [`Runnable`], for calls of its functions or as a whole program.
//! 3. The language's [`Adapter`] reads what the running process reports.

mod adapted;
mod c;
mod compiling;
pub mod crash;
mod inspection;
mod java;
mod javascript;
pub mod notebook;
mod other_runtimes;
mod python;
mod reply;
mod running;
mod runtimes;
mod rust;
mod scanning;
pub mod source;
mod source_file;
mod steps_check;
pub mod test_harness;
mod uncompiled;

pub use inspection::{Assumption, Inspector, Uses};
pub use other_runtimes::interpreter_for;
pub use running::{Adapter, CallSettings, Form, ProgramSettings, Runnable};
pub use runtimes::{Runtime, Runtimes};
pub use source_file::{Outline, SourceFile};
pub use uncompiled::Uncompiled;

use crate::locale::tr;
use crate::model::{Function, Input, Notation, SolutionFault, Task};
use crate::process::RuntimeSupport;
use anyhow::bail;
use crash::CrashReport;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Every language. The first is the default.
static LANGUAGES: &[&dyn Language] = &[
    &python::Python,
    &javascript::JavaScript,
    &java::Java,
    &rust::Rust,
    &c::C,
    &c::CPP,
];

/// What is known of a language without starting any program.
pub trait Language: Sync {
    /// Its name in check ids and on the command line, in lower case.
    fn id(&self) -> &'static str;

    /// Its name in messages.
    fn name(&self) -> &'static str;

    /// The extensions of its files, in lower case and without the dot. The first is the usual one.
    fn extensions(&self) -> &'static [&'static str];

    /// How it writes values.
    fn notation(&self) -> Notation;

    /// Finds the interpreter or compiler on this machine. `program` is the one that the user named.
    fn find_runtime(&self, program: Option<&str>) -> anyhow::Result<Arc<dyn Runtime>>;

    /// The shell command with which a user would run `file`.
    fn command_to_run(&self, file: &str) -> String;

    /// The text of a solution that says "not written yet" until it is filled in.
    fn starter(&self, task: &Task) -> String;

    /// What to call the starter's file.
    fn starter_file_name(&self) -> String {
        format!("solution.{}", self.extensions()[0])
    }

    /// The ways in which a file may spell the function that a task calls `name`.
    fn spellings(&self, name: &str) -> Vec<String> {
        vec![name.into()]
    }

    /// Whether a reference that seems to speak the protocol is called through the adapter if it has every function.
    fn prefers_its_adapter(&self) -> bool {
        false
    }

    /// Whether `text` looks as if it defined the function `name`. A quick guess, for choosing among files.
    fn seems_to_define(&self, text: &str, name: &str) -> bool;

    /// The functions that `text` seems to define outside any class or function.
    fn top_level_functions(&self, text: &str) -> Vec<String>;

    /// What the last words of a failed program tell, if they are this language's. Otherwise the default.
    fn read_crash(&self, _lines: &[&str]) -> CrashReport {
        CrashReport::default()
    }

    /// The words with which the report of a crash begins, if it has fixed ones.
    fn crash_heading(&self) -> Option<&'static str> {
        None
    }

    /// Whether a file's functions can be called. If not, it can only be a whole program.
    fn has_functions(&self) -> bool {
        true
    }

    fn runs_steps(&self) -> bool {
        true
    }

    /// Whether steps find the classes of all a solution's files, whichever of them is named.
    fn finds_classes_by_name(&self) -> bool {
        false
    }

    /// Whether the file's name shows that it tests a solution.
    fn is_a_test_file(&self, _path: &Path) -> bool {
        false
    }

    /// Whether files of this language must have the function.
    fn is_asked(&self, function: &Function) -> bool {
        !function.calling.skip
    }

    /// The forms in which a file may be given the task's values. [`Form::USUAL`] comes first.
    fn forms(&self, _task: &Task, _strict: bool) -> Vec<Form> {
        vec![Form::USUAL]
    }

    /// Whether this exception tells that a value had the wrong type.
    fn is_type_error(&self, _exception: &str) -> bool {
        false
    }

    /// Whether this exception, unless raised on purpose, is more likely a bug than a refusal of the input.
    fn is_likely_a_bug(&self, _exception: &str) -> bool {
        false
    }

    /// Whether the program of this name prints the same before a read on a pipe as on a terminal.
    fn needs_no_terminal(&self, _program: &str) -> bool {
        false
    }

    /// Whether code of ours runs inside a whole program. If not, the program is followed as any command is.
    fn wraps_programs(&self) -> bool {
        true
    }

    /// Whether a whole program's random numbers follow from `GRADER_SEED`.
    fn seeds_programs(&self) -> bool {
        true
    }

    /// The variable that, set to 1, makes its programs print each line at once on a pipe, if they do not anyway.
    fn unbuffering_variable(&self) -> Option<&'static str> {
        None
    }

    /// What its runtime needs in the sandbox, whether it runs a plain file or a command.
    fn sandbox_support(&self) -> Option<&'static RuntimeSupport> {
        None
    }

    /// What runs inside its usual test frameworks, if we have that.
    fn test_harness(&self) -> Option<&'static dyn test_harness::TestHarness> {
        None
    }

    /// The name of the folder in which the language caches compiled files.
    fn cache_folder(&self) -> Option<&'static str> {
        None
    }

    /// Whether `path` was made by one of the language's tools. `None` where the language cannot tell.
    fn is_made_by_a_tool(&self, _path: &Path, _exists: &dyn Fn(&Path) -> bool) -> Option<bool> {
        None
    }

    /// What to call a program's file when its real name is not known.
    fn default_file_name(&self) -> String {
        format!("main.{}", self.extensions()[0])
    }
}

impl PartialEq for dyn Language {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl std::fmt::Debug for dyn Language {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(self.id())
    }
}

pub fn all() -> &'static [&'static dyn Language] {
    LANGUAGES
}

/// The folder in which compiled solutions and references are kept, if the user has one.
pub fn compilation_cache() -> Option<PathBuf> {
    let named = |variable| std::env::var_os(variable).filter(|path| !path.is_empty());
    if let Some(folder) = named("GRADER_CACHE_DIR") {
        return Some(PathBuf::from(folder).join("compiled"));
    }
    let caches = named("XDG_CACHE_HOME").map(PathBuf::from);
    let caches = caches.or_else(|| Some(std::env::home_dir()?.join(".cache")))?;
    Some(caches.join("grader").join("compiled"))
}

/// The language of a file whose extension does not tell.
pub fn default_language() -> &'static dyn Language {
    LANGUAGES[0]
}

/// The language with this id, or with this name in any letter case.
pub fn by_id(id: &str) -> Option<&'static dyn Language> {
    let mut languages = all().iter().copied();
    languages.find(|language| language.id() == id || language.name().eq_ignore_ascii_case(id))
}

/// Fails, at the solution's cost, if the task asks for functions or steps that the language cannot be given.
pub fn ensure_can_solve(language: &dyn Language, task: &Task) -> anyhow::Result<()> {
    let mut inputs = task.cases.iter().map(|case| &case.input);
    let has_steps = inputs.any(|input| matches!(input, Input::Steps(_)));
    let (name, task_name) = (language.name(), &task.name);
    if has_steps && !language.runs_steps() {
        bail!(SolutionFault(tr!(
            "The task `{task_name}` has steps, which cannot be run in {name}.",
            "В задаче `{task_name}` есть шаги, а на {name} их выполнить нельзя."
        )));
    }
    if !language.has_functions() && !task.is_a_program() && task.tests.is_none() {
        bail!(SolutionFault(tr!(
            "The task `{task_name}` asks for functions, and a {name} file can only be a whole program.",
            "В задаче `{task_name}` нужны функции, а файл на {name} может быть только целой программой."
        )));
    }
    Ok(())
}

/// Every name under which a file in this language may have the function. The task's own comes first.
pub fn names_of(language: &dyn Language, function: &Function) -> Vec<String> {
    let mut names = language.spellings(&function.name);
    for alias in &function.calling.aliases {
        names.extend(language.spellings(alias));
    }
    names
}

/// The language that the file's extension names, in any letter case.
pub fn of_file(path: &Path) -> Option<&'static dyn Language> {
    let extension = path.extension()?.to_str()?.to_ascii_lowercase();
    let mut languages = all().iter().copied();
    languages.find(|language| language.extensions().contains(&extension.as_str()))
}

/// The extensions that show a word of a command to be a file for that command to run.
pub fn script_extensions() -> Vec<&'static str> {
    let mut extensions = other_runtimes::SCRIPT_EXTENSIONS.to_vec();
    for language in all() {
        extensions.extend(language.extensions());
    }
    extensions
}

/// The names of all languages, for a message.
pub fn names() -> String {
    let names: Vec<_> = all().iter().map(|language| language.name()).collect();
    let (last, others) = (names[names.len() - 1], names[..names.len() - 1].join(", "));
    tr!("{others} or {last}", "{others} или {last}")
}

/// Whether some language's exception of this name tells that a value had the wrong type.
pub fn is_type_error(exception: &str) -> bool {
    all()
        .iter()
        .any(|language| language.is_type_error(exception))
}

/// Whether some language's exception of this name is more likely a bug than a refusal of the input.
pub fn is_likely_a_bug(exception: &str) -> bool {
    all()
        .iter()
        .any(|language| language.is_likely_a_bug(exception))
}

/// Whether `program`, named without its version, prints the same before a read on a pipe as on a terminal.
pub fn needs_no_terminal(program: &str) -> bool {
    all()
        .iter()
        .any(|language| language.needs_no_terminal(program))
}

/// What the runtimes of all languages need in the sandbox.
pub fn sandbox_support() -> Vec<&'static RuntimeSupport> {
    all()
        .iter()
        .filter_map(|language| language.sandbox_support())
        .collect()
}

/// Whether some language caches compiled files in a folder of this name.
pub fn is_cache_folder(name: &str) -> bool {
    all()
        .iter()
        .any(|language| language.cache_folder() == Some(name))
}

/// Whether `path` is a build folder, a cache or a part of an installation, and so nobody's work.
///
/// `exists` looks for another path, on the disk or in the same archive.
pub fn is_tool_folder(path: &Path, exists: &dyn Fn(&Path) -> bool) -> bool {
    if path.file_name().is_none() {
        return false;
    }
    let mut languages = all().iter();
    let answer = languages.find_map(|language| language.is_made_by_a_tool(path, exists));
    answer.unwrap_or_else(|| exists(&path.join("CACHEDIR.TAG")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_is_found_by_its_id_and_by_each_extension_in_any_case() {
        for &language in all() {
            assert_eq!(by_id(language.id()), Some(language));
            for extension in language.extensions() {
                let file = format!("a.b.{}", extension.to_uppercase());
                assert_eq!(of_file(Path::new(&file)), Some(language));
            }
        }
        assert_eq!(of_file(Path::new("notes.txt")), None);
        assert_eq!(of_file(Path::new("solution")), None);
    }
}
