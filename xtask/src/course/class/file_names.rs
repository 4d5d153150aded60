//! Finds which exercises a file's name may stand for, after browsers, editors and people have changed it.

use crate::course::Exercise;

/// An exercise whose whole name is in a file's name.
#[derive(Clone, Copy)]
pub struct WholeName<'a> {
    pub exercise: &'a Exercise,
    /// The 2 of `name (2).rs` or `name-2.rs`. A later copy has a higher one.
    pub copy: u32,
}

pub fn whole_name<'a>(name: &str, exercises: &'a [Exercise]) -> Option<WholeName<'a>> {
    let words = joined_words(name);
    exercises.iter().find_map(|exercise| {
        let (_, after) = words.split_once(&format!("_{}_", exercise.name))?;
        let copy = after.split('_').find_map(|word| word.trim_start_matches('v').parse().ok());
        Some(WholeName { exercise, copy: copy.unwrap_or_default() })
    })
}

/// Returns the exercises whose title is in `name`, or else those whose number is. For `hw1_ex8.rs`,
/// those are exercises 1 and 8.
pub fn partly_named<'a>(name: &str, exercises: &'a [Exercise]) -> Vec<&'a Exercise> {
    let words = joined_words(name);
    let has_title = |exercise: &&Exercise| {
        let parts = exercise.name.split_once('_');
        parts.is_some_and(|(_, title)| words.contains(&format!("_{title}_")))
    };
    let by_title: Vec<_> = exercises.iter().filter(has_title).collect();
    if !by_title.is_empty() || !words.contains("_rs_") {
        return by_title;
    }
    let numbers = words.split('_').map(|word| word.trim_start_matches(char::is_alphabetic));
    let with_number = |number| exercises.iter().find(|exercise| exercise.is_called(number));
    numbers.filter_map(with_number).collect()
}

/// Turns `Ex 8.rs` into `_ex_8_rs_`.
fn joined_words(name: &str) -> String {
    let name = name.to_lowercase();
    let mut words: Vec<_> = name.split(|c: char| !c.is_alphanumeric()).collect();
    words.retain(|word| !word.is_empty());
    format!("_{}_", words.join("_"))
}

/// Splits `ana_08_gravity.rs` into `ana` and the rest, where an exercise's whole name begins.
pub fn split_prefix<'a>(name: &'a str, exercises: &[Exercise]) -> Option<(&'a str, &'a str)> {
    let lowercase = name.to_ascii_lowercase();
    let start = exercises.iter().find_map(|exercise| lowercase.find(&exercise.name))?;
    let (prefix, rest) = name.split_at(start);
    Some((prefix.trim_end_matches(['_', '-', ' ', '.']), rest))
}

/// Splits `ana_work (1).json` or `ana.json` into `ana` and the rest.
pub fn split_work_file_name(name: &str) -> Option<(&str, &str)> {
    let lowercase = name.to_ascii_lowercase();
    let stem = &lowercase[..lowercase.rfind(".json")?];
    // The page names the file `work.json`, and an earlier release named it `lessons.json`.
    let start = ["homework", "work", "lessons"].iter().find_map(|word| stem.rfind(word));
    let start = start.filter(|&start| !stem[..start].ends_with(char::is_alphabetic));
    let (prefix, rest) = name.split_at(start.unwrap_or(stem.len()));
    Some((prefix.trim_end_matches(['_', '-', ' ', '.']), rest))
}
