//! clap's complaints about a command line, in Russian.

use crate::text::visible;
use clap::builder::StyledStr;
use clap::error::{ContextKind, ContextValue, ErrorFormatter, ErrorKind};
use std::error::Error as _;
use std::num::ParseIntError;

type Error = clap::error::Error<InRussian>;

/// Words an error from the facts that clap has gathered on it.
pub struct InRussian;

impl ErrorFormatter for InRussian {
    fn format_error(error: &Error) -> StyledStr {
        let mut paragraphs = vec![format!("ошибка: {}", cause(error))];
        let guesses = [
            ContextKind::SuggestedSubcommand,
            ContextKind::SuggestedArg,
            ContextKind::SuggestedValue,
        ];
        for guess in guesses
            .into_iter()
            .filter(|&kind| error.get(kind).is_some())
        {
            paragraphs.push(format!("  может быть, {}?", quoted(error, guess, " или ")));
        }
        if let Some(usage) = error.get(ContextKind::Usage) {
            paragraphs.push(usage.to_string().replacen("Usage", "Использование", 1));
        }
        paragraphs.push("Чтобы увидеть справку, добавьте `--help`.\n".into());
        visible(&paragraphs.join("\n\n")).into()
    }
}

fn cause(error: &Error) -> String {
    let listed = |kind| quoted(error, kind, ", ");
    let arg = listed(ContextKind::InvalidArg);
    let value = listed(ContextKind::InvalidValue);
    let command = listed(ContextKind::InvalidSubcommand);
    match error.kind() {
        ErrorKind::InvalidSubcommand => format!("нет команды {command}"),
        ErrorKind::MissingSubcommand => {
            format!(
                "после {command} нужна команда: {}",
                listed(ContextKind::ValidSubcommand)
            )
        }
        ErrorKind::UnknownArgument if arg.starts_with("`-") => {
            format!("здесь нет параметра {arg}")
        }
        ErrorKind::UnknownArgument => format!("лишний аргумент {arg}"),
        ErrorKind::MissingRequiredArgument => format!("нужно указать ещё {arg}"),
        ErrorKind::ArgumentConflict => match listed(ContextKind::PriorArg) {
            other if other == arg => format!("{arg} можно указать только один раз"),
            other => format!("{arg} нельзя использовать вместе с {other}"),
        },
        ErrorKind::InvalidValue if value == "``" => {
            format!("для {arg} нужно значение{}", advice_on_the_value(error))
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            format!(
                "значение {value} не подходит для {arg}{}",
                advice_on_the_value(error)
            )
        }
        ErrorKind::TooManyValues => format!("лишнее значение {value} у {arg}"),
        ErrorKind::InvalidUtf8 => "один из аргументов записан не в UTF-8".into(),
        _ => format!("не удалось разобрать командную строку {arg}"),
    }
}

/// What to write instead, after a semicolon. Our own parsers say it in Russian already.
fn advice_on_the_value(error: &Error) -> String {
    let choices = quoted(error, ContextKind::ValidValue, ", ");
    match error.source() {
        Some(why) if why.is::<ParseIntError>() => "; укажите целое число от 0".into(),
        Some(why) => format!("; {why}"),
        None if choices.is_empty() => String::new(),
        None => format!("; варианты: {choices}"),
    }
}

/// The words that the error holds as `kind`, each in backticks.
fn quoted(error: &Error, kind: ContextKind, separator: &str) -> String {
    let words = match error.get(kind) {
        Some(ContextValue::String(word)) => std::slice::from_ref(word),
        Some(ContextValue::Strings(words)) => words,
        _ => &[],
    };
    Vec::from_iter(words.iter().map(|word| format!("`{word}`"))).join(separator)
}
