//! An item with `each`, which stands for one case for every file that matches.
//!
//! The item is copied with `{path}` and `{stem}` filled in, and each copy is read as any case is.

use super::{FileContext, glob};
use crate::locale::{phrase, tr};
use crate::model::{Case, Value};
use crate::suite::content::FILE_KEY;
use crate::suite::problem::{Complaint, Fault};
use crate::suite::settings::breaks_a_line;
use crate::suite::yaml::{Entry, Node};
use rayon::prelude::*;
use std::path::Path;

const PATH: &str = "{path}";
const STEM: &str = "{stem}";
/// A slip in the item is a fault for every file, and a few are enough to show it.
const MOST_FAULTS: usize = 10;

/// The cases of `item`, whose `each` key is given, in the order of their paths.
pub fn read(item: &Node, each: &Entry, file: &FileContext, faults: &mut Vec<Fault>) -> Vec<Case> {
    let paths = match matching_paths(item, each, file) {
        Ok(paths) => paths,
        Err(complaint) => {
            faults.push(complaint.at(each.offset));
            return Vec::new();
        }
    };
    let read_one = |path: &String| {
        let mut faults = Vec::new();
        let case = super::read_one(&Match::of(path).case(item), file, &mut faults);
        (case, faults)
    };
    let (cases, found): (Vec<_>, Vec<_>) = paths.par_iter().map(read_one).unzip();
    faults.extend(first_few(found, each));
    cases.into_iter().flatten().collect()
}

fn matching_paths(item: &Node, each: &Entry, file: &FileContext) -> Result<Vec<String>, Complaint> {
    let Some(pattern) = each.node.spelling() else {
        let advice = phrase(
            "write one, such as `valid/**/*.txt`, and quote it if it starts with a sign",
            "напишите, например, `valid/**/*.txt`; шаблон, который начинается со знака, возьмите в кавычки",
        );
        return Err(Complaint::new(
            phrase("`each` takes a glob", "в `each` нужен шаблон имён файлов"),
            advice,
        ));
    };
    let mut asked = item.entries().iter().filter(|entry| &*entry.key != "name");
    if !asked.any(|entry| mentions(&entry.node, PATH) || mentions(&entry.node, STEM)) {
        return Err(Complaint::new(
            phrase(
                "the case uses neither `{path}` nor `{stem}`, so it would be the same for every file",
                "в тесте нет ни `{path}`, ни `{stem}`, поэтому для всех файлов он был бы одинаковым",
            ),
            phrase(
                "add `stdin: {file: \"{path}\"}`",
                "добавьте `stdin: {file: \"{path}\"}`",
            ),
        ));
    }
    glob::matching_files(&pattern, &file.finder)
}

/// The first faults that differ, and one that counts the files with others.
fn first_few(by_file: Vec<Vec<Fault>>, each: &Entry) -> Vec<Fault> {
    let mut kept: Vec<Fault> = Vec::new();
    let mut files_left_out = 0;
    for mut faults in by_file {
        faults.retain(|fault| kept.iter().all(|told| told.complaint != fault.complaint));
        if kept.len() < MOST_FAULTS {
            kept.extend(faults);
        } else if !faults.is_empty() {
            files_left_out += 1;
        }
    }
    if let Some(last) = kept.last().filter(|_| files_left_out > 0) {
        let cause = tr!(
            "{files_left_out} more of the files of this `each` have such a fault",
            "такая же ошибка есть и в других файлах этого `each`: ещё {files_left_out}"
        );
        kept.push(Complaint::without_advice(cause).at(last.offset.max(each.offset)));
    }
    kept
}

fn mentions(node: &Node, placeholder: &str) -> bool {
    match node {
        Node::Scalar(Value::Text(text), _) => text.contains(placeholder),
        Node::Scalar(..) | Node::Binary(_) => false,
        Node::List(items) => items.iter().any(|item| mentions(item, placeholder)),
        Node::Map(entries) => entries
            .iter()
            .any(|entry| entry.key.contains(placeholder) || mentions(&entry.node, placeholder)),
    }
}

/// One file that matches.
#[derive(Clone, Copy)]
struct Match<'a> {
    path: &'a str,
    stem: &'a str,
}

