//! Which tasks, cases and checks a run consists of.

use super::Options;
use crate::language::python::PythonFile;
use crate::model::{FlawKind, Function, Name, Task};
use crate::solution::{Kind, Style};
use crate::suite::Suite;
use anyhow::{bail, ensure};

/// A check that spans many runs.
#[derive(Clone, Debug, PartialEq)]
pub enum Check {
    /// A Python file has every function, with the right parameters.
    Functions,
    Flaw(FlawKind),
    Repeats,
    Across,
    Referee,
    Deep(Name),
}

#[derive(Clone, Debug)]
pub struct PlannedCheck {
    pub id: String,
    pub check: Check,
    pub rule: Option<Name>,
}

pub struct TaskPlan<'a> {
    pub task: &'a Task,
    /// The places in `task.cases` of all cases that apply to this kind of solution, selected or not.
    pub applicable: Vec<usize>,
    /// Each with whether it falls to this shard.
    pub cases: Vec<(usize, bool)>,
    pub checks: Vec<(PlannedCheck, bool)>,
}

pub struct Plan<'a> {
    pub tasks: Vec<TaskPlan<'a>>,
    /// A Python file seems to be for none of the tasks.
    pub undetected: bool,
}

pub fn is_asked_of_python(function: &&Function) -> bool {
    !function.calling.skip
}

/// The tasks that a file is written for: by its functions, by near misses of their names, or as a program.
pub fn detect<'a>(file: &PythonFile, tasks: &[&'a Task]) -> Vec<&'a Task> {
    let share = |task: &Task, has: &dyn Fn(&Function) -> bool| {
        let wanted: Vec<_> = task
            .functions
            .iter()
            .filter(is_asked_of_python)
            .filter(|_| !task.whole_program)
            .collect();
        wanted.iter().filter(|function| has(function)).count() as f64 / wanted.len().max(1) as f64
    };
    let tests: [&dyn Fn(&Task) -> bool; 4] = [
        &|task| share(task, &|function| file.defines(function)) >= 0.5,
        &|task| share(task, &|function| file.nearly_defines(function)) >= 0.5,
        &|task| share(task, &|function| file.defines(function)) > 0.0,
        &|task| file.reads_input() && task.is_a_program(),
    ];
    let chosen = tests.iter().map(|test| {
        tasks
            .iter()
            .copied()
            .filter(|task| test(task))
            .collect::<Vec<_>>()
    });
    chosen
        .into_iter()
        .find(|tasks| !tasks.is_empty())
        .unwrap_or_default()
}

impl<'a> Plan<'a> {
    /// Without a `kind`, the plan is for checking the cases against their references.
    pub fn new(suite: &'a Suite, kind: Option<&Kind>, options: &Options) -> anyhow::Result<Self> {
        options
            .tasks
            .iter()
            .try_for_each(|name| suite.task(name).map(drop))?;
        let is_named = |task: &&Task| options.tasks.iter().any(|name| **name == *task.name);
        let mut tasks: Vec<_> = suite
            .tasks
            .iter()
            .filter(|task| options.tasks.is_empty() || is_named(task))
            .collect();
        let mut undetected = false;
        match kind {
            Some(Kind::Console(_)) => {
                if let Some(task) = tasks
                    .iter()
                    .find(|task| !task.is_a_program() && (is_named(task) || tasks.len() == 1))
                {
                    bail!(
                        "the task `{}` asks for functions, not for a console program; use --file, --bin or --cmd",
                        task.name
                    );
                }
                tasks.retain(|task| task.is_a_program());
            }
            Some(Kind::Python(file)) if options.tasks.is_empty() && tasks.len() > 1 => {
                let detected = detect(file, &tasks);
                undetected = detected.is_empty();
                tasks = if undetected { tasks } else { detected };
            }
            _ => {}
        }
        let is_untold = |task: &&&Task| {
            task.is_a_program() && matches!(kind, Some(Kind::Console(_)))
                || task.whole_program && matches!(kind, Some(Kind::Python(_)))
        };
        let programs: Vec<_> = tasks
            .iter()
            .filter(is_untold)
            .map(|task| &*task.name)
            .collect();
        ensure!(
            programs.len() < 2 || !options.tasks.is_empty() || options.filter.is_some(),
            "a program does not tell which task it solves; choose with --task: {}",
            programs.join(", ")
        );

        let mut plan = Self {
            tasks: tasks
                .into_iter()
                .map(|task| TaskPlan::new(task, kind.map(Kind::style), options, undetected))
                .collect(),
            undetected,
        };
        if let Some(filter) = &options.filter {
            plan.filter(filter, options.reveal_hidden);
        }
        plan.tasks
            .retain(|task| !task.cases.is_empty() || !task.checks.is_empty());
        match &options.filter {
            Some(filter) => ensure!(
                !plan.tasks.is_empty(),
                "no case is selected: no id contains `{filter}`; an id is <task>/<file>/<name>"
            ),
            None => ensure!(
                !plan.tasks.is_empty(),
                "no case is selected: {} has none for this kind of solution",
                suite.description
            ),
        }
        if let Some((index, count)) = options.shard {
            plan.share_out(index, count)?;
        }
        Ok(plan)
    }

