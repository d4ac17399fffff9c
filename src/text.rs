//! Small operations on text that several stages need.

use crate::locale::{phrase, tr};
use std::borrow::Cow;

/// The known name that `typed` is most likely a slip for.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let plain = |name: &str| {
        name.chars()
            .take(64)
            .filter(|c| !"-_ ".contains(*c))
            .collect::<String>()
            .to_lowercase()
    };
    let typed = plain(typed);
    known
        .into_iter()
        .map(|name| {
            (
                strsim::normalized_damerau_levenshtein(&typed, &plain(name)),
                name,
            )
        })
        .filter(|(likeness, _)| *likeness >= 0.6)
        .min_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, name)| name)
}

/// What to tell someone who typed an unknown name.
pub fn suggestion<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<_> = known.into_iter().collect();
    match nearest(typed, known.iter().copied()) {
        Some(name) => tr!("did you mean `{name}`?", "может быть, `{name}`?"),
        None if known.is_empty() => phrase("there are none", "выбирать не из чего").into(),
        None => tr!(
            "use one of: {}",
            "есть такие: {}",
            shorten(&known.join(", "), 300)
        ),
    }
}

/// At most about `limit` characters: the start and the end, where errors usually stand.
pub fn shorten(text: &str, limit: usize) -> String {
    let length = text.chars().count();
    if length <= limit {
        return text.into();
    }
    let (head, tail) = (
        text.chars().take(limit / 2),
        text.chars().skip(length - limit / 2),
    );
    head.chain(" … ".chars()).chain(tail).collect()
}

/// How many characters two texts share before they differ.
pub fn common_start(one: &str, other: &str) -> usize {
    one.chars()
        .zip(other.chars())
        .take_while(|(a, b)| a == b)
        .count()
}

/// How many bytes two slices share before they differ.
pub fn shared_start(one: &[u8], other: &[u8]) -> usize {
    one.iter().zip(other).take_while(|(a, b)| a == b).count()
}

/// Bytes as text, with `<0xFF>` for one that is not UTF-8. Unlike a lossy reading, it keeps such bytes apart.
pub fn decoded(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|byte| format!("<0x{byte:02X}>")));
    }
    text.into()
}

/// A line without its line end, and with trailing spaces, tabs and a missing line end spelt out.
pub fn with_ends_marked(line: &str) -> String {
    let body = line.strip_suffix('\n').unwrap_or(line);
    let words = body.trim_end_matches(' ');
    let mut marked = visible(words).replace('\t', "<TAB>");
    marked += &"·".repeat(body.len() - words.len());
    if !line.ends_with('\n') {
        marked += &tr!("<no line end>", "<нет конца строки>");
    }
    marked
}

/// At most about `limit` characters, among them the one at `position`.
pub fn around(text: &str, position: usize, limit: usize) -> String {
    let length = text.chars().count();
    if length <= limit {
        return text.into();
    }
    let start = position.saturating_sub(limit / 4).min(length - limit);
    let kept: String = text.chars().skip(start).take(limit).collect();
    let before = if start > 0 { "… " } else { "" };
    let after = if start + limit < length { " …" } else { "" };
    format!("{before}{kept}{after}")
}

/// Spells out what would act on a terminal, break XML or go unseen. Line feeds and tabs stay.
pub fn visible(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\n' | '\t' | ' ' => shown.push(c),
            '\r' => shown.push_str("<CR>"),
            '\u{1b}' => shown.push_str("<ESC>"),
            '\u{a0}' => shown.push_str("<NBSP>"),
            _ if is_unseen(c) => shown.push_str(&format!("<U+{:04X}>", u32::from(c))),
            _ => shown.push(c),
        }
    }
    shown
}

fn is_unseen(c: char) -> bool {
    c.is_control()
        || c.is_whitespace()
        || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
        || matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// What a terminal would show: no colour codes, and one kind of line end.
pub fn as_displayed(text: &str) -> String {
    anstream::adapter::strip_str(text)
        .to_string()
        .replace("\r\n", "\n")
}

/// Without the spaces that end its lines and the blank lines that end it.
pub fn trim_line_ends(text: &str) -> String {
    text.trim_end()
        .lines()
        .map(str::trim_end)
        .collect::<Vec<_>>()
        .join("\n")
}

/// A word that the user's shell reads back as it is.
pub fn shell_word(word: &str) -> String {
    if cfg!(windows) {
        powershell_word(word)
    } else {
        posix_word(word)
    }
}

/// It gets double quotes wherever those will do, since `cmd.exe` knows no others.
pub fn powershell_word(word: &str) -> String {
    // PowerShell cuts a word such as `-o.txt` in two.
    let is_cut = word.starts_with('-') && !word.starts_with("--") && word.contains(['.', ':']);
    let is_plain = |c: char| c.is_alphanumeric() || r"-_./\=:+".contains(c);
    if !word.is_empty() && !is_cut && word.chars().all(is_plain) {
        word.into()
    } else if !word.contains(['$', '`', '"', '“', '”', '„']) && !word.ends_with('\\') {
        format!("\"{word}\"")
    } else {
        let mut quoted = String::from("'");
        for c in word.chars() {
            let times = if "'‘’‚‛".contains(c) { 2 } else { 1 };
            quoted.extend(std::iter::repeat_n(c, times));
        }
        quoted + "'"
    }
}

pub fn posix_word(word: &str) -> String {
    let plain = !word.is_empty()
        && word
            .chars()
            .all(|c| c.is_alphanumeric() || "-_./=:@+,".contains(c));
    if plain {
        word.into()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// A score that is never rounded up to `max`, nor down to nothing: it gets as many decimals as that takes.
pub fn score(earned: f64, max: f64) -> String {
    let rounded = points(earned);
    let misleads = earned < max && rounded == points(max) || earned > 0.0 && rounded == "0";
    if misleads {
        earned.to_string()
    } else {
        rounded
    }
}

/// A score and its maximum, which read as equal only if they are.
pub fn score_of(earned: f64, max: f64) -> [String; 2] {
    let shown = score(earned, max);
    let possible = if earned < max && points(earned) == points(max) {
        max.to_string()
    } else {
        points(max)
    };
    [shown, possible]
}

/// A score without needless decimals.
pub fn points(number: f64) -> String {
    format!("{number:.2}")
        .trim_end_matches('0')
        .trim_end_matches('.')
        .into()
}
