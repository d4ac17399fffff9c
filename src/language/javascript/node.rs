//! The Node of this machine, and the temporary copy of the adapter that it runs.

use super::{JavaScript, names_in};
use crate::files::folder_of;
use crate::language::adapted::{AdaptedFile, CommonAdapter, prelude_of, unpack};
use crate::language::compiling::{find_tool, launch_of};
use crate::language::scanning::{outline, read_source};
use crate::language::steps_check::{StepsCheck, refuse_prelude};
use crate::language::{Inspector, Outline, Runnable, Runtime, SourceFile, of_file};
use crate::locale::phrase;
use crate::model::Task;
use crate::process::{Launch, Policy};
use include_dir::{Dir, include_dir};
use std::path::{Path, PathBuf};
use std::sync::Arc;

static MODULES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/language/javascript/adapter");
static ADAPTER: CommonAdapter = CommonAdapter(&JavaScript);

const WAYS_TO_READ: [&str; 5] = ["stdin", "readline", "prompt", "Sync(0", "process.argv"];
const MEMORY_TO_CHECK: u64 = 2 << 30;

#[derive(Default)]
pub struct Node {
    steps_check: StepsCheck,
}

impl Node {
    /// Starts Node with `options`, and then the adapter's `module`.
    fn launch(
        &self,
        options: &[&str],
        module: &str,
        memory: u64,
    ) -> anyhow::Result<(Launch, PathBuf)> {
        let adapter = unpack(&MODULES)?;
        let folder = adapter.path().to_path_buf();
        // The options of the user's shell must not change a verdict.
        let mut launch =
            launch_of(&self.executable()?, options, memory)?.with_env("NODE_OPTIONS", "");
        launch.args.push(folder.join(module).display().to_string());
        launch._needs = Some(Arc::new(adapter));
        Ok((launch, folder))
    }
}

impl Runtime for Node {
    fn executable(&self) -> anyhow::Result<PathBuf> {
        find_tool(
            &JavaScript,
            &["node", "nodejs"],
            phrase("Node.js 18 or later", "Node.js 18 или новее"),
        )
    }

    fn outline(&self, path: &Path) -> anyhow::Result<Outline> {
        let text = read_source(path)?;
        let reads_input = WAYS_TO_READ.iter().any(|way| text.contains(way));
        Ok(outline(&text, names_in(&text), reads_input))
    }

    fn command(&self, file: &SourceFile) -> anyhow::Result<Vec<String>> {
        let words = [&self.executable()?, &file.path];
        Ok(words.map(|path| path.display().to_string()).into())
    }

    fn prepare(
        &self,
        file: &SourceFile,
        memory: u64,
        sandbox: Option<&Policy>,
    ) -> anyhow::Result<Box<dyn Runnable>> {
        let (mut launch, adapter) = self.launch(&[], "main.cjs", memory)?;
        let folder = folder_of(&file.path);
        launch.folder = folder.into();
        launch.args.push(file.path.display().to_string());
        launch = launch.with_env("GRADER_LABEL", &file.label);
        if let Some(policy) = sandbox {
            launch = policy.confine(launch, &[folder.into()], &[adapter])?;
        }
        let with_options = |options: &[&str]| {
            let mut launch = launch.clone();
            launch
                .args
                .splice(..0, options.iter().map(|&word| word.into()));
            launch
        };
        Ok(Box::new(AdaptedFile {
            adapter: &ADAPTER,
            calls: with_options(&["--no-warnings", "--experimental-vm-modules"]),
            program: with_options(&["--no-warnings", "--require"]),
        }))
    }

    fn inspector(&self) -> Option<&dyn Inspector> {
        Some(self)
    }
}

impl Inspector for Node {
    fn check_task(&self, task: &Task) -> anyhow::Result<()> {
        let prelude = task.prelude.as_ref();
        if prelude.and_then(|name| of_file(name.text.as_ref())) != Some(&JavaScript) {
            refuse_prelude(&JavaScript, task)?;
        }
        prelude_of(task)?;
        let checker = || Ok(self.launch(&[], "steps.cjs", MEMORY_TO_CHECK)?.0);
        self.steps_check.run(&JavaScript, task, checker)
    }
}
