//! Games from an argument or from standard input, where any bytes may arrive.

use std::{
    ffi::OsStr,
    io::{self, BufRead, Read},
};

use crate::rules::{
    Game, GameError,
    text::{MAX_BYTES, plain},
};

/// Reads one game from raw bytes.
pub fn parse(bytes: &[u8]) -> Result<Game, GameError> {
    if bytes.len() > MAX_BYTES {
        return Err(GameError::TooLong);
    }
    // UTF-16 text can pass for UTF-8, but every other byte of it is zero.
    let text = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    text.ok_or(GameError::NotUtf8)?.parse()
}

/// Hands `answer` the game in `argument`, or for `-` each game on standard input as it arrives,
/// with its line number.
pub fn for_each(
    argument: &OsStr,
    mut answer: impl FnMut(Option<usize>, Result<Game, GameError>) -> io::Result<()>,
) -> io::Result<()> {
    if argument != "-" {
        return answer(None, parse(argument.as_encoded_bytes()));
    }

    let mut stdin = io::stdin().lock();
    for number in 1.. {
        // Never hold more than the longest game and its line ending, however long the line is.
        let mut line = Vec::new();
        let limit = (MAX_BYTES + "\r\n".len()) as u64;
        if stdin.by_ref().take(limit).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        let whole = line.pop_if(|byte| *byte == b'\n').is_some();
        line.pop_if(|byte| *byte == b'\r');

        if line.len() > MAX_BYTES || !is_blank(&line) {
            answer(Some(number), parse(&line))?;
        }
        if !whole && line.len() > MAX_BYTES {
            stdin.skip_until(b'\n')?;
        }
    }
    Ok(())
}

fn is_blank(line: &[u8]) -> bool {
    str::from_utf8(line).is_ok_and(|text| plain(text).trim().is_empty())
}
