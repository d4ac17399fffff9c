//! What the adapter finds wrong with a call that did give a result, and the words for it.

use super::short_text;
use crate::locale::tr;
use crate::model::{Flaw, FlawKind};
use serde::Deserialize;

/// What is wrong. Python's `adapter/reports.py` has the same list.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Cause {
    Key,
    Container,
    /// As `Container`, in a task whose `shape_rule` scores the types apart from the values.
    Shape,
    Changed,
    Returned,
    MoreInput,
    NotInPlace,
    ReturnsValue,
    NotPrinted,
    Printed,
    Stub,
}

/// A flaw as the adapter reports it.
#[derive(Deserialize)]
pub struct ReportedFlaw {
    #[serde(rename = "flaw")]
    cause: Cause,
    /// The argument, function or part of the result that it concerns.
    #[serde(default, deserialize_with = "short_text")]
    name: String,
    /// The type that this must have.
    #[serde(default, deserialize_with = "short_text")]
    wanted: String,
    /// The type that it has.
    #[serde(default, deserialize_with = "short_text")]
    got: String,
}

impl ReportedFlaw {
    pub fn in_words(&self) -> Flaw {
        Flaw {
            kind: self.kind(),
            message: self.message(),
        }
    }

    fn kind(&self) -> FlawKind {
        match self.cause {
            Cause::Shape => FlawKind::Shape,
            Cause::Changed | Cause::Returned => FlawKind::Copy,
            Cause::Printed => FlawKind::Note,
            Cause::Stub => FlawKind::Stub,
            Cause::Key
            | Cause::Container
            | Cause::MoreInput
            | Cause::NotInPlace
            | Cause::ReturnsValue
            | Cause::NotPrinted => FlawKind::Conduct,
        }
    }

    fn message(&self) -> String {
        let Self {
            name, wanted, got, ..
        } = self;
        match self.cause {
            Cause::Key => tr!(
                "The keys of `{name}` must be of type {wanted}, but one is of type {got}.",
                "Ключи `{name}` должны иметь тип {wanted}, а у одного из них тип {got}."
            ),
            Cause::Container | Cause::Shape => tr!(
                "`{name}` must be a {wanted}, but it is a {got}.",
                "`{name}` должен иметь тип {wanted}, а у вас {got}."
            ),
            Cause::Changed => tr!(
                "You change `{name}`, which belongs to the caller. Work on a copy.",
                "Вы меняете `{name}`, а он принадлежит вызывающему. Работайте с копией."
            ),
            Cause::Returned => tr!(
                "You return `{name}` itself, not a copy of it.",
                "Вы возвращаете сам `{name}`, а не его копию."
            ),
            Cause::MoreInput => tr!(
                "It asks for input again, although the last entry was valid.",
                "Ввод запрашивается снова, хотя последний был верным."
            ),
            Cause::NotInPlace => tr!(
                "It returns something, but leaves `{name}` as it was. It must change `{name}` in place.",
                "Функция что-то возвращает, но `{name}` не меняет. Менять `{name}` нужно на месте."
            ),
            Cause::ReturnsValue => tr!(
                "--strict asks that it return nothing.",
                "С --strict функция не должна ничего возвращать."
            ),
            Cause::NotPrinted => tr!(
                "It returns its text instead of printing it.",
                "Функция возвращает текст, а не печатает его."
            ),
            Cause::Printed => tr!(
                "It prints, but returns {got}. Does it lack a `return`?",
                "Функция печатает, но возвращает {got}. Не пропущен ли `return`?"
            ),
            Cause::Stub => tr!(
                "`{name}` is not written yet: it only returns what it starts with.",
                "Функция `{name}` ещё не написана: она лишь возвращает заготовку."
            ),
        }
    }
}
