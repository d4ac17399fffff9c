//! `grader grade`: a folder of submissions to marks and reports.

use crate::own_tasks::{speaker, task};
use crate::support::*;
use std::collections::BTreeMap;

pub const RIGHT: &str = "def f(n):\n    return abs(n)\n";
pub const WRONG: &str = "def f(n):\n    return max(n, 0)\n";
pub const GRADE: [&str; 7] = [
    "grade",
    "in",
    "--cases",
    "t",
    "--out",
    "out",
    "--no-sandbox",
];

/// The rows of `grades.csv` by student.
pub fn grades(scratch: &Scratch, folder: &str) -> BTreeMap<String, BTreeMap<String, String>> {
    let mut reader = csv::Reader::from_path(scratch.path(&format!("{folder}/grades.csv"))).unwrap();
    let rows = reader
        .deserialize::<BTreeMap<String, String>>()
        .map(Result::unwrap);
    rows.map(|row| (row["student"].clone(), row)).collect()
}

pub fn class(files: &[(&str, &str)]) -> Scratch {
    let cases = [
        "name: plus, rules: [plain], args: {n: 2}, expect: 2",
        "name: minus, rules: [sign], args: {n: -3}, expect: 3",
        "name: secret, hidden: true, rules: [sign], args: {n: -864213}, expect: 864213",
    ];
    let scratch = task(
        "rules: {plain: a positive number stays, sign: the sign is dropped}",
        &cases,
    );
    for (name, text) in files {
        scratch.write(&format!("in/{name}"), text);
    }
    scratch
}

pub fn grade(scratch: &Scratch, more: &[&str]) -> Ran {
    scratch.grader(&[&GRADE, more].concat())
}

/// Each row as `student score status`, after checking that all share one total.
pub fn marks(scratch: &Scratch) -> Vec<String> {
    let rows = grades(scratch, "out");
    assert!(rows.values().all(|row| row["max_score"] == "3"), "{rows:?}");
    rows.iter()
        .map(|(name, row)| format!("{name} {} {}", row["score"], row["status"]))
        .collect()
}

/// `text` is a Python expression.
fn zip(scratch: &Scratch, archive: &str, name: &str, text: &str) {
    let script = format!(
        "import zipfile\nwith zipfile.ZipFile({archive:?}, 'w', 8) as z: z.writestr({name:?}, {text})"
    );
    Ran::of(
        std::process::Command::new(&*PYTHON)
            .args(["-c", &script])
            .current_dir(scratch.path("in")),
    )
    .exits(0);
}

#[test]
fn solutions_are_found_in_what_platforms_export() {
    let scratch = class(&[
        ("Ada King.py", RIGHT),
        ("Иван Петров/дз 1/решение.py", WRONG),
        ("Иван Петров/дз 1/test_it.py", "print('a test')"),
        ("Иван Петров/__MACOSX/._решение.py", RIGHT),
        (
            "Cy Lee_4711_assignsubmission_file_/main.py",
            "from helper import size\ndef f(n):\n    return size(n)\n",
        ),
        (
            "Cy Lee_4711_assignsubmission_file_/helper.py",
            "size = abs\n",
        ),
        ("__MACOSX/._Ada King.py", "x"),
        (".DS_Store", "x"),
    ]);
    zip(&scratch, "Dee.zip", "work/s.py", &format!("{RIGHT:?}"));
    grade(&scratch, &["--dry-run"])
        .exits(0)
        .says("Иван Петров\tдз 1/решение.py")
        .says("work/s.py");
    assert!(!scratch.path("out").exists());
    assert_eq!(grade(&scratch, &[]).exits(0).stderr, "");
    assert_eq!(
        marks(&scratch),
        [
            "Ada King 3 graded",
            "Cy Lee 3 graded",
            "Dee 3 graded",
            "Иван Петров 1 graded"
        ]
    );
    let row = &grades(&scratch, "out")["Иван Петров"];
    assert_eq!([&row["t"], &row["rules_broken"]], ["1", "sign"]);
}

#[test]
fn one_folder_around_the_export_is_looked_into() {
    for names in [
        ["export/a/s.py", "export/b/s.py"],
        ["export/a.py", "export/b.py"],
    ] {
        let scratch = class(&[(names[0], RIGHT), (names[1], WRONG)]);
        grade(&scratch, &[]).exits(0);
        assert_eq!(marks(&scratch), ["a 3 graded", "b 1 graded"]);
    }
}

