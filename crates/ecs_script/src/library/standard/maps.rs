//! `HashMap` and `BTreeMap`.

use super::{
    entries::entry,
    ranges::indices_of_keys,
    support::{apply_to_both, panicked, pointer_to_part},
    tables::{self, Arrangement},
};
use crate::library::{Native, methods};

pub const TYPES: &[(&str, &str)] = &[
    (
        "collections",
        "#[opaque] #[derive(Clone, Debug, Default, PartialEq, Eq)] struct HashMap<K, V>;
        #[opaque] #[derive(Clone, Debug, Default, PartialEq, Eq)] struct BTreeMap<K, V>;",
    ),
    (
        "collections::hash_map",
        "#[derive(Borrows)]
        enum Entry<K, V> { Occupied(OccupiedEntry<K, V>), Vacant(VacantEntry<K, V>) }
        #[opaque] #[derive(Borrows)] struct OccupiedEntry<K, V>;
        #[opaque] #[derive(Borrows)] struct VacantEntry<K, V>;",
    ),
];

/// Lists the functions of a map, whose keys must have the trait `$Key`.
macro_rules! map_methods {
    ($Map:ident, $Key:ident, $arrangement:expr) => {
        methods! { machine;
            /// Makes an empty map.
            fn $Map::new() -> $Map<K, V> { tables::empty(machine)? }

            /// Makes an empty map.
            fn $Map::default() -> $Map<K, V> { tables::empty(machine)? }

            /// Makes a map of an array of pairs.
            fn $Map::from(pairs: Array<($Key<K>, V)>, ty: TypeOf<K>) -> $Map<K, V> {
                $arrangement.map_of(machine, pairs.fields()?, machine.type_of(&ty)?)?
            }

            /// Collects pairs into a map.
            fn $Map::from_iter(pairs: Iterator<($Key<K>, V)>, ty: TypeOf<K>) -> $Map<K, V> {
                let pairs = machine.collect(&mut pairs)?;
                $arrangement.map_of(machine, &pairs, machine.type_of(&ty)?)?
            }

            /// Returns the number of keys.
            fn len(this: &$Map<K, V>) -> usize { this.as_map()?.len() }

            /// Returns whether there are no keys.
            fn is_empty(this: &$Map<K, V>) -> bool { this.as_map()?.is_empty() }

            /// Returns whether the map has this key.
            fn contains_key(this: &$Map<K, V>, key: &MaybeRef<K>) -> bool {
                tables::look_up(machine, &this, &key)?.is_some()
            }

            /// Returns the value of a key, if it has one.
            fn get(this: &$Map<K, V>, key: &MaybeRef<K>) -> Option<&V> {
                tables::look_up(machine, &this, &key)?.cloned()
            }

            /// Returns a key with its value, if it has one.
            fn get_key_value(this: &$Map<K, V>, key: &MaybeRef<K>) -> Option<(&K, &V)> {
                tables::look_up(machine, &this, &key)?.map(|value| (key, value.clone()))
            }

            /// Returns the value of a key, as `map[&key]` does, or stops the script.
            fn index(this: &$Map<K, V>, key: &MaybeRef<K>) -> &V {
                let value = tables::look_up(machine, &this, &key)?;
                value.ok_or_else(|| panicked("no entry found for key"))?.clone()
            }

            /// Borrows the value of a key to change it, if it has one.
            fn get_mut(this: &mut $Map<K, V>, key: &MaybeRef<K>) -> Option<&mut V> {
                let index = tables::index_of(machine, &this, &key)?;
                index.map(|index| pointer_to_part(machine, &this, index)).transpose()?
            }

            /// Sets the value of a key, and returns the one that it had.
            fn insert(this: &mut $Map<K, V>, key: $Key<K>, value: V, ty: TypeOf<K>) -> Option<V> {
                $arrangement.insert(machine, &this, key, value, machine.type_of(&ty)?)?
            }

            /// Finds the place of a key, whether or not it has a value yet.
            fn entry(this: &mut $Map<K, V>, key: $Key<K>, ty: TypeOf<K>) -> hash_map::Entry<K, V> {
                entry(machine, $arrangement, this, key, &ty)?
            }

            /// Inserts each pair.
            fn extend(
                this: &mut $Map<K, V>,
                pairs: Iterator<(MaybeRef<K>, MaybeRef<V>)>,
                ty: TypeOf<K>
            ) {
                while let Some(pair) = machine.next(&mut pairs)? {
                    let (key, value) = (pair.item(0)?.clone(), pair.item(1)?.clone());
                    $arrangement.insert(machine, &this, key, value, machine.type_of(&ty)?)?;
                }
            }

            /// Removes a key, and returns its value.
            fn remove(this: &mut $Map<K, V>, key: &MaybeRef<K>) -> Option<V> {
                $arrangement.remove(machine, &this, &key)?.map(|(_, value)| value)
            }

            /// Removes a key, and returns it with its value.
            fn remove_entry(this: &mut $Map<K, V>, key: &MaybeRef<K>) -> Option<(K, V)> {
                $arrangement.remove(machine, &this, &key)?
            }

            /// Removes every key.
            fn clear(this: &mut $Map<K, V>) { tables::take_all(machine, &this)?; }

            /// Keeps only the entries that pass the test.
            fn retain(this: &mut $Map<K, V>, test: Fn<&K, &mut V, bool>) {
                tables::retain(machine, &this, &mut |machine, key, value| {
                    apply_to_both(machine, &mut test, key, value)?.as_bool()
                })?
            }

            /// Gives a borrow of each key.
            fn keys(this: &$Map<K, V>) -> Iterator<&K> { tables::keys(this)? }

            /// Gives each key.
            fn into_keys(this: $Map<K, V>) -> Iterator<K> { tables::keys(this)? }

            /// Gives a borrow of each value.
            fn values(this: &$Map<K, V>) -> Iterator<&V> { tables::values(this)? }

            /// Gives each value.
            fn into_values(this: $Map<K, V>) -> Iterator<V> { tables::values(this)? }

            /// Gives a `&mut` to each value.
            fn values_mut(this: &mut $Map<K, V>) -> Iterator<&mut V> {
                tables::values_mut(machine, this)?
            }

            /// Gives a borrow of each key and its value.
            fn iter(this: &$Map<K, V>) -> Iterator<(&K, &V)> { tables::entries(this)? }

            /// Gives each key with a `&mut` to its value.
            fn iter_mut(this: &mut $Map<K, V>) -> Iterator<(&K, &mut V)> {
                tables::entries_mut(machine, this)?
            }

            /// Gives each key with its value.
            fn into_iter(this: $Map<K, V>) -> Iterator<(K, V)> { tables::entries(this)? }

            /// Gives a borrow of each key and its value.
            fn into_iter(this: &$Map<K, V>) -> Iterator<(&K, &V)> { tables::entries(this)? }

            /// Gives each key with a `&mut` to its value.
            fn into_iter(this: &mut $Map<K, V>) -> Iterator<(&K, &mut V)> {
                tables::entries_mut(machine, this)?
            }
        }
    };
}

