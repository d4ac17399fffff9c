//! The files that `grader generate` keeps: `generated.yaml`, and answers for cases that lack them.

use super::schemas;
use crate::diagnose::HiddenInputs;
use crate::examine::{self, Reference};
use crate::files::fingerprint;
use crate::language;
use crate::model::{Case, Expectation, Function, Input, Task};
use crate::solution::Setup;
use crate::suite::{exercised_rules, fill, writer};
use crate::text::{shorten, visible};
use indexmap::IndexMap;
use std::path::{Path, PathBuf};

/// The comment by which a generated file is known.
pub const MARK: &str = "# Written by `grader generate`; do not edit.\n";
/// How many inputs are drawn for each function of a task that has no engine.
const SEEDED_CASES: usize = 40;
/// Where the files of a built-in task find their schema.
const BUILT_IN_SCHEMA: &str = "../../docs/schemas/cases.json";

/// A longer call is named by its start and end, and by some digits of its fingerprint.
const LONGEST_NAME: usize = 70;
const KEPT_OF_A_LONG_NAME: usize = 56;
const FINGERPRINT_DIGITS: usize = 8;

/// What a task's files should hold.
#[derive(Default)]
pub struct Wanted {
    /// Case files that lacked answers, with their new bytes.
    pub filled: Vec<(PathBuf, Vec<u8>)>,
    /// The text of `generated.yaml`, without its checksum.
    pub generated: Option<String>,
}

/// Asks the task's reference for every answer that its files need. Nothing is written.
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
    Ok(Wanted {
        filled: filled_files(&open, &reference)?,
        generated: generated_text(task, &reference, setup.seed)?,
    })
}

/// The name of a generated case. It is made from the input, so that a case keeps its id when others
/// are added. Baselines store ids, so the spelling must never change.
pub fn case_name(function: &Function, input: &Input) -> String {
    let notation = language::default_language().notation();
    let call = notation.write_call(function, input.args());
    if call.chars().count() <= LONGEST_NAME {
        return visible(&call);
    }
    let digits = &fingerprint([&call])[..FINGERPRINT_DIGITS];
    visible(&format!("{} {digits}", shorten(&call, KEPT_OF_A_LONG_NAME)))
}

/// One expectation for each input, or the first error.
fn answers(reference: &Reference, inputs: &[Input]) -> anyhow::Result<Vec<Expectation>> {
    reference.expectations(inputs)?.into_iter().collect()
}

/// The files of these cases, each with its new bytes.
fn filled_files(open: &[&Case], reference: &Reference) -> anyhow::Result<Vec<(PathBuf, Vec<u8>)>> {
    let inputs: Vec<_> = open.iter().map(|case| case.input.clone()).collect();
    let mut by_file: IndexMap<&Path, Vec<fill::Answer>> = IndexMap::new();
    for (&case, answer) in open.iter().zip(answers(reference, &inputs)?) {
        by_file
            .entry(Path::new(&*case.file))
            .or_default()
            .push((case, answer));
    }
    let mut filled = Vec::new();
    for (path, answers) in by_file {
        filled.push((path.into(), fill::with_answers(path, &answers)?));
    }
    Ok(filled)
}

/// The text of `generated.yaml`. Nothing if no input can be made up for the task.
fn generated_text(task: &Task, reference: &Reference, seed: u64) -> anyhow::Result<Option<String>> {
    let (candidates, schema) = match task.engine {
        Some(engine) => (engine.inputs.generated(), BUILT_IN_SCHEMA),
        None => (drawn_inputs(task, seed), schemas::CASES_IN_A_TASK),
    };
    let mut by_name = IndexMap::new();
    for (name, input) in candidates {
        by_name.entry(name).or_insert(input);
    }
    if by_name.is_empty() {
        tracing::debug!(task = %task.name, "no input can be made up, so no cases are generated");
        return Ok(None);
    }

    let inputs: Vec<_> = by_name.values().cloned().collect();
    let mut cases = Vec::new();
    for ((name, input), expect) in by_name.into_iter().zip(answers(reference, &inputs)?) {
        cases.push(Case {
            id: name,
            rules: exercised_rules(task, &input),
            ..Case::unstored(input, expect)
        });
    }
    let header = writer::schema_line(schema) + MARK;
    Ok(Some(writer::case_file(&header, task, &cases)))
}

/// Seeded inputs from the signatures of the task's functions, each with its name.
fn drawn_inputs(task: &Task, seed: u64) -> Vec<(String, Input)> {
    let hidden = HiddenInputs::of(task);
    let mut named = Vec::new();
    for function in &task.functions {
        if !examine::can_explore(task, function) {
            continue;
        }
        for input in examine::drawn(function, seed, SEEDED_CASES) {
            // A generated case is visible, so it must not repeat a hidden one.
            if !hidden.contains(task, &input) {
                named.push((case_name(function, &input), input));
            }
        }
    }
    named
}
