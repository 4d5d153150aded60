//! The instructions that the machine runs.
//!
//! Each call has a row of *registers* on the machine's stack: its parameters, then its variables, and
//! then the temporary values of its expressions. An instruction names the registers that it works on.

use std::collections::HashMap;

use la_arena::{Arena, ArenaMap};

use super::{Evaluated, Machine, NativeFormat, Value};
use crate::{diagnostics::Position, ir::*};

/// A compiled script.
pub struct Code {
    pub definitions: std::sync::Arc<Definitions>,
    pub functions: ArenaMap<FunctionId, CompiledFunction>,
    pub labels: Arena<FunctionLabel>,
    /// The literals, and the values of the `const`s.
    pub constants: Vec<Value>,
    pub witnesses: Vec<Witness>,
    /// The library's functions, by [`NativeId`].
    pub natives: &'static [NativeFunction],
    pub formats: &'static HashMap<TypeKind, NativeFormat>,
}

/// The behaviour of a library function. Its arguments are on the stack, from the given slot on.
pub type NativeFunction = fn(&mut Machine, usize) -> Evaluated;

#[derive(Default)]
pub struct CompiledFunction {
    pub instructions: Vec<Instruction>,
    /// For each instruction, where it came from.
    pub sources: Vec<InstructionSource>,
    pub parameter_count: usize,
    pub register_count: usize,
    /// Whether it is a `move` closure that changes what it has captured.
    pub changes_captures: bool,
    pub is_recursive: bool,
}

#[derive(Clone, Copy)]
pub struct InstructionSource {
    pub position: Position,
    /// The innermost `loop` or `while` around it, which is to blame if the steps run out.
    pub enclosing_loop: Option<Position>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Register(pub u32);

/// The index of an instruction in its function.
#[derive(Clone, Copy)]
pub struct Label(pub u32);

#[derive(Clone, Copy, PartialEq)]
pub enum Operand {
    Register(Register),
    /// An index into [`Code::constants`].
    Constant(u32),
}

/// The way to a place, such as `board.cells[index].owner`. One instruction follows all of it.
#[derive(Clone)]
pub struct Path {
    pub root: Operand,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Step {
    Field(u32),
    Index(Operand),
    /// The item that is this far from the end of a list. The last is 1.
    FromEnd(u32),
    /// The items that a range picks.
    Slice(Operand),
    /// All of the items but so many at the start and at the end.
    Middle(u32, u32),
    /// Follows a `&mut`.
    Deref,
    /// Follows a smart pointer. As in Bevy, doing so in order to write counts as a change.
    DerefTracked,
}

/// Some registers in a row. The instruction that names them takes their values.
#[derive(Clone, Copy)]
pub struct Registers {
    pub first: Register,
    pub count: u32,
}

/// With a tag of its own, and none hidden in a field, the machine tells them apart in one step.
#[repr(u8)]
pub enum Instruction {
    Copy {
        target: Register,
        source: Operand,
    },
    /// Drops a value that shares its parts with another, so that the other can be written with no copy.
    Clear(Register),
    Load {
        target: Register,
        path: Path,
    },
    /// Takes the value of `source`.
    Store {
        path: Path,
        source: Register,
    },
    /// `path += source` and the like.
    Update {
        path: Path,
        operator: BinaryOperator,
        source: Operand,
    },
    Borrow {
        target: Register,
        path: Path,
    },
    Unary {
        target: Register,
        operator: UnaryOperator,
        source: Operand,
    },
    /// The commonest arithmetic has an instruction to itself, which saves a look at the operator.
    Add {
        target: Register,
        left: Operand,
        right: Operand,
    },
    Arithmetic {
        target: Register,
        operator: BinaryOperator,
        left: Operand,
        right: Operand,
    },
    Compare {
        target: Register,
        comparison: Comparison,
        left: Path,
        right: Operand,
    },
    Cast {
        target: Register,
        source: Operand,
        to: TypeKind,
    },
    Record {
        target: Register,
        variant: VariantIndex,
        fields: Registers,
    },
    List {
        target: Register,
        items: Registers,
    },
    Closure {
        target: Register,
        function: FunctionId,
        captures: Registers,
    },
    Format {
        target: Register,
        arguments: Registers,
        template: Box<Template>,
    },

    Jump(Label),
    /// Jumps if the `bool` is `when`.
    JumpIf {
        condition: Path,
        when: bool,
        to: Label,
    },
    /// Jumps if the result of the comparison is `when`.
    JumpIfComparison {
        comparison: Comparison,
        left: Path,
        right: Operand,
        when: bool,
        to: Label,
    },
    JumpUnlessVariant {
        path: Path,
        variant: VariantIndex,
        to: Label,
    },
    /// Jumps unless the list has `length` items or, if it may be longer, at least that many.
    JumpUnlessLength {
        path: Path,
        length: u32,
        may_be_longer: bool,
        to: Label,
    },

    /// Each of these three starts a turn of a `for` loop at `body`, unless there are no more items.
    /// For a range, `state` holds the next number and the register after it holds the end.
    NextNumber {
        state: Register,
        is_inclusive: bool,
        item: Register,
        body: Label,
    },
    /// For a list, `state` holds the list and the register after it holds the next index.
    NextItem {
        state: Register,
        item: Register,
        body: Label,
    },
    Next {
        iterator: Register,
        item: Register,
        body: Label,
    },

    /// Lists the entities that a query matches.
    Matches {
        target: Register,
        query: Operand,
    },
    /// Puts what a query gives for an entity into registers, or jumps if the entity does not match.
    Fetch {
        query: Operand,
        entity: Operand,
        is_mutable: bool,
        targets: Vec<FetchTarget>,
        mismatch: Label,
    },

    /// The arguments become the first registers of the call.
    Call {
        target: Register,
        function: FunctionId,
        first: Register,
    },
    CallNative {
        target: Register,
        function: NativeFunction,
        first: Register,
    },
    CallHost {
        target: Register,
        function: HostFunctionId,
        arguments: Registers,
    },
    /// The first argument is the closure, or a pointer to it.
    CallClosure {
        target: Register,
        arguments: Registers,
    },
    Return(Operand),
    NoMatch,
}

/// The register for a query's whole item or, if that is a tuple, for one member of it.
pub struct FetchTarget {
    pub member: Option<usize>,
    pub register: Register,
}

/// A format string, with the types of its arguments.
pub struct Template {
    pub pieces: Vec<FormatPiece>,
    pub types: Vec<Type>,
}

impl Instruction {
    pub fn arithmetic(
        target: Register,
        operator: BinaryOperator,
        left: Operand,
        right: Operand,
    ) -> Self {
        match operator {
            BinaryOperator::Add => Self::Add { target, left, right },
            _ => Self::Arithmetic { target, operator, left, right },
        }
    }
}

impl Register {
    pub fn plus(self, offset: usize) -> Self {
        Self(self.0 + offset as u32)
    }
}

impl From<Register> for Operand {
    fn from(register: Register) -> Self {
        Self::Register(register)
    }
}

impl Path {
    pub fn of(root: impl Into<Operand>) -> Self {
        Self { root: root.into(), steps: Vec::new() }
    }

    /// Returns the register that is the whole path, if it has no steps.
    pub fn as_register(&self) -> Option<Register> {
        if let (Operand::Register(register), []) = (self.root, &self.steps[..]) {
            Some(register)
        } else {
            None
        }
    }

    pub fn then(&self, step: Step) -> Self {
        Self { root: self.root, steps: [&self.steps[..], &[step]].concat() }
    }
}
