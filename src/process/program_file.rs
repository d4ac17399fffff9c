//! Finds a program's file, and says what keeps it from starting in words that show the way out.

use super::files;
use crate::locale::{phrase, tr};
use crate::model::SolutionFault;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub fn find_on_path(name: &str) -> Option<PathBuf> {
    let found = which::which_all(name).ok()?;
    let mut last_resort = None;
    for program in found {
        if !is_an_app_alias(&program) {
            return Some(program);
        }
        last_resort.get_or_insert(program);
    }
    last_resort
}

/// Whether it stands for an app of the Microsoft Store. If that is not installed, it only offers to install it.
pub fn is_an_app_alias(program: &Path) -> bool {
    crate::files::folder_of(program).ends_with("Microsoft/WindowsApps")
}

/// A defect in `file` is the solution's only if the file is: an interpreter elsewhere belongs to the machine.
pub fn blame(file: &Path, folder: &Path, message: String) -> anyhow::Error {
    let absolute = |path| std::path::absolute(path).unwrap_or_default();
    if absolute(file).starts_with(absolute(folder)) {
        SolutionFault(message).into()
    } else {
        anyhow::anyhow!(message)
    }
}

/// What keeps this file from starting. `Err` means that the machine did not let us look.
pub fn defect_of(program: &Path) -> io::Result<Option<String>> {
    if is_an_app_alias(program) {
        return Ok(None);
    }
    let file = match program.metadata() {
        Err(error) if files::leads_nowhere(&error) => return Ok(Some(error.to_string())),
        file => file?,
    };
    if !file.is_file() {
        return Ok(Some(phrase("it is not a file", "это не файл").into()));
    }
    let head = head_of(program)?;
    if cfg!(windows) {
        return defect_on_windows(program, &head.unwrap_or_default());
    }
    if head
        .as_ref()
        .is_some_and(|head| !head.starts_with(b"#!") && !head.contains(&0))
    {
        return Ok(Some(tr!(
            "it is a text file that does not start with `#!`; use --file for a plain source file, or name its interpreter with --cmd",
            "это текстовый файл, и он не начинается с `#!`; исходный файл укажите через --file или назовите интерпретатор через --cmd"
        )));
    }
    if !files::is_executable(&file) {
        return Ok(Some(tr!(
            "it is not executable; run `chmod +x` on it, or name its interpreter with --cmd",
            "файл не исполняемый; выполните для него `chmod +x` или назовите интерпретатор через --cmd"
        )));
    }
    let Some(head) = head else { return Ok(None) };
    Ok(match head.strip_prefix(b"#!") {
        Some(rest) => {
            defect_of_interpreter_line(rest.split(|&byte| byte == b'\n').next().unwrap_or_default())
        }
        None => files::check_binary_format(&head)
            .err()
            .map(|error| error.to_string()),
    })
}

/// A file that would run elsewhere is no defect of the solution's, and so is an `Err`.
fn defect_on_windows(program: &Path, head: &[u8]) -> io::Result<Option<String>> {
    let extension = program.extension().unwrap_or_default().to_ascii_lowercase();
    if head.starts_with(b"MZ") || extension == "bat" || extension == "cmd" {
        return Ok(None);
    }
    let defect = tr!(
        "it is no Windows program; use --file for a source file, or name its interpreter with --cmd",
        "это не программа для Windows; исходный файл задайте через --file или назовите его интерпретатор в --cmd"
    );
    if head.starts_with(b"#!") || head.starts_with(b"\x7fELF") {
        return Err(io::Error::other(defect));
    }
    Ok(Some(defect))
}

/// Nothing for a program that may be run but not read.
fn head_of(program: &Path) -> io::Result<Option<Vec<u8>>> {
    let mut head = Vec::new();
    match std::fs::File::open(program).and_then(|file| file.take(256).read_to_end(&mut head)) {
        Ok(_) => Ok(Some(head)),
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => Ok(None),
        Err(error) => Err(error),
    }
}

fn defect_of_interpreter_line(line: &[u8]) -> Option<String> {
    if line.ends_with(b"\r") {
        return Some(tr!(
            "its `#!` line ends in CRLF; save it with LF line ends, or name its interpreter with --cmd",
            "строка `#!` кончается на CRLF; сохраните файл с переводами строк LF или назовите интерпретатор через --cmd"
        ));
    }
    let line = String::from_utf8_lossy(line);
    let interpreter = line.split_whitespace().next()?;
    let is_missing = interpreter.starts_with('/') && !Path::new(interpreter).exists();
    is_missing.then(|| {
        tr!(
            "its `#!` line names `{interpreter}`, which does not exist; correct it, or name its interpreter with --cmd",
            "в строке `#!` указан `{interpreter}`, а такой программы нет; исправьте строку или назовите интерпретатор через --cmd"
        )
    })
}
