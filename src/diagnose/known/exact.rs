//! The search for one mistake, or two, that predict every answer of a solution.

use super::{Facet, Hypothesis, Matcher};
use crate::model::Trial;
use std::collections::BTreeMap;

/// How many trials are looked at to see how much a hypothesis leaves to chance.
const TRIALS_FOR_CHANCE: usize = 20;

/// The trials of one facet.
struct FacetEvidence<'t> {
    facet: Facet,
    /// Failures come first, because they refute a wrong guess at once.
    trials: Vec<&'t Trial<'t>>,
    /// For each mistake, whether it predicts all these trials by itself.
    fits_alone: Vec<bool>,
}

/// How much a hypothesis leaves open. Of those that fit, the least loose is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Looseness {
    /// How often a mistake must be taken not to be at work on some facet.
    exceptions: usize,
    /// How many answers it allows, over a few trials.
    choices: usize,
}

impl Matcher<'_> {
    /// The best hypothesis that predicts all the evidence: of one mistake if any will do, else of
    /// two. Each may be confined to some facets.
    pub fn exact_hypothesis(&self, evidence: &[&Trial]) -> Option<Hypothesis> {
        let facets = self.split_by_facet(evidence);
        let best_of = |guesses: Vec<Vec<usize>>| {
            guesses
                .into_iter()
                .filter_map(|mistakes| self.fit(mistakes, &facets))
                .min_by_key(|hypothesis| self.looseness(hypothesis, evidence))
        };
        let count = self.catalogue().len();
        best_of(singles(count)).or_else(|| best_of(pairs(count)))
    }

    fn split_by_facet<'t>(&self, evidence: &[&'t Trial<'t>]) -> Vec<FacetEvidence<'t>> {
        let mut by_facet: BTreeMap<Facet, Vec<&Trial>> = BTreeMap::new();
        for &trial in evidence {
            let facet = self.engine.mistakes.facet(&trial.case.input);
            by_facet.entry(facet).or_default().push(trial);
        }
        let mut facets = Vec::new();
        for (facet, mut trials) in by_facet {
            trials.sort_by_key(|trial| !trial.went_wrong());
            let fits_alone = (0..self.catalogue().len())
                .map(|mistake| self.predicts_all(&[mistake], &trials))
                .collect();
            facets.push(FacetEvidence {
                facet,
                trials,
                fits_alone,
            });
        }
        facets
    }

    /// The hypothesis that the solution makes these mistakes, unless some facet refutes it.
    fn fit(&self, mistakes: Vec<usize>, facets: &[FacetEvidence]) -> Option<Hypothesis> {
        let mut by_facet = BTreeMap::new();
        for evidence in facets {
            by_facet.insert(evidence.facet, self.part_that_fits(&mistakes, evidence)?);
        }
        Some(Hypothesis { mistakes, by_facet })
    }

    /// Those of the mistakes that predict the trials of one facet: all, else one, else none if
    /// nothing fails there.
    fn part_that_fits(&self, mistakes: &[usize], evidence: &FacetEvidence) -> Option<Vec<usize>> {
        if mistakes.len() > 1 && self.predicts_all(mistakes, &evidence.trials) {
            return Some(mistakes.to_vec());
        }
        if let Some(&single) = mistakes.iter().find(|&&one| evidence.fits_alone[one]) {
            return Some(vec![single]);
        }
        let has_failures = evidence.trials[0].went_wrong();
        if has_failures { None } else { Some(Vec::new()) }
    }

    fn predicts_all(&self, mistakes: &[usize], trials: &[&Trial]) -> bool {
        trials.iter().all(|trial| self.predicts(mistakes, trial))
    }

    fn looseness(&self, hypothesis: &Hypothesis, evidence: &[&Trial]) -> Looseness {
        let mistakes = &hypothesis.mistakes;
        let facets = hypothesis.by_facet.values();
        let sample = evidence.iter().take(TRIALS_FOR_CHANCE);
        Looseness {
            exceptions: facets.map(|at_work| mistakes.len() - at_work.len()).sum(),
            choices: sample
                .map(|trial| self.answers_with(mistakes, &trial.case.input).len())
                .sum(),
        }
    }
}

fn singles(count: usize) -> Vec<Vec<usize>> {
    (0..count).map(|mistake| vec![mistake]).collect()
}

fn pairs(count: usize) -> Vec<Vec<usize>> {
    let mut pairs = Vec::new();
    for first in 0..count {
        for second in first + 1..count {
            pairs.push(vec![first, second]);
        }
    }
    pairs
}
