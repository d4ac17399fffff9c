//! Makes inputs in which a few items repeat many times.
//!
//! Random lists seldom have them, and an edit that is wrong only for repeats would pass for a repair.

use crate::diagnose::Scope;
use crate::examine::TaskExaminer;
use crate::model::random::{self, Rng};
use crate::model::{Case, Examiner, Expectation, Input, Name, Value};
use std::collections::HashSet;

/// A crowded sequence has up to so many different items.
const MOST_DIFFERENT: usize = 3;
/// One case in so many gets a crowded twin.
const ONE_IN: usize = 2;

/// Valid drafts of cases like some of these, but crowded.
pub fn crowded_twins(
    examiner: &TaskExaminer,
    function: &Name,
    cases: &[Case],
) -> anyhow::Result<Vec<Case>> {
    let task = examiner.task;
    // An engine or a maker knows better which inputs are valid.
    let is_free = task.engine.is_none() && task.input_maker.is_none() && !task.is_whole_program();
    let Some(function) = task.function(function).filter(|_| is_free) else {
        return Ok(Vec::new());
    };
    let scope = Scope::of(task, function);
    let mut rng = random::stream(0, 0);
    let mut seen: HashSet<_> = cases.iter().map(|case| case.input.key()).collect();
    let twins = cases
        .iter()
        .step_by(ONE_IN)
        .map(|case| twin(&case.input, &mut rng))
        .filter(|input| seen.insert(input.key()) && scope.admits(input))
        .filter(|input| examiner.may_show(input));
    let valid = examiner.valid_among(twins.collect())?.into_iter();
    Ok(valid
        .map(|input| Case::unstored(input, Expectation::Open))
        .collect())
}

fn twin(input: &Input, rng: &mut Rng) -> Input {
    let arguments = input.args().entries().iter();
    let crowded = arguments.map(|(name, value)| {
        let value = match value {
            Value::List(items) => Value::list(crowded(items, rng)),
            Value::Text(text) => {
                String::from_iter(crowded(&Vec::from_iter(text.chars()), rng)).into()
            }
            other => other.clone(),
        };
        (name.clone(), value)
    });
    input.with_args(Value::map(crowded))
}

/// As many items, all taken from a few of these. Half of the time they keep their order, and so stay sorted.
fn crowded<T: Clone>(items: &[T], rng: &mut Rng) -> Vec<T> {
    if items.is_empty() {
        return Vec::new();
    }
    let few = [(); MOST_DIFFERENT].map(|()| random::below(rng, items.len()));
    let mut places: Vec<_> = items.iter().map(|_| random::pick(rng, &few)).collect();
    if rng.bool() {
        places.sort_unstable();
    }
    places.iter().map(|&place| items[place].clone()).collect()
}
