//! The seccomp filters, which cover the network and whatever this kernel's Landlock does not.

use super::level::Level;
use libc::*;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};
use std::collections::BTreeMap;
use std::sync::OnceLock;

/// Numbers that are the same on every architecture, and newer than the `libc` crate's tables.
pub const FCHMODAT2: i64 = 452;
const SETXATTRAT: i64 = 463;
const REMOVEXATTRAT: i64 = 466;
const FILE_SETATTR: i64 = 469;

/// The x32 interface reaches the same calls with this bit added to their numbers.
const X32: i64 = 0x4000_0000;

/// Requests that choose the process which a file's events signal.
const F_SETOWN_EX: c_int = 15;
const FIOSETOWN: c_int = 0x8901;
const SIOCSPGRP: c_int = 0x8902;

/// The first argument of each is the process to signal.
pub const SIGNAL_CALLS: [i64; 5] = [
    SYS_kill,
    SYS_tkill,
    SYS_tgkill,
    SYS_rt_sigqueueinfo,
    SYS_rt_tgsigqueueinfo,
];
const MODE_CALLS: &[i64] = &[
    SYS_fchmod,
    SYS_fchmodat,
    FCHMODAT2,
    #[cfg(target_arch = "x86_64")]
    SYS_chmod,
];
const TIME_CALLS: &[i64] = &[
    SYS_utimensat,
    #[cfg(target_arch = "x86_64")]
    SYS_utime,
    #[cfg(target_arch = "x86_64")]
    SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    SYS_futimesat,
];

/// For each call, the conditions of which one must hold. With none, the call always matches.
type Rules = BTreeMap<i64, Vec<SeccompRule>>;

pub struct Filters {
    /// Those that decide by themselves.
    pub fixed: Vec<BpfProgram>,
    /// The one that hands calls to the supervisor, if there can be one.
    pub supervised: Option<BpfProgram>,
    /// Whether a solution is kept from signalling any process outside its family.
    pub confine_signals: bool,
}

impl Filters {
    /// They are built once, since a run has only one level.
    pub fn get(level: Level, is_build: bool) -> anyhow::Result<&'static Self> {
        static FOR_SOLUTIONS: OnceLock<Filters> = OnceLock::new();
        static FOR_BUILDS: OnceLock<Filters> = OnceLock::new();
        let built = if is_build {
            &FOR_BUILDS
        } else {
            &FOR_SOLUTIONS
        };
        if let Some(filters) = built.get() {
            return Ok(filters);
        }
        let filters = Self {
            fixed: fixed(level, is_build)?,
            supervised: level
                .is_supervised
                .then(|| supervised(!level.guards_signals()))
                .transpose()?,
            confine_signals: level.guards_signals() || level.is_supervised,
        };
        Ok(built.get_or_init(|| filters))
    }
}

fn fixed(level: Level, is_build: bool) -> anyhow::Result<Vec<BpfProgram>> {
    let mut refused = refused_at_every_level()?;
    // Calls whose arguments a filter cannot see. Told that they do not exist, runtimes use the older ones.
    let mut absent = always(&[SYS_clone3]);
    if !level.guards_truncation() {
        refused.extend(truncation()?);
        absent.extend(always(&[SYS_openat2]));
    }
    if !level.guards_signals() {
        refused.extend(stray_signals(level)?);
        absent.extend(always(&[SYS_pidfd_open, SYS_pidfd_send_signal]));
    }
    // Landlock does not guard modes and times. Copying a file sets both, so they report success and do nothing.
    let mut ignored = Rules::new();
    if !is_build {
        ignored.extend(always(TIME_CALLS));
        if !level.is_supervised {
            ignored.extend(always(MODE_CALLS));
        }
    }
    [(refused, EPERM), (absent, ENOSYS), (ignored, 0)]
        .into_iter()
        .filter(|(rules, _)| !rules.is_empty())
        .map(|(rules, error)| compile(rules, SeccompAction::Errno(error as u32)))
        .collect()
}

pub fn supervised(with_signals: bool) -> anyhow::Result<BpfProgram> {
    let mut rules = always(MODE_CALLS);
    if with_signals {
        rules.extend(always(&SIGNAL_CALLS));
    }
    // `seccompiler` lacks the action that notifies, so another stands in for it.
    let mut program = compile(rules, SeccompAction::Trace(0))?;
    for instruction in &mut program {
        if u32::from(instruction.code) == BPF_RET | BPF_K && instruction.k == SECCOMP_RET_TRACE {
            instruction.k = SECCOMP_RET_USER_NOTIF;
        }
    }
    Ok(program)
}

