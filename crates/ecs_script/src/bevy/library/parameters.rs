//! The system parameters other than queries and commands: resources, states, messages and events.

use crate::{
    bevy::{
        observers::target_of,
        states::{PENDING, PENDING_IF_DIFFERENT},
    },
    ir::Comparison,
    library::{Native, Section, methods},
    run::{Cell, Evaluated, Iter, Machine, Place, Value},
};

const POINTERS: &str = "
    #[prelude] #[opaque] #[pointer(T)] #[derive(Debug)] struct Res<T>;
    #[prelude] #[opaque] #[pointer(T)] #[derive(Debug, DerefMut)] struct ResMut<T>;
    #[prelude] #[opaque] #[pointer(T)] #[derive(Debug, DerefMut)] struct Mut<T>;
    #[prelude] #[opaque] #[pointer(T)] #[derive(Debug)] struct Ref<T>;
";

const SYSTEM: &str = "
    #[prelude] #[opaque] #[pointer(T)] #[derive(Debug, DerefMut)] struct Local<T>;
    #[prelude] #[opaque] struct ParamSet<T>;
";

const MESSAGES: &str = "
    #[prelude] #[opaque] struct MessageReader<T>;
    #[prelude] #[opaque] struct MessageWriter<T>;
";

const OBSERVER: &str = "#[prelude] #[opaque] #[deref(E)] struct On<E, B = ()>;";

const LIFECYCLE: &str = "
    #[prelude] #[derive(Clone, Debug)] struct Add { entity: Entity }
    #[prelude] #[derive(Clone, Debug)] struct Insert { entity: Entity }
    #[prelude] #[derive(Clone, Debug)] struct Remove { entity: Entity }
    #[prelude] #[derive(Clone, Debug)] struct Despawn { entity: Entity }
    #[prelude] #[opaque] struct RemovedComponents<T>;
";

const STATES: &str = "
    #[prelude] #[derive(Resource, ReadOnly, Deref, Debug)] struct State<S>(S);
    #[prelude] #[derive(Resource, Clone, Debug)] enum NextState<S> { Unchanged, Pending(S), PendingIfNeq(S) }
    #[prelude] #[derive(Message, Clone, Debug, PartialEq, Eq)]
    struct StateTransitionEvent<S> { exited: Option<S>, entered: Option<S>, allow_same_state_transitions: bool }
";

const STATE_SCOPED: &str = "
    #[prelude] #[derive(Component, Clone)] struct DespawnOnExit<S>(S);
    #[prelude] #[derive(Component, Clone)] struct DespawnOnEnter<S>(S);
";

/// Returns the cell that a smart pointer points into.
fn cell<'m>(machine: &'m mut Machine, pointer: &Value) -> Evaluated<&'m mut Cell> {
    machine.memory.cell_of(pointer.as_place()?).map_or_else(|| Value::wrong_kind("Mut"), Ok)
}

fn is_changed(machine: &mut Machine, pointer: &Value) -> Evaluated<bool> {
    cell(machine, pointer).map(|cell| cell.flags.is_changed || cell.is_marked_changed)
}

/// Turns a smart pointer into a plain `&mut`, which counts as a change.
fn into_mutable(machine: &mut Machine, pointer: Value) -> Evaluated {
    cell(machine, &pointer)?.is_marked_changed = true;
    Ok(pointer)
}

/// Defines the methods that every pointer with change detection has.
macro_rules! change_detection {
    ($Pointer:ident) => {
        methods! { machine;
            /// Tells whether the value has been added or written since the system last ran.
            fn is_changed(this: &$Pointer<T>) -> bool { is_changed(machine, &this)? }
            /// Tells whether the value has been added since the system last ran.
            fn is_added(this: &$Pointer<T>) -> bool { cell(machine, &this)?.flags.is_added }
            fn as_ref(this: &$Pointer<T>) -> &T { machine.read(&this)? }
        }
    };
}

/// Defines the methods of the pointers that can write.
macro_rules! tracked_writes {
    ($Pointer:ident) => {
        methods! { machine;
            fn into_inner(this: $Pointer<T>) -> &mut T { into_mutable(machine, this)? }
            fn deref_mut(this: &mut $Pointer<T>) -> &mut T {
                let pointer = machine.read(&this)?;
                into_mutable(machine, pointer)?
            }
            fn reborrow(this: &mut $Pointer<T>) -> Mut<T> { machine.read(&this)? }
            fn as_mut(this: &mut $Pointer<T>) -> &mut T {
                let pointer = machine.read(&this)?;
                into_mutable(machine, pointer)?
            }
            /// Counts as a change, though it writes nothing.
            fn set_changed(this: &mut $Pointer<T>) {
                let pointer = machine.read(&this)?;
                into_mutable(machine, pointer)?;
            }
            /// Lets the value be written without counting as a change.
            fn bypass_change_detection(this: &mut $Pointer<T>) -> &mut T { machine.read(&this)? }
            /// Writes the value only if it is different, and tells whether it was.
            fn set_if_neq(this: &mut $Pointer<T>, value: T) -> bool {
                let pointer = machine.read(&this)?;
                let old = machine.read(&pointer)?;
                let is_different = machine.test(Comparison::NotEqual, &old, &value)?;
                if is_different {
                    let place = into_mutable(machine, pointer)?;
                    machine.write(&place, value)?;
                }
                is_different
            }
        }
    };
}

