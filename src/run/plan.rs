//! Which tasks, cases and checks a run consists of.

use super::task_choice::{Choice, choose};
use super::{Depth, RunOptions, notes, selection, tagging};
use crate::checks::{self, Group, PlannedCheck, Subject};
use crate::language::Language;
use crate::model::{Function, Input, Task};
use crate::solution::Description;
use crate::suite::Suite;
use std::collections::HashSet;

/// A solution of whose source file only the language is known. Planning a task needs no more.
pub type Outline = Description<&'static dyn Language>;

/// The solution, with its source file replaced by the language of that file.
pub fn outline<File>(
    solution: &Description<File>,
    language_of: impl FnOnce(&File) -> &'static dyn Language,
) -> Outline {
    match solution {
        Description::BuiltIn(engine) => Description::BuiltIn(*engine),
        Description::Protocol(command) => Description::Protocol(command.clone()),
        Description::Console(command) => Description::Console(command.clone()),
        Description::Source(file) => Description::Source(language_of(file)),
    }
}

/// The work of a whole run.
pub struct Plan<'a> {
    pub tasks: Vec<TaskPlan<'a>>,
    /// The language of a source file that seems to be for none of the tasks, and so is tried on all.
    pub unrecognised: Option<&'static dyn Language>,
    /// The public ids of the suite's cases, and of the tasks' checks, that this run does not report.
    pub left_out: Vec<String>,
    /// Remarks on the selection.
    pub notes: Vec<String>,
}

/// The work on one task.
pub struct TaskPlan<'a> {
    pub task: &'a Task,
    /// The places in `task.cases` of all cases that apply to the solution, selected or not.
    pub applicable: Vec<usize>,
    /// The places of the selected cases.
    pub cases: Vec<Selected<usize>>,
    pub checks: Vec<Selected<PlannedCheck>>,
}

/// A case or check that the filter lets through.
pub struct Selected<T> {
    pub item: T,
    /// False if it falls to another shard, and so is run here only to explain failures.
    pub is_in_shard: bool,
}

impl<T> Selected<T> {
    fn new(item: T) -> Self {
        Self {
            item,
            is_in_shard: true,
        }
    }
}

impl<'a> Plan<'a> {
    /// Without a `solution`, the plan is for checking the cases against their references.
    pub fn new(
        suite: &'a Suite,
        solution: Option<&Description>,
        options: &RunOptions,
    ) -> anyhow::Result<Self> {
        let Choice {
            tasks,
            unrecognised,
        } = choose(suite, solution, options)?;
        let outline = solution.map(|solution| outline(solution, |file| file.language));
        let plan_task = |task| match &outline {
            Some(outline) => TaskPlan::new(task, outline, options.depth, unrecognised.is_none()),
            None => TaskPlan::for_reference(task),
        };
        let mut tasks: Vec<_> = tasks.into_iter().map(plan_task).collect();
        let checks = tasks.iter().flat_map(|plan| &plan.checks);
        let check_ids = checks.map(|check| check.item.id.clone()).collect();
        let idle = tagging::idle_exclusions(&tasks, options);
        selection::apply(&mut tasks, suite, options)?;
        Ok(Self {
            left_out: left_out(suite, check_ids, &tasks),
            notes: idle.into_iter().map(notes::idle_exclusion).collect(),
            tasks,
            unrecognised,
        })
    }
}

/// The ids among the suite's cases and these checks that the plans do not report.
fn left_out(suite: &Suite, mut check_ids: Vec<String>, plans: &[TaskPlan]) -> Vec<String> {
    let mut ids = Vec::new();
    for task in &suite.tasks {
        let plan = plans.iter().find(|plan| plan.task.name == task.name);
        let own = plan.map(TaskPlan::own_cases).unwrap_or_default();
        let cases = task.cases.iter().enumerate();
        let others = cases.filter(|(place, _)| own.binary_search(place).is_err());
        ids.extend(others.map(|(_, case)| case.public_id().to_string()));
    }
    let checks = plans.iter().flat_map(|plan| &plan.checks);
    let own: HashSet<_> = checks
        .filter(|check| check.is_in_shard)
        .map(|check| &check.item.id)
        .collect();
    check_ids.retain(|id| !own.contains(id));
    ids.append(&mut check_ids);
    ids
}

impl<'a> TaskPlan<'a> {
    /// Every case and check that applies to the solution. No game is played with a file that is not `recognised`.
    pub fn new(task: &'a Task, solution: &Outline, depth: Depth, recognised: bool) -> Self {
        let functions = functions_with_cases(task, |function| match solution {
            Description::Console(_) => task.is_whole_program(),
            Description::Source(language) => language.is_asked(function),
            Description::BuiltIn(_) | Description::Protocol(_) => true,
        });
        let subject = Subject {
            functions: &functions,
            language: solution.source().copied(),
            can_be_played: solution.is_console() || (solution.is_source() && recognised),
            is_explored: depth == Depth::Deep,
        };
        Self::of(task, &functions, checks::plan(task, &subject))
    }

    /// Every case, and of the checks only the rules on the source.
    fn for_reference(task: &'a Task) -> Self {
        Self::of(
            task,
            &functions_with_cases(task, |_| true),
            checks::plan_source_rules(task),
        )
    }

