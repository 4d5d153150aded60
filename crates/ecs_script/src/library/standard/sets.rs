//! `HashSet` and `BTreeSet`.

use super::{
    ranges::indices_of_keys,
    support::passes,
    tables::{self, Arrangement},
};
use crate::{
    library::{Native, methods},
    run::{Evaluated, Machine, Value},
};

pub const TYPES: &[(&str, &str)] = &[(
    "collections",
    "#[opaque] #[derive(Clone, Debug, Default, PartialEq, Eq)] struct HashSet<T>;
    #[opaque] #[derive(Clone, Debug, Default, PartialEq, Eq)] struct BTreeSet<T>;",
)];

/// Lists the functions of a set, whose items must have the trait `$Item`.
macro_rules! set_methods {
    ($Set:ident, $Item:ident, $arrangement:expr) => { methods! { machine;
        /// Makes an empty set.
        fn $Set::new() -> $Set<T> { tables::empty(machine)? }

        /// Makes an empty set.
        fn $Set::default() -> $Set<T> { tables::empty(machine)? }

        /// Makes a set of the items of an array.
        fn $Set::from(items: Array<$Item<T>>, ty: TypeOf<T>) -> $Set<T> {
            $arrangement.set_of(machine, items.fields()?, machine.type_of(&ty)?)?
        }

        /// Collects items into a set.
        fn $Set::from_iter(items: Iterator<$Item<T>>, ty: TypeOf<T>) -> $Set<T> {
            let items = machine.collect(&mut items)?;
            $arrangement.set_of(machine, &items, machine.type_of(&ty)?)?
        }

        /// Returns the number of items.
        fn len(this: &$Set<T>) -> usize { this.as_map()?.len() }

        /// Returns whether there are no items.
        fn is_empty(this: &$Set<T>) -> bool { this.as_map()?.is_empty() }

        /// Returns whether the set has this item.
        fn contains(this: &$Set<T>, item: &MaybeRef<T>) -> bool {
            tables::look_up(machine, &this, &item)?.is_some()
        }

        /// Returns the item that is equal to this one.
        fn get(this: &$Set<T>, item: &MaybeRef<T>) -> Option<&T> {
            tables::look_up(machine, &this, &item)?.map(|_| item)
        }

        /// Adds an item, and returns whether it is new.
        fn insert(this: &mut $Set<T>, item: $Item<T>, ty: TypeOf<T>) -> bool {
            $arrangement.insert(machine, &this, item, Value::UNIT, machine.type_of(&ty)?)?.is_none()
        }

        /// Adds each item.
        fn extend(this: &mut $Set<T>, items: Iterator<MaybeRef<T>>, ty: TypeOf<T>) {
            while let Some(item) = machine.next(&mut items)? {
                $arrangement.insert(machine, &this, item, Value::UNIT, machine.type_of(&ty)?)?;
            }
        }

        /// Removes an item, and returns whether it was there.
        fn remove(this: &mut $Set<T>, item: &MaybeRef<T>) -> bool {
            $arrangement.remove(machine, &this, &item)?.is_some()
        }

        /// Removes an item, and returns it.
        fn take(this: &mut $Set<T>, item: &MaybeRef<T>) -> Option<T> {
            $arrangement.remove(machine, &this, &item)?.map(|(item, _)| item)
        }

        /// Removes every item.
        fn clear(this: &mut $Set<T>) { tables::take_all(machine, &this)?; }

        /// Keeps only the items that pass the test.
        fn retain(this: &mut $Set<T>, test: Fn<&T, bool>) {
            tables::retain(machine, &this, &mut |machine, item, _| {
                passes(machine, &mut test, item)
            })?
        }

        /// Gives a borrow of each item.
        fn iter(this: &$Set<T>) -> Iterator<&T> { tables::keys(this)? }

        /// Gives each item.
        fn into_iter(this: $Set<T>) -> Iterator<T> { tables::keys(this)? }

        /// Gives a borrow of each item.
        fn into_iter(this: &$Set<T>) -> Iterator<&T> { tables::keys(this)? }

        /// Gives the items that are in either set.
        fn union(this: &$Set<T>, other: &$Set<T>, ty: TypeOf<T>) -> Iterator<&T> {
            tables::keys(combine(machine, $arrangement, &this, &other, UNION, &ty)?)?
        }

        /// Gives the items that are in both sets.
        fn intersection(this: &$Set<T>, other: &$Set<T>, ty: TypeOf<T>) -> Iterator<&T> {
            tables::keys(combine(machine, $arrangement, &this, &other, INTERSECTION, &ty)?)?
        }

        /// Gives the items that are in this set and not in the other.
        fn difference(this: &$Set<T>, other: &$Set<T>, ty: TypeOf<T>) -> Iterator<&T> {
            tables::keys(combine(machine, $arrangement, &this, &other, DIFFERENCE, &ty)?)?
        }

        /// Gives the items that are in just one of the sets.
        fn symmetric_difference(this: &$Set<T>, other: &$Set<T>, ty: TypeOf<T>) -> Iterator<&T> {
            tables::keys(combine(machine, $arrangement, &this, &other, JUST_ONE, &ty)?)?
        }

        /// Makes a set of the items that are in this one and not in the other, as `&a - &b` does.
        fn sub(this: &$Set<T>, other: &$Set<T>, ty: TypeOf<T>) -> $Set<T> {
            combine(machine, $arrangement, &this, &other, DIFFERENCE, &ty)?
        }

        /// Makes a set of the items that are in either set, as `&a | &b` does.
        fn bitor(this: &$Set<T>, other: &$Set<T>, ty: TypeOf<T>) -> $Set<T> {
            combine(machine, $arrangement, &this, &other, UNION, &ty)?
        }

        /// Makes a set of the items that are in both sets, as `&a & &b` does.
        fn bitand(this: &$Set<T>, other: &$Set<T>, ty: TypeOf<T>) -> $Set<T> {
            combine(machine, $arrangement, &this, &other, INTERSECTION, &ty)?
        }

        /// Makes a set of the items that are in just one set, as `&a ^ &b` does.
        fn bitxor(this: &$Set<T>, other: &$Set<T>, ty: TypeOf<T>) -> $Set<T> {
            combine(machine, $arrangement, &this, &other, JUST_ONE, &ty)?
        }

        /// Returns whether the other set has every item of this one.
        fn is_subset(this: &$Set<T>, other: &$Set<T>) -> bool {
            select(machine, &this, &other, DIFFERENCE)?.is_empty()
        }

        /// Returns whether this set has every item of the other.
        fn is_superset(this: &$Set<T>, other: &$Set<T>) -> bool {
            select(machine, &other, &this, DIFFERENCE)?.is_empty()
        }

        /// Returns whether the sets have no item in common.
        fn is_disjoint(this: &$Set<T>, other: &$Set<T>) -> bool {
            select(machine, &this, &other, INTERSECTION)?.is_empty()
        }
    } };
}

