//! Small helpers that the whole standard library shares.

use std::ops::Range;

use crate::{
    diagnostics::ErrorKind,
    run::{Evaluated, Iter, Machine, Value},
};

const MAX_PANIC_LENGTH: usize = 200;

/// Makes the error that stands for a panic with this message.
#[cold]
pub fn panicked(message: &str) -> Box<ErrorKind> {
    ErrorKind::Panicked { message: message.chars().take(MAX_PANIC_LENGTH).collect() }.into()
}

/// Stops the script unless the condition holds, as `assert!` would.
pub fn require(condition: bool, message: &str) -> Evaluated<()> {
    if condition { Ok(()) } else { Err(panicked(message)) }
}

/// Calls a closure that takes nothing.
pub fn produce(machine: &mut Machine, closure: &mut Value) -> Evaluated {
    machine.call_closure(closure, [])
}

/// Calls a closure that takes one argument.
pub fn apply(machine: &mut Machine, closure: &mut Value, argument: Value) -> Evaluated {
    machine.call_closure(closure, [argument])
}

/// Calls a closure that takes two arguments.
pub fn apply_to_both(
    machine: &mut Machine,
    closure: &mut Value,
    first: Value,
    second: Value,
) -> Evaluated {
    machine.call_closure(closure, [first, second])
}

/// Calls a closure that answers yes or no.
pub fn passes(machine: &mut Machine, test: &mut Value, argument: Value) -> Evaluated<bool> {
    apply(machine, test, argument)?.as_bool()
}

/// Makes the default value of the type that a `DefaultOf<T>` stands for.
pub fn default_of(machine: &mut Machine, witness: &Value) -> Evaluated {
    machine.default_value(machine.type_of(witness)?)
}

/// Makes a tuple of two values.
pub fn pair(first: Value, second: Value) -> Value {
    Value::tuple([first, second])
}

/// Borrows the value that a `&mut` points at.
pub fn pointee<'m>(machine: &'m Machine, pointer: &Value) -> Evaluated<&'m Value> {
    machine.memory.get(&pointer.as_place()?).ok_or_else(|| ErrorKind::DanglingReference.into())
}

/// Makes a `&mut` to a field, an item or a map's value within what `pointer` points at.
pub fn pointer_to_part(machine: &mut Machine, pointer: &Value, index: usize) -> Evaluated {
    Ok(Value::Pointer(machine.memory.part(pointer.as_place()?, index)?))
}

/// Returns the length of the list or the slice that a `&mut` points at.
pub fn length_at(machine: &Machine, pointer: &Value) -> Evaluated<usize> {
    Ok(machine.memory.items(pointer.as_place()?)?.len())
}

/// Borrows the `Vec` that a `&mut` points at.
pub fn list_at<'m>(machine: &'m mut Machine, pointer: &Value) -> Evaluated<&'m mut Vec<Value>> {
    machine.memory.list_mut(pointer.as_place()?)
}

/// Pays for a new list, and copies the items into it.
pub fn new_list(machine: &mut Machine, items: &[Value]) -> Evaluated {
    machine.memory.allocate(items.len() + 2)?;
    Ok(Value::list(items.to_vec()))
}

/// Pays for a new text, and copies it.
pub fn new_text(machine: &mut Machine, text: &str) -> Evaluated {
    machine.memory.allocate_text(text.len())?;
    Ok(Value::string(text))
}

/// Takes the items out of a list, and copies them only if another value shares them.
pub fn into_items(machine: &mut Machine, list: Value) -> Evaluated<Vec<Value>> {
    if let Value::List(items) = &list
        && !items.is_unique()
    {
        machine.memory.allocate(items.len())?;
    }
    list.into_items()
}

/// Makes an iterator over items that have been paid for.
pub fn iterate(items: Vec<Value>) -> Evaluated<Iter> {
    Iter::over(Value::list(items))
}

/// Returns the indices that a range picks, or the error at which slicing would panic.
pub fn indices_within(range: &Value, length: usize) -> Evaluated<Range<usize>> {
    range.as_indices(length)?.ok_or_else(|| ErrorKind::RangeOutOfBounds { length }.into())
}

/// Returns an index that is less than `length`, or the error at which indexing would panic.
pub fn index_below(index: &Value, length: usize) -> Evaluated<usize> {
    let index = index.as_usize()?;
    if index < length { Ok(index) } else { Err(ErrorKind::OutOfBounds { index, length }.into()) }
}

/// Returns a position between two items, which may also be the very end.
pub fn index_up_to(index: &Value, length: usize) -> Evaluated<usize> {
    let index = index.as_usize()?;
    if index <= length { Ok(index) } else { Err(ErrorKind::OutOfBounds { index, length }.into()) }
}
