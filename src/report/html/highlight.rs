//! Tells which pieces of source are keywords, strings and so on. The page's style gives them their colours.

use crate::language;
use std::path::Path;
use std::sync::LazyLock;
use syntect::easy::ScopeRegionIterator;
use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxReference, SyntaxSet};

/// From a longer line on, a file stays plain: the grammars' patterns could take any time on it.
const LONGEST_LINE: usize = 400;
const MOST_LINES: usize = 1000;

/// Loaded when a page first shows source, and once for a whole class.
static GRAMMARS: LazyLock<SyntaxSet> = LazyLock::new(SyntaxSet::load_defaults_nonewlines);

/// The class in the page's style for each scope of the grammars. The first that fits counts.
static CLASSES: LazyLock<Vec<(Scope, &str)>> = LazyLock::new(|| {
    let classes = [
        ("comment", "comment"),
        ("string", "string"),
        ("constant", "constant"),
        ("keyword.operator.logical", "keyword"),
        ("keyword.operator", PLAIN),
        ("keyword", "keyword"),
        ("storage", "keyword"),
        ("entity.name", "name"),
        ("support", "name"),
    ];
    let parsed = |(scope, class)| Some((Scope::new(scope).ok()?, class));
    classes.into_iter().filter_map(parsed).collect()
});

const PLAIN: &str = "";

/// A stretch of a line, with its class in the page's style.
pub type Piece = (&'static str, String);

/// Reads the lines of one file in order.
pub struct Highlighter {
    /// Nothing where the rest of the file stays plain.
    parser: Option<ParseState>,
    scopes: ScopeStack,
    lines_read: usize,
}

impl Highlighter {
    pub fn for_file(file: &str) -> Self {
        Self {
            parser: grammar_of(file).map(ParseState::new),
            scopes: ScopeStack::new(),
            lines_read: 0,
        }
    }

    /// The pieces that make up the next line.
    pub fn next_line(&mut self, line: &str) -> Vec<Piece> {
        self.lines_read += 1;
        self.parse(line).unwrap_or_else(|| {
            self.parser = None;
            vec![(PLAIN, line.into())]
        })
    }

    fn parse(&mut self, line: &str) -> Option<Vec<Piece>> {
        if line.len() > LONGEST_LINE || self.lines_read > MOST_LINES {
            return None;
        }
        let changes = self.parser.as_mut()?.parse_line(line, &GRAMMARS).ok()?;
        let mut pieces: Vec<Piece> = Vec::new();
        for (text, change) in ScopeRegionIterator::new(&changes, line) {
            self.scopes.apply(change).ok()?;
            let class = class_of(&self.scopes);
            match pieces.last_mut() {
                Some((last, so_far)) if *last == class => *so_far += text,
                _ if text.is_empty() => {}
                _ => pieces.push((class, text.into())),
            }
        }
        Some(pieces)
    }
}

fn grammar_of(file: &str) -> Option<&'static SyntaxReference> {
    let path = Path::new(language::notebook::file_of(file));
    let own = path.extension().and_then(|ending| ending.to_str());
    let of_language = language::of_file(path).map_or(&[][..], |one| one.extensions());
    let mut endings = own.into_iter().chain(of_language.iter().copied());
    endings.find_map(|ending| GRAMMARS.find_syntax_by_extension(ending))
}

fn class_of(scopes: &ScopeStack) -> &'static str {
    let applies = |kind: &Scope| scopes.scopes.iter().any(|&one| kind.is_prefix_of(one));
    let fitting = CLASSES.iter().find(|(kind, _)| applies(kind));
    fitting.map_or(PLAIN, |(_, class)| class)
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn every_extension_of_every_language_is_highlighted() {
        for ending in language::all().iter().flat_map(|one| one.extensions()) {
            let pieces = Highlighter::for_file(&format!("a.{ending}")).next_line("x = \"a\";");
            assert!(
                pieces.contains(&("string", "\"a\"".into())),
                "{ending}: {pieces:?}"
            );
        }
    }

    #[test]
    fn a_comment_ends_with_its_line_and_a_long_string_does_not() {
        let mut file = Highlighter::for_file("a.py");
        let classes = ["# if", "if", "x = '''", "if"].map(|line| file.next_line(line)[0].0);
        assert_eq!(classes, ["comment", "keyword", PLAIN, "string"]);
    }

    proptest! {
        #![proptest_config(crate::tasks::seeded())]

        #[test]
        fn the_pieces_spell_the_line(lines in prop::collection::vec("[ifя1 '\"#(){}:\\\\<]{0,12}", 1..4)) {
            let mut file = Highlighter::for_file("a.py");
            for line in lines {
                let spelt: String = file.next_line(&line).into_iter().map(|(_, text)| text).collect();
                prop_assert_eq!(spelt, line);
            }
        }
    }
}
