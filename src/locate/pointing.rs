//! Chooses the suspect lines of one finding.

use super::Investigation;
use super::chain::Step;
use super::lab::{CaseId, Lab};
use super::quoting::quote;
use super::workbench::Line;
use crate::model::{Case, FaultKind, Finding, Input, Suspect};
use indexmap::IndexSet;

const MOST_SUSPECTS: usize = 3;
/// What it adds to a line's suspicion, which is at most 1, that some edit of it mends some failure.
const WORTH_OF_BEING_SENSITIVE: f64 = 0.15;

impl Investigation<'_> {
    pub(super) fn try_to_point(&self, finding: &mut Finding, case: &Case) -> anyhow::Result<()> {
        let lab = &mut self.lab.borrow_mut();
        let id = lab.add(case.clone());
        let run = lab.cover(&[id])?.remove(0);
        if run.passes {
            // The failure depends on something that the workbench does not have.
            return Ok(());
        }
        let step = self.steps_that_mend(lab, &[id])?[0].map(|step| &self.treatment.steps[step]);
        let sure_step = step.filter(|step| self.treatment.is_complete || step.is_convincing);

        let mut lines = IndexSet::new();
        let raised = self.line_that_raised(finding);
        // A guard can stand anywhere above the line that needs it, which tells the student more.
        lines.extend(raised.filter(|_| sure_step.is_some_and(adds_a_guard)));
        lines.extend(sure_step.into_iter().flat_map(lines_of));
        lines.extend(raised);
        if let Some(&line) = run.lines.first() {
            lines.extend(line_that_misprinted(lab, id, line)?);
        }
        lines.extend(self.guesses(lab, case, run.lines));
        lines.retain(|&Line(file, number)| file < self.files.len() && number > 0);
        let Some(&likeliest) = lines.first() else {
            return Ok(());
        };

        let suspect = |&Line(file, line): &Line| Suspect {
            file: self.files[file].name.clone(),
            line,
        };
        finding.suspects = lines.iter().take(MOST_SUSPECTS).map(suspect).collect();
        let Line(file, number) = likeliest;
        let edit = sure_step.map(|step| &step.edit);
        finding.quote = Some(quote(&self.files[file], number, edit));
        let values = lab.watch(id, likeliest)?.values;
        finding.values = (!values.rows.is_empty()).then_some(values);
        Ok(())
    }

    fn line_that_raised(&self, finding: &Finding) -> Option<Line> {
        let place = finding.place.as_ref()?;
        let file = self.files.iter().position(|file| file.name == place.file)?;
        Some(Line(file, place.line))
    }

    /// The lines that the failure ran, the most suspect first. Among equals, that is the one that ran last.
    fn guesses(&self, lab: &Lab, case: &Case, mut lines: Vec<Line>) -> Vec<Line> {
        let suspicion = self.sample.suspicion(lab, case.input.function());
        let score = |line: &Line| {
            let is_sensitive = self.treatment.sensitive_lines.contains(line);
            suspicion.of_line(*line) + WORTH_OF_BEING_SENSITIVE * f64::from(u8::from(is_sensitive))
        };
        lines.reverse();
        lines.sort_by(|one, other| score(other).total_cmp(&score(one)));
        lines
    }
}

fn adds_a_guard(step: &Step) -> bool {
    step.edit.kind == FaultKind::EmptyInput && step.edit.columns.is_none()
}

fn lines_of(step: &Step) -> impl Iterator<Item = Line> {
    std::iter::once(step.edit.line).chain(step.other_lines.iter().copied())
}

/// The line of a program that printed the first wrong character. `any_line` is one that it runs.
fn line_that_misprinted(lab: &mut Lab, id: CaseId, any_line: Line) -> anyhow::Result<Option<Line>> {
    let case = lab.case(id);
    let expected = case
        .expect
        .answers()
        .first()
        .and_then(|answer| answer.as_text());
    let (Input::Program(_), Some(expected)) = (&case.input, expected.map(String::from)) else {
        return Ok(None);
    };
    let mut rest = expected.as_str();
    for (line, piece) in lab.watch(id, any_line)?.printed {
        match rest.trim_start().strip_prefix(piece.trim()) {
            Some(after) => rest = after,
            None => return Ok(Some(line)),
        }
    }
    Ok(None)
}
