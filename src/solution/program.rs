//! A whole program as a solution: a process for each case, lines in, printed text out.

use super::console::Watch;
use super::interrupt::is_interrupted;
use super::launch::Launch;
use super::limits::{Excerpt, GivingUp, Limits, MOST_OUTPUT, StartTime, printed_too_much, timed_out};
use super::process::{Event, Process, Stream};
use super::{lock, on_threads, traceback};
use crate::model::{Call, Observation, Outcome, Patience, Solution, Task};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

/// Lines are typed one at a time to find the prompts, but not past these bounds.
const MOST_TYPED_LINES: usize = 200;
const LONGEST_WAIT_TO_TYPE: Duration = Duration::from_millis(400);

pub struct Program {
    pub launch: Launch,
    pub limits: Limits,
    pub jobs: usize,
    pub start: StartTime,
}

impl Solution for Program {
    fn ask(&self, _task: &Task, calls: &[&Call], patience: Patience) -> anyhow::Result<Vec<Observation>> {
        let state = Mutex::new((vec![Observation::default(); calls.len()], GivingUp::new(calls, patience)));
        let next = AtomicUsize::new(0);
        // Until one run has ended, three at once find out within one allowance whether any does.
        let threads = if self.start.is_known() { self.jobs } else { self.jobs.max(3) };
        on_threads(threads.min(calls.len()), || {
            loop {
                let index = next.fetch_add(1, Ordering::SeqCst);
                let wanted = || lock(&state).1.wants(index);
                if index >= calls.len() || !wanted() || is_interrupted() {
                    return Ok(());
                }
                let observation = self.run(calls[index], self.limits.for_a_case(patience), &wanted)?;
                let mut state = lock(&state);
                state.1.note(index, &observation);
                state.0[index] = observation;
            }
        })?;
        let (mut observations, giving_up) =
            std::mem::replace(&mut *lock(&state), (Vec::new(), GivingUp::new(&[], patience)));
        giving_up.apply(&mut observations);
        Ok(observations)
    }

    fn starts_per_call(&self, _task: &Task) -> bool {
        true
    }
}

impl Program {
    fn run(&self, call: &Call, limit: Duration, wanted: &dyn Fn() -> bool) -> anyhow::Result<Observation> {
        let (started, mut process) = (Instant::now(), Process::piped(&self.launch)?);
        let (mut printed, mut answer, mut errors) = (Vec::new(), Vec::new(), Excerpt::default());
        let (mut lines, mut watch, mut closed) = (call.lines(), Watch::new(), false);
        let ending = loop {
            match process.next(if closed { limit } else { watch.interval() }) {
                Event::Output(Stream::Out, bytes) => {
                    printed.extend_from_slice(&bytes);
                    answer.extend_from_slice(&bytes);
                    watch = Watch::new();
                }
                Event::Output(Stream::Err, bytes) => errors.add(&bytes),
                Event::Exited(status) => {
                    self.start.saw(started.elapsed());
                    break traceback::failure(status, &errors.text());
                }
                Event::Stopped(stop) => break Some(stop),
                Event::Idle if closed => {}
                Event::Idle if watch.is_waiting(&process) => {
                    // An unfinished line before a read is a prompt.
                    answer.truncate(answer.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1));
                    self.start.saw(started.elapsed());
                    let (now, later) =
                        lines.split_at(if lines.len() > MOST_TYPED_LINES { lines.len() } else { lines.len().min(1) });
                    (lines, closed, watch) = (later, now.len() != 1, Watch::new());
                    process.send(typed(now).as_bytes(), closed);
                }
                Event::Idle
                    if watch.silence()
                        > LONGEST_WAIT_TO_TYPE.min(limit / 2)
                            + self.start.allowance().min(Duration::from_millis(600)) =>
                {
                    closed = true;
                    process.send(typed(lines).as_bytes(), closed);
                }
                Event::Idle => {}
            }
            if printed.len() + errors.total() > MOST_OUTPUT {
                break Some(printed_too_much());
            }
            if started.elapsed() > self.start.allowance() + limit || !wanted() {
                break Some(timed_out(limit));
            }
        };
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).replace("\r\n", "\n");
        Ok(match ending {
            None => Observation {
                with_prompts: Some(text(&printed).into()),
                output: errors.text(),
                ..Observation::of(Outcome::Result(text(&answer).into()), "")
            },
            Some(failure) => {
                let mut output = Excerpt::default();
                output.add(&printed);
                output.add(if failure.place.is_none() { errors.text() } else { String::new() }.as_bytes());
                Observation { output: output.text(), ..failure }
            }
        })
    }
}

fn typed(lines: &[String]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}
