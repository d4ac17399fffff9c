//! Our end of a pipe, which never blocks and can be waited for beside others.
//!
//! Windows has no `poll` for pipes. What it has is an operation that goes on in the background, and sets an event when it
//! is done. So a read of no bytes is kept under way, whose event tells that there is something to read.

use super::{checked, owned};
use std::fs::File;
use std::io;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::ptr::{null, null_mut};
use windows_sys::Win32::Foundation::{ERROR_IO_INCOMPLETE, ERROR_IO_PENDING, HANDLE};
use windows_sys::Win32::Storage::FileSystem::{
    FILE_FLAG_FIRST_PIPE_INSTANCE, FILE_FLAG_OVERLAPPED, PIPE_ACCESS_DUPLEX, ReadFile, WriteFile,
};
use windows_sys::Win32::System::IO::{CancelIoEx, GetOverlappedResult, OVERLAPPED};
use windows_sys::Win32::System::Pipes::{
    CreateNamedPipeW, PIPE_REJECT_REMOTE_CLIENTS, PeekNamedPipe,
};
use windows_sys::Win32::System::Threading::CreateEventW;

/// In bytes: how much a program can write before we read.
const ROOM_FOR_THEIR_WRITES: u32 = 64 << 10;
/// With no room, a write of ours is done only when the program has read it all. Nothing else shows that it has.
const ROOM_FOR_OUR_WRITES: u32 = 0;

/// It has at most one operation under way.
pub struct Pipe {
    handle: OwnedHandle,
    event: OwnedHandle,
    /// The system uses these two until the operation is done, so both lie on the heap.
    operation: Box<OVERLAPPED>,
    buffer: Vec<u8>,
    is_under_way: bool,
}

// SAFETY: the only pointer in `operation` is the handle of `event`, which any thread may use.
unsafe impl Send for Pipe {}
// SAFETY: a shared reference gives nothing but handles.
unsafe impl Sync for Pipe {}

impl Pipe {
    /// Our end and the program's, which is an ordinary blocking one. Both can read and write.
    pub fn pair() -> io::Result<(Self, File)> {
        let (process, chance) = (std::process::id(), fastrand::u64(..));
        let name = format!(r"\\.\pipe\grader-{process}-{chance:x}");
        let wide_name: Vec<u16> = name.encode_utf16().chain([0]).collect();
        // SAFETY: the name ends in a zero, and the handle is new.
        let ours = unsafe {
            owned(CreateNamedPipeW(
                wide_name.as_ptr(),
                PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                PIPE_REJECT_REMOTE_CLIENTS,
                1,
                ROOM_FOR_OUR_WRITES,
                ROOM_FOR_THEIR_WRITES,
                0,
                null(),
            ))
        }?;
        let theirs = File::options().read(true).write(true).open(name)?;
        Ok((Self::of(ours)?, theirs))
    }

    /// The same end, for a second operation at the same time.
    pub fn try_clone(&self) -> io::Result<Self> {
        Self::of(self.handle.try_clone()?)
    }

    fn of(handle: OwnedHandle) -> io::Result<Self> {
        // SAFETY: the event needs neither rights nor a name, and its handle is new.
        let event = unsafe { owned(CreateEventW(null(), 1, 0, null())) }?;
        let operation = Box::new(OVERLAPPED {
            hEvent: event.as_raw_handle(),
            ..Default::default()
        });
        Ok(Self {
            handle,
            event,
            operation,
            buffer: Vec::new(),
            is_under_way: false,
        })
    }

    /// Is set when there is something to read, or a write is done. A pipe to read has one from its first `read` on.
    pub fn event(&self) -> HANDLE {
        self.event.as_raw_handle()
    }

    /// What the program has written, which may be nothing. Fails once its end is closed and all is read.
    pub fn read(&mut self) -> io::Result<Vec<u8>> {
        let available = self.available()?;
        let mut bytes = Vec::new();
        if available > 0 {
            self.cancel();
            self.begin_read(available)?;
            let count = self.outcome(true)?.unwrap_or_default();
            bytes = std::mem::take(&mut self.buffer);
            bytes.truncate(count);
        }
        // If the program's end has closed meanwhile, the next call tells, and these bytes are not lost.
        if !matches!(self.outcome(false), Ok(None)) {
            let _ = self.begin_read(0);
        }
        Ok(bytes)
    }

    /// The last write must be done.
    pub fn begin_write(&mut self, bytes: &[u8]) -> io::Result<()> {
        assert!(!self.is_under_way, "the last write still needs its buffer");
        self.buffer = bytes.to_vec();
        let length = u32::try_from(bytes.len()).map_err(io::Error::other)?;
        let (handle, start) = (self.handle.as_raw_handle(), self.buffer.as_ptr());
        // SAFETY: the buffer and the operation are left alone until that is done or cancelled.
        let result = unsafe { WriteFile(handle, start, length, null_mut(), &mut *self.operation) };
        self.note_begun(result)
    }

    /// Whether the program has read all of the last write. Fails if it never will.
    pub fn is_write_done(&mut self) -> io::Result<bool> {
        Ok(self.outcome(false)?.is_some())
    }

    fn available(&self) -> io::Result<u32> {
        let (handle, mut count) = (self.handle.as_raw_handle(), 0);
        // SAFETY: with no buffer, the call only fills in the count.
        checked(unsafe {
            PeekNamedPipe(handle, null_mut(), 0, null_mut(), &mut count, null_mut())
        })?;
        Ok(count)
    }

    /// No operation may be under way.
    fn begin_read(&mut self, length: u32) -> io::Result<()> {
        // Even a read of nothing is given a true address.
        self.buffer = vec![0; length.max(1) as usize];
        let (handle, start) = (self.handle.as_raw_handle(), self.buffer.as_mut_ptr());
        // SAFETY: the buffer and the operation are left alone until that is done or cancelled.
        let result = unsafe { ReadFile(handle, start, length, null_mut(), &mut *self.operation) };
        self.note_begun(result)
    }

    fn note_begun(&mut self, result: i32) -> io::Result<()> {
        match checked(result) {
            Err(error) if !has_code(&error, ERROR_IO_PENDING) => return Err(error),
            _ => self.is_under_way = true,
        }
        Ok(())
    }

    /// How many bytes the operation has moved, or nothing while it goes on.
    fn outcome(&mut self, waits: bool) -> io::Result<Option<usize>> {
        if !self.is_under_way {
            return Ok(Some(0));
        }
        let (handle, mut count) = (self.handle.as_raw_handle(), 0);
        // SAFETY: the operation was begun on this handle.
        let result =
            unsafe { GetOverlappedResult(handle, &*self.operation, &mut count, waits.into()) };
        match checked(result) {
            Err(error) if has_code(&error, ERROR_IO_INCOMPLETE) => Ok(None),
            done => {
                self.is_under_way = false;
                done.map(|()| Some(count as usize))
            }
        }
    }

    fn cancel(&mut self) {
        if self.is_under_way {
            // SAFETY: the operation was begun on this handle.
            unsafe { CancelIoEx(self.handle.as_raw_handle(), &*self.operation) };
            let _ = self.outcome(true);
        }
    }
}

impl Drop for Pipe {
    fn drop(&mut self) {
        self.cancel();
    }
}

fn has_code(error: &io::Error, code: u32) -> bool {
    error.raw_os_error() == Some(code.cast_signed())
}
