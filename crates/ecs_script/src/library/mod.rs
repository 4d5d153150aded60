//! The types and functions of Rust's standard library, and Bevy's math and time, that a script may use.
//!
//! A function is defined once, inside [`methods!`] or [`bindings!`]. The checker reads its signature,
//! the machine runs its body, and its doc comment becomes its line in `reference.md`.
//!
//! # Functions
//!
//! | Written | Is |
//! |---|---|
//! | `fn push(this: &mut Vec<T>, …)` | a method. `this` is `self`, `&self` or `&mut self` as the real one has it |
//! | `fn Vec::new()` | an associated function. `Type::default` and `Type::from` implement those traits |
//! | `fn Vec2::ZERO() -> Vec2` | a constant, because its name is in capitals |
//! | `fn std::mem::swap(…)` | a function of a module. `prelude` in a path puts it in the crate's prelude |
//! | `fn add(this: Vec2, other: Vec2)` | an operator: `add`, `sub`, `mul`, `div`, `rem`, `neg`, `add_assign`, `index` |
//! | `fn into_iter(this: &[T])` | what `for` does with that type |
//! | `fn parse<T>(…)` | a function whose calls may name `T`, as in `parse::<u8>()` |
//!
//! Several functions may have one name. A method is chosen by the type of `this`, and an operator or
//! a `from` by the types of all of its arguments. A method whose `this` is a bare `T` or `&T` is tried last.
//!
//! A function that is seldom used is written in the subset itself, among a section's declarations. That is
//! slower to run, and much smaller to download. It is a method if its first parameter is `self: Type`.
//!
//! # Signatures
//!
//! | In a signature | Stands for |
//! |---|---|
//! | `T`, `U`, `V`, `K`, `E`, `R` | any type |
//! | `I`, `J`, `F`, `N` | any integer, another, any float, and any number. `I::MAX` belongs to every integer type |
//! | `Unsigned<I>` | the unsigned integer as wide as `I` |
//! | `ParseErrorFor<T>` | the error of parsing a `T`, which a script may have chosen in an `impl FromStr` |
//! | `[T]`, `str` | as `this`, also an array, a `Vec`, a `VecDeque` or a `String` |
//! | `Array<T>` | an array of any length |
//! | `Fn<A, B, R>` | a closure that takes `A` and `B`, and returns `R` |
//! | `Iterator<T>` | an iterator. As an argument or a closure's result, anything that `for` can loop over |
//! | `Eq<T>`, `Ord<T>`, `PartialOrd<T>`, `Hash<T>`, `Clone<T>`, `Copy<T>`, `Debug<T>` | a `T` that has that trait |
//! | `MaybeRef<T>` | a `T` or a `&T`. A `str` counts as a `String`, and a slice as a `Vec` |
//! | `ImplInto<T>` | a `T`, or anything that a `T::from` takes. The checker calls that first |
//! | `FromIterator<U, T>` | a `U` that can be collected from items of type `T` |
//! | `Extend<U, T>` | the same, but a list may also copy its items from references |
//! | `Try<R, T>` | an `R` that is an `Option<T>` or a `Result<T, E>` |
//! | `TypeOf<T>`, `DefaultOf<T>` | no argument: the checker passes a witness for `Machine::type_of` |
//!
//! # Types
//!
//! A section declares its types in Rust's syntax, under the path of their module. A struct with fields
//! is a [`Value::Record`](crate::run::Value::Record) of them in that order. A field whose name starts
//! with `_` is hidden. `#[derive(…)]` lists its traits, `Display` and Bevy's too.
//!
//! | Attribute | Means |
//! |---|---|
//! | `#[prelude]` | the crate's prelude has it |
//! | `#[opaque]` | a script cannot build it or look inside |
//! | `#[deref(T)]` | `*` gives the same value as a `T`. `#[pointer(T)]`: it points at a `T` |

mod convert;
mod engine;
mod standard;

use crate::run::{NativeFormat, NativeFunction};

