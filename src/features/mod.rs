//! Everything beyond the rules. Each is a plugin beside the rule loop, and draws its own controls.

mod appearance;
mod coach;
mod computer;
mod end_dialog;
mod help;
mod matchplay;
mod menu;
mod mirror;
mod new_game;
mod options;
mod saving;
mod settings;
mod sharing;
mod sound;

use bevy::prelude::*;

pub use self::options::{Options, legal};

/// The order of start-up, in which each stage may overrule the one before.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Launch {
    /// Finds out what can be relied on.
    Prepare,
    /// Opens the save.
    Resume,
    /// Applies the command line or the link.
    Obey,
}

pub fn plugin(app: &mut App) {
    app.configure_sets(PostStartup, (Launch::Prepare, Launch::Resume, Launch::Obey).chain());
    // Buttons and menu sections appear in the order of their plugins.
    app.add_plugins((options::plugin, settings::plugin, new_game::plugin, computer::plugin));
    app.add_plugins((matchplay::plugin, coach::plugin));
    app.add_plugins((
        sharing::plugin,
        appearance::plugin,
        sound::plugin,
        help::plugin,
        menu::plugin,
    ));
    app.add_plugins((saving::plugin, end_dialog::plugin, mirror::plugin));
}
