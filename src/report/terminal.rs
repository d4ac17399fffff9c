//! Text for a terminal: its styles, and paragraphs that a solution cannot pass off as ours.

use crate::text::visible;
use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

/// The width at which text is folded.
pub const WIDTH: usize = 100;
const MOST_PARAGRAPH_LINES: usize = 12;

/// Stands before a line that a solution may have written, so that it cannot pass for one of ours.
pub const BAR: &str = "│ ";

/// The text on one line, in this style.
pub fn paint(style: Style, text: &str) -> String {
    format!("{style}{}{style:#}", one_line(text))
}

/// The text without its styles.
pub fn plain(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

/// The text with its line ends, and all that would go unseen, spelt out.
pub fn one_line(text: &str) -> String {
    visible(text).replace('\n', "<LF>")
}

/// Text from elsewhere, folded at spaces. No line but the first starts with a sign, as our own marks do.
pub fn paragraph(text: &str) -> Vec<String> {
    let mut folded = Vec::new();
    for (index, line) in visible(text).lines().take(MOST_PARAGRAPH_LINES).enumerate() {
        let needs_a_bar = index > 0 && !line.starts_with(char::is_alphabetic);
        let mut current = String::from(if needs_a_bar { BAR } else { "" });
        for word in line.split_inclusive(' ') {
            if current.width() + word.width() > WIDTH && word.starts_with(char::is_alphanumeric) {
                folded.push(current.trim_end().to_string());
                current.clear();
            }
            current.push_str(word);
        }
        folded.push(current.trim_end().to_string());
    }
    folded
}

/// The lines, each moved to the right by two spaces. Empty ones stay empty.
pub fn indent(lines: Vec<String>) -> Vec<String> {
    let indent_one = |line: String| {
        if line.is_empty() {
            line
        } else {
            format!("  {line}")
        }
    };
    lines.into_iter().map(indent_one).collect()
}

/// The blocks that are not empty, with an empty line between them.
pub fn separate(blocks: impl IntoIterator<Item = Vec<String>>) -> Vec<String> {
    let blocks: Vec<_> = blocks
        .into_iter()
        .filter(|block| !block.is_empty())
        .collect();
    blocks.join(&String::new())
}
