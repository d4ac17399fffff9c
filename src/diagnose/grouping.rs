//! Sorts failures that no known mistake explains by how they fail, and infers the broken rule.

use super::symptom::{Symptom, Symptoms};
use crate::model::{Blame, Name, Task, Trial, Verdict};
use indexmap::IndexMap;

/// For one symptom. Its further failures share a group that names no rule.
const MOST_RULES: usize = 4;

pub struct Group<'t, 'a> {
    pub members: Vec<&'t Trial<'a>>,
    pub symptom: Symptom,
    /// The blame that an example must keep while it shrinks; without one it may drift to a more basic rule.
    pub anchor: Option<Blame>,
    pub rule: Option<Name>,
}

pub fn blame(task: &Task, trial: &Trial) -> Option<Blame> {
    Some(
        task.engine?
            .rules
            .blame(&trial.case.input, trial.observation.value()?),
    )
}

fn rules_of(task: &Task, trial: &Trial) -> Vec<Name> {
    task.engine.map_or_else(
        || trial.case.rules.clone(),
        |engine| {
            engine
                .rules
                .exercised_by(&trial.case.input)
                .into_iter()
                .map(Name::from)
                .collect()
        },
    )
}

/// Of the rules that `example` exercises, the one that best separates these failures from the passes (Ochiai's measure).
pub fn most_suspect_rule(
    task: &Task,
    example: Option<&Trial>,
    failures: &[&Trial],
    all: &[&Trial],
) -> Option<Name> {
    let exercised = |trials: &mut dyn Iterator<Item = &&Trial>| {
        trials
            .take(3000)
            .map(|trial| rules_of(task, trial))
            .collect::<Vec<_>>()
    };
    let (failing, passing) = (
        exercised(&mut failures.iter()),
        exercised(&mut all.iter().filter(|trial| trial.verdict == Verdict::Pass)),
    );
    if passing.is_empty() {
        // Where nothing passes, nothing tells the rules apart.
        return failing
            .first()?
            .first()
            .filter(|first| failing.iter().all(|rules| rules.first() == Some(first)))
            .cloned();
    }
    let score = |rule: &Name| {
        let count = |trials: &[Vec<Name>]| {
            trials.iter().filter(|rules| rules.contains(rule)).count() as f64
        };
        count(&failing) / (count(&failing) + count(&passing)).max(1.0).sqrt()
    };
    let mut candidates = example
        .map(|example| rules_of(task, example))
        .unwrap_or_default();
    if candidates.is_empty() {
        candidates = failing
            .concat()
            .into_iter()
            .collect::<indexmap::IndexSet<_>>()
            .into_iter()
            .collect();
    }
    candidates
        .into_iter()
        .map(|rule| (score(&rule), rule))
        .min_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, rule)| rule)
}

/// Wrong answers come first, and larger groups before smaller ones.
pub fn group<'t, 'a>(
    task: &Task,
    symptoms: &Symptoms,
    failures: &[&'t Trial<'a>],
    all: &[&Trial],
) -> Vec<Group<'t, 'a>> {
    let mut by_symptom: IndexMap<_, Vec<_>> = IndexMap::new();
    for &trial in failures {
        by_symptom
            .entry(symptoms.of(trial))
            .or_default()
            .push(trial);
    }
    let mut groups = Vec::new();
    for (symptom, members) in by_symptom {
        if members[0].verdict != Verdict::Wrong {
            groups.push(Group {
                members,
                symptom,
                anchor: None,
                rule: None,
            });
        } else if task.engine.is_some() {
            groups.extend(by_blame(task, &symptom, members));
        } else {
            groups.extend(by_rule(task, &symptom, members, all));
        }
    }
    groups.sort_by_key(|group| {
        (
            group.members[0].verdict != Verdict::Wrong,
            std::cmp::Reverse(group.members.len()),
        )
    });
    groups
}

/// One broken rule makes others look broken. So besides the commonest blame, only a sure one counts as a cause of its own.
fn by_blame<'t, 'a>(
    task: &Task,
    symptom: &Symptom,
    wrong: Vec<&'t Trial<'a>>,
) -> Vec<Group<'t, 'a>> {
    let mut clusters: IndexMap<_, Group> = IndexMap::new();
    for trial in wrong {
        let blame = blame(task, trial);
        let group = clusters
            .entry(blame.map(|blame| blame.rule))
            .or_insert(Group {
                members: Vec::new(),
                symptom: symptom.clone(),
                anchor: None,
                rule: None,
            });
        group.members.push(trial);
        group.anchor = group.anchor.or(blame.filter(|blame| blame.sure));
    }
    let mut groups: Vec<_> = clusters.into_values().collect();
    groups.sort_by_key(|group| std::cmp::Reverse(group.members.len()));
    let (mut causes, echoes): (Vec<_>, Vec<_>) = groups
        .into_iter()
        .enumerate()
        .partition(|(index, group)| *index == 0 || group.anchor.is_some());
    for (_, echo) in echoes {
        causes[0].1.members.extend(echo.members);
    }
    causes.into_iter().map(|(_, group)| group).collect()
}

/// Takes out the failures of the most suspect rule, again and again.
fn by_rule<'t, 'a>(
    task: &Task,
    symptom: &Symptom,
    mut wrong: Vec<&'t Trial<'a>>,
    all: &[&Trial],
) -> Vec<Group<'t, 'a>> {
    let mut groups = Vec::new();
    while !wrong.is_empty() {
        let rule = most_suspect_rule(task, None, &wrong, all).filter(|_| groups.len() < MOST_RULES);
        let (members, rest) = wrong.into_iter().partition(|trial| {
            rule.as_ref()
                .is_none_or(|rule| trial.case.rules.contains(rule) || trial.case.rules.is_empty())
        });
        groups.push(Group {
            members,
            symptom: symptom.clone(),
            anchor: None,
            rule,
        });
        wrong = rest;
    }
    groups
}
