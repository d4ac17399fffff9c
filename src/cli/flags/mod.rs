//! Groups of flags that several commands share.

mod cases;
mod global;
mod hints;
mod language;
mod reports;
mod running;
mod selection;
mod solution;
pub mod values;

pub use cases::{CaseFlags, chosen_tasks, discover_tests, load_suite};
pub use global::GlobalFlags;
pub use hints::HintFlag;
pub use language::Locale;
pub use reports::{ReportFlags, read_report};
pub use running::RunningFlags;
pub use selection::SelectionFlags;
pub use solution::{SolutionFlag, SolutionFlags};
