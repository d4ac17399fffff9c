//! Faults of the machine, of the task and of the export cost no student a mark, and no teacher a file.

use crate::class::{GRADE, RIGHT, WRONG, class, grade, grades, marks};
use crate::support::*;
use std::io::Write;
#[cfg(target_os = "linux")]
use std::os::unix::ffi::OsStrExt;
use std::process::Command;

const RELEASED: &str = "tests/fixtures/release-0.1.0/class";

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The sorted names in a folder that contain `part`.
fn names_with(scratch: &Scratch, folder: &str, part: &str) -> Vec<String> {
    let entries = scratch.path(folder).read_dir().unwrap();
    let mut names: Vec<_> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.retain(|name| name.contains(part));
    names.sort();
    names
}

/// Grades on a machine that cannot write a file of over 2 MB, as if its disk were full.
fn grade_on_a_small_disk(scratch: &Scratch, more: &[&str]) -> Ran {
    let mut command = Command::new("sh");
    command.args([
        "-c",
        "trap '' XFSZ; ulimit -f 2000; exec \"$@\"",
        "sh",
        GRADER,
        "--lang",
        "en",
    ]);
    Ran::of(
        command
            .args(&GRADE[..4])
            .args(["--no-sandbox", "--python", &PYTHON])
            .args(more)
            .current_dir(scratch.path("")),
    )
}

#[test]
fn a_fault_of_the_machine_is_no_mark_and_is_not_kept() {
    let scratch = class(&[
        ("ann/s.py", RIGHT),
        ("ann/data.txt", &"x".repeat(3 << 20)),
        ("ben.py", WRONG),
    ]);
    grade_on_a_small_disk(&scratch, &["--out", "out"])
        .exits(2)
        .says("mean score 1 of 3, 1 not graded");
    assert_eq!(marks(&scratch), ["ann  not graded", "ben 1 graded"]);
    assert_eq!(grades(&scratch, "out")["ann"]["t"], "");
    assert!(!scratch.read("out/students/ann.json").contains("\"score\":"));
    let page = scratch.read("out/students/ann.html");
    assert!(
        page.contains("NOT GRADED") && !page.contains("Score"),
        "{page}"
    );
    assert!(!scratch.read("out/index.html").contains('`'));

    grade(&scratch, &["--python", &PYTHON])
        .exits(0)
        .says("Graded now: 1; unchanged: 1");
    assert_eq!(marks(&scratch), ["ann 3 graded", "ben 1 graded"]);

    grade_on_a_small_disk(&scratch, &["--shard", "1/2", "--out", "one"]).exits(2);
    grade_on_a_small_disk(&scratch, &["--shard", "2/2", "--out", "two"]).exits(0);
    scratch
        .grader(&["merge", "one", "two", "--out", "out"])
        .exits(2)
        .says("1 not graded");
    assert_eq!(marks(&scratch), ["ann  not graded", "ben 1 graded"]);
}

#[test]
fn a_build_that_fails_beside_others_is_tried_again_and_a_missing_compiler_is_refused() {
    let scratch = class(&[("a.py", RIGHT)]);
    let fails_once = format!("! mkdir {:?}", scratch.path("once"));
    grade(&scratch, &["--jobs", "2", "--build", &fails_once]).exits(0);
    assert_eq!(marks(&scratch), ["a 3 graded"]);
    grade(&scratch, &["--build", "no-such-compiler *.c"])
        .exits(2)
        .says("no-such-compiler");
}

