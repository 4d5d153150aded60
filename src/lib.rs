//! Tic-tac-toe as a first lesson in ECS, and as a plugin for any Bevy app.
//!
//! ```text
//! ui --Actions--> input --PendingMove--> placement --Owner--> result_check --Result--> ui
//! ```
//!
//! ```
//! use bevy::prelude::*;
//! use tictactoe::{TicTacToePlugin, resources::{self, Actions}};
//!
//! let mut app = App::new();
//! app.add_plugins(TicTacToePlugin);
//! app.world_mut().resource_mut::<Actions>().load("a1 a2 b1 b2 c1".parse()?);
//! app.update();
//! assert_eq!(*app.world().resource::<resources::Result>(), resources::Result::Player1Won);
//! # Ok::<(), tictactoe::rules::GameError>(())
//! ```
// A build without some features has no use for all of what the rest offers.
#![cfg_attr(not(all(feature = "screen", feature = "lab")), allow(dead_code, unused_imports))]

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};
pub use schedule::{GameSet, RuleLoop, RuleSet};

pub mod components;
mod loading;
pub mod resources;
pub mod rules;
mod schedule;
mod systems;

/// The rules of the game. It needs no other plugin, and no window.
pub struct TicTacToePlugin;

impl Plugin for TicTacToePlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((components::plugin, resources::plugin));

        // Without `chain`, Bevy would be free to run these in any order.
        app.configure_sets(
            RuleLoop,
            (RuleSet::Input, RuleSet::Placement, RuleSet::ResultCheck).chain(),
        );
        app.add_systems(
            RuleLoop,
            (
                systems::input.in_set(RuleSet::Input),
                systems::placement.in_set(RuleSet::Placement),
                systems::result_check.in_set(RuleSet::ResultCheck),
            ),
        );
        // A browser has one thread. Using one everywhere makes every platform behave alike.
        app.edit_schedule(RuleLoop, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        });

        app.add_systems(
            schedule::NewGame,
            (systems::despawn_cells, systems::spawn_cells, systems::reset_resources).chain(),
        );
        app.add_systems(schedule::EndOfPass, loading::forget_cancelled_move);

        // Before `Startup`, so that an app's own start-up systems find the cells.
        app.add_systems(PreStartup, loading::start);
        app.configure_sets(Update, (GameSet::Load, GameSet::Play, GameSet::React).chain());
        app.add_systems(
            Update,
            (loading::load.in_set(GameSet::Load), schedule::run_rule_loop.in_set(GameSet::Play)),
        );
    }
}

// The rest is built round the rules. A module that needs a Cargo feature says so at its top.
mod cli;
mod course;
mod data_file;
mod features;
mod platform;
mod screen;
mod third_party;
mod window;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;
#[cfg(all(feature = "screen", feature = "lab"))]
pub use course::Lab;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub use course::exercises;
#[cfg(feature = "screen")]
pub use {
    features::Options,
    screen::{
        Board, BoardPlugin,
        look::{Look, ThemeError},
        translations::Language,
    },
    window::*,
};
