//! The files that `grader generate` keeps: `generated.yaml`, and answers for cases that lack them.

use super::schemas;
use crate::diagnose::HiddenInputs;
use crate::examine::{self, Answered, Crash, Reference, Supply, is_generated, lacks_answers};
use crate::files::fingerprint;
use crate::language;
use crate::locale::tr;
use crate::model::{Case, Demands, Expectation, Function, Input, Task, Value};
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
    /// That text as earlier versions wrote it, if they took some of the reference's crashes for refusals.
    pub generated_earlier: Option<String>,
    /// What the teacher should know, a sentence each.
    pub notes: Vec<String>,
}

/// Asks the task's reference for every answer that its files need. Nothing is written.
pub fn wanted_files(task: &Task, setup: &Setup) -> anyhow::Result<Wanted> {
    let supply = Supply::new(task, setup);
    // The generated cases are about to be replaced, so they may break an assumption that is new.
    let written_by_hand = task.cases.iter().filter(|case| !is_generated(case));
    supply.assumptions.check(written_by_hand)?;

    let open: Vec<_> = task
        .cases
        .iter()
        .filter(|case| lacks_answers(case))
        .collect();
    let Some(reference) = Reference::open(task, setup)? else {
        anyhow::ensure!(
            open.is_empty()
                || task.checker.is_some()
                || task.validator.is_some()
                || task.interactor.is_some(),
            tr!(
                "the task `{}` has no `reference:` to fill in answers from",
                "у задачи `{}` нет эталона (`reference:`), из которого можно взять ответы",
                task.name
            )
        );
        return Ok(Wanted::default());
    };
    let mut wanted = Wanted::default();
    // An interactor judges by itself, and a reference cannot run without it.
    if open.is_empty() || task.interactor.is_some() {
        wanted.add_generated(task, &supply, &reference, setup.seed)?;
        return Ok(wanted);
    }
    let answers = reference.fill_in(task, &open)?;
    wanted.filled = filled_files(task, &open, &answers)?;
    // Generated cases ask what the written ones do, and the next run must find them up to date.
    let completed = with_answers(task, answers);
    if let Some(reference) = Reference::open(&completed, setup)? {
        let supply = Supply::new(&completed, setup);
        wanted.add_generated(&completed, &supply, &reference, setup.seed)?;
    }
    Ok(wanted)
}

/// The task as it will be once each case that lacks an answer has the next of these.
fn with_answers(task: &Task, answers: Vec<Expectation>) -> Task {
    let mut task = task.clone();
    let open = task.cases.iter_mut().filter(|case| lacks_answers(case));
    for (case, answer) in open.zip(answers) {
        case.expect = answer;
    }
    task
}

/// The name of a generated case. It is made from the input, so that a case keeps its id when others
/// are added. Baselines store ids, so the spelling must never change.
pub fn case_name(function: &Function, input: &Input) -> String {
    let notation = language::default_language().notation();
    let call = match input {
        Input::Program(_) => format!(
            "input {}",
            &fingerprint([input.key()])[..FINGERPRINT_DIGITS]
        ),
        _ => notation.write_call(function, input.args()),
    };
    if call.chars().count() <= LONGEST_NAME {
        return visible(&call);
    }
    let digits = &fingerprint([&call])[..FINGERPRINT_DIGITS];
    visible(&format!("{} {digits}", shorten(&call, KEPT_OF_A_LONG_NAME)))
}

/// The files of these cases, each with its new bytes.
fn filled_files(
    task: &Task,
    open: &[&Case],
    answers: &[Expectation],
) -> anyhow::Result<Vec<(PathBuf, Vec<u8>)>> {
    let mut by_file: IndexMap<&Path, Vec<fill::Answer>> = IndexMap::new();
    for (&case, answer) in open.iter().zip(answers.iter().cloned()) {
        by_file
            .entry(Path::new(&*case.file))
            .or_default()
            .push((case, as_pattern_if_asked(task, case, answer)));
    }
    let mut filled = Vec::new();
    for (path, answers) in by_file {
        filled.push((path.into(), fill::with_answers(path, &answers)?));
    }
    Ok(filled)
}

/// Where the expected text is a pattern, the reference's text becomes one that matches it.
fn as_pattern_if_asked(task: &Task, case: &Case, answer: Expectation) -> Expectation {
    match examine::comparison(task, case).regex {
        Some(true) => as_pattern(&answer),
        _ => answer,
    }
}

