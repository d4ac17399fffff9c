//! A started program, in a Job Object of its own.

use super::crashes::exit_of;
use super::idleness::Idleness;
use super::job::{Job, memory_of};
use super::streams::Streams;
use crate::process::Exit;
use crate::process::platform::{Activity, Start, StartFailure, Stream, Usage};
use crate::process::shell::WINDOWS_SHELL;
use anyhow::Context;
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use windows_sys::Win32::Foundation::{HANDLE, NTSTATUS};
use windows_sys::Win32::System::Threading::{
    CREATE_NO_WINDOW, CREATE_SUSPENDED, WaitForMultipleObjects,
};

// `std` keeps the handle of a child's first thread to itself, so `ResumeThread` cannot be used.
#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

pub struct Child {
    process: std::process::Child,
    job: Job,
    exit: Option<Exit>,
    streams: Streams,
    idleness: Idleness,
    /// Whether it has printed anything, and so has surely started.
    has_spoken: bool,
}

impl Child {
    /// The caller must call `end_family` in the end.
    pub fn start(start: &Start) -> Result<Self, StartFailure> {
        let (streams, [input, output, errors]) = Streams::new(start.wiring, start.stored_input)
            .context("cannot make the streams of a program")?;
        let job = Job::new(start.memory).context("cannot make a Job Object")?;
        let mut process = command_of(start)
            .stdin(input)
            .stdout(output)
            .stderr(errors)
            // It gets a hidden console, so that it can neither clear ours nor take our Ctrl-C. It is held still until
            // it is in the job, since a child that it started before that would be outside.
            .creation_flags(CREATE_NO_WINDOW | CREATE_SUSPENDED)
            .spawn()
            .map_err(StartFailure::Refused)?;
        if let Err(error) = job.add(process.as_handle()).and_then(|()| resume(&process)) {
            let _ = process.kill();
            Err(error).context("cannot start a program in a Job Object")?;
        }
        Ok(Self {
            process,
            job,
            exit: None,
            streams,
            idleness: Idleness::new(),
            has_spoken: false,
        })
    }

    pub fn id(&self) -> u32 {
        self.process.id()
    }

    pub fn is_warm(&self) -> bool {
        false
    }

    /// How it ended, once `wait_for_output` has noticed that it did.
    pub fn exit(&self) -> Option<Exit> {
        self.exit
    }

    /// Gives the number of bytes that its stdin took.
    pub fn write(&mut self, bytes: &[u8]) -> usize {
        self.idleness.interrupt();
        self.streams.write(bytes)
    }

    pub fn close_input(&mut self) {
        self.streams.close_input();
    }

    pub fn unread_input(&self) -> Option<usize> {
        self.streams.unread_input()
    }

    pub fn is_stdout_open(&self) -> bool {
        self.streams.is_stdout_open()
    }

    /// Only an announced read is certain.
    pub fn activity(&mut self) -> io::Result<Activity> {
        if self.exit.is_some() || !self.streams.is_input_used_up() {
            return Ok(Activity::Busy);
        }
        let announced = self.streams.has_announced_a_read();
        if announced == Some(true) {
            return Ok(Activity::Reading);
        }
        // Otherwise it may be held up at its start by a disk or a virus scanner, or read behind its adapter's back.
        let is_likely_to_read = self.has_spoken && announced.is_none();
        let guess = match is_likely_to_read {
            true => Activity::Idle,
            false => Activity::ReadingOrPausing,
        };
        let has_rested = self.idleness.length(&self.job)? >= guess.rest_before_a_guess();
        Ok(if has_rested { guess } else { Activity::Busy })
    }

    pub fn usage(&self) -> io::Result<Usage> {
        self.job.usage()
    }

    /// In bytes: the most that it had in memory, files included.
    pub fn peak(&self) -> Option<u64> {
        Some(memory_of(self.process.as_handle()).PeakWorkingSetSize as u64)
    }

    /// Only a sandbox asks.
    pub fn unnamed_bytes(&self, _folder: &Path) -> io::Result<u64> {
        Ok(0)
    }

    /// No exit can go unnoticed here.
    pub fn ensure_watched(&self) -> anyhow::Result<()> {
        Ok(())
    }

    /// Waits until it prints, ends or reads its input, but no longer than `wait`.
    pub fn wait_for_output(
        &mut self,
        wait: Duration,
        has_more_to_write: bool,
    ) -> io::Result<Option<(Stream, Vec<u8>)>> {
        Self::wait_for_any(&[(self, has_more_to_write)], wait);
        if self.exit.is_none() {
            let status = self.process.try_wait()?;
            self.exit = status.and_then(|status| status.code()).map(exit_of);
        }
        let printed = self.streams.read();
        self.has_spoken |= printed.is_some();
        Ok(printed)
    }

    /// Waits until `wait_for_output` has work for one of these, each with whether there is more to write to it.
    pub fn wait_for_any(children: &[(&Self, bool)], wait: Duration) {
        let mut events = Vec::new();
        for (child, has_more_to_write) in children {
            if *has_more_to_write && child.streams.is_input_used_up() {
                return;
            }
            events.extend(child.streams.events());
            events.push(child.process.as_raw_handle());
        }
        let milliseconds = wait.as_micros().div_ceil(1000) as u32;
        // SAFETY: the handles stay open while their children are borrowed.
        unsafe { WaitForMultipleObjects(events.len() as u32, events.as_ptr(), 0, milliseconds) };
    }

    /// Ends it with all its descendants. Tells whether they are known to be gone.
    pub fn end_family(&mut self) -> bool {
        self.job.end()
    }
}

fn command_of(start: &Start) -> Command {
    let mut command = Command::new(&start.program);
    command.current_dir(&start.folder);
    command.envs(start.env.iter().cloned());
    match start.args.split_last() {
        // The shell has its own rules for quotes, and takes all between the outermost as it is.
        Some((line, options)) if options == &WINDOWS_SHELL[1..] => command
            .args(options)
            .raw_arg(format!("\"{}\"", line.display())),
        _ => command.args(&start.args),
    };
    command
}

fn resume(process: &std::process::Child) -> io::Result<()> {
    // SAFETY: the handle is open.
    match unsafe { NtResumeProcess(process.as_raw_handle()) } {
        0.. => Ok(()),
        status => Err(io::Error::other(format!("status {status:#X}"))),
    }
}
