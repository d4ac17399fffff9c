//! A running program: fed and read without blocking, held to its limits, and gone when dropped.

use super::fresh_folder::{Scratch, read_left_file};
use super::input::Input;
use super::platform::{Activity, Child, StartFailure, Stream, Usage, Wiring};
use super::sandbox::Lease;
use super::{Exit, Launch};
use crate::locale::{phrase, tr};
use crate::model::{Observation, Outcome};
use anyhow::Context;
use std::io;
use std::time::{Duration, Instant};

const CHECK_LIMITS_EVERY: Duration = Duration::from_millis(10);
const MOST_PROCESSES: usize = 256;

/// A started [`Launch`]. Dropping it ends the program and all its descendants.
pub struct Process {
    child: Child,
    input: Input,
    /// In the sandbox, the folders where it may write.
    lease: Option<Lease>,
    /// Outside the sandbox, its fresh folder if it has one.
    scratch: Option<Scratch>,
    /// Set once it has been ended: whether all its descendants are known to be gone.
    are_all_gone: Option<bool>,
    /// In bytes.
    memory: u64,
    started: Instant,
    limits_checked: Instant,
    /// What it used when its limits were last checked.
    usage: Option<Usage>,
    activity: Activity,
    time_in_doubt: Duration,
}

/// What one short wait has brought.
pub enum Step {
    Printed(Stream, Vec<u8>),
    Exited(Exit),
    PassedALimit(Box<Observation>),
    Nothing,
}

impl Process {
    pub fn start(launch: &Launch, wiring: Wiring) -> anyhow::Result<Self> {
        Self::start_with(launch, wiring, &[])
    }

    /// Starts it with exactly these bytes as its stdin.
    pub fn start_reading(launch: &Launch, input: &[u8]) -> anyhow::Result<Self> {
        Self::start_with(launch, Wiring::StoredInput, input)
    }

    fn start_with(launch: &Launch, wiring: Wiring, stored_input: &[u8]) -> anyhow::Result<Self> {
        let lease = Lease::for_launch(launch).context(phrase(
            "cannot set up the sandbox",
            "не удалось подготовить песочницу",
        ))?;
        let mut start = launch.plain_start(wiring);
        start.stored_input = stored_input;
        let mut scratch = None;
        if let (Some(fresh), None) = (&launch.fresh_folder, &lease) {
            let folder = scratch.insert(Scratch::new().context(phrase(
                "cannot make a working folder",
                "не удалось создать рабочую папку",
            ))?);
            fresh.lay(folder.path())?;
            start.folder = folder.path().into();
            start.env.push(("PWD".into(), folder.path().into()));
        }
        if let Some(lease) = &lease {
            lease.confine(&mut start)?;
        }
        let before = Instant::now();
        let child = Child::start(&start).map_err(|failure| match failure {
            StartFailure::Refused(error) => launch.failure_to_start(error),
            StartFailure::Ours(error) => error,
        })?;
        tracing::debug!(
            pid = child.id(),
            warm = child.is_warm(),
            sandboxed = lease.is_some(),
            ?wiring,
            program = %launch.program.display(),
            "started"
        );
        // A small program may be done by now. But the wait for a warm parent is none of its time.
        let started = if start.warm.is_some() {
            Instant::now()
        } else {
            before
        };
        Ok(Self {
            child,
            input: Input::new(wiring, stored_input.len()),
            lease,
            scratch,
            are_all_gone: None,
            memory: launch.memory,
            started,
            limits_checked: started,
            usage: None,
            activity: Activity::Busy,
            time_in_doubt: Duration::ZERO,
        })
    }

    /// Queues bytes for its stdin. They are written as it takes them, during [`Process::read`].
    pub fn send(&mut self, bytes: &[u8], then_close: bool) {
        self.input.pass_on(&mut self.child);
        self.input.add(bytes, then_close);
        self.input.pass_on(&mut self.child);
    }

    pub fn started(&self) -> Instant {
        self.started
    }

    /// How long it took to read its stdin for the first time, once it has. A terminal does not show that.
    pub fn time_to_first_read(&self) -> Option<Duration> {
        self.input.first_read().map(|moment| moment - self.started)
    }

    /// What it was doing at the last look. Only a conversation that has input to type makes us look.
    pub fn activity(&self) -> Activity {
        self.activity
    }

    /// How long it has been kept waiting because we were not sure that it waits. That is none of its own time.
    pub fn time_in_doubt(&self) -> Duration {
        self.time_in_doubt
    }

    pub fn note_doubt(&mut self, length: Duration) {
        self.time_in_doubt += length;
    }

    pub fn is_stdout_open(&self) -> bool {
        self.child.is_stdout_open()
    }

    /// Ends it, and gives up to `most` bytes of a file that it left in its fresh folder.
    pub fn left_file(&mut self, name: &str, most: usize) -> anyhow::Result<Option<Vec<u8>>> {
        anyhow::ensure!(
            self.end(),
            tr!(
                "cannot end all that a program has started",
                "не удалось завершить всё, что запустила программа"
            )
        );
        let folder = match (&self.lease, &self.scratch) {
            (Some(lease), _) => lease.fresh_folder(),
            (None, Some(scratch)) => scratch.path().into(),
            (None, None) => return Ok(None),
        };
        read_left_file(&folder, name, most).context(phrase(
            "cannot read a file that a program wrote",
            "не удалось прочитать файл, записанный программой",
        ))
    }

