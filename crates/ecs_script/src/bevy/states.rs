//! A script's states. Bevy's own cannot be taken out of an app again, so these do the same by hand.

use bevy::prelude::*;

use super::{
    Interpreter,
    commands::NewComponent,
    entities::despawn_tree,
    host::ScriptHost,
    instance::Instance,
    recording::{ScheduleName, describe},
    schedules::ScriptSchedule,
};
use crate::{
    ir::{Callee, DataId, DerivedState, StateType, Type, TypeKind, VariantIndex},
    library::Data,
    run::Value,
};

/// The variants of `NextState` that hold a state.
pub const PENDING: VariantIndex = VariantIndex(1);
pub const PENDING_IF_DIFFERENT: VariantIndex = VariantIndex(2);

/// What has happened to one state. It has no value before the app starts, or while it does not exist.
struct Transition {
    ty: Type,
    exited: Option<Value>,
    entered: Option<Value>,
    /// Whether the schedules run even if the state has kept its value.
    is_forced: bool,
}

/// The same, with each state as it would be written.
#[derive(Clone)]
pub struct NamedTransition {
    ty: Type,
    exited: Option<String>,
    entered: Option<String>,
}

/// Adds the systems that run in `StateTransition`, where Bevy changes its own states. As there, every
/// state is changed first. Then come all of the `OnExit`s, the `OnTransition`s, and the `OnEnter`s.
///
/// No system here does anything after it has run a state's schedule. So a debugger may put that run
/// off until the system has returned.
pub fn plugin(app: &mut App) {
    let has_script = |interpreter: Res<Interpreter>| interpreter.is_running();
    let systems =
        (change_states, run_exit, despawn_on_exit, run_transition, despawn_on_enter, run_enter);
    app.add_systems(StateTransition, systems.chain().run_if(has_script));
}

fn change_states(world: &mut World) {
    let Some(running) = &mut world.resource_mut::<Interpreter>().into_inner().running else {
        return;
    };
    let instance = running.instance.clone();
    let is_first_frame = !std::mem::replace(&mut running.has_entered_states, true);
    let states = instance.recording.states.iter();
    let mut transitions: Vec<_> =
        states.filter_map(|&state| change(world, &instance, state, is_first_frame)).collect();
    for derived in sources_first(&instance) {
        let has_changed = transitions.iter().any(|known| depends_on(derived, &known.ty));
        transitions.extend(follow(world, &instance, derived, has_changed));
    }
    for transition in &transitions {
        announce(world, &instance, transition);
    }
    transitions.retain(|known| known.is_forced || known.exited != known.entered);

    let name = |state: &Option<Value>, ty| {
        state.as_ref().map(|state| describe(&instance.code.definitions, state, ty))
    };
    let named = transitions.iter().map(|Transition { ty, exited, entered, .. }| NamedTransition {
        ty: ty.clone(),
        exited: name(exited, ty),
        entered: name(entered, ty),
    });
    if let Some(running) = &mut world.resource_mut::<Interpreter>().running {
        running.transitions = named.collect();
    }
}

fn this_frames_transitions(world: &World) -> Vec<NamedTransition> {
    let running = world.resource::<Interpreter>().running.as_ref();
    running.map(|running| running.transitions.clone()).unwrap_or_default()
}

/// A sub-state is left before its source, and entered after it.
fn run_exit(world: &mut World) {
    let transitions = this_frames_transitions(world).into_iter().rev();
    for exited in transitions.filter_map(|transition| transition.exited) {
        world.try_run_schedule(ScriptSchedule(ScheduleName::Exit(exited))).ok();
    }
}

fn despawn_on_exit(world: &mut World) {
    for transition in this_frames_transitions(world).into_iter().rev() {
        despawn_scoped(world, "DespawnOnExit", &transition.ty, transition.exited);
    }
}

fn run_transition(world: &mut World) {
    for transition in this_frames_transitions(world) {
        if let (Some(exited), Some(entered)) = (transition.exited, transition.entered) {
            let name = ScheduleName::Transition { exited, entered };
            world.try_run_schedule(ScriptSchedule(name)).ok();
        }
    }
}

fn despawn_on_enter(world: &mut World) {
    for transition in this_frames_transitions(world) {
        despawn_scoped(world, "DespawnOnEnter", &transition.ty, transition.entered);
    }
}

fn run_enter(world: &mut World) {
    let transitions = this_frames_transitions(world).into_iter();
    for entered in transitions.filter_map(|transition| transition.entered) {
        world.try_run_schedule(ScriptSchedule(ScheduleName::Enter(entered))).ok();
    }
}

fn type_of(instance: &Instance, state: StateType) -> Type {
    instance.code.definitions.data[state.current].ty.inner()
}

fn current(world: &World, instance: &Instance, id: DataId) -> Option<Value> {
    instance.resource(world, id)?.part(0).cloned()
}

/// Empties `NextState`. Returns the state that it held, and whether that was set with `set`.
fn take_next(world: &mut World, instance: &Instance, state: StateType) -> Option<(Value, bool)> {
    let next = instance.resource(world, state.next)?;
    let wanted = next.part(0)?.clone();
    let unchanged = NewComponent { id: state.next, value: Value::UNIT, replaces: true };
    instance.insert_resource(world, unchanged).ok()?;
    Some((wanted, next.variant() == Ok(PENDING)))
}

