//! The `assume` of a task's functions: which inputs a solution must be able to handle.

use crate::diagnose::must_refuse;
use crate::files::fingerprint;
use crate::language::{self, Assumption};
use crate::locale::{phrase, tr};
use crate::model::{Case, Function, Input, Name, Setting, Task, TaskFault, Type, Value};
use crate::solution::Setup;
use crate::work_queue::lock;
use anyhow::bail;
use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::sync::Mutex;

/// What the assumption of a whole program calls its input.
const STDIN: &str = "stdin";

/// The fingerprints of assumptions with cases that meet them, so that a class pays for one check.
static CHECKED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

/// Evaluates the assumptions of one task.
pub struct Assumptions<'a> {
    task: &'a Task,
    setup: &'a Setup,
    /// By function. Each is opened on first use.
    opened: RefCell<HashMap<Name, Option<Box<dyn Assumption>>>>,
}

impl<'a> Assumptions<'a> {
    pub fn new(task: &'a Task, setup: &'a Setup) -> Self {
        Self {
            task,
            setup,
            opened: RefCell::default(),
        }
    }

    /// Those of the inputs that meet the assumption. They are all of one function.
    pub fn valid_among(&self, mut inputs: Vec<Input>) -> anyhow::Result<Vec<Input>> {
        self.keep_valid(&mut inputs, |input| input)?;
        Ok(inputs)
    }

    /// The same for anything that has an input.
    pub fn keep_valid<T>(
        &self,
        items: &mut Vec<T>,
        input_of: impl Fn(&T) -> &Input,
    ) -> anyhow::Result<()> {
        let first = items.first().map(|item| input_of(item).function());
        let function = first.and_then(|name| self.task.function(name));
        let Some(function) = function.filter(|function| function.assume.is_some()) else {
            return Ok(());
        };
        let mut answers = self
            .holds_for(function, items.iter().map(input_of))?
            .into_iter();
        items.retain(|_| answers.next() == Some(true));
        Ok(())
    }

    /// Fails with a `TaskFault` if an assumption is faulty, or one of these stored cases breaks it.
    ///
    /// A case that expects a refusal may break it: that is what it is there for.
    pub fn check<'c>(&self, cases: impl Iterator<Item = &'c Case> + Clone) -> anyhow::Result<()> {
        for function in &self.task.functions {
            let Some(assume) = &function.assume else {
                continue;
            };
            // Stored cases can be run without the language of assumptions, which a student need not have.
            let runtimes = &self.setup.runtimes;
            if runtimes.executable(language::default_language()).is_err() {
                return Ok(());
            }
            let is_bound =
                |case: &&Case| *case.input.function() == function.name && !must_refuse(case);
            let own: Vec<_> = cases.clone().filter(is_bound).collect();
            self.check_function(function, assume, &own)?;
        }
        Ok(())
    }

    /// Stands for these inputs together with all that decides which inputs of the function are valid.
    pub fn fingerprint<'i>(
        &self,
        function: &Function,
        inputs: impl Iterator<Item = &'i Input>,
    ) -> String {
        let folder = self.task.folder.clone().unwrap_or_default();
        let prelude = self.task.prelude.as_ref();
        let prelude = prelude.and_then(|setting| std::fs::read(folder.join(&setting.text)).ok());
        let texts = inputs.map(Input::key).chain([format!("{function:?}")]);
        fingerprint(texts.map(String::into_bytes).chain(prelude))
    }

    fn check_function(
        &self,
        function: &Function,
        assume: &Setting,
        cases: &[&Case],
    ) -> anyhow::Result<()> {
        let inputs = || cases.iter().map(|case| &case.input);
        let checked = self.fingerprint(function, inputs());
        if lock(&CHECKED).contains(&checked) {
            return Ok(());
        }
        let answers = self.holds_for(function, inputs())?;
        if let Some((case, _)) = cases.iter().zip(answers).find(|(_, holds)| !holds) {
            bail!(broken_by(case, assume));
        }
        lock(&CHECKED).insert(checked);
        Ok(())
    }

    fn holds_for<'i>(
        &self,
        function: &Function,
        inputs: impl Iterator<Item = &'i Input>,
    ) -> anyhow::Result<Vec<bool>> {
        let mut opened = self.opened.borrow_mut();
        if !opened.contains_key(&function.name) {
            opened.insert(function.name.clone(), self.open(function)?);
        }
        let Some(assumption) = &opened[&function.name] else {
            bail!(tr!(
                "cannot evaluate the `assume` of `{}`",
                "не удалось вычислить `assume` у `{}`",
                function.name
            ));
        };
        let arguments: Vec<Value> = inputs.map(arguments_of).collect::<Result<_, _>>()?;
        assumption.holds_for(&Vec::from_iter(&arguments))
    }

    fn open(&self, function: &Function) -> anyhow::Result<Option<Box<dyn Assumption>>> {
        let mut function = function.clone();
        if self.task.is_whole_program() {
            function.params = vec![(STDIN.into(), Type::Any)];
        }
        self.setup.runtimes.assumption(self.task, &function)
    }
}

/// The values that an assumption can name.
fn arguments_of(input: &Input) -> anyhow::Result<Value> {
    let Input::Program(run) = input else {
        return Ok(input.args().clone());
    };
    let text: String = match &run.exact_stdin {
        Some(content) => String::from_utf8_lossy(&content.read()?).into(),
        None => run.stdin.iter().map(|line| format!("{line}\n")).collect(),
    };
    Ok(Value::map([(STDIN, text.into())]))
}

/// It does not quote the case, which may be hidden.
fn broken_by(case: &Case, assume: &Setting) -> TaskFault {
    let advice = if super::is_generated(case) {
        phrase(
            "run `grader generate` again",
            "запустите `grader generate` ещё раз",
        )
    } else {
        phrase("correct one of the two", "исправьте тест или условие")
    };
    TaskFault(tr!(
        "{}:{}: this case breaks `assume: {}` ({}:{}); {advice}",
        "{}:{}: этот тест нарушает `assume: {}` ({}:{}); {advice}",
        case.file,
        case.line,
        assume.text.trim(),
        assume.file,
        assume.line
    ))
}
