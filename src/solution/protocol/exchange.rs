//! Gives one batch of requests to one process, and times its replies.

use super::Protocol;
use super::replies::{Answer, ReplyReader, id_of};
use super::scripts::exits_instead_of_returning;
use super::wire::Request;
use crate::language::{self, Adapter};
use crate::locale::tr;
use crate::model::{Input, Name, Observation, Outcome};
use crate::process::{Conversation, Ending, Event, Exit, Process, Stream, Wiring, timed_out};
use crate::solution::limits::{TIME_TO_START, warmed_up};
use anyhow::ensure;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

/// How long a process that has answered everything gets to end, and to flush what it printed. It gets
/// longer for a single request, to which that output can be attributed.
const GRACE_ALONE: Duration = Duration::from_millis(200);
const GRACE_IN_BATCH: Duration = Duration::from_millis(20);
/// An adapter times each call itself, so that it can name the line. It gets this long to say so.
const GRACE_FOR_AN_ADAPTER: Duration = Duration::from_millis(500);
/// Waking for each flushed reply costs both sides more than the reply itself. So after a read of fewer
/// bytes than `TRICKLE`, replies are left to gather for a moment.
const TRICKLE: usize = 2 << 10;
const TIME_TO_GATHER: Duration = Duration::from_millis(1);

/// The requests for one process.
pub struct Batch<'a> {
    pub task: &'a Name,
    /// Each after its index in the round, from which its id is made.
    pub inputs: Vec<(usize, &'a Input)>,
    /// The time limit of a case.
    pub limit: Duration,
    /// How long a command may go without a reply.
    pub silence: Duration,
}

impl Batch<'_> {
    fn is_single(&self) -> bool {
        self.inputs.len() == 1
    }
}

/// Takes the answers of a batch as they come.
pub trait Listener {
    fn answered(&self, index: usize, observation: Observation);

    /// Whether this input's answer is still worth waiting for.
    fn wants(&self, index: usize) -> bool;
}

/// What a process left undone.
pub struct Shortfall {
    /// Indices into the round, in rising order.
    pub unanswered: Vec<usize>,
    /// What the first of those would be charged with, had it been alone.
    pub cause: Observation,
    /// Whether the process got as far as reading its input.
    pub has_read: bool,
}

/// One process at work on one batch.
struct Exchange<'a> {
    protocol: &'a Protocol,
    batch: &'a Batch<'a>,
    listener: &'a dyn Listener,
    reader: ReplyReader,
}

impl Protocol {
    /// Starts a process, and hands its answers to `listener`. Gives nothing if it answered all.
    pub(super) fn exchange(
        &self,
        batch: &Batch,
        listener: &dyn Listener,
    ) -> anyhow::Result<Option<Shortfall>> {
        let mut launch = self.launch.clone();
        if self.adapter.is_some() {
            launch = launch.with_env("GRADER_TIME_LIMIT", batch.limit.as_secs_f64());
        }
        let mut process = Process::start(&launch, Wiring::Pipes)?;
        process.send(&self.requests_of(batch)?, true);

        let open = batch.inputs.iter().map(|&(index, _)| index).collect();
        let mut reader = ReplyReader::new(open, self.adapter);
        for &(index, input) in &batch.inputs {
            if let Input::Steps(script) = input {
                reader.expect_steps(index, script.steps.len());
            }
        }
        let mut exchange = Exchange {
            protocol: self,
            batch,
            listener,
            reader,
        };
        let cause = match process.read(&mut exchange)? {
            Ending::Exited(exit) => exchange.cause_of_exit(exit)?,
            Ending::PassedALimit(excess) => *excess,
            Ending::Late => exchange.timeout(&process),
            Ending::Interrupted => Observation::default(),
            Ending::Stopped(cause) => cause,
        };
        Ok(exchange.conclude(cause, &process))
    }

    /// The batch as lines of JSON.
    fn requests_of(&self, batch: &Batch) -> serde_json::Result<Vec<u8>> {
        let mut lines = Vec::new();
        for &(index, input) in &batch.inputs {
            let mut request = Request::new(id_of(index), batch.task, input);
            if self.adapter.is_some() {
                request.repeat = Some(input.repeat());
            }
            serde_json::to_writer(&mut lines, &request)?;
            lines.push(b'\n');
        }
        Ok(lines)
    }
}

impl Conversation for Exchange<'_> {
    /// What a request that is still open is charged with.
    type Reason = Observation;

    /// When the next reply is due, or after the last one the end of the process.
    fn deadline(&self, process: &Process) -> Instant {
        let Some(last_sign_of_life) = self.reader.last_sign_of_life else {
            return self.end_of_start(process) + self.silence();
        };
        let allowed = if !self.reader.open.is_empty() {
            self.silence()
        } else if self.batch.is_single() {
            GRACE_ALONE
        } else {
            GRACE_IN_BATCH
        };
        last_sign_of_life + allowed
    }

    fn hear(&mut self, event: Event, process: &mut Process) -> ControlFlow<Observation> {
        if self.protocol.adapter.is_none() && self.reader.busy_since.is_none() {
            let start = process.time_to_first_read();
            self.reader.busy_since = start.map(|start| process.started() + start);
        }
        match event {
            Event::Printed(Stream::Out, bytes) => self.read_stdout(bytes),
            Event::Printed(Stream::Err, bytes) => self.reader.other_output.add(bytes),
            Event::WaitsForInput | Event::Silent(_) => {}
        }
        if let Some(excess) = self.reader.excess() {
            return ControlFlow::Break(excess);
        }
        // The answer to a single request waits for the end, to be joined with all that was printed.
        if !self.batch.is_single() {
            self.deliver_answers("");
        }
        match self.reader.open.first() {
            Some(&next) if !self.listener.wants(next) => ControlFlow::Break(Observation::default()),
            _ => ControlFlow::Continue(()),
        }
    }
}