#[test]
fn a_bad_submission_gets_its_row_and_reason_and_disturbs_no_other() {
    let scratch = class(&[
        ("good.py", RIGHT),
        ("hangs.py", "def f(n):\n    while True: pass\n"),
        ("syntax.py", "def f(n)\n"),
        ("exits.py", "import os\ndef f(n):\n    os._exit(0)\n"),
        ("essay/answer.docx", "words"),
        ("two/a.py", RIGHT),
        ("two/b.py", WRONG),
        ("torn.zip", "PK"),
    ]);
    zip(&scratch, "huge.zip", "s.py", "' ' * (65 << 20)");
    zip(&scratch, "climbs.zip", "../../s.py", "''");
    grade(&scratch, &["--timeout", "0.3"]).exits(0);
    let mut rows = grades(&scratch, "out");
    assert_eq!(
        (
            marks(&scratch).len(),
            &*rows.remove("good").unwrap()["score"]
        ),
        (9, "3")
    );
    for (student, reason) in [
        ("hangs", "timeout"),
        ("syntax", "Syntax"),
        ("exits", "exit"),
        ("essay", "There is no Python"),
        ("two", "a.py, b.py"),
        ("torn", "torn.zip"),
        ("huge", "64 MiB"),
        ("climbs", "outside"),
    ] {
        assert!(
            rows[student]["score"] == "0" && rows[student]["reason"].contains(reason),
            "{:?}",
            rows[student]
        );
    }
}

#[test]
fn an_ungraded_students_report_has_the_total_of_the_others() {
    let scratch = Scratch::new();
    scratch
        .write(
            "in/ann/game.py",
            "def victory_for(board, sign):\n    pass\n",
        )
        .write("roster.csv", "student\nann\nbob\n");
    for how in [
        &[][..],
        &["--cmd", "grader serve"],
        &["--console", "grader play tictactoe"],
    ] {
        let flags = [
            "grade",
            "in",
            "--task",
            "tictactoe",
            "--roster",
            "roster.csv",
            "--out",
            "out",
            "--no-sandbox",
        ];
        scratch.grader(&[&flags, how].concat()).exits(0);
        let rows = grades(&scratch, "out");
        assert_eq!(
            (&*rows["ann"]["status"], &*rows["bob"]["status"]),
            ("graded", "missing")
        );
        for (student, row) in rows {
            let report: serde_json::Value = scratch
                .read(&format!("out/students/{student}.json"))
                .parse()
                .unwrap();
            assert_eq!(
                report["summary"]["max_score"].to_string(),
                row["max_score"],
                "{student} {how:?}"
            );
        }
    }
}

#[test]
fn the_teacher_can_say_what_a_submission_is() {
    let scratch = class(&[
        ("a/draft.py", WRONG),
        ("a/src/final.py", RIGHT),
        ("b/draft.py", RIGHT),
    ]);
    grade(&scratch, &["--entry", "fin*.py"]).exits(0);
    assert_eq!(marks(&scratch), ["a 3 graded", "b 0 missing"]);

    let scratch = class(&[("a/source", &speaker("abs(args['n'])")), ("b/other", "")]);
    grade(
        &scratch,
        &["--build", "cp source built", "--cmd", "python3 built"],
    )
    .exits(0);
    assert_eq!(marks(&scratch), ["a 3 graded", "b 0 broken"]);
    assert!(!scratch.path("in/a/built").exists());

    let scratch = task(
        "program: true",
        &["name: c, stdin: [4], expect: 8, points: 3"],
    );
    scratch
        .write("in/a/run.sh", "read n; echo $((n * 2))")
        .write("in/b/run.sh", "echo 7");
    grade(&scratch, &["--console", "sh run.sh"]).exits(0);
    assert_eq!(marks(&scratch), ["a 3 graded", "b 0 graded"]);
}

#[test]
fn a_roster_adds_those_who_handed_in_nothing() {
    for roster in [
        "Ada King\nBen Roy\n",
        "\u{feff}Class 7b\r\n\r\nid;Name\r\n1;King, Ada\r\n2;Ben Roy\r\n",
        "First name,Last name,Email\nAda,King,ak@example.org\nBen,Roy,br@example.org\n",
    ] {
        let scratch = class(&[("ada_king.py", RIGHT)]);
        grade(
            scratch.write("roster.csv", roster),
            &["--roster", "roster.csv"],
        )
        .exits(0);
        assert_eq!(
            marks(&scratch),
            ["Ben Roy 0 missing", "ada_king 3 graded"],
            "{roster}"
        );
    }
}

