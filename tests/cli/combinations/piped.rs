//! Rows for programs that are run as they are: filters, programs with files, and games with an interactor.

use super::*;

table! {
    file_filter: File, filter();
    bin_filter: Bin, filter();
    cmd_filter: Cmd, filter();
    console_filter: Console, filter();
    file_with_files: File, with_files();
    bin_with_files: Bin, with_files();
    cmd_with_files: Cmd, with_files();
    file_game: File, game();
    cmd_game: Cmd, game();
}

fn filter() -> Exercise {
    const CASES: &str = r#"task: own
cases:
  - {name: right, stdin: "3", expect: "3\n"}
  - {name: left, stdin: {file: left.in}, expect: {file: left.out}}
  - {name: no number, stdin: x, expect_exit: nonzero}
  - {name: far left, stdin: "-90", expect: "90\n", hidden: true}
"#;
    const FILES: &[(&str, &str)] = &[
        ("task.yaml", "task: own\nprogram: piped\n"),
        ("cases.yaml", CASES),
        ("left.in", "-4"),
        ("left.out", "4\n"),
    ];
    teachers(FILES, "print(distance(int(input())))\n")
}

fn with_files() -> Exercise {
    const CASES: &str = r#"task: own
cases:
  - {name: right, argv: [a], files: {a: "3"}, expect_files: {out: "2"}}
  - {name: left, argv: [b], files: {b: "-4"}, expect_files: {out: "5"}, hidden: true}
"#;
    const FILES: &[(&str, &str)] = &[
        (
            "task.yaml",
            "task: own\nprogram: piped\nfiles: {origin.txt: '1'}\n",
        ),
        ("cases.yaml", CASES),
    ];
    const ENDING: &str = "
import sys
with open('out', 'w') as out:
    out.write(str(distance(int(open(sys.argv[1]).read()))))
";
    teachers(FILES, ENDING)
}

fn game() -> Exercise {
    const INTERACTOR: &str = "
import sys
number = int(open(sys.argv[1]).read())
print(number, flush=True)
sys.exit(42 if input() == str(abs(number)) else 43)
";
    const CASES: &str = "task: own
cases:
  - {name: right, stdin: [3]}
  - {name: left, stdin: [-4]}
  - {name: far left, stdin: [-90], hidden: true}
";
    const FILES: &[(&str, &str)] = &[
        (
            "task.yaml",
            "task: own\nprogram: true\ninteractor: game.py\n",
        ),
        ("cases.yaml", CASES),
        ("game.py", INTERACTOR),
    ];
    teachers(FILES, PROGRAM_ASKS)
}
