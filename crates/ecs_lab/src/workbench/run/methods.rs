//! The work of those of the library's methods that take more than a line.

use std::{cmp::Ordering, sync::Arc};

use bevy::prelude::Entity;

use super::{
    Machine, Operator, Value,
    iterators::{Adapter, Iter},
    library::Answer,
};
use crate::workbench::{
    fault::Fault,
    types::{FloatKind, IntKind},
};

pub(super) fn unit<T>(_: T) -> Value {
    Value::unit()
}

pub(super) fn none() -> Value {
    Value::option(None)
}

/// For a method that changes only the type.
pub(super) fn first(_: &mut Machine, arguments: &[Value]) -> Answer {
    Ok(arguments[0].clone())
}

pub(super) fn kind(number: &Value) -> IntKind {
    if let Value::Int(_, kind) = number { *kind } else { IntKind::I32 }
}

pub(super) fn saturated(number: i128, kind: IntKind) -> Value {
    Value::Int(number.clamp(kind.min(), kind.max()), kind)
}

pub(super) fn wrapped(number: i128, kind: IntKind) -> Value {
    Value::Int(kind.wrap(number), kind)
}

pub(super) fn float(arguments: &[Value], single: fn(f32) -> f32, double: fn(f64) -> f64) -> Answer {
    Ok(match arguments[0] {
        Value::Float(number, FloatKind::Single) => {
            Value::float(single(number as f32).into(), FloatKind::Single)
        }
        Value::Float(number, kind) => Value::float(double(number), kind),
        ref other => other.clone(),
    })
}

pub(super) fn extreme(
    machine: &mut Machine,
    arguments: &[Value],
    wanted: Ordering,
    of_floats: fn(f64, f64) -> f64,
) -> Answer {
    if let [Value::Float(a, kind), Value::Float(b, _)] = arguments {
        return Ok(Value::Float(of_floats(*a, *b), *kind));
    }
    let is_first = machine.compare(&arguments[0], &arguments[1])? == Some(wanted);
    Ok(arguments[usize::from(!is_first)].clone())
}

pub(super) fn clamp(machine: &mut Machine, arguments: &[Value]) -> Answer {
    let mut holds = |operator, a: usize, b: usize| {
        machine.operate(operator, &arguments[a], &arguments[b]).map(|it| it.is_true())
    };
    let (is_sound, is_under, is_over) = (
        holds(Operator::AtMost, 1, 2)?,
        holds(Operator::Less, 0, 1)?,
        holds(Operator::Greater, 0, 2)?,
    );
    if !is_sound {
        return Err(machine.at.fault("script-panicked", &[("message", "min > max")]));
    }
    Ok(arguments[usize::from(is_under) + 2 * usize::from(is_over)].clone())
}

/// For a signed number Rust gives an unsigned one, which a signature here cannot say.
pub(super) fn abs_diff(machine: &mut Machine, arguments: &[Value]) -> Answer {
    let kind = kind(&arguments[0]);
    if kind.is_signed() {
        return Err(machine.at.unsupported(&format!("{}::abs_diff", kind.name)));
    }
    Ok(Value::Int((arguments[0].int() - arguments[1].int()).abs(), kind))
}

pub(super) fn on_some(
    machine: &mut Machine,
    option: &Value,
    closure: &Value,
) -> Result<Option<Value>, Fault> {
    option.some().map(|value| machine.call_closure(closure, vec![value])).transpose()
}

pub(super) fn is_some_and(
    machine: &mut Machine,
    option: &Value,
    closure: &Value,
) -> Result<bool, Fault> {
    Ok(on_some(machine, option, closure)?.is_some_and(|answer| answer.is_true()))
}

pub(super) fn unwrap_or(_: &mut Machine, arguments: &[Value]) -> Answer {
    Ok(arguments[0].some().unwrap_or_else(|| arguments[1].clone()))
}

pub(super) fn contains(machine: &mut Machine, arguments: &[Value]) -> Answer {
    for item in arguments[0].parts() {
        if machine.are_equal(item, &arguments[1])? {
            return Ok(Value::Bool(true));
        }
    }
    Ok(Value::Bool(false))
}

