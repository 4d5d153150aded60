//! The names that Bevy keeps for types and functions.

use bevy::utils::prelude::DebugName;

/// Bevy's own crates, each without its `bevy_`.
const BEVY_CRATES: &str = "a11y animation anti_alias app asset audio camera color core_pipeline \
    dev_tools diagnostic ecs egui feathers gilrs gizmos gizmos_render gltf image input input_focus \
    light log material math mesh pbr picking platform post_process reflect remote render scene \
    shader sprite sprite_render state text time transform ui ui_render ui_widgets window winit";

/// `name` without its paths: `placement`, `State<Phase>` or `on_timer`.
pub fn short_name(name: &DebugName) -> String {
    // Bevy's run conditions are closures, and go by the function that returns them.
    let closure = if is_the_apps(name) { "{closure}" } else { "" };
    DebugName::owned(name.replace("::{{closure}}", closure)).shortname().to_string()
}

/// Whether a full name mentions anything that the app wrote, as `bevy_state::State<game::Phase>`
/// does and `bevy_time::Time` does not.
pub fn is_the_apps(name: &str) -> bool {
    let paths = name.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':');
    let mut crates = paths.filter_map(|path| path.split_once("::")).map(|(first, _)| first);
    crates.any(|name| !name.is_empty() && !is_a_library(name))
}

fn is_a_library(name: &str) -> bool {
    match name.strip_prefix("bevy_") {
        Some(rest) => BEVY_CRATES.split(' ').any(|known| known == rest),
        None => ["alloc", "core", "std", "glam", "ecs_lab"].contains(&name),
    }
}
