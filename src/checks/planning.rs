//! Which checks a task has for a given sort of solution.

use super::cross_check::AnswersAgree;
use super::deep::Deep;
use super::flaws::NoFlaw;
use super::functions::FunctionsExist;
use super::referee::RefereedRule;
use super::repeats::Repeats;
use super::source_rules::SourceRuleHolds;
use super::{Check, CheckResult, Context};
use crate::examine::can_explore;
use crate::language::Language;
use crate::model::{Engine, FlawKind, Function, Input, Name, Task};

/// The name of the referee's check for a fault that belongs to no rule.
const START: &str = "start";

/// The solution, as far as it decides which checks apply.
pub struct Subject<'a> {
    /// The functions that it is asked.
    pub functions: &'a [&'a Function],
    /// The language of a source file.
    pub language: Option<&'static dyn Language>,
    /// Whether a referee can play against it.
    pub can_be_played: bool,
    /// Whether it is asked made-up inputs, as under `--deep`.
    pub is_explored: bool,
}

/// A family of checks. It gives the middle part of their ids.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Group {
    /// What only a source file shows. It holds the id of the file's language.
    Source(&'static str),
    /// The task's rules on the source.
    SourceRule,
    Repeats,
    CrossCheck,
    Referee,
    Deep,
}

impl Group {
    fn name(self) -> &'static str {
        match self {
            Self::Source(language) => language,
            Self::SourceRule => "source",
            Self::Repeats => "repeats",
            Self::CrossCheck => "across",
            Self::Referee => "referee",
            Self::Deep => "deep",
        }
    }
}

/// A check with its place in a report.
pub struct PlannedCheck {
    /// `<task>/<group>/<name>`.
    pub id: String,
    pub group: Group,
    /// The rule whose points it counts toward.
    pub rule: Option<Name>,
    check: Box<dyn Check>,
}

impl PlannedCheck {
    /// Whether every visible case must have run first, selected or not.
    pub fn needs_visible_cases(&self) -> bool {
        self.check.needs_visible_cases()
    }

    pub fn run(&self, context: &Context) -> anyhow::Result<CheckResult> {
        let mut result = self.check.run(context)?;
        result.attribute_to(&self.id, self.rule.as_ref());
        tracing::debug!(check = %self.id, verdict = ?result.verdict, "ran a check");
        Ok(result)
    }
}

/// The checks of the task, in the order in which they run and are reported.
pub fn plan(task: &Task, subject: &Subject) -> Vec<PlannedCheck> {
    let mut planner = Planner {
        task,
        subject,
        checks: plan_source_rules(task),
    };
    if let Some(language) = subject.language {
        planner.add_source_checks(Group::Source(language.id()));
    }
    if let Some(engine) = task.engine {
        planner.add_engine_checks(engine);
    }
    if subject.is_explored {
        planner.add_deep_checks();
    }
    planner.checks
}

/// The checks of the task's rules on the source, which hold for its reference too.
///
/// Each counts toward the rule whose id is its name, or else toward the rule `source`, if the task has either.
pub fn plan_source_rules(task: &Task) -> Vec<PlannedCheck> {
    let group = Group::SourceRule;
    let planned = SourceRuleHolds::all_of(task).map(|(rule, check)| {
        let name = &rule.name.text;
        let scored_as = task.rule(name).or_else(|| task.rule(group.name()));
        PlannedCheck {
            id: format!("{}/{}/{name}", task.name, group.name()),
            group,
            rule: scored_as.map(|rule| rule.id.clone()),
            check: Box::new(check),
        }
    });
    planned.collect()
}

struct Planner<'a> {
    task: &'a Task,
    subject: &'a Subject<'a>,
    checks: Vec<PlannedCheck>,
}

impl Planner<'_> {
    fn add_source_checks(&mut self, group: Group) {
        if let Some(rule) = &self.task.loading.functions_rule {
            self.add_for_rule(group, rule, FunctionsExist);
        }
        for function in self.subject.functions {
            if let Some(rule) = &function.calling.shape_rule {
                self.add_for_rule(group, rule, NoFlaw::new(FlawKind::Shape, rule));
            }
            if let Some(rule) = &function.calling.copy_rule {
                self.add_for_rule(group, rule, NoFlaw::new(FlawKind::Copy, rule));
            }
        }
    }

    fn add_engine_checks(&mut self, engine: &'static Engine) {
        if let Some(chance) = engine.chance.map(|make| make())
            && self.asks_all(&chance.calls)
        {
            self.add_for_rule(Group::Repeats, chance.rule, Repeats { engine, chance });
        }
        if let Some(cross_check) = engine.cross_check.map(|make| make())
            && self.asks_all(&cross_check.calls)
        {
            self.add_for_rule(
                Group::CrossCheck,
                cross_check.rule,
                AnswersAgree(cross_check),
            );
        }
        if let Some(referee) = engine.referee
            && self.subject.can_be_played
        {
            let check_of = |rule| RefereedRule { referee, rule };
            self.add(Group::Referee, START, None, check_of(None));
            for &rule in referee.rules() {
                self.add_for_rule(Group::Referee, rule, check_of(Some(rule)));
            }
        }
    }

    fn add_deep_checks(&mut self) {
        for &function in self.subject.functions {
            if can_explore(self.task, function) {
                self.add(Group::Deep, &function.name, None, Deep(function.clone()));
            }
        }
    }

    /// Whether the solution is asked the function of each of these calls.
    fn asks_all(&self, calls: &[Input]) -> bool {
        let functions = self.subject.functions;
        calls
            .iter()
            .all(|call| functions.iter().any(|asked| asked.name == *call.function()))
    }

    fn add_for_rule(&mut self, group: Group, rule: &str, check: impl Check + 'static) {
        self.add(group, rule, Some(rule.into()), check);
    }

    /// Functions may share a rule, which is then checked once.
    fn add(&mut self, group: Group, name: &str, rule: Option<Name>, check: impl Check + 'static) {
        let id = format!("{}/{}/{name}", self.task.name, group.name());
        if self.checks.iter().all(|planned| planned.id != id) {
            self.checks.push(PlannedCheck {
                id,
                group,
                rule,
                check: Box::new(check),
            });
        }
    }
}
