//! A throwaway copy of a position, with running counts that make it quick to judge.
//!
//! Everything is counted by *lines*: the runs of k cells that could win. A line is *open* to a
//! player while the opponent has no piece in it. A move touches only the lines through its cell.

use super::shape::{self, SHAPES, Shape, Tally, Threat};
use crate::{Coord, Game, Geometry, Player};

/// 0 or 1: an index into everything that is kept per player.
pub type Side = usize;

enum Flip {
    PutDown,
    PickUp,
}

#[derive(Clone)]
struct Line {
    start: usize,
    step: usize,
    direction: usize,
    pieces: [u8; 2],
}

#[derive(Clone, Default)]
struct Square {
    is_taken: bool,
    tallies: [[Tally; 4]; 2],
    /// What a piece of each side would make here. A cell that is taken has no shapes.
    shapes: [Shape; 2],
}

/// A position that a search can play moves on. Its cells are numbered in reading order.
#[derive(Clone)]
pub struct SearchBoard {
    geometry: Geometry,
    squares: Vec<Square>,
    lines: Vec<Line>,
    lines_through: Vec<Vec<usize>>,
    /// For each cell, the cells that share a line with it, and itself.
    neighbours: Vec<Vec<usize>>,
    /// Zobrist keys: a random number for each cell, side, and mirror image or turn of the board.
    keys: Vec<[[u64; 8]; 2]>,
    /// The position's hash in each of those eight views.
    hashes: [u64; 8],
    pub(super) to_move: Side,
    pub(super) empties: usize,
    /// The worth of all of a side's shapes.
    pub(super) worth: [i32; 2],
    /// How many empty cells hold each kind of threat.
    threats: [[u16; Threat::COUNT]; 2],
    /// Over the lines open to a side, the sum of 2 to the power of its pieces there.
    potential: [u64; 2],
}

impl SearchBoard {
    /// A position in which nobody has won yet.
    pub fn new(
        geometry: Geometry,
        pieces: impl IntoIterator<Item = (Coord, Player)>,
        to_move: Player,
    ) -> Self {
        let cells = geometry.coords().count();
        let mut board = Self {
            geometry,
            squares: vec![Square::default(); cells],
            lines: Vec::new(),
            lines_through: vec![Vec::new(); cells],
            neighbours: (0..cells).map(|cell| vec![cell]).collect(),
            keys: keys(geometry),
            hashes: [0; 8],
            to_move: 0,
            empties: cells,
            worth: [0; 2],
            threats: [[0; Threat::COUNT]; 2],
            potential: [0; 2],
        };
        board.threats.iter_mut().for_each(|counts| counts[Threat::None as usize] = cells as u16);
        geometry.lines().for_each(|line| board.add_line(&line.coords().collect::<Vec<_>>()));
        for cell in 0..cells {
            board.neighbours[cell].sort_unstable();
            board.neighbours[cell].dedup();
            board.refresh(cell);
        }
        for (at, player) in pieces {
            board.to_move = side(player);
            board.play(board.cell(at));
        }
        board.to_move = side(to_move);
        board
    }

    /// The position after the first `count` moves of `game`.
    pub fn after(game: &Game, count: usize) -> Self {
        let pieces =
            game.moves.iter().take(count).enumerate().map(|(index, &at)| (at, game.mover(index)));
        Self::new(game.geometry, pieces, game.mover(count))
    }

    fn add_line(&mut self, coords: &[Coord]) {
        let cells: Vec<_> = coords.iter().map(|&at| self.cell(at)).collect();
        let direction = if coords[0].row == coords[1].row {
            3
        } else {
            usize::from(coords[1].column + 1 - coords[0].column)
        };
        for &cell in &cells {
            self.lines_through[cell].push(self.lines.len());
            self.neighbours[cell].extend(&cells);
            for tallies in &mut self.squares[cell].tallies {
                tallies[direction] += shape::tally(0, self.geometry.k());
            }
        }
        let step = cells[1] - cells[0];
        self.lines.push(Line { start: cells[0], step, direction, pieces: [0; 2] });
        self.potential = self.potential.map(|sum| sum + 1);
    }

    pub(super) fn cell(&self, at: Coord) -> usize {
        usize::from(at.row) * usize::from(self.geometry.columns()) + usize::from(at.column)
    }

    pub(super) fn coord(&self, cell: usize) -> Coord {
        let columns = usize::from(self.geometry.columns());
        Coord { row: (cell / columns) as u8, column: (cell % columns) as u8 }
    }

    pub(super) fn play(&mut self, cell: usize) {
        self.flip(cell, self.to_move, Flip::PutDown);
        self.empties -= 1;
    }

    pub(super) fn take_back(&mut self, cell: usize) {
        self.flip(cell, 1 - self.to_move, Flip::PickUp);
        self.empties += 1;
    }

