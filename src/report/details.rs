//! A finding as lines of text, for a terminal and for the formats that quote it.

use super::terminal::{BOLD, FAINT, indent, one_line, paint, paragraph, plain, separate};
use super::{drawing, faulty_line, sentences};
use crate::locale::tr;
use crate::model::Finding;
use crate::text::visible;

/// How many lines the long parts of a finding may take.
#[derive(Clone, Copy)]
pub struct Room {
    diff_lines: usize,
    printed_lines: usize,
}

impl Room {
    pub const BRIEF: Self = Self {
        diff_lines: 16,
        printed_lines: 6,
    };
    pub const FULL: Self = Self {
        diff_lines: 60,
        printed_lines: 40,
    };
}

/// Everything below a finding's title, without indentation.
pub fn lines(finding: &Finding, room: Room) -> Vec<String> {
    separate([
        explanation(finding),
        faulty_line::quoted(finding),
        example(finding, room),
        finding
            .values
            .as_ref()
            .map(faulty_line::values)
            .unwrap_or_default(),
        finding
            .repair
            .as_ref()
            .map(faulty_line::repair)
            .unwrap_or_default(),
        footer(finding),
    ])
}

/// The same in full, without colour.
pub fn plain_text(finding: &Finding) -> String {
    plain(&lines(finding, Room::FULL).join("\n"))
}

/// What is wrong, and on which line of the solution.
fn explanation(finding: &Finding) -> Vec<String> {
    let mut lines = paragraph(&finding.message);
    lines.extend(sentences::extent(finding));
    if let Some(hint) = &finding.hint {
        lines.extend(paragraph(hint));
    }
    if let Some(place) = faulty_line::unquoted_place(finding) {
        let location = paint(BOLD, &format!("{}:{}", place.file, place.line));
        lines.push(format!("{location}  {}", one_line(&place.code)));
    }
    lines
}

/// The input, the answers, and what the solution printed.
fn example(finding: &Finding, room: Room) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(call) = &finding.call {
        lines.push(paint(BOLD, call));
    }
    if let Some(typed) = sentences::typed_for(finding) {
        lines.push(one_line(&typed));
    }
    for picture in &finding.pictures {
        lines.extend(indent(drawing::draw(picture, room.diff_lines)));
    }
    if !finding.output.trim().is_empty() {
        lines.push(tr!("It printed:", "Напечатано:"));
        lines.extend(indent(drawing::excerpt(
            visible(&finding.output).trim_end(),
            room.printed_lines,
        )));
    }
    lines
}

/// Where the case stands, and how to run it alone.
fn footer(finding: &Finding) -> Vec<String> {
    let mut lines = Vec::from_iter(sentences::origin(finding));
    let command = &finding.example.command;
    if !command.is_empty() {
        lines.push(tr!(
            "Run it alone: {command}",
            "Запустить отдельно: {command}"
        ));
    }
    lines.iter().map(|line| paint(FAINT, line)).collect()
}
