//! An instance is a script that has been compiled, has run its `main` or `plugin`, and is bound to one World.

use std::sync::{
    Mutex, MutexGuard, PoisonError,
    atomic::{AtomicBool, AtomicUsize, Ordering},
};

use bevy::{
    ecs::{
        archetype::ArchetypeId, component::ComponentId, query::FilteredAccess,
        resource::IS_RESOURCE,
    },
    platform::collections::HashMap,
    prelude::*,
};
use la_arena::ArenaMap;

use super::{
    convert::Converter,
    host::ScriptHost,
    host_types::host_definitions,
    library::whole_library,
    queries::access_of,
    recording::Recording,
    resting::RestingState,
    storage::{self, Storage},
};
use crate::{
    check::{FileKind, check_file},
    compile::compile,
    diagnostics::{Diagnostic, ErrorKind},
    ir::{self, *},
    run::{ChangeFlags, Code, Value},
    syntax::with_syntax_tree,
};

pub struct Instance {
    /// No two instances have the same number.
    pub number: usize,
    pub code: Code,
    /// The function `main` or `plugin`.
    pub entry: FunctionId,
    pub recording: Recording,
    /// The types that any of its code may put into the World.
    pub inserted: Vec<DataId>,
    /// The components that it has observers for.
    pub observed: Vec<DataId>,
    pub converter: Converter,
    pub storages: ArenaMap<DataId, Storage>,
    /// For each archetype that has been asked about, whether its entities are the game's.
    pub game_archetypes: Mutex<HashMap<ArchetypeId, bool>>,
    pub values_in_locals: AtomicUsize,
    state: Mutex<RestingState>,
    is_stopped: AtomicBool,
}

/// Looks for an error in `text` with the checker alone, so that none of it is run.
pub fn check(world: &World, text: &str, kind: FileKind) -> Result<(), Diagnostic> {
    let library = &whole_library()?.declared;
    let definitions = host_definitions(world, &library.definitions, &kind);
    with_syntax_tree(text, |file| check_file(file, library, definitions, kind).map(drop))
}

impl Instance {
    pub fn new(world: &mut World, text: &str, kind: FileKind) -> Result<Self, Diagnostic> {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let library = whole_library()?;
        let is_program = kind == FileKind::Program;
        let definitions = host_definitions(world, &library.declared.definitions, &kind);
        let (mut code, constants, entry, inserted, lints) = with_syntax_tree(text, |file| {
            let mut checked = check_file(file, &library.declared, definitions, kind)?;
            let entry = checked.entry;
            let inserted = std::mem::take(&mut checked.inserted);
            let lints = std::mem::take(&mut checked.lints);
            let (code, constants) = compile(checked, &library.runtime);
            Ok((code, constants, entry, inserted, lints))
        })?;
        let converter = Converter::new(world, code.definitions.clone());
        let storages = storage::allocate(world, &code.definitions, is_program)?;
        let mut state = RestingState { warnings: lints, ..default() };
        for constant in constants {
            code.constants[constant.slot] =
                ScriptHost::new(&converter).evaluate(&code, &mut state, |machine| {
                    machine.call(Callee::Function(constant.function), Vec::new())
                })?;
        }
        let recording = record(&code, entry, &converter, &mut state, is_program)?;
        let observed =
            signatures(&code).into_iter().filter_map(|signature| match signature.trigger()? {
                ir::Trigger::Lifecycle { component, .. } => Some(component),
                ir::Trigger::Event(_) => None,
            });
        Ok(Self {
            number: COUNT.fetch_add(1, Ordering::Relaxed),
            observed: observed.collect(),
            code,
            entry,
            recording,
            inserted,
            converter,
            storages,
            game_archetypes: default(),
            values_in_locals: default(),
            state: Mutex::new(state),
            is_stopped: default(),
        })
    }