    fn filter(&mut self, filter: &str, reveal_hidden: bool) {
        let ids = |case: &'a crate::model::Case| {
            [
                Some(case.public_id()),
                reveal_hidden.then_some(case.id.as_str()),
            ]
            .into_iter()
            .flatten()
        };
        let is_an_id = self.tasks.iter().any(|plan| {
            plan.cases
                .iter()
                .any(|(index, _)| ids(&plan.task.cases[*index]).any(|id| id == filter))
                || plan.checks.iter().any(|(check, _)| check.id == filter)
        });
        let matches = |id: &str| {
            if is_an_id {
                id == filter
            } else {
                id.contains(filter)
            }
        };
        for plan in &mut self.tasks {
            let task = plan.task;
            plan.cases
                .retain(|(index, _)| ids(&task.cases[*index]).any(matches));
            plan.checks.retain(|(check, _)| matches(&check.id));
        }
    }

    /// Deals the cases, then the checks, to the shards in turn; `merge` takes them back in the same way.
    fn share_out(&mut self, index: usize, count: usize) -> anyhow::Result<()> {
        let (cases, checks): (Vec<_>, Vec<_>) = self
            .tasks
            .iter_mut()
            .map(|plan| (&mut plan.cases, &mut plan.checks))
            .unzip();
        let shares = cases
            .into_iter()
            .flatten()
            .map(|(_, mine)| mine)
            .chain(checks.into_iter().flatten().map(|(_, mine)| mine));
        let total = shares
            .enumerate()
            .map(|(place, mine)| *mine = place % count + 1 == index)
            .count();
        ensure!(
            total >= count,
            "there are more shards than cases ({total}); use fewer"
        );
        Ok(())
    }
}

impl<'a> TaskPlan<'a> {
    pub fn new(task: &'a Task, style: Option<Style>, options: &Options, undetected: bool) -> Self {
        let (is_python, is_console) = (style == Some(Style::Python), style == Some(Style::Console));
        let applies = |function: &&Function| {
            if is_console {
                task.whole_program
            } else {
                !is_python || is_asked_of_python(function)
            }
        };
        let has_cases = |function: &&Function| {
            task.cases
                .iter()
                .any(|case| *case.input.function() == function.name)
        };
        let functions: Vec<_> = task
            .functions
            .iter()
            .filter(applies)
            .filter(has_cases)
            .collect();
        let is_asked = |call: &crate::model::Input| {
            functions
                .iter()
                .any(|function| function.name == *call.function())
        };
        let applicable: Vec<_> = (0..task.cases.len())
            .filter(|&index| is_asked(&task.cases[index].input))
            .collect();

        let mut checks = Vec::new();
        let mut add = |group: &str, name: &str, check: Check, rule: Option<Name>| {
            let planned = PlannedCheck {
                id: format!("{}/{group}/{name}", task.name),
                check,
                rule,
            };
            if checks
                .iter()
                .all(|(other, _): &(PlannedCheck, _)| other.id != planned.id)
            {
                checks.push((planned, true));
            }
        };
        if is_python {
            let flaws = functions.iter().flat_map(|function| {
                [
                    (&function.calling.shape_rule, Check::Flaw(FlawKind::Shape)),
                    (&function.calling.copy_rule, Check::Flaw(FlawKind::Copy)),
                ]
            });
            for (rule, check) in [(&task.loading.functions_rule, Check::Functions)]
                .into_iter()
                .chain(flaws)
            {
                rule.iter()
                    .for_each(|rule| add("python", rule, check.clone(), Some(rule.clone())));
            }
        }
        if let Some(engine) = task.engine.filter(|_| style.is_some()) {
            if let Some((rule, _)) = engine
                .repeats
                .map(|make| make())
                .filter(|(_, calls)| calls.iter().all(is_asked))
            {
                add("repeats", rule, Check::Repeats, Some(rule.into()));
            }
            if let Some(across) = engine
                .cross_check
                .map(|make| make())
                .filter(|across| across.calls.iter().all(is_asked))
            {
                add(
                    "across",
                    across.rule,
                    Check::Across,
                    Some(across.rule.into()),
                );
            }
            if let Some(referee) = engine
                .referee
                .filter(|_| is_console || is_python && !undetected)
            {
                add("referee", "start", Check::Referee, None);
                referee
                    .rules()
                    .iter()
                    .for_each(|&rule| add("referee", rule, Check::Referee, Some(rule.into())));
            }
        }
        if options.deep && style.is_some() {
            for function in functions
                .iter()
                .filter(|function| super::inputs::can_explore(task, function))
            {
                add(
                    "deep",
                    &function.name,
                    Check::Deep(function.name.clone()),
                    None,
                );
            }
        }
        Self {
            task,
            cases: applicable.iter().map(|&index| (index, true)).collect(),
            applicable,
            checks,
        }
    }
}
