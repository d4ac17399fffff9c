//! `grader import exercism`, on canonical data made up for these tests.

use crate::support::*;
use serde_json::{Value, json};

fn case(description: &str, property: &str, input: Value, expected: Value) -> Value {
    json!({"uuid": description, "description": description, "property": property, "input": input, "expected": expected})
}

fn import(cases: Value) -> (Scratch, Ran) {
    let scratch = Scratch::new();
    scratch.write(
        "data.json",
        json!({"exercise": "my-drill", "comments": ["Made up."], "cases": cases}).to_string(),
    );
    let ran = scratch.grader(&["import", "exercism", "data.json", "--out", "out"]);
    (scratch, ran)
}

#[test]
fn an_idiomatic_solution_passes_the_imported_task() {
    let power =
        |name, n: i32, expected| case(name, "powerOfTen", json!({"digitCount": n}), expected);
    let big: Value = serde_json::from_str("1000000000000000000000000000000").unwrap();
    let mut newer = power("two", 2, json!(100));
    (newer["uuid"], newer["reimplements"]) = (json!("newer"), json!("two"));
    let (scratch, ran) = import(json!([
        {"description": "small", "cases": [
            power("one", 1, json!(10)),
            power("one", 0, json!(1)),
            {"description": "inner", "cases": [power("two", 2, json!(99)), newer]},
        ]},
        {"description": "large", "cases": [power("one", 30, big)]},
        power("negative", -1, json!({"error": "some other words"})),
        case("rounded", "third", json!({"of": 1}), json!(0.33)),
        case("not only an error", "status", json!({}), json!({"error": null, "ok": true})),
    ]));
    ran.exits(0).says("reimplements");
    let solution = "def power_of_ten(count):\n    if count < 0:\n        raise ValueError('negative')\n    return 10 ** count\n\
        def third(of):\n    return of / 3\ndef status():\n    return {'error': None, 'ok': True}\n";
    let report =
        scratch
            .write("my_drill.py", solution)
            .report(&["check", "out/my-drill", "my_drill.py"]);
    assert_eq!(column(&report, "cases", "verdict"), ["pass"; 7]);
    assert!(column(&report, "cases", "id")[2].ends_with("small - inner - two"));
    for file in ["task.yaml", "canonical.yaml"] {
        assert!(
            scratch
                .read(&format!("out/my-drill/{file}"))
                .contains("exercism/problem-specifications")
        );
    }
    scratch.write(
        "my_drill.py",
        solution.replace("10 ** count", "10.0 ** count"),
    );
    assert_eq!(
        scratch.report(&["check", "out/my-drill", "my_drill.py"])["summary"]["failed"],
        1
    );
}

#[test]
fn arguments_keep_their_order() {
    let scratch = Scratch::new();
    let data = r#"{"exercise": "d", "cases": [{"description": "c", "property": "minus", "input": {"z": 5, "a": 3}, "expected": 2}]}"#;
    scratch
        .write("data.json", data)
        .grader(&["import", "exercism", "data.json", "--out", "."])
        .exits(0);
    scratch
        .write("s.py", "def minus(left, right):\n    return left - right\n")
        .grader(&["check", "d", "s.py"])
        .exits(0);
}

#[test]
fn digit_keys_reach_python_as_integers() {
    let (scratch, ran) = import(json!([case(
        "c",
        "total",
        json!({"by_score": {"1": "a", "10": "b"}}),
        json!(11)
    )]));
    ran.exits(0);
    scratch.write("s.py", "def total(by_score):\n    return sum(by_score)\n");
    scratch.grader(&["check", "out/my-drill", "s.py"]).exits(0);
}

#[test]
fn values_that_yaml_would_misread_survive() {
    let texts = [
        "no", "01", "1.10", "null", "~", "", " a ", "a: b", "# c", "- d", "a\n\n", "\n b", "\t",
        "é\u{85}", "\0", "*x",
    ];
    let values = texts
        .map(Value::from)
        .into_iter()
        .chain([json!({"1": [], "no": {}, "<<": null}), json!(1e-7)]);
    let (scratch, ran) = import(
        values
            .map(|value| {
                let expected = json!([value, value.as_str().map(|text| text.chars().count())]);
                case(
                    value.as_str().unwrap_or("other"),
                    "echo",
                    json!({"value": value}),
                    expected,
                )
            })
            .collect(),
    );
    ran.exits(0);
    scratch.write(
        "s.py",
        "def echo(value):\n    return [value, len(value) if isinstance(value, str) else None]\n",
    );
    let report = scratch.report(&["check", "out/my-drill", "s.py"]);
    assert_eq!(column(&report, "cases", "verdict"), ["pass"; 18]);
}

#[test]
fn what_is_no_plain_call_is_listed_with_the_reason() {
    for (odd, reason) in [
        (
            case(
                "odd one",
                "run",
                json!({"operations": [{"operation": "push"}]}),
                json!({}),
            ),
            "state",
        ),
        (
            case("odd one", "randomName", json!({}), json!("AB123")),
            "random",
        ),
        (
            case(
                "odd one",
                "keep",
                json!({"test": "(x) => x > 1"}),
                json!([]),
            ),
            "pseudo-code",
        ),
        (
            json!({"description": "odd one", "property": "f", "input": {}}),
            "expected",
        ),
    ] {
        let (_, ran) = import(json!([case("plain", "f", json!({}), json!(1)), odd]));
        ran.exits(0).says("odd one").says(reason);
        let (scratch, ran) = import(json!([odd]));
        ran.exits(2).says("odd one").says(reason);
        assert!(!scratch.path("out/my-drill").exists());
    }
}

#[test]
fn other_files_are_refused_clearly() {
    for (text, message) in [
        ("{", "not valid JSON"),
        ("[]", "`exercise`"),
        (r#"{"exercise": "../up", "cases": []}"#, "name"),
        (r#"{"exercise": "empty", "cases": []}"#, "no case"),
    ] {
        let scratch = Scratch::new();
        let ran = scratch.write("data.json", text).grader(&[
            "import",
            "exercism",
            "data.json",
            "--out",
            "out",
        ]);
        ran.exits(2).says("data.json").says(message);
    }
}
