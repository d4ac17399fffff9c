//! The former interface, kept until its callers have moved.

use super::{environment, report};
use crate::model::{
    Function, Input, Observation, Obstacle, Outcome, Patience, Solution, SolutionFault, Task,
};
use crate::process::launch::Launch;
use crate::solution::Setup;
use crate::solution::protocol::Protocol;
use crate::solution::task_programs::run_to_end;
use crate::text::nearest;
use anyhow::{Context, anyhow};
use serde::Deserialize;
use serde_json::json;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

static ADAPTER: include_dir::Dir =
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/src/language/python/adapter");
const LARGEST_FILE: u64 = 8 << 20;

/// A Python and a temporary copy of the adapter.
pub struct Interpreter {
    named: String,
    /// The real executable, once known: a version manager's shim takes longer to start than Python does.
    real: OnceLock<String>,
    adapter: Arc<tempfile::TempDir>,
}

impl Interpreter {
    pub fn new(named: Option<&str>) -> anyhow::Result<Arc<Self>> {
        let found = ["python3", "python"]
            .into_iter()
            .find(|name| crate::process::launch::find_on_path(name).is_some());
        let named = named
            .or(found)
            .context("there is no Python on the PATH; install Python 3.8 or later, or name one with --python")?;
        let adapter = tempfile::Builder::new()
            .prefix("grader-adapter-")
            .tempdir()
            .context("cannot make a temporary folder")?;
        let package = adapter.path().join("grader_adapter");
        std::fs::create_dir(&package)?;
        for file in ADAPTER
            .files()
            .filter(|file| file.path().extension().is_some_and(|ending| ending == "py"))
        {
            std::fs::write(package.join(file.path()), file.contents())?;
        }
        std::fs::write(
            adapter.path().join("start.py"),
            "import grader_adapter\n\ngrader_adapter.main()\n",
        )?;
        Ok(Arc::new(Self {
            named: named.into(),
            real: OnceLock::new(),
            adapter: Arc::new(adapter),
        }))
    }

    /// Fails unless this Python can run the adapter.
    pub fn try_out(self: &Arc<Self>) -> anyhow::Result<()> {
        PythonFile::inspect(self, &self.adapter.path().join("start.py")).map(drop)
    }

    fn launch(&self, file: &Path, memory: u64) -> anyhow::Result<Launch> {
        let start = self.adapter.path().join("start.py").display().to_string();
        let words = [
            self.real.get().unwrap_or(&self.named).clone(),
            start,
            escaped(file),
        ];
        let launch = Launch::new(&words, Path::new("."), memory)
            .context("Python 3.8 or later is needed; install it, or name one with --python")?;
        let launch = Launch {
            _needs: Some(self.adapter.clone()),
            ..launch
        };
        Ok(environment::made_uniform(launch).with_env("GRADER_PACKAGE_DEPTH", package_of(file).1))
    }
}

