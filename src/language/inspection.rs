//! Questions about code that need its language's own parser: the task's code, and a solution's syntax tree.

use super::{Language, Runtimes, SourceFile, default_language};
use crate::model::{Function, Place, Task, Value};

/// What a runtime can tell about code without running a solution. Each method's default is "nothing".
pub trait Inspector {
    /// Fails with a `TaskFault` if a step or the prelude of `task` is at fault.
    ///
    /// It is called for every solution before that is first asked, so it should remember a task that passed.
    fn check_task(&self, _task: &Task) -> anyhow::Result<()> {
        Ok(())
    }

    /// Where `file` uses what the task's rules on the source name. Nothing if the language cannot tell.
    fn find_uses(&self, _file: &SourceFile, _task: &Task) -> anyhow::Result<Option<Uses>> {
        Ok(None)
    }

    /// The `assume` of `function`, ready to be evaluated. Nothing if the language has no such expressions.
    fn assumption(
        &self,
        _task: &Task,
        _function: &Function,
    ) -> anyhow::Result<Option<Box<dyn Assumption>>> {
        Ok(None)
    }
}

/// What a search of a solution's syntax tree gives.
pub enum Uses {
    /// For each rule, the first line that uses what it names.
    Found(Vec<Option<Place>>),
    /// There is no tree, because of a syntax error.
    Unreadable { why: String, place: Option<Place> },
}

/// A condition on a function's arguments.
pub trait Assumption: Send + Sync {
    /// Whether it holds for each of these maps of arguments. It does not where evaluating it fails.
    ///
    /// `Err` is a fault of the task or the machine.
    fn holds_for(&self, arguments: &[&Value]) -> anyhow::Result<Vec<bool>>;
}

impl Runtimes {
    /// See [`Inspector::check_task`]. `language` is that of the solution.
    pub fn check_task(&self, language: &dyn Language, task: &Task) -> anyhow::Result<()> {
        match self.runtime(language)?.inspector() {
            Some(inspector) => inspector.check_task(task),
            None => Ok(()),
        }
    }

    /// The `assume` of `function`, if it has one. It is in the default language, whatever the solution's.
    ///
    /// Fails with a `TaskFault` if the expression has a syntax error or an unknown name.
    pub fn assumption(
        &self,
        task: &Task,
        function: &Function,
    ) -> anyhow::Result<Option<Box<dyn Assumption>>> {
        if function.assume.is_none() {
            return Ok(None);
        }
        match self.runtime(default_language())?.inspector() {
            Some(inspector) => inspector.assumption(task, function),
            None => Ok(None),
        }
    }
}

impl SourceFile {
    /// See [`Inspector::find_uses`].
    pub fn find_uses(&self, task: &Task) -> anyhow::Result<Option<Uses>> {
        match self.runtime.inspector() {
            Some(inspector) => inspector.find_uses(self, task),
            None => Ok(None),
        }
    }
}
