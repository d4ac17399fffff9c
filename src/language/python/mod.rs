//! Plain Python files, graded through the package in `adapter/`, which speaks the protocol for them.

mod asking;
mod assumption;
mod ending;
mod environment;
mod inspector;
mod interpreter;
mod literal;
mod prelude;
mod script;
mod starter;
mod test_frameworks;
mod traceback;
mod unpacking;
mod virtual_environment;

use super::crash::CrashReport;
use super::test_harness::TestHarness;
use super::{Form, Language, Runtime};
use crate::model::{Function, Notation, Task};
use crate::process::RuntimeSupport;
use crate::text::shell_word;
use std::path::Path;
use std::sync::Arc;

/// The form in which a file gets "7" where the cases have 7.
const DIGIT_STRINGS: Form = Form(1);

/// Lets `multiprocessing` work in the sandbox, which has no `/dev/shm` and no sockets.
static SANDBOX_SUPPORT: RuntimeSupport = RuntimeSupport {
    settings: "python",
    variable: "PYTHONPATH",
    files: &[("sitecustomize.py", include_str!("sitecustomize.py"))],
};

pub struct Python;

impl Language for Python {
    fn id(&self) -> &'static str {
        "python"
    }

    fn name(&self) -> &'static str {
        "Python"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["py", "ipynb"]
    }

    fn notation(&self) -> Notation {
        literal::NOTATION
    }

    fn find_runtime(&self, program: Option<&str>) -> anyhow::Result<Arc<dyn Runtime>> {
        Ok(Arc::new(interpreter::Interpreter::find(program)?))
    }

    fn command_to_run(&self, file: &str) -> String {
        let python = if cfg!(windows) { "python" } else { "python3" };
        format!("{python} {}", shell_word(file))
    }

    fn starter(&self, task: &Task) -> String {
        starter::starter(task)
    }

    fn prefers_its_adapter(&self) -> bool {
        true
    }

    fn seems_to_define(&self, text: &str, name: &str) -> bool {
        text.contains(&format!("def {name}(")) || text.contains(&format!("def {name} ("))
    }

    fn top_level_functions(&self, text: &str) -> Vec<String> {
        let definitions = text.lines().filter_map(|line| line.strip_prefix("def "));
        let names = definitions.filter_map(|definition| definition.split('(').next());
        names.map(String::from).collect()
    }

    fn read_crash(&self, lines: &[&str]) -> CrashReport {
        traceback::read(lines)
    }

    fn crash_heading(&self) -> Option<&'static str> {
        Some("Traceback (most recent call last)")
    }

    fn is_asked(&self, function: &Function) -> bool {
        !function.calling.skip
    }

    fn forms(&self, task: &Task, strict: bool) -> Vec<Form> {
        if task.loading.digit_strings && !strict {
            vec![Form::USUAL, DIGIT_STRINGS]
        } else {
            vec![Form::USUAL]
        }
    }

    fn is_type_error(&self, exception: &str) -> bool {
        matches!(exception, "TypeError" | "AttributeError")
    }

    fn is_likely_a_bug(&self, exception: &str) -> bool {
        matches!(exception, "AttributeError" | "EOFError")
    }

    fn needs_no_terminal(&self, program: &str) -> bool {
        program == "python"
    }

    fn unbuffering_variable(&self) -> Option<&'static str> {
        Some("PYTHONUNBUFFERED")
    }

    fn sandbox_support(&self) -> Option<&'static RuntimeSupport> {
        Some(&SANDBOX_SUPPORT)
    }

    fn test_harness(&self) -> Option<&'static dyn TestHarness> {
        Some(&test_frameworks::Harness)
    }

    fn cache_folder(&self) -> Option<&'static str> {
        Some("__pycache__")
    }

    fn is_made_by_a_tool(&self, path: &Path, exists: &dyn Fn(&Path) -> bool) -> Option<bool> {
        virtual_environment::is_part_of_one(path, exists)
    }
}
