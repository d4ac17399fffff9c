//! Tests of reading, applying and updating a baseline.

use super::*;
use crate::run::fixtures::{entry, report, suite, task};
use Verdict::{NotRun, Pass, Skipped, Timeout, Wrong};

/// The text of a baseline after an update.
fn updated(text: &str, report: &Report, whole: Option<&Suite>) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("known.txt");
    std::fs::write(&path, text).unwrap();
    let mut baseline = Baseline::read(&path, false).unwrap();
    let cases = whole
        .iter()
        .flat_map(|suite| &suite.tasks)
        .flat_map(|task| &task.cases);
    let mut left_out: Vec<_> = cases.map(|case| case.id.clone()).collect();
    left_out.retain(|id| report.cases.iter().all(|case| case.id != *id));
    baseline.update(report, &left_out, whole).unwrap();
    std::fs::read_to_string(path).unwrap()
}

#[test]
fn a_missing_file_is_an_error_unless_it_is_about_to_be_written() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("known.txt");
    assert!(
        Baseline::read(&path, true)
            .unwrap()
            .listing
            .text()
            .is_empty()
    );
    let error = Baseline::read(&path, false).err().unwrap().to_string();
    assert!(error.contains("add --update-baseline"), "{error}");
}

#[test]
fn a_line_that_is_no_id_is_reported_by_its_number() {
    let text = "# why\n\nt/cases/one\nt/two\n";
    let error = Baseline::parse(Path::new("known.txt"), text).err().unwrap();
    assert!(error.to_string().starts_with("known.txt:4: `t/two` is no"));
}

#[test]
fn listed_cases_are_known_by_their_public_ids_unless_they_did_not_run() {
    let text = " t/cases/a \r\nt/cases/b\nt/cases/1\n";
    let mut report = report(vec![
        entry("a", Wrong),
        entry("b", NotRun),
        entry("c", Wrong),
        entry("secret", Pass),
    ]);
    report.cases[3].hidden_id = Some("t/cases/1".into());
    let baseline = Baseline::parse(Path::new("known.txt"), text).unwrap();
    baseline.apply(&mut report, &[]);
    let known: Vec<_> = report.cases.iter().map(|case| case.known).collect();
    assert_eq!(known, [true, false, false, true]);
    assert_eq!(report.gate.baseline.as_deref(), Some("known.txt"));
}

#[test]
fn an_update_lists_what_failed_and_keeps_comments_and_unselected_cases() {
    let report = report(vec![
        entry("b", Pass),
        entry("c", Skipped),
        entry("d", NotRun),
        entry("a", Timeout),
    ]);
    let before = "# why\nt/cases/z\nt/cases/b\nt/cases/c\nt/cases/d\n";
    assert_eq!(
        updated(before, &report, None),
        "# why\nt/cases/a\nt/cases/z\n"
    );
}

#[test]
fn a_whole_run_forgets_only_the_deleted_cases_of_files_that_it_read() {
    let mut tested = task("t", &["a", "kept", "nested"]);
    tested.cases[2].id = "t/folder/cases/nested".into();
    let suite = suite(vec![tested, task("u", &["a"])]);
    let report = report(vec![entry("a", Pass)]);
    let kept = "t/cases/kept\nt/deep/f\nt/other/gone\nu/cases/gone\n";
    let before = format!("{kept}t/cases/gone\nt/folder/cases/gone\n");
    assert_eq!(updated(&before, &report, Some(&suite)), kept);
}

fn applied(text: &str, cases: Vec<CaseReport>, left_out: &[&str]) -> Report {
    let mut report = report(cases);
    let left_out: Vec<_> = left_out.iter().map(ToString::to_string).collect();
    let baseline = Baseline::parse(Path::new("known.txt"), text).unwrap();
    baseline.apply(&mut report, &left_out);
    report.conclude();
    report
}

#[test]
fn a_line_that_is_a_loaded_id_is_neither_a_glob_nor_has_a_reason() {
    let text = "t/cases/2*3\nt/cases/a # b\n";
    let others = || vec![entry("2+3", Wrong), entry("a", Wrong)];
    let unselected = applied(text, others(), &["t/cases/2*3", "t/cases/a # b"]);
    assert!(unselected.cases.iter().all(|case| !case.known));
    let unloaded = applied(text, others(), &[]);
    assert!(unloaded.passed);
    assert_eq!(unloaded.cases[1].reason.as_deref(), Some("b"));
}

#[test]
fn a_glob_fails_the_gate_only_when_none_of_its_cases_fails() {
    let passes = |second, left_out| {
        applied("t/*", vec![entry("a", Pass), entry("b", second)], left_out).passed
    };
    assert!(passes(Wrong, &[]));
    assert!(passes(Pass, &["t/cases/c"]));
    assert!(!passes(Pass, &[]));
    assert!(!passes(Skipped, &[]));
    assert!(!passes(NotRun, &[]));
}

#[test]
fn an_update_keeps_each_comment_with_its_line() {
    let verdicts = [
        ("a", Wrong),
        ("b", Pass),
        ("c", Wrong),
        ("d", Wrong),
        ("e", Wrong),
        ("x1", Wrong),
        ("y1", Pass),
        ("z", Wrong),
    ];
    let report = report(verdicts.map(|(name, verdict)| entry(name, verdict)).into());
    let before = "# all\n\n# on e\nt/cases/e # slow\n# on b\nt/cases/b\n# on c\nt/cases/c\n\n\
        # free\n\nt/cases/x* # later\n# on y\nt/cases/y*\n# end\n";
    let after = "# all\n\nt/cases/a\n# on c\nt/cases/c\nt/cases/d\n# on e\nt/cases/e # slow\n\n\
        # free\n\nt/cases/x* # later\nt/cases/z\n# end\n";
    assert_eq!(updated(before, &report, None), after);
    assert_eq!(updated(after, &report, None), after);
}

#[test]
fn a_first_comment_keeps_its_line_where_other_lines_have_comments() {
    let report = report(["a", "b", "c"].map(|name| entry(name, Wrong)).into());
    assert_eq!(
        updated("# on b\nt/cases/b\n# on c\nt/cases/c\n", &report, None),
        "# on b\nt/cases/b\nt/cases/a\n# on c\nt/cases/c\n"
    );
}

#[test]
fn the_report_names_each_glob_and_the_entries_that_match_nothing() {
    let text = "t/cases/a*\nt/cases/gone # why\nt/cases/unselected\nu/*\n";
    let report = applied(text, vec![entry("a", Wrong)], &["t/cases/unselected"]);
    assert!(report.passed);
    assert_eq!(report.gate.globs[0].glob, "t/cases/a*");
    assert_eq!(report.gate.unmatched, ["t/cases/gone", "u/*"]);
}

#[test]
fn a_first_update_lists_the_failures_below_any_comments() {
    let report = report(vec![entry("b", Wrong), entry("a", Wrong)]);
    let ids = "t/cases/a\nt/cases/b\n";
    assert_eq!(updated("", &report, None), ids);
    assert_eq!(
        updated("# why\n\n", &report, None),
        format!("# why\n\n{ids}")
    );
}

#[test]
fn a_glob_whose_cases_are_all_skipped_is_not_fixed() {
    let cases = vec![entry("a", Skipped), entry("b", Pass)];
    assert!(applied("t/cases/a*", cases, &[]).passed);
}