impl Exchange<'_> {
    fn read_stdout(&mut self, bytes: &[u8]) {
        self.reader.read_stdout(bytes);
        self.pass_on_sign_of_life();
        if bytes.len() < TRICKLE && self.reader.open.len() > 1 {
            std::thread::sleep(TIME_TO_GATHER);
        }
    }

    fn pass_on_sign_of_life(&self) {
        if self.reader.last_sign_of_life.is_some() {
            self.protocol.liveness.note_reply();
        }
    }

    /// Hands the answers read so far to the listener, each with `output` as what it printed.
    fn deliver_answers(&mut self, output: &str) {
        for answer in self.reader.answers.drain(..) {
            let Answer {
                index,
                mut observation,
            } = answer;
            if observation.value().is_none() {
                self.protocol.launch.explain_refusal(&mut observation);
            }
            observation.output.push_str(output);
            self.listener.answered(index, observation);
        }
    }

    /// How long the process may go without a reply.
    fn silence(&self) -> Duration {
        match self.protocol.adapter {
            Some(_) => self.batch.limit + GRACE_FOR_AN_ADAPTER,
            None => self.batch.silence,
        }
    }

    /// When the time for the first reply begins to run.
    fn end_of_start(&self, process: &Process) -> Instant {
        // An adapter says when it is ready. Any other program shows it by reading.
        if self.protocol.adapter.is_none()
            && let Some(warmed_up) = warmed_up(process)
        {
            return warmed_up;
        }
        self.reader.last_loading.unwrap_or(process.started()) + TIME_TO_START
    }

    /// The observation of a process that is late. It names the limit that applied.
    fn timeout(&self, process: &Process) -> Observation {
        let has_started = self.reader.last_sign_of_life.is_some() || has_read(process);
        if has_started {
            timed_out(self.batch.limit)
        } else {
            timed_out(TIME_TO_START + self.silence())
        }
    }

    /// What a request that is still open is charged with when the process ends by itself.
    fn cause_of_exit(&mut self, exit: Exit) -> anyhow::Result<Observation> {
        self.reader.read_last_line();
        self.pass_on_sign_of_life();
        let printed = self.reader.other_output.text();
        if let Some(adapter) = self.protocol.adapter {
            self.ensure_adapter_worked(adapter, exit, &printed)?;
        }
        // Whatever the error was, a process that ends has not replied with it, so it is no refusal.
        if let Some(mut failure) = language::crash::failure(exit, &printed) {
            failure.outcome = Outcome::Crash;
            return Ok(failure);
        }
        Ok(match self.protocol.adapter {
            Some(_) => exits_instead_of_returning(),
            None => no_reply(&printed),
        })
    }

    /// Fails if the adapter broke down or never began, which says nothing about the solution.
    fn ensure_adapter_worked(
        &self,
        adapter: &dyn Adapter,
        exit: Exit,
        printed: &str,
    ) -> anyhow::Result<()> {
        adapter.check_ending(exit, printed)?;
        ensure!(
            self.reader.last_sign_of_life.is_some() || self.reader.last_loading.is_some(),
            tr!(
                "{} does not start ({exit}): {}",
                "{} не запускается ({exit}): {}",
                adapter.language().name(),
                printed.trim()
            )
        );
        Ok(())
    }

    /// Delivers the last answers, and tells what is left undone because of `cause`.
    fn conclude(mut self, mut cause: Observation, process: &Process) -> Option<Shortfall> {
        let protocol = self.protocol;
        let answered = self.batch.inputs.len() - self.reader.open.len();
        protocol
            .most_answered
            .fetch_max(answered, Ordering::Relaxed);

        self.reader.abandon_last_line();
        if self.reader.other_output.total() > 0 {
            protocol.has_loose_output.store(true, Ordering::Relaxed);
        }
        // In a larger batch there is no telling which request it belongs to.
        let mut output = String::new();
        if self.batch.is_single() {
            output = self.reader.other_output.text();
        }
        self.deliver_answers(&output);
        if self.reader.open.is_empty() {
            return None;
        }

        // A report of a crash that named a line has already given its message.
        cause.output = match cause.place {
            Some(_) => language::crash::without_report(output),
            None => output,
        };
        protocol.launch.explain_refusal(&mut cause);
        if let [(index, _)] = self.batch.inputs[..] {
            cause = self.reader.conclude(index, cause);
        }
        Some(Shortfall {
            has_read: has_read(process),
            unanswered: self.reader.open.into_iter().collect(),
            cause,
        })
    }
}

fn has_read(process: &Process) -> bool {
    process.time_to_first_read().is_some()
}

/// The observation of a command that ended well without a reply, with advice drawn from what it printed.
fn no_reply(printed: &str) -> Observation {
    let advice = if printed.contains("'result'") {
        tr!(
            "Print it as JSON, with double quotes.",
            "Печатайте его как JSON, с двойными кавычками."
        )
    } else if printed.contains("\"result\"") {
        tr!(
            "It must be valid JSON on one line, repeat the request's `id`, and have just one of `result`, `error` and `unsupported`.",
            "Он должен быть верным JSON в одну строку, повторять `id` запроса и содержать одно из `result`, `error` и `unsupported`."
        )
    } else {
        let languages = language::names();
        tr!(
            "A reply is a line such as {{\"id\": 1, \"result\": …}}. For a plain {languages} file use --file.",
            "Ответ — это строка вида {{\"id\": 1, \"result\": …}}. Для обычного файла на {languages} есть --file."
        )
    };
    let message = tr!(
        "The program ended without a reply. {advice}",
        "Программа завершилась без ответа. {advice}"
    );
    Observation::of(Outcome::Protocol, message)
}
