//! Inputs for a piped program, which has no signature: they are made from those of its visible cases.

mod mutations;

use crate::diagnose::hash;
use crate::model::random;
use crate::model::{Case, Comparison, Expectation, Input, ProgramRun, Task};
use std::collections::HashSet;

/// Of a larger input only the start is used.
const LARGEST_PARENT: usize = 16 << 10;
/// How many stored inputs are used, from all over the suite.
const MOST_PARENTS: usize = 1000;
/// So many of them get each of the systematic changes, as far as half of the inputs go.
const CHANGED_SYSTEMATICALLY: usize = 3;
/// How many random changes are made for each input that is wanted, since some give an input twice.
const TRIES_FOR_AN_INPUT: usize = 4;

/// A stored input, and the case that one made from it is to be like.
struct Parent {
    bytes: Vec<u8>,
    draft: Case,
}

/// The visible cases for whose inputs another program's whole output may be taken as the answer.
pub fn comparable_cases(task: &Task) -> impl Iterator<Item = &Case> {
    let cases = task.visible_cases();
    cases.filter(|case| matches!(case.input, Input::Program(_)) && !is_loose(task, case))
}

/// How the answer of the case is compared.
pub fn comparison(task: &Task, case: &Case) -> Comparison {
    let function = task.function(case.input.function());
    let general = function.map_or(&task.compare, |function| &function.compare);
    case.compare.as_deref().unwrap_or(general).or(general)
}

/// Whether the case leaves open most of what is printed, so that two right programs may differ.
pub fn is_loose(task: &Task, case: &Case) -> bool {
    let compare = comparison(task, case);
    if !matches!(case.input, Input::Program(_)) {
        return compare.regex == Some(true);
    }
    let has_pieces = case
        .expect
        .demands()
        .is_some_and(|demands| !demands.contains.is_empty() || !demands.absent.is_empty());
    compare.regex == Some(true)
        || compare.contains == Some(true)
        || (has_pieces && !expects_stdout(case))
}

fn expects_stdout(case: &Case) -> bool {
    let in_a_file = case
        .expect
        .demands()
        .is_some_and(|demands| demands.stdout.is_some());
    in_a_file || !case.expect.answers().is_empty()
}

/// The run without what only a stored case can ask of it.
pub fn only_for_stdout(input: &Input) -> Input {
    let Input::Program(run) = input else {
        return input.clone();
    };
    Input::from(ProgramRun {
        files_to_collect: Vec::new(),
        stops_when_waiting: false,
        interactors_answer: None,
        ..ProgramRun::clone(run)
    })
}

/// A case that lacks only its answer, and whose answer is compared as that of `like` is.
///
/// A case that expects only a refusal does not say how output is compared. Then the first that does decides.
pub fn draft(task: &Task, input: &Input, like: &Case) -> Case {
    let is_silent = task.is_whole_program() && like.compare.is_none() && !expects_stdout(like);
    let telling = || comparable_cases(task).find(|case| expects_stdout(case));
    let like = is_silent.then(telling).flatten().unwrap_or(like);
    Case {
        compare: like.compare.clone(),
        ..Case::unstored(only_for_stdout(input), Expectation::Open)
    }
}

/// Up to `count` drafts whose inputs are changed or spliced ones of the visible cases, and equal none of those.
pub fn mutated(task: &Task, seed: u64, count: usize) -> anyhow::Result<Vec<Case>> {
    let parents = parents(task)?;
    if parents.is_empty() {
        return Ok(Vec::new());
    }
    let mut rng = random::stream(seed, 2);
    let mut systematic = Vec::new();
    for parent in parents.iter().take(CHANGED_SYSTEMATICALLY) {
        let changed = mutations::systematic(&parent.bytes).into_iter().enumerate();
        systematic.extend(changed.map(|(turn, bytes)| (turn, parent, bytes)));
    }
    systematic.sort_by_key(|(turn, ..)| *turn);
    let mut systematic = systematic.into_iter();

    let identity = |parent: &Parent, bytes: &[u8]| hash(parent.draft.input.piping(bytes).key());
    let mut seen: HashSet<_> = parents
        .iter()
        .map(|parent| identity(parent, &parent.bytes))
        .collect();
    let mut drafts = Vec::new();
    for attempt in 0..count * TRIES_FOR_AN_INPUT {
        let planned = if attempt % 2 == 0 {
            systematic.next()
        } else {
            None
        };
        let (parent, bytes) = match planned {
            Some((_, parent, bytes)) => (parent, bytes),
            None => {
                let [parent, other] =
                    [(); 2].map(|()| &parents[random::below(&mut rng, parents.len())]);
                (
                    parent,
                    mutations::at_random(&parent.bytes, &other.bytes, &mut rng),
                )
            }
        };
        if seen.insert(identity(parent, &bytes)) {
            drafts.push(Case {
                input: parent.draft.input.piping(&bytes),
                ..parent.draft.clone()
            });
        }
        if drafts.len() == count {
            break;
        }
    }
    Ok(drafts)
}

/// Those that have some input and an answer come first.
fn parents(task: &Task) -> anyhow::Result<Vec<Parent>> {
    let cases: Vec<_> = comparable_cases(task).collect();
    let stride = cases.len().div_ceil(MOST_PARENTS).max(1);
    let mut chosen: Vec<_> = cases.into_iter().step_by(stride).collect();
    chosen.sort_by_key(|case| {
        let is_empty = case
            .input
            .exact_stdin()
            .is_none_or(|content| content.size() == 0);
        is_empty || !expects_stdout(case)
    });
    let mut parents = Vec::new();
    for case in chosen {
        if let Some(content) = case.input.exact_stdin() {
            parents.push(Parent {
                bytes: start_of(&content.read()?).into(),
                draft: draft(task, &case.input, case),
            });
        }
    }
    Ok(parents)
}

/// All the bytes if they are few enough, and else whole lines if possible.
fn start_of(bytes: &[u8]) -> &[u8] {
    if bytes.len() <= LARGEST_PARENT {
        return bytes;
    }
    let start = &bytes[..LARGEST_PARENT];
    let last_newline = start.iter().rposition(|&byte| byte == b'\n');
    last_newline.map_or(start, |last| &start[..=last])
}
