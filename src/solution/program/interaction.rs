//! Runs a whole program once, joined to the task's interactor.
//!
//! All that the two say passes through us. So neither meets a broken pipe, we know who ended first and who keeps the
//! other waiting, and a failure can show the dialogue.

use super::attempt::{Attempt, Printed, Run, Stop};
use super::relay::Relay;
use super::text_mode;
use crate::locale::tr;
use crate::model::{Observation, Outcome, ProgramEnd, ProgramStyle};
use crate::process::{Activity, Ending, Excerpt, Exit, Process, Step, Stream, Wiring};
use crate::process::{is_interrupted, printed_more_than, timed_out};
use crate::solution::arbiter::{Arbiter, Hearing};
use std::time::{Duration, Instant};

/// How often we look at who keeps whom waiting.
const LOOK_EVERY: Duration = Duration::from_millis(10);
/// In bytes: how much an interactor may say.
const MOST_SAID: usize = 256 << 20;

/// What is known of a run besides what the solution did.
pub struct Verdict {
    /// Nothing if the solution failed first.
    ruling: Option<anyhow::Result<Result<(), String>>>,
    dialogue: String,
}

impl Verdict {
    /// Completes the solution's observation. `Err` is the interactor's fault.
    pub fn add_to(self, observation: &mut Observation) -> anyhow::Result<()> {
        let Some(trace) = &mut observation.trace else {
            observation.output = self.dialogue;
            return Ok(());
        };
        trace.screen = Some(self.dialogue);
        trace.ruling = match self.ruling {
            Some(ruling) if trace.end == ProgramEnd::Exited(0) => Some(ruling?),
            // An interactor may well break down when a solution has failed in the middle of a sentence.
            Some(Ok(Ok(()))) => Some(Ok(())),
            Some(_) | None => None,
        };
        Ok(())
    }
}

pub fn run(
    attempt: Attempt,
    style: ProgramStyle,
    interactor: &Arbiter,
) -> anyhow::Result<(Run, Verdict)> {
    let case = attempt.case;
    let hearing = interactor.hearing(case, case.interactors_answer.as_ref())?;
    let wiring = match style {
        ProgramStyle::Typed if attempt.may_buffer => Wiring::LineTerminal,
        _ => Wiring::Pipes,
    };
    let mut interaction = Interaction {
        attempt,
        interactor: hearing.start(None)?,
        solution: Process::start(attempt.launch, wiring)?,
        hearing,
        relay: Relay::new(style, wiring),
        printed: Printed::default(),
        interactors_stderr: Excerpt::default(),
        said: 0,
        exit: None,
        ruling: None,
        interactors_time: Duration::ZERO,
        last_look: Instant::now(),
        first_wait: None,
        do_both_wait: false,
    };
    let ending = interaction.follow()?;
    interaction.solution.ensure_it_had_its_chance()?;
    if style == ProgramStyle::Typed {
        interaction.printed.stdout.set_marked_prompts_aside();
    }
    let verdict = Verdict {
        ruling: interaction.ruling,
        dialogue: interaction.relay.into_dialogue(),
    };
    let run = Run {
        process: interaction.solution,
        printed: interaction.printed,
        ending,
    };
    Ok((run, verdict))
}

/// A run in progress.
struct Interaction<'a> {
    attempt: Attempt<'a>,
    solution: Process,
    interactor: Process,
    hearing: Hearing<'a>,
    relay: Relay,
    printed: Printed,
    interactors_stderr: Excerpt,
    /// How many bytes the interactor has printed.
    said: usize,
    /// Set once the solution has ended.
    exit: Option<Exit>,
    /// Set once the interactor has ended or is given up on.
    ruling: Option<anyhow::Result<Result<(), String>>>,
    /// How long the interactor has kept the solution waiting, which is not the solution's time.
    interactors_time: Duration,
    last_look: Instant,
    /// When the solution was first seen to wait for input, by when it had surely started.
    first_wait: Option<Instant>,
    do_both_wait: bool,
}

