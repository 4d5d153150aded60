//! Everything beyond the rules. Each is a plugin beside the rule loop, and draws its own controls.
#![cfg(feature = "screen")]

mod appearance;
mod coach;
mod computer;
pub mod confetti;
mod end_dialog;
mod help;
mod last_move;
mod matchplay;
mod menu;
mod mirror;
mod new_game;
mod opponent;
mod options;
mod real_game;
mod saving;
mod settings;
mod sharing;
mod sound;
mod standard_rules;
mod thinking;

use bevy::prelude::*;

pub use self::{options::Options, real_game::*, settings::Settings, standard_rules::check_legal};

/// The order of start-up, in which each stage may overrule the one before.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum StartupSet {
    /// Seeds the random numbers, and checks the rules.
    Prepare,
    /// Opens the save.
    Resume,
    /// Applies the command line or the link.
    ApplyOptions,
}

pub fn plugin(app: &mut App) {
    app.configure_sets(
        PostStartup,
        (StartupSet::Prepare, StartupSet::Resume, StartupSet::ApplyOptions).chain(),
    );
    app.init_resource::<Settings>();
    app.add_plugins((options::plugin, standard_rules::plugin, real_game::plugin));
    // Buttons and menu sections appear in the order of their plugins.
    app.add_plugins((new_game::plugin, computer::plugin, opponent::plugin, matchplay::plugin));
    app.add_plugins((coach::plugin, sharing::plugin, appearance::plugin, sound::plugin));
    app.add_plugins((help::plugin, menu::plugin, saving::plugin, last_move::plugin));
    app.add_plugins((confetti::plugin, end_dialog::plugin, mirror::plugin));
}
