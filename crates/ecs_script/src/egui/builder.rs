//! What all of egui's builders, such as `Window` and `Button`, have in common.

use super::{cost, shared::Shared};
use crate::{
    library::Data,
    run::{Evaluated, Machine, Object, Value},
};

/// A real builder, with whatever has to be known about it when it is shown and cannot be asked of
/// it.
pub struct Builder<T, Notes = ()> {
    pub real: T,
    pub notes: Notes,
}

impl<T: 'static, Notes: 'static> Object for Builder<T, Notes> {}

impl<T, Notes> Builder<T, Notes> {
    pub fn new(machine: &mut Machine, real: T, notes: Notes) -> Evaluated<Self> {
        machine.spend(cost::COPY)?;
        Ok(Self { real, notes })
    }

    pub fn map(self, change: impl FnOnce(T) -> T) -> Self {
        Self { real: change(self.real), notes: self.notes }
    }
}

/// Makes a list of a [`Builder`]'s methods that each call the real method of the same name. An
/// argument goes through the function that is named after its `=>`.
macro_rules! setters {
    ($builder:ident: $(fn $name:ident($($parameter:ident: $ty:ty $(=> $tame:path)?),*);)*) => {
        crate::library::bindings! { machine; $(
            fn $name(this: $builder $(, $parameter: $ty)*) -> $builder {
                machine.spend(super::cost::QUESTION)?;
                $($(let $parameter = $tame($parameter);)?)*
                this.map(|real| real.$name($($parameter),*))
            }
        )*}
    };
}
pub(super) use setters;

/// This takes the place of a [`Builder`] where the real one can be cloned.
#[derive(Clone)]
pub struct Reusable<T>(pub T);

impl<T> Reusable<T> {
    pub fn map(self, change: impl FnOnce(T) -> T) -> Self {
        Self(change(self.0))
    }
}

impl<T: Clone + Send + Sync + 'static> Data for Reusable<T> {
    fn from_value(value: &Value) -> Evaluated<Self> {
        Ok(Self(T::clone(&*Shared::from_value(value)?)))
    }

    fn to_value(self) -> Value {
        Shared::new(self.0).to_value()
    }
}
