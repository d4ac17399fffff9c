//! Reads an exit code. Windows has no signals: the code of the exception that ended a program becomes its exit code.

use crate::process::Exit;
use std::ops::RangeInclusive;
use windows_sys::Win32::Foundation::{
    STATUS_ACCESS_VIOLATION, STATUS_BREAKPOINT, STATUS_DLL_NOT_FOUND, STATUS_HEAP_CORRUPTION,
    STATUS_ILLEGAL_INSTRUCTION, STATUS_INTEGER_DIVIDE_BY_ZERO, STATUS_INTEGER_OVERFLOW,
    STATUS_STACK_BUFFER_OVERRUN, STATUS_STACK_OVERFLOW,
};

/// The system's own errors, and the exceptions of C++ and .NET.
const EXCEPTIONS: RangeInclusive<u32> = 0xC000_0000..=0xEFFF_FFFF;

pub fn exit_of(code: i32) -> Exit {
    match code {
        _ if code == STATUS_BREAKPOINT || EXCEPTIONS.contains(&code.cast_unsigned()) => {
            Exit::Signal(code)
        }
        // `exit(-1)` gives 255 elsewhere, and a case expects the same code everywhere.
        -255..0 => Exit::Code(code + 256),
        _ => Exit::Code(code),
    }
}

/// The signal that the same fault raises elsewhere, or else the exception's code.
pub fn signal_name(code: i32) -> String {
    let name = match code {
        STATUS_ACCESS_VIOLATION | STATUS_STACK_OVERFLOW => "SIGSEGV",
        STATUS_INTEGER_DIVIDE_BY_ZERO | STATUS_INTEGER_OVERFLOW => "SIGFPE",
        STATUS_ILLEGAL_INSTRUCTION => "SIGILL",
        STATUS_STACK_BUFFER_OVERRUN | STATUS_HEAP_CORRUPTION => "SIGABRT",
        STATUS_BREAKPOINT => "SIGTRAP",
        STATUS_DLL_NOT_FOUND => "STATUS_DLL_NOT_FOUND",
        _ => return format!("{code:#010X}"),
    };
    name.into()
}
