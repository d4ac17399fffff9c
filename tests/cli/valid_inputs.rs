//! Made-up inputs keep to `assume`, to the teacher's maker, and to what the cases have in common.

use crate::own_tasks::task;
use crate::support::*;
use serde_json::{Value, json};

const SEARCH: &str = "def f(xs, x):\n    return sum(item < x for item in xs)\n";

fn assuming(args: &str, assume: &str, cases: &[&str]) -> Scratch {
    let settings =
        format!("reference: ref.py\nfunctions:\n  f:\n    args: {{{args}}}\n    assume: {assume}");
    let scratch = task(&settings, cases);
    if cases.is_empty() {
        scratch.write("t/cases.yaml", "task: t\ncases: []\n");
    }
    scratch
}

fn check(scratch: &Scratch, flags: &[&str]) -> Value {
    scratch.report(&[&["check", "t", "s.py", "--timeout", "20"], flags].concat())
}

/// A solution that leaves the file `invalid` behind if it is given arguments that do not meet the condition.
fn guarded(scratch: &Scratch, params: &str, condition: &str, result: &str) {
    let trace = scratch.path("invalid");
    let guard = format!("if not ({condition}): open({trace:?}, 'w')");
    scratch.write(
        "s.py",
        format!("def f({params}):\n    {guard}\n    return {result}\n"),
    );
}

#[test]
fn a_tight_assumption_still_gives_varied_inputs_and_long_ones() {
    let list = "xs: 'list[int](0..40)'";
    for (args, params, assume) in [
        (list, "xs", "xs == sorted(set(xs))"),
        (list, "xs", "sorted(xs) == list(range(len(xs)))"),
        (
            list,
            "xs",
            "all(abs(a - b) <= 2 for a, b in zip(xs, xs[1:]))",
        ),
        (
            "xs: 'list[int](0..40)', ys: 'list[int](0..40)', n: int",
            "xs, ys, n",
            "n == len(xs) == len(ys)",
        ),
        (
            "xs: 'list[tuple[int, bool]](0..40)'",
            "xs",
            "len(dict(xs)) == len(xs)",
        ),
        (
            "xs: 'str[\"()\"](0..40)'",
            "xs",
            "xs.count('(') * 2 == len(xs) and all(xs[:i].count(')') * 2 <= i for i in range(len(xs)))",
        ),
    ] {
        let scratch = assuming(args, assume, &[]);
        scratch.write(
            "t/ref.py",
            format!("def f({params}):\n    return len(xs) if {assume} else -1\n"),
        );
        scratch
            .grader(&["generate", "t"])
            .exits(0)
            .never_says("inputs:");
        scratch.grader(&["generate", "t", "--check"]).exits(0);

        let report = scratch.report(&["run", "t"]);
        let cases = report["cases"].as_array().unwrap();
        let mut lengths: Vec<_> = cases
            .iter()
            .map(|case| case["expected"].as_i64().unwrap())
            .collect();
        lengths.sort();
        lengths.dedup();
        assert!(
            cases.len() >= 40 && lengths.len() >= 10,
            "{assume}: {lengths:?}"
        );
        assert!(
            lengths[0] == 0 && lengths[lengths.len() - 1] >= 24,
            "{assume}: {lengths:?}"
        );
    }
}

#[test]
fn neither_deep_nor_shrinking_breaks_the_assumption() {
    let scratch = assuming(
        "xs: 'tuple[int, ...]', x: int",
        "list(xs) == sorted(xs) and x in xs",
        &["name: c, args: {xs: [1, 5], x: 5}, expect: 1"],
    );
    scratch.write("t/ref.py", SEARCH);
    let valid = "type(xs) is tuple and list(xs) == sorted(xs) and x in xs";
    guarded(&scratch, "xs, x", valid, "xs.index(x)");
    assert_eq!(check(&scratch, &["--deep"])["passed"], true);

    guarded(
        &scratch,
        "xs, x",
        valid,
        "sum(item <= x for item in xs) - 1",
    );
    assert_eq!(
        check(&scratch, &["--deep"])["findings"][0]["args"],
        json!({"xs": [0, 0], "x": 0})
    );
    assert!(!scratch.path("invalid").exists());
}

