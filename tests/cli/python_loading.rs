//! A Python file gets the same verdict whatever stands around its functions, and wherever it runs.

use crate::support::*;

const DOUBLE: &str = "def double(n):\n    return sum([n, n])\n";

/// A folder with the task `t`, whose function doubles a number, and the task `p`, whose program does.
fn tasks() -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write(
            "t/task.yaml",
            "task: t\nfunctions:\n  double: {args: {n: int}}\n",
        )
        .write(
            "t/cases.yaml",
            "task: t\ncases:\n  - {name: two, args: {n: 2}, expect: 4}\n",
        )
        .write("p/task.yaml", "task: p\nprogram: true\n")
        .write(
            "p/cases.yaml",
            "task: p\ncases:\n  - {name: two, stdin: ['2'], expect: \"4\\n\"}\n",
        );
    scratch
}

#[test]
fn the_program_below_the_functions_does_not_cost_marks() {
    for program in [
        "import unittest\nunittest.main()\n",
        "import sys\nsys.exit(0)\ndef double(n):\n    return 'an old draft'\n",
        "import sys\nn = int(sys.argv[1])\nprint(double(n))\n",
        "sum = double(12)\nprint(sum)\n",
        "text = open('input.txt').read()\n",
    ] {
        tasks()
            .write("s.py", format!("{DOUBLE}{program}"))
            .grader(&["check", "t", "s.py"])
            .exits(0);
    }
    let exits_first = format!("import sys\nsys.exit(0)\n{DOUBLE}");
    tasks()
        .write("s.py", exits_first)
        .grader(&["check", "t", "s.py"])
        .exits(1)
        .says("exits while it loads");
}

#[test]
fn a_table_is_filled_to_its_end_or_reported() {
    let source = |seconds| {
        format!(
            "import time\nn = input()\nTABLE = {{}}\nwhile time.process_time() < {seconds}:\n    \
             TABLE[2] = 4 if time.process_time() > {seconds} - 0.3 else 0\ndef double(n):\n    return TABLE[n]\n"
        )
    };
    tasks()
        .write("s.py", source(1.2))
        .grader(&["check", "t", "s.py"])
        .exits(0);
    let endless = "import select\nn = input()\nTABLE = {}\nwhile True:\n    TABLE[2] = select.select([], [], [], 1)\n\
        def double(n):\n    return TABLE[n]\n";
    let ran = tasks()
        .write("s.py", endless)
        .grader(&["check", "t", "s.py", "--timeout", "0.5"]);
    ran.exits(1).says("never finishes loading");
}

#[test]
fn a_helper_module_may_hold_a_program_too() {
    let helper = format!("{DOUBLE}name = input('Name? ')\nwhile True:\n    print(input())\n");
    for source in [
        "from helper import double as twice\ndef double(n):\n    return twice(n)\n",
        "def double(n):\n    import helper\n    return helper.double(n)\n",
    ] {
        tasks()
            .write("helper.py", &helper)
            .write("s.py", source)
            .grader(&["check", "t", "s.py"])
            .exits(0);
    }
}

#[test]
fn a_file_inside_a_package_imports_from_it() {
    let scratch = tasks();
    scratch
        .write("work/__init__.py", "")
        .write("work/inner/__init__.py", "")
        .write("work/tools.py", DOUBLE);
    for import in [
        "from ..tools import double as twice",
        "from work.tools import double as twice",
    ] {
        scratch.write(
            "work/inner/s.py",
            format!("{import}\ndef double(n):\n    return twice(n)\n"),
        );
        scratch.write(
            "work/inner/main.py",
            format!("{import}\nprint(twice(int(input())))\n"),
        );
        scratch.grader(&["check", "t", "work/inner/s.py"]).exits(0);
        scratch
            .grader(&["check", "p", "work/inner/main.py"])
            .exits(0);
    }
    if kernel_can_sandbox() {
        scratch
            .grader(&["check", "t", "work/inner/s.py", "--sandbox"])
            .exits(0);
    }
}

