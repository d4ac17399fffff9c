//! A finding as lines for a terminal. Marks are characters, and colour only repeats them.

use super::{text_diff, wording};
use crate::locale::tr;
use crate::model::{Finding, Panel, Picture};
use crate::text::{shorten, visible};
use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
const MARK: Style = AnsiColor::Yellow.on_default().bold();
const WIDTH: usize = 100;

pub fn paint(style: Style, text: &str) -> String {
    format!("{style}{}{style:#}", one_line(text))
}

pub fn plain(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

pub fn one_line(text: &str) -> String {
    visible(text).replace('\n', "<LF>")
}

/// Text from elsewhere, folded at spaces. A bar before its later lines keeps them from passing for ours.
pub fn paragraph(text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for (index, line) in visible(text).lines().take(12).enumerate() {
        lines.push(if index > 0 && !line.starts_with(char::is_alphabetic) {
            "│ ".into()
        } else {
            String::new()
        });
        for word in line.split_inclusive(' ') {
            match lines.last_mut() {
                Some(last)
                    if last.width() + word.width() <= WIDTH
                        || !word.starts_with(char::is_alphanumeric) =>
                {
                    last.push_str(word)
                }
                _ => lines.push(word.into()),
            }
        }
    }
    lines
        .iter()
        .map(|line| line.trim_end().to_string())
        .collect()
}

/// Everything below a finding's title, without indentation.
pub fn details(finding: &Finding, in_full: bool) -> Vec<String> {
    let extent = (finding.cases.len() > 1).then(|| wording::extent(finding));
    let mut lines = paragraph(&finding.message);
    lines.extend(
        extent
            .into_iter()
            .chain(finding.hint.iter().flat_map(|hint| paragraph(hint))),
    );
    if let Some(place) = &finding.place {
        lines.push(format!(
            "{}  {}",
            paint(BOLD, &format!("{}:{}", place.file, place.line)),
            one_line(&place.code)
        ));
    }
    let mut input: Vec<_> = finding.call.iter().map(|call| paint(BOLD, call)).collect();
    input.extend(
        finding
            .stdin
            .iter()
            .filter(|lines| !lines.is_empty())
            .map(|lines| one_line(&wording::typed_lines(lines))),
    );
    input.extend(
        finding
            .pictures
            .iter()
            .flat_map(|picture| draw(picture, if in_full { 60 } else { 16 }))
            .map(|line| format!("  {line}")),
    );
    if !finding.output.trim().is_empty() {
        input.push(tr!("It printed:", "Напечатано:"));
        let (printed, most) = (visible(&finding.output), if in_full { 40 } else { 6 });
        let mut printed: Vec<_> = printed.trim_end().lines().collect();
        if printed.len() > most {
            printed.splice(most / 2..printed.len() - most / 2, ["…"]);
        }
        input.extend(
            printed
                .iter()
                .map(|line| format!("  │ {}", shorten(line, 160))),
        );
    }
    let command = (!finding.example.command.is_empty()).then(|| {
        tr!(
            "Run it alone: {}",
            "Запустить отдельно: {}",
            finding.example.command
        )
    });
    let footer: Vec<_> = wording::origin(finding)
        .iter()
        .chain(&command)
        .map(|line| paint(FAINT, line))
        .collect();
    [lines, input, footer]
        .into_iter()
        .filter(|block| !block.is_empty())
        .collect::<Vec<_>>()
        .join(&String::new())
}

pub fn plain_details(finding: &Finding) -> String {
    plain(&details(finding, true).join("\n"))
}

fn draw(picture: &Picture, most_lines: usize) -> Vec<String> {
    let text = |lines: &[String]| {
        lines
            .iter()
            .map(|line| {
                format!(
                    "{}{}",
                    if line.starts_with(char::is_alphabetic) {
                        ""
                    } else {
                        "│ "
                    },
                    one_line(line)
                )
            })
            .collect::<Vec<_>>()
    };
    match picture {
        Picture::Lines(lines) => text(lines),
        Picture::Grids { panels, caption } => [side_by_side(panels), text(caption)].concat(),
        Picture::Diff { expected, actual } => {
            let coloured = |line: text_diff::DiffLine| match line.sign {
                '-' => paint(AnsiColor::Green.on_default(), &format!("- {}", line.text)),
                '+' => paint(AnsiColor::Red.on_default(), &format!("+ {}", line.text)),
                '?' => paint(FAINT, &line.text),
                _ => format!("│ {}", line.text),
            };
            text_diff::lines(expected, actual, most_lines)
                .into_iter()
                .map(coloured)
                .collect()
        }
    }
}

fn side_by_side(panels: &[Panel]) -> Vec<String> {
    let columns: Vec<_> = panels.iter().map(panel_lines).collect();
    let widths: Vec<_> = columns
        .iter()
        .map(|lines| {
            lines
                .iter()
                .map(|line| plain(line).width())
                .max()
                .unwrap_or(0)
                + 3
        })
        .collect();
    if widths.iter().sum::<usize>() > WIDTH + 20 {
        return columns.concat();
    }
    let row = |row: usize| {
        let padded = |(lines, width): (&Vec<String>, &usize)| {
            let line = lines.get(row).map_or("", String::as_str);
            format!("{line}{}", " ".repeat(width - plain(line).width()))
        };
        columns
            .iter()
            .zip(&widths)
            .map(padded)
            .collect::<String>()
            .trim_end()
            .to_string()
    };
    (0..columns.iter().map(Vec::len).max().unwrap_or(0))
        .map(row)
        .collect()
}

fn panel_lines(panel: &Panel) -> Vec<String> {
    let width = panel
        .rows
        .iter()
        .flatten()
        .map(|cell| one_line(cell).width())
        .max()
        .unwrap_or(0);
    let line = |(r, row): (usize, &Vec<String>)| {
        let cell = |(c, cell): (usize, &String)| {
            let (cell, pad) = (one_line(cell), " ".repeat(width - one_line(cell).width()));
            if panel.marks.contains(&[r, c]) {
                format!("{pad}{}", paint(MARK, &format!("[{cell}]")))
            } else {
                format!("{pad} {cell} ")
            }
        };
        row.iter().enumerate().map(cell).collect()
    };
    [format!(" {}", paint(FAINT, &panel.title))]
        .into_iter()
        .chain(panel.rows.iter().enumerate().map(line))
        .collect()
}
