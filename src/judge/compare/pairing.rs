//! Pairs the items of two collections whose order is free.
//!
//! Under a tolerance an item may suit several others, so this is a bipartite matching by augmenting
//! paths. Items are first sorted by a [`Sketch`], so that each is compared only with the few that
//! could suit it.

use super::numbers::{allowance, exact_spelling, has_tolerance};
use super::text::normalised;
use crate::model::{Comparison, Type, Value};
use std::collections::{BTreeSet, HashMap, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

/// Numbers are cut to this size so that their sums stay finite.
const LARGEST_TERM: f64 = 1e290;
/// Well above the relative rounding error of a sum.
const ROUNDING: f64 = 1e-12;

/// An item that is left without a partner however the others are paired, by its index.
pub enum Unpaired {
    Expected(usize),
    Actual(usize),
}

/// Whether the order of a list of this type means nothing.
pub fn has_free_order(kind: &Type) -> bool {
    matches!(kind, Type::Set { .. } | Type::Dict { ordered: false, .. })
}

/// An item that is left over, unless all can be paired. `suits` compares an expected item with an
/// actual one.
pub fn unpaired(
    expected: &[Value],
    actual: &[Value],
    item_type: &Type,
    options: &Comparison,
    suits: impl Fn(&Value, &Value) -> bool,
) -> Option<Unpaired> {
    let mut seekers = sketch_all(expected, item_type, options);
    seekers.sort_by(|one, other| one.sketch.sum.total_cmp(&other.sketch.sum));
    let mut items = sketch_all(actual, item_type, options);
    items.sort_by(|one, other| {
        let by_shape = one.sketch.shape.cmp(&other.sketch.shape);
        by_shape.then(one.sketch.sum.total_cmp(&other.sketch.sum))
    });

    let mut matching = Matching {
        candidates: seekers
            .iter()
            .map(|seeker| seeker.sketch.candidates_among(&items))
            .collect(),
        suits: |seeker: usize, item: usize| {
            suits(&expected[seekers[seeker].index], &actual[items[item].index])
        },
        holders: vec![0; items.len()],
        free: (0..items.len()).collect(),
        taken: BTreeSet::new(),
    };
    for (position, seeker) in seekers.iter().enumerate() {
        if !matching.add(position) {
            return Some(Unpaired::Expected(seeker.index));
        }
    }
    let left_over = matching.free.iter().map(|&item| items[item].index);
    left_over.min().map(Unpaired::Actual)
}

/// A pairing under way. Each expected item, called a seeker, comes to hold one actual item.
struct Matching<F> {
    /// For each seeker, the items that may suit it.
    candidates: Vec<Range<usize>>,
    /// Whether an item does suit a seeker.
    suits: F,
    /// For each taken item, its seeker.
    holders: Vec<usize>,
    free: BTreeSet<usize>,
    taken: BTreeSet<usize>,
}

/// An item, and the seeker that is to get it.
#[derive(Clone, Copy)]
struct Handover {
    item: usize,
    receiver: usize,
}

impl<F: Fn(usize, usize) -> bool> Matching<F> {
    /// Finds the newcomer an item, moving others on if it must. After a failure the matching is of
    /// no further use.
    fn add(&mut self, newcomer: usize) -> bool {
        // What each seeker that the search has reached would hand over, if it found another item.
        let mut offers = HashMap::new();
        let mut waiting = VecDeque::from([newcomer]);
        while let Some(receiver) = waiting.pop_front() {
            let candidates = self.candidates[receiver].clone();
            let suits = |item: &usize| (self.suits)(receiver, *item);
            if let Some(item) = self.free.range(candidates.clone()).copied().find(suits) {
                self.settle(Handover { item, receiver }, &offers);
                return true;
            }
            let held_by_others: Vec<_> = self
                .taken
                .range(candidates)
                .copied()
                .filter(suits)
                .collect();
            for item in held_by_others {
                // An item leaves `taken` until the search ends, so that it is looked at once.
                self.taken.remove(&item);
                let holder = self.holders[item];
                offers.insert(holder, Handover { item, receiver });
                waiting.push_back(holder);
            }
        }
        false
    }

    /// Gives out a free item. Its receiver hands over the item that it held, and so on back to the
    /// newcomer.
    fn settle(&mut self, first: Handover, offers: &HashMap<usize, Handover>) {
        self.free.remove(&first.item);
        self.taken.insert(first.item);
        self.taken.extend(offers.values().map(|offer| offer.item));
        let mut next = Some(first);
        while let Some(Handover { item, receiver }) = next {
            self.holders[item] = receiver;
            next = offers.get(&receiver).copied();
        }
    }
}

/// An item's sketch, and where the item stands in its collection.
struct Sketched {
    index: usize,
    sketch: Sketch,
}

fn sketch_all(items: &[Value], kind: &Type, options: &Comparison) -> Vec<Sketched> {
    let sketched = |(index, item)| Sketched {
        index,
        sketch: Sketch::of(item, kind, options, ListOrder::ByType),
    };
    items.iter().enumerate().map(sketched).collect()
}

/// A summary of an item. Two items can suit each other only if they have one shape, and their sums
/// are within the expected one's slack.
#[derive(Default)]
struct Sketch {
    /// A hash of all that must be equal.
    shape: u64,
    /// A weighted sum of the numbers that may differ.
    sum: f64,
    slack: f64,
}

/// How a sketch knows whether the order of a list counts.
#[derive(Clone, Copy, PartialEq)]
enum ListOrder {
    ByType,
    /// It does not know, under a union that has a set or a dict in it, so it ignores all order.
    Unknown,
}

impl Sketch {
    fn of(value: &Value, kind: &Type, options: &Comparison, mut order: ListOrder) -> Self {
        if matches!(kind, Type::Union { .. }) && holds_set_or_dict(kind) {
            order = ListOrder::Unknown;
        }
        let mut whole = Self::default();
        match value {
            Value::List(items) => {
                let is_ordered = order == ListOrder::ByType && !has_free_order(kind);
                for (index, item) in items.iter().enumerate() {
                    let part = Self::of(item, &kind.item(index), options, order);
                    whole.add(hash(is_ordered.then_some(index)), part);
                }
            }
            Value::Map(entries) => {
                for (key, value) in entries.iter() {
                    whole.add(hash(key), Self::of(value, &kind.item(0), options, order));
                }
            }
            Value::Text(text) => whole.shape = hash(normalised(text, options)),
            scalar => match scalar.as_float() {
                Some(number) if has_tolerance(options) => return Self::of_number(number, options),
                _ => whole.shape = hash(exact_spelling(scalar)),
            },
        }
        whole
    }

    fn of_number(number: f64, options: &Comparison) -> Self {
        let sum = number.clamp(-LARGEST_TERM, LARGEST_TERM);
        Self {
            shape: 0,
            sum,
            slack: allowance(number, options) * (1.0 + ROUNDING) + sum.abs() * ROUNDING,
        }
    }

    /// Takes in a part. `place` is a hash of its index or key, and gives it a weight from 1 to 2,
    /// so that `[1, -1]` and `[2, -2]` have different sums.
    fn add(&mut self, place: u64, part: Self) {
        let weight = 1.0 + place as f64 / u64::MAX as f64;
        self.shape = self.shape.wrapping_add(hash((place, part.shape)));
        self.sum += weight * part.sum;
        self.slack += weight * part.slack;
    }

    /// The positions of the items that could suit this one. They are sorted by shape, then by sum.
    fn candidates_among(&self, sorted: &[Sketched]) -> Range<usize> {
        let lowest = (self.shape, self.sum - self.slack);
        let highest = (self.shape, self.sum + self.slack);
        let key = |item: &Sketched| (item.sketch.shape, item.sketch.sum);
        let start = sorted.partition_point(|item| key(item) < lowest);
        let end = sorted.partition_point(|item| key(item) <= highest);
        start..end.max(start)
    }
}

fn holds_set_or_dict(kind: &Type) -> bool {
    match kind {
        Type::Set { .. } | Type::Dict { .. } => true,
        Type::List { item, .. } => holds_set_or_dict(item),
        Type::Tuple { items: parts } | Type::Union { options: parts } => {
            parts.iter().any(holds_set_or_dict)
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
    use crate::judge::compare::Comparer;
    use crate::judge::testing::options;
    use proptest::prelude::*;
    use std::cell::Cell;

    /// Tries every order of `actual`.
    fn some_order_fits(
        expected: &[Value],
        actual: &[Value],
        suits: &dyn Fn(&Value, &Value) -> bool,
    ) -> bool {
        let Some((first, rest)) = expected.split_first() else {
            return actual.is_empty();
        };
        (0..actual.len()).any(|index| {
            let others = [&actual[..index], &actual[index + 1..]].concat();
            suits(first, &actual[index]) && some_order_fits(rest, &others, suits)
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, ..crate::tasks::seeded() })]

        #[test]
        fn a_pairing_is_found_whenever_one_exists(
            rows in prop::collection::vec([-1..3i64, -1..3i64, -1..3i64, -1..3i64], 0..6),
            kind in prop::sample::select(vec!["any", "set[int]", "set[int] | none"]),
            given in prop::sample::select(vec!["", "tolerance: 1", "relative_tolerance: 1.5"]),
        ) {
            let kind: Type = kind.parse().unwrap();
            let options = options(given);
            let comparer = Comparer { options: &options, notation: Default::default() };
            let expected: Vec<_> = rows.iter().map(|row| Value::list([row[0], row[1]])).collect();
            let actual: Vec<_> = rows.iter().map(|row| Value::list([row[2], row[3]])).collect();
            let suits =
                |wanted: &Value, got: &Value| comparer.value_difference(wanted, got, &kind).is_none();
            let is_paired = unpaired(&expected, &actual, &kind, &options, suits).is_none();
            prop_assert_eq!(is_paired, some_order_fits(&expected, &actual, &suits));
        }
    }

    #[test]
    fn a_long_list_takes_about_one_comparison_an_item() {
        const LENGTH: usize = 2000;
        let numbers = 0..LENGTH as i64;
        let expected: Vec<_> = numbers
            .map(|number| Value::list([number, -number]))
            .collect();
        let mut actual: Vec<_> = expected.iter().rev().cloned().collect();
        actual[0] = Value::list([0, 0]);
        for (kind, given) in [
            ("any", ""),
            ("any", "tolerance: 0.000001"),
            ("list[int] | none", "tolerance: 0.000001"),
        ] {
            let comparisons = Cell::new(0);
            let suits = |wanted: &Value, got: &Value| {
                comparisons.set(comparisons.get() + 1);
                wanted == got
            };
            let kind = kind.parse().unwrap();
            let found = unpaired(&expected, &actual, &kind, &options(given), suits);
            assert!(matches!(found, Some(Unpaired::Expected(index)) if index == LENGTH - 1));
            assert!(comparisons.get() < 2 * LENGTH);
        }
    }
}