/// The path as an argument for the adapter, with `%` and the bytes that are not UTF-8 written as `%XX`.
fn escaped(path: &Path) -> String {
    let mut text = String::new();
    for chunk in path.as_os_str().as_encoded_bytes().utf8_chunks() {
        text += &chunk.valid().replace('%', "%25");
        text.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    text
}

/// The outermost package that holds the file, or else its own folder, and how many folders above its own that is.
fn package_of(file: &Path) -> (&Path, usize) {
    let own = crate::files::folder_of(file);
    let is_package =
        |folder: &&Path| folder.file_name().is_some() && folder.join("__init__.py").is_file();
    let packages = own.ancestors().take_while(is_package);
    packages.zip(0..).last().unwrap_or((own, 0))
}

/// Fails with a `SolutionFault` unless there is a file to read at `path`.
fn check_file(path: &Path) -> anyhow::Result<()> {
    use std::io::ErrorKind::{NotADirectory, NotFound};
    let name = path.display();
    let problem = match path.metadata() {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => {
            format!("cannot open the solution `{name}`: {error}")
        }
        Err(error) => {
            return Err(error).with_context(|| format!("cannot open the solution `{name}`"));
        }
        Ok(file) if !file.is_file() => format!("the solution `{name}` is not a file"),
        Ok(file) if file.len() > LARGEST_FILE => {
            format!("the solution `{name}` is larger than the limit of 8 MiB")
        }
        Ok(_) => {
            return std::fs::File::open(path)
                .map(drop)
                .with_context(|| format!("cannot open the solution `{name}`"));
        }
    };
    Err(SolutionFault(problem).into())
}

/// What reading a file tells, without running it.
#[derive(Deserialize)]
struct Facts {
    executable: String,
    runtime: Vec<PathBuf>,
    names: Vec<String>,
    reads_input: bool,
    mentions_json: bool,
}

#[derive(Deserialize)]
struct Installation {
    executable: String,
    folders: Vec<PathBuf>,
}
#[derive(Deserialize)]
struct Survey {
    installation: Installation,
    outline: crate::language::Outline,
}

pub struct PythonFile {
    interpreter: Arc<Interpreter>,
    path: PathBuf,
    /// How reports name the file.
    pub label: String,
    facts: Facts,
}

impl PythonFile {
    pub fn inspect(interpreter: &Arc<Interpreter>, path: &Path) -> anyhow::Result<Self> {
        check_file(path)?;
        let absolute = std::path::absolute(path)?;
        let mut launch = interpreter.launch(&absolute, 2 << 30)?;
        launch.args.push("inspect".into());
        let unusable = |why: String| {
            anyhow!(
                "`{}` does not work as Python 3.8 or later; name another with --python\n{why}",
                interpreter.named
            )
        };
        let printed = run_to_end(&launch, Duration::from_secs(60))?.map_err(unusable)?;
        let survey: Survey = serde_json::from_slice(
            printed
                .trim_ascii_end()
                .rsplit(|&byte| byte == b'\n')
                .next()
                .unwrap_or_default(),
        )
        .map_err(|_| unusable(String::new()))?;
        let Survey {
            installation,
            outline,
        } = survey;
        let facts = Facts {
            executable: installation.executable,
            runtime: installation.folders,
            names: outline.names,
            reads_input: outline.reads_input,
            mentions_json: outline.mentions_json,
        };
        interpreter.real.get_or_init(|| facts.executable.clone());
        Ok(Self {
            interpreter: interpreter.clone(),
            path: absolute,
            label: path.display().to_string(),
            facts,
        })
    }

    pub fn executable(&self) -> &str {
        &self.facts.executable
    }

    pub fn reads_input(&self) -> bool {
        self.facts.reads_input
    }

    pub fn speaks_the_protocol(&self) -> bool {
        self.facts.reads_input && self.facts.mentions_json
    }

    pub fn defines(&self, function: &Function) -> bool {
        self.facts
            .names
            .iter()
            .any(|name| **name == *function.name || function.calling.aliases.contains(name))
    }

    pub fn nearly_defines(&self, function: &Function) -> bool {
        nearest(&function.name, self.facts.names.iter().map(String::as_str)).is_some()
    }

    pub fn launch(&self, setup: &Setup) -> anyhow::Result<Launch> {
        let folder = crate::files::folder_of(&self.path).to_path_buf();
        let launch = Launch {
            folder,
            ..self.interpreter.launch(&self.path, setup.limits.memory)?
        }
        .with_env("GRADER_LABEL", &self.label);
        let own = [package_of(&self.path).0.to_path_buf()];
        let runtime = [
            &self.facts.runtime[..],
            &[self.interpreter.adapter.path().into()],
        ]
        .concat();
        setup.sandbox.as_ref().map_or(Ok(launch.clone()), |policy| {
            policy.confine(launch, &own, &runtime)
        })
    }

    pub fn functions(
        &self,
        launch: &Launch,
        task: &Task,
        setup: &Setup,
        digit_strings: bool,
    ) -> Functions {
        let describe = |function: &Function| {
            let description = json!({"params": function.params, "returns": function.returns, "python": function.calling});
            (function.name.to_string(), description)
        };
        let functions: serde_json::Map<_, _> = task.functions.iter().map(describe).collect();
        let settings = json!({
            "functions": functions, "fresh": task.loading.fresh,
            "checks_containers": task.engine.is_none(),
            "digit_strings": digit_strings,
            "strict": setup.strict, "seed": setup.seed.to_string(), "load_limit": (setup.limits.case * 2).max(Duration::from_secs(3)).as_secs_f64(),
        });
        let mut launch = launch.clone();
        launch.args.extend(["serve".into(), settings.to_string()]);
        Functions {
            protocol: Protocol::new(launch, setup).adapted(report::interpret),
            load_failure: OnceLock::new(),
        }
    }
}

/// The file run from top to bottom. Without `prompts`, the text given to `input()` is not printed.
pub fn as_program(launch: &Launch, prompts: bool) -> Launch {
    let mut launch = launch.clone();
    launch.args.push(
        if prompts {
            "run"
        } else {
            "run-without-prompts"
        }
        .into(),
    );
    launch
}

pub struct Functions {
    protocol: Protocol,
    /// A file that does not load is not loaded again, since finding that out may take a time limit.
    load_failure: OnceLock<Observation>,
}

impl Solution for Functions {
    fn ask(
        &self,
        task: &Task,
        calls: &[&Input],
        patience: Patience,
    ) -> anyhow::Result<Vec<Observation>> {
        if let Some(failure) = self.load_failure.get() {
            return Ok(vec![failure.clone(); calls.len()]);
        }
        let mut observations = self.protocol.ask(task, calls, patience)?;
        for observation in &mut observations {
            observation.notation = crate::language::python::NOTATION;
        }
        if let Some(failure) = observations.first().filter(|first| {
            matches!(
                first.outcome,
                Outcome::Unusable(Obstacle::FileDoesNotLoad | Obstacle::FileHangs)
            )
        }) {
            self.load_failure.get_or_init(|| failure.clone());
        }
        Ok(observations)
    }

    fn has_loose_output(&self) -> bool {
        self.protocol.has_loose_output()
    }
}

impl From<PythonFile> for crate::language::SourceFile {
    fn from(file: PythonFile) -> Self {
        let runtimes =
            crate::language::Runtimes::default().with_program("python", Some(file.executable()));
        let mut source = runtimes
            .inspect(&file.path)
            .expect("it was inspected before");
        source.label = file.label;
        source
    }
}

pub fn check_adapter(exit: impl Into<crate::process::Exit>, stderr: &str) -> anyhow::Result<()> {
    super::ending::check_adapter(exit.into(), stderr)
}
pub fn program_ending(
    exit: impl Into<crate::process::Exit>,
    failure: Observation,
    answer: Observation,
) -> Observation {
    super::ending::program_ending(exit.into(), failure, answer)
}
