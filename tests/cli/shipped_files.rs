//! Files in the repository that must keep up with the binary.

use crate::support::*;

#[test]
fn the_schemas_in_the_docs_are_those_that_the_types_give() {
    for subject in ["cases", "task", "protocol", "report"] {
        let stored =
            std::fs::read_to_string(repo(&format!("docs/schemas/{subject}.json"))).unwrap();
        assert_eq!(
            Scratch::new().grader(&["schema", subject]).stdout,
            stored,
            "write it anew with `grader schema {subject}`"
        );
    }
}

#[test]
fn the_readme_shows_a_failure_as_it_is_printed() {
    let ran = Ran::of(
        Scratch::new()
            .command(&["check", "examples/student_2048.py"])
            .current_dir(repo("")),
    )
    .exits(1);
    assert!(
        std::fs::read_to_string(repo("README.md"))
            .unwrap()
            .contains(&ran.stdout),
        "{}",
        ran.stdout
    );
}
