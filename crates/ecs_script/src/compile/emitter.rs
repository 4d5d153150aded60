//! Collects one function's instructions, and hands out its registers and labels.

use std::collections::HashMap;

use crate::{
    diagnostics::Position,
    ir::{LocalId, LoopId},
    run::{CompiledFunction, Instruction, InstructionSource, Label, Path, Register},
};

#[derive(Default)]
pub struct Emitter {
    function: CompiledFunction,
    /// For each label, the index of its instruction.
    labels: Vec<u32>,
    /// Registers are handed out and taken back as on a stack. This many are in use.
    pub used_registers: u32,
    pub variables: HashMap<LocalId, Path>,
    /// The loops around this point. The innermost is the last.
    pub loops: Vec<Loop>,
    pub position: Option<Position>,
}

#[derive(Clone, Copy)]
pub struct Loop {
    pub id: LoopId,
    /// Where `break` puts its value.
    pub result: Option<Register>,
    pub next_turn: Label,
    pub end: Label,
    /// The position of a `loop` or a `while`. A `for` has none, because it does end.
    pub may_be_endless_at: Option<Position>,
}

impl Emitter {
    pub fn emit(&mut self, instruction: Instruction) {
        self.function.instructions.push(instruction);
        self.function.sources.push(InstructionSource {
            position: self.position.unwrap_or(Position::START),
            enclosing_loop: self
                .loops
                .iter()
                .rev()
                .find_map(|enclosing| enclosing.may_be_endless_at),
        });
    }

    pub fn length(&self) -> usize {
        self.function.instructions.len()
    }

    pub fn new_register(&mut self) -> Register {
        self.used_registers += 1;
        self.function.register_count =
            self.function.register_count.max(self.used_registers as usize);
        Register(self.used_registers - 1)
    }

    /// Makes a label, which instructions can jump to before `place` has said where it is.
    pub fn new_label(&mut self) -> Label {
        self.labels.push(0);
        Label(self.labels.len() as u32 - 1)
    }

    /// Puts a label before the next instruction.
    pub fn place(&mut self, label: Label) {
        self.labels[label.0 as usize] = self.function.instructions.len() as u32;
    }

    /// Replaces the number of each label with the index of its instruction.
    pub fn finish(mut self) -> CompiledFunction {
        use Instruction::*;
        for instruction in &mut self.function.instructions {
            if let Jump(to)
            | JumpIf { to, .. }
            | JumpIfComparison { to, .. }
            | JumpUnlessVariant { to, .. }
            | JumpUnlessLength { to, .. }
            | Fetch { mismatch: to, .. }
            | NextNumber { body: to, .. }
            | NextItem { body: to, .. }
            | Next { body: to, .. } = instruction
            {
                *to = Label(self.labels[to.0 as usize]);
            }
        }
        self.function
    }
}
