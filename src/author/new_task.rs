//! A small working task to start from.

use super::{Files, schemas};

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

pub fn files(name: &str) -> Files {
    let filled = TEMPLATES.map(|(path, text)| {
        (
            path.to_string(),
            text.replace("%NAME%", &crate::suite::writer::text(name)),
        )
    });
    filled.into_iter().chain(schemas::for_a_task()).collect()
}
