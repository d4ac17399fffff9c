//! One task, one solution and one judge: where cases go in and trials come back.

use super::answering::Answered;
use super::inputs::can_make_up;
use super::reference::Reference;
use super::supply::{Supplied, Supply};
use super::{checker_probe, piped};
use crate::diagnose::HiddenInputs;
use crate::judge::{Judge, checker_task};
use crate::language::Form;
use crate::locale::tr;
use crate::model::{
    Case, Examiner, Expectation, Function, Input, Observation, Patience, Picture, Solution, Task,
    TaskFault, Trial, Value,
};
use crate::solution::{Setup, open_validator, task_program};
use anyhow::Context;
use std::borrow::Cow;
use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::sync::Arc;

/// Asks a solution the cases of one task, stored or made up, and judges its answers.
pub struct TaskExaminer<'a> {
    pub task: &'a Task,
    pub solution: Arc<dyn Solution + Send>,
    /// The form in which a source file is given its values.
    pub form: Form,
    pub(super) judge: Judge<'a>,
    supply: Supply<'a>,
    /// What `--against` names. It takes the reference's place for `--deep` and for shrinking.
    against: Option<Reference<'a>>,
    setup: &'a Setup,
    /// Opened on first use: students usually get a task without its reference.
    reference: OnceCell<Option<Reference<'a>>>,
    /// By function, once the checker has been tried.
    checker_suffices: RefCell<HashMap<String, bool>>,
    /// The inputs that may not be shown.
    withheld: OnceCell<HiddenInputs>,
    /// The first error met while explaining failures. It costs the findings some detail, and never a verdict.
    setback: OnceCell<String>,
}

/// What to do about a made-up input for which the reference gives no answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Unanswered {
    /// Stop with a fault of the task, since a verdict depends on the input.
    IsAFault,
    /// Go on without the input, which only serves to explain.
    IsLeftOut,
}

impl<'a> TaskExaminer<'a> {
    /// Fails with a `TaskFault` if one of the task's own programs or assumptions is at fault.
    pub fn new(
        task: &'a Task,
        solution: Arc<dyn Solution + Send>,
        setup: &'a Setup,
    ) -> anyhow::Result<Self> {
        let judge = Judge {
            checker: open_checker(task, setup)?,
            validator: open_validator(task, setup)?,
            ..Judge::new(task, setup.strict)
        };
        let supply = Supply::new(task, setup);
        supply.assumptions.check(task.cases.iter())?;
        Ok(Self {
            task,
            solution,
            form: Form::USUAL,
            judge,
            supply,
            against: Reference::against(task, setup)?,
            setup,
            reference: OnceCell::new(),
            checker_suffices: RefCell::default(),
            withheld: OnceCell::new(),
            setback: OnceCell::new(),
        })
    }

    /// Lets made-up inputs be shown even if a hidden case has the same.
    pub fn reveal_hidden(&mut self) {
        self.withheld = HiddenInputs::default().into();
    }

    /// Remembers the error of a step that only serves to explain failures.
    pub fn note_setback(&self, error: &anyhow::Error) {
        self.setback.get_or_init(|| error.to_string());
    }

    /// The first error that was noted.
    pub fn setback(&self) -> Option<&str> {
        self.setback.get().map(String::as_str)
    }

    /// Asks the cases in one round.
    pub fn try_cases(
        &self,
        cases: Vec<Case>,
        patience: Patience,
    ) -> anyhow::Result<Vec<Trial<'static>>> {
        if cases.is_empty() {
            return Ok(Vec::new());
        }
        let inputs: Vec<_> = cases.iter().map(|case| &case.input).collect();
        let observations = self.solution.ask(self.task, &inputs, patience)?;
        let cases = cases.into_iter().map(Cow::Owned).collect();
        self.judge.try_all(cases, observations)
    }

    /// Judges what some other solution did with these cases.
    pub fn judge_elsewhere<'c>(
        &self,
        cases: Vec<&'c Case>,
        observations: Vec<Observation>,
    ) -> anyhow::Result<Vec<Trial<'c>>> {
        self.judge.try_all(cases, observations)
    }

    /// Whether there is a checker that can judge this function's answers with no expected one.
    pub fn checker_suffices(&self, function: &str) -> anyhow::Result<bool> {
        if self.task.checker.is_none() {
            return Ok(false);
        }
        if let Some(&suffices) = self.checker_suffices.borrow().get(function) {
            return Ok(suffices);
        }
        let suffices = !checker_probe::needs_expected(&self.judge, function)?;
        tracing::debug!(function, suffices, "tried the checker without `expected`");
        self.checker_suffices
            .borrow_mut()
            .insert(function.into(), suffices);
        Ok(suffices)
    }

    /// Cases for a check's own inputs, with the answers of the task's own reference. There are none without one.
    pub fn make_cases(
        &self,
        inputs: Vec<Input>,
        unanswered: Unanswered,
    ) -> anyhow::Result<Vec<Case>> {
        let reference = self.reference(unanswered)?;
        if reference.is_none() && self.task.checker.is_none() {
            return Ok(Vec::new());
        }
        let drafts = inputs
            .into_iter()
            .map(|input| Case::unstored(input, Expectation::Open));
        let answered = Answered::by(reference, drafts.collect())?;
        match unanswered {
            Unanswered::IsAFault => Ok(answered.unless_broken()?.cases),
            Unanswered::IsLeftOut => Ok(answered.cases),
        }
    }

    /// The inputs of `--deep` for this function.
    pub fn explore(&self, function: &Function) -> anyhow::Result<Supplied> {
        self.supply.explore(function)
    }

    /// Gives drafts of cases their answers, from `--against` or else from the reference.
    pub fn answer(&self, drafts: Vec<Case>, unanswered: Unanswered) -> anyhow::Result<Answered> {
        let answered = match &self.against {
            Some(against) => Answered::by(Some(against), drafts),
            None => Answered::by(self.reference(unanswered)?, drafts),
        }?;
        match unanswered {
            Unanswered::IsAFault => answered.unless_broken(),
            Unanswered::IsLeftOut => Ok(answered),
        }
    }

    /// Up to `count` seeded cases of the function that lack only their answers, all valid and none hidden.
    ///
    /// There are none if nothing can make them up or judge them.
    pub fn further_drafts(
        &self,
        function: &str,
        count: usize,
        seed: u64,
    ) -> anyhow::Result<Vec<Case>> {
        let declared = self.task.function(function);
        let (Some(declared), true) = (declared, self.can_judge_new_inputs(function)?) else {
            return Ok(Vec::new());
        };
        let drafts = self.supply.sample(declared, seed, count)?.drafts;
        let drafts = drafts
            .filter(|draft| self.may_show(&draft.input))
            .take(count);
        Ok(drafts.collect())
    }

    /// Where inputs may be left out, a reference that cannot be run counts as none.
    pub(super) fn reference(
        &self,
        unanswered: Unanswered,
    ) -> anyhow::Result<Option<&Reference<'a>>> {
        if let Some(reference) = self.reference.get() {
            return Ok(reference.as_ref());
        }
        let opened = match Reference::open(self.task, self.setup) {
            Ok(opened) => opened,
            Err(error) if unanswered == Unanswered::IsLeftOut => {
                tracing::debug!("going on without a reference: {error:#}");
                None
            }
            Err(error) => return Err(error),
        };
        Ok(self.reference.get_or_init(|| opened).as_ref())
    }
}

