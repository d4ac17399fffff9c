//! Trials and check results to report entries and scores. Hidden details stop here.

use super::Options;
use super::plan::{Check, TaskPlan};
use super::task_run::TaskRun;
use crate::diagnose::bounded;
use crate::locale::tr;
use crate::model::{Case, CaseReport, Examiner, Name, Score, Task, Trial, Verdict, round_points};
use crate::solution::Style;
use crate::text::shorten;

/// Pictures for more failures than this would only swell a report.
const MOST_PICTURES: usize = 500;
const LONGEST_CALL: usize = 400;
/// In a task that gives its points to cases.
const POINTS_OF_A_CHECK: f64 = 1.0;

/// What stands in for the verdicts of a task that was not attempted.
pub type Override = Option<(Verdict, String)>;

pub struct Entries {
    pub cases: Vec<CaseReport>,
    pub checks: Vec<CaseReport>,
    pub scores: Vec<Score>,
}

pub fn collect(run: &TaskRun, instead: &Override, reveal_hidden: bool) -> Entries {
    let task = run.plan.task;
    let mut scores = Scores::new(task);
    let mut pictures_left = MOST_PICTURES;
    let mut cases = Vec::with_capacity(run.plan.cases.len());
    for index in run.selected(true) {
        let (case, trial) = (
            &task.cases[index],
            run.trials[index].as_ref().filter(|_| instead.is_none()),
        );
        let mut entry = case_entry(task, case, trial, instead, reveal_hidden);
        if let Some((bench, trial)) =
            run.bench.as_ref().zip(trial).filter(|(_, trial)| {
                trial.went_wrong() && pictures_left > 0 && entry.args.is_some()
            })
        {
            (entry.pictures, pictures_left) = (bench.pictures(trial), pictures_left - 1);
        }
        scores.add(case.rules.first(), case.points, entry.verdict);
        cases.push(entry);
    }

    let mut checks = Vec::new();
    for ((planned, _), result) in run
        .plan
        .checks
        .iter()
        .zip(&run.results)
        .filter(|((_, mine), _)| *mine)
    {
        let (verdict, message) = instead
            .clone()
            .or(result
                .as_ref()
                .map(|result| (result.verdict, result.message.clone())))
            .unwrap_or_default();
        let failure = result.as_ref().and_then(|result| result.failures.first());
        let blamed = failure.and_then(|trial| {
            let by_engine = task.engine.map(|engine| {
                trial.observation.value().map_or(
                    engine
                        .rules
                        .exercised_by(&trial.case.input)
                        .first()
                        .copied(),
                    |actual| Some(engine.rules.blame(&trial.case.input, actual).rule),
                )
            });
            by_engine.flatten().map(Name::from).or_else(|| {
                task.rules
                    .iter()
                    .find(|rule| rule.points.is_some())
                    .map(|rule| rule.id.clone())
            })
        });
        let rule = planned.rule.clone().or(blamed);
        // That no game came as far as a rule is no evidence against it, so the rule's other cases decide.
        let is_unreached =
            planned.check == Check::Referee && result.is_some() && verdict == Verdict::NotRun;
        scores.add(
            rule.as_ref(),
            POINTS_OF_A_CHECK,
            if is_unreached {
                Verdict::Skipped
            } else {
                verdict
            },
        );
        let shown = result
            .as_ref()
            .and_then(|result| result.finding.clone())
            .map(|finding| CaseReport {
                stdin: finding.stdin.map(Into::into),
                pictures: finding.pictures,
                place: finding.place.map(Box::new),
                ..CaseReport::default()
            });
        let input = shown
            .or(failure.map(|trial| case_entry(task, &trial.case, Some(trial), &None, false)))
            .unwrap_or_default();
        checks.push(CaseReport {
            id: planned.id.clone(),
            task: task.name.clone(),
            verdict,
            message,
            rules: rule.into_iter().collect(),
            ..input
        });
    }
    Entries {
        cases,
        checks,
        scores: scores.entries,
    }
}

