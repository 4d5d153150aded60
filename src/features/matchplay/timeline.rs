//! Every round played, and a place among them. Undo, redo and the score all come from this.

use bevy::prelude::*;

use crate::{
    resources,
    rules::{Game, Player},
};

#[derive(Resource, Clone, PartialEq)]
pub struct Timeline {
    /// Never empty.
    rounds: Vec<Round>,
    /// The round on the board. Those after it have been undone.
    at: usize,
}

#[derive(Clone, Default, PartialEq)]
pub struct Round {
    /// With the moves that have been undone, too.
    pub game: Game,
    /// How many of the moves are on the board.
    pub shown: usize,
    /// How many it came with, from a link. One undo takes back all of those.
    pub given: usize,
    /// How it stands after the shown moves.
    pub result: resources::Result,
    /// Whether the score starts again from here.
    pub new_match: bool,
}

impl Round {
    pub fn position(&self) -> Game {
        let mut game = self.game.clone();
        game.moves.truncate(self.shown);
        game
    }
}

impl Default for Timeline {
    fn default() -> Self {
        Self { rounds: vec![Round::default()], at: 0 }
    }
}

impl Timeline {
    /// `None` unless the numbers fit the games.
    pub fn from_parts(rounds: Vec<Round>, at: usize) -> Option<Self> {
        let sound = |round: &Round| round.shown.max(round.given) <= round.game.moves.len();
        (at < rounds.len() && rounds.iter().all(sound)).then_some(Self { rounds, at })
    }

    pub fn parts(&self) -> (&[Round], usize) {
        (&self.rounds, self.at)
    }

    pub fn round(&self) -> &Round {
        &self.rounds[self.at]
    }

    /// Takes in the game as it now stands, which was `loaded` or else played on to.
    pub fn follow(&mut self, now: &Game, result: resources::Result, loaded: bool) {
        let before = self.round().position();
        let carries_on = (now.geometry, now.first) == (before.geometry, before.first)
            && now.moves.starts_with(&before.moves);
        match now.moves.len().wrapping_sub(before.moves.len()) {
            0 if carries_on => {}
            added if carries_on && (added == 1 || !loaded) => {
                self.rounds.truncate(self.at + 1);
                let round = &mut self.rounds[self.at];
                (round.game, round.shown, round.given) =
                    (now.clone(), now.moves.len(), round.given.min(round.shown));
            }
            _ => self.begin(now.clone(), false),
        }
        self.rounds[self.at].result = result;
    }

    /// Starts a round on `game`. Whatever could have been redone is forgotten.
    pub fn begin(&mut self, game: Game, new_match: bool) {
        self.rounds.truncate(self.at + 1);
        let old = &mut self.rounds[self.at];
        (old.game, old.given) = (old.position(), old.given.min(old.shown));
        let count = game.moves.len();
        self.rounds.push(Round { game, shown: count, given: count, result: default(), new_match });
        self.at += 1;
    }

    /// Starts a round from the position after `count` moves of this one, which keeps its result.
    pub fn retry(&mut self, count: usize) {
        let mut game = self.round().game.clone();
        game.moves.truncate(count);
        self.begin(game, false);
    }

    pub fn can_undo(&self) -> bool {
        self.round().shown > self.round().given || self.at > 0
    }

    pub fn can_redo(&self) -> bool {
        self.round().shown < self.round().game.moves.len() || self.at + 1 < self.rounds.len()
    }

    pub fn undo(&mut self) {
        if self.round().shown > self.round().given {
            self.show(self.round().shown - 1);
        } else if self.at > 0 {
            self.at -= 1;
            self.show(usize::MAX);
        }
    }

    pub fn redo(&mut self) {
        if self.round().shown < self.round().game.moves.len() {
            self.show(self.round().shown + 1);
        } else if self.can_redo() {
            self.at += 1;
            self.show(self.round().given);
        }
    }

    /// Goes to the position after `count` moves of this round.
    pub fn show(&mut self, count: usize) {
        let round = &mut self.rounds[self.at];
        round.shown = count.min(round.game.moves.len());
    }

    /// The results of this match's rounds, latest first. A game that arrived finished was not
    /// played here, and is left out.
    pub fn results(&self) -> impl Iterator<Item = resources::Result> {
        let played = &self.rounds[..=self.at];
        let first = played.iter().rposition(|round| round.new_match).unwrap_or(0);
        played[first..]
            .iter()
            .rev()
            .filter(|round| round.shown > round.given)
            .map(|round| round.result)
    }

    pub fn last_winner(&self) -> Option<Player> {
        self.results().find_map(resources::Result::winner)
    }
}
