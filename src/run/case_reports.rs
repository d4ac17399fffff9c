//! Trials and check results as the entries of a report. The details of hidden cases stop here.

use super::Timing;
use super::folders::folder_in_name;
use super::reporting::Substitute;
use super::task_run::TaskRun;
use crate::diagnose::bounded;
use crate::judge::recorded;
use crate::model::{Case, CaseReport, Examiner, Input, Observation, Task, Trial, Verdict};
use crate::text::shorten;

/// Pictures for more failures of a task than this would only swell a report.
const MOST_PICTURES: usize = 500;
const LONGEST_CALL: usize = 400;

/// Whether a report shows the details of hidden cases.
#[derive(Clone, Copy, PartialEq)]
pub enum Visibility {
    Public,
    Revealed,
}

/// Makes the entries of one task.
pub struct EntryWriter<'w> {
    task: &'w Task,
    substitute: Option<&'w Substitute>,
    visibility: Visibility,
    timing: Timing,
    pictures_left: usize,
}

impl<'w> EntryWriter<'w> {
    pub fn new(
        task: &'w Task,
        substitute: Option<&'w Substitute>,
        visibility: Visibility,
        timing: Timing,
    ) -> Self {
        Self {
            task,
            substitute,
            visibility,
            timing,
            pictures_left: MOST_PICTURES,
        }
    }

    /// The entry of the case at this place in the task.
    pub fn case(&mut self, run: &TaskRun, place: usize) -> CaseReport {
        let case = &self.task.cases[place];
        if let Some(substitute) = self.substitute {
            return self.entry(
                case,
                substitute.verdict,
                &substitute.reason,
                self.visibility,
            );
        }
        let Some(trial) = run.trial(place) else {
            return self.entry(case, Verdict::NotRun, "", self.visibility);
        };
        let mut entry = self.trial_entry(trial, self.visibility);
        if trial.went_wrong()
            && self.visibility.shows(case)
            && self.pictures_left > 0
            && let Some(examiner) = &run.examiner
        {
            entry.pictures = examiner.pictures(trial);
            self.pictures_left -= 1;
        }
        entry
    }

    /// The entry of the check at this place in the plan.
    pub fn check(&self, run: &TaskRun, place: usize) -> CaseReport {
        let check = &run.plan.checks[place].item;
        let mut entry = CaseReport::default();
        let mut rule = check.rule.clone();
        if let Some(result) = run.result(place) {
            if let Some(finding) = &result.finding {
                entry.stdin = finding.stdin.clone().map(Into::into);
                entry.pictures = finding.pictures.clone();
                entry.place = finding.place.clone().map(Box::new);
            } else if let Some(failure) = result.failures.first() {
                entry = self.trial_entry(failure, Visibility::Public);
            }
            entry.tags = Default::default();
            entry.folder = None;
            entry.duration = self.duration(run.time_of_check(place).as_secs_f32());
            entry.verdict = result.verdict;
            entry.message = result.message.clone();
            rule = rule.or_else(|| result.blamed_rule(self.task));
        }
        if let Some(substitute) = self.substitute {
            entry.verdict = substitute.verdict;
            entry.message = substitute.reason.clone();
        }
        entry.id = check.id.clone();
        entry.task = self.task.name.clone();
        entry.rules = rule.into_iter().collect();
        entry
    }

    /// An entry with what the solution did.
    fn trial_entry(&self, trial: &Trial, visibility: Visibility) -> CaseReport {
        let mut entry = self.entry(&trial.case, trial.verdict, &trial.message, visibility);
        if !visibility.shows(&trial.case) {
            return entry;
        }
        let seen = &trial.observation;
        if !matches!(trial.verdict, Verdict::NotRun | Verdict::Skipped) {
            entry.duration = self.duration(seen.duration);
        }
        entry.actual = match trial.verdict {
            Verdict::Pass => recorded::actual(trial),
            _ => recorded::actual(trial).as_ref().map(bounded),
        };
        if trial.went_wrong() {
            entry.stdin = recorded::stdin(&trial.case.input);
            entry.expected = Some(recorded::expected(trial));
            entry.call = self.written_call(&trial.case.input, seen);
            entry.output = seen.output.clone();
            entry.place = seen.place.clone();
        }
        entry
    }

    /// An entry with the verdict and, if it may be shown, what the case file says.
    fn entry(
        &self,
        case: &Case,
        verdict: Verdict,
        message: &str,
        visibility: Visibility,
    ) -> CaseReport {
        let hint = case.hint.as_ref().filter(|_| verdict.is_failure());
        let public = CaseReport {
            id: case.public_id().into(),
            task: self.task.name.clone(),
            verdict,
            hidden: case.is_hidden(),
            hint: hint.map(|hint| hint.get().to_string()),
            ..CaseReport::default()
        };
        if !visibility.shows(case) {
            return public;
        }
        let is_stored = case.line > 0;
        let (file, line) = case.shown_place();
        CaseReport {
            id: case.id.clone(),
            hidden_id: case.hidden_id.clone(),
            function: Some(case.input.function().clone()).filter(|name| !name.is_empty()),
            tags: case.tags.clone(),
            folder: folder_in_name(case),
            argv: match &case.input {
                Input::Program(run) => run.argv.clone(),
                _ => Vec::new(),
            },
            rules: case.rules.clone(),
            args: Some(case.input.args().clone()),
            stdin: recorded::inline_stdin(&case.input),
            expected: Some(recorded::stored_answer(case)),
            file: is_stored.then(|| file.clone()),
            line: is_stored.then_some(line),
            message: message.into(),
            ..public
        }
    }

    /// The time to a microsecond, if the report tells times.
    fn duration(&self, seconds: f32) -> Option<f32> {
        (self.timing == Timing::Recorded).then(|| (seconds * 1e6).round() / 1e6)
    }

    /// The call as the solution's language writes it.
    fn written_call(&self, input: &Input, seen: &Observation) -> Option<String> {
        match input {
            Input::Call(call) => {
                let function = self.task.function(&call.function)?;
                let written = seen.notation.write_call(function, &call.args);
                Some(shorten(&written, LONGEST_CALL))
            }
            Input::Program(_) | Input::Steps(_) | Input::Test(_) => None,
        }
    }
}

impl Visibility {
    fn shows(self, case: &Case) -> bool {
        self == Self::Revealed || !case.is_hidden()
    }
}
