//! Our own console: its code pages, its language and Ctrl-C.
//!
//! Ctrl-C only raises a flag. Every wait looks at it, so the run unwinds and still reports.

use super::checked;
use encoding_rs::Encoding;
use std::sync::atomic::{AtomicBool, Ordering};
use windows_sys::Win32::Globalization::{
    GetACP, GetOEMCP, GetUserDefaultUILanguage, LCIDToLocaleName,
};
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn watch_for_interrupts() -> std::io::Result<()> {
    extern "system" fn note(_event: u32) -> i32 {
        INTERRUPTED.store(true, Ordering::Relaxed);
        true.into()
    }
    // SAFETY: the handler lives for ever, and only sets a flag.
    checked(unsafe { SetConsoleCtrlHandler(Some(note), true.into()) })
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// What programs print in unless they ask for UTF-8: in Russia cp1251, or the console's cp866.
pub fn code_pages() -> Vec<&'static Encoding> {
    // SAFETY: the calls take nothing and give a number.
    let numbers = unsafe { [GetACP(), GetOEMCP()] };
    let known = |number: u32| codepage::to_encoding(number.try_into().ok()?);
    numbers.into_iter().filter_map(known).collect()
}

/// The language in which Windows itself speaks to the user, such as `ru-RU`.
pub fn system_language() -> Option<String> {
    let mut name = [0; 85];
    // SAFETY: the call writes no more than the given length.
    let length = unsafe {
        LCIDToLocaleName(
            GetUserDefaultUILanguage().into(),
            name.as_mut_ptr(),
            name.len() as i32,
            0,
        )
    };
    let without_the_zero = usize::try_from(length - 1).ok()?;
    String::from_utf16(&name[..without_the_zero]).ok()
}
