//! What a Python function's answers and exceptions count as.

use crate::support::*;
use serde_json::{Value, json};

/// Evaluates its argument, so that one run can try many answers.
const EVALUATOR: &str = "import collections, datetime, fractions
def throw(error):
    raise error
def forever():
    return forever()
def passed_on():
    try:
        return resutl
    except NameError:
        raise
def endless_list():
    items = []
    items.append(items)
    return items
def f(code):
    return eval(code)
";

/// Each row is the declared type, a Python expression, the rest of its case, and the verdict that it must get.
fn assert_verdicts(rows: &[(&str, &str, Value, &str)]) -> Value {
    let mut task = String::from("task: t\nfunctions:\n");
    let mut cases = String::from("task: t\ncases:\n");
    let mut source = String::from(EVALUATOR);
    for (number, (returns, code, case, _)) in rows.iter().enumerate() {
        let function = format!("f{number}");
        task += &format!("  {function}: {{args: {{code: str}}, returns: '{returns}'}}\n");
        source += &format!("{function} = f\n");
        let mut case = case.clone();
        case["name"] = function.as_str().into();
        case["function"] = function.into();
        case["args"] = json!({"code": code});
        cases += &format!("  - {case}\n");
    }
    let scratch = Scratch::new();
    scratch
        .write("t/task.yaml", task)
        .write("t/cases.yaml", cases)
        .write("s.py", source);
    let report = scratch.report(&["check", "t", "s.py"]);
    let got: Vec<_> = rows
        .iter()
        .map(|row| row.1)
        .zip(column(&report, "cases", "verdict"))
        .collect();
    assert_eq!(
        got,
        rows.iter().map(|row| (row.1, row.3)).collect::<Vec<_>>()
    );
    report
}

fn expect(answer: Value) -> Value {
    json!({"expect": answer})
}

#[test]
fn a_container_in_a_union_must_have_a_declared_type() {
    let pair = || expect(json!([1, 2]));
    assert_verdicts(&[
        ("tuple[int, int] | none", "[1, 2]", pair(), "wrong"),
        ("tuple[int, int] | none", "(1, 2)", pair(), "pass"),
        ("list[int] | none", "[1, 2]", pair(), "pass"),
        ("tuple[int, int] | list[int]", "[1, 2]", pair(), "pass"),
    ]);
}

#[test]
fn a_slip_is_no_refusal_unless_the_solution_raises_it() {
    let rows = [
        ("resutl", "error"),
        ("passed_on()", "error"),
        ("__import__('nowhere')", "error"),
        ("forever()", "error"),
        ("1 +", "error"),
        ("endless_list()", "wrong"),
        ("int('x')", "pass"),
        ("throw(NameError(\"no such name: 'long'\"))", "pass"),
        ("throw(SyntaxError('unbalanced'))", "pass"),
        ("throw(RecursionError())", "pass"),
        ("throw(NotImplementedError('no such operator'))", "pass"),
    ];
    assert_verdicts(
        &rows.map(|(code, verdict)| ("any", code, json!({"expect_error": true}), verdict)),
    );
}

#[test]
fn declared_containers_are_checked_as_python_sees_them() {
    let pair = || expect(json!([1, 2]));
    let counts = || expect(json!({"1": 2}));
    let report = assert_verdicts(&[
        ("list[int]", "{1, 2}", pair(), "wrong"),
        ("list[int]", "(1, 2)", pair(), "wrong"),
        ("list[int]", "range(1, 3)", pair(), "wrong"),
        ("list[int] | none", "(1, 2)", pair(), "wrong"),
        ("tuple[int, int]", "[1, 2]", pair(), "wrong"),
        ("set[int]", "[1, 2]", pair(), "wrong"),
        (
            "list[tuple[int, int]]",
            "[[1, 2]]",
            expect(json!([[1, 2]])),
            "wrong",
        ),
        (
            "dict[int, int]",
            "[[1, 2]]",
            expect(json!([[1, 2]])),
            "wrong",
        ),
        ("dict[str, int]", "{1: 2}", counts(), "wrong"),
        ("dict[int, int]", "{'1': 2}", counts(), "wrong"),
        ("dict[int, int]", "{1: 2}", counts(), "pass"),
        (
            "dict[str, int]",
            "collections.Counter('11')",
            counts(),
            "pass",
        ),
        ("set[int]", "{1: 0, 2: 0}.keys()", pair(), "pass"),
        ("list[int] | tuple[int, int]", "(1, 2)", pair(), "pass"),
        ("list[int]", "[1.0, fractions.Fraction(2)]", pair(), "pass"),
        ("any", "(1, 2)", pair(), "pass"),
        ("any", "(n for n in [1, 2])", pair(), "pass"),
    ]);
    assert!(
        report
            .to_string()
            .contains("`result` must be a list, but it is a set."),
        "{report}"
    );
}

#[test]
fn a_value_that_json_cannot_carry_equals_nothing() {
    assert_verdicts(&[
        (
            "any",
            "datetime.date(1999, 9, 9)",
            expect(json!("<date object>")),
            "wrong",
        ),
        ("any", "[float('nan')]", expect(json!(["<nan>"])), "wrong"),
        ("any", "chr(0xD800)", expect(json!("?")), "wrong"),
        (
            "any",
            "{1: 'a', '1': 'b'}",
            expect(json!({"1": "b"})),
            "wrong",
        ),
        ("any", "{1: 'b'}", expect(json!({"1": "b"})), "pass"),
        ("any", "'<nan>'", expect(json!("<nan>")), "pass"),
    ]);
}

#[test]
fn a_reference_may_refuse_but_not_slip_or_return_an_object() {
    let generate = |body: &str| {
        let scratch = Scratch::new();
        let task = "task: t\nreference: ref.py\nfunctions:\n  f: {args: {n: int(0..3)}, returns: 'list[any]'}\n";
        scratch.write("t/task.yaml", task).write(
            "t/ref.py",
            format!("import datetime\ndef f(n):\n    {body}\n"),
        );
        scratch.grader(&["generate", "t"])
    };
    generate("return [datetime.date(2024, 1, 1 + n)]")
        .exits(2)
        .says("cannot hold its `date object`");
    generate("return n.apend(1)")
        .exits(2)
        .says("AttributeError");
    generate("raise SyntaxError('refused')").exits(0);
    generate("return (n, n)").exits(0);
}

#[test]
fn an_answer_of_two_megabytes_can_pass() {
    let task = "task: t\nfunctions:\n  give: {args: {n: int}}\n  show: {args: {n: int}, python: {prints: true}}\n";
    let case = |name| json!({"name": name, "function": name, "args": {"n": 2 << 20}, "expect": "x".repeat(2 << 20)});
    Scratch::new()
        .write("t/task.yaml", task)
        .write(
            "t/cases.yaml",
            format!(
                "task: t\ncases:\n  - {}\n  - {}\n",
                case("give"),
                case("show")
            ),
        )
        .write(
            "s.py",
            "def give(n):\n    return 'x' * n\ndef show(n):\n    print('x' * n, end='')\n",
        )
        .grader(&["check", "t", "s.py"])
        .exits(0);
}
