//! A started program, whether it is our own child or a copy that a warm parent has forked.

use super::streams::{Streams, TheirEnds};
use super::system::{self, ActivityProbe, Entrance, Supervisor, WarmCopy};
use super::{exit_of, spawn, strays};
use crate::process::Exit;
use crate::process::platform::{Activity, Start, StartFailure, Stream, Usage};
use anyhow::Context;
use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::process::{self, Pid, Signal, WaitOptions};
use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::path::Path;
use std::time::Duration;

/// How often to ask whether a program has ended, once it has closed its outputs, where nothing announces that.
const ASK_FOR_THE_EXIT_EVERY: Duration = Duration::from_micros(300);
const NO_SANDBOX: &str = "cannot set up the sandbox";

pub struct Child {
    pid: Pid,
    origin: Origin,
    exit: Option<Exit>,
    peak: Option<u64>,
    streams: Streams,
    supervisor: Option<Supervisor>,
    probe: ActivityProbe,
}

enum Origin {
    /// The descriptor, if the system has such, becomes readable when the child ends.
    Spawned(Option<OwnedFd>),
    Forked(WarmCopy),
}

impl Child {
    /// The caller must call `end_family` in the end.
    pub fn start(start: &Start) -> Result<Self, StartFailure> {
        system::check_process_list()?;
        let (streams, ends) = Streams::new(start.wiring, start.stored_input)?;
        let entrance = start
            .confinement
            .as_ref()
            .map(|confinement| Entrance::new(confinement, &ends));
        let entrance = entrance.transpose().context(NO_SANDBOX)?;

        let copy = match start.warm {
            Some(warm) => warm
                .parents
                .fork(&warm.parent, start, &ends, entrance.as_ref())?,
            None => None,
        };
        let (pid, origin, listener) = match copy {
            Some((copy, listener)) => (copy.pid(), Origin::Forked(copy), Ok(listener)),
            None => {
                let (pid, listener) = spawn_plainly(start, ends, entrance.as_ref())?;
                (pid, Origin::Spawned(system::exit_announcer(pid)), listener)
            }
        };
        let mut child = Self {
            pid,
            origin,
            exit: None,
            peak: None,
            streams,
            supervisor: None,
            probe: ActivityProbe::new(pid),
        };
        if listener.is_err() {
            child.end_family();
        }
        let listener = listener.context(NO_SANDBOX)?;
        child.supervisor = entrance
            .zip(listener)
            .map(|(entrance, listener)| entrance.supervisor(listener));
        Ok(child)
    }

    pub fn id(&self) -> u32 {
        self.pid.as_raw_pid().unsigned_abs()
    }

    pub fn is_warm(&self) -> bool {
        matches!(self.origin, Origin::Forked(_))
    }

    /// How it ended, once `wait_for_output` has noticed that it did.
    pub fn exit(&self) -> Option<Exit> {
        self.exit
    }

    /// Gives the number of bytes that its stdin took.
    pub fn write(&mut self, bytes: &[u8]) -> usize {
        self.streams.write(bytes)
    }

    pub fn close_input(&mut self) {
        self.streams.close_input();
    }

    /// How many bytes lie unread in its stdin, unless that is a terminal.
    pub fn unread_input(&self) -> Option<usize> {
        self.streams.unread_input()
    }

    pub fn is_stdout_open(&self) -> bool {
        self.streams.is_stdout_open()
    }

    /// While something that was sent is unread, it is not waiting for more.
    pub fn activity(&mut self) -> io::Result<Activity> {
        if self.exit.is_some() || !self.streams.is_input_used_up() {
            return Ok(Activity::Busy);
        }
        self.probe.activity(self.streams.their_input())
    }

    pub fn usage(&self) -> io::Result<Usage> {
        system::usage(self.pid)
    }

    /// In bytes: the most that it had in memory, files included, if it has ended and the system tells.
    pub fn peak(&self) -> Option<u64> {
        self.peak
    }

    /// The size of the files from `folder` that it has deleted but still holds open.
    pub fn unnamed_bytes(&self, folder: &Path) -> io::Result<u64> {
        if self.exit.is_some() {
            Ok(0)
        } else {
            system::unnamed_bytes(self.pid, folder)
        }
    }

    /// Fails if an exit might have gone unnoticed.
    pub fn ensure_watched(&self) -> anyhow::Result<()> {
        match &self.origin {
            Origin::Forked(copy) if self.exit.is_none() => Ok(copy.ensure_parent_works()?),
            _ => Ok(()),
        }
    }

