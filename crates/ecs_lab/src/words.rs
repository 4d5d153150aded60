//! Every word that the lab shows, looked up by id in Fluent files.

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

/// The lab's own words, as a Fluent file: what a translation starts from.
pub const ENGLISH: &str = include_str!("../words/en.ftl");

pub struct Words(FluentBundle<FluentResource>);

/// A message's id and values. It is put into words only when shown, in the language of the moment.
#[derive(Clone, Debug)]
pub struct Notice {
    pub id: &'static str,
    pub values: Vec<(&'static str, String)>,
}

impl Notice {
    pub fn new(id: &'static str, values: &[(&'static str, &str)]) -> Self {
        Self { id, values: values.iter().map(|&(name, value)| (name, value.to_owned())).collect() }
    }
}

impl Words {
    pub fn new(language: &str, files: &[&str]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.parse().into_iter().collect());
        // egui would draw the marks that set a value off from right-to-left text.
        bundle.set_use_isolating(false);
        for file in [ENGLISH].iter().chain(files) {
            // A file with a faulty line still gives its other messages.
            let (Ok(messages) | Err((messages, _))) = FluentResource::try_new((*file).to_owned());
            bundle.add_resource_overriding(messages);
        }
        Self(bundle)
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
        let values: Vec<_> = notice.values.iter().map(|(name, value)| (*name, &**value)).collect();
        self.with(notice.id, &values)
    }

    /// A number with its thousands set apart, as in `10,000`.
    pub fn count(&self, number: usize) -> String {
        if number < 1000 {
            return number.to_string();
        }
        let (thousands, rest) = (self.count(number / 1000), format!("{:03}", number % 1000));
        self.with("lab-thousands", &[("thousands", &thousands), ("rest", &rest)])
    }
}
