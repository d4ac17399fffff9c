//! A case file to the cases of one task.

use super::case::{self, FileContext};
use super::format::CaseFile;
use super::named_files::{FileFinder, Named};
use super::problem::{Complaint, Fault, quoted};
use super::source::Source;
use super::yaml::{self, Answers, Node};
use super::{Reading, comparison, pieces, settings};
use crate::locale::{phrase, tr};
use crate::model::{Case, ProgramStyle, Task};
use crate::text::suggestion;
use rayon::prelude::*;
use serde::de::IgnoredAny;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

/// Reads one case file.
pub struct CaseFileReader<'a> {
    pub source: &'a Source,
    pub path: &'a Path,
    /// The file's name without its ending.
    pub stem: &'a str,
    /// The tasks that the file may name.
    pub tasks: &'a [Task],
    pub reading: Reading,
}

/// The cases of one file.
pub struct FileCases {
    /// The place of their task in [`CaseFileReader::tasks`].
    pub task_index: usize,
    pub cases: Vec<Case>,
    pub named: Named,
}

/// What one piece of a long file holds.
struct PieceCases {
    cases: Vec<Case>,
    faults: Vec<Fault>,
}

impl CaseFileReader<'_> {
    /// The cases that could be read. Nothing if the file's task or its list of cases is unknown.
    pub fn read(&self, faults: &mut Vec<Fault>) -> Option<FileCases> {
        let mut content = self
            .read_in_pieces(faults)
            .or_else(|| self.read_whole(faults))?;
        self.number_hidden_cases(&mut content);
        Some(content)
    }

    fn read_whole(&self, faults: &mut Vec<Fault>) -> Option<FileCases> {
        // How the text is to be read depends on its task, which only a first reading tells.
        let mut text_faults = Vec::new();
        let mut root = yaml::parse(&self.source.text, &mut text_faults);
        let name = root.as_ref().and_then(|root| root.get("task")?.spelling());
        let task = self
            .tasks
            .iter()
            .find(|task| Some(&task.name) == name.as_ref());
        match task.map(answers_of) {
            Some(Answers::Verbatim) => {
                root = yaml::parse_with(&self.source.text, Answers::Verbatim, faults)
            }
            _ => faults.extend(text_faults),
        }
        let root = root?;
        let (task_index, context) = self.read_head(&root, faults)?;
        let Some(Node::List(items)) = root.get("cases") else {
            let advice = phrase(
                "write `cases:` and below it `- name: …` for each",
                "напишите `cases:`, а ниже — `- name: …` для каждого теста",
            );
            faults.push(Fault::at(
                context.list_offset,
                phrase("the file has no list of cases", "в файле нет списка тестов"),
                advice,
            ));
            return None;
        };
        let cases = read_items(items, &context, faults);
        Some(FileCases {
            task_index,
            cases,
            named: context.finder.take_named(),
        })
    }

    /// Nothing, and no fault, if the file is not cut or if a piece does not stand on its own.
    fn read_in_pieces(&self, faults: &mut Vec<Fault>) -> Option<FileCases> {
        let pieces = pieces::cut(&self.source.text)?;
        let head = yaml::parse_piece(&self.source.text, pieces.head, Answers::Values)?;
        let mut head_faults = Vec::new();
        let (task_index, context) = self.read_head(&head, &mut head_faults)?;
        let read = pieces
            .items
            .into_par_iter()
            .map(|range| self.read_piece(range, &context));
        let Some(read): Option<Vec<PieceCases>> = read.collect() else {
            tracing::debug!(file = %self.source.name, "a piece does not parse alone; reading the file whole");
            return None;
        };

        faults.extend(head_faults);
        let mut cases = Vec::with_capacity(read.iter().map(|piece| piece.cases.len()).sum());
        for piece in read {
            cases.extend(piece.cases);
            faults.extend(piece.faults);
        }
        Some(FileCases {
            task_index,
            cases,
            named: context.finder.take_named(),
        })
    }

    fn read_piece(&self, range: Range<usize>, context: &FileContext) -> Option<PieceCases> {
        let Node::List(items) =
            yaml::parse_piece(&self.source.text, range, answers_of(context.task))?
        else {
            return None;
        };
        let mut faults = Vec::new();
        let cases = read_items(&items, context, &mut faults);
        Some(PieceCases { cases, faults })
    }

    /// Reads the keys beside `cases`. Gives the place of the file's task, and what its cases share.
    fn read_head(&self, root: &Node, faults: &mut Vec<Fault>) -> Option<(usize, FileContext<'_>)> {
        let head: CaseFile<IgnoredAny> = yaml::deserialize(root, 0, faults)?;
        let Some(name) = head.task else {
            faults.push(Fault::at(
                0,
                phrase("the file names no task", "в файле не указана задача"),
                phrase(
                    "start it with `task: NAME`",
                    "начните его со строки `task: ИМЯ`",
                ),
            ));
            return None;
        };
        let Some(task_index) = self.tasks.iter().position(|task| *task.name == name) else {
            faults.push(self.unknown_task(&name).at(root.offset_of(&["task"])));
            return None;
        };
        let task = &self.tasks[task_index];
        if let Some(function) = &head.function
            && !task.functions.is_empty()
            && task.function(function).is_none()
        {
            let complaint = Complaint::unknown(
                phrase("function", "функции"),
                function,
                task.function_names(),
            );
            faults.push(complaint.at(root.offset_of(&["function"])));
        }
        if task.tests.is_some() {
            let cause = phrase(
                "this task's cases are its `tests`",
                "тесты этой задачи заданы в `tests`",
            );
            let advice = phrase(
                "remove this file, or give it a task of its own",
                "удалите этот файл или заведите для него отдельную задачу",
            );
            faults.push(Fault::at(root.offset_of(&["task"]), cause, advice));
        }
        comparison::check_below_a_task(head.compare.as_ref(), root, faults);
        let list_key = if head.cases.is_some() {
            "cases"
        } else {
            "task"
        };
        let context = FileContext {
            task,
            source: self.source,
            stem: self.stem,
            function: head.function,
            hidden: head.hidden.unwrap_or(false),
            tags: settings::tags(
                &head.tags.unwrap_or_default(),
                &Arc::default(),
                root,
                faults,
            ),
            timeout: settings::timeout(head.timeout, root, faults),
            compare: head.compare.map(Arc::new),
            finder: FileFinder::new(self.path, task.folder.as_deref()),
            reading: self.reading,
            list_offset: root.offset_of(&[list_key]),
        };
        Some((task_index, context))
    }

    fn unknown_task(&self, name: &str) -> Complaint {
        let guess = suggestion(name, self.tasks.iter().map(|task| &*task.name));
        Complaint::new(
            tr!("unknown task {}", "нет задачи {}", quoted(name)),
            tr!(
                "{guess} (a task of your own needs a task.yaml beside its cases)",
                "{guess} (вашей собственной задаче нужен task.yaml рядом с тестами)"
            ),
        )
    }

    /// Gives each hidden case the id that reports show, with a number in place of its name.
    fn number_hidden_cases(&self, content: &mut FileCases) {
        let task = &self.tasks[content.task_index].name;
        let hidden_ids = content
            .cases
            .iter_mut()
            .filter_map(|case| case.hidden_id.as_mut());
        for (index, id) in hidden_ids.enumerate() {
            *id = format!("{task}/{}/#{}", self.stem, index + 1);
        }
    }
}

fn read_items(items: &[Node], context: &FileContext, faults: &mut Vec<Fault>) -> Vec<Case> {
    let mut cases = Vec::with_capacity(items.len());
    for item in items {
        case::read(item, context, &mut cases, faults);
    }
    cases
}

fn answers_of(task: &Task) -> Answers {
    match task.program {
        Some(ProgramStyle::Piped) => Answers::Verbatim,
        _ => Answers::Values,
    }
}
