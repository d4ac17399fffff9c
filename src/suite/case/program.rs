//! A case that runs a whole program: what it is given, and what it must print and leave behind.

use super::{Callee, CaseReader, Question, call, expectation, readable};
use crate::locale::phrase;
use crate::model::{
    Content, Demands, Expectation, ExpectedExit, ProgramRun, ProgramStyle, Value, WorkingFile,
};
use crate::suite::content;
use crate::suite::problem::Complaint;
use crate::suite::yaml::Node;

pub fn read(reader: &mut CaseReader) -> Option<Question> {
    let callee = reader.callee()?;
    let mut demands = demands(reader);
    expectation::require(
        reader,
        &demands,
        phrase(
            "`expect`, `expect_contains` or `expect_exit`",
            "`expect`, `expect_contains` или `expect_exit`",
        ),
    );

    let mut run = ProgramRun {
        argv: argv(reader),
        files: given_files(reader),
        files_to_collect: demands.files.iter().map(|file| file.name.clone()).collect(),
        stops_when_waiting: demands.exit == Some(ExpectedExit::Waiting),
        expected_size: demands.longest_text(),
        time_limit: reader.time_limit(),
        ..ProgramRun::default()
    };
    if is_piped(reader) || reader.node.get("stdin").is_some_and(content::is_indirect) {
        run.exact_stdin = Some(text(reader, "stdin").unwrap_or("".into()));
    } else {
        run.stdin = reader.stdin().unwrap_or_default();
    }
    if reader.file.task.interactor.is_some() {
        run.interactors_answer = take_answer(reader, &mut demands);
    }
    let compare = reader.comparison(&reader.file.task.compare);
    readable::check(reader.node, &compare, &demands, reader.faults);

    if let Some(Value::List(_)) = reader.entry.args {
        let complaint = Complaint::new(
            phrase("`args` are a function's", "`args` — это аргументы функции"),
            phrase(
                "write a program's under `argv`",
                "аргументы программы пишутся в `argv`",
            ),
        );
        reader.complain("args", complaint);
    } else if let Some(args) = call::named_arguments(reader)
        && let Callee::Declared(program) = callee
    {
        // A program is declared as a function without parameters, so this refuses any argument.
        call::arrange(reader, program, &args);
    }
    Some(Question {
        input: run.into(),
        expect: demands.into(),
    })
}

fn is_piped(reader: &CaseReader) -> bool {
    reader.file.task.program == Some(ProgramStyle::Piped)
}

fn demands(reader: &mut CaseReader) -> Demands {
    let common = expectation::of_the_case(reader);
    let mut demands = Demands {
        answer: common.answer,
        contains: pieces(reader, "expect_contains"),
        absent: pieces(reader, "expect_absent"),
        stderr: text(reader, "expect_stderr"),
        files: files(reader, "expect_files"),
        exit: reader.read_key("expect_exit", exit),
        ..Demands::default()
    };
    let has_details = common.error_type.is_some() || common.error_message.is_some();
    match std::mem::take(&mut demands.answer) {
        Expectation::One(answer) => read_stdout(reader, answer, &mut demands),
        Expectation::Any(answers) => demands.answer = alternatives(reader, answers),
        Expectation::Error if has_details || demands.exit.is_some() => {
            let cause = phrase(
                "a program refuses an input by its exit code",
                "программа отвергает входные данные кодом выхода",
            );
            let advice = phrase(
                "write `expect_exit: nonzero` in its place, and perhaps `expect_stderr`",
                "напишите вместо этого `expect_exit: nonzero` и, если нужно, `expect_stderr`",
            );
            reader.complain("expect_error", Complaint::new(cause, advice));
        }
        Expectation::Error if is_piped(reader) => demands.exit = Some(ExpectedExit::Nonzero),
        other => demands.answer = other,
    }
    demands
}

/// Reads `expect`, which serde took for `answer`.
fn read_stdout(reader: &mut CaseReader, answer: Value, demands: &mut Demands) {
    let Some(written) = reader.node.get("expect") else {
        return;
    };
    if is_more_than_text(reader, written) {
        demands.stdout = text(reader, "expect");
    } else {
        demands.answer = Expectation::One(as_printed(written, answer));
    }
}

fn alternatives(reader: &mut CaseReader, mut answers: Vec<Value>) -> Expectation {
    let written = reader.node.get("expect_any").map(Node::items);
    for (node, answer) in written.unwrap_or_default().iter().zip(&mut answers) {
        if !is_more_than_text(reader, node) {
            *answer = as_printed(node, answer.clone());
            continue;
        }
        match content::read_now(node, &reader.file.finder) {
            Ok(text) => *answer = text.into(),
            Err(complaint) => reader.complain("expect_any", complaint.about_key("expect_any")),
        }
    }
    Expectation::Any(answers)
}

