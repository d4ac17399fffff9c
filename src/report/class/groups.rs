//! Puts together the students who made the same mistake.
//!
//! No group is a catch-all: what cannot be shown to be shared stays a group of one.

use crate::model::{Class, FaultKind, Finding, Student, StudentMistake, Verdict};
use indexmap::{IndexMap, IndexSet};
use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;

/// What the members of a group have in common. Each mistake gets the first of these that it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bond<'a> {
    /// The id of a mistake that the task knows.
    Named(&'a str),
    /// The kind of edit that mends the failure.
    Repair(FaultKind),
    Rule,
    /// No answer was given, for the reason that this text tells.
    Error(&'a str),
    /// The digest of the failing cases and their answers.
    Answers(&'a str),
    /// The words of a failure that has no answers to compare.
    Message(&'a str),
}

/// One student's mistake.
#[derive(Clone, Copy)]
pub struct Member<'a> {
    /// The student's index in the class.
    pub student: usize,
    pub mistake: &'a StudentMistake,
    /// How many other mistakes the student made.
    others: usize,
}

/// The students who share a mistake.
pub struct Group<'a> {
    pub bond: Bond<'a>,
    /// One for each student.
    pub members: Vec<Member<'a>>,
}

/// Each student's mistakes. Release 0.1.0 stored only their words.
pub fn mistakes_of(class: &Class) -> Vec<Vec<StudentMistake>> {
    let of_student = |student: &Student| {
        if !student.evidence.is_empty() {
            return student.evidence.mistakes.clone();
        }
        let faults = student.faults.iter().map(|fault| StudentMistake {
            text: fault.text.clone(),
            finding: Finding {
                task: fault.task.clone(),
                rule: fault.rule.clone(),
                rule_text: fault.rule.as_ref().map(|_| fault.text.clone()),
                mistake: fault.mistake.clone(),
                verdict: Verdict::Wrong,
                message: fault.text.clone(),
                ..Finding::default()
            },
            ..StudentMistake::default()
        });
        faults.collect()
    };
    class.students.iter().map(of_student).collect()
}

/// The groups, the largest first. A student with several mistakes is in several.
pub fn of(mistakes_by_student: &[Vec<StudentMistake>]) -> Vec<Group<'_>> {
    let repairs = repairs_by_answers(mistakes_by_student);
    let mut alike: IndexMap<_, Vec<Member>> = IndexMap::new();
    for (student, mistakes) in mistakes_by_student.iter().enumerate() {
        for mistake in mistakes {
            let finding = &mistake.finding;
            let bond = Bond::of(mistake, &repairs);
            // A named mistake is the same wherever it shows.
            let place = match bond {
                Bond::Named(_) => None,
                _ => Some((&finding.function, &finding.rule)),
            };
            let members = alike.entry((&finding.task, place, bond)).or_default();
            members.push(Member {
                student,
                mistake,
                others: mistakes.len() - 1,
            });
        }
    }
    let mut groups = Vec::new();
    for ((_, _, bond), members) in alike {
        let parts = match bond {
            Bond::Named(_) | Bond::Answers(_) => vec![members],
            _ => split_by_shared_case(members),
        };
        for mut members in parts {
            members.dedup_by_key(|member| member.student);
            groups.push(Group { bond, members });
        }
    }
    groups.sort_by_key(|group| Reverse(group.members.len()));
    groups
}

/// The kind of edit that was found to mend the mistake.
fn repair_of(mistake: &StudentMistake) -> Option<FaultKind> {
    mistake.finding.quote.as_ref()?.kind
}

/// For each set of wrong answers, the kinds of edit that mended it in some student's code.
type Repairs<'a> = HashMap<&'a str, Vec<FaultKind>>;

fn repairs_by_answers(mistakes_by_student: &[Vec<StudentMistake>]) -> Repairs<'_> {
    let mut repairs = Repairs::new();
    for mistake in mistakes_by_student.iter().flatten() {
        if !mistake.answers.is_empty() && mistake.finding.mistake.is_none() {
            repairs
                .entry(&mistake.answers)
                .or_default()
                .extend(repair_of(mistake));
        }
    }
    repairs
}

impl<'a> Bond<'a> {
    /// A mistake for which no edit was found goes with those that have an edit and the very same answers.
    fn of(mistake: &'a StudentMistake, repairs: &Repairs) -> Self {
        let finding = &mistake.finding;
        let repair_of_twins = || Some(*commonest(repairs.get(&*mistake.answers)?)?.0);
        if let Some(id) = &finding.mistake {
            Self::Named(id)
        } else if let Some(kind) = repair_of(mistake).or_else(repair_of_twins) {
            Self::Repair(kind)
        } else if finding.rule.is_some() {
            Self::Rule
        } else if finding.verdict != Verdict::Wrong {
            Self::Error(&mistake.text)
        } else if !mistake.answers.is_empty() {
            Self::Answers(&mistake.answers)
        } else {
            Self::Message(&finding.message)
        }
    }
}

