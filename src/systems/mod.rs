//! Systems: the functions that do the work. Read `input`, `placement` and `result_check` first.

mod input;
mod load;
mod placement;
mod result_check;
mod schedule;
#[cfg(feature = "ui")]
pub mod ui;

pub use input::input;
pub use load::{load, replay, start};
pub use placement::placement;
pub use result_check::result_check;
#[cfg(any(feature = "ui", feature = "lab"))]
pub use schedule::MoveSource;
pub use schedule::{GameSet, RuleLoop, RuleSet, run_rule_loop};
