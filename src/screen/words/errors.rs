//! Why a game was refused, in the player's language.

use super::Words;
use crate::rules::{GameError, Illegal};

impl Words {
    pub fn explain(&self, error: &GameError) -> String {
        match error {
            GameError::TooLong | GameError::NotUtf8 => self.get("error-not-a-game"),
            GameError::NotAHeader(word) => self.with("error-header", &[("word", word)]),
            GameError::BoardSize => self.get("error-board-size"),
            GameError::LineLength { longest } => {
                self.with("error-line-length", &[("longest", longest)])
            }
            GameError::NotAPlayer(word) => self.with("error-player", &[("word", word)]),
            GameError::NotAMove { number, word } => {
                self.with("error-move", &[("number", number), ("word", word)])
            }
            GameError::OffAssumedBoard { number, at } => {
                self.with("error-off-assumed-board", &[("number", number), ("cell", at)])
            }
            GameError::IllegalMove { number, at, cause } => {
                let id = match cause {
                    Illegal::GameOver => "error-game-over",
                    Illegal::OffBoard => "error-off-board",
                    Illegal::Taken => "error-taken",
                };
                self.with(id, &[("number", number), ("cell", at)])
            }
        }
    }
}
