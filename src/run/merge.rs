//! Joins the reports of shards into the one that a single run gives.

use super::case_reports::{add_score, is_tested};
use crate::model::{Finding, Report, ShardInfo};
use anyhow::{Context, bail, ensure};

/// Puts the parts in order, and refuses a set that is not exactly the parts of one run.
pub fn in_order<T>(
    mut parts: Vec<(String, T)>,
    shard: impl Fn(&T) -> Option<&ShardInfo>,
) -> anyhow::Result<Vec<T>> {
    let mut seen: Vec<(&String, &ShardInfo)> = Vec::new();
    for (name, part) in &parts {
        let this = shard(part)
            .with_context(|| format!("`{name}` is not a shard: it was written without --shard"))?;
        if let Some((other, _)) = seen
            .iter()
            .find(|(_, that)| (that.count, &that.fingerprint) != (this.count, &this.fingerprint))
        {
            bail!(
                "`{name}` and `{other}` are not parts of one run: their cases, solution, options or number of shards differ"
            );
        }
        if let Some((other, _)) = seen.iter().find(|(_, that)| that.index == this.index) {
            bail!(
                "shard {}/{} is given twice: `{other}` and `{name}`",
                this.index,
                this.count
            );
        }
        seen.push((name, this));
    }
    let count = seen.first().context("there is nothing to merge")?.1.count;
    if let Some(missing) =
        (1..=count).find(|index| seen.iter().all(|(_, part)| part.index != *index))
    {
        bail!("shard {missing}/{count} is missing");
    }
    ensure!(parts.len() == count, "there are more parts than shards");
    parts.sort_by_key(|(_, part)| shard(part).map(|shard| shard.index));
    Ok(parts.into_iter().map(|(_, part)| part).collect())
}

/// Takes one item from each part in turn, which undoes the dealing.
pub fn interleave<T>(parts: Vec<Vec<T>>) -> Vec<T> {
    let mut numbered: Vec<_> = parts
        .into_iter()
        .flat_map(|part| part.into_iter().enumerate())
        .collect();
    numbered.sort_by_key(|(round, _)| *round);
    numbered.into_iter().map(|(_, item)| item).collect()
}

pub fn merge(parts: Vec<(String, Report)>) -> anyhow::Result<Report> {
    if let Some((name, _)) = parts.iter().find(|(_, part)| part.run.interrupted) {
        bail!("`{name}` is from a run that was interrupted; run that shard again");
    }
    let mut parts = in_order(parts, |part| part.run.shard.as_ref())?;
    ensure!(
        parts
            .iter()
            .all(|part| part.gate == parts[0].gate && part.scores.len() == parts[0].scores.len()),
        "the parts were run with different gates"
    );
    let cases = interleave(
        parts
            .iter_mut()
            .map(|part| std::mem::take(&mut part.cases))
            .collect(),
    );
    let mut whole = Report {
        cases,
        ..parts.remove(0)
    };
    for part in parts {
        whole
            .scores
            .iter_mut()
            .zip(&part.scores)
            .for_each(|(total, score)| add_score(total, score));
        for note in part.notes {
            whole
                .notes
                .extend((!whole.notes.contains(&note)).then_some(note));
        }
        // Every shard with a failure in a task has all that task's findings.
        let known: Vec<_> = whole
            .findings
            .iter()
            .map(|finding| finding.task.clone())
            .collect();
        whole.findings.extend(
            part.findings
                .into_iter()
                .filter(|finding| !known.contains(&finding.task)),
        );
    }
    whole.scores.retain(is_tested);
    whole.run.shard = None;
    Finding::rank(&mut whole.findings);
    whole.conclude();
    Ok(whole)
}
