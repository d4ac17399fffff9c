//! A program's input, watched for the first read: that is where its start ends and the time for a case begins.

use crate::process::child::Process;
use crate::process::launch::Launch;
use crate::process::streams::Streams;
use std::os::fd::OwnedFd;
use std::time::{Duration, Instant};

/// Any pipe takes this much in one write. No more is sent before the first read, which a refill would hide.
const HEAD: usize = 4096;
const LOOK_EVERY: Duration = Duration::from_millis(1);
/// A runtime goes on loading code after its first read, the longer the slower it started.
const SHORTEST_WARM_UP: Duration = Duration::from_millis(250);
const LONGEST_WARM_UP: Duration = Duration::from_secs(1);

pub struct Feed {
    launched: Instant,
    /// The program's end of the pipe, until it has been seen to read.
    watched: Option<OwnedFd>,
    /// How long after its launch that was.
    start: Option<Duration>,
    sent: usize,
    held_back: Vec<u8>,
    is_closed: bool,
}

impl Feed {
    /// Starts the program on pipes.
    pub fn start(launch: &Launch) -> anyhow::Result<(Process, Self)> {
        let streams = Streams::pipes()?;
        let watched = Some(streams.theirs[0].try_clone()?);
        let process = Process::start(launch, streams)?;
        let launched = Instant::now();
        Ok((
            process,
            Self {
                launched,
                watched,
                start: None,
                sent: 0,
                held_back: Vec::new(),
                is_closed: false,
            },
        ))
    }

    pub fn send(&mut self, process: &mut Process, bytes: &[u8], then_close: bool) {
        self.look(process);
        if self.start.is_some() {
            return process.send(bytes, then_close);
        }
        let (head, rest) = bytes.split_at(bytes.len().min(HEAD - self.sent));
        self.sent += head.len();
        self.held_back.extend_from_slice(rest);
        self.is_closed = then_close;
        process.send(head, then_close && self.held_back.is_empty());
    }

    /// Notices the first read, and then sends what was held back.
    pub fn look(&mut self, process: &mut Process) {
        let Some(pipe) = &self.watched else { return };
        if rustix::io::ioctl_fionread(pipe).is_ok_and(|unread| unread < self.sent as u64) {
            self.watched = None;
            self.start = Some(self.launched.elapsed());
            process.send(&std::mem::take(&mut self.held_back), self.is_closed);
        }
    }

    /// `wait`, or less while the first read must not be missed.
    pub fn interval(&self, wait: Duration) -> Duration {
        if self.start.is_none() && self.sent > 0 {
            wait.min(LOOK_EVERY)
        } else {
            wait
        }
    }

    /// How long it took to read for the first time, once it has.
    pub fn time_to_start(&self) -> Option<Duration> {
        self.start
    }

    /// When the time for its first answer begins to run, once it has read.
    pub fn warmed_up(&self) -> Option<Instant> {
        self.start
            .map(|start| self.launched + start + (SHORTEST_WARM_UP + start).min(LONGEST_WARM_UP))
    }
}
