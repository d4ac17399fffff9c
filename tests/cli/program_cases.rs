//! The keys of a program's case, `each`, and the faults that stop a run before it starts.

use crate::support::*;
use serde_json::Value;

/// Prints the files that its arguments name, or else its input.
const CAT: &str = "\
import sys
for source in [open(name, 'rb') for name in sys.argv[1:]] or [sys.stdin.buffer]:
    sys.stdout.buffer.write(source.read())
";
const PIPED: &str = "program: piped\n";
const COPY_EACH: &str = r#"stdin: {file: "{path}"}, expect: {file: "{path}"}"#;

/// The task `t`, whose cases start on line 3 of `t/cases.yaml`.
fn suite(task_keys: &str, cases: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("cat.py", CAT)
        .write("t/task.yaml", format!("task: t\n{task_keys}"))
        .write("t/cases.yaml", format!("task: t\ncases:\n{cases}\n"));
    scratch
}

fn each(glob: &str) -> Scratch {
    suite(PIPED, &format!("- {{each: \"{glob}\", {COPY_EACH}}}"))
}

fn check(scratch: &Scratch) -> Value {
    scratch.report(&["check", "t", "--cmd", "python3 cat.py", "--timeout", "30"])
}

fn failed(report: &Value) -> Vec<&str> {
    let cases = column(report, "cases", "id")
        .into_iter()
        .zip(column(report, "cases", "verdict"));
    cases
        .filter(|(_, verdict)| *verdict != "pass")
        .map(|(id, _)| id)
        .collect()
}

#[track_caller]
fn refuses(scratch: &Scratch, place: &str, cause: &str) {
    let ran = scratch.grader(&["run", "t"]).exits(2);
    ran.says("1 problem in")
        .says(&format!("t/{place}: "))
        .says(cause);
}

#[test]
fn every_form_of_a_text_gives_exact_bytes() {
    let scratch = suite(
        PIPED,
        r#"
- {name: lines, stdin: [+1, 0x1F, null], expect: "+1\n0x1F\nnull\n"}
- {name: as typed, stdin: "+1\n0x1F\nnull\n", expect: [+1, 0x1F, null]}
- {name: binary, stdin: !!binary /wAK, expect: {file: data/bytes}}
- {name: a tag in a text, stdin: "a !!binary b", expect: !!binary YSAhIWJpbmFyeSBi}
- {name: any, stdin: "text\r\n", expect_any: [other, {file: data/text}]}
- {name: files, argv: [a, dir/b], files: {a: 1, dir/b: {file: data/text}}, expect: "1text\r\n"}
- {name: only an exit code, stdin: anything, expect_exit: 0}
- {name: no line end is added, stdin: a, expect: [a]}
- {name: other bytes, stdin: !!binary /gAK, expect: {file: data/bytes}}"#,
    );
    scratch
        .write("t/data/bytes", b"\xff\0\n")
        .write("t/data/text", "text\r\n");
    assert_eq!(
        failed(&check(&scratch)),
        ["t/cases/no line end is added", "t/cases/other bytes"]
    );
}

#[test]
fn each_names_its_cases_by_their_paths_in_order() {
    let scratch = each("in/**/*.txt");
    let long = "x".repeat(240);
    for name in [
        "b",
        "a/z",
        "a.b",
        "{stem} #1: [é]",
        "line\nbreak",
        &long,
        ".hidden",
    ] {
        scratch.write(&format!("t/in/{name}.txt"), name);
    }
    scratch.write("t/in/other.md", "");
    let report = check(&scratch);
    let names = ["a.b", "a/z", "b", "line\\nbreak", &long, "{stem} #1: [é]"];
    assert_eq!(
        column(&report, "cases", "id"),
        names.map(|name| format!("t/cases/in/{name}"))
    );
    assert_eq!(report["passed"], true);
}

#[test]
fn a_file_of_each_can_be_an_argument() {
    let scratch = Scratch::new();
    let case = r#"{each: ../in/*.txt, argv: ["{path}"], expect: {file: "{stem}.out"}}"#;
    scratch
        .write("cat.py", CAT)
        .write("t/task.yaml", format!("task: t\n{PIPED}"))
        .write("t/cases/all.yaml", format!("task: t\ncases: [{case}]"));
    for (name, output) in [("right", "1"), ("wrong", "2")] {
        scratch.write(&format!("t/in/{name}.txt"), "1");
        scratch.write(&format!("t/in/{name}.out"), output);
    }
    assert_eq!(failed(&check(&scratch)), ["t/all/in/wrong"]);
}

