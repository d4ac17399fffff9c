//! Warm parents, and the messages by which a copy is asked of one.
//!
//! A parent's stdin is a socket that keeps messages apart.
//!
//! 1. The parent sends `ready PID`, once. If it ends instead, every start is a plain one.
//! 2. For each copy we send one byte with descriptors: a *channel*, the copy's three streams, and in the sandbox a
//!    Landlock ruleset. The parent forks, and reads nothing more.
//! 3. The copy reads its steps from the channel (see `warm_steps.rs`) and carries them out. It answers `ready PID` or
//!    `failed WHY`, and closes the channel before it runs anybody's code.
//! 4. When the copy has ended, the parent sends `ended STATUS` on the channel, with the status from `waitpid`.
//! 5. The parent ends when its stdin is closed.

use super::entrance::Entrance;
use super::{parcels, warm_steps};
use crate::locale::phrase;
use crate::process::platform::{Start, Variables, Wiring};
use crate::process::unix::streams::TheirEnds;
use crate::process::unix::{exit_of, spawn, strays};
use crate::process::{Exit, Launch, is_interrupted, lock};
use anyhow::{Context, bail};
use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};
use std::io::{self, PipeReader, Read};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

const TIME_TO_GET_READY: Duration = Duration::from_secs(20);
const LOOK_AT_THE_PARENT_EVERY: Timespec = Timespec {
    tv_sec: 0,
    tv_nsec: 50_000_000,
};

/// The parents of one runtime. There is none for a kind whose parent did not get ready.
#[derive(Default)]
pub struct WarmParents(Mutex<Vec<(Kind, Option<Arc<Parent>>)>>);

/// What a runtime takes in as it starts, so that a copy cannot be given it later.
#[derive(PartialEq)]
struct Kind {
    stack: u64,
    /// A parent of sandboxed copies has never seen our own environment, and is under their fixed filters.
    sandbox_env: Option<Variables>,
}

struct Parent {
    pid: Pid,
    requests: OwnedFd,
    /// Its stdout and stderr.
    printed: PipeReader,
}

/// A process that a warm parent has forked.
pub struct WarmCopy {
    pid: Pid,
    channel: OwnedFd,
    parent: Arc<Parent>,
}

impl WarmParents {
    /// The copy, and the listener of its supervised filter. Nothing if this start has to be a plain one.
    pub fn fork(
        &self,
        parent_launch: &Launch,
        start: &Start,
        ends: &TheirEnds,
        entrance: Option<&Entrance>,
    ) -> anyhow::Result<Option<(WarmCopy, Option<OwnedFd>)>> {
        // A parent that one solution could kill must not be shared with the others.
        if entrance.is_some_and(|entrance| !entrance.filters.confine_signals) {
            return Ok(None);
        }
        let Some(steps) = warm_steps::steps(parent_launch, start, entrance) else {
            return Ok(None);
        };
        let Some(parent) = self.parent_for(parent_launch, start, entrance) else {
            return Ok(None);
        };
        parent
            .fork(&steps, ends, entrance)
            .map(Some)
            .context(phrase(
                "cannot start a program",
                "не удалось запустить программу",
            ))
    }

    fn parent_for(
        &self,
        launch: &Launch,
        start: &Start,
        entrance: Option<&Entrance>,
    ) -> Option<Arc<Parent>> {
        let sandbox_env = start
            .confinement
            .as_ref()
            .map(|confinement| confinement.env.clone());
        let kind = Kind {
            stack: start.stack,
            sandbox_env,
        };
        let mut parents = lock(&self.0);
        if let Some(index) = parents.iter().position(|(other, _)| *other == kind) {
            match &parents[index].1 {
                Some(parent) if !parent.works() => drop(parents.swap_remove(index)),
                parent => return parent.clone(),
            }
        }
        let parent = Parent::start(launch, start, entrance)
            .inspect_err(|why| {
                tracing::debug!("no warm parent, so each start is a plain one: {why:#}")
            })
            .ok()
            .map(Arc::new);
        parents.push((kind, parent.clone()));
        parent
    }
}

impl Parent {
    /// A parent whose copies can be like `model`.
    fn start(launch: &Launch, model: &Start, entrance: Option<&Entrance>) -> anyhow::Result<Self> {
        let start = Start {
            stack: model.stack,
            confinement: model.confinement,
            ..launch.plain_start(Wiring::Pipes)
        };
        let (requests, their_input) = parcels::channel()?;
        let (printed, their_output) = io::pipe()?;
        rustix::io::ioctl_fionbio(&printed, true)?;
        let descriptors = [
            their_input,
            their_output.try_clone()?.into(),
            their_output.into(),
        ];

        // It must not die with its parent, which for that purpose is the thread that happens to start it.
        let filters = entrance.map(|entrance| entrance.filters);
        let prepare = move || filters.map_or(Ok(()), super::entrance::give_up_rights);
        // SAFETY: `give_up_rights` only makes system calls.
        let pid = unsafe {
            spawn::spawn(
                &start,
                TheirEnds {
                    descriptors,
                    terminal: None,
                },
                prepare,
            )
        }?;
        let parent = Self {
            pid,
            requests,
            printed,
        };
        parent.wait_until_ready()?;
        let sandboxed = entrance.is_some();
        tracing::debug!(pid = pid.as_raw_pid(), sandboxed, program = %start.program.display(), "warm parent is ready");
        Ok(parent)
    }

