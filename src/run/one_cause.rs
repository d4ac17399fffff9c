//! Gives each fault in a game one finding, which names the rules that it costs.
//!
//! The functions of a game rely on one another, so one fault breaks several rules.

use super::task_run::TaskRun;
use crate::checks::Group;
use crate::diagnose::Cause;
use crate::examine::TaskExaminer;
use crate::locale::tr;
use crate::model::{
    Case, Examiner, Finding, Helpers, Input, Obstacle, Outcome, Patience, Symptom, Trial, Verdict,
};

/// How many failures of one finding are traced back to another function.
const MOST_TRACED: usize = 40;

/// All that was seen of a solution to one task.
pub struct Failures<'r, 'a> {
    pub run: &'r TaskRun<'a>,
    pub examiner: &'r TaskExaminer<'a>,
    /// The trials that findings may speak of, so no hidden ones.
    pub trials: &'r [&'r Trial<'a>],
}

/// Why a function cannot be called.
#[derive(PartialEq)]
struct Absence {
    obstacle: Obstacle,
    /// Whether the file has a line for the function, as when it is there under another name.
    has_place: bool,
}

/// A rule with points, and the verdicts of the cases and checks that count toward them.
struct ScoredRule<'r> {
    id: &'r str,
    tests: Vec<RuleTest<'r>>,
}

/// A case or a check that has a verdict.
struct RuleTest<'r> {
    id: &'r str,
    verdict: Verdict,
}

