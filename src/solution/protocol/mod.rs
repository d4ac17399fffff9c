//! A solution that speaks the protocol: a line of JSON for each request, and one for each reply.
//!
//! `scheduler` cuts a round of inputs into batches, `exchange` gives one batch to one process, and
//! `replies` reads what that process prints.

mod exchange;
mod liveness;
mod replies;
mod scheduler;
mod scripts;
pub mod wire;

use super::Setup;
use super::giving_up::ask_in_passes;
use super::limits::Limits;
use crate::language::Adapter;
use crate::locale::tr;
use crate::model::{Input, Name, Observation, Patience, Solution, Task, TaskFault};
use crate::process::Launch;
use crate::work_queue::lock;
use liveness::Liveness;
use scheduler::BatchScheduler;
use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

/// A program that speaks the protocol, and what its processes have shown so far.
pub struct Protocol {
    launch: Launch,
    limits: Limits,
    jobs: usize,
    /// Set where a language's adapter speaks for a source file.
    adapter: Option<&'static dyn Adapter>,
    /// An input of each task in the run. A solution that answers any of them is not dead.
    samples: Vec<(Name, Input)>,
    liveness: Liveness,
    /// The most requests that one process has answered.
    most_answered: AtomicUsize,
    /// The tasks on which no process gets past one request. It is kept by task, since a program that
    /// crashes on a task that it does not attempt looks the same.
    one_per_process: Mutex<HashSet<Name>>,
    has_loose_output: AtomicBool,
}

impl Protocol {
    /// A command that speaks the protocol itself.
    pub fn of_command(launch: Launch, setup: &Setup, samples: Vec<(Name, Input)>) -> Self {
        Self {
            launch,
            limits: setup.limits,
            jobs: setup.jobs,
            adapter: None,
            samples,
            liveness: Liveness::default(),
            most_answered: AtomicUsize::new(0),
            one_per_process: Mutex::default(),
            has_loose_output: AtomicBool::new(false),
        }
    }

    /// A language's adapter, which speaks the protocol for a source file.
    pub fn of_adapter(launch: Launch, setup: &Setup, adapter: &'static dyn Adapter) -> Self {
        Self {
            adapter: Some(adapter),
            ..Self::of_command(launch, setup, Vec::new())
        }
    }

    fn answers_one_per_process(&self, task: &Name) -> bool {
        // A call may change the task's files, and the next must find them as they were laid.
        self.launch.fresh_folder.is_some() || lock(&self.one_per_process).contains(task)
    }
}

impl Solution for Protocol {
    fn ask(
        &self,
        task: &Task,
        inputs: &[&Input],
        patience: Patience,
    ) -> anyhow::Result<Vec<Observation>> {
        if self.adapter.is_none() {
            ensure_no_steps(task, inputs)?;
        }
        let pass = |inputs: &[&Input], tolerance| {
            BatchScheduler::new(self, task, inputs, patience, tolerance).run()
        };
        ask_in_passes(inputs, patience, pass, || self.liveness.is_dead())
    }

    fn starts_per_call(&self, task: &Task) -> bool {
        self.answers_one_per_process(&task.name)
    }

    fn has_loose_output(&self) -> bool {
        self.has_loose_output.load(Ordering::Relaxed)
    }
}

/// Steps are code, which only a language's adapter can run.
fn ensure_no_steps(task: &Task, inputs: &[&Input]) -> anyhow::Result<()> {
    if inputs.iter().any(|input| matches!(input, Input::Steps(_))) {
        anyhow::bail!(TaskFault(tr!(
            "the task `{}` has cases with `steps`, which a program that speaks the protocol cannot run; \
             give a source file, or leave those cases out with --exclude",
            "в задаче `{}` есть тесты с шагами (`steps`), а по протоколу их выполнить нельзя; укажите файл с кодом или исключите эти тесты через --exclude",
            task.name
        )));
    }
    Ok(())
}
