//! A query that is typed as text, and then tried on one entity at a time.

use bevy::{
    ecs::{archetype::ArchetypeId, change_detection::Tick, component::ComponentId},
    prelude::*,
};
use la_arena::ArenaMap;

use super::{
    Interpreter,
    host_types::host_definitions,
    library::whole_library,
    queries::{Mismatch, change_flags, find_mismatch},
    real_types::RealType,
};
use crate::{
    check::{FileKind, check_query},
    diagnostics::{Diagnostic, Message, Position},
    ir::{DataId, Definition, Definitions, Origin, QueryTerm, Role},
};

/// What a query is made of, besides components.
const KEYWORDS: [&str; 9] =
    ["With<", "Without<", "Entity", "Option<", "Has<", "Changed<", "Added<", "Or<(", "Query<"];

/// The library's components that are offered as completions.
const OFFERED: [&str; 3] = ["Name", "ChildOf", "Children"];

/// A query such as `Query<&Name, Without<Children>>`, parsed while the app runs.
pub struct DynamicQuery {
    term: QueryTerm,
    definitions: Definitions,
    /// A component that no entity has ever had may have no id.
    component_ids: ArenaMap<DataId, ComponentId>,
}

/// Returns the library's types, the host's, and those of the script that is running.
fn known_types(world: &World) -> Result<Definitions, Diagnostic> {
    Ok(match world.get_resource().and_then(Interpreter::instance) {
        Some(instance) => (*instance.code.definitions).clone(),
        None => host_definitions(world, &whole_library()?.declared.definitions, &FileKind::Program),
    })
}

fn component_id(world: &World, definitions: &Definitions, id: DataId) -> Option<ComponentId> {
    let of_script = world
        .get_resource()
        .and_then(Interpreter::instance)
        .and_then(|instance| instance.component_id(id));
    of_script.or_else(|| {
        let real = RealType::find(definitions, id).map(|real| real.type_id);
        world.components().get_valid_id(
            real.or(definitions.data_definition(id)?.host().and_then(|host| host.type_id))?,
        )
    })
}

impl DynamicQuery {
    /// Parses and checks `text`, which may name the types of the host and of the running script.
    pub fn parse(text: &str, world: &World) -> Result<Self, Diagnostic> {
        let mut definitions = known_types(world)?;
        let term = check_query(text, &whole_library()?.declared, &mut definitions)?;
        let ids = definitions
            .data
            .iter()
            .filter_map(|(id, _)| Some((id, component_id(world, &definitions, id)?)));
        Ok(Self { term, component_ids: ids.collect(), definitions })
    }

    /// Lists the words that a query can be made of. The components that are in use come first.
    pub fn completions(world: &World) -> Vec<String> {
        let mut definitions = known_types(world).unwrap_or_default();
        let has_owner = |component| {
            world.archetypes().iter().any(|owners| owners.contains(component) && !owners.is_empty())
        };
        let is_offered = |definition: &Definition| {
            let is_from_library = matches!(definition.origin, Origin::Library { .. });
            definition.role == Some(Role::Component)
                && (!is_from_library || OFFERED.contains(&definition.name.as_str()))
        };
        let components: Vec<_> = definitions
            .types
            .values()
            .filter(|definition| is_offered(definition))
            .cloned()
            .collect();
        let mut used = Vec::new();
        let mut unused = Vec::new();
        for definition in &components {
            let id = definitions.data_id(&definition.kind.into(), Role::Component, Position::START);
            let is_used = definition.is_from_script()
                || component_id(world, &definitions, id).is_some_and(has_owner);
            if is_used { &mut used } else { &mut unused }.push(definition.name.as_str());
        }
        used.sort_unstable();
        unused.sort_unstable();
        used.into_iter().chain(KEYWORDS).chain(unused).map(str::to_owned).collect()
    }

    /// Whether the query has a `Changed` or an `Added` filter.
    pub fn uses_change_detection(&self) -> bool {
        self.term.uses_change_detection()
    }

    /// Says why an entity of `archetype` does not match, if it does not. `Changed` and `Added`
    /// count from the tick `since`.
    pub fn mismatch(
        &self,
        world: &World,
        entity: Entity,
        archetype: ArchetypeId,
        since: Tick,
    ) -> Option<Message> {
        let find = |definition| {
            let id = *self.component_ids.get(definition)?;
            let ticks =
                world.get_entity(entity).ok().and_then(|entity| entity.get_change_ticks_by_id(id));
            let has_it = world.archetypes().get(archetype)?.contains(id);
            has_it.then(|| change_flags(ticks, since, world.read_change_tick()))
        };
        let (id, component) = match find_mismatch(&self.term, &find)? {
            Mismatch::Lacks(component) => ("query-lacks", Some(component)),
            Mismatch::Has(component) => ("query-has", Some(component)),
            Mismatch::NotChanged(component) => ("query-unchanged", Some(component)),
            Mismatch::NotAdded(component) => ("query-not-new", Some(component)),
            Mismatch::NoAlternative => ("query-none-of", None),
        };
        let name = component.map(|component| ("name", self.definitions.data_name(component)));
        Some(Message { id, arguments: Vec::from_iter(name) })
    }
}