#[test]
fn yaml_data_is_not_taken_for_cases_but_a_faulty_case_file_is() {
    let scratch = each("**/in*.yaml");
    scratch
        .write("t/in.yaml", "task: wash up")
        .write("t/data/in.yaml", "{ not: [valid")
        .write("t/data/out.yaml", "- never named")
        .write("t/data/task.yaml", "kind: something else");
    assert_eq!(
        column(&check(&scratch), "cases", "id"),
        ["t/cases/data/in", "t/cases/in"]
    );

    scratch.write("t/data/more.yaml", "cases: []");
    refuses(&scratch, "data/more.yaml:1", "names no task");
}

#[test]
fn a_glob_leaves_out_the_files_of_the_task() {
    let scratch = each("*.yaml");
    scratch.write("t/data.yaml", "a: 1");
    assert_eq!(column(&check(&scratch), "cases", "id"), ["t/cases/data"]);
}

#[cfg(unix)]
#[test]
fn a_path_cannot_leave_the_folder_of_the_task() {
    for path in ["../cat.py", "../missing", "link", "up/cat.py"] {
        let scratch = suite(PIPED, &format!("- name: a\n  expect: {{file: {path}}}"));
        std::os::unix::fs::symlink("../cat.py", scratch.path("t/link")).unwrap();
        std::os::unix::fs::symlink("..", scratch.path("t/up")).unwrap();
        refuses(&scratch, "cases.yaml:4", "leads outside the task's folder");
    }
    refuses(
        &each("../*.py"),
        "cases.yaml:3",
        "leads outside the task's folder",
    );
}

#[test]
fn a_faulty_key_of_a_program_is_told_at_its_line() {
    for (key, cause) in [
        ("stdin: {file: gone.txt}", "`t/gone.txt` does not exist"),
        ("stdin: {file: /task.yaml}", "absolute path"),
        ("stdin: {file: .}", "is not a file"),
        ("stdin: {path: a}", "is not a text"),
        ("stdin: !!binary '?'", "not base64"),
        ("argv: -n 3", "not a list of words"),
        ("files: {../a: b}", "outside the working folder"),
        ("files: {a: b, a/c: d}", "cannot both be files"),
        ("expect_files: {/a: b}", "outside the working folder"),
        ("expect_contains: ['']", "an empty piece"),
        ("expect_output: a", "does not fit"),
        ("expect_error: ValueError", "expect_exit: nonzero"),
        ("steps: [a]", "does not fit"),
        ("expect_stdout: a", "did you mean `expect`?"),
        ("args: [-n, 3]", "under `argv`"),
        ("timeout: 0", "out of range"),
        ("at: spec.txt", "a file and a line"),
        ("compare: {json: true, regex: true}", "do not go together"),
        ("expect: '{'\n  compare: {json: true}", "not JSON"),
        (
            "expect_absent: (\n  compare: {regex: true}",
            "unclosed group",
        ),
    ] {
        let scratch = suite(PIPED, &format!("- name: a\n  {key}\n  expect_exit: 0"));
        refuses(&scratch, "cases.yaml:4", cause);
    }
    let scratch = suite(PIPED, "- {name: a, expect_exit: 256}");
    refuses(&scratch, "cases.yaml:3", "from 0 to 255");
    refuses(
        &suite(PIPED, "- {name: a, stdin: b}"),
        "cases.yaml:3",
        "no expectation",
    );
}

#[test]
fn a_faulty_glob_is_told_at_its_line() {
    for (glob, cause) in [
        ("*.txt", "matches no file"),
        ("gone/*", "matches no file"),
        ("[a", "not a glob"),
    ] {
        refuses(&each(glob), "cases.yaml:3", cause);
    }
    refuses(
        &suite(PIPED, "- {each: '*', expect: a}"),
        "cases.yaml:3",
        "uses neither",
    );
}

