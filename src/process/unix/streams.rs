//! The pipes or the terminal that a program's stdin, stdout and stderr are joined to.

use super::system;
use crate::locale::phrase;
use crate::process::{Stream, Wiring};
use anyhow::Context;
use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;
use rustix::pty;
use rustix::termios::{self, LocalModes, OptionalActions, Winsize};
use std::ffi::OsStr;
use std::io::pipe;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

const TERMINAL_SIZE: Winsize = Winsize {
    ws_row: 50,
    ws_col: 200,
    ws_xpixel: 0,
    ws_ypixel: 0,
};
/// As much as a pipe holds.
const LARGEST_READ: usize = 64 << 10;

/// The program's ends, which we close once it has started.
pub struct TheirEnds {
    /// Its stdin, stdout and stderr.
    pub descriptors: [OwnedFd; 3],
    pub terminal: Option<PathBuf>,
}

/// Our ends, none of which blocks.
pub struct Streams {
    input: Option<OwnedFd>,
    outputs: Vec<(Stream, OwnedFd)>,
    /// The program's end of its input, kept to see whether it has read what was sent.
    their_input: OwnedFd,
    is_terminal: bool,
    buffer: Vec<u8>,
}

impl Streams {
    /// `stored_input` is for [`Wiring::StoredInput`].
    pub fn new(wiring: Wiring, stored_input: &[u8]) -> anyhow::Result<(Self, TheirEnds)> {
        let (input, outputs, theirs) = match wiring {
            Wiring::Pipes => {
                let (theirs, ours) = pipe()?;
                with_output_pipes(Some(ours.into()), theirs.into())?
            }
            Wiring::StoredInput => {
                let file = system::nameless_file(stored_input).context(phrase(
                    "cannot store an input",
                    "не удалось сохранить входные данные",
                ))?;
                with_output_pipes(None, file.into())?
            }
            Wiring::Terminal => terminal()?,
            Wiring::RawTerminal => raw_terminal(LocalModes::empty())?,
            Wiring::LineTerminal => raw_terminal(LocalModes::ICANON)?,
        };
        if let Some(input) = &input {
            rustix::io::ioctl_fionbio(input, true)?;
        }
        for (_, output) in &outputs {
            rustix::io::ioctl_fionbio(output, true)?;
        }
        let ours = Self {
            input,
            outputs,
            their_input: theirs.descriptors[0].try_clone()?,
            is_terminal: theirs.terminal.is_some(),
            buffer: Vec::with_capacity(LARGEST_READ),
        };
        Ok((ours, theirs))
    }

    /// Gives the number of bytes that were taken.
    pub fn write(&mut self, bytes: &[u8]) -> usize {
        let Some(input) = &self.input else { return 0 };
        match rustix::io::write(input, bytes) {
            Ok(written) => return written,
            Err(Errno::AGAIN | Errno::INTR) => {}
            Err(_) => self.close_input(),
        }
        0
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    pub fn close_outputs(&mut self) {
        self.outputs.clear();
    }

    pub fn their_input(&self) -> BorrowedFd<'_> {
        self.their_input.as_fd()
    }

    pub fn unread_input(&self) -> Option<usize> {
        rustix::io::ioctl_fionread(&self.their_input)
            .ok()
            .map(|bytes| bytes as usize)
    }

    /// Whether a read by the program would block.
    pub fn is_input_used_up(&self) -> bool {
        if self.is_terminal {
            // Unlike a count of bytes, `poll` first lets the terminal take in what was just typed.
            let mut watched = [PollFd::new(&self.their_input, PollFlags::IN)];
            rustix::event::poll(&mut watched, Some(&Timespec::default())) == Ok(0)
        } else {
            self.input.is_some() && self.unread_input() == Some(0)
        }
    }

    pub fn is_stdout_open(&self) -> bool {
        self.outputs
            .iter()
            .any(|(stream, _)| *stream == Stream::Out)
    }

    pub fn has_open_outputs(&self) -> bool {
        !self.outputs.is_empty()
    }

    /// What to wait for: first each output, and then perhaps room in the input.
    pub fn to_watch(&self, has_more_to_write: bool) -> Vec<PollFd<'_>> {
        let outputs = self
            .outputs
            .iter()
            .map(|(_, output)| PollFd::new(output, PollFlags::IN));
        let input = self
            .input
            .iter()
            .filter(|_| has_more_to_write)
            .map(|input| PollFd::new(input, PollFlags::OUT));
        outputs.chain(input).collect()
    }

    /// Reads from one of the outputs. `events` are those of `to_watch`, in its order.
    pub fn read(&mut self, events: &[PollFlags]) -> Option<(Stream, Vec<u8>)> {
        // Standard error goes first: what it holds was most likely written before the answer.
        for index in (0..self.outputs.len())
            .rev()
            .filter(|&index| !events[index].is_empty())
        {
            let (stream, output) = &self.outputs[index];
            self.buffer.clear();
            match rustix::io::read(output, rustix::buffer::spare_capacity(&mut self.buffer)) {
                Ok(1..) => return Some((*stream, self.buffer.clone())),
                Err(Errno::AGAIN | Errno::INTR) => {}
                Ok(0) | Err(_) => drop(self.outputs.remove(index)),
            }
        }
        None
    }
}

/// Our input, our outputs, and the program's ends.
type Ends = (Option<OwnedFd>, Vec<(Stream, OwnedFd)>, TheirEnds);

fn with_output_pipes(input: Option<OwnedFd>, their_input: OwnedFd) -> anyhow::Result<Ends> {
    let (output, their_output) = pipe()?;
    let (errors, their_errors) = pipe()?;
    let descriptors = [their_input, their_output.into(), their_errors.into()];
    let outputs = vec![(Stream::Out, output.into()), (Stream::Err, errors.into())];
    Ok((
        input,
        outputs,
        TheirEnds {
            descriptors,
            terminal: None,
        },
    ))
}

fn terminal() -> anyhow::Result<Ends> {
    let open = |path: &Path| {
        rustix::fs::open(
            path,
            OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC,
            Mode::empty(),
        )
    };
    let ours = open(Path::new("/dev/ptmx")).context(phrase(
        "cannot open a terminal for the program",
        "не удалось открыть терминал для программы",
    ))?;
    pty::grantpt(&ours)?;
    pty::unlockpt(&ours)?;
    let name = pty::ptsname(&ours, Vec::new())?;
    let path = PathBuf::from(OsStr::from_bytes(name.as_bytes()));
    let theirs = open(&path)?;

    let mut modes = termios::tcgetattr(&theirs)?;
    modes.local_modes.remove(LocalModes::ECHO);
    termios::tcsetattr(&theirs, OptionalActions::Now, &modes)?;
    termios::tcsetwinsize(&theirs, TERMINAL_SIZE)?;
    let descriptors = [theirs.try_clone()?, theirs.try_clone()?, theirs];
    Ok((
        Some(ours.try_clone()?),
        vec![(Stream::Out, ours)],
        TheirEnds {
            descriptors,
            terminal: Some(path),
        },
    ))
}

fn raw_terminal(but_for: LocalModes) -> anyhow::Result<Ends> {
    let (input, mut outputs, mut theirs) = terminal()?;
    let mut modes = termios::tcgetattr(&theirs.descriptors[0])?;
    modes.make_raw();
    modes.local_modes.insert(but_for);
    termios::tcsetattr(&theirs.descriptors[0], OptionalActions::Now, &modes)?;

    let (errors, their_errors) = pipe()?;
    theirs.descriptors[2] = their_errors.into();
    outputs.push((Stream::Err, errors.into()));
    Ok((input, outputs, theirs))
}
