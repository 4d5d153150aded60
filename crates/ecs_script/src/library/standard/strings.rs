//! `String`.

use super::{
    support::{iterate, new_text, passes, pointee, require},
    text::{boundary, byte_range, scanned},
};
use crate::{
    library::{Native, methods},
    run::{Evaluated, Machine, Value},
};

pub const TYPES: &[(&str, &str)] = &[(
    "string",
    "#[prelude] #[opaque]
        #[derive(Clone, Debug, Display, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        struct String;",
)];

pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Makes an empty text.
    fn String::new() -> String { "" }

    /// Makes an empty text.
    fn String::default() -> String { "" }

    /// Makes an empty text.
    fn String::with_capacity(capacity: usize) -> String { "" }

    /// Makes a text of its own from a borrowed one.
    fn String::from(text: &str) -> String { text }

    /// Copies a text.
    fn String::from(text: &String) -> String { text }

    /// Returns the same text.
    fn String::from(text: String) -> String { text }

    /// Makes a text of one character.
    fn String::from(letter: char) -> String { concatenate(machine, &[letter], "")? }

    /// Joins characters or texts.
    fn String::from_iter(parts: Iterator<T>) -> String {
        let parts = machine.collect(&mut parts)?;
        concatenate(machine, &parts, "")?
    }

    /// Borrows the text.
    fn as_str(this: &String) -> &str { this }

    /// Returns the text that `chars` has yet to give.
    fn as_str(this: &Iterator<char>) -> &str {
        let letters = machine.collect(&mut this)?;
        concatenate(machine, &letters, "")?
    }

    /// Borrows the text.
    fn as_ref(this: &str) -> &str { this }

    /// Does nothing here, since a text grows when it needs to.
    fn reserve(this: &mut String, additional: usize) {}

    /// Adds a character at the end.
    fn push(this: &mut String, letter: char) {
        append(machine, &this, letter.as_char()?.encode_utf8(&mut [0; 4]))?
    }

    /// Adds a text at the end.
    fn push_str(this: &mut String, text: &str) { append(machine, &this, text.as_str()?)? }

    /// Adds a text at the end, as `+=` does.
    fn add_assign(this: &mut String, text: &str) { append(machine, &this, text.as_str()?)? }

    /// Joins two texts, as `+` does.
    fn add(this: String, text: &str) -> String {
        let ((), joined) = machine.with_temporary(this, |machine, place| {
            append(machine, &Value::Pointer(place), text.as_str()?)
        })?;
        joined
    }

    /// Adds characters or texts at the end.
    fn extend(this: &mut String, parts: Iterator<T>) {
        let parts = machine.collect(&mut parts)?;
        let text = concatenate(machine, &parts, "")?;
        append(machine, &this, text.as_str()?)?
    }

    /// Removes the last character, and returns it.
    fn pop(this: &mut String) -> Option<char> { text_at(machine, &this)?.pop() }

    /// Removes every character.
    fn clear(this: &mut String) { machine.write(&this, Value::string(""))?; }

    /// Keeps only the first `length` bytes.
    fn truncate(this: &mut String, length: usize) {
        let text = text_at(machine, &this)?;
        text.truncate(boundary(text, length.as_usize()?.min(text.len()))?)
    }

    /// Puts a character in before a byte.
    fn insert(this: &mut String, index: usize, letter: char) {
        insert(machine, &this, index.as_usize()?, letter.as_char()?.encode_utf8(&mut [0; 4]))?
    }

    /// Puts a text in before a byte.
    fn insert_str(this: &mut String, index: usize, text: &str) {
        insert(machine, &this, index.as_usize()?, text.as_str()?)?
    }

    /// Removes the character that starts at a byte, and returns it.
    fn remove(this: &mut String, index: usize) -> char {
        let text = text_to_shift(machine, &this, 0)?;
        let index = boundary(text, index.as_usize()?)?;
        require(index < text.len(), "cannot remove a char from the end of a string")?;
        text.remove(index)
    }

    /// Replaces a range of bytes with another text.
    fn replace_range(this: &mut String, range: Range<usize>, with: &str) {
        let text = text_to_shift(machine, &this, with.as_str()?.len())?;
        text.replace_range(byte_range(text, &range)?, with.as_str()?)
    }

    /// Removes the text from a byte on, and returns it.
    fn split_off(this: &mut String, index: usize) -> String {
        let text = text_at(machine, &this)?;
        let rest = text.split_off(boundary(text, index.as_usize()?)?);
        new_text(machine, &rest)?
    }

    /// Removes a range of bytes, and gives their characters.
    fn drain(this: &mut String, range: Range<usize>) -> Iterator<char> {
        let indices = byte_range(text_at(machine, &this)?, &range)?;
        machine.memory.allocate(indices.len())?;
        iterate(text_to_shift(machine, &this, 0)?.drain(indices).map(Value::Char).collect())?
    }

    /// Makes every ASCII letter small, in place.
    fn make_ascii_lowercase(this: &mut String) {
        text_to_shift(machine, &this, 0)?.make_ascii_lowercase()
    }

    /// Makes every ASCII letter a capital, in place.
    fn make_ascii_uppercase(this: &mut String) {
        text_to_shift(machine, &this, 0)?.make_ascii_uppercase()
    }

    /// Keeps only the characters that pass the test.
    fn retain(this: &mut String, test: Fn<char, bool>) {
        let (old, mut kept) = (machine.read(&this)?, String::new());
        machine.memory.allocate_text(old.as_str()?.len())?;
        for letter in scanned(machine, &old)?.chars() {
            if passes(machine, &mut test, Value::Char(letter))? {
                kept.push(letter);
            }
        }
        machine.write(&this, Value::string(kept))?;
    }

    /// Adds a text at the end, for `write!`.
    fn write_str(this: &mut String, text: &str) -> Result<(), fmt::Error> {
        Ok::<(), ()>(append(machine, &this, text.as_str()?)?)
    }
};

