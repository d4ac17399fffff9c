//! The C or C++ compiler of this machine, and the choice of the files that make up a program.

use super::{C, CPP, Dialect, functions_in, sanitizers};
use crate::files::folder_of;
use crate::language::adapted::{AdaptedFile, CommonAdapter};
use crate::language::compiling::{
    Build, Commands, Compilation, Neighbourhood, OUTPUT, Source, Sources, find_tool, launch_of,
};
use crate::language::scanning::{all_captured, code_of, outline, pattern, read_source, words_of};
use crate::language::steps_check::refuse_prelude;
use crate::language::{Inspector, Outline, Runnable, Runtime, SourceFile, Uncompiled};
use crate::locale::tr;
use crate::model::{Place, Task};
use crate::process::Policy;
use std::path::{Path, PathBuf};
use std::sync::Arc;

static ADAPTERS: [CommonAdapter; 2] = [CommonAdapter(&C), CommonAdapter(&CPP)];

/// Line numbers let the linker say where a name is missing.
const OPTIMISED: [&str; 2] = ["-O2", "-g1"];
static WINDOWS_SUPPORT: include_dir::Dir =
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/src/language/c/windows");
/// On Windows the program's file sets the size of its stack. This is the 256 MiB that it gets elsewhere.
const WINDOWS_STACK: &str = "-Wl,--stack,268435456";
const EXECUTABLE: &str = if cfg!(windows) {
    "program.exe"
} else {
    "program"
};
const ABOVE_VOID_MAIN: &str = "#define main grader_main\n#line 1\n";
const BELOW_VOID_MAIN: &str = "
#undef main
int main(int count, char **words) {
    ((void (*)(int, char **))grader_main)(count, words);
    return 0;
}
";

pub struct Compiler {
    dialect: &'static Dialect,
    is_sanitizing: bool,
    commands: Commands,
}

/// The files of a program. The first `units` of them are compiled, and the others included.
struct Program {
    sources: Sources,
    units: usize,
}

impl Compiler {
    pub fn new(dialect: &'static Dialect) -> Self {
        Self {
            dialect,
            is_sanitizing: false,
            commands: Commands::default(),
        }
    }

    fn compile(&self, file: &SourceFile, sandbox: Option<&Policy>) -> anyhow::Result<Build> {
        let program = Program::around(file, sandbox)?;
        let built = self.compile_units(program.sources.clone(), program.units, sandbox);
        match built {
            // A file beside it may be a draft, which only happens to define a name that it uses.
            Err(error) if program.units > 1 && error.is::<Uncompiled>() => {
                let alone = self.compile_units(program.sources, 1, sandbox);
                alone.or(Err(error))
            }
            built => built,
        }
    }

    fn compile_units(
        &self,
        mut sources: Sources,
        units: usize,
        sandbox: Option<&Policy>,
    ) -> anyhow::Result<Build> {
        let compiler = self.executable()?;
        let options: &[&str] = if self.is_sanitizing {
            &sanitizers::OPTIONS
        } else {
            &OPTIMISED
        };
        let output = format!("{OUTPUT}/{EXECUTABLE}");
        let common = ["-w", "-Wfatal-errors", "-pipe", "-pthread", "-o", &output];
        let words = [options, &common, self.dialect.options].concat();
        let mut args: Vec<String> = words.into_iter().map(String::from).collect();
        args.extend(sources.as_arguments().into_iter().take(units));
        let mut add_ours = |folder| {
            let ours = Sources::embedded(folder);
            args.extend(ours.as_arguments());
            sources.files.extend(ours.files);
        };
        if self.is_sanitizing {
            add_ours(&sanitizers::SETTINGS);
        }
        if cfg!(windows) {
            add_ours(&WINDOWS_SUPPORT);
            args.push(WINDOWS_STACK.into());
        }
        args.push("-lm".into());
        let compilation = Compilation {
            compiler: &compiler,
            args,
            sources: &sources,
            library: None,
            sandbox,
        };
        compilation.of_solution(self.dialect)
    }
}

