//! Games from an argument or from standard input, where any bytes may arrive, and their answers.

use std::{
    ffi::{OsStr, OsString},
    fmt::Display,
    io::{self, BufRead, Read, Write},
};

use bevy::app::AppExit;
use serde::Serialize;

use super::fail;
use crate::rules::{
    Game, GameError,
    text::{MAX_BYTES, plain},
};

/// The arguments of a command that answers games.
#[derive(clap::Args)]
pub struct Games {
    /// Answer each game with one line of JSON
    #[arg(long)]
    json: bool,
    /// Game text, or - for one game a line on standard input
    game: OsString,
}

impl Games {
    /// Prints the `answer` to each game, or why it is refused. One refusal stops no other game.
    pub fn answer_each<A: Serialize + Display>(
        &self,
        mut answer: impl FnMut(&Game) -> Result<A, GameError>,
    ) -> AppExit {
        let mut out = io::stdout().lock();
        let mut exit = AppExit::Success;
        let outcome = for_each(&self.game, |line, game| {
            match (game.and_then(|game| answer(&game)), line) {
                (Ok(answer), _) if self.json => {
                    writeln!(out, "{}", serde_json::to_string(&answer)?)?
                }
                (Ok(answer), None) => writeln!(out, "{answer}")?,
                (Ok(answer), Some(_)) => writeln!(out, "{answer}\n")?,
                (Err(error), _) if self.json => {
                    exit = AppExit::error();
                    writeln!(out, "{}", serde_json::json!({ "error": error.to_string() }))?;
                }
                (Err(error), None) => exit = fail(error),
                (Err(error), Some(line)) => exit = fail(format_args!("line {line}: {error}")),
            }
            out.flush()
        });
        match outcome {
            // A reader that stops early, as `head` does, has had all it wants.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => fail(error),
            _ => exit,
        }
    }
}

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
fn for_each(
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
