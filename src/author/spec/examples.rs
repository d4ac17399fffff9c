//! Finds the examples of a document in CommonMark's convention.
//!
//! An example is fenced by 32 backticks, the first followed by `example`. A line with one dot parts its input from its
//! output, and `→` stands for a tab.

const FENCE: &str = "````````````````````````````````";
const SHORTEST_CODE_FENCE: usize = 3;

/// One example, with tabs in place of arrows.
#[derive(Debug, PartialEq)]
pub struct Example {
    /// The nearest heading above it.
    pub heading: String,
    /// The words that follow `example`, such as the name of an extension.
    pub labels: Vec<String>,
    /// The line of its first fence.
    pub line: usize,
    pub input: String,
    pub output: String,
}

/// An example that is not well formed.
#[derive(Debug, PartialEq)]
pub struct Malformed {
    pub line: usize,
    pub cause: &'static str,
}

pub fn find(document: &str) -> Result<Vec<Example>, Malformed> {
    let mut examples = Vec::new();
    let mut heading = "";
    let mut previous = "";
    // The fence of an ordinary block of code, inside which `#` starts no heading.
    let mut open_fence: Option<&str> = None;
    let mut lines = document.lines().zip(1..);
    while let Some((text, line)) = lines.next() {
        if let Some(labels) = labels_of_an_example(text) {
            let (input, output) = read_halves(lines.by_ref().map(|(text, _)| text))
                .map_err(|cause| Malformed { line, cause })?;
            examples.push(Example {
                heading: heading.into(),
                labels,
                line,
                input,
                output,
            });
            open_fence = None;
        } else if let Some(fence) = open_fence {
            let closes = code_fence(text) == Some(text.trim()) && text.trim().starts_with(fence);
            open_fence = open_fence.filter(|_| !closes);
        } else {
            open_fence = code_fence(text);
            heading = heading_in(text, previous).unwrap_or(heading);
        }
        previous = if code_fence(text).is_some() { "" } else { text };
    }
    Ok(examples)
}

/// Nothing for a line that opens no example.
fn labels_of_an_example(line: &str) -> Option<Vec<String>> {
    let mut words = line.trim().strip_prefix(FENCE)?.split_whitespace();
    (words.next()? == "example").then(|| words.map(String::from).collect())
}

/// Reads up to the closing fence.
fn read_halves<'a>(lines: impl Iterator<Item = &'a str>) -> Result<(String, String), &'static str> {
    let mut input = None;
    let mut half = String::new();
    for line in lines {
        if line.trim() == FENCE {
            let input = input.ok_or("the example has no line with one dot before its output")?;
            return Ok((input, half));
        } else if labels_of_an_example(line).is_some() {
            break;
        } else if line.trim_end() == "." && input.is_none() {
            input = Some(std::mem::take(&mut half));
        } else {
            half += &line.replace('→', "\t");
            half.push('\n');
        }
    }
    Err("the example is not closed by a line of 32 backticks")
}

/// The backticks or tildes with which the line opens or closes a block of code.
fn code_fence(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let sign = line.chars().next().filter(|sign| "`~".contains(*sign))?;
    let rest = line.trim_start_matches(sign);
    let fence = &line[..line.len() - rest.len()];
    (fence.len() >= SHORTEST_CODE_FENCE && !rest.contains('`')).then_some(fence)
}

/// The title of a line such as `## Tabs`, or the line before an underline.
fn heading_in<'a>(line: &'a str, previous: &'a str) -> Option<&'a str> {
    let title = line.trim_start_matches('#');
    if title.len() < line.len() && title.starts_with([' ', '\t']) {
        return Some(title.trim());
    }
    let line = line.trim_end();
    let is_underline = ['=', '-']
        .iter()
        .any(|&sign| line.len() > 1 && line.chars().all(|character| character == sign));
    Some(previous.trim()).filter(|title| is_underline && !title.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_real_headings_count_and_only_the_first_dot_parts() {
        let document = format!(
            "Old\n===\n```sh\n# a comment\n```\n{FENCE} example\n# a→b\n.\n.\n{FENCE}\n\
             ## New\n{FENCE} example table\n.\n{FENCE}\n"
        );
        let told = |example: &Example| {
            let Example {
                heading,
                labels,
                line,
                input,
                output,
            } = example;
            format!("{heading} {labels:?} {line} {input:?} {output:?}")
        };
        let all: Vec<_> = find(&document).unwrap().iter().map(told).collect();
        assert_eq!(
            all,
            [
                r##"Old [] 6 "# a\tb\n" ".\n""##,
                r#"New ["table"] 12 "" """#
            ]
        );
    }
}
