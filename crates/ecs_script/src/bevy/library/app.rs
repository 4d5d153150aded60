//! `App`. Its methods touch no World: they only add to the [`Recording`].

use super::{
    configs::{config_of, function_of},
    data_of, default_of, effects,
    plugins::add_library_plugin,
    state_of,
};
use crate::{
    bevy::{
        commands::NewComponent,
        recording::{Addition, MAX_SYSTEMS, Recording, ScheduleName, Subject},
    },
    diagnostics::ErrorKind,
    ir::{Callee, Plugins, Witness},
    library::{Native, Section, methods},
    run::{Evaluated, MAX_VALUES, Machine, Value, count_values},
};

const APP: &str = "
    #[prelude] #[opaque] struct App;
    #[prelude] #[derive(Message, ProgramOnly, Clone, Debug, Default, PartialEq, Eq)] enum AppExit { Success, Error(u8) }

    #[prelude] #[derive(ScheduleLabel, Clone, Debug)] struct PreStartup;
    #[prelude] #[derive(ScheduleLabel, Clone, Debug)] struct Startup;
    #[prelude] #[derive(ScheduleLabel, Clone, Debug)] struct PostStartup;
    #[prelude] #[derive(ScheduleLabel, Clone, Debug)] struct First;
    #[prelude] #[derive(ScheduleLabel, Clone, Debug)] struct PreUpdate;
    #[prelude] #[derive(ScheduleLabel, Clone, Debug)] struct FixedFirst;
    #[prelude] #[derive(ScheduleLabel, Clone, Debug)] struct FixedPreUpdate;
    #[prelude] #[derive(ScheduleLabel, Clone, Debug)] struct FixedUpdate;
    #[prelude] #[derive(ScheduleLabel, Clone, Debug)] struct FixedPostUpdate;
    #[prelude] #[derive(ScheduleLabel, Clone, Debug)] struct FixedLast;
    #[prelude] #[derive(ScheduleLabel, Clone, Debug)] struct Update;
    #[prelude] #[derive(ScheduleLabel, Clone, Debug)] struct PostUpdate;
    #[prelude] #[derive(ScheduleLabel, Clone, Debug)] struct Last;
";

const STATE_SCHEDULES: &str = "
    #[prelude] #[derive(ScheduleLabel, Clone, Debug)] struct OnEnter<S>(S);
    #[prelude] #[derive(ScheduleLabel, Clone, Debug)] struct OnExit<S>(S);
    #[prelude] #[derive(ScheduleLabel, Clone, Debug)] struct OnTransition<S> { exited: S, entered: S }
";

/// A loop in `main` could make the recording grow without end, so it has room for this many calls.
const MAX_CALLS: usize = 1_000;

fn recording<'m>(machine: &'m mut Machine) -> Evaluated<&'m mut Recording> {
    let recording =
        effects(machine)?.recording.as_mut().ok_or_else(|| ErrorKind::unsupported("App"))?;
    recording.calls += 1;
    if recording.calls > MAX_CALLS { Err(ErrorKind::TooComplex.into()) } else { Ok(recording) }
}

/// Returns the recording of a whole program. A plugin file cannot use `what`.
fn program<'m>(machine: &'m mut Machine, what: &str) -> Evaluated<&'m mut Recording> {
    let recording = recording(machine)?;
    if recording.is_program {
        Ok(recording)
    } else {
        Err(ErrorKind::OnlyInProgram { what: what.into() }.into())
    }
}

fn add_to_schedule(
    machine: &mut Machine,
    subject: Subject,
    label: [&Value; 2],
    systems: [&Value; 2],
) -> Evaluated<()> {
    let schedule =
        ScheduleName::of(&machine.code.definitions, label[0], machine.type_of(label[1])?)?;
    let config = config_of(machine, systems[0], systems[1])?;
    let position = machine.position;
    let recording = recording(machine)?;
    recording.additions.push(Addition { position, schedule, subject, config });
    if recording.systems().len() > MAX_SYSTEMS {
        Err(ErrorKind::TooManySystems { count: MAX_SYSTEMS }.into())
    } else {
        Ok(())
    }
}

fn add_resource(machine: &mut Machine, resource: NewComponent) -> Evaluated<()> {
    let size = count_values([&resource.value].into_iter());
    machine.spend(size)?;
    machine.state.stored += size;
    if machine.state.stored > MAX_VALUES {
        return Err(ErrorKind::OutOfMemory { count: MAX_VALUES }.into());
    }
    let position = machine.position;
    recording(machine)?.resources.push((position, resource));
    Ok(())
}

fn add_state(
    machine: &mut Machine,
    value: Value,
    witness: &Value,
    replaces: bool,
) -> Evaluated<()> {
    let state = state_of(machine, witness)?;
    add_resource(
        machine,
        NewComponent { id: state.current, value: Value::tuple([value]), replaces },
    )?;
    add_resource(machine, NewComponent { id: state.next, value: Value::UNIT, replaces })?;
    let states = &mut recording(machine)?.states;
    if !states.contains(&state) {
        states.push(state);
    }
    Ok(())
}

