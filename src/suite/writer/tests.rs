//! Whatever case is written loads as the same case.

use super::case_file;
use crate::model::{
    Case, Content, Demands, Expectation, ExpectedExit, Input, ProgramRun, Script, Step, Task,
    TimeLimit, Value, WorkingFile,
};
use crate::suite::{Reading, Request, Suite};
use proptest::collection::{btree_map, vec};
use proptest::option;
use proptest::prelude::*;
use std::sync::Arc;
use std::time::Duration;

/// Writes the case for the task that `task_keys` declare, and loads it.
fn written_and_loaded(task_keys: &str, input: &Input, expect: &Expectation) -> Case {
    let task = Task {
        name: "t".into(),
        ..Task::default()
    };
    let case = Case {
        id: "one".into(),
        ..Case::unstored(input.clone(), expect.clone())
    };
    let text = case_file("", &task, &[case]);
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("task.yaml"),
        format!("task: t\n{task_keys}"),
    )
    .unwrap();
    std::fs::write(folder.path().join("cases.yaml"), &text).unwrap();
    let request = Request {
        paths: &[folder.path().into()],
        built_in: false,
        reading: Reading::Drafts,
        engine_of: |_| None,
    };
    let suite = Suite::load(&request).unwrap_or_else(|error| panic!("{text}\n{error}"));
    suite.task("t").unwrap().cases[0].clone()
}

fn texts() -> impl Strategy<Value = String> + Clone {
    prop_oneof![
        "(?s).{1,8}",
        "[a-z#:,(){}'\" \t\r\n-]{1,12}\n?",
        r"null|~|\+1|0x1f|1\.50|true|a !!binary aGk=|\{file: x\}|\\ud83d\\ude00|f\(1, 2\)",
    ]
}

fn contents() -> impl Strategy<Value = Content> + Clone {
    prop_oneof![
        texts().prop_map(|text| text.as_str().into()),
        vec(any::<u8>(), 1..12).prop_map(|bytes| bytes[..].into()),
    ]
}

fn files() -> impl Strategy<Value = Vec<WorkingFile>> {
    let file = |(name, content): (String, _)| WorkingFile {
        name: name.into(),
        content,
    };
    btree_map("(dir/)?(file|1|no|a #b)", contents(), 0..3)
        .prop_map(move |files| files.into_iter().map(file).collect())
}

prop_compose! {
    fn demands_of_a_program()(
        stdout in option::of(contents()),
        contains in vec(contents(), 0..3),
        absent in vec(contents(), 0..2),
        stderr in option::of(contents()),
        files in files(),
        exit in option::of(prop_oneof![
            (0..256).prop_map(ExpectedExit::Code),
            Just(ExpectedExit::Nonzero),
            Just(ExpectedExit::Waiting),
        ]),
    ) -> Demands {
        let mut demands = Demands { contains, absent, stderr, files, exit, ..Demands::default() };
        match stdout.as_ref().map(|stdout| String::from_utf8(stdout.read().unwrap().into())) {
            Some(Ok(text)) => demands.answer = Expectation::One(text.into()),
            _ => demands.stdout = stdout,
        }
        demands
    }
}

prop_compose! {
    fn demands_of_a_step()(
        answer in option::of(prop_oneof![any::<i64>().prop_map(Value::Int), texts().prop_map(Value::from)]),
        error_type in option::of("[A-Z][a-z]{0,4}Error"),
        error_message in option::of(texts()),
        output in option::of(texts()),
    ) -> Demands {
        let refusal = Demands {
            answer: Expectation::Error,
            error_type: error_type.map(Into::into),
            error_message,
            ..Demands::default()
        };
        let answer = answer.map(|answer| Demands { answer: Expectation::One(answer), ..Demands::default() });
        Demands { output, ..answer.unwrap_or(refusal) }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, ..crate::tasks::seeded() })]

    #[test]
    fn a_piped_case_loads_as_it_was_written(
        stdin in prop_oneof![contents(), Just("".into())],
        argv in vec(texts().prop_map(|word| word.replace('\0', "")), 0..3),
        files in files(),
        milliseconds in option::of(1..100_000u64),
        demands in demands_of_a_program(),
    ) {
        let input = Input::from(ProgramRun {
            exact_stdin: Some(stdin),
            argv,
            files,
            files_to_collect: demands.files.iter().map(|file| file.name.clone()).collect(),
            stops_when_waiting: demands.exit == Some(ExpectedExit::Waiting),
            expected_size: demands.longest_text(),
            time_limit: milliseconds.map(|time| TimeLimit::new(Duration::from_millis(time))),
            ..ProgramRun::default()
        });
        let expect = Expectation::from(demands);
        let loaded = written_and_loaded("program: piped\n", &input, &expect);
        prop_assert_eq!((loaded.input, loaded.expect), (input, expect));
    }

    #[test]
    fn steps_load_as_they_were_written(
        written in vec((texts().prop_map(|code| format!("f{code})")), option::of(demands_of_a_step())), 1..4),
    ) {
        let (mut steps, mut expectations) = (Vec::new(), Vec::new());
        for (code, demands) in written {
            steps.push(Step { code, is_question: demands.is_some(), line: 0 });
            expectations.push(demands.map(Expectation::from).unwrap_or_default());
        }
        let script = Script { steps: steps.clone(), file: "".into(), time_limit: None };
        let expect = Expectation::Steps(expectations.into());

        let loaded = written_and_loaded("", &Input::Steps(Arc::new(script)), &expect);
        let Input::Steps(script) = &loaded.input else { panic!("{:?}", loaded.input) };
        let without_lines: Vec<_> = script.steps.iter().map(|step| Step { line: 0, ..step.clone() }).collect();
        prop_assert_eq!((without_lines, loaded.expect), (steps, expect));
    }
}
