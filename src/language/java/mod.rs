//! Plain Java files, which are compiled with `javac` and run through the classes in `adapter/`.

mod classes;
mod jdk;
mod writing;

use super::crash::CrashReport;
use super::other_runtimes::starts_with_any;
use super::scanning::{all_captured, code_of, pattern, typed_definitions, usual_spellings};
use super::{Form, Language, Runtime, adapted};
use crate::model::{Notation, Task};
use crate::text::shell_word;
use std::path::Path;
use std::sync::Arc;

/// How the JVM tells of a slip, where it was started as a command.
const JAVA_SLIPS: [&str; 8] = [
    "Exception in thread \"main\" java.lang.StackOverflowError",
    "Exception in thread \"main\" java.lang.OutOfMemoryError",
    "Exception in thread \"main\" java.lang.NoClassDefFoundError",
    "Exception in thread \"main\" java.lang.NoSuchMethodError",
    "Error: Could not find or load main class",
    "Error: Main method not found",
    "Error: LinkageError",
    "error: compilation failed",
];

pub struct Java;

impl Language for Java {
    fn id(&self) -> &'static str {
        "java"
    }

    fn name(&self) -> &'static str {
        "Java"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["java"]
    }

    fn notation(&self) -> Notation {
        writing::NOTATION
    }

    fn find_runtime(&self, _program: Option<&str>) -> anyhow::Result<Arc<dyn Runtime>> {
        Ok(Arc::new(jdk::Jdk::default()))
    }

    fn command_to_run(&self, file: &str) -> String {
        format!("java {}", shell_word(file))
    }

    fn starter(&self, task: &Task) -> String {
        writing::starter(task)
    }

    fn starter_file_name(&self) -> String {
        "Solution.java".into()
    }

    fn default_file_name(&self) -> String {
        "Main.java".into()
    }

    fn spellings(&self, name: &str) -> Vec<String> {
        let mut spellings = usual_spellings(name);
        spellings.push(writing::method_name(name));
        spellings
    }

    fn seems_to_define(&self, text: &str, name: &str) -> bool {
        text.contains(name)
            && names_in(&code_of(text))
                .iter()
                .any(|defined| defined == name)
    }

    fn top_level_functions(&self, text: &str) -> Vec<String> {
        all_captured(
            pattern!(r"static [^=;(){}]* ([^ =;(){}]+)\("),
            &code_of(text),
        )
    }

    fn read_crash(&self, lines: &[&str]) -> CrashReport {
        CrashReport {
            is_slip: lines.iter().any(|line| starts_with_any(line, &JAVA_SLIPS)),
            ..CrashReport::default()
        }
    }

    fn forms(&self, task: &Task, strict: bool) -> Vec<Form> {
        adapted::forms(task, strict)
    }

    fn is_type_error(&self, exception: &str) -> bool {
        exception == "ClassCastException"
    }

    fn is_likely_a_bug(&self, exception: &str) -> bool {
        exception == "NullPointerException"
    }

    fn needs_no_terminal(&self, program: &str) -> bool {
        program == "java"
    }

    fn finds_classes_by_name(&self) -> bool {
        true
    }

    fn is_a_test_file(&self, path: &Path) -> bool {
        pattern!(r"Test(?:s|er)?\.java$").is_match(&path.to_string_lossy())
    }

    fn seeds_programs(&self) -> bool {
        false
    }
}

/// The methods and the types that the code declares.
fn names_in(code: &str) -> Vec<String> {
    [typed_definitions(code), classes::types_in(code)].concat()
}