fn add_derived_state(machine: &mut Machine, witness: &Value) -> Evaluated<()> {
    let Witness::DerivedState(derived) = machine.witness(witness)? else {
        return Value::wrong_kind("SubStates");
    };
    if derived.is_sub_state {
        let next = NewComponent { id: derived.state.next, value: Value::UNIT, replaces: false };
        add_resource(machine, next)?;
    }
    let known = &mut recording(machine)?.derived_states;
    if known.iter().all(|other| other.state != derived.state) {
        known.push(derived.clone());
    }
    Ok(())
}

fn add_plugins(
    machine: &mut Machine,
    app: &Value,
    mut value: Value,
    plugins: &Plugins,
) -> Evaluated<()> {
    match plugins {
        Plugins::Function => machine.call_closure(&mut value, [app.clone()]).map(drop),
        Plugins::Build(build) => {
            machine.call(Callee::Function(*build), vec![value, app.clone()]).map(drop)
        }
        Plugins::Tuple(members) => {
            let mut members = members.iter().zip(value.fields()?);
            members.try_for_each(|(member, value)| add_plugins(machine, app, value.clone(), member))
        }
        Plugins::Library(name) => add_library_plugin(program(machine, name)?, name, &value),
    }
}

const FUNCTIONS: &[Native] = methods! { machine;
    fn App::new() -> App { program(machine, "App::new")?; }
    fn App::default() -> App { program(machine, "App::default")?; }
    /// Starts the app. Here `main` goes no further.
    fn run(this: &mut App) -> AppExit {
        program(machine, "run")?.is_running = true;
        // The machine can be halted only by an error. `is_running` says that this one is no fault.
        Err::<(), _>(ErrorKind::unsupported("run"))?
    }
    /// Adds a plugin, which is a function or has an `impl Plugin`, or a tuple of plugins.
    fn add_plugins(this: &mut App, plugins: T, kinds: PluginsOf<T>) -> &mut App {
        let Witness::Plugins(kinds) = machine.witness(&kinds)? else { return Value::wrong_kind("Plugin") };
        add_plugins(machine, &this, plugins, kinds)?;
        this
    }
    /// Adds a system, or a tuple of them, to a schedule.
    fn add_systems(this: &mut App, schedule: T, systems: U, label: ScheduleOf<T>, signatures: SystemsOf<U>) -> &mut App {
        add_to_schedule(machine, Subject::Systems, [&schedule, &label], [&systems, &signatures])?;
        this
    }
    /// Gives sets their order and their conditions in a schedule.
    fn configure_sets(this: &mut App, schedule: T, sets: U, label: ScheduleOf<T>, kinds: SystemsOf<U>) -> &mut App {
        add_to_schedule(machine, Subject::Sets, [&schedule, &label], [&sets, &kinds])?;
        this
    }
    /// Adds a resource, or replaces it.
    fn insert_resource(this: &mut App, resource: T, id: ResourceOf<T>) -> &mut App {
        add_resource(machine, NewComponent { id: data_of(machine, &id)?, value: resource, replaces: true })?;
        this
    }
    /// Does nothing, since the lab can show a script's types without it.
    fn register_type<T>(this: &mut App) -> &mut App { this }
    /// Adds a resource with its default value, unless it is there already.
    fn init_resource<T>(this: &mut App, id: ResourceOf<T>, ty: DefaultOf<T>) -> &mut App {
        let value = default_of(machine, &ty)?;
        add_resource(machine, NewComponent { id: data_of(machine, &id)?, value, replaces: false })?;
        this
    }
    /// Adds a state, which starts as its default.
    fn init_state<T>(this: &mut App, ids: StateOf<T>, ty: DefaultOf<T>) -> &mut App {
        let value = default_of(machine, &ty)?;
        add_state(machine, value, &ids, false)?;
        this
    }
    /// Adds a state, which starts as this value.
    fn insert_state(this: &mut App, state: T, ids: StateOf<T>) -> &mut App {
        add_state(machine, state, &ids, true)?;
        this
    }
    /// Adds a state that exists only while its `#[source(…)]` has the value that is named there.
    fn add_sub_state<T>(this: &mut App, state: DerivedStateOf<T>) -> &mut App {
        add_derived_state(machine, &state)?;
        this
    }
    /// Adds a state that its `compute` works out from others, whenever one of those changes.
    fn add_computed_state<T>(this: &mut App, state: DerivedStateOf<T>) -> &mut App {
        add_derived_state(machine, &state)?;
        this
    }
    /// Adds the queue for a type of message.
    fn add_message<T>(this: &mut App, id: MessageOf<T>) -> &mut App {
        let id = data_of(machine, &id)?;
        recording(machine)?.messages.push(id);
        this
    }
    /// Adds a function that runs whenever its event is triggered.
    fn add_observer(this: &mut App, observer: T, signature: ObserverOf<T>) -> &mut App {
        let observer = function_of(machine, observer, &signature)?;
        recording(machine)?.observers.push(observer);
        this
    }
    fn AppExit::error() -> AppExit { Err::<(), u8>(1) }
};

pub const SECTION: Section = Section {
    title: "The app",
    crate_name: "bevy",
    types: &[("app", APP), ("state::state", STATE_SCHEDULES)],
    functions: &[FUNCTIONS],
    formats: &[],
};
