//! What a sandboxed solution may read: its runtime and its own files, less all that holds answers.

use super::environment::Environment;
use super::lease::room_to_write;
use super::mirror::Mirror;
use super::{RuntimeSupport, Sandbox};
use crate::files::{folder_of, is_clutter, read_text};
use crate::locale::{phrase, tr};
use crate::process::platform::Access;
use crate::process::{Launch, find_on_path};
use anyhow::Context;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What any program may need in order to start.
const SYSTEM: [&str; 24] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/dev/random",
    "/dev/urandom",
    "/etc/alternatives",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/etc/locale.alias",
    "/etc/nsswitch.conf",
    "/etc/passwd",
    "/etc/group",
    "/etc/ssl/openssl.cnf",
    "/etc/terminfo",
    "/etc/inputrc",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/sys/devices/system/cpu",
    "/sys/kernel/mm/transparent_hugepage",
];
/// Runtimes that need no more support than their folders in `/etc`, whose names start like this.
const RUNTIME_SETTINGS: [&str; 2] = ["java", "perl"];
/// The parts of an installation, such as a virtual environment or a version manager's folder.
const INSTALLATION: [&str; 11] = [
    "bin",
    "lib",
    "lib64",
    "libexec",
    "conf",
    "shims",
    "versions",
    "version",
    "plugins",
    "pyenv.d",
    "pyvenv.cfg",
];
pub(super) const PACKAGES: &str = "node_modules";
const MOST_ENTRIES_SEARCHED: usize = 50_000;
const LARGEST_FILE_SEARCHED: u64 = 8 << 20;

/// The rules by which the solutions of a run are confined.
#[derive(Clone)]
pub struct Policy {
    /// Case files, references, other students' work.
    pub secrets: Vec<PathBuf>,
    pub allowed: Vec<PathBuf>,
    environment: Arc<Environment>,
}

impl Policy {
    pub fn new(
        secrets: Vec<PathBuf>,
        allowed: Vec<PathBuf>,
        supports: Vec<&'static RuntimeSupport>,
    ) -> anyhow::Result<Self> {
        room_to_write()?;
        let environment = Environment::new(supports).context(phrase(
            "cannot set up the sandbox",
            "не удалось подготовить песочницу",
        ))?;
        Ok(Self {
            secrets,
            allowed,
            environment: Arc::new(environment),
        })
    }

    /// Puts a sandbox on the launch. `own` are the solution's folders, and `runtime` is what else it needs to start.
    pub fn confine(
        &self,
        mut launch: Launch,
        own: &[PathBuf],
        runtime: &[PathBuf],
    ) -> anyhow::Result<Launch> {
        let environment = self.environment.clone();
        let grader = std::env::current_exe()?;
        anyhow::ensure!(
            launch.program.canonicalize().ok() != grader.canonicalize().ok(),
            tr!(
                "the grader holds the answers, so it cannot be started in the sandbox",
                "grader знает ответы, поэтому в песочнице его запускать нельзя"
            )
        );
        let mut readable: Vec<PathBuf> = SYSTEM.iter().map(Into::into).collect();
        readable.extend(self.runtime_settings());
        readable.extend(installations(&launch.program)?);
        readable.extend([launch.program.clone(), environment.folder().into()]);
        readable.extend([own, runtime, &self.allowed].concat());

        let mut denied = self.secrets.clone();
        denied.push(grader);
        denied.extend(find_on_path("grader"));
        denied.extend(own.iter().flat_map(|folder| answers_below(folder)));

        let access = Access::new(&readable, &denied)?;
        let mirror = Mirror::plan(
            &access,
            &launch.folder,
            own,
            &self.allowed,
            room_to_write()? / 2,
        )
        .context(phrase(
            "cannot look through the solution's folder",
            "не удалось просмотреть папку решения",
        ))?;
        let sandbox = Sandbox {
            access: Arc::new(access),
            mirror,
            environment,
            spare: Default::default(),
        };
        launch.sandbox = Some(Arc::new(sandbox));
        Ok(launch)
    }

    fn runtime_settings(&self) -> Vec<PathBuf> {
        let environment = &self.environment;
        let supported = environment.supports.iter().map(|support| support.settings);
        let prefixes: Vec<&str> = supported.chain(RUNTIME_SETTINGS).collect();
        let is_of_a_runtime = |name: &str| prefixes.iter().any(|prefix| name.starts_with(prefix));
        let entries = Path::new("/etc").read_dir().into_iter().flatten().flatten();
        entries
            .filter(|entry| is_of_a_runtime(&entry.file_name().to_string_lossy()))
            .map(|entry| entry.path())
            .collect()
    }
}

/// The parts of each installation whose programs are on the PATH, and of the one that holds `program`.
fn installations(program: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut folders: Vec<PathBuf> =
        std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect();
    folders.extend(program.parent().map(Into::into));
    folders.extend(program.canonicalize()?.parent().map(Into::into));
    folders.retain(|folder| {
        folder.is_absolute() && (folder.ends_with("bin") || folder.ends_with("shims"))
    });
    Ok(folders
        .iter()
        .flat_map(|folder| INSTALLATION.map(|part| folder.with_file_name(part)))
        .collect())
}

/// The folders of the files that a command names, or else the folder in which it runs, with their packages.
pub fn own_folders(launch: &Launch, is_program_named_by_path: bool) -> Vec<PathBuf> {
    let arguments = launch.args.iter();
    let mut named: Vec<PathBuf> = arguments.map(|word| launch.folder.join(word)).collect();
    if is_program_named_by_path {
        named.push(launch.program.clone());
    }
    let mut folders = Vec::new();
    for path in named {
        if path.is_dir() {
            folders.push(path);
        } else if path.exists() {
            folders.push(folder_of(&path).into());
        }
    }
    if folders.is_empty() {
        folders.push(launch.folder.clone());
    }
    let packages: Vec<_> = folders
        .iter()
        .flat_map(|own| packages_around(own))
        .collect();
    folders.extend(packages);
    folders
}

/// The folders of installed packages in which a script in `folder` looks for its imports.
fn packages_around(folder: &Path) -> Vec<PathBuf> {
    let folder = folder.canonicalize().unwrap_or_default();
    let candidates = folder.ancestors().skip(1).map(|above| above.join(PACKAGES));
    candidates.filter(|packages| packages.is_dir()).collect()
}

/// Case files that this run does not use hold answers all the same, and so does a repository's history.
fn answers_below(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    let mut walk = walkdir::WalkDir::new(folder).into_iter();
    for _ in 0..MOST_ENTRIES_SEARCHED {
        let Some(entry) = walk.next() else { break };
        let Ok(entry) = entry else { continue };
        let is_case_file = entry.file_type().is_file() && names_a_task(entry.path());
        if is_case_file || entry.file_name() == ".git" {
            found.push(entry.path().to_path_buf());
        }
        let is_subfolder = entry.depth() > 0 && entry.file_type().is_dir();
        if is_subfolder && is_clutter(entry.file_name()) {
            walk.skip_current_dir();
        }
    }
    found
}

fn names_a_task(file: &Path) -> bool {
    if !crate::files::is_yaml(file) {
        return false;
    }
    let text = read_text(file, LARGEST_FILE_SEARCHED).unwrap_or_default();
    text.lines().any(|line| line.starts_with("task:"))
}
