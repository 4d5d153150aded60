//! `tictactoe analyse`: the computer's verdict on a position.

use std::{collections::BTreeSet, fmt, time::Duration};

use bevy::prelude::*;
use mnk::search::{Analysis, Outcome, SearchBoard};
use serde::Serialize;

use super::games::Games;
use crate::{
    resources::{self, Turn},
    rules::Game,
};

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// How long to think about each game, at most
    #[arg(long, value_name = "N", default_value_t = 1000)]
    time_ms: u64,
    #[command(flatten)]
    games: Games,
}

#[derive(Serialize)]
struct Verdict {
    r#move: Option<String>,
    /// The `Result` code under perfect play, if it is proven.
    value: Option<u8>,
    /// Every move that keeps that value, if every move is settled.
    best: Option<Vec<String>>,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let value = ["not proven", "Player 1 wins", "Player 2 wins", "a draw"]
            [usize::from(self.value.unwrap_or(0))];
        let Some(best_move) = &self.r#move else {
            return write!(f, "The game is over: {value}");
        };
        write!(f, "Move: {best_move}\nWith perfect play: {value}")?;
        if let Some(best) = &self.best {
            write!(f, "\nMoves that keep that: {}", best.join(" "))?;
        }
        Ok(())
    }
}

pub fn run(arguments: &Arguments) -> AppExit {
    arguments.games.think_about_each(Duration::from_millis(arguments.time_ms), think)
}

fn think(world: &World, game: &Game, has_time: &dyn Fn() -> bool) -> Verdict {
    let result = *world.resource::<resources::Result>();
    if result != resources::Result::Ongoing {
        return Verdict { r#move: None, value: Some(result as u8), best: Some(Vec::new()) };
    }
    let Turn(player) = *world.resource();
    let mut analysis = Analysis::new(SearchBoard::after(game, game.moves.len()), 0);
    analysis.think();
    while !analysis.is_done() && has_time() {
        analysis.think();
    }

    let value = analysis.value();
    let keepers = analysis.outcomes().filter(|(_, outcome)| *outcome == value);
    let in_reading_order: BTreeSet<_> = keepers.map(|(at, _)| at).collect();
    let best = in_reading_order.iter().map(ToString::to_string).collect();

    let result = |outcome| match outcome {
        Outcome::Win => resources::Result::won_by(player),
        Outcome::Draw => resources::Result::Draw,
        Outcome::Loss => resources::Result::won_by(player.other()),
    };
    Verdict {
        r#move: analysis.best_move().map(|at| at.to_string()),
        value: value.map(|outcome| result(outcome) as u8),
        best: analysis.is_every_move_proven().then_some(best),
    }
}
