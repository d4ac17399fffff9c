//! What a program's stdin, stdout and stderr are joined to: pipes or a terminal.

use crate::process::child::Stream;
use anyhow::Context;
use rustix::fs::{Mode, OFlags};
use rustix::pty;
use rustix::termios::{self, LocalModes, OptionalActions};
use std::io::pipe;
use std::os::fd::OwnedFd;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

/// Both ends of a program's three streams, before it starts.
pub struct Streams {
    /// The program's stdin, stdout and stderr.
    pub theirs: [OwnedFd; 3],
    pub input: OwnedFd,
    pub outputs: Vec<(Stream, OwnedFd)>,
    /// The program's end of its terminal, kept to see whether it has read what was typed.
    pub terminal: Option<OwnedFd>,
    pub terminal_path: Option<PathBuf>,
}

impl Streams {
    pub fn pipes() -> anyhow::Result<Self> {
        let ((their_input, input), (output, their_output), (errors, their_errors)) =
            (pipe()?, pipe()?, pipe()?);
        Ok(Self {
            theirs: [their_input.into(), their_output.into(), their_errors.into()],
            input: input.into(),
            outputs: vec![(Stream::Out, output.into()), (Stream::Err, errors.into())],
            terminal: None,
            terminal_path: None,
        })
    }

    /// A terminal for stdin and stdout that passes every byte and any length of line as it is. Stderr is a pipe.
    pub fn raw_terminal() -> anyhow::Result<Self> {
        let mut streams = Self::terminal()?;
        let mut modes = termios::tcgetattr(&streams.theirs[0])?;
        modes.make_raw();
        termios::tcsetattr(&streams.theirs[0], OptionalActions::Now, &modes)?;
        let (errors, their_errors) = pipe()?;
        streams.theirs[2] = their_errors.into();
        streams.outputs.push((Stream::Err, errors.into()));
        Ok(streams)
    }

    /// A terminal that does not echo, so that all that is read is the program's own.
    pub fn terminal() -> anyhow::Result<Self> {
        let open = |path: &Path| {
            rustix::fs::open(
                path,
                OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC,
                Mode::empty(),
            )
        };
        let ours =
            open(Path::new("/dev/ptmx")).context("cannot open a terminal for the program")?;
        pty::grantpt(&ours)?;
        pty::unlockpt(&ours)?;
        let name = pty::ptsname(&ours, Vec::new())?;
        let path = Path::new(std::ffi::OsStr::from_bytes(name.as_bytes()));
        let theirs = open(path)?;
        let mut modes = termios::tcgetattr(&theirs)?;
        modes.local_modes.remove(LocalModes::ECHO);
        termios::tcsetattr(&theirs, OptionalActions::Now, &modes)?;
        termios::tcsetwinsize(
            &theirs,
            termios::Winsize {
                ws_row: 50,
                ws_col: 200,
                ws_xpixel: 0,
                ws_ypixel: 0,
            },
        )?;
        Ok(Self {
            theirs: [
                theirs.try_clone()?,
                theirs.try_clone()?,
                theirs.try_clone()?,
            ],
            input: ours.try_clone()?,
            outputs: vec![(Stream::Out, ours)],
            terminal: Some(theirs),
            terminal_path: Some(path.into()),
        })
    }
}