#[test]
fn a_function_may_use_worker_processes() {
    for pool in [
        "concurrent.futures.ProcessPoolExecutor(1)",
        "multiprocessing.get_context('spawn').Pool(1)",
    ] {
        let source = format!(
            "import concurrent.futures, multiprocessing\ndef same(n):\n    return n\n\
             def double(n):\n    with {pool} as pool:\n        return sum(pool.map(same, [n, n]))\n"
        );
        tasks()
            .write("s.py", source)
            .grader(&["check", "t", "s.py", "--timeout", "60"])
            .exits(0);
    }
}

#[test]
fn the_shells_python_variables_change_no_verdict() {
    let scratch = tasks();
    scratch.write(
        "s.py",
        "import warnings\ndef double(n):\n    warnings.warn('old')\n    return 2 * n * __debug__\n",
    );
    let variables = [
        ("PYTHONSAFEPATH", "1"),
        ("PYTHONOPTIMIZE", "2"),
        ("PYTHONWARNINGS", "error"),
        ("PYTHONINSPECT", "1"),
    ];
    Ran::of(scratch.command(&["check", "t", "s.py"]).envs(variables)).exits(0);
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_name_need_not_be_utf8() {
    use std::os::unix::ffi::OsStrExt;
    let scratch = tasks();
    let file = scratch
        .path("")
        .join(std::ffi::OsStr::from_bytes(b"caf\xe9 100%.py"));
    std::fs::write(&file, DOUBLE).unwrap();
    Ran::of(scratch.command(&["check", "t", "--file"]).arg(&file)).exits(0);
}

#[test]
fn a_python_that_breaks_down_is_no_verdict() {
    let scratch = tasks();
    // The adapter copies its descriptors as it starts, which `inspect` does not.
    let shortage = "import os\ndef dup(descriptor):\n    raise OSError(24, 'Too many open files')\nos.dup = dup\n";
    scratch
        .write("s.py", DOUBLE)
        .write("site/sitecustomize.py", shortage);
    let ran = Ran::of(
        scratch
            .command(&["check", "t", "s.py"])
            .env("PYTHONPATH", scratch.path("site")),
    );
    ran.exits(2).says("Too many open files");
}

#[test]
fn a_read_past_the_input_ends_a_program_whose_output_is_right() {
    let scratch = tasks();
    let program = |factor| format!("print({factor} * int(input()))\ninput('Press Enter')\n");
    scratch
        .write("s.py", program(2))
        .grader(&["check", "p", "s.py"])
        .exits(0);
    scratch
        .write("s.py", program(3))
        .grader(&["check", "p", "s.py"])
        .exits(1)
        .says("EOFError");
}

#[test]
fn a_whole_program_refuses_by_raising_and_not_by_slipping() {
    let scratch = tasks();
    scratch.write(
        "p/cases.yaml",
        "task: p\ncases:\n  - {name: bad, stdin: ['x'], expect_error: true}\n",
    );
    for (program, code) in [
        ("print(resutl)", 1),
        ("print(input())\ninput('Press Enter')", 1),
        ("int(input())", 0),
        ("error = NameError('unknown')\nraise error", 0),
        ("import sys\nsys.exit(86)", 0),
    ] {
        scratch
            .write("s.py", program)
            .grader(&["check", "p", "s.py"])
            .exits(code);
    }
}

#[test]
fn a_reference_may_print_without_a_newline_and_then_pause() {
    let scratch = tasks();
    scratch
        .write("p/task.yaml", "task: p\nprogram: true\nreference: ref.py\n")
        .write(
            "p/ref.py",
            "print(2 * int(input()), end='')\ninput('Press Enter')\n",
        )
        .write(
            "p/cases.yaml",
            "task: p\ncases:\n  - name: big\n    stdin: ['321']\n",
        );
    scratch.grader(&["generate", "p"]).exits(0);
    let cases = scratch.read("p/cases.yaml");
    assert!(cases.contains("642") && !cases.contains("Press"), "{cases}");
}
