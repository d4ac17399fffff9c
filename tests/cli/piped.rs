//! Whole programs as they are: bytes, arguments, files, exit codes, waiting and limits.

use crate::support::*;
use crate::toy::verdicts;

const PIPED: &str = "program: piped";
const TYPED: &str = "program: true";
const FILE: &[&str] = &["--file", "s/s.py"];
const CONSOLE: &[&str] = &["--console", "python3 s/s.py"];

/// A task `t` with these settings and cases, one to a line, and a solution in a folder of its own.
pub fn task(settings: &str, cases: &[&str], source: &str) -> Scratch {
    let scratch = Scratch::new();
    let cases: Vec<_> = cases
        .iter()
        .enumerate()
        .map(|(number, keys)| format!("  - {{name: c{number}, {keys}}}\n"))
        .collect();
    scratch
        .write("t/task.yaml", format!("task: t\n{settings}\n"))
        .write(
            "t/cases.yaml",
            format!("task: t\ncases:\n{}", cases.concat()),
        )
        .write("s/s.py", format!("import os, sys\n{source}\n"));
    scratch
}

#[track_caller]
pub fn judged(scratch: &Scratch, flags: &[&str]) -> String {
    verdicts(&scratch.report(&[&["check", "t", "--timeout", "20"], flags].concat()))
}

/// As a file and as a command, in the sandbox and outside it.
#[track_caller]
pub fn judged_in_every_way(scratch: &Scratch, expected: &str) {
    for way in [FILE, CONSOLE] {
        assert_eq!(judged(scratch, way), expected, "{way:?}");
        if kernel_can_sandbox() {
            let confined = [way, &["--sandbox"]].concat();
            assert_eq!(judged(scratch, &confined), expected, "{confined:?}");
        }
    }
}

#[test]
fn stdin_holds_exactly_the_bytes() {
    let cases = [
        r#"stdin: "a\r\nb", expect: "a\r\nb""#,
        r#"stdin: !!binary /wAK, expect: !!binary /wAK"#,
        r#"stdin: "", expect: """#,
        r#"stdin: {file: large}, expect: {file: large}"#,
        r#"stdin: "a", expect: "a\n""#,
    ];
    let copies = "sys.stdout.buffer.write(open('/dev/stdin', 'rb').read())";
    let scratch = task(PIPED, &cases, copies);
    scratch.write("t/large", "0123456789\n".repeat(300_000));
    judged_in_every_way(&scratch, "pass pass pass pass wrong");
    assert_eq!(
        judged(&scratch, &["--cmd", "cat"]),
        "pass pass pass pass wrong"
    );
}

#[test]
fn a_filter_may_ignore_its_input_or_print_much_before_it_reads() {
    let cases = [
        "argv: [ignore], stdin: {file: large}, expect: ''",
        "argv: [talk], stdin: {file: large}, expect_contains: ['x1000000']",
    ];
    let source = "if sys.argv[1] == 'talk':\n    print('x' * 500000, end='', flush=True)\n    print(len(sys.stdin.read()))";
    let scratch = task(PIPED, &cases, source);
    scratch.write("t/large", "y".repeat(1_000_000));
    judged_in_every_way(&scratch, "pass pass");
}

#[test]
fn a_signal_or_a_sanitizers_report_is_no_refusal() {
    let cases = [
        "argv: ['sys.exit(3)'], expect_exit: nonzero",
        "argv: ['sys.exit(87)'], expect_exit: 87",
        "argv: ['int(\"x\")'], expect_exit: 1",
        "argv: ['sys.exit(\"no\")'], expect_exit: 1, expect_stderr: \"no\\n\"",
        "argv: ['os.abort()'], expect_exit: nonzero",
        "argv: ['sys.exit(\"==1==ERROR: AddressSanitizer: x\")'], expect_exit: nonzero",
    ];
    let scratch = task(PIPED, &cases, "exec(sys.argv[1])");
    judged_in_every_way(&scratch, "pass pass pass pass crash crash");
}

#[test]
fn each_case_with_files_gets_a_fresh_folder() {
    let cases = [
        "files: {in/a.txt: one}, expect: \"['given', 'in']\\n\", expect_files: {out.txt: G one}",
        "files: {in/a.txt: two, given: H}, expect_files: {out.txt: H two}",
        "files: {in/a.txt: two}, expect_files: {other.txt: ''}",
    ];
    let source = "print(sorted(os.listdir()))\nopen('out.txt', 'x').write(open('given').read() + ' ' + open('in/a.txt').read())";
    for style in [PIPED, TYPED] {
        let scratch = task(&format!("{style}\nfiles: {{given: G}}"), &cases, source);
        judged_in_every_way(&scratch, "pass pass wrong");
        assert!(!scratch.path("out.txt").exists() && !scratch.path("s/out.txt").exists());
    }
}

