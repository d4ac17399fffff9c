//! Explains the failures of a C or C++ program by running it again with sanitizers. No verdict changes.

use crate::diagnose::Cause;
use crate::language::{Form, SourceFile};
use crate::model::{Patience, Suspect, Task};
use crate::solution::{Candidate, Description, Setup};

/// A program with sanitizers is slower by about this much.
const TIME_FACTOR: u32 = 3;
const MOST_EXPLAINED: usize = 10;

/// Adds to each finding what the sanitizers say of its own input, which is hidden only if those are revealed.
pub fn explain(
    file: &SourceFile,
    task: &Task,
    setup: &Setup,
    causes: &mut [Cause],
) -> anyhow::Result<()> {
    let Some(file) = file.with_sanitizers() else {
        return Ok(());
    };
    // A finding that has a line already is the compiler's complaint.
    let mut unexplained: Vec<_> = causes.iter_mut().take(MOST_EXPLAINED).collect();
    unexplained.retain(|cause| cause.smallest.is_some() && cause.finding.place.is_none());
    if unexplained.is_empty() {
        return Ok(());
    }
    let mut setup = setup.clone();
    setup.limits.case *= TIME_FACTOR;
    let candidate = Candidate::new(Description::Source(file.clone()), setup.clone(), Vec::new())?;
    let solution = candidate.solution(task, Form::USUAL);

    for cause in unexplained {
        let Some(case) = &cause.smallest else {
            continue;
        };
        for seen in solution.ask(task, &[&case.input], Patience::Full)? {
            let report = match &seen.trace {
                Some(trace) => String::from_utf8_lossy(&trace.stderr),
                None => seen.output.as_str().into(),
            };
            if let Some((words, place)) = file.read_sanitizers(&report, setup.sandbox.as_ref()) {
                let finding = &mut cause.finding;
                finding.message = format!("{}\n{words}", finding.message);
                finding.suspects.extend(place.as_ref().map(|place| Suspect {
                    file: place.file.clone(),
                    line: place.line,
                }));
                finding.place = place;
            }
        }
    }
    Ok(())
}
