//! The words that could finish the one at the cursor. They come from the file and from the interpreter's reference.
//!
//! Half-typed code cannot be checked, so the type before a `.` is only guessed, from how that name
//! was declared. The guess decides what comes first, and leaves nothing out.

use ecs_script::{EntryKind, ReferenceEntry, reference};

use super::{brackets::code_only, completion::is_part_of_word};

const MAX_SUGGESTIONS: usize = 50;

#[derive(Clone, PartialEq)]
pub struct Suggestion {
    pub word: String,
    /// Its declaration, if it is the library's.
    pub signature: &'static str,
}

/// Returns how many characters of a word are before the cursor, and the words that start with those.
pub fn suggest(text: &str, cursor: usize) -> (usize, Vec<Suggestion>) {
    let letters = code_only(text);
    let (before, after) = letters.split_at(cursor.min(letters.len()));
    let before = String::from_iter(before);
    let (context, typed) = split_last_word(&before);
    let rest = format!("{context} {}", String::from_iter(after));

    let own = words(&rest).map(|word| (word, ""));
    let found: Vec<(&str, &'static str)> = if typed.starts_with(char::is_numeric) {
        Vec::new()
    } else if let Some(path) = context.strip_suffix("::") {
        let owner = split_last_word(path).1;
        // `egui::` is followed by a type, and a type of the file's own by one of the file's words.
        let of_owner = library(|entry| match entry.kind {
            EntryKind::Type => owner == "egui",
            _ => entry.owner == owner && entry.kind == EntryKind::Associated,
        });
        of_owner.chain(own.filter(|_| !typed.is_empty())).collect()
    } else if let Some(value) = context.strip_suffix('.').filter(|value| !value.ends_with('.')) {
        let owners = likely_types(&rest, split_last_word(value).1);
        let is_method = |entry: &ReferenceEntry| entry.kind == EntryKind::Method;
        let is_likely = |owner: &str| owners.iter().any(|name| name.eq_ignore_ascii_case(owner));
        let likely = library(|entry| is_method(entry) && is_likely(&entry.owner));
        let members = members(&rest).map(|word| (word, ""));
        likely.chain(members.chain(library(is_method)).filter(|_| !typed.is_empty())).collect()
    } else if typed.chars().count() >= 2 {
        let stands_alone = |entry: &ReferenceEntry| {
            entry.kind != EntryKind::Method && ["", "prelude"].contains(&entry.owner.as_str())
        };
        own.chain(library(stands_alone)).collect()
    } else {
        Vec::new()
    };

    let mut suggestions: Vec<Suggestion> = Vec::new();
    for (word, signature) in found.into_iter().filter(|(word, _)| word.starts_with(typed)) {
        if suggestions.len() < MAX_SUGGESTIONS && suggestions.iter().all(|known| known.word != word)
        {
            suggestions.push(Suggestion { word: word.to_owned(), signature });
        }
    }
    // A word that is whole needs no finishing.
    if suggestions.iter().any(|suggestion| suggestion.word == typed) {
        suggestions.clear();
    }
    (typed.chars().count(), suggestions)
}

fn library<'a>(
    is_wanted: impl Fn(&ReferenceEntry) -> bool,
) -> impl Iterator<Item = (&'a str, &'static str)> {
    let entries = reference().iter().filter(move |entry| is_wanted(entry));
    entries.map(|entry| (entry.name.as_str(), entry.signature.as_str()))
}

fn split_last_word(text: &str) -> (&str, &str) {
    text.split_at(text.trim_end_matches(is_part_of_word).len())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|letter| !is_part_of_word(letter));
    words.filter(|word| word.starts_with(char::is_alphabetic))
}

/// Lists the words that look like fields or methods: after a `.` or `fn`, or before a `:`.
fn members(code: &str) -> impl Iterator<Item = &str> {
    let used = code.split('.').skip(1).chain(code.split("fn ").skip(1));
    let used = used.filter_map(|rest| rest.split(|letter| !is_part_of_word(letter)).next());
    let declared = code.split(": ").map(|before| split_last_word(before).1);
    used.chain(declared).filter(|word| word.starts_with(char::is_lowercase))
}

/// Returns the words of the type that `name` is declared with, such as `Res` and `Time`. A variable is
/// often named for its type, as `ui` is, so the name counts as one of them.
fn likely_types<'a>(code: &'a str, name: &'a str) -> Vec<&'a str> {
    if name.is_empty() {
        return Vec::new();
    }
    let declaration = format!("{name}: ");
    let starts = code.match_indices(&declaration).map(|(start, _)| start);
    let whole_words = starts.filter(|&start| !code[..start].ends_with(is_part_of_word));
    let types = whole_words
        .filter_map(|start| code[start + declaration.len()..].split([',', ')', '=', '\n']).next());
    types.flat_map(words).chain([name]).collect()
}

#[cfg(test)]
mod tests {
    use super::suggest;

    #[test]
    fn the_likeliest_word_comes_first() {
        for (text, expected) in [
            ("ui.butt|", Some("button")),
            ("fn f(clock: Res<Time>) { clock.delta_se|", Some("delta_secs")),
            ("fn f(mut cells: Query<&Cell>) { cells.iter_mu| }", Some("iter_mut")),
            ("use bevy; struct A { beats: u8 } a.be|", Some("beats")),
            ("KeyCode::Spa|", Some("Space")),
            ("egui::RichT|", Some("RichText")),
            ("enum Phase { Playing } Phase::Pl|", Some("Playing")),
            ("let höhe = 1; hö|", Some("höhe")),
            ("fn f(time: ResM|", Some("ResMut")),
            ("// ui.butt|", None),
            ("\"ui.butt|", None),
            ("let x = 1.|", None),
            ("for n in 0..|", None),
            ("ui.button|", None),
            ("|", None),
        ] {
            let cursor = text.chars().position(|letter| letter == '|').unwrap();
            let (_, found) = suggest(&text.replace('|', ""), cursor);
            assert_eq!(found.first().map(|first| first.word.as_str()), expected, "{text}");
        }
    }
}
