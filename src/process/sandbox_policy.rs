//! What a sandboxed solution may read: its runtime and its own files, less all that holds answers.

use crate::process::confinement::room_to_write;
use crate::process::launch::Launch;
use crate::process::mirror::Mirror;
use crate::process::os::Sandbox;
use anyhow::Context;
use std::path::{Path, PathBuf};
use std::sync::Arc;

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
const RUNTIME_SETTINGS: [&str; 3] = ["java", "python", "perl"];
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
const MOST_ENTRIES_SEARCHED: usize = 50_000;

#[derive(Clone, Debug, Default)]
pub struct Policy {
    /// Case files, references, other students' work.
    pub secrets: Vec<PathBuf>,
    pub allowed: Vec<PathBuf>,
}

impl Policy {
    /// `runtime` is what else the program needs to start.
    pub fn confine(
        &self,
        mut launch: Launch,
        own: &[PathBuf],
        runtime: &[PathBuf],
    ) -> anyhow::Result<Launch> {
        let grader = std::env::current_exe()?;
        anyhow::ensure!(
            launch.program.canonicalize().ok() != grader.canonicalize().ok(),
            "the grader holds the answers, so it cannot be started in the sandbox"
        );
        let mut readable: Vec<PathBuf> = SYSTEM.iter().map(Into::into).collect();
        let settings = Path::new("/etc").read_dir().into_iter().flatten().flatten();
        readable.extend(
            settings
                .filter(|entry| {
                    RUNTIME_SETTINGS
                        .iter()
                        .any(|name| entry.file_name().to_string_lossy().starts_with(name))
                })
                .map(|entry| entry.path()),
        );
        let on_path = std::env::var_os("PATH")
            .map(|path| std::env::split_paths(&path).collect::<Vec<_>>())
            .unwrap_or_default();
        let homes = [launch.program.clone(), launch.program.canonicalize()?]
            .into_iter()
            .filter_map(|program| Some(program.parent()?.to_path_buf()));
        for folder in on_path.into_iter().chain(homes).filter(|folder| {
            folder.is_absolute() && (folder.ends_with("bin") || folder.ends_with("shims"))
        }) {
            readable.extend(INSTALLATION.map(|part| folder.with_file_name(part)));
        }
        readable.extend(
            [launch.program.clone()]
                .iter()
                .chain(own)
                .chain(runtime)
                .chain(&self.allowed)
                .cloned(),
        );

        let mut denied = self.secrets.clone();
        denied.extend(
            [grader]
                .into_iter()
                .chain(crate::process::launch::find_on_path("grader")),
        );
        denied.extend(own.iter().flat_map(|folder| answers_below(folder)));
        let sandbox = Sandbox::new(&readable, &denied)?;
        let mirror = Mirror::plan(
            &sandbox,
            &launch.folder,
            own,
            &self.allowed,
            room_to_write()? / 2,
        );
        launch.mirror = Some(Arc::new(
            mirror.context("cannot look through the solution's folder")?,
        ));
        launch.sandbox = Some(Arc::new(sandbox));
        Ok(launch)
    }
}

/// The folders of the files that a command names, or else the folder in which it runs.
pub fn own_folders(launch: &Launch, named_by_path: bool) -> Vec<PathBuf> {
    let named = launch
        .args
        .iter()
        .map(|word| launch.folder.join(word))
        .chain(named_by_path.then(|| launch.program.clone()));
    let folders: Vec<_> = named
        .filter(|path| path.exists())
        .map(|path| {
            if path.is_dir() {
                path
            } else {
                crate::files::folder_of(&path).into()
            }
        })
        .collect();
    if folders.is_empty() {
        vec![launch.folder.clone()]
    } else {
        folders
    }
}

/// Case files that this run does not use hold answers all the same, and so does a repository's history.
fn answers_below(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    let mut walk = walkdir::WalkDir::new(folder).into_iter();
    for _ in 0..MOST_ENTRIES_SEARCHED {
        let Some(entry) = walk.next() else { break };
        let Ok(entry) = entry else { continue };
        let names_a_task = |path| {
            crate::files::read_text(path, 8 << 20)
                .is_ok_and(|text| text.lines().any(|line| line.starts_with("task:")))
        };
        if entry.file_name() == ".git"
            || entry.file_type().is_file()
                && crate::suite::is_yaml(entry.path())
                && names_a_task(entry.path())
        {
            found.push(entry.path().to_path_buf());
        }
        if entry.depth() > 0
            && entry.file_type().is_dir()
            && crate::files::is_clutter(entry.file_name())
        {
            walk.skip_current_dir();
        }
    }
    found
}
