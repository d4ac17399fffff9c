//! The Rust compiler of this machine, and the adapter as it has compiled it.

use super::harness::Harness;
use super::{Rust, functions_in};
use crate::files::folder_of;
use crate::language::adapted::{AdaptedFile, CommonAdapter};
use crate::language::compiling::{
    Build, Commands, Compilation, Neighbourhood, OUTPUT, Source, Sources, find_tool, launch_of,
};
use crate::language::scanning::{all_captured, code_of, outline, pattern, read_source};
use crate::language::steps_check::refuse_prelude;
use crate::language::{Inspector, Outline, Runnable, Runtime, SourceFile};
use crate::locale::{phrase, tr};
use crate::model::Task;
use crate::process::{Policy, run_to_end};
use crate::work_queue::lock;
use anyhow::anyhow;
use include_dir::{Dir, include_dir};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

static LIBRARY: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/language/rust/adapter");
static ADAPTER: CommonAdapter = CommonAdapter(&Rust);

fn needed() -> &'static str {
    phrase("Rust 1.70 or later", "Rust 1.70 или новее")
}

/// As fast as a release build, and as careful about overflow as the build that students try.
const OPTIONS: [&str; 6] = [
    "-Copt-level=2",
    // More units take a second pass to join, which costs a small file more than they save.
    "-Ccodegen-units=1",
    "-Cdebug-assertions=on",
    "-Cstrip=symbols",
    "--cap-lints=allow",
    "--error-format=short",
];
const EXECUTABLE: &str = if cfg!(windows) {
    "program.exe"
} else {
    "program"
};
const TIME_TO_ANSWER: Duration = Duration::from_secs(60);
const MEMORY_TO_ANSWER: u64 = 1 << 30;

#[derive(Default)]
pub struct Rustc {
    toolchain: Mutex<Option<Toolchain>>,
    commands: Commands,
}

#[derive(Clone)]
struct Toolchain {
    /// The real one, since rustup's launcher cannot work in the sandbox.
    compiler: PathBuf,
    adapter: Build,
}

impl Rustc {
    fn toolchain(&self) -> anyhow::Result<Toolchain> {
        let mut known = lock(&self.toolchain);
        if let Some(toolchain) = &*known {
            return Ok(toolchain.clone());
        }
        let compiler = real_compiler(self.executable()?)?;
        let own = [
            "--edition=2021",
            "--crate-type=rlib",
            "--crate-name=grader_adapter",
            "--out-dir",
            OUTPUT,
            "lib.rs",
        ];
        let compilation = Compilation {
            compiler: &compiler,
            args: OPTIONS.into_iter().chain(own).map(String::from).collect(),
            sources: &Sources::embedded(&LIBRARY),
            library: None,
            sandbox: None,
        };
        let adapter = compilation.of_adapter(needed())?;
        Ok(known.insert(Toolchain { compiler, adapter }).clone())
    }

    /// Compiles the file with its harness, from which each line that does not compile is dropped.
    fn compile(&self, file: &SourceFile, sandbox: Option<&Policy>) -> anyhow::Result<Build> {
        let toolchain = self.toolchain()?;
        let neighbourhood = Neighbourhood::new(file, folder_of(&file.path), sandbox);
        let files = neighbourhood.with_all_named(vec![neighbourhood.entry()?], named_by);
        let mut sources = Sources::keeping_their_places(files);
        let mut harness = Harness::for_file(&sources.files[0].text);
        let mut edition = "2021";
        loop {
            sources.files[0].compiled = harness.with_the_file().into();
            let complaints = match toolchain.compilation(&sources, edition, sandbox).run()? {
                Ok(build) => return Ok(build),
                Err(complaints) => complaints,
            };
            if edition == "2021" && complaints.printed.contains("Rust 2024") {
                edition = "2024";
            } else if !harness.drops_all(complaints.errors(), &sources.files[0].name) {
                return Err(harness
                    .own_complaints(complaints)
                    .into_error(&Rust, &sources));
            }
        }
    }
}

