//! Recognises the sandbox's refusals in what a solution printed, so that a finding can name the way out.

use crate::locale::tr;
use crate::model::Observation;
use crate::process::Launch;
use crate::process::platform::Access;
use crate::text::shell_word;
use std::path::{Path, PathBuf};

const DENIED: [&str; 4] = [
    "permission denied",
    "eacces",
    "accessdenied",
    "permissiondenied",
];
/// What cannot be read may also be absent from the private working folder.
const MISSING: [&str; 2] = ["no such file", "enoent"];
const FORBIDDEN_CALL: &str = "operation not permitted";
const MOST_LINES_READ: usize = 200;

impl Launch {
    /// Adds to the message what the sandbox refused, if the solution's own words show that it did.
    pub fn explain_refusal(&self, observation: &mut Observation) {
        if self.sandbox.is_none() {
            return;
        }
        let refusal = self
            .refusal_in(&observation.message)
            .or_else(|| self.refusal_in(&observation.output));
        if let Some(refusal) = refusal.filter(|refusal| !observation.message.contains(refusal)) {
            observation.message = format!("{}\n{refusal}", observation.message)
                .trim_start()
                .into();
        }
    }

    /// A sentence on the last refusal that `text` tells of.
    pub fn refusal_in(&self, text: &str) -> Option<String> {
        let access = &self.sandbox.as_ref()?.access;
        text.lines()
            .rev()
            .take(MOST_LINES_READ)
            .find_map(|line| refusal_in_line(access, &self.folder, line))
    }
}

fn refusal_in_line(access: &Access, folder: &Path, line: &str) -> Option<String> {
    let lowercase = line.to_lowercase();
    if lowercase.contains(FORBIDDEN_CALL) {
        return Some(tr!(
            "The sandbox forbids sockets, reaching other processes, and changing a file's owner.",
            "Песочница запрещает сокеты, доступ к чужим процессам и смену владельца файла."
        ));
    }
    let is_denied = DENIED.iter().any(|sign| lowercase.contains(sign));
    if !is_denied && !MISSING.iter().any(|sign| lowercase.contains(sign)) {
        return None;
    }
    let paths: Vec<PathBuf> = paths_in(line).map(|path| folder.join(path)).collect();
    let mut existing = paths.iter().filter_map(|path| path.canonicalize().ok());
    if let Some(unreadable) = existing.rfind(|path| !access.can_read(path)) {
        return Some(refused_reading(access, &unreadable));
    }
    let path = paths.last().filter(|_| is_denied)?.display();
    Some(tr!(
        "The sandbox lets a solution write only where it runs and in $TMPDIR, so it may have refused `{path}`.",
        "Песочница разрешает писать только в рабочую папку и в $TMPDIR, поэтому могла запретить `{path}`."
    ))
}

fn refused_reading(access: &Access, path: &Path) -> String {
    let shown = path.to_string_lossy();
    if access.is_secret(path) {
        return tr!(
            "The sandbox refused `{shown}`, which may hold answers; no flag opens it.",
            "Песочница закрыла доступ к `{shown}`: там могут быть ответы, и никакой флаг его не откроет."
        );
    }
    let word = shell_word(&shown);
    tr!(
        "The sandbox refused `{shown}`; `--allow-read {word}` lets a solution read it.",
        "Песочница закрыла доступ к `{shown}`; чтение разрешает флаг `--allow-read {word}`."
    )
}

/// Words with a slash, then whatever stands in quotes. Runtimes put the path that failed last.
fn paths_in(line: &str) -> impl Iterator<Item = &str> {
    const QUOTES: [char; 5] = ['\'', '"', '`', '‘', '’'];
    let words = line.split(|letter: char| {
        letter.is_whitespace() || QUOTES.contains(&letter) || ":,()".contains(letter)
    });
    let quoted = line.split(QUOTES).skip(1).step_by(2);
    words
        .filter(|word| word.contains('/'))
        .chain(quoted)
        .filter(|path| !path.is_empty())
}
