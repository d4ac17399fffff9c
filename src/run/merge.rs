//! Joins the reports of shards into the one that a single run gives.

use super::scoring::{add_score, is_tested};
use crate::locale::{phrase, tr};
use crate::model::{CaseReport, Finding, Gate, Report, ShardInfo};
use anyhow::{Context, bail, ensure};
use std::collections::HashSet;

/// Joins the reports of all shards of a run. Each comes with the name that errors call it by.
pub fn merge(parts: Vec<(String, Report)>) -> anyhow::Result<Report> {
    if let Some((name, _)) = parts.iter().find(|(_, part)| part.run.interrupted) {
        bail!(tr!(
            "`{name}` is from a run that was interrupted; run that shard again",
            "`{name}` — отчёт прерванной проверки; запустите эту часть заново"
        ));
    }
    let mut parts = in_order(parts, |part| part.run.shard.as_ref())?;
    let cases = parts
        .iter_mut()
        .map(|part| std::mem::take(&mut part.cases))
        .collect();
    let mut whole = parts.remove(0);
    whole.cases = interleave(cases);
    for part in parts {
        add_part(&mut whole, part)?;
    }
    whole.scores.retain(is_tested);
    whole.run.shard = None;
    let merged: HashSet<_> = whole.cases.iter().map(CaseReport::public_id).collect();
    whole
        .run
        .left_out
        .retain(|id| !merged.contains(id.as_str()));
    Finding::rank(&mut whole.findings);
    whole.conclude();
    Ok(whole)
}

/// Adds the scores, notes and findings of a shard.
fn add_part(whole: &mut Report, mut part: Report) -> anyhow::Result<()> {
    ensure!(
        ask_the_same(&part.gate, &whole.gate) && part.scores.len() == whole.scores.len(),
        tr!(
            "the parts were run with different gates",
            "части запускались с разными условиями зачёта"
        )
    );
    for (total, score) in whole.scores.iter_mut().zip(&part.scores) {
        add_score(total, score);
    }
    for total in &mut whole.gate.globs {
        if let Some(own) = part.gate.globs.iter().find(|own| own.glob == total.glob) {
            total.passed += own.passed;
            total.skipped += own.skipped;
        }
    }
    for note in part.notes {
        if !whole.notes.contains(&note) {
            whole.notes.push(note);
        }
    }
    // Every shard with a failure in a task has all that task's findings.
    part.findings
        .retain(|new| whole.findings.iter().all(|old| old.task != new.task));
    whole.findings.append(&mut part.findings);
    Ok(())
}

fn ask_the_same(one: &Gate, other: &Gate) -> bool {
    one.baseline == other.baseline
        && one.min_score == other.min_score
        && one.allow_fixed == other.allow_fixed
}

/// Puts named parts in order, and refuses a set that is not exactly the parts of one run.
pub fn in_order<T>(
    mut parts: Vec<(String, T)>,
    shard_of: impl Fn(&T) -> Option<&ShardInfo>,
) -> anyhow::Result<Vec<T>> {
    let mut shards: Vec<NamedShard> = Vec::new();
    for (name, part) in &parts {
        let info = shard_of(part).with_context(|| {
            tr!(
                "`{name}` is not a shard: it was written without --shard",
                "`{name}` — не часть проверки: отчёт записан без --shard"
            )
        })?;
        let shard = NamedShard { name, info };
        for earlier in &shards {
            shard.ensure_fits(earlier)?;
        }
        shards.push(shard);
    }
    ensure_complete(&shards)?;
    parts.sort_by_key(|(_, part)| shard_of(part).map(|shard| shard.index));
    Ok(parts.into_iter().map(|(_, part)| part).collect())
}

/// What a part says of itself, and what errors call it.
struct NamedShard<'a> {
    name: &'a str,
    info: &'a ShardInfo,
}

impl NamedShard<'_> {
    /// Fails unless the two are different parts of one run.
    fn ensure_fits(&self, earlier: &Self) -> anyhow::Result<()> {
        let name = self.name;
        let other = earlier.name;
        let ShardInfo { index, count, .. } = *self.info;
        ensure!(
            count == earlier.info.count && self.info.fingerprint == earlier.info.fingerprint,
            tr!(
                "`{name}` and `{other}` are not parts of one run: their cases, solution, options or number of shards differ",
                "`{name}` и `{other}` — части разных проверок: у них различаются тесты, решение, параметры или число частей"
            )
        );
        ensure!(
            index != earlier.info.index,
            tr!(
                "shard {index}/{count} is given twice: `{other}` and `{name}`",
                "часть {index}/{count} указана дважды: `{other}` и `{name}`"
            )
        );
        Ok(())
    }
}

fn ensure_complete(shards: &[NamedShard]) -> anyhow::Result<()> {
    let first = shards
        .first()
        .context(phrase("there is nothing to merge", "объединять нечего"))?;
    let count = first.info.count;
    for index in 1..=count {
        let is_given = shards.iter().any(|shard| shard.info.index == index);
        ensure!(
            is_given,
            tr!(
                "shard {index}/{count} is missing",
                "не хватает части {index}/{count}"
            )
        );
    }
    ensure!(
        shards.len() == count,
        tr!(
            "there are more parts than shards",
            "отчётов больше, чем частей"
        )
    );
    Ok(())
}

