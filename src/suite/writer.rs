//! Cases as YAML that reads well in a pull request.

use crate::model::{Case, Expectation, Task, Value};

/// The comment by which editors find a file's JSON Schema.
pub fn schema_line(path: &str) -> String {
    format!("# yaml-language-server: $schema={path}\n")
}

/// The name of each case is its `id`.
pub fn case_file(header: &str, task: &Task, cases: &[Case]) -> String {
    let mut out = format!(
        "{header}task: {}\n",
        Value::integer(&task.name).map_or_else(|| text(&task.name), |_| task.name.to_string())
    );
    let shared = cases
        .first()
        .map(|case| case.input.function())
        .filter(|first| cases.iter().all(|case| case.input.function() == *first));
    if let Some(function) = shared.filter(|_| !task.whole_program) {
        out += &format!("function: {}\n", text(function));
    }
    out += if cases.is_empty() {
        "cases: []\n"
    } else {
        "cases:\n"
    };
    for case in cases {
        out += &format!("  - name: {}\n", text(&case.id));
        if shared.is_none() {
            out += &field(4, "function", &Value::Text(case.input.function().clone()));
        }
        if !case.rules.is_empty() {
            out += &field(
                4,
                "rules",
                &Value::list(case.rules.iter().cloned().map(Value::Text)),
            );
        }
        if !task.whole_program {
            out += &field(4, "args", case.input.args());
        }
        if let Some(lines) = case.input.stdin() {
            out += &field(4, "stdin", &Value::list(lines.iter().map(String::as_str)));
        }
        if let Some(compare) = case.compare.as_ref().and_then(|compare| {
            serde_json::from_value::<Value>(serde_json::to_value(compare).ok()?).ok()
        }) {
            out += &field(
                4,
                "compare",
                &Value::map(
                    compare
                        .entries()
                        .iter()
                        .filter(|(_, value)| *value != Value::Null)
                        .cloned(),
                ),
            );
        }
        out += &expectation(4, &case.expect);
    }
    out
}

pub fn expectation(indent: usize, expect: &Expectation) -> String {
    expectation_entry(expect)
        .map(|(key, value)| field(indent, key, &value))
        .unwrap_or_default()
}

pub fn expectation_entry(expect: &Expectation) -> Option<(&'static str, Value)> {
    match expect {
        Expectation::One(answer) => Some(("expect", answer.clone())),
        Expectation::Any(_) => Some(("expect_any", expect.to_value())),
        Expectation::Error => Some(("expect_error", true.into())),
        Expectation::Open => None,
    }
}

/// `key: value` and a line end. A grid has a row to a line, and printed text is a block.
pub fn field(indent: usize, key: &str, value: &Value) -> String {
    let pad = " ".repeat(indent);
    let (key, inline) = (text(key), flow(value));
    let is_grid = |rows: &[Value]| {
        rows.len() > 2
            && rows.iter().all(|row| {
                row.as_list()
                    .is_some_and(|row| row.len() > 2 && row.iter().all(Value::is_scalar))
            })
    };
    let body = match value {
        Value::Map(entries) if !entries.is_empty() => entries
            .iter()
            .map(|(key, value)| field(indent + 2, key, value))
            .collect(),
        Value::List(items)
            if is_grid(items)
                || inline.len() + indent > 100 && items.iter().any(|item| !item.is_scalar()) =>
        {
            items
                .iter()
                .map(|item| format!("{pad}  - {}\n", flow(item)))
                .collect::<String>()
        }
        Value::Text(printed) if suits_a_block(printed) => {
            return format!(
                "{pad}{key}: |\n{}",
                printed
                    .lines()
                    .map(|line| format!("{pad}  {line}\n"))
                    .collect::<String>()
            );
        }
        _ => return format!("{pad}{key}: {inline}\n"),
    };
    format!("{pad}{key}:\n{body}")
}

/// Editors strip trailing spaces, so text that has them is quoted instead.
fn suits_a_block(printed: &str) -> bool {
    printed.ends_with('\n')
        && !printed.starts_with(char::is_whitespace)
        && printed.lines().count() > 1
        && printed
            .split_terminator('\n')
            .all(|line| !line.is_empty() && !line.ends_with(' ') && !line.contains(needs_escape))
}

pub fn flow(value: &Value) -> String {
    match value {
        Value::Text(words) => text(words),
        Value::List(items) => format!(
            "[{}]",
            items.iter().map(flow).collect::<Vec<_>>().join(", ")
        ),
        Value::Map(entries) => {
            format!(
                "{{{}}}",
                entries
                    .iter()
                    .map(|(key, value)| format!("{}: {}", text(key), flow(value)))
                    .collect::<Vec<_>>()
                    .join(", ")
            )
        }
        scalar => scalar.to_string(),
    }
}

fn needs_escape(c: char) -> bool {
    c.is_control()
        || matches!(
            c,
            '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
        )
}

/// Bare where no version of YAML reads it as anything but this text.
pub fn text(words: &str) -> String {
    let is_keyword = ["true", "false", "null", "yes", "no", "on", "off", "y", "n"]
        .contains(&words.to_lowercase().as_str());
    if words.starts_with(char::is_alphabetic)
        && !words.ends_with(' ')
        && !is_keyword
        && words
            .chars()
            .all(|c| c.is_alphanumeric() || " _-.".contains(c))
    {
        return words.into();
    }
    let escape = |c: char| {
        if needs_escape(c) {
            format!("\\u{:04x}", u32::from(c))
        } else {
            c.into()
        }
    };
    Value::from(words).to_string().chars().map(escape).collect()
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
            let (written, mut faults) = (field(0, "expect", &value), Vec::new());
            let read = super::super::yaml::parse(&written, 0, 0, &mut faults).and_then(|root| super::super::fields::read::<Value>(&root, 0, &mut faults));
            prop_assert_eq!(read.as_ref().and_then(|read| read.get("expect")), Some(&value), "{}\n{:?}", written, faults);
        }
    }
}
