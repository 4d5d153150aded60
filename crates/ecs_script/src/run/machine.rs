//! The state of one run, and the limits on its time and its stack.

use std::{any::Any, mem};

use bevy::prelude::Entity;

use super::{Code, Evaluated, FetchTarget, Memory, Output, Place, Scope, Value};
use crate::{
    diagnostics::{Diagnostic, ErrorKind, Position},
    ir::*,
};

/// How many steps all of a script's systems together may take in one frame. An instruction is one
/// step, and any other work costs as many as would take the same time.
const MAX_STEPS: usize = 50_000_000;
/// A frame in which a function calls itself may take this many, so that a search of every game of
/// three in a row can finish.
const MAX_STEPS_WITH_RECURSION: usize = 400_000_000;
/// How deeply closures and iterators may nest. Each level takes some of the real stack.
const MAX_DEPTH: usize = 120;
const MAX_WARNINGS: usize = 50;

/// What the machine asks of the app that it runs in.
pub trait Host {
    /// Each of these three returns `None` if a value cannot be converted.
    fn call(&self, function: HostFunctionId, arguments: &[Value]) -> Option<Value>;
    fn default_value(&self, ty: DefinitionId) -> Option<Value>;
    /// Writes a value of an opaque type as `{:?}` does.
    fn debug(&self, value: &Value, ty: DefinitionId) -> Option<String>;

    /// Returns a list of the entities that a query matches. It may stop after `wanted` of them.
    fn matches(&mut self, memory: &mut Memory, query: usize, wanted: usize) -> Evaluated;
    /// Returns what a query gives for an entity, if that matches.
    fn fetch(
        &mut self,
        memory: &mut Memory,
        query: usize,
        entity: Entity,
        is_mutable: bool,
    ) -> Evaluated<Option<Value>>;
    /// Puts the same into registers, and returns whether the entity matches.
    fn fetch_into(
        &mut self,
        memory: &mut Memory,
        query: usize,
        entity: Entity,
        is_mutable: bool,
        scope: Scope,
        targets: &[FetchTarget],
    ) -> Evaluated<bool>;
    fn exists(&self, entity: Entity) -> bool;
    /// Reserves a new entity. Only a system that has `Commands` can.
    fn spawn(&mut self) -> Evaluated<Entity>;
    /// Returns whatever the host collects from the library's functions, such as commands.
    fn effects(&mut self) -> &mut dyn Any;
}

/// The state that all of a script's systems share.
#[derive(Default)]
pub struct ScriptState {
    /// Between runs it is empty, but for its count of this frame's steps.
    pub memory: Memory,
    /// At most this many values are kept in the World.
    pub stored: usize,
    pub spawned: Vec<Entity>,
    /// How many commands are being applied, each inside an observer that another one set off.
    pub command_depth: usize,
    pub output: Output,
    pub warnings: Vec<Diagnostic>,
    /// After an error, none of the script's systems runs again.
    pub error: Option<Diagnostic>,
}

impl ScriptState {
    /// Adds a warning, unless it has been given for that position already.
    pub fn warn(&mut self, warning: Diagnostic) {
        if self.warnings.len() < MAX_WARNINGS
            && !self.warnings.iter().any(|known| known.position == warning.position)
        {
            self.warnings.push(warning);
        }
    }

    /// Pays for work that is done for the script between its runs.
    pub fn spend(&mut self, steps: usize) -> Result<(), ErrorKind> {
        self.memory.spend(steps).map_err(|error| *error)
    }
}

impl Memory {
    #[inline(always)]
    fn spend(&mut self, steps: usize) -> Evaluated<()> {
        self.steps = self.steps.saturating_add(steps);
        if self.steps > self.max_steps() { Err(out_of_steps()) } else { Ok(()) }
    }

    #[inline(always)]
    pub(super) fn max_steps(&self) -> usize {
        if self.has_recursed { MAX_STEPS_WITH_RECURSION } else { MAX_STEPS }
    }
}

/// A real Rust value that lasts for one run and cannot be cloned, such as an `egui::Window`. A
/// script holds a [`Value::Handle`] to it.
pub trait Object: Any {}

pub struct Machine<'a> {
    pub code: &'a Code,
    pub host: &'a mut dyn Host,
    pub state: &'a mut ScriptState,
    pub memory: Memory,
    /// The objects that the code which called the running closure has lent to it, by their handles.
    loans: Vec<(usize, &'a mut dyn Any)>,
    /// The first slot of the stack that is not in use.
    pub(super) top: usize,
    depth: usize,
    /// Where an error would be reported.
    pub position: Position,
}

impl<'a> Machine<'a> {
    pub fn new(code: &'a Code, host: &'a mut dyn Host, state: &'a mut ScriptState) -> Self {
        let memory = mem::take(&mut state.memory);
        Self {
            code,
            host,
            state,
            memory,
            loans: Vec::new(),
            top: 0,
            depth: 0,
            position: Position::START,
        }
    }

    /// Does some work, and gives any error the position that the machine had reached. The machine's
    /// memory goes back to the [`ScriptState`], where the caller must `clear` it.
    pub fn run<T>(mut self, work: impl FnOnce(&mut Self) -> Evaluated<T>) -> Result<T, Diagnostic> {
        let result = work(&mut self);
        self.state.memory = self.memory;
        result.map_err(|kind| Diagnostic { position: self.position, kind })
    }

