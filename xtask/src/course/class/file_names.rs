//! Finds which exercise a file's name stands for, after browsers, editors and people have changed it.

use crate::course::Exercise;

pub struct Match<'a> {
    pub exercise: &'a Exercise,
    /// Whether the exercise's whole name is in it, and not only its number or its title.
    pub is_whole: bool,
    /// The 2 of `name (2).rs` or `name-2.rs`. A later copy has a higher one.
    pub copy: u32,
}

pub fn exercise_of<'a>(name: &str, exercises: &'a [Exercise]) -> Option<Match<'a>> {
    let name = name.to_lowercase();
    let words = words(&name);
    let joined = format!("_{}_", words.join("_"));
    if let Some((exercise, after)) =
        exercises.iter().find_map(|it| Some((it, joined.split_once(&format!("_{}_", it.name))?.1)))
    {
        let copy = after.split('_').find_map(|word| word.trim_start_matches('v').parse().ok());
        return Some(Match { exercise, is_whole: true, copy: copy.unwrap_or_default() });
    }

    let has_title = |it: &&Exercise| {
        it.name.split_once('_').is_some_and(|(_, title)| joined.contains(&format!("_{title}_")))
    };
    // As in `8.rs`, `ex8.rs` and `exercise 08.rs`.
    let number = words
        .iter()
        .map(|word| word.trim_start_matches(char::is_alphabetic))
        .find(|it| !it.is_empty());
    let has_number =
        |it: &&Exercise| name.contains(".rs") && number.is_some_and(|number| it.is_called(number));
    let exercise =
        exercises.iter().find(has_title).or_else(|| exercises.iter().find(has_number))?;
    Some(Match { exercise, is_whole: false, copy: 0 })
}

/// Splits `ana_08_gravity.rs` where an exercise's whole name begins.
pub fn after_prefix<'a>(name: &'a str, exercises: &[Exercise]) -> Option<(&'a str, &'a str)> {
    let start = exercises.iter().find_map(|it| name.to_ascii_lowercase().find(&it.name))?;
    let (prefix, rest) = name.split_at(start);
    Some((prefix.trim_end_matches(['_', '-', ' ', '.']), rest))
}

fn words(name: &str) -> Vec<&str> {
    name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}