fn refused_at_every_level() -> anyhow::Result<Rules> {
    let network = [SYS_socket, SYS_io_uring_setup];
    let other_processes = [
        SYS_ptrace,
        SYS_process_vm_readv,
        SYS_process_vm_writev,
        SYS_setpriority,
        SYS_ioprio_set,
        SYS_perf_event_open,
    ];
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
    let refused = [
        &network[..],
        &other_processes,
        &shared_state,
        &privileges,
        &file_metadata,
        &attributes,
    ]
    .concat();
    let mut rules = always(&refused);
    #[cfg(target_arch = "x86_64")]
    rules.extend(always(&[SYS_chown, SYS_lchown]));
    for on_another_process in [
        SYS_prlimit64,
        SYS_sched_setaffinity,
        SYS_sched_setscheduler,
        SYS_sched_setparam,
        SYS_sched_setattr,
    ] {
        rules.insert(on_another_process, when(0, SeccompCmpOp::Ne, &[0])?);
    }
    // A process that is made its maker's sibling would be outside the family that is watched and ended.
    rules.insert(
        SYS_clone,
        when(
            0,
            SeccompCmpOp::MaskedEq(CLONE_PARENT as u64),
            &[CLONE_PARENT],
        )?,
    );
    // A datagram socket of a pair can still send to any named socket.
    rules.insert(
        SYS_socketpair,
        when(1, SeccompCmpOp::MaskedEq(0xf), &[SOCK_DGRAM, SOCK_RAW])?,
    );
    // Space that is reserved past a file's end escapes the limit on its size.
    let keep_size = FALLOC_FL_KEEP_SIZE;
    rules.insert(
        SYS_fallocate,
        when(1, SeccompCmpOp::MaskedEq(keep_size as u64), &[keep_size])?,
    );
    Ok(rules)
}

/// The ways to empty a file without opening it for writing.
fn truncation() -> anyhow::Result<Rules> {
    let without_writing = |flags_argument| {
        let mask = SeccompCmpOp::MaskedEq((O_TRUNC | O_WRONLY | O_RDWR) as u64);
        when(
            flags_argument,
            mask,
            &[O_TRUNC, O_TRUNC | O_WRONLY | O_RDWR],
        )
    };
    let mut rules = always(&[SYS_truncate]);
    rules.insert(SYS_openat, without_writing(2)?);
    #[cfg(target_arch = "x86_64")]
    rules.insert(SYS_open, without_writing(1)?);
    Ok(rules)
}

/// The signals that no supervisor sees.
fn stray_signals(level: Level) -> anyhow::Result<Rules> {
    let mut rules = Rules::new();
    rules.insert(
        SYS_fcntl,
        when(1, SeccompCmpOp::Eq, &[F_SETOWN, F_SETOWN_EX])?,
    );
    rules.insert(
        SYS_ioctl,
        when(1, SeccompCmpOp::Eq, &[FIOSETOWN, SIOCSPGRP])?,
    );
    if !level.is_supervised {
        let everyone = -1;
        for call in SIGNAL_CALLS {
            rules.insert(
                call,
                when(
                    0,
                    SeccompCmpOp::Eq,
                    &[everyone, std::process::id() as c_int],
                )?,
            );
        }
    }
    Ok(rules)
}

fn always(calls: &[i64]) -> Rules {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

/// Matches when the argument passes the test against any of the values.
fn when(argument: u8, test: SeccompCmpOp, values: &[c_int]) -> anyhow::Result<Vec<SeccompRule>> {
    let rule = |&value: &c_int| {
        let condition = SeccompCondition::new(
            argument,
            SeccompCmpArgLen::Dword,
            test.clone(),
            (value as u32).into(),
        )?;
        Ok(SeccompRule::new(vec![condition])?)
    };
    values.iter().map(rule).collect()
}

fn compile(mut rules: Rules, action: SeccompAction) -> anyhow::Result<BpfProgram> {
    if cfg!(target_arch = "x86_64") {
        rules.extend(
            rules
                .clone()
                .into_iter()
                .map(|(call, conditions)| (call | X32, conditions)),
        );
    }
    Ok(SeccompFilter::new(
        rules,
        SeccompAction::Allow,
        action,
        std::env::consts::ARCH.try_into()?,
    )?
    .try_into()?)
}
