//! The loop that runs instructions.

use super::{
    Arc, Closure, Code, CompiledFunction, Evaluated, Instruction, Machine, Memory, Operand, Path,
    Register, Registers, Value, cast, fast_path,
    operators::{operate, unary},
};
use crate::{diagnostics::ErrorKind, ir::*};

const STEPS_PER_CALL: usize = 6;
/// An instruction that the fast path does not run takes about as long as this many that it does.
const STEPS_PER_SLOW_INSTRUCTION: usize = 4;
const MAX_CALL_DEPTH: usize = 20_000;

/// A call that is under way.
#[derive(Clone, Copy)]
struct Frame<'a> {
    function: &'a CompiledFunction,
    /// The slot of the stack that is its first register.
    base: usize,
    /// The index of its next instruction.
    next: usize,
}

/// What reading an operand needs to know.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub constants: &'a [Value],
    /// The slot of the stack that is the function's first register.
    pub base: usize,
}

impl<'a> Machine<'a> {
    /// Runs a function whose arguments are on the stack from `base` on. A script's calls of its own
    /// functions take none of the real stack, so recursion can go deep.
    pub(super) fn execute(&mut self, function: &'a CompiledFunction, base: usize) -> Evaluated {
        let mut frame = Frame { function, base, next: 0 };
        let mut callers = Vec::new();
        let result = self.run_frames(&mut frame, &mut callers);
        result.map_err(|error| self.blame(error, frame, &callers))
    }

    /// Gives an error its position. The loop is to blame for running out of steps, and not
    /// whichever line they happened to run out on.
    #[cold]
    fn blame(
        &mut self,
        error: Box<ErrorKind>,
        frame: Frame,
        callers: &[(Frame, Register)],
    ) -> Box<ErrorKind> {
        let source_of = |frame: &Frame| frame.function.sources[frame.next.saturating_sub(1)];
        let mut frames = [&frame].into_iter().chain(callers.iter().rev().map(|(caller, _)| caller));
        if *error == ErrorKind::OutOfSteps
            && let Some(position) = frames.find_map(|frame| source_of(frame).enclosing_loop)
        {
            self.position = position;
            return ErrorKind::EndlessLoop.into();
        }
        // These have set the position already, and a closure that they have called may have moved it.
        use Instruction::{CallClosure, CallNative, Format, Next};
        let instruction = &frame.function.instructions[frame.next.saturating_sub(1)];
        if !matches!(
            instruction,
            CallNative { .. } | CallClosure { .. } | Format { .. } | Next { .. }
        ) {
            self.position = source_of(&frame).position;
        }
        error
    }

