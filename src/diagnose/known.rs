//! Finds the known mistakes that predict a solution's answers, the right ones too.

use crate::model::{
    Blame, Case, Engine, Examiner, Expectation, FlawKind, Input, Mistake, MistakeSet, Trial, Value,
};
use std::collections::BTreeMap;

type Facet = Option<&'static str>;

/// Which mistakes are at work for each kind of input.
#[derive(Clone, Debug, Default)]
pub struct Model {
    pub mistakes: Vec<usize>,
    by_facet: BTreeMap<Facet, Vec<usize>>,
}

pub struct Matcher<'a> {
    pub engine: &'static Engine,
    pub examiner: &'a dyn Examiner,
}

fn slips(mistakes: impl IntoIterator<Item = usize>) -> MistakeSet {
    mistakes
        .into_iter()
        .fold(MistakeSet::default(), MistakeSet::with)
}

/// Equal but for the quotes around digits, which a free cell may have.
pub fn looks_the_same(a: &Value, b: &Value) -> bool {
    a == b || a.to_string().replace('"', "") == b.to_string().replace('"', "")
}

impl Model {
    fn slips(&self, facet: Facet, keep: impl Fn(usize) -> bool) -> MistakeSet {
        slips(
            self.by_facet
                .get(&facet)
                .unwrap_or(&self.mistakes)
                .iter()
                .copied()
                .filter(|&mistake| keep(mistake)),
        )
    }

    /// The kinds of input to which this mistake is confined, if it is.
    pub fn confined_to(&self, mistake: usize) -> Vec<&'static str> {
        let with: Vec<_> = self
            .by_facet
            .iter()
            .filter(|(_, active)| active.contains(&mistake))
            .filter_map(|(facet, _)| *facet)
            .collect();
        if with.len() < self.by_facet.len() {
            with
        } else {
            Vec::new()
        }
    }
}