    pub fn state(&self) -> MutexGuard<'_, RestingState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// From now on none of its functions runs, not even an observer of its own clean-up.
    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped.load(Ordering::Relaxed)
    }

    /// Gives the script a new frame's allowance of steps.
    pub fn begin_frame(&self, world: &World) {
        let mut state = self.state();
        state.steps = 0;
        state.has_recursed = false;
        state.spawned.retain(|&entity| world.get_entity(entity).is_ok());
        self.check_stored_values(world, &mut state);
    }

    pub fn name_of(&self, id: DataId) -> String {
        self.code.definitions.data_name(id)
    }

    pub fn component_id(&self, id: DataId) -> Option<ComponentId> {
        self.storages.get(id).map(|storage| storage.component_id)
    }

    /// Lists the components, resources and messages that are kept in the pool's types.
    pub fn pooled(&self) -> impl Iterator<Item = (DataId, &Storage)> {
        self.storages.iter().filter(|(_, storage)| storage.is_in_pool())
    }

    /// Finds the one of the library's types that has this name, if the script uses it.
    pub fn library_data(&self, name: &str) -> Option<DataId> {
        let definitions = &self.code.definitions;
        definitions.find_data(&definitions.library_type("bevy", name)?.into())
    }

    /// Returns the access of each parameter that reads or writes the World, in order.
    pub fn accesses(&self, signature: &SystemSignature) -> Vec<FilteredAccess> {
        signature.parameters.iter().flat_map(|(_, parameter)| self.accesses_of(parameter)).collect()
    }

    /// Only a `ParamSet` has more than one access.
    pub fn accesses_of(&self, parameter: &SystemParameter) -> Vec<FilteredAccess> {
        parameter.leaves().into_iter().filter_map(|leaf| self.access(leaf)).collect()
    }

    /// In Bevy a resource is a component on an entity of its own, so it too becomes a real query.
    pub fn access(&self, leaf: &SystemParameter) -> Option<FilteredAccess> {
        use SystemParameter::*;
        let term = match *leaf {
            Query { ref data, ref filter, .. } => {
                QueryTerm::Tuple(vec![data.clone(), filter.clone()])
            }
            Res(id) | Unwrapped(id) | MessageReader(id) => QueryTerm::Read(id),
            ResMut(id) | MessageWriter(id) => QueryTerm::Write(id),
            Local(_) | Commands | On(_) | Optional(_) | Set(_) | Group(_) => return None,
        };
        let mut access = access_of(&term, &|id| self.component_id(id).unwrap_or(IS_RESOURCE));
        if !matches!(leaf, Query { .. }) {
            access.and_with(IS_RESOURCE);
        }
        Some(access)
    }

    pub fn component(&self, world: &World, entity: Entity, id: DataId) -> Option<Value> {
        self.storages.get(id)?.get(&world.get_entity(entity).ok()?.into(), &self.converter)
    }

    pub fn resource(&self, world: &World, id: DataId) -> Option<Value> {
        self.component(world, self.storages.get(id)?.holder(world)?, id)
    }

    pub fn read_only(&self, id: DataId) -> ErrorKind {
        ErrorKind::ReadOnly { name: self.name_of(id) }
    }

    /// Says how to add a resource, a state or a queue of messages that is not in the World.
    pub fn missing(&self, id: DataId) -> ErrorKind {
        let definitions = &self.code.definitions;
        let data = &definitions.data[id];
        match (data.role, data.ty.kind) {
            (Role::Message, _) => {
                ErrorKind::NotAdded { name: self.name_of(id), what: "add_message" }
            }
            (_, TypeKind::State | TypeKind::NextState) => {
                ErrorKind::NotAdded { name: data.ty.inner().name(definitions), what: "init_state" }
            }
            _ => ErrorKind::MissingResource { name: self.name_of(id) },
        }
    }
}

/// Runs `main` or `plugin`, and returns what it has asked of its `App`.
fn record(
    code: &Code,
    entry: FunctionId,
    converter: &Converter,
    state: &mut RestingState,
    is_program: bool,
) -> Result<Recording, Diagnostic> {
    let mut host = ScriptHost::new(converter);
    host.effects.recording = Some(Recording { is_program, ..default() });
    let result = host.evaluate(code, state, |machine| {
        machine.position = code.labels[entry].position;
        let app =
            (!is_program).then(|| machine.memory.add_cell(Value::UNIT, ChangeFlags::default()));
        machine.call(Callee::Function(entry), Vec::from_iter(app))
    });
    let recording = host.effects.recording.unwrap_or_default();
    if !recording.is_running {
        result?;
    }
    Ok(recording)
}

/// Lists the signature of each function that any code hands to Bevy.
pub fn signatures(code: &Code) -> Vec<&SystemSignature> {
    fn inside(systems: &Systems) -> Vec<&SystemSignature> {
        match systems {
            Systems::Function(signature) => vec![signature],
            Systems::Tuple(members) => members.iter().flat_map(inside).collect(),
            Systems::Set(_) | Systems::Configured => Vec::new(),
        }
    }
    let witnesses = code.witnesses.iter();
    witnesses
        .flat_map(|witness| {
            if let Witness::Systems(systems) = witness { inside(systems) } else { Vec::new() }
        })
        .collect()
}