#[test]
fn what_a_checker_imports_or_reads_renews_the_marks_and_our_own_files_do_not() {
    let scratch = class(&[]);
    scratch
        .write(
            "t/task.yaml",
            scratch.read("t/task.yaml") + "checker: check.py",
        )
        .write(
            "t/check.py",
            "from helper import good\ndef check(case, expected, actual): return good()\n",
        )
        .write("t/helper.py", "def good(): return False\n")
        .write("t/answer.txt", "no")
        .write("t/in/ann.py", RIGHT);
    let run = || {
        scratch
            .grader(&[
                "grade",
                "t/in",
                "--cases",
                "t",
                "--out",
                "t/out",
                "--no-sandbox",
            ])
            .exits(0)
    };
    run().says("mean score 0 of");
    scratch.write(
        "t/helper.py",
        "def good(): return open('answer.txt').read() == 'yes'\n",
    );
    run().says("Graded now: 1");
    scratch.write("t/answer.txt", "yes");
    run().says("mean score 3 of");
    scratch
        .write("t/in/ben.py", RIGHT)
        .write("t/__pycache__/other.pyc", "");
    run().says("Graded now: 1; unchanged: 1");
}

#[test]
fn a_file_for_one_task_is_not_run_as_another() {
    let program = ("program: true", "stdin: [1]");
    let same_function = ("functions: {f: {args: {n: int}}}", "args: {n: 1}");
    let other_function = ("functions: {g: {args: {n: int}}}", "args: {n: 1}");
    for (a, b, file, text) in [
        (program, program, "a.py", "print(input())"),
        (program, program, "homework.py", "print(input())"),
        (same_function, same_function, "a.py", RIGHT),
        (same_function, other_function, "homework.py", RIGHT),
        (
            same_function,
            program,
            "homework.py",
            "def f(n):\n    return n\nprint(1)\n",
        ),
    ] {
        let scratch = Scratch::new();
        for (name, (settings, input), second_answer) in [("a", a, 1), ("b", b, 2)] {
            let second_input = input.replace('1', if name == "a" { "1" } else { "7" });
            let cases = format!(
                "{{name: x, {input}, expect: 1}}, {{name: y, {second_input}, expect: {second_answer}}}"
            );
            scratch.write(
                &format!("t/{name}/task.yaml"),
                format!("task: {name}\n{settings}\n"),
            );
            scratch.write(
                &format!("t/{name}/cases.yaml"),
                format!("task: {name}\ncases: [{cases}]\n"),
            );
        }
        grade(
            scratch.write(&format!("in/ann/{file}"), text),
            &["--task", "a", "--task", "b"],
        )
        .exits(0);
        let row = &grades(&scratch, "out")["ann"];
        assert_eq!(
            [&row["score"], &row["a"], &row["b"], &row["status"]],
            ["2", "2", "0", "missing"],
            "{file} {b:?}"
        );
        assert!(row["reason"].contains("`b`"), "{row:?}");
    }
}

#[test]
fn environments_and_stray_zips_hide_no_solution() {
    let scratch = class(&[
        ("in_place/hw/s.py", RIGHT),
        ("in_place/hw/pyvenv.cfg", ""),
        ("in_place/hw/bin/tool.py", WRONG),
        ("in_place/hw/lib/python3.12/module.py", WRONG),
        ("stray/s.py", RIGHT),
        ("stray/old.zip", ""),
        ("twice/s.py", RIGHT),
    ]);
    let modules: Vec<_> = (0..2001)
        .map(|number| format!("hw/venv/Lib/m{number}.py"))
        .collect();
    let mut files = vec![
        ("hw/s.py", RIGHT),
        ("hw/venv/pyvenv.cfg", ""),
        ("hw/empty.zip", ""),
    ];
    files.extend(modules.iter().map(|name| (name.as_str(), WRONG)));
    scratch
        .write("in/zipped.zip", zipped(&files))
        .write("in/twice/s.py.zip", zipped(&[("s.py", RIGHT)]));
    grade(&scratch, &[]).exits(0);
    assert_eq!(
        marks(&scratch),
        [
            "in_place 3 graded",
            "stray 3 graded",
            "twice 3 graded",
            "zipped 3 graded"
        ]
    );
    assert!(grades(&scratch, "out")["stray"]["reason"].contains("old.zip"));
}

