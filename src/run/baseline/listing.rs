//! The text of a baseline: its lines with their comments, in a form that can be changed and written back.

use crate::locale::tr;
use crate::text::shorten;
use anyhow::ensure;
use std::mem::take;
use std::path::Path;

/// An id is `<task>/<file>/<name>`.
const SLASHES_OF_AN_ID: usize = 2;
/// How much of a faulty line an error quotes.
const LONGEST_QUOTE: usize = 80;
const BEFORE_A_REASON: &str = " # ";

/// A whole file.
pub struct Listing {
    /// The comments with which it starts. They may be about the whole file, so they always stay.
    header: Vec<String>,
    /// The parts between its blank lines. There is at least one.
    paragraphs: Vec<Paragraph>,
}

#[derive(Default)]
struct Paragraph {
    lines: Vec<Line>,
    /// Comments that stand above no line.
    last_comments: Vec<String>,
}

/// A line that lists cases, with the comments right above it.
pub struct Line {
    comments: Vec<String>,
    pub text: String,
}

impl Line {
    /// The id or glob and its reason, for a line that is not an id as a whole.
    pub fn parts(&self) -> (&str, Option<&str>) {
        match self.text.split_once(BEFORE_A_REASON) {
            Some((entry, reason)) => (entry.trim_end(), Some(reason.trim())),
            None => (&self.text, None),
        }
    }
}

impl Listing {
    /// `path` is only for errors.
    pub fn parse(path: &Path, text: &str) -> anyhow::Result<Self> {
        let mut listing = Self {
            header: Vec::new(),
            paragraphs: Vec::new(),
        };
        let mut paragraph = Paragraph::default();
        for (number, text) in (1..).zip(text.lines().map(str::trim)) {
            if text.is_empty() {
                listing.paragraphs.push(take(&mut paragraph));
            } else if text.starts_with('#') && number == listing.header.len() + 1 {
                listing.header.push(text.into());
            } else if text.starts_with('#') {
                paragraph.last_comments.push(text.into());
            } else {
                let line = Line {
                    comments: take(&mut paragraph.last_comments),
                    text: text.into(),
                };
                ensure!(
                    text.matches('/').count() >= SLASHES_OF_AN_ID || line.parts().0.contains('*'),
                    tr!(
                        "{}:{number}: `{}` is no case id; a baseline lists one <task>/<file>/<name> a line",
                        "{}:{number}: `{}` — не идентификатор теста; в списке известных ошибок каждая строка выглядит так: <задача>/<файл>/<название>",
                        path.display(),
                        shorten(text, LONGEST_QUOTE)
                    )
                );
                paragraph.lines.push(line);
            }
        }
        listing.paragraphs.push(paragraph);
        Ok(listing)
    }

    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.paragraphs.iter().flat_map(|part| &part.lines)
    }

    /// Drops the lines that are not `wanted`, with their comments. Adds the `new` ids, and sorts each paragraph.
    pub fn rewrite(&mut self, wanted: impl Fn(&Line) -> bool, new: &[&str]) {
        let under_the_header = self.line_that_the_header_may_explain();
        for paragraph in &mut self.paragraphs {
            paragraph.lines.retain(&wanted);
        }
        self.add(new);
        for paragraph in &mut self.paragraphs {
            let is_first = |line: &Line| Some(&line.text) == under_the_header.as_ref();
            let lines = &mut paragraph.lines;
            lines.sort_by_cached_key(|line| (!is_first(line), line.text.clone()));
            lines.dedup_by(|later, line| later.text == line.text && later.comments.is_empty());
        }
    }

    /// The line right below the header, in a file where other lines have comments of their own.
    fn line_that_the_header_may_explain(&self) -> Option<String> {
        let first = self.paragraphs.first()?.lines.first()?;
        let has_a_comment = |line: &Line| !line.comments.is_empty() || line.parts().1.is_some();
        (!self.header.is_empty() && self.lines().any(has_a_comment)).then(|| first.text.clone())
    }

    /// Puts each id in the last paragraph that starts before it, or else in the first that has lines.
    fn add(&mut self, ids: &[&str]) {
        let mut starts = Vec::new();
        for (place, paragraph) in self.paragraphs.iter().enumerate() {
            let least = paragraph.lines.iter().map(|line| &line.text).min();
            starts.extend(least.map(|text| (place, text.clone())));
        }
        let last_place = self.paragraphs.len() - 1;
        for &id in ids {
            let before = starts.iter().rfind(|(_, start)| start.as_str() <= id);
            let place = before
                .or(starts.first())
                .map_or(last_place, |start| start.0);
            self.paragraphs[place].lines.push(Line {
                comments: Vec::new(),
                text: id.into(),
            });
        }
    }

    pub fn text(&self) -> String {
        let mut texts: Vec<String> = self.paragraphs.iter().map(Paragraph::text).collect();
        texts[0].insert_str(0, &ended(&self.header));
        texts.retain(|text| !text.is_empty());
        texts.join("\n")
    }
}

impl Paragraph {
    fn text(&self) -> String {
        let lines = self.lines.iter();
        let with_comments = lines.flat_map(|line| line.comments.iter().chain([&line.text]));
        ended(with_comments.chain(&self.last_comments))
    }
}

/// The lines, each with its line feed.
fn ended<'a>(lines: impl IntoIterator<Item = &'a String>) -> String {
    lines.into_iter().map(|line| format!("{line}\n")).collect()
}
