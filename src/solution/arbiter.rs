//! A task's validator or interactor, which is run as a Kattis problem's validator is.
//!
//! Its arguments are the input file, the answer file and a folder for feedback. It reads the solution's output, and
//! exits with 42 for right or 43 for wrong. Anything else is the task's fault.

use super::Setup;
use super::task_programs::{open, trusting};
use crate::files::read_limited;
use crate::locale::{phrase, tr};
use crate::model::{
    Content, Input, OutputValidator, ProgramRun, ProgramStyle, Setting, Task, TaskFault,
};
use crate::process::{
    Conversation, Ending, Event, Excerpt, Exit, Launch, Process, Scratch, Stream, Wiring, timed_out,
};
use crate::text::shorten;
use anyhow::Context;
use std::collections::HashMap;
use std::convert::Infallible;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

const RIGHT: Exit = Exit::Code(42);
const WRONG: Exit = Exit::Code(43);
/// The files in which it may say what is wrong. The first that has words counts.
const MESSAGE_FILES: [&str; 2] = ["judgemessage.txt", "teammessage.txt"];
/// In bytes.
const LARGEST_MESSAGE_FILE: u64 = 16 << 20;
/// In characters.
const LONGEST_MESSAGE: usize = 1000;

/// The task's `validator`, if it has one.
pub fn open_validator(
    task: &Task,
    setup: &Setup,
) -> anyhow::Result<Option<Arc<dyn OutputValidator>>> {
    let Some(setting) = &task.validator else {
        return Ok(None);
    };
    Ok(Some(Arc::new(Arbiter::open(
        "validator",
        setting,
        task,
        setup,
    )?)))
}

/// A validator or an interactor that is ready to start.
pub struct Arbiter {
    launch: Launch,
    /// How an error begins: the line of `task.yaml`, and the program.
    label: String,
    time_limit: Duration,
    /// By the address of each stored case's run: where a visible case stands, and nothing for a hidden one.
    places: HashMap<usize, Option<String>>,
}

impl Arbiter {
    /// `role` is its key in `task.yaml`.
    pub fn open(role: &str, setting: &Setting, task: &Task, setup: &Setup) -> anyhow::Result<Self> {
        let Setting { text, file, line } = setting;
        let label = tr!(
            "{file}:{line}: the {role} `{text}`",
            "{file}:{line}: программа `{role}: {text}`"
        );
        let its_task = Task {
            name: task.name.clone(),
            folder: task.folder.clone(),
            program: Some(ProgramStyle::Piped),
            ..Task::default()
        };
        let setup = trusting(task, setup);
        let launch = open(text, &its_task, &setup)
            .and_then(|candidate| candidate.launch_as_a_filter(&its_task))
            .map_err(|error| {
                TaskFault(tr!(
                    "{label} cannot be run: {error:#}",
                    "{label} не запускается: {error:#}"
                ))
            })?;
        let mut places = HashMap::new();
        for case in &task.cases {
            if let Input::Program(run) = &case.input {
                let place = (!case.is_hidden()).then(|| format!("{}:{}", case.file, case.line));
                places.insert(Arc::as_ptr(run).addr(), place);
            }
        }
        Ok(Self {
            launch,
            label,
            time_limit: setup.limits.case,
            places,
        })
    }

    /// Lays out the files for one case.
    pub fn hearing<'a>(
        &'a self,
        case: &'a ProgramRun,
        answer: Option<&Content>,
    ) -> anyhow::Result<Hearing<'a>> {
        let folder = Scratch::new().context(phrase(
            "cannot make a temporary folder",
            "не удалось создать временную папку",
        ))?;
        let typed = Content::from(&*case.typed_bytes());
        let input = case.exact_stdin.as_ref().unwrap_or(&typed);
        let mut launch = self.launch.clone();
        for (name, content) in [("input", input), ("answer", answer.unwrap_or(&"".into()))] {
            let path = match content {
                Content::File(file) => file.path.clone(),
                Content::Bytes(bytes) => {
                    let path = folder.path().join(name);
                    std::fs::write(&path, bytes).context(phrase(
                        "cannot write a temporary file",
                        "не удалось записать временный файл",
                    ))?;
                    path
                }
            };
            launch.args.push(path.display().to_string());
        }
        let feedback = folder.path().join("feedback");
        std::fs::create_dir(&feedback).context(phrase(
            "cannot make a temporary folder",
            "не удалось создать временную папку",
        ))?;
        // Some validators add a file's name with no separator.
        launch.args.push(feedback.join("").display().to_string());
        Ok(Hearing {
            arbiter: self,
            case,
            launch,
            feedback,
            _folder: folder,
        })
    }
}

