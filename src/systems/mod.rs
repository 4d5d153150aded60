//! Systems: the functions that do the work. Read them in this order.
//!
//! | System | In the Unity script |
//! |---|---|
//! | `spawn_cells` | `Start` and `Reset` |
//! | `board_ui` | `OnGUI` |
//! | `input` | the test for a legal click |
//! | `placement` | writing `state[row, column]` |
//! | `result_check` | `check()` |

mod input;
mod placement;
mod result_check;
mod spawn;
pub mod ui;

pub use input::input;
pub use placement::placement;
pub use result_check::result_check;
pub use spawn::{despawn_cells, reset_resources, spawn_cells};
