//! Landlock for files and signals, seccomp for the network and for what Landlock does not cover.

use anyhow::{Context, anyhow};
use landlock::{
    ABI, Access, AccessFs, BitFlags, CompatLevel, Compatible, PathBeneath, PathFd, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, Scope,
};
use rustix::thread::{CapabilitySet, CapabilitySets};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter, SeccompRule,
};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

/// The first version that keeps signals inside the sandbox: Linux 6.12.
const NEEDED: ABI = ABI::V6;

pub struct Sandbox {
    grants: Vec<(PathBuf, BitFlags<AccessFs>)>,
    denied: BTreeSet<PathBuf>,
}

fn empty_ruleset() -> anyhow::Result<RulesetCreated> {
    let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    Ok(ruleset.handle_access(AccessFs::from_all(NEEDED))?.scope(Scope::from_all(NEEDED))?.create()?)
}

impl Sandbox {
    /// Everything below `readable` can be read and run, except what lies below `denied`.
    pub fn new(readable: &[PathBuf], denied: &[PathBuf]) -> anyhow::Result<Self> {
        empty_ruleset().map_err(|_| {
            anyhow!("this kernel cannot enforce the sandbox: it needs Linux 6.12 or later with Landlock enabled")
        })?;
        let real =
            |paths: &[PathBuf]| paths.iter().filter_map(|path| path.canonicalize().ok()).collect::<BTreeSet<_>>();
        let denied = real(denied);
        let carving = Carving { inodes: denied.iter().filter_map(|path| identity(path)).collect(), denied };
        let mut grants = Vec::new();
        for path in real(readable).iter().filter(|path| !path.ancestors().any(|above| carving.denied.contains(above))) {
            carving.grant(path, &mut grants);
        }
        grants.extend(
            ["/dev/null", "/dev/zero", "/dev/full"]
                .map(|device| (device.into(), AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate)),
        );
        Ok(Self { grants, denied: carving.denied })
    }

    /// Whether a file can be read, or a folder listed. The path must be canonical.
    pub fn can_read(&self, path: &Path) -> bool {
        let needed = if path.is_dir() { AccessFs::ReadDir } else { AccessFs::ReadFile };
        self.grants.iter().any(|(granted, access)| access.contains(needed) && path.starts_with(granted))
    }

    pub fn is_secret(&self, path: &Path) -> bool {
        path.ancestors().any(|above| self.denied.contains(above))
    }

    /// What a child runs to enter the sandbox. It allocates nothing.
    pub fn entrance(
        &self,
        writable: &[&Path],
        is_build: bool,
    ) -> anyhow::Result<impl Fn() -> io::Result<()> + Send + Sync + use<>> {
        let mut ruleset = empty_ruleset()?;
        let everything = AccessFs::from_all(NEEDED) & !(AccessFs::MakeChar | AccessFs::MakeBlock);
        for (path, access) in self
            .grants
            .iter()
            .map(|(path, access)| (path.as_path(), *access))
            .chain(writable.iter().map(|path| (*path, everything)))
        {
            if let Ok(file) = PathFd::new(path) {
                let access = if path.is_dir() { access } else { access & AccessFs::from_file(NEEDED) };
                ruleset = ruleset.add_rule(PathBeneath::new(file, access))?;
            }
        }
        let ruleset = Option::<OwnedFd>::from(ruleset).context("the kernel gave no Landlock ruleset")?;
        let filter = system_call_filter(is_build).context("cannot build the system call filter")?;
        Ok(move || {
            rustix::thread::set_no_new_privs(true)?;
            let none = CapabilitySet::empty();
            rustix::thread::set_capabilities(
                None,
                CapabilitySets { effective: none, permitted: none, inheritable: none },
            )?;
            // Landlock guards only the opening of files, so what our own parent left open must be closed.
            // SAFETY: the calls take descriptors and flags, and touch no memory.
            if unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) } != 0
                || unsafe { libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0) } != 0
            {
                return Err(io::Error::last_os_error());
            }
            seccompiler::apply_filter(&filter).map_err(|_| io::Error::last_os_error())
        })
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
    fn grant(&self, path: &Path, grants: &mut Vec<(PathBuf, BitFlags<AccessFs>)>) {
        if path.is_symlink() || identity(path).is_none_or(|inode| self.inodes.contains(&inode)) {
            return;
        }
        if !path.is_dir() {
            grants.push((path.into(), AccessFs::ReadFile | AccessFs::Execute));
        } else if self.denied.range(path.to_path_buf()..).next().is_some_and(|denied| denied.starts_with(path)) {
            grants.push((path.into(), AccessFs::ReadDir.into()));
            path.read_dir().into_iter().flatten().flatten().for_each(|entry| self.grant(&entry.path(), grants));
        } else {
            grants.push((path.into(), AccessFs::from_read(NEEDED)));
        }
    }
}

