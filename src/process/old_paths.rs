//! The earlier interface, for callers that have not moved to `Process::read`.
#![allow(dead_code, unused_imports)]

pub mod interrupt {
    pub use crate::process::{is_interrupted, watch_for_interrupts};
}

pub mod sandbox_policy {
    pub use crate::process::{Policy, own_folders};
}

pub mod os {
    pub use crate::process::platform::Access as Sandbox;
    pub use crate::process::{Activity, leave_inherited_children};
}

pub mod streams {
    use crate::process::Wiring;

    /// `theirs` holds a stand-in for the program's stdin, which is emptied at its first read.
    pub struct Streams {
        pub wiring: Wiring,
        pub theirs: [std::os::fd::OwnedFd; 1],
        pub stand_in: std::io::PipeWriter,
    }

    impl Streams {
        fn new(wiring: Wiring) -> anyhow::Result<Self> {
            let (reader, stand_in) = std::io::pipe()?;
            Ok(Self {
                wiring,
                theirs: [reader.into()],
                stand_in,
            })
        }
        pub fn pipes() -> anyhow::Result<Self> {
            Self::new(Wiring::Pipes)
        }
        pub fn terminal() -> anyhow::Result<Self> {
            Self::new(Wiring::Terminal)
        }
        pub fn raw_terminal() -> anyhow::Result<Self> {
            Self::new(Wiring::RawTerminal)
        }
    }
}

pub mod child {
    use super::streams::Streams;
    use crate::model::Observation;
    pub use crate::process::Stream;
    use crate::process::running::Step;
    use crate::process::{Activity, Exit, Launch, is_interrupted};
    use std::cell::RefCell;
    use std::io::Write;
    use std::os::unix::process::ExitStatusExt;
    use std::process::ExitStatus;

    impl From<ExitStatus> for Exit {
        fn from(status: ExitStatus) -> Self {
            crate::process::unix::exit_of(status.into_raw())
        }
    }

    impl From<Exit> for ExitStatus {
        fn from(exit: Exit) -> Self {
            Self::from_raw(match exit {
                Exit::Code(code) => code << 8,
                Exit::Signal(number) => number,
            })
        }
    }

    pub fn describe_exit(status: ExitStatus) -> Option<String> {
        Exit::from(status).complaint()
    }

    pub enum Event {
        Output(Stream, Vec<u8>),
        Idle,
        Exited(ExitStatus),
        Stopped(Observation),
    }

    pub struct Process {
        inner: RefCell<crate::process::Process>,
        streams: Streams,
        stood_in: usize,
        failure: Option<std::io::Error>,
    }

    impl Process {
        pub fn piped(launch: &Launch) -> anyhow::Result<Self> {
            Self::start(launch, Streams::pipes()?)
        }

        pub fn start(launch: &Launch, streams: Streams) -> anyhow::Result<Self> {
            let inner = crate::process::Process::start(launch, streams.wiring)?.into();
            Ok(Self {
                inner,
                streams,
                stood_in: 0,
                failure: None,
            })
        }

        pub fn send(&mut self, bytes: &[u8], then_close: bool) {
            let head = &bytes[..bytes.len().min(4096 - self.stood_in)];
            self.stood_in += self.streams.stand_in.write(head).unwrap_or(0);
            self.inner.get_mut().send(bytes, then_close);
        }

        pub fn activity(&self) -> Activity {
            self.inner
                .borrow_mut()
                .look_at_activity()
                .unwrap_or(Activity::Unknown)
        }

        pub fn ensure_watched(&self) -> anyhow::Result<()> {
            if let Some(error) = &self.failure {
                anyhow::bail!("cannot watch a program: {error}");
            }
            self.inner.borrow().ensure_it_had_its_chance()
        }

        pub fn next(&mut self, wait: std::time::Duration) -> Event {
            if is_interrupted() {
                return Event::Stopped(Observation::default());
            }
            let step = self.inner.get_mut().step(wait);
            let stand_in = &self.streams.theirs[0];
            if self.inner.get_mut().time_to_first_read().is_some()
                && rustix::io::ioctl_fionread(stand_in) != Ok(0)
            {
                let _ = rustix::io::read(stand_in, &mut [0; 4096]);
            }
            match step {
                Ok(Step::Printed(stream, bytes)) => Event::Output(stream, bytes),
                Ok(Step::Exited(exit)) => Event::Exited(exit.into()),
                Ok(Step::PassedALimit(excess)) => Event::Stopped(*excess),
                Ok(Step::Nothing) => Event::Idle,
                Err(error) => {
                    self.failure = Some(error);
                    Event::Stopped(Observation::default())
                }
            }
        }
    }
}

static SUPPORT: super::RuntimeSupport = super::RuntimeSupport {
    settings: "python",
    variable: "PYTHONPATH",
    files: &[("sitecustomize.py", include_str!("sitecustomize.py"))],
};

pub(super) const SCRIPT_EXTENSIONS: [&str; 10] = [
    "py", "js", "mjs", "ts", "rb", "sh", "pl", "php", "jar", "java",
];

pub(super) fn environment() -> std::io::Result<std::sync::Arc<super::sandbox::Environment>> {
    use std::sync::{Arc, Mutex, Weak};
    static SHARED: Mutex<Weak<super::sandbox::Environment>> = Mutex::new(Weak::new());
    let mut shared = super::lock(&SHARED);
    if let Some(environment) = shared.upgrade() {
        return Ok(environment);
    }
    let environment = Arc::new(super::sandbox::Environment::new(vec![&SUPPORT])?);
    *shared = Arc::downgrade(&environment);
    Ok(environment)
}