#[test]
fn a_fault_that_many_files_share_is_told_a_few_times() {
    let scratch = suite(PIPED, r#"- {each: "*.in", expect: {file: "{stem}.out"}}"#);
    for number in 0..50 {
        scratch.write(&format!("t/{number}.in"), "");
    }
    let ran = scratch.grader(&["run", "t"]).exits(2);
    ran.says("`t/0.out` does not exist")
        .says("40 more of the files");
}

#[test]
fn a_faulty_step_is_told_at_its_line() {
    for (step, cause) in [
        ("d = {1: 2}", "reads this step as a map"),
        ("{run: add(1, 2), expect: 3}", "cuts this step at a comma"),
        ("[1, 2]", "does not read this step as a text"),
        ("{expect: 3}", "has no `run`"),
        ("{run: f()}", "has no expectation"),
        ("{run: f(), expcet: 1}", "did you mean `expect`"),
        ("{run: f(), expect: 1, expect_error: true}", "more than one"),
        (
            "{run: f(), expect_error: it fails}",
            "not the name of a type",
        ),
        ("{run: f(), expect: !!binary aGk=}", "has no meaning here"),
    ] {
        let case = format!("- name: a\n  steps:\n  - |\n    x = 1\n\n  # - no step\n  - {step}");
        refuses(&suite("", &case), "cases.yaml:9", cause);
    }
}

#[test]
fn a_key_of_another_shape_is_refused() {
    for keys in [
        "args: {a: 1}, argv: [a], expect: 1",
        "steps: [f()], expect: 1",
    ] {
        let scratch = suite("", &format!("- {{name: a, {keys}}}"));
        refuses(&scratch, "cases.yaml:3", "does not fit");
    }
}

#[test]
fn a_faulty_key_of_a_task_is_told_at_its_line() {
    for (key, cause) in [
        ("program: pipe", "`piped`"),
        ("prelude: given.py", "`t/given.py` does not exist"),
        ("files: [../cat.py]", "outside the working folder"),
        ("interactor: game.py", "judges a whole program"),
        (
            "validator: a\nchecker: b\nprogram: true",
            "cannot both judge",
        ),
        ("source: {forbid: [for], require: [for]}", "stands twice"),
        (
            "tests: {command: a, solution: b, files: [c]}",
            "`t/c` does not exist",
        ),
        ("tests: {command: a}", "needs a `solution`"),
        (
            "functions: {f: {returns: 'tuple[int, str, ...]'}}",
            "a single type",
        ),
    ] {
        let scratch = Scratch::new();
        scratch.write("t/task.yaml", format!("task: t\n{key}\n"));
        refuses(&scratch, "task.yaml:2", cause);
    }
}

#[test]
fn a_case_changes_the_comparison_of_its_file_and_that_its_task() {
    let scratch = suite(
        "program: piped\ncompare: {json: true}\n",
        "- {name: words, stdin: ' a  b', expect: a b}\n\
         - {name: pattern, stdin: abc, expect: a.c, compare: {regex: true}}\n\
         - {name: other words, stdin: a c, expect: a b}\n\
         compare: {tokens: true}",
    );
    assert_eq!(failed(&check(&scratch)), ["t/cases/other words"]);
}

#[test]
fn a_report_points_at_the_document_that_a_case_is_from() {
    let report = check(&suite(
        PIPED,
        "- {name: a, at: '../spec.txt:355', expect: a}",
    ));
    let case = &report["cases"][0];
    assert_eq!(
        (&case["file"], &case["line"]),
        (&"spec.txt".into(), &355.into())
    );
}

#[test]
fn a_function_may_return_a_map_with_the_key_file() {
    let scratch = suite("", "- {name: a, args: {x: a.txt}, expect: {file: a.txt}}");
    scratch.write("t.py", "def t(x):\n    return {'file': x}\n");
    scratch
        .grader(&["check", "t", "t.py", "--timeout", "30"])
        .exits(0);
}

#[test]
fn generate_fills_in_steps_however_they_are_laid_out() {
    let before = "\
- name: a
  steps:
    - x = 2  # kept
    - {run: double(x)}
    - {run: double(1), expect: 2}
    - run: double(3)
    - run: |
        double(4)";
    let scratch = suite("reference: ref.py\n", before);
    scratch.write("t/ref.py", "def double(x):\n    return 2 * x\n");
    scratch.grader(&["generate", "t"]).exits(0);
    let after = before
        .replace("double(x)}", "double(x), expect: 4}")
        .replace("double(3)", "double(3)\n      expect: 6");
    assert_eq!(
        scratch.read("t/cases.yaml"),
        format!("task: t\ncases:\n{after}\n      expect: 8\n")
    );
}

#[test]
fn generate_fills_in_bytes_that_are_no_text_but_not_the_cases_of_a_glob() {
    let scratch = suite(
        "program: piped\nreference: cat.py\n",
        "- {name: a, stdin: !!binary /wAK}",
    );
    scratch
        .write("t/cat.py", CAT)
        .grader(&["generate", "t"])
        .exits(0);
    assert!(
        scratch
            .read("t/cases.yaml")
            .contains("expect: !!binary \"/wAK\"")
    );
    assert_eq!(check(&scratch)["passed"], true);

    let glob = r#"{task: t, cases: [{each: "*.py", stdin: {file: "{path}"}}]}"#;
    let ran = scratch
        .write("t/glob.yaml", glob)
        .grader(&["generate", "t"]);
    ran.exits(2)
        .says("glob.yaml:1: answers cannot be filled in");
}

#[test]
fn files_of_one_stem_are_told_apart_by_a_name() {
    let scratch = each("a.*");
    scratch.write("t/a.in", "1").write("t/a.txt", "2");
    refuses(&scratch, "cases.yaml:3", r#"add `name: "{path}"`"#);

    let named = format!(r#"{{task: t, cases: [{{each: a.*, name: "{{path}}", {COPY_EACH}}}]}}"#);
    let report = check(scratch.write("t/cases.yaml", named));
    assert_eq!(
        column(&report, "cases", "id"),
        ["t/cases/a.in", "t/cases/a.txt"]
    );
}
