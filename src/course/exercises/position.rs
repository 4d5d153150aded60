//! A position as plain data, and the usual rules over it. Checks state their rules in these terms,
//! which have no ECS in them, so reading a check does not give its exercise away.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::{
    components::{Cell, Owner},
    resources::{self, Rules, Turn},
    rules::{Coord, Game, Geometry, Player},
};

/// The state of a game at one moment.
#[derive(Clone, PartialEq)]
pub struct Position {
    /// The size of the board, and the length of a line.
    pub board: Geometry,
    /// The player on each cell. An empty cell has no entry.
    pub pieces: BTreeMap<Coord, Player>,
    /// The player whose move it is.
    pub turn: Player,
    /// Whether the game is over, and who has won.
    pub result: resources::Result,
}

impl Position {
    pub(super) fn start(game: &Game) -> Self {
        Self { board: game.geometry, pieces: default(), turn: game.first, result: default() }
    }

    /// Returns `None` for a World that has no game of tic-tac-toe.
    pub(super) fn read(world: &mut World) -> Option<Self> {
        let mut cells = world.query::<(&Cell, &Owner)>();
        let piece = |(cell, owner): (&Cell, &Owner)| Some((cell.at(), owner.player()?));
        Some(Self {
            board: world.get_resource::<Rules>()?.0,
            pieces: cells.iter(world).filter_map(piece).collect(),
            turn: world.get_resource::<Turn>()?.0,
            result: *world.get_resource()?,
        })
    }

    /// Returns whether the usual rules allow a move at `at`.
    pub fn allows(&self, at: Coord) -> bool {
        let is_free = self.board.contains(at) && !self.pieces.contains_key(&at);
        self.result == resources::Result::Ongoing && is_free
    }

    /// Returns the position that the usual rules give, once the player to move has taken `at`.
    pub fn after(&self, at: Coord) -> Self {
        let mut next = self.clone();
        next.pieces.insert(at, self.turn);
        next.turn = self.turn.other();
        if !next.cells_in_lines().is_empty() {
            next.result = resources::Result::won_by(self.turn);
        } else if next.pieces.len() == self.board.coords().count() {
            next.result = resources::Result::Draw;
        }
        next
    }

    /// Returns the cells of every completed line, in reading order.
    pub fn cells_in_lines(&self) -> Vec<Coord> {
        let mut cells = Vec::new();
        for (&start, player) in &self.pieces {
            for line in self.board.lines_from(start) {
                if line.coords().all(|at| self.pieces.get(&at) == Some(player)) {
                    cells.extend(line.coords());
                }
            }
        }
        cells.sort();
        cells.dedup();
        cells
    }

    /// Returns the board's rows as text, such as `O..`. X is Player 1.
    pub(super) fn rows(&self) -> Vec<String> {
        let letter = |row, column| match self.pieces.get(&Coord { row, column }) {
            Some(Player::Player1) => 'X',
            Some(Player::Player2) => 'O',
            None => '.',
        };
        let row = |row| (0..self.board.columns()).map(|column| letter(row, column)).collect();
        (0..self.board.rows()).map(row).collect()
    }
}
