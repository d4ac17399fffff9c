//! Checks the rules of a game by letting the task's referee play against the program.

use super::{Check, CheckResult, Context};
use crate::locale::tr;
use crate::model::{Finding, MatchSettings, Obstacle, Outcome, Referee, Ruling, Trial, Verdict};

/// Gives the referee's ruling on one rule.
pub struct RefereedRule {
    pub referee: &'static dyn Referee,
    /// Nothing for the faults that belong to no rule.
    pub rule: Option<&'static str>,
}

impl Check for RefereedRule {
    fn run(&self, context: &Context) -> anyhow::Result<CheckResult> {
        if let Some(trial) = context.trials.iter().find(|trial| never_loads(trial)) {
            return Ok(CheckResult::plain(Verdict::NotRun, &trial.message));
        }
        let rulings = self.rulings(context)?;
        Ok(
            match rulings.iter().find(|ruling| ruling.rule == self.rule) {
                Some(ruling) => result_of(ruling.clone()),
                None => without_ruling(rulings),
            },
        )
    }
}

impl RefereedRule {
    /// Plays the games, unless the check of another rule has.
    fn rulings<'c>(&self, context: &Context<'c, '_>) -> anyhow::Result<&'c [Ruling]> {
        if let Some(rulings) = context.rulings.get() {
            return Ok(rulings);
        }
        let Some(console) = context.console else {
            return Ok(&[]);
        };
        let settings = MatchSettings {
            seed: context.setup.seed,
            strict: context.setup.strict,
            jobs: context.setup.jobs,
        };
        let rulings = self.referee.judge(console, &settings)?;
        Ok(context.rulings.get_or_init(|| rulings))
    }
}

/// Such a file would only keep the referee waiting.
fn never_loads(trial: &Trial) -> bool {
    trial.observation.outcome == Outcome::Unusable(Obstacle::FileHangs)
}

fn result_of(ruling: Ruling) -> CheckResult {
    if matches!(ruling.verdict, Verdict::Pass | Verdict::NotRun) {
        return CheckResult::plain(ruling.verdict, ruling.message);
    }
    CheckResult::found(Finding {
        verdict: ruling.verdict,
        message: ruling.message,
        stdin: Some(ruling.entries).filter(|entries| !entries.is_empty()),
        pictures: ruling.pictures,
        place: ruling.place,
        ..Finding::default()
    })
}

/// That the referee found no fault counts only if it got to play.
fn without_ruling(rulings: &[Ruling]) -> CheckResult {
    let reached = rulings
        .iter()
        .filter(|ruling| ruling.verdict != Verdict::NotRun);
    if reached.count() > 1 {
        return CheckResult::pass();
    }
    let message = tr!("No game was played.", "Ни одна партия не сыграна.");
    CheckResult::plain(Verdict::NotRun, message)
}
