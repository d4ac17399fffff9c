//! The Python of this machine, and the temporary copy of the adapter that it runs.

use super::environment;
use super::script::{Package, Script};
use crate::language::{Outline, Runnable, Runtime, SourceFile};
use crate::process::launch::{Launch, find_on_path};
use crate::process::sandbox_policy::Policy;
use crate::solution::task_programs::run_to_end;
use anyhow::{Context, anyhow};
use include_dir::{Dir, include_dir};
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use tempfile::TempDir;

static ADAPTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/language/python/adapter");
/// The script that starts the adapter. It is tiny because Python never caches the bytecode of a script.
const START_SCRIPT: &str = "import grader_adapter\n\ngrader_adapter.main()\n";
const USUAL_PROGRAMS: [&str; 2] = ["python3", "python"];
const MEMORY_TO_INSPECT: u64 = 2 << 30;
const TIME_TO_INSPECT: Duration = Duration::from_secs(60);

pub struct Interpreter {
    /// The program as the user named it, or as it stands on the PATH.
    named: String,
    /// Known after the first inspection.
    installation: OnceLock<Installation>,
    adapter_folder: Arc<TempDir>,
}

/// What a Python tells about itself.
#[derive(Deserialize)]
struct Installation {
    /// The real program. A version manager's launcher takes longer to start than Python does.
    executable: String,
    /// What it must be able to read in the sandbox.
    folders: Vec<PathBuf>,
}

/// What `adapter/survey.py` prints.
#[derive(Deserialize)]
struct Survey {
    installation: Installation,
    outline: Outline,
}

impl Interpreter {
    /// Takes the program that the user named, or else the usual one on the PATH. It is not started yet.
    pub fn find(named: Option<&str>) -> anyhow::Result<Self> {
        let on_the_path = || {
            let mut names = USUAL_PROGRAMS.into_iter();
            names.find(|name| find_on_path(name).is_some())
        };
        let named = named.or_else(on_the_path).context(
            "there is no Python on the PATH; install Python 3.8 or later, or name one with --python",
        )?;
        Ok(Self {
            named: named.into(),
            installation: OnceLock::new(),
            adapter_folder: Arc::new(unpack_the_adapter()?),
        })
    }

    /// The program to start: the real one as soon as it is known.
    fn program(&self) -> &str {
        match self.installation.get() {
            Some(installation) => &installation.executable,
            None => &self.named,
        }
    }

    fn start_script(&self) -> PathBuf {
        self.adapter_folder.path().join("start.py")
    }

    /// The adapter for `file`. The caller adds the mode as the next argument.
    fn launch(&self, file: &Path, memory: u64) -> anyhow::Result<Launch> {
        let words = [
            self.program().to_string(),
            self.start_script().display().to_string(),
            escaped(file),
        ];
        let mut launch = Launch::new(&words, Path::new("."), memory)
            .context("Python 3.8 or later is needed; install it, or name one with --python")?;
        launch._needs = Some(self.adapter_folder.clone());
        let launch = environment::made_uniform(launch);
        Ok(launch.with_env("GRADER_PACKAGE_DEPTH", Package::around(file).depth))
    }

    /// The error for a program that cannot run the adapter.
    fn does_not_work(&self, why: &str) -> anyhow::Error {
        let named = &self.named;
        anyhow!("`{named}` does not work as Python 3.8 or later; name another with --python\n{why}")
    }

    /// What the adapter needs to read in order to start.
    fn needed_folders(&self) -> Vec<PathBuf> {
        let mut folders = match self.installation.get() {
            Some(installation) => installation.folders.clone(),
            None => Vec::new(),
        };
        folders.push(self.adapter_folder.path().into());
        folders
    }
}

impl Runtime for Interpreter {
    fn executable(&self) -> anyhow::Result<PathBuf> {
        if self.installation.get().is_none() {
            // Any file will do: every inspection tells about the installation too.
            self.outline(&self.start_script())?;
        }
        Ok(self.program().into())
    }

    fn outline(&self, path: &Path) -> anyhow::Result<Outline> {
        let mut launch = self.launch(path, MEMORY_TO_INSPECT)?;
        launch.args.push("inspect".into());
        let printed =
            run_to_end(&launch, TIME_TO_INSPECT)?.map_err(|why| self.does_not_work(&why))?;
        let survey: Survey =
            serde_json::from_slice(last_line(&printed)).map_err(|_| self.does_not_work(""))?;
        self.installation.get_or_init(|| {
            let real = &survey.installation.executable;
            tracing::debug!(named = self.named, real, "found the interpreter");
            survey.installation
        });
        Ok(survey.outline)
    }

    fn command(&self, path: &Path) -> Vec<String> {
        vec![self.program().into(), path.display().to_string()]
    }

    fn prepare(
        &self,
        file: &SourceFile,
        memory: u64,
        sandbox: Option<&Policy>,
    ) -> anyhow::Result<Box<dyn Runnable>> {
        let mut launch = self.launch(&file.path, memory)?;
        launch.folder = crate::files::folder_of(&file.path).to_path_buf();
        launch = launch.with_env("GRADER_LABEL", &file.label);
        if let Some(policy) = sandbox {
            let own_folders = [Package::around(&file.path).root.to_path_buf()];
            launch = policy.confine(launch, &own_folders, &self.needed_folders())?;
        }
        Ok(Box::new(Script { launch }))
    }
}

/// Writes the adapter's package and its start script to a temporary folder.
fn unpack_the_adapter() -> anyhow::Result<TempDir> {
    let folder = tempfile::Builder::new()
        .prefix("grader-adapter-")
        .tempdir()
        .context("cannot make a temporary folder")?;
    let package = folder.path().join("grader_adapter");
    std::fs::create_dir(&package)?;
    for file in ADAPTER.files() {
        if file.path().extension() == Some("py".as_ref()) {
            std::fs::write(package.join(file.path()), file.contents())?;
        }
    }
    std::fs::write(folder.path().join("start.py"), START_SCRIPT)?;
    Ok(folder)
}

/// The last line that is not blank. An installation may print a greeting as it starts.
fn last_line(printed: &[u8]) -> &[u8] {
    let mut lines = printed.trim_ascii_end().rsplit(|&byte| byte == b'\n');
    lines.next().unwrap_or_default()
}

/// The path as an argument for the adapter, with `%` and the bytes that are not UTF-8 written as `%XX`.
fn escaped(path: &Path) -> String {
    let mut text = String::new();
    for chunk in path.as_os_str().as_encoded_bytes().utf8_chunks() {
        text += &chunk.valid().replace('%', "%25");
        for byte in chunk.invalid() {
            text += &format!("%{byte:02X}");
        }
    }
    text
}
