//! One process and one batch of requests.

use super::super::feed::Feed;
use super::super::limits::{Excerpt, MOST_ANSWER, MOST_OUTPUT, TIME_TO_START};
use super::super::limits::{printed_more_than, printed_too_much, timed_out};
use super::super::{python, traceback};
use super::Protocol;
use super::wire::{Reply, Request};
use crate::locale::tr;
use crate::model::{Input, Name, Observation, Outcome};
use crate::process::child::{Event, Process, Stream};
use std::collections::BTreeSet;
use std::process::ExitStatus;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

/// What the Python adapter writes while it loads the file, and then as a sign of life.
const LOADING: &[u8] = b"grader adapter loading";
const READY: &[u8] = b"grader adapter ready";
/// How long a process that has answered everything gets to end, and to flush what it printed.
const GRACE_ALONE: Duration = Duration::from_millis(200);
const GRACE_IN_BATCH: Duration = Duration::from_millis(20);
/// Waking for each flushed reply costs both sides more than the reply itself, so after a trickle some may gather.
const TRICKLE: usize = 2 << 10;
const GATHERING: Duration = Duration::from_millis(1);

pub struct Batch<'a> {
    pub task: &'a Name,
    /// Each with its number in the round, from which its id is made.
    pub calls: Vec<(usize, &'a Input)>,
    /// The time limit of a case, and how long a silence is borne.
    pub limit: Duration,
    pub silence: Duration,
}

/// Takes the answers as they come.
pub trait Listener {
    fn answered(&self, number: usize, observation: Observation);
    fn wants(&self, number: usize) -> bool;
}

pub struct Shortfall {
    pub unanswered: Vec<usize>,
    /// What the first of those would be charged with, had it been alone.
    pub cause: Observation,
    /// Whether the process got as far as reading its input.
    pub has_read: bool,
}

struct Exchange<'a> {
    protocol: &'a Protocol,
    started: Instant,
    feed: Feed,
    /// When the Python adapter last said that it was loading.
    last_loading: Option<Instant>,
    has_started: bool,
    last_reply: Instant,
    open: BTreeSet<usize>,
    answers: Vec<(usize, Observation)>,
    line: Vec<u8>,
    other_output: Excerpt,
    /// `other_output.total()` at the last reply.
    output_charged: usize,
}

impl Protocol {
    pub(super) fn exchange(
        &self,
        batch: &Batch,
        listener: &dyn Listener,
    ) -> anyhow::Result<Option<Shortfall>> {
        let adapted = self.interpret.is_some();
        let timed = adapted.then(|| {
            self.launch
                .clone()
                .with_env("GRADER_TIME_LIMIT", batch.limit.as_secs_f64())
        });
        let started = Instant::now();
        let (mut process, mut feed) = Feed::start(timed.as_ref().unwrap_or(&self.launch))?;
        let mut requests = Vec::new();
        for (number, call) in &batch.calls {
            serde_json::to_writer(
                &mut requests,
                &Request {
                    repeat: adapted.then_some(call.repeat()),
                    ..Request::new(number + 1, batch.task, call)
                },
            )?;
            requests.push(b'\n');
        }
        feed.send(&mut process, &requests, true);

        let open = batch.calls.iter().map(|(number, _)| *number).collect();
        let mut exchange = Exchange {
            protocol: self,
            started,
            feed,
            last_loading: None,
            has_started: false,
            last_reply: started,
            open,
            answers: Vec::new(),
            line: Vec::new(),
            other_output: Excerpt::default(),
            output_charged: 0,
        };
        let alone = batch.calls.len() == 1;
        let cause = exchange.listen(&mut process, batch, listener)?;
        process.ensure_watched()?;
        self.longest_run
            .fetch_max(batch.calls.len() - exchange.open.len(), Ordering::Relaxed);
        exchange.other_output.add(&exchange.line);
        let output = if alone {
            exchange.other_output.text()
        } else {
            String::new()
        };
        self.has_loose_output
            .fetch_or(exchange.other_output.total() > 0, Ordering::Relaxed);
        for (number, mut observation) in exchange.answers {
            observation.output.push_str(&output);
            listener.answered(number, observation);
        }
        if exchange.open.is_empty() {
            return Ok(None);
        }
        let output = if cause.place.is_some() {
            before_traceback(output)
        } else {
            output
        };
        let mut cause = Observation { output, ..cause };
        self.launch.explain_refusal(&mut cause);
        let has_read = exchange.feed.time_to_start().is_some();
        Ok(Some(Shortfall {
            unanswered: exchange.open.into_iter().collect(),
            cause,
            has_read,
        }))
    }
}

fn before_traceback(mut output: String) -> String {
    output.truncate(
        output
            .rfind("Traceback (most recent call last)")
            .unwrap_or(output.len()),
    );
    output
}