fn case_entry(
    task: &Task,
    case: &Case,
    trial: Option<&Trial>,
    instead: &Override,
    reveal_hidden: bool,
) -> CaseReport {
    let (verdict, message) = instead
        .clone()
        .or(trial.map(|trial| (trial.verdict, trial.message.clone())))
        .unwrap_or_default();
    let hint = case
        .hint
        .as_ref()
        .filter(|_| verdict.is_failure())
        .map(|hint| hint.get().to_string());
    let public = CaseReport {
        id: case.public_id().into(),
        task: task.name.clone(),
        verdict,
        hidden: case.is_hidden(),
        hint,
        ..CaseReport::default()
    };
    if case.is_hidden() && !reveal_hidden {
        return public;
    }
    let failure = trial
        .filter(|trial| trial.went_wrong())
        .map(|trial| &trial.observation);
    let function = task
        .function(case.input.function())
        .filter(|_| !task.whole_program);
    let call = failure
        .zip(function)
        .map(|(seen, function)| seen.notation.write_call(function, case.input.args()));
    CaseReport {
        id: case.id.clone(),
        call: call.map(|call| shorten(&call, LONGEST_CALL)),
        hidden_id: case.hidden_id.clone(),
        function: Some(case.input.function().clone()),
        rules: case.rules.clone(),
        args: Some(case.input.args().clone()),
        stdin: case.input.stdin().cloned(),
        expected: Some(case.expect.to_value()),
        actual: trial
            .and_then(|trial| trial.observation.value())
            .map(|actual| {
                if verdict == Verdict::Pass {
                    actual.clone()
                } else {
                    bounded(actual)
                }
            }),
        file: (case.line > 0).then(|| case.file.clone()),
        line: (case.line > 0).then_some(case.line),
        message,
        output: failure
            .map(|failure| failure.output.clone())
            .unwrap_or_default(),
        place: failure.and_then(|failure| failure.place.clone()),
        ..public
    }
}

/// One entry for each rule with points, or a single one where the cases hold the points.
struct Scores {
    entries: Vec<Score>,
}

impl Scores {
    fn new(task: &Task) -> Self {
        let entry = |rule: Option<Name>, max_score| Score {
            task: task.name.clone(),
            rule,
            max_score,
            ..Score::default()
        };
        let by_rule = task
            .rules
            .iter()
            .filter_map(|rule| Some(entry(Some(rule.id.clone()), rule.points?)));
        Self {
            entries: if task.scores_by_rule() {
                by_rule.collect()
            } else {
                vec![entry(None, 0.0)]
            },
        }
    }

    fn add(&mut self, rule: Option<&Name>, points: f64, verdict: Verdict) {
        let (passed, skipped) = (
            usize::from(verdict == Verdict::Pass),
            usize::from(verdict == Verdict::Skipped),
        );
        let one = Score {
            score: points * passed as f64,
            max_score: points,
            passed,
            skipped,
            failed: 1 - passed - skipped,
            ..Score::default()
        };
        if let Some(entry) = self
            .entries
            .iter_mut()
            .find(|entry| entry.rule.is_none() || entry.rule.as_ref() == rule)
        {
            add_score(entry, &one);
        }
    }
}

/// What a right solution of this style earns.
pub fn full_marks(task: &Task, style: Style, options: &Options) -> f64 {
    let (plan, mut scores) = (
        TaskPlan::new(task, Some(style), options, false),
        Scores::new(task),
    );
    for case in plan.applicable.iter().map(|&index| &task.cases[index]) {
        scores.add(case.rules.first(), case.points, Verdict::Pass);
    }
    for (check, _) in &plan.checks {
        scores.add(check.rule.as_ref(), POINTS_OF_A_CHECK, Verdict::Pass);
    }
    round_points(scores.entries.iter().map(|entry| entry.score).sum())
}

pub fn add_score(total: &mut Score, part: &Score) {
    (total.passed, total.failed, total.skipped) = (
        total.passed + part.passed,
        total.failed + part.failed,
        total.skipped + part.skipped,
    );
    if total.rule.is_some() {
        total.score = if total.passed > 0 && total.failed == 0 {
            total.max_score
        } else {
            0.0
        };
    } else {
        (total.score, total.max_score) = (
            round_points(total.score + part.score),
            round_points(total.max_score + part.max_score),
        );
    }
}

/// A rule that nothing selected tests cannot be earned, and does not count.
pub fn is_tested(score: &Score) -> bool {
    score.passed + score.failed + score.skipped > 0
}

/// For a solution that leaves an optional function out.
pub fn forgone_points(task: &Task, entries: &Entries) -> Option<String> {
    let function = entries
        .cases
        .iter()
        .find(|case| case.verdict == Verdict::Skipped)?
        .function
        .as_ref()?;
    let untested = |rule: &&crate::model::Rule| {
        let mut tests = task
            .cases
            .iter()
            .filter(|case| case.rules.first() == Some(&rule.id))
            .peekable();
        rule.points.is_some()
            && tests.peek().is_some()
            && tests.all(|case| case.input.function() == function)
    };
    let rules = task
        .rules
        .iter()
        .filter(untested)
        .map(|rule| &*rule.id)
        .collect::<Vec<_>>()
        .join(", ");
    let points = if rules.is_empty() {
        String::new()
    } else {
        tr!(
            " Without it the points of {rules} are not earned.",
            " Без неё не начисляются баллы за {rules}."
        )
    };
    Some(tr!(
        "`{function}` is optional and was not attempted.{points}",
        "Функция `{function}` необязательна и не выполнялась.{points}"
    ))
}
