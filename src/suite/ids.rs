//! Tells apart the cases of files that have one name in different folders.

use super::source::Location;
use crate::model::Case;
use crate::text::visible;
use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};

/// Puts folders into the ids that would collide, and into no others: baselines store ids.
pub fn add_folders(mut files: Vec<(&Location, &mut Vec<Case>)>) {
    files.retain(|(file, _)| matches!(file, Location::Disk(_)));
    let mut namesakes: HashMap<String, Vec<_>> = HashMap::new();
    for (file, cases) in files {
        namesakes
            .entry(file.stem())
            .or_default()
            .push((folder(file.path()), cases));
    }
    for mut files in namesakes.into_values().filter(|files| files.len() > 1) {
        let mut holders: HashMap<String, Vec<(&Path, &mut String)>> = HashMap::new();
        for (folder, cases) in &mut files {
            for id in cases
                .iter_mut()
                .flat_map(|case| [Some(&mut case.id), case.hidden_id.as_mut()])
                .flatten()
            {
                holders.entry(id.clone()).or_default().push((folder, id));
            }
        }
        holders.into_values().for_each(tell_apart);
    }
}

/// Each id gets its folders below the one that they all lie in.
fn tell_apart(holders: Vec<(&Path, &mut String)>) {
    let first = holders[0].0;
    let holds_all = |above: &&Path| holders.iter().all(|(folder, _)| folder.starts_with(above));
    let Some(shared) = first.ancestors().find(holds_all) else {
        return;
    };
    for (folder, id) in holders {
        let own = folder
            .strip_prefix(shared)
            .unwrap_or(folder)
            .to_string_lossy();
        if let Some((task, rest)) = id.split_once('/').filter(|_| !own.is_empty()) {
            *id = format!("{task}/{}/{rest}", visible(&own).replace('\n', " "));
        }
    }
}

/// The same however the path was spelt. Links are not followed, since their targets differ between machines.
fn folder(file: &Path) -> PathBuf {
    let mut folder = PathBuf::new();
    for part in std::path::absolute(file)
        .unwrap_or(file.into())
        .components()
    {
        match part {
            Component::ParentDir => drop(folder.pop()),
            _ => folder.push(part),
        }
    }
    folder.pop();
    folder
}
