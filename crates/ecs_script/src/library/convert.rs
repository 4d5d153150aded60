//! Converts between a script's values and real Rust values.

use std::{cmp::Ordering, fmt};

use bevy::prelude::Entity;

use crate::{
    ir::{IntType, VariantIndex},
    run::{Evaluated, Iter, Machine, NativeFormat, Object, Value},
};

/// A real type that has the same content as some values of a script.
pub trait Data: Sized {
    fn from_value(value: &Value) -> Evaluated<Self>;
    fn to_value(self) -> Value;
}

/// Whatever a library function can return. `Marker` keeps the implementations apart.
pub trait IntoValue<Marker> {
    fn into_value(self, machine: &mut Machine) -> Evaluated;
}

/// Whatever a function in `bindings!` can take. The value is held while the function runs, so that
/// the function can borrow it.
pub trait Argument<'a, Marker>: Sized {
    type Held;
    fn hold(value: Value, machine: &mut Machine) -> Evaluated<Self::Held>;
    fn view(held: &'a mut Self::Held) -> Evaluated<Self>;
    fn release(_held: Self::Held, _machine: &mut Machine) -> Evaluated<()> {
        Ok(())
    }
}

/// In a signature this is `impl Into<T>`. The checker has converted the argument already.
pub type ImplInto<T> = T;

pub struct AsData;
pub struct AsObject;
pub struct AsShared;
pub struct AsMutable;

impl<T: Data> IntoValue<AsData> for T {
    #[inline]
    fn into_value(self, _: &mut Machine) -> Evaluated {
        Ok(self.to_value())
    }
}

impl<T: Object> IntoValue<AsObject> for T {
    fn into_value(self, machine: &mut Machine) -> Evaluated {
        machine.add_object(self)
    }
}

impl IntoValue<AsShared> for &str {
    fn into_value(self, machine: &mut Machine) -> Evaluated {
        machine.memory.allocate_text(self.len())?;
        Ok(Value::string(self))
    }
}

impl IntoValue<AsShared> for Iter {
    fn into_value(self, machine: &mut Machine) -> Evaluated {
        machine.memory.allocate(6)?;
        Ok(self.into())
    }
}

impl<'a, T: Data> Argument<'a, AsData> for T {
    type Held = Value;

    #[inline]
    fn hold(value: Value, _: &mut Machine) -> Evaluated {
        Ok(value)
    }

    #[inline]
    fn view(held: &'a mut Value) -> Evaluated<T> {
        T::from_value(held)
    }
}

impl<'a, T: Object> Argument<'a, AsObject> for T {
    type Held = Option<T>;

    fn hold(value: Value, machine: &mut Machine) -> Evaluated<Option<T>> {
        machine.take_object(&value).map(Some)
    }

    fn view(held: &'a mut Option<T>) -> Evaluated<T> {
        held.take().map_or_else(|| Value::wrong_kind("_"), Ok)
    }
}

impl<'a, T: Data> Argument<'a, AsShared> for &'a T {
    type Held = T;

    fn hold(value: Value, _: &mut Machine) -> Evaluated<T> {
        T::from_value(&value)
    }

    fn view(held: &'a mut T) -> Evaluated<&'a T> {
        Ok(held)
    }
}

impl<'a> Argument<'a, AsShared> for &'a str {
    type Held = Value;

    /// Whatever is done with a text takes longer for a longer one.
    fn hold(value: Value, machine: &mut Machine) -> Evaluated {
        machine.spend(value.as_str()?.len())?;
        Ok(value)
    }

    fn view(held: &'a mut Value) -> Evaluated<&'a str> {
        held.as_str()
    }
}

/// The function changes a copy, which is then written back.
impl<'a, T: Data> Argument<'a, AsMutable> for &'a mut T {
    type Held = (Value, T);

    fn hold(pointer: Value, machine: &mut Machine) -> Evaluated<(Value, T)> {
        let copy = T::from_value(&machine.read(&pointer)?)?;
        Ok((pointer, copy))
    }

    fn view(held: &'a mut (Value, T)) -> Evaluated<&'a mut T> {
        Ok(&mut held.1)
    }

    fn release((pointer, copy): (Value, T), machine: &mut Machine) -> Evaluated<()> {
        machine.write(&pointer, copy.to_value()).map(drop)
    }
}