impl Exchange<'_> {
    /// Reads until the process is done, and tells what stopped it.
    fn listen(
        &mut self,
        process: &mut Process,
        batch: &Batch,
        listener: &dyn Listener,
    ) -> anyhow::Result<Observation> {
        let alone = batch.calls.len() == 1;
        // The adapter times each call itself, and can name the line; it needs a moment to say so.
        let silence = if self.protocol.interpret.is_some() {
            batch.limit + Duration::from_millis(500)
        } else {
            batch.silence
        };
        loop {
            self.feed.look(process);
            if self.open.first().is_some_and(|&next| !listener.wants(next)) {
                return Ok(Observation::default());
            }
            let wait = self
                .deadline(alone, silence)
                .saturating_duration_since(Instant::now());
            match process.next(self.feed.interval(wait)) {
                Event::Output(Stream::Out, bytes) => {
                    self.read(&bytes);
                    if bytes.len() < TRICKLE && self.open.len() > 1 {
                        std::thread::sleep(GATHERING);
                    }
                }
                Event::Output(Stream::Err, bytes) => self.other_output.add(&bytes),
                Event::Exited(status) => return self.ending(status),
                Event::Stopped(stop) => return Ok(stop),
                Event::Idle => {}
            }
            if let Some(excess) = self.excess() {
                return Ok(excess);
            }
            if !alone {
                self.answers
                    .drain(..)
                    .for_each(|(number, observation)| listener.answered(number, observation));
            }
            if Instant::now() > self.deadline(alone, silence) {
                let has_started = self.has_started || self.feed.time_to_start().is_some();
                return Ok(timed_out(if has_started {
                    batch.limit
                } else {
                    TIME_TO_START + silence
                }));
            }
        }
    }

    /// When the next reply is due.
    fn deadline(&self, alone: bool, silence: Duration) -> Instant {
        if self.open.is_empty() {
            return self.last_reply + if alone { GRACE_ALONE } else { GRACE_IN_BATCH };
        }
        let since = match self.feed.warmed_up() {
            _ if self.has_started => self.last_reply,
            Some(warmed_up) if self.protocol.interpret.is_none() => warmed_up,
            _ => self.last_loading.unwrap_or(self.started) + TIME_TO_START,
        };
        since + silence
    }

    /// What a request that is still open is charged with when the process ends.
    fn ending(&mut self, status: ExitStatus) -> anyhow::Result<Observation> {
        self.read(if self.line.is_empty() { b"" } else { b"\n" });
        let printed = self.other_output.text();
        let adapted = self.protocol.interpret.is_some();
        if adapted {
            python::check_adapter(status, &printed)?;
            let has_spoken = self.has_started || self.last_loading.is_some();
            anyhow::ensure!(
                has_spoken,
                "Python does not start ({status}): {}",
                printed.trim()
            );
        }
        Ok(match traceback::failure(status, &printed) {
            Some(failure) => Observation {
                outcome: Outcome::Crash,
                ..failure
            },
            None if adapted => Observation::of(
                Outcome::Crash,
                tr!(
                    "It exits instead of returning.",
                    "Функция завершает программу, а не возвращает результат."
                ),
            ),
            None => no_reply(&printed),
        })
    }

    /// An unfinished line may yet turn out to be a reply, so it does not count as debug output.
    fn excess(&self) -> Option<Observation> {
        if self.other_output.total() - self.output_charged > MOST_OUTPUT {
            return Some(printed_too_much());
        }
        (self.line.len() > MOST_ANSWER).then(|| printed_more_than(MOST_ANSWER))
    }

    fn read(&mut self, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.line.extend_from_slice(piece);
            if piece.ends_with(b"\n") && self.excess().is_none() {
                let mut line = std::mem::take(&mut self.line);
                self.read_line(&line);
                line.clear();
                self.line = line;
            }
        }
    }

    fn read_line(&mut self, line: &[u8]) {
        if self.protocol.interpret.is_some() && line.trim_ascii_end() == READY {
            return self.note_life();
        }
        if self.protocol.interpret.is_some() && line.trim_ascii_end() == LOADING {
            self.last_loading = Some(Instant::now());
            return;
        }
        let answer = Reply::find(line).and_then(|(start, reply)| {
            let number = usize::try_from(reply.id.as_int()?)
                .ok()?
                .checked_sub(1)
                .filter(|number| self.open.contains(number))?;
            let observation = reply.observation()?;
            Some((
                start,
                number,
                match (self.protocol.interpret, reply.adapter) {
                    (Some(interpret), Some(seen)) => interpret(observation, &seen),
                    _ => observation,
                },
            ))
        });
        let Some((start, number, mut observation)) = answer else {
            return self.other_output.add(line);
        };
        let before = &line[..start];
        self.other_output
            .add(before.strip_prefix("\u{feff}".as_bytes()).unwrap_or(before));
        if self.excess().is_some() {
            return;
        }
        if observation.value().is_none() {
            self.protocol.launch.explain_refusal(&mut observation);
        }
        self.output_charged = self.other_output.total();
        self.open.remove(&number);
        self.answers.push((number, observation));
        self.note_life();
    }

    fn note_life(&mut self) {
        self.last_reply = Instant::now();
        if !std::mem::replace(&mut self.has_started, true) {
            self.protocol.start.saw(self.last_reply - self.started);
        }
    }
}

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
        tr!(
            "A reply is a line such as {{\"id\": 1, \"result\": …}}. For a plain Python file use --file.",
            "Ответ — это строка вида {{\"id\": 1, \"result\": …}}. Для обычного файла на Python есть --file."
        )
    };
    Observation::of(
        Outcome::Protocol,
        tr!(
            "The program ended without a reply. {advice}",
            "Программа завершилась без ответа. {advice}"
        ),
    )
}
