//! A running program: fed and read without blocking, watched for memory, and gone when dropped.

use super::interrupt::is_interrupted;
use super::launch::Launch;
use super::lock;
use super::streams::Streams;
use crate::model::{Observation, Outcome, tr};
use crate::os;
use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::io::Errno;
use rustix::process::{self, Pid, Signal, WaitOptions};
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
    _scratch: Option<tempfile::TempDir>,
}

impl Process {
    pub fn piped(launch: &Launch) -> anyhow::Result<Self> {
        Self::start(launch, Streams::pipes()?)
    }

    pub fn start(launch: &Launch, streams: Streams) -> anyhow::Result<Self> {
        let (start, scratch) = launch.start(streams.theirs, streams.terminal_path.as_deref())?;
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
            _scratch: scratch,
        }
        .without_blocking()
    }

    fn without_blocking(self) -> anyhow::Result<Self> {
        self.input
            .iter()
            .chain(self.outputs.iter().map(|(_, fd)| fd))
            .try_for_each(|fd| rustix::io::ioctl_fionbio(fd, true))?;
        Ok(self)
    }

    /// Fails if the machine kept us from watching the program, in which case what was seen is no verdict.
    pub fn ensure_watched(&self) -> anyhow::Result<()> {
        os::check_process_list()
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
        let Some(input) = self.terminal.as_ref().or(self.input.as_ref()) else { return os::Activity::Busy };
        let unread = match &self.terminal {
            // Unlike a count of bytes, `poll` first lets the terminal take in what was just typed.
            Some(terminal) => {
                rustix::event::poll(&mut [PollFd::new(terminal, PollFlags::IN)], Some(&Timespec::default())) != Ok(0)
            }
            None => rustix::io::ioctl_fionread(input) != Ok(0),
        };
        if unread || self.sent < self.unsent.len() { os::Activity::Busy } else { os::activity(self.pid, input.as_fd()) }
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
        let mut watched: Vec<_> = self.outputs.iter().map(|(_, fd)| PollFd::new(fd, PollFlags::IN)).collect();
        watched.extend(
            self.input.iter().filter(|_| self.sent < self.unsent.len()).map(|fd| PollFd::new(fd, PollFlags::OUT)),
        );
        let _ = rustix::event::poll(&mut watched, Some(&Timespec { tv_sec: 0, tv_nsec: wait.subsec_nanos().into() }));
        let ready: Vec<_> = watched.iter().map(|fd| !fd.revents().is_empty()).collect();
        if ready.get(self.outputs.len()) == Some(&true) {
            self.feed();
        }
        if let Some(excess) = self.excess().filter(|_| status.is_none()) {
            return Event::Stopped(Observation::of(Outcome::Limit, excess));
        }
        // Standard error goes first: what it holds was most likely written before the answer.
        for index in (0..self.outputs.len()).rev().filter(|&index| ready[index]) {
            match rustix::io::read(&self.outputs[index].1, &mut *self.buffer) {
                Ok(length @ 1..) => return Event::Output(self.outputs[index].0, self.buffer[..length].to_vec()),
                Err(Errno::AGAIN | Errno::INTR) => {}
                Ok(0) | Err(_) => drop(self.outputs.remove(index)),
            }
        }
        status.map_or(Event::Idle, Event::Exited)
    }

    fn reap(&mut self, options: WaitOptions) -> Option<ExitStatus> {
        let wait = || rustix::io::retry_on_intr(|| process::waitpid(Some(self.pid), options)).ok().flatten();
        self.status = self.status.or_else(|| wait().map(|(_, status)| ExitStatus::from_raw(status.as_raw())));
        self.status
    }

    fn excess(&mut self) -> Option<String> {
        if self.memory_checked.elapsed() < MEMORY_CHECK_EVERY {
            return None;
        }
        let (usage, limit) = (os::usage(self.pid), self.memory >> 20);
        self.memory_checked = Instant::now();
        if usage.processes > MOST_PROCESSES {
            return Some(tr!(
                "It started more than {MOST_PROCESSES} processes.",
                "Запущено больше {MOST_PROCESSES} процессов."
            ));
        }
        (usage.memory > self.memory)
            .then(|| tr!("It used more than {limit} MiB of memory.", "Использовано больше {limit} МиБ памяти."))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // The leader of a session cannot leave its group, so this reaches the program itself too.
        let _ = process::kill_process_group(self.pid, Signal::KILL);
        self.reap(WaitOptions::empty());
        let mut running = lock(&RUNNING);
        running.retain(|&pid| pid != self.pid);
        // Descendants that left the group have now become our children. Ending those hands us theirs.
        loop {
            let mut strays = os::children(process::getpid());
            strays.retain(|pid| !running.contains(pid) && session(*pid) != session(process::getpid()));
            if strays.is_empty() {
                break;
            }
            for pid in strays.iter().flat_map(|&stray| os::family(stray)) {
                let _ = process::kill_process(pid, Signal::KILL);
            }
            running.extend(strays.iter().filter(|&&stray| process::test_kill_process(stray) == Err(Errno::PERM)));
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
    let signal = status
        .signal()
        .map(|number| signal_hook::low_level::signal_name(number).map_or(number.to_string(), String::from));
    match (signal, status.code()) {
        (Some(signal), _) => Some(tr!("It was killed by the signal {signal}.", "Программа убита сигналом {signal}.")),
        (None, Some(code @ 1..)) => {
            Some(tr!("It ended with exit code {code}.", "Программа завершилась с кодом {code}."))
        }
        _ => None,
    }
}