/// Implements `Data` for types that each have a variant of `Value`.
macro_rules! scalars {
    ($($ty:ty: $variant:ident;)*) => {$(
        impl Data for $ty {
            #[inline]
            fn from_value(value: &Value) -> Evaluated<Self> {
                if let Value::$variant(inner) = *value { Ok(inner) } else { Value::wrong_kind(stringify!($ty)) }
            }

            #[inline]
            fn to_value(self) -> Value {
                Value::$variant(self)
            }
        }
    )*};
}
scalars! { bool: Bool; char: Char; f32: F32; f64: F64; Entity: Entity; }

macro_rules! integers {
    ($($ty:ty: $int:ident;)*) => {$(
        impl Data for $ty {
            #[inline]
            fn from_value(value: &Value) -> Evaluated<Self> {
                if let Value::Int(number, _) = *value { Ok(number as Self) } else { Value::wrong_kind(stringify!($ty)) }
            }

            #[inline]
            fn to_value(self) -> Value {
                Value::Int(self as i64, IntType::$int)
            }
        }
    )*};
}
integers! { u8: U8; u16: U16; u32: U32; u64: U64; usize: Usize; i8: I8; i16: I16; i32: I32; i64: I64; isize: Isize; }

impl Data for Value {
    #[inline]
    fn from_value(value: &Value) -> Evaluated {
        Ok(value.clone())
    }

    #[inline]
    fn to_value(self) -> Value {
        self
    }
}

impl Data for () {
    fn from_value(_: &Value) -> Evaluated<()> {
        Ok(())
    }

    #[inline]
    fn to_value(self) -> Value {
        Value::UNIT
    }
}

impl Data for String {
    fn from_value(value: &Value) -> Evaluated<Self> {
        value.as_str().map(str::to_owned)
    }

    fn to_value(self) -> Value {
        Value::string(self)
    }
}

impl<T: Data> Data for Option<T> {
    fn from_value(value: &Value) -> Evaluated<Self> {
        value.fields()?.first().map(T::from_value).transpose()
    }

    #[inline]
    fn to_value(self) -> Value {
        Value::option(self.map(T::to_value))
    }
}

impl<T: Data, E: Data> Data for Result<T, E> {
    fn from_value(value: &Value) -> Evaluated<Self> {
        Ok(match value.as_result()? {
            Ok(value) => Ok(T::from_value(&value)?),
            Err(error) => Err(E::from_value(&error)?),
        })
    }

    fn to_value(self) -> Value {
        Value::result(self.map(T::to_value).map_err(E::to_value))
    }
}

impl<T: Data> Data for Vec<T> {
    fn from_value(value: &Value) -> Evaluated<Self> {
        value.fields()?.iter().map(T::from_value).collect()
    }

    fn to_value(self) -> Value {
        Value::list(self.into_iter().map(T::to_value).collect())
    }
}

impl<T: Data, const LENGTH: usize> Data for [T; LENGTH] {
    fn from_value(value: &Value) -> Evaluated<Self> {
        Vec::from_value(value)?.try_into().or_else(|_| Value::wrong_kind("[_; _]"))
    }

    fn to_value(self) -> Value {
        Vec::from(self).to_value()
    }
}

macro_rules! tuples {
    ($($part:ident $index:tt),*) => {
        impl<$($part: Data),*> Data for ($($part,)*) {
            fn from_value(value: &Value) -> Evaluated<Self> {
                Ok(($($part::from_value(value.item($index)?)?,)*))
            }

            fn to_value(self) -> Value {
                Value::tuple([$(self.$index.to_value()),*])
            }
        }
    };
}
tuples!(A 0, B 1);
tuples!(A 0, B 1, C 2);
tuples!(A 0, B 1, C 2, D 3);

/// Implements `Data` for structs that a section declares with the same fields, in the same order.
macro_rules! structs {
    ($($ty:ty { $($field:ident),* })*) => {$(
        impl crate::library::Data for $ty {
            #[inline]
            fn from_value(value: &crate::run::Value) -> crate::run::Evaluated<Self> {
                let [$($field),*] = value.fields()? else {
                    return crate::run::Value::wrong_kind(stringify!($ty));
                };
                Ok(Self { $($field: crate::library::Data::from_value($field)?),* })
            }

            #[inline]
            fn to_value(self) -> crate::run::Value {
                crate::run::Value::tuple([$(crate::library::Data::to_value(self.$field)),*])
            }
        }
    )*};
}
pub(crate) use structs;

