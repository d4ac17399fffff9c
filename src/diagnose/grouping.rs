//! Sorts failures into groups: by their symptom, and wrong answers also by the rule that they break.

use super::rules::{blame, has_rulebook, most_suspect_rule};
use super::symptom::{Symptom, Symptoms};
use crate::model::{Blame, Name, Task, Trial, Verdict};
use indexmap::IndexMap;
use std::cmp::Reverse;

/// How many rules are named for one symptom. Its further failures share a group that names none.
const MOST_RULES: usize = 4;
/// A suite of fewer cases is taken to be about one thing.
const FEWEST_CASES_FOR_SECTIONS: usize = 50;

/// Failures that are to share one finding.
pub struct Group<'t> {
    pub members: Vec<&'t Trial<'t>>,
    pub symptom: Symptom,
    /// The blame that the example must keep while it shrinks. Without one it may drift to a more
    /// basic rule.
    pub anchor: Option<Blame>,
    /// The rule that is inferred from the members' cases.
    pub rule: Option<Name>,
}

impl<'t> Group<'t> {
    fn new(symptom: &Symptom, members: Vec<&'t Trial<'t>>) -> Self {
        Self {
            members,
            symptom: symptom.clone(),
            anchor: None,
            rule: None,
        }
    }

    fn has_wrong_answers(&self) -> bool {
        self.members[0].verdict == Verdict::Wrong
    }

    /// Splits wrong answers by their cases' tags and folders, the largest part first.
    ///
    /// The sections of a large suite test unlike things, so a few failures in each have unlike causes. Where most of
    /// the suite's `cases` fail, one cause is likelier, and the group stays whole.
    pub fn split_by_section(&self, cases: usize) -> Vec<Self> {
        let is_split = self.has_wrong_answers()
            && cases >= FEWEST_CASES_FOR_SECTIONS
            && self.members.len() * 2 < cases;
        let mut sections: IndexMap<_, Vec<_>> = IndexMap::new();
        for &trial in &self.members {
            let folder = trial.case.id.rsplit_once('/').map(|(folder, _)| folder);
            let section = is_split.then_some((&trial.case.tags, folder));
            sections.entry(section).or_default().push(trial);
        }
        let part_of = |members| Self {
            rule: self.rule.clone(),
            ..Self::new(&self.symptom, members)
        };
        let mut parts: Vec<_> = sections.into_values().map(part_of).collect();
        parts.sort_by_key(|part| Reverse(part.members.len()));
        parts
    }
}

/// Groups `failures`, which are among `trials`. Wrong answers come first, and larger groups before
/// smaller ones.
pub fn group<'t>(
    task: &Task,
    symptoms: &Symptoms,
    failures: &[&'t Trial<'t>],
    trials: &[&Trial],
) -> Vec<Group<'t>> {
    let mut by_symptom: IndexMap<Symptom, Vec<&Trial>> = IndexMap::new();
    for &trial in failures {
        let members = by_symptom.entry(symptoms.of(trial)).or_default();
        members.push(trial);
    }
    let mut groups = Vec::new();
    for (symptom, members) in by_symptom {
        let whole = Group::new(&symptom, members);
        if !whole.has_wrong_answers() {
            groups.push(whole);
        } else if has_rulebook(task) {
            groups.extend(split_by_blame(task, whole));
        } else {
            groups.extend(split_by_suspect_rule(task, whole, trials));
        }
    }
    groups.sort_by_key(|group| (!group.has_wrong_answers(), Reverse(group.members.len())));
    groups
}

/// Splits by the rule that the rulebook blames.
///
/// One broken rule makes others look broken. So besides the commonest blame, only a sure one gets a
/// group of its own.
fn split_by_blame<'t>(task: &Task, whole: Group<'t>) -> Vec<Group<'t>> {
    let mut by_rule: IndexMap<Option<&str>, Group> = IndexMap::new();
    for trial in whole.members {
        let blame = blame(task, trial);
        let group = by_rule
            .entry(blame.map(|blame| blame.rule))
            .or_insert_with(|| Group::new(&whole.symptom, Vec::new()));
        group.members.push(trial);
        if group.anchor.is_none() {
            group.anchor = blame.filter(|blame| blame.sure);
        }
    }
    let mut largest_first: Vec<_> = by_rule.into_values().collect();
    largest_first.sort_by_key(|group| Reverse(group.members.len()));

    let mut groups: Vec<Group> = Vec::new();
    for group in largest_first {
        match groups.first_mut() {
            Some(commonest) if group.anchor.is_none() => commonest.members.extend(group.members),
            _ => groups.push(group),
        }
    }
    groups
}

/// Takes out the failures of the most suspect rule, again and again.
fn split_by_suspect_rule<'t>(task: &Task, whole: Group<'t>, trials: &[&Trial]) -> Vec<Group<'t>> {
    let mut groups = Vec::new();
    let mut remaining = whole.members;
    while !remaining.is_empty() {
        let rule = if groups.len() < MOST_RULES {
            most_suspect_rule(task, None, &remaining, trials)
        } else {
            None
        };
        let belongs = |trial: &&Trial| match &rule {
            Some(rule) => trial.case.rules.contains(rule) || trial.case.rules.is_empty(),
            None => true,
        };
        let (members, others) = remaining.into_iter().partition(belongs);
        remaining = others;
        groups.push(Group {
            rule,
            ..Group::new(&whole.symptom, members)
        });
    }
    groups
}