    #[inline(always)]
    fn run_frames(
        &mut self,
        frame: &mut Frame<'a>,
        callers: &mut Vec<(Frame<'a>, Register)>,
    ) -> Evaluated {
        let code: &'a Code = self.code;
        loop {
            let scope = Scope { constants: &code.constants, base: frame.base };
            let instructions = &frame.function.instructions;
            frame.next = fast_path::run(&mut self.memory, scope, instructions, frame.next);
            let instruction = &instructions[frame.next];
            frame.next += 1;
            self.memory.steps += STEPS_PER_SLOW_INSTRUCTION;
            let memory = &mut self.memory;
            match *instruction {
                Instruction::Copy { target, source } => {
                    let value = memory.operand(scope, source).clone();
                    memory.register(scope, target).set(value);
                }
                Instruction::Clear(register) => memory.register(scope, register).set(Value::UNIT),
                Instruction::Load { target, ref path } => {
                    let value = memory.load(scope, path)?;
                    memory.register(scope, target).set(value);
                }
                Instruction::Store { ref path, source } => memory.store(scope, path, source)?,
                Instruction::Update { ref path, operator, source } => {
                    memory.update(scope, path, operator, source)?;
                }
                Instruction::Borrow { target, ref path } => {
                    let place = memory.borrow(scope, path)?;
                    memory.register(scope, target).set(Value::Pointer(place));
                }
                Instruction::Unary { target, operator, source } => {
                    let value = unary(operator, memory.operand(scope, source))?;
                    memory.register(scope, target).set(value);
                }
                Instruction::Add { target, left, right } => {
                    memory.operate(scope, target, BinaryOperator::Add, [left, right])?;
                }
                Instruction::Arithmetic { target, operator, left, right } => {
                    memory.operate(scope, target, operator, [left, right])?;
                }
                Instruction::Compare { target, comparison, ref left, right } => {
                    let truth = self.test_operands(scope, comparison, left, right)?;
                    self.memory.register(scope, target).set(Value::Bool(truth));
                }
                Instruction::Cast { target, source, to } => {
                    let value = cast(memory.operand(scope, source), to)?;
                    memory.register(scope, target).set(value);
                }
                Instruction::Record { target, variant, fields } => {
                    memory.allocate(fields.count as usize + 2)?;
                    let value = Value::record(variant, memory.take_all(scope, fields));
                    memory.register(scope, target).set(value);
                }
                Instruction::List { target, items } => {
                    memory.allocate(items.count as usize + 4)?;
                    let value = Value::list(memory.take_all(scope, items).collect());
                    memory.register(scope, target).set(value);
                }
                Instruction::Closure { target, function, captures } => {
                    memory.allocate(captures.count as usize + 4)?;
                    let captures = memory.take_all(scope, captures).collect();
                    memory
                        .register(scope, target)
                        .set(Value::Closure(Arc::new(Closure { function, captures })));
                }
                Instruction::Format { target, arguments, ref template } => {
                    let arguments: Vec<_> = memory.take_all(scope, arguments).collect();
                    self.leave(frame);
                    let text = self.format(template, &arguments)?;
                    self.memory.register(scope, target).set(Value::string(text));
                }

                Instruction::Jump(to) => {
                    self.spend(1)?;
                    frame.next = to.0 as usize;
                }
                Instruction::JumpIf { ref condition, when, to } => {
                    if memory.load(scope, condition)?.as_bool()? == when {
                        frame.next = to.0 as usize;
                    }
                }
                Instruction::JumpIfComparison { comparison, ref left, right, when, to } => {
                    if self.test_operands(scope, comparison, left, right)? == when {
                        frame.next = to.0 as usize;
                    }
                }
                Instruction::JumpUnlessVariant { ref path, variant, to } => {
                    if memory.load(scope, path)?.variant()? != variant {
                        frame.next = to.0 as usize;
                    }
                }
                Instruction::JumpUnlessLength { ref path, length, may_be_longer, to } => {
                    let found = memory.load(scope, path)?.fields()?.len();
                    if found < length as usize || (found > length as usize && !may_be_longer) {
                        frame.next = to.0 as usize;
                    }
                }

                Instruction::NextNumber { state, is_inclusive, item, body } => {
                    if let Some(number) = memory.next_number(scope, state, is_inclusive) {
                        memory.register(scope, item).set(number);
                        self.spend(1)?;
                        frame.next = body.0 as usize;
                    }
                }
                Instruction::NextItem { state, item, body } => {
                    let index = memory.register(scope, state.plus(1)).as_usize()?;
                    if let Some(value) = memory.register(scope, state).part(index).cloned() {
                        memory.register(scope, state.plus(1)).set(Value::usize(index + 1));
                        memory.register(scope, item).set(value);
                        self.spend(1)?;
                        frame.next = body.0 as usize;
                    }
                }
                Instruction::Next { iterator, item, body } => {
                    let mut taken = memory.register(scope, iterator).take();
                    self.leave(frame);
                    let next = self.next(&mut taken)?;
                    self.memory.register(scope, iterator).set(taken);
                    if let Some(value) = next {
                        self.memory.register(scope, item).set(value);
                        frame.next = body.0 as usize;
                    }
                }

                Instruction::Matches { target, query } => {
                    let query = memory.operand(scope, query).as_handle()?;
                    let entities = self.host.matches(memory, query, usize::MAX)?;
                    memory.register(scope, target).set(entities);
                }
                Instruction::Fetch { query, entity, is_mutable, ref targets, mismatch } => {
                    let query = memory.operand(scope, query).as_handle()?;
                    let entity = memory.operand(scope, entity).as_entity()?;
                    if !self.host.fetch_into(memory, query, entity, is_mutable, scope, targets)? {
                        frame.next = mismatch.0 as usize;
                    }
                }

                Instruction::Call { target, function, first } => {
                    let function = &code.functions[function];
                    let base = frame.base + first.0 as usize;
                    memory.has_recursed |= function.is_recursive;
                    self.spend(STEPS_PER_CALL + function.register_count / 4)?;
                    self.reserve(base + function.register_count)?;
                    if callers.len() == MAX_CALL_DEPTH {
                        return Err(ErrorKind::StackOverflow.into());
                    }
                    callers.push((*frame, target));
                    *frame = Frame { function, base, next: 0 };
                }
                Instruction::CallNative { target, function, first } => {
                    self.leave(frame);
                    self.spend(STEPS_PER_CALL)?;
                    let value = function(self, frame.base + first.0 as usize)?;
                    self.memory.register(scope, target).set(value);
                }
                Instruction::CallHost { target, function, arguments } => {
                    let arguments = memory.take_all(scope, arguments).collect();
                    let value = self.call_host(function, arguments)?;
                    self.memory.register(scope, target).set(value);
                }
                Instruction::CallClosure { target, arguments } => {
                    self.leave(frame);
                    let value =
                        self.call_closure_on_stack(frame.base + arguments.first.0 as usize)?;
                    self.memory.register(scope, target).set(value);
                }
                Instruction::Return(source) => {
                    let value = memory.operand(scope, source).clone();
                    // A closure's captures are left for `call_closure`, which may have to keep them.
                    let kept = if frame.function.changes_captures {
                        0
                    } else {
                        frame.function.register_count
                    };
                    memory.clear_slots(frame.base..frame.base + kept);
                    let Some((caller, target)) = callers.pop() else {
                        return Ok(value);
                    };
                    *frame = caller;
                    memory.stack[caller.base + target.0 as usize].set(value);
                }
                Instruction::NoMatch => return Err(ErrorKind::NoMatchingArm.into()),
            }
        }
    }

    /// Prepares for a call of the library, which may report an error or run the script's closures.
    #[inline(always)]
    fn leave(&mut self, frame: &Frame) {
        self.position = frame.function.sources[frame.next - 1].position;
        self.top = frame.base + frame.function.register_count;
    }

    fn test_operands(
        &mut self,
        scope: Scope,
        comparison: Comparison,
        left: &Path,
        right: Operand,
    ) -> Evaluated<bool> {
        let left = self.memory.load(scope, left)?;
        let right = self.memory.operand(scope, right).clone();
        self.test(comparison, &left, &right)
    }

    /// Makes sure that the stack has `length` slots.
    #[inline(always)]
    pub(super) fn reserve(&mut self, length: usize) -> Evaluated<()> {
        if self.memory.stack.len() < length {
            self.memory.allocate(length - self.memory.stack.len())?;
            self.memory.stack.resize(length, Value::UNIT);
        }
        Ok(())
    }
}

impl Memory {
    #[inline(always)]
    pub fn register(&mut self, scope: Scope, register: Register) -> &mut Value {
        &mut self.stack[scope.base + register.0 as usize]
    }

