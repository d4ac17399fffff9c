//! Every input that is made up for a task comes from here, so that none breaks its `assume`.

use super::assumptions::Assumptions;
use super::inputs::{self, Source};
use super::maker::{LARGEST_SIZE, Maker, SMALL_SIZE};
use super::{is_generated, piped, valid};
use crate::diagnose::{Scope, must_refuse};
use crate::locale::tr;
use crate::model::{Case, Expectation, Function, Input, Setting, Task, TaskFault};
use crate::solution::Setup;
use crate::work_queue::lock;
use anyhow::bail;
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::Mutex;

/// How many calls are drawn for `--deep`, where there are too many to list.
const DEEP_DRAWS: usize = 5000;
/// How many inputs `--deep` makes for a whole program, which starts anew for each.
const DEEP_RUNS: usize = 1500;
/// How many inputs a maker is asked for, in the hope of a smaller failing one.
const SMALL_INPUTS: usize = 300;
/// How many stored inputs the search for valid ones starts from.
const MOST_EXAMPLES: usize = 200;

/// What each search for valid inputs found, by its subject, seed and count, so that a class pays for one search.
static SEARCHES: Mutex<BTreeMap<(String, u64, usize), valid::Found>> = Mutex::new(BTreeMap::new());

/// Cases that lack only their answers. They are made as they are needed, since there may be very many.
pub type Drafts = Box<dyn Iterator<Item = Case> + Send>;

/// Made-up inputs, and what their teacher should know of them.
pub struct Supplied {
    pub drafts: Drafts,
    pub advice: Option<String>,
}

/// Makes up valid inputs for one task.
pub struct Supply<'a> {
    task: &'a Task,
    setup: &'a Setup,
    pub assumptions: Assumptions<'a>,
    /// Opened on first use: students usually get a task without it.
    maker: OnceCell<Maker<'a>>,
}

impl<'a> Supply<'a> {
    pub fn new(task: &'a Task, setup: &'a Setup) -> Self {
        Self {
            task,
            setup,
            assumptions: Assumptions::new(task, setup),
            maker: OnceCell::new(),
        }
    }

    /// Every valid input of the function, if there are few enough, or else many seeded ones.
    pub fn explore(&self, function: &Function) -> anyhow::Result<Supplied> {
        let seed = self.setup.seed;
        match Source::of(self.task, function) {
            Source::Engine(engine) => {
                return Ok(plain(engine.inputs.explore(&function.name, seed)));
            }
            Source::Signature => {
                if let Some(all) = inputs::every_call(function) {
                    return self.only_valid(function, drafts_of(all));
                }
            }
            Source::Maker(_) | Source::StoredBytes | Source::StoredCalls => {}
        }
        let count = if self.task.is_whole_program() {
            DEEP_RUNS
        } else {
            DEEP_DRAWS
        };
        self.sample(function, seed, count)
    }

    /// About `count` seeded inputs, besides those at the edges of a signature.
    pub fn sample(&self, function: &Function, seed: u64, count: usize) -> anyhow::Result<Supplied> {
        match Source::of(self.task, function) {
            Source::Engine(engine) => Ok(plain(engine.inputs.sample(&function.name, count))),
            Source::Maker(setting) => {
                let made = self
                    .maker(setting)?
                    .make(function, seed, count, LARGEST_SIZE)?;
                self.only_valid(function, self.like_the_first_case(made))
            }
            Source::StoredBytes => {
                self.only_valid(function, piped::mutated(self.task, seed, count)?)
            }
            Source::Signature if function.assume.is_none() => {
                Ok(plain(inputs::drawn(function, seed, count)))
            }
            Source::Signature | Source::StoredCalls => self.search(function, seed, count),
        }
    }

    /// Small inputs from the task's maker; none if it has no maker.
    pub fn small_inputs(&self, function: &Function) -> anyhow::Result<Vec<Input>> {
        let Source::Maker(setting) = Source::of(self.task, function) else {
            return Ok(Vec::new());
        };
        self.maker(setting)?
            .make(function, self.setup.seed, SMALL_INPUTS, SMALL_SIZE)
    }

