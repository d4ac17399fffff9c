//! Whose marks differ from those of the run before, and why.

use crate::locale::tr;
use crate::model::{Class, MarkChange, Name, Status, Student};
use crate::text::points;
use std::collections::{HashMap, HashSet};

/// One student, as two runs saw them.
struct Comparison<'a> {
    earlier: &'a Class,
    class: &'a Class,
    before: &'a Student,
    after: &'a Student,
}

pub fn between(earlier: &Class, class: &Class) -> Vec<MarkChange> {
    let with_ids = earlier.students.iter().filter(|one| !one.id.is_empty());
    let by_id: HashMap<_, _> = with_ids.map(|one| (&one.id, one)).collect();
    let by_name: HashMap<_, _> = earlier
        .students
        .iter()
        .map(|one| (&one.name, one))
        .collect();
    // Shards hold different students, so there nobody has come or gone.
    let are_whole = earlier.shard.is_none() && class.shard.is_none();

    let mut changes = Vec::new();
    let mut still_there = HashSet::new();
    for after in &class.students {
        if let Some(&before) = by_id.get(&after.id).or(by_name.get(&after.name)) {
            still_there.insert(&before.name);
            let comparison = Comparison {
                earlier,
                class,
                before,
                after,
            };
            changes.extend(comparison.change());
        } else if are_whole && after.status != Status::Missing {
            changes.push(MarkChange {
                student: after.name.clone(),
                before: None,
                after: after.mark(),
                why: tr!("new in the class", "раньше не было в классе"),
            });
        }
    }
    for before in &earlier.students {
        if are_whole && !still_there.contains(&before.name) && before.mark() > Some(0.0) {
            changes.push(MarkChange {
                student: before.name.clone(),
                before: before.mark(),
                after: None,
                why: tr!(
                    "no longer in the class under this name",
                    "под этим именем в классе больше нет"
                ),
            });
        }
    }
    changes
}

impl Comparison<'_> {
    fn change(&self) -> Option<MarkChange> {
        let (before, after) = (self.before.mark(), self.after.mark());
        // The same points out of another total are another mark in the gradebook.
        let has_another_total = self.earlier.max_score != self.class.max_score && after > Some(0.0);
        if before == after && !has_another_total {
            return None;
        }
        let mut why = self.causes();
        if has_another_total {
            let [old, new] = [self.earlier, self.class].map(|class| points(class.max_score));
            why.push(tr!(
                "now out of {new}, not {old}",
                "максимум теперь {new}, а не {old}"
            ));
        }
        Some(MarkChange {
            student: self.after.name.clone(),
            before,
            after,
            why: why.join("; "),
        })
    }

    fn causes(&self) -> Vec<String> {
        let mut causes = Vec::new();
        let given = |student: &Student| student.overridden.as_ref().map(|by_hand| by_hand.score);
        match (given(self.before), given(self.after)) {
            (None, Some(_)) => {
                return vec![tr!("an override was added", "оценка выставлена вручную")];
            }
            (Some(old), Some(new)) if old != new => {
                return vec![tr!("the override changed", "ручная оценка изменена")];
            }
            (Some(_), None) => causes.push(tr!(
                "this run has no override for them",
                "в этом запуске ручной оценки нет"
            )),
            _ => {}
        }
        if !self.after.has_a_score() {
            causes.push(tr!(
                "grading failed this time",
                "на этот раз проверка не удалась"
            ));
        } else if !self.before.has_a_score() {
            causes.push(tr!(
                "grading failed last time",
                "в прошлый раз проверка не удалась"
            ));
        } else if causes.is_empty() || self.before.score(None) != self.after.score(None) {
            causes.extend(self.changed_inputs());
            causes.extend(self.changed_rules());
        }
        causes
    }

    fn changed_inputs(&self) -> Vec<String> {
        if self.earlier.settings.is_empty() {
            return vec![tr!(
                "the earlier marks are from an older grader, which did not record what it graded",
                "прежние оценки поставила старая версия grader, не записавшая, что она проверяла"
            )];
        }
        let mut causes = Vec::new();
        if self.before.work != self.after.work {
            causes.push(match self.before.status {
                Status::Missing => tr!("their work has arrived", "работа сдана"),
                _ => tr!("their files changed", "изменились файлы работы"),
            });
        }
        if self.earlier.settings != self.class.settings {
            causes.push(tr!(
                "the task or the options changed",
                "изменились задача или параметры"
            ));
        }
        if causes.is_empty() {
            causes.push(tr!(
                "neither their files nor the cases changed, so the cause is a file that the task reads, an installed program, or chance",
                "ни работа, ни тесты не менялись: причина в файле, который читает задача, в установленной программе или в случайности"
            ));
        }
        causes
    }

    fn changed_rules(&self) -> Vec<String> {
        let only_in = |one: &Student, other: &Student| {
            let mut rules: Vec<Name> = one.broken_rules.clone();
            rules.retain(|rule| {
                !other.broken_rules.contains(rule) && !other.unchecked_rules.contains(rule)
            });
            Some(rules.join(", ")).filter(|rules| !rules.is_empty())
        };
        let broken = only_in(self.after, self.before);
        let mended = only_in(self.before, self.after);
        let broken = broken.map(|rules| tr!("now breaks {rules}", "теперь нарушено: {rules}"));
        let mended =
            mended.map(|rules| tr!("no longer breaks {rules}", "больше не нарушено: {rules}"));
        broken.into_iter().chain(mended).collect()
    }
}
