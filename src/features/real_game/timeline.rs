//! Every round played, and a place among them. Undo, redo and the score all come from this.
//!
//! No move is ever discarded. A round that has been undone stays in the list, where Undo passes over it
//! and Redo plays it again. If a new move takes its place, it goes to the front of the list, out of the
//! way of both, and can still be brought back from the menu.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    platform, resources,
    rules::{Game, Player},
};

#[derive(Resource, Clone, PartialEq)]
pub struct Timeline {
    /// There is always at least one, and no two have the same [`Round::key`].
    rounds: Vec<Round>,
    /// The index of the round on the board. Every round after it has been undone.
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
    /// Whether the whole round has been undone, and not only some of its moves.
    pub is_undone: bool,
}

/// Rounds that began as one have the same id, whichever ways they went on.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RoundId(pub u64);

/// What tells one round from another, in this window and in any other.
pub type RoundKey<'a> = (RoundId, &'a Game);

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
        Self {
            id: RoundId::random(),
            shown: game.moves.len(),
            given: game.moves.len(),
            game,
            result: default(),
            match_number,
            is_undone: false,
        }
    }

    pub fn key(&self) -> RoundKey<'_> {
        (self.id, &self.game)
    }

    pub fn position(&self) -> Game {
        self.game.after(self.shown)
    }

    /// Whether any move has been played in it, beyond those that it started with.
    pub fn has_own_moves(&self) -> bool {
        self.game.moves.len() > self.given
    }

    pub fn has_undone_moves(&self) -> bool {
        self.shown < self.game.moves.len()
    }
}

impl Default for Timeline {
    fn default() -> Self {
        Self { rounds: vec![Round::new(Game::default(), 0)], at: 0 }
    }
}

impl Timeline {
    /// `None` unless the numbers fit the games.
    pub fn from_parts(mut rounds: Vec<Round>, at: usize) -> Option<Self> {
        let is_valid = |round: &Round| round.shown.max(round.given) <= round.game.moves.len();
        if at >= rounds.len() || !rounds.iter().all(is_valid) {
            return None;
        }
        for (index, round) in rounds.iter_mut().enumerate().skip(at) {
            round.is_undone = index > at;
        }
        Some(Self { rounds, at })
    }

    /// Only the round on the board, and the rounds that Redo leads to.
    pub fn without_earlier_rounds(&self) -> Self {
        Self { rounds: self.rounds[self.at..].to_vec(), at: 0 }
    }

    pub fn parts(&self) -> (&[Round], usize) {
        (&self.rounds, self.at)
    }

    pub fn round(&self) -> &Round {
        &self.rounds[self.at]
    }

    /// The other rounds that have undone moves, latest first, each with its index.
    pub fn undone_rounds(&self) -> impl Iterator<Item = (usize, &Round)> {
        let rounds = self.rounds.iter().enumerate().rev();
        rounds.filter(|(index, round)| *index != self.at && round.has_undone_moves())
    }

    /// Takes in the game on the board: more moves of this round, or else a new round.
    pub(super) fn record(&mut self, now: &Game, result: resources::Result, was_loaded: bool) {
        let before = self.round().position();
        if *now != before {
            // Several moves that were loaded at once were not played here.
            let was_played = !was_loaded || now.moves.len() == before.moves.len() + 1;
            if was_played && now.continues(&before) {
                self.extend_round(now.clone());
            } else {
                self.add_round(now.clone());
            }
        }
        self.rounds[self.at].result = result;
    }

    fn extend_round(&mut self, game: Game) {
        // Two windows may show the same empty board. What each of them plays on it is its own round.
        if !self.round().has_own_moves() {
            self.rounds[self.at].id = RoundId::random();
        }
        self.set_undone_aside();
        let match_number = self.match_number();
        let round = &mut self.rounds[self.at];
        round.shown = game.moves.len();
        round.game = game;
        round.match_number = match_number;
        self.remove_copy_of_round();
    }

    /// Starts a round after all the others. Undone rounds are kept, and stay out of the score.
    pub(super) fn add_round(&mut self, game: Game) {
        self.push(Round::new(game, self.match_number()));
    }

