//! Short names for verdicts and findings.

use crate::locale::tr;
use crate::model::{Finding, Verdict};

impl Verdict {
    pub fn label(self) -> String {
        match self {
            Self::Pass => tr!("pass", "верно"),
            Self::Wrong => tr!("wrong answer", "неверный ответ"),
            Self::Error => tr!("error", "ошибка"),
            Self::Crash => tr!("crash", "аварийное завершение"),
            Self::Timeout => tr!("timeout", "время вышло"),
            Self::Limit => tr!("limit exceeded", "превышен предел"),
            Self::Protocol => tr!("no usable reply", "нет пригодного ответа"),
            Self::NotRun => tr!("not run", "не запускался"),
            Self::Skipped => tr!("skipped", "пропущен"),
        }
    }
}

impl Finding {
    /// The rule in a sentence, or what kind of failure this is when no rule is known.
    pub fn title(&self) -> String {
        match (&self.rule, &self.rule_text) {
            (Some(rule), Some(text)) => format!("{rule}: {text}"),
            (Some(rule), None) => rule.to_string(),
            (None, _) => format!(
                "{}: {}",
                self.function.as_ref().unwrap_or(&self.task),
                self.verdict.label()
            ),
        }
    }
}
