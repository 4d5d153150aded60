//! Which entities are the game's, how many a script may have, and how a family of them is despawned.

use std::sync::PoisonError;

use bevy::{
    ecs::{
        archetype::Archetype, component::Components, resource::IsResource, system::SystemIdMarker,
    },
    prelude::*,
};

use super::instance::Instance;
use crate::{diagnostics::ErrorKind, reflection::is_host_type};

pub const MAX_ENTITIES: usize = 20_000;
/// Bevy despawns children by recursion, and is left to do so for only this many generations at once.
const MAX_GENERATIONS: usize = 16;

impl Instance {
    /// A script sees and changes the game's entities, but none of the engine's, such as a window.
    pub fn is_in_game(&self, archetype: &Archetype, components: &Components) -> bool {
        let mut known = self.game_archetypes.lock().unwrap_or_else(PoisonError::into_inner);
        *known.entry(archetype.id()).or_insert_with(|| {
            let has = |id: Option<_>| id.is_some_and(|id| archetype.contains(id));
            let machinery = [
                components.component_id::<IsResource>(),
                components.component_id::<SystemIdMarker>(),
                components.component_id::<Observer>(),
            ];
            let signs = [
                components.component_id::<Name>(),
                components.component_id::<ChildOf>(),
                components.component_id::<Children>(),
            ];
            let names = || archetype.components().iter().filter_map(|&id| components.get_name(id));
            let is_in_game = self.recording.is_program
                || signs.into_iter().any(has)
                || self.pooled().any(|(_, storage)| archetype.contains(storage.component_id))
                // Bevy gives an `Aabb` to each sprite and mesh.
                || names().any(|name| is_host_type(&name) || name.ends_with("::Aabb"))
                || names().all(|name| {
                    name.starts_with("bevy_transform::") || name.ends_with("::ObservedBy")
                });
            is_in_game && !machinery.into_iter().any(has)
        })
    }

    pub fn check_may_touch(&self, world: &World, entity: Entity) -> Result<(), ErrorKind> {
        let entity = world.get_entity(entity).map_err(|_| ErrorKind::DespawnedEntity)?;
        if self.is_in_game(entity.archetype(), world.components()) {
            Ok(())
        } else {
            Err(ErrorKind::EngineEntity)
        }
    }

    /// Remembers an entity that the script has spawned, and checks that it has not too many.
    pub fn count_entity(&self, world: &World, entity: Entity) -> Result<(), ErrorKind> {
        let mut state = self.state();
        state.spawned.push(entity);
        if state.spawned.len() > MAX_ENTITIES && state.error.is_none() {
            state.spend(2 * MAX_ENTITIES)?;
            state.spawned.retain(|&entity| world.get_entity(entity).is_ok());
        }
        if state.spawned.len() > MAX_ENTITIES {
            Err(ErrorKind::TooManyEntities { count: MAX_ENTITIES })
        } else {
            Ok(())
        }
    }
}

/// Despawns an entity with its descendants, however deep they go, and returns how many there were.
pub fn despawn_tree(world: &mut World, root: Entity) -> usize {
    let mut family = vec![(root, 0)];
    let mut visited = 0;
    while let Some(&(entity, generation)) = family.get(visited) {
        visited += 1;
        let children = world.get::<Children>(entity).into_iter().flatten();
        // Parents can form a ring, and then the walk comes back to the root.
        family
            .extend(children.filter(|&&child| child != root).map(|&child| (child, generation + 1)));
    }
    let is_in_ring = world
        .get::<ChildOf>(root)
        .is_some_and(|child_of| family.iter().any(|&(entity, _)| entity == child_of.parent()));
    if is_in_ring {
        world.entity_mut(root).remove::<ChildOf>();
    }
    for &(entity, _) in
        family.iter().rev().filter(|(_, generation)| generation % MAX_GENERATIONS == 0)
    {
        world.try_despawn(entity).ok();
    }
    family.len()
}
