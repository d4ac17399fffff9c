//! Canvas renames a file that is handed in again: `main.py` becomes `main-1.py`. This undoes that.

use super::entry_names::Entry;
use super::{source_text, top_level_functions};
use crate::locale::tr;
use regex::Regex;
use std::collections::BTreeMap;
use std::sync::LazyLock;

static NUMBERED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(.+)-[0-9]{1,2}(\.\w+)?$").expect("the pattern is valid"));

/// Leaves the latest version of each of one student's files, under its first name. Tells what is left out.
///
/// A name that one of `wanted_names` or of the student's sources holds is meant as it is, like `task-2.py`.
pub fn keep_the_latest(entries: &mut Vec<Entry>, wanted_names: &[String]) -> Vec<String> {
    let mut by_first_name: BTreeMap<String, Vec<Entry>> = BTreeMap::new();
    let first_names: Vec<_> = entries
        .iter()
        .map(|entry| first_name(entry, entries, wanted_names))
        .collect();
    let mut kept = Vec::new();
    for (entry, first_name) in entries.drain(..).zip(first_names) {
        match first_name {
            Some(name) => by_first_name.entry(name).or_default().push(entry),
            None => kept.push(entry),
        }
    }

    let mut remarks = Vec::new();
    for (name, mut versions) in by_first_name {
        versions.sort_by_key(|version| version.upload);
        if !are_versions_of(&name, &versions) {
            kept.extend(versions);
        } else if let Some(mut latest) = versions.pop() {
            if !versions.is_empty() {
                let counted = latest.own_name.as_deref().unwrap_or_default();
                remarks.push(tr!(
                    "`{name}` was handed in more than once; the latest, `{counted}`, is graded.",
                    "Файл `{name}` сдан не один раз; проверен последний, `{counted}`."
                ));
            }
            latest.own_name = Some(name);
            kept.push(latest);
        }
    }
    *entries = kept;
    remarks
}

/// The name without the number that Canvas may have added.
fn first_name(entry: &Entry, all: &[Entry], wanted_names: &[String]) -> Option<String> {
    let name = entry.own_name.as_ref()?;
    let Some(found) = NUMBERED.captures(name) else {
        return Some(name.clone());
    };
    let ending = found.get(2).map_or("", |ending| ending.as_str());
    let plain = |text: &str| text.to_lowercase().replace('_', "-");
    let stem = plain(&name[..name.len() - ending.len()]);
    let mut others = all.iter().filter(|other| other.path != entry.path);
    let is_meant = wanted_names.iter().any(|text| plain(text).contains(&stem))
        || others.any(|other| source_text(&other.path).contains(name));
    Some(match is_meant {
        true => name.clone(),
        false => format!("{}{ending}", &found[1]),
    })
}

/// `part-1.py` and `part-2.py` may be two files. Their functions tell, or else that one has the name without a number.
fn are_versions_of(name: &str, entries: &[Entry]) -> bool {
    if entries.len() == 1 {
        return true;
    }
    // With equal ids, nothing tells which is the later.
    if entries.windows(2).any(|two| two[0].upload == two[1].upload) {
        return false;
    }
    let functions = entries.iter().map(|entry| top_level_functions(&entry.path));
    let functions: Vec<_> = functions.collect();
    let has_the_name = |entry: &Entry| entry.own_name.as_deref() == Some(name);
    if entries.iter().all(has_the_name) || functions.iter().any(|names| names.is_empty()) {
        return entries.iter().any(has_the_name);
    }
    let shares_one = |pair: &[std::collections::HashSet<String>]| {
        let mut shared = pair[0].intersection(&pair[1]);
        shared.any(|function| function != "main" || entries.iter().any(has_the_name))
    };
    functions.windows(2).all(shares_one)
}
