//! What the machine is given to reach the app with, during one run.

use std::any::Any;

use bevy::prelude::*;

use super::{
    commands::Command, convert::Converter, recording::Recording, resting::RestingState, rows::Rows,
};
use crate::{
    diagnostics::{Diagnostic, Position},
    ir::{DefinitionId, HostFunctionId, TypeKind},
    run::{Code, Evaluated, FetchTarget, Host, Machine, Memory, Scope, Value},
};

/// What the library's functions have asked for, to be done after the run.
#[derive(Default)]
pub struct Effects {
    pub commands: Vec<(Position, Command)>,
    /// How many values the commands hold.
    pub queued_values: usize,
    pub spawned: Vec<Entity>,
    /// There is one only while `main` or `plugin` runs.
    pub recording: Option<Recording>,
}

pub struct ScriptHost<'a> {
    pub converter: &'a Converter,
    pub effects: Effects,
    /// Only a system has queries, and only one with `Commands` can spawn.
    pub rows: Option<Rows<'a>>,
    pub spawn: Option<&'a mut dyn FnMut() -> Entity>,
}

impl<'a> ScriptHost<'a> {
    /// Makes a host for code that is no system, and so sees no World.
    pub fn new(converter: &'a Converter) -> Self {
        Self { converter, effects: Effects::default(), rows: None, spawn: None }
    }

    /// Runs code whose result is all that is kept of it.
    pub fn evaluate<T>(
        &mut self,
        code: &Code,
        state: &mut RestingState,
        work: impl FnOnce(&mut Machine) -> Evaluated<T>,
    ) -> Result<T, Diagnostic> {
        state.wake(|state| Machine::new(code, self, state).run(work))
    }

    #[inline(always)]
    fn rows(&mut self) -> Evaluated<&mut Rows<'a>> {
        self.rows.as_mut().map_or_else(|| Value::wrong_kind("Query"), Ok)
    }
}

impl Host for ScriptHost<'_> {
    fn call(&self, function: HostFunctionId, arguments: &[Value]) -> Option<Value> {
        self.converter.call(function, arguments)
    }

    fn default_value(&self, id: DefinitionId) -> Option<Value> {
        self.converter.default_value(id)
    }

    fn debug(&self, value: &Value, id: DefinitionId) -> Option<String> {
        Some(format!("{:?}", self.converter.to_concrete(value, TypeKind::Defined(id))?))
    }

    fn matches(&mut self, memory: &mut Memory, query: usize, wanted: usize) -> Evaluated {
        self.rows()?.matches(memory, query, wanted)
    }

    fn fetch(
        &mut self,
        memory: &mut Memory,
        query: usize,
        entity: Entity,
        is_mutable: bool,
    ) -> Evaluated<Option<Value>> {
        self.rows()?.fetch(memory, query, entity, is_mutable)
    }

    fn fetch_into(
        &mut self,
        memory: &mut Memory,
        query: usize,
        entity: Entity,
        is_mutable: bool,
        scope: Scope,
        targets: &[FetchTarget],
    ) -> Evaluated<bool> {
        self.rows()?.fetch_into(memory, query, entity, is_mutable, scope, targets)
    }

    fn exists(&self, entity: Entity) -> bool {
        self.rows.as_ref().is_some_and(|rows| rows.world.entities.contains(entity))
    }

    fn spawn(&mut self) -> Evaluated<Entity> {
        self.spawn.as_mut().map_or_else(|| Value::wrong_kind("Commands"), |spawn| Ok(spawn()))
    }

    fn effects(&mut self) -> &mut dyn Any {
        &mut self.effects
    }
}
