//! Puts files in the place of the keyboard and the screen, and keeps the real streams for the protocol.

use std::fs::{File, OpenOptions};
use std::io::{self, Read, Seek, Write};

pub struct Stage {
    pub replies: File,
    keyboard: File,
    screen: File,
}

impl Stage {
    /// The requests must have been read.
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            replies: system::copy_of_stdout()?,
            keyboard: file_behind(0)?,
            screen: file_behind(1)?,
        })
    }

    /// Clears the screen, and puts `text` on the keyboard.
    pub fn begin(&self, text: &str) -> io::Result<()> {
        if self.bytes_printed() > 0 {
            self.screen.set_len(0)?;
            (&self.screen).rewind()?;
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
        (&self.screen).rewind()?;
        (&self.screen).read_exact(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into())
    }
}

/// A file without a name, to which this descriptor now leads.
fn file_behind(descriptor: i32) -> io::Result<File> {
    let path =
        std::env::temp_dir().join(format!("grader-stream-{}-{descriptor}", std::process::id()));
    let file = OpenOptions::new()
        .read(true)
        .write(true)
        // Windows cannot empty a file that is open for appending.
        .append(cfg!(unix))
        .create_new(true)
        .open(&path)?;
    std::fs::remove_file(path)?;
    match system::redirect(descriptor, &file) {
        true => Ok(file),
        false => Err(io::Error::last_os_error()),
    }
}

#[cfg(unix)]
mod system {
    use std::fs::File;
    use std::os::fd::{AsFd, AsRawFd};

    extern "C" {
        fn dup2(from: i32, to: i32) -> i32;
    }

    pub fn copy_of_stdout() -> std::io::Result<File> {
        Ok(std::io::stdout().as_fd().try_clone_to_owned()?.into())
    }

    pub fn redirect(descriptor: i32, file: &File) -> bool {
        // SAFETY: the call takes only numbers, and the standard streams stay open.
        unsafe { dup2(file.as_raw_fd(), descriptor) != -1 }
    }
}

#[cfg(windows)]
mod system {
    use std::fs::File;
    use std::os::windows::io::{AsHandle, AsRawHandle, RawHandle};

    /// Stdout and stderr count down from it.
    const STD_INPUT_HANDLE: i32 = -10;

    extern "system" {
        fn SetStdHandle(stream: i32, handle: RawHandle) -> i32;
    }

    pub fn copy_of_stdout() -> std::io::Result<File> {
        Ok(std::io::stdout().as_handle().try_clone_to_owned()?.into())
    }

    pub fn redirect(descriptor: i32, file: &File) -> bool {
        // SAFETY: the stage keeps the file open for as long as the process runs.
        unsafe { SetStdHandle(STD_INPUT_HANDLE - descriptor, file.as_raw_handle()) != 0 }
    }
}