#[test]
fn a_shared_first_name_hides_no_absent_student() {
    let scratch = class(&[("ivan.py", RIGHT)]);
    scratch.write(
        "roster.csv",
        "First name,Last name\nIvan,Petrov\nIvan,Sidorov\n",
    );
    grade(&scratch, &["--roster", "roster.csv", "--dry-run"])
        .exits(0)
        .says("Sidorov");
}

#[test]
fn what_is_handed_back_shows_no_hidden_case_and_names_stay_text() {
    let scratch = class(&[
        ("ben.py", WRONG),
        ("=1+1.py", WRONG),
        ("<script>x.py", RIGHT),
    ]);
    grade(&scratch, &[]).exits(0);
    assert!(
        scratch
            .read("out/grades.csv")
            .starts_with("\u{feff}student,score,max_score,t,")
    );
    assert_eq!(
        marks(&scratch),
        ["'=1+1 1 graded", "<script>x 3 graded", "ben 1 graded"]
    );
    let index = scratch.read("out/index.html");
    assert!(
        index.contains("the sign is dropped")
            && index.contains("2 students")
            && !index.contains("<script>x")
    );
    let handed_back: Vec<_> = scratch
        .path("out/students")
        .read_dir()
        .unwrap()
        .flatten()
        .collect();
    assert_eq!(handed_back.len(), 6);
    for text in handed_back
        .iter()
        .map(|file| std::fs::read_to_string(file.path()).unwrap())
    {
        assert!(
            !text.contains("864213") && !text.contains("secret"),
            "{text}"
        );
    }
    assert!(["json", "html"].iter().all(|ending| {
        scratch
            .read(&format!("out/teacher/ben.{ending}"))
            .contains("864213")
    }));
}

#[test]
fn every_broken_rule_is_listed() {
    let scratch = class(&[("a.py", "def f(n):\n    n += 1\n")]);
    grade(&scratch, &[]).exits(0);
    assert_eq!(grades(&scratch, "out")["a"]["rules_broken"], "plain sign");
}

