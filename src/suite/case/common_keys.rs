//! The keys that a case of any shape may have.

use super::CaseReader;
use crate::locale::phrase;
use crate::model::{Comparison, Name, Origin, TimeLimit};
use crate::suite::problem::Complaint;
use crate::suite::settings::{self, breaks_a_line};
use crate::suite::task_file::ALLOWED_POINTS;
use std::sync::Arc;

const DEFAULT_POINTS: f64 = 1.0;

impl<'a> CaseReader<'a> {
    pub(super) fn name(&mut self) -> Option<&'a str> {
        let name = self.entry.name.as_deref().unwrap_or_default().trim();
        if !name.is_empty() && !name.contains(breaks_a_line) {
            return Some(name);
        }
        if !self.misspells("name") {
            let cause = phrase(
                "the case needs a name on one line",
                "тесту нужно название в одну строку",
            );
            self.complain(
                "name",
                Complaint::new(
                    cause,
                    phrase(
                        "write `name: what it shows`",
                        "напишите `name: что он проверяет`",
                    ),
                ),
            );
        }
        None
    }

    pub(super) fn rules(&mut self) -> Vec<Name> {
        let task = self.file.task;
        let mut rules = Vec::with_capacity(self.entry.rules.len());
        for id in &self.entry.rules {
            if let Some(rule) = task.rule(id) {
                rules.push(rule.id.clone());
                continue;
            }
            let mut complaint = Complaint::unknown(
                phrase("rule", "правила"),
                id,
                task.rules.iter().map(|rule| &*rule.id),
            );
            if task.rules.is_empty() {
                complaint.advice = Some(
                    phrase(
                        "declare it under `rules` in task.yaml",
                        "объявите его в разделе `rules` файла task.yaml",
                    )
                    .into(),
                );
            }
            self.complain("rules", complaint);
        }
        rules
    }

    pub(super) fn points(&mut self) -> f64 {
        let points = self.entry.points.unwrap_or(DEFAULT_POINTS);
        if !ALLOWED_POINTS.contains(&points) {
            self.complain(
                "points",
                Complaint::new(
                    phrase(
                        "these points are out of range",
                        "такое число баллов недопустимо",
                    ),
                    phrase("write 0 or more", "напишите 0 или больше"),
                ),
            );
        }
        points
    }

    pub(super) fn time_limit(&mut self) -> Option<TimeLimit> {
        let own = settings::timeout(self.entry.timeout, self.node, self.faults);
        own.or(self.file.timeout).map(TimeLimit::new)
    }

    pub(super) fn origin(&mut self) -> Option<Arc<Origin>> {
        let place = self.entry.at.as_deref()?.rsplit_once(':');
        match place.map(|(file, line)| (file, line.parse())) {
            Some((file, Ok(line @ 1..))) if !file.is_empty() && !file.contains(breaks_a_line) => {
                let file = self.file.finder.label(file).into();
                Some(Arc::new(Origin { file, line }))
            }
            _ => {
                let advice = phrase(
                    "write `at: spec.txt:355`",
                    "напишите, например, `at: spec.txt:355`",
                );
                self.complain(
                    "at",
                    Complaint::new(
                        phrase(
                            "`at` is a file and a line",
                            "в `at` нужны файл и номер строки",
                        ),
                        advice,
                    ),
                );
                None
            }
        }
    }

    /// The case's `compare` over its file's.
    pub(super) fn own_comparison(&self) -> Option<Arc<Comparison>> {
        match (&self.entry.compare, &self.file.compare) {
            (Some(own), Some(of_the_file)) => Some(Arc::new(own.or(of_the_file))),
            (Some(own), None) => Some(Arc::new(own.clone())),
            (None, of_the_file) => of_the_file.clone(),
        }
    }

    /// How the case is compared, where `usual` is how its function's or its task's cases are.
    pub(super) fn comparison(&self, usual: &Comparison) -> Comparison {
        self.own_comparison()
            .map_or_else(|| usual.clone(), |own| own.or(usual))
    }
}
