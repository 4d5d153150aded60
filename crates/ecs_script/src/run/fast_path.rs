//! Shortcuts for the commonest cases of the commonest instructions.
//!
//! [`execute`](super::execute) says what every instruction does. This loop gives the same results
//! several times sooner, because it is small, makes no calls and reports no errors. When it comes to
//! anything out of the ordinary, such as an overflow, it stops and leaves that instruction undone.

use std::mem::ManuallyDrop;

use super::{
    Cell, Instruction, Memory, Operand, Path, Register, Step, Value,
    execute::Scope,
    memory::Area,
    operators::{is_small_natural, operate_on_floats, operate_on_small_ints, quick_comparison},
    paths::STEPS_PER_PATH,
};
use crate::ir::{BinaryOperator, TypeKind, UnaryOperator};

/// A browser optimises a function that runs a lot, but a call that is under way keeps the slow version.
/// So even a long loop leaves [`run`] now and then.
const MAX_STEPS_IN_A_ROW: usize = 100_000;

/// Runs instructions from the one at `next` on, and returns the index of the first that it cannot run.
#[inline(never)]
pub fn run(memory: &mut Memory, scope: Scope, instructions: &[Instruction], next: usize) -> usize {
    let max_steps = memory.max_steps().min(memory.steps.saturating_add(MAX_STEPS_IN_A_ROW));
    let Some((callers, registers)) = memory.stack.split_at_mut_checked(scope.base) else {
        return next;
    };
    let mut view = View {
        registers,
        callers,
        cells: &mut memory.cells,
        constants: scope.constants,
        steps: memory.steps,
        max_steps,
    };
    let mut index = next;
    while let Some(following) = view.step(instructions, index) {
        view.steps += 1;
        index = following;
    }
    memory.steps = view.steps;
    index
}

/// The parts of the machine's memory that the shortcuts use.
struct View<'m> {
    registers: &'m mut [Value],
    /// The part of the stack that is below the registers.
    callers: &'m mut [Value],
    cells: &'m mut [Cell],
    constants: &'m [Value],
    steps: usize,
    max_steps: usize,
}

/// Copies a value into a register of a [`View`].
///
/// A processor stalls when it reads in one wide piece what it has just written in narrow ones. So the
/// commonest kinds of value are built again in the register, and are not cloned and then moved there.
macro_rules! copy {
    ($view:ident, $value:expr => $target:expr) => {
        match *$value {
            Value::Int(number, int) => $view.set($target, Value::Int(number, int))?,
            Value::F32(number) => $view.set($target, Value::F32(number))?,
            Value::Bool(truth) => $view.set($target, Value::Bool(truth))?,
            Value::Unit(variant) => $view.set($target, Value::Unit(variant))?,
            Value::List(ref items) => $view.set($target, Value::List(items.clone()))?,
            Value::Entity(entity) => $view.set($target, Value::Entity(entity))?,
            Value::Pointer(place) => $view.set($target, Value::Pointer(place))?,
            Value::Record(variant, ref fields) => {
                $view.set($target, Value::Record(variant, fields.clone()))?
            }
            ref other => $view.set($target, other.clone())?,
        }
    };
}