pub use self::{
    convert::*,
    engine::Color,
    standard::{Order, sorted_indices},
};

pub const SECTIONS: &[&[Section]] = &[standard::SECTIONS, engine::SECTIONS];

/// Some types and functions that belong together.
pub struct Section {
    pub title: &'static str,
    /// `std`, `bevy`, `bevy_egui` or `egui`. A name in a signature is looked for in this crate first.
    pub crate_name: &'static str,
    /// The path of a module within the crate, and the declarations of its types and aliases.
    pub types: &'static [(&'static str, &'static str)],
    pub functions: &'static [&'static [Native]],
    /// The types that are printed as the real ones are, by their names.
    pub formats: &'static [(&'static str, NativeFormat)],
}

pub struct Native {
    /// Its name, with the type or the module before it if it is no method.
    pub path: &'static str,
    /// What follows the name.
    pub signature: &'static str,
    pub summary: Option<&'static str>,
    pub function: NativeFunction,
}

/// Makes a list of functions that work on values as they are. In a body, each parameter is a mutable
/// `Value`, and the name before the first `;` is the `&mut Machine`. A body gives anything that is
/// [`IntoValue`], and may use `?` or `return Err(…)`.
macro_rules! methods {
    ($machine:ident; $(
        $(#[doc = $summary:literal])?
        fn $($path:ident)::+ $(<$($generic:ident),+>)? ($($parameter:ident: $ty:ty),*) $(-> $result:ty)?
        $body:block
    )*) => {
        &[$(crate::library::Native {
            path: stringify!($($path)::+),
            signature: stringify!($(<$($generic),+>)? ($($parameter: $ty),*) $(-> $result)?),
            summary: [$(Some($summary),)? None][0],
            #[allow(unused, reason = "not every function needs the machine, or changes its arguments")]
            function: |$machine, mut slot| {
                $(let mut $parameter = $machine.take_argument(&mut slot);)*
                let result = $body;
                crate::library::IntoValue::into_value(result, $machine)
            },
        }),*]
    };
}
pub(crate) use methods;

/// Makes a list of functions that work on real Rust values. Each type in a signature is a real type
/// here, and an [`Argument`]. A function whose body is `{ .. }` calls the real function of that name,
/// so rustc checks its signature. With no parameters, `{ const }` gives the real constant.
macro_rules! bindings {
    (@call $($path:ident)::+, (), { const }) => { $($path)::+ };
    (@call $method:ident, ($this:ident $(, $rest:ident)*), { .. }) => { $this.$method($($rest),*) };
    (@call $($path:ident)::+, ($($parameter:ident),*), { .. }) => { $($path)::+($($parameter),*) };
    (@call $($path:ident)::+, ($($parameter:ident),*), $body:block) => { $body };
    ($machine:ident; $(
        $(#[doc = $summary:literal])?
        fn $($path:ident)::+ ($($parameter:ident: $ty:ty),*) $(-> $result:ty)? { $($body:tt)* }
    )*) => {
        &[$(crate::library::Native {
            path: stringify!($($path)::+),
            signature: stringify!(($($parameter: $ty),*) $(-> $result)?),
            summary: [$(Some($summary),)? None][0],
            #[allow(unused, clippy::let_unit_value, reason = "not every function needs all of this")]
            function: |$machine, mut slot| {
                use crate::library::{Argument, IntoValue};
                $(let $parameter = $machine.take_argument(&mut slot);)*
                $(let mut $parameter = <$ty as Argument<_>>::hold($parameter, $machine)?;)*
                let result = {
                    $(let mut $parameter = <$ty as Argument<_>>::view(&mut $parameter)?;)*
                    let result $(: $result)? =
                        crate::library::bindings!(@call $($path)::+, ($($parameter),*), { $($body)* });
                    IntoValue::into_value(result, $machine)?
                };
                $(<$ty as Argument<_>>::release($parameter, $machine)?;)*
                Ok(result)
            },
        }),*]
    };
}
pub(crate) use bindings;