    fn of(task: &'a Task, functions: &[&Function], checks: Vec<PlannedCheck>) -> Self {
        let mut applicable = Vec::with_capacity(task.cases.len());
        for (place, case) in task.cases.iter().enumerate() {
            let asked = case.input.function();
            if matches!(case.input, Input::Steps(_) | Input::Test(_))
                || functions.iter().any(|function| function.name == *asked)
            {
                applicable.push(place);
            }
        }
        Self {
            task,
            cases: applicable.iter().copied().map(Selected::new).collect(),
            applicable,
            checks: checks.into_iter().map(Selected::new).collect(),
        }
    }

    pub fn has_source_rules(&self) -> bool {
        self.checks
            .iter()
            .any(|check| check.item.group == Group::SourceRule)
    }

    /// The places of the selected cases, whichever shard they fall to.
    pub fn cases_of_all_shards(&self) -> Vec<usize> {
        self.cases.iter().map(|case| case.item).collect()
    }

    /// The places of the cases that this run reports.
    pub fn own_cases(&self) -> Vec<usize> {
        let own = self.cases.iter().filter(|case| case.is_in_shard);
        own.map(|case| case.item).collect()
    }

    /// The places in `self.checks` of the checks that this run reports.
    pub fn own_checks(&self) -> Vec<usize> {
        (0..self.checks.len())
            .filter(|&place| self.checks[place].is_in_shard)
            .collect()
    }
}

/// The functions that have a case, and that the solution is asked.
fn functions_with_cases(task: &Task, is_asked: impl Fn(&Function) -> bool) -> Vec<&Function> {
    let has_cases = |function: &Function| {
        let mut cases = task.cases.iter();
        cases.any(|case| *case.input.function() == function.name)
    };
    let functions = task.functions.iter();
    functions
        .filter(|function| is_asked(function) && has_cases(function))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::fixtures::{console, ids, protocol, source, suite, task, with_checks};

    fn planned(task: &Task, solution: &Outline, depth: Depth) -> Vec<String> {
        ids(&[TaskPlan::new(task, solution, depth, true)])
    }

    fn program(name: &str) -> Task {
        Task {
            program: Some(crate::model::ProgramStyle::Typed),
            ..task(name, &["one"])
        }
    }

    fn naming(tasks: &[&str]) -> RunOptions {
        RunOptions {
            tasks: tasks.iter().map(ToString::to_string).collect(),
            ..RunOptions::default()
        }
    }

    fn for_console(tasks: Vec<Task>, options: &RunOptions) -> Result<Vec<String>, String> {
        match Plan::new(&suite(tasks), Some(&console()), options) {
            Ok(plan) => Ok(ids(&plan.tasks)),
            Err(error) => Err(error.to_string()),
        }
    }

    #[test]
    fn checks_of_the_source_are_for_source_files_alone() {
        let task = with_checks(task("t", &["one"]));
        assert_eq!(planned(&task, &protocol(), Depth::Stored), ["t/cases/one"]);
        assert_eq!(
            planned(&task, &source(), Depth::Stored),
            ["t/cases/one", "t/python/defined", "t/python/copy"]
        );
    }

    #[test]
    fn a_source_file_is_not_asked_a_skipped_function() {
        let mut task = task("t", &["one"]);
        task.functions[0].calling.skip = true;
        assert!(planned(&task, &source(), Depth::Stored).is_empty());
        assert_eq!(planned(&task, &protocol(), Depth::Stored), ["t/cases/one"]);
    }

    #[test]
    fn a_deep_check_needs_a_reference_and_a_case() {
        let mut task = task("t", &["one"]);
        assert_eq!(planned(&task, &protocol(), Depth::Deep), ["t/cases/one"]);
        task.reference = Some("reference".into());
        assert_eq!(planned(&task, &protocol(), Depth::Stored), ["t/cases/one"]);
        assert_eq!(
            planned(&task, &protocol(), Depth::Deep),
            ["t/cases/one", "t/deep/f"]
        );
        task.cases.clear();
        assert!(planned(&task, &protocol(), Depth::Deep).is_empty());
    }

    #[test]
    fn named_tasks_come_in_the_order_of_the_suite() {
        let suite = suite(["a", "b", "c"].map(|name| task(name, &["one"])).into());
        let plan = Plan::new(&suite, None, &naming(&["c", "a"])).unwrap();
        assert_eq!(ids(&plan.tasks), ["a/cases/one", "c/cases/one"]);
        assert!(Plan::new(&suite, None, &naming(&["a", "d"])).is_err());
    }

    #[test]
    fn a_console_program_gets_the_one_task_that_it_can_solve() {
        let tasks = || vec![task("calls", &["one"]), program("game")];
        assert_eq!(
            for_console(tasks(), &naming(&[])).unwrap(),
            ["game/cases/one"]
        );
        let named = for_console(tasks(), &naming(&["calls", "game"])).unwrap_err();
        assert!(named.contains("`calls` asks for functions"), "{named}");
        let alone = for_console(vec![task("calls", &["one"])], &naming(&[])).unwrap_err();
        assert!(alone.contains("`calls` asks for functions"), "{alone}");
    }

    #[test]
    fn of_several_programs_one_must_be_chosen() {
        let tasks = || vec![program("a"), program("b")];
        let error = for_console(tasks(), &naming(&[])).unwrap_err();
        assert!(error.ends_with("choose with --task: a, b"), "{error}");
        assert!(for_console(tasks(), &naming(&["a", "b"])).is_ok());
        let filtered = RunOptions {
            filter: Some("b/".into()),
            ..RunOptions::default()
        };
        assert_eq!(for_console(tasks(), &filtered).unwrap(), ["b/cases/one"]);
    }
}
