//! Putting a word into a query, so that the result is a query too, wherever the cursor was.

const FILTERS: [&str; 5] = ["With<", "Without<", "Changed<", "Added<", "Or<("];

/// A query's text, in two parts: before the cursor and after it.
pub struct Completed {
    pub before: String,
    pub after: String,
}

/// The brackets that `text` has opened and not closed, as the text that would close them.
pub fn closing_brackets(text: &str) -> String {
    let mut closing = String::new();
    for letter in text.chars() {
        match letter {
            '<' => closing.insert(0, '>'),
            '(' => closing.insert(0, ')'),
            _ if closing.starts_with(letter) => drop(closing.remove(0)),
            _ => {}
        }
    }
    closing
}

pub fn is_part_of_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// `word` is a component's name or one of Bevy's, such as `With<`. The cursor is between `before` and `after`.
pub fn complete(before: &str, after: &str, word: &str) -> Completed {
    if closing_brackets(before).is_empty() {
        return add_to_query(&format!("{before}{after}"), word);
    }
    // Inside the brackets, it takes the place of the word at the cursor.
    let before = before.trim_end_matches(is_part_of_word);
    let after = after.trim_start_matches(is_part_of_word);
    let start = before.trim_end();
    let is_named_alone = start.ends_with("&mut")
        || start.ends_with('&')
        || (start.ends_with('<') && !start.ends_with("Query<") && !start.ends_with("Option<"));
    let is_in_filter = parameters(&format!("{before}{}", closing_brackets(before))).1.is_some();
    let term = if is_named_alone || !is_component(word) {
        word.to_owned()
    } else if is_in_filter {
        format!("With<{word}>")
    } else {
        format!("&{word}")
    };
    let closing = if after.is_empty() { String::new() } else { closing_brackets(&term) };
    Completed { before: format!("{before}{term}"), after: format!("{closing}{after}") }
}

fn is_component(word: &str) -> bool {
    word != "Entity" && !word.contains('<')
}

/// With the cursor outside the brackets, the word joins the query's data or its filter.
fn add_to_query(text: &str, word: &str) -> Completed {
    if word == "Query<" {
        return Completed { before: word.to_owned(), after: String::new() };
    }
    let (data, filter) = parameters(text);
    let term = if is_component(word) { format!("&{word}") } else { word.to_owned() };
    if FILTERS.contains(&word) {
        let data = if data.is_empty() { "Entity" } else { data };
        let Completed { before, after } = add_term(filter.unwrap_or_default(), &term);
        return Completed { before: format!("Query<{data}, {before}"), after: format!("{after}>") };
    }
    // `Entity` alone is what the field starts with, and makes way for the first real term.
    let Completed { before, after } = add_term(if data == "Entity" { "" } else { data }, &term);
    let filter = filter.map(|filter| format!(", {filter}")).unwrap_or_default();
    Completed { before: format!("Query<{before}"), after: format!("{after}{filter}>") }
}

/// `terms` is nothing, one term or a tuple. The cursor goes after `term`, inside any bracket that it opens.
fn add_term(terms: &str, term: &str) -> Completed {
    let closing = closing_brackets(term);
    if terms.is_empty() {
        return Completed { before: term.to_owned(), after: closing };
    }
    let inside = terms.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(terms);
    Completed { before: format!("({inside}, {term}"), after: format!("{closing})") }
}

/// The data and the filter of `Query<data, filter>`.
fn parameters(text: &str) -> (&str, Option<&str>) {
    let inside = text.split_once('<').map_or("", |(_, rest)| rest);
    let inside = inside.rsplit_once('>').map_or(inside, |(inside, _)| inside);
    let mut commas = inside.match_indices(',').map(|(index, _)| index);
    match commas.find(|&index| closing_brackets(&inside[..index]).is_empty()) {
        Some(comma) => (inside[..comma].trim(), Some(inside[comma + 1..].trim())),
        None => (inside.trim(), None),
    }
}

#[cfg(test)]
mod tests {
    use super::{Completed, complete};

    #[test]
    fn a_word_goes_where_it_makes_a_query() {
        for (text, word, expected) in [
            ("Query<Entity>|", "Ball", "Query<&Ball|>"),
            ("|Query<Entity>", "Ball", "Query<&Ball|>"),
            ("Query<Entity>Ba|", "Ball", "Query<&Ball|>"),
            ("|", "Ball", "Query<&Ball|>"),
            ("Query<&Ball>|", "Name", "Query<(&Ball, &Name|)>"),
            ("Query<(&A, &B), With<C>>|", "Has<", "Query<(&A, &B, Has<|>), With<C>>"),
            ("Query<&A>|", "Without<", "Query<&A, Without<|>>"),
            ("Query<&A, With<B>>|", "Or<(", "Query<&A, (With<B>, Or<(|)>)>"),
            ("Query<|Entity>", "Ball", "Query<&Ball|>"),
            ("Query<&mut Sp|", "Speed", "Query<&mut Speed|"),
            ("Query<(&A, Option<|>)>", "B", "Query<(&A, Option<&B|>)>"),
            ("Query<&A, Without<|>>", "B", "Query<&A, Without<B|>>"),
            ("Query<&A, |>", "B", "Query<&A, With<B>|>"),
            ("Query<&A, Wi|>", "With<", "Query<&A, With<|>>"),
            ("Qu|", "Query<", "Query<|"),
        ] {
            let (before, after) = text.split_once('|').unwrap();
            let Completed { before, after } = complete(before, after, word);
            assert_eq!(format!("{before}|{after}"), expected, "{word} in {text}");
        }
    }
}
