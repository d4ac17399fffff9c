//! A small working task to start from.

use super::{Files, schemas};
use crate::suite::writer;

const TASK: &str = "task.yaml";
const EXAMPLES: &str = "examples.yaml";
const REFERENCE: &str = "teacher/reference.py";

/// What a solution of the task is, and how it is tested.
#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Shape {
    /// A function, called with arguments
    #[default]
    Function,
    /// A program that a person types to
    Program,
    /// A program that is given exact bytes
    Piped,
    /// A class, tried by lines of code
    Steps,
    /// Anything that a file of unittest or pytest tests
    Tests,
}

impl Shape {
    /// The path of each file, and its text, in which `%NAME%` stands for the name of the task.
    fn templates(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Function => &[
                (TASK, include_str!("templates/task.yaml.in")),
                (EXAMPLES, include_str!("templates/examples.yaml.in")),
                (
                    "teacher/hidden.yaml",
                    include_str!("templates/hidden.yaml.in"),
                ),
                (REFERENCE, include_str!("templates/reference.py.in")),
                (
                    "teacher/wrong/last_digit_only.py",
                    include_str!("templates/wrong.py.in"),
                ),
            ],
            Self::Program => &[
                (TASK, include_str!("templates/program/task.yaml.in")),
                (EXAMPLES, include_str!("templates/program/examples.yaml.in")),
                (REFERENCE, include_str!("templates/program/reference.py.in")),
            ],
            Self::Piped => &[
                (TASK, include_str!("templates/piped/task.yaml.in")),
                (EXAMPLES, include_str!("templates/piped/examples.yaml.in")),
                (REFERENCE, include_str!("templates/piped/reference.py.in")),
            ],
            Self::Steps => &[
                (TASK, include_str!("templates/steps/task.yaml.in")),
                (EXAMPLES, include_str!("templates/steps/examples.yaml.in")),
                (REFERENCE, include_str!("templates/steps/reference.py.in")),
            ],
            Self::Tests => &[
                (TASK, include_str!("templates/tests/task.yaml.in")),
                (
                    "digits_test.py",
                    include_str!("templates/tests/digits_test.py.in"),
                ),
                (
                    "teacher/hidden_test.py",
                    include_str!("templates/tests/hidden_test.py.in"),
                ),
                (REFERENCE, include_str!("templates/reference.py.in")),
            ],
        }
    }
}

/// The files of a new task of this name.
pub fn files(name: &str, shape: Shape) -> Files {
    let name = writer::text(name);
    let mut files = Files::new();
    for &(path, template) in shape.templates() {
        files.push((path.into(), template.replace("%NAME%", &name)));
    }
    files.extend(schemas::for_a_task());
    files
}
