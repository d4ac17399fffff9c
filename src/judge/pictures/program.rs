//! What a program was given, and what a person would have seen of its run.

use super::bytes::is_binary;
use super::texts::{KEPT_CHARACTERS, block};
use crate::locale::tr;
use crate::model::{Content, Picture, ProgramRun, ProgramStyle, ProgramTrace, Task, WorkingFile};
use crate::text::{decoded, shell_word, shorten, with_ends_marked};

/// The contents of this many files are shown. Any others are only named.
const MOST_FILES: usize = 2;
const LONGEST_LINE: usize = 300;
/// How much binary data is shown, and how much of it in a row.
const SHOWN_BYTES: usize = 96;
const BYTES_IN_A_ROW: usize = 16;

/// The arguments, the files and the input that is not typed.
pub fn given(task: &Task, run: &ProgramRun) -> Vec<Picture> {
    let mut pictures = Vec::new();
    if !run.argv.is_empty() {
        let words = Vec::from_iter(run.argv.iter().map(|word| shell_word(word))).join(" ");
        let words = shorten(&words, LONGEST_LINE);
        pictures.push(line(tr!("Arguments: {words}", "Аргументы: {words}")));
    }
    pictures.extend(files(&run.files));
    if let Some(stdin) = &run.exact_stdin
        && (stdin.size() > 0 || pictures.is_empty())
    {
        let is_piped = task.program == Some(ProgramStyle::Piped);
        pictures.push(Picture::Text {
            title: titled(&tr!("Input", "Ввод"), stdin),
            text: shown(stdin, is_piped),
            is_stdin: true,
        });
    }
    pictures
}

fn files(files: &[WorkingFile]) -> Vec<Picture> {
    let (first, others) = files.split_at(files.len().min(MOST_FILES));
    let draw = |WorkingFile { name, content }: &WorkingFile| {
        let title = titled(&tr!("Given file {name}", "Дан файл {name}"), content);
        block(title, &shown(content, false))
    };
    let mut pictures: Vec<_> = first.iter().map(draw).collect();
    if !others.is_empty() {
        let names = Vec::from_iter(others.iter().map(|file| &*file.name)).join(", ");
        let names = shorten(&names, LONGEST_LINE);
        pictures.push(line(tr!("Also given: {names}", "Также даны: {names}")));
    }
    pictures
}

fn line(text: String) -> Picture {
    Picture::Lines(vec![text])
}

/// The title, with the file in which the whole content can be seen.
fn titled(title: &str, content: &Content) -> String {
    match content.file() {
        Some(file) => format!("{title} ({}):", file.label),
        None => format!("{title}:"),
    }
}

/// The content as text, or in hex if little of it is text. With `is_exact`, white space is spelt out.
fn shown(content: &Content, is_exact: bool) -> String {
    let bytes = match content.read() {
        Ok(bytes) => bytes,
        Err(error) => return error.to_string(),
    };
    let start = &bytes[..bytes.len().min(SHOWN_BYTES)];
    let is_text = |byte: &&u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    if is_binary(&bytes) && start.iter().filter(is_text).count() * 2 < start.len() {
        return in_rows(start)
            + if bytes.len() > start.len() {
                "\n…"
            } else {
                ""
            };
    }
    let text = shorten(&decoded(&bytes), KEPT_CHARACTERS);
    if !is_exact {
        return text;
    }
    let lines = text.split_inclusive('\n').map(with_ends_marked);
    Vec::from_iter(lines).join("\n") + if text.is_empty() { "" } else { "\n" }
}

fn in_rows(bytes: &[u8]) -> String {
    let row = |row: &[u8]| Vec::from_iter(row.iter().map(|byte| format!("{byte:02x}"))).join(" ");
    Vec::from_iter(bytes.chunks(BYTES_IN_A_ROW).map(row)).join("\n")
}

/// The dialogue, if the program had one.
pub fn screen(trace: &ProgramTrace) -> Vec<Picture> {
    let draw = |text: &String| block(tr!("On the screen:", "На экране:"), text);
    trace.screen.iter().map(draw).collect()
}

pub fn stdout(bytes: &[u8]) -> Picture {
    block(tr!("Your output:", "Ваш вывод:"), &decoded(bytes))
}

/// Nothing if it is empty.
pub fn stderr(bytes: &[u8]) -> Option<Picture> {
    (!bytes.is_empty()).then(|| block("Stderr:".into(), &decoded(bytes)))
}
