//! Tells whether a program waits for input, from the system call in which each of its threads is blocked.

use super::process_list::{entries, family, is_in_state, read, unless_gone};
use crate::process::Activity;
use rustix::process::Pid;
use std::fs::File;
use std::io;
use std::os::fd::{AsRawFd, BorrowedFd};
use std::os::unix::fs::{FileExt, MetadataExt};
use std::path::{Path, PathBuf};

/// Looks at one family. It is asked many times for each line of input, so it keeps what it has opened.
pub struct ActivityProbe {
    root: Pid,
    /// The folder of the root's first thread, and the file there that names its system call.
    main_thread: PathBuf,
    main_call: Option<File>,
    /// The list of that thread's children.
    main_children: Option<File>,
    /// The name of the family's input in `/proc`.
    input: Option<PathBuf>,
}

/// What one thread waits for.
enum Wait {
    NotAtAll,
    Input { is_timed: bool },
    Timer,
    Other,
    Unknown,
}

impl ActivityProbe {
    pub fn new(root: Pid) -> Self {
        let main_thread = format!("/proc/{0}/task/{0}", root.as_raw_pid()).into();
        Self {
            root,
            main_thread,
            main_call: None,
            main_children: None,
            input: None,
        }
    }

    /// `input` is the pipe or the terminal from which the family reads.
    pub fn activity(&mut self, input: BorrowedFd) -> io::Result<Activity> {
        let main_call = self.main_call()?;
        if main_call
            .as_ref()
            .is_some_and(|call| call.starts_with("running"))
        {
            return Ok(Activity::Busy);
        }
        if self.input.is_none() {
            self.input = std::fs::read_link(format!("/proc/self/fd/{}", input.as_raw_fd())).ok();
        }
        let is_one_thread = main_call.is_some() && self.is_one_thread()?;
        let Some(input) = &self.input else {
            return Ok(Activity::Unknown);
        };
        if is_one_thread {
            return activity_of([wait_of(&self.main_thread, main_call, input)]);
        }
        let mut threads = Vec::new();
        for pid in family(self.root)? {
            threads.extend(entries(pid, "task")?);
        }
        activity_of(threads.iter().map(|thread| {
            let call = unless_gone(std::fs::read_to_string(thread.join("syscall")))?;
            wait_of(thread, call, input)
        }))
    }

    fn main_call(&mut self) -> io::Result<Option<String>> {
        first_line(&mut self.main_call, &self.main_thread, "syscall")
    }

    /// Whether the root has neither another thread nor a child.
    fn is_one_thread(&mut self) -> io::Result<bool> {
        // A folder has two links, and one more for each folder in it.
        let threads = self
            .main_thread
            .parent()
            .and_then(|folder| folder.metadata().ok());
        Ok(threads.is_some_and(|folder| folder.nlink() == 3)
            && first_line(&mut self.main_children, &self.main_thread, "children")?
                .is_none_or(|list| list.is_empty()))
    }
}

/// The start of a file of `thread`, as it is now. The file is opened once, and stays in `kept`.
fn first_line(kept: &mut Option<File>, thread: &Path, name: &str) -> io::Result<Option<String>> {
    if kept.is_none() {
        *kept = unless_gone(File::open(thread.join(name)))?;
    }
    let Some(file) = kept else {
        return Ok(None);
    };
    let mut line = [0; 256];
    let length = unless_gone(file.read_at(&mut line, 0))?;
    Ok(length.map(|length| String::from_utf8_lossy(&line[..length]).into()))
}

fn activity_of(waits: impl IntoIterator<Item = io::Result<Wait>>) -> io::Result<Activity> {
    let mut reads = false;
    let mut has_timer = false;
    for wait in waits {
        match wait? {
            Wait::NotAtAll => return Ok(Activity::Busy),
            Wait::Unknown => return Ok(Activity::Unknown),
            Wait::Input { is_timed } => {
                reads = true;
                has_timer |= is_timed;
            }
            Wait::Timer => has_timer = true,
            Wait::Other => {}
        }
    }
    Ok(match (reads, has_timer) {
        (true, false) => Activity::Reading,
        (true, true) => Activity::ReadingOrPausing,
        (false, _) => Activity::Busy,
    })
}

/// `call` is the system call's number and its arguments, or `running`. There is none if we may not look.
fn wait_of(thread: &Path, call: Option<String>, input: &Path) -> io::Result<Wait> {
    if call.is_none() && is_in_state(thread, 'S')? {
        return Ok(Wait::Unknown);
    }
    let call = call.unwrap_or_default();
    let mut fields = call.split_whitespace();
    let number = fields
        .next()
        .and_then(|number| number.parse::<libc::c_long>().ok());
    let Some(number) = number.filter(|&number| number >= 0) else {
        return Ok(if is_in_state(thread, 'Z')? {
            Wait::Other
        } else {
            Wait::NotAtAll
        });
    };
    let args: [u64; 5] = std::array::from_fn(|_| {
        fields
            .next()
            .and_then(|hex| u64::from_str_radix(hex.get(2..)?, 16).ok())
            .unwrap_or(0)
    });
    let is_input = |fd: &str| {
        std::fs::read_link(thread.join("fd").join(fd))
            .is_ok_and(|file| file == input || file == Path::new("/dev/tty"))
    };
    let epoll_has_input = || -> io::Result<bool> {
        let watched = read(thread.join("fdinfo").join(args[0].to_string()))?;
        Ok(watched
            .lines()
            .filter_map(|line| line.strip_prefix("tfd:")?.split_whitespace().next())
            .any(is_input))
    };
    let is_finite = |milliseconds: u64| milliseconds as i32 >= 0;
    Ok(match modern(number) {
        libc::SYS_read | libc::SYS_readv | libc::SYS_splice if is_input(&args[0].to_string()) => {
            Wait::Input { is_timed: false }
        }
        libc::SYS_epoll_pwait if epoll_has_input()? => Wait::Input {
            is_timed: is_finite(args[3]),
        },
        libc::SYS_epoll_pwait2 if epoll_has_input()? => Wait::Input {
            is_timed: args[3] != 0,
        },
        // Which files these two watch lies in the process's memory; a console program has no other to watch.
        libc::SYS_pselect6 if args[0] > 0 => Wait::Input {
            is_timed: args[4] != 0,
        },
        libc::SYS_ppoll if args[1] > 0 => Wait::Input {
            is_timed: if number == libc::SYS_ppoll {
                args[2] != 0
            } else {
                is_finite(args[2])
            },
        },
        libc::SYS_pselect6 | libc::SYS_ppoll | libc::SYS_nanosleep | libc::SYS_clock_nanosleep => {
            Wait::Timer
        }
        libc::SYS_write | libc::SYS_writev => Wait::NotAtAll,
        _ => Wait::Other,
    })
}

/// The newer call that does the same; only some architectures have the older ones.
fn modern(number: libc::c_long) -> libc::c_long {
    match number {
        #[cfg(target_arch = "x86_64")]
        libc::SYS_epoll_wait => libc::SYS_epoll_pwait,
        #[cfg(target_arch = "x86_64")]
        libc::SYS_select => libc::SYS_pselect6,
        #[cfg(target_arch = "x86_64")]
        libc::SYS_poll => libc::SYS_ppoll,
        other => other,
    }
}