    /// Tells whether all its descendants are known to be gone.
    fn end(&mut self) -> bool {
        *self
            .are_all_gone
            .get_or_insert_with(|| self.child.end_family())
    }

    /// For a caller that follows several processes by [`Self::step`]: waits a short while for any to have news.
    pub fn wait_for_any(processes: &[&Self], longest: Duration) {
        let mut wait = longest.min(CHECK_LIMITS_EVERY);
        let mut children = Vec::new();
        for process in processes {
            children.push((&process.child, process.input.has_more_to_write()));
            wait = match process.child.exit() {
                Some(_) => Duration::ZERO,
                None => wait.min(process.input.longest_wait()),
            };
        }
        Child::wait_for_any(&children, wait);
    }

    pub(super) fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn look_at_activity(&mut self) -> io::Result<Activity> {
        self.activity = if self.input.is_all_written() {
            self.child.activity()?
        } else {
            Activity::Busy
        };
        Ok(self.activity)
    }

    /// Fails if something other than the program may be the cause of what it did.
    pub fn ensure_it_had_its_chance(&self) -> anyhow::Result<()> {
        self.child.ensure_watched()?;
        self.lease
            .as_ref()
            .map_or(Ok(()), Lease::ensure_disk_had_room)
    }

    /// Waits for at most `wait`. `Exited` comes only after all output.
    pub fn step(&mut self, wait: Duration) -> io::Result<Step> {
        // Asked before the streams are read, so that an exit is never told ahead of the last output.
        let exit = self.child.exit();
        let wait = match exit {
            Some(_) => Duration::ZERO,
            None => wait.min(CHECK_LIMITS_EVERY).min(self.input.longest_wait()),
        };
        let printed = self
            .child
            .wait_for_output(wait, self.input.has_more_to_write())?;
        self.input.pass_on(&mut self.child);

        let has_ended = exit.is_some() && printed.is_none();
        // A runtime that survives the limit on a file's size reports it, and that must not pass for an answer.
        let tells_of_a_full_file =
            |(_, bytes): &(_, Vec<u8>)| memchr::memmem::find(bytes, b"ile too large").is_some();
        let must_measure_files =
            has_ended || self.lease.is_some() && printed.as_ref().is_some_and(tells_of_a_full_file);
        if let Some(excess) = self.excess(must_measure_files)? {
            return Ok(Step::PassedALimit(Box::new(Observation::of(
                Outcome::Limit,
                excess,
            ))));
        }
        Ok(match (printed, exit, &self.lease) {
            (Some((stream, bytes)), _, Some(lease)) => {
                Step::Printed(stream, lease.with_real_paths(&bytes))
            }
            (Some((stream, bytes)), _, None) => Step::Printed(stream, bytes),
            (None, Some(exit), _) => Step::Exited(exit),
            (None, None, _) => Step::Nothing,
        })
    }

    /// A sentence on the limit that it has passed, if a look at that limit is due.
    fn excess(&mut self, must_measure_files: bool) -> io::Result<Option<String>> {
        if let Some(excess) = self.excess_of_memory_or_processes()? {
            return Ok(Some(excess));
        }
        match &mut self.lease {
            Some(lease) if must_measure_files || lease.is_measuring_due() => {
                lease.excess(&self.child)
            }
            _ => Ok(None),
        }
    }

    fn excess_of_memory_or_processes(&mut self) -> io::Result<Option<String>> {
        let Some(usage) = self.usage_if_due()? else {
            return Ok(None);
        };
        let mebibytes = self.memory >> 20;
        Ok(if usage.processes > MOST_PROCESSES {
            Some(tr!(
                "It started more than {MOST_PROCESSES} processes.",
                "Запущено больше {MOST_PROCESSES} процессов."
            ))
        } else if usage.memory > self.memory {
            Some(tr!(
                "It used more than {mebibytes} MiB of memory.",
                "Использовано больше {mebibytes} МиБ памяти."
            ))
        } else {
            None
        })
    }

    fn usage_if_due(&mut self) -> io::Result<Option<Usage>> {
        if self.child.exit().is_some() {
            // It may have passed the limit between the last look and its end.
            let last_look = self.usage.zip(self.child.peak());
            return Ok(last_look.map(|(usage, peak)| Usage {
                memory: peak.saturating_sub(usage.mapped_files),
                ..usage
            }));
        }
        if self.limits_checked.elapsed() < CHECK_LIMITS_EVERY {
            return Ok(None);
        }
        self.limits_checked = Instant::now();
        // A program that is ending has no memory left to show.
        let usage = self.child.usage()?;
        self.usage = Some(usage).filter(|usage| usage.memory > 0).or(self.usage);
        Ok(Some(usage))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        match self.child.exit() {
            Some(exit) => {
                tracing::debug!(pid = self.id(), after = ?self.started.elapsed(), "ended with {exit}")
            }
            None => {
                tracing::debug!(pid = self.id(), after = ?self.started.elapsed(), "killed, being of no more use")
            }
        }
        let are_all_gone = self.end();
        if let Some(lease) = self.lease.take().filter(|_| are_all_gone) {
            lease.give_back();
        }
    }
}
