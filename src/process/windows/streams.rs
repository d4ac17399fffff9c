//! The pipes that a program's stdin, stdout and stderr are joined to.
//!
//! Windows does not tell whether a program is blocked on its input, so an adapter may *announce* that. Before each read
//! it writes into its own stdin how many bytes it has read so far, as eight bytes with the lowest first. A number that is
//! too large only tells that there will be announcements.

use super::pipe::Pipe;
use crate::process::{Stream, Wiring};
use std::fs::File;
use std::io::{self, Seek, Write};
use windows_sys::Win32::Foundation::HANDLE;

/// In bytes.
const LARGEST_WRITE: usize = 64 << 10;

/// Our ends, none of which blocks.
pub struct Streams {
    input: Input,
    outputs: Vec<(Stream, Pipe)>,
}

enum Input {
    Piped(Box<PipedInput>),
    /// It shares its position with the program's stdin.
    Stored {
        file: File,
        size: usize,
    },
    Closed {
        unread: usize,
    },
}

struct PipedInput {
    pipe: Pipe,
    /// In bytes: all that was written, and the part of that which is still under way.
    written: u64,
    unread: usize,
    closes_when_read: bool,
    announcements: Pipe,
    /// The last whole announcement, and perhaps the start of the next.
    announced: Vec<u8>,
}

impl Streams {
    /// Also gives the program's stdin, stdout and stderr. `stored_input` is for [`Wiring::StoredInput`].
    pub fn new(wiring: Wiring, stored_input: &[u8]) -> io::Result<(Self, [File; 3])> {
        let (input, their_input) = match wiring {
            Wiring::StoredInput => Input::stored(stored_input)?,
            _ => Input::piped()?,
        };
        let (output, their_output) = Pipe::pair()?;
        let mut outputs = vec![(Stream::Out, output)];
        let their_errors = if wiring == Wiring::Terminal {
            their_output.try_clone()?
        } else {
            let (errors, theirs) = Pipe::pair()?;
            outputs.push((Stream::Err, errors));
            theirs
        };
        let mut ours = Self { input, outputs };
        // Nothing has come yet, but this sets up the events.
        ours.read();
        Ok((ours, [their_input, their_output, their_errors]))
    }

    /// Gives the number of bytes that were taken.
    pub fn write(&mut self, bytes: &[u8]) -> usize {
        self.follow_the_input();
        let Input::Piped(input) = &mut self.input else {
            return 0;
        };
        if input.unread > 0 {
            return 0;
        }
        let taken = &bytes[..bytes.len().min(LARGEST_WRITE)];
        input.written += taken.len() as u64;
        input.unread = taken.len();
        if input.pipe.begin_write(taken).is_err() {
            self.input = Input::Closed {
                unread: taken.len(),
            };
        }
        taken.len()
    }

    /// Closing a pipe would take back a write that is under way, so that comes first.
    pub fn close_input(&mut self) {
        if let Input::Piped(input) = &mut self.input {
            input.closes_when_read = true;
            self.follow_the_input();
        }
    }

    /// A write counts as unread until all of it is read.
    pub fn unread_input(&self) -> Option<usize> {
        match &self.input {
            Input::Piped(input) => Some(input.unread),
            Input::Stored { file, size } => {
                let position = (&*file).stream_position().ok()?;
                Some(size.saturating_sub(position as usize))
            }
            Input::Closed { unread } => Some(*unread),
        }
    }

    /// Whether a read by the program would block.
    pub fn is_input_used_up(&self) -> bool {
        matches!(&self.input, Input::Piped(input) if input.unread == 0)
    }

    /// Whether it has announced a read after all that was written. Nothing if it makes no announcements.
    pub fn has_announced_a_read(&self) -> Option<bool> {
        let Input::Piped(input) = &self.input else {
            return None;
        };
        let count = u64::from_le_bytes(*input.announced.first_chunk()?);
        Some(count == input.written)
    }

    pub fn is_stdout_open(&self) -> bool {
        let mut streams = self.outputs.iter();
        streams.any(|(stream, _)| *stream == Stream::Out)
    }

    /// The events that are set when `read` or `write` has work.
    pub fn events(&self) -> Vec<HANDLE> {
        let mut events: Vec<_> = self.outputs.iter().map(|(_, pipe)| pipe.event()).collect();
        if let Input::Piped(input) = &self.input {
            events.push(input.announcements.event());
            events.extend((input.unread > 0).then(|| input.pipe.event()));
        }
        events
    }

    /// Reads from one of the outputs.
    pub fn read(&mut self) -> Option<(Stream, Vec<u8>)> {
        // An announcement is taken first, so that what was printed before it is never left behind.
        self.follow_the_input();
        // Standard error goes first: what it holds was most likely written before the answer.
        for index in (0..self.outputs.len()).rev() {
            let (stream, pipe) = &mut self.outputs[index];
            match pipe.read() {
                Ok(bytes) if bytes.is_empty() => {}
                Ok(bytes) => return Some((*stream, bytes)),
                Err(_) => drop(self.outputs.remove(index)),
            }
        }
        None
    }

    fn follow_the_input(&mut self) {
        if let Input::Piped(input) = &mut self.input
            && (input.follow().is_err() || input.closes_when_read && input.unread == 0)
        {
            self.input = Input::Closed {
                unread: input.unread,
            };
        }
    }
}

impl Input {
    fn piped() -> io::Result<(Self, File)> {
        let (pipe, theirs) = Pipe::pair()?;
        let input = PipedInput {
            announcements: pipe.try_clone()?,
            pipe,
            written: 0,
            unread: 0,
            closes_when_read: false,
            announced: Vec::new(),
        };
        Ok((Self::Piped(Box::new(input)), theirs))
    }

    fn stored(bytes: &[u8]) -> io::Result<(Self, File)> {
        let mut file = tempfile::tempfile()?;
        file.write_all(bytes)?;
        file.rewind()?;
        let (theirs, size) = (file.try_clone()?, bytes.len());
        Ok((Self::Stored { file, size }, theirs))
    }
}

impl PipedInput {
    /// Notes what the program has read and announced. Fails once it has closed its stdin.
    fn follow(&mut self) -> io::Result<()> {
        if self.pipe.is_write_done()? {
            self.unread = 0;
        }
        self.announced.extend(self.announcements.read()?);
        let outdated = (self.announced.len() / size_of::<u64>()).saturating_sub(1);
        self.announced.drain(..outdated * size_of::<u64>());
        Ok(())
    }
}
