//! Checks that a solution's source uses a name or a construct, or that it does not.

use super::{Check, CheckResult, Context};
use crate::language::{SourceFile, Uses};
use crate::locale::{phrase, tr};
use crate::model::{Finding, Place, Setting, SourceRule, Task, TaskFault, Usage, Verdict};
use anyhow::Context as _;
use std::sync::{Arc, OnceLock};

/// One of the task's rules on the source.
pub struct SourceRuleHolds {
    /// Its place in `task.source_rules`.
    index: usize,
    /// One search of the source serves all rules of the task.
    uses: Arc<OnceLock<Uses>>,
}

impl SourceRuleHolds {
    /// The check for each rule of the task.
    pub fn all_of(task: &Task) -> impl Iterator<Item = (&SourceRule, Self)> {
        let uses = Arc::default();
        let rules = task.source_rules.iter().enumerate();
        rules.map(move |(index, rule)| {
            let uses = Arc::clone(&uses);
            (rule, Self { index, uses })
        })
    }
}

impl Check for SourceRuleHolds {
    fn run(&self, context: &Context) -> anyhow::Result<CheckResult> {
        let task = context.examiner.task;
        let uses = match self.uses.get() {
            Some(uses) => uses,
            None => {
                let uses = search(task, context.source)?;
                self.uses.get_or_init(|| uses)
            }
        };
        Ok(match uses {
            Uses::Found(places) => ruling(&task.source_rules[self.index], &places[self.index]),
            Uses::Unreadable { why, place } => {
                let message = tr!(
                    "The file has a syntax error: {why}",
                    "В файле синтаксическая ошибка: {why}"
                );
                failure(Verdict::Error, message, place)
            }
        })
    }
}

/// Fails with a `TaskFault` if the task has rules on the source by which this solution cannot be judged.
pub fn ensure_source_rules_apply(task: &Task, source: Option<&SourceFile>) -> anyhow::Result<()> {
    if !task.source_rules.is_empty() {
        search(task, source)?;
    }
    Ok(())
}

/// There must be some rule.
fn search(task: &Task, source: Option<&SourceFile>) -> anyhow::Result<Uses> {
    let cannot_judge = |why: String| {
        let Setting { file, line, .. } = &task.source_rules[0].name;
        let name = &task.name;
        TaskFault(tr!(
            "{file}:{line}: the task `{name}` has rules on the source, but {why}, \
             or leave the rules out with --exclude '{name}/source/*'",
            "{file}:{line}: в задаче `{name}` есть требования к коду, но {why} или исключите требования через --exclude '{name}/source/*'"
        ))
    };
    let source = source.with_context(|| {
        cannot_judge(
            phrase(
                "a command has no source to read; give the solution as a source file",
                "у команды нет кода, который можно прочитать; укажите решение как файл с кодом",
            )
            .into(),
        )
    })?;
    source.find_uses(task)?.with_context(|| {
        let (language, usual) = (source.language.name(), crate::language::default_language());
        cannot_judge(tr!(
            "they cannot be judged for {language}; give a solution in {}",
            "для {language} их проверить нельзя; укажите решение на {}",
            usual.name()
        ))
    })
}

fn ruling(rule: &SourceRule, first_use: &Option<Place>) -> CheckResult {
    let name = &rule.name.text;
    let message = match (rule.usage, first_use) {
        (Usage::Forbidden, None) | (Usage::Required, Some(_)) => return CheckResult::pass(),
        (Usage::Forbidden, Some(_)) => tr!(
            "This exercise must be solved without `{name}`.",
            "Эту задачу нужно решить без `{name}`."
        ),
        (Usage::Required, None) => tr!(
            "This exercise must be solved with `{name}`, and your code does not use it.",
            "В этой задаче нужно использовать `{name}`, а в вашем коде этого нет."
        ),
    };
    failure(Verdict::Wrong, message, first_use)
}

fn failure(verdict: Verdict, message: String, place: &Option<Place>) -> CheckResult {
    CheckResult::found(Finding {
        verdict,
        message,
        place: place.clone(),
        // A syntax error is the same fault that the cases meet.
        established: verdict == Verdict::Wrong,
        ..Finding::default()
    })
}
