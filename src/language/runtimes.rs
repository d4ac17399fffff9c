//! The interpreters and compilers of this machine, each found once in a run.

use super::notebook::{Notebook, is_notebook};
use super::source_file::check_readable;
use super::{Inspector, Language, Outline, Runnable, SourceFile, default_language, of_file};
use crate::model::Place;
use crate::process::Policy;
use crate::work_queue::lock;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

/// A language's interpreter or compiler, as installed on this machine. Paths given to it are absolute.
pub trait Runtime: Send + Sync {
    /// The real program, behind any version manager's launcher. Fails if it does not work.
    fn executable(&self) -> anyhow::Result<PathBuf>;

    /// Tells what a file defines, without running it.
    fn outline(&self, path: &Path) -> anyhow::Result<Outline>;

    /// The words that run a file with no adapter around it.
    fn command(&self, file: &SourceFile) -> anyhow::Result<Vec<String>>;

    /// Makes a file ready to start. `memory` is its limit in bytes.
    fn prepare(
        &self,
        file: &SourceFile,
        memory: u64,
        sandbox: Option<&Policy>,
    ) -> anyhow::Result<Box<dyn Runnable>>;

    /// The same runtime, but its programs stop with a report where they misuse memory or overflow.
    fn with_sanitizers(&self) -> Option<Arc<dyn Runtime>> {
        None
    }

    /// What such a report on `file` says, in a beginner's words, and the line that it blames.
    fn read_sanitizers(
        &self,
        _file: &SourceFile,
        _report: &str,
        _sandbox: Option<&Policy>,
    ) -> Option<(String, Option<Place>)> {
        None
    }

    /// What reads this language's code for steps, assumptions and rules on the source.
    fn inspector(&self) -> Option<&dyn Inspector> {
        None
    }
}

/// The runtimes of one run, by language id. Each is found when it is first needed, and clones share what was found.
#[derive(Clone, Default)]
pub struct Runtimes {
    named_programs: HashMap<&'static str, String>,
    found: Arc<Mutex<HashMap<&'static str, Arc<dyn Runtime>>>>,
}

impl Runtimes {
    /// Runs the language of this id with `program`, if the user named one.
    pub fn with_program(mut self, language_id: &'static str, program: Option<&str>) -> Self {
        if let Some(program) = program {
            self.named_programs.insert(language_id, program.into());
            self.found = Arc::default();
        }
        self
    }

    /// Reads a file without running it. One with an unknown extension is taken to be in the default language.
    ///
    /// Fails with a `SolutionFault` if there is no such file to read.
    pub fn inspect(&self, path: &Path) -> anyhow::Result<SourceFile> {
        let language = of_file(path).unwrap_or_else(default_language);
        let runtime = self.runtime(language)?;
        let mut notebook = None;
        if is_notebook(path) {
            let cells = Notebook::read(path, &path.display().to_string())?;
            notebook = Some(Arc::new(cells.make_runnable(path)?));
        }
        let code = notebook.as_ref().map_or(path, |notebook| notebook.script());
        check_readable(code)?;
        let absolute = std::path::absolute(code)?;
        let outline = runtime.outline(&absolute)?;
        tracing::debug!(
            file = %path.display(),
            language = language.id(),
            names = outline.names.len(),
            reads_input = outline.reads_input,
            "inspected a source file"
        );
        Ok(SourceFile {
            language,
            label: path.display().to_string(),
            path: absolute,
            notebook,
            outline,
            runtime,
        })
    }

    /// Fails if a program that the user named does not work.
    pub fn try_named_programs(&self) -> anyhow::Result<()> {
        for language in self.named_programs.keys().filter_map(|id| super::by_id(id)) {
            self.executable(language)?;
        }
        Ok(())
    }

    /// The real program that runs the language. Fails if there is none that works.
    pub fn executable(&self, language: &dyn Language) -> anyhow::Result<PathBuf> {
        self.runtime(language)?.executable()
    }

    pub(super) fn runtime(&self, language: &dyn Language) -> anyhow::Result<Arc<dyn Runtime>> {
        let mut found = lock(&self.found);
        if let Some(runtime) = found.get(language.id()) {
            return Ok(runtime.clone());
        }
        let named = self.named_programs.get(language.id());
        let runtime = language.find_runtime(named.map(String::as_str))?;
        found.insert(language.id(), runtime.clone());
        Ok(runtime)
    }
}