impl View<'_> {
    /// Runs one instruction, and returns the index of the one that is to follow it.
    #[inline(always)]
    fn step(&mut self, instructions: &[Instruction], index: usize) -> Option<usize> {
        use BinaryOperator::*;
        match *instructions.get(index)? {
            Instruction::Copy { target, source } => copy!(self, self.operand(source)? => target),
            Instruction::Clear(register) => self.set(register, Value::UNIT)?,
            Instruction::Load { target, ref path } => {
                copy!(self, self.follow(path)? => target);
                self.steps += path.steps.len();
            }
            Instruction::Store { ref path, source } => match *self.register(source)? {
                Value::Int(number, int) => self.reach(path)?.set(Value::Int(number, int)),
                Value::F32(number) => self.reach(path)?.set(Value::F32(number)),
                Value::Bool(truth) => self.reach(path)?.set(Value::Bool(truth)),
                Value::Unit(variant) => self.reach(path)?.set(Value::Unit(variant)),
                _ => return None,
            },
            Instruction::Update { ref path, operator, source } => match *self.operand(source)? {
                Value::Int(right, _) => {
                    let Value::Int(left, int) = self.reach(path)? else { return None };
                    *left = operate_on_small_ints(operator, *left, right, *int)?;
                }
                Value::F32(right) => {
                    let Value::F32(left) = self.reach(path)? else { return None };
                    *left = operate_on_floats(operator, *left, right)?;
                }
                _ => return None,
            },
            Instruction::Unary { target, operator: UnaryOperator::Negate, source } => {
                let Value::Int(number, int) = *self.operand(source)? else { return None };
                self.set(
                    target,
                    Value::Int(operate_on_small_ints(Subtract, 0, number, int)?, int),
                )?;
            }
            Instruction::Add { target, left, right } => self.operate(target, Add, left, right)?,
            Instruction::Arithmetic { target, operator: Multiply, left, right } => {
                self.operate(target, Multiply, left, right)?;
            }
            Instruction::Arithmetic { target, operator: Remainder, left, right } => {
                self.operate(target, Remainder, left, right)?;
            }
            Instruction::Arithmetic { target, operator, left, right } => {
                self.operate(target, operator, left, right)?;
            }
            Instruction::Compare { target, comparison, ref left, right } => {
                let truth = quick_comparison(comparison, self.follow(left)?, self.operand(right)?)?;
                self.set(target, Value::Bool(truth))?;
            }
            Instruction::Cast { target, source, to: TypeKind::Int(int) } => {
                let Value::Int(number, _) = *self.operand(source)? else { return None };
                self.set(
                    target,
                    is_small_natural(number, int).then_some(Value::Int(number, int))?,
                )?;
            }

            Instruction::Jump(to) => return self.has_steps_left().then_some(to.0 as usize),
            Instruction::JumpIf { ref condition, when, to } => {
                self.steps += condition.steps.len();
                let Value::Bool(truth) = *self.follow(condition)? else { return None };
                if truth == when {
                    return self.has_steps_left().then_some(to.0 as usize);
                }
            }
            Instruction::JumpIfComparison { comparison, ref left, right, when, to } => {
                self.steps += left.steps.len();
                if quick_comparison(comparison, self.follow(left)?, self.operand(right)?)? == when {
                    return self.has_steps_left().then_some(to.0 as usize);
                }
            }
            Instruction::JumpUnlessVariant { ref path, variant, to } => {
                let (Value::Unit(found) | Value::Record(found, _)) = *self.follow(path)? else {
                    return None;
                };
                if found != variant {
                    return self.has_steps_left().then_some(to.0 as usize);
                }
            }
            Instruction::NextNumber { state, is_inclusive, item, body }
                if self.has_steps_left() =>
            {
                let first = state.0 as usize;
                let [Value::Int(next, int), Value::Int(end, _)] =
                    self.registers.get_mut(first..first + 2)?
                else {
                    return None;
                };
                // The largest `u64`s look negative, and the largest `i64` has no number after it.
                if !int.is_signed() && (*next | *end) < 0 || *end == i64::MAX {
                    return None;
                }
                if *next < *end + i64::from(is_inclusive) {
                    let (number, int) = (*next, *int);
                    *next += 1;
                    self.set(item, Value::Int(number, int))?;
                    return Some(body.0 as usize);
                }
            }
            Instruction::NextItem { state, item, body } if self.has_steps_left() => {
                let Value::Int(position, int) = *self.register(state.plus(1))? else { return None };
                if let Some(value) = self.register(state)?.parts()?.get(position as usize) {
                    copy!(self, value => item);
                    self.set(state.plus(1), Value::Int(position + 1, int))?;
                    return Some(body.0 as usize);
                }
            }
            _ => return None,
        }
        Some(index + 1)
    }

    #[inline(always)]
    fn has_steps_left(&self) -> bool {
        self.steps <= self.max_steps
    }

    #[inline(always)]
    fn register(&self, register: Register) -> Option<&Value> {
        self.registers.get(register.0 as usize)
    }

    #[inline(always)]
    fn operand(&self, operand: Operand) -> Option<&Value> {
        match operand {
            Operand::Register(register) => self.register(register),
            Operand::Constant(index) => self.constants.get(index as usize),
        }
    }

    /// A value that might have to be dropped here would be built in memory, and then moved.
    #[inline(always)]
    fn set(&mut self, target: Register, value: Value) -> Option<()> {
        let value = ManuallyDrop::new(value);
        self.registers.get_mut(target.0 as usize)?.set(ManuallyDrop::into_inner(value));
        Some(())
    }

    #[inline(always)]
    fn operate(
        &mut self,
        target: Register,
        operator: BinaryOperator,
        left: Operand,
        right: Operand,
    ) -> Option<()> {
        match (self.operand(left)?, self.operand(right)?) {
            (&Value::Int(left, int), &Value::Int(right, _)) => self
                .set(target, Value::Int(operate_on_small_ints(operator, left, right, int)?, int)),
            (&Value::F32(left), &Value::F32(right)) => {
                self.set(target, Value::F32(operate_on_floats(operator, left, right)?))
            }
            _ => None,
        }
    }

    /// Follows a path to read it.
    #[inline(always)]
    fn follow(&self, path: &Path) -> Option<&Value> {
        let mut value = self.operand(path.root)?;
        let mut steps = &path.steps[..];
        // Most paths start at a pointer and end at an item. Those steps are quicker outside of the loop.
        if let [Step::Deref | Step::DerefTracked, rest @ ..] = steps {
            value = self.follow_pointer(value)?;
            steps = rest;
        }
        let Some((last, steps)) = steps.split_last() else { return Some(value) };
        for step in steps {
            value = self.follow_step(value, step)?;
        }
        self.follow_step(value, last)
    }

    #[inline(always)]
    fn follow_step<'v>(&'v self, value: &'v Value, step: &Step) -> Option<&'v Value> {
        if let Some(index) = self.index(step) {
            value.parts()?.get(index)
        } else if let Step::Deref | Step::DerefTracked = step {
            self.follow_pointer(value)
        } else {
            None
        }
    }

    #[inline(always)]
    fn follow_pointer(&self, pointer: &Value) -> Option<&Value> {
        let Value::Pointer(place) = pointer else { return None };
        let root = place.root as usize;
        let mut value = match place.area {
            Area::Stack if root < self.callers.len() => &self.callers[root],
            Area::Stack => self.registers.get(root - self.callers.len())?,
            Area::Cells => &self.cells.get(root)?.value,
            Area::Indirect => return None,
        };
        for &index in place.path() {
            value = value.parts()?.get(index as usize)?;
        }
        Some(value)
    }

    /// Follows a path to write it, if only its first step follows a pointer and nothing on it is shared.
    #[inline(always)]
    fn reach(&mut self, path: &Path) -> Option<&mut Value> {
        let Operand::Register(root) = path.root else { return None };
        let (pointer, steps) = match path.steps.split_first()? {
            (first @ (Step::Deref | Step::DerefTracked), rest) => (Some(first), rest),
            _ => (None, &path.steps[..]),
        };
        self.steps += STEPS_PER_PATH + steps.len();
        // The indices are in registers, which cannot be read once the value has been borrowed.
        let mut indices = [0; 4];
        let indices = indices.get_mut(..steps.len())?;
        for (index, step) in indices.iter_mut().zip(steps) {
            *index = self.index(step)?;
        }
        let mut value = match pointer {
            Some(step) => self.pointee(root, matches!(step, Step::DerefTracked))?,
            None => self.registers.get_mut(root.0 as usize)?,
        };
        for &index in &*indices {
            value = value.unshared_parts()?.get_mut(index)?;
        }
        Some(value)
    }

    /// Borrows what the pointer in a register points at.
    #[inline(always)]
    fn pointee(&mut self, pointer: Register, is_tracked: bool) -> Option<&mut Value> {
        let Value::Pointer(place) = *self.register(pointer)? else { return None };
        let root = place.root as usize;
        let mut value = match place.area {
            Area::Stack if root < self.callers.len() => &mut self.callers[root],
            Area::Stack => self.registers.get_mut(root - self.callers.len())?,
            Area::Cells => {
                let cell = self.cells.get_mut(root)?;
                cell.is_written = true;
                cell.is_marked_changed |= is_tracked;
                &mut cell.value
            }
            Area::Indirect => return None,
        };
        for &index in place.path() {
            value = value.unshared_parts()?.get_mut(index as usize)?;
        }
        Some(value)
    }

    /// Returns the index of the field or the item that a step picks, if it picks just one.
    #[inline(always)]
    fn index(&self, step: &Step) -> Option<usize> {
        if let Step::Field(index) = *step {
            Some(index as usize)
        } else if let Step::Index(index) = *step
            && let Value::Int(index, _) = *self.operand(index)?
        {
            usize::try_from(index).ok()
        } else {
            None
        }
    }
}