    /// Waits until it prints, ends or has room for more input, but no longer than `wait`.
    pub fn wait_for_output(
        &mut self,
        mut wait: Duration,
        has_more_to_write: bool,
    ) -> io::Result<Option<(Stream, Vec<u8>)>> {
        let announcer = self.exit_announcer();
        if announcer.is_none() && !self.streams.has_open_outputs() {
            wait = wait.min(ASK_FOR_THE_EXIT_EVERY);
        }
        let mut watched = self.streams.to_watch(has_more_to_write);
        let requests = self.supervisor.as_ref().map(Supervisor::requests);
        let [exit_place, requests_place] = [announcer, requests].map(|descriptor| {
            watched.push(PollFd::from_borrowed_fd(descriptor?, PollFlags::IN));
            Some(watched.len() - 1)
        });
        let _ = rustix::event::poll(
            &mut watched,
            Some(&Timespec::try_from(wait).unwrap_or_default()),
        );
        let events: Vec<PollFlags> = watched.iter().map(PollFd::revents).collect();

        if let Some(place) = requests_place {
            self.attend_to_the_supervisor(events[place])?;
        }
        if self.exit.is_none() && exit_place.is_none_or(|place| !events[place].is_empty()) {
            self.exit = match &self.origin {
                Origin::Spawned(_) => {
                    self.peak = system::peak_of_ended(self.pid);
                    reap(self.pid, WaitOptions::NOHANG)
                }
                Origin::Forked(copy) => Some(copy.wait()?),
            };
        }
        Ok(self.streams.read(&events))
    }

    /// Waits until `wait_for_output` has work for one of these, each with whether there is more to write to it.
    pub fn wait_for_any(children: &[(&Self, bool)], wait: Duration) {
        let mut watched = Vec::new();
        for (child, has_more_to_write) in children {
            watched.extend(child.streams.to_watch(*has_more_to_write));
            let requests = child.supervisor.as_ref().map(Supervisor::requests);
            let others = [child.exit_announcer(), requests].into_iter().flatten();
            watched.extend(others.map(|other| PollFd::from_borrowed_fd(other, PollFlags::IN)));
        }
        let wait = Timespec::try_from(wait).unwrap_or_default();
        let _ = rustix::event::poll(&mut watched, Some(&wait));
    }

    fn exit_announcer(&self) -> Option<BorrowedFd<'_>> {
        match &self.origin {
            _ if self.exit.is_some() => None,
            Origin::Spawned(announcer) => announcer.as_ref().map(AsFd::as_fd),
            Origin::Forked(copy) => Some(copy.exit_announcer()),
        }
    }

    fn attend_to_the_supervisor(&mut self, events: PollFlags) -> io::Result<()> {
        match &self.supervisor {
            Some(supervisor) if events.contains(PollFlags::IN) => supervisor.answer(self.pid)?,
            // Nobody is left to supervise, and the descriptor would cut every wait short.
            Some(_) if events.contains(PollFlags::HUP) => self.supervisor = None,
            _ => {}
        }
        Ok(())
    }

    /// Ends it with all its descendants. Tells whether they are known to be gone.
    pub fn end_family(&mut self) -> bool {
        // The leader of a session cannot leave its group, so this reaches the program itself too.
        let _ = process::kill_process_group(self.pid, Signal::KILL);
        if self.exit.is_none() {
            self.exit = match &self.origin {
                Origin::Spawned(_) => reap(self.pid, WaitOptions::empty()),
                Origin::Forked(copy) => copy.wait().ok(),
            };
        }
        if let Origin::Spawned(_) = self.origin {
            strays::forget(self.pid);
        }
        // If descriptors are short, these make room to look for strays.
        self.streams.close_outputs();
        strays::end_all().is_ok() && self.exit.is_some()
    }
}

/// Gives the child, and what became of the listener of its supervised filter.
fn spawn_plainly(
    start: &Start,
    ends: TheirEnds,
    entrance: Option<&Entrance>,
) -> Result<(Pid, io::Result<Option<OwnedFd>>), StartFailure> {
    let (enter, mailbox) = entrance
        .map(Entrance::for_a_plain_start)
        .transpose()
        .context(NO_SANDBOX)?
        .unzip();
    let prepare = move || {
        system::adopt_orphans();
        system::die_with_parent();
        enter.as_ref().map_or(Ok(()), |enter| enter())
    };
    // SAFETY: these three only make system calls.
    let pid = unsafe { spawn::spawn(start, ends, prepare) }.map_err(StartFailure::Refused)?;
    Ok((pid, mailbox.map_or(Ok(None), |mailbox| mailbox.listener())))
}

fn reap(pid: Pid, options: WaitOptions) -> Option<Exit> {
    let (_, status) = rustix::io::retry_on_intr(|| process::waitpid(Some(pid), options)).ok()??;
    Some(exit_of(status.as_raw()))
}