#[test]
fn only_what_changed_is_graded_again() {
    let scratch = class(&[("a.py", RIGHT), ("b.py", WRONG)]);
    grade(&scratch, &[]).exits(0).says("Graded now: 2");
    grade(&scratch, &["--jobs", "1"])
        .exits(0)
        .says("Graded now: 0");
    grade(scratch.write("in/b.py", RIGHT), &[])
        .exits(0)
        .says("Graded now: 1");
    assert_eq!(marks(&scratch), ["a 3 graded", "b 3 graded"]);
    scratch.write(
        "t/cases.yaml",
        scratch
            .read("t/cases.yaml")
            .replace("expect: 2", "expect: 5"),
    );
    grade(&scratch, &[]).exits(0).says("Graded now: 2");
    grade(&scratch, &["--timeout", "3"])
        .exits(0)
        .says("Graded now: 2");
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_resumes() {
    let scratch = class(&[("a.py", RIGHT), ("c.py", RIGHT)]);
    let (reached, go) = (scratch.path("reached"), scratch.path("go"));
    let wait =
        format!("open({reached:?}, 'w')\n    while not os.path.exists({go:?}): os.sched_yield()");
    scratch.write(
        "in/b.py",
        format!("import os\ndef f(n):\n    {wait}\n    return abs(n)\n"),
    );
    let flags = ["--jobs", "1", "--timeout", "60"];
    let mut child = scratch
        .command(&GRADE)
        .args(flags)
        .stdout(std::process::Stdio::null())
        .spawn()
        .unwrap();
    while !reached.exists() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    send_signal(child.id(), libc::SIGINT);
    Ran::to_the_end(child).exits(130);
    grade(scratch.write("go", ""), &flags)
        .exits(0)
        .says("Graded now: 2; unchanged: 1");
    assert_eq!(marks(&scratch), ["a 3 graded", "b 3 graded", "c 3 graded"]);
}

#[test]
fn a_timeout_beside_others_is_tried_again_alone() {
    let scratch = class(&[("b.py", RIGHT)]);
    // The build counts the attempts, and the solution is slow only in the first.
    let build = format!(
        "if [ -e slow.py ] && mkdir {:?}; then cp slow.py s.py; fi",
        scratch.path("once")
    );
    scratch
        .write("in/a/s.py", RIGHT)
        .write("in/a/slow.py", "def f(n):\n    while n == 2: pass\n");
    grade(
        &scratch,
        &[
            "--jobs",
            "2",
            "--timeout",
            "0.5",
            "--entry",
            "[sb].py",
            "--build",
            &build,
        ],
    )
    .exits(0);
    assert!(scratch.path("once").exists());
    assert_eq!(marks(&scratch), ["a 3 graded", "b 3 graded"]);
}

#[test]
fn merged_shards_equal_one_run() {
    let scratch = class(&[("a.py", RIGHT), ("b.py", WRONG), ("c/notes.txt", "")]);
    grade(&scratch, &[]).exits(0);
    for (shard, out) in [("1/2", "one"), ("2/2", "two")] {
        scratch
            .grader(&[
                "grade",
                "in",
                "--cases",
                "t",
                "--no-sandbox",
                "--shard",
                shard,
                "--out",
                out,
            ])
            .exits(0);
    }
    scratch
        .grader(&["merge", "two", "one", "--out", "joined"])
        .exits(0);
    for file in [
        "grades.csv",
        "index.html",
        "students/b.json",
        "teacher/b.html",
    ] {
        assert_eq!(
            scratch.read(&format!("joined/{file}")),
            scratch.read(&format!("out/{file}")),
            "{file}"
        );
    }
    scratch
        .grader(&["merge", "one", "--out", "joined"])
        .exits(2)
        .says("missing");
    scratch
        .grader(&["merge", "one", "two", "one", "--out", "joined"])
        .exits(2)
        .says("twice");
}

#[test]
fn the_teachers_own_slips_are_exit_2() {
    let scratch = class(&[("a.py", RIGHT)]);
    grade(&scratch, &["--builtin"]).exits(2).says("--task");
    grade(&scratch, &["--roster", "gone.csv"])
        .exits(2)
        .says("gone.csv");
    grade(
        scratch.write("empty.csv", "name\n"),
        &["--roster", "empty.csv"],
    )
    .exits(2)
    .says("empty.csv");
    grade(&scratch, &["--cmd", "no-such-program"])
        .exits(2)
        .says("no-such-program");
    scratch
        .write("t/task.yaml", scratch.read("t/task.yaml") + "checker: c.py")
        .write("t/c.py", "raise SystemExit(1)");
    grade(&scratch, &[]).exits(2).says("checker");
    grade(&class(&[]), &[]).exits(2).says("`in`");
}

#[test]
fn by_default_one_student_cannot_read_anothers_files() {
    let scratch = class(&[("honest.py", RIGHT)]);
    scratch.write(
        "in/copier.py",
        format!(
            "def f(n):\n    open({:?})\n    return abs(n)\n",
            scratch.path("in/honest.py")
        ),
    );
    grade(&scratch, &[]).exits(0);
    assert_eq!(marks(&scratch), ["copier 3 graded", "honest 3 graded"]);
    let ran = scratch.grader(&GRADE[..6]);
    if kernel_can_sandbox() {
        ran.exits(0);
        assert_eq!(marks(&scratch), ["copier 0 graded", "honest 3 graded"]);
    } else {
        ran.exits(2).says("--no-sandbox");
    }
}

#[test]
fn grader_log_tells_on_stderr_what_the_named_module_did() {
    let scratch = class(&[("ann.py", RIGHT)]);
    scratch.write("roster.csv", "ann\nbob\n");
    let with_log = |value: &str| {
        let line = "grade in --cases t --roster roster.csv --dry-run";
        let mut command = scratch.command(&Vec::from_iter(line.split(' ')));
        Ran::of(command.env("GRADER_LOG", value))
    };
    let quiet = with_log("").exits(0);
    assert_eq!(quiet.stderr, "");
    let everything = with_log("debug").exits(0);
    assert!(everything.stderr.contains("loaded the cases"));
    assert_eq!(everything.stdout, quiet.stdout);
    with_log("grader::class=debug")
        .says("no submission matches this row")
        .never_says("loaded the cases");
    for bad in ["debgu", "grader=loud"] {
        with_log(bad).exits(2).says(&format!("GRADER_LOG=`{bad}`"));
    }
}