impl Matcher<'_> {
    pub fn mistake(&self, index: usize) -> &'static Mistake {
        &self.engine.mistakes.catalogue()[index]
    }

    fn predicts(&self, slips: MistakeSet, trial: &Trial) -> bool {
        let answers = self.engine.mistakes.mistaken(&trial.case.input, slips);
        let spoilt = trial
            .observation
            .flaws
            .iter()
            .any(|flaw| flaw.kind == FlawKind::Conduct);
        match trial.observation.value().filter(|_| !spoilt) {
            None => answers.is_empty(),
            Some(actual) if matches!(trial.case.expect, Expectation::Any(_)) => {
                answers.iter().any(|answer| looks_the_same(answer, actual))
            }
            Some(actual) => answers
                .iter()
                .any(|answer| self.examiner.accepts(&trial.case, answer, actual)),
        }
    }

    pub fn explains(&self, model: &Model, trial: &Trial) -> bool {
        self.predicts(
            model.slips(self.engine.mistakes.facet(&trial.case.input), |_| true),
            trial,
        )
    }

    /// Whether a solution with these mistakes may fail on the call.
    pub fn would_fail(&self, slips: MistakeSet, call: &Input) -> bool {
        let Ok(expect) = self.engine.solver.expectation(call) else {
            return false;
        };
        let (answers, case) = (
            self.engine.mistakes.mistaken(call, slips),
            Case::unstored(call.clone(), expect),
        );
        let is_right = |answer: &Value| {
            case.expect
                .answers()
                .iter()
                .any(|expected| self.examiner.accepts(&case, expected, answer))
        };
        answers.is_empty() || !answers.iter().all(is_right)
    }

    /// Whether the model fails on the call with only this mistake, and with all but this one.
    pub fn fails_with_and_without(
        &self,
        model: &Model,
        mistake: usize,
        call: &Input,
    ) -> (bool, bool) {
        let fails = |keep: &dyn Fn(usize) -> bool| {
            let slips = model.slips(self.engine.mistakes.facet(call), keep);
            slips != MistakeSet::default() && self.would_fail(slips, call)
        };
        (
            fails(&|other| other == mistake),
            fails(&|other| other != mistake),
        )
    }

    /// One mistake or two that predict every answer, each perhaps for some kinds of input only.
    pub fn exact_model(&self, evidence: &[&Trial]) -> Option<Model> {
        let mut by_facet: BTreeMap<Facet, Vec<&Trial>> = BTreeMap::new();
        for &trial in evidence {
            by_facet
                .entry(self.engine.mistakes.facet(&trial.case.input))
                .or_default()
                .push(trial);
        }
        // Failures go first: they refute a wrong guess at once.
        by_facet
            .values_mut()
            .for_each(|trials| trials.sort_by_key(|trial| !trial.went_wrong()));
        let count = self.engine.mistakes.catalogue().len();
        let fits = |mistakes: &[usize], trials: &[&Trial]| {
            trials
                .iter()
                .all(|trial| self.predicts(slips(mistakes.iter().copied()), trial))
        };
        let alone: BTreeMap<_, Vec<_>> = by_facet
            .iter()
            .map(|(facet, trials)| {
                (
                    *facet,
                    (0..count).map(|mistake| fits(&[mistake], trials)).collect(),
                )
            })
            .collect();
        let model = |mistakes: Vec<usize>| {
            let active = |(facet, trials): (&Facet, &Vec<&Trial>)| {
                let single = || {
                    mistakes
                        .iter()
                        .find(|&&mistake| alone[facet][mistake])
                        .map(|&mistake| vec![mistake])
                };
                let both =
                    (mistakes.len() > 1 && fits(&mistakes, trials)).then(|| mistakes.clone());
                Some((
                    *facet,
                    both.or_else(single)
                        .or_else(|| (!trials[0].went_wrong()).then(Vec::new))?,
                ))
            };
            Some(Model {
                by_facet: by_facet.iter().map(active).collect::<Option<_>>()?,
                mistakes,
            })
        };
        // The best model has the fewest exceptions, and leaves the least to chance.
        let looseness = |model: &Model| {
            let exceptions: usize = model
                .by_facet
                .values()
                .map(|active| model.mistakes.len() - active.len())
                .sum();
            let choices = evidence.iter().take(20).map(|trial| {
                self.engine
                    .mistakes
                    .mistaken(&trial.case.input, slips(model.mistakes.iter().copied()))
                    .len()
            });
            (exceptions, choices.sum::<usize>())
        };
        let pairs = || {
            (0..count).flat_map(|first| (first + 1..count).map(move |second| vec![first, second]))
        };
        let best_single = (0..count)
            .filter_map(|mistake| model(vec![mistake]))
            .min_by_key(looseness);
        best_single.or_else(|| pairs().filter_map(model).min_by_key(looseness))
    }

    /// A mistake that is at work beside an unknown one. The bar is high: a confident wrong diagnosis is worse than none.
    pub fn partial_model(
        &self,
        evidence: &[&Trial],
        blame: &dyn Fn(&Trial) -> Option<Blame>,
    ) -> Option<Model> {
        let support = |mistake: usize| {
            let (slips, rule) = (slips([mistake]), self.mistake(mistake).rule);
            let (mut predicted, mut affected, mut others, mut is_its_own) =
                (0, 0, Vec::new(), false);
            // Passes go first here: one that the mistake would have failed refutes it.
            for trial in evidence
                .iter()
                .filter(|trial| !trial.went_wrong())
                .chain(evidence.iter().filter(|trial| trial.went_wrong()))
            {
                match (trial.went_wrong(), self.predicts(slips, trial)) {
                    (false, true) => {}
                    (false, false) => return None,
                    (true, true) => {
                        (predicted, affected) = (predicted + 1, affected + 1);
                        // Another fault can echo a mistake exactly: a board that fails to merge stays full, and is lost.
                        is_its_own |= blame(trial) == Some(Blame::new(rule, true));
                    }
                    (true, false) if self.would_fail(slips, &trial.case.input) => affected += 1,
                    (true, false) => others.push(blame(trial).map(|blame| blame.rule)),
                }
            }
            // If the other failures break the same rule, this is more likely a part of one wider mistake.
            let is_distinct = !others.is_empty()
                && others.iter().filter(|other| **other == Some(rule)).count() * 10 < others.len();
            let some_pass = evidence.iter().any(|trial| !trial.went_wrong());
            (predicted >= 5
                && predicted * 3 >= affected * 2
                && is_distinct
                && is_its_own
                && some_pass)
                .then_some((predicted, std::cmp::Reverse(mistake)))
        };
        let (_, std::cmp::Reverse(mistake)) = (0..self.engine.mistakes.catalogue().len())
            .filter_map(support)
            .max()?;
        Some(Model {
            mistakes: vec![mistake],
            by_facet: BTreeMap::new(),
        })
    }
}

/// The mistake under which exactly these answers can come up.
pub fn mistake_behind_choices(
    engine: &Engine,
    seen: &[(&Input, Vec<Value>)],
) -> Option<&'static Mistake> {
    let matches = |mistake: &usize| {
        seen.iter().all(|(call, answers)| {
            let possible = engine.mistakes.mistaken(call, slips([*mistake]));
            possible.len() == answers.len()
                && possible
                    .iter()
                    .all(|answer| answers.iter().any(|other| looks_the_same(answer, other)))
        })
    };
    (0..engine.mistakes.catalogue().len())
        .find(matches)
        .map(|index| &engine.mistakes.catalogue()[index])
}
