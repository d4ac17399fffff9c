//! A small working task to start from.

use super::{Files, schemas};
use crate::suite::writer;

/// The path of each file, and its text, in which `%NAME%` stands for the name of the task.
const TEMPLATES: [(&str, &str); 5] = [
    ("task.yaml", include_str!("templates/task.yaml.in")),
    ("examples.yaml", include_str!("templates/examples.yaml.in")),
    (
        "teacher/hidden.yaml",
        include_str!("templates/hidden.yaml.in"),
    ),
    (
        "teacher/reference.py",
        include_str!("templates/reference.py.in"),
    ),
    (
        "teacher/wrong/last_digit_only.py",
        include_str!("templates/wrong.py.in"),
    ),
];

/// The files of a new task of this name.
pub fn files(name: &str) -> Files {
    let name = writer::text(name);
    let mut files = Files::new();
    for (path, template) in TEMPLATES {
        files.push((path.into(), template.replace("%NAME%", &name)));
    }
    files.extend(schemas::for_a_task());
    files
}
