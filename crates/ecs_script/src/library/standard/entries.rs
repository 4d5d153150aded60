//! The `Entry` of a map, which is the place of one key.
//!
//! An `OccupiedEntry` and a `VacantEntry` both hold a `&mut` to the map, the key, and the index
//! that the key has or is to get.

use super::{
    support::{apply, default_of, pointer_to_part, produce},
    tables::{Arrangement, insert_at},
};
use crate::{
    ir::VariantIndex,
    library::{Native, methods},
    run::{Evaluated, Machine, Value},
};

const OCCUPIED: VariantIndex = VariantIndex(0);
const VACANT: VariantIndex = VariantIndex(1);

const MAP: usize = 0;
const KEY: usize = 1;
const INDEX: usize = 2;

pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Borrows the value, and first inserts this one if there is none.
    fn or_insert(this: hash_map::Entry<K, V>, value: V) -> &mut V {
        or_insert(machine, &this, &mut |_| Ok(value.take()))?
    }

    /// Borrows the value, and first inserts the closure's result if there is none.
    fn or_insert_with(this: hash_map::Entry<K, V>, make: Fn<V>) -> &mut V {
        or_insert(machine, &this, &mut |machine| produce(machine, &mut make))?
    }

    /// Borrows the value, and first inserts the default if there is none.
    fn or_default(this: hash_map::Entry<K, V>, default: DefaultOf<V>) -> &mut V {
        or_insert(machine, &this, &mut |machine| default_of(machine, &default))?
    }

    /// Changes the value, if there is one.
    fn and_modify(this: hash_map::Entry<K, V>, change: Fn<&mut V, ()>) -> hash_map::Entry<K, V> {
        if this.variant()? == OCCUPIED {
            let value = value_of(machine, this.item(0)?)?;
            apply(machine, &mut change, value)?;
        }
        this
    }

    /// Returns the key.
    fn key(this: &hash_map::Entry<K, V>) -> &K { this.item(0)?.item(KEY)?.clone() }

    /// Gives the key a value, and borrows that.
    fn insert(this: VacantEntry<K, V>, value: V) -> &mut V { fill(machine, &this, value)? }

    /// Returns the value.
    fn get(this: &OccupiedEntry<K, V>) -> &V {
        value_of(machine, &this).and_then(|value| machine.read(&value))?
    }

    /// Borrows the value, to change it.
    fn get_mut(this: &mut OccupiedEntry<K, V>) -> &mut V {
        machine.read(&this).and_then(|place| value_of(machine, &place))?
    }

    /// Borrows the value for as long as the map is borrowed.
    fn into_mut(this: OccupiedEntry<K, V>) -> &mut V { value_of(machine, &this)? }

    /// Replaces the value, and returns the old one.
    fn insert(this: &mut OccupiedEntry<K, V>, value: V) -> V {
        let slot = machine.read(&this).and_then(|place| value_of(machine, &place))?;
        machine.write(&slot, value)?
    }

    /// Removes the key, and returns its value.
    fn remove(this: OccupiedEntry<K, V>) -> V {
        // Keeping the order of the other keys is right for both kinds of map.
        let removed = Arrangement::Sorted.remove(machine, this.item(MAP)?, this.item(KEY)?)?;
        removed.map_or_else(|| Value::wrong_kind("OccupiedEntry"), |(_, value)| Ok(value))?
    }
};

/// Makes the `Entry` for a key of the map that `map` points at.
pub fn entry(
    machine: &mut Machine,
    arrangement: Arrangement,
    map: Value,
    key: Value,
    key_type: &Value,
) -> Evaluated {
    let (variant, index) =
        match arrangement.locate(machine, &map, &key, machine.type_of(key_type)?)? {
            Ok(index) => (OCCUPIED, index),
            Err(index) => (VACANT, index),
        };
    machine.memory.allocate(6)?;
    Ok(Value::record(variant, [Value::tuple([map, key, Value::usize(index)])]))
}

/// Makes a `&mut` to the value of an `OccupiedEntry`.
fn value_of(machine: &mut Machine, place: &Value) -> Evaluated {
    pointer_to_part(machine, place.item(MAP)?, place.item(INDEX)?.as_usize()?)
}

/// Gives a `VacantEntry` its value, and makes a `&mut` to that.
fn fill(machine: &mut Machine, place: &Value, value: Value) -> Evaluated {
    let index = place.item(INDEX)?.as_usize()?;
    insert_at(machine, place.item(MAP)?, index, place.item(KEY)?.clone(), value)?;
    value_of(machine, place)
}

/// Makes a `&mut` to the value of an `Entry`, which `make` is asked for if there is none.
fn or_insert(
    machine: &mut Machine,
    entry: &Value,
    make: &mut dyn FnMut(&mut Machine) -> Evaluated,
) -> Evaluated {
    if entry.variant()? == OCCUPIED {
        return value_of(machine, entry.item(0)?);
    }
    let value = make(machine)?;
    fill(machine, entry.item(0)?, value)
}