impl<'r> Failures<'r, '_> {
    /// Joins the causes that come from one fault, and says in each what else it costs.
    pub fn one_finding_for_each_fault(&self, causes: Vec<Cause>) -> anyhow::Result<Vec<Cause>> {
        let mut causes = self.join_absent_functions(causes);
        if let Some(helpers) = self.examiner.task.engine.and_then(|engine| engine.helpers) {
            self.join_echoes(helpers, &mut causes)?;
        }
        let unnamed = self.rules_without_a_finding(&causes);
        for cause in &mut causes {
            tell_lost_points(&mut cause.finding, &unnamed);
        }
        self.tell_unreached_rules(&mut causes, &unnamed);
        Ok(causes)
    }

    /// Functions that cannot be called for the same reason, such as names in another style, share a finding.
    fn join_absent_functions(&self, causes: Vec<Cause>) -> Vec<Cause> {
        let mut joined: Vec<Cause> = Vec::new();
        for cause in causes {
            let absence = self.absence(&cause.finding);
            let alike = joined
                .iter_mut()
                .find(|earlier| absence.is_some() && self.absence(&earlier.finding) == absence);
            match alike {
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

    fn absence(&self, finding: &Finding) -> Option<Absence> {
        let mut trials = self.trials.iter();
        let example = trials.find(|trial| trial.case.id == finding.example.id)?;
        match example.observation.outcome {
            Outcome::Unusable(obstacle @ (Obstacle::FunctionMissing | Obstacle::NotWritten)) => {
                Some(Absence {
                    obstacle,
                    has_place: finding.place.is_some(),
                })
            }
            _ => None,
        }
    }

    /// A finding whose failures all follow from another function's wrong answers goes to that function's finding.
    fn join_echoes(&self, helpers: &dyn Helpers, causes: &mut Vec<Cause>) -> anyhow::Result<()> {
        let mut place = 0;
        while place < causes.len() {
            match self.source_of(helpers, &causes[place].finding, causes)? {
                Some(source) => {
                    let cases = std::mem::take(&mut causes[place].finding.cases);
                    causes[source].absorb(cases);
                    causes.remove(place);
                }
                None => place += 1,
            }
        }
        Ok(())
    }

    /// The place among `causes` of the one that `finding` is an echo of.
    fn source_of(
        &self,
        helpers: &dyn Helpers,
        finding: &Finding,
        causes: &[Cause],
    ) -> anyhow::Result<Option<usize>> {
        let symptoms = self.symptoms(finding);
        for (place, source) in causes.iter().enumerate() {
            if source.finding.verdict == Verdict::Wrong
                && let Some(example) = &source.smallest
                && self.all_follow_from(helpers, &symptoms, example)?
            {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    /// Whether each symptom follows from a wrong answer of the function that `example` calls.
    fn all_follow_from(
        &self,
        helpers: &dyn Helpers,
        symptoms: &[Symptom],
        example: &Case,
    ) -> anyhow::Result<bool> {
        let mut calls_by_symptom: Vec<Vec<Input>> = Vec::new();
        for symptom in symptoms {
            let mut calls = helpers.helper_calls(symptom);
            calls.retain(|call| call.function() == example.input.function());
            calls_by_symptom.push(calls);
        }
        let all_calls = calls_by_symptom.concat();
        if all_calls.is_empty() {
            return Ok(false);
        }
        let mut wrong = self
            .examiner
            .examine(all_calls, example, Patience::UntilFirstTimeout)?;
        wrong.retain(|trial| trial.verdict == Verdict::Wrong);

        for (symptom, calls) in symptoms.iter().zip(&calls_by_symptom) {
            let explains = |trial: &Trial| {
                let call = &trial.case.input;
                let answer = trial.observation.value();
                calls.contains(call)
                    && answer.is_some_and(|answer| helpers.follows_from(symptom, call, answer))
            };
            if !wrong.iter().any(explains) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The failing calls of a finding, or else its game.
    fn symptoms(&self, finding: &Finding) -> Vec<Symptom<'r>> {
        let answers: Vec<_> = self
            .trials
            .iter()
            .filter(|trial| trial.went_wrong() && finding.cases.contains(&trial.case.id))
            .take(MOST_TRACED)
            .map(|trial| Symptom::Answer(&trial.case.input, trial.observation.value()))
            .collect();
        if !answers.is_empty() || finding.function.is_some() {
            return answers;
        }
        let rulings = self.run.rulings().iter();
        rulings
            .filter(|ruling| ruling.rule == finding.rule.as_deref())
            .map(Symptom::Game)
            .collect()
    }

    /// The rules with points that no finding has as its own rule.
    fn rules_without_a_finding(&self, causes: &[Cause]) -> Vec<ScoredRule<'r>> {
        let mut rules = Vec::new();
        for rule in &self.examiner.task.rules {
            let is_named = causes
                .iter()
                .any(|cause| cause.finding.rule.as_ref() == Some(&rule.id));
            if rule.points.is_some() && !is_named {
                rules.push(self.with_tests(&rule.id));
            }
        }
        rules
    }

    fn with_tests(&self, rule: &'r str) -> ScoredRule<'r> {
        let mut tests = Vec::new();
        for trial in self.run.trials() {
            if trial.case.rules.first().is_some_and(|own| &**own == rule) {
                tests.push(RuleTest {
                    id: &trial.case.id,
                    verdict: trial.verdict,
                });
            }
        }
        for (check, result) in self.run.results() {
            if check.rule.as_deref() == Some(rule) {
                tests.push(RuleTest {
                    id: &check.id,
                    verdict: result.verdict,
                });
            }
        }
        ScoredRule { id: rule, tests }
    }

    /// The first finding about a game names the rules that no game came as far as.
    fn tell_unreached_rules(&self, causes: &mut [Cause], rules: &[ScoredRule]) {
        let Some(rules) = list(rules, ScoredRule::is_unreached) else {
            return;
        };
        let about_a_game = causes
            .iter_mut()
            .find(|cause| cause.finding.cases.iter().any(|id| self.is_a_game(id)));
        if let Some(cause) = about_a_game {
            let line = tr!(
                "No game got far enough to earn the points of {rules}.",
                "Ни одна партия не дошла до того, чтобы получить баллы за {rules}."
            );
            add_line(&mut cause.finding, &line);
        }
    }

    fn is_a_game(&self, id: &str) -> bool {
        let mut checks = self.run.plan.checks.iter();
        checks.any(|check| check.item.group == Group::Referee && check.item.id == id)
    }
}

impl ScoredRule<'_> {
    fn is_unreached(&self) -> bool {
        let is_not_run = |test: &RuleTest| test.verdict == Verdict::NotRun;
        !self.tests.is_empty() && self.tests.iter().all(is_not_run)
    }

    /// Whether one of its tests is among the failures of the finding.
    fn is_lost_to(&self, finding: &Finding) -> bool {
        let mut tests = self.tests.iter();
        tests.any(|test| finding.cases.iter().any(|id| id == test.id))
    }
}

/// Names the other rules whose points the finding costs.
fn tell_lost_points(finding: &mut Finding, rules: &[ScoredRule]) {
    if finding.rule.is_some()
        && let Some(rules) = list(rules, |rule| rule.is_lost_to(finding))
    {
        let line = tr!(
            "It also costs the points of {rules}.",
            "Из-за этого теряются и баллы за {rules}."
        );
        add_line(finding, &line);
    }
}

/// The ids of the chosen rules, with commas between. Nothing if none is chosen.
fn list<'r>(
    rules: &[ScoredRule<'r>],
    is_chosen: impl Fn(&ScoredRule<'r>) -> bool,
) -> Option<String> {
    let chosen = rules.iter().filter(|rule| is_chosen(rule));
    let ids: Vec<_> = chosen.map(|rule| rule.id).collect();
    (!ids.is_empty()).then(|| ids.join(", "))
}

fn add_line(finding: &mut Finding, line: &str) {
    finding.message = format!("{}\n{line}", finding.message);
}
