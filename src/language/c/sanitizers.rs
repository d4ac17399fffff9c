//! The address and undefined-behaviour sanitizers: how to ask for them, and their reports in a beginner's words.

use crate::language::compiling::Sources;
use crate::language::scanning::pattern;
use crate::locale::tr;
use crate::model::Place;
use crate::process::Launch;
use include_dir::{Dir, include_dir};

pub const OPTIONS: [&str; 6] = [
    "-O0",
    "-g",
    "-fsanitize=address,undefined,float-cast-overflow",
    "-fno-sanitize-recover=all",
    "-fno-omit-frame-pointer",
    // The standard containers then check their indices.
    "-D_GLIBCXX_ASSERTIONS",
];
/// What is compiled with the program.
pub static SETTINGS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/language/c/sanitizing");

/// The launch with room for the sanitizers' own memory, and without the settings of the user's shell.
pub fn reporting(mut launch: Launch) -> Launch {
    launch.memory = launch.memory.saturating_mul(2);
    launch
        .with_env("ASAN_OPTIONS", "")
        .with_env("UBSAN_OPTIONS", "")
}

/// What went wrong, and the deepest line of the solution's at that moment. Nothing if there is no report.
pub fn read(stderr: &str, sources: &Sources) -> Option<(String, Option<Place>)> {
    let start = pattern!(
        r"(?m)^.*(?:: runtime error: |ERROR: AddressSanitizer|Assertion .* failed|terminate called)"
    );
    let report = &stderr[start.find(stderr)?.start()..];
    let report = pattern!(r"/.*/grader-build-[^/]*/").replace_all(report, "");
    let positions = pattern!(r"(?m)^(?:#[0-9]+ )?([^:\n]+):([0-9]+)").captures_iter(&report);
    let mut places = positions.filter_map(|found| sources.place(&found[1], found[2].parse().ok()?));
    let place = places.next();
    Some((in_words(&report)?, place))
}

fn in_words(report: &str) -> Option<String> {
    of_arithmetic(report)
        .or_else(|| of_bounds(report))
        .or_else(|| of_pointers(report))
        .or_else(|| of_anything_else(report))
}

fn of_arithmetic(report: &str) -> Option<String> {
    let overflow = pattern!(
        r"runtime error: (?:signed integer overflow: )?(.*) cannot be represented in type '([^']*)'"
    );
    if let Some(found) = overflow.captures(report) {
        let (sum, kind) = (&found[1], &found[2]);
        return Some(tr!(
            "A number overflows: {sum} does not fit in `{kind}`. A wider type may help.",
            "Переполнение: {sum} не помещается в `{kind}`. Может помочь более широкий тип."
        ));
    }
    report
        .contains("division by zero")
        .then(|| tr!("It divides by zero.", "Программа делит на ноль."))
}

fn of_bounds(report: &str) -> Option<String> {
    let index = pattern!(r"index (-?[0-9]+) out of bounds for type '[^\[']*\[([0-9]+)\]");
    if let Some(found) = index.captures(report) {
        let (index, size) = (&found[1], &found[2]);
        return Some(tr!(
            "It goes outside an array: the index is {index}, but the array has {size} elements, counted from 0.",
            "Выход за границы массива: индекс {index}, а элементов в массиве {size}, считая с 0."
        ));
    }
    if pattern!(r"Assertion '(?:__n < |__pos <|!(?:this->)?empty)").is_match(report) {
        return Some(tr!(
            "It goes outside a container: the index is too large, or the container is empty.",
            "Выход за границы контейнера: индекс слишком велик или контейнер пуст."
        ));
    }
    if !pattern!(r"buffer-(?:over|under)flow|out of bounds|insufficient space").is_match(report) {
        return None;
    }
    Some(if report.contains("WRITE of size") {
        tr!(
            "It writes outside the bounds of an array. Check the index, and the size that was set aside.",
            "Запись за границы массива. Проверьте индекс и размер выделенной памяти."
        )
    } else {
        tr!(
            "It reads outside the bounds of an array. Check the index, and the size that was set aside.",
            "Чтение за границами массива. Проверьте индекс и размер выделенной памяти."
        )
    })
}

fn of_pointers(report: &str) -> Option<String> {
    let has = |words: &[&str]| words.iter().any(|word| report.contains(word));
    Some(if has(&["null pointer", "zero page"]) {
        tr!(
            "It uses a null pointer, which points at nothing.",
            "Используется нулевой указатель, который ни на что не указывает."
        )
    } else if has(&["use-after-free"]) {
        tr!(
            "It uses memory after that was freed.",
            "Память используется после освобождения."
        )
    } else if has(&["double-free"]) {
        tr!(
            "It frees the same memory twice.",
            "Одна и та же память освобождается дважды."
        )
    } else if has(&["not malloc()-ed", "alloc-dealloc-mismatch"]) {
        tr!(
            "It frees memory that was not allocated in that way.",
            "Освобождается память, которая не была выделена таким способом."
        )
    } else if has(&["use-after-return", "use-after-scope"]) {
        tr!(
            "It uses a local variable through a pointer, after the variable's function or block has ended.",
            "Локальная переменная используется через указатель после выхода из её функции или блока."
        )
    } else if has(&["stack-overflow"]) {
        tr!(
            "The stack overflows: a recursion does not end, or a local array is too large.",
            "Переполнение стека: рекурсия не заканчивается или локальный массив слишком велик."
        )
    } else if has(&["SEGV on", "misaligned address"]) {
        tr!(
            "It uses a pointer or an index that leads outside its memory. Is a variable unset, or an `&` missing?",
            "Указатель или индекс ведёт за пределы памяти программы. Возможно, не задана переменная или пропущен `&`."
        )
    } else {
        return None;
    })
}

fn of_anything_else(report: &str) -> Option<String> {
    if let Some(found) = pattern!(r"throwing an instance of '([^']*)'").captures(report) {
        let exception = &found[1];
        return Some(tr!(
            "It throws `{exception}`, and nothing catches that.",
            "Исключение `{exception}` выброшено и не поймано."
        ));
    }
    if let Some(found) = pattern!(r"Assertion [`'](.*)' failed").captures(report) {
        let condition = &found[1];
        return Some(tr!(
            "The assertion `{condition}` does not hold.",
            "Не выполнено утверждение `{condition}`."
        ));
    }
    if report.contains("reached the end of a value-returning function") {
        return Some(tr!(
            "A function reaches its end without a `return`.",
            "Функция доходит до конца без `return`."
        ));
    }
    let found =
        pattern!(r"runtime error: (.*)|AddressSanitizer: ([a-z][a-z-]+)").captures(report)?;
    let what = found.get(1).or(found.get(2))?.as_str();
    Some(tr!(
        "It does something that the language leaves undefined: {what}.",
        "Программа делает то, что в языке не определено: {what}."
    ))
}
