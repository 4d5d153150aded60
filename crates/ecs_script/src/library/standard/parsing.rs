//! The conversions to numbers that can fail: from a text, and from another type of integer.

use std::num::ParseIntError;

use super::{characters::valid_radix, integers::int_type, support::new_text};
use crate::{
    diagnostics::ErrorKind,
    ir::{FloatType, IntType, Trait, TypeKind},
    library::{Data, ErrorValue, Native, methods},
    run::{Evaluated, Machine, Value},
};

/// A signature cannot say that the error of `parse` depends on `T`, so one type has all the names.
pub const TYPES: &[(&str, &str)] = &[
    (
        "str",
        "#[opaque] #[derive(Clone, Debug, Display, PartialEq, Eq)] struct ParseError;
        type ParseBoolError = ParseError;",
    ),
    ("char", "type ParseCharError = ParseError;"),
    (
        "num",
        "#[opaque] #[derive(Clone, Copy, Debug, Display, PartialEq, Eq)] struct TryFromIntError;
        type ParseIntError = ParseError;
        type ParseFloatError = ParseError;",
    ),
];

/// Making the two texts of an error takes about as long as this many instructions.
const STEPS_PER_ERROR: usize = 100;

pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Reads a number, a `bool`, a `char` or a type with an `impl FromStr` from the text.
    fn parse<T>(this: &str, target: TypeOf<T>) -> Result<T, ParseErrorFor<T>> {
        let text = this.as_str()?;
        machine.spend(STEPS_PER_ERROR + text.len())?;
        let target = machine.type_of(&target)?;
        let definition = machine.code.definitions.of(target.kind);
        if let Some(callee) = definition.and_then(|own| own.implementation(Trait::FromStr)) {
            return machine.call(callee, vec![this]);
        }
        match target.kind {
            TypeKind::Int(int) => parse_integer(text, 10, int).map_err(ErrorValue::new),
            TypeKind::Float(FloatType::F32) => {
                text.parse().map(Value::F32).map_err(ErrorValue::new)
            }
            TypeKind::Float(FloatType::F64) => {
                text.parse().map(Value::F64).map_err(ErrorValue::new)
            }
            TypeKind::Bool => text.parse().map(Value::Bool).map_err(ErrorValue::new),
            TypeKind::Char => text.parse().map(Value::Char).map_err(ErrorValue::new),
            TypeKind::String => Ok(new_text(machine, text)?),
            _ => {
                let name = target.name(&machine.code.definitions);
                return Err(ErrorKind::MissingTrait { name, what: "FromStr".to_owned() }.into());
            }
        }
    }

    /// Makes a text of bytes, if they are valid UTF-8.
    fn String::from_utf8(bytes: Vec<u8>) -> Result<String, ParseError> {
        decode(machine, &bytes)?
    }

    /// Reads an integer that is written in another base.
    fn I::from_str_radix(text: &str, radix: u32, target: TypeOf<I>) -> Result<I, ParseError> {
        machine.spend(STEPS_PER_ERROR + text.as_str()?.len())?;
        let radix = valid_radix(u32::from_value(&radix)?)?;
        parse_integer(text.as_str()?, radix, int_type(machine, &target)?).map_err(ErrorValue::new)
    }

    /// Converts from another type of integer, if the number fits.
    fn I::try_from(value: J, target: TypeOf<I>) -> Result<I, TryFromIntError> {
        convert(machine, &value, &target)?
    }

    /// Converts to another type of integer, if the number fits.
    fn try_into(this: J, target: TypeOf<I>) -> Result<I, TryFromIntError> {
        convert(machine, &this, &target)?
    }

    /// Makes a text of bytes, with a replacement character for any that are not valid UTF-8.
    fn String::from_utf8_lossy(bytes: &[u8]) -> String {
        machine.spend(bytes.fields()?.len())?;
        new_text(machine, &String::from_utf8_lossy(&Vec::from_value(&bytes)?))?
    }

    /// Borrows bytes as a text, if they are valid UTF-8.
    fn std::str::from_utf8(bytes: &[u8]) -> Result<&str, ParseError> { decode(machine, &bytes)? }

    /// Borrows bytes as a text, if they are valid UTF-8.
    fn str::from_utf8(bytes: &[u8]) -> Result<&str, ParseError> { decode(machine, &bytes)? }
};

/// Reads an integer with the real function of its type, so that any error is the real one.
fn parse_integer(text: &str, radix: u32, int: IntType) -> Result<Value, ParseIntError> {
    match int {
        IntType::U8 => u8::from_str_radix(text, radix).map(Data::to_value),
        IntType::U16 => u16::from_str_radix(text, radix).map(Data::to_value),
        IntType::U32 => u32::from_str_radix(text, radix).map(Data::to_value),
        IntType::U64 => u64::from_str_radix(text, radix).map(Data::to_value),
        IntType::Usize => usize::from_str_radix(text, radix).map(Data::to_value),
        IntType::I8 => i8::from_str_radix(text, radix).map(Data::to_value),
        IntType::I16 => i16::from_str_radix(text, radix).map(Data::to_value),
        IntType::I32 => i32::from_str_radix(text, radix).map(Data::to_value),
        IntType::I64 => i64::from_str_radix(text, radix).map(Data::to_value),
        IntType::Isize => isize::from_str_radix(text, radix).map(Data::to_value),
    }
}

/// Gives a number the type that `target` stands for, if it fits.
fn convert(
    machine: &mut Machine,
    value: &Value,
    target: &Value,
) -> Evaluated<Result<Value, ErrorValue>> {
    let (number, int) = (value.as_int()?, int_type(machine, target)?);
    if int.contains(number) {
        return Ok(Ok(Value::int(number, int)));
    }
    machine.spend(STEPS_PER_ERROR)?;
    // The only way to get the real error is from a real conversion that fails.
    Ok(u8::try_from(-1_i8).map(Data::to_value).map_err(ErrorValue::new))
}

fn decode(machine: &mut Machine, bytes: &Value) -> Evaluated<Result<Value, ErrorValue>> {
    machine.spend(STEPS_PER_ERROR + bytes.fields()?.len())?;
    Ok(match str::from_utf8(&Vec::from_value(bytes)?) {
        Ok(text) => Ok(new_text(machine, text)?),
        Err(error) => Err(ErrorValue::new(error)),
    })
}