/// Whether the answer is a file, bytes or a fault. A typed program's may be any data, for a checker.
fn is_more_than_text(reader: &CaseReader, written: &Node) -> bool {
    content::is_indirect(written) || (is_piped(reader) && written.typed_text().is_none())
}

/// The answer as the text that a program prints: `1.50` stays `1.50`, and a list is its lines.
fn as_printed(written: &Node, answer: Value) -> Value {
    written.typed_text().map_or(answer, Value::from)
}

/// An interactor is handed `expect` as its answer file, and nothing is compared with it.
fn take_answer(reader: &mut CaseReader, demands: &mut Demands) -> Option<Content> {
    match std::mem::take(&mut demands.answer) {
        Expectation::Open => demands.stdout.take(),
        Expectation::One(Value::Text(answer)) => Some((*answer).into()),
        _ => {
            let cause = phrase(
                "the task's interactor judges this case",
                "этот тест проверяет интерактор задачи",
            );
            let advice = phrase(
                "give it one text under `expect`, or nothing",
                "укажите для него один текст в `expect` или не указывайте ничего",
            );
            reader.complain("expect", Complaint::new(cause, advice));
            None
        }
    }
}

fn text(reader: &mut CaseReader, key: &str) -> Option<Content> {
    let finder = &reader.file.finder;
    reader.read_key(key, |node| content::read(node, finder))
}

/// One piece of text, or a list of them.
fn pieces(reader: &mut CaseReader, key: &str) -> Vec<Content> {
    let finder = &reader.file.finder;
    let piece = |node| match content::read(node, finder)? {
        piece if piece.size() == 0 => Err(Complaint::new(
            phrase(
                "an empty piece stands in every text",
                "пустой фрагмент есть в любом тексте",
            ),
            phrase(
                "remove it, or quote a piece that starts with `#`",
                "уберите его; фрагмент, который начинается с `#`, возьмите в кавычки",
            ),
        )),
        piece => Ok(piece),
    };
    let pieces = reader.read_key(key, |node| match node {
        Node::List(items) => items.iter().map(piece).collect(),
        single => Ok(vec![piece(single)?]),
    });
    pieces.unwrap_or_default()
}

fn argv(reader: &mut CaseReader) -> Vec<String> {
    let finder = &reader.file.finder;
    let word = |node: &Node| match content::read_now(node, finder)? {
        word if word.contains('\0') || matches!(node, Node::List(_)) => Err(Complaint::new(
            phrase(
                "an argument is a text without a zero byte",
                "аргумент — это текст без нулевых байтов",
            ),
            phrase(
                "quote one that holds brackets",
                "аргумент со скобками возьмите в кавычки",
            ),
        )),
        word => Ok(word),
    };
    let words = reader.read_key("argv", |node| match node {
        Node::List(words) => words.iter().map(word).collect(),
        _ => Err(Complaint::new(
            phrase("this is not a list of words", "это не список слов"),
            phrase("write one such as [-n, 3]", "напишите, например, [-n, 3]"),
        )),
    });
    words.unwrap_or_default()
}

fn files(reader: &mut CaseReader, key: &str) -> Vec<WorkingFile> {
    match reader.node.entry(key) {
        Some(list) => content::working_files(list, &reader.file.finder, reader.faults),
        None => Vec::new(),
    }
}

fn given_files(reader: &mut CaseReader) -> Vec<WorkingFile> {
    let files = files(reader, "files");
    for file in &files {
        if let Err(complaint) = content::check_no_folder_clash(file, &reader.file.task.files) {
            reader.complain("files", complaint);
        }
    }
    files
}

fn exit(node: &Node) -> Result<ExpectedExit, Complaint> {
    match &*node.spelling().unwrap_or_default() {
        "nonzero" => Ok(ExpectedExit::Nonzero),
        "waiting" => Ok(ExpectedExit::Waiting),
        code => code
            .parse::<u8>()
            .map(|code| ExpectedExit::Code(code.into()))
            .map_err(|_| {
                let advice = phrase(
                    "write a number from 0 to 255, `nonzero` or `waiting`",
                    "напишите число от 0 до 255, `nonzero` или `waiting`",
                );
                Complaint::new(
                    phrase(
                        "no program ends this way",
                        "так программа завершиться не может",
                    ),
                    advice,
                )
            }),
    }
}
