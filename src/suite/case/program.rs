//! A case that runs a whole program: lines go in, and printed text comes out.

use super::{Callee, CaseReader, Question, call};
use crate::model::{Expectation, ProgramRun, Value};
use crate::suite::yaml::Node;

pub fn read(reader: &mut CaseReader, expect: Option<Expectation>) -> Option<Question> {
    let callee = reader.callee()?;
    let stdin = reader.stdin().unwrap_or_default();
    let expect = match expect? {
        Expectation::One(answer) => {
            Expectation::One(as_printed(reader.node.get("expect")?, answer))
        }
        Expectation::Any(answers) => {
            let nodes = reader.node.get("expect_any")?.items().iter();
            Expectation::Any(
                nodes
                    .zip(answers)
                    .map(|(node, answer)| as_printed(node, answer))
                    .collect(),
            )
        }
        without_answers => without_answers,
    };

    // A program is declared as a function without parameters, so this refuses any argument.
    if let Some(args) = call::named_arguments(reader)
        && let Callee::Declared(program) = callee
    {
        call::arrange(reader, program, &args);
    }
    Some(Question {
        input: ProgramRun::typing(stdin).into(),
        expect,
    })
}

/// The answer as the text that a program prints: `1.50` stays `1.50`, and a list is its lines.
fn as_printed(written: &Node, answer: Value) -> Value {
    written.typed_text().map_or(answer, Value::from)
}
