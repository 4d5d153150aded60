//! The methods of `str` that take no pattern. A `&str` is a text of its own here, and no view.

use std::ops::Range;

use super::support::{indices_within, iterate, new_text, pair, panicked};
use crate::{
    library::{Data, Native, methods},
    run::{End, Evaluated, Iter, Machine, Value},
};

pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Returns the length in bytes, which may be more than the number of characters.
    fn len(this: &str) -> usize { this.as_str()?.len() }

    /// Returns whether the text has no characters.
    fn is_empty(this: &str) -> bool { this.as_str()?.is_empty() }

    /// Returns whether every character is in ASCII.
    fn is_ascii(this: &str) -> bool { scanned(machine, &this)?.is_ascii() }

    /// Returns whether a character starts at this byte, or the text ends there.
    fn is_char_boundary(this: &str, index: usize) -> bool {
        this.as_str()?.is_char_boundary(index.as_usize()?)
    }

    /// Compares, and takes small and capital ASCII letters as the same.
    fn eq_ignore_ascii_case(this: &str, other: &str) -> bool {
        scanned(machine, &this)?.eq_ignore_ascii_case(other.as_str()?)
    }

    /// Gives each character.
    fn chars(this: &str) -> Iterator<char> {
        let length = this.as_str()?.len();
        Iter::indexed([this], length, |_, iter, end| {
            Ok(next_character(iter, end)?.map(|(_, letter)| Value::Char(letter)))
        })
    }

    /// Gives each character with the index of its first byte.
    fn char_indices(this: &str) -> Iterator<(usize, char)> {
        let length = this.as_str()?.len();
        Iter::indexed([this], length, |_, iter, end| {
            Ok(next_character(iter, end)?.map(Data::to_value))
        })
    }

    /// Gives each byte.
    fn bytes(this: &str) -> Iterator<u8> {
        let length = this.as_str()?.len();
        Iter::indexed([this], length, |_, iter, end| {
            let Some(index) = iter.next_index(end) else { return Ok(None) };
            Ok(iter.state[0].as_str()?.as_bytes().get(index).map(|byte| byte.to_value()))
        })
    }

    /// Returns the bytes.
    fn as_bytes(this: &str) -> &[u8] { bytes_of(machine, &this)? }

    /// Turns the text into its bytes.
    fn into_bytes(this: String) -> Vec<u8> { bytes_of(machine, &this)? }

    /// Gives each line, without its line break.
    fn lines(this: &str) -> Iterator<&str> {
        let text = scanned(machine, &this)?;
        pieces(machine, text, text.lines().count(), &mut text.lines())?
    }

    /// Gives each word.
    fn split_whitespace(this: &str) -> Iterator<&str> {
        let text = scanned(machine, &this)?;
        pieces(machine, text, text.split_whitespace().count(), &mut text.split_whitespace())?
    }

    /// Gives each word, and takes only ASCII white space as a gap.
    fn split_ascii_whitespace(this: &str) -> Iterator<&str> {
        let text = scanned(machine, &this)?;
        let mut words = text.split_ascii_whitespace();
        pieces(machine, text, words.clone().count(), &mut words)?
    }

    /// Returns the text before a byte, and the text from there on.
    fn split_at(this: &str, index: usize) -> (&str, &str) {
        let (before, after) = this.as_str()?.split_at(boundary(this.as_str()?, index.as_usize()?)?);
        pair(new_text(machine, before)?, new_text(machine, after)?)
    }

    /// Returns the text in a range of bytes, as `&text[range]` does.
    fn index(this: &str, range: Range<usize>) -> &str {
        &this.as_str()?[byte_range(this.as_str()?, &range)?]
    }

    /// Returns the text in a range of bytes, if that has only whole characters.
    fn get(this: &str, range: Range<usize>) -> Option<&str> {
        let text = this.as_str()?;
        let part = range.as_indices(text.len())?.and_then(|indices| text.get(indices));
        part.map(|part| new_text(machine, part)).transpose()?
    }

    /// Drops the white space at both ends.
    fn trim(this: &str) -> &str { scanned(machine, &this)?.trim() }

    /// Drops the white space at the start.
    fn trim_start(this: &str) -> &str { scanned(machine, &this)?.trim_start() }

    /// Drops the white space at the end.
    fn trim_end(this: &str) -> &str { scanned(machine, &this)?.trim_end() }

    /// Makes every letter small.
    fn to_lowercase(this: &str) -> String { recased(machine, &this, str::to_lowercase)? }

    /// Makes every letter a capital.
    fn to_uppercase(this: &str) -> String { recased(machine, &this, str::to_uppercase)? }

    /// Makes every ASCII letter small.
    fn to_ascii_lowercase(this: &str) -> String {
        recased(machine, &this, str::to_ascii_lowercase)?
    }

    /// Makes every ASCII letter a capital.
    fn to_ascii_uppercase(this: &str) -> String {
        recased(machine, &this, str::to_ascii_uppercase)?
    }

    /// Returns the text `count` times over.
    fn repeat(this: &str, count: usize) -> String {
        machine.memory.allocate_text(this.as_str()?.len().saturating_mul(count.as_usize()?))?;
        this.as_str()?.repeat(count.as_usize()?)
    }
};

