//! The Python of this machine, and the temporary copy of the adapter that it runs.

use super::environment;
use super::script::{Package, Script};
use super::unpacking::{PACKAGE_NAME, keep_the_bytecode, unpack_the_adapter};
use crate::language::{Inspector, Outline, Runnable, Runtime, SourceFile};
use crate::locale::{phrase, tr};
use crate::process::{Launch, Policy, WarmStart, find_on_path, is_an_app_alias, run_to_end};
use anyhow::{Context, anyhow};
use serde::Deserialize;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;
use tempfile::TempDir;

/// Starts the adapter. It is tiny because Python never caches the bytecode of a script.
const START_SCRIPT: &str = "\
import grader_adapter

grader_adapter.main()
";
const START_SCRIPT_NAME: &str = "start.py";

/// Starts a warm parent. It calls `main` as deep in the stack as the other, so a solution can recurse equally far.
const WARM_SCRIPT: &str = "\
import grader_adapter.forking

with grader_adapter.forking.Copy():
    grader_adapter.main()
";
const WARM_SCRIPT_NAME: &str = "warm.py";
const SCRIPTS: [(&str, &str); 2] = [
    (START_SCRIPT_NAME, START_SCRIPT),
    (WARM_SCRIPT_NAME, WARM_SCRIPT),
];

/// On Windows only `python` follows a virtual environment, and only `py` is sure to be on the PATH.
const USUAL_PROGRAMS: &[&str] = if cfg!(windows) {
    &["python", "py", "python3"]
} else {
    &["python3", "python"]
};
/// A warm parent's stack follows from this, and it serves the launches that want the same: those with the usual limit.
const USUAL_MEMORY: u64 = 1 << 30;
const MEMORY_TO_INSPECT: u64 = 2 << 30;
const TIME_TO_INSPECT: Duration = Duration::from_secs(60);

pub struct Interpreter {
    /// The program as the user named it, or as it stands on the PATH.
    named: String,
    /// Known after the first inspection.
    real: OnceLock<RealPython>,
    adapter_folder: Arc<TempDir>,
    /// A hash of the code of each task in which no fault was found.
    pub(super) sound_tasks: Mutex<HashSet<u64>>,
}

/// The Python behind the named program, which may be a version manager's launcher that is slower than Python itself.
struct RealPython {
    installation: Installation,
    /// Starts it with no arguments. All launches made from this one share a warm parent.
    launch: Launch,
    /// A second parent that imports only what a whole program needs, since a fork costs by the parent's size.
    lean_parent: Option<Arc<WarmStart>>,
}

