//! A running program: fed and read without blocking, watched for memory, and gone when dropped.

use crate::locale::tr;
use crate::model::{Observation, Outcome};
use crate::process::confinement::Confinement;
use crate::process::interrupt::is_interrupted;
use crate::process::launch::Launch;
use crate::process::os;
use crate::process::streams::Streams;
use crate::solution::lock;
use anyhow::Context;
use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::io::Errno;
use rustix::process::{self, Pid, Signal, WaitOptions};
use std::cell::OnceCell;
use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::Mutex;
use std::time::{Duration, Instant};

const MEMORY_CHECK_EVERY: Duration = Duration::from_millis(10);
const MOST_PROCESSES: usize = 256;

/// The programs that we started and still use. Any other child from another session is a stray.
static RUNNING: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

#[derive(Clone, Copy, PartialEq)]
pub enum Stream {
    Out,
    Err,
}

pub enum Event {
    Output(Stream, Vec<u8>),
    Idle,
    Exited(ExitStatus),
    /// It passed a limit, or the run was interrupted.
    Stopped(Observation),
}

pub struct Process {
    pid: Pid,
    status: Option<ExitStatus>,
    input: Option<OwnedFd>,
    /// The program's end of its terminal, kept to see whether it has read what was typed.
    terminal: Option<OwnedFd>,
    outputs: Vec<(Stream, OwnedFd)>,
    unsent: Vec<u8>,
    sent: usize,
    close_when_sent: bool,
    memory: u64,
    memory_checked: Instant,
    buffer: Box<[u8]>,
    confinement: Option<Confinement>,
    /// The first error of the machine that kept us from watching it.
    watch_failure: OnceCell<io::Error>,
}

impl Process {
    pub fn piped(launch: &Launch) -> anyhow::Result<Self> {
        Self::start(launch, Streams::pipes()?)
    }

    pub fn start(launch: &Launch, streams: Streams) -> anyhow::Result<Self> {
        let (start, confinement) =
            launch.start(streams.theirs, streams.terminal_path.as_deref())?;
        os::check_process_list()?;
        os::adopt_orphans();
        // SAFETY: no handler is installed. Whoever started us may have left SIGCHLD ignored, which discards exit codes.
        unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
        let mut running = lock(&RUNNING);
        let pid = os::spawn(start).map_err(|error| launch.failure_to_start(error))?;
        running.push(pid);
        Self {
            pid,
            status: None,
            input: Some(streams.input),
            terminal: streams.terminal,
            outputs: streams.outputs,
            unsent: Vec::new(),
            sent: 0,
            close_when_sent: false,
            memory: launch.memory,
            memory_checked: Instant::now(),
            buffer: vec![0; 64 << 10].into(),
            confinement,
            watch_failure: OnceCell::new(),
        }
        .ready_to_watch()
    }

    fn ready_to_watch(mut self) -> anyhow::Result<Self> {
        if let Some(supervisor) = self
            .confinement
            .as_mut()
            .and_then(|confinement| confinement.supervisor.as_mut())
        {
            supervisor.begin().context("cannot set up the sandbox")?;
        }
        self.input
            .iter()
            .chain(self.outputs.iter().map(|(_, fd)| fd))
            .try_for_each(|fd| rustix::io::ioctl_fionbio(fd, true))?;
        Ok(self)
    }

    /// Fails if the machine kept us from watching the program, in which case what was seen is no verdict.
    pub fn ensure_watched(&self) -> anyhow::Result<()> {
        if let Some(error) = self.watch_failure.get() {
            anyhow::bail!("cannot watch a program: {error}");
        }
        self.confinement
            .as_ref()
            .map_or(Ok(()), Confinement::ensure_disk_had_room)
    }

    /// Keeps an error for `ensure_watched`.
    fn watched<T>(&self, result: io::Result<T>) -> Option<T> {
        result.map_err(|error| self.watch_failure.set(error)).ok()
    }

    pub fn send(&mut self, bytes: &[u8], then_close: bool) {
        self.unsent.extend_from_slice(bytes);
        self.close_when_sent = then_close;
        self.feed();
    }

