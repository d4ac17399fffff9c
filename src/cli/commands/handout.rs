//! `grader handout`: writes the folder that students get, and never over a file.

use crate::author::draft::Draft;
use crate::author::handout::Original;
use crate::author::starter::{Template, starter};
use crate::cli::Exit;
use crate::cli::flags::{RunningFlags, load_suite};
use crate::cli::invocation::{Invocation, quoted};
use crate::cli::output::print;
use crate::locale::{self, tr};
use crate::model::Task;
use crate::solution::existing_tests;
use crate::suite::Reading;
use crate::{files, language, report};
use anyhow::{Context, bail, ensure};
use std::path::{Path, PathBuf};

const README: &str = "README.md";

#[derive(clap::Args)]
pub struct Handout {
    /// The folder of your task
    #[arg(value_name = "TASK_DIR")]
    task: PathBuf,
    /// The folder to write
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// A starter of your own [default: one is written]
    #[arg(long, value_name = "FILE", conflicts_with = "template")]
    starter: Option<PathBuf>,
    /// The language of the starter that is written [default: the task's]
    #[arg(long, ignore_case = true)]
    template: Option<Template>,
    #[command(flatten)]
    running: RunningFlags,
}

/// The file that a student fills in, and the command that checks it.
struct Start {
    file: String,
    check: Invocation,
}

impl Handout {
    pub fn run(self) -> anyhow::Result<Exit> {
        let setup = self.running.setup()?;
        let mut suite = load_suite(std::slice::from_ref(&self.task), Reading::Everything)?;
        let folder = self.folder_of_the_only_task(&suite.tasks)?;
        existing_tests::discover(&mut suite.tasks[0], &setup)?;
        let original = Original {
            suite: &suite,
            task: &suite.tasks[0],
            folder: &folder,
        };

        let draft = Draft::of(&self.out)?;
        let handout = original.hand_out(&draft, &setup)?;
        let start = match &self.starter {
            Some(file) => copy_starter(file, &original, &draft)?,
            None => write_starter(&handout.task, self.template, &draft)?,
        };
        let steps = what_to_do(&handout.task, &start);
        if !draft.path().join(README).exists() {
            draft.write(README, &report::tasks::readme(&handout.task, &steps))?;
        }
        draft.finish()?;

        print(&self.summary(original.task, &handout.judges_files))?;
        print(&format!("\n{steps}"))?;
        Ok(Exit::Passed)
    }

    fn folder_of_the_only_task(&self, tasks: &[Task]) -> anyhow::Result<PathBuf> {
        let shown = self.task.display();
        let [task] = tasks else {
            bail!(tr!(
                "`{shown}` holds {} tasks; name the folder of one",
                "в `{shown}` несколько задач ({}); укажите папку одной из них",
                tasks.len()
            ));
        };
        let folder = task.folder.clone().filter(|_| self.task.is_dir());
        let folder = folder.with_context(|| {
            tr!(
                "`{shown}` is not a folder with a task.yaml",
                "`{shown}` — не папка с файлом task.yaml"
            )
        })?;
        ensure!(
            !files::resolve(&self.out).starts_with(files::resolve(&folder)),
            tr!(
                "a handout inside `{shown}` would be read as a part of that task; name a folder outside it",
                "раздаточная папка внутри `{shown}` стала бы частью этой задачи; укажите папку вне её"
            )
        );
        Ok(folder)
    }

    fn summary(&self, task: &Task, judges_files: &[PathBuf]) -> String {
        let visible = task.visible_cases().count();
        let hidden = task.cases.len() - visible;
        let (out, cases) = (quoted(&self.out), locale::cases(visible));
        let mut text = tr!(
            "Wrote {cases} to {out}, and kept back {hidden} hidden.\n",
            "В {out} записано: {cases}. Скрытых тестов не выдано: {hidden}.\n"
        );
        if !judges_files.is_empty() {
            let names: Vec<_> = judges_files.iter().map(|path| quoted(path)).collect();
            let names = names.join(", ");
            text += &tr!(
                "Students can read the files that judge their answers: {names}\n",
                "Ученики увидят файлы проверяющей программы: {names}\n"
            );
        }
        text
    }
}

fn copy_starter(file: &Path, original: &Original, draft: &Draft) -> anyhow::Result<Start> {
    let content = std::fs::read(file).with_context(|| {
        tr!(
            "cannot read `{}`",
            "не удалось прочитать `{}`",
            file.display()
        )
    })?;
    let is_the_same =
        |program: &PathBuf| std::fs::read(program).is_ok_and(|other| other == content);
    ensure!(
        !original.teachers_programs().iter().any(is_the_same),
        tr!(
            "`{}` is the task's reference, which students must not get",
            "`{}` — эталон задачи, и ученикам его давать нельзя",
            file.display()
        )
    );
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    ensure_free(&name, draft)?;
    draft.copy(file, &*name)?;
    Ok(Start::of_file(&name))
}

fn write_starter(task: &Task, template: Option<Template>, draft: &Draft) -> anyhow::Result<Start> {
    let starter = starter(task, template.unwrap_or_else(|| Template::usual_for(task)));
    for (name, text) in &starter.files {
        ensure_free(name, draft)?;
        draft.write(name, text)?;
    }
    let (flag, pattern) = starter.graded_by;
    let mut start = Start::of_file(&starter.files[0].0);
    if flag != "--file" {
        start.check = Invocation::new("check .");
        start.check.option(flag, pattern.replace("{}", ""));
    }
    Ok(start)
}

fn ensure_free(name: &str, draft: &Draft) -> anyhow::Result<()> {
    ensure!(
        !draft.path().join(name).exists(),
        tr!(
            "the starter and a file of the task are both named `{name}`; name another with --starter",
            "заготовка и один из файлов задачи называются одинаково: `{name}`; укажите другую через --starter"
        )
    );
    Ok(())
}

impl Start {
    fn of_file(name: &str) -> Self {
        let mut check = Invocation::new("check .");
        if language::of_file(Path::new(name)).is_none() {
            check.word("--file");
        }
        check.word(name);
        Self {
            file: name.into(),
            check,
        }
    }
}

/// What students are told to do, with each command on an indented line.
fn what_to_do(task: &Task, Start { file, check }: &Start) -> String {
    let mut show = Invocation::new("show");
    show.word(&task.name);
    show.option("--cases", ".");
    let mut text = tr!(
        "Write your solution in {file}. In its folder, this shows the rules:\n\n    {show}\n\n",
        "Пишите решение в файле {file}. В его папке эта команда показывает правила:\n\n    {show}\n\n"
    );
    if task.cases.is_empty() {
        text += &tr!(
            "All cases of this task are hidden, so only the teacher can check a solution.\n",
            "Все тесты этой задачи скрыты, поэтому проверить решение может только преподаватель.\n"
        );
    } else {
        text += &tr!(
            "This checks your work:\n\n    {check}\n",
            "А эта проверяет решение:\n\n    {check}\n"
        );
    }
    text
}