fn open_checker(task: &Task, setup: &Setup) -> anyhow::Result<Option<Arc<dyn Solution + Send>>> {
    let Some(line) = &task.checker else {
        return Ok(None);
    };
    let checker = task_program(line, &checker_task(task), setup).with_context(|| {
        let name = &task.name;
        TaskFault(tr!(
            "cannot run the checker of the task `{name}`",
            "не удалось запустить программу проверки задачи `{name}`"
        ))
    })?;
    Ok(Some(checker))
}

impl Examiner for TaskExaminer<'_> {
    fn can_judge_new_inputs(&self, function: &str) -> anyhow::Result<bool> {
        let declared = self.task.function(function);
        if !declared.is_some_and(|declared| can_make_up(self.task, declared)) {
            return Ok(false);
        }
        if self.against.is_some() || self.reference(Unanswered::IsLeftOut)?.is_some() {
            return Ok(true);
        }
        if self.task.is_whole_program() {
            return Ok(false);
        }
        self.checker_suffices(function)
            .inspect_err(|error| self.note_setback(error))
    }

    fn may_show(&self, input: &Input) -> bool {
        let withheld = self.withheld.get_or_init(|| HiddenInputs::of(self.task));
        !withheld.contains(self.task, input)
    }

    fn valid_among(&self, inputs: Vec<Input>) -> anyhow::Result<Vec<Input>> {
        let valid = self.supply.assumptions.valid_among(inputs);
        valid.inspect_err(|error| self.note_setback(error))
    }

    fn small_inputs(&self, function: &str) -> anyhow::Result<Vec<Input>> {
        let function = self.task.function(function).context("unknown function")?;
        let small = self.supply.small_inputs(function);
        small.inspect_err(|error| self.note_setback(error))
    }

    fn examine(
        &self,
        mut inputs: Vec<Input>,
        like: &Case,
        patience: Patience,
    ) -> anyhow::Result<Vec<Trial<'static>>> {
        if !self.can_judge_new_inputs(like.input.function())? || piped::is_loose(self.task, like) {
            return Ok(Vec::new());
        }
        inputs.retain(|input| self.may_show(input));
        let inputs = self.valid_among(inputs)?;
        let drafts = inputs
            .iter()
            .map(|input| piped::draft(self.task, input, like));
        self.answer(drafts.collect(), Unanswered::IsLeftOut)
            .and_then(|answered| self.try_cases(answered.cases, patience))
            .inspect_err(|error| self.note_setback(error))
    }

    fn repeat(&self, case: &Case, times: usize) -> anyhow::Result<Vec<Trial<'static>>> {
        let first = case.input.repeat();
        let repeats = (0..times as u32).map(|number| Case {
            input: case.input.repeated(first + number),
            ..case.clone()
        });
        self.try_cases(repeats.collect(), Patience::UntilFirstTimeout)
            .inspect_err(|error| self.note_setback(error))
    }

    fn accepts(&self, case: &Case, expected: &Value, actual: &Value) -> bool {
        self.judge.compare(case, expected, actual).is_ok()
    }

    fn pictures(&self, trial: &Trial) -> Vec<Picture> {
        self.judge.pictures(trial)
    }

    fn starts_per_call(&self) -> bool {
        self.solution.starts_per_call(self.task)
    }
}
