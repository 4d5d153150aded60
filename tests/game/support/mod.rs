//! What the tests share: a real `App`, and ways to play it and to look at it.

pub mod naive;
pub mod window;

use bevy::prelude::*;
use tictactoe::{
    TicTacToePlugin,
    components::{Cell, Owner, Winning},
    resources::{self, Actions, History, Refusal, Turn},
    rules::Player,
};

/// Whoever opens wins with the top row.
pub const WIN: &str = "a1 a2 b1 b2 c1";

pub fn headless() -> App {
    let mut app = App::new();
    app.add_plugins(TicTacToePlugin);
    app
}

pub trait Play {
    /// Queues moves and runs no frame.
    fn queue(&mut self, moves: &str);
    /// Makes moves, one a frame.
    fn play(&mut self, moves: &str);
    fn load(&mut self, game: &str);
    /// The owners in reading order, as in `2...1...1`.
    fn board(&mut self) -> String;
    /// The names of the `Winning` cells, in reading order.
    fn winning(&mut self) -> String;
    fn turn(&self) -> Player;
    fn result(&self) -> resources::Result;
    fn history(&self) -> String;
    fn refusal(&self) -> Option<String>;
}

impl Play for App {
    fn queue(&mut self, moves: &str) {
        for name in moves.split_whitespace() {
            self.world_mut().resource_mut::<Actions>().place(name.parse().unwrap());
        }
    }

    fn play(&mut self, moves: &str) {
        for name in moves.split_whitespace() {
            self.queue(name);
            self.update();
        }
    }

    fn load(&mut self, game: &str) {
        self.world_mut().resource_mut::<Actions>().load(game.parse().unwrap());
        self.update();
    }

    fn board(&mut self) -> String {
        let mut query = self.world_mut().query::<(&Cell, &Owner)>();
        let mut cells: Vec<_> = query.iter(self.world()).collect();
        cells.sort_by_key(|(cell, _)| cell.at());
        cells.iter().map(|(_, owner)| ['.', '1', '2'][**owner as usize]).collect()
    }

    fn winning(&mut self) -> String {
        let mut query = self.world_mut().query_filtered::<(&Cell, &Name), With<Winning>>();
        let mut cells: Vec<_> = query.iter(self.world()).collect();
        cells.sort_by_key(|(cell, _)| cell.at());
        cells.iter().map(|(_, name)| name.as_str()).collect::<Vec<_>>().join(" ")
    }

    fn turn(&self) -> Player {
        self.world().resource::<Turn>().0
    }

    fn result(&self) -> resources::Result {
        *self.world().resource()
    }

    fn history(&self) -> String {
        self.world().resource::<History>().to_string()
    }

    fn refusal(&self) -> Option<String> {
        self.world().resource::<Refusal>().0.as_ref().map(ToString::to_string)
    }
}

/// The number in the environment variable `name`, by which `.ci/full` makes a sweep longer.
pub fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().unwrap())
}

/// A new, empty folder.
pub fn scratch(name: &str) -> std::path::PathBuf {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::remove_dir_all(&folder).ok();
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

/// `text` with a few bytes changed, dropped or repeated.
pub fn mangle(text: &[u8], rng: &mut fastrand::Rng) -> Vec<u8> {
    const AWKWARD: [&str; 8] = ["0", "9", "99999999999999999999", "-1", "\"", "[", "é", "\n"];
    let mut bytes = text.to_vec();
    for _ in 0..rng.usize(1..4) {
        let at = rng.usize(..bytes.len());
        let end = bytes.len().min(at + rng.usize(1..12));
        let new = match rng.u8(..4) {
            0 => vec![rng.u8(..)],
            1 => rng.choice(AWKWARD).unwrap().into(),
            2 => bytes[at..end].repeat(2),
            _ => Vec::new(),
        };
        bytes.splice(at..if new.len() == 1 { at + 1 } else { end }, new);
    }
    bytes
}
