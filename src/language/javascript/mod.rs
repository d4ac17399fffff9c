//! Plain JavaScript files, which Node runs through the modules in `adapter/`.

mod node;
mod slips;
mod writing;

use super::crash::CrashReport;
use super::scanning::{all_captured, pattern, usual_spellings};
use super::{Form, Language, Runtime, adapted};
use crate::model::{Notation, Task};
use crate::text::shell_word;
use std::path::Path;
use std::sync::Arc;

pub struct JavaScript;

impl Language for JavaScript {
    fn id(&self) -> &'static str {
        "javascript"
    }

    fn name(&self) -> &'static str {
        "JavaScript"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["js", "mjs", "cjs"]
    }

    fn notation(&self) -> Notation {
        writing::NOTATION
    }

    fn find_runtime(&self, _program: Option<&str>) -> anyhow::Result<Arc<dyn Runtime>> {
        Ok(Arc::new(node::Node::default()))
    }

    fn command_to_run(&self, file: &str) -> String {
        format!("node {}", shell_word(file))
    }

    fn starter(&self, task: &Task) -> String {
        writing::starter(task)
    }

    fn spellings(&self, name: &str) -> Vec<String> {
        let mut spellings = usual_spellings(name);
        spellings.push(writing::function_name(name));
        spellings
    }

    fn seems_to_define(&self, text: &str, name: &str) -> bool {
        names_in(text).iter().any(|defined| defined == name)
    }

    fn top_level_functions(&self, text: &str) -> Vec<String> {
        let function = pattern!(r"(?m)^(?:export )?(?:async )?function ([^ (]+)");
        all_captured(function, text)
    }

    fn read_crash(&self, lines: &[&str]) -> CrashReport {
        CrashReport {
            is_slip: slips::is_node_slip(lines),
            ..CrashReport::default()
        }
    }

    fn forms(&self, task: &Task, strict: bool) -> Vec<Form> {
        adapted::forms(task, strict)
    }

    fn is_a_test_file(&self, path: &Path) -> bool {
        pattern!(r"(?:^|[./_-])(?:tests?|spec|config)\.[cm]?js$").is_match(&path.to_string_lossy())
    }

    fn needs_no_terminal(&self, program: &str) -> bool {
        program == "node"
    }
}

/// The names that the text seems to give to a function or a class.
fn names_in(text: &str) -> Vec<String> {
    // Unicode classes would take longer to compile than Node takes to start.
    let definition = pattern!(
        r"(?mx-u)
          \b(?:function[\ *]+|class\ +) ((?u:[^\ (){}\n]+))
        | ([\w$]+) \ *[=:]\ * (?:async\b|function\b|\((?u:[^()\n])*\)\ *=>|[\w$]+\ *=>)
        | ^(?:export\ )?(?:const|let|var)\ +([\w$]+)
        | \bexports\.([\w$]+)
        | \bas\ +([\w$]+)\ *[,}]
        | (?:^|[{,])[\ \t]*([\w$]+)\((?u:[^()\n])*\)\ *\{"
    );
    all_captured(definition, text)
}
