//! Every round played, and a place among them. Undo, redo and the score all come from this.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    platform, resources,
    rules::{Game, Player},
};

#[derive(Resource, Clone, PartialEq)]
pub struct Timeline {
    /// Never empty.
    rounds: Vec<Round>,
    /// The round on the board. Those after it have been undone.
    at: usize,
}

#[derive(Clone, PartialEq)]
pub struct Round {
    pub id: RoundId,
    /// With the moves that have been undone, too.
    pub game: Game,
    /// How many of the moves are on the board.
    pub shown: usize,
    /// How many it started with, as from a link. One undo takes back all of those.
    pub given: usize,
    /// How it stands after the shown moves.
    pub result: resources::Result,
    /// Clearing the score starts a match with a higher number. Only the highest is counted.
    pub match_number: u32,
}

/// Lets two windows tell whether they hold the same round.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RoundId(pub u64);

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Score {
    pub player1: usize,
    pub player2: usize,
    pub draws: usize,
}

impl RoundId {
    /// Not from the game's seeded numbers, which two windows may share.
    pub fn random() -> Self {
        // Small enough for any program that reads JSON to keep exact.
        Self(platform::entropy() % (1 << 48))
    }
}

impl Round {
    fn new(game: Game, match_number: u32) -> Self {
        let given = game.moves.len();
        Self { id: RoundId::random(), game, shown: given, given, result: default(), match_number }
    }

    pub fn position(&self) -> Game {
        self.game.after(self.shown)
    }
}

impl Default for Timeline {
    fn default() -> Self {
        Self { rounds: vec![Round::new(Game::default(), 0)], at: 0 }
    }
}

impl Timeline {
    /// `None` unless the numbers fit the games.
    pub fn from_parts(rounds: Vec<Round>, at: usize) -> Option<Self> {
        let is_valid = |round: &Round| round.shown.max(round.given) <= round.game.moves.len();
        (at < rounds.len() && rounds.iter().all(is_valid)).then_some(Self { rounds, at })
    }

    pub fn parts(&self) -> (&[Round], usize) {
        (&self.rounds, self.at)
    }

    pub fn round(&self) -> &Round {
        &self.rounds[self.at]
    }

    /// Takes in the game on the board: more moves of this round, or else a new round.
    pub(super) fn record(&mut self, now: &Game, result: resources::Result, was_loaded: bool) {
        let before = self.round().position();
        if *now != before {
            // Several moves that were loaded at once were not played here.
            let was_played = !was_loaded || now.moves.len() == before.moves.len() + 1;
            if was_played && now.continues(&before) {
                self.forget_undone();
                let match_number = self.match_number();
                let round = &mut self.rounds[self.at];
                round.game = now.clone();
                round.shown = now.moves.len();
                round.match_number = match_number;
            } else {
                self.add_round(now.clone());
            }
        }
        self.rounds[self.at].result = result;
    }

    /// Starts a round after all the others. Undone rounds are kept, and stay out of the score.
    pub(super) fn add_round(&mut self, game: Game) {
        let match_number = self.match_number();
        for undone in &mut self.rounds[self.at + 1..] {
            undone.match_number = undone.match_number.min(match_number);
        }
        self.at = self.rounds.len();
        self.rounds.push(Round::new(game, match_number));
    }

    /// Discards whatever could have been redone.
    pub(super) fn forget_undone(&mut self) {
        self.rounds.truncate(self.at + 1);
        let round = &mut self.rounds[self.at];
        round.game = round.position();
        round.given = round.given.min(round.shown);
    }

    /// Starts a new match from the position on the board, so that one undo restores the score.
    pub(super) fn clear_score(&mut self) {
        self.add_round(self.round().position());
        let round = &mut self.rounds[self.at];
        round.match_number = round.match_number.saturating_add(1);
    }

    pub(super) fn can_undo(&self) -> bool {
        self.round().shown > self.round().given || self.at > 0
    }

    pub(super) fn can_redo(&self) -> bool {
        self.round().shown < self.round().game.moves.len() || self.at + 1 < self.rounds.len()
    }

    /// Goes one step back, and returns whether there was one.
    pub(super) fn undo(&mut self) -> bool {
        let can_undo = self.can_undo();
        let round = &mut self.rounds[self.at];
        if round.shown > round.given {
            round.shown -= 1;
            round.result = resources::Result::Ongoing;
        } else if can_undo {
            self.at -= 1;
        }
        can_undo
    }

    /// Goes one step on, and returns whether there was one.
    pub(super) fn redo(&mut self) -> bool {
        let can_redo = self.can_redo();
        let round = &mut self.rounds[self.at];
        if round.shown < round.game.moves.len() {
            round.shown += 1;
        } else if can_redo {
            self.at += 1;
        }
        can_redo
    }

    fn match_number(&self) -> u32 {
        self.rounds[..=self.at].iter().map(|round| round.match_number).max().unwrap_or_default()
    }

    /// The results of this match's rounds, latest first. A game that arrived finished was not
    /// played here, and is left out.
    fn results(&self) -> impl Iterator<Item = resources::Result> {
        let match_number = self.match_number();
        let counts =
            move |round: &&Round| round.match_number == match_number && round.shown > round.given;
        self.rounds[..=self.at].iter().rev().filter(counts).map(|round| round.result)
    }

    /// The score is counted each time and never stored, so no undo can put it wrong.
    pub fn score(&self) -> Score {
        let mut score = Score::default();
        for result in self.results() {
            match result {
                resources::Result::Player1Won => score.player1 += 1,
                resources::Result::Player2Won => score.player2 += 1,
                resources::Result::Draw => score.draws += 1,
                resources::Result::Ongoing => {}
            }
        }
        score
    }

    pub(super) fn last_winner(&self) -> Option<Player> {
        self.results().find_map(resources::Result::winner)
    }
}