/// Numbers that are the same on every architecture, and newer than the `libc` crate's tables.
const FCHMODAT2: i64 = 452;
const SETXATTRAT: i64 = 463;
const REMOVEXATTRAT: i64 = 466;
const FILE_SETATTR: i64 = 469;

fn system_call_filter(is_build: bool) -> anyhow::Result<BpfProgram> {
    use libc::*;
    let when = |argument, test, value| {
        SeccompRule::new(vec![SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value)?])
    };
    let network = [SYS_socket, SYS_io_uring_setup];
    let other_processes =
        [SYS_ptrace, SYS_process_vm_readv, SYS_process_vm_writev, SYS_setpriority, SYS_ioprio_set, SYS_perf_event_open];
    let shared_state = [
        SYS_keyctl,
        SYS_add_key,
        SYS_request_key,
        SYS_shmget,
        SYS_shmat,
        SYS_shmctl,
        SYS_msgget,
        SYS_msgctl,
        SYS_semget,
        SYS_semctl,
        SYS_mq_open,
    ];
    let privileges = [SYS_unshare, SYS_setns, SYS_bpf];
    let file_metadata = [SYS_fchown, SYS_fchownat, FILE_SETATTR];
    let attributes = [
        SYS_setxattr,
        SYS_lsetxattr,
        SYS_fsetxattr,
        SETXATTRAT,
        SYS_removexattr,
        SYS_lremovexattr,
        SYS_fremovexattr,
        REMOVEXATTRAT,
    ];
    let refused = [&network[..], &other_processes, &shared_state, &privileges, &file_metadata, &attributes].concat();
    let mut rules: BTreeMap<_, _> = refused.into_iter().map(|call| (call, Vec::new())).collect();
    // Landlock does not guard modes and times. A linker cannot do without setting them, so only a build may.
    if !is_build {
        rules.extend([SYS_fchmod, SYS_fchmodat, FCHMODAT2, SYS_utimensat].map(|call| (call, Vec::new())));
        #[cfg(target_arch = "x86_64")]
        rules.extend([SYS_chmod, SYS_utime, SYS_utimes, SYS_futimesat].map(|call| (call, Vec::new())));
    }
    for on_another_process in
        [SYS_prlimit64, SYS_sched_setaffinity, SYS_sched_setscheduler, SYS_sched_setparam, SYS_sched_setattr]
    {
        rules.insert(on_another_process, vec![when(0, SeccompCmpOp::Ne, 0)?]);
    }
    // A datagram socket of a pair can still send to any named socket.
    rules.insert(
        SYS_socketpair,
        [SOCK_DGRAM, SOCK_RAW]
            .map(|kind| when(1, SeccompCmpOp::MaskedEq(0xf), kind as u64))
            .into_iter()
            .collect::<Result<_, _>>()?,
    );
    #[cfg(target_arch = "x86_64")]
    {
        rules.extend([SYS_chown, SYS_lchown].map(|call| (call, Vec::new())));
        // The x32 interface reaches the same calls under other numbers.
        rules.extend(rules.clone().into_iter().map(|(call, rules)| (call | 0x4000_0000, rules)));
    }
    let filter = SeccompFilter::new(
        rules,
        SeccompAction::Allow,
        SeccompAction::Errno(EPERM as u32),
        std::env::consts::ARCH.try_into()?,
    )?;
    Ok(filter.try_into()?)
}
