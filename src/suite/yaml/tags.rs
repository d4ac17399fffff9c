//! Makes the parser report standard tags such as `!!binary`, which it would drop without a word.
//!
//! It does report local tags, such as `!own`. So a standard tag is disguised as a local one of the
//! same length: `!!binary` as `!$binary`, and the long form `!<a,b>` as `!(a;b)`.

/// The tags that mean what the parser takes them for.
const HARMLESS: [&str; 8] = ["str", "int", "float", "bool", "null", "seq", "map", "merge"];
const LONG_PREFIX: &str = "!<tag:yaml.org,2002:";
const LONGEST_TAG: usize = 200;

/// Whether the word, which starts with `!`, is a tag that changes nothing.
pub fn is_harmless(word: &str) -> bool {
    let short_name = word.strip_prefix("!!");
    let name = short_name.or_else(|| word.strip_prefix(LONG_PREFIX)?.strip_suffix('>'));
    name.is_some_and(|name| HARMLESS.contains(&name))
}

pub fn is_binary(tag: &str) -> bool {
    tag == "!!binary" || tag.strip_prefix(LONG_PREFIX) == Some("binary>")
}

/// The text with its other standard tags in disguise. Nothing if it has none.
pub fn disguise(text: &str) -> Option<String> {
    let mut disguised: Option<String> = None;
    for start in memchr::memchr_iter(b'!', text.as_bytes()) {
        let Some(tag) = standard_tag_at(text, start) else {
            continue;
        };
        let local = match tag.strip_prefix("!!") {
            Some(name) => format!("!${name}"),
            None => tag.replace('<', "(").replace(',', ";").replace('>', ")"),
        };
        let copy = disguised.get_or_insert_with(|| text.into());
        copy.replace_range(start..start + tag.len(), &local);
    }
    disguised
}

/// A tag as it was written, whether or not it is in disguise.
pub fn undisguise(tag: &str) -> String {
    if let Some(name) = tag.strip_prefix("!$") {
        format!("!!{name}")
    } else if tag.starts_with("!(") {
        tag.replace('(', "<").replace(';', ",").replace(')', ">")
    } else {
        tag.into()
    }
}

/// The word at `start`, if it looks like a standard tag that is not harmless.
fn standard_tag_at(text: &str, start: usize) -> Option<&str> {
    let (before, rest) = text.split_at(start);
    let starts_a_word = before
        .chars()
        .next_back()
        .is_none_or(|last| last.is_whitespace() || "[{,:".contains(last));
    if !starts_a_word || !(rest.starts_with("!!") || rest.starts_with("!<")) {
        return None;
    }
    let length = rest
        .bytes()
        .take(LONGEST_TAG)
        .take_while(u8::is_ascii_graphic)
        .count();
    let word = &rest[..length];
    (word != "!!" && !is_harmless(word)).then_some(word)
}
