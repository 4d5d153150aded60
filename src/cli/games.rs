//! Games from an argument or from standard input, where any bytes may arrive, and their answers.

use std::{
    ffi::{OsStr, OsString},
    fmt::Display,
    io::{self, BufRead, Read, Write},
    time::{Duration, Instant},
};

use bevy::prelude::{App, AppExit, World};
use serde::Serialize;

use super::{fail, report};
use crate::{
    TicTacToePlugin, loading,
    rules::{
        Game, GameError,
        text::{MAX_BYTES, plain, with_advice},
    },
    schedule,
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

/// Why a game got no answer.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Game(#[from] GameError),
    #[error("{0}")]
    Script(String),
}

impl Games {
    /// Prints a line that is no answer. Among JSON it would break a reader, so there it goes to standard error.
    pub fn print(&self, line: &str) {
        if self.json {
            writeln!(io::stderr(), "{line}").ok();
        } else {
            writeln!(io::stdout(), "{line}").ok();
        }
    }

    /// Plays each game through the rules, and has `think` answer it. Its last argument says whether any of
    /// that game's `time` is left.
    pub fn think_about_each<A: Serialize + Display>(
        &self,
        time: Duration,
        think: fn(&World, &Game, &dyn Fn() -> bool) -> A,
    ) -> AppExit {
        let mut app = App::new();
        app.add_plugins(TicTacToePlugin);
        self.answer_each(app.world_mut(), |world, game| {
            let began = Instant::now();
            loading::replay(world, game, schedule::run_rule_loop)?;
            Ok(think(world, game, &|| began.elapsed() < time))
        })
    }

    /// Prints the `answer` to each game, or why it is refused. One refusal stops no other game.
    pub fn answer_each<A: Serialize + Display>(
        &self,
        world: &mut World,
        mut answer: impl FnMut(&mut World, &Game) -> Result<A, Failure>,
    ) -> AppExit {
        let mut out = io::stdout().lock();
        let mut exit = AppExit::Success;
        let outcome = for_each(&self.game, |line, bytes| {
            match with_game(bytes, |game| answer(world, &game)) {
                Ok(answer) if self.json => writeln!(out, "{}", serde_json::to_string(&answer)?)?,
                Ok(answer) if line.is_some() => writeln!(out, "{answer}\n")?,
                Ok(answer) => writeln!(out, "{answer}")?,
                Err(error) => {
                    exit = AppExit::error();
                    if self.json {
                        writeln!(out, "{}", serde_json::json!({ "error": error.to_string() }))?;
                    } else if let Some(line) = line {
                        report(format_args!("line {line}: {error}"));
                    } else {
                        report(error);
                    }
                }
            }
            // Bevy lists every removed component until the frame ends, and here there are no frames.
            world.clear_trackers();
            out.flush()
        });
        // A reader that stops early, as `head` does, has had all it wants.
        if let Err(error) = outcome
            && error.kind() != io::ErrorKind::BrokenPipe
        {
            return fail(error);
        }
        exit
    }
}

/// Reads one game from raw bytes, and hands it to `play`, which may refuse it.
pub fn with_game<T>(
    bytes: &[u8],
    play: impl FnOnce(Game) -> Result<T, Failure>,
) -> Result<T, Failure> {
    if bytes.len() > MAX_BYTES {
        return Err(GameError::TooLong.into());
    }
    // UTF-16 text can pass for UTF-8, but every other byte of it is zero.
    let text = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or(GameError::NotUtf8)?;
    play(text.parse()?).map_err(|failure| match failure {
        Failure::Game(error) => with_advice(error, text).into(),
        other => other,
    })
}

/// Hands `answer` the game in `argument`, or for `-` each game on standard input as it arrives,
/// with its line number.
fn for_each(
    argument: &OsStr,
    mut answer: impl FnMut(Option<usize>, &[u8]) -> io::Result<()>,
) -> io::Result<()> {
    if argument != "-" {
        return answer(None, argument.as_encoded_bytes());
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
            answer(Some(number), &line)?;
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
