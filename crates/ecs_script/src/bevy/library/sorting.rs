//! Sorts the rows of a query by a *lens*, which names the components that decide the order.

use crate::{
    diagnostics::ErrorKind,
    ir::{Type, TypeKind},
    library::{Native, Order, methods, sorted_indices},
    run::{Evaluated, Iter, Machine, Value},
};

/// Picks what a lens asks for out of a row. It returns `None` if the row does not have it.
fn view(machine: &mut Machine, row: &Value, ty: &Type, lens: &Type) -> Evaluated<Option<Value>> {
    machine.spend(10)?;
    if ty == lens {
        return Ok(Some(row.clone()));
    }
    if lens.kind == TypeKind::Tuple {
        let parts = lens.arguments.iter().map(|part| view(machine, row, ty, part));
        return Ok(parts.collect::<Evaluated<Option<Vec<_>>>>()?.map(Value::tuple));
    }
    if ty.kind == TypeKind::Mut && *lens == TypeKind::Ref.of([ty.inner()]) {
        return machine.read(row).map(Some);
    }
    if ty.kind == TypeKind::Tuple {
        for (part, ty) in row.fields()?.iter().zip(ty.arguments.iter()) {
            if let Some(found) = view(machine, part, ty, lens)? {
                return Ok(Some(found));
            }
        }
    }
    Ok(None)
}

/// `types` are the witnesses of a row and of the lens. `key` is a closure that takes the lens.
fn sort(
    machine: &mut Machine,
    mut rows: Value,
    types: [&Value; 2],
    mut key: Option<Value>,
    mut order: Order,
) -> Evaluated<Iter> {
    let ty = machine.type_of(types[0])?;
    let lens = machine.type_of(types[1])?;
    let rows = machine.collect(&mut rows)?;
    machine.memory.allocate(2 * rows.len())?;
    let mut keys = Vec::new();
    for row in &rows {
        let seen = view(machine, row, ty, lens)?.ok_or_else(|| {
            ErrorKind::unsupported(format!("sort::<{}>", lens.name(&machine.code.definitions)))
        })?;
        keys.push(match &mut key {
            Some(key) => machine.call_closure(key, [seen])?,
            None => seen,
        });
    }
    let indices = sorted_indices(machine, &keys, &mut order)?;
    Iter::over(Value::list(indices.into_iter().map(|index| rows[index].clone()).collect()))
}

pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Sorts a query's rows by some of the data that it fetches, as in `sort::<&Name>()`.
    fn sort<U>(this: Iterator<T>, row: TypeOf<T>, lens: TypeOf<Ord<U>>) -> Iterator<T> {
        sort(machine, this, [&row, &lens], None, Order::of(machine, &lens)?)?
    }
    /// Sorts a query's rows in the order that the closure gives.
    fn sort_by<U>(this: Iterator<T>, compare: Fn<&U, &U, Ordering>, row: TypeOf<T>, lens: TypeOf<U>) -> Iterator<T> {
        sort(machine, this, [&row, &lens], None, Order::By(compare))?
    }
    /// Sorts a query's rows by what the closure returns for each.
    fn sort_by_key<U, K>(
        this: Iterator<T>, key: Fn<&U, Ord<K>>, row: TypeOf<T>, lens: TypeOf<U>, ty: TypeOf<K>
    ) -> Iterator<T> {
        sort(machine, this, [&row, &lens], Some(key), Order::of(machine, &ty)?)?
    }
};
