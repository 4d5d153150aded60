//! The methods of `str` that look for a pattern: a text, a `char`, a list of them, or a closure.

use std::{iter, ops::Range};

use super::{
    matching::{search, strip, trim},
    support::{iterate, new_text, pair},
    text::pieces,
};
use crate::{
    library::{Native, methods},
    run::{End, Evaluated, Iter, Machine, Value},
};

/// As a limit on the number of matches, this asks for all of them.
const ALL: usize = usize::MAX;

pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Returns whether the pattern is anywhere in the text.
    fn contains(this: &str, pattern: Pattern<T>) -> bool {
        !search(machine, &this, &mut pattern, End::Front, 1)?.is_empty()
    }

    /// Returns the index of the byte at which the first match starts.
    fn find(this: &str, pattern: Pattern<T>) -> Option<usize> {
        search(machine, &this, &mut pattern, End::Front, 1)?.pop().map(|found| found.start)
    }

    /// Returns the index of the byte at which the last match starts.
    fn rfind(this: &str, pattern: Pattern<T>) -> Option<usize> {
        search(machine, &this, &mut pattern, End::Back, 1)?.pop().map(|found| found.start)
    }

    /// Returns whether the text starts with the pattern.
    fn starts_with(this: &str, pattern: Pattern<T>) -> bool {
        strip(machine, this.as_str()?, &mut pattern, End::Front)?.is_some()
    }

    /// Returns whether the text ends with the pattern.
    fn ends_with(this: &str, pattern: Pattern<T>) -> bool {
        strip(machine, this.as_str()?, &mut pattern, End::Back)?.is_some()
    }

    /// Returns the rest of the text, if it starts with the pattern.
    fn strip_prefix(this: &str, pattern: Pattern<T>) -> Option<&str> {
        let rest = strip(machine, this.as_str()?, &mut pattern, End::Front)?;
        rest.map(|rest| new_text(machine, rest)).transpose()?
    }

    /// Returns the rest of the text, if it ends with the pattern.
    fn strip_suffix(this: &str, pattern: Pattern<T>) -> Option<&str> {
        let rest = strip(machine, this.as_str()?, &mut pattern, End::Back)?;
        rest.map(|rest| new_text(machine, rest)).transpose()?
    }

    /// Drops the pattern from both ends, as often as it is there.
    fn trim_matches(this: &str, pattern: Pattern<T>) -> &str {
        let rest = trim(machine, this.as_str()?, &mut pattern, End::Front)?;
        trim(machine, rest, &mut pattern, End::Back)?
    }

    /// Drops the pattern from the start, as often as it is there.
    fn trim_start_matches(this: &str, pattern: Pattern<T>) -> &str {
        trim(machine, this.as_str()?, &mut pattern, End::Front)?
    }

    /// Drops the pattern from the end, as often as it is there.
    fn trim_end_matches(this: &str, pattern: Pattern<T>) -> &str {
        trim(machine, this.as_str()?, &mut pattern, End::Back)?
    }

    /// Gives the pieces between the matches.
    fn split(this: &str, pattern: Pattern<T>) -> Iterator<&str> {
        split(machine, &this, &mut pattern, End::Front, ALL)?
    }

    /// Gives the pieces between the matches, from the last to the first.
    fn rsplit(this: &str, pattern: Pattern<T>) -> Iterator<&str> {
        split(machine, &this, &mut pattern, End::Back, ALL)?
    }

    /// Gives at most `count` pieces, of which the last is all the rest.
    fn splitn(this: &str, count: usize, pattern: Pattern<T>) -> Iterator<&str> {
        split(machine, &this, &mut pattern, End::Front, count.as_usize()?)?
    }

    /// Gives at most `count` pieces, from the end of the text.
    fn rsplitn(this: &str, count: usize, pattern: Pattern<T>) -> Iterator<&str> {
        split(machine, &this, &mut pattern, End::Back, count.as_usize()?)?
    }

    /// Gives the pieces between the matches, but for an empty one at the end.
    fn split_terminator(this: &str, pattern: Pattern<T>) -> Iterator<&str> {
        let found = search(machine, &this, &mut pattern, End::Front, ALL)?;
        let mut parts = between(this.as_str()?, &found);
        parts.pop_if(|last| last.is_empty());
        pieces(machine, this.as_str()?, parts.len(), &mut parts.into_iter())?
    }

    /// Gives the pieces, each with the match that ends it.
    fn split_inclusive(this: &str, pattern: Pattern<T>) -> Iterator<&str> {
        let mut found = search(machine, &this, &mut pattern, End::Front, ALL)?;
        found.iter_mut().for_each(|bytes| bytes.start = bytes.end);
        let mut parts = between(this.as_str()?, &found);
        parts.pop_if(|last| last.is_empty());
        pieces(machine, this.as_str()?, parts.len(), &mut parts.into_iter())?
    }

    /// Returns what is before the first match and what is after it.
    fn split_once(this: &str, pattern: Pattern<T>) -> Option<(&str, &str)> {
        split_once(machine, &this, &mut pattern, End::Front)?
    }

    /// Returns what is before the last match and what is after it.
    fn rsplit_once(this: &str, pattern: Pattern<T>) -> Option<(&str, &str)> {
        split_once(machine, &this, &mut pattern, End::Back)?
    }

    /// Gives each match.
    fn matches(this: &str, pattern: Pattern<T>) -> Iterator<&str> {
        let found = search(machine, &this, &mut pattern, End::Front, ALL)?;
        let text = this.as_str()?;
        pieces(machine, text, found.len(), &mut found.into_iter().map(|bytes| &text[bytes]))?
    }

    /// Gives each match with the index of its first byte.
    fn match_indices(this: &str, pattern: Pattern<T>) -> Iterator<(usize, &str)> {
        let found = search(machine, &this, &mut pattern, End::Front, ALL)?;
        let text = this.as_str()?;
        machine.memory.allocate(6 * found.len() + text.len() / size_of::<Value>())?;
        let items = found.into_iter().map(|bytes| {
            pair(Value::usize(bytes.start), Value::string(&text[bytes]))
        });
        iterate(items.collect())?
    }

    /// Replaces every match.
    fn replace(this: &str, pattern: Pattern<T>, with: &str) -> String {
        replace(machine, &this, &mut pattern, with.as_str()?, ALL)?
    }

    /// Replaces the first `count` matches.
    fn replacen(this: &str, pattern: Pattern<T>, with: &str, count: usize) -> String {
        replace(machine, &this, &mut pattern, with.as_str()?, count.as_usize()?)?
    }
};

