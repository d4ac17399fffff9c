//! Guesses the faulty line from coverage alone: failing inputs run it, and passing ones seldom do.

use super::lab::Coverage;
use super::workbench::Line;
use std::collections::HashMap;

/// For each line that ran, how many failing and how many passing runs had it.
#[derive(Default)]
pub struct Suspicion {
    runs_with: HashMap<Line, Tally>,
    failures: usize,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    failing: usize,
    passing: usize,
}

impl Suspicion {
    pub fn of<'c>(runs: impl IntoIterator<Item = &'c Coverage>) -> Self {
        let mut suspicion = Self::default();
        for run in runs {
            suspicion.failures += usize::from(!run.passes);
            for &line in &run.lines {
                let tally = suspicion.runs_with.entry(line).or_default();
                tally.failing += usize::from(!run.passes);
                tally.passing += usize::from(run.passes);
            }
        }
        suspicion
    }

    /// Ochiai's measure, from 0 to 1. It is 1 for a line that runs in every failure and in no pass.
    pub fn of_line(&self, line: Line) -> f64 {
        match self.runs_with.get(&line) {
            Some(tally) if tally.failing > 0 => {
                let runs = tally.failing + tally.passing;
                tally.failing as f64 / ((self.failures * runs) as f64).sqrt()
            }
            _ => 0.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(passes: bool, lines: &[usize]) -> Coverage {
        let lines = lines.iter().map(|&number| Line(0, number)).collect();
        Coverage {
            passes,
            was_stopped: false,
            lines,
        }
    }

    #[test]
    fn a_line_of_every_failure_and_no_pass_is_the_most_suspect() {
        let runs = [
            run(false, &[1, 2, 3]),
            run(false, &[1, 2]),
            run(true, &[1, 4]),
            run(true, &[1, 4]),
        ];
        let suspicion = Suspicion::of(&runs);
        let percent = |number| (100.0 * suspicion.of_line(Line(0, number))).round();
        assert_eq!([1, 2, 3, 4, 5].map(percent), [71.0, 100.0, 71.0, 0.0, 0.0]);
    }
}