impl Program {
    /// The file with its headers, and those beside it that have no `main` and define something that it uses.
    fn around(file: &SourceFile, sandbox: Option<&Policy>) -> anyhow::Result<Self> {
        let neighbourhood = Neighbourhood::new(file, folder_of(&file.path), sandbox);
        let mut units = vec![neighbourhood.entry()?];
        if file.language.id() == C.id {
            give_void_main_an_exit_code(&mut units[0]);
        }
        let mut others = neighbourhood.sources_in(folder_of(&units[0].path));
        others.retain(|other| !has_main(&other.text));
        loop {
            let files = neighbourhood.with_all_named(units.clone(), included_by);
            others.retain(|other| files.iter().all(|file| file.path != other.path));
            let needs = Needs::of(&files);
            let Some(helper) = others.iter().position(|other| needs.are_met_by(other)) else {
                return Ok(Self {
                    sources: Sources::keeping_their_places(files),
                    units: units.len(),
                });
            };
            units.push(others.remove(helper));
        }
    }
}

/// What some files of a program ask of the others.
struct Needs<'a> {
    files: &'a [Source],
    code: String,
    defined: Vec<String>,
}

impl<'a> Needs<'a> {
    fn of(files: &'a [Source]) -> Self {
        Self {
            files,
            code: files.iter().map(|file| code_of(&file.text)).collect(),
            defined: files
                .iter()
                .flat_map(|file| functions_in(&file.text))
                .collect(),
        }
    }

    fn are_met_by(&self, other: &Source) -> bool {
        let is_its_header =
            |file: &Source| file.path.with_extension("") == other.path.with_extension("");
        let is_lacking = |name: &String| {
            !self.defined.contains(name) && words_of(&self.code).any(|word| word == name)
        };
        self.files[1..].iter().any(is_its_header)
            || functions_in(&other.text).iter().any(is_lacking)
    }
}

/// Some courses teach `void main`, whose exit code is whatever a register holds. It then exits with 0.
fn give_void_main_an_exit_code(file: &mut Source) {
    if pattern!(r"void[ \t\n]+main[ \t\n]*\(").is_match(&code_of(&file.text)) {
        let own = file.compiled.strip_prefix("\u{feff}".as_bytes());
        let own = own.unwrap_or(&file.compiled);
        file.compiled = [ABOVE_VOID_MAIN.as_bytes(), own, BELOW_VOID_MAIN.as_bytes()].concat();
    }
}

fn included_by(file: &Source) -> Vec<PathBuf> {
    let names = all_captured(pattern!(r#"#[ \t]*include[ \t]*"([^"\n]+)""#), &file.text);
    let relative = names.iter().filter(|name| Path::new(name).is_relative());
    relative
        .map(|name| file.path.with_file_name(name))
        .collect()
}

fn has_main(text: &str) -> bool {
    words_of(&code_of(text)).any(|word| word == "main")
}

impl Runtime for Compiler {
    fn executable(&self) -> anyhow::Result<PathBuf> {
        let [_, gnu, clang] = self.dialect.compilers;
        let package = tr!("{gnu} or {clang}", "{gnu} или {clang}");
        find_tool(self.dialect, &self.dialect.compilers, &package)
    }

    fn outline(&self, path: &Path) -> anyhow::Result<Outline> {
        let text = read_source(path)?;
        Ok(outline(&text, Vec::new(), has_main(&text)))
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
        let mut launch = launch_of(&build.output().join(EXECUTABLE), &[], memory)?;
        if self.is_sanitizing {
            launch = sanitizers::reporting(launch);
        }
        let launch = build.around(launch, file, folder_of(&file.path), &[], sandbox)?;
        Ok(Box::new(AdaptedFile {
            adapter: &ADAPTERS[usize::from(self.dialect.id == CPP.id)],
            calls: launch.clone(),
            program: launch,
        }))
    }

    fn with_sanitizers(&self) -> Option<Arc<dyn Runtime>> {
        Some(Arc::new(Self {
            is_sanitizing: true,
            ..Self::new(self.dialect)
        }))
    }

    fn read_sanitizers(
        &self,
        file: &SourceFile,
        report: &str,
        sandbox: Option<&Policy>,
    ) -> Option<(String, Option<Place>)> {
        sanitizers::read(report, &Program::around(file, sandbox).ok()?.sources)
    }

    fn inspector(&self) -> Option<&dyn Inspector> {
        Some(self)
    }
}

impl Inspector for Compiler {
    fn check_task(&self, task: &Task) -> anyhow::Result<()> {
        refuse_prelude(self.dialect, task)
    }
}
