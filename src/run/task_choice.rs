//! Which tasks of a suite a solution is tried on, and whether it can be tried on them at all.

use super::RunOptions;
use super::detection::detect;
use crate::language::{self, Language, SourceFile};
use crate::locale::tr;
use crate::model::{Input, ProgramStyle, SolutionFault, Task, TaskFault};
use crate::solution::Description;
use crate::suite::Suite;
use crate::text::suggestion;
use anyhow::{bail, ensure};

/// The tasks of a run.
pub struct Choice<'a> {
    pub tasks: Vec<&'a Task>,
    /// The language of a source file that seems to be for none of the tasks, and so is tried on all.
    pub unrecognised: Option<&'static dyn Language>,
}

/// Without a `solution`, the tasks are those that the options name.
pub fn choose<'a>(
    suite: &'a Suite,
    solution: Option<&Description>,
    options: &RunOptions,
) -> anyhow::Result<Choice<'a>> {
    let mut choice = Choice {
        tasks: named_tasks(suite, options)?,
        unrecognised: None,
    };
    for task in &choice.tasks {
        accepted_languages(task)?;
    }
    match solution {
        Some(Description::Source(file)) => choice.keep_those_of_file(file, options)?,
        Some(Description::Console(_)) => {
            choice.keep(options, ensure_is_a_program)?;
            choice.ensure_one(|_| true, options)?;
        }
        Some(Description::Protocol(_)) => {
            choice.keep(options, ensure_takes_a_command)?;
            choice.ensure_one(runs_any_command, options)?;
        }
        Some(Description::BuiltIn(_)) | None => {}
    }
    Ok(choice)
}

/// Whether a command is simply run for this task, even one that was given as speaking the protocol.
pub fn runs_any_command(task: &Task) -> bool {
    task.program == Some(ProgramStyle::Piped) || task.interactor.is_some()
}

/// The languages that the task lists. With none, any will do. An unknown one is the task's fault.
pub fn accepted_languages(task: &Task) -> anyhow::Result<Vec<&'static dyn Language>> {
    let mut accepted = Vec::new();
    for id in &task.languages {
        let Some(language) = language::by_id(&id.text.to_lowercase()) else {
            let advice = suggestion(&id.text, language::all().iter().map(|known| known.id()));
            bail!(TaskFault(tr!(
                "{}:{}: unknown language `{}`; {advice}",
                "{}:{}: неизвестный язык `{}`; {advice}",
                id.file,
                id.line,
                id.text
            )));
        };
        accepted.push(language);
    }
    Ok(accepted)
}

/// Fails for a task that only a source file can solve: one of steps or of existing tests.
pub fn ensure_takes_a_command(task: &Task) -> anyhow::Result<()> {
    let mut inputs = task.cases.iter().map(|case| &case.input);
    let has_steps = inputs.any(|input| matches!(input, Input::Steps(_)));
    ensure!(
        !has_steps && task.tests.is_none(),
        tr!(
            "the task `{}` runs code beside the solution's own, so it needs a source file and not a command; use --file",
            "задача `{}` выполняет свой код вместе с кодом решения, поэтому ей нужен файл с кодом, а не команда; используйте --file",
            task.name
        )
    );
    Ok(())
}

fn ensure_is_a_program(task: &Task) -> anyhow::Result<()> {
    ensure_takes_a_command(task)?;
    ensure!(
        task.is_a_program(),
        tr!(
            "the task `{}` asks for functions, not for a console program; use --file, --bin or --cmd",
            "в задаче `{}` нужны функции, а не консольная программа; используйте --file, --bin или --cmd",
            task.name
        )
    );
    Ok(())
}

fn ensure_accepts(task: &Task, file: &SourceFile) -> anyhow::Result<()> {
    let accepted = accepted_languages(task)?;
    if accepted.is_empty() || accepted.contains(&file.language) {
        return language::ensure_can_solve(file.language, task);
    }
    let names: Vec<_> = accepted.iter().map(|language| language.name()).collect();
    bail!(SolutionFault(tr!(
        "`{}` is written in {}, and the task `{}` accepts only: {}",
        "`{}` написан на {}, а задача `{}` принимает только: {}",
        file.label,
        file.language.name(),
        task.name,
        names.join(", ")
    )))
}

/// The tasks that the options name, or else all, in the order of the suite.
fn named_tasks<'a>(suite: &'a Suite, options: &RunOptions) -> anyhow::Result<Vec<&'a Task>> {
    for name in &options.tasks {
        suite.task(name)?;
    }
    let mut tasks: Vec<_> = suite.tasks.iter().collect();
    if !options.tasks.is_empty() {
        tasks.retain(|task| options.tasks.iter().any(|name| **name == *task.name));
    }
    Ok(tasks)
}

impl Choice<'_> {
    fn keep_those_of_file(
        &mut self,
        file: &SourceFile,
        options: &RunOptions,
    ) -> anyhow::Result<()> {
        if options.tasks.is_empty() && self.tasks.len() > 1 {
            let detected = detect(file, &self.tasks);
            if detected.is_empty() {
                self.unrecognised = Some(file.language);
            } else {
                self.tasks = detected;
            }
        }
        self.keep(options, |task| ensure_accepts(task, file))?;
        self.ensure_one(Task::is_whole_program, options)
    }

    /// Leaves the tasks that suit the solution. It is an error to have named another, or if none suits it.
    fn keep(
        &mut self,
        options: &RunOptions,
        ensure_suits: impl Fn(&Task) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let mut first_refusal = None;
        self.tasks.retain(|task| match ensure_suits(task) {
            Ok(()) => true,
            Err(refusal) => {
                first_refusal.get_or_insert(refusal);
                false
            }
        });
        match first_refusal {
            Some(refusal) if !options.tasks.is_empty() || self.tasks.is_empty() => Err(refusal),
            _ => Ok(()),
        }
    }

    /// Refuses to guess among several tasks for which the solution would be run as a program.
    fn ensure_one(&self, is_run: fn(&Task) -> bool, options: &RunOptions) -> anyhow::Result<()> {
        let programs = self.tasks.iter().filter(|task| is_run(task));
        let names: Vec<_> = programs.map(|task| &*task.name).collect();
        let has_chosen = !options.tasks.is_empty() || options.filter.is_some();
        ensure!(
            has_chosen || names.len() < 2,
            tr!(
                "a program does not tell which task it solves; choose with --task: {}",
                "по программе не понять, какую задачу она решает; выберите задачу через --task: {}",
                names.join(", ")
            )
        );
        Ok(())
    }
}
