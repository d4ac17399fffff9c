//! The `expect…` keys that a call, a step and a program's run have in common.

use super::CaseReader;
use crate::locale::{phrase, tr};
use crate::model::{Demands, Expectation, Name, Value};
use crate::suite::Reading;
use crate::suite::problem::{Complaint, Fault};
use crate::suite::yaml::{Entry, Node};
use crate::text::nearest;

/// What older versions of YAML read as a boolean, and so is no name of a type.
const OLD_BOOLEANS: [&str; 4] = ["yes", "no", "on", "off"];

/// The answer keys of a case or a step, as serde has read them.
pub struct AnswerKeys<'a> {
    /// "case" or "step".
    pub owner: &'static str,
    pub node: &'a Node,
    /// The offset of the owner's first key.
    pub start: usize,
    pub expect: Option<&'a Value>,
    pub expect_any: Option<&'a [Value]>,
}

impl AnswerKeys<'_> {
    /// What is expected, as plain data. After a fault the answer is `Open`, so that the rest is
    /// still checked.
    pub fn read(&self, faults: &mut Vec<Fault>) -> Demands {
        let mut demands = Demands::default();
        if let Some(entry) = self.node.entry("expect_error") {
            match refusal(&entry.node) {
                Ok(refusal) => demands = refusal,
                Err(complaint) => faults.push(complaint.about_key(&entry.key).at(entry.offset)),
            }
        }
        demands.answer = self.answer(demands.answer).unwrap_or_else(|complaint| {
            faults.push(complaint.at(self.start));
            Expectation::Open
        });
        if let Some(entry) = self.node.entry("expect_output") {
            demands.output = entry.node.typed_text();
            if demands.output.is_none() {
                let cause = phrase(
                    "`expect_output` is a text or a list of lines",
                    "в `expect_output` нужен текст или список строк",
                );
                faults.push(Fault::at(
                    entry.offset,
                    cause,
                    phrase(
                        "quote one that holds brackets or `: `",
                        "текст со скобками или `: ` возьмите в кавычки",
                    ),
                ));
            }
        }
        demands
    }

    /// `otherwise` is what `expect_error` says.
    fn answer(&self, otherwise: Expectation) -> Result<Expectation, Complaint> {
        match (self.expect, self.expect_any, otherwise) {
            (None, None, otherwise) => Ok(otherwise),
            (Some(answer), None, Expectation::Open) => Ok(Expectation::One(answer.clone())),
            (None, Some([]), Expectation::Open) => Err(Complaint::new(
                phrase("`expect_any` is empty", "список `expect_any` пуст"),
                phrase(
                    "list at least one right answer",
                    "укажите хотя бы один верный ответ",
                ),
            )),
            (None, Some(answers), Expectation::Open) => Ok(Expectation::Any(answers.into())),
            _ => Err(Complaint::new(
                tr!(
                    "the {} has more than one of `expect`, `expect_any` and `expect_error`",
                    "в этом {} больше одного из ключей `expect`, `expect_any` и `expect_error`",
                    self.owner
                ),
                phrase("keep one", "оставьте что-то одно"),
            )),
        }
    }
}

/// What `expect_error` asks for: `true`, a type, or `{type, message}`.
fn refusal(node: &Node) -> Result<Demands, Complaint> {
    let mut demands = Demands {
        answer: Expectation::Error,
        ..Demands::default()
    };
    match node {
        Node::Scalar(Value::Bool(true), _) => {}
        Node::Scalar(Value::Bool(false), _) => demands.answer = Expectation::Open,
        Node::Map(entries) => {
            for Entry { key, node, .. } in entries {
                match (&**key, node.spelling()) {
                    ("type", _) => demands.error_type = Some(error_type(node)?),
                    ("message", Some(message)) => demands.error_message = Some(message.to_string()),
                    ("message", None) => {
                        return Err(Complaint::new(
                            phrase("`message` is no text", "в `message` нужен текст"),
                            phrase("quote it", "возьмите его в кавычки"),
                        ));
                    }
                    _ => {
                        return Err(Complaint::unknown(
                            phrase("key", "ключа"),
                            key,
                            ["type", "message"],
                        ));
                    }
                }
            }
        }
        _ => demands.error_type = Some(error_type(node)?),
    }
    Ok(demands)
}

fn error_type(node: &Node) -> Result<Name, Complaint> {
    let is_a_name = |part: &str| {
        let is_a_letter = |letter: char| letter.is_alphanumeric() || "_$".contains(letter);
        part.starts_with(|first: char| !first.is_numeric()) && part.chars().all(is_a_letter)
    };
    match node {
        Node::Scalar(Value::Text(name), _)
            if name.split('.').all(is_a_name) && !OLD_BOOLEANS.contains(&&*name.to_lowercase()) =>
        {
            Ok(name.clone())
        }
        _ => Err(Complaint::new(
            phrase("this is not the name of a type", "это не имя типа"),
            phrase(
                "write true or false, a type such as `ValueError`, or `{type: …, message: …}`",
                "напишите true, false, тип вроде `ValueError` или `{type: …, message: …}`",
            ),
        )),
    }
}

/// The answers that a key of a case holds, as they were written. Most keys hold none.
pub fn written_answers(entry: &Entry) -> &[Node] {
    match (&*entry.key, &entry.node) {
        ("expect", answer) => std::slice::from_ref(answer),
        ("expect_any", Node::List(answers)) => answers,
        _ => &[],
    }
}

/// What the case's answer keys say.
pub fn of_the_case(reader: &mut CaseReader) -> Demands {
    let keys = AnswerKeys {
        owner: phrase("case", "тесте"),
        node: reader.node,
        start: reader.start,
        expect: reader.entry.expect.as_ref(),
        expect_any: reader.entry.expect_any.as_deref(),
    };
    keys.read(reader.faults)
}

/// Complains of a case that expects nothing, unless a program of the task judges it, `generate` is
/// about to fill it in, or the cause is a fault that is told already. `keys` are those to suggest.
pub fn require(reader: &mut CaseReader, demands: &Demands, keys: &str) {
    let task = reader.file.task;
    let is_judged = task.checker.is_some() || task.validator.is_some() || task.interactor.is_some();
    if *demands != Demands::default() || is_judged || reader.file.reading == Reading::Drafts {
        return;
    }
    if !has_a_faulty_expectation(reader.node, &reader.faults[reader.first_fault..]) {
        let advice = if task.reference.is_some() {
            phrase(
                "write one, or let `grader generate` fill it in",
                "впишите его сами или командой `grader generate`",
            )
            .into()
        } else {
            tr!("add {keys}", "добавьте {keys}")
        };
        let complaint = Complaint::new(
            phrase(
                "the case has no expectation",
                "в тесте не указан ожидаемый результат",
            ),
            advice,
        );
        reader.faults.push(complaint.at(reader.start));
    }
}

/// Whether a key was meant to expect something, so that the `faults` of its owner tell why it does not.
pub fn has_a_faulty_expectation(owner: &Node, faults: &[Fault]) -> bool {
    let is_meant = |key: &str| key.starts_with("expect") || nearest(key, ["expect"]).is_some();
    !faults.is_empty() && owner.entries().iter().any(|entry| is_meant(&entry.key))
}