/// An arbiter's work on one case.
pub struct Hearing<'a> {
    arbiter: &'a Arbiter,
    case: &'a ProgramRun,
    launch: Launch,
    feedback: PathBuf,
    _folder: Scratch,
}

impl Hearing<'_> {
    /// Starts it on a solution's whole output, or else with a pipe for that.
    pub fn start(&self, output: Option<&[u8]>) -> anyhow::Result<Process> {
        let started = match output {
            Some(output) => Process::start_reading(&self.launch, output),
            None => Process::start(&self.launch, Wiring::Pipes),
        };
        let label = &self.arbiter.label;
        Ok(started.map_err(|error| {
            TaskFault(tr!(
                "{label} cannot be run: {error:#}",
                "{label} не запускается: {error:#}"
            ))
        })?)
    }

    pub fn time_limit(&self) -> Duration {
        self.arbiter.time_limit
    }

    /// What its exit means. An `ending` that is `Err` tells why it was stopped.
    pub fn ruling(
        &self,
        ending: Result<Exit, String>,
        stderr: &Excerpt,
    ) -> anyhow::Result<Result<(), String>> {
        let complaint = match ending {
            Ok(RIGHT) => return Ok(Ok(())),
            Ok(WRONG) => return Ok(Err(self.message())),
            Ok(exit) => tr!(
                "It ended with {exit}, and not with 42 for right or 43 for wrong.",
                "Она должна завершаться с кодом 42 (верно) или 43 (неверно), а получен {exit}."
            ),
            Err(why) => why,
        };
        let label = &self.arbiter.label;
        let address = std::ptr::from_ref(self.case).addr();
        let (case, printed) = match self.arbiter.places.get(&address) {
            Some(Some(place)) => (tr!("the case at {place}", "тесте {place}"), stderr.text()),
            // Whatever it said could quote the case.
            Some(None) => (
                phrase("a hidden case", "скрытом тесте").into(),
                String::new(),
            ),
            None => (
                phrase("a made-up input", "случайных входных данных").into(),
                stderr.text(),
            ),
        };
        let fault = tr!(
            "{label} gave no ruling on {case}. {complaint}\n{printed}",
            "{label} не вынесла решения на {case}. {complaint}\n{printed}"
        );
        Err(TaskFault(fault.trim_end().into()).into())
    }

    fn message(&self) -> String {
        for name in MESSAGE_FILES {
            let bytes =
                read_limited(&self.feedback.join(name), LARGEST_MESSAGE_FILE).unwrap_or_default();
            let text = String::from_utf8_lossy(&bytes);
            if !text.trim().is_empty() {
                return shorten(text.trim(), LONGEST_MESSAGE);
            }
        }
        tr!(
            "The task's judge does not accept this output.",
            "Проверяющая программа не принимает этот вывод."
        )
    }
}

impl OutputValidator for Arbiter {
    fn rule_on(
        &self,
        run: &ProgramRun,
        answer: Option<&Content>,
        output: &[u8],
    ) -> anyhow::Result<Result<(), String>> {
        let hearing = self.hearing(run, answer)?;
        let mut listener = Listener {
            stderr: Excerpt::default(),
            limit: self.time_limit,
        };
        let ending = match hearing.start(Some(output))?.read(&mut listener)? {
            Ending::Exited(exit) => Ok(exit),
            Ending::PassedALimit(excess) => Err(excess.message),
            Ending::Late => Err(timed_out(self.time_limit).message),
            Ending::Interrupted => return Err(crate::model::Interrupted.into()),
        };
        hearing.ruling(ending, &listener.stderr)
    }
}

/// Follows a validator to its end.
struct Listener {
    stderr: Excerpt,
    limit: Duration,
}

impl Conversation for Listener {
    type Reason = Infallible;

    fn deadline(&self, process: &Process) -> Instant {
        process.started() + self.limit
    }

    fn hear(&mut self, event: Event, _: &mut Process) -> ControlFlow<Infallible> {
        if let Event::Printed(Stream::Err, bytes) = event {
            self.stderr.add(bytes);
        }
        ControlFlow::Continue(())
    }
}
