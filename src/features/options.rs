//! What the game was started with.

use std::path::PathBuf;

use bevy::prelude::*;

use super::StartupSet;
use crate::{
    platform,
    rules::Game,
    screen::{look::Look, translations::Language},
};

/// How the whole game starts. Set this resource's fields before the first frame.
#[derive(Resource, Default)]
#[non_exhaustive]
pub struct Options {
    /// The position to show, as a link would. The saved game is one undo away.
    /// This field alone can also be set later.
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

/// The random numbers for coin tosses and the computer.
#[derive(Resource, Deref, DerefMut)]
pub struct GameRng(fastrand::Rng);

pub fn plugin(app: &mut App) {
    app.init_resource::<Options>();
    app.add_systems(PostStartup, seed_rng.in_set(StartupSet::Prepare));
}

fn seed_rng(options: Res<Options>, mut commands: Commands) {
    let seed = options.seed.unwrap_or_else(platform::entropy);
    commands.insert_resource(GameRng(fastrand::Rng::with_seed(seed)));
}
