//! `Ordering`, `Reverse`, and the methods that compare values of any type.

use std::cmp::Ordering;

use super::{
    operators::{are_equal, compare_as},
    support::{apply_to_both, produce, require},
};
use crate::{
    ir::{Trait, Type},
    library::{Data, Native, bindings, methods},
    run::{Evaluated, Machine, Value},
};

pub const TYPES: &[(&str, &str)] = &[(
    "cmp",
    "#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    enum Ordering { Less = -1, Equal, Greater }
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
    struct Reverse<T>(T);",
)];

pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Returns whether this is less than, equal to or greater than `other`.
    fn cmp(this: &T, other: &Ord<T>, ty: TypeOf<T>) -> Ordering {
        Order::of(machine, &ty)?.compare(machine, &this, &other)?
    }

    /// Compares two values that may have no order, as a NaN has none.
    fn partial_cmp(this: &T, other: &PartialOrd<T>, ty: TypeOf<T>) -> Option<Ordering> {
        compare_as(machine, Trait::PartialOrd, machine.type_of(&ty)?, &this, &other)?
    }

    /// Does the same as `==`.
    fn eq(this: &T, other: &Eq<T>, ty: TypeOf<T>) -> bool { are_equal(machine, &ty, &this, &other)? }

    /// Does the same as `!=`.
    fn ne(this: &T, other: &Eq<T>, ty: TypeOf<T>) -> bool { !are_equal(machine, &ty, &this, &other)? }

    /// Returns the smaller of the two.
    fn min(this: T, other: Ord<T>, ty: TypeOf<T>) -> T { in_order(machine, this, other, &ty)?.0 }

    /// Returns the larger of the two.
    fn max(this: T, other: Ord<T>, ty: TypeOf<T>) -> T { in_order(machine, this, other, &ty)?.1 }

    /// Returns the nearest value from `min` to `max`.
    fn clamp(this: T, min: Ord<T>, max: T, ty: TypeOf<T>) -> T {
        require(Order::of(machine, &ty)?.compare(machine, &min, &max)?.is_le(), "min > max")?;
        let (_, raised) = in_order(machine, min, this, &ty)?;
        in_order(machine, raised, max, &ty)?.0
    }

    /// Returns the smaller of the two.
    fn std::cmp::min(first: Ord<T>, second: T, ty: TypeOf<T>) -> T {
        in_order(machine, first, second, &ty)?.0
    }

    /// Returns the larger of the two.
    fn std::cmp::max(first: Ord<T>, second: T, ty: TypeOf<T>) -> T {
        in_order(machine, first, second, &ty)?.1
    }

    /// Lets the closure break a tie.
    fn then_with(this: Ordering, next: Fn<Ordering>) -> Ordering {
        if Ordering::from_value(&this)?.is_eq() { produce(machine, &mut next)? } else { this }
    }
};

pub const ORDERINGS: &[Native] = bindings! { machine;
    /// Exchanges `Less` and `Greater`.
    fn reverse(this: Ordering) -> Ordering { .. }

    /// Lets `other` break a tie.
    fn then(this: Ordering, other: Ordering) -> Ordering { .. }

    /// Returns whether it is `Equal`.
    fn is_eq(this: Ordering) -> bool { .. }

    /// Returns whether it is not `Equal`.
    fn is_ne(this: Ordering) -> bool { .. }

    /// Returns whether it is `Less`.
    fn is_lt(this: Ordering) -> bool { .. }

    /// Returns whether it is `Less` or `Equal`.
    fn is_le(this: Ordering) -> bool { .. }

    /// Returns whether it is `Greater`.
    fn is_gt(this: Ordering) -> bool { .. }

    /// Returns whether it is `Greater` or `Equal`.
    fn is_ge(this: Ordering) -> bool { .. }
};

/// A way to put values in order.
pub enum Order<'a> {
    /// The values' own, which is the `Ord` of this type.
    Natural(&'a Type),
    /// That of a script's closure.
    By(Value),
}

impl<'a> Order<'a> {
    /// Returns the order of the type that a `TypeOf<T>` stands for.
    pub fn of(machine: &Machine<'a>, witness: &Value) -> Evaluated<Self> {
        machine.type_of(witness).map(Self::Natural)
    }

    /// Compares two values.
    pub fn compare(
        &mut self,
        machine: &mut Machine,
        left: &Value,
        right: &Value,
    ) -> Evaluated<Ordering> {
        match self {
            Self::Natural(ty) => {
                Ok(compare_as(machine, Trait::Ord, ty, left, right)?.unwrap_or(Ordering::Equal))
            }
            Self::By(closure) => {
                Ordering::from_value(&apply_to_both(machine, closure, left.clone(), right.clone())?)
            }
        }
    }
}

/// Returns the smaller of two values, and then the larger.
fn in_order(
    machine: &mut Machine,
    first: Value,
    second: Value,
    witness: &Value,
) -> Evaluated<(Value, Value)> {
    let order = Order::of(machine, witness)?.compare(machine, &first, &second)?;
    Ok(if order.is_le() { (first, second) } else { (second, first) })
}
