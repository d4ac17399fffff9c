//! Fine likenesses between failures, and which of them are no coincidence.
//!
//! Every wrong number is off by something, so one mistake scatters its failures over many offsets
//! or lengths. A pattern may split them only if it is striking, if it prevails, or if a few
//! patterns together leave no failure out.

use super::relation::{ONE, Relation};
use crate::model::Value;
use indexmap::IndexMap;

/// So many patterns may still be separate mistakes, and so many failures may be a trend.
const FEW: usize = 3;
/// A pattern is common if at least one failure in so many shows it.
const COMMON: usize = 5;

/// A likeness between failures that may be a coincidence.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    Relation(Relation),
    /// The letters of the first words of a complaint.
    Complaint(String),
}

impl Pattern {
    /// For a failure of which nothing is known but a free text, such as a checker's or that of a
    /// program that died. Its details, which vary with the input, are dropped.
    pub fn of_complaint(text: &str) -> Self {
        Self::of_words(text.split([':', '\n']).next().unwrap_or_default())
    }

    /// As [`Self::of_complaint`], but all the letters count.
    pub fn of_words(text: &str) -> Self {
        let letters = text.chars().filter(|character| character.is_alphabetic());
        Self::Complaint(letters.collect())
    }
}

/// What one failure shows.
pub struct Sighting<'a> {
    pub pattern: Option<Pattern>,
    pub answer: Option<&'a Value>,
}

/// A pattern, and how many failures show it.
struct Tally<'a> {
    pattern: &'a Pattern,
    count: usize,
}

/// The patterns that are no coincidence, among failures of one manner.
pub fn borne_out<'a>(sightings: &'a [Sighting]) -> Vec<&'a Pattern> {
    if is_one_answer_in_many_guises(sightings) {
        return Vec::new();
    }
    let tallies = tally(sightings);
    let is_seen = |relation| {
        let pattern = Pattern::Relation(relation);
        tallies.iter().any(|tally| *tally.pattern == pattern)
    };
    let lengths_scatter = is_seen(Relation::TooShort) && is_seen(Relation::TooLong);
    let is_common = |tally: &Tally| tally.count * COMMON >= sightings.len();
    let (mut convincing, doubtful): (Vec<_>, Vec<_>) = tallies
        .into_iter()
        .partition(|tally| is_striking(tally.pattern, lengths_scatter) && is_common(tally));

    let remaining = sightings.len() - total(&convincing);
    let leave_none_out = account_for_all(&doubtful, remaining);
    let only_one_recurs = doubtful.iter().filter(|tally| tally.count > 1).count() == 1;
    for tally in doubtful {
        let is_majority = tally.count * 2 > remaining;
        let stands_out = only_one_recurs && is_common(&tally);
        let prevails = tally.count >= FEW && (is_majority || stands_out);
        if leave_none_out || prevails {
            convincing.push(tally);
        }
    }
    convincing.into_iter().map(|tally| tally.pattern).collect()
}

/// Whether the solution gives one fixed answer, which relates to each expectation in another way.
fn is_one_answer_in_many_guises(sightings: &[Sighting]) -> bool {
    let [first, others @ ..] = sightings else {
        return false;
    };
    first.answer.is_some()
        && others.iter().all(|other| other.answer == first.answer)
        && others.iter().any(|other| other.pattern != first.pattern)
}

fn tally<'a>(sightings: &'a [Sighting]) -> Vec<Tally<'a>> {
    let mut counts: IndexMap<&Pattern, usize> = IndexMap::new();
    for pattern in sightings.iter().filter_map(|seen| seen.pattern.as_ref()) {
        *counts.entry(pattern).or_default() += 1;
    }
    let counts = counts.into_iter();
    counts
        .map(|(pattern, count)| Tally { pattern, count })
        .collect()
}

fn total(tallies: &[Tally]) -> usize {
    tallies.iter().map(|tally| tally.count).sum()
}

/// Whether a pattern hardly ever comes about by chance.
fn is_striking(pattern: &Pattern, lengths_scatter: bool) -> bool {
    match pattern {
        Pattern::Relation(Relation::OffBy(_)) | Pattern::Complaint(_) => false,
        Pattern::Relation(Relation::TooShort | Relation::TooLong) => !lengths_scatter,
        Pattern::Relation(_) => true,
    }
}

/// Whether a few patterns, each of which tells something, cover all the `remaining` failures.
fn account_for_all(tallies: &[Tally], remaining: usize) -> bool {
    let tells_something = |tally: &Tally| match tally.pattern {
        _ if tally.count > 1 => true,
        Pattern::Relation(Relation::OffBy(offset)) => offset.abs() == ONE && remaining == 1,
        Pattern::Relation(_) => true,
        Pattern::Complaint(_) => tallies.len() < FEW,
    };
    tallies.len() <= FEW && tallies.iter().all(tells_something) && total(tallies) == remaining
}
