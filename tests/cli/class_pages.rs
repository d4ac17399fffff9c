//! The class page and the student's page. `.ci/browser.js` uses them in a browser.

use crate::class::{GRADE, grade};
use crate::own_tasks::task;
use crate::support::*;

const RIGHT: &str = "def f(n):\n    if n > 2:\n        return 1\n    return 0\n";
const HIDDEN_INPUT: &str = "864213";
const REFERENCE: &str = "def f(n):\n    teachers_own = n > 2\n    return int(teachers_own)\n";

/// The right solution with one slip.
fn with(right: &str, wrong: &str) -> String {
    RIGHT.replace(right, wrong)
}

fn class(settings: &str, more_cases: &[&str], files: &[(&str, String)]) -> Scratch {
    let cases = [
        "name: low, args: {n: 1}, expect: 0",
        "name: edge, args: {n: 2}, expect: 0",
        "name: high, args: {n: 3}, expect: 1",
        "name: secret, hidden: true, args: {n: 864213}, expect: 1",
    ];
    let settings =
        format!("reference: reference.py\nfunctions: {{f: {{args: {{n: int}}}}}}\n{settings}");
    let scratch = task(&settings, &[&cases, more_cases].concat());
    scratch.write("t/reference.py", REFERENCE);
    for (name, source) in files {
        scratch.write(&format!("in/{name}"), source);
    }
    scratch
}

fn mixed_class() -> Scratch {
    let files = [
        ("ann.py", with("n > 2", "n >= 2")),
        ("ben.py", "def f(n):\n    return 0 if n < 2 else 1\n".into()),
        ("cat.py", RIGHT.into()),
        ("dan.py", with("n > 2", "2 < n < 500000")),
        ("eve.docx", "no program".into()),
    ];
    class("", &[], &files)
}

/// What stands between the first `start` and the next `end`.
fn between<'a>(page: &'a str, start: &str, end: &str) -> &'a str {
    let (_, rest) = page
        .split_once(start)
        .unwrap_or_else(|| panic!("no {start} in {page}"));
    rest.split_once(end).unwrap().0
}

/// The students whose rows have this tag.
fn tagged<'a>(page: &'a str, tag: &str) -> Vec<&'a str> {
    let rows = page.split("<tr data-row=\"").skip(1);
    let has_it = |row: &&str| between(row, "", "\"").split(' ').any(|one| one == tag);
    rows.filter(has_it)
        .map(|row| between(row, ".html\">", "</a>"))
        .collect()
}

#[test]
fn the_class_page_groups_by_repair_and_says_whom_to_look_at() {
    let scratch = mixed_class();
    grade(&scratch, &["--hints", "repair"]).exits(0);
    let page = scratch.read("out/index.html");
    assert_eq!(tagged(&page, "mistake-1"), ["ann", "ben"]);
    let card = between(&page, "<article id=\"mistake-1\"", "</article>");
    for part in [
        "A wrong comparison",
        "2 students",
        "f(2)",
        "<mark>&lt;</mark>",
    ] {
        assert!(card.contains(part), "no {part} in {card}");
    }
    assert_eq!(tagged(&page, "band-4"), ["cat"]);
    assert_eq!(tagged(&page, "by-hand"), ["dan", "eve"]);
    let by_hand = between(&page, "id=\"by-hand\"", "</section>");
    assert!(by_hand.contains("Only hidden cases fail") && by_hand.contains("No file of theirs"));

    // It may be put on a projector.
    assert!(scratch.read("out/teacher/ann.html").contains("This edit"));
    assert!(scratch.read("out/teacher/dan.html").contains(HIDDEN_INPUT));
    for secret in [HIDDEN_INPUT, "secret", "teachers_own", "This edit"] {
        assert!(!page.contains(secret), "{secret}");
    }
}

#[test]
fn the_page_is_the_same_from_stored_marks_and_after_a_merge() {
    let scratch = mixed_class();
    grade(&scratch, &[]).exits(0);
    let first = scratch.read("out/index.html");
    grade(&scratch, &[]).exits(0).says("unchanged: 5");
    assert_eq!(scratch.read("out/index.html"), first);

    for (shard, out) in [("1/2", "one"), ("2/2", "two")] {
        let flags = ["--no-sandbox", "--shard", shard, "--out", out];
        scratch.grader(&[&GRADE[..4], &flags].concat()).exits(0);
    }
    scratch
        .grader(&["merge", "one", "two", "--out", "whole"])
        .exits(0);
    assert_eq!(scratch.read("whole/index.html"), first);
}

#[test]
fn the_marks_of_the_first_release_make_a_page() {
    let scratch = Scratch::new();
    let part = |number| repo(&format!("tests/fixtures/release-0.1.0/class/part-{number}"));
    scratch
        .grader(&["merge", &part(1), &part(2), "--out", "out"])
        .exits(0);
    let page = scratch.read("out/index.html");
    assert_eq!(tagged(&page, "mistake-1"), ["ben"]);
    assert_eq!(tagged(&page, "band-2"), ["ann"]);
}

