//! Speaks the protocol for a file's functions. The main thread ends a call that is late or prints too much.

use crate::calling::fault;
use crate::stage::Stage;
use crate::{panics, Call, Functions, Json};
use std::io::{self, Write};
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(10);
const STACK: usize = 256 << 20;
const LONGEST_REPORTED_OUTPUT: usize = 4000;

struct Server<'a> {
    functions: &'a Functions,
    settings: &'a Json,
    stage: Stage,
    seconds: f64,
    /// The request that is being answered, and since when. Whoever takes it replies.
    open: Mutex<Option<(&'a Json, Instant)>>,
}

pub fn serve(functions: &Functions, settings: &Json) -> ! {
    let served = io::read_to_string(io::stdin()).and_then(|lines| {
        let requests: Vec<_> = lines.lines().map(Json::parse).collect();
        let seconds = std::env::var("GRADER_TIME_LIMIT")
            .ok()
            .and_then(|limit| limit.parse().ok());
        let server = Server {
            functions,
            settings,
            stage: Stage::new()?,
            seconds: seconds.unwrap_or(f64::MAX),
            open: Mutex::new(None),
        };
        panics::keep();
        writeln!(&server.stage.replies, "grader adapter ready")?;
        std::thread::scope(|scope| {
            // In the sandbox, only a thread of our own making is told that its stack has overflowed.
            let worker = std::thread::Builder::new().stack_size(STACK);
            worker.spawn_scoped(scope, || {
                end(requests
                    .iter()
                    .try_for_each(|request| server.answer(request)))
            })?;
            server.watch()
        })
    });
    end(served)
}

fn end(outcome: io::Result<()>) -> ! {
    if let Err(error) = &outcome {
        eprintln!("grader adapter failed: {error}");
    }
    std::process::exit(i32::from(outcome.is_err()))
}

impl<'a> Server<'a> {
    fn answer(&self, request: &'a Json) -> io::Result<()> {
        let wanted = self
            .settings
            .get("functions")
            .get(request.get("function").text());
        let mut call = Call::new(wanted, request.get("args"));
        let lines = request.get("stdin").items().iter();
        self.stage.begin(&String::from_iter(
            lines.flat_map(|line| [line.text(), "\n"]),
        ))?;

        *self.open.lock().unwrap_or_else(PoisonError::into_inner) = Some((request, Instant::now()));
        match self.functions.find(&call) {
            Ok(body) => {
                if catch_unwind(AssertUnwindSafe(|| body(&mut call))).is_err() {
                    call.report = panics::take_last();
                }
            }
            Err(report) => call.report = report,
        }
        self.open
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .take();

        let printed = self.stage.printed()?;
        if printed.len() > self.most_output() {
            call.report = fault("output", "");
        } else if call.option("prints").is_true() {
            call.answer = printed.as_str().into();
        } else if !printed.is_empty() {
            call.report.set(
                "output",
                Json::Text(printed.chars().take(LONGEST_REPORTED_OUTPUT).collect()),
            );
            call.report.set("printed", Json::Text(printed));
        }
        self.reply(request, call.answer, call.report)
    }

    fn watch(&self) -> ! {
        loop {
            std::thread::sleep(TIME_BETWEEN_LOOKS);
            let open = self.open.lock().unwrap_or_else(PoisonError::into_inner);
            let Some((request, started)) = *open else {
                continue;
            };
            if self.stage.bytes_printed() > self.most_output() {
                end(self.reply(request, Json::Null, fault("output", "")));
            }
            if started.elapsed().as_secs_f64() > self.seconds {
                end(self.reply(request, Json::Null, fault("timeout", "")));
            }
        }
    }

    fn most_output(&self) -> usize {
        self.settings
            .get("most_output")
            .text()
            .parse()
            .unwrap_or(usize::MAX)
    }

    fn reply(&self, request: &Json, result: Json, mut report: Json) -> io::Result<()> {
        if *report.get("fault") != Json::Null {
            report.set("function", request.get("function").clone());
            report.set("seconds", Json::Number(self.seconds.to_string()));
        }
        let mut reply = Json::object([("id", request.get("id").clone()), ("result", result)]);
        if !report.entries().is_empty() {
            reply.set("adapter", report);
        }
        (&self.stage.replies).write_all(format!("{reply}\n").as_bytes())
    }
}
