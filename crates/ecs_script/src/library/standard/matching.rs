//! Finds a pattern in a text. The pattern is a text, a `char`, a list of them, or a closure.

use std::ops::Range;

use super::support::passes;
use crate::{
    diagnostics::ErrorKind,
    run::{End, Evaluated, MAX_VALUES, Machine, Value},
};

/// Tests a character against a pattern that is not a text.
fn accepts(machine: &mut Machine, pattern: &mut Value, letter: char) -> Evaluated<bool> {
    match pattern {
        Value::Char(wanted) => Ok(*wanted == letter),
        Value::List(wanted) => {
            machine.spend(wanted.len())?;
            Ok(wanted.contains(&Value::Char(letter)))
        }
        _ => passes(machine, pattern, Value::Char(letter)),
    }
}

/// Finds up to `limit` matches from one end, and lists their bytes in the order of the text.
pub fn search(
    machine: &mut Machine,
    text: &Value,
    pattern: &mut Value,
    end: End,
    limit: usize,
) -> Evaluated<Vec<Range<usize>>> {
    let text = text.as_str()?;
    let wanted = if let Value::String(wanted) = pattern { Some(wanted.clone()) } else { None };
    machine.spend(text.len() + wanted.as_ref().map_or(0, |wanted| wanted.len()))?;
    let of_text = |(start, found): (usize, &str)| (start..start + found.len(), None);
    let of_letter =
        |(start, letter): (usize, char)| (start..start + letter.len_utf8(), Some(letter));
    // A match of a text is certain, but a single character has yet to be tested.
    let candidates: &mut dyn Iterator<Item = (Range<usize>, Option<char>)> = match (&wanted, end) {
        (Some(wanted), End::Front) => &mut text.match_indices(wanted.as_str()).map(of_text),
        (Some(wanted), End::Back) => &mut text.rmatch_indices(wanted.as_str()).map(of_text),
        (None, End::Front) => &mut text.char_indices().map(of_letter),
        (None, End::Back) => &mut text.char_indices().rev().map(of_letter),
    };
    let mut found = Vec::new();
    while found.len() < limit
        && let Some((bytes, letter)) = candidates.next()
    {
        if letter.map_or(Ok(true), |letter| accepts(machine, pattern, letter))? {
            machine.spend(4)?;
            found.push(bytes);
        }
        if found.len() > MAX_VALUES {
            return Err(ErrorKind::OutOfMemory { count: MAX_VALUES }.into());
        }
    }
    if end == End::Back {
        found.reverse();
    }
    Ok(found)
}

/// Returns the rest of the text, if the pattern is at that end of it.
pub fn strip<'t>(
    machine: &mut Machine,
    text: &'t str,
    pattern: &mut Value,
    end: End,
) -> Evaluated<Option<&'t str>> {
    if let Value::String(wanted) = pattern {
        let wanted = wanted.as_str();
        machine.spend(1 + wanted.len() / 16)?;
        return Ok(if end == End::Front {
            text.strip_prefix(wanted)
        } else {
            text.strip_suffix(wanted)
        });
    }
    let mut letters = text.chars();
    let letter = if end == End::Front { letters.next() } else { letters.next_back() };
    let Some(letter) = letter else { return Ok(None) };
    Ok(accepts(machine, pattern, letter)?.then_some(letters.as_str()))
}

/// Strips the pattern from one end for as long as that makes the text shorter.
pub fn trim<'t>(
    machine: &mut Machine,
    mut text: &'t str,
    pattern: &mut Value,
    end: End,
) -> Evaluated<&'t str> {
    while let Some(rest) = strip(machine, text, pattern, end)?
        && rest.len() < text.len()
    {
        machine.spend(4)?;
        text = rest;
    }
    Ok(text)
}