    /// Puts down or picks up `side`'s piece, and brings every count up to date.
    fn flip(&mut self, cell: usize, side: Side, flip: Flip) {
        let down = matches!(flip, Flip::PutDown);
        let k = self.geometry.k();
        let other = 1 - side;
        // Picking up adds the negative of what putting down did. Wrapping makes that work unsigned.
        let sign = if down { 1 } else { u64::MAX };
        for &index in &self.lines_through[cell] {
            let line = &mut self.lines[index];
            let (mine, theirs) = (line.pieces[side] - u8::from(!down), line.pieces[other]);
            line.pieces[side] = mine + u8::from(down);

            let mut count = |side: Side, potential: u64, tally: Tally| {
                self.potential[side] =
                    self.potential[side].wrapping_add(potential.wrapping_mul(sign));
                for place in 0..usize::from(k) {
                    let sum = &mut self.squares[line.start + place * line.step].tallies[side]
                        [line.direction];
                    *sum = sum.wrapping_add(tally.wrapping_mul(sign as Tally));
                }
            };
            // The piece strengthens a line that is open to its owner, and shuts one open to the other.
            if theirs == 0 {
                let gain = shape::tally(mine + 1, k).wrapping_sub(shape::tally(mine, k));
                count(side, 1 << mine, gain);
            }
            if mine == 0 {
                let loss = shape::tally(theirs, k).wrapping_neg();
                count(other, (1u64 << theirs).wrapping_neg(), loss);
            }
        }
        self.squares[cell].is_taken = down;
        for index in 0..self.neighbours[cell].len() {
            self.refresh(self.neighbours[cell][index]);
        }
        self.hashes.iter_mut().zip(self.keys[cell][side]).for_each(|(hash, key)| *hash ^= key);
        self.to_move = 1 - self.to_move;
    }

    fn refresh(&mut self, cell: usize) {
        let square = &mut self.squares[cell];
        let shapes = &SHAPES[..];
        for side in 0..2 {
            let new = if square.is_taken {
                Shape::default()
            } else {
                shapes[shape::index(&square.tallies[side])]
            };
            let old = std::mem::replace(&mut square.shapes[side], new);
            self.worth[side] += i32::from(new.worth - old.worth);
            self.threats[side][old.threat as usize] -= 1;
            self.threats[side][new.threat as usize] += 1;
        }
    }

    pub(super) fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.squares.len()).filter(|&cell| !self.squares[cell].is_taken)
    }

    pub(super) fn shape(&self, side: Side, cell: usize) -> Shape {
        self.squares[cell].shapes[side]
    }

    pub(super) fn count(&self, side: Side, threat: Threat) -> u16 {
        self.threats[side][threat as usize]
    }

    /// The empty cells where `side` would make `least` or better.
    pub(super) fn cells_with(&self, side: Side, least: Threat) -> impl Iterator<Item = usize> {
        let count = self.threats[side][least as usize..].iter().sum::<u16>().into();
        (0..self.squares.len())
            .filter(move |&cell| self.shape(side, cell).threat >= least)
            .take(count)
    }

    /// Whether the side to move would win at once on `cell`.
    pub(super) fn completes_line(&self, cell: usize) -> bool {
        self.shape(self.to_move, cell).threat == Threat::Line
    }

    /// A cell where `side` would complete a line.
    pub(super) fn winning_cell(&self, side: Side) -> Option<usize> {
        self.cells_with(side, Threat::Line).next()
    }

    /// The cells that the player to move must block now, unless they can win at once.
    pub fn must_block(&self) -> Vec<Coord> {
        if self.winning_cell(self.to_move).is_some() {
            return Vec::new();
        }
        self.cells_with(1 - self.to_move, Threat::Line).map(|cell| self.coord(cell)).collect()
    }

    /// The share of `side`'s potential that passes through `cell`.
    pub(super) fn potential_at(&self, side: Side, cell: usize) -> u64 {
        let lines = self.lines_through[cell].iter().map(|&index| self.lines[index].pieces);
        lines.filter(|pieces| pieces[1 - side] == 0).map(|pieces| 1 << pieces[side]).sum()
    }

    /// Whether `side` is sure never to complete a line, by Erdős and Selfridge's argument: an
    /// opponent who always takes the cell of most potential keeps the total from growing, and a
    /// complete line alone would be worth 2 to the power of k.
    pub(super) fn is_hopeless(&self, side: Side) -> bool {
        self.potential[side] << usize::from(side == self.to_move) < 1 << self.geometry.k()
    }

    /// Larger towards the middle of the board.
    pub(super) fn centrality(&self, cell: usize) -> i32 {
        let Coord { row, column } = self.coord(cell);
        let off = |place: u8, size: u8| (2 * i32::from(place) + 1 - i32::from(size)).pow(2);
        -off(row, self.geometry.rows()) - off(column, self.geometry.columns())
    }

    /// A search may let a side pass, so the pieces alone do not say whose move it is.
    pub(super) fn hash(&self) -> u64 {
        self.hashes[0] ^ self.to_move as u64
    }

    /// A hash that is the same for the position's mirror images and turns.
    pub(super) fn symmetric_hash(&self) -> u64 {
        self.hashes.into_iter().fold(u64::MAX, u64::min)
    }
}

fn side(player: Player) -> Side {
    player as usize - 1
}

fn keys(geometry: Geometry) -> Vec<[[u64; 8]; 2]> {
    let (rows, columns) = (usize::from(geometry.rows()), usize::from(geometry.columns()));
    let mut random = fastrand::Rng::with_seed(0);
    let plain: Vec<_> = (0..rows * columns).map(|_| [random.u64(..), random.u64(..)]).collect();
    // The three bits of `view` flip top and bottom, left and right, and (if square) rows and columns.
    let seen_in = |view: usize, cell: usize| {
        let row = if view & 1 == 0 { cell / columns } else { rows - 1 - cell / columns };
        let column = if view & 2 == 0 { cell % columns } else { columns - 1 - cell % columns };
        if view & 4 != 0 && rows == columns {
            column * columns + row
        } else {
            row * columns + column
        }
    };
    (0..plain.len())
        .map(|cell| [0, 1].map(|side| std::array::from_fn(|view| plain[seen_in(view, cell)][side])))
        .collect()
}
