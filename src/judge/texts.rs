//! Compares texts and bytes that are no function's answer: stdout, stderr, files and messages.

use super::Judge;
use super::compare::{Comparer, is_exact, is_on};
use super::judgement::{Checked, Stop};
use super::pictures::is_binary;
use crate::locale::tr;
use crate::model::{Case, Comparison, Content};
use crate::text::{decoded, shared_start};

impl Judge<'_> {
    /// The case's options, less those that make no sense for `expected`, a text beside the answer.
    pub(super) fn options_beside_the_answer(&self, case: &Case, expected: &str) -> Comparison {
        let mut options = self.comparison_for(case);
        if is_on(options.json) && Comparer::of_text(&options).read_json(expected).is_err() {
            options.json = None;
        }
        if expected.trim().is_empty() {
            // Every text contains the empty one, but the case means that there is nothing.
            options.contains = None;
        }
        options
    }

    /// How `actual` departs from `expected`, as the end of a sentence.
    pub(super) fn text_difference(
        &self,
        case: &Case,
        options: &Comparison,
        expected: &str,
        actual: &str,
    ) -> Checked<Option<String>> {
        let comparer = Comparer::of_text(options);
        let Some(difference) = comparer.text_difference(expected, actual) else {
            return Ok(None);
        };
        check_usable(case, options, expected)?;
        Ok(Some(difference.what))
    }

    /// The same for bytes, which must be equal unless an option says otherwise.
    pub(super) fn byte_difference(
        &self,
        case: &Case,
        options: &Comparison,
        expected: &[u8],
        actual: &[u8],
    ) -> Checked<Option<String>> {
        if is_exact(options) {
            return Ok((expected != actual).then(|| how_bytes_differ(expected, actual)));
        }
        if is_on(options.json)
            && let Err(error) = str::from_utf8(actual)
        {
            check_usable(case, options, &decoded(expected))?;
            let offset = error.valid_up_to();
            return Ok(Some(tr!(
                "it is not JSON (the byte at offset {offset} is not UTF-8)",
                "это не JSON (байт по смещению {offset} не в кодировке UTF-8)"
            )));
        }
        self.text_difference(case, options, &decoded(expected), &decoded(actual))
    }
}

/// Blames the task for an expected text that nothing could match, such as a faulty pattern.
pub fn check_usable(case: &Case, options: &Comparison, expected: &str) -> Checked {
    let Some(fault) = Comparer::of_text(options).fault_in(expected) else {
        return Ok(());
    };
    // One line may stand for many cases, so the file is named too if the text is that of stdout.
    let stdout = case.expect.demands().and_then(|all| all.stdout.as_ref());
    let is_the_text = |content: &&Content| {
        content
            .read()
            .is_ok_and(|bytes| decoded(&bytes).lines().eq(expected.lines()))
    };
    Err(match stdout.filter(is_the_text).and_then(Content::file) {
        Some(file) => Stop::fault_of(case, format!("`{}`: {fault}", file.label)),
        None => Stop::fault_of(case, fault),
    })
}

/// Names the difference, and above all one that is easy to overlook.
fn how_bytes_differ(expected: &[u8], actual: &[u8]) -> String {
    let offset = shared_start(expected, actual);
    if actual.is_empty() {
        return tr!("it is empty", "он пуст");
    }
    if expected.is_empty() {
        return tr!("it must be empty", "он должен быть пуст");
    }
    if is_binary(expected) {
        return tr!(
            "the bytes differ from offset {offset} on",
            "байты отличаются начиная со смещения {offset}"
        );
    }
    let line = memchr::memchr_iter(b'\n', &expected[..offset]).count() + 1;
    how_white_space_differs(&decoded(expected), &decoded(actual), line).unwrap_or_else(|| {
        tr!(
            "the text differs from line {line} on",
            "текст отличается начиная со строки {line}"
        )
    })
}

/// Nothing if more than white space differs. `line` is the first that differs.
fn how_white_space_differs(expected: &str, actual: &str, line: usize) -> Option<String> {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|letter| !letter.is_whitespace())
    }
    if !letters(expected).eq(letters(actual)) {
        return None;
    }
    Some(if expected.strip_suffix('\n') == Some(actual) {
        tr!(
            "only the last newline is missing",
            "не хватает только последнего перевода строки"
        )
    } else if actual.strip_suffix('\n') == Some(expected) {
        tr!(
            "it ends with one newline too many",
            "в конце лишний перевод строки"
        )
    } else if actual.replace("\r\n", "\n") == expected {
        tr!(
            "its lines end with CRLF, and must end with LF",
            "строки кончаются на CRLF, а должны на LF"
        )
    } else if expected.replace("\r\n", "\n") == actual {
        tr!(
            "its lines end with LF, and must end with CRLF",
            "строки кончаются на LF, а должны на CRLF"
        )
    } else {
        tr!(
            "only white space differs, from line {line} on",
            "отличаются только пробельные символы, начиная со строки {line}"
        )
    })
}
