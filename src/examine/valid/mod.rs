//! Varied inputs under a condition that few random ones meet.
//!
//! Nothing is known of the condition but its answers. So the search tries random draws, [`tidying`] makes of them
//! what exercises often ask for, such as a sorted list, and [`growing`] changes inputs that were valid, a little at
//! a time. It is bounded by counts, so a seed always gives the same inputs.

mod growing;
mod tidying;

use super::drawing::{draw, lengths_of, with_open_length};
use super::inputs::{call_of, drawn};
use crate::model::random::{self, Rng};
use crate::model::{Function, Input, Type, Value};
use growing::Grower;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

const MOST_ROUNDS: usize = 60;
const SMALLEST_ROUND: usize = 200;
/// So many valid inputs are enough to choose varied ones from, however few are wanted.
const SMALLEST_POOL: usize = 400;
/// How far an open end of a range of lengths is followed.
const OPEN_LENGTH: i64 = 16;
/// The same, if after so many rounds nothing is valid.
const WIDER_OPEN_LENGTH: i64 = 128;
const ROUNDS_BEFORE_WIDENING: usize = 5;
/// Fewer inputs than this are not varied.
const FEW: usize = 20;
/// Inputs of up to so many items count as short.
const SHORT: usize = 8;
/// Inputs of so many items count as long, whatever their types allow.
const LONG: usize = 24;

/// Keeps those of the inputs that meet the condition.
pub type Sieve<'s> = &'s dyn Fn(Vec<Input>) -> anyhow::Result<Vec<Input>>;

/// What a search gave.
#[derive(Clone)]
pub struct Found {
    pub inputs: Vec<Input>,
    /// Whether there are many, and long ones among them.
    pub are_varied: bool,
}

/// The state of one search.
struct Search<'s> {
    /// With the lengths that are being tried.
    function: Function,
    sieve: Sieve<'s>,
    rng: Rng,
    tried: HashSet<String>,
    /// The valid inputs, in the order in which they were found.
    valid: Vec<Input>,
    /// Those and the examples, by how many items they hold.
    by_size: BTreeMap<usize, Vec<Input>>,
}

/// The valid edges of the function's arguments, then up to `count` further valid inputs.
///
/// `examples` are inputs to start from, such as those of visible cases.
pub fn search(
    function: &Function,
    examples: Vec<Input>,
    sieve: Sieve,
    seed: u64,
    count: usize,
) -> anyhow::Result<Found> {
    let mut search = Search {
        function: with_open_lengths(function, OPEN_LENGTH),
        sieve,
        rng: random::stream(seed, 1),
        tried: HashSet::new(),
        valid: Vec::new(),
        by_size: BTreeMap::new(),
    };
    for example in sieve(examples)? {
        search.remember(example);
    }
    search.try_all(drawn(function, seed, 0))?;
    let edges = std::mem::take(&mut search.valid);

    let grower = Grower::for_function(function);
    for round in 0..MOST_ROUNDS {
        if round == ROUNDS_BEFORE_WIDENING && search.valid.is_empty() {
            search.function = with_open_lengths(function, WIDER_OPEN_LENGTH);
        }
        let candidates = search.candidates(&grower, SMALLEST_ROUND.max(count / 4));
        search.try_all(candidates)?;
        if search.valid.len() >= count.max(SMALLEST_POOL) && search.has_long_ones() {
            break;
        }
    }
    Ok(Found {
        are_varied: search.valid.len() >= FEW && search.has_long_ones(),
        inputs: [edges, spread(search.valid, count)].concat(),
    })
}

impl Search<'_> {
    fn candidates(&mut self, grower: &Grower, count: usize) -> Vec<Input> {
        let kinds: Vec<Type> = self
            .function
            .params
            .iter()
            .map(|(_, kind)| kind.clone())
            .collect();
        let mut candidates = Vec::with_capacity(count);
        for index in 0..count {
            let parent = if index % 3 == 0 { self.parent() } else { None };
            let values = match parent {
                Some(values) => grower.changed(&kinds, values, &mut self.rng),
                None => {
                    let fresh = kinds.iter().map(|kind| draw(kind, &mut self.rng)).collect();
                    match index % 3 {
                        0 => grower.changed(&kinds, fresh, &mut self.rng),
                        1 => tidying::tidied(&kinds, fresh, &mut self.rng),
                        _ => fresh,
                    }
                }
            };
            candidates.push(call_of(&self.function, values));
        }
        candidates
    }

    /// The arguments of a valid input to change: one of the longest, one of the shortest, or one of any length.
    fn parent(&mut self) -> Option<Vec<Value>> {
        let skipped = match self.by_size.len() {
            0 => return None,
            sizes => match self.rng.u32(..4) {
                0 | 1 => 0,
                2 => sizes - 1,
                _ => random::below(&mut self.rng, sizes),
            },
        };
        let parent = random::pick(&mut self.rng, self.by_size.values().nth_back(skipped)?);
        let params = self.function.params.iter();
        params
            .map(|(name, _)| parent.args().get(name).cloned())
            .collect()
    }

    fn try_all(&mut self, mut candidates: Vec<Input>) -> anyhow::Result<()> {
        candidates.retain(|input| {
            self.function.check(input.args()).is_ok() && self.tried.insert(input.key())
        });
        for input in (self.sieve)(candidates)? {
            self.remember(input.clone());
            self.valid.push(input);
        }
        Ok(())
    }

    fn remember(&mut self, input: Input) {
        if self.function.check(input.args()).is_ok() {
            self.by_size.entry(size(&input)).or_default().push(input);
        }
    }

    /// Whether some input is more than half as long as the types allow.
    fn has_long_ones(&self) -> bool {
        let allowed = self
            .function
            .params
            .iter()
            .filter_map(|(_, kind)| lengths_of(kind));
        let longest_allowed = allowed.map(|lengths| *lengths.end() as usize).max();
        let long = longest_allowed.map_or(0, |longest| LONG.min(longest * 2 / 3));
        self.valid.iter().any(|input| size(input) >= long)
    }
}

fn with_open_lengths(function: &Function, reach: i64) -> Function {
    let mut function = function.clone();
    for (_, kind) in &mut function.params {
        *kind = with_open_length(kind, reach);
    }
    function
}

/// How many items the longest argument has.
fn size(input: &Input) -> usize {
    let arguments = input.args().entries().iter();
    arguments
        .filter_map(|(_, value)| length(value))
        .max()
        .unwrap_or(0)
}

/// Nothing for a value that has no items.
fn length(value: &Value) -> Option<usize> {
    match value {
        Value::Text(text) => Some(text.chars().count()),
        Value::List(items) => Some(items.len()),
        Value::Map(entries) => Some(entries.len()),
        _ => None,
    }
}

/// `count` of the inputs. Every other one is short, since those show most faults; the rest are of each size in turn.
fn spread(inputs: Vec<Input>, count: usize) -> Vec<Input> {
    let mut turns: HashMap<usize, usize> = HashMap::new();
    let mut ranked = Vec::new();
    for input in inputs {
        let size = size(&input);
        let turn = turns.entry(size).or_default();
        ranked.push(((*turn, Reverse(size)), input));
        *turn += 1;
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    let inputs = ranked.into_iter().map(|(_, input)| input);
    let (short, long): (Vec<_>, Vec<_>) = inputs.partition(|input| size(input) <= SHORT);

    let mut placed: Vec<_> = short
        .into_iter()
        .enumerate()
        .chain(long.into_iter().enumerate())
        .collect();
    placed.sort_by_key(|(place, _)| *place);
    placed
        .into_iter()
        .map(|(_, input)| input)
        .take(count)
        .collect()
}