    fn feed(&mut self) {
        let Some(input) = &self.input else { return };
        match rustix::io::write(input, &self.unsent[self.sent..]) {
            Ok(written) => self.sent += written,
            Err(Errno::AGAIN | Errno::INTR) => {}
            Err(_) => self.input = None,
        }
        if self.sent == self.unsent.len() && self.close_when_sent {
            self.input = None;
        }
    }

    /// What it waits for. While something sent is unread, it is not waiting for more.
    pub fn activity(&self) -> os::Activity {
        let Some(input) = self.terminal.as_ref().or(self.input.as_ref()) else {
            return os::Activity::Busy;
        };
        let unread = match &self.terminal {
            // Unlike a count of bytes, `poll` first lets the terminal take in what was just typed.
            Some(terminal) => {
                rustix::event::poll(
                    &mut [PollFd::new(terminal, PollFlags::IN)],
                    Some(&Timespec::default()),
                ) != Ok(0)
            }
            None => rustix::io::ioctl_fionread(input) != Ok(0),
        };
        if unread || self.sent < self.unsent.len() {
            return os::Activity::Busy;
        }
        self.watched(os::activity(self.pid, input.as_fd()))
            .unwrap_or(os::Activity::Unknown)
    }

    /// The next thing that happens within `wait`. `Exited` comes only after all output.
    pub fn next(&mut self, wait: Duration) -> Event {
        if is_interrupted() {
            return Event::Stopped(Observation::default());
        }
        // Asked before the pipes are read, so that an exit is never told ahead of the last output.
        let status = self.reap(WaitOptions::NOHANG);
        let wait = match status {
            Some(_) => Duration::ZERO,
            None if self.outputs.is_empty() => wait.min(Duration::from_micros(300)),
            None => wait.min(MEMORY_CHECK_EVERY),
        };
        let mut watched: Vec<_> = self
            .outputs
            .iter()
            .map(|(_, fd)| PollFd::new(fd, PollFlags::IN))
            .collect();
        watched.extend(
            self.input
                .iter()
                .filter(|_| self.sent < self.unsent.len())
                .map(|fd| PollFd::new(fd, PollFlags::OUT)),
        );
        let feeds = watched.len() > self.outputs.len();
        let supervisor = self
            .confinement
            .as_ref()
            .and_then(|confinement| confinement.supervisor.as_ref());
        watched.extend(
            supervisor
                .map(|supervisor| PollFd::from_borrowed_fd(supervisor.requests(), PollFlags::IN)),
        );
        let _ = rustix::event::poll(
            &mut watched,
            Some(&Timespec {
                tv_sec: 0,
                tv_nsec: wait.subsec_nanos().into(),
            }),
        );
        let ready: Vec<_> = watched.iter().map(|fd| !fd.revents().is_empty()).collect();
        if let Some(supervisor) = supervisor.filter(|_| {
            watched
                .last()
                .is_some_and(|fd| fd.revents().contains(PollFlags::IN))
        }) {
            self.watched(supervisor.answer(self.pid));
        }
        if feeds && ready[self.outputs.len()] {
            self.feed();
        }
        if let Some(excess) = self.excess().filter(|_| status.is_none()) {
            return Event::Stopped(Observation::of(Outcome::Limit, excess));
        }
        // Standard error goes first: what it holds was most likely written before the answer.
        for index in (0..self.outputs.len()).rev().filter(|&index| ready[index]) {
            match rustix::io::read(&self.outputs[index].1, &mut *self.buffer) {
                Ok(length @ 1..) => return self.output(self.outputs[index].0, length),
                Err(Errno::AGAIN | Errno::INTR) => {}
                Ok(0) | Err(_) => drop(self.outputs.remove(index)),
            }
        }
        match status {
            None => self.wrote_too_much(false).unwrap_or(Event::Idle),
            Some(status) => self.wrote_too_much(true).unwrap_or(Event::Exited(status)),
        }
    }

