//! All the text that the lab shows, looked up by id in Fluent files.

use std::sync::Arc;

use bevy::prelude::Resource;
/// A notice is translated only when it is shown, so it follows a change of language.
pub use ecs_script::Message as Notice;
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

/// The lab's own text and the interpreter's, as a Fluent file. A translation starts from this.
pub const ENGLISH: &str =
    constcat::concat!(include_str!("../words/en.ftl"), "\n", ecs_script::ENGLISH);

#[derive(Resource, Clone)]
pub struct Translations(Arc<FluentBundle<FluentResource>>);

pub fn notice(id: &'static str, values: &[(&'static str, &str)]) -> Notice {
    Notice { id, arguments: values.iter().map(|&(name, value)| (name, value.to_owned())).collect() }
}

impl Default for Translations {
    fn default() -> Self {
        Self::new("en", &[])
    }
}

impl Translations {
    pub fn new(language: &str, files: &[&str]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.parse().into_iter().collect());
        // egui would draw the marks that set a value off from right-to-left text.
        bundle.set_use_isolating(false);
        for file in [ENGLISH].iter().chain(files) {
            // A file with a faulty line still gives its other messages.
            let (Ok(messages) | Err((messages, _))) = FluentResource::try_new((*file).to_owned());
            bundle.add_resource_overriding(messages);
        }
        Self(Arc::new(bundle))
    }

    pub fn get(&self, id: &str) -> String {
        self.with(id, &[])
    }

    /// An unknown id shows as itself.
    pub fn with(&self, id: &str, values: &[(&str, &str)]) -> String {
        self.find(id, values).unwrap_or_else(|| id.to_owned())
    }

    pub fn find(&self, id: &str, values: &[(&str, &str)]) -> Option<String> {
        let values = FluentArgs::from_iter(values.iter().copied());
        let pattern = self.0.get_message(id)?.value()?;
        Some(self.0.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned())
    }

    pub fn notice(&self, notice: &Notice) -> String {
        let values = notice.arguments.iter().map(|(name, value)| (*name, value.as_str()));
        self.with(notice.id, &values.collect::<Vec<_>>())
    }

    /// A number with its thousands set apart, as in `10,000`.
    pub fn number(&self, number: usize) -> String {
        if number < 1000 {
            return number.to_string();
        }
        let thousands = self.number(number / 1000);
        let rest = format!("{:03}", number % 1000);
        self.with("lab-thousands", &[("thousands", &thousands), ("rest", &rest)])
    }
}
