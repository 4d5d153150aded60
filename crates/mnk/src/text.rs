//! Reading game text, `3x3k3 b2 a1 c3`, however a person types or pastes it.

use std::str::FromStr;

use super::{Coord, Game, GameError, Geometry, Illegal, Player, error::excerpt, link};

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
        read(&game_text(text))
    }
}

/// The game of the link in `text`, or else all of it.
fn game_text(text: &str) -> String {
    link::find(text).map_or_else(|| text.to_owned(), |link| link.game)
}

fn read(text: &str) -> Result<Game, GameError> {
    let mut words = words(text).into_iter().peekable();
    let mut game = Game::default();
    if let Some(word) = words.next_if(|word| looks_like_header(word)) {
        game.geometry = header(&word)?;
    }
    if let Some(word) = words.next_if(|word| word.starts_with("first")) {
        game.first = match word.as_str() {
            "first=1" => Player::Player1,
            "first=2" => Player::Player2,
            _ => return Err(GameError::NotAPlayer(excerpt(&word))),
        };
    }
    for word in words {
        let number = game.moves.len() + 1;
        game.moves.extend(moves(&word).ok_or_else(|| GameError::not_a_move(number, &word))?);
    }
    Ok(game)
}

pub(super) fn is_game(text: &str) -> bool {
    read(text).is_ok()
}

/// Improves an `error` in `text`: if a move is off a board that the text never named, it says so.
pub fn with_advice(error: GameError, text: &str) -> GameError {
    let has_header = words(&game_text(text)).first().is_some_and(|word| looks_like_header(word));
    if let GameError::IllegalMove { number, at, cause: Illegal::OffBoard } = error
        && !has_header
    {
        return GameError::OffAssumedBoard { number, at };
    }
    error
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

/// The Latin letter that a Cyrillic one looks like, or else `letter` itself.
fn latin(letter: char) -> char {
    let mut pairs = "АаВСсЕеНІіЈјКкМОоРрЅѕТХх".chars().zip("aabcceehiijjkkmooppsstxx".chars());
    pairs.find(|(cyrillic, _)| *cyrillic == letter).map_or(letter, |(_, latin)| latin)
}

/// The words of a game, without separators, quotes, brackets and move numbers.
fn words(text: &str) -> Vec<String> {
    const SEPARATORS: &str = ",;-‐‑–—−→\"'`“”„‘’«»「」([]{}【】";
    let text: String = plain(text).chars().map(latin).collect();
    let mut words: Vec<String> = Vec::new();
    for word in text.split(|c: char| c.is_whitespace() || SEPARATORS.contains(c)) {
        let word = without_move_number(word).trim_end_matches(['.', ')']);
        // A header may have spaces round its x.
        if let [header] = &mut words[..]
            && looks_like_header(header)
        {
            let needs_rows = header.ends_with('x') && looks_like_header(word);
            if needs_rows || (is_number(header) && word.starts_with('x')) {
                header.push_str(word);
                continue;
            }
        }
        if !word.is_empty() {
            words.push(word.to_owned());
        }
    }
    words
}

/// `b2` for `1.b2`, `1...b2` or `1)b2`.
fn without_move_number(word: &str) -> &str {
    if let Some((number, rest)) = word.split_once(['.', ')'])
        && is_number(number)
    {
        return rest.trim_start_matches(['.', ')']);
    }
    word
}

/// The moves in a word: one, or several run together as in `h8h7i7`.
fn moves(mut word: &str) -> Option<Vec<Coord>> {
    let mut moves = Vec::new();
    while !word.is_empty() {
        let digits = word.get(1..)?.bytes().take_while(u8::is_ascii_digit).count();
        let name;
        (name, word) = word.split_at(1 + digits);
        moves.push(Coord::from_name(name)?);
    }
    Some(moves)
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
