//! Lets a script hold those of egui's values that are too large to copy at every call.

use std::{any::type_name, fmt, ops::Deref, sync::Arc};

use crate::{
    library::Data,
    run::{Evaluated, Opaque, Value},
};

/// A real value that all of a script's copies of it share.
pub struct Shared<T>(Arc<T>);

impl<T> Shared<T> {
    pub fn new(real: T) -> Self {
        Self(Arc::new(real))
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> fmt::Debug for Shared<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(type_name::<T>())
    }
}

impl<T: Send + Sync + 'static> Opaque for Shared<T> {}

/// The value may also be a struct with some visible fields, whose last field is the real value.
impl<T: Send + Sync + 'static> Data for Shared<T> {
    fn from_value(value: &Value) -> Evaluated<Self> {
        Ok(Self(Arc::clone(&hidden_field(value).as_opaque::<Self>()?.0)))
    }

    fn to_value(self) -> Value {
        Value::opaque(self)
    }
}

/// Returns the last field of a struct, or any other value itself.
pub fn hidden_field(value: &Value) -> &Value {
    match value {
        Value::Record(_, fields) => fields.last().unwrap_or(value),
        _ => value,
    }
}

/// Implements `Data` for structs of which a script sees only some fields. A section declares those
/// in the same order, and then a hidden one that keeps the rest.
macro_rules! partial_structs {
    ($($ty:ty { $($field:ident),* })*) => {$(
        impl crate::library::Data for $ty {
            fn from_value(value: &crate::run::Value) -> crate::run::Evaluated<Self> {
                let [$($field,)* rest] = value.fields()? else {
                    return crate::run::Value::wrong_kind(stringify!($ty));
                };
                let mut whole = Self::clone(&*super::shared::Shared::from_value(rest)?);
                $(whole.$field = crate::library::Data::from_value($field)?;)*
                Ok(whole)
            }

            fn to_value(self) -> crate::run::Value {
                crate::run::Value::tuple([
                    $(crate::library::Data::to_value(self.$field.clone()),)*
                    super::shared::Shared::new(self).to_value(),
                ])
            }
        }
    )*};
}
pub(super) use partial_structs;
