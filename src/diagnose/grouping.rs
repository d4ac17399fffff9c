//! Sorts failures that no known mistake explains by their likely cause, and infers its rule.

use crate::model::{Blame, Name, Task, Trial, Verdict};
use indexmap::IndexMap;

const MOST_GROUPS: usize = 4;

pub struct Group<'t, 'a> {
    pub members: Vec<&'t Trial<'a>>,
    /// The blame that an example must keep while it shrinks; without one it may drift to a more basic rule.
    pub anchor: Option<Blame>,
    pub rule: Option<Name>,
}

pub fn blame(task: &Task, trial: &Trial) -> Option<Blame> {
    Some(task.engine?.blame(&trial.case.call, trial.observation.value()?))
}

/// Equal for failures without an answer that look like one fault.
pub fn symptom(trial: &Trial) -> (Verdict, Option<usize>, String) {
    let line = trial.observation.place.as_ref().filter(|_| trial.verdict != Verdict::Timeout).map(|place| place.line);
    let kind = trial.message.split([':', '\n']).next().unwrap_or_default().replace(|c: char| c.is_ascii_digit(), "");
    (trial.verdict, line, kind)
}

fn rules_of(task: &Task, trial: &Trial) -> Vec<Name> {
    task.engine.map_or_else(
        || trial.case.rules.clone(),
        |engine| engine.rules(&trial.case.call).into_iter().map(Name::from).collect(),
    )
}

/// Of the rules that `example` exercises, the one that best separates these failures from the passes (Ochiai's measure).
pub fn most_suspect_rule(task: &Task, example: Option<&Trial>, failures: &[&Trial], all: &[&Trial]) -> Option<Name> {
    let exercised = |trials: &mut dyn Iterator<Item = &&Trial>| {
        trials.take(3000).map(|trial| rules_of(task, trial)).collect::<Vec<_>>()
    };
    let (failing, passing) =
        (exercised(&mut failures.iter()), exercised(&mut all.iter().filter(|trial| trial.verdict == Verdict::Pass)));
    if passing.is_empty() {
        // Where nothing passes, nothing tells the rules apart.
        return failing
            .first()?
            .first()
            .filter(|first| failing.iter().all(|rules| rules.first() == Some(first)))
            .cloned();
    }
    let score = |rule: &Name| {
        let count = |trials: &[Vec<Name>]| trials.iter().filter(|rules| rules.contains(rule)).count() as f64;
        count(&failing) / (count(&failing) + count(&passing)).max(1.0).sqrt()
    };
    let mut candidates = example.map(|example| rules_of(task, example)).unwrap_or_default();
    if candidates.is_empty() {
        candidates = failing.concat().into_iter().collect::<indexmap::IndexSet<_>>().into_iter().collect();
    }
    candidates.into_iter().map(|rule| (score(&rule), rule)).min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, rule)| rule)
}

pub fn group<'t, 'a>(task: &Task, failures: &[&'t Trial<'a>], all: &[&Trial]) -> Vec<Group<'t, 'a>> {
    let (wrong, unanswered): (Vec<_>, Vec<_>) = failures.iter().partition(|trial| trial.verdict == Verdict::Wrong);
    let mut by_symptom: IndexMap<_, Vec<_>> = IndexMap::new();
    unanswered.into_iter().for_each(|trial| by_symptom.entry(symptom(trial)).or_default().push(trial));
    let others = by_symptom.into_values().map(|members| Group { members, anchor: None, rule: None }).collect();
    let mut groups = fold_small(if task.engine.is_some() { by_blame(task, wrong) } else { by_rule(task, wrong, all) });
    groups.extend(fold_small(others));
    groups
}

fn fold_small<'t, 'a>(mut groups: Vec<Group<'t, 'a>>) -> Vec<Group<'t, 'a>> {
    groups.sort_by_key(|group| std::cmp::Reverse(group.members.len()));
    for extra in groups.split_off(groups.len().min(MOST_GROUPS)) {
        groups[0].members.extend(extra.members);
    }
    groups
}

/// One broken rule makes others look broken. So besides the commonest blame, only a sure one counts as a cause of its own.
fn by_blame<'t, 'a>(task: &Task, wrong: Vec<&'t Trial<'a>>) -> Vec<Group<'t, 'a>> {
    let mut clusters: IndexMap<_, Group> = IndexMap::new();
    for trial in wrong {
        let blame = blame(task, trial);
        let group = clusters.entry(blame.map(|blame| blame.rule)).or_insert(Group {
            members: Vec::new(),
            anchor: None,
            rule: None,
        });
        group.members.push(trial);
        group.anchor = group.anchor.or(blame.filter(|blame| blame.sure));
    }
    let mut groups: Vec<_> = clusters.into_values().collect();
    groups.sort_by_key(|group| std::cmp::Reverse(group.members.len()));
    let (mut causes, echoes): (Vec<_>, Vec<_>) =
        groups.into_iter().enumerate().partition(|(index, group)| *index == 0 || group.anchor.is_some());
    for (_, echo) in echoes {
        causes[0].1.members.extend(echo.members);
    }
    causes.into_iter().map(|(_, group)| group).collect()
}

/// Takes out the failures of the most suspect rule, again and again.
fn by_rule<'t, 'a>(task: &Task, mut wrong: Vec<&'t Trial<'a>>, all: &[&Trial]) -> Vec<Group<'t, 'a>> {
    let mut groups = Vec::new();
    while !wrong.is_empty() {
        let rule = most_suspect_rule(task, None, &wrong, all).filter(|_| groups.len() < MOST_GROUPS);
        let (members, rest) = wrong.into_iter().partition(|trial| {
            rule.as_ref().is_none_or(|rule| trial.case.rules.contains(rule) || trial.case.rules.is_empty())
        });
        groups.push(Group { members, anchor: None, rule });
        wrong = rest;
    }
    groups
}