impl Toolchain {
    fn compilation<'a>(
        &'a self,
        sources: &'a Sources,
        edition: &str,
        sandbox: Option<&'a Policy>,
    ) -> Compilation<'a> {
        let mut args: Vec<_> = OPTIONS.map(String::from).into();
        args.extend([
            format!("--edition={edition}"),
            "--crate-name=solution".into(),
            format!(
                "--extern=grader_adapter={}/libgrader_adapter.rlib",
                Build::LIBRARY
            ),
            format!("-o{OUTPUT}/{EXECUTABLE}"),
            sources.as_arguments().remove(0),
        ]);
        Compilation {
            compiler: &self.compiler,
            args,
            sources,
            library: Some(&self.adapter),
            sandbox,
        }
    }
}

fn real_compiler(named: PathBuf) -> anyhow::Result<PathBuf> {
    let mut launch = launch_of(&named, &["--print", "sysroot"], MEMORY_TO_ANSWER)?;
    // No file in a solution's folder may choose the toolchain.
    launch.folder = folder_of(&named).into();
    let sysroot = run_to_end(&launch, TIME_TO_ANSWER)?.map_err(|why| {
        anyhow!(tr!(
            "`{}` does not work as {}: {why}",
            "`{}` не работает как {}: {why}",
            named.display(),
            needed()
        ))
    })?;
    let real = Path::new(String::from_utf8_lossy(&sysroot).trim())
        .join("bin/rustc")
        .with_extension(std::env::consts::EXE_EXTENSION);
    Ok(if real.is_file() { real } else { named })
}

/// Where the modules and the included files of this one may lie.
fn named_by(file: &Source) -> Vec<PathBuf> {
    let included = pattern!(r#"(?:include(?:_str|_bytes)?!\(|#\[path *=) *"([^"/][^"]*)""#);
    let mut names = all_captured(included, &file.text);
    let stem = file.path.file_stem().unwrap_or_default().to_string_lossy();
    for module in all_captured(
        pattern!(r"(?-u:\b)mod +([A-Za-z0-9_]+) *;"),
        &code_of(&file.text),
    ) {
        for folder in [".", &stem] {
            names.extend([
                format!("{folder}/{module}.rs"),
                format!("{folder}/{module}/mod.rs"),
            ]);
        }
    }
    names
        .iter()
        .map(|name| file.path.with_file_name(name))
        .collect()
}

impl Runtime for Rustc {
    fn executable(&self) -> anyhow::Result<PathBuf> {
        find_tool(&Rust, &["rustc"], needed())
    }

    fn outline(&self, path: &Path) -> anyhow::Result<Outline> {
        let text = read_source(path)?;
        let names = functions_in(&code_of(&text));
        let has_main = names.iter().any(|name| name == "main");
        Ok(outline(&text, names, has_main))
    }

    fn command(&self, file: &SourceFile) -> anyhow::Result<Vec<String>> {
        Ok(self.commands.keep(self.compile(file, None)?, EXECUTABLE))
    }

    fn prepare(
        &self,
        file: &SourceFile,
        memory: u64,
        sandbox: Option<&Policy>,
    ) -> anyhow::Result<Box<dyn Runnable>> {
        let build = self.compile(file, sandbox)?;
        let launch = launch_of(&build.output().join(EXECUTABLE), &[], memory)?;
        let launch = build.around(launch, file, folder_of(&file.path), &[], sandbox)?;
        Ok(Box::new(AdaptedFile {
            adapter: &ADAPTER,
            calls: launch.clone(),
            program: launch,
        }))
    }

    fn inspector(&self) -> Option<&dyn Inspector> {
        Some(self)
    }
}

impl Inspector for Rustc {
    fn check_task(&self, task: &Task) -> anyhow::Result<()> {
        refuse_prelude(&Rust, task)
    }
}