pub(super) fn range_contains(machine: &mut Machine, arguments: &[Value]) -> Answer {
    let below = if arguments[0].variant_index() == 1 { Operator::AtMost } else { Operator::Less };
    let mut is_inside = true;
    for (operator, end) in [Operator::AtLeast, below].into_iter().zip(arguments[0].parts()) {
        is_inside &= machine.operate(operator, &arguments[1], end)?.is_true();
    }
    Ok(Value::Bool(is_inside))
}

pub(super) fn remove(machine: &mut Machine, arguments: &[Value]) -> Answer {
    let (index, length) = (arguments[1].index(), machine.read(&arguments[0])?.parts().len());
    machine.check_index(index, length)?;
    machine.spend(length / 8)?;
    machine.change_list(&arguments[0], |list| list.remove(index))
}

pub(super) fn retain(machine: &mut Machine, arguments: &[Value]) -> Answer {
    let kept = through(Adapter::Filter, &[machine.read(&arguments[0])?, arguments[1].clone()])?;
    let kept = collect(machine, &kept)?;
    machine.write(&arguments[0], Value::list(kept)).map(unit)
}

pub(super) fn key_of(machine: &mut Machine, item: &Value, key: Option<&Value>) -> Answer {
    key.map_or_else(|| Ok(item.clone()), |key| machine.call_closure(key, vec![item.clone()]))
}

/// A stable insertion sort, since comparing may end in a fault.
pub(super) fn sort(machine: &mut Machine, list: &Value, key: Option<&Value>) -> Answer {
    let mut sorted: Vec<(Value, Value)> = Vec::new();
    for item in machine.read(list)?.parts() {
        let key = key_of(machine, item, key)?;
        let (mut low, mut high) = (0, sorted.len());
        while low < high {
            let middle = low.midpoint(high);
            if machine.compare(&key, &sorted[middle].0)? == Some(Ordering::Less) {
                high = middle
            } else {
                low = middle + 1
            }
        }
        machine.spend((sorted.len() - low) / 16)?;
        sorted.insert(low, (key, item.clone()));
    }
    machine.write(list, Value::list(sorted.into_iter().map(|(_, item)| item).collect())).map(unit)
}

pub(super) fn boxed(items: &Value) -> Box<Iter> {
    Box::new(items.clone().into_iter())
}

pub(super) fn through(adapter: Adapter, arguments: &[Value]) -> Answer {
    Ok(Iter::Through(adapter, boxed(&arguments[0]), arguments[1].clone()).into())
}

pub(super) fn sliced(items: &Value, skip: usize, stride: usize, left: usize) -> Answer {
    Ok(Iter::Sliced { inner: boxed(items), skip, stride, left }.into())
}

pub(super) fn reversed(machine: &mut Machine, arguments: &[Value]) -> Answer {
    let items = boxed(&arguments[0]);
    if items.is_reversible() {
        Ok(Iter::Reversed(items).into())
    } else {
        Err(machine.fault("script-cannot-reverse"))
    }
}

pub(super) fn collect(machine: &mut Machine, items: &Value) -> Result<Vec<Value>, Fault> {
    let (mut items, mut list) = (boxed(items), Vec::new());
    while let Some(item) = items.next(machine)? {
        list.push(item);
    }
    Ok(list)
}

/// Rust's sum of no floats is -0.0, which is the zero that changes no other.
pub(super) fn sum(machine: &mut Machine, arguments: &[Value]) -> Answer {
    let mut total = match arguments[1] {
        Value::Float(_, kind) => Value::Float(-0.0, kind),
        ref zero => zero.clone(),
    };
    let mut items = boxed(&arguments[0]);
    while let Some(item) = items.next(machine)? {
        total = machine.operate(Operator::Add, &total, &item)?;
    }
    Ok(total)
}

pub(super) fn fold(machine: &mut Machine, arguments: &[Value]) -> Answer {
    let (mut items, mut total) = (boxed(&arguments[0]), arguments[1].clone());
    while let Some(item) = items.next(machine)? {
        total = machine.call_closure(&arguments[2], vec![total, item])?;
    }
    Ok(total)
}

