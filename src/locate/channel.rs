//! A process that answers one line of JSON with one line of JSON.

use crate::process::{Conversation, Ending, Event, Launch, Process, Stream, Wiring};
use anyhow::{Context, bail};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// The adapter limits each run itself. This ends one that it cannot stop.
const LONGEST_SILENCE: Duration = Duration::from_secs(20);
/// In bytes.
const LONGEST_REPLY: usize = 32 << 20;

pub struct Channel {
    /// Nothing once it has failed to answer.
    process: Option<Process>,
}

impl Channel {
    pub fn open(launch: &Launch) -> anyhow::Result<Self> {
        let process = Some(Process::start(launch, Wiring::Pipes)?);
        Ok(Self { process })
    }

    pub fn ask<T: DeserializeOwned>(&mut self, request: &impl Serialize) -> anyhow::Result<T> {
        let mut process = self.process.take().context("the process has ended")?;
        process.send((serde_json::to_string(request)? + "\n").as_bytes(), false);
        let mut listener = Listener {
            reply: Vec::new(),
            deadline: Instant::now() + LONGEST_SILENCE,
        };
        let Ending::Stopped(()) = process.read(&mut listener)? else {
            bail!("the process did not answer");
        };
        let reply = serde_json::from_slice(&listener.reply)?;
        self.process = Some(process);
        Ok(reply)
    }
}

/// Reads one line.
struct Listener {
    reply: Vec<u8>,
    deadline: Instant,
}

impl Conversation for Listener {
    type Reason = ();

    fn deadline(&self, _: &Process) -> Instant {
        self.deadline
    }

    fn hear(&mut self, event: Event, _: &mut Process) -> ControlFlow<()> {
        match event {
            Event::Printed(Stream::Out, bytes) => self.reply.extend_from_slice(bytes),
            Event::Printed(_, bytes) => tracing::debug!("{}", String::from_utf8_lossy(bytes)),
            Event::WaitsForInput | Event::Silent(_) => {}
        }
        if self.reply.ends_with(b"\n") || self.reply.len() > LONGEST_REPLY {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }
}
