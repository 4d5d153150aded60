//! Tells code from comments and quoted text, and finds the bracket that matches another.

/// Returns the characters of `text`, with a space for each that is in a comment or between quotes.
pub fn code_only(text: &str) -> Vec<char> {
    let mut letters: Vec<char> = text.chars().collect();
    let mut index = 0;
    while index < letters.len() {
        let rest = &letters[index..];
        let through = |end: &[char], from: usize| {
            let found = rest.windows(end.len()).skip(from).position(|window| window == end);
            found.map_or(rest.len(), |position| from + position + end.len())
        };
        let length = match rest {
            ['/', '/', ..] => rest.iter().position(|&letter| letter == '\n').unwrap_or(rest.len()),
            ['/', '*', ..] => through(&['*', '/'], 2),
            ['"', ..] => string_length(rest),
            ['\'', '\\', ..] => through(&['\''], 3),
            // A quote with no second one is the start of a lifetime or a label.
            ['\'', _, '\'', ..] => 3,
            _ => 0,
        };
        letters[index..index + length].fill(' ');
        index += length.max(1);
    }
    letters
}

fn string_length(letters: &[char]) -> usize {
    let mut index = 1;
    while let Some(&letter) = letters.get(index) {
        match letter {
            '"' => return index + 1,
            '\\' => index += 2,
            _ => index += 1,
        }
    }
    letters.len()
}

/// Returns the places of the bracket beside the cursor and of its partner. The one before the cursor wins.
pub fn matching_pair(text: &str, cursor: usize) -> Option<[usize; 2]> {
    let mut open = Vec::new();
    let mut pairs = Vec::new();
    for (index, letter) in code_only(text).into_iter().enumerate() {
        match (letter, open.last()) {
            ('(' | '[' | '{', _) => open.push((index, letter)),
            (')', Some(&(start, '(')))
            | (']', Some(&(start, '[')))
            | ('}', Some(&(start, '{'))) => {
                open.pop();
                pairs.push([start, index]);
            }
            _ => {}
        }
    }
    let pair_at = |place: usize| pairs.iter().find(|pair| pair.contains(&place)).copied();
    cursor.checked_sub(1).and_then(pair_at).or_else(|| pair_at(cursor))
}

#[cfg(test)]
mod tests {
    use super::matching_pair;

    #[test]
    fn a_bracket_finds_its_partner_past_comments_and_quotes() {
        for (text, expected) in [
            ("f|(a[0])", Some([1, 6])),
            ("f(a[0]|)", Some([3, 5])),
            ("{| \"}\\\"}\" '}' '\\'' // }\n/* } */}", Some([0, 30])),
            ("é|(&'a b)", Some([1, 7])),
            ("(|]", None),
            ("\"(|)", None),
            ("a| b()", None),
        ] {
            let cursor = text.chars().position(|letter| letter == '|').unwrap();
            assert_eq!(matching_pair(&text.replace('|', ""), cursor), expected, "{text}");
        }
    }
}
