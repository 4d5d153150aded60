//! What the game was started with, and whether its rules are still the standard ones.

use std::path::PathBuf;

use bevy::prelude::*;

use super::Launch;
use crate::{
    TicTacToePlugin,
    look::Look,
    platform,
    rules::{Game, GameError},
    systems::{self, RuleLoop},
    words::Language,
};

/// How the whole game starts. Set this resource's fields before the first frame.
#[derive(Resource, Default)]
#[non_exhaustive]
pub struct Options {
    /// The position to show. The saved game is one undo away.
    pub game: Option<Game>,
    /// The look for this run, in place of the saved one.
    pub look: Option<Look>,
    /// The language for this run, in place of the saved one or the system's.
    pub language: Option<Language>,
    /// The folder of the save; in a browser, the prefix of its keys. With none, nothing is saved.
    pub data_dir: Option<PathBuf>,
    /// Makes coin tosses and the computer's choices the same on every run.
    pub seed: Option<u64>,
}

/// The one source of chance.
#[derive(Resource, Deref, DerefMut)]
pub struct Dice(fastrand::Rng);

/// Present only while the rule loop is the game's own three systems. The computer, hints and saving
/// know no other rules, so a plugin that adds one switches them off.
#[derive(Resource)]
pub struct StandardRules;

pub fn plugin(app: &mut App) {
    app.init_resource::<Options>();
    app.add_systems(PostStartup, prepare.in_set(Launch::Prepare));
}

fn prepare(world: &mut World) {
    let seed = world.resource::<Options>().seed.unwrap_or_else(platform::entropy);
    world.insert_resource(Dice(fastrand::Rng::with_seed(seed)));
    if rule_systems(world) == rule_systems(standard().world_mut()) {
        world.insert_resource(StandardRules);
    }
}

fn standard() -> App {
    let mut app = App::new();
    app.add_plugins(TicTacToePlugin);
    app
}

fn rule_systems(world: &mut World) -> Vec<std::any::TypeId> {
    world.schedule_scope(RuleLoop, |world, schedule| {
        schedule.initialize(world).ok();
        schedule.systems().into_iter().flatten().map(|(_, system)| system.system_type()).collect()
    })
}

/// Tries `game` in a World of its own, and hands it back if the standard rules accept it.
pub fn legal(game: Game) -> Result<Game, GameError> {
    systems::replay(standard().world_mut(), &game, systems::run_rule_loop).map(|()| game)
}
