//! Reads the list of exercises that `grade --only` is given.

use anyhow::{Result, ensure};

use super::Exercise;

/// Returns the exercises in a list such as `1-10` or `1-4,6b,gravity`, in the course's order.
pub fn parse(list: &str) -> Result<Vec<Exercise>> {
    let mut all = Exercise::all()?;
    let mut chosen = Vec::new();
    for item in list.split(',').map(str::trim) {
        match item.split_once(['-', '–']).filter(|(_, last)| starts_with_digit(last.trim())) {
            Some((first, last)) => {
                let first = Exercise::find(first.trim())?;
                let last = Exercise::find(last.trim())?;
                ensure!(first <= last, "the range {item} goes backwards");
                chosen.push(first..=last);
            }
            None => {
                let only = Exercise::find(item)?;
                chosen.push(only.clone()..=only);
            }
        }
    }
    all.retain(|exercise| chosen.iter().any(|range| range.contains(exercise)));
    Ok(all)
}

/// A dash before a letter is part of a name, as in `08-gravity`.
fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}
