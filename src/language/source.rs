//! Pieces of source text that the starters of all languages share.

use crate::model::{Function, Task};

/// `name` as a legal identifier. `reserved_words` are separated by spaces.
pub fn identifier(name: &str, reserved_words: &str) -> String {
    let mut identifier = name.replace(|letter: char| !letter.is_alphanumeric(), "_");
    if reserved_words.split(' ').any(|word| word == identifier) {
        identifier.push('_');
    }
    if !identifier.starts_with(|letter: char| letter.is_alphabetic() || letter == '_') {
        identifier.insert(0, '_');
    }
    identifier
}

/// The function's parameters as legal identifiers.
pub fn parameters(function: &Function, reserved_words: &str) -> Vec<String> {
    let names = function.params.iter().map(|(name, _)| name);
    names.map(|name| identifier(name, reserved_words)).collect()
}

/// The function's description and types, each line behind the comment `marker`.
pub fn comment(function: &Function, marker: &str) -> String {
    let description = function.description.get();
    let mut lines: Vec<String> = description.lines().map(String::from).collect();
    if function.has_signature {
        for (name, kind) in function.params.iter() {
            lines.push(format!("{name}: {kind}"));
        }
        lines.push(format!("result: {}", function.returns));
    }
    let commented = |line: &String| format!("{marker} {}\n", line.replace('\n', " "));
    lines.iter().map(commented).collect()
}

/// The comment that opens a starter, and a blank line.
pub fn heading(task: &Task, marker: &str) -> String {
    let name = &task.name;
    format!("{marker} A solution of the task {name}. `grader show {name}` has the rules.\n\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_becomes_an_identifier() {
        assert_eq!(identifier("two-fer", "in if"), "two_fer");
        assert_eq!(identifier("2048", "in if"), "_2048");
        assert_eq!(identifier("in", "in if"), "in_");
        assert_eq!(identifier("i", "in if"), "i");
    }
}
