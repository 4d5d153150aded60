//! Compares values with the help of their type, since a value does not show a `Reverse`, a
//! discriminant, or a script's own `impl` of `PartialEq`, `PartialOrd` or `Ord`.

use std::cmp::Ordering;

use crate::{
    ir::{Comparison, Trait, Type, TypeKind, VariantIndex},
    library::{Data, Native, methods},
    run::{Evaluated, Machine, Value},
};

pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Does the work of `==`.
    fn std::macros::equal(left: &T, right: &T, ty: TypeOf<T>) -> bool {
        are_equal(machine, &ty, &left, &right)?
    }

    /// Does the work of `!=`.
    fn std::macros::not_equal(left: &T, right: &T, ty: TypeOf<T>) -> bool {
        !are_equal(machine, &ty, &left, &right)?
    }

    /// Does the work of `<`.
    fn std::macros::less(left: &T, right: &T, ty: TypeOf<T>) -> bool {
        order(machine, &ty, &left, &right)?.is_some_and(Ordering::is_lt)
    }

    /// Does the work of `<=`.
    fn std::macros::less_or_equal(left: &T, right: &T, ty: TypeOf<T>) -> bool {
        order(machine, &ty, &left, &right)?.is_some_and(Ordering::is_le)
    }

    /// Does the work of `>`.
    fn std::macros::greater(left: &T, right: &T, ty: TypeOf<T>) -> bool {
        order(machine, &ty, &left, &right)?.is_some_and(Ordering::is_gt)
    }

    /// Does the work of `>=`.
    fn std::macros::greater_or_equal(left: &T, right: &T, ty: TypeOf<T>) -> bool {
        order(machine, &ty, &left, &right)?.is_some_and(Ordering::is_ge)
    }
};

/// Does the same as `==`, for two values of the type that `witness` stands for.
pub fn are_equal(
    machine: &mut Machine,
    witness: &Value,
    left: &Value,
    right: &Value,
) -> Evaluated<bool> {
    if !machine.code.definitions.has_custom_comparisons {
        return machine.test(Comparison::Equal, left, right);
    }
    let order = compare_as(machine, Trait::PartialEq, machine.type_of(witness)?, left, right)?;
    Ok(order == Some(Ordering::Equal))
}

fn order(
    machine: &mut Machine,
    witness: &Value,
    left: &Value,
    right: &Value,
) -> Evaluated<Option<Ordering>> {
    compare_as(machine, Trait::PartialOrd, machine.type_of(witness)?, left, right)
}

/// Compares two values as the trait `wanted` does. With `PartialEq`, only `Equal` has a meaning.
pub fn compare_as(
    machine: &mut Machine,
    wanted: Trait,
    ty: &Type,
    left: &Value,
    right: &Value,
) -> Evaluated<Option<Ordering>> {
    if !ty.contains(&|kind| matches!(kind, TypeKind::Defined(_))) {
        return machine.compare(left, right);
    }
    machine.spend(6)?;
    let definitions = &machine.code.definitions;
    let definition = definitions.of(ty.kind);
    if let Some(callee) = definition.and_then(|definition| definition.implementation(wanted)) {
        let result = machine.call(callee, vec![left.clone(), right.clone()])?;
        return match wanted {
            Trait::PartialEq => Ok(result.as_bool()?.then_some(Ordering::Equal)),
            Trait::PartialOrd => Option::from_value(&result),
            _ => Ordering::from_value(&result).map(Some),
        };
    }
    if ty.kind == TypeKind::Ref || definitions.is_box(ty.kind) {
        return compare_as(machine, wanted, &ty.inner(), left, right);
    }
    if let Some(definition) =
        definition.filter(|definition| definition.is_enum && definition.is_from_script())
        && left.variant()? != right.variant()?
    {
        let discriminant = |variant: VariantIndex| {
            definition.variants.get(variant.index()).map(|variant| variant.discriminant)
        };
        return Ok(discriminant(left.variant()?).partial_cmp(&discriminant(right.variant()?)));
    }
    let variant = match (left, right) {
        (Value::Record(left, _), Value::Record(right, _)) if left == right => left.index(),
        (Value::List(_), Value::List(_)) => 0,
        _ => return machine.compare(left, right),
    };
    let declared = definition.and_then(|definition| definition.variants.get(variant));
    let is_reversed = definition.is_some_and(|definition| definition.is_library_type("Reverse"));
    let (left, right) = if is_reversed { (right, left) } else { (left, right) };
    let (left, right) = (left.fields()?, right.fields()?);
    for (index, (left, right)) in left.iter().zip(right).enumerate() {
        let part_type = match declared.and_then(|variant| variant.fields.get(index)) {
            Some(field) => field.ty.within(ty),
            None => ty.argument(if ty.kind.is_list() { 0 } else { index }),
        };
        let order =
            machine.nested(1, |machine| compare_as(machine, wanted, &part_type, left, right))?;
        if order != Some(Ordering::Equal) {
            return Ok(order);
        }
    }
    Ok(left.len().partial_cmp(&right.len()))
}