    /// The event for the first `length` bytes of the buffer.
    fn output(&mut self, stream: Stream, length: usize) -> Event {
        let bytes = &self.buffer[..length];
        let Some(confinement) = &self.confinement else {
            return Event::Output(stream, bytes.to_vec());
        };
        let bytes = confinement.with_real_paths(bytes);
        // A runtime that survives the limit on a file's size reports it, and that must not pass for an answer.
        let tells_of_the_limit = memchr::memmem::find(&bytes, b"ile too large").is_some();
        self.wrote_too_much(tells_of_the_limit)
            .unwrap_or(Event::Output(stream, bytes))
    }

    /// Looks at the disk when a look is due, or `at_once`.
    fn wrote_too_much(&mut self, at_once: bool) -> Option<Event> {
        let excess = self.confinement.as_mut()?.excess(self.pid, at_once);
        let message = self.watched(excess)??;
        Some(Event::Stopped(Observation::of(Outcome::Limit, message)))
    }

    fn reap(&mut self, options: WaitOptions) -> Option<ExitStatus> {
        let wait = || {
            rustix::io::retry_on_intr(|| process::waitpid(Some(self.pid), options))
                .ok()
                .flatten()
        };
        self.status = self
            .status
            .or_else(|| wait().map(|(_, status)| ExitStatus::from_raw(status.as_raw())));
        self.status
    }

    fn excess(&mut self) -> Option<String> {
        if self.memory_checked.elapsed() < MEMORY_CHECK_EVERY {
            return None;
        }
        self.memory_checked = Instant::now();
        let usage = self.watched(os::usage(self.pid))?;
        let limit = self.memory >> 20;
        if usage.processes > MOST_PROCESSES {
            return Some(tr!(
                "It started more than {MOST_PROCESSES} processes.",
                "Запущено больше {MOST_PROCESSES} процессов."
            ));
        }
        (usage.memory > self.memory).then(|| {
            tr!(
                "It used more than {limit} MiB of memory.",
                "Использовано больше {limit} МиБ памяти."
            )
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // The leader of a session cannot leave its group, so this reaches the program itself too.
        let _ = process::kill_process_group(self.pid, Signal::KILL);
        self.reap(WaitOptions::empty());
        // If descriptors are short, these make room to look for strays.
        self.outputs.clear();
        let mut running = lock(&RUNNING);
        running.retain(|&pid| pid != self.pid);
        // Descendants that left the group have now become our children. Ending those hands us theirs.
        loop {
            let mut strays = os::children(process::getpid()).unwrap_or_default();
            strays.retain(|pid| {
                !running.contains(pid) && session(*pid) != session(process::getpid())
            });
            if strays.is_empty() {
                break;
            }
            for pid in strays
                .iter()
                .flat_map(|&stray| os::family(stray).unwrap_or(vec![stray]))
            {
                let _ = process::kill_process(pid, Signal::KILL);
            }
            running.extend(
                strays
                    .iter()
                    .filter(|&&stray| process::test_kill_process(stray) == Err(Errno::PERM)),
            );
            for &stray in strays.iter().filter(|stray| !running.contains(stray)) {
                let _ = process::waitpid(Some(stray), WaitOptions::empty());
            }
        }
    }
}

/// In a container or a small virtual machine this can be 0, which rustix's `getsid` cannot return.
fn session(pid: Pid) -> libc::pid_t {
    // SAFETY: the call takes a number and returns one.
    unsafe { libc::getsid(pid.as_raw_pid()) }
}

/// Why a program ended, unless it ended well.
pub fn describe_exit(status: ExitStatus) -> Option<String> {
    let signal = status.signal().map(|number| {
        signal_hook::low_level::signal_name(number).map_or(number.to_string(), String::from)
    });
    match (signal, status.code()) {
        (Some(signal), _) => Some(tr!(
            "It was killed by the signal {signal}.",
            "Программа убита сигналом {signal}."
        )),
        (None, Some(code @ 1..)) => Some(tr!(
            "It ended with exit code {code}.",
            "Программа завершилась с кодом {code}."
        )),
        _ => None,
    }
}
