//! Lets Rust's `{}` and `{:?}` write a script's value, with the help of its type.

use std::{
    collections::HashMap,
    fmt::{self, Debug, Display, Formatter},
};

use super::Value;
use crate::ir::*;

/// Each level of a value takes some of the real stack to write.
const MAX_DEPTH: usize = 120;

/// Writes a value of one of the library's types through the real type's own `Debug` or `Display`.
#[derive(Clone, Copy)]
pub struct NativeFormat {
    pub debug: fn(&Value, &mut Formatter) -> fmt::Result,
    pub display: Option<fn(&Value, &mut Formatter) -> fmt::Result>,
}

/// A value with its type, which Rust's `{}` and `{:?}` can write.
#[derive(Clone)]
pub struct Printed<'p> {
    pub value: &'p Value,
    pub ty: Type,
    pub definitions: &'p Definitions,
    pub formats: &'p HashMap<TypeKind, NativeFormat>,
    /// With no machine, a script's own `impl Debug` is not called.
    pub hook: Option<&'p Hook<'p>>,
    /// How many values are around this one.
    pub depth: usize,
}

/// Is asked about each value first. It gives the text of one that needs the machine.
type Hook<'p> = dyn Fn(&Printed, Trait) -> Result<Option<Replacement>, fmt::Error> + 'p;

pub enum Replacement {
    Text(String),
    /// What a pointer points at.
    Pointee(Value),
    /// The value is an integer, which `{:x?}` writes in this style.
    Hexadecimal(FormatStyle),
}

impl<'p> Printed<'p> {
    fn part(&self, value: &'p Value, ty: Type) -> Self {
        Self { value, ty, depth: self.depth + 1, ..*self }
    }

    fn write(&self, wanted: Trait, formatter: &mut Formatter) -> fmt::Result {
        let inner = |value| self.part(value, self.ty.inner());
        match self.hook.map(|hook| hook(self, wanted)).transpose()?.flatten() {
            _ if self.depth > MAX_DEPTH => return Err(fmt::Error),
            Some(Replacement::Text(text))
                if self.definitions.of(self.ty.kind).is_some_and(Definition::is_from_script) =>
            {
                return formatter.write_str(&text);
            }
            Some(Replacement::Text(text)) if wanted == Trait::Debug => {
                return formatter.write_str(&text);
            }
            Some(Replacement::Text(text)) => return formatter.pad(&text),
            Some(Replacement::Pointee(value))
                if self.ty.kind == TypeKind::RefMut || wanted == Trait::Display =>
            {
                return Printed { value: &value, ty: self.ty.inner(), ..*self }
                    .write(wanted, formatter);
            }
            Some(Replacement::Pointee(value)) => {
                let name = self.definitions.of(self.ty.kind).map_or("", |pointer| &pointer.name);
                let pointee = Printed { value: &value, ty: self.ty.inner(), ..*self };
                return formatter.debug_tuple(name).field(&pointee).finish();
            }
            Some(Replacement::Hexadecimal(style)) => {
                return Styled(self.clone(), style).fmt(formatter);
            }
            None => {}
        }
        if let Some(native) = self.formats.get(&self.ty.kind) {
            let write = native.display.filter(|_| wanted == Trait::Display).unwrap_or(native.debug);
            return write(self.value, formatter);
        }
        let scalar: &dyn Scalar = match self.value {
            _ if self.ty.kind.is_pointer() || self.definitions.is_box(self.ty.kind) => {
                return inner(self.value).write(wanted, formatter);
            }
            Value::Bool(truth) => truth,
            Value::Char(letter) => letter,
            Value::Int(..) => &self.value.as_int().map_err(|_| fmt::Error)?,
            Value::F32(number) => number,
            Value::F64(number) => number,
            Value::String(text) => &**text,
            Value::Entity(entity) => entity,
            Value::Opaque(value) => return value.fmt(formatter),
            Value::List(items) => {
                return formatter.debug_list().entries(items.iter().map(inner)).finish();
            }
            Value::Map(map) if self.ty.arguments.len() == 1 => {
                return formatter.debug_set().entries(map.keys().map(inner)).finish();
            }
            Value::Map(map) => {
                let entries = map
                    .iter()
                    .map(|(key, value)| (inner(key), self.part(value, self.ty.argument(1))));
                return formatter.debug_map().entries(entries).finish();
            }
            Value::Unit(variant) | Value::Record(variant, _) => {
                return self.write_fields(*variant, formatter);
            }
            _ => return formatter.write_str(&self.ty.name(self.definitions)),
        };
        if wanted == Trait::Display {
            Display::fmt(scalar, formatter)
        } else {
            Debug::fmt(scalar, formatter)
        }
    }

