//! A case that calls a function: arguments go in, and a value comes out.

use super::as_written::{self, Role};
use super::{Callee, CaseReader, Question, expectation, readable};
use crate::locale::{phrase, tr};
use crate::model::{Call, Demands, Expectation, Function, Input, Type, Value};
use crate::suite::problem::Complaint;
use crate::suite::yaml::Node;
use std::sync::Arc;

/// The function's name is left empty where only the task's other cases can tell it.
pub fn read(reader: &mut CaseReader) -> Option<Question> {
    let mut demands = expectation::of_the_case(reader);
    expectation::require(
        reader,
        &demands,
        phrase(
            "`expect`, `expect_any` or `expect_error: true`",
            "`expect`, `expect_any` или `expect_error: true`",
        ),
    );
    let callee = reader.callee()?;
    check_written_arguments(reader, callee);
    check_written_answers(reader, callee, &demands);

    let function = match callee {
        Callee::Declared(function) => function.name.clone(),
        Callee::Undeclared => reader.function_name().unwrap_or_default().into(),
    };
    let args = named_arguments(reader);
    // With a misspelt `expect…` key, it is not known whether the arguments are meant to be valid.
    let is_unclear = demands.answer == Expectation::Open
        && demands.output.is_none()
        && reader.misspells("expect");
    let has_usable_args = args.is_some() && !reader.misspells("args") && !is_unclear;
    let mut input = Input::Call(Call {
        function,
        args: args.unwrap_or_default(),
        stdin: reader.stdin(),
        repeat: 0,
        time_limit: reader.time_limit(),
    });
    if has_usable_args && let Callee::Declared(function) = callee {
        fit_to_signature(reader, function, &mut input, &mut demands.answer);
    }
    Some(Question {
        input,
        expect: demands.into(),
    })
}

/// The map under `args`, which is empty if the key is left out. Nothing if it is no map.
pub fn named_arguments(reader: &mut CaseReader) -> Option<Value> {
    match &reader.entry.args {
        None => Some(Value::Map(Arc::default())),
        Some(args @ Value::Map(_)) => Some(args.clone()),
        Some(_) => {
            let advice = phrase(
                "write `args: {name: value}`",
                "напишите `args: {имя: значение}`",
            );
            reader.complain(
                "args",
                Complaint::new(
                    phrase(
                        "arguments are given by name",
                        "аргументы задаются по именам",
                    ),
                    advice,
                ),
            );
            None
        }
    }
}

/// The arguments in calling order. Nothing if their names are not those of the parameters.
pub fn arrange(reader: &mut CaseReader, function: &Function, args: &Value) -> Option<Value> {
    match function.arrange(args) {
        Ok(arranged) => Some(arranged),
        Err(fault) => {
            let complaint = Complaint {
                cause: fault.cause(),
                advice: fault.advice(),
            };
            complain_of_argument(reader, fault.argument(), complaint);
            None
        }
    }
}

/// Gives the arguments and answers the form that the function declares, and checks the input.
fn fit_to_signature(
    reader: &mut CaseReader,
    function: &Function,
    input: &mut Input,
    expect: &mut Expectation,
) {
    if reader.file.task.engine.is_some() && input.stdin().is_some() && !function.reads_stdin {
        let cause = tr!(
            "`{}` reads no input",
            "`{}` ничего не читает",
            function.name
        );
        reader.complain(
            "stdin",
            Complaint::new(cause, phrase("remove `stdin`", "уберите `stdin`")),
        );
    }
    if let Some(arranged) = arrange(reader, function, input.args()) {
        *input = input.with_args(arranged);
        if *expect != Expectation::Error {
            check_is_valid(reader, function, input);
        }
    }
    let answers = match expect {
        Expectation::One(answer) => std::slice::from_mut(answer),
        Expectation::Any(answers) => answers,
        _ => &mut [],
    };
    for answer in answers {
        *answer = function.returns.normalise(answer);
    }
}

/// Complains of an input that the declared types or the task's engine do not allow.
fn check_is_valid(reader: &mut CaseReader, function: &Function, input: &Input) {
    const ADVICE: &str = "correct it, or write `expect_error: true` if it must be refused";
    if let Err(fault) = function.check(input.args()) {
        complain_of_argument(
            reader,
            fault.argument(),
            Complaint::new(fault.cause(), ADVICE),
        );
    } else if let Some(engine) = reader.file.task.engine
        && let Err(invalid) = engine.solver.solve(input)
    {
        // Where a problem is shown on one line, the semicolon is kept for the advice.
        let cause = invalid.reason.replace("; ", ": ");
        complain_of_argument(reader, invalid.argument, Complaint::new(cause, ADVICE));
    }
}

/// Notes a fault at the argument, or else at `args`.
fn complain_of_argument(reader: &mut CaseReader, name: Option<&str>, complaint: Complaint) {
    let Some(args) = reader.node.entry("args") else {
        return reader.complain("args", complaint);
    };
    let argument = name.and_then(|name| args.node.entry(name));
    // An argument that came by an alias lies above, in another case.
    let offset = argument.map_or(args.offset, |argument| argument.offset.max(args.offset));
    reader.faults.push(complaint.at(offset));
}

fn check_written_arguments(reader: &mut CaseReader, callee: Callee) {
    let params = match callee {
        Callee::Declared(function) => &function.params[..],
        Callee::Undeclared => &[],
    };
    for argument in reader
        .node
        .get("args")
        .map(Node::entries)
        .unwrap_or_default()
    {
        let param = params.iter().find(|(name, _)| *name == argument.key);
        let kind = param.map_or(&Type::Any, |(_, kind)| kind);
        as_written::check(
            &argument.node,
            kind,
            Role::Argument,
            argument.offset,
            reader.faults,
        );
    }
}

fn check_written_answers(reader: &mut CaseReader, callee: Callee, demands: &Demands) {
    let (returns, usual) = match callee {
        Callee::Declared(function) => (&function.returns, &function.compare),
        Callee::Undeclared => (&Type::Any, &reader.file.task.compare),
    };
    let compare = reader.comparison(usual);
    as_written::check_answers(reader.node, returns, &compare, reader.faults);
    readable::check(reader.node, &compare, demands, reader.faults);
}
