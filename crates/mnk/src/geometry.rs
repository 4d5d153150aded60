//! The size of a board and the lines that win on it.

use std::{fmt, ops::RangeInclusive};

use super::{Coord, GameError};

const SIDES: RangeInclusive<u8> = 3..=20;
const SHORTEST_LINE: u8 = 3;
/// Steps of (rows, columns): across, down, and the two diagonals.
const DIRECTIONS: [(i8, i8); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// Columns, rows, and how many pieces in a line win. Written `3x3k3`, which is the default.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Geometry {
    columns: u8,
    rows: u8,
    k: u8,
}

impl Geometry {
    /// A board of 3 to 20 columns and rows, won by `k` in a line: 3 up to the longer side.
    pub fn new(columns: u8, rows: u8, k: u8) -> Result<Self, GameError> {
        let longest = columns.max(rows);
        if !SIDES.contains(&columns) || !SIDES.contains(&rows) {
            Err(GameError::BoardSize)
        } else if !(SHORTEST_LINE..=longest).contains(&k) {
            Err(GameError::LineLength { longest })
        } else {
            Ok(Self { columns, rows, k })
        }
    }

    /// The width of the board, in cells.
    pub fn columns(self) -> u8 {
        self.columns
    }

    /// The height of the board, in cells.
    pub fn rows(self) -> u8 {
        self.rows
    }

    /// How many pieces in a line win. A longer line holds such a line, so it wins too.
    pub fn k(self) -> u8 {
        self.k
    }

    /// Every place on the board, in reading order.
    pub fn coords(self) -> impl Iterator<Item = Coord> {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Coord { row, column }))
    }

    /// The lines of `k` cells that begin at `start` and fit on the board.
    pub fn lines_from(self, start: Coord) -> impl Iterator<Item = Line> {
        let length = self.k;
        DIRECTIONS
            .into_iter()
            .map(move |direction| Line { start, direction, length })
            .filter(move |line| self.contains(line.start) && self.contains(line.end()))
    }

    /// Every line of `k` cells on the board, each once: eight on 3x3.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        self.coords().flat_map(move |start| self.lines_from(start))
    }

    /// Whether `at` is on the board.
    pub fn contains(self, at: Coord) -> bool {
        at.row < self.rows && at.column < self.columns
    }
}

impl Default for Geometry {
    fn default() -> Self {
        Self { columns: 3, rows: 3, k: 3 }
    }
}

impl fmt::Display for Geometry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}k{}", self.columns, self.rows, self.k)
    }
}

impl fmt::Debug for Geometry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A straight run of neighbouring cells, long enough to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    start: Coord,
    direction: (i8, i8),
    length: u8,
}

impl Line {
    /// The places along the line, from one end to the other.
    pub fn coords(self) -> impl Iterator<Item = Coord> {
        (0..self.length).map(move |steps| self.after(steps))
    }

    /// The last place of the line.
    pub fn end(self) -> Coord {
        self.after(self.length - 1)
    }

    /// A step off the left edge wraps round to a column that no board contains.
    fn after(self, steps: u8) -> Coord {
        let (down, right) = self.direction;
        Coord {
            row: self.start.row.wrapping_add_signed(down * steps.cast_signed()),
            column: self.start.column.wrapping_add_signed(right * steps.cast_signed()),
        }
    }
}