    fn write_fields(&self, variant: VariantIndex, formatter: &mut Formatter) -> fmt::Result {
        let fields = self.definitions.fields_of(&self.ty, variant);
        let values = self.value.fields().map_err(|_| fmt::Error)?;
        if let (TypeKind::Range, [start, end]) = (self.ty.kind, values) {
            let write_end = |end: &'p Value, formatter: &mut Formatter| match end {
                Value::Unit(_) => Ok(()),
                _ => Debug::fmt(&self.part(end, self.ty.inner()), formatter),
            };
            write_end(start, formatter)?;
            formatter.write_str(if variant == VariantIndex::INCLUSIVE { "..=" } else { ".." })?;
            return write_end(end, formatter);
        }
        let declared = self
            .definitions
            .of(self.ty.kind)
            .and_then(|definition| definition.variants.get(variant.index()));
        let name = declared.map_or("", |variant| &variant.name);
        let parts = fields
            .iter()
            .zip(values)
            .map(|(field, value)| (&field.name, self.part(value, field.ty.clone())));
        if self.ty.is_unit() {
            formatter.pad("()")
        } else if declared.is_some_and(Variant::has_named_fields) {
            let mut builder = formatter.debug_struct(name);
            parts
                .fold(&mut builder, |builder, (name, part)| {
                    builder.field(name.trim_start_matches("r#"), &part)
                })
                .finish()
        } else {
            let mut builder = formatter.debug_tuple(name);
            parts.fold(&mut builder, |builder, (_, part)| builder.field(&part)).finish()
        }
    }
}

trait Scalar: Display + Debug {}

impl<T: Display + Debug> Scalar for T {}

impl Debug for Printed<'_> {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        self.write(Trait::Debug, formatter)
    }
}

/// Lets one format string serve for both traits, and for the bases of integers.
pub struct Styled<'p>(pub Printed<'p>, pub FormatStyle);

impl Display for Styled<'_> {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        let Self(printed, style) = self;
        let bits = || {
            let (number, int) = printed.value.as_typed_int().map_err(|_| fmt::Error)?;
            Ok::<_, fmt::Error>(int.unsigned().wrap(number) as u64)
        };
        match (style, printed.value) {
            (FormatStyle::Display, _) => printed.write(Trait::Display, formatter),
            (FormatStyle::Debug, _) => printed.write(Trait::Debug, formatter),
            (FormatStyle::Binary, _) => fmt::Binary::fmt(&bits()?, formatter),
            (FormatStyle::Octal, _) => fmt::Octal::fmt(&bits()?, formatter),
            (FormatStyle::LowerHex, Value::Int(..)) => fmt::LowerHex::fmt(&bits()?, formatter),
            (FormatStyle::UpperHex, Value::Int(..)) => fmt::UpperHex::fmt(&bits()?, formatter),
            (FormatStyle::LowerHex | FormatStyle::UpperHex, _) => {
                printed.write(Trait::Debug, formatter)
            }
            (FormatStyle::UpperExponent, Value::F32(number)) => {
                fmt::UpperExp::fmt(number, formatter)
            }
            (FormatStyle::UpperExponent, Value::F64(number)) => {
                fmt::UpperExp::fmt(number, formatter)
            }
            (FormatStyle::UpperExponent, value) => {
                fmt::UpperExp::fmt(&value.as_int().map_err(|_| fmt::Error)?, formatter)
            }
            (FormatStyle::Exponent, Value::F32(number)) => fmt::LowerExp::fmt(number, formatter),
            (FormatStyle::Exponent, Value::F64(number)) => fmt::LowerExp::fmt(number, formatter),
            (FormatStyle::Exponent, value) => {
                fmt::LowerExp::fmt(&value.as_int().map_err(|_| fmt::Error)?, formatter)
            }
        }
    }
}
