//! A whole program as a solution: a process for each input.
//!
//! One of three modules runs it. `piped` gives it the case's bytes. `typist` types each line when it is asked for;
//! `transcript` then tells the prompts from the answer, and `replay` finds those that the program kept in a buffer.
//! `interaction` joins it to the task's interactor. `observing` says what a run has shown.

mod attempt;
mod interaction;
mod observing;
mod piped;
mod relay;
mod replay;
mod screen;
mod start;
mod text_mode;
mod transcript;
mod typist;

use super::Setup;
use super::arbiter::Arbiter;
use super::giving_up::{GivingUp, Tolerance, ask_by_index_in_passes};
use super::limits::{AnswerRoom, MOST_ANSWER};
use crate::language::{self, Adapter};
use crate::model::{
    Digest, Input, Observation, Patience, ProgramRun, ProgramStyle, Solution, Task,
};
use crate::process::{HAS_TERMINALS, Launch, MOST_OUTPUT, is_interrupted};
use crate::work_queue::{self, lock};
use attempt::{Allowance, Attempt};
use observing::Observer;
use start::StartHistory;
use std::borrow::Cow;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

/// Until some run has started, at least this many go at once. That is enough timeouts in a row to give
/// up, so a program that never starts costs one wait.
const RUNS_UNTIL_ONE_STARTS: usize = 3;
/// What is added to a time limit that someone has chosen, for a start whose end cannot be seen.
const START_BESIDE_A_CHOSEN_LIMIT: Duration = Duration::from_millis(300);
/// A right output may be this many times as long as the expected one, where white space does not count.
const ROOM_FOR_LAYOUT: u64 = 4;

/// A whole program that solves one task, and what its runs have shown so far.
pub struct Program {
    launch: Launch,
    /// Set for a source file.
    adapter: Option<&'static dyn Adapter>,
    setup: Setup,
    answer_room: AnswerRoom,
    starts: StartHistory,
    /// Opened when it is first needed.
    interactor: OnceLock<Arbiter>,
    inputs_that_need_crlf: OnceLock<Vec<Input>>,
}

/// What is the same for all inputs of one round.
struct Round<'a> {
    program: &'a Program,
    task: &'a Task,
    patience: Patience,
    /// In bytes: how much any case may print.
    answer_room: usize,
    interactor: Option<&'a Arbiter>,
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
            setup: setup.clone(),
            answer_room,
            starts: StartHistory::default(),
            interactor: OnceLock::new(),
            inputs_that_need_crlf: OnceLock::new(),
        }
    }

    fn interactor_of(&self, task: &Task) -> anyhow::Result<Option<&Arbiter>> {
        if let (Some(setting), None) = (&task.interactor, self.interactor.get()) {
            let opened = Arbiter::open("interactor", setting, task, &self.setup)?;
            self.interactor.get_or_init(|| opened);
        }
        Ok(self.interactor.get())
    }
}

impl Solution for Program {
    fn ask(
        &self,
        task: &Task,
        inputs: &[&Input],
        patience: Patience,
    ) -> anyhow::Result<Vec<Observation>> {
        self.ask_and_digest(task, inputs, patience, &|_, _| Ok(()))
    }

    fn ask_and_digest(
        &self,
        task: &Task,
        inputs: &[&Input],
        patience: Patience,
        digest: &Digest,
    ) -> anyhow::Result<Vec<Observation>> {
        if let Some(adapter) = self.adapter {
            self.setup.runtimes.check_task(adapter.language(), task)?;
        }
        let round = Round {
            program: self,
            task,
            patience,
            answer_room: self.answer_room.bytes(task),
            interactor: self.interactor_of(task)?,
        };
        let pass = |indices: &[usize], tolerance| round.pass(inputs, indices, tolerance, digest);
        ask_by_index_in_passes(inputs.len(), patience, pass, || !self.starts.has_started())
    }

    fn starts_per_call(&self, _task: &Task) -> bool {
        true
    }
}

