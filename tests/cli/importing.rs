//! `grader import spec` and `grader import kattis`, and the suite that ships as an example.

use crate::support::*;

const FENCE: &str = "````````````````````````````````";
const IMPORT: [&str; 5] = ["import", "spec", "doc/Loud Spec.md", "--out", "t"];
const CHECK: [&str; 6] = [
    "import",
    "spec",
    "doc/Loud Spec.md",
    "--out",
    "t",
    "--check",
];

fn example(input: &str, output: &str) -> String {
    format!("{FENCE} example\n{input}\n.\n{output}\n{FENCE}\n")
}

fn document() -> String {
    let [tabs, digits] = [example("a→b ", "A→B "), example("1.50", "one")];
    format!("# White space\n{tabs}## Digits\n{digits}")
}

fn imported(document: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write(IMPORT[2], document).grader(&IMPORT).exits(0);
    scratch
}

fn shouting(scratch: &Scratch, flags: &[&str]) -> serde_json::Value {
    scratch.report(
        &[
            &["check", "t", "--cmd", "tr a-z A-Z", "--timeout", "20"],
            flags,
        ]
        .concat(),
    )
}

#[test]
fn examples_become_cases_that_point_at_the_document() {
    let scratch = imported(&document());
    let report = shouting(&scratch, &[]);
    assert_eq!(column(&report, "cases", "verdict"), ["pass", "wrong"]);
    assert_eq!(report["cases"][1]["file"], IMPORT[2]);
    assert_eq!(report["cases"][1]["line"], 8);
    assert_eq!(
        shouting(&scratch, &["--tag", "white-space"])["passed"],
        true
    );
}

#[test]
fn a_document_saved_another_way_gives_the_same_file() {
    let other = format!("\u{feff}{}", document().replace('\n', "\r\n"));
    let [plain, other] = [document(), other].map(|text| imported(&text).read("t/examples.yaml"));
    assert_eq!(plain, other);
}

#[test]
fn drift_is_noticed_and_mended_without_changing_an_id_or_the_task() {
    let scratch = imported(&document());
    scratch.grader(&CHECK).exits(0);
    let before = shouting(&scratch, &[]);
    let own_task = scratch.read("t/task.yaml") + "title: Mine\n";
    scratch.write("t/task.yaml", &own_task);

    scratch.write(IMPORT[2], example("new", "NEW") + &document());
    scratch.grader(&CHECK).exits(1).says("has changed");
    scratch.grader(&IMPORT).exits(0);
    scratch.grader(&CHECK).exits(0);
    let after = shouting(&scratch, &[]);
    assert_eq!(
        column(&after, "cases", "id")[1..],
        column(&before, "cases", "id")
    );
    assert_eq!(scratch.read("t/task.yaml"), own_task);
}

#[test]
fn cases_that_were_edited_are_not_replaced() {
    let scratch = imported(&document());
    let edited = scratch.read("t/examples.yaml").replace("one", "two");
    scratch.write("t/examples.yaml", &edited);
    scratch.grader(&CHECK).exits(1).says("by hand");
    scratch.grader(&IMPORT).exits(2).says("nothing was written");
    assert_eq!(scratch.read("t/examples.yaml"), edited);
}

#[test]
fn a_malformed_document_is_refused_at_its_line() {
    for (text, cause) in [
        (
            format!("\n{FENCE} example\na\n.\n"),
            "Spec.md:2: the example is not closed",
        ),
        (
            format!("{FENCE} example\na\n{FENCE}\n"),
            "Spec.md:1: the example has no line with one dot",
        ),
        ("# Prose\n".into(), "has no example"),
    ] {
        let scratch = Scratch::new();
        scratch
            .write(IMPORT[2], text)
            .grader(&IMPORT)
            .exits(2)
            .says(cause);
        assert!(!scratch.path("t").exists());
    }
}

const IMPORT_PACKAGE: [&str; 5] = ["import", "kattis", "half", "--out", "t"];

fn package(settings: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("half/problem.yaml", settings)
        .write("half/data/sample/1.in", "2\n")
        .write("half/data/sample/1.ans", "Half 1.0\n")
        .write("half/data/secret/odd [a]/1.in", "3\n")
        .write("half/data/secret/odd [a]/1.ans", "Half 1.5\n");
    scratch
}

/// The verdicts on a program that prints this expression of its number `n`.
fn verdicts(scratch: &Scratch, printed: &str) -> String {
    scratch.write("mine.py", format!("n = int(input())\nprint({printed})\n"));
    let report = scratch.report(&["check", "t", "mine.py", "--timeout", "20"]);
    column(&report, "cases", "verdict").join(" ")
}

