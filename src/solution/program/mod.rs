//! A whole program as a solution: a process for each input, lines in, printed text out.
//!
//! `typist` runs it and types each line when it is asked for. `transcript` tells the prompts from the
//! answer, and `replay` finds those that the program kept in a buffer.

mod replay;
mod start;
mod transcript;
mod typist;

use super::Setup;
use super::giving_up::{GivingUp, Tolerance, ask_in_passes};
use super::limits::{AnswerRoom, Limits};
use crate::language::{self, Adapter};
use crate::model::{Input, Observation, Patience, Solution, Task};
use crate::process::{Ending, Excerpt, Exit, Launch, is_interrupted, timed_out};
use crate::work_queue::{self, lock};
use start::StartHistory;
use std::sync::Mutex;
use typist::{Allowance, Printed};

/// Until some run has started, at least this many go at once. That is enough timeouts in a row to give
/// up, so a program that never starts costs one wait.
const RUNS_UNTIL_ONE_STARTS: usize = 3;

/// A whole program, and what its runs have shown so far.
pub struct Program {
    launch: Launch,
    /// Set where a language's adapter runs a source file.
    adapter: Option<&'static dyn Adapter>,
    limits: Limits,
    jobs: usize,
    answer_room: AnswerRoom,
    starts: StartHistory,
}

impl Solution for Program {
    fn ask(
        &self,
        task: &Task,
        inputs: &[&Input],
        patience: Patience,
    ) -> anyhow::Result<Vec<Observation>> {
        let allowance = Allowance {
            time: self.limits.for_a_case(patience),
            stdout: self.answer_room.bytes(task),
        };
        let pass = |inputs: &[&Input], tolerance| self.pass(inputs, tolerance, allowance);
        ask_in_passes(inputs, patience, pass, || !self.starts.has_started())
    }

    fn starts_per_call(&self, _task: &Task) -> bool {
        true
    }
}

impl Program {
    pub fn new(
        launch: Launch,
        adapter: Option<&'static dyn Adapter>,
        setup: &Setup,
        answer_room: AnswerRoom,
    ) -> Self {
        Self {
            launch,
            adapter,
            limits: setup.limits,
            jobs: setup.jobs,
            answer_room,
            starts: StartHistory::default(),
        }
    }

    /// Runs the program on each input, until its timeouts are more than `tolerance` allows.
    fn pass(
        &self,
        inputs: &[&Input],
        tolerance: Tolerance,
        allowance: Allowance,
    ) -> anyhow::Result<Vec<Observation>> {
        let mut threads = self.jobs;
        if !self.starts.has_started() {
            threads = threads.max(RUNS_UNTIL_ONE_STARTS);
        }
        let giving_up = Mutex::new(GivingUp::new(inputs, tolerance));
        let mut observations = work_queue::map(threads, inputs, |index, input| {
            let is_wanted = || lock(&giving_up).wants(index);
            if !is_wanted() || is_interrupted() {
                return Ok(Observation::default());
            }
            let observation = self.observe(lines_to_type(input), allowance, &is_wanted)?;
            lock(&giving_up).note(index, &observation);
            Ok(observation)
        })?;
        lock(&giving_up).apply(&mut observations);
        Ok(observations)
    }

    /// Runs the program once. The run is cut short when `is_wanted` turns false.
    fn observe(
        &self,
        lines: &[String],
        allowance: Allowance,
        is_wanted: &dyn Fn() -> bool,
    ) -> anyhow::Result<Observation> {
        let run = typist::run(&self.launch, &self.starts, lines, allowance, is_wanted)?;
        let failure = match (run.ending, self.adapter) {
            (Ending::Exited(exit), Some(adapter)) => {
                return self.after_adapters_exit(adapter, exit, run.printed);
            }
            (Ending::Exited(exit), None) => {
                return self.after_commands_exit(exit, run.printed, lines, allowance);
            }
            (Ending::PassedALimit(excess), _) => *excess,
            (Ending::Late, _) => timed_out(allowance.time),
            (Ending::Interrupted, _) => Observation::default(),
            (Ending::Stopped(failure), _) => failure,
        };
        Ok(self.with_output(failure, &run.printed))
    }

    /// The observation of a source file that ended by itself. Its adapter holds back no prompt.
    fn after_adapters_exit(
        &self,
        adapter: &dyn Adapter,
        exit: Exit,
        printed: Printed,
    ) -> anyhow::Result<Observation> {
        let stderr = printed.stderr.text();
        adapter.check_ending(exit, &stderr)?;
        let Some(failure) = adapter.failure(exit, &stderr) else {
            return Ok(printed.into_answer());
        };
        let failure = self.with_output(failure, &printed);
        Ok(adapter.program_ending(exit, failure, printed.stdout.into_observation()))
    }

    /// The observation of a command that ended by itself.
    fn after_commands_exit(
        &self,
        exit: Exit,
        mut printed: Printed,
        lines: &[String],
        allowance: Allowance,
    ) -> anyhow::Result<Observation> {
        if let Some(failure) = language::crash::failure(exit, &printed.stderr.text()) {
            return Ok(self.with_output(failure, &printed));
        }
        replay::find_buffered_prompts(&mut printed.stdout, &self.launch, lines, allowance.time)?;
        Ok(printed.into_answer())
    }

    /// Adds to a failure what the program had printed, and what the sandbox had refused it.
    fn with_output(&self, mut failure: Observation, printed: &Printed) -> Observation {
        let mut output = Excerpt::default();
        output.add(&printed.stdout.printed);
        // A report of a crash that named a line has already given its message.
        if failure.place.is_none() {
            output.add(printed.stderr.text().as_bytes());
        }
        failure.output = output.text();
        self.launch.explain_refusal(&mut failure);
        failure
    }
}

/// What a program is given of an input.
fn lines_to_type(input: &Input) -> &[String] {
    match input {
        Input::Program(run) => &run.stdin,
        Input::Steps(_) | Input::Test(_) => &[],
        // A program has no function to call, so of a call only the lines reach it.
        Input::Call(call) => call.stdin.as_deref().unwrap_or_default(),
    }
}
