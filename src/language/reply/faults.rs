//! The reasons for which the adapter has no result, and their words.

use super::Report;
use crate::locale::tr;
use crate::model::{Observation, Obstacle, Outcome};
use crate::process::{printed_too_much, timed_out};
use crate::text::nearest;
use serde::Deserialize;
use std::time::Duration;

/// Why a call has no result. Python's `adapter/reports.py` lists those that it uses.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    Syntax,
    OldSyntax,
    EmptyBody,
    LoadRaised,
    LoadExit,
    LoadTimeout,
    Missing,
    /// A step uses a name that the file lacks.
    Undefined,
    Parameters,
    /// An input does not fit the type of a parameter.
    Argument,
    Panic,
    Stub,
    OldName,
    Raised,
    Exit,
    Input,
    Timeout,
    Output,
    Memory,
}

impl Fault {
    pub fn observation(self, report: &Report) -> Observation {
        Observation::of(self.outcome(), self.message(report))
    }

    fn outcome(self) -> Outcome {
        match self {
            Self::Syntax
            | Self::OldSyntax
            | Self::EmptyBody
            | Self::LoadRaised
            | Self::LoadExit => Outcome::Unusable(Obstacle::FileDoesNotLoad),
            Self::LoadTimeout => Outcome::Unusable(Obstacle::FileHangs),
            Self::Missing | Self::Undefined | Self::Parameters => {
                Outcome::Unusable(Obstacle::FunctionMissing)
            }
            Self::Stub => Outcome::Unusable(Obstacle::NotWritten),
            Self::OldName => Outcome::Unusable(Obstacle::OldDialect),
            Self::Raised => Outcome::Error,
            Self::Exit | Self::Input | Self::Argument | Self::Panic => Outcome::Crash,
            Self::Timeout => Outcome::Timeout,
            Self::Output | Self::Memory => Outcome::Limit,
        }
    }

    fn message(self, report: &Report) -> String {
        let Report {
            detail, function, ..
        } = report;
        match self {
            Self::Syntax => tr!(
                "The file has a syntax error: {detail}",
                "В файле синтаксическая ошибка: {detail}"
            ),
            Self::OldSyntax => tr!(
                "This looks like Python 2, and Python 3 cannot read it: {detail}",
                "Похоже, это Python 2, и Python 3 его не читает: {detail}"
            ),
            Self::EmptyBody => tr!(
                "A function is not written yet: its body is empty, so the file does not load.",
                "Функция ещё не написана: её тело пусто, и файл не загружается."
            ),
            Self::LoadRaised => tr!(
                "The file fails while it loads: {detail}",
                "Файл падает при загрузке: {detail}"
            ),
            Self::LoadExit => tr!(
                "The file exits while it loads, so its functions cannot be called.",
                "Файл завершает работу при загрузке, и его функции нельзя вызвать."
            ),
            Self::LoadTimeout => tr!(
                "The file never finishes loading.",
                "Загрузка файла не заканчивается."
            ),
            Self::Missing => missing(function, &report.names),
            Self::Undefined => undefined(function, &report.names),
            Self::Argument => tr!(
                "`{function}` cannot take this input: {detail}",
                "Функция `{function}` не может принять эти данные: {detail}"
            ),
            Self::Parameters => tr!(
                "`{function}` must take the arguments ({detail}).",
                "Функция `{function}` должна принимать аргументы ({detail})."
            ),
            Self::Stub => tr!(
                "`{function}` is not written yet.",
                "Функция `{function}` ещё не написана."
            ),
            Self::OldName => tr!(
                "This looks like Python 2, and it fails in Python 3: {detail}",
                "Похоже, это Python 2, и в Python 3 он не работает: {detail}"
            ),
            Self::Raised | Self::Panic => detail.clone(),
            Self::Exit => tr!(
                "It exits instead of returning.",
                "Функция завершает программу, а не возвращает результат."
            ),
            Self::Input => tr!(
                "It waits for input, but should work with its arguments alone.",
                "Функция ждёт ввода, а должна обходиться своими аргументами."
            ),
            Self::Timeout => {
                let limit = Duration::try_from_secs_f64(report.seconds).unwrap_or_default();
                timed_out(limit).message
            }
            Self::Output => printed_too_much().message,
            Self::Memory => tr!("It ran out of memory.", "Не хватило памяти."),
        }
    }
}

/// The message for a function that is not among the file's `names`.
fn missing(function: &str, names: &[String]) -> String {
    match nearest(function, names.iter().map(String::as_str)) {
        Some(near) => tr!(
            "The file has no function `{function}`, but it has `{near}`. Is that misspelt?",
            "В файле нет функции `{function}`, но есть `{near}`. Это опечатка?"
        ),
        None => tr!(
            "The file has no function `{function}`.",
            "В файле нет функции `{function}`."
        ),
    }
}

/// The message for a name in a step that is not among the file's `names`.
fn undefined(name: &str, names: &[String]) -> String {
    if !name.starts_with(char::is_uppercase) || !name.contains(char::is_lowercase) {
        return match nearest(name, names.iter().map(String::as_str)) {
            Some(_) => missing(name, names),
            None => tr!(
                "The file does not define `{name}`.",
                "В файле не определено имя `{name}`."
            ),
        };
    }
    match nearest(name, names.iter().map(String::as_str)) {
        Some(near) => tr!(
            "The file has no class `{name}`, but it has `{near}`. Is that misspelt?",
            "В файле нет класса `{name}`, но есть `{near}`. Это опечатка?"
        ),
        None => tr!(
            "The file has no class `{name}`.",
            "В файле нет класса `{name}`."
        ),
    }
}
