//! A case file to the cases of one task.

use super::case_entry::{self, Context};
use super::format::CaseFile;
use super::node::Node;
use super::problem::Fault;
use super::source::Source;
use super::{fields, nesting, yaml};
use crate::model::{Case, Task};
use crate::text::{shorten, suggestion};
use rayon::prelude::*;
use serde::de::IgnoredAny;
use std::ops::Range;

/// How many values aliases may add to a file.
pub const ALIAS_BUDGET: usize = 1_000_000;

pub struct Reader<'a> {
    pub source: &'a Source,
    pub stem: String,
    pub tasks: &'a [Task],
    pub open_answers: bool,
}

/// The task's place in `tasks`, and the cases.
type Cases = (usize, Vec<Case>);

impl Reader<'_> {
    pub fn read(&self, faults: &mut Vec<Fault>) -> Option<Cases> {
        let text = &self.source.text;
        let (task, mut cases) = match nesting::pieces(text)
            .and_then(|(head, pieces)| self.read_in_pieces(head, pieces, faults))
        {
            Some(cases) => cases,
            None => self.read_whole(faults)?,
        };
        let hidden = cases.iter_mut().filter_map(|case| case.hidden_id.as_mut());
        for (index, id) in hidden.enumerate() {
            *id = format!("{}/{}/#{}", self.tasks[task].name, self.stem, index + 1);
        }
        Some((task, cases))
    }

    fn read_whole(&self, faults: &mut Vec<Fault>) -> Option<Cases> {
        let root = yaml::parse(&self.source.text, 0, ALIAS_BUDGET, faults)?;
        self.with_head(&root, faults, |context, faults| match root.entry("cases").map(|entry| &entry.node) {
            Some(Node::List(items)) => {
                Some(items.iter().filter_map(|item| case_entry::read(item, context, faults)).collect())
            }
            _ => {
                faults.push(Fault::at(
                    context.list_offset,
                    "the file has no list of cases; write `cases:` and below it `- name: …` for each",
                ));
                None
            }
        })
    }

    /// Nothing if the head or a piece does not stand on its own.
    fn read_in_pieces(
        &self,
        head: Range<usize>,
        pieces: Vec<Range<usize>>,
        faults: &mut Vec<Fault>,
    ) -> Option<Cases> {
        let parse = |range: Range<usize>| {
            let mut faults = Vec::new();
            yaml::parse(
                &self.source.text[range.clone()],
                range.start,
                0,
                &mut faults,
            )
            .filter(|_| faults.is_empty())
        };
        let mut found = Vec::new();
        let cases = self.with_head(&parse(head)?, &mut found, |context, found| {
            let read = |piece: Range<usize>| {
                let Node::List(items) = parse(piece)? else {
                    return None;
                };
                let mut faults = Vec::new();
                Some((
                    items
                        .iter()
                        .filter_map(|item| case_entry::read(item, context, &mut faults))
                        .collect(),
                    faults,
                ))
            };
            let (cases, faults): (Vec<Vec<Case>>, Vec<_>) = pieces
                .into_par_iter()
                .map(read)
                .collect::<Option<Vec<_>>>()?
                .into_iter()
                .unzip();
            found.extend(faults.into_iter().flatten());
            Some(cases.into_iter().flatten().collect())
        })?;
        faults.append(&mut found);
        Some(cases)
    }

    fn with_head(
        &self,
        root: &Node,
        faults: &mut Vec<Fault>,
        read_cases: impl FnOnce(&Context, &mut Vec<Fault>) -> Option<Vec<Case>>,
    ) -> Option<Cases> {
        let offset = |key| root.entry(key).map_or(0, |entry| entry.offset);
        let head: CaseFile<IgnoredAny> = fields::read(root, 0, faults)?;
        let Some(name) = head.task else {
            faults.push(Fault::at(
                0,
                "the file names no task; start it with `task: NAME`",
            ));
            return None;
        };
        let Some(index) = self.tasks.iter().position(|task| *task.name == name) else {
            let advice = suggestion(&name, self.tasks.iter().map(|task| &*task.name));
            faults.push(Fault::at(
                offset("task"),
                format!(
                    "unknown task `{}`; {advice} (a task of your own needs a task.yaml beside its cases)",
                    shorten(&name, 60)
                ),
            ));
            return None;
        };
        let task = &self.tasks[index];
        if let Some(name) = head
            .function
            .as_deref()
            .filter(|name| !task.functions.is_empty() && task.function(name).is_none())
        {
            faults.push(Fault::at(
                offset("function"),
                format!(
                    "unknown function `{}`; {}",
                    shorten(name, 60),
                    suggestion(name, task.function_names())
                ),
            ));
        }
        let context = Context {
            task,
            source: self.source,
            stem: &self.stem,
            function: head.function.as_deref(),
            hidden: head.hidden.unwrap_or(false),
            open_answers: self.open_answers,
            list_offset: head.cases.map_or(offset("task"), |_| offset("cases")),
        };
        Some((index, read_cases(&context, faults)?))
    }
}