/// Pays for reading a text from end to end.
pub fn scanned<'t>(machine: &mut Machine, text: &'t Value) -> Evaluated<&'t str> {
    let text = text.as_str()?;
    machine.spend(text.len())?;
    Ok(text)
}

/// Returns an index that the text can be cut at.
pub fn boundary(text: &str, index: usize) -> Evaluated<usize> {
    match index {
        _ if text.is_char_boundary(index) => Ok(index),
        _ if index > text.len() => Err(panicked(&format!("byte index {index} is out of bounds"))),
        _ => Err(panicked(&format!("byte index {index} is not a char boundary"))),
    }
}

/// Returns the bytes that a range picks, if it cuts no character in two.
pub fn byte_range(text: &str, range: &Value) -> Evaluated<Range<usize>> {
    let indices = indices_within(range, text.len())?;
    Ok(boundary(text, indices.start)?..boundary(text, indices.end)?)
}

/// Pays for `count` pieces of a text, and makes an iterator over them.
pub fn pieces(
    machine: &mut Machine,
    whole: &str,
    count: usize,
    parts: &mut dyn Iterator<Item = &str>,
) -> Evaluated<Iter> {
    machine.memory.allocate(3 * count + whole.len() / size_of::<Value>())?;
    machine.spend(20 * count)?;
    iterate(parts.map(Value::string).collect())
}

/// Takes a character and its index from one end of the bytes that an iterator has left.
fn next_character(iter: &mut Iter, end: End) -> Evaluated<Option<(usize, char)>> {
    let bytes = iter.numbers.start as usize..iter.numbers.end as usize;
    let mut letters = iter.state[0].as_str()?.get(bytes.clone()).unwrap_or_default().chars();
    let next = if end == End::Front { letters.next() } else { letters.next_back() };
    let Some(letter) = next else { return Ok(None) };
    if end == End::Front {
        iter.numbers.start += letter.len_utf8() as i128;
        Ok(Some((bytes.start, letter)))
    } else {
        iter.numbers.end -= letter.len_utf8() as i128;
        Ok(Some((iter.numbers.end as usize, letter)))
    }
}

/// Makes a list of a text's bytes.
fn bytes_of(machine: &mut Machine, text: &Value) -> Evaluated {
    machine.memory.allocate(text.as_str()?.len())?;
    Ok(Value::list(text.as_str()?.bytes().map(Data::to_value).collect()))
}

/// Changes the case of a text, which can make it up to three times as long.
fn recased(machine: &mut Machine, text: &Value, change: fn(&str) -> String) -> Evaluated<String> {
    let text = text.as_str()?;
    machine.spend(4 * text.len())?;
    machine.memory.allocate_text(3 * text.len())?;
    Ok(change(text))
}