impl Interaction<'_> {
    fn follow(&mut self) -> anyhow::Result<Ending<Stop>> {
        loop {
            let solution = self.exit.is_none().then_some(&self.solution);
            let interactor = self.ruling.is_none().then_some(&self.interactor);
            let running: Vec<_> = solution.into_iter().chain(interactor).collect();
            Process::wait_for_any(&running, self.relay.longest_wait());
            if is_interrupted() {
                return Ok(Ending::Interrupted);
            }
            if self.exit.is_none()
                && let Some(stop) = self.hear_the_solution()?
            {
                return Ok(Ending::Stopped(stop));
            }
            self.share_out_the_time()?;
            if self.ruling.is_none() {
                self.hear_the_interactor()?;
            }
            if let Some(ending) = self.ending() {
                return Ok(ending);
            }
        }
    }

    fn hear_the_solution(&mut self) -> anyhow::Result<Option<Stop>> {
        // It is looked at before it is read, so that a prompt has arrived by the time that it counts as waiting.
        let is_waiting = self.relay.sees_waiting(&mut self.solution)?;
        match self.solution.step(Duration::ZERO)? {
            Step::Printed(stream, mut bytes) => {
                self.attempt.record(&mut self.printed, stream, &bytes);
                if stream == Stream::Out {
                    text_mode::undo(&mut bytes, false);
                    self.relay.pass_to_interactor(&bytes, &mut self.interactor);
                }
            }
            Step::Exited(exit) => {
                self.exit = Some(exit);
                self.relay.end_interactors_input(&mut self.interactor);
            }
            Step::PassedALimit(excess) => return Ok(Some(Stop::Failed(excess))),
            Step::Nothing if is_waiting => self.relay.type_a_line(&mut self.solution),
            Step::Nothing => {}
        }
        Ok(self.attempt.reason_to_stop(&self.printed))
    }

    fn hear_the_interactor(&mut self) -> anyhow::Result<()> {
        let ending = match self.interactor.step(Duration::ZERO)? {
            Step::Exited(exit) => Some(Ok(exit)),
            Step::PassedALimit(excess) => Some(Err(excess.message)),
            Step::Printed(Stream::Out, mut bytes) => {
                text_mode::undo(&mut bytes, false);
                self.said += bytes.len();
                self.relay.pass_to_solution(&bytes, &mut self.solution);
                (self.said > MOST_SAID).then(|| Err(printed_more_than(MOST_SAID).message))
            }
            Step::Printed(Stream::Err, bytes) => {
                self.interactors_stderr.add(&bytes);
                None
            }
            Step::Nothing => None,
        };
        let limit = self.hearing.time_limit();
        let hang = || (self.interactors_time > limit).then(|| Err(timed_out(limit).message));
        let stderr = &self.interactors_stderr;
        self.ruling = ending
            .or_else(hang)
            .map(|ending| self.hearing.ruling(ending, stderr));
        // An interactor that fails closes its stdout too, and the solution's crash at that must not hide it.
        if matches!(self.ruling, Some(Ok(Ok(()))))
            || self.do_both_wait && !self.interactor.is_stdout_open()
        {
            self.relay.end_solutions_input(&mut self.solution);
        }
        Ok(())
    }

    /// Charges the time since the last look to the interactor, if it is the one that is being waited for.
    fn share_out_the_time(&mut self) -> anyhow::Result<()> {
        let elapsed = self.last_look.elapsed();
        if elapsed < LOOK_EVERY || self.ruling.is_some() {
            return Ok(());
        }
        self.last_look = Instant::now();
        let reads = |activity| !matches!(activity, Activity::Busy | Activity::Unknown);
        let solution_waits = self.exit.is_none() && reads(self.solution.look_at_activity()?);
        let is_interactor_busy = self.interactor.look_at_activity()? == Activity::Busy;
        if solution_waits && self.first_wait.is_none() {
            self.first_wait = Some(self.last_look);
            self.attempt
                .starts
                .note_start(self.solution.started().elapsed());
        }
        self.do_both_wait = solution_waits && !is_interactor_busy;
        if self.exit.is_some() || solution_waits && is_interactor_busy {
            self.interactors_time += elapsed;
        }
        Ok(())
    }

    fn is_late(&self) -> bool {
        let usual = self.attempt.deadline(&self.solution);
        let after_a_wait = self
            .first_wait
            .map(|moment| moment + self.attempt.allowance.time);
        let deadline = after_a_wait.map_or(usual, |other| other.min(usual));
        Instant::now() > deadline + self.interactors_time + self.solution.time_in_doubt()
    }

    fn ending(&self) -> Option<Ending<Stop>> {
        match (self.exit, &self.ruling) {
            (Some(exit), Some(_)) | (Some(exit @ Exit::Signal(_)), None) => {
                Some(Ending::Exited(exit))
            }
            (Some(_), None) => None,
            (None, Some(Ok(Err(_)) | Err(_))) => Some(Ending::Stopped(Stop::Dismissed)),
            (None, _) if !self.is_late() => None,
            (None, None) if self.do_both_wait => Some(Ending::Stopped(deadlock().into())),
            (None, _) => Some(Ending::Late),
        }
    }
}

fn deadlock() -> Observation {
    let message = tr!(
        "It waits for input while the interactor waits for its output. Is every line ended and flushed?",
        "Программа ждёт ввода, а интерактор ждёт её вывода. Каждая ли строка завершена и сброшена из буфера?"
    );
    Observation::of(Outcome::Timeout, message)
}
