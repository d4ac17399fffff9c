//! From verdicts to points.
//!
//! A task gives its points either to rules or to cases. A rule is earned whole, when one of its tests passes and none
//! fails. Cases are earned one by one, and so is a rule on the source that belongs to no rule of the task.

use super::Depth;
use super::plan::{TaskPlan, outline};
use super::task_choice::accepted_languages;
use super::task_run::TaskRun;
use crate::checks::Group;
use crate::language;
use crate::model::{CaseReport, Name, Score, Task, Verdict, round_points};
use crate::solution::Description;

/// What a check is worth in a task that gives its points to cases.
const POINTS_OF_A_CHECK: f64 = 1.0;

/// How a check counts.
struct CheckMark {
    group: Group,
    rule: Option<Name>,
    verdict: Verdict,
}

/// The scores of a task, from the entries of the cases and checks that the run reports, in order.
pub fn earned(run: &TaskRun, cases: &[CaseReport], checks: &[CaseReport]) -> Vec<Score> {
    let mut marks = Vec::new();
    for (place, entry) in run.plan.own_checks().into_iter().zip(checks) {
        let group = run.plan.checks[place].item.group;
        let was_refereed = group == Group::Referee && run.result(place).is_some();
        marks.push(CheckMark {
            group,
            rule: entry.rules.first().cloned(),
            verdict: match entry.verdict {
                // That no game came as far as a rule is no evidence against it, so the rule's other cases decide.
                Verdict::NotRun if was_refereed => Verdict::Skipped,
                verdict => verdict,
            },
        });
    }
    add_up(&run.plan, cases.iter().map(|entry| entry.verdict), marks)
}

/// What a right solution of this sort earns. A source file, which need not exist, counts as one in the first
/// language that the task accepts.
pub fn most_points<File>(task: &Task, solution: &Description<File>, depth: Depth) -> f64 {
    let accepted = accepted_languages(task).unwrap_or_default();
    let language = accepted.first().copied();
    let outline = outline(solution, |_| {
        language.unwrap_or_else(language::default_language)
    });
    let plan = TaskPlan::new(task, &outline, depth, true);
    let marks = plan.checks.iter().map(|check| CheckMark {
        group: check.item.group,
        rule: check.item.rule.clone(),
        verdict: Verdict::Pass,
    });
    let scores = add_up(&plan, std::iter::repeat(Verdict::Pass), marks);
    round_points(scores.iter().map(|score| score.score).sum())
}

/// Scores the plan's own cases by their `verdicts`, and then its checks.
fn add_up(
    plan: &TaskPlan,
    verdicts: impl IntoIterator<Item = Verdict>,
    checks: impl IntoIterator<Item = CheckMark>,
) -> Vec<Score> {
    let mut scores = empty_scores(plan.task);
    for (place, verdict) in plan.own_cases().into_iter().zip(verdicts) {
        let case = &plan.task.cases[place];
        count_test(&mut scores, case.rules.first(), case.points, verdict);
    }
    let mut of_source_rules = score_of_cases(plan.task);
    for check in checks {
        let is_on_its_own =
            check.group == Group::SourceRule && check.rule.is_none() && plan.task.scores_by_rule();
        let scores = if is_on_its_own {
            std::slice::from_mut(&mut of_source_rules)
        } else {
            &mut scores
        };
        count_test(
            scores,
            check.rule.as_ref(),
            POINTS_OF_A_CHECK,
            check.verdict,
        );
    }
    if plan.task.scores_by_rule() && plan.has_source_rules() {
        scores.push(of_source_rules);
    }
    scores
}

fn score_of_cases(task: &Task) -> Score {
    Score {
        task: task.name.clone(),
        ..Score::default()
    }
}

/// One score for each rule with points, or a single one where the cases hold the points.
fn empty_scores(task: &Task) -> Vec<Score> {
    let of_cases = score_of_cases(task);
    if !task.scores_by_rule() {
        return vec![of_cases];
    }
    let mut scores = Vec::new();
    for rule in &task.rules {
        if let Some(points) = rule.points {
            scores.push(Score {
                rule: Some(rule.id.clone()),
                max_score: points,
                ..of_cases.clone()
            });
        }
    }
    scores
}

/// Counts one case or check toward its score. The test of a rule without points has none.
fn count_test(scores: &mut [Score], rule: Option<&Name>, points: f64, verdict: Verdict) {
    let mut test = Score {
        max_score: points,
        ..Score::default()
    };
    match verdict {
        Verdict::Pass => {
            test.passed = 1;
            test.score = points;
        }
        Verdict::Skipped => test.skipped = 1,
        _ => test.failed = 1,
    }
    let own = scores
        .iter_mut()
        .find(|score| score.rule.is_none() || score.rule.as_ref() == rule);
    if let Some(total) = own {
        add_score(total, &test);
    }
}

