//! Interactors and validators: their rulings, and whose fault a breakdown is.

use crate::piped::{judged, judged_in_every_way, task};
use crate::support::*;
use crate::toy::verdicts;

/// Says its input's number, and wants the double back.
const ASKS_FOR_THE_DOUBLE: &str = "
import sys
number = int(open(sys.argv[1]).read())
print(number, flush=True)
if sys.stdin.readline().strip() == str(2 * number):
    sys.exit(42)
open(sys.argv[3] + 'judgemessage.txt', 'w').write('That is not the double.')
sys.exit(43)
";

fn game(style: &str, interactor: &str, source: &str) -> Scratch {
    let settings = format!("program: {style}\ninteractor: judge.py");
    let scratch = task(&settings, &["stdin: '21'"], source);
    scratch.write("t/judge.py", interactor);
    scratch
}

#[test]
fn the_interactor_rules_and_a_failure_shows_the_dialogue() {
    let right = game("piped", ASKS_FOR_THE_DOUBLE, "print(2 * int(input()))");
    judged_in_every_way(&right, "pass");
    let wrong = game(
        "piped",
        ASKS_FOR_THE_DOUBLE,
        "print(3 * int(input()), flush=True)\ninput()",
    );
    judged_in_every_way(&wrong, "wrong");
    let ran = wrong
        .grader(&["check", "t", "--cmd", "python3 s/s.py"])
        .exits(1);
    ran.says("That is not the double.")
        .says("< 21")
        .says("> 63");
}

#[test]
fn the_prompts_of_a_typed_program_do_not_reach_the_interactor() {
    let source = "print(2 * int(input('Number: ')))\nsys.stdin.read()";
    let scratch = game("true", ASKS_FOR_THE_DOUBLE, source);
    judged_in_every_way(&scratch, "pass");
    let on_a_terminal = "sh -c 'printf \"Number: \"; read n; echo $((2 * n)); cat'";
    assert_eq!(judged(&scratch, &["--console", on_a_terminal]), "pass");
}

#[test]
fn a_solution_that_crashes_hangs_or_floods_is_at_fault() {
    // It breaks down itself when the solution says nothing.
    let brittle = "import sys\nprint(1, flush=True)\ninput()\nsys.stdin.read()\nsys.exit(42)";
    for (source, verdict) in [
        ("os.abort()", "crash"),
        ("sys.exit(3)", "error"),
        ("print(1); sys.exit(3)", "error"),
        ("while True: print('x' * 100000)", "limit"),
    ] {
        let scratch = game("piped", brittle, source);
        assert_eq!(judged(&scratch, &["s/s.py"]), verdict, "{source}");
    }
    for source in ["while True: pass", "input(); input()"] {
        let scratch = game("piped", brittle, source);
        let report = scratch.report(&["check", "t", "s/s.py", "--timeout", "0.5"]);
        assert_eq!(verdicts(&report), "timeout", "{source}");
    }
}

#[test]
fn an_interactors_thinking_is_not_the_solutions_time() {
    let slow = format!("import select\nselect.select([], [], [], 3)\n{ASKS_FOR_THE_DOUBLE}");
    let scratch = game("piped", &slow, "");
    let doubles = "sh -c 'read n; echo $((2 * n))'";
    scratch
        .grader(&["check", "t", "--cmd", doubles, "--timeout", "1.5"])
        .exits(0);
}

#[test]
fn an_interactor_that_gives_no_ruling_is_the_tasks_fault() {
    for (interactor, complaint) in [
        ("print(1)", "exit code 0"),
        ("raise ValueError('oops')", "oops"),
        ("while True: pass", "did not answer"),
    ] {
        let scratch = game("piped", interactor, "input(); input()");
        let ran = scratch.grader(&["check", "t", "s/s.py"]).exits(2);
        ran.says("task.yaml:3: the interactor `judge.py`")
            .says(complaint);
    }
}

#[test]
fn a_validator_gets_the_input_the_answer_and_the_output() {
    let validator = "
import sys
given, answer = (open(path).read() for path in sys.argv[1:3])
if given == 'break':
    sys.exit('broken on ' + answer)
open(sys.argv[3] + '/judgemessage.txt', 'w').write('Not ' + answer)
sys.exit(42 if sys.stdin.read().lower() == answer else 43)
";
    let copies = "print(sys.stdin.read(), end='')";
    for line in ["v.py", "python3 v.py"] {
        let settings = format!("program: piped\nvalidator: {line}");
        let scratch = task(
            &settings,
            &["stdin: A, expect: a", "stdin: B, expect: c"],
            copies,
        );
        scratch.write("t/v.py", validator);
        assert_eq!(judged(&scratch, &["s/s.py"]), "pass wrong");
        scratch.grader(&["check", "t", "s/s.py"]).says("Not c");

        let hidden = "task: t\ncases: [{name: h, stdin: break, expect: secret, hidden: true}]";
        scratch.write("t/cases.yaml", hidden);
        let ran = scratch.grader(&["check", "t", "s/s.py"]).exits(2);
        ran.says("gave no ruling on this hidden case")
            .never_says("secret");
    }
}

#[test]
fn the_example_game_tells_its_right_solutions_from_its_wrong_one() {
    let task = repo("examples/tasks/guessing");
    let scratch = Scratch::new();
    scratch.grader(&["run", &task]).exits(0);
    for (file, code) in [("solution.py", 0), ("teacher/wrong/keeps_the_guess.py", 1)] {
        let solution = format!("{task}/{file}");
        scratch
            .grader(&["check", &task, &solution, "--timeout", "20"])
            .exits(code);
    }
}