/// Of equal items, Rust's `min` gives the first and its `max` the last.
pub(super) fn best(
    machine: &mut Machine,
    items: &Value,
    key: Option<&Value>,
    is_better: fn(Ordering) -> bool,
) -> Answer {
    let (mut items, mut best) = (boxed(items), None);
    while let Some(item) = items.next(machine)? {
        let key = key_of(machine, &item, key)?;
        if let Some((best_key, _)) = &best
            && !machine.compare(&key, best_key)?.is_some_and(is_better)
        {
            continue;
        }
        best = Some((key, item));
    }
    Ok(Value::option(best.map(|(_, item)| item)))
}

/// Advances the iterator that `pointer` points at.
pub(super) fn in_place<T>(
    machine: &mut Machine,
    pointer: &Value,
    work: impl FnOnce(&mut Iter, &mut Machine) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let mut items = machine.write(pointer, Value::unit())?.into_iter();
    let result = work(&mut items, machine)?;
    machine.write(pointer, items.into())?;
    Ok(result)
}

pub(super) struct Found {
    pub place: usize,
    pub item: Value,
    pub answer: Value,
}

/// The first item for which the closure's answer `is_it`.
pub(super) fn search(
    machine: &mut Machine,
    arguments: &[Value],
    is_it: fn(&Value) -> bool,
) -> Result<Option<Found>, Fault> {
    in_place(machine, &arguments[0], |items, machine| {
        let mut place = 0;
        while let Some(item) = items.next(machine)? {
            let answer = machine.call_closure(&arguments[1], vec![item.clone()])?;
            if is_it(&answer) {
                return Ok(Some(Found { place, item, answer }));
            }
            place += 1;
        }
        Ok(None)
    })
}

pub(super) fn rows(machine: &Machine, query: &Value) -> Result<Arc<Vec<(Entity, Value)>>, Fault> {
    let rows = if let Value::Query(index) = machine.read(query)? {
        machine.queries.get(index)
    } else {
        None
    };
    rows.cloned().ok_or_else(|| machine.fault("script-dangling"))
}

/// The row of the entity in `arguments` or, with no entity, the only row.
pub(super) fn row(
    machine: &mut Machine,
    arguments: &[Value],
    is_mutable: bool,
) -> Result<Option<Value>, Fault> {
    let rows = rows(machine, &arguments[0])?;
    machine.spend(rows.len() / 32)?;
    let found = match arguments.get(1) {
        Some(Value::Entity(entity)) => rows.iter().find(|row| row.0 == *entity),
        _ => rows.first().filter(|_| rows.len() == 1),
    };
    found
        .map(|(_, item)| if is_mutable { Ok(item.clone()) } else { read_only(machine, item) })
        .transpose()
}

/// A query's item with a value in place of each pointer.
pub(super) fn read_only(machine: &Machine, item: &Value) -> Answer {
    if !has_pointer(item) {
        return Ok(item.clone());
    }
    let Value::Parts(variant, parts) = item else {
        return machine.read(item);
    };
    Ok(Value::variant(
        *variant,
        parts.iter().map(|part| read_only(machine, part)).collect::<Result<_, _>>()?,
    ))
}

pub(super) fn has_pointer(item: &Value) -> bool {
    matches!(item, Value::Place(_)) || item.parts().iter().any(has_pointer)
}

pub(super) fn is_changed(machine: &mut Machine, arguments: &[Value]) -> Answer {
    Ok(Value::Bool(machine.freshness(&arguments[0]).is_changed))
}

pub(super) fn is_added(machine: &mut Machine, arguments: &[Value]) -> Answer {
    Ok(Value::Bool(machine.freshness(&arguments[0]).is_added))
}

pub(super) fn set_if_neq(machine: &mut Machine, arguments: &[Value]) -> Answer {
    let pointer = machine.read(&arguments[0])?;
    let differs = !machine.are_equal(&pointer, &arguments[1])?;
    if differs {
        machine.write(&pointer, arguments[1].clone())?;
    }
    Ok(Value::Bool(differs))
}
