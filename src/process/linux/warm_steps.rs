//! The steps by which a warm copy becomes what a plain start would have given.
//!
//! Steps are separated by a zero byte. Each is a name, a space and a value. The copy needs to know no system's numbers.
//!
//! | Step | What the copy does |
//! |---|---|
//! | `argument WORD` | Adds a word to its arguments. |
//! | `variable NAME=VALUE` | Sets an environment variable. |
//! | `folder PATH` | Changes its working folder. |
//! | `reopen N` | Treats the standard stream N as a terminal or a file. The parent's own streams were pipes. |
//! | `call NUMBER A B C D E` | Makes a system call. |
//! | `limit RESOURCE MOST` | Lowers a resource limit. |
//! | `landlock NUMBER` | Makes that system call on the ruleset that came with the request. |
//! | `seccomp NUMBER OPERATION FLAGS LENGTH HEX` | Installs a filter, and sends its listener along with `ready`. |

use super::entrance::Entrance;
use crate::process::Launch;
use crate::process::platform::{Start, Wiring};
use seccompiler::BpfProgram;
use std::ffi::OsStr;
use std::fmt::Write;
use std::os::unix::ffi::OsStrExt;

/// A copy reads no more than this.
const LONGEST_REQUEST: usize = 64 << 10;

/// Nothing if the start cannot be written as steps.
pub fn steps(parent: &Launch, start: &Start, entrance: Option<&Entrance>) -> Option<Vec<u8>> {
    let mut steps = Steps::default();
    for word in &start.args {
        steps.add("argument", word);
    }
    for (name, value) in &start.env {
        let of_the_parent = parent.env.iter().rfind(|(other, _)| name == other);
        if of_the_parent.is_none_or(|(_, other)| value != other.as_str()) {
            steps.add("variable", [name.as_os_str(), value].join(OsStr::new("=")));
        }
    }
    // The parent runs elsewhere than we do only by chance, so no path is left relative.
    steps.add("folder", std::path::absolute(&start.folder).ok()?);

    steps.call(libc::SYS_setsid, 0, 0);
    let on_a_terminal = match start.wiring {
        Wiring::Pipes | Wiring::StoredInput => 0..0,
        Wiring::Terminal => 0..3,
        Wiring::RawTerminal | Wiring::LineTerminal => 0..2,
    };
    if !on_a_terminal.is_empty() {
        steps.call(libc::SYS_ioctl, libc::STDIN_FILENO, libc::TIOCSCTTY as i32);
    }
    for stream in on_a_terminal {
        steps.add("reopen", stream.to_string());
    }
    if start.wiring == Wiring::StoredInput {
        steps.add("reopen", "0");
    }
    steps.call(libc::SYS_prctl, libc::PR_SET_CHILD_SUBREAPER, 1);
    steps.call(libc::SYS_prctl, libc::PR_SET_PDEATHSIG, libc::SIGKILL);
    if let Some(entrance) = entrance {
        steps.enter(entrance);
    }
    steps.into_message()
}

#[derive(Default)]
struct Steps(Vec<Vec<u8>>);

impl Steps {
    fn add(&mut self, name: &str, value: impl AsRef<OsStr>) {
        self.0
            .push([name.as_bytes(), b" ", value.as_ref().as_bytes()].concat());
    }

    fn call(&mut self, number: libc::c_long, first: i32, second: i32) {
        self.add("call", format!("{number} {first} {second} 0 0 0"));
    }

    /// The same as [`Entrance::for_a_plain_start`], less what the parent has already done.
    fn enter(&mut self, entrance: &Entrance) {
        self.add(
            "limit",
            format!("{} {}", libc::RLIMIT_FSIZE, entrance.largest_file),
        );
        self.add("landlock", libc::SYS_landlock_restrict_self.to_string());
        if let Some(filter) = &entrance.filters.supervised {
            let call = format!(
                "{} {} {}",
                libc::SYS_seccomp,
                libc::SECCOMP_SET_MODE_FILTER,
                libc::SECCOMP_FILTER_FLAG_NEW_LISTENER
            );
            self.add(
                "seccomp",
                format!("{call} {} {}", filter.len(), in_hex(filter)),
            );
        }
    }

    fn into_message(self) -> Option<Vec<u8>> {
        let has_a_zero = self.0.iter().any(|step| step.contains(&0));
        let message = self.0.join(&0);
        (!has_a_zero && message.len() <= LONGEST_REQUEST).then_some(message)
    }
}

/// The filter's instructions as the kernel reads them.
fn in_hex(filter: &BpfProgram) -> String {
    let mut hex = String::new();
    for instruction in filter {
        let code = instruction.code.to_ne_bytes();
        let jumps = [instruction.jt, instruction.jf];
        for byte in code
            .into_iter()
            .chain(jumps)
            .chain(instruction.k.to_ne_bytes())
        {
            let _ = write!(hex, "{byte:02x}");
        }
    }
    hex
}