/// Returns the pieces of a text that lie before, between and after its matches.
fn between<'t>(text: &'t str, found: &[Range<usize>]) -> Vec<&'t str> {
    let starts = iter::once(0).chain(found.iter().map(|bytes| bytes.end));
    let ends = found.iter().map(|bytes| bytes.start).chain([text.len()]);
    starts.zip(ends).map(|(start, end)| &text[start..end]).collect()
}

/// Cuts a text into at most `count` pieces, and gives them from one end.
fn split(
    machine: &mut Machine,
    text: &Value,
    pattern: &mut Value,
    end: End,
    count: usize,
) -> Evaluated<Iter> {
    let found = search(machine, text, pattern, end, count.saturating_sub(1))?;
    let mut parts = between(text.as_str()?, &found);
    if end == End::Back {
        parts.reverse();
    }
    pieces(machine, text.as_str()?, parts.len(), &mut parts.into_iter().take(count))
}

/// Cuts a text in two at the match that is nearest to one end.
fn split_once(
    machine: &mut Machine,
    text: &Value,
    pattern: &mut Value,
    end: End,
) -> Evaluated<Option<Value>> {
    let found = search(machine, text, pattern, end, 1)?;
    let [before, after] = between(text.as_str()?, &found)[..] else { return Ok(None) };
    Ok(Some(pair(new_text(machine, before)?, new_text(machine, after)?)))
}

/// Replaces up to `limit` matches.
fn replace(
    machine: &mut Machine,
    text: &Value,
    pattern: &mut Value,
    with: &str,
    limit: usize,
) -> Evaluated<String> {
    let found = search(machine, text, pattern, End::Front, limit)?;
    let text = text.as_str()?;
    machine
        .memory
        .allocate_text(found.len().saturating_mul(with.len()).saturating_add(text.len()))?;
    Ok(between(text, &found).join(with))
}
