//! Every word the player reads, looked up by id in Fluent files.

mod language;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

pub use self::language::Language;
use crate::rules::{GameError, Illegal};

/// The messages of one language.
#[derive(Resource)]
pub struct Translations {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Translations {
    pub fn new(language: Language) -> Self {
        let mut bundle =
            FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // The marks that Fluent puts round a value are for right-to-left text, which egui lacks.
        bundle.set_use_isolating(false);
        let messages = FluentResource::try_new(language.file().to_owned());
        bundle.add_resource_overriding(messages.unwrap_or_else(|(readable, _)| readable));
        Self { language, bundle }
    }

    /// Returns the message `id`, which has no placeholders.
    pub fn get(&self, id: &str) -> String {
        self.with(id, &[])
    }

    /// Returns the message `id` with its placeholders filled in. An unknown id shows as itself.
    pub fn with(&self, id: &str, values: &[(&str, &dyn ToString)]) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let values: FluentArgs =
            values.iter().map(|(name, value)| (*name, value.to_string())).collect();
        self.bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    }

    /// Says why a game was refused.
    pub fn explain(&self, error: &GameError) -> String {
        match error {
            GameError::TooLong | GameError::NotUtf8 => self.get("error-not-a-game"),
            GameError::NotAHeader(word) => self.with("error-header", &[("word", word)]),
            GameError::BoardSize => self.get("error-board-size"),
            GameError::LineLength { longest: 3 } => self.get("error-line-length-three"),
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
                    _ => return error.to_string(),
                };
                self.with(id, &[("number", number), ("cell", at)])
            }
            // `mnk` may add errors. One that has no translation is shown in English.
            _ => error.to_string(),
        }
    }
}

impl Default for Translations {
    fn default() -> Self {
        Self::new(Language::English)
    }
}
