//! `tictactoe replay`: games in, positions out.

use std::fmt;

use bevy::prelude::*;
use serde::Serialize;

use super::games::Games;
use crate::{
    TicTacToePlugin,
    components::{Cell, Owner},
    loading,
    resources::{self, Rules, Turn},
    schedule,
};
#[cfg(feature = "lab")]
use crate::{
    cli::games::Failure,
    course::{
        script::{self, ScriptFile},
        trace::{self, Step},
    },
    rules::Game,
};

#[derive(clap::Args)]
pub struct Arguments {
    /// Also print what each system reads, writes and changes, move by move
    #[cfg(feature = "lab")]
    #[arg(long)]
    trace: bool,
    /// Add the systems of this workbench file to the rules
    #[cfg(feature = "lab")]
    #[arg(long, value_name = "FILE")]
    script: Option<std::path::PathBuf>,
    #[command(flatten)]
    games: Games,
}

/// How a game stands after its last move.
#[derive(Serialize)]
struct Answer {
    board: String,
    turn: u8,
    result: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Step>>,
    #[serde(skip)]
    picture: String,
}

#[cfg(not(feature = "lab"))]
type Step = String;

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.steps.iter().flatten().try_for_each(|step| write!(f, "{step}"))?;
        write!(f, "{}", self.picture)
    }
}

pub fn run(arguments: &Arguments) -> AppExit {
    let mut app = App::new();
    app.add_plugins(TicTacToePlugin);
    #[cfg(feature = "lab")]
    if arguments.trace || arguments.script.is_some() {
        app.add_plugins((trace::plugin, script::plugin));
        let script = arguments.script.as_deref().map(ScriptFile::read);
        return arguments.games.answer_each(app.world_mut(), |world, game| {
            replay_with_lab(world, game, arguments, script.as_ref())
        });
    }
    arguments.games.answer_each(app.world_mut(), |world, game| {
        loading::replay(world, game, schedule::run_rule_loop)?;
        Ok(answer(world))
    })
}

#[cfg(feature = "lab")]
fn replay_with_lab(
    world: &mut World,
    game: &Game,
    arguments: &Arguments,
    script: Option<&ScriptFile>,
) -> Result<Answer, Failure> {
    if let Some(script) = script {
        script.start(world).map_err(Failure::Script)?;
    }
    let (mut moves, mut steps, mut fault) = (game.moves.iter(), Vec::new(), None);
    let replayed = loading::replay(world, game, |world| {
        // A script's states change between frames, and each move stands for one.
        world.run_schedule(StateTransition);
        match moves.next().filter(|_| arguments.trace) {
            Some(&at) => steps.extend(trace::trace_pass(world, at)),
            None => schedule::run_rule_loop(world),
        }
        fault = script.and_then(|script| script.follow(world, |line| arguments.games.print(&line)));
    });
    // Once the script has stopped, the rules are not those that the game was meant for.
    if let Some(fault) = fault {
        return Err(Failure::Script(fault));
    }
    replayed?;
    Ok(Answer { steps: arguments.trace.then_some(steps), ..answer(world) })
}

/// The cells in reading order.
fn cells(world: &mut World) -> Vec<(Cell, Owner)> {
    let mut query = world.query::<(&Cell, &Owner)>();
    let mut cells: Vec<_> = query.iter(world).map(|(&cell, &owner)| (cell, owner)).collect();
    cells.sort_by_key(|(cell, _)| cell.at());
    cells
}

fn answer(world: &mut World) -> Answer {
    let cells = cells(world);
    let (Turn(turn), result) = (*world.resource(), *world.resource::<resources::Result>());
    let status = if let Some(winner) = result.winner() {
        format!("{winner} wins")
    } else if result == resources::Result::Draw {
        "Draw".to_owned()
    } else {
        format!("{turn}'s turn")
    };
    Answer {
        board: cells.iter().map(|&(_, owner)| ['.', '1', '2'][owner as usize]).collect(),
        turn: turn as u8,
        result: result as u8,
        steps: None,
        picture: draw(&cells, world.resource::<Rules>().columns().into()) + "\n" + &status,
    }
}

fn draw(cells: &[(Cell, Owner)], columns: usize) -> String {
    let mut text = "  ".to_owned();
    text.extend(cells.iter().take(columns).flat_map(|(cell, _)| [' ', cell.at().letter()]));
    for (number, row) in (1..).zip(cells.chunks(columns)) {
        text += &format!("\n{number:2}");
        text.extend(row.iter().flat_map(|&(_, owner)| [' ', ['.', 'X', 'O'][owner as usize]]));
    }
    text
}
