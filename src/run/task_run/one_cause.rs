//! In a game the functions rely on one another, so one fault breaks several rules.
//! It gets one finding, which names the rules that it costs.

use super::TaskRun;
use crate::diagnose::Cause;
use crate::locale::tr;
use crate::model::{
    Examiner, Finding, Helpers, Name, Obstacle, Outcome, Patience, Symptom, Trial, Verdict,
};
use crate::run::examiner::TaskExaminer;
use crate::run::plan::Check;

/// How many failures of one finding are traced back to another function.
const MOST_TRACED: usize = 40;

/// All that was seen of a solution to one task.
pub struct Failures<'r, 'a> {
    pub run: &'r TaskRun<'a>,
    pub bench: &'r TaskExaminer<'a>,
    /// The trials that findings may speak of, so no hidden ones.
    pub trials: &'r [&'r Trial<'a>],
}

impl<'r, 'a> Failures<'r, 'a> {
    /// Functions that cannot be called for the same reason, such as names in another style, share a finding.
    pub fn join_unusable_functions(&self, causes: Vec<Cause>) -> Vec<Cause> {
        let mut joined: Vec<Cause> = Vec::new();
        for cause in causes {
            let obstacle = self.obstacle(&cause.finding);
            let is_alike = |earlier: &&mut Cause| {
                obstacle.is_some() && self.obstacle(&earlier.finding) == obstacle
            };
            match joined.iter_mut().find(is_alike) {
                Some(earlier) => {
                    earlier.finding.function = None;
                    add_line(&mut earlier.finding, &cause.finding.message);
                    earlier.absorb(cause.finding.cases);
                }
                None => joined.push(cause),
            }
        }
        joined
    }

    /// Why the finding's function cannot be called, and whether the file has a line for it.
    fn obstacle(&self, finding: &Finding) -> Option<(Obstacle, bool)> {
        let example = self
            .trials
            .iter()
            .find(|trial| trial.case.id == finding.example.id)?;
        match example.observation.outcome {
            Outcome::Unusable(obstacle @ (Obstacle::FunctionMissing | Obstacle::NotWritten)) => {
                Some((obstacle, finding.place.is_some()))
            }
            _ => None,
        }
    }

    /// A finding whose failures all follow from another function's wrong answers goes to that function's finding.
    pub fn join_echoes(&self, mut causes: Vec<Cause>) -> anyhow::Result<Vec<Cause>> {
        let Some(helpers) = self.bench.task.engine.and_then(|engine| engine.helpers) else {
            return Ok(causes);
        };
        let mut index = 0;
        while index < causes.len() {
            match self.source_of(helpers, &causes[index].finding, &causes)? {
                Some(source) => {
                    let cases = std::mem::take(&mut causes[index].finding.cases);
                    causes[source].absorb(cases);
                    causes.remove(index);
                }
                None => index += 1,
            }
        }
        Ok(causes)
    }

