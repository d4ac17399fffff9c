//! Compiles a solution: in a folder of its own, inside the sandbox if there is one, and once for each content.
//!
//! The compiler sees only copies of the [`Sources`], so they and its command decide all that it makes.

mod cache;
mod complaints;
mod sources;

pub use complaints::{Complaint, Complaints};
pub use sources::{Neighbourhood, Source, Sources};

use super::{Language, SourceFile};
use crate::files::{fingerprint, folder_of, temporary_folder};
use crate::locale::tr;
use crate::process::{Launch, Policy, find_on_path, is_interrupted, run_to_end};
use crate::work_queue::lock;
use anyhow::{Context, bail};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tempfile::TempDir;

/// The folder, beside the sources, into which a compiler must write.
pub const OUTPUT: &str = ".out";
/// Tells an adapter how reports name each source, and what it holds.
const LIST_OF_SOURCES: &str = ".sources.json";
const TIME_TO_COMPILE: Duration = Duration::from_secs(120);
const MEMORY_TO_COMPILE: u64 = 4 << 30;

/// The first of these programs that is on the PATH. The error names the `package` that has one.
pub fn find_tool(
    language: &dyn Language,
    names: &[&str],
    package: &str,
) -> anyhow::Result<PathBuf> {
    let found = names.iter().find_map(|name| find_on_path(name));
    let (name, language) = (names[0], language.name());
    found.with_context(|| {
        tr!(
            "there is no `{name}` on the PATH, which {language} needs; install {package}",
            "в PATH нет программы `{name}`, которая нужна для {language}; установите {package}"
        )
    })
}

/// Starts `program` with `args`, in the current folder.
pub fn launch_of(program: &Path, args: &[&str], memory: u64) -> anyhow::Result<Launch> {
    let mut launch = Launch::new(&[program.display().to_string()], Path::new("."), memory)?;
    launch.args = args.iter().map(|&word| word.into()).collect();
    Ok(launch)
}

/// One run of a compiler.
pub struct Compilation<'a> {
    pub compiler: &'a Path,
    pub args: Vec<String>,
    pub sources: &'a Sources,
    /// Compiled code of ours that the compiler may read, in the folder [`Build::LIBRARY`].
    pub library: Option<&'a Build>,
    pub sandbox: Option<&'a Policy>,
}

/// What a compiler has made, in a temporary folder that lives as long as any clone.
#[derive(Clone)]
pub struct Build {
    folder: Arc<TempDir>,
    key: String,
}

/// What was compiled to be run as a command, and must stay for the whole run.
#[derive(Default)]
pub struct Commands(Mutex<Vec<Build>>);

impl Commands {
    /// Keeps the build, and gives the words that run its `executable`.
    pub fn keep(&self, build: Build, executable: &str) -> Vec<String> {
        let program = build.output().join(executable);
        lock(&self.0).push(build);
        vec![program.display().to_string()]
    }
}

impl Compilation<'_> {
    /// The inner `Err` holds what the compiler printed as it failed. The outer one is the machine's fault.
    pub fn run(&self) -> anyhow::Result<Result<Build, Complaints>> {
        let folder = temporary_folder("grader-build-")?;
        let build = Build {
            folder: Arc::new(folder),
            key: self.key()?,
        };
        std::fs::write(build.path(LIST_OF_SOURCES), self.sources.as_json())?;
        if cache::restore(&build.key, &build.output()) {
            tracing::debug!(key = build.key, "took the compiled files from the cache");
            return Ok(Ok(build));
        }

        std::fs::create_dir_all(build.output())?;
        self.sources.write_to(build.folder())?;
        if let Some(library) = self.library {
            cache::copy_folder(&library.output(), &build.path(Build::LIBRARY))?;
        }
        let ended = run_to_end(&self.launch(build.folder())?, TIME_TO_COMPILE)?;
        if is_interrupted() {
            bail!(crate::model::Interrupted);
        }
        if let Err(printed) = ended {
            return Ok(Err(Complaints::new(&printed, build.folder())));
        }
        cache::store(&build.key, &build.output());
        Ok(Ok(build))
    }

    /// Compiles a solution. Fails with [`super::Uncompiled`] if that is the solution's fault.
    pub fn of_solution(&self, language: &'static dyn Language) -> anyhow::Result<Build> {
        self.run()?
            .map_err(|complaints| complaints.into_error(language, self.sources))
    }

    /// Compiles code of ours, which fails only if the compiler is broken or too old.
    pub fn of_adapter(&self, needed: &str) -> anyhow::Result<Build> {
        self.run()?.map_err(|complaints| {
            let (compiler, printed) = (self.compiler.display(), complaints.printed);
            anyhow::anyhow!(tr!(
                "`{compiler}` does not work as {needed}: {printed}",
                "`{compiler}` не работает как {needed}: {printed}"
            ))
        })
    }

    fn launch(&self, folder: &Path) -> anyhow::Result<Launch> {
        // Complaints are read in English, and file names may be in any script.
        let mut launch = launch_of(self.compiler, &[], MEMORY_TO_COMPILE)?
            .with_env("LANGUAGE", "en")
            .with_env("LC_ALL", "C.UTF-8");
        launch.args = self.args.clone();
        launch.folder = folder.into();
        if let Some(policy) = self.sandbox {
            launch = policy.confine(launch, &[folder.into()], &[])?;
            launch.may_write_folder = true;
        }
        Ok(launch)
    }

    /// Changes with all that can change the output. Outside the sandbox a compiler can read more.
    fn key(&self) -> anyhow::Result<String> {
        let compiler = self.compiler.canonicalize()?;
        let file = compiler.metadata()?;
        let circumstances = format!(
            "{compiler:?} {} {:?} {:?} {:?} {}",
            file.len(),
            file.modified().ok(),
            self.args,
            self.library.map(|library| &library.key),
            self.sandbox.is_some(),
        );
        let mut parts = vec![circumstances.as_bytes()];
        for source in &self.sources.files {
            parts.extend([source.name.as_bytes(), &source.compiled]);
        }
        Ok(fingerprint(parts))
    }
}

impl Build {
    pub const LIBRARY: &str = ".library";

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn output(&self) -> PathBuf {
        self.path(OUTPUT)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    /// Has `launch` run what was made of `file`, in that file's folder.
    ///
    /// In the sandbox it can read the solution's `root`, this build and the folders that it `needs`.
    pub fn around(
        &self,
        mut launch: Launch,
        file: &SourceFile,
        root: &Path,
        needs: &[PathBuf],
        sandbox: Option<&Policy>,
    ) -> anyhow::Result<Launch> {
        launch.folder = folder_of(&file.path).into();
        launch._needs = Some(self.folder.clone());
        launch = launch
            .with_env("GRADER_SOURCES", self.path(LIST_OF_SOURCES).display())
            .with_env("GRADER_LABEL", &file.label);
        match sandbox {
            Some(policy) => {
                let readable = [needs, &[self.folder().into()]].concat();
                policy.confine(launch, &[root.into()], &readable)
            }
            None => Ok(launch),
        }
    }
}
