//! Landlock for files and signals, seccomp for the network and for what Landlock does not cover.

use super::level::Level;
use super::{Supervisor, filters};
use anyhow::Context;
use landlock::{
    Access, AccessFs, BitFlags, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, Scope,
};
use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;
use rustix::thread::{CapabilitySet, CapabilitySets};
use std::collections::{BTreeSet, HashSet};
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

pub struct Sandbox {
    level: Level,
    grants: Vec<(PathBuf, BitFlags<AccessFs>)>,
    denied: BTreeSet<PathBuf>,
}

impl Sandbox {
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
            carving
                .grant(path, &mut grants)
                .with_context(|| format!("cannot look through `{}`", path.display()))?;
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

    fn ruleset(&self, writable: &[&Path]) -> anyhow::Result<RulesetCreated> {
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
                file => file.with_context(|| format!("cannot open `{}`", path.display()))?,
            };
            let possible = if path.is_dir() {
                handled
            } else {
                AccessFs::from_file(abi)
            };
            ruleset = ruleset.add_rule(PathBeneath::new(file, access & possible))?;
        }
        Ok(ruleset)
    }

    /// What a child runs to enter the sandbox, which allocates nothing, and the supervisor that it then needs.
    pub fn entrance(
        &self,
        writable: &[&Path],
        is_build: bool,
    ) -> anyhow::Result<(
        impl Fn() -> io::Result<()> + Send + Sync + use<>,
        Option<Supervisor>,
    )> {
        let ruleset = Option::<OwnedFd>::from(self.ruleset(writable)?)
            .context("the kernel gave no Landlock ruleset")?;
        let filters =
            filters::fixed(self.level, is_build).context("cannot build the system call filter")?;
        let supervision = self
            .level
            .is_supervised
            .then(|| Supervisor::new(writable, !self.level.guards_signals()));
        let (supervisor, submission) = supervision.transpose()?.unzip();
        let enter = move || {
            rustix::thread::set_no_new_privs(true)?;
            let none = CapabilitySet::empty();
            rustix::thread::set_capabilities(
                None,
                CapabilitySets {
                    effective: none,
                    permitted: none,
                    inheritable: none,
                },
            )?;
            // Landlock guards only the opening of files, so what our own parent left open must be closed.
            // SAFETY: the calls take descriptors and flags, and touch no memory.
            if unsafe {
                libc::syscall(
                    libc::SYS_close_range,
                    3,
                    u32::MAX,
                    libc::CLOSE_RANGE_CLOEXEC,
                )
            } != 0
                || unsafe {
                    libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0)
                } != 0
            {
                return Err(io::Error::last_os_error());
            }
            for filter in &filters {
                seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())?;
            }
            submission
                .as_ref()
                .map_or(Ok(()), |submission| submission.submit())
        };
        Ok((enter, supervisor))
    }
}

fn identity(path: &Path) -> Option<(u64, u64)> {
    path.metadata().ok().map(|file| (file.dev(), file.ino()))
}

/// Landlock can only allow. A folder with something denied inside is therefore allowed entry by entry.
struct Carving {
    denied: BTreeSet<PathBuf>,
    /// Catches hard links that lie beside a denied file.
    inodes: HashSet<(u64, u64)>,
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