    /// The place among `causes` of the one that `finding` is an echo of.
    fn source_of(
        &self,
        helpers: &dyn Helpers,
        finding: &Finding,
        causes: &[Cause],
    ) -> anyhow::Result<Option<usize>> {
        let symptoms = self.symptoms(finding);
        for (index, source) in causes.iter().enumerate() {
            let Some(like) = source
                .smallest
                .as_ref()
                .filter(|_| source.finding.verdict == Verdict::Wrong)
            else {
                continue;
            };
            let calls_for = |symptom: &Symptom| {
                let mut calls = helpers.helper_calls(symptom);
                calls.retain(|call| call.function() == like.input.function());
                calls
            };
            let calls: Vec<_> = symptoms.iter().flat_map(calls_for).collect();
            if calls.is_empty() {
                continue;
            }
            let mut answers = self
                .bench
                .examine(calls, like, Patience::UntilFirstTimeout)?;
            answers.retain(|trial| trial.verdict == Verdict::Wrong);
            let is_explained = |symptom: &Symptom| {
                let calls = calls_for(symptom);
                answers
                    .iter()
                    .filter(|trial| calls.contains(&trial.case.input))
                    .any(|trial| {
                        trial.observation.value().is_some_and(|answer| {
                            helpers.follows_from(symptom, &trial.case.input, answer)
                        })
                    })
            };
            if symptoms.iter().all(is_explained) {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    /// The failing calls of a finding, or else its game.
    fn symptoms(&self, finding: &Finding) -> Vec<Symptom<'r>> {
        let members = self
            .trials
            .iter()
            .filter(|trial| trial.went_wrong() && finding.cases.contains(&trial.case.id));
        let answers: Vec<_> = members
            .take(MOST_TRACED)
            .map(|trial| Symptom::Answer(&trial.case.input, trial.observation.value()))
            .collect();
        if !answers.is_empty() || finding.function.is_some() {
            return answers;
        }
        let rulings = self.run.rulings.iter().flatten();
        rulings
            .filter(|ruling| ruling.rule == finding.rule.as_deref())
            .map(Symptom::Game)
            .collect()
    }

    /// Every rule whose points are lost is named by a finding: as its own rule, or in its message.
    pub fn tell_lost_points(&self, causes: &mut [Cause]) {
        let named: Vec<_> = causes
            .iter()
            .filter_map(|cause| cause.finding.rule.clone())
            .collect();
        let tests = self.tests_of_rules();
        let scored = self
            .bench
            .task
            .rules
            .iter()
            .filter(|rule| rule.points.is_some() && !named.contains(&rule.id));
        let scored: Vec<_> = scored.map(|rule| &*rule.id).collect();
        let tests_of = |rule: &'r str| tests.iter().filter(move |test| **test.rule == *rule);

        for Cause { finding, .. } in causes.iter_mut() {
            let is_failed_here = |rule: &&'r str| {
                tests_of(rule).any(|test| finding.cases.iter().any(|id| id == test.id))
            };
            let rules = scored
                .iter()
                .copied()
                .filter(is_failed_here)
                .collect::<Vec<_>>()
                .join(", ");
            if !rules.is_empty() && finding.rule.is_some() {
                add_line(
                    finding,
                    &tr!(
                        "It also costs the points of {rules}.",
                        "Из-за этого теряются и баллы за {rules}."
                    ),
                );
            }
        }

        let is_untested = |rule: &&'r str| {
            tests_of(rule).next().is_some()
                && tests_of(rule).all(|test| test.verdict == Verdict::NotRun)
        };
        let rules = scored
            .iter()
            .copied()
            .filter(is_untested)
            .collect::<Vec<_>>()
            .join(", ");
        let is_a_game = |id: &String| {
            self.run
                .plan
                .checks
                .iter()
                .any(|(planned, _)| planned.check == Check::Referee && planned.id == *id)
        };
        let stops_games = causes
            .iter_mut()
            .find(|cause| cause.finding.cases.iter().any(is_a_game));
        if let Some(cause) = stops_games.filter(|_| !rules.is_empty()) {
            let line = tr!(
                "No game got far enough to earn the points of {rules}.",
                "Ни одна партия не дошла до того, чтобы получить баллы за {rules}."
            );
            add_line(&mut cause.finding, &line);
        }
    }

    /// The cases and checks that have a verdict, each with the rule whose points it counts toward.
    fn tests_of_rules(&self) -> Vec<RuleTest<'r>> {
        let cases = self.run.trials.iter().flatten().filter_map(|trial| {
            Some(RuleTest {
                id: &trial.case.id,
                rule: trial.case.rules.first()?,
                verdict: trial.verdict,
            })
        });
        let checks = self
            .run
            .plan
            .checks
            .iter()
            .zip(&self.run.results)
            .filter_map(|((planned, _), result)| {
                Some(RuleTest {
                    id: &planned.id,
                    rule: planned.rule.as_ref()?,
                    verdict: result.as_ref()?.verdict,
                })
            });
        cases.chain(checks).collect()
    }
}

struct RuleTest<'r> {
    id: &'r str,
    rule: &'r Name,
    verdict: Verdict,
}

fn add_line(finding: &mut Finding, line: &str) {
    finding.message = format!("{}\n{line}", finding.message);
}
