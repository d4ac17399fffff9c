//! A case of steps: lines of code that run in order, each with what it must give.

use super::expectation::{AnswerKeys, has_a_faulty_expectation};
use super::{CaseReader, Question};
use super::{as_written, readable};
use crate::locale::phrase;
use crate::model::{Demands, Expectation, Input, Script, Step, Type};
use crate::suite::Reading;
use crate::suite::format::StepEntry;
use crate::suite::problem::{Complaint, Fault};
use crate::suite::yaml::{self, Entry, Node};
use std::sync::Arc;

pub fn read(reader: &mut CaseReader) -> Option<Question> {
    let list = reader.node.entry("steps")?;
    let items = list.node.items();
    if items.is_empty() {
        let advice = phrase(
            "write each on a line of its own: `- CODE`, or `- {run: CODE, expect: ANSWER}`",
            "пишите каждый с новой строки: `- КОД` или `- {run: КОД, expect: ОТВЕТ}`",
        );
        reader.complain(
            "steps",
            Complaint::new(
                phrase("`steps` lists no steps", "в `steps` нет шагов"),
                advice,
            ),
        );
        return None;
    }
    let source = reader.file.source;
    let (mut steps, mut expectations) = (Vec::new(), Vec::new());
    for (item, offset) in items.iter().zip(item_offsets(&source.text, list)) {
        if let Some((code, expect)) = step(reader, item, offset) {
            steps.push(Step {
                code,
                is_question: matches!(item, Node::Map(_)),
                line: source.line_at(offset),
            });
            expectations.push(expect);
        }
    }
    let script = Script {
        steps,
        file: source.name.clone(),
        time_limit: reader.time_limit(),
    };
    Some(Question {
        input: Input::Steps(Arc::new(script)),
        expect: Expectation::Steps(expectations.into()),
    })
}

/// Where each item of a list starts. Only keys know their offsets, so a bare step is found by its dash.
fn item_offsets(text: &str, list: &Entry) -> Vec<usize> {
    let items = list.node.items();
    let dashes = dash_offsets(text, list.offset);
    let offset = |(index, item): (usize, &Node)| match item.entries().first() {
        Some(key) => key.offset,
        None if dashes.len() == items.len() => dashes[index],
        None => list.offset,
    };
    items.iter().enumerate().map(offset).collect()
}

/// The offsets of the dashes of the block list under the key at `key_offset`.
fn dash_offsets(text: &str, key_offset: usize) -> Vec<usize> {
    let mut dashes = Vec::new();
    let mut list_indent = None;
    let mut line_end = key_offset;
    for (index, line) in text[key_offset..].split_inclusive('\n').enumerate() {
        line_end += line.len();
        let content = line.trim_start();
        if index == 0 || content.is_empty() || content.starts_with('#') {
            continue;
        }
        let indent = line.len() - content.len();
        let list_indent = *list_indent.get_or_insert(indent);
        if indent == list_indent && content.starts_with('-') {
            dashes.push(line_end - content.len());
        } else if indent <= list_indent {
            break;
        }
    }
    dashes
}

/// The code of a step, and what it must give.
fn step(reader: &mut CaseReader, item: &Node, offset: usize) -> Option<(String, Expectation)> {
    let code = match code(item) {
        Ok(code) => code,
        Err(complaint) => {
            reader.faults.push(complaint.at(offset));
            return None;
        }
    };
    let expect = match item {
        Node::Map(_) => expectation(reader, item, offset)?,
        _ => Expectation::Open,
    };
    Some((code, expect))
}

/// Code often holds what YAML takes for its own signs, so each way to fall apart gets its advice.
fn code(item: &Node) -> Result<String, Complaint> {
    let is_code = |entry: &Entry| {
        let is_a_word = entry
            .key
            .chars()
            .all(|letter| letter.is_alphabetic() || letter == '_');
        !is_a_word
    };
    let has_code_for_a_key = item.entries().iter().any(is_code);
    let written = match (item, item.get("run")) {
        (_, Some(_)) if has_code_for_a_key => {
            return Err(Complaint::new(
                phrase(
                    "YAML cuts this step at a comma",
                    "YAML обрывает этот шаг на запятой",
                ),
                phrase(
                    "quote the code, as in `{run: \"add(1, 2)\", expect: 3}`, and any text with a comma",
                    "возьмите в кавычки код, как в `{run: \"add(1, 2)\", expect: 3}`, и любой текст с запятой",
                ),
            ));
        }
        (Node::Map(_), None) if has_code_for_a_key => {
            return Err(Complaint::new(
                phrase(
                    "YAML reads this step as a map, since it holds `: ` or ends with `:`",
                    "YAML читает этот шаг как словарь: в нём есть `: ` или он кончается на `:`",
                ),
                phrase(
                    "put the code in quotes, or below `- |`",
                    "возьмите код в кавычки или напишите его под строкой `- |`",
                ),
            ));
        }
        (Node::Map(_), None) => {
            return Err(Complaint::new(
                phrase("the step has no `run`", "у шага нет `run`"),
                phrase(
                    "write `run: CODE`, or quote code that holds `: `",
                    "напишите `run: КОД`; код, в котором есть `: `, возьмите в кавычки",
                ),
            ));
        }
        (_, run) => run.unwrap_or(item),
    };
    match written.spelling() {
        Some(code) if !code.trim().is_empty() => Ok(code.trim_end().into()),
        Some(_) => Err(Complaint::new(
            phrase("the step has no code", "в шаге нет кода"),
            phrase("write some, or remove it", "напишите код или уберите шаг"),
        )),
        None => Err(Complaint::new(
            phrase(
                "YAML does not read this step as a text",
                "YAML читает этот шаг не как текст",
            ),
            phrase("put the code in quotes", "возьмите код в кавычки"),
        )),
    }
}

fn expectation(reader: &mut CaseReader, item: &Node, start: usize) -> Option<Expectation> {
    let first_fault = reader.faults.len();
    let entry: StepEntry = yaml::deserialize(item, start, reader.faults)?;
    let keys = AnswerKeys {
        owner: phrase("step", "шаге"),
        node: item,
        start,
        expect: entry.expect.as_ref(),
        expect_any: entry.expect_any.as_deref(),
    };
    let demands = keys.read(reader.faults);
    let compare = reader.comparison(&reader.file.task.compare);
    as_written::check_answers(item, &Type::Any, &compare, reader.faults);
    readable::check(item, &compare, &demands, reader.faults);

    if demands == Demands::default()
        && reader.file.reading != Reading::Drafts
        && !has_a_faulty_expectation(item, &reader.faults[first_fault..])
    {
        let advice = if reader.file.task.reference.is_some() {
            phrase(
                "write one, or let `grader generate` fill it in",
                "впишите его сами или командой `grader generate`",
            )
        } else {
            phrase(
                "add `expect`, `expect_error` or `expect_output`, or write the code without `run:`",
                "добавьте `expect`, `expect_error` или `expect_output` либо напишите код без `run:`",
            )
        };
        reader.faults.push(Fault::at(
            start,
            phrase(
                "the step has no expectation",
                "в шаге не указан ожидаемый результат",
            ),
            advice,
        ));
    }
    Some(demands.into())
}