#[test]
fn a_case_that_nearly_everyone_fails_is_shown_with_their_answer() {
    let files = [
        ("ann.py", RIGHT.into()),
        ("ben.py", RIGHT.into()),
        ("cat.py", with("n > 2", "n >= 2")),
        ("dan.py", "def f(n:\n".into()),
    ];
    let scratch = class("", &["name: mistyped, args: {n: 7}, expect: 0"], &files);
    grade(&scratch, &["--hints", "none"]).exits(0);
    let page = scratch.read("out/index.html");
    let cases = between(&page, "<section id=\"hard-cases\"", "</section>");
    assert_eq!(cases.matches("<li>").count(), 1, "{cases}");
    for part in [
        "mistyped",
        "f(7)",
        "3 of 3 fail, and 3 give the same answer",
    ] {
        assert!(cases.contains(part), "no {part} in {cases}");
    }
    assert_eq!(tagged(&page, "mistake-1"), ["ann", "ben"]);
    assert!(page.contains("They give the same wrong answers"));
}

#[test]
fn a_student_sees_each_finding_at_its_line_and_what_it_cost() {
    let source = format!(
        "# </code><script>alert(1)</script>\n{}",
        with("n > 2", "n >= 2")
    );
    let saved_on_windows = format!("\u{feff}{}", source.replace('\n', "\r\n"));
    let scratch = class("", &[], &[("ann.py", saved_on_windows)]);
    grade(&scratch, &["--lang", "ru"]).exits(0);
    let page = scratch.read("out/students/ann.html");
    let third_line = between(&page, "data-number=\"3\"", "data-number=\"4\"");
    for part in [
        "class=\"keyword\">if<",
        "<mark>&gt;=</mark>",
        "id=\"finding-1\"",
        "f(2)",
    ] {
        assert!(third_line.contains(part), "no {part} in {third_line}");
    }
    let points = between(&page, "<table class=\"points\"", "</table>");
    for part in ["3 из 4", "−1", "#finding-1"] {
        assert!(points.contains(part), "no {part} in {points}");
    }
    assert!(page.contains("alert(1)") && !page.contains("<script>alert"));
    assert!(!page.contains("&lt;CR&gt;") && !page.contains("FEFF"));
}

#[test]
fn the_tasks_cap_on_hints_holds_on_the_students_page() {
    let scratch = class("hints: none", &[], &[("ann.py", with("n > 2", "n >= 2"))]);
    grade(&scratch, &["--hints", "repair"]).exits(0);
    let [own, teachers] =
        ["students", "teacher"].map(|whose| scratch.read(&format!("out/{whose}/ann.html")));
    assert!(own.contains("data-number=\"2\"") && own.contains("f(2)"));
    for hint in ["<mark>", "line suspect", "comparison", "This edit"] {
        assert!(teachers.contains(hint) && !own.contains(hint), "{hint}");
    }
}

#[test]
fn a_solution_that_writes_its_inputs_into_its_own_file_does_not_get_them_back() {
    let source = "def f(n):\n    with open(__file__, 'a') as own:\n        own.write(f'# seen {n}\\n')\n    return 0\n";
    let scratch = class("", &[], &[("ann.py", source.into())]);
    grade(&scratch, &[]).exits(0);
    let page = scratch.read("out/students/ann.html");
    assert!(page.contains("__file__") && page.contains("Hidden cases that fail: 1"));
    for page in [page, scratch.read("out/index.html")] {
        assert!(!page.contains(HIDDEN_INPUT) && !page.contains("teachers_own"));
    }
}

#[test]
fn the_page_of_one_check_shows_the_source_too() {
    let scratch = class("", &[], &[("ann.py", with("return 1", "return one"))]);
    let check = [
        "check",
        "t",
        "in/ann.py",
        "--hints",
        "none",
        "--report",
        "html=page.html",
    ];
    scratch.grader(&check).exits(1);
    let page = scratch.read("page.html");
    assert!(between(&page, "data-number=\"3\"", "data-number=\"4\"").contains("NameError"));
}

#[test]
fn both_pages_show_a_mark_given_by_hand_beside_the_cases_own() {
    let scratch = mixed_class();
    scratch.write(
        "by-hand.csv",
        "student,score,comment\ndan,3.5,<b>close</b>\nzoe,1,\n",
    );
    grade(&scratch, &["--overrides", "by-hand.csv"]);
    let own = scratch.read("out/students/dan.html");
    assert!(own.contains("<b>3.5</b>") && own.contains("The cases gave 3."));
    let page = scratch.read("out/index.html");
    assert_eq!(tagged(&page, "overridden"), ["dan"]);
    assert_eq!(tagged(&page, "by-hand"), ["eve"]);
    assert!(page.contains("<td>3.5</td>") && page.contains("the cases gave 3: &lt;b&gt;close"));
    assert!(between(&page, "<section id=\"doubts\"", "</section>").contains("zoe"));
}