impl Round<'_> {
    /// Runs the program on the inputs at these indices, until its timeouts are more than `tolerance` allows.
    fn pass(
        &self,
        all_inputs: &[&Input],
        indices: &[usize],
        tolerance: Tolerance,
        digest: &Digest,
    ) -> anyhow::Result<Vec<Observation>> {
        let inputs: Vec<&Input> = indices.iter().map(|&index| all_inputs[index]).collect();
        let giving_up = Mutex::new(GivingUp::new(&inputs, tolerance));
        let observe = |position: usize| {
            let is_wanted = || lock(&giving_up).wants(position);
            if !is_wanted() || is_interrupted() {
                return Ok(Observation::default());
            }
            let mut observation = self.observe(inputs[position], &is_wanted)?;
            lock(&giving_up).note(position, &observation);
            digest(indices[position], &mut observation)?;
            Ok(observation)
        };
        let jobs = self.program.setup.jobs;
        let positions: Vec<usize> = (0..inputs.len()).collect();
        let (first, rest) = positions.split_at(self.runs_beyond_the_jobs(&inputs));
        let mut observations =
            work_queue::map(first.len(), first, |_, &position| observe(position))?;
        observations.extend(work_queue::map(jobs, rest, |_, &position| {
            observe(position)
        })?);
        lock(&giving_up).apply(&mut observations);
        Ok(observations)
    }

    /// How many of these inputs go at once at the start, though that is more than the run's jobs.
    fn runs_beyond_the_jobs(&self, inputs: &[&Input]) -> usize {
        let Program { setup, starts, .. } = self.program;
        // Crowding the processors would cost a run with a tight limit its time.
        let is_tight = inputs.iter().any(|input| self.has_a_tight_limit(input));
        if starts.has_started() || setup.jobs >= RUNS_UNTIL_ONE_STARTS || is_tight {
            return 0;
        }
        inputs.len().min(RUNS_UNTIL_ONE_STARTS)
    }

    /// Whether the input has a limit that someone chose, to which little is added for the program's start.
    fn has_a_tight_limit(&self, input: &Input) -> bool {
        let limits = self.program.setup.limits;
        // `--timeout` leaves a typed program all the time that it needs to start.
        let is_lenient = limits.is_case_forced && self.task.program != Some(ProgramStyle::Piped);
        limits.is_chosen_for(self.task, input) && !is_lenient && self.patience != Patience::Brief
    }

    /// Runs the program once. The run is cut short when `is_wanted` turns false.
    fn observe(&self, input: &Input, is_wanted: &dyn Fn() -> bool) -> anyhow::Result<Observation> {
        let case = run_for(input);
        let launch = self.launch_for(&case);
        let adapter = self.adapter();
        let style = self.task.program.unwrap_or(ProgramStyle::Typed);
        let attempt = Attempt {
            launch: &launch,
            case: &case,
            allowance: self.allowance_for(input, &case),
            starts: &self.program.starts,
            may_buffer: HAS_TERMINALS && adapter.is_none() && !replay::needs_no_terminal(&launch),
            is_wanted,
        };
        let observer = Observer {
            attempt,
            style,
            adapter,
            needs_crlf: self.needs_crlf(input),
        };
        match (self.interactor, style) {
            (Some(interactor), _) => {
                let (run, verdict) = interaction::run(attempt, style, interactor)?;
                // What the interactor has heard is no answer in which to look for prompts.
                let observer = Observer {
                    style: ProgramStyle::Piped,
                    ..observer
                };
                let mut observation = observer.observe(run)?;
                verdict.add_to(&mut observation)?;
                Ok(observation)
            }
            (None, ProgramStyle::Piped) => observer.observe(piped::run(attempt)?),
            (None, ProgramStyle::Typed) => observer.observe(typist::run(attempt)?),
        }
    }

    fn needs_crlf(&self, input: &Input) -> bool {
        let find = || text_mode::inputs_that_need_crlf(self.task);
        let inputs = self.program.inputs_that_need_crlf.get_or_init(find);
        inputs.contains(input)
    }

    fn launch_for(&self, case: &ProgramRun) -> Cow<'_, Launch> {
        let mut launch = Cow::Borrowed(&self.program.launch);
        let files = [&self.task.files[..], &case.files].concat();
        if !files.is_empty() || !case.files_to_collect.is_empty() {
            launch = Cow::Owned(
                launch
                    .into_owned()
                    .in_fresh_folder(files, &case.files_to_collect),
            );
        }
        if !case.argv.is_empty() {
            launch.to_mut().args.extend_from_slice(&case.argv);
        }
        // What such a program prints must arrive before it ends, as it would on a terminal.
        let is_typed = self.task.program != Some(ProgramStyle::Piped);
        // With no terminal for a second run, that is also the only way to find its prompts.
        let hides_prompts = !HAS_TERMINALS && self.adapter().is_none();
        if is_typed && (case.stops_when_waiting || self.interactor.is_some() || hides_prompts) {
            launch = Cow::Owned(unbuffered(launch.into_owned()));
        }
        launch
    }

    /// The adapter that runs the program, if one does.
    fn adapter(&self) -> Option<&'static dyn Adapter> {
        let adapter = self.program.adapter;
        adapter.filter(|adapter| adapter.language().wraps_programs())
    }

    fn allowance_for(&self, input: &Input, case: &ProgramRun) -> Allowance {
        let limits = self.program.setup.limits;
        let mut start = self.program.starts.estimate();
        let is_piped = self.task.program == Some(ProgramStyle::Piped);
        if self.has_a_tight_limit(input) {
            start = start.min(START_BESIDE_A_CHOSEN_LIMIT);
        }
        let expected = usize::try_from(case.expected_size * ROOM_FOR_LAYOUT).unwrap_or(usize::MAX);
        let for_the_expected = MOST_OUTPUT.saturating_add(expected);
        Allowance {
            time: limits.for_input(self.task, input).for_a_case(self.patience),
            start,
            stdout: for_the_expected.max(self.answer_room),
            // A filter may log as it likes, short of a flood.
            stderr: for_the_expected.max(if is_piped { MOST_ANSWER } else { 0 }),
        }
    }
}

/// Asks every runtime that can be asked to hold back nothing that is printed.
pub(super) fn unbuffered(launch: Launch) -> Launch {
    let languages = language::all().iter();
    let variables = languages.filter_map(|language| language.unbuffering_variable());
    variables.fold(launch, |launch, name| launch.with_env(name, 1))
}

/// What a program is given of an input. It has no function to call, so of a call only the lines reach it.
fn run_for(input: &Input) -> Cow<'_, ProgramRun> {
    match input {
        Input::Program(run) => Cow::Borrowed(run),
        _ => Cow::Owned(ProgramRun::typing(input.lines().into())),
    }
}
