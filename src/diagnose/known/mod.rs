//! Finds the known mistakes that predict a solution's answers, the right ones too.
//!
//! A built-in task has a catalogue of mistakes and can act out any set of them. A [`Hypothesis`]
//! says which of them a solution makes. [`exact`] looks for one that predicts every answer, and
//! [`partial`] for a mistake that is at work beside an unknown one.
//!
//! A mistake is referred to by its index in the catalogue.

mod exact;
mod partial;

use crate::model::{
    Case, Engine, Examiner, Expectation, FlawKind, Input, Mistake, MistakeSet, Trial, Value,
};
use std::collections::BTreeMap;

/// A kind of input to which a mistake can be confined, such as a direction. Inputs need have none.
type Facet = Option<&'static str>;

/// A guess at which mistakes a solution makes.
pub struct Hypothesis {
    pub mistakes: Vec<usize>,
    /// Those of them that are at work on each facet. On one that is not listed, all are.
    by_facet: BTreeMap<Facet, Vec<usize>>,
}

impl Hypothesis {
    fn at_work_on(&self, facet: Facet) -> &[usize] {
        self.by_facet.get(&facet).unwrap_or(&self.mistakes)
    }

    /// The facets to which this mistake is confined; none if it is at work on all.
    pub fn confined_to(&self, mistake: usize) -> Vec<&'static str> {
        let facets: Vec<_> = self
            .by_facet
            .iter()
            .filter(|(_, at_work)| at_work.contains(&mistake))
            .filter_map(|(facet, _)| *facet)
            .collect();
        if facets.len() < self.by_facet.len() {
            facets
        } else {
            Vec::new()
        }
    }
}

/// Compares what mistakes would do with what a solution did. It never asks the solution.
pub struct Matcher<'a> {
    pub engine: &'static Engine,
    /// Says which answers count as equal.
    pub examiner: &'a dyn Examiner,
}

impl Matcher<'_> {
    pub fn catalogue(&self) -> &'static [Mistake] {
        self.engine.mistakes.catalogue()
    }

    /// Whether the hypothesis predicts what the solution did in this trial.
    pub fn explains(&self, hypothesis: &Hypothesis, trial: &Trial) -> bool {
        self.predicts(self.at_work(hypothesis, &trial.case.input), trial)
    }

    /// Whether a solution with these mistakes may fail on the input.
    pub fn would_fail(&self, mistakes: MistakeSet, input: &Input) -> bool {
        let Ok(expect) = self.engine.solver.expectation(input) else {
            return false;
        };
        let case = Case::unstored(input.clone(), expect);
        let is_right = |answer: &Value| {
            let mut right = case.expect.answers().iter();
            right.any(|expected| self.examiner.accepts(&case, expected, answer))
        };
        let answers = self.engine.mistakes.mistaken(input, mistakes);
        answers.is_empty() || !answers.iter().all(is_right)
    }

    /// Whether this one of the hypothesis's mistakes is enough to fail on the input.
    pub fn fails_with_only(&self, hypothesis: &Hypothesis, mistake: usize, input: &Input) -> bool {
        self.at_work(hypothesis, input).contains(&mistake)
            && self.would_fail(set_of(&[mistake]), input)
    }

    /// Whether the hypothesis would still fail on the input if this mistake were mended.
    pub fn fails_without(&self, hypothesis: &Hypothesis, mistake: usize, input: &Input) -> bool {
        let mut others = self.at_work(hypothesis, input).to_vec();
        others.retain(|&other| other != mistake);
        !others.is_empty() && self.would_fail(set_of(&others), input)
    }

    fn at_work<'h>(&self, hypothesis: &'h Hypothesis, input: &Input) -> &'h [usize] {
        hypothesis.at_work_on(self.engine.mistakes.facet(input))
    }

    /// Whether a solution with these mistakes could have done what was done in this trial.
    fn predicts(&self, mistakes: &[usize], trial: &Trial) -> bool {
        let possible = self.answers_with(mistakes, &trial.case.input);
        let is_spoilt = trial.flaw(FlawKind::Conduct).is_some();
        let Some(actual) = trial.observation.value().filter(|_| !is_spoilt) else {
            return possible.is_empty();
        };
        possible.iter().any(|answer| match trial.case.expect {
            // The judge would accept any right answer here, so it cannot tell them apart.
            Expectation::Any(_) => self.engine.rules.same_answer(answer, actual),
            _ => self.examiner.accepts(&trial.case, answer, actual),
        })
    }

    /// Every answer that a solution with these mistakes may give: none if it crashes or hangs.
    fn answers_with(&self, mistakes: &[usize], input: &Input) -> Vec<Value> {
        self.engine.mistakes.mistaken(input, set_of(mistakes))
    }
}

fn set_of(mistakes: &[usize]) -> MistakeSet {
    let indices = mistakes.iter().copied();
    indices.fold(MistakeSet::default(), MistakeSet::with)
}

/// The mistake under which a random function gives exactly the answers that were seen for each
/// input.
pub fn mistake_behind_choices(
    engine: &Engine,
    seen: &[(&Input, Vec<Value>)],
) -> Option<&'static Mistake> {
    let is_among = |answer: &Value, answers: &[Value]| {
        let mut answers = answers.iter();
        answers.any(|other| engine.rules.same_answer(answer, other))
    };
    let gives_what_was_seen = |mistake: usize| {
        seen.iter().all(|(input, answers)| {
            let possible = engine.mistakes.mistaken(input, set_of(&[mistake]));
            possible.len() == answers.len() && possible.iter().all(|one| is_among(one, answers))
        })
    };
    let catalogue = engine.mistakes.catalogue();
    let index = (0..catalogue.len()).find(|&mistake| gives_what_was_seen(mistake))?;
    Some(&catalogue[index])
}