#[test]
fn a_faulty_assumption_is_the_teachers_fault() {
    for (assume, place) in [
        ("n <", "task.yaml:6"),
        ("m > 0", "task.yaml:6"),
        ("n > 5", "cases.yaml:4"),
        ("len(n) > 0", "cases.yaml:4"),
    ] {
        let scratch = assuming("n: int", assume, &["name: c, args: {n: 1}, expect: 1"]);
        let identity = "def f(n):\n    return n\n";
        scratch.write("t/ref.py", identity).write("s.py", identity);
        for command in [
            &["check", "t", "s.py"][..],
            &["run", "t"],
            &["generate", "t"],
        ] {
            scratch.grader(command).exits(2).says(place);
        }
    }
}

#[test]
fn a_case_that_expects_a_refusal_may_break_the_assumption() {
    let scratch = assuming(
        "n: int",
        "n > 0",
        &["name: c, args: {n: 0}, expect_error: true"],
    );
    scratch.write("s.py", "def f(n):\n    raise ValueError\n");
    assert_eq!(check(&scratch, &[])["passed"], true);
}

#[test]
fn an_assumption_that_is_too_tight_suggests_a_maker() {
    for (assume, code) in [("len(xs) < 0", 2), ("xs in ([], [0], [1])", 0)] {
        let scratch = assuming("xs: 'list[int]'", assume, &[]);
        scratch.write("t/ref.py", "def f(xs):\n    return 0\n");
        scratch
            .grader(&["generate", "t"])
            .exits(code)
            .says("task.yaml:6")
            .says("`inputs:`");
    }
}

const WITH_A_MAKER: &str =
    "reference: ref.py\ninputs: maker.py\nfunctions: {f: {args: {xs: 'list[int]'}}}";

#[test]
fn with_a_maker_alone_only_its_inputs_are_sent() {
    let scratch = task(
        WITH_A_MAKER,
        &["name: c, args: {xs: [700, 7, 70]}, expect: 777"],
    );
    let maker = "import random\ndef f(seed, size):\n    rng = random.Random(seed)\n    \
                 return {'xs': [7 * rng.randint(1, 9) for _ in range(size + 1)]}\n";
    scratch
        .write("t/maker.py", maker)
        .write("t/ref.py", "def f(xs):\n    return sum(xs)\n");
    let valid = "xs and all(x and x % 7 == 0 for x in xs)";

    guarded(&scratch, "xs", valid, "sum(xs[:2])");
    let shrunk = check(&scratch, &[])["findings"][0]["args"]["xs"].clone();
    assert!(
        shrunk.as_array().unwrap().len() == 3 && shrunk[0] != 700,
        "{shrunk}"
    );
    guarded(&scratch, "xs", valid, "sum(xs[:30])");
    assert_eq!(
        column(&check(&scratch, &["--deep"]), "cases", "verdict"),
        ["pass", "wrong"]
    );
    scratch.grader(&["generate", "t"]).exits(0);
    scratch.grader(&["generate", "t", "--check"]).exits(0);
    scratch
        .grader(&["generate", "t", "--check", "--seed", "1"])
        .exits(1);
    check(&scratch, &[]);
    assert!(!scratch.path("invalid").exists());
}

#[test]
fn a_faulty_maker_is_the_teachers_fault() {
    for (maker, complaint) in [
        ("def f(seed, size):\n    return [1]\n", "{xs: list[int]}"),
        (
            "def f(seed, size):\n    return {'xs': ['a']}\n",
            "{xs: list[int]}",
        ),
        ("def f(seed, size):\n    return 1 // size\n", "maker.py:2"),
        ("def other(seed, size):\n    pass\n", "`f`"),
    ] {
        let scratch = task(WITH_A_MAKER, &["name: c, args: {xs: []}, expect: 0"]);
        scratch
            .write("t/maker.py", maker)
            .write("t/ref.py", "def f(xs):\n    return 0\n");
        scratch
            .grader(&["generate", "t"])
            .exits(2)
            .says("task.yaml:3")
            .says(complaint);
        scratch
            .grader(&["check", "t", "t/ref.py", "--deep"])
            .exits(2)
            .says(complaint);
    }
}

