//! The checks that span many runs. Each counts as one case.

use super::examiner::TaskExaminer;
use super::plan::PlannedCheck;
use crate::diagnose::{Cause, shrink};
use crate::locale::tr;
use crate::model::{
    Case, Example, Finding, FlawKind, Obstacle, Outcome, Patience, Ruling, Trial, Verdict,
};
use std::borrow::Cow;

pub struct CheckResult<'a> {
    pub verdict: Verdict,
    pub message: String,
    /// Its own finding, for a fault that no single answer shows.
    pub finding: Option<Finding>,
    /// Wrong answers that it met, to be explained along with those of the stored cases.
    pub failures: Vec<Trial<'a>>,
}

impl<'a> CheckResult<'a> {
    pub fn plain(verdict: Verdict, message: impl Into<String>) -> Self {
        Self {
            verdict,
            message: message.into(),
            finding: None,
            failures: Vec::new(),
        }
    }

    pub fn found(planned: &PlannedCheck, finding: Finding) -> Self {
        let finding = Finding {
            cases: vec![planned.id.clone()],
            example: Example {
                id: planned.id.clone(),
                rules: planned.rule.iter().cloned().collect(),
                ..Example::default()
            },
            ..finding
        };
        let result = Self::plain(finding.verdict, &finding.message);
        Self {
            finding: Some(finding),
            ..result
        }
    }

    /// Nothing if every answer is right.
    pub fn unless_all_pass(planned: &PlannedCheck, trials: &[Trial<'a>]) -> Option<Self> {
        let worst = trials
            .iter()
            .find(|trial| trial.went_wrong())
            .or(trials.iter().find(|trial| trial.verdict != Verdict::Pass))?;
        let as_this_check = |trial: &Trial<'a>| Trial {
            case: Cow::Owned(Case {
                id: planned.id.clone(),
                line: 0,
                ..trial.case.clone().into_owned()
            }),
            ..trial.clone()
        };
        let failures: Vec<_> = trials.iter().filter(|trial| trial.went_wrong()).collect();
        let spread = failures.iter().step_by(failures.len().div_ceil(300).max(1));
        Some(Self {
            failures: spread.copied().map(as_this_check).collect(),
            ..Self::plain(worst.verdict, &worst.message)
        })
    }
}

pub fn functions<'a>(planned: &PlannedCheck, trials: &[&Trial<'a>]) -> CheckResult<'a> {
    let is_absent = |trial: &&&Trial| {
        trial.went_wrong()
            && matches!(
                trial.observation.outcome,
                Outcome::Unusable(
                    Obstacle::FunctionMissing | Obstacle::FileDoesNotLoad | Obstacle::FileHangs
                )
            )
    };
    let absent: Vec<_> = trials
        .iter()
        .find(is_absent)
        .map(|&trial| trial.clone())
        .into_iter()
        .collect();
    CheckResult::unless_all_pass(planned, &absent).unwrap_or(CheckResult::plain(Verdict::Pass, ""))
}

/// What a Python call shows beside its answer.
pub fn flaw<'a>(
    bench: &TaskExaminer,
    planned: &PlannedCheck,
    kind: FlawKind,
    trials: &[&Trial<'a>],
) -> anyhow::Result<CheckResult<'a>> {
    let flaw_of = |trial: &Trial| {
        trial
            .observation
            .flaws
            .iter()
            .find(|flaw| flaw.kind == kind)
            .map(|flaw| flaw.message.clone())
    };
    let flawed = trials.iter().filter(|trial| flaw_of(trial).is_some());
    let simplest = |a: &&&Trial, b: &&&Trial| {
        a.went_wrong()
            .cmp(&b.went_wrong())
            .then(a.case.input.weight().total_cmp(&b.case.input.weight()))
    };
    let Some(&start) = flawed.min_by(simplest) else {
        let unanswered: Vec<_> = trials
            .iter()
            .take(1)
            .filter(|_| {
                trials
                    .iter()
                    .all(|trial| trial.observation.value().is_none())
            })
            .map(|&trial| trial.clone())
            .collect();
        return Ok(CheckResult::unless_all_pass(planned, &unanswered)
            .unwrap_or(CheckResult::plain(Verdict::Pass, "")));
    };
    if kind == FlawKind::Shape && start.went_wrong() {
        // The answer is wrong in JSON too, and is explained as such.
        return Ok(
            CheckResult::unless_all_pass(planned, std::slice::from_ref(start))
                .unwrap_or(CheckResult::plain(Verdict::Wrong, "")),
        );
    }
    // The bench remembers an error while shrinking, and the report gets a note of it.
    let shown = shrink(bench.task, bench, start.clone(), &|trial| {
        flaw_of(trial).is_some()
    })
    .unwrap_or_else(|_| start.clone());
    let Finding {
        function,
        args,
        expected,
        actual,
        call,
        ..
    } = Cause::new(bench.task, bench, &shown, &[], None).finding;
    let message = flaw_of(&shown).unwrap_or_default();
    Ok(CheckResult::found(
        planned,
        Finding {
            verdict: Verdict::Wrong,
            message,
            function,
            args,
            expected,
            actual,
            call,
            ..Finding::default()
        },
    ))
}

pub fn across(
    bench: &TaskExaminer,
    planned: &PlannedCheck,
) -> anyhow::Result<CheckResult<'static>> {
    let Some(across) = bench
        .task
        .engine
        .and_then(|engine| engine.cross_check.map(|make| make()))
    else {
        return Ok(CheckResult::plain(Verdict::Skipped, ""));
    };
    let cases = bench
        .make_cases(across.calls, true)?
        .into_iter()
        .map(Cow::Owned)
        .collect();
    let trials = bench.try_cases(cases, Patience::UntilFirstTimeout)?;
    let answers: Vec<_> = trials
        .iter()
        .filter_map(|trial| trial.observation.value())
        .collect();
    Ok(
        CheckResult::unless_all_pass(planned, &trials).unwrap_or_else(|| {
            match (across.fault)(&answers) {
                Some(message) => CheckResult::found(
                    planned,
                    Finding {
                        verdict: Verdict::Wrong,
                        message,
                        ..Finding::default()
                    },
                ),
                None => CheckResult::plain(Verdict::Pass, ""),
            }
        }),
    )
}

pub fn refereed(planned: &PlannedCheck, rulings: &[Ruling]) -> CheckResult<'static> {
    let Some(ruling) = rulings
        .iter()
        .find(|ruling| ruling.rule == planned.rule.as_deref())
        .cloned()
    else {
        let any_game = rulings
            .iter()
            .filter(|ruling| ruling.verdict != Verdict::NotRun)
            .count()
            > 1;
        return if any_game {
            CheckResult::plain(Verdict::Pass, "")
        } else {
            CheckResult::plain(
                Verdict::NotRun,
                tr!("No game was played.", "Ни одна партия не сыграна."),
            )
        };
    };
    let Ruling {
        verdict,
        message,
        entries,
        pictures,
        place,
        ..
    } = ruling;
    if matches!(verdict, Verdict::Pass | Verdict::NotRun) {
        return CheckResult::plain(verdict, message);
    }
    CheckResult::found(
        planned,
        Finding {
            verdict,
            message,
            stdin: Some(entries).filter(|entries| !entries.is_empty()),
            pictures,
            place,
            ..Finding::default()
        },
    )
}
