//! Narrows a plan to what `--tag` selects and `--exclude` leaves.

use super::RunOptions;
use super::glob::fits_glob;
use super::plan::TaskPlan;
use crate::checks::Group;
use crate::locale::tr;
use crate::model::Case;
use crate::text::suggestion;
use anyhow::ensure;
use std::collections::BTreeSet;

/// Drops the other cases, so that not even a check runs them. It is an error if nothing is left.
pub fn narrow(tasks: &mut [TaskPlan], options: &RunOptions) -> anyhow::Result<()> {
    if options.tags.is_empty() && options.excluded.is_empty() {
        return Ok(());
    }
    for tag in &options.tags {
        ensure_is_used(tag, tasks, options)?;
    }
    for plan in tasks.iter_mut() {
        let stored = &plan.task.cases;
        plan.applicable
            .retain(|&place| is_wanted(&stored[place], options));
        plan.cases
            .retain(|case| is_wanted(&stored[case.item], options));
        // A check has no tags. But `--deep` is asked for by a flag of its own.
        let has_cases = !plan.cases.is_empty();
        plan.checks.retain(|check| {
            let check = &check.item;
            (options.tags.is_empty() || (check.group == Group::Deep && has_cases))
                && !options
                    .excluded
                    .iter()
                    .any(|glob| fits_glob(glob, &check.id))
        });
    }
    let is_left = |plan: &TaskPlan| !plan.cases.is_empty() || !plan.checks.is_empty();
    ensure!(
        options.excluded.is_empty() || tasks.iter().any(is_left),
        tr!(
            "no case is selected: --exclude leaves none",
            "не выбрано ни одного теста: --exclude исключает все"
        )
    );
    Ok(())
}

/// The globs of `--exclude` that would drop nothing from these plans.
pub fn idle_exclusions<'o>(tasks: &[TaskPlan], options: &'o RunOptions) -> Vec<&'o str> {
    let drops_something = |glob: &str| {
        let mut checks = tasks.iter().flat_map(|plan| &plan.checks);
        cases_of(tasks).any(|case| is_excluded_by(glob, case, options))
            || checks.any(|check| fits_glob(glob, &check.item.id))
    };
    let globs = options.excluded.iter().map(String::as_str);
    globs.filter(|glob| !drops_something(glob)).collect()
}

fn cases_of<'a>(tasks: &'a [TaskPlan]) -> impl Iterator<Item = &'a Case> {
    tasks
        .iter()
        .flat_map(|plan| plan.cases.iter().map(|case| &plan.task.cases[case.item]))
}

fn ensure_is_used(tag: &str, tasks: &[TaskPlan], options: &RunOptions) -> anyhow::Result<()> {
    let shown = cases_of(tasks).filter(|case| options.reveals_hidden() || !case.is_hidden());
    let known: BTreeSet<&str> = shown.flat_map(tags_of).collect();
    ensure!(
        cases_of(tasks).flat_map(tags_of).any(|own| own == tag),
        tr!(
            "no case has the tag `{tag}`; {}",
            "нет тестов с тегом `{tag}`; {}",
            suggestion(tag, known)
        )
    );
    Ok(())
}

fn tags_of(case: &Case) -> impl Iterator<Item = &str> {
    case.tags.iter().map(|tag| &**tag)
}

fn is_wanted(case: &Case, options: &RunOptions) -> bool {
    let is_asked_for = |own: &str| options.tags.iter().any(|tag| tag == own);
    (options.tags.is_empty() || tags_of(case).any(is_asked_for))
        && !options
            .excluded
            .iter()
            .any(|glob| is_excluded_by(glob, case, options))
}

fn is_excluded_by(glob: &str, case: &Case, options: &RunOptions) -> bool {
    // Otherwise the name of a hidden case could be guessed by excluding it.
    let revealed_id = options.reveals_hidden().then_some(case.id.as_str());
    let mut names = tags_of(case).chain([case.public_id()]).chain(revealed_id);
    names.any(|name| fits_glob(glob, name))
}
