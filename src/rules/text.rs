//! Reading game text, `3x3k3 b2 a1 c3`, however a person types or pastes it.

use std::str::FromStr;

use super::{Coord, Game, GameError, Geometry, Player, error::excerpt, link};

/// The longest line that is read at all.
pub const MAX_BYTES: usize = 64 * 1024;
/// A header without `k` gets the shorter side, up to the five of gomoku.
const LONGEST_DEFAULT_LINE: u8 = 5;

impl FromStr for Game {
    type Err = GameError;

    fn from_str(text: &str) -> Result<Self, GameError> {
        if text.len() > MAX_BYTES {
            return Err(GameError::TooLong);
        }
        let mut text = plain(text);
        if let Some((address, fragment)) = text.split_once('#')
            && is_address(address)
        {
            text = plain(&link::split(fragment).0);
        }

        let mut words = words(&text).peekable();
        let mut game = Game::default();
        if let Some(word) = words.next_if(|word| looks_like_header(word)) {
            game.geometry = header(word)?;
        }
        if let Some(word) = words.next_if(|word| word.starts_with("first")) {
            game.first = match word {
                "first=1" => Player::Player1,
                "first=2" => Player::Player2,
                _ => return Err(GameError::NotAPlayer(excerpt(word))),
            };
        }
        for word in words {
            let number = game.moves.len() + 1;
            let at = Coord::from_name(word).ok_or_else(|| GameError::not_a_move(number, word))?;
            game.moves.push(at);
        }
        Ok(game)
    }
}

/// Folds everything that should read the same into lower-case ASCII.
pub fn plain(text: &str) -> String {
    /// The full-width forms repeat ASCII, this far up.
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    text.chars()
        .map(|c| match c {
            '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
            '×' => 'x',
            '、' => ',',
            '。' => '.',
            // The byte-order mark, and spaces and direction marks that have no width.
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => ' ',
            _ => c,
        })
        .map(|c| c.to_ascii_lowercase())
        .collect()
}

/// Whether what stands before a `#` is a page's address (or nothing), and not the start of a
/// game, whose moves would otherwise be thrown away unseen.
fn is_address(text: &str) -> bool {
    text.contains('/') || text.trim().is_empty() || text.ends_with(".html")
}

/// The words of a game, without separators and move numbers.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',' || c == ';')
        .map(|word| match word.split_once('.') {
            Some((number, rest)) if is_number(number) => rest.trim_start_matches('.'),
            _ => word,
        })
        .filter(|word| !word.is_empty())
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn looks_like_header(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}

fn header(word: &str) -> Result<Geometry, GameError> {
    let malformed = || GameError::NotAHeader(excerpt(word));
    // A number too large for a `u8` is too large for a board, and is refused as that.
    let number = |digits: &str| {
        let value = digits.parse().unwrap_or(u8::MAX);
        is_number(digits).then_some(value).ok_or_else(malformed)
    };

    let (size, k) = match word.split_once('k') {
        Some((size, k)) => (size, Some(number(k)?)),
        None => (word, None),
    };
    let (columns, rows) = size.split_once('x').ok_or_else(malformed)?;
    let (columns, rows) = (number(columns)?, number(rows)?);
    let k = k.unwrap_or(columns.min(rows).min(LONGEST_DEFAULT_LINE));
    Geometry::new(columns, rows, k)
}
