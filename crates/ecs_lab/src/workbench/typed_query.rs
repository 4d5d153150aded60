//! A query that the user has typed, to be tried on each entity.

use bevy::{
    ecs::{archetype::ArchetypeId, change_detection::Tick, component::ComponentId},
    prelude::*,
};

use super::definitions::Role;
use super::{
    Workbench,
    definitions::Definition,
    fault::{Fault, Position},
    parse::with_tree,
    query::{Freshness, Term, terms},
    types::Kind,
};

/// What a query is made of, besides components.
const BEVYS_WORDS: [&str; 9] =
    ["With<", "Without<", "Entity", "Option<", "Has<", "Changed<", "Added<", "Or<(", "Query<"];

pub struct TypedQuery {
    term: Term,
    /// By definition. One that no entity has ever had has no id.
    components: Vec<(String, Option<ComponentId>)>,
}

impl TypedQuery {
    pub fn new(text: &str, world: &World) -> Result<Self, Fault> {
        let workbench = world.resource::<Workbench>();
        let definitions = workbench.definitions(world);
        let (data, filter) = with_tree(text, |syntax: &syn::Type| {
            let query = definitions.resolve(syntax, &mut ())?;
            if query.kind != Kind::Query {
                return Err(Position::of(syntax).fault("query-is-no-query", &[]));
            }
            terms(&query, &definitions, Position::of(syntax))
        })?;
        let component = |(index, definition): (usize, &Definition)| {
            let of_the_app = definition.host.and_then(|it| world.components().get_valid_id(it));
            (definition.name.clone(), of_the_app.or(workbench.component_id(index)))
        };
        let components = definitions.iter().map(component).collect();
        Ok(Self { term: Term::All(vec![data, filter]), components })
    }

    /// The words that a query can be made of here. Components that some entity has come first.
    pub fn words(world: &World) -> Vec<String> {
        let definitions = world.resource::<Workbench>().definitions(world);
        let components = definitions.iter().filter(|(_, it)| it.role == Some(Role::Component));
        let is_in_use = |definition: &Definition| {
            let id = definition.host.map(|it| world.components().get_valid_id(it));
            let owners = |id| world.archetypes().iter().filter(move |it| it.contains(id));
            id.is_none_or(|id| id.is_some_and(|id| owners(id).any(|it| !it.is_empty())))
        };
        let mut sorted: Vec<_> = components.map(|(_, it)| (!is_in_use(it), &*it.name)).collect();
        sorted.sort();
        let (used, unused) = sorted.split_at(sorted.partition_point(|it| !it.0));
        let words =
            used.iter().map(|it| it.1).chain(BEVYS_WORDS).chain(unused.iter().map(|it| it.1));
        words.map(str::to_owned).collect()
    }

    pub fn looks_at_ticks(&self) -> bool {
        self.term.looks_at_ticks()
    }

    /// The id of the message that says why `entity` does not match, and the component's name.
    /// `Changed` and `Added` count from `since`.
    pub fn mismatch(
        &self,
        world: &World,
        (entity, archetype): (Entity, ArchetypeId),
        since: Tick,
    ) -> Option<(&'static str, &str)> {
        let (entity, now) = (world.get_entity(entity).ok(), world.read_change_tick());
        let find = |component: usize| {
            let id = self.components[component]
                .1
                .filter(|&id| world.archetypes()[archetype].contains(id))?;
            let ticks = entity.and_then(|entity| entity.get_change_ticks_by_id(id));
            Some(Freshness {
                is_added: ticks.is_some_and(|it| it.is_added(since, now)),
                is_changed: ticks.is_some_and(|it| it.is_changed(since, now)),
            })
        };
        self.term.mismatch(&find).map(|(id, component)| (id, self.components[component].0.as_str()))
    }
}