/// Other systems refuse such names.
#[cfg(target_os = "linux")]
#[test]
fn names_that_are_not_utf8_are_graded_and_stay_apart() {
    let scratch = class(&[("cy/notes.txt", "")]);
    for (name, text) in [
        (&b"Ren\xe9.py"[..], RIGHT),
        (b"Ren\xe8.py", WRONG),
        (b"cy/\xe4\xe7.py", RIGHT),
    ] {
        std::fs::write(
            scratch.path("in").join(std::ffi::OsStr::from_bytes(name)),
            text,
        )
        .unwrap();
    }
    grade(&scratch, &[]).exits(0);
    assert_eq!(
        marks(&scratch),
        ["Ren%E8 1 graded", "Ren%E9 3 graded", "cy 3 graded"]
    );
}

#[test]
fn two_versions_of_a_submission_are_ambiguous() {
    let scratch = class(&[
        ("ann/s.py", RIGHT),
        ("ben/s.py", RIGHT),
        ("cy/hw/s.py", RIGHT),
        ("dee/s.py", RIGHT),
    ]);
    scratch
        .write("in/ann.zip", zipped(&[("s.py", WRONG)]))
        .write("in/ben.zip", zipped(&[("ben/s.py", RIGHT)]))
        .write("in/cy/hw.zip", zipped(&[("s.py", WRONG)]))
        .write("in/dee.zip", zipped(&[("notes.txt", "")]))
        .write(
            "in/eve.zip",
            zipped(&[("s.py", RIGHT), ("s.py/inner.py", RIGHT)]),
        );
    grade(&scratch, &[]).exits(0);
    let expected = [
        "ann 0 ambiguous",
        "ben 3 graded",
        "cy 0 ambiguous",
        "dee 0 ambiguous",
        "eve 0 ambiguous",
    ];
    assert_eq!(marks(&scratch), expected);
}

#[test]
fn a_file_changed_by_hand_is_copied_before_it_is_replaced_or_removed() {
    let scratch = class(&[("ann.py", RIGHT), ("ben.py", WRONG)]);
    grade(scratch.write("out/index.html", "my own page"), &[])
        .exits(0)
        .says("index.kept-1.html");
    assert_eq!(scratch.read("out/index.kept-1.html"), "my own page");

    let edited = scratch.read("out/grades.csv").replace("ben,1", "ben,2");
    scratch
        .write("out/grades.csv", &edited)
        .write("out/students/ben.html", "well tried");
    scratch.write("out/students/letter.html", "to all");
    std::fs::rename(scratch.path("in/ben.py"), scratch.path("in/benjamin.py")).unwrap();
    grade(&scratch, &[]).exits(0).says("grades.kept-1.csv");
    assert_eq!(scratch.read("out/grades.kept-1.csv"), edited);
    assert_eq!(scratch.read("out/students-ben.kept-1.html"), "well tried");
    assert_eq!(
        names_with(&scratch, "out/students", ".html"),
        ["ann.html", "benjamin.html", "letter.html"]
    );
    assert_eq!(
        names_with(&scratch, "out/teacher", "ben"),
        ["benjamin.html", "benjamin.json"]
    );

    grade(&scratch, &["--shard", "1/2"]).exits(0);
    assert_eq!(names_with(&scratch, "out", "kept").len(), 3);
    assert!(scratch.path("out/students/benjamin.html").exists());
}

#[test]
fn no_output_replaces_an_input() {
    let scratch = class(&[("ann/s.py", RIGHT), ("ben.py", RIGHT)]);
    scratch
        .write("out/grades.csv", "student\nann\n")
        .write("course/students/ann.py", RIGHT);
    grade(&scratch, &["--roster", "out/../out/grades.csv"])
        .exits(2)
        .says("is an input");
    assert_eq!(scratch.read("out/grades.csv"), "student\nann\n");
    for (from, out) in [
        ("in", "./in"),
        ("in", "in/ann"),
        ("in", "in/ann/marks"),
        ("course/students", "course"),
    ] {
        scratch
            .grader(&["grade", from, "--cases", "t", "--no-sandbox", "--out", out])
            .exits(2)
            .says("would mix");
    }
    for out in ["in/marks", "in/marks", "."] {
        scratch
            .grader(&["grade", "in", "--cases", "t", "--no-sandbox", "--out", out])
            .exits(0)
            .says("2 students");
    }
}

