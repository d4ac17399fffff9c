//! Command lines: splitting one into words, and handing one to the system's shell.

use crate::locale::tr;
use anyhow::Context;

/// `/d` leaves out the user's start-up commands, and `/s` keeps the quotes inside the line.
pub(super) const WINDOWS_SHELL: [&str; 4] = ["cmd", "/d", "/s", "/c"];
const UNIX_SHELL: [&str; 2] = ["sh", "-c"];

/// The words that have the system's shell run `line`.
pub fn through_the_shell(line: &str) -> Vec<String> {
    let shell: &[&str] = if cfg!(windows) {
        &WINDOWS_SHELL
    } else {
        &UNIX_SHELL
    };
    shell
        .iter()
        .chain([&line])
        .map(|&word| word.into())
        .collect()
}

/// The words of a line, as the user's shell would find them.
pub fn split_command(line: &str) -> anyhow::Result<Vec<String>> {
    let words = if cfg!(windows) {
        split_as_powershell(line)
    } else {
        shlex::split(line)
    };
    let words = words.with_context(|| {
        tr!(
            "the command `{line}` has an unclosed quote",
            "в команде `{line}` не закрыта кавычка"
        )
    })?;
    anyhow::ensure!(
        !words.is_empty(),
        tr!("the command is empty", "команда пуста")
    );
    Ok(words)
}

/// A backslash is an ordinary letter. Quotes of either kind group, and inside them a doubled quote stands for itself.
fn split_as_powershell(line: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut open_quote = None;
    let mut letters = line.chars().peekable();
    while let Some(letter) = letters.next() {
        match open_quote {
            None if letter.is_ascii_whitespace() => words.extend(word.take()),
            None if letter == '"' || letter == '\'' => {
                open_quote = Some(letter);
                word.get_or_insert_default();
            }
            Some(quote) if letter == quote && letters.next_if_eq(&quote).is_none() => {
                open_quote = None
            }
            _ => word.get_or_insert_default().push(letter),
        }
    }
    words.extend(word);
    open_quote.is_none().then_some(words)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::powershell_word;
    use proptest::prelude::*;

    #[test]
    fn a_windows_line_keeps_its_backslashes() {
        let line = r#""C:\Program Files\py.exe"  .\a\b.py 'it''s' --in="c d\" ''"#;
        let words = [
            r"C:\Program Files\py.exe",
            r".\a\b.py",
            "it's",
            r"--in=c d\",
            "",
        ];
        assert_eq!(split_as_powershell(line).unwrap(), words);
        assert_eq!(split_as_powershell("a 'b"), None);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn quoted_words_are_read_back(words in prop::collection::vec(r#"[-a я.,\\'"$`%]{0,6}"#, 0..4)) {
            let quoted: Vec<_> = words.iter().map(|word| powershell_word(word)).collect();
            prop_assert_eq!(split_as_powershell(&quoted.join(" ")), Some(words));
        }
    }
}
