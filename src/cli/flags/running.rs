//! The flags that say how solutions are run.

use super::values;
use crate::cli::invocation::Invocation;
use crate::language::Runtimes;
use crate::solution::{Limits, Setup};
use crate::text::points;
use clap::Args;
use std::time::Duration;

/// Limits, the seed, and the programs that run source files.
#[derive(Args, Default)]
#[command(next_help_heading = "Running")]
pub struct RunningFlags {
    /// Wall time for a case, or a turn of a game [default: 2, and 5 for a turn]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    timeout: Option<Duration>,
    /// Memory for a solution's processes together [default: 1024]
    #[arg(long, value_name = "MIB", value_parser = values::mebibytes)]
    memory: Option<u32>,
    /// Accept only the reference's choice where an exercise leaves one open
    #[arg(long)]
    strict: bool,
    /// The seed of made-up inputs, of the referee, and of Python's `random`
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The Python that runs plain files [default: python3]
    #[arg(long, value_name = "PROGRAM")]
    python: Option<String>,
}

impl RunningFlags {
    /// Gets ready to start processes. From here on interrupts are caught, in order to end them.
    pub fn setup(&self) -> anyhow::Result<Setup> {
        crate::process::watch_for_interrupts()?;
        Ok(Setup {
            limits: self.limits(),
            seed: self.seed,
            strict: self.strict,
            runtimes: Runtimes::default().with_program("python", self.python.as_deref()),
            ..Setup::default()
        })
    }

    fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        if let Some(timeout) = self.timeout {
            limits.case = timeout;
            limits.is_case_forced = true;
            limits.turn = timeout;
        }
        if let Some(mebibytes) = self.memory {
            limits.memory = u64::from(mebibytes) << 20;
        }
        limits
    }

    /// Adds these flags to a command that repeats the run.
    pub fn repeat_in(&self, command: &mut Invocation) {
        if let Some(timeout) = self.timeout {
            command.option("--timeout", in_seconds(timeout));
        }
        if let Some(mebibytes) = self.memory {
            command.option("--memory", mebibytes);
        }
        command.switch("--strict", self.strict);
        if self.seed != 0 {
            command.option("--seed", self.seed);
        }
        if let Some(program) = &self.python {
            command.option("--python", program);
        }
    }
}

/// With two decimals, unless that could round the time to nothing.
fn in_seconds(time: Duration) -> String {
    if time < Duration::from_millis(10) {
        time.as_secs_f64().to_string()
    } else {
        points(time.as_secs_f64())
    }
}
