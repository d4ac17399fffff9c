//! `grader matrix`: implementations side by side.

use crate::large_suites::{check, copying, run};
use crate::support::*;

/// Two reports with one solution name, the second of fewer cases.
fn two_reports() -> Scratch {
    let scratch = copying();
    check(&scratch, "b2 s", "--report json=one.json").exits(1);
    check(&scratch, "a1", "--exclude signs --report json=two.json").exits(1);
    scratch
}

#[test]
fn sections_and_cases_stand_side_by_side() {
    let scratch = two_reports();
    run(&scratch, "matrix A=one.json B=two.json")
        .exits(0)
        .says("Section       A          B\nletters       2/2        1/2\n")
        .says("signs         1/2        —\n")
        .says("Total         3/5 (60%)  2/3 (66%)\n")
        .says("B: its report lacks 2 of the cases")
        .never_says("t/cases/a2")
        .never_says("overflow");
    run(
        &scratch,
        "matrix one.json two.json --format markdown --verbose",
    )
    .says("| Section | sh s.sh (one.json) | sh s.sh (two.json) |")
    .says("| t/cases/a2 | ✓ | ✓ |")
    .says("| t/cases/b2 | ✗ wrong answer | — |");
    run(&scratch, "matrix one.json --lang ru").says("Раздел");
}

#[test]
fn every_cell_with_failures_leads_to_one_and_text_stays_text() {
    let scratch = two_reports();
    run(
        &scratch,
        "matrix '<i>=one.json' two.json --format html --title '<u>' --out m.html",
    )
    .exits(0);
    let page = scratch.read("m.html");
    let link = regex::Regex::new(r##"<td class="\w+"><a href="#([-\w]+)""##).unwrap();
    let targets: Vec<_> = link
        .captures_iter(&page)
        .map(|found| found[1].to_string())
        .collect();
    assert_eq!(targets.len(), 3);
    let example = |target: &str| {
        let (_, rest) = page
            .split_once(&format!("<article id=\"{target}\""))
            .unwrap();
        rest.split_once("</article>").unwrap().0
    };
    assert!(example(&targets[0]).contains("&lt;b&gt;a1"));
    assert!(example(&targets[1]).contains("&lt;b&gt;b2"));
    assert!(!example(&targets[2]).contains("<pre>"));
    for unwanted in ["<i>", "<u>", "<b>a1", "secret", "://"] {
        assert!(!page.contains(unwanted), "{unwanted}");
    }
}

#[test]
fn a_report_without_tags_takes_the_sections_of_one_with_them() {
    let scratch = two_reports();
    let old = r#"{"version": 1, "passed": false, "summary": {}, "cases": [{"id": "t/cases/b1", "task": "t", "verdict": "crash"}]}"#;
    scratch.write("old.json", old);
    run(&scratch, "matrix old.json --format markdown")
        .says("| Section | old.json |")
        .says("| cases | 0/1 |");
    run(&scratch, "matrix old.json one.json --format markdown").says("| signs | 0/1 | 1/2 |");
}

#[test]
fn what_is_no_report_is_refused_and_no_report_is_replaced() {
    let scratch = two_reports();
    run(&scratch, "matrix one.json s.sh")
        .exits(2)
        .says("`s.sh` is not a JSON report");
    run(&scratch, "matrix absent.json")
        .exits(2)
        .says("absent.json");
    run(&scratch, "matrix one.json --out one.json")
        .exits(2)
        .says("an input of this run");
}