pub const HASHED: &[Native] = set_methods!(HashSet, Hash, Arrangement::Hashed);
pub const SORTED: &[Native] = set_methods!(BTreeSet, Ord, Arrangement::Sorted);

/// The functions that only one kind of set has.
pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Makes an empty set.
    fn HashSet::with_capacity(capacity: usize) -> HashSet<T> { tables::empty(machine)? }

    /// Removes every item, and gives them.
    fn drain(this: &mut HashSet<T>) -> Iterator<T> {
        tables::keys(tables::take_all(machine, &this)?)?
    }

    /// Returns the least item.
    fn first(this: &BTreeSet<T>) -> Option<&T> { tables::key_at(&this, 0)? }

    /// Returns the greatest item.
    fn last(this: &BTreeSet<T>) -> Option<&T> { tables::key_at(&this, tables::last_index(&this)?)? }

    /// Removes the least item, and returns it.
    fn pop_first(this: &mut BTreeSet<T>) -> Option<T> {
        Arrangement::Sorted.remove_at(machine, &this, 0)?.map(|(item, _)| item)
    }

    /// Removes the greatest item, and returns it.
    fn pop_last(this: &mut BTreeSet<T>) -> Option<T> {
        tables::table_at(machine, &this)?.pop().map(|(item, _)| item)
    }

    /// Gives the items that are within a range.
    fn range(this: &BTreeSet<T>, range: Range<MaybeRef<T>>) -> Iterator<&T> {
        let indices = indices_of_keys(machine, &this, &range)?;
        let mut items = tables::keys(this)?;
        items.numbers = indices;
        items
    }
};

/// Which parts of a Venn diagram of two sets are wanted.
#[derive(Clone, Copy)]
struct Regions {
    only_left: bool,
    both: bool,
    only_right: bool,
}

const UNION: Regions = Regions { only_left: true, both: true, only_right: true };
const INTERSECTION: Regions = Regions { only_left: false, both: true, only_right: false };
const DIFFERENCE: Regions = Regions { only_left: true, both: false, only_right: false };
const JUST_ONE: Regions = Regions { only_left: true, both: false, only_right: true };

/// Lists the items of two sets that lie in the wanted regions.
fn select(
    machine: &mut Machine,
    left: &Value,
    right: &Value,
    wanted: Regions,
) -> Evaluated<Vec<Value>> {
    let mut items = Vec::new();
    for item in left.as_map()?.keys() {
        let is_shared = tables::look_up(machine, right, item)?.is_some();
        if (is_shared && wanted.both) || (!is_shared && wanted.only_left) {
            items.push(item.clone());
        }
    }
    if wanted.only_right {
        items.append(&mut select(machine, right, left, DIFFERENCE)?);
    }
    Ok(items)
}

/// Makes a set of the items of two others that lie in the wanted regions.
fn combine(
    machine: &mut Machine,
    arrangement: Arrangement,
    left: &Value,
    right: &Value,
    wanted: Regions,
    item_type: &Value,
) -> Evaluated {
    let items = select(machine, left, right, wanted)?;
    arrangement.set_of(machine, &items, machine.type_of(item_type)?)
}