#[test]
fn folders_of_the_first_release_merge_and_open_but_their_marks_are_not_trusted() {
    let scratch = Scratch::new();
    Ran::of(
        Command::new("cp")
            .arg("-R")
            .arg(repo(RELEASED) + "/.")
            .arg(scratch.path("")),
    )
    .exits(0);
    scratch
        .grader(&["merge", "part-1", "part-2", "--out", "part-1"])
        .exits(2)
        .says("one of the parts");
    scratch
        .grader(&["merge", "part-1", "part-2", "--out", "out"])
        .exits(0)
        .says("2 students, mean score 1.5 of 2");
    assert_eq!(
        scratch.read("out/teacher/ben.html"),
        scratch.read("part-2/teacher/ben.html")
    );

    scratch.write(
        "part-2/grades.csv",
        scratch.read("part-2/grades.csv").replace("ben,1", "ben,2"),
    );
    scratch.write(
        "part-2/index.html",
        scratch
            .read("part-2/index.html")
            .replace("<td>1</td>", "<td>2</td>"),
    );
    for (shard, out) in [("1/2", "part-1"), ("2/2", "part-2")] {
        let flags = [
            "grade",
            "in",
            "--cases",
            "t",
            "--no-sandbox",
            "--shard",
            shard,
            "--out",
            out,
        ];
        scratch
            .grader(&flags)
            .exits(0)
            .says("Graded now: 1; unchanged: 0");
    }
    assert_eq!(names_with(&scratch, "part-1", "kept"), [""; 0]);
    assert_eq!(
        names_with(&scratch, "part-2", "kept"),
        ["grades.kept-1.csv", "index.kept-1.html"]
    );
}

#[test]
fn a_score_is_not_rounded_up_to_full_marks() {
    let cases = [
        "name: big, args: {n: 1}, expect: 1",
        "name: small, args: {n: -1}, expect: 1, points: 0.001",
    ];
    let scratch = crate::own_tasks::task("", &cases);
    grade(scratch.write("in/ann.py", WRONG), &[])
        .exits(0)
        .says("score 1 of 1.001");
    let row = &grades(&scratch, "out")["ann"];
    assert_eq!([&row["score"], &row["max_score"]], ["1", "1.001"]);
}

#[test]
fn games_get_the_same_marks_in_a_class_as_alone() {
    let scratch = Scratch::new();
    let games = [
        ("right", "habits/tictactoe_plain.py"),
        ("strings", "habits/tictactoe_spanish_strings.py"),
        ("wrong", "beginners/tictactoe_returns_after_first_row.py"),
    ];
    for (student, file) in games {
        scratch.write(
            &format!("in/{student}.py"),
            std::fs::read(repo(&format!("tests/fixtures/{file}"))).unwrap(),
        );
    }
    let unconfined: &[&str] = if kernel_can_sandbox() {
        &[]
    } else {
        &["--no-sandbox"]
    };
    scratch
        .grader(
            &[
                &["grade", "in", "--task", "tictactoe", "--out", "out"],
                unconfined,
            ]
            .concat(),
        )
        .exits(0);
    for (student, row) in grades(&scratch, "out") {
        let alone = scratch.report(&["check", &format!("in/{student}.py"), "--task", "tictactoe"]);
        assert_eq!(
            row["score"],
            alone["summary"]["score"].to_string(),
            "{row:?}"
        );
        assert_eq!(
            row["score"] == row["max_score"],
            student != "wrong",
            "{row:?}"
        );
    }
}
