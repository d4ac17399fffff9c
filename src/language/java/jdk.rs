//! The JDK of this machine, and the adapter as it has compiled it.

use super::classes::Program;
use super::{Java, names_in};
use crate::language::adapted::{AdaptedFile, CommonAdapter};
use crate::language::compiling::{Build, Compilation, OUTPUT, Sources, find_tool, launch_of};
use crate::language::scanning::{code_of, outline, read_source};
use crate::language::steps_check::{StepsCheck, refuse_prelude};
use crate::language::{Inspector, Outline, Runnable, Runtime, SourceFile};
use crate::locale::phrase;
use crate::model::Task;
use crate::process::{Launch, Policy};
use crate::work_queue::lock;
use include_dir::{Dir, include_dir};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

static CLASSES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/language/java/adapter");
static ADAPTER: CommonAdapter = CommonAdapter(&Java);

fn needed() -> &'static str {
    phrase("a JDK, version 11 or later", "JDK 11 или новее")
}

/// A JVM then starts sooner, writes no file, and spells text and numbers alike on every machine.
const JVM_OPTIONS: [&str; 8] = [
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:-OmitStackTraceInFastThrow",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dline.separator=\n",
    "-Duser.language=en",
    "-Duser.country=US",
];
const JAVAC_OPTIONS: [&str; 12] = [
    "-J-XX:TieredStopAtLevel=1",
    "-J-Xss64m",
    "-encoding",
    "UTF-8",
    "-nowarn",
    "-proc:none",
    // Otherwise each `+` of strings builds a class when it first runs.
    "-XDstringConcat=inline",
    "-g",
    "-cp",
    OUTPUT,
    "-d",
    OUTPUT,
];
const MEMORY_TO_CHECK: u64 = 2 << 30;

#[derive(Default)]
pub struct Jdk {
    adapter: Mutex<Option<Build>>,
    steps_check: StepsCheck,
}

impl Jdk {
    /// The `java` that belongs to the compiler, and so can run what that makes.
    fn java(&self) -> anyhow::Result<PathBuf> {
        let beside = dunce::canonicalize(self.executable()?)?
            .with_file_name("java")
            .with_extension(std::env::consts::EXE_EXTENSION);
        if beside.is_file() {
            return Ok(beside);
        }
        find_tool(&Java, &["java"], needed())
    }

    /// Compiles the adapter when it is first needed.
    fn adapter(&self) -> anyhow::Result<Build> {
        let mut adapter = lock(&self.adapter);
        if let Some(build) = &*adapter {
            return Ok(build.clone());
        }
        let (compiler, sources) = (self.executable()?, Sources::embedded(&CLASSES));
        let build = compilation(&compiler, &sources, None).of_adapter(needed())?;
        Ok(adapter.insert(build).clone())
    }

    /// Starts a JVM with these folders of classes. The caller adds the main class.
    fn jvm(&self, folders: &[PathBuf], memory: u64) -> anyhow::Result<Launch> {
        let mut launch =
            launch_of(&self.java()?, &JVM_OPTIONS, memory)?.with_env("LC_ALL", "C.UTF-8");
        // The heap stays below the limit, so that garbage is collected before that is passed.
        let heap = ((memory >> 20) * 3 / 4).max(16);
        let class_path = std::env::join_paths(folders)?;
        launch.args.extend([
            format!("-Xmx{heap}m"),
            "-cp".into(),
            class_path.to_string_lossy().into(),
        ]);
        Ok(launch)
    }
}

fn compilation<'a>(
    compiler: &'a Path,
    sources: &'a Sources,
    sandbox: Option<&'a Policy>,
) -> Compilation<'a> {
    let mut args: Vec<_> = JVM_OPTIONS.map(|option| format!("-J{option}")).into();
    args.extend(
        JAVAC_OPTIONS
            .into_iter()
            .chain(["-Xmaxerrs", "1"])
            .map(String::from),
    );
    args.extend(sources.as_arguments());
    Compilation {
        compiler,
        args,
        sources,
        library: None,
        sandbox,
    }
}

impl Runtime for Jdk {
    fn executable(&self) -> anyhow::Result<PathBuf> {
        find_tool(&Java, &["javac"], needed())
    }

    fn outline(&self, path: &Path) -> anyhow::Result<Outline> {
        let text = read_source(path)?;
        let names = names_in(&code_of(&text));
        let has_main = names.iter().any(|name| name == "main");
        Ok(outline(&text, names, has_main))
    }

    fn command(&self, file: &SourceFile) -> anyhow::Result<Vec<String>> {
        let java = find_tool(&Java, &["java"], needed())?;
        Ok([&java, &file.path]
            .map(|path| path.display().to_string())
            .into())
    }

    fn prepare(
        &self,
        file: &SourceFile,
        memory: u64,
        sandbox: Option<&Policy>,
    ) -> anyhow::Result<Box<dyn Runnable>> {
        let compiler = self.executable()?;
        let program = Program::around(file, sandbox)?;
        let build = compilation(&compiler, &program.sources, sandbox).of_solution(&Java)?;
        let adapter = self.adapter()?.output();

        let launch = self
            .jvm(&[adapter.clone(), build.output()], memory)?
            .with_env("GRADER_JAVA_OUTPUT", build.output().display())
            .with_env("GRADER_JAVA_PACKAGE", &program.package)
            .with_env("GRADER_JAVA_CLASSES", program.classes.join(" "))
            .with_env("GRADER_JAVA_IMPORTS", &program.imports)
            .with_env("GRADER_JAVA_ROOT", program.root.display());
        let launch = build.around(launch, file, &program.root, &[adapter], sandbox)?;
        let with_main_class = |name: &str| {
            let mut launch = launch.clone();
            launch.args.push(format!("grader_adapter.{name}"));
            launch
        };
        Ok(Box::new(AdaptedFile {
            adapter: &ADAPTER,
            calls: with_main_class("Server"),
            program: with_main_class("Launcher"),
        }))
    }

    fn inspector(&self) -> Option<&dyn Inspector> {
        Some(self)
    }
}

impl Inspector for Jdk {
    fn check_task(&self, task: &Task) -> anyhow::Result<()> {
        refuse_prelude(&Java, task)?;
        self.steps_check.run(&Java, task, || {
            let mut launch = self.jvm(&[self.adapter()?.output()], MEMORY_TO_CHECK)?;
            launch
                .args
                .extend(["-XX:TieredStopAtLevel=1", "grader_adapter.StepSyntax"].map(String::from));
            Ok(launch)
        })
    }
}
