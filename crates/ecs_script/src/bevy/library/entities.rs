//! `Entity`, and the components that give an entity a name, a parent and children.

use std::fmt;

use bevy::prelude::{ChildOf, Entity, Name};

use crate::{
    library::{Data, Section, bindings, methods},
    run::{Evaluated, Iter, NativeFormat, Value},
};

const ENTITY: &str = "
    #[prelude] #[opaque] #[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Hash)]
    struct Entity;

    #[opaque] #[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Hash)]
    struct EntityIndex;

    type EntityHashMap<V> = HashMap<Entity, V>;
    type EntityHashSet = HashSet<Entity>;
";

const NAME: &str = "
    #[prelude] #[opaque] #[deref(str)]
    #[derive(Component, Clone, Debug, Default, Display, PartialEq, Eq, PartialOrd, Ord, Hash)]
    struct Name;
";

const HIERARCHY: &str = "
    #[prelude] #[derive(Component, Clone, Debug, PartialEq, Eq)]
    struct ChildOf(Entity);

    #[prelude] #[opaque] #[deref([Entity])] #[derive(Component, ReadOnly, Debug, PartialEq, Eq)]
    struct Children;

    #[opaque] struct SpawnChildren<T>;
";

impl Data for Name {
    fn from_value(value: &Value) -> Evaluated<Self> {
        String::from_value(value).map(Self::new)
    }

    fn to_value(self) -> Value {
        Value::string(self.as_str())
    }
}

impl Data for ChildOf {
    fn from_value(value: &Value) -> Evaluated<Self> {
        value.item(0)?.as_entity().map(Self)
    }

    fn to_value(self) -> Value {
        Value::tuple([Value::Entity(self.parent())])
    }
}

fn debug_children(children: &Value, formatter: &mut fmt::Formatter) -> fmt::Result {
    let entities = Vec::<Entity>::from_value(children).map_err(|_| fmt::Error)?;
    formatter.debug_tuple("Children").field(&entities).finish()
}

pub const SECTION: Section = Section {
    title: "Entities, names and children",
    crate_name: "bevy",
    types: &[("ecs::entity", ENTITY), ("ecs::name", NAME), ("ecs::hierarchy", HIERARCHY)],
    functions: &[
        bindings! { machine;
            fn Entity::PLACEHOLDER() -> Entity { const }
            fn index_u32(this: Entity) -> u32 { .. }
            fn to_bits(this: Entity) -> u64 { .. }
            fn parent(this: &ChildOf) -> Entity { .. }
        },
        methods! { machine;
            /// Makes a name from a `&str` or a `String`.
            fn Name::new(name: ImplInto<String>) -> Name { name }
            fn Name::from(name: &str) -> Name { name }
            fn Name::from(name: String) -> Name { name }
            fn index(this: Entity) -> EntityIndex { this.as_entity()?.index_u32() }
            fn index(this: EntityIndex) -> u32 { this }
            fn String::from(name: Name) -> String { name }
            fn Name::default() -> Name { "" }
            fn as_str(this: &Name) -> &str { this }
            /// Replaces the name.
            fn set(this: &mut Name, name: ImplInto<String>) { machine.write(&this, name)?; }
            /// Iterates over the children, in the order in which they were added.
            fn iter(this: &Children) -> Iterator<Entity> { Iter::over(this)? }
            fn into_iter(this: &Children) -> Iterator<&Entity> { Iter::over(this)? }
            /// Does the work of `children![…]`. Its argument is a tuple of the children's bundles.
            fn bevy::macros::children(bundles: T) -> SpawnChildren<T> { bundles }
        },
    ],
    formats: &[("Children", NativeFormat { debug: debug_children, display: None })],
};