/// What a Python tells about itself.
#[derive(Deserialize)]
struct Installation {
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
            let names = USUAL_PROGRAMS.iter();
            let found = names.filter_map(|&name| Some((name, find_on_path(name)?)));
            let surest = found.min_by_key(|(_, program)| is_an_app_alias(program));
            surest.map(|(name, _)| name)
        };
        let named = named.or_else(on_the_path).context(
            phrase(
                "there is no Python on the PATH; install Python 3.8 or later, or name one with --python",
                "в PATH нет Python; установите Python 3.8 или новее либо укажите его через --python",
            ),
        )?;
        Ok(Self {
            named: named.into(),
            real: OnceLock::new(),
            adapter_folder: Arc::new(unpack_the_adapter(&SCRIPTS)?),
            sound_tasks: Mutex::default(),
        })
    }

    /// The name of the program: the real one as soon as it is known.
    fn program(&self) -> &str {
        match self.real.get() {
            Some(real) => &real.installation.executable,
            None => &self.named,
        }
    }

    /// Starts Python with no arguments: the real one as soon as it is known.
    fn python(&self) -> anyhow::Result<Launch> {
        match self.real.get() {
            Some(real) => Ok(real.launch.clone()),
            None => self.launch_of(&self.named),
        }
    }

    /// Starts `program` with no arguments, from a warm parent of its own.
    fn launch_of(&self, program: &str) -> anyhow::Result<Launch> {
        let launch =
            Launch::new(&[program.into()], Path::new("."), USUAL_MEMORY).context(phrase(
                "Python 3.8 or later is needed; install it, or name one with --python",
                "нужен Python 3.8 или новее; установите его или укажите через --python",
            ))?;
        let mut launch = environment::made_uniform(launch);
        launch._needs = Some(self.adapter_folder.clone());
        launch.warm = self.warm_parent(&launch, None);
        Ok(launch)
    }

    /// A warm parent for launches like `python`. It is started only when it is first used.
    fn warm_parent(&self, python: &Launch, option: Option<&str>) -> Option<Arc<WarmStart>> {
        let mut parent = python.clone();
        parent.warm = None;
        parent.args = vec![self.script(WARM_SCRIPT_NAME).display().to_string()];
        parent.args.extend(option.map(String::from));
        WarmStart::new(parent).map(Arc::new)
    }

    /// Has `python` run the adapter for `file`. The caller adds the mode as the next argument.
    fn adapter_for(&self, file: &Path, mut python: Launch) -> Launch {
        let script = self.script(START_SCRIPT_NAME);
        python.args = vec![script.display().to_string(), escaped(file)];
        python.with_env("GRADER_PACKAGE_DEPTH", Package::around(file).depth)
    }

    /// The adapter for `file`, outside any sandbox, in a mode that only reads that file.
    pub(super) fn inspecting(&self, file: &Path) -> anyhow::Result<Launch> {
        self.executable()?;
        let mut launch = self.adapter_for(file, self.python()?);
        launch.memory = MEMORY_TO_INSPECT;
        Ok(launch)
    }

    /// The adapter, for a question that is about no solution.
    pub(super) fn without_a_file(&self) -> anyhow::Result<Launch> {
        self.inspecting(&self.script(START_SCRIPT_NAME))
    }

    /// The folder of the adapter's modules.
    pub(super) fn package(&self) -> PathBuf {
        self.adapter_folder.path().join(PACKAGE_NAME)
    }

    fn script(&self, name: &str) -> PathBuf {
        self.adapter_folder.path().join(name)
    }

    /// Keeps the real Python for all later starts. `tried` and its warm parent stay, unless that was only a launcher.
    fn remember(&self, installation: Installation, tried: Launch) -> anyhow::Result<()> {
        if self.real.get().is_some() {
            return Ok(());
        }
        let real = &installation.executable;
        tracing::debug!(named = self.named, real, "found the interpreter");
        let launch = if tried.program == Path::new(real) {
            tried
        } else {
            self.launch_of(real)?
        };
        self.real.get_or_init(|| RealPython {
            installation,
            lean_parent: self.warm_parent(&launch, Some("lean")),
            launch,
        });
        Ok(())
    }

    /// The error for a program that cannot run the adapter.
    fn does_not_work(&self, why: &str) -> anyhow::Error {
        let named = &self.named;
        if find_on_path(named).is_some_and(|program| is_an_app_alias(&program)) {
            return anyhow!(tr!(
                "`{named}` is only a shortcut to the Microsoft Store; install Python 3.8 or later, or name one with --python\n{why}",
                "`{named}` — лишь ярлык Microsoft Store; установите Python 3.8 или новее или укажите его в --python\n{why}"
            ));
        }
        anyhow!(tr!(
            "`{named}` does not work as Python 3.8 or later; name another with --python\n{why}",
            "`{named}` не работает как Python 3.8 или новее; укажите другой через --python\n{why}"
        ))
    }

    /// What the adapter needs to read in order to start.
    fn needed_folders(&self) -> Vec<PathBuf> {
        let mut folders = match self.real.get() {
            Some(real) => real.installation.folders.clone(),
            None => Vec::new(),
        };
        folders.push(self.adapter_folder.path().into());
        folders
    }
}

impl Runtime for Interpreter {
    fn executable(&self) -> anyhow::Result<PathBuf> {
        if self.real.get().is_none() {
            // Any file will do: every inspection tells about the installation too.
            self.outline(&self.script(START_SCRIPT_NAME))?;
        }
        Ok(self.program().into())
    }

    fn outline(&self, path: &Path) -> anyhow::Result<Outline> {
        let python = self.python()?;
        let mut launch = self.adapter_for(path, python.clone());
        launch.args.push("inspect".into());
        launch.memory = MEMORY_TO_INSPECT;
        let printed =
            run_to_end(&launch, TIME_TO_INSPECT)?.map_err(|why| self.does_not_work(&why))?;
        let survey: Survey =
            serde_json::from_slice(last_line(&printed)).map_err(|_| self.does_not_work(""))?;
        self.remember(survey.installation, python)?;
        Ok(survey.outline)
    }

    fn command(&self, file: &SourceFile) -> anyhow::Result<Vec<String>> {
        Ok(vec![self.program().into(), file.path.display().to_string()])
    }

    fn prepare(
        &self,
        file: &SourceFile,
        memory: u64,
        sandbox: Option<&Policy>,
    ) -> anyhow::Result<Box<dyn Runnable>> {
        let python = self.python()?.with_memory(memory);
        let mut launch = self.adapter_for(&file.path, python);
        launch.folder = crate::files::folder_of(&file.path).to_path_buf();
        launch = launch.with_env("GRADER_LABEL", &file.label);
        let mut lean_parent = self.real.get().and_then(|real| real.lean_parent.clone());
        if file.outline.needs_a_new_process {
            tracing::debug!(
                file = file.label,
                "no warm start: a file beside it may hide a module of Python's"
            );
            launch.warm = None;
            lean_parent = None;
        }
        if let Some(policy) = sandbox {
            let own_folders = [Package::around(&file.path).root.to_path_buf()];
            launch = policy.confine(launch, &own_folders, &self.needed_folders())?;
        }
        Ok(Box::new(Script {
            launch,
            lean_parent,
            package: self.package(),
        }))
    }

    fn inspector(&self) -> Option<&dyn Inspector> {
        Some(self)
    }
}

impl Drop for Interpreter {
    fn drop(&mut self) {
        keep_the_bytecode(&self.package());
    }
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
