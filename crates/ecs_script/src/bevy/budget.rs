//! Keeps a bound on how many values a script has in the World, without counting them in every frame.
//!
//! Each run adds what it may have made to `ScriptState::stored`. Only when that passes the limit are
//! the values really counted.

use std::sync::atomic::Ordering;

use bevy::{ecs::world::FilteredEntityRef, prelude::*};

use super::{instance::Instance, resting::RestingState};
use crate::{
    diagnostics::{ErrorKind, Position},
    ir::SystemParameter,
    run::{MAX_VALUES, Memory, ScriptState, Value, count_values},
};

/// Fewer new values than this are not worth a count.
const WORTH_COUNTING: usize = 100_000;
/// The World can be counted only between frames, so within one the bound may go this far.
const MAX_WITHIN_FRAME: usize = 8 * MAX_VALUES;

const OUT_OF_MEMORY: ErrorKind = ErrorKind::OutOfMemory { count: MAX_VALUES };

/// The size of one system's `Local`s, which are not in the World.
#[derive(Default)]
pub struct LocalsSize {
    counted: usize,
    growth: usize,
}

impl LocalsSize {
    pub fn update(&mut self, instance: &Instance, locals: &[Value], growth: usize) {
        self.growth += growth;
        if self.growth > WORTH_COUNTING {
            let counted = count_values(locals.iter());
            instance.values_in_locals.fetch_add(counted, Ordering::Relaxed);
            instance.values_in_locals.fetch_sub(self.counted, Ordering::Relaxed);
            *self = Self { counted, growth: 0 };
        }
    }
}

impl Instance {
    /// Returns at least as many values as a run that has just ended has added to the World.
    pub fn growth(&self, memory: &Memory, queued_values: usize) -> usize {
        let mut written =
            memory.cells.iter().filter(|cell| cell.is_written).map(|cell| &cell.value);
        let in_cells = match memory.allocated {
            WORTH_COUNTING.. => count_values(written),
            allocated => written.next().map_or(0, |_| allocated),
        };
        in_cells + queued_values
    }

    pub fn note_growth(&self, state: &mut ScriptState, growth: usize) -> Result<(), ErrorKind> {
        state.stored += growth;
        if state.stored > MAX_WITHIN_FRAME { Err(OUT_OF_MEMORY) } else { Ok(()) }
    }

    /// Counts the values if there may be too many, and gives the script an error if there are.
    pub fn check_stored_values(&self, world: &World, state: &mut RestingState) {
        if state.stored <= MAX_VALUES {
            return;
        }
        state.stored = self.values_in_locals.load(Ordering::Relaxed);
        let mut largest = (state.stored, self.position_of_first_local());
        for (id, storage) in self.storages.iter().filter(|(_, storage)| storage.is_in_pool()) {
            let mut values = Vec::new();
            for owner in
                storage.owners(world).into_iter().filter_map(|owner| world.get_entity(owner).ok())
            {
                let owner = FilteredEntityRef::from(owner);
                values.extend(storage.get(&owner, &self.converter));
                let unread = storage.message_slot().and_then(|slot| (slot.read_from)(&owner, 0));
                values.extend(unread.into_iter().flat_map(|unread| unread.messages));
            }
            let count = count_values(values.iter());
            state.stored += count;
            if count > largest.0 {
                largest = (count, self.code.definitions.data[id].position);
            }
        }
        if state.stored > MAX_VALUES {
            state.error.get_or_insert(OUT_OF_MEMORY.at(largest.1));
        }
    }

    /// Returns the position of the first `Local`, which is blamed if no type in the World is larger.
    fn position_of_first_local(&self) -> Position {
        let functions = self.recording.functions();
        let mut parameters = functions.iter().flat_map(|function| &function.signature.parameters);
        let local =
            parameters.find(|(_, parameter)| matches!(parameter, SystemParameter::Local(_)));
        local.map_or(Position::START, |&(position, _)| position)
    }
}
