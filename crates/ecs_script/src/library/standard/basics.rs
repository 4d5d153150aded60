//! `Box`, `bool`, `std::mem`, and the functions that the standard macros call.

use super::support::{default_of, panicked, produce};
use crate::{
    library::{Native, methods},
    run::{Evaluated, Machine, Value},
};

/// Printing takes about as long as this many instructions.
const STEPS_PER_PRINT: usize = 300;

pub const TYPES: &[(&str, &str)] = &[
    (
        "boxed",
        "#[prelude] #[opaque] #[deref(T)]
    #[derive(DerefMut, Clone, Debug, Default, Display, PartialEq, Eq, PartialOrd, Ord, Hash)]
    struct Box<T>;",
    ),
    ("mem", "#[opaque] #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)] struct Discriminant;"),
];

pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Puts a value in a box.
    fn Box::new(value: T) -> Box<T> { value }

    /// Borrows what is in the box.
    fn as_ref(this: &Box<T>) -> &T { this }

    /// Borrows what is in the box, to change it.
    fn as_mut(this: &mut Box<T>) -> &mut T { this }

    /// Returns `Some(value)` if this is true.
    fn then_some(this: bool, value: T) -> Option<T> { this.as_bool()?.then_some(value) }

    /// Returns `Some` of the closure's result if this is true.
    fn then(this: bool, make: Fn<T>) -> Option<T> {
        this.as_bool()?.then(|| produce(machine, &mut make)).transpose()?
    }

    /// Exchanges two values.
    fn std::mem::swap(first: &mut T, second: &mut T) {
        let value = machine.write(&first, Value::UNIT)?;
        let value = machine.write(&second, value)?;
        machine.write(&first, value)?;
    }

    /// Returns the value, and leaves the default in its place.
    fn std::mem::take(place: &mut T, default: DefaultOf<T>) -> T {
        let default = default_of(machine, &default)?;
        machine.write(&place, default)?
    }

    /// Returns the value, and leaves another in its place.
    fn std::mem::replace(place: &mut T, value: T) -> T { machine.write(&place, value)? }

    /// Gives up a value.
    fn std::mem::drop(value: T) {}

    /// Gives up a value.
    fn std::prelude::drop(value: T) {}

    /// Does the work of `print!`.
    fn std::macros::print(text: String) { print(machine, text.as_str()?)? }

    /// Does the work of `println!`.
    fn std::macros::println(text: String) {
        print(machine, text.as_str()?)?;
        machine.state.output.end_line();
    }

    /// Does the work of `panic!`.
    fn std::macros::panic(message: String) { Err::<(), _>(panicked(message.as_str()?))? }

    /// Does the work of `Default::default`.
    fn std::macros::default<T>(ty: DefaultOf<T>) -> T {
        let ty = machine.type_of(&ty)?;
        machine.default_value(ty)?
    }

    /// Does the work of `vec![item; count]`.
    fn std::macros::repeat(item: T, count: usize) -> Vec<T> {
        machine.memory.allocate(count.as_usize()?)?;
        Value::list(vec![item; count.as_usize()?])
    }

    /// Returns a value that tells only which variant this is.
    fn std::mem::discriminant(value: &T) -> Discriminant { value.variant()?.0 }

    /// Copies a value of any type, for the functions that are written in the subset.
    fn std::macros::copy(value: &T) -> T { value }
};

/// Writes to the output, and ends a line at each line break.
fn print(machine: &mut Machine, text: &str) -> Evaluated<()> {
    machine.spend(text.len())?;
    for (index, line) in text.split('\n').enumerate() {
        machine.spend(STEPS_PER_PRINT)?;
        if index > 0 {
            machine.state.output.end_line();
        }
        machine.state.output.write(line);
    }
    Ok(())
}
