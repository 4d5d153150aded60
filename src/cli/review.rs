//! `tictactoe review`: the move that lost a game.

use std::{fmt, time::Duration};

use bevy::prelude::*;
use mnk::search::{Finding, Outcome, Review};
use serde::Serialize;

use super::games::Games;
use crate::{
    resources,
    rules::{Game, Player},
};

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// How long to think about each game, at most
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    time_ms: u64,
    #[command(flatten)]
    games: Games,
}

#[derive(Serialize)]
struct Verdict {
    r#move: Option<usize>,
    played: Option<String>,
    better: Option<String>,
    proven: bool,
    #[serde(skip)]
    explanation: String,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.explanation)
    }
}

pub fn run(arguments: &Arguments) -> AppExit {
    arguments.games.think_about_each(Duration::from_millis(arguments.time_ms), think)
}

fn think(world: &World, game: &Game, has_time: &dyn Fn() -> bool) -> Verdict {
    let result = *world.resource::<resources::Result>();
    let losers = Vec::from_iter(result.winner().map(Player::other));
    let mut review = Review::new(game, result.winner(), &losers);
    review.think();
    while !review.is_done() && has_time() {
        review.think();
    }

    let finding = review.finding();
    let proven = review.is_proven();
    let explanation = match (&finding, losers.first()) {
        (Some(finding), _) => describe(finding, game),
        (None, Some(loser)) if proven => format!("{loser} was lost from the start."),
        (None, Some(loser)) => format!("No way out was found for {loser}."),
        (None, None) if result == resources::Result::Draw => {
            "The game was drawn: nobody lost.".to_owned()
        }
        (None, None) => "The game is not over: nobody has lost.".to_owned(),
    };
    Verdict {
        r#move: finding.as_ref().map(|finding| finding.index + 1),
        played: finding.as_ref().map(|finding| finding.played.to_string()),
        better: finding.map(|finding| finding.better.to_string()),
        proven,
        explanation,
    }
}

fn describe(finding: &Finding, game: &Game) -> String {
    let Finding { index, played, better, line, .. } = finding;
    let number = index + 1;
    let player = game.mover(*index);
    let blame = match finding.after_played {
        Some(_) => format!("After move {number}, {played}, {player} was proven lost."),
        None => format!(
            "Nothing is proven, but the likeliest turning point is move {number}, {played}."
        ),
    };
    let advice = match finding.after_better {
        Some(Outcome::Win) => format!("{better} would have won."),
        Some(_) => format!("{better} would have held."),
        None => format!("{better} may hold: that is not proven."),
    };
    let line: Vec<_> = line.iter().map(ToString::to_string).collect();
    format!("{blame} {advice}\nFrom there: {}", line.join(" "))
}
