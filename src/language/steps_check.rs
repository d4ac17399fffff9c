//! Has an adapter check that a task's steps are written in its language.

use super::Language;
use crate::locale::{phrase, tr};
use crate::model::{Input, Name, Task};
use crate::process::{Launch, run_to_end};
use crate::work_queue::lock;
use anyhow::{Context, anyhow, bail};
use std::collections::HashSet;
use std::io::Write;
use std::sync::Mutex;
use std::time::Duration;

const TIME_TO_CHECK: Duration = Duration::from_secs(120);

/// Remembers the tasks that have passed.
#[derive(Default)]
pub struct StepsCheck(Mutex<HashSet<Name>>);

impl StepsCheck {
    /// Fails at the first step with a syntax error. In a class, the task may be in order for other languages.
    ///
    /// The `checker` is given the name of a file with a JSON list of codes. It prints the position of the first that
    /// it cannot parse and the reason, or nothing.
    pub fn run(
        &self,
        language: &dyn Language,
        task: &Task,
        checker: impl FnOnce() -> anyhow::Result<Launch>,
    ) -> anyhow::Result<()> {
        let mut steps = Vec::new();
        for case in &task.cases {
            if let Input::Steps(script) = &case.input {
                steps.extend(script.steps.iter().map(|step| (case, &script.file, step)));
            }
        }
        let mut passed = lock(&self.0);
        if steps.is_empty() || passed.contains(&task.name) {
            return Ok(());
        }

        let codes: Vec<_> = steps.iter().map(|(_, _, step)| &step.code).collect();
        let mut list = tempfile::NamedTempFile::new().context(phrase(
            "cannot make a temporary file",
            "не удалось создать временный файл",
        ))?;
        list.write_all(&serde_json::to_vec(&codes)?)?;
        let mut launch = checker()?;
        launch.args.push(list.path().display().to_string());
        let name = language.name();
        let printed = run_to_end(&launch, TIME_TO_CHECK)?.map_err(|why| {
            anyhow!(tr!(
                "cannot run {name} on this machine: {why}",
                "на этом компьютере не запускается {name}: {why}"
            ))
        })?;

        if let Some((position, why)) = String::from_utf8_lossy(&printed).split_once(' ')
            && let Some((case, file, step)) =
                position.parse().ok().and_then(|at: usize| steps.get(at))
        {
            let place = format!("{file}:{}", step.line);
            if case.is_hidden() {
                bail!(tr!(
                    "{place}: this step is not valid {name}",
                    "{place}: этот шаг — не код на {name}"
                ));
            }
            bail!(tr!(
                "{place}: this step is not valid {name}: {}",
                "{place}: этот шаг — не код на {name}: {}",
                why.trim()
            ));
        }
        passed.insert(task.name.clone());
        Ok(())
    }
}

/// Fails if the task has a prelude, for a language that loads none or does not load this one.
pub fn refuse_prelude(language: &dyn Language, task: &Task) -> anyhow::Result<()> {
    match &task.prelude {
        Some(prelude) => bail!(tr!(
            "{}:{}: the prelude `{}` cannot be loaded before a solution in {}",
            "{}:{}: пролог `{}` нельзя загрузить перед решением на {}",
            prelude.file,
            prelude.line,
            prelude.text,
            language.name()
        )),
        None => Ok(()),
    }
}