/// A reader and a writer each point at a list. A reader's oldest message is the last in its list.
fn queue(machine: &mut Machine, parameter: &Value) -> Evaluated<Place> {
    machine.read(parameter)?.as_place()
}

fn unread(machine: &mut Machine, reader: &Value) -> Evaluated<Iter> {
    Ok(Iter::new([machine.read(reader)?], |machine, iter, _| {
        Ok(machine.memory.list_mut(iter.state[0].as_place()?)?.pop())
    }))
}

fn write_message(machine: &mut Machine, writer: &Value, message: Value) -> Evaluated<()> {
    machine.spend(20)?;
    machine.memory.allocate(2)?;
    let queue = queue(machine, writer)?;
    machine.memory.list_mut(queue)?.push(message);
    Ok(())
}

fn member(machine: &mut Machine, set: &Value, index: usize) -> Evaluated {
    machine.read(set)?.item(index).cloned()
}

const FUNCTIONS: &[Native] = methods! { machine;
    fn into_inner(this: Res<T>) -> &T { machine.read(&this)? }
    fn into_inner(this: Ref<T>) -> &T { machine.read(&this)? }

    /// Gives the first parameter of the set. Only one may be in use at a time.
    fn p0(this: &mut ParamSet<T>) -> Field0<T> { member(machine, &this, 0)? }
    fn p1(this: &mut ParamSet<T>) -> Field1<T> { member(machine, &this, 1)? }
    fn p2(this: &mut ParamSet<T>) -> Field2<T> { member(machine, &this, 2)? }
    fn p3(this: &mut ParamSet<T>) -> Field3<T> { member(machine, &this, 3)? }
    fn p4(this: &mut ParamSet<T>) -> Field4<T> { member(machine, &this, 4)? }
    fn p5(this: &mut ParamSet<T>) -> Field5<T> { member(machine, &this, 5)? }
    fn p6(this: &mut ParamSet<T>) -> Field6<T> { member(machine, &this, 6)? }
    fn p7(this: &mut ParamSet<T>) -> Field7<T> { member(machine, &this, 7)? }

    /// Returns the current state.
    fn get(this: &State<T>) -> &T { this.item(0)?.clone() }
    /// Asks for a transition, which is made before the next `Update`.
    fn set(this: &mut NextState<T>, state: T) { machine.write(&this, Value::record(PENDING, [state]))?; }
    /// Asks for a transition, unless the state is that one already.
    fn set_if_neq(this: &mut NextState<T>, state: T) {
        if machine.read(&this)? != Value::record(PENDING, [state.clone()]) {
            machine.write(&this, Value::record(PENDING_IF_DIFFERENT, [state]))?;
        }
    }
    /// Takes back the transition that was asked for.
    fn reset(this: &mut NextState<T>) { machine.write(&this, Value::UNIT)?; }

    /// Iterates over the messages that this system has not read yet.
    fn read(this: &mut MessageReader<T>) -> Iterator<&T> { unread(machine, &this)? }
    /// Iterates over the entities that have lost the component, and that this system has not read yet.
    fn read(this: &mut RemovedComponents<T>) -> Iterator<Entity> { unread(machine, &this)? }
    fn is_empty(this: &RemovedComponents<T>) -> bool { machine.memory.items(this.as_place()?)?.is_empty() }
    /// Counts the unread messages.
    fn len(this: &MessageReader<T>) -> usize { machine.memory.items(this.as_place()?)?.len() }
    fn is_empty(this: &MessageReader<T>) -> bool { machine.memory.items(this.as_place()?)?.is_empty() }
    /// Marks every message as read.
    fn clear(this: &mut MessageReader<T>) {
        let queue = queue(machine, &this)?;
        machine.memory.list_mut(queue)?.clear()
    }
    /// Sends a message to every system that reads its type.
    fn write(this: &mut MessageWriter<T>, message: T) { write_message(machine, &this, message)? }
    fn write_default(this: &mut MessageWriter<T>, ty: DefaultOf<T>) {
        let message = super::default_of(machine, &ty)?;
        write_message(machine, &this, message)?
    }
    fn write_batch(this: &mut MessageWriter<T>, messages: Iterator<T>) {
        while let Some(message) = machine.next(&mut messages)? {
            write_message(machine, &this, message)?;
        }
    }

    /// Returns the event that has set the observer off.
    fn event(this: &On<E, U>) -> &E { this }
    /// Returns the entity that the event is about.
    fn event_target(this: &On<E, U>, ty: TypeOf<E>) -> Entity {
        target_of(&machine.code.definitions, machine.type_of(&ty)?, &this)?
    }
};

pub const SECTION: Section = Section {
    title: "Resources, states, messages and events",
    crate_name: "bevy",
    types: &[
        ("ecs::change_detection", POINTERS),
        ("ecs::system", SYSTEM),
        ("ecs::message", MESSAGES),
        ("ecs::observer", OBSERVER),
        ("ecs::lifecycle", LIFECYCLE),
        ("state::state", STATES),
        ("state::state_scoped", STATE_SCOPED),
    ],
    functions: &[
        change_detection!(Res),
        change_detection!(ResMut),
        change_detection!(Mut),
        change_detection!(Ref),
        tracked_writes!(ResMut),
        tracked_writes!(Mut),
        FUNCTIONS,
    ],
    formats: &[],
};
