//! Cuts the lab's code out of the page's wasm, so that it can be downloaded after the game has started.
//!
//! A function moves only if the game cannot reach it except through one of the [`ENTRY_POINTS`]. The two
//! modules share one memory and one table of function pointers. The lab's slots in that table are empty
//! until its module fills them, and `src/course/lab/download.rs` calls no entry point before then.

mod module;
mod pointers;
mod write;

use std::collections::BTreeSet;

use anyhow::Result;

use self::module::Module;

/// These run only as part of the lab's panel, or because of something that it has done. They must stay
/// functions, so the first four are marked `#[inline(never)]`, and the others are called through pointers.
const ENTRY_POINTS: [&str; 7] = [
    "ecs_lab::panel::panel_ui",
    "ecs_lab::panel::program::drop_if_stopped",
    "ecs_lab::lessons::attempt::note_code",
    "ecs_lab::world::edit::Edit::apply",
    "ecs_script::bevy::library::build",
    "tictactoe::course::tutorials::all",
    "tictactoe::course::lab::project::save_as_project",
];

/// The two modules, encoded.
pub struct Halves {
    pub game: Vec<u8>,
    pub lab: Vec<u8>,
}

/// Splits `optimised`, which wasm-bindgen and wasm-opt have made from `linked`.
///
/// Only the linker's output tells a function pointer from a number. The later tools renumber the
/// functions, but a pointer is a slot of the table, and they leave each slot where it is.
pub fn split(linked: &[u8], optimised: &[u8]) -> Result<Halves> {
    let linked = Module::read(linked)?;
    let lab_slots = pointers::slots_behind(&linked, &linked.find(&ENTRY_POINTS)?)?;

    let module = Module::read(optimised)?;
    let entry_points = module.find(&ENTRY_POINTS)?;
    let game_slots = module.slots.iter().filter(|(slot, _)| !lab_slots.contains(slot));
    let roots = module.roots().chain(game_slots.map(|(_, &function)| function));
    let kept = reachable(roots, |function| {
        let is_followed = !entry_points.contains(&function);
        module.functions[function as usize].callees.iter().copied().filter(move |_| is_followed)
    });
    write::halves(&module, &kept, &entry_points)
}

/// Returns `roots` and everything that they lead to.
fn reachable<T: Copy + Ord, Next: IntoIterator<Item = T>>(
    roots: impl IntoIterator<Item = T>,
    next: impl Fn(T) -> Next,
) -> BTreeSet<T> {
    let mut found = BTreeSet::new();
    let mut waiting = Vec::from_iter(roots);
    while let Some(node) = waiting.pop() {
        if found.insert(node) {
            waiting.extend(next(node));
        }
    }
    found
}
