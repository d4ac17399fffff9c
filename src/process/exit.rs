//! How a program ended.

use super::platform::signal_name;
use crate::locale::tr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    Code(i32),
    /// It was killed by the signal with this number.
    Signal(i32),
}

impl Exit {
    pub fn code(self) -> Option<i32> {
        match self {
            Self::Code(code) => Some(code),
            Self::Signal(_) => None,
        }
    }

    pub fn is_success(self) -> bool {
        self == Self::Code(0)
    }

    /// A sentence on why the program ended, unless it ended well.
    pub fn complaint(self) -> Option<String> {
        match self {
            Self::Code(0) => None,
            Self::Code(code) => Some(tr!(
                "It ended with exit code {code}.",
                "Программа завершилась с кодом {code}."
            )),
            Self::Signal(number) => {
                let signal = signal_name(number);
                Some(tr!(
                    "It was killed by the signal {signal}.",
                    "Программа убита сигналом {signal}."
                ))
            }
        }
    }
}

impl std::fmt::Display for Exit {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match *self {
            Self::Code(code) => write!(out, "{}", tr!("exit code {code}", "код выхода {code}")),
            Self::Signal(number) => write!(
                out,
                "{}",
                tr!("signal {}", "сигнал {}", signal_name(number))
            ),
        }
    }
}