    /// Whatever takes time is paid for in steps, before it is done.
    #[inline(always)]
    pub fn spend(&mut self, steps: usize) -> Evaluated<()> {
        self.memory.spend(steps)
    }

    /// Goes `levels` deeper, if the real stack has room for that.
    #[inline(always)]
    pub fn nested<T>(
        &mut self,
        levels: usize,
        work: impl FnOnce(&mut Self) -> Evaluated<T>,
    ) -> Evaluated<T> {
        if self.depth + levels > MAX_DEPTH {
            return Err(ErrorKind::StackOverflow.into());
        }
        self.depth += levels;
        let result = work(self);
        self.depth -= levels;
        result
    }

    /// Returns a copy of what a `&mut` points at.
    #[inline]
    pub fn read(&mut self, pointer: &Value) -> Evaluated {
        self.memory.read(pointer.as_place()?)
    }

    /// Replaces what a `&mut` points at, and returns the old value.
    #[inline]
    pub fn write(&mut self, pointer: &Value, value: Value) -> Evaluated {
        self.memory.write(pointer.as_place()?, value)
    }

    /// Gives `value` a place for as long as `work` runs, and returns what is there afterwards.
    pub fn with_temporary<T>(
        &mut self,
        value: Value,
        work: impl FnOnce(&mut Self, Place) -> Evaluated<T>,
    ) -> Evaluated<(T, Value)> {
        let slot = self.top;
        self.reserve(slot + 1)?;
        self.memory.stack[slot] = value;
        self.top += 1;
        let result = work(self, Place::on_stack(slot))?;
        self.top = slot;
        Ok((result, self.memory.stack[slot].take()))
    }

    pub fn witness(&self, handle: &Value) -> Evaluated<&'a Witness> {
        self.code.witnesses.get(handle.as_handle()?).map_or_else(|| Value::wrong_kind("_"), Ok)
    }

    /// Returns the type that a parameter `TypeOf<T>` stands for.
    pub fn type_of(&self, handle: &Value) -> Evaluated<&'a Type> {
        if let Witness::Type(ty) = self.witness(handle)? { Ok(ty) } else { Value::wrong_kind("_") }
    }

    /// Keeps an object until it is taken or the run ends, and returns its handle.
    pub fn add_object(&mut self, object: impl Object) -> Evaluated {
        self.memory.allocate(8)?;
        self.memory.objects.push(Some(Box::new(object)));
        Ok(Value::Handle(self.memory.objects.len() - 1))
    }

    /// Whether a value is the handle of a `T` that the run owns.
    pub fn is_object<T: Object>(&self, value: &Value) -> bool {
        let Value::Handle(number) = *value else { return false };
        matches!(self.memory.objects.get(number), Some(Some(object)) if object.is::<T>())
    }

    pub fn take_object<T: Object>(&mut self, handle: &Value) -> Evaluated<T> {
        let object = self.memory.objects.get_mut(handle.as_handle()?).and_then(Option::take);
        object
            .and_then(|object| object.downcast().ok())
            .map(|object| *object)
            .ok_or_else(unavailable)
    }

    /// Borrows an object that the run owns or has been lent.
    pub fn with_object<T: Object, R>(
        &mut self,
        handle: &Value,
        work: impl FnOnce(&mut Self, &mut T) -> Evaluated<R>,
    ) -> Evaluated<R> {
        let number = handle.as_handle()?;
        if let Some(index) = self.loans.iter().position(|(lent, _)| *lent == number) {
            let (_, object) = self.loans.swap_remove(index);
            let result =
                object.downcast_mut().ok_or_else(unavailable).and_then(|object| work(self, object));
            self.loans.push((number, object));
            return result;
        }
        let mut object =
            self.memory.objects.get_mut(number).and_then(Option::take).ok_or_else(unavailable)?;
        let result =
            object.downcast_mut().ok_or_else(unavailable).and_then(|object| work(self, object));
        self.memory.objects[number] = Some(object);
        result
    }

    /// Lends objects to the script for as long as `work` runs, and gives `work` their handles. A
    /// machine can only hold borrows that outlive it, so a shorter-lived one does the work.
    pub fn lend<T: Object, R>(
        &mut self,
        objects: &mut [T],
        work: impl FnOnce(&mut Machine, Vec<Value>) -> Evaluated<R>,
    ) -> Evaluated<R> {
        self.memory.allocate(8 * objects.len())?;
        let first = self.memory.objects.len();
        self.memory.objects.resize_with(first + objects.len(), || None);
        let handles = (first..self.memory.objects.len()).map(Value::Handle).collect();
        let outer = self.loans.iter_mut().map(|(number, object)| (*number, &mut **object));
        let loans = outer
            .chain((first..).zip(objects.iter_mut().map(|object| object as &mut dyn Any)))
            .collect();
        let mut inner = Machine {
            code: self.code,
            host: &mut *self.host,
            state: &mut *self.state,
            memory: mem::take(&mut self.memory),
            loans,
            top: self.top,
            depth: self.depth,
            position: self.position,
        };
        // The code that lends has large frames on the real stack.
        let result = inner.nested(4, |machine| work(machine, handles));
        self.memory = inner.memory;
        self.position = inner.position;
        result
    }
}

#[cold]
fn out_of_steps() -> Box<ErrorKind> {
    ErrorKind::OutOfSteps.into()
}

fn unavailable() -> Box<ErrorKind> {
    ErrorKind::DanglingReference.into()
}
