//! A script's state between its runs.
//!
//! Bevy may run each system on another thread, and the machine's memory cannot be sent to one. So
//! each thread keeps a memory of its own, and lends it to whichever script runs there.

use std::{cell::Cell, mem};

use bevy::prelude::Entity;

use super::loans::LoanTable;
use crate::{
    diagnostics::{Diagnostic, ErrorKind},
    run::{Memory, Output, ScriptState},
};

/// A [`ScriptState`] with no memory, but for its count of this frame's steps.
#[derive(Default)]
pub struct RestingState {
    pub steps: usize,
    pub has_recursed: bool,
    pub stored: usize,
    pub spawned: Vec<Entity>,
    pub command_depth: usize,
    pub output: Output,
    pub warnings: Vec<Diagnostic>,
    pub error: Option<Diagnostic>,
    pub loan_table: LoanTable,
}

impl RestingState {
    /// Gives `work` the whole state, with an empty memory that is cleared again afterwards.
    pub fn wake<T>(&mut self, work: impl FnOnce(&mut ScriptState) -> T) -> T {
        thread_local!(static MEMORY: Cell<Memory> = Cell::default());
        let mut state = ScriptState { memory: MEMORY.take(), ..ScriptState::default() };
        self.exchange(&mut state);
        let result = work(&mut state);
        self.exchange(&mut state);
        state.memory.clear();
        MEMORY.set(state.memory);
        result
    }

    fn exchange(&mut self, state: &mut ScriptState) {
        mem::swap(&mut self.steps, &mut state.memory.steps);
        mem::swap(&mut self.has_recursed, &mut state.memory.has_recursed);
        mem::swap(&mut self.stored, &mut state.stored);
        mem::swap(&mut self.spawned, &mut state.spawned);
        mem::swap(&mut self.command_depth, &mut state.command_depth);
        mem::swap(&mut self.output, &mut state.output);
        mem::swap(&mut self.warnings, &mut state.warnings);
        mem::swap(&mut self.error, &mut state.error);
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), ErrorKind> {
        self.wake(|state| state.spend(steps))
    }

    pub fn warn(&mut self, warning: Diagnostic) {
        self.wake(|state| state.warn(warning));
    }
}
