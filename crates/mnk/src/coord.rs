//! A place on the board, and its name.

use std::{fmt, str::FromStr};

use super::GameError;

/// A place on the board, counted from zero at the top left.
///
/// It is written as a column letter and a row number, so `b1` is row 0, column 1. Coordinates
/// sort in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Coord {
    /// 0 is the top row.
    pub row: u8,
    /// 0 is the left column.
    pub column: u8,
}

impl Coord {
    /// Reads a name such as `b2`.
    pub(super) fn from_name(name: &str) -> Option<Self> {
        let (letter, number) = name.split_at_checked(1)?;
        let letter = letter.bytes().find(u8::is_ascii_alphabetic)?;
        if !number.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        Some(Self {
            row: number.parse::<u8>().ok()?.checked_sub(1)?,
            column: letter.to_ascii_lowercase() - b'a',
        })
    }

    /// The letter of the column, or `?` past `z`, where no board reaches.
    pub fn letter(self) -> char {
        ('a'..='z').nth(self.column.into()).unwrap_or('?')
    }
}

impl FromStr for Coord {
    type Err = GameError;

    fn from_str(name: &str) -> Result<Self, GameError> {
        Self::from_name(name).ok_or_else(|| GameError::not_a_move(1, name))
    }
}

impl fmt::Display for Coord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.letter(), u16::from(self.row) + 1)
    }
}

impl fmt::Debug for Coord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
