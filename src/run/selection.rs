//! Narrows a plan to what `--tag`, `--exclude`, `--filter` and `--shard` select.

use super::plan::TaskPlan;
use super::{RunOptions, Shard, tagging};
use crate::locale::tr;
use crate::model::Case;
use crate::suite::Suite;
use anyhow::{bail, ensure};

/// Drops what the filter leaves out, and marks what falls to other shards. It is an error if nothing is left.
pub fn apply(tasks: &mut Vec<TaskPlan>, suite: &Suite, options: &RunOptions) -> anyhow::Result<()> {
    tagging::narrow(tasks, options)?;
    if let Some(text) = &options.filter {
        Filter::new(text, tasks, options).narrow(tasks);
    }
    tasks.retain(|task| !task.cases.is_empty() || !task.checks.is_empty());
    if tasks.is_empty() {
        match &options.filter {
            Some(text) => {
                bail!(tr!(
                    "no case is selected: no id contains `{text}`; an id is <task>/<file>/<name>",
                    "не выбрано ни одного теста: `{text}` нет ни в одном идентификаторе; идентификатор выглядит так: <задача>/<файл>/<название>"
                ))
            }
            None => bail!(tr!(
                "no case is selected: {} has none for this kind of solution",
                "не выбрано ни одного теста: в задаче {} нет тестов для решения такого вида",
                suite.description
            )),
        }
    }
    match options.shard {
        Some(shard) => deal(tasks, shard),
        None => Ok(()),
    }
}

/// Selects the ids that contain a text or, if the text is a whole id, that one alone.
struct Filter<'a> {
    text: &'a str,
    is_whole_id: bool,
    /// Otherwise the name of a hidden case could be guessed by filtering for it.
    sees_hidden_names: bool,
}

impl<'a> Filter<'a> {
    fn new(text: &'a str, tasks: &[TaskPlan], options: &RunOptions) -> Self {
        let exact = Self {
            text,
            is_whole_id: true,
            sees_hidden_names: options.reveals_hidden(),
        };
        Self {
            is_whole_id: tasks.iter().any(|task| exact.selects_any_of(task)),
            ..exact
        }
    }

    fn selects(&self, id: &str) -> bool {
        if self.is_whole_id {
            id == self.text
        } else {
            id.contains(self.text)
        }
    }

    fn selects_case(&self, case: &Case) -> bool {
        self.selects(case.public_id()) || (self.sees_hidden_names && self.selects(&case.id))
    }

    fn selects_any_of(&self, plan: &TaskPlan) -> bool {
        let mut cases = plan.cases.iter().map(|case| &plan.task.cases[case.item]);
        let mut checks = plan.checks.iter();
        cases.any(|case| self.selects_case(case))
            || checks.any(|check| self.selects(&check.item.id))
    }

    fn narrow(&self, tasks: &mut [TaskPlan]) {
        for plan in tasks {
            let stored = &plan.task.cases;
            plan.cases
                .retain(|case| self.selects_case(&stored[case.item]));
            plan.checks.retain(|check| self.selects(&check.item.id));
        }
    }
}

/// Deals the cases, then the checks, to the shards in turn. Merging takes them back in the same way.
fn deal(tasks: &mut [TaskPlan], shard: Shard) -> anyhow::Result<()> {
    let mut dealt = 0;
    let mut next_is_ours = || {
        let index = dealt % shard.count + 1;
        dealt += 1;
        index == shard.index
    };
    for case in tasks.iter_mut().flat_map(|task| &mut task.cases) {
        case.is_in_shard = next_is_ours();
    }
    for check in tasks.iter_mut().flat_map(|task| &mut task.checks) {
        check.is_in_shard = next_is_ours();
    }
    ensure!(
        dealt >= shard.count,
        tr!(
            "there are more shards than cases ({dealt}); use fewer",
            "частей больше, чем тестов ({dealt}); уменьшите их число"
        )
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Task;
    use crate::run::fixtures::{ids, source, suite, task, with_checks};
    use crate::run::{Depth, HiddenCases};

    fn tasks() -> Vec<Task> {
        let mut second = task("b", &["one", "secret"]);
        second.cases[1].hidden_id = Some("b/cases/1".into());
        vec![with_checks(task("a", &["one", "one more"])), second]
    }

    fn select(options: &RunOptions) -> anyhow::Result<Vec<String>> {
        let suite = suite(tasks());
        let plan_task = |task| TaskPlan::new(task, &source(), Depth::Stored, true);
        let mut plans = suite.tasks.iter().map(plan_task).collect();
        apply(&mut plans, &suite, options)?;
        Ok(ids(&plans))
    }

    fn filtered(text: &str, hidden: HiddenCases) -> anyhow::Result<Vec<String>> {
        select(&RunOptions {
            filter: Some(text.into()),
            hidden,
            ..RunOptions::default()
        })
    }

    fn shard(index: usize, count: usize) -> anyhow::Result<Vec<String>> {
        select(&RunOptions {
            shard: Some(Shard { index, count }),
            ..RunOptions::default()
        })
    }

    #[test]
    fn a_part_selects_every_id_that_has_it_and_a_whole_id_only_itself() {
        let select = |text| filtered(text, HiddenCases::Concealed).unwrap();
        assert_eq!(
            select("/one"),
            ["a/cases/one", "a/cases/one more", "b/cases/one"]
        );
        assert_eq!(select("a/cases/one"), ["a/cases/one"]);
        assert_eq!(select("copy"), ["a/python/copy"]);
    }

    #[test]
    fn the_name_of_a_hidden_case_selects_it_only_when_revealed() {
        for concealed in [HiddenCases::Concealed, HiddenCases::InSecondReport] {
            let error = filtered("secret", concealed).unwrap_err().to_string();
            assert!(error.contains("no id contains `secret`"), "{error}");
        }
        let by_name = filtered("secret", HiddenCases::Revealed).unwrap();
        let by_number = filtered("b/cases/1", HiddenCases::Concealed).unwrap();
        assert_eq!(by_name, ["b/cases/secret"]);
        assert_eq!(by_number, by_name);
    }

    #[test]
    fn shards_are_dealt_the_cases_of_all_tasks_and_then_the_checks() {
        assert_eq!(shard(1, 4).unwrap(), ["a/cases/one", "a/python/defined"]);
        assert_eq!(shard(2, 4).unwrap(), ["a/cases/one more", "a/python/copy"]);
        assert_eq!(shard(3, 4).unwrap(), ["b/cases/one"]);
        assert_eq!(shard(4, 4).unwrap(), ["b/cases/secret"]);
    }

    #[test]
    fn no_shard_may_be_empty() {
        assert_eq!(shard(6, 6).unwrap(), ["a/python/copy"]);
        let error = shard(1, 7).unwrap_err().to_string();
        assert!(error.contains("more shards than cases (6)"), "{error}");
    }
}