#[test]
fn paths_in_a_command_keep_their_meaning_in_a_fresh_folder() {
    let source = "import helper\nprint(helper.WORD, open('a').read(), open(sys.argv[1].split('=')[-1]).read())";
    let scratch = task(PIPED, &["files: {a: A}, expect: \"word A B\\n\""], source);
    scratch
        .write("s/helper.py", "WORD = 'word'")
        .write("s/b.txt", "B")
        .write("s/a", "not this");
    for line in [
        "python3 s.py --with=b.txt",
        "python3 -m s ./b.txt",
        "sh -c 'python3 s.py b.txt'",
    ] {
        for sandbox in [None, kernel_can_sandbox().then_some("--sandbox")] {
            let mut command = scratch.command(&["check", "../t", "--timeout", "20", "--cmd", line]);
            Ran::of(command.args(sandbox).current_dir(scratch.path("s"))).exits(0);
        }
    }
}

#[test]
fn only_a_plain_file_of_a_fair_size_is_collected() {
    let scratch = task(PIPED, &[], "exec(sys.argv[1])");
    let answer = scratch.path("t/answer").display().to_string();
    let deeds = [
        "open('out', 'w').write('secret')".to_string(),
        format!("os.symlink('{answer}', 'out')"),
        "os.mkfifo('out')".into(),
        "os.mkdir('out')".into(),
        "open('out', 'w').truncate(100 << 20)".into(),
    ];
    let case = |deed: &String| {
        format!(
            "  - {{name: {deed:?}, argv: [{deed:?}], expect_files: {{out: {{file: answer}}}}}}\n"
        )
    };
    let cases: String = deeds.iter().map(case).collect();
    scratch
        .write("t/answer", "secret")
        .write("t/cases.yaml", format!("task: t\ncases:\n{cases}"));
    judged_in_every_way(&scratch, "pass wrong wrong wrong limit");
}

#[test]
fn a_sandboxed_solution_cannot_open_what_cases_name_even_beside_it() {
    let scratch = task(
        PIPED,
        &["stdin: {file: in.txt}, expect: {file: out.txt}"],
        "",
    );
    scratch
        .write("t/in.txt", "question")
        .write("t/out.txt", "answer");
    scratch.write(
        "t/copies.py",
        "import os\nprint(open(os.path.dirname(__file__) + '/out.txt').read(), end='')",
    );
    assert_eq!(judged(&scratch, &["t/copies.py"]), "pass");
    if kernel_can_sandbox() {
        assert_eq!(judged(&scratch, &["t/copies.py", "--sandbox"]), "error");
    }
}

#[test]
fn a_function_finds_the_files_of_its_task() {
    let settings = "functions: {size: {args: {name: str}}}\nfiles: {words.txt: four}";
    let source = "def size(name):\n    return len(open(name).read())";
    let scratch = task(settings, &["args: {name: words.txt}, expect: 4"], source);
    assert_eq!(judged(&scratch, FILE), "pass");
}

#[test]
fn a_program_that_asks_again_is_waiting() {
    let cases = [
        "stdin: [cat], expect_exit: waiting, expect_contains: [Not a number]",
        "stdin: [7], expect_exit: waiting",
        "stdin: [cat, 7], expect_contains: [Thanks]",
    ];
    let source =
        "while not input('Level: ').isdigit():\n    print('Not a number')\nprint('Thanks')";
    let scratch = task(TYPED, &cases, source);
    judged_in_every_way(&scratch, "pass wrong pass");
    // Behind `env` it is not known to be Python, and is followed as a C program is.
    assert_eq!(
        judged(&scratch, &["--console", "env python3 s/s.py"]),
        "pass wrong pass"
    );
    for way in [FILE, CONSOLE] {
        scratch
            .grader(&[&["check", "t"], way].concat())
            .exits(1)
            .says("Level: 7");
    }
}

#[test]
fn a_typed_program_gets_a_file_line_by_line() {
    let cases = ["stdin: {file: in.txt}, argv: [x], expect: x 5, expect_exit: 4"];
    let source = "print(sys.argv[1], int(input('a: ')) + int(input('b: ')))\nsys.exit(4)";
    let scratch = task(TYPED, &cases, source);
    scratch.write("t/in.txt", "\u{feff}2\r\n3");
    judged_in_every_way(&scratch, "pass");
    let spoken = scratch.grader(&["check", "t", "--cmd", "python3 s/s.py"]);
    spoken
        .exits(2)
        .says("cases.yaml:3: the protocol cannot carry `argv`");
}

#[test]
fn a_case_has_its_own_time_limit_unless_the_user_gives_one() {
    let cases = ["expect: '', timeout: 0.1", "expect: '', timeout: 30"];
    let scratch = task(PIPED, &cases, "");
    let slow = ["check", "t", "--cmd", "sleep 1"];
    assert_eq!(verdicts(&scratch.report(&slow)), "timeout pass");
    assert_eq!(judged(&scratch, &slow[2..]), "pass pass");
}
