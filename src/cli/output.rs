//! Writing to stdout and stderr.

use super::github_actions;
use crate::run::Progress;
use crate::text::visible;
use std::io::{self, BufWriter, IsTerminal, Write};

const STDOUT_BUFFER_BYTES: usize = 64 << 10;

/// Lets `write` fill stdout. A reader that stops early, as `head` does, is no error.
pub fn to_stdout(write: impl FnOnce(&mut dyn Write) -> anyhow::Result<()>) -> anyhow::Result<()> {
    if cfg!(windows) && io::stdout().is_terminal() {
        // This tells the console to obey the codes for colour.
        let mut console = WindowsConsole(anstream::AutoStream::always(io::stdout().lock()));
        return write(&mut console).and_then(|()| Ok(console.flush()?));
    }
    let mut out = BufWriter::with_capacity(STDOUT_BUFFER_BYTES, io::stdout().lock());
    let written = write(&mut out).and_then(|()| Ok(out.flush()?));
    match written {
        Err(error) if is_broken_pipe(&error) => Ok(()),
        other => other,
    }
}

/// Shows other ticks and crosses, since the fonts of the classic console lack ours.
struct WindowsConsole<W>(W);

impl<W: Write> Write for WindowsConsole<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match str::from_utf8(bytes) {
            Ok(text) => self
                .0
                .write_all(text.replace('✓', "√").replace('✗', "×").as_bytes())?,
            Err(_) => self.0.write_all(bytes)?,
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

pub fn print(text: &str) -> anyhow::Result<()> {
    to_stdout(|out| Ok(out.write_all(text.as_bytes())?))
}

/// Prints a line on stderr. It is made harmless first, since it may quote what a solution printed.
pub fn warn(text: &str) {
    let harmless = github_actions::without_commands(visible(text));
    // There is nowhere left to report that stderr failed.
    let _ = writeln!(io::stderr(), "{harmless}");
}

/// Progress is shown only where someone is there to watch it.
pub fn progress() -> Progress {
    if io::stderr().is_terminal() {
        Progress::Shown
    } else {
        Progress::Hidden
    }
}