#[test]
fn a_maker_gives_a_whole_program_its_inputs() {
    let scratch = task(
        "program: true\nreference: ref.py\ninputs: maker.py",
        &["name: c, stdin: [2], expect: [4]"],
    );
    scratch
        .write(
            "t/maker.py",
            "def main(seed, size):\n    return f'{size}\\n'\n",
        )
        .write("t/ref.py", "print(int(input()) ** 2)\n")
        .write("s.py", "print(int(input('Number? ')) * 2)\n");
    assert_eq!(
        check(&scratch, &["--deep"])["findings"][0]["stdin"],
        json!(["1"])
    );
    scratch.grader(&["generate", "t"]).exits(0);
    scratch.grader(&["run", "t"]).exits(0);
    assert_eq!(check(&scratch, &[])["passed"], false);
}

/// A task whose reference refuses 2 and crashes on 0, with the file that the last release generated for it.
fn dividing() -> Scratch {
    let scratch = Scratch::new();
    for name in ["task.yaml", "reference.py", "generated.yaml"] {
        let text =
            std::fs::read(repo(&format!("tests/fixtures/generated_earlier/{name}"))).unwrap();
        scratch.write(&format!("t/{name}"), text);
    }
    scratch
}

#[test]
fn only_the_references_own_raise_is_a_refusal() {
    let scratch = dividing();
    scratch
        .grader(&["generate", "t"])
        .exits(0)
        .says("1 input was dropped")
        .says("reference.py:4");
    let generated = scratch.read("t/generated.yaml");
    assert!(
        !generated.contains("f(0)") && generated.matches("expect_error").count() == 1,
        "{generated}"
    );

    scratch.write(
        "s.py",
        "def f(n):\n    assert n != 2\n    return n and 12 // n\n",
    );
    scratch
        .grader(&["check", "t", "s.py", "--deep"])
        .exits(0)
        .says("such as f(0)");
}

/// A task of the function `f(n)` with these cases, after `generate`.
fn generated_for(reference: &str, cases: &str) -> Scratch {
    let scratch = Scratch::new();
    let task = "task: t\nreference: r.py\nfunctions: {f: {args: {n: 'int(0..5)'}}}\n";
    scratch.write("t/task.yaml", task);
    scratch.write("t/r.py", reference);
    scratch.write("t/cases.yaml", format!("task: t\ncases: [{cases}]\n"));
    scratch.grader(&["generate", "t"]).exits(0);
    scratch.grader(&["generate", "t", "--check"]).exits(0);
    scratch.grader(&["run", "t"]).exits(0);
    scratch
}

#[test]
fn made_up_cases_of_a_function_that_prints_ask_for_its_output() {
    for expectation in ["", ", expect_output: '**'"] {
        let case = format!("{{name: two, args: {{n: 2}}{expectation}}}");
        let scratch = generated_for("def f(n):\n    print('*' * n)\n", &case);
        assert!(scratch.read("t/cases.yaml").contains("expect_output"));
        scratch.write("s.py", "def f(n):\n    print('*' * n)\n    return n\n");
        assert_eq!(check(&scratch, &["--deep"])["passed"], true);
        scratch.write("s.py", "def f(n):\n    print('*' * min(n, 3))\n");
        let ran = scratch.grader(&["check", "t", "s.py"]);
        ran.exits(1).says("f(4)").says("\"****\"");
    }
}

#[test]
fn what_a_reference_prints_beside_its_answers_is_not_asked() {
    let reference = "def f(n):\n    print('trying', n)\n    return n or None\n";
    let scratch = generated_for(reference, "{name: two, args: {n: 2}, expect: 2}");
    assert!(!scratch.read("t/generated.yaml").contains("trying"));
}

#[test]
fn made_up_refusals_have_the_type_that_the_cases_name() {
    let refusing =
        |error| format!("def f(n):\n    if n > 3:\n        raise {error}\n    return n\n");
    for (expected, passes) in [("LookupError", false), ("true", true)] {
        let case = format!("{{name: four, args: {{n: 4}}, expect_error: {expected}}}");
        let scratch = generated_for(&refusing("KeyError"), &case);
        scratch.write("s.py", refusing("IndexError if n == 4 else ValueError"));
        assert_eq!(check(&scratch, &[])["passed"], passes);
    }
}

#[test]
fn what_the_last_release_generated_is_still_up_to_date() {
    let scratch = dividing();
    scratch
        .grader(&["generate", "t", "--check"])
        .exits(0)
        .says("dropped");
    scratch.write(
        "t/reference.py",
        scratch.read("t/reference.py").replace("12", "24"),
    );
    scratch.grader(&["generate", "t", "--check"]).exits(1);
}