    fn maker(&self, setting: &'a Setting) -> anyhow::Result<&Maker<'a>> {
        if let Some(maker) = self.maker.get() {
            return Ok(maker);
        }
        let maker = Maker::open(self.task, setting, self.setup)?;
        Ok(self.maker.get_or_init(|| maker))
    }

    /// A program's cases may be all that says how its output is compared.
    fn like_the_first_case(&self, inputs: Vec<Input>) -> Vec<Case> {
        match piped::comparable_cases(self.task).next() {
            Some(like) => inputs
                .iter()
                .map(|input| piped::draft(self.task, input, like))
                .collect(),
            None => drafts_of(inputs),
        }
    }

    fn only_valid(&self, function: &Function, mut drafts: Vec<Case>) -> anyhow::Result<Supplied> {
        self.assumptions
            .keep_valid(&mut drafts, |draft| &draft.input)?;
        ensure_some(function, drafts.len())?;
        Ok(Supplied {
            drafts: Box::new(drafts.into_iter()),
            advice: None,
        })
    }

    fn search(&self, function: &Function, seed: u64, count: usize) -> anyhow::Result<Supplied> {
        let own = || {
            let cases = self.task.visible_cases();
            cases.filter(|case| *case.input.function() == function.name && !must_refuse(case))
        };
        let stored = own().map(|case| &case.input);
        let key = (self.assumptions.fingerprint(function, stored), seed, count);
        let known = lock(&SEARCHES).get(&key).cloned();
        let found = match known {
            Some(found) => found,
            None => {
                // What `generate` writes must not depend on what it wrote before.
                let examples = own().filter(|case| !is_generated(case)).take(MOST_EXAMPLES);
                let examples = examples.map(|case| case.input.clone()).collect();
                let found = self.search_from(examples, function, seed, count)?;
                lock(&SEARCHES).insert(key, found.clone());
                found
            }
        };
        ensure_some(function, found.inputs.len())?;
        let assume = function.assume.as_ref();
        Ok(Supplied {
            advice: assume.filter(|_| !found.are_varied).map(too_tight),
            ..plain(found.inputs)
        })
    }

    fn search_from(
        &self,
        examples: Vec<Input>,
        function: &Function,
        seed: u64,
        count: usize,
    ) -> anyhow::Result<valid::Found> {
        let scope = Scope::of(self.task, function);
        let sieve = |mut inputs: Vec<Input>| {
            inputs.retain(|input| scope.admits(input));
            self.assumptions.valid_among(inputs)
        };
        valid::search(&scope.function, examples, &sieve, seed, count)
    }
}

fn draft_of(input: Input) -> Case {
    Case::unstored(input, Expectation::Open)
}

fn drafts_of(inputs: Vec<Input>) -> Vec<Case> {
    inputs.into_iter().map(draft_of).collect()
}

fn plain(inputs: impl IntoIterator<Item = Input, IntoIter: Send + 'static>) -> Supplied {
    Supplied {
        drafts: Box::new(inputs.into_iter().map(draft_of)),
        advice: None,
    }
}

/// Fails if the function's assumption has left no input at all.
fn ensure_some(function: &Function, found: usize) -> anyhow::Result<()> {
    if let Some(Setting { text, file, line }) = function.assume.as_ref().filter(|_| found == 0) {
        bail!(TaskFault(tr!(
            "{file}:{line}: no input was found that meets `assume: {}`; \
             correct it, or make the inputs yourself with `inputs:`",
            "{file}:{line}: не найдено входных данных, для которых верно `assume: {}`; исправьте условие или создавайте данные сами через `inputs:`",
            text.trim()
        )));
    }
    Ok(())
}

fn too_tight(assume: &Setting) -> String {
    let Setting { file, line, .. } = assume;
    tr!(
        "Only few or short inputs were found that meet the `assume` at {file}:{line}. A maker of your own, named by `inputs:`, can give more.",
        "Под `assume` в {file}:{line} подошло мало вводов или только короткие. Больше даст собственный генератор, указанный в `inputs:`."
    )
}
