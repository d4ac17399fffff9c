//! Has Python read a task's own code, and a solution's syntax tree.

use super::asking::{Answerer, NoAnswer};
use super::assumption::Condition;
use super::interpreter::Interpreter;
use super::prelude::{Prelude, with_prelude};
use crate::language::{Assumption, Inspector, SourceFile, Uses};
use crate::locale::tr;
use crate::model::{Expectation, Function, Input, Place, Setting, Task, TaskFault, Usage, Value};
use crate::process::Launch;
use crate::work_queue::lock;
use anyhow::{Context, bail};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

const TIME_TO_ANSWER: Duration = Duration::from_secs(30);
/// How many faulty steps one message lists.
const MOST_FAULTS: usize = 20;

/// A step of some case, as it is checked.
#[derive(Hash, Serialize)]
struct WrittenStep<'a> {
    code: &'a str,
    /// Whether its case expects a value of it, which a statement does not have.
    needs_a_value: bool,
    #[serde(skip)]
    file: &'a str,
    #[serde(skip)]
    line: usize,
}

#[derive(Deserialize)]
struct PreludeFault {
    why: String,
    line: usize,
}

/// What `adapter/uses.py` answers.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Search {
    Found(Vec<Option<Place>>),
    Unreadable { why: String, place: Option<Place> },
}

impl Inspector for Interpreter {
    fn check_task(&self, task: &Task) -> anyhow::Result<()> {
        let steps = steps_of(task);
        let prelude = Prelude::of(task, &self.package());
        if steps.is_empty() && prelude.is_none() {
            return Ok(());
        }
        let prelude_text = prelude.as_ref().map(Prelude::read).transpose()?;
        let mut hasher = DefaultHasher::new();
        (&task.name, &task.folder, &steps, &prelude_text).hash(&mut hasher);

        // It stays locked, so that no solution starts while the prelude is being laid.
        let mut sound = lock(&self.sound_tasks);
        if let (Some(prelude), Some(text)) = (&prelude, &prelude_text) {
            prelude.lay(text)?;
        }
        if sound.contains(&hasher.finish()) {
            return Ok(());
        }
        let mut answerer = Answerer::start(self.for_task(task)?, TIME_TO_ANSWER)?;
        check_steps(&mut answerer, &steps)?;
        if let Some(prelude) = &prelude {
            check_prelude(&mut answerer, prelude)?;
        }
        sound.insert(hasher.finish());
        Ok(())
    }

    fn find_uses(&self, file: &SourceFile, task: &Task) -> anyhow::Result<Option<Uses>> {
        let launch = self.inspecting(&file.path)?;
        let launch = with_prelude(launch, task, &self.package());
        let launch = launch.with_env("GRADER_LABEL", &file.label);
        let mut answerer = Answerer::start(launch, TIME_TO_ANSWER)?;
        check_rules(&mut answerer, task)?;

        let rules = task.source_rules.iter().map(|rule| {
            json!({
                "name": rule.name.text,
                "is_required": rule.usage == Usage::Required,
                "is_tasks_function": task.function(&rule.name.text).is_some(),
            })
        });
        let search = answerer
            .ask("find_uses", Vec::from_iter(rules))
            .with_context(|| {
                tr!(
                    "cannot inspect `{}`",
                    "не удалось разобрать `{}`",
                    file.label
                )
            })?;
        Ok(Some(match search {
            Search::Found(places) => Uses::Found(places),
            Search::Unreadable { why, place } => Uses::Unreadable { why, place },
        }))
    }

    fn assumption(
        &self,
        task: &Task,
        function: &Function,
    ) -> anyhow::Result<Option<Box<dyn Assumption>>> {
        let Some(expression) = &function.assume else {
            return Ok(None);
        };
        // The expression may use the prelude. Steps may well be in another language.
        if task.prelude.is_some() {
            self.check_task(task)?;
        }
        let condition = Condition::new(self.for_task(task)?, function, expression)?;
        Ok(Some(Box::new(condition)))
    }
}

impl Interpreter {
    /// The adapter with the task's prelude and files, and no solution.
    fn for_task(&self, task: &Task) -> anyhow::Result<Launch> {
        let launch = with_prelude(self.without_a_file()?, task, &self.package());
        Ok(launch.in_fresh_folder(task.files.clone(), &[]))
    }
}

fn steps_of(task: &Task) -> Vec<WrittenStep<'_>> {
    let mut steps = Vec::new();
    for case in &task.cases {
        let Input::Steps(script) = &case.input else {
            continue;
        };
        let expectations = match &case.expect {
            Expectation::Steps(expectations) => &expectations[..],
            _ => &[],
        };
        for (index, step) in script.steps.iter().enumerate() {
            let answers = expectations
                .get(index)
                .map_or(&[][..], Expectation::answers);
            steps.push(WrittenStep {
                code: &step.code,
                needs_a_value: answers.iter().any(|answer| *answer != Value::Null),
                file: &script.file,
                line: step.line,
            });
        }
    }
    steps
}

fn check_steps(answerer: &mut Answerer, steps: &[WrittenStep]) -> anyhow::Result<()> {
    let faults: Vec<Option<String>> = answerer.ask("check_steps", steps)?;
    let located = steps.iter().zip(faults).filter_map(|(step, fault)| {
        let WrittenStep { file, line, .. } = step;
        Some(format!("{file}:{line}: {}", fault?))
    });
    let messages: Vec<_> = located.take(MOST_FAULTS).collect();
    if !messages.is_empty() {
        bail!(TaskFault(messages.join("\n")));
    }
    Ok(())
}

fn check_prelude(answerer: &mut Answerer, prelude: &Prelude) -> anyhow::Result<()> {
    let Setting { file, line, .. } = prelude.setting;
    let original = prelude.original.display();
    let message = match answerer.ask("load_prelude", ()) {
        Ok(None) => return Ok(()),
        Ok(Some(PreludeFault { why, line: inner })) => {
            tr!(
                "{original}:{inner}: the prelude, named at {file}:{line}, does not load: {why}",
                "{original}:{inner}: не загружается пролог, указанный в {file}:{line}: {why}"
            )
        }
        Err(error) if error.is::<NoAnswer>() => {
            tr!(
                "{file}:{line}: the prelude `{original}` does not load: {error}",
                "{file}:{line}: не загружается пролог `{original}`: {error}"
            )
        }
        Err(error) => return Err(error),
    };
    bail!(TaskFault(message))
}

/// Refuses a rule about something that no source could hold, since it would pass or fail everyone.
fn check_rules(answerer: &mut Answerer, task: &Task) -> anyhow::Result<()> {
    let names: Vec<_> = task
        .source_rules
        .iter()
        .map(|rule| &rule.name.text)
        .collect();
    let faults: Vec<Option<String>> = answerer.ask("check_rules", names)?;
    for (rule, fault) in task.source_rules.iter().zip(faults) {
        if let Some(why) = fault {
            let Setting { file, line, .. } = &rule.name;
            bail!(TaskFault(format!("{file}:{line}: {why}")));
        }
    }
    Ok(())
}