    #[inline(always)]
    pub(super) fn operand<'v>(&'v self, scope: Scope<'v>, operand: Operand) -> &'v Value {
        match operand {
            Operand::Register(register) => &self.stack[scope.base + register.0 as usize],
            Operand::Constant(index) => &scope.constants[index as usize],
        }
    }

    fn operate(
        &mut self,
        scope: Scope,
        target: Register,
        operator: BinaryOperator,
        [left, right]: [Operand; 2],
    ) -> Evaluated<()> {
        let value = operate(operator, self.operand(scope, left), self.operand(scope, right))?;
        self.register(scope, target).set(value);
        Ok(())
    }

    #[inline(always)]
    fn take_all(
        &mut self,
        scope: Scope,
        registers: Registers,
    ) -> impl ExactSizeIterator<Item = Value> {
        let first = scope.base + registers.first.0 as usize;
        self.stack[first..first + registers.count as usize].iter_mut().map(Value::take)
    }

    /// Drops the values in some slots. It leaves those that need no dropping.
    #[inline(always)]
    pub(super) fn clear_slots(&mut self, slots: std::ops::Range<usize>) {
        for slot in self.stack[slots].iter_mut().filter(|slot| !slot.is_plain()) {
            slot.clear();
        }
    }

    fn next_number(&mut self, scope: Scope, state: Register, is_inclusive: bool) -> Option<Value> {
        let &mut Value::Int(end, _) = self.register(scope, state.plus(1)) else { return None };
        let slot = self.register(scope, state);
        let Value::Int(next, int) = *slot else { return None };
        let is_before_end = if int.is_signed() { next < end } else { (next as u64) < end as u64 };
        if is_before_end {
            slot.set(Value::Int(next.wrapping_add(1), int));
        } else if is_inclusive && next == end {
            slot.set(Value::UNIT);
        } else {
            return None;
        }
        Some(Value::Int(next, int))
    }
}