fn as_pattern(answer: &Expectation) -> Expectation {
    match answer {
        Expectation::One(Value::Text(text)) => {
            Expectation::One(regex::escape(text.trim_end()).into())
        }
        Expectation::Detailed(demands) => Expectation::from(Demands {
            answer: as_pattern(&demands.answer),
            output: demands.output.as_deref().map(regex::escape),
            ..Demands::clone(demands)
        }),
        Expectation::Steps(each) => Expectation::Steps(each.iter().map(as_pattern).collect()),
        other => other.clone(),
    }
}

impl Wanted {
    /// Works out `generated.yaml`, if any input can be made up for the task.
    fn add_generated(
        &mut self,
        task: &Task,
        supply: &Supply,
        reference: &Reference,
        seed: u64,
    ) -> anyhow::Result<()> {
        let drafts = match task.engine {
            Some(engine) => Vec::from_iter(engine.inputs.generated().into_iter().map(
                |(id, input)| Case {
                    id,
                    ..Case::unstored(input, Expectation::Open)
                },
            )),
            None => self.drawn_drafts(task, supply, seed)?,
        };
        let mut by_name = IndexMap::new();
        for mut draft in drafts {
            draft.rules = exercised_rules(task, &draft.input);
            by_name.entry(draft.id.clone()).or_insert(draft);
        }
        if by_name.is_empty() {
            tracing::debug!(task = %task.name, "no input can be made up, so no cases are generated");
            return Ok(());
        }

        let drafts: Vec<Case> = by_name.into_values().collect();
        let answered = Answered::by(Some(reference), drafts.clone())?.unless_broken()?;
        self.generated = Some(text_of(task, &answered.cases));
        if let Some((_, first)) = answered.dropped.first() {
            self.notes.push(dropped_note(answered.dropped.len(), first));
            self.generated_earlier = with_crashes_as_refusals(task, drafts, &answered)
                .map(|cases| text_of(task, &cases));
        }
        Ok(())
    }

    /// Seeded inputs for the task's functions, each with its name.
    fn drawn_drafts(
        &mut self,
        task: &Task,
        supply: &Supply,
        seed: u64,
    ) -> anyhow::Result<Vec<Case>> {
        // Changed bytes make poor examples, so a program gets only those of the teacher's maker.
        if task.is_whole_program() && task.input_maker.is_none() {
            return Ok(Vec::new());
        }
        let hidden = HiddenInputs::of(task);
        let mut named = Vec::new();
        for function in &task.functions {
            if !examine::can_explore(task, function) {
                continue;
            }
            let supplied = supply.sample(function, seed, SEEDED_CASES)?;
            self.notes.extend(supplied.advice);
            // A generated case is visible, so it must not repeat a hidden one.
            for draft in supplied
                .drafts
                .filter(|draft| !hidden.contains(task, &draft.input))
            {
                let id = case_name(function, &draft.input);
                named.push(Case { id, ..draft });
            }
        }
        Ok(named)
    }
}

fn text_of(task: &Task, cases: &[Case]) -> String {
    let schema = match task.engine {
        Some(_) => BUILT_IN_SCHEMA,
        None => schemas::CASES_IN_A_TASK,
    };
    writer::case_file(&(writer::schema_line(schema) + MARK), task, cases)
}

fn dropped_note(count: usize, first: &Crash) -> String {
    let inputs = if count == 1 {
        "1 input was".into()
    } else {
        format!("{count} inputs were")
    };
    format!(
        "{inputs} dropped, because the reference crashes: {first}. \
         Rule such inputs out with `assume`, or `raise` in the reference to refuse them."
    )
}

/// The cases as earlier versions wrote them. Nothing if they could not have written any for this task.
fn with_crashes_as_refusals(
    task: &Task,
    drafts: Vec<Case>,
    answered: &Answered,
) -> Option<Vec<Case>> {
    let has_new_keys = task.input_maker.is_some()
        || task
            .functions
            .iter()
            .any(|function| function.assume.is_some());
    if has_new_keys
        || !answered
            .dropped
            .iter()
            .all(|(_, crash)| crash.was_once_a_refusal)
    {
        return None;
    }
    let mut kept = answered.cases.iter().peekable();
    let as_written = |draft: Case| match kept.next_if(|case| case.id == draft.id) {
        Some(case) => case.clone(),
        None => Case {
            expect: Expectation::Error,
            ..draft
        },
    };
    Some(drafts.into_iter().map(as_written).collect())
}
