//! A script's states. Bevy's own cannot be taken out of an app again, so these do the same by hand.

use bevy::prelude::*;

use super::{Workbench, installed::Installed, order::Transition, run::Value};

/// Runs in `StateTransition`, where Bevy changes its own states.
pub fn apply_transitions(world: &mut World) {
    let mut workbench = world.resource_mut::<Workbench>();
    let is_first_time = std::mem::take(&mut workbench.is_new);
    let Some(installed) = workbench.installed() else {
        return;
    };
    for &states in &installed.program.added.states {
        apply_transition(world, &installed, states, is_first_time);
    }
}

fn apply_transition(
    world: &mut World,
    installed: &Installed,
    states: usize,
    is_first_time: bool,
) -> Option<()> {
    let (state, next_state) = (states + 1, states + 2);
    let run = |world: &mut World, value: &Value, is_entry| {
        world
            .try_run_schedule(Transition { states, variant: value.variant_index(), is_entry })
            .ok();
    };
    let old = installed.resource(world, state)?.some()?;
    if is_first_time {
        run(world, &old, true);
        return None;
    }
    let new = installed.resource(world, next_state)?.some()?;
    installed.insert_resource(world, next_state, |_| Ok(Value::option(None))).ok()?;
    if new.variant_index() != old.variant_index() || !new.parts().is_empty() {
        installed.insert_resource(world, state, |_| Ok(Value::list(vec![new.clone()]))).ok()?;
    }
    run(world, &old, false);
    run(world, &new, true);
    Some(())
}
