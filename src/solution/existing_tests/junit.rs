//! Reads the tests of a JUnit report. Frameworks agree on little but its `testcase` elements.

use super::results::{Failure, TestEnd, TestResult};
use crate::locale::tr;
use crate::text::shorten;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use std::collections::HashMap;

const LONGEST_TEXT: usize = 1500;

/// The tests in the order of the report. Namesakes are numbered.
pub fn read(xml: &str) -> anyhow::Result<Vec<TestResult>> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut results = Vec::new();
    let mut namesakes: HashMap<String, usize> = HashMap::new();
    loop {
        match reader.read_event()? {
            Event::Start(element) if element.name().as_ref() == "testcase" => {
                let mut result = read_test(&element, &mut reader)?;
                let count = namesakes.entry(result.name.clone()).or_default();
                *count += 1;
                if *count > 1 {
                    result.name += &format!(" ({count})");
                }
                results.push(result);
            }
            Event::Eof => return Ok(results),
            _ => {}
        }
    }
}

/// Reads up to the end of the `testcase` that `element` opens.
fn read_test(element: &BytesStart, reader: &mut Reader<&[u8]>) -> anyhow::Result<TestResult> {
    let parts = ["classname", "name"].map(|key| attribute(element, key));
    let line = attribute(element, "line").and_then(|line| line.parse().ok());
    let seconds = attribute(element, "time").and_then(|time| time.parse::<f32>().ok());
    let mut result = TestResult {
        name: parts.into_iter().flatten().collect::<Vec<_>>().join("."),
        source: attribute(element, "file").zip(line),
        end: TestEnd::Passed,
        output: String::new(),
        seconds: seconds.filter(|time| time.is_normal()).unwrap_or(0.0).abs(),
    };
    loop {
        let part = match reader.read_event()? {
            Event::Start(part) => part,
            Event::End(_) => return Ok(result),
            Event::Eof => anyhow::bail!(tr!(
                "it ends in the middle of a test",
                "он обрывается посреди теста"
            )),
            _ => continue,
        };
        let body = text_of(&reader.read_text(part.name())?.xml10_content());
        match (part.name().as_ref(), &result.end) {
            ("failure" | "error", TestEnd::Passed | TestEnd::Skipped) => {
                let text = attribute(&part, "message").unwrap_or(body);
                result.end = TestEnd::Failed(Failure {
                    text: shorten(text.trim(), LONGEST_TEXT),
                    ..Failure::default()
                });
            }
            ("skipped", TestEnd::Passed) => result.end = TestEnd::Skipped,
            ("system-out" | "system-err", _) => result.output += &shorten(&body, LONGEST_TEXT),
            _ => {}
        }
    }
}

/// Nothing for one that is absent or empty.
fn attribute(element: &BytesStart, key: &str) -> Option<String> {
    let attribute = element.try_get_attribute(key).ok()??;
    let value = attribute.normalized_value(XmlVersion::Implicit1_0).ok()?;
    (!value.is_empty()).then(|| value.into())
}

/// The text that the inside of an element stands for.
fn text_of(inside: &str) -> String {
    let section = inside.trim().strip_prefix("<![CDATA[");
    match section.and_then(|rest| rest.strip_suffix("]]>")) {
        Some(literal) => literal.into(),
        None => quick_xml::escape::unescape(inside).map_or(inside.into(), Into::into),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tests_are_found_at_any_depth_and_a_failure_outweighs_a_skip() {
        let xml = r#"<testsuites><testsuite><testsuite>
            <testcase classname="a" name="x"/>
            <testcase classname="a" name="x"><skipped/><error><![CDATA[1 < 2]]></error></testcase>
            </testsuite><testcase name="y &amp; z"><skipped message="later"/></testcase>
            </testsuite></testsuites>"#;
        let told = |result: &TestResult| match &result.end {
            TestEnd::Failed(failure) => format!("{}: {}", result.name, failure.text),
            TestEnd::Skipped => format!("{}: skipped", result.name),
            _ => result.name.clone(),
        };
        let all: Vec<_> = read(xml).unwrap().iter().map(told).collect();
        assert_eq!(all, ["a.x", "a.x (2): 1 < 2", "y & z: skipped"]);
    }

    #[test]
    fn a_report_that_is_cut_inside_a_test_is_refused() {
        assert!(read(r#"<testsuite><testcase name="x">"#).is_err());
    }
}
