//! Pairs the items of two collections whose order is free.
//!
//! Under a tolerance an item may suit several others, so this is a bipartite matching by augmenting paths.
//! Items are first sorted by a [`Sketch`], so that each is compared only with the few that could suit it.

use super::{allowance, digits, has_tolerance, plain};
use crate::model::{Comparison, Type, Value};
use std::collections::{BTreeSet, HashMap, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

/// An item for which no pairing has a partner, by its index.
pub enum Unpaired {
    Expected(usize),
    Actual(usize),
}

/// `kind` is the type of an item, and `suits` compares an expected item with an actual one.
pub fn unpaired(
    expected: &[Value],
    actual: &[Value],
    kind: &Type,
    how: &Comparison,
    suits: impl Fn(&Value, &Value) -> bool,
) -> Option<Unpaired> {
    let sketches = |items: &[Value]| -> Vec<_> {
        items
            .iter()
            .map(|item| Sketch::of(item, kind, how, false))
            .enumerate()
            .collect()
    };
    let mut wanted = sketches(expected);
    wanted.sort_by(|(_, a), (_, b)| a.sum.total_cmp(&b.sum));
    let mut got = sketches(actual);
    got.sort_by(|(_, a), (_, b)| a.shape.cmp(&b.shape).then(a.sum.total_cmp(&b.sum)));

    let candidates = |(_, sketch): &(usize, Sketch)| {
        let start = got.partition_point(|(_, other)| {
            (other.shape, other.sum) < (sketch.shape, sketch.sum - sketch.slack)
        });
        let end = got.partition_point(|(_, other)| {
            (other.shape, other.sum) <= (sketch.shape, sketch.sum + sketch.slack)
        });
        start..end.max(start)
    };
    let mut matching = Matching {
        candidates: wanted.iter().map(candidates).collect(),
        suits: |seeker: usize, item: usize| {
            suits(&expected[wanted[seeker].0], &actual[got[item].0])
        },
        holder: vec![0; got.len()],
        free: (0..got.len()).collect(),
        taken: BTreeSet::new(),
    };
    match (0..wanted.len()).find(|&seeker| !matching.add(seeker)) {
        Some(seeker) => Some(Unpaired::Expected(wanted[seeker].0)),
        None => matching
            .free
            .iter()
            .map(|&item| got[item].0)
            .min()
            .map(Unpaired::Actual),
    }
}

/// Expected items, the seekers, each hold one actual item.
struct Matching<F> {
    /// For each seeker, the items that may suit it.
    candidates: Vec<Range<usize>>,
    suits: F,
    /// For each taken item, its seeker.
    holder: Vec<usize>,
    free: BTreeSet<usize>,
    taken: BTreeSet<usize>,
}

impl<F: Fn(usize, usize) -> bool> Matching<F> {
    /// Finds the newcomer an item, moving others on if it must. After a failure the matching is of no further use.
    fn add(&mut self, newcomer: usize) -> bool {
        // For each seeker that the search has reached: the item that it would give up, and to whom.
        let mut gives_up: HashMap<usize, (usize, usize)> = HashMap::new();
        let mut waiting = VecDeque::from([newcomer]);
        while let Some(seeker) = waiting.pop_front() {
            let candidates = self.candidates[seeker].clone();
            let suits = |item: &usize| (self.suits)(seeker, *item);
            if let Some(item) = self.free.range(candidates.clone()).copied().find(suits) {
                self.free.remove(&item);
                self.taken.insert(item);
                self.taken.extend(gives_up.values().map(|(item, _)| item));
                let mut handover = Some((item, seeker));
                while let Some((item, receiver)) = handover {
                    self.holder[item] = receiver;
                    handover = gives_up.get(&receiver).copied();
                }
                return true;
            }
            // An item leaves `taken` for the length of the search, so that it is looked at once.
            for item in self
                .taken
                .range(candidates)
                .copied()
                .filter(suits)
                .collect::<Vec<_>>()
            {
                self.taken.remove(&item);
                gives_up.insert(self.holder[item], (item, seeker));
                waiting.push_back(self.holder[item]);
            }
        }
        false
    }
}

/// What two items that suit each other have in common: one shape, and sums within the expected one's slack.
#[derive(Default)]
struct Sketch {
    /// A hash of all that must be equal.
    shape: u64,
    /// A weighted sum of the numbers that may differ.
    sum: f64,
    slack: f64,
}

/// Numbers are cut to this size so that their sums stay finite.
const LARGEST_TERM: f64 = 1e290;
/// Well above the rounding error of a sum.
const ROUNDING: f64 = 1e-12;

impl Sketch {
    /// With `in_doubt`, any list may be one whose order is free.
    fn of(value: &Value, kind: &Type, how: &Comparison, in_doubt: bool) -> Self {
        let in_doubt = in_doubt || matches!(kind, Type::Union { .. }) && holds_free_order(kind);
        let exactly = |shape: u64| Self {
            shape,
            ..Self::default()
        };
        match (value, value.as_float()) {
            (Value::List(items), _) => {
                let is_ordered = !in_doubt && !super::has_free_order(kind);
                let parts = items.iter().enumerate().map(|(index, item)| {
                    (
                        hash(is_ordered.then_some(index)),
                        Self::of(item, &kind.item(index), how, in_doubt),
                    )
                });
                Self::of_parts(parts)
            }
            (Value::Map(entries), _) => Self::of_parts(
                entries
                    .iter()
                    .map(|(key, value)| (hash(key), Self::of(value, &kind.item(0), how, in_doubt))),
            ),
            (Value::Text(text), _) => exactly(hash(plain(text, how))),
            (_, Some(number)) if has_tolerance(how) => {
                let sum = number.clamp(-LARGEST_TERM, LARGEST_TERM);
                Self {
                    shape: 0,
                    sum,
                    slack: allowance(number, how) * (1.0 + ROUNDING) + sum.abs() * ROUNDING,
                }
            }
            _ => exactly(hash(digits(value))),
        }
    }

    /// Each part comes with a hash of its place, which also gives its weight, from 1 to 2.
    fn of_parts(parts: impl Iterator<Item = (u64, Self)>) -> Self {
        let mut whole = Self::default();
        for (place, part) in parts {
            let weight = 1.0 + place as f64 / u64::MAX as f64;
            whole.shape = whole.shape.wrapping_add(hash((place, part.shape)));
            whole.sum += weight * part.sum;
            whole.slack += weight * part.slack;
        }
        whole
    }
}

fn holds_free_order(kind: &Type) -> bool {
    match kind {
        Type::Set { .. } | Type::Dict { .. } => true,
        Type::List { item, .. } => holds_free_order(item),
        Type::Tuple { items: parts } | Type::Union { options: parts } => {
            parts.iter().any(holds_free_order)
        }
        _ => false,
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::compare::within;
    use proptest::prelude::*;
    use std::cell::Cell;

    fn some_order_fits(
        expected: &[Value],
        actual: &[Value],
        suits: &dyn Fn(&Value, &Value) -> bool,
    ) -> bool {
        let Some((first, rest)) = expected.split_first() else {
            return actual.is_empty();
        };
        (0..actual.len()).any(|index| {
            suits(first, &actual[index])
                && some_order_fits(
                    rest,
                    &[&actual[..index], &actual[index + 1..]].concat(),
                    suits,
                )
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, ..crate::tasks::seeded() })]

        #[test]
        fn a_pairing_is_found_whenever_one_exists(
            rows in prop::collection::vec([-1..3i64, -1..3i64, -1..3i64, -1..3i64], 0..6),
            kind in prop::sample::select(vec!["any", "set[int]", "set[int] | none"]),
            how in prop::sample::select(vec!["{}", r#"{"tolerance": 1}"#, r#"{"relative_tolerance": 1.5}"#]),
        ) {
            let (kind, how): (Type, Comparison) = (kind.parse().unwrap(), serde_json::from_str(how).unwrap());
            let expected: Vec<_> = rows.iter().map(|row| Value::list([row[0], row[1]])).collect();
            let actual: Vec<_> = rows.iter().map(|row| Value::list([row[2], row[3]])).collect();
            let suits = |wanted: &Value, got: &Value| within(Default::default(), wanted, got, &kind, &how).is_none();
            let is_paired = unpaired(&expected, &actual, &kind, &how, suits).is_none();
            prop_assert_eq!(is_paired, some_order_fits(&expected, &actual, &suits));
        }
    }

    #[test]
    fn a_long_list_takes_about_one_comparison_an_item() {
        let expected: Vec<_> = (0..100_000)
            .map(|number| Value::list([number, -number]))
            .collect();
        let mut actual: Vec<_> = expected.iter().rev().cloned().collect();
        actual[0] = Value::list([0, 0]);
        for how in [
            Comparison::default(),
            Comparison {
                tolerance: Some(1e-6),
                ..Comparison::default()
            },
        ] {
            let comparisons = Cell::new(0);
            let found = unpaired(&expected, &actual, &Type::Any, &how, |wanted, got| {
                comparisons.set(comparisons.get() + 1);
                wanted == got
            });
            assert!(matches!(found, Some(Unpaired::Expected(99_999))));
            assert!(comparisons.get() < 200_000);
        }
    }
}