#[test]
fn samples_are_visible_and_words_are_compared_in_any_case() {
    let scratch = package("name: {sv: Halva}\nlimits: {time_limit: 1.5, memory: 256}\n");
    scratch
        .grader(&IMPORT_PACKAGE)
        .exits(0)
        .says("--memory 256");
    assert!(scratch.read("t/task.yaml").contains("timeout: 1.5"));
    assert_eq!(verdicts(&scratch, "' HALF\\n', n / 2"), "pass pass");
    assert_eq!(verdicts(&scratch, "'Half', n / 2 + 0.001"), "wrong wrong");
    let report = scratch.report(&["check", "t", "mine.py", "--timeout", "20"]);
    assert_eq!(
        column(&report, "cases", "id"),
        ["half/sample/1", "half/secret/#1"]
    );
    scratch
        .grader(&IMPORT_PACKAGE)
        .exits(2)
        .says("exists already");
}

#[test]
fn the_flags_of_the_problem_and_of_a_group_hold() {
    let scratch = package("validator_flags: case_sensitive\n");
    scratch.write(
        "half/data/secret/testdata.yaml",
        "output_validator_flags: float_tolerance 1e-2\n",
    );
    scratch.grader(&IMPORT_PACKAGE).exits(0);
    assert_eq!(verdicts(&scratch, "'Half', n / 2 + 0.001"), "wrong pass");
    assert_eq!(verdicts(&scratch, "'half', n / 2"), "wrong wrong");
}

#[test]
fn a_packages_validator_judges_with_its_flags_and_goes_into_a_handout() {
    let scratch = package("validation: custom\nvalidator_flags: Half\n");
    scratch
        .write(
            "half/output_validators/v/main.py",
            "import sys, codes\nsys.exit(codes.of(input().split()[0] == sys.argv[4]))\n",
        )
        .write(
            "half/output_validators/v/codes.py",
            "def of(right): return 42 if right else 43\n",
        );
    scratch.grader(&IMPORT_PACKAGE).exits(0);
    assert_eq!(verdicts(&scratch, "'Half of it'"), "pass pass");
    scratch.grader(&["handout", "t", "--out", "h"]).exits(0);
    scratch
        .grader(&["check", "h", "mine.py", "--timeout", "20"])
        .exits(0);
    assert_eq!(verdicts(&scratch, "'half', n / 2"), "wrong wrong");
}

#[test]
fn an_interactive_problems_validator_is_its_interactor() {
    let scratch = package("type: interactive\n");
    scratch.write(
        "half/output_validator/talk.py",
        "import sys\nn = int(open(sys.argv[1]).read())\nprint(n + 1, flush=True)\nsys.exit(42 if int(input()) == n else 43)\n",
    );
    scratch.grader(&IMPORT_PACKAGE).exits(0);
    assert_eq!(verdicts(&scratch, "n - 1"), "pass pass");
    assert_eq!(verdicts(&scratch, "n"), "wrong wrong");
}

#[test]
fn a_package_that_cannot_be_imported_leaves_nothing() {
    for (settings, file, cause) in [
        (
            "validation: custom",
            "output_validators/v.cc",
            "none of `c++`, `g++`, `clang++` is on the PATH",
        ),
        (
            "validation: custom",
            "notes.txt",
            "has no folder `output_validator`",
        ),
        ("validator_flags: lenient", "notes.txt", "no flag `lenient`"),
        ("type: multi-pass", "notes.txt", "`multi-pass`"),
        ("", "data/secret/2.in", "2.in` has no `.ans`"),
    ] {
        let scratch = package(settings);
        scratch.write(&format!("half/{file}"), "");
        let mut import = scratch.command(&IMPORT_PACKAGE);
        Ran::of(import.env("PATH", scratch.path("half")))
            .exits(2)
            .says(cause);
        assert_eq!(scratch.path("").read_dir().unwrap().count(), 1, "{cause}");
    }
}

#[test]
fn the_example_suite_passes_its_right_parser_and_catches_the_other() {
    let suite = repo("examples/tasks/ini");
    let failures = |parser: &str| {
        let parser = format!("{suite}/{parser}");
        let report = Scratch::new().report(&["check", &suite, &parser, "--timeout", "20"]);
        let cases = column(&report, "cases", "id")
            .into_iter()
            .zip(column(&report, "cases", "verdict"));
        let failed = cases.filter(|(_, verdict)| *verdict != "pass");
        failed.map(|(id, _)| id.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(failures("solution.py"), [""; 0]);
    assert_eq!(
        failures("wrong/hasty.py"),
        [
            "ini/cases/valid/equals-in-value",
            "ini/cases/invalid/key-twice"
        ]
    );
}
