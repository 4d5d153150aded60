//! The methods of `char`, and those that treat a `u8` as an ASCII character.

use super::{
    strings::concatenate,
    support::{iterate, require},
};
use crate::{
    library::{Native, bindings, methods},
    run::{Evaluated, Value},
};

/// Lists the methods that `char` and `u8` both have.
macro_rules! ascii_methods {
    ($ty:ident) => {
        bindings! { machine;
            /// Returns whether it is in ASCII.
            fn is_ascii(this: &$ty) -> bool { .. }

            /// Returns whether it is an ASCII letter.
            fn is_ascii_alphabetic(this: &$ty) -> bool { .. }

            /// Returns whether it is an ASCII letter or digit.
            fn is_ascii_alphanumeric(this: &$ty) -> bool { .. }

            /// Returns whether it is a digit from 0 to 9.
            fn is_ascii_digit(this: &$ty) -> bool { .. }

            /// Returns whether it is a hexadecimal digit.
            fn is_ascii_hexdigit(this: &$ty) -> bool { .. }

            /// Returns whether it is a small ASCII letter.
            fn is_ascii_lowercase(this: &$ty) -> bool { .. }

            /// Returns whether it is a capital ASCII letter.
            fn is_ascii_uppercase(this: &$ty) -> bool { .. }

            /// Returns whether it is ASCII punctuation.
            fn is_ascii_punctuation(this: &$ty) -> bool { .. }

            /// Returns whether it is a visible ASCII character.
            fn is_ascii_graphic(this: &$ty) -> bool { .. }

            /// Returns whether it is ASCII white space.
            fn is_ascii_whitespace(this: &$ty) -> bool { .. }

            /// Makes an ASCII letter small, in place.
            fn make_ascii_lowercase(this: &mut $ty) { .. }

            /// Makes an ASCII letter a capital, in place.
            fn make_ascii_uppercase(this: &mut $ty) { .. }

            /// Makes an ASCII letter small.
            fn to_ascii_lowercase(this: &$ty) -> $ty { .. }

            /// Makes an ASCII letter a capital.
            fn to_ascii_uppercase(this: &$ty) -> $ty { .. }

            /// Compares, and takes small and capital ASCII letters as the same.
            fn eq_ignore_ascii_case(this: &$ty, other: &$ty) -> bool { .. }
        }
    };
}

pub const ASCII_OF_CHAR: &[Native] = ascii_methods!(char);
pub const ASCII_OF_BYTE: &[Native] = ascii_methods!(u8);

pub const FUNCTIONS: &[Native] = bindings! { machine;
    /// Returns whether it is a letter.
    fn is_alphabetic(this: char) -> bool { .. }

    /// Returns whether it is a letter or a digit.
    fn is_alphanumeric(this: char) -> bool { .. }

    /// Returns whether it is a digit of any script.
    fn is_numeric(this: char) -> bool { .. }

    /// Returns whether it is a small letter.
    fn is_lowercase(this: char) -> bool { .. }

    /// Returns whether it is a capital letter.
    fn is_uppercase(this: char) -> bool { .. }

    /// Returns whether it is a space, a tab, a line break or the like.
    fn is_whitespace(this: char) -> bool { .. }

    /// Returns whether it is a control code.
    fn is_control(this: char) -> bool { .. }

    /// Returns how many bytes it takes in a text.
    fn len_utf8(this: char) -> usize { .. }

    /// Returns whether it is a digit in that base.
    fn is_digit(this: char, radix: u32) -> bool { this.is_digit(valid_radix(radix)?) }

    /// Returns its value as a digit in that base.
    fn to_digit(this: char, radix: u32) -> Option<u32> { this.to_digit(valid_radix(radix)?) }

    /// Returns the character for a digit in that base.
    fn char::from_digit(digit: u32, radix: u32) -> Option<char> {
        char::from_digit(digit, valid_radix(radix)?)
    }

    /// Returns the character for a digit in that base.
    fn std::char::from_digit(digit: u32, radix: u32) -> Option<char> {
        char::from_digit(digit, valid_radix(radix)?)
    }

    /// Returns the character that has this number in Unicode.
    fn char::from_u32(code: u32) -> Option<char> { .. }

    /// Returns the character that has this number in Unicode.
    fn std::char::from_u32(code: u32) -> Option<char> { .. }

    /// Is the last character in Unicode.
    fn char::MAX() -> char { const }
};

pub const CONVERSIONS: &[Native] = methods! { machine;
    /// Gives the small form, which may be several characters.
    fn to_lowercase(this: char) -> Iterator<char> {
        iterate(this.as_char()?.to_lowercase().map(Value::Char).collect())?
    }

    /// Gives the capital form, which may be several characters.
    fn to_uppercase(this: char) -> Iterator<char> {
        iterate(this.as_char()?.to_uppercase().map(Value::Char).collect())?
    }

    /// Joins the characters, as it does for what `to_uppercase` gives.
    fn to_string(this: &Iterator<char>) -> String {
        let letters = machine.collect(&mut this)?;
        concatenate(machine, &letters, "")?
    }
};

/// Returns a base that digits can be written in.
pub fn valid_radix(radix: u32) -> Evaluated<u32> {
    require((2..=36).contains(&radix), "radix must be in the range 2 to 36 inclusive")?;
    Ok(radix)
}
