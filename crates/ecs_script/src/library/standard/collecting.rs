//! The methods that gather the items of an iterator into a collection.

use super::{
    heaps::heap_of,
    lists::push,
    strings::concatenate,
    support::{into_items, pair, passes},
    tables::{Arrangement, unzip},
};
use crate::{
    diagnostics::ErrorKind,
    ir::{BinaryOperator, Type, TypeKind, VariantIndex},
    library::{Native, methods},
    run::{Evaluated, Machine, Value, cast},
};

pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Gathers the items into a collection, or into an `Option` or a `Result` of one.
    fn collect<U>(this: Iterator<T>, target: TypeOf<U>) -> FromIterator<U, T> {
        let target = machine.type_of(&target)?;
        match target.kind {
            TypeKind::Option => try_collect(machine, &mut this, VariantIndex::SOME, target)?,
            TypeKind::Result => try_collect(machine, &mut this, VariantIndex::OK, target)?,
            _ => machine.collect(&mut this).and_then(|items| build(machine, items, target))?,
        }
    }

    /// Adds the numbers up, or returns the first `None`.
    fn sum<R>(this: Iterator<Option<MaybeRef<N>>>, ty: TypeOf<N>) -> Option<N> {
        try_sum(machine, &mut this, VariantIndex::SOME, &ty)?
    }

    /// Adds the numbers up, or returns the first `Err`.
    fn sum<R>(this: Iterator<Result<MaybeRef<N>, E>>, ty: TypeOf<N>) -> Result<N, E> {
        try_sum(machine, &mut this, VariantIndex::OK, &ty)?
    }

    /// Gathers the items that pass the test into one collection, and the rest into another.
    fn partition<U>(this: Iterator<T>, test: Fn<&T, bool>, target: TypeOf<U>)
        -> (Extend<U, T>, U)
    {
        let (mut passed, mut failed) = (Vec::new(), Vec::new());
        for item in machine.collect(&mut this)? {
            let has_passed = passes(machine, &mut test, item.clone())?;
            if has_passed { passed.push(item) } else { failed.push(item) }
        }
        let target = machine.type_of(&target)?;
        pair(build(machine, passed, target)?, build(machine, failed, target)?)
    }

    /// Gathers the first parts of pairs into one collection, and the second parts into another.
    fn unzip(this: Iterator<(K, V)>, first_target: TypeOf<U>, second_target: TypeOf<R>)
        -> (FromIterator<U, K>, FromIterator<R, V>)
    {
        let pairs = machine.collect(&mut this)?;
        let (firsts, seconds) = unzip(machine, &pairs)?;
        let firsts = build(machine, firsts, machine.type_of(&first_target)?)?;
        pair(firsts, build(machine, seconds, machine.type_of(&second_target)?)?)
    }
};

/// Adds up the numbers inside the items, unless one of them is not of the variant `success`.
fn try_sum(
    machine: &mut Machine,
    iterator: &mut Value,
    success: VariantIndex,
    witness: &Value,
) -> Evaluated {
    let mut total = cast(&Value::F64(-0.0), machine.type_of(witness)?.kind)?;
    while let Some(item) = machine.next(iterator)? {
        match item.part(0) {
            Some(number) if item.variant()? == success => {
                total = machine.operate(BinaryOperator::Add, &total, number)?;
            }
            _ => return Ok(item),
        }
    }
    Ok(Value::record(success, [total]))
}

/// Makes a collection of the type `target`.
fn build(machine: &mut Machine, items: Vec<Value>, target: &Type) -> Evaluated {
    let definitions = &machine.code.definitions;
    let name = definitions.of(target.kind).map_or("", |definition| &definition.name);
    match name {
        "Vec" | "VecDeque" | "Box" => Ok(Value::list(items)),
        "String" => concatenate(machine, &items, ""),
        "HashMap" => Arrangement::Hashed.map_of(machine, &items, &target.inner()),
        "BTreeMap" => Arrangement::Sorted.map_of(machine, &items, &target.inner()),
        "HashSet" => Arrangement::Hashed.set_of(machine, &items, &target.inner()),
        "BTreeSet" => Arrangement::Sorted.set_of(machine, &items, &target.inner()),
        "BinaryHeap" => heap_of(machine, &items, &target.inner()),
        _ if target.is_unit() => Ok(Value::UNIT),
        _ => {
            let name = target.name(definitions);
            Err(ErrorKind::MissingTrait { name, what: "FromIterator".to_owned() }.into())
        }
    }
}

/// Collects what is inside each `Some` or `Ok`, but stops at a `None` or an `Err` and returns that.
fn try_collect(
    machine: &mut Machine,
    iterator: &mut Value,
    success: VariantIndex,
    target: &Type,
) -> Evaluated {
    let (failure, items) = machine.with_temporary(Value::list(Vec::new()), |machine, items| {
        while let Some(item) = machine.next(iterator)? {
            if item.variant()? != success {
                return Ok(Some(item));
            }
            push(machine, &Value::Pointer(items), item.item(0)?.clone())?;
        }
        Ok(None)
    })?;
    if let Some(failure) = failure {
        return Ok(failure);
    }
    let items = into_items(machine, items)?;
    Ok(Value::record(success, [build(machine, items, &target.inner())?]))
}