    fn wait_until_ready(&self) -> anyhow::Result<()> {
        let deadline = Instant::now() + TIME_TO_GET_READY;
        let greeting = self.receive(&self.requests, || {
            Instant::now() > deadline || is_interrupted()
        });
        let mut printed = Vec::new();
        let _ = (&self.printed).read_to_end(&mut printed);
        // Each plain start would print the same, and a solution would be judged with it.
        anyhow::ensure!(
            printed.is_empty(),
            "it printed: {}",
            String::from_utf8_lossy(&printed).trim()
        );
        // Behind a launcher that stays, process ids may be those of another namespace.
        anyhow::ensure!(
            number_after("ready", &greeting?.0) == Some(self.pid.as_raw_pid()),
            "a launcher runs it"
        );
        Ok(())
    }

    fn fork(
        self: Arc<Self>,
        steps: &[u8],
        ends: &TheirEnds,
        entrance: Option<&Entrance>,
    ) -> anyhow::Result<(WarmCopy, Option<OwnedFd>)> {
        let (channel, their_channel) = parcels::channel()?;
        parcels::send(&channel, steps, &[])?;
        let mut descriptors = vec![their_channel.as_fd()];
        descriptors.extend(ends.descriptors.iter().map(AsFd::as_fd));
        descriptors.extend(entrance.map(|entrance| entrance.ruleset.as_fd()));
        self.request(&descriptors)?;
        drop(their_channel);

        let (answer, listener) = self.receive(&channel, || false)?;
        let Some(pid) = number_after("ready", &answer)
            .filter(|&pid| pid > 1)
            .and_then(Pid::from_raw)
        else {
            bail!("its warm copy {answer}");
        };
        Ok((
            WarmCopy {
                pid,
                channel,
                parent: self,
            },
            listener,
        ))
    }

    fn request(&self, descriptors: &[BorrowedFd]) -> io::Result<()> {
        loop {
            match parcels::send(&self.requests, b"f", descriptors) {
                Err(_) if !self.works() => return Err(parent_is_gone()),
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                    wait_for(&self.requests, PollFlags::OUT)
                }
                sent => return sent,
            };
        }
    }

    /// Waits for a message from this parent or from one of its copies.
    fn receive(
        &self,
        socket: &OwnedFd,
        gives_up: impl Fn() -> bool,
    ) -> io::Result<(String, Option<OwnedFd>)> {
        while !wait_for(socket, PollFlags::IN) {
            if !self.works() {
                return Err(parent_is_gone());
            }
            if gives_up() {
                return Err(io::ErrorKind::TimedOut.into());
            }
        }
        match parcels::receive(socket) {
            Ok((message, _)) if message.is_empty() => Err(parent_is_gone()),
            Err(error) if error.kind() == io::ErrorKind::ConnectionReset => Err(parent_is_gone()),
            received => received,
        }
    }

    /// Whether it has neither ended nor been stopped.
    fn works(&self) -> bool {
        let changes = WaitIdOptions::EXITED | WaitIdOptions::STOPPED;
        let only_a_look = WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        matches!(
            process::waitid(WaitId::Pid(self.pid), changes | only_a_look),
            Ok(None)
        )
    }
}

impl Drop for Parent {
    fn drop(&mut self) {
        let _ = process::kill_process_group(self.pid, Signal::KILL);
        let _ =
            rustix::io::retry_on_intr(|| process::waitpid(Some(self.pid), WaitOptions::empty()));
        strays::forget(self.pid);
        // Copies that it had not reaped have become our children.
        let _ = strays::end_all();
        tracing::debug!(pid = self.pid.as_raw_pid(), "warm parent ended");
    }
}

impl WarmCopy {
    pub fn pid(&self) -> Pid {
        self.pid
    }

    /// Readable once `wait` would not block.
    pub fn exit_announcer(&self) -> BorrowedFd<'_> {
        self.channel.as_fd()
    }

    pub fn wait(&self) -> io::Result<Exit> {
        let (message, _) = self.parent.receive(&self.channel, || false)?;
        number_after("ended", &message)
            .map(exit_of)
            .ok_or_else(parent_is_gone)
    }

    pub fn ensure_parent_works(&self) -> io::Result<()> {
        if self.parent.works() {
            Ok(())
        } else {
            Err(parent_is_gone())
        }
    }
}

fn parent_is_gone() -> io::Error {
    io::Error::other(phrase(
        "the process that starts solutions was killed or stopped",
        "процесс, который запускает решения, завершён или остановлен извне",
    ))
}

/// Waits a short while, and tells whether the socket is ready.
fn wait_for(socket: &OwnedFd, event: PollFlags) -> bool {
    rustix::event::poll(
        &mut [PollFd::new(socket, event)],
        Some(&LOOK_AT_THE_PARENT_EVERY),
    ) == Ok(1)
}

fn number_after(word: &str, message: &str) -> Option<i32> {
    message.strip_prefix(word)?.trim().parse().ok()
}