impl<'a> Match<'a> {
    fn of(path: &'a str) -> Self {
        let ending = Path::new(path).extension();
        let stem = &path[..path.len() - ending.map_or(0, |ending| ending.len() + 1)];
        Self { path, stem }
    }

    /// The match without the `../` by which a case file in a folder of its own reaches its data.
    fn without_way_up(self) -> Self {
        Self {
            path: self.path.trim_start_matches("../"),
            stem: self.stem.trim_start_matches("../"),
        }
    }

    /// The item as it would be written for this file alone.
    fn case(self, item: &Node) -> Node {
        let mut entries = Vec::new();
        for entry in item.entries() {
            match &*entry.key {
                "each" => entries.push(entry.with("name", text(&self.name(item)))),
                "name" => {}
                "argv" => entries.push(entry.with("argv", self.argv(&entry.node))),
                key => entries.push(entry.with(key, self.fill_in(&entry.node))),
            }
        }
        if let Some(argv) = item.entry("argv")
            && argv.node.items().iter().any(is_a_word_with_the_path)
        {
            self.lay_the_file(argv, &mut entries);
        }
        Node::Map(entries)
    }

    /// The stem. A `name` takes its place if it has a placeholder, and else goes before it.
    fn name(self, item: &Node) -> String {
        let template = match item.get("name").and_then(Node::spelling) {
            Some(name) if name.contains(PATH) || name.contains(STEM) => name.to_string(),
            Some(name) => format!("{name}/{STEM}"),
            None => STEM.into(),
        };
        let mut name = String::new();
        for character in self.without_way_up().fill_text(&template).chars() {
            if breaks_a_line(character) {
                name.extend(character.escape_default());
            } else {
                name.push(character);
            }
        }
        name
    }

    /// The words name files in the working folder, not beside the case file.
    fn argv(self, words: &Node) -> Node {
        let word = |word: &Node| match word {
            Node::Scalar(..) => self.without_way_up().fill_in(word),
            _ => self.fill_in(word),
        };
        match words {
            Node::List(words) => Node::List(words.iter().map(word).collect()),
            _ => words.clone(),
        }
    }

    /// Adds the file to the case's `files`, so that a program finds what its arguments name.
    fn lay_the_file(self, argv: &Entry, entries: &mut Vec<Entry>) {
        let name = self.without_way_up().path;
        let stored = Node::Map(vec![argv.with(FILE_KEY, text(self.path))]);
        let laid = argv.with(name, stored);
        let files = entries.iter_mut().find(|entry| &*entry.key == "files");
        match files.map(|files| &mut files.node) {
            None => entries.push(argv.with("files", Node::Map(vec![laid]))),
            Some(Node::Map(files)) if files.iter().all(|file| &*file.key != name) => {
                files.push(laid)
            }
            Some(Node::List(paths))
                if paths
                    .iter()
                    .all(|path| path.spelling().as_deref() != Some(name)) =>
            {
                paths.push(text(self.path));
            }
            Some(_) => {}
        }
    }

    fn fill_in(self, node: &Node) -> Node {
        match node {
            Node::Scalar(Value::Text(template), None) => text(&self.fill_text(template)),
            Node::Scalar(..) | Node::Binary(_) => node.clone(),
            Node::List(items) => Node::List(items.iter().map(|item| self.fill_in(item)).collect()),
            Node::Map(entries) => {
                let filled = entries.iter().map(|entry| {
                    let key = self.without_way_up().fill_text(&entry.key);
                    entry.with(&key, self.fill_in(&entry.node))
                });
                Node::Map(filled.collect())
            }
        }
    }

    /// Fills in both at once, since a file's own name may hold what looks like a placeholder.
    fn fill_text(self, template: &str) -> String {
        let parts = template
            .split(PATH)
            .map(|part| part.replace(STEM, self.stem));
        parts.collect::<Vec<_>>().join(self.path)
    }
}

fn is_a_word_with_the_path(word: &Node) -> bool {
    word.spelling().is_some_and(|word| word.contains(PATH))
}

fn text(text: &str) -> Node {
    Node::Scalar(text.into(), None)
}
