//! Plain data as YAML. Generated files are compared byte for byte, so the layout must not change.

use crate::model::{Name, Value};

/// A list of lists or maps that is wider than this gets a line for each item.
const WIDEST_LIST: usize = 100;
/// A list of lists is a grid from so many rows and columns.
const SMALLEST_GRID: usize = 3;
/// The words that some version of YAML reads as a boolean or null.
const KEYWORDS: [&str; 9] = ["true", "false", "null", "yes", "no", "on", "off", "y", "n"];

/// `key: value` and a line end. A grid has a row to a line, and printed text is a block.
pub fn field(indent: usize, key: &str, value: &Value) -> String {
    let pad = " ".repeat(indent);
    let mut out = format!("{pad}{}:", text(key));
    match value {
        Value::Map(entries) if !entries.is_empty() => {
            out += "\n";
            for (key, value) in entries.iter() {
                out += &field(indent + 2, key, value);
            }
        }
        Value::List(items) if is_grid(items) || is_too_wide(value, indent) => {
            out += "\n";
            for item in items.iter() {
                out += &format!("{pad}  - {}\n", flow(item));
            }
        }
        Value::Text(printed) if suits_a_block(printed) => {
            out += " |\n";
            for line in printed.lines() {
                out += &format!("{pad}  {line}\n");
            }
        }
        _ => out += &format!(" {}\n", flow(value)),
    }
    out
}

fn is_grid(rows: &[Value]) -> bool {
    let is_row = |row: &Value| {
        let cells = row.as_list().unwrap_or_default();
        cells.len() >= SMALLEST_GRID && cells.iter().all(Value::is_scalar)
    };
    rows.len() >= SMALLEST_GRID && rows.iter().all(is_row)
}

/// A list of scalars stays on one line, however long it is.
fn is_too_wide(list: &Value, indent: usize) -> bool {
    let items = list.as_list().unwrap_or_default();
    !items.iter().all(Value::is_scalar) && indent + flow(list).len() > WIDEST_LIST
}

/// Whether the text has several lines that a block keeps as they are.
/// Editors strip trailing spaces, so text that has them is quoted instead.
fn suits_a_block(printed: &str) -> bool {
    let is_plain =
        |line: &str| !line.is_empty() && !line.ends_with(' ') && !line.contains(needs_escape);
    printed.ends_with('\n')
        && !printed.starts_with(char::is_whitespace)
        && printed.lines().count() > 1
        && printed.split_terminator('\n').all(is_plain)
}

/// The value on one line, in brackets and braces.
pub fn flow(value: &Value) -> String {
    match value {
        Value::Text(words) => text(words),
        Value::List(items) => {
            let items: Vec<_> = items.iter().map(flow).collect();
            format!("[{}]", items.join(", "))
        }
        Value::Map(entries) => {
            let pair = |(key, value): &(Name, Value)| format!("{}: {}", text(key), flow(value));
            let pairs: Vec<_> = entries.iter().map(pair).collect();
            format!("{{{}}}", pairs.join(", "))
        }
        scalar => scalar.to_string(),
    }
}

/// A text as a scalar: bare where that is safe, and otherwise in double quotes.
pub fn text(words: &str) -> String {
    if may_stand_bare(words) {
        return words.into();
    }
    let mut quoted = String::new();
    // A JSON string is a YAML one too, but for a few characters that JSON leaves unescaped.
    for character in Value::from(words).to_string().chars() {
        if needs_escape(character) {
            quoted += &format!("\\u{:04x}", u32::from(character));
        } else {
            quoted.push(character);
        }
    }
    quoted
}

/// Whether no version of YAML reads these words as anything but this text.
fn may_stand_bare(words: &str) -> bool {
    words.starts_with(char::is_alphabetic)
        && !words.ends_with(' ')
        && !KEYWORDS.contains(&words.to_lowercase().as_str())
        && words
            .chars()
            .all(|character| character.is_alphanumeric() || " _-.".contains(character))
}

fn needs_escape(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
        )
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn values() -> impl Strategy<Value = Value> {
        let text = prop_oneof![
            "(?s).{0,8}",
            "[a-z#: \n-]{0,12}\n",
            "inf|nan|null|No|<<|1e3|0x1f|007"
        ];
        let scalar = prop_oneof![
            any::<i64>().prop_map(Value::Int),
            (-1e300..1e300f64).prop_map(Value::Float),
            "-?[1-9][0-9]{0,400}".prop_map(|digits| Value::integer(&digits).unwrap()),
            text.clone().prop_map(Value::from),
        ];
        scalar.prop_recursive(3, 20, 4, move |inner| {
            let map =
                prop::collection::btree_map(text.clone(), inner.clone(), 0..4).prop_map(Value::map);
            prop_oneof![
                prop::collection::vec(inner, 0..4).prop_map(Value::list),
                map
            ]
        })
    }

    proptest! {
        #![proptest_config(crate::tasks::seeded())]

        #[test]
        fn what_is_written_reads_back_the_same(value in values()) {
            let written = field(0, "expect", &value);
            let read = crate::suite::plain_data(&written);
            prop_assert_eq!(read, Some(Value::map([("expect", value)])), "{}", written);
        }
    }
}
