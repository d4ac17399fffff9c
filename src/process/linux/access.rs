//! What a sandboxed program may read and write, as Landlock's rules.

use super::filters::Filters;
use super::level::Level;
use crate::locale::tr;
use crate::process::files::{Identity, identity};
use anyhow::Context;
use landlock::{
    Access as _, AccessFs, BitFlags, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr,
    RulesetCreatedAttr, Scope,
};
use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;
use std::collections::{BTreeSet, HashSet};
use std::io;
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

/// What all processes of one launch may read and run.
pub struct Access {
    level: Level,
    grants: Vec<(PathBuf, BitFlags<AccessFs>)>,
    denied: BTreeSet<PathBuf>,
}

impl Access {
    /// Everything below `readable` can be read and run, except what lies below `denied`.
    pub fn new(readable: &[PathBuf], denied: &[PathBuf]) -> anyhow::Result<Self> {
        let level = Level::of_this_kernel()?;
        let real = |paths: &[PathBuf]| {
            paths
                .iter()
                .filter_map(|path| path.canonicalize().ok())
                .collect::<BTreeSet<_>>()
        };
        let denied = real(denied);
        let carving = Carving {
            inodes: denied.iter().filter_map(|path| identity(path)).collect(),
            denied,
        };
        let mut grants = Vec::new();
        for path in real(readable)
            .iter()
            .filter(|path| !path.ancestors().any(|above| carving.denied.contains(above)))
        {
            carving.grant(path, &mut grants).with_context(|| {
                tr!(
                    "cannot look through `{}`",
                    "не удалось просмотреть `{}`",
                    path.display()
                )
            })?;
        }
        grants.extend(["/dev/null", "/dev/zero", "/dev/full"].map(|device| {
            (
                device.into(),
                AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate,
            )
        }));
        Ok(Self {
            level,
            grants,
            denied: carving.denied,
        })
    }

    /// One line on how this kernel's sandbox differs from the full one, if it does.
    pub fn shortfall(&self) -> Option<String> {
        self.level.shortfall()
    }

    /// Whether a file can be read, or a folder listed. The path must be canonical.
    pub fn can_read(&self, path: &Path) -> bool {
        let needed = if path.is_dir() {
            AccessFs::ReadDir
        } else {
            AccessFs::ReadFile
        };
        self.grants
            .iter()
            .any(|(granted, access)| access.contains(needed) && path.starts_with(granted))
    }

    pub fn is_secret(&self, path: &Path) -> bool {
        path.ancestors().any(|above| self.denied.contains(above))
    }

    fn ruleset(&self, writable: &[&Path]) -> anyhow::Result<OwnedFd> {
        let abi = self.level.abi();
        let handled = AccessFs::from_all(abi);
        let mut ruleset = Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(handled)?;
        if self.level.guards_signals() {
            ruleset = ruleset.scope(Scope::from_all(abi))?;
        }
        let mut ruleset = ruleset.create()?;

        let everything = handled & !(AccessFs::MakeChar | AccessFs::MakeBlock);
        let reading = self
            .grants
            .iter()
            .map(|(path, access)| (path.as_path(), *access));
        for (path, access) in reading.chain(writable.iter().map(|path| (*path, everything))) {
            let file = match rustix::fs::open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty()) {
                Err(Errno::NOENT | Errno::NOTDIR | Errno::ACCESS) => continue,
                file => file.with_context(|| {
                    tr!(
                        "cannot open `{}`",
                        "не удалось открыть `{}`",
                        path.display()
                    )
                })?,
            };
            let possible = if path.is_dir() {
                handled
            } else {
                AccessFs::from_file(abi)
            };
            ruleset = ruleset.add_rule(PathBeneath::new(file, access & possible))?;
        }
        Option::<OwnedFd>::from(ruleset).context("the kernel gave no Landlock ruleset")
    }
}

/// An [`Access`] together with the folders where one process at a time may write.
pub struct Permit {
    access: Arc<Access>,
    /// Real paths.
    pub(super) writable: Vec<PathBuf>,
    pub(super) filters: &'static Filters,
    ruleset: OnceLock<Arc<OwnedFd>>,
}

impl Permit {
    pub fn new(access: Arc<Access>, writable: &[PathBuf], is_build: bool) -> anyhow::Result<Self> {
        let filters =
            Filters::get(access.level, is_build).context("cannot build the system call filter")?;
        Ok(Self {
            access,
            writable: writable.to_vec(),
            filters,
            ruleset: OnceLock::new(),
        })
    }

    pub(super) fn ruleset(&self) -> anyhow::Result<Arc<OwnedFd>> {
        if let Some(ruleset) = self.ruleset.get() {
            return Ok(ruleset.clone());
        }
        let writable: Vec<&Path> = self.writable.iter().map(PathBuf::as_path).collect();
        let ruleset = Arc::new(self.access.ruleset(&writable)?);
        Ok(self.ruleset.get_or_init(|| ruleset).clone())
    }

    /// It is not kept, since the next process has another terminal.
    pub(super) fn ruleset_with_terminal(&self, terminal: &Path) -> anyhow::Result<OwnedFd> {
        let writable: Vec<&Path> = self
            .writable
            .iter()
            .map(PathBuf::as_path)
            .chain([terminal])
            .collect();
        self.access.ruleset(&writable)
    }
}

/// Landlock can only allow. A folder with something denied inside is therefore allowed entry by entry.
struct Carving {
    denied: BTreeSet<PathBuf>,
    /// Catches hard links that lie beside a denied file.
    inodes: HashSet<Identity>,
}

impl Carving {
    fn grant(
        &self,
        path: &Path,
        grants: &mut Vec<(PathBuf, BitFlags<AccessFs>)>,
    ) -> io::Result<()> {
        if path.is_symlink() || identity(path).is_none_or(|inode| self.inodes.contains(&inode)) {
            return Ok(());
        }
        if !path.is_dir() {
            grants.push((path.into(), AccessFs::ReadFile | AccessFs::Execute));
        } else if self
            .denied
            .range(path.to_path_buf()..)
            .next()
            .is_some_and(|denied| denied.starts_with(path))
        {
            grants.push((path.into(), AccessFs::ReadDir.into()));
            match path.read_dir() {
                Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {}
                entries => entries?.try_for_each(|entry| self.grant(&entry?.path(), grants))?,
            }
        } else {
            grants.push((
                path.into(),
                AccessFs::ReadFile | AccessFs::ReadDir | AccessFs::Execute,
            ));
        }
        Ok(())
    }
}