/// Borrows the `String` that a `&mut` points at.
fn text_at<'m>(machine: &'m mut Machine, pointer: &Value) -> Evaluated<&'m mut String> {
    machine.memory.string_mut(pointer.as_place()?)
}

/// Pays for moving a text's bytes and for `added` more of them, and then borrows it.
fn text_to_shift<'m>(
    machine: &'m mut Machine,
    pointer: &Value,
    added: usize,
) -> Evaluated<&'m mut String> {
    machine.spend(pointee(machine, pointer)?.as_str()?.len() / 32)?;
    machine.memory.allocate_text(added)?;
    text_at(machine, pointer)
}

/// Adds to the end of the `String` that a `&mut` points at.
pub fn append(machine: &mut Machine, pointer: &Value, added: &str) -> Evaluated<()> {
    machine.memory.allocate_text(added.len())?;
    text_at(machine, pointer)?.push_str(added);
    Ok(())
}

/// Adds to the middle of the `String` that a `&mut` points at.
fn insert(machine: &mut Machine, pointer: &Value, index: usize, added: &str) -> Evaluated<()> {
    let text = text_to_shift(machine, pointer, added.len())?;
    text.insert_str(boundary(text, index)?, added);
    Ok(())
}

/// Joins characters or texts, with a separator between each two.
pub fn concatenate(machine: &mut Machine, parts: &[Value], separator: &str) -> Evaluated {
    machine.spend(3 * parts.len())?;
    let length_of = |part: &Value| if let Value::String(text) = part { text.len() } else { 4 };
    let lengths = parts.iter().map(|part| length_of(part) + separator.len());
    machine.memory.allocate_text(lengths.fold(0, usize::saturating_add))?;
    let mut text = String::new();
    for (index, part) in parts.iter().enumerate() {
        if index > 0 {
            text += separator;
        }
        match part {
            Value::Char(letter) => text.push(*letter),
            _ => text += part.as_str()?,
        }
    }
    Ok(Value::string(text))
}
