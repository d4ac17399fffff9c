//! C and C++ files, which are graded as whole programs. No code of ours runs inside them.

mod compiler;
mod sanitizers;

use super::scanning::{code_of, top_level_of, typed_definitions};
use super::source::heading;
use super::{Language, Runtime};
use crate::model::{Function, Notation, PROGRAM, Task};
use std::sync::Arc;

/// One of the two languages.
pub struct Dialect {
    id: &'static str,
    name: &'static str,
    extensions: &'static [&'static str],
    /// The usual names of its compiler: the system's, GNU's and LLVM's.
    compilers: [&'static str; 3],
    /// Tell the compiler how to read the files.
    options: &'static [&'static str],
    starter: &'static str,
}

pub static C: Dialect = Dialect {
    id: "c",
    name: "C",
    extensions: &["c"],
    compilers: ["cc", "gcc", "clang"],
    options: &["-x", "c"],
    starter: r#"#include <stdio.h>
#include <stdlib.h>

int main(void) {
    fputs("not written yet\n", stderr);
    abort();
}
"#,
};

pub static CPP: Dialect = Dialect {
    id: "cpp",
    name: "C++",
    extensions: &["cpp", "cc", "cxx"],
    compilers: ["c++", "g++", "clang++"],
    options: &["-std=gnu++2a", "-x", "c++"],
    starter: r#"#include <iostream>
#include <stdexcept>

int main() {
    throw std::logic_error("not written yet");
}
"#,
};

impl Language for Dialect {
    fn id(&self) -> &'static str {
        self.id
    }

    fn name(&self) -> &'static str {
        self.name
    }

    fn extensions(&self) -> &'static [&'static str] {
        self.extensions
    }

    fn notation(&self) -> Notation {
        Notation::JSON
    }

    fn find_runtime(&self, _program: Option<&str>) -> anyhow::Result<Arc<dyn Runtime>> {
        let dialect = if self.id == C.id { &C } else { &CPP };
        Ok(Arc::new(compiler::Compiler::new(dialect)))
    }

    fn unbuffering_variable(&self) -> Option<&'static str> {
        cfg!(windows).then_some("GRADER_UNBUFFERED")
    }

    fn command_to_run(&self, _file: &str) -> String {
        "./a.out".into()
    }

    fn starter(&self, task: &Task) -> String {
        heading(task, "//") + self.starter
    }

    fn seems_to_define(&self, _text: &str, _name: &str) -> bool {
        false
    }

    fn top_level_functions(&self, text: &str) -> Vec<String> {
        functions_in(text)
    }

    fn is_asked(&self, function: &Function) -> bool {
        &*function.name == PROGRAM
    }

    fn has_functions(&self) -> bool {
        false
    }

    fn wraps_programs(&self) -> bool {
        false
    }

    fn runs_steps(&self) -> bool {
        false
    }

    fn seeds_programs(&self) -> bool {
        false
    }
}

fn functions_in(text: &str) -> Vec<String> {
    typed_definitions(&top_level_of(&code_of(text)))
}