/// Adds the tests of `part` to those of `total`.
pub fn add_score(total: &mut Score, part: &Score) {
    total.passed += part.passed;
    total.failed += part.failed;
    total.skipped += part.skipped;
    if total.rule.is_some() {
        let is_earned = total.passed > 0 && total.failed == 0;
        total.score = if is_earned { total.max_score } else { 0.0 };
    } else {
        total.score = round_points(total.score + part.score);
        total.max_score = round_points(total.max_score + part.max_score);
    }
}

/// A rule that nothing selected tests cannot be earned, and does not count.
pub fn is_tested(score: &Score) -> bool {
    score.passed + score.failed + score.skipped > 0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::fixtures::{entry, protocol, rule, source, task, with_checks};
    use Verdict::{NotRun, Pass, Skipped, Wrong};

    /// Three cases, worth 0.1, 0.2 and 4 points.
    fn by_case() -> Task {
        let mut task = with_checks(task("t", &["one", "two", "three"]));
        for (case, points) in task.cases.iter_mut().zip([0.1, 0.2, 4.0]) {
            case.points = points;
        }
        task
    }

    /// Two cases test `main`, and one `extra`, which has no points. Only a check tests `copy`.
    fn by_rule() -> Task {
        let mut task = by_case();
        task.rules = vec![
            rule("main", Some(5.0)),
            rule("extra", None),
            rule("copy", Some(2.0)),
        ];
        task.cases[0].rules = vec!["main".into()];
        task.cases[1].rules = vec!["main".into(), "copy".into()];
        task.cases[2].rules = vec!["extra".into(), "main".into()];
        task
    }

    fn scores(task: &Task, verdicts: [Verdict; 3]) -> Vec<Score> {
        let plan = TaskPlan::new(task, &protocol(), Depth::Stored, true);
        add_up(&plan, verdicts, [])
    }

    #[test]
    fn cases_earn_their_own_points() {
        let score = &scores(&by_case(), [Pass, Pass, Wrong])[0];
        assert_eq!((score.score, score.max_score), (0.3, 4.3));
        assert_eq!((score.passed, score.failed, score.skipped), (2, 1, 0));
        assert_eq!(&*score.task, "t");
    }

    #[test]
    fn a_case_that_is_skipped_or_not_run_earns_nothing_and_still_counts() {
        let score = &scores(&by_case(), [Skipped, Skipped, NotRun])[0];
        assert_eq!((score.score, score.max_score), (0.0, 4.3));
        assert_eq!((score.passed, score.failed, score.skipped), (0, 1, 2));
    }

    #[test]
    fn a_rule_is_earned_by_a_pass_and_no_failure_among_its_own_cases() {
        let points = |verdicts| scores(&by_rule(), verdicts)[0].score;
        assert_eq!(points([Pass, Pass, Wrong]), 5.0);
        assert_eq!(points([Skipped, Pass, Pass]), 5.0);
        assert_eq!(points([Pass, Wrong, Pass]), 0.0);
        assert_eq!(points([NotRun, Pass, Pass]), 0.0);
        assert_eq!(points([Skipped, Skipped, Pass]), 0.0);
    }

    #[test]
    fn a_rule_is_tested_by_any_verdict_of_a_case_that_names_it_first() {
        for verdicts in [[Pass; 3], [Wrong; 3], [Skipped; 3], [Pass, Wrong, Pass]] {
            let tested: Vec<_> = scores(&by_rule(), verdicts).iter().map(is_tested).collect();
            assert_eq!(tested, [true, false], "{verdicts:?}");
        }
    }

    #[test]
    fn a_check_counts_toward_the_rule_of_its_entry() {
        let task = by_rule();
        let run = TaskRun::new(TaskPlan::new(&task, &source(), Depth::Stored, true), None);
        let copy_after = |verdict| {
            let mut checks = [entry("defined", Wrong), entry("copy", verdict)];
            checks[1].rules = vec!["copy".into()];
            earned(&run, &[], &checks).remove(1)
        };
        assert_eq!(copy_after(Pass).score, 2.0);
        assert_eq!(copy_after(NotRun).failed, 1);
    }

    #[test]
    fn the_most_points_are_those_that_the_solution_is_tested_for() {
        assert_eq!(most_points(&by_case(), &protocol(), Depth::Stored), 4.3);
        assert_eq!(most_points(&by_case(), &source(), Depth::Stored), 6.3);
        assert_eq!(most_points(&by_rule(), &protocol(), Depth::Stored), 5.0);
        assert_eq!(most_points(&by_rule(), &source(), Depth::Stored), 7.0);
    }
}