/// Gives `State` a new value, or takes it out of the World.
fn enter(
    world: &mut World,
    instance: &Instance,
    state: StateType,
    entered: Option<Value>,
    is_forced: bool,
) -> Option<Transition> {
    let id = state.current;
    let exited = current(world, instance, id);
    match entered.clone() {
        None if exited.is_none() => return None,
        None => drop(world.remove_resource_by_id(instance.component_id(id)?)),
        Some(_) if entered == exited => {}
        Some(value) => {
            let new = NewComponent { id, value: Value::tuple([value]), replaces: true };
            instance.insert_resource(world, new).ok()?;
        }
    }
    Some(Transition { ty: type_of(instance, state), exited, entered, is_forced })
}

/// Moves the value of `NextState` into `State`. It returns `None` if nothing was asked for.
fn change(
    world: &mut World,
    instance: &Instance,
    state: StateType,
    is_first_frame: bool,
) -> Option<Transition> {
    if is_first_frame {
        let entered = current(world, instance, state.current);
        let ty = type_of(instance, state);
        return Some(Transition { ty, exited: None, entered, is_forced: true });
    }
    let (wanted, is_forced) = take_next(world, instance, state)?;
    enter(world, instance, state, Some(wanted), is_forced)
}

fn depends_on(derived: &DerivedState, state: &Type) -> bool {
    derived.source.contains(&|kind| kind == state.kind)
}

/// Lists the derived states so that each comes after those that it follows.
fn sources_first(instance: &Instance) -> Vec<&DerivedState> {
    let mut waiting = Vec::from_iter(&instance.recording.derived_states);
    let mut sorted = Vec::new();
    while let Some(index) = waiting.iter().position(|derived| {
        waiting.iter().all(|other| !depends_on(derived, &type_of(instance, other.state)))
    }) {
        sorted.push(waiting.remove(index));
    }
    sorted
}

/// Brings a sub-state or a computed state up to date.
fn follow(
    world: &mut World,
    instance: &Instance,
    derived: &DerivedState,
    has_source_changed: bool,
) -> Option<Transition> {
    let next = take_next(world, instance, derived.state);
    if !has_source_changed && next.is_none() {
        return None;
    }
    let old = current(world, instance, derived.state.current);
    let fresh = if has_source_changed { compute(world, instance, derived) } else { old.clone() };
    let (entered, is_forced) = match next {
        _ if !derived.is_sub_state => (fresh, true),
        Some((wanted, is_forced)) => (fresh.and(Some(wanted)), is_forced),
        None => (fresh.map(|default| old.unwrap_or(default)), false),
    };
    enter(world, instance, derived.state, entered, is_forced)
}

/// Asks the script what a derived state is for the present value of its source.
fn compute(world: &World, instance: &Instance, derived: &DerivedState) -> Option<Value> {
    let source = source_value(world, instance, &derived.source)?;
    let mut state = instance.state();
    let result =
        ScriptHost::new(&instance.converter).evaluate(&instance.code, &mut state, |machine| {
            machine.call(Callee::Function(derived.compute), vec![source])?.as_option()
        });
    result.unwrap_or_else(|error| {
        state.error.get_or_insert(error);
        None
    })
}

/// Returns `None` if a state that is not in an `Option` does not exist.
fn source_value(world: &World, instance: &Instance, source: &Type) -> Option<Value> {
    match source.kind {
        TypeKind::Option => Some(Value::option(source_value(world, instance, &source.inner()))),
        TypeKind::Tuple => {
            let parts = source.arguments.iter().map(|part| source_value(world, instance, part));
            parts.collect::<Option<Vec<_>>>().map(Value::tuple)
        }
        _ => {
            let id = instance.code.definitions.find_data(&TypeKind::State.of([source.clone()]))?;
            current(world, instance, id)
        }
    }
}

/// Writes a `StateTransitionEvent`, if the script reads those.
fn announce(world: &mut World, instance: &Instance, transition: &Transition) -> Option<()> {
    let Transition { ty, exited, entered, is_forced } = transition;
    let definitions = &instance.code.definitions;
    let event = definitions.library_type("bevy", "StateTransitionEvent")?.of([ty.clone()]);
    let message = (exited.clone(), entered.clone(), *is_forced).to_value();
    instance.write_message(world, definitions.find_data(&event)?, message).ok()
}

/// Despawns the entities whose component called `marker` holds `state`.
fn despawn_scoped(world: &mut World, marker: &str, ty: &Type, state: Option<String>) -> Option<()> {
    let state = state?;
    let instance = world.resource::<Interpreter>().instance()?;
    let definitions = &instance.code.definitions;
    let id = definitions.find_data(&definitions.library_type("bevy", marker)?.of([ty.clone()]))?;
    for owner in instance.storages.get(id)?.owners(world).into_iter().rev() {
        let marker = instance.component(world, owner, id);
        let held = marker.as_ref().and_then(|marker| marker.part(0));
        if held.is_some_and(|held| describe(definitions, held, ty) == state) {
            despawn_tree(world, owner);
        }
    }
    Some(())
}
