//! Whether an error is the one that a call or a step must raise.

use super::answer::Attempt;
use super::judgement::{Checked, Judgement};
use super::{Judge, pictures};
use crate::locale::tr;
use crate::model::{Observation, Outcome, Unmet, Verdict};

impl Judge<'_> {
    /// For an attempt that must refuse its input, and gave no answer.
    pub(super) fn check_error(&self, attempt: Attempt) -> Checked {
        let Attempt { case, expect, seen } = attempt;
        let demands = expect.demands();
        match demands.and_then(|demands| demands.error_type.as_deref()) {
            Some(wanted) => check_type(attempt, wanted)?,
            None if seen.is_refusal() => {}
            None => return Err(self.without_answer(case, seen).into()),
        }
        let Some(wanted) = demands.and_then(|demands| demands.error_message.as_deref()) else {
            return Ok(());
        };
        let options = self.options_beside_the_answer(case, wanted);
        let Some(what) = self.text_difference(case, &options, wanted, text_of(seen))? else {
            return Ok(());
        };
        let message = tr!(
            "The error's message is wrong: {what}.",
            "Сообщение об ошибке неверно: {what}."
        );
        let pictures = vec![pictures::errors(attempt)];
        Err(Judgement::wrong(message)
            .showing(Unmet::ErrorMessage, pictures)
            .into())
    }
}

fn check_type(attempt: Attempt, wanted: &str) -> Checked {
    let seen = attempt.seen;
    if seen
        .exception()
        .is_some_and(|name| is_same_type(wanted, name))
    {
        // Whatever else it would count as, such as a slip, the case asks for just this.
        return Ok(());
    }
    if seen.outcome != Outcome::Error && !seen.is_refusal() {
        return Err(Judgement::of_ending(seen).into());
    }
    let supertypes = seen.raised.iter().flat_map(|raised| &raised.supertypes);
    let mut types = supertypes.map(|name| &**name).chain(type_of(seen));
    // A misspelt name raises an `Exception` too, and must not pass for a refusal.
    if seen.is_refusal() && types.any(|name| is_same_type(wanted, name)) {
        return Ok(());
    }
    let judgement = match type_of(seen) {
        _ if seen.is_slip() => Judgement::new(Verdict::Error, &seen.message),
        Some(other) => Judgement::wrong(tr!(
            "The error must be of the type `{wanted}`, not `{other}`.",
            "Ошибка должна быть типа `{wanted}`, а не `{other}`."
        )),
        None => Judgement::wrong(tr!(
            "The error must be of the type `{wanted}`, but it names no type.",
            "Ошибка должна быть типа `{wanted}`, а её тип не указан."
        )),
    };
    let pictures = vec![pictures::errors(attempt)];
    Err(judgement.showing(Unmet::ErrorType, pictures).into())
}

/// Whether two names, either of which may start with its module, are of one type.
///
/// A type is often defined deeper in a package than it is offered, so only the outermost module
/// counts: `json.JSONDecodeError` is `json.decoder.JSONDecodeError`.
fn is_same_type(one: &str, other: &str) -> bool {
    let package = |name: &'_ str| Some(name.split_once('.')?.0.trim_matches('_').to_string());
    let packages = package(one).zip(package(other));
    one.rsplit('.').next() == other.rsplit('.').next()
        && packages.is_none_or(|(one, other)| one == other)
}

/// The type of the error. A reply of the protocol may give it in its text, as in `KeyError: 3`.
pub fn type_of(seen: &Observation) -> Option<&str> {
    seen.exception().or_else(|| Some(split_type(seen)?.0))
}

/// The error's own message, without its type.
pub fn text_of(seen: &Observation) -> &str {
    match seen.exception() {
        Some(_) => whole_text(seen),
        None => split_type(seen).map_or(whole_text(seen), |(_, text)| text),
    }
}

fn whole_text(seen: &Observation) -> &str {
    (seen.raised.as_ref()).map_or(&seen.message, |raised| &raised.text)
}

fn split_type(seen: &Observation) -> Option<(&str, &str)> {
    let (name, text) = whole_text(seen).split_once(": ")?;
    let is_a_name = name
        .chars()
        .all(|c| c.is_alphanumeric() || "._".contains(c));
    let is_of_an_error = name.ends_with("Error") || name.ends_with("Exception");
    (is_a_name && is_of_an_error).then_some((name, text))
}
