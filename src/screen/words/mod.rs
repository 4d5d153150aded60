//! Every word the player reads, looked up by id in Fluent files.

mod errors;
mod language;
#[cfg(test)]
#[cfg(feature = "lab")]
mod tests;

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

pub use self::language::Language;

/// The messages of one language.
#[derive(Resource)]
pub struct Words {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub fn new(language: Language) -> Self {
        let mut bundle =
            FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // The marks that Fluent puts round a value are for right-to-left text, which egui lacks.
        bundle.set_use_isolating(false);
        let messages = FluentResource::try_new(language.file().to_owned());
        bundle.add_resource_overriding(messages.unwrap_or_else(|(readable, _)| readable));
        Self { language, bundle }
    }

    /// The message `id`.
    pub fn get(&self, id: &str) -> String {
        self.with(id, &[])
    }

    /// The message `id` with its placeholders filled in. An unknown id shows as itself.
    pub fn with(&self, id: &str, values: &[(&str, &dyn ToString)]) -> String {
        self.find(id, values).unwrap_or_else(|| id.to_owned())
    }

    /// The message `id`, if there is one.
    pub fn find(&self, id: &str, values: &[(&str, &dyn ToString)]) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let values: FluentArgs =
            values.iter().map(|(name, value)| (*name, value.to_string())).collect();
        Some(self.bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned())
    }
}

impl Default for Words {
    fn default() -> Self {
        Self::new(Language::English)
    }
}