/// Implements `Data` for an enum that has no fields, and gives the text of its declaration. The
/// enum's `#[default]` variant must be listed first. Any variant that is not listed becomes the first.
macro_rules! enumeration {
    ($constant:ident = $attributes:literal, $ty:ident { $($variant:ident)* }) => {
        const $constant: &str = concat!($attributes, " enum ", stringify!($ty), " { ", $(stringify!($variant), ", ",)* "}");

        impl crate::library::Data for $ty {
            fn from_value(value: &crate::run::Value) -> crate::run::Evaluated<Self> {
                crate::library::variant_from(&[$($ty::$variant),*], value)
            }

            fn to_value(self) -> crate::run::Value {
                crate::library::variant_to(&[$($ty::$variant),*], self)
            }
        }
    };
}
pub(crate) use enumeration;

pub fn variant_from<T: Copy>(variants: &[T], value: &Value) -> Evaluated<T> {
    variants
        .get(value.variant()?.index())
        .map_or_else(|| Value::wrong_kind("enum"), |&variant| Ok(variant))
}

pub fn variant_to<T: PartialEq>(variants: &[T], wanted: T) -> Value {
    Value::Unit(VariantIndex(
        variants.iter().position(|variant| *variant == wanted).unwrap_or(0) as u32
    ))
}

impl Data for Ordering {
    fn from_value(value: &Value) -> Evaluated<Self> {
        variant_from(&[Self::Less, Self::Equal, Self::Greater], value)
    }

    fn to_value(self) -> Value {
        variant_to(&[Self::Less, Self::Equal, Self::Greater], self)
    }
}

/// Implements `Data` for types that a script holds whole. After a `:`, `Eq` or `Ord` lets it compare them.
macro_rules! opaque {
    (@methods) => {};
    (@methods Eq) => {
        fn equals(&self, other: &dyn std::any::Any) -> bool {
            other.downcast_ref() == Some(self)
        }
    };
    (@methods Ord) => {
        crate::library::opaque!(@methods Eq);

        fn is_less(&self, other: &dyn std::any::Any) -> Option<bool> {
            other.downcast_ref::<Self>().map(|other| self < other)
        }
    };
    ($($ty:ty $(: $comparison:ident)?),*) => {$(
        impl crate::run::Opaque for $ty {
            crate::library::opaque!(@methods $($comparison)?);
        }

        impl crate::library::Data for $ty {
            fn from_value(value: &crate::run::Value) -> crate::run::Evaluated<Self> {
                value.as_opaque().cloned()
            }

            fn to_value(self) -> crate::run::Value {
                crate::run::Value::opaque(self)
            }
        }
    )*};
}
pub(crate) use opaque;

/// Any of the library's errors. It keeps only what the real one prints.
#[derive(Clone, PartialEq)]
pub struct ErrorValue {
    pub debug: String,
    pub display: String,
}

opaque!(ErrorValue: Eq);

impl ErrorValue {
    pub fn new(error: impl fmt::Debug + fmt::Display) -> Self {
        Self { debug: format!("{error:?}"), display: error.to_string() }
    }
}

impl fmt::Debug for ErrorValue {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.debug)
    }
}

impl fmt::Display for ErrorValue {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.display)
    }
}

/// Prints a type's values with the real type's `Debug`.
pub const fn debug_as<T: Data + fmt::Debug>() -> NativeFormat {
    NativeFormat {
        debug: |value, formatter| T::from_value(value).map_err(|_| fmt::Error)?.fmt(formatter),
        display: None,
    }
}

/// Prints a type's values with the real type's `Debug` and `Display`.
pub const fn display_as<T: Data + fmt::Debug + fmt::Display>() -> NativeFormat {
    NativeFormat {
        display: Some(|value, formatter| {
            fmt::Display::fmt(&T::from_value(value).map_err(|_| fmt::Error)?, formatter)
        }),
        ..debug_as::<T>()
    }
}
