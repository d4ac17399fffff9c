//! Tests of the gate: whether a report counts as passed.

use super::fixtures::{entry, report};
use crate::model::Verdict::{self, Crash, NotRun, Pass, Skipped, Wrong};
use crate::model::{Report, Score, Summary, round_points};

fn of(verdicts: &[Verdict]) -> Report {
    report(
        verdicts
            .iter()
            .map(|&verdict| entry("a", verdict))
            .collect(),
    )
}

/// The report under a baseline that lists its first case.
fn first_is_known(mut report: Report) -> Report {
    report.gate.baseline = Some("known.txt".into());
    report.cases[0].known = true;
    report
}

fn score(score: f64, max_score: f64) -> Score {
    Score {
        score,
        max_score,
        ..Score::default()
    }
}

/// The report with `earned` points of 20, under `--min-score least`.
fn scoring(earned: f64, least: f64, mut report: Report) -> Report {
    report.scores = vec![score(earned, 20.0)];
    report.gate.min_score = Some(least);
    report
}

fn passes(mut report: Report) -> bool {
    report.conclude();
    report.passed
}

#[test]
fn with_no_gate_set_nothing_may_fail() {
    assert!(passes(of(&[Pass, Skipped])));
    for failure in [Wrong, Crash, NotRun] {
        assert!(!passes(of(&[Pass, failure])), "{failure:?}");
    }
}

#[test]
fn a_run_that_tested_nothing_does_not_pass() {
    assert!(!passes(of(&[])));
    assert!(!passes(of(&[Skipped])));
    assert!(!passes(scoring(0.0, 0.0, of(&[Skipped, NotRun]))));
    assert!(passes(scoring(0.0, 0.0, of(&[Wrong]))));
}

#[test]
fn an_interrupted_run_does_not_pass() {
    let mut report = of(&[Pass]);
    report.run.interrupted = true;
    assert!(!passes(report));
}

#[test]
fn a_baseline_excuses_its_own_cases_and_must_be_up_to_date() {
    assert!(passes(first_is_known(of(&[Wrong, Pass]))));
    assert!(passes(first_is_known(of(&[Skipped, Pass]))));
    assert!(!passes(first_is_known(of(&[Wrong, Wrong]))));
    assert!(!passes(first_is_known(of(&[Pass, Pass]))));
}

#[test]
fn the_least_score_itself_is_enough() {
    assert!(passes(scoring(15.0, 74.9, of(&[Pass, Wrong]))));
    assert!(passes(scoring(15.0, 75.0, of(&[Pass, Wrong]))));
    assert!(!passes(scoring(15.0, 75.1, of(&[Pass, Wrong]))));
}

#[test]
fn to_ask_for_all_points_is_to_allow_no_failure() {
    assert!(passes(scoring(20.0, 100.0, of(&[Pass]))));
    assert!(passes(scoring(20.0, 99.9, of(&[Pass, Wrong]))));
    assert!(!passes(scoring(20.0, 100.0, of(&[Pass, Wrong]))));
}

#[test]
fn a_baseline_and_a_least_score_must_both_be_met() {
    let excused = || first_is_known(of(&[Wrong, Pass]));
    assert!(passes(scoring(10.0, 50.0, excused())));
    assert!(!passes(scoring(9.0, 50.0, excused())));
    let surprising = first_is_known(of(&[Wrong, Wrong]));
    assert!(!passes(scoring(10.0, 50.0, surprising)));
}

#[test]
fn the_summary_counts_every_case_once_and_adds_the_scores() {
    let mut report = of(&[Pass, Skipped, Skipped, Wrong, Crash, NotRun]);
    report.scores = vec![score(0.1, 1.0), score(0.2, 3.0)];
    report.conclude();
    let summary = report.summary;
    let counts = [summary.passed, summary.skipped, summary.failed];
    assert_eq!((summary.total, counts), (6, [1, 2, 3]));
    assert_eq!((summary.score, summary.max_score), (0.3, 4.0));
    assert_eq!(summary.percent(), 7.5);
}

#[test]
fn with_no_points_to_earn_only_a_failure_lowers_the_mark() {
    let percent = |verdict| Summary::of(&of(&[verdict]).cases, []).percent();
    assert_eq!(percent(Pass), 100.0);
    assert_eq!(percent(Wrong), 0.0);
}

#[test]
fn points_keep_six_decimals() {
    assert_eq!(round_points(2.0 / 3.0), 0.666_667);
}