#[test]
fn a_new_assumption_replaces_the_generated_cases_that_break_it() {
    let scratch = dividing();
    scratch.write(
        "t/task.yaml",
        scratch.read("t/task.yaml") + "    assume: n > 0\n",
    );
    scratch
        .grader(&["run", "t"])
        .exits(2)
        .says("grader generate");
    scratch
        .grader(&["generate", "t"])
        .exits(0)
        .never_says("dropped");
    scratch.grader(&["run", "t"]).exits(0);
}

#[test]
fn without_a_signature_shrinking_keeps_what_all_cases_have_in_common() {
    let scratch = task(
        "reference: ref.py",
        &[
            "name: a, args: {xs: [10, 20, 30, 40, 50, 60], x: 40}, expect: 3",
            "name: b, args: {xs: [15, 25, 35, 45], x: 99}, expect: 4",
        ],
    );
    scratch.write("t/ref.py", SEARCH);
    let valid = "xs and xs == sorted(set(xs)) and min(xs + [x]) > 0";
    guarded(&scratch, "xs, x", valid, "sum(item <= x for item in xs)");
    let report = check(&scratch, &["--deep"]);
    assert_eq!(column(&report, "cases", "verdict"), ["wrong", "pass"]);
    assert_eq!(
        report["findings"][0]["args"]["xs"]
            .as_array()
            .unwrap()
            .len(),
        1,
        "{report}"
    );
    assert!(!scratch.path("invalid").exists());
}

#[test]
fn generate_fills_in_the_answers_of_steps() {
    let scratch = Scratch::new();
    let jar = "class Jar:\n    n = 0\n    def put(self, n):\n        if n < 0:\n            raise ValueError\n        \
               self.n += n\n";
    let cases = |last: &str| {
        format!(
            "task: t\ncases:\n  - name: a\n    steps:\n      - jar = Jar()\n      - jar.put(2)\n      - run: jar.n\n      \
             - run: jar.put(-1)\n      - {{run: '1 // 0', expect_error: true}}\n      - run: {last}\n"
        )
    };
    scratch
        .write("t/task.yaml", "task: t\nreference: ref.py\n")
        .write("t/ref.py", jar);
    scratch.write("t/cases.yaml", cases("jar.size"));
    scratch
        .grader(&["generate", "t"])
        .exits(2)
        .says("cases.yaml:10")
        .says("AttributeError");

    scratch.write("t/cases.yaml", cases("print('*' * jar.n)"));
    scratch.grader(&["generate", "t"]).exits(0);
    let filled = scratch.read("t/cases.yaml");
    for answer in [
        "expect: 2",
        "expect_error: ValueError",
        "expect_output: \"**\"",
    ] {
        assert!(filled.contains(answer), "{filled}");
    }
    scratch.grader(&["generate", "t", "--check"]).exits(0);
    scratch.grader(&["run", "t"]).exits(0);
}

#[test]
fn generate_fills_in_what_a_piped_program_prints_or_refuses() {
    let cases = [
        "name: a, stdin: \"x \"",
        "name: b, stdin: \"\"",
        "name: c, stdin: \"é(\"",
        "name: d, stdin: \"((\", compare: {regex: true}",
    ];
    let scratch = task("program: piped\nreference: ref.py", &cases);
    let reference = "import sys\ndata = sys.stdin.buffer.read()\nif not data:\n    sys.exit(3)\nsys.stdout.buffer.write(data[1:])\n";
    scratch
        .write("t/ref.py", reference)
        .grader(&["generate", "t"])
        .exits(0);
    let filled = scratch.read("t/cases.yaml");
    for answer in ["expect: \" \"", "expect_exit: nonzero", "!!binary"] {
        assert!(filled.contains(answer), "{filled}");
    }
    scratch.grader(&["run", "t"]).exits(0);
}

#[test]
fn the_example_passes_a_solution_that_relies_on_the_assumption() {
    let task = repo("examples/tasks/top-k");
    let check = |file: &str| {
        Scratch::new().report(&[
            "check",
            &task,
            &format!("{task}/{file}"),
            "--deep",
            "--timeout",
            "20",
        ])
    };
    assert_eq!(check("solution.py")["passed"], true);
    assert_eq!(
        check("teacher/wrong/from_the_end.py")["findings"][0]["args"],
        json!({"lst": [0], "k": 0})
    );
}
