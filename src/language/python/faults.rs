//! Puts into words what the adapter reports by kind.

use crate::locale::tr;
use crate::model::{Flaw, FlawKind, Observation, Obstacle, Outcome, Place, Value};
use crate::solution::limits::{printed_too_much, timed_out};
use crate::text::{nearest, shorten};
use std::time::Duration;

fn text(seen: &Value, key: &str) -> String {
    seen.get(key)
        .map(|value| {
            shorten(
                &value
                    .as_text()
                    .map_or_else(|| value.to_string(), String::from),
                400,
            )
        })
        .unwrap_or_default()
}

pub fn interpret(observation: Observation, seen: &Value) -> Observation {
    let line = seen
        .get("line")
        .and_then(Value::as_int)
        .and_then(|line| usize::try_from(line).ok());
    let flaws = seen
        .get("flaws")
        .and_then(Value::as_list)
        .unwrap_or_default();
    let is_set = |key| seen.get(key) == Some(&Value::Bool(true));
    let name = |key| {
        let words = seen
            .get(key)
            .and_then(Value::as_text)
            .filter(|words| !words.is_empty());
        words.map(|words| shorten(words, 2000).into())
    };
    Observation {
        output: shorten(
            seen.get("output")
                .and_then(Value::as_text)
                .unwrap_or_default(),
            4 << 10,
        ),
        place: line.map(|line| {
            Box::new(Place {
                file: text(seen, "file"),
                line,
                code: text(seen, "code"),
            })
        }),
        flaws: flaws.iter().take(8).map(flaw).collect(),
        exception: name("exception"),
        is_deliberate: is_set("is_deliberate"),
        is_slip: is_set("is_slip"),
        written: name("written"),
        uncarried: name("uncarried"),
        ..if seen.get("fault").is_some() {
            fault(seen)
        } else {
            observation
        }
    }
}

fn fault(seen: &Value) -> Observation {
    let (detail, function) = (text(seen, "detail"), text(seen, "function"));
    let unusable = |obstacle, message| Observation::of(Outcome::Unusable(obstacle), message);
    let no_load = |message| unusable(Obstacle::FileDoesNotLoad, message);
    match text(seen, "fault").as_str() {
        "syntax" => no_load(tr!(
            "The file has a syntax error: {detail}",
            "В файле синтаксическая ошибка: {detail}"
        )),
        "old-syntax" => no_load(tr!(
            "This looks like Python 2, and Python 3 cannot read it: {detail}",
            "Похоже, это Python 2, и Python 3 его не читает: {detail}"
        )),
        "old-name" => unusable(
            Obstacle::OldDialect,
            tr!(
                "This looks like Python 2, and it fails in Python 3: {detail}",
                "Похоже, это Python 2, и в Python 3 он не работает: {detail}"
            ),
        ),
        "empty-body" => no_load(tr!(
            "A function is not written yet: its body is empty, so the file does not load.",
            "Функция ещё не написана: её тело пусто, и файл не загружается."
        )),
        "load-raised" => no_load(tr!(
            "The file fails while it loads: {detail}",
            "Файл падает при загрузке: {detail}"
        )),
        "load-exit" => no_load(tr!(
            "The file exits while it loads, so its functions cannot be called.",
            "Файл завершает работу при загрузке, и его функции нельзя вызвать."
        )),
        "load-timeout" => unusable(
            Obstacle::FileHangs,
            tr!(
                "The file never finishes loading.",
                "Загрузка файла не заканчивается."
            ),
        ),
        "stub" => unusable(
            Obstacle::NotWritten,
            tr!(
                "`{function}` is not written yet.",
                "Функция `{function}` ещё не написана."
            ),
        ),
        "missing" => {
            let names = seen
                .get("names")
                .and_then(Value::as_list)
                .unwrap_or_default();
            unusable(
                Obstacle::FunctionMissing,
                match nearest(&function, names.iter().filter_map(Value::as_text)) {
                    Some(near) => tr!(
                        "The file has no function `{function}`, but it has `{near}`. Is that misspelt?",
                        "В файле нет функции `{function}`, но есть `{near}`. Это опечатка?"
                    ),
                    None => tr!(
                        "The file has no function `{function}`.",
                        "В файле нет функции `{function}`."
                    ),
                },
            )
        }
        "parameters" => unusable(
            Obstacle::FunctionMissing,
            tr!(
                "`{function}` must take the arguments ({detail}).",
                "Функция `{function}` должна принимать аргументы ({detail})."
            ),
        ),
        "timeout" => timed_out(
            Duration::try_from_secs_f64(detail.parse().unwrap_or_default()).unwrap_or_default(),
        ),
        "output" => printed_too_much(),
        "memory" => Observation::of(
            Outcome::Limit,
            tr!("It ran out of memory.", "Не хватило памяти."),
        ),
        "exit" => Observation::of(
            Outcome::Crash,
            tr!(
                "It exits instead of returning.",
                "Функция завершает программу, а не возвращает результат."
            ),
        ),
        "input" => Observation::of(
            Outcome::Crash,
            tr!(
                "It waits for input, but should work with its arguments alone.",
                "Функция ждёт ввода, а должна обходиться своими аргументами."
            ),
        ),
        _ => Observation::of(Outcome::Error, detail),
    }
}

