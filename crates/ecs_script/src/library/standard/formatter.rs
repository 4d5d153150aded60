//! The `Formatter` that a script's `impl Display` or `impl Debug` writes to.

use super::{
    strings::append,
    support::{pointee, pointer_to_part},
};
use crate::{
    ir::{FormatStyle, Type},
    library::{Native, methods},
    run::{Evaluated, Machine, Options, Value},
};

const TEXT: usize = 0;
const OPTIONS: usize = 1;

pub const TYPES: &[(&str, &str)] = &[(
    "fmt",
    "#[opaque] struct Formatter;
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] struct Error;
    type Result = result::Result<(), Error>;",
)];

pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Writes a text.
    fn write_str(this: &mut Formatter, text: &str) -> Result<(), fmt::Error> {
        write(machine, &this, text.as_str()?)?
    }

    /// Writes a character.
    fn write_char(this: &mut Formatter, letter: char) -> Result<(), fmt::Error> {
        write(machine, &this, letter.as_char()?.encode_utf8(&mut [0; 4]))?
    }

    /// Writes a text, with the width and the alignment that the placeholder has asked for.
    fn pad(this: &mut Formatter, text: &str) -> Result<(), fmt::Error> {
        forward(machine, &this, &text, &Type::str_reference(), Some(FormatStyle::Display))?
    }

    /// Returns whether the placeholder has a `#`.
    fn alternate(this: &Formatter) -> bool {
        this.item(OPTIONS)?.as_opaque::<Options>()?.spec.is_alternate
    }

    /// Writes this value in the way that the placeholder has asked for.
    fn fmt(this: &T, formatter: &mut Formatter, ty: TypeOf<T>) -> Result<(), fmt::Error> {
        forward(machine, &formatter, &this, machine.type_of(&ty)?, None)?
    }

    /// Does the work of `Display::fmt`.
    fn std::macros::display(value: &Display<T>, formatter: &mut Formatter, ty: TypeOf<T>) -> Result<(), fmt::Error> {
        forward(machine, &formatter, &value, machine.type_of(&ty)?, Some(FormatStyle::Display))?
    }

    /// Does the work of `Debug::fmt`.
    fn std::macros::debug(value: &Debug<T>, formatter: &mut Formatter, ty: TypeOf<T>) -> Result<(), fmt::Error> {
        forward(machine, &formatter, &value, machine.type_of(&ty)?, Some(FormatStyle::Debug))?
    }
};

/// Adds to a formatter's text, and returns `Ok(())`.
fn write(machine: &mut Machine, formatter: &Value, text: &str) -> Evaluated {
    let written = pointer_to_part(machine, formatter, TEXT)?;
    append(machine, &written, text)?;
    Ok(Value::result(Ok(Value::UNIT)))
}

/// Writes a value with a formatter's own options, but for the `style` if one is given.
fn forward(
    machine: &mut Machine,
    formatter: &Value,
    value: &Value,
    ty: &Type,
    style: Option<FormatStyle>,
) -> Evaluated {
    let mut options: Options = *pointee(machine, formatter)?.item(OPTIONS)?.as_opaque()?;
    options.spec.style = style.unwrap_or(options.spec.style);
    let text = machine.write_value(value, ty, options)?;
    write(machine, formatter, &text)
}
