//! The files that `grader generate` keeps: `generated.yaml`, and answers for cases that lack them.

use super::schemas;
use crate::diagnose::HiddenInputs;
use crate::model::{Case, Expectation, Function, Input, Name, Task};
use crate::run::{Reference, inputs};
use crate::solution::Setup;
use crate::suite::{fill, writer};
use crate::text::shorten;
use indexmap::IndexMap;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub const MARK: &str = "# Written by `grader generate`; do not edit.\n";
const SEEDED_CASES: usize = 40;

/// What a task's files should hold.
#[derive(Default)]
pub struct Wanted {
    /// Case files that lacked answers, with their new bytes.
    pub filled: Vec<(PathBuf, Vec<u8>)>,
    /// The text of `generated.yaml`, without its checksum.
    pub generated: Option<String>,
}

pub fn wanted_files(task: &Task, setup: &Setup) -> anyhow::Result<Wanted> {
    let open: Vec<_> = task
        .cases
        .iter()
        .filter(|case| case.expect == Expectation::Open)
        .collect();
    let Some(reference) = Reference::open(task, setup)? else {
        anyhow::ensure!(
            open.is_empty() || task.checker.is_some(),
            "the task `{}` has no `reference:` to fill in answers from",
            task.name
        );
        return Ok(Wanted::default());
    };
    let answers = |calls: &[Input]| {
        reference
            .expectations(calls)?
            .into_iter()
            .collect::<anyhow::Result<Vec<_>>>()
    };

    let mut by_file: IndexMap<&Name, Vec<_>> = IndexMap::new();
    for (case, answer) in open.iter().zip(answers(
        &open
            .iter()
            .map(|case| case.input.clone())
            .collect::<Vec<_>>(),
    )?) {
        by_file.entry(&case.file).or_default().push((*case, answer));
    }
    let filled = by_file.iter().map(|(file, answers)| {
        Ok((
            PathBuf::from(&***file),
            fill::with_answers(Path::new(&***file), answers)?,
        ))
    });
    let mut wanted = Wanted {
        filled: filled.collect::<anyhow::Result<_>>()?,
        generated: None,
    };

    let (names, calls): (Vec<_>, Vec<_>) = named_inputs(task, setup.seed).into_iter().unzip();
    if !calls.is_empty() {
        let rules = |call: &Input| {
            task.engine
                .iter()
                .flat_map(|engine| engine.rules.exercised_by(call))
                .filter_map(|id| Some(task.rule(id)?.id.clone()))
                .collect()
        };
        let case = |((id, call), expect): ((String, &Input), _)| Case {
            id,
            rules: rules(call),
            ..Case::unstored(call.clone(), expect)
        };
        let cases: Vec<_> = names
            .into_iter()
            .zip(&calls)
            .zip(answers(&calls)?)
            .map(case)
            .collect();
        let schema = if task.engine.is_some() {
            "../../docs/schemas/cases.json"
        } else {
            schemas::CASES_IN_A_TASK
        };
        wanted.generated = Some(writer::case_file(
            &(writer::schema_line(schema) + MARK),
            task,
            &cases,
        ));
    }
    Ok(wanted)
}

/// A generated case is named after its input, so that it keeps its id when others are added.
pub fn case_name(function: &Function, call: &Input) -> String {
    let text = crate::language::python::NOTATION.write_call(function, call.args());
    let name = if text.chars().count() > 70 {
        format!(
            "{} {}",
            shorten(&text, 56),
            &crate::files::fingerprint([&text])[..8]
        )
    } else {
        text
    };
    crate::text::visible(&name)
}

fn named_inputs(task: &Task, seed: u64) -> Vec<(String, Input)> {
    let mut inputs = task
        .engine
        .map(|engine| engine.inputs.generated())
        .unwrap_or_else(|| {
            // A generated case is visible, so it must not repeat a hidden one.
            let hidden = HiddenInputs::of(task);
            let functions = task
                .functions
                .iter()
                .filter(|function| inputs::can_explore(task, function));
            let calls = functions.flat_map(|function| {
                inputs::drawn(function, seed, SEEDED_CASES)
                    .into_iter()
                    .map(move |call| (function, call))
            });
            let named = |(function, call): (&Function, Input)| (case_name(function, &call), call);
            calls
                .filter(|(_, call)| !hidden.contains(task, call))
                .map(named)
                .collect()
        });
    let mut seen = HashSet::new();
    inputs.retain(|(name, _)| seen.insert(name.clone()));
    inputs
}