/// Takes one item from each part in turn, which undoes the dealing.
pub fn interleave<T>(parts: Vec<Vec<T>>) -> Vec<T> {
    let total = parts.iter().map(Vec::len).sum();
    let mut parts: Vec<_> = parts.into_iter().map(Vec::into_iter).collect();
    let mut items = Vec::with_capacity(total);
    while items.len() < total {
        items.extend(parts.iter_mut().filter_map(Iterator::next));
    }
    items
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Score, Verdict};
    use crate::run::fixtures::{entry, report};

    /// One of two shards, with one case that tests the rule `main` and none that tests `idle`.
    fn part(index: usize, verdict: Verdict) -> Report {
        let mut part = report(vec![entry(&index.to_string(), verdict)]);
        part.run.shard = Some(ShardInfo {
            index,
            count: 2,
            fingerprint: "same".into(),
        });
        let score = |rule: &str| Score {
            rule: Some(rule.into()),
            max_score: 5.0,
            ..Score::default()
        };
        part.scores = vec![score("main"), score("idle")];
        part.scores[0].passed = usize::from(verdict == Verdict::Pass);
        part.scores[0].failed = usize::from(verdict.is_failure());
        part
    }

    fn merged(parts: Vec<Report>) -> anyhow::Result<Report> {
        merge(
            ["a", "b", "c"]
                .map(String::from)
                .into_iter()
                .zip(parts)
                .collect(),
        )
    }

    /// Why two parts are refused once the second is spoilt.
    fn refusal(spoil: impl FnOnce(&mut Report)) -> String {
        let mut second = part(2, Verdict::Pass);
        spoil(&mut second);
        let parts = vec![part(1, Verdict::Pass), second];
        merged(parts).unwrap_err().to_string()
    }

    fn shard(part: &mut Report) -> &mut ShardInfo {
        part.run.shard.as_mut().unwrap()
    }

    #[test]
    fn interleaving_undoes_dealing() {
        assert_eq!(
            interleave(vec![vec![1, 4, 6], vec![2, 5], vec![3]]),
            [1, 2, 3, 4, 5, 6]
        );
    }

    #[test]
    fn parts_in_any_order_give_the_whole() {
        let whole = merged(vec![part(2, Verdict::Pass), part(1, Verdict::Pass)]).unwrap();
        let ids: Vec<_> = whole.cases.iter().map(|case| &case.id).collect();
        assert_eq!(ids, ["t/cases/1", "t/cases/2"]);
        assert_eq!((whole.summary.score, whole.summary.max_score), (5.0, 5.0));
        assert!(whole.passed && whole.run.shard.is_none());
    }

    #[test]
    fn a_failure_in_one_part_costs_the_whole_rule() {
        let whole = merged(vec![part(1, Verdict::Pass), part(2, Verdict::Wrong)]).unwrap();
        assert_eq!((whole.summary.score, whole.summary.max_score), (0.0, 5.0));
        assert!(!whole.passed);
    }

    #[test]
    fn what_several_parts_say_is_said_once() {
        let finding = |task: &str, message: &str| Finding {
            task: task.into(),
            message: message.into(),
            ..Finding::default()
        };
        let mut first = part(1, Verdict::Wrong);
        first.notes = vec!["both".into()];
        first.findings = vec![finding("t", "z")];
        let mut second = part(2, Verdict::Wrong);
        second.notes = vec!["both".into(), "own".into()];
        second.findings = vec![finding("t", "z"), finding("u", "x"), finding("u", "y")];
        let whole = merged(vec![first, second]).unwrap();
        assert_eq!(whole.notes, ["both", "own"]);
        let ranked = [finding("u", "x"), finding("u", "y"), finding("t", "z")];
        assert_eq!(whole.findings, ranked);
    }

    #[test]
    fn parts_that_are_not_one_whole_run_are_refused() {
        let refusals = [
            (refusal(|part| part.run.interrupted = true), "interrupted"),
            (refusal(|part| part.run.shard = None), "`b` is not a shard"),
            (refusal(|part| shard(part).count = 3), "not parts of one"),
            (refusal(|part| shard(part).fingerprint.clear()), "not parts"),
            (refusal(|part| shard(part).index = 1), "1/2 is given twice"),
            (refusal(|part| shard(part).index = 3), "2/2 is missing"),
            (refusal(|part| part.gate.min_score = Some(1.0)), "gates"),
            (refusal(|part| part.scores.clear()), "gates"),
        ];
        for (refusal, reason) in refusals {
            assert!(refusal.contains(reason), "{refusal}");
        }
        assert!(merged(Vec::new()).is_err());
        assert!(merged([1, 2, 3].map(|index| part(index, Verdict::Pass)).into()).is_err());
    }
}
