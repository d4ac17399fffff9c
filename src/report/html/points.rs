//! What earned and what lost points.

use crate::locale::{part_of_cases, tr};
use crate::model::{CaseReport, Report, Score, Verdict, round_points};
use crate::text::{score, score_of, visible};
use serde_json::{Value, json};
use std::collections::HashSet;

/// The mark that counts, and beside a mark given by hand what the cases gave.
pub fn mark(report: &Report, has_a_score: bool) -> Value {
    let max_score = report.summary.max_score;
    let by_hand = report.overridden.as_ref();
    let earned = has_a_score.then_some(report.summary.score);
    let Some(mark) = by_hand.map(|one| one.score).or(earned) else {
        return Value::Null;
    };
    let [mark, possible] = score_of(mark, max_score);
    let note = by_hand.map(|_| match earned {
        Some(earned) => tr!(
            "The teacher set this mark. The cases gave {}.",
            "Оценку поставил преподаватель. По тестам набрано {}.",
            score(earned, max_score)
        ),
        None => tr!(
            "The teacher set this mark.",
            "Оценку поставил преподаватель."
        ),
    });
    json!({
        "value": mark,
        "out_of": has_a_score.then(|| tr!("of {possible}", "из {possible}")),
        "note": note,
        "comment": by_hand.map(|one| visible(&one.comment)),
    })
}

/// A row for each rule that has points, or for a task that gives them to its cases. Losses come first.
pub fn rows(report: &Report) -> Vec<Value> {
    let names_the_task = report
        .scores
        .iter()
        .any(|one| one.task != report.scores[0].task);
    let row = |entry: &Score| {
        let name = match &entry.rule {
            Some(rule) if names_the_task => format!("{} · {rule}", entry.task),
            Some(rule) => rule.to_string(),
            None => entry.task.to_string(),
        };
        let [earned, possible] = score_of(entry.score, entry.max_score);
        let lost = round_points(entry.max_score - entry.score);
        let cases = part_of_cases(entry.passed, entry.passed + entry.failed);
        json!({
            "name": visible(&name),
            "points": tr!("{earned} of {possible}", "{earned} из {possible}"),
            "lost": (lost > 0.0).then(|| score(lost, entry.max_score)),
            "fails": lost > 0.0 || entry.failed > 0,
            "cases": match entry.passed + entry.failed {
                0 => Verdict::NotRun.label(),
                _ => tr!("{cases} pass", "пройдено {cases}"),
            },
            "findings": findings_behind(report, entry),
        })
    };
    let mut scores: Vec<_> = report.scores.iter().collect();
    scores.sort_by_key(|entry| entry.score >= entry.max_score);
    scores.into_iter().map(row).collect()
}

/// The numbers of the findings that explain a failure which counts in this score.
fn findings_behind(report: &Report, entry: &Score) -> Vec<usize> {
    let counts = |case: &&CaseReport| {
        let has_its_rule =
            |one: &Score| one.task == case.task && one.rule.as_ref() == case.rules.first();
        let goes_to_the_task = entry.rule.is_none() && !report.scores.iter().any(has_its_rule);
        has_its_rule(entry) || case.task == entry.task && goes_to_the_task
    };
    let failures: HashSet<_> = report
        .failures()
        .filter(counts)
        .map(|case| &case.id)
        .collect();
    let numbered = (1..).zip(&report.findings);
    let behind =
        numbered.filter(|(_, finding)| finding.cases.iter().any(|id| failures.contains(id)));
    behind.map(|(number, _)| number).collect()
}