pub const HASHED: &[Native] = map_methods!(HashMap, Hash, Arrangement::Hashed);
pub const SORTED: &[Native] = map_methods!(BTreeMap, Ord, Arrangement::Sorted);

/// The functions that only one kind of map has.
pub const FUNCTIONS: &[Native] = methods! { machine;
    /// Makes an empty map.
    fn HashMap::with_capacity(capacity: usize) -> HashMap<K, V> { tables::empty(machine)? }

    /// Removes every entry, and gives them.
    fn drain(this: &mut HashMap<K, V>) -> Iterator<(K, V)> {
        tables::entries(tables::take_all(machine, &this)?)?
    }

    /// Returns the least key with its value.
    fn first_key_value(this: &BTreeMap<K, V>) -> Option<(&K, &V)> { tables::entry_at(&this, 0)? }

    /// Returns the greatest key with its value.
    fn last_key_value(this: &BTreeMap<K, V>) -> Option<(&K, &V)> {
        tables::entry_at(&this, tables::last_index(&this)?)?
    }

    /// Removes the least key, and returns it with its value.
    fn pop_first(this: &mut BTreeMap<K, V>) -> Option<(K, V)> {
        Arrangement::Sorted.remove_at(machine, &this, 0)?
    }

    /// Removes the greatest key, and returns it with its value.
    fn pop_last(this: &mut BTreeMap<K, V>) -> Option<(K, V)> {
        tables::table_at(machine, &this)?.pop()
    }

    /// Gives the entries whose keys are within a range.
    fn range(this: &BTreeMap<K, V>, range: Range<MaybeRef<K>>) -> Iterator<(&K, &V)> {
        let indices = indices_of_keys(machine, &this, &range)?;
        let mut entries = tables::entries(this)?;
        entries.numbers = indices;
        entries
    }
};
