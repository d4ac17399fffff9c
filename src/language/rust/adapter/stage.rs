//! Puts files in the place of the keyboard and the screen, and keeps the real streams for the protocol.

use std::fs::{File, OpenOptions};
use std::io::{self, Write};
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::fs::FileExt;

extern "C" {
    fn dup2(from: i32, to: i32) -> i32;
}

pub struct Stage {
    pub replies: File,
    keyboard: File,
    screen: File,
}

impl Stage {
    /// The requests must have been read.
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            replies: io::stdout().as_fd().try_clone_to_owned()?.into(),
            keyboard: file_behind(0)?,
            screen: file_behind(1)?,
        })
    }

    /// Clears the screen, and puts `text` on the keyboard.
    pub fn begin(&self, text: &str) -> io::Result<()> {
        if self.bytes_printed() > 0 {
            self.screen.set_len(0)?;
        }
        if !text.is_empty() {
            // Writing goes to the end and moves the position there, so that is put back.
            io::copy(&mut io::stdin(), &mut io::sink())?;
            (&self.keyboard).write_all(text.as_bytes())?;
            io::Seek::seek(&mut &self.keyboard, io::SeekFrom::End(-(text.len() as i64)))?;
        }
        Ok(())
    }

    pub fn bytes_printed(&self) -> usize {
        self.screen.metadata().map_or(0, |file| file.len() as usize)
    }

    pub fn printed(&self) -> io::Result<String> {
        io::stdout().flush()?;
        let mut bytes = vec![0; self.bytes_printed()];
        self.screen.read_exact_at(&mut bytes, 0)?;
        Ok(String::from_utf8_lossy(&bytes).into())
    }
}

/// A file without a name, to which this descriptor now leads.
fn file_behind(descriptor: i32) -> io::Result<File> {
    let path =
        std::env::temp_dir().join(format!("grader-stream-{}-{descriptor}", std::process::id()));
    let file = OpenOptions::new()
        .read(true)
        .append(true)
        .create_new(true)
        .open(&path)?;
    std::fs::remove_file(path)?;
    // SAFETY: the call takes only numbers, and the standard streams stay open.
    match unsafe { dup2(file.as_raw_fd(), descriptor) } {
        -1 => Err(io::Error::last_os_error()),
        _ => Ok(file),
    }
}