/// Two wrong comparisons need not be one mistake, so the members of each part also fail one case together.
fn split_by_shared_case(mut rest: Vec<Member>) -> Vec<Vec<Member>> {
    let mut parts = Vec::new();
    while !rest.is_empty() {
        let cases = rest.iter().flat_map(|one| &one.mistake.finding.cases);
        let shared = commonest(cases).map(|(case, _)| case);
        let (part, others) = rest
            .into_iter()
            .partition(|one| shared.is_none_or(|case| one.mistake.finding.cases.contains(case)));
        parts.push(part);
        rest = others;
    }
    parts
}

/// The item that occurs most often, and how often. Of equally common ones, the first.
pub fn commonest<T: Eq + Hash>(items: impl IntoIterator<Item = T>) -> Option<(T, usize)> {
    let mut counts = IndexMap::new();
    for item in items {
        *counts.entry(item).or_insert(0) += 1;
    }
    counts.into_iter().min_by_key(|(_, count)| Reverse(*count))
}

impl<'a> Group<'a> {
    /// For how many members an edit was found.
    pub fn repaired(&self) -> usize {
        let members = self.members.iter();
        members
            .filter_map(|member| repair_of(member.mistake))
            .count()
    }

    /// The member to show, and how many members have the same smallest input.
    ///
    /// That is the input that most of them were shrunk to, and the plainest code that fails on it:
    /// with an edit or at least a marked line, with few other mistakes, and short.
    pub fn example(&self) -> (Member<'a>, usize) {
        let input = |member: &Member<'a>| {
            let finding = &member.mistake.finding;
            let typed = finding.stdin.iter().flatten();
            Vec::from_iter(finding.call.iter().chain(typed))
        };
        let mut members = self.members.clone();
        members.sort_by_key(|member| input(member).iter().map(|text| text.len()).sum::<usize>());
        let (smallest, sharing) = commonest(members.iter().map(input)).unwrap_or_default();
        members.retain(|member| input(member) == smallest);
        let intricacy = |member: &Member| {
            let quote = member.mistake.finding.quote.as_ref();
            (
                repair_of(member.mistake).is_none(),
                quote.is_none(),
                member.others,
                quote.map(|quote| quote.lines.len()),
            )
        };
        let example = members.into_iter().min_by_key(intricacy);
        (example.unwrap_or(self.members[0]), sharing)
    }
}

/// How many students are in at least one of the groups.
pub fn students_in(groups: &[Group]) -> usize {
    let members = groups.iter().flat_map(|group| &group.members);
    let students: IndexSet<_> = members.map(|member| member.student).collect();
    students.len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Quote;

    fn wrong(kind: Option<FaultKind>, cases: &str, answers: &str) -> StudentMistake {
        StudentMistake {
            answers: answers.into(),
            finding: Finding {
                verdict: Verdict::Wrong,
                cases: cases.split(' ').map(String::from).collect(),
                call: Some(format!("f({answers})")),
                quote: Some(Quote {
                    kind,
                    ..Quote::default()
                }),
                ..Finding::default()
            },
            ..StudentMistake::default()
        }
    }

    fn students_by_group(mistakes: &[Vec<StudentMistake>]) -> Vec<Vec<usize>> {
        let students = |group: &Group| group.members.iter().map(|one| one.student).collect();
        of(mistakes).iter().map(students).collect()
    }

    #[test]
    fn one_kind_of_repair_is_one_group_only_with_a_shared_case() {
        let comparison = |cases| vec![wrong(Some(FaultKind::Comparison), cases, cases)];
        let class = ["c", "a b", "b"].map(comparison);
        assert_eq!(students_by_group(&class), [vec![1, 2], vec![0]]);
    }

    #[test]
    fn without_a_repair_only_equal_answers_make_a_group() {
        let class = ["1", "2", "1"].map(|answers| vec![wrong(None, "a", answers)]);
        assert_eq!(students_by_group(&class), [vec![0, 2], vec![1]]);
    }

    #[test]
    fn the_very_same_answers_join_the_group_of_a_repair() {
        let class = [(None, "1"), (Some(FaultKind::Value), "1"), (None, "2")];
        let class = class.map(|(kind, answers)| vec![wrong(kind, "a", answers)]);
        assert_eq!(students_by_group(&class), [vec![0, 1], vec![2]]);
        let group = &of(&class)[0];
        assert_eq!((group.repaired(), group.example().0.student), (1, 1));
    }

    #[test]
    fn a_name_outweighs_the_repair_and_a_student_counts_once() {
        let named = |kind, case| {
            let mut mistake = wrong(Some(kind), case, case);
            mistake.finding.mistake = Some("merges-twice".into());
            mistake
        };
        let class = [
            vec![named(FaultKind::Flow, "a"), named(FaultKind::Index, "b")],
            vec![named(FaultKind::Value, "c")],
        ];
        assert_eq!(students_by_group(&class), [vec![0, 1]]);
    }

    #[test]
    fn the_example_has_the_commonest_input_and_else_the_shortest() {
        let example_among = |inputs: &[&str]| {
            let student = |input: &&str| vec![wrong(Some(FaultKind::Value), "a", input)];
            let class: Vec<_> = inputs.iter().map(student).collect();
            let (example, sharing) = of(&class)[0].example();
            (example.student, sharing)
        };
        assert_eq!(example_among(&["1", "22", "22"]), (1, 2));
        assert_eq!(example_among(&["333", "22", "1"]), (2, 1));
    }
}