    /// Makes one of the [`Self::undone_rounds`] the latest round, with all of its moves on the board.
    pub(super) fn bring_back(&mut self, index: usize) {
        if !self.undone_rounds().any(|(undone, _)| undone == index) {
            return;
        }
        let match_number = self.match_number();
        let round = self.remove(index);
        self.push(Round { shown: round.game.moves.len(), match_number, is_undone: false, ..round });
    }

    fn push(&mut self, latest: Round) {
        for mut undone in self.rounds.split_off(self.at + 1) {
            if undone.has_own_moves() {
                undone.match_number = undone.match_number.min(latest.match_number);
                self.rounds.push(undone);
            }
        }
        self.at = self.rounds.len();
        self.rounds.push(latest);
    }

    /// Takes out a round that is not the one on the board.
    fn remove(&mut self, index: usize) -> Round {
        if index < self.at {
            self.at -= 1;
        }
        self.rounds.remove(index)
    }

    /// Moves whatever could have been redone to the front of the list, so that play can go on from here.
    pub(super) fn set_undone_aside(&mut self) {
        let mut aside = self.rounds.split_off(self.at + 1);
        let round = &mut self.rounds[self.at];
        if round.has_undone_moves() {
            aside.push(Round { shown: round.given, is_undone: true, ..round.clone() });
            round.game = round.position();
            round.given = round.given.min(round.shown);
        }
        aside.retain(Round::has_own_moves);

        let front = self.rounds.iter().take_while(|round| round.is_undone).count();
        self.at += aside.len();
        self.rounds.splice(front..front, aside);
        self.remove_copy_of_round();
    }

    /// Playing undone moves again, or the moves of another window, leads to a round that is there already.
    fn remove_copy_of_round(&mut self) {
        let key = self.round().key();
        if let Some(copy) = self.rounds[..self.at].iter().position(|round| round.key() == key) {
            self.remove(copy);
        }
    }

    /// Starts a new match from the position on the board, so that one undo restores the score.
    pub(super) fn clear_score(&mut self) {
        self.add_round(self.round().position());
        let round = &mut self.rounds[self.at];
        round.match_number = round.match_number.saturating_add(1);
    }

    /// The index of the round that Undo goes to from the start of this one.
    fn previous_round(&self) -> Option<usize> {
        self.rounds[..self.at].iter().rposition(|round| !round.is_undone)
    }

    pub(super) fn can_undo(&self) -> bool {
        self.round().shown > self.round().given || self.previous_round().is_some()
    }

    pub(super) fn can_redo(&self) -> bool {
        self.round().has_undone_moves() || self.at + 1 < self.rounds.len()
    }

    /// Goes one step back, and returns whether there was one.
    pub(super) fn undo(&mut self) -> bool {
        let round = &mut self.rounds[self.at];
        if round.shown > round.given {
            round.shown -= 1;
            round.result = resources::Result::Ongoing;
        } else if let Some(previous) = self.previous_round() {
            self.rounds[self.at].is_undone = true;
            self.at = previous;
        } else {
            return false;
        }
        true
    }

    /// Goes one step on, and returns whether there was one.
    pub(super) fn redo(&mut self) -> bool {
        if self.round().has_undone_moves() {
            self.rounds[self.at].shown += 1;
        } else if self.can_redo() {
            self.at += 1;
            self.rounds[self.at].is_undone = false;
        } else {
            return false;
        }
        true
    }

    /// The rounds that have not been undone, latest first.
    fn played_rounds(&self) -> impl Iterator<Item = &Round> {
        self.rounds.iter().rev().filter(|round| !round.is_undone)
    }

    pub fn match_number(&self) -> u32 {
        self.played_rounds().map(|round| round.match_number).max().unwrap_or_default()
    }

    /// The results of this match's rounds, latest first. A game that arrived finished was not
    /// played here, and is left out.
    fn results(&self) -> impl Iterator<Item = resources::Result> {
        let match_number = self.match_number();
        let counts =
            move |round: &&Round| round.match_number == match_number && round.shown > round.given;
        self.played_rounds().filter(counts).map(|round| round.result)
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
