//! The rules in an app of their own, in which the lab plays a lesson, or games against a student's code.

use std::time::Duration;

use bevy::{
    prelude::*,
    state::app::StatesPlugin,
    time::{TimePlugin, TimeUpdateStrategy},
};
use ecs_lab::{Performed, ScriptPlugin};

use crate::{
    TicTacToePlugin,
    components::*,
    course::vocabulary,
    features,
    resources::{self, Actions, Refusal, Rules},
    rules::{Coord, Game, GameError, Illegal},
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

/// Does an entry of a step's `do`, if it is one of the game's own actions: a click on a cell, or Reset.
pub fn perform(world: &mut World, action: &str) -> Performed {
    match *action.split_whitespace().collect::<Vec<_>>() {
        ["reset"] => {
            let game = Game::new(world.resource::<Rules>().0);
            world.resource_mut::<Actions>().load(game);
            Performed::Done
        }
        ["Actions", "=", "[]"] => Performed::NotOwnAction,
        // A click adds the last cell of the list. In a pause, those before it are still waiting.
        ["Actions", "=", .., last] => {
            let name = last.trim_matches(['[', ']']);
            let board = world.resource::<Rules>().0;
            match name.parse() {
                Ok(at) if board.contains(at) => click(world, at),
                Ok(_) => {
                    Performed::Impossible(format!("{name} is off the board, which is {board}"))
                }
                Err(_) => Performed::Impossible(format!(
                    "{name} is not a cell: write a letter and a number, as in b2"
                )),
            }
        }
        // Any click makes the queue differ from what it was.
        ["Actions", "!=", ..] => {
            let at = empty_cells(world).into_iter().min().unwrap_or_default();
            click(world, at)
        }
        // A trial has no computer, and the real one chooses its own moves.
        [_, "Computer", ..] => Performed::Unpredictable,
        _ => Performed::NotOwnAction,
    }
}

fn click(world: &mut World, at: Coord) -> Performed {
    world.resource_mut::<Actions>().place(at);
    if *world.resource::<resources::Result>() != resources::Result::Ongoing {
        Performed::Refused(Illegal::GameOver.to_string())
    } else if !empty_cells(world).contains(&at) {
        Performed::Refused(Illegal::Taken.to_string())
    } else {
        Performed::Done
    }
}

fn empty_cells(world: &mut World) -> Vec<Coord> {
    let mut cells = world.query::<(&Cell, &Owner)>();
    let empty = cells.iter(world).filter(|(_, owner)| **owner == Owner::Nobody);
    empty.map(|(cell, _)| cell.at()).collect()
}
