//! Names for what is imported.

use std::collections::HashSet;

const LONGEST_SLUG: usize = 60;

/// The words of a title in lower case, with `-` between them. Nothing if it has no letter or digit.
pub fn slug(title: &str) -> Option<String> {
    let lowercase = title.to_lowercase();
    let mut slug = String::new();
    for character in lowercase.chars() {
        if slug.len() >= LONGEST_SLUG {
            break;
        } else if character.is_alphanumeric() {
            slug.push(character);
        } else if !slug.is_empty() && !slug.ends_with('-') {
            slug.push('-');
        }
    }
    (!slug.is_empty()).then(|| slug.trim_end_matches('-').into())
}

/// The wanted name, or else the first of `name (2)`, `name (3)` and so on that is not taken.
pub fn take_free_name(wanted: &str, taken: &mut HashSet<String>) -> String {
    let mut name = wanted.to_string();
    let mut number = 1;
    while !taken.insert(name.clone()) {
        number += 1;
        name = format!("{wanted} ({number})");
    }
    name
}