fn flaw(seen: &Value) -> Flaw {
    let [name, wanted, got] = ["name", "wanted", "got"].map(|key| text(seen, key));
    let reported = text(seen, "flaw");
    let (kind, message) = match reported.as_str() {
        "key" => (
            FlawKind::Conduct,
            tr!(
                "The keys of `{name}` must be of type {wanted}, but one is of type {got}.",
                "Ключи `{name}` должны иметь тип {wanted}, а у одного из них тип {got}."
            ),
        ),
        "shape" | "container" => (
            // A task with a `shape_rule` scores the types apart from the values.
            if reported == "shape" {
                FlawKind::Shape
            } else {
                FlawKind::Conduct
            },
            tr!(
                "`{name}` must be a {wanted}, but it is a {got}.",
                "`{name}` должен иметь тип {wanted}, а у вас {got}."
            ),
        ),
        "changed" => (
            FlawKind::Copy,
            tr!(
                "You change `{name}`, which belongs to the caller. Work on a copy.",
                "Вы меняете `{name}`, а он принадлежит вызывающему. Работайте с копией."
            ),
        ),
        "returned" => (
            FlawKind::Copy,
            tr!(
                "You return `{name}` itself, not a copy of it.",
                "Вы возвращаете сам `{name}`, а не его копию."
            ),
        ),
        "more-input" => (
            FlawKind::Conduct,
            tr!(
                "It asks for input again, although the last entry was valid.",
                "Ввод запрашивается снова, хотя последний был верным."
            ),
        ),
        "not-in-place" => (
            FlawKind::Conduct,
            tr!(
                "It returns something, but leaves `{name}` as it was. It must change `{name}` in place.",
                "Функция что-то возвращает, но `{name}` не меняет. Менять `{name}` нужно на месте."
            ),
        ),
        "returns-value" => (
            FlawKind::Conduct,
            tr!(
                "--strict asks that it return nothing.",
                "С --strict функция не должна ничего возвращать."
            ),
        ),
        "not-printed" => (
            FlawKind::Conduct,
            tr!(
                "It returns its text instead of printing it.",
                "Функция возвращает текст, а не печатает его."
            ),
        ),
        "printed" => (
            FlawKind::Note,
            tr!(
                "It prints, but returns None. Does it lack a `return`?",
                "Функция печатает, но возвращает None. Не пропущен ли `return`?"
            ),
        ),
        _ => (
            FlawKind::Stub,
            tr!(
                "`{name}` is not written yet: it only returns what it starts with.",
                "Функция `{name}` ещё не написана: она лишь возвращает заготовку."
            ),
        ),
    };
    Flaw { kind, message }
}
