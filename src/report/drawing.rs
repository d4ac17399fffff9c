//! A picture as lines for a terminal. Marks are characters, and colour only repeats them.

use super::terminal::{BAR, FAINT, WIDTH, one_line, paint, plain};
use super::text_diff::{self, DiffLine, Sign};
use crate::locale::tr;
use crate::model::{Panel, Picture};
use crate::text::{shorten, visible};
use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

const MARK: Style = AnsiColor::Yellow.on_default().bold();
const LONGEST_LINE: usize = 160;
const SPACE_BETWEEN_PANELS: usize = 3;
/// Panels that are wider than this together stand one below the other.
const WIDEST_ROW_OF_PANELS: usize = WIDTH + 20;

pub fn draw(picture: &Picture, most_diff_lines: usize) -> Vec<String> {
    match picture {
        Picture::Lines(lines) => text_lines(lines),
        Picture::Grids { panels, caption } => [side_by_side(panels), text_lines(caption)].concat(),
        Picture::Text { title, text, .. } => titled_text(title, text, most_diff_lines),
        Picture::Diff { expected, actual } => text_diff::lines(expected, actual, most_diff_lines)
            .iter()
            .map(diff_line)
            .collect(),
    }
}

/// The title, and the text below it. Of a long text the first and the last lines are shown.
fn titled_text(title: &str, text: &str, most_lines: usize) -> Vec<String> {
    if text.is_empty() {
        return vec![format!("{} {}", one_line(title), nothing())];
    }
    [vec![one_line(title)], excerpt(text, most_lines)].concat()
}

/// What stands for an empty text.
pub fn nothing() -> String {
    tr!("(nothing)", "(пусто)")
}

/// The first and the last lines of a text, each behind a bar.
pub fn excerpt(text: &str, most_lines: usize) -> Vec<String> {
    let text = visible(text);
    let mut lines: Vec<_> = text.lines().collect();
    if lines.len() > most_lines {
        let middle = most_lines / 2..lines.len() - most_lines / 2;
        lines.splice(middle, ["…"]);
    }
    lines
        .iter()
        .map(|line| format!("{BAR}{}", shorten(line, LONGEST_LINE)))
        .collect()
}

fn text_lines(lines: &[String]) -> Vec<String> {
    let guard = |line: &String| {
        let bar = if line.starts_with(char::is_alphabetic) {
            ""
        } else {
            BAR
        };
        format!("{bar}{}", one_line(line))
    };
    lines.iter().map(guard).collect()
}

fn diff_line(DiffLine { sign, text }: &DiffLine) -> String {
    match sign {
        Sign::Expected => paint(AnsiColor::Green.on_default(), &format!("- {text}")),
        Sign::Actual => paint(AnsiColor::Red.on_default(), &format!("+ {text}")),
        Sign::Both => format!("{BAR}{text}"),
        Sign::Remark => paint(FAINT, text),
    }
}

fn side_by_side(panels: &[Panel]) -> Vec<String> {
    let columns: Vec<_> = panels.iter().map(panel_lines).collect();
    let widths: Vec<_> = columns
        .iter()
        .map(|lines| widest(lines) + SPACE_BETWEEN_PANELS)
        .collect();
    if widths.iter().sum::<usize>() > WIDEST_ROW_OF_PANELS {
        return columns.concat();
    }
    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    let mut rows = vec![String::new(); height];
    for (lines, width) in columns.iter().zip(widths) {
        for (index, row) in rows.iter_mut().enumerate() {
            let line = lines.get(index).map_or("", String::as_str);
            row.push_str(line);
            row.push_str(&" ".repeat(width - plain(line).width()));
        }
    }
    rows.iter().map(|row| row.trim_end().into()).collect()
}

fn widest(lines: &[String]) -> usize {
    lines
        .iter()
        .map(|line| plain(line).width())
        .max()
        .unwrap_or(0)
}

/// The title, then the rows. A marked cell stands in brackets.
fn panel_lines(panel: &Panel) -> Vec<String> {
    let cell_widths = panel
        .rows
        .iter()
        .flatten()
        .map(|cell| one_line(cell).width());
    let width = cell_widths.max().unwrap_or(0);
    let mut lines = vec![format!(" {}", paint(FAINT, &panel.title))];
    for (row, cells) in panel.rows.iter().enumerate() {
        let mut line = String::new();
        for (column, cell) in cells.iter().enumerate() {
            let cell = one_line(cell);
            line += &" ".repeat(width - cell.width());
            if panel.marks.contains(&[row, column]) {
                line += &paint(MARK, &format!("[{cell}]"));
            } else {
                line += &format!(" {cell} ");
            }
        }
        lines.push(line);
    }
    lines
}
