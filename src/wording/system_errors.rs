//! The operating system's errors, in Russian.

use crate::locale::is_russian;
use regex::Regex;
use std::io::{self, ErrorKind};
use std::sync::LazyLock;

/// How the standard library ends its words for an error of the system.
static CODE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\(os error ([0-9]+)\)").expect("the pattern is valid"));

/// A message with the system's errors that it quotes in the user's language.
///
/// It works on the finished text, since an error is often worded long before it is printed.
pub fn translate_system_errors(message: &str) -> String {
    let mut translated = message.to_string();
    if !is_russian() {
        return translated;
    }
    for code in CODE
        .captures_iter(message)
        .flat_map(|found| found[1].parse())
    {
        let error = io::Error::from_raw_os_error(code);
        if let Some(words) = in_russian(error.kind()) {
            translated = translated.replace(&error.to_string(), words);
        }
    }
    translated
}

/// A rarer error keeps the system's own words and number, which one can search for.
fn in_russian(kind: ErrorKind) -> Option<&'static str> {
    Some(match kind {
        ErrorKind::NotFound => "нет такого файла или папки",
        ErrorKind::PermissionDenied => "нет прав доступа",
        ErrorKind::AlreadyExists => "это имя уже занято",
        ErrorKind::NotADirectory => "на месте папки находится файл",
        ErrorKind::IsADirectory => "это папка, а не файл",
        ErrorKind::DirectoryNotEmpty => "папка не пуста",
        ErrorKind::InvalidFilename => "имя файла недопустимое или слишком длинное",
        ErrorKind::ReadOnlyFilesystem => "диск доступен только для чтения",
        ErrorKind::StorageFull => "на диске нет места",
        ErrorKind::QuotaExceeded => "исчерпана дисковая квота",
        ErrorKind::FileTooLarge => "файл слишком велик",
        ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy => "файл занят другой программой",
        ErrorKind::ArgumentListTooLong => "командная строка слишком длинная",
        ErrorKind::OutOfMemory => "не хватает памяти",
        _ => return None,
    })
}
