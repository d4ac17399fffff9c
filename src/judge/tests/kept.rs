//! What is kept of a whole program's run once it is judged.

use super::programs::{piped, printed, printing};
use super::*;
use crate::files::StoredFile;
use crate::judge::recorded;
use crate::model::Content;
use std::sync::Arc;

#[test]
fn a_large_output_is_let_go_once_it_is_judged() {
    let large = vec![b'a'; 100_000];
    let right = piped("", printing(&large), printed(&large));
    assert!(right.passed() && right.observation.trace.is_none());
    assert_eq!(recorded::actual(&right), None);

    let wrong = piped("", printing(&large), printed(&large[1..]));
    let pictures = &wrong.shortfall.as_ref().unwrap().pictures;
    let kept = format!(
        "{:?}{pictures:?}{}",
        wrong.observation,
        recorded::expected(&wrong)
    );
    assert!(kept.len() < 8000, "{}", kept.len());

    let small = piped("", printing(b"a"), printed(b"a"));
    assert_eq!(recorded::actual(&small), Some("a".into()));
}

#[test]
fn a_report_holds_an_input_that_is_written_out_but_not_one_in_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("in.txt");
    std::fs::write(&path, "a\n").unwrap();
    let file = Content::File(Arc::new(StoredFile {
        path,
        label: "in.txt".into(),
        size: 2,
    }));
    let lines = Some(Arc::from(["a".to_string()]));
    for (stdin, is_held) in [(Content::from("a\n"), true), (file, false)] {
        let input = Input::from(ProgramRun {
            exact_stdin: Some(stdin),
            ..ProgramRun::default()
        });
        assert_eq!(recorded::stdin(&input), lines);
        assert_eq!(
            recorded::inline_stdin(&input),
            lines.clone().filter(|_| is_held)
        );
        let right = piped(
            "",
            Case {
                input,
                ..printing(b"b")
            },
            printed(b"b"),
        );
        assert_eq!(recorded::actual(&right), is_held.then(|| "b".into()));
    }
}
