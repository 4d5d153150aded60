//! The rules in an app of their own, in which the lab plays games against a student's code.

use std::time::Duration;

use bevy::{
    prelude::*,
    state::app::StatesPlugin,
    time::{TimePlugin, TimeUpdateStrategy},
};
use ecs_lab::ScriptPlugin;

use super::vocabulary;
use crate::{
    TicTacToePlugin,
    components::*,
    features,
    resources::{Actions, Refusal, Rules},
    rules::{Game, GameError},
};

/// A lesson with no game of its own may meet any board, so it may name any cell.
const LARGEST_BOARD: &str = "20x20k5";
const FRAME: Duration = Duration::from_millis(100);

pub fn new(game: Option<&str>) -> Result<App, String> {
    let game: Game =
        game.unwrap_or(LARGEST_BOARD).parse().map_err(|cause: GameError| cause.to_string())?;
    let mut app = App::new();
    app.add_plugins((
        TimePlugin,
        StatesPlugin,
        TicTacToePlugin,
        features::players_plugin,
        ScriptPlugin,
        vocabulary::plugin,
    ));
    // No entity has these here, but code that runs on the screen can name them.
    app.register_type::<(LastMove, Hint, MustBlock, Mistake, ProvenOutcome)>();
    app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    app.world_mut().resource_mut::<Actions>().load(game);
    app.update();
    match app.world().resource::<Refusal>().0.clone() {
        Some(cause) => Err(cause.to_string()),
        None => Ok(app),
    }
}

/// `word` is `reset`, or a cell to click.
pub fn play(app: &mut App, word: &str) -> Result<(), String> {
    let board = app.world().resource::<Rules>().0;
    let mut actions = app.world_mut().resource_mut::<Actions>();
    if word == "reset" {
        actions.load(Game::new(board));
    } else {
        let at = word.parse().ok().filter(|&at| board.contains(at));
        actions.place(at.ok_or_else(|| {
            format!("{word} is neither a cell of this board, `wait` nor `reset`")
        })?);
    }
    Ok(())
}
