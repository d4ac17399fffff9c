//! Whether a program ended as its case asks.

use super::Run;
use crate::judge::answer::Attempt;
use crate::judge::compare::is_on;
use crate::judge::judgement::{Checked, Judgement};
use crate::judge::pictures;
use crate::locale::tr;
use crate::model::{ExpectedExit, Outcome, Picture, ProgramEnd, Unmet};
use std::ops::RangeInclusive;

/// The codes with which a program refuses its input. Those above are a shell's, or a signal's.
const REFUSING_CODES: RangeInclusive<i32> = 1..=125;
/// The code of a panic, which is a crash.
const PANIC: i32 = 101;

impl Run<'_> {
    pub(super) fn check_ending(&self) -> Checked {
        let expected = self.demands.exit.unwrap_or(ExpectedExit::Code(0));
        if self.case.expect.is_a_refusal() {
            self.judge.check_refusal(Attempt {
                case: self.case,
                expect: &self.case.expect,
                seen: self.seen,
            })?;
            if self.demands.exit.is_none() {
                return Ok(());
            }
        }
        if self.ended_as(expected) {
            return Ok(());
        }
        let failed_by_itself = self.seen.value().is_none();
        if failed_by_itself && expected == ExpectedExit::Code(0) {
            // Where the case has one right text, the usual picture of that says more than the screen.
            let is_loose = self.case.expect.answers().is_empty() || is_on(self.options.regex);
            let shown = if is_loose {
                pictures::screen(self.trace)
            } else {
                Vec::new()
            };
            return Err(Judgement::of_ending(self.seen)
                .showing(Unmet::Exit, shown)
                .into());
        }
        Err(self.other_ending(expected).into())
    }

    fn ended_as(&self, expected: ExpectedExit) -> bool {
        match (expected, self.trace.end) {
            (ExpectedExit::Waiting, end) => end == ProgramEnd::Waiting,
            (_, ProgramEnd::Waiting | ProgramEnd::Crashed) => false,
            // A program that is typed to may end by reading past its input.
            (ExpectedExit::Code(0), _) if !self.is_piped() => self.seen.value().is_some(),
            (ExpectedExit::Code(wanted), ProgramEnd::Exited(code)) => code == wanted,
            (ExpectedExit::Nonzero, ProgramEnd::Exited(code)) => {
                REFUSING_CODES.contains(&code) && code != PANIC
            }
        }
    }

    fn other_ending(&self, expected: ExpectedExit) -> Judgement {
        let must = match expected {
            ExpectedExit::Code(code) => tr!("exit with code {code}", "завершиться с кодом {code}"),
            ExpectedExit::Nonzero => tr!(
                "refuse this input with a non-zero exit code",
                "отклонить этот ввод с ненулевым кодом возврата"
            ),
            ExpectedExit::Waiting => tr!("ask for input again", "снова запросить ввод"),
        };
        let has_crashed = self.seen.outcome == Outcome::Crash;
        let did = match self.trace.end {
            ProgramEnd::Exited(code) if has_crashed => tr!(
                "it exited with code {code}, which is a crash",
                "она завершилась с кодом {code}, а это авария"
            ),
            ProgramEnd::Exited(code) => tr!(
                "it exited with code {code}",
                "она завершилась с кодом {code}"
            ),
            ProgramEnd::Crashed => tr!("it crashed", "она завершилась аварийно"),
            ProgramEnd::Waiting => tr!("it waits for more input", "она ждёт ещё ввода"),
        };
        let mut judgement = Judgement::wrong(tr!(
            "The program must {must}, but {did}.",
            "Программа должна {must}, а {did}."
        ));
        if self.trace.end == ProgramEnd::Crashed || has_crashed || self.seen.exception().is_some() {
            judgement.verdict = Judgement::of_ending(self.seen).verdict;
            judgement.message += &format!("\n{}", self.seen.message);
        }
        judgement.showing(Unmet::Exit, self.last_words())
    }

    /// What the program printed. The observation of one that failed has that already.
    fn last_words(&self) -> Vec<Picture> {
        if self.seen.value().is_none() {
            return pictures::screen(self.trace);
        }
        let mut shown = self.printed();
        shown.extend(pictures::stderr(&self.trace.stderr));
        shown
    }
}
