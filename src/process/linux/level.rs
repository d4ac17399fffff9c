//! How much of the sandbox this kernel can enforce.

use crate::locale::{phrase, tr};
use anyhow::{Context, bail};
use landlock::ABI;

/// Lowers the version of Landlock that is used, to try what an older kernel does. 0 stands for none.
const LOWERING_VARIABLE: &str = "GRADER_LANDLOCK_ABI";
const NEWEST_USED: i32 = 6;

/// The version of Landlock that is used, and what makes up for its gaps.
#[derive(Clone, Copy)]
pub struct Level {
    version: i32,
    /// Whether a [`super::Supervisor`] can be used. A container that supervises us in the same way rules it out.
    pub is_supervised: bool,
}

impl Level {
    pub fn of_this_kernel() -> anyhow::Result<Self> {
        // SAFETY: with a null pointer and the flag 1, the call only returns the version.
        let offered =
            unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0usize, 0usize, 1u32) }
                as i32;
        let version = offered.min(highest_wanted()?).min(NEWEST_USED);
        if version < 1 {
            bail!(tr!(
                "this kernel cannot enforce the sandbox: it needs Linux 5.13 or later with Landlock enabled; \
                 to run solutions unconfined, leave out --sandbox, or give `grade` --no-sandbox",
                "с этим ядром песочница не работает: нужен Linux 5.13 или новее с включённым Landlock; чтобы запускать решения без неё, уберите --sandbox, а команде `grade` добавьте --no-sandbox"
            ));
        }
        Ok(Self {
            version,
            is_supervised: super::supervisor::is_available()?,
        })
    }

    pub fn abi(self) -> ABI {
        ABI::from(self.version)
    }

    pub fn guards_truncation(self) -> bool {
        self.version >= 3
    }

    pub fn guards_signals(self) -> bool {
        self.version >= 6
    }

    /// One line on how this level differs from the full sandbox, if it does.
    pub fn shortfall(self) -> Option<String> {
        let differences = [
            (
                !self.guards_signals() && self.is_supervised,
                phrase(
                    "signals are confined by seccomp instead",
                    "сигналы ограничивает seccomp",
                ),
            ),
            (
                !self.guards_signals() && !self.is_supervised,
                phrase(
                    "a solution can signal your other processes",
                    "решение может посылать сигналы другим вашим процессам",
                ),
            ),
            (
                self.version < 5,
                phrase(
                    "ioctl calls on readable devices are left open",
                    "вызовы ioctl на доступных для чтения устройствах не ограничены",
                ),
            ),
            (
                !self.guards_truncation(),
                phrase(
                    "truncating a file by name is refused everywhere",
                    "усекать файл по имени запрещено везде",
                ),
            ),
            (
                self.version < 2,
                phrase(
                    "a file cannot be renamed into another folder",
                    "файл нельзя переместить в другую папку",
                ),
            ),
            (
                !self.is_supervised,
                phrase(
                    "chmod has no effect, except in a build, where it is left open",
                    "chmod ни на что не влияет, а при сборке не ограничен",
                ),
            ),
        ];
        let here: Vec<_> = differences
            .iter()
            .filter(|(holds, _)| *holds)
            .map(|(_, words)| *words)
            .collect();
        (!here.is_empty()).then(|| {
            tr!(
                "the sandbox uses Landlock ABI {}: {}",
                "песочница использует Landlock ABI {}: {}",
                self.version,
                here.join("; ")
            )
        })
    }
}

fn highest_wanted() -> anyhow::Result<i32> {
    let Some(text) = std::env::var_os(LOWERING_VARIABLE).filter(|text| !text.is_empty()) else {
        return Ok(NEWEST_USED);
    };
    let version = text.to_str().and_then(|text| text.parse::<u8>().ok());
    version
        .map(i32::from)
        .with_context(|| format!("{LOWERING_VARIABLE} must be a number, such as 1, or 0 for none"))
}
