//! Compiles the expressions that compute a value or name a place.

use super::{Compiler, captures_of};
use crate::{
    ir::*,
    run::{Instruction, Operand, Path, Register, Registers, Step, Template, Value},
};

impl Compiler<'_> {
    /// Compiles `expr` so that its value ends up in `target`. With no target, the value is dropped.
    pub fn expression(&mut self, expr: &Expr, target: Option<Register>) {
        let used_registers = self.code.used_registers;
        let outer_position = self.code.position.replace(expr.position);
        match (self.constants.of(expr), target) {
            (Some(source), Some(target)) => self.code.emit(Instruction::Copy { target, source }),
            (Some(_), None) => {}
            (None, _) => self.control_flow(expr, target),
        }
        self.code.position = outer_position;
        self.code.used_registers = used_registers;
    }

    /// Compiles `expr` into a new register.
    pub fn temporary(&mut self, expr: &Expr) -> Register {
        let register = self.code.new_register();
        self.expression(expr, Some(register));
        register
    }

    /// Returns where an instruction can read the value of `expr`. A variable is read where it is.
    pub fn operand(&mut self, expr: &Expr) -> Operand {
        let path = self.path(expr);
        self.read(path)
    }

    pub fn read(&mut self, path: Path) -> Operand {
        if path.steps.is_empty() {
            return path.root;
        }
        let target = self.code.new_register();
        self.load(target, path);
        target.into()
    }

    pub fn load(&mut self, target: Register, path: Path) {
        self.code.emit(if path.steps.is_empty() {
            Instruction::Copy { target, source: path.root }
        } else {
            Instruction::Load { target, path }
        });
    }

    pub fn borrow_mutably(&mut self, target: Register, mut path: Path) {
        // `&mut *pointer` is the same pointer.
        if path.steps.pop_if(|step| matches!(step, Step::Deref)).is_some() {
            self.load(target, path);
        } else {
            self.code.emit(Instruction::Borrow { target, path });
        }
    }

    /// Returns the path to a place. Any other expression is first put into a new register.
    pub fn path(&mut self, expr: &Expr) -> Path {
        match &*expr.kind {
            ExprKind::Local(local) => self.variable(*local),
            ExprKind::Temporary(local, value) => {
                let path = self.variable(*local);
                self.assign(&path, value);
                path
            }
            ExprKind::Field(base, index) => self.path(base).then(Step::Field(*index as u32)),
            ExprKind::Index(list, index) => {
                let list = self.path(list);
                let operand = self.operand(without_cast_to_usize(index));
                list.then(match self.constants.index(operand) {
                    Some(known) => Step::Field(known),
                    None if index.ty.kind == TypeKind::Range => Step::Slice(operand),
                    None => Step::Index(operand),
                })
            }
            ExprKind::Borrow(BorrowKind::Shared, place) => self.path(place),
            ExprKind::Deref(pointer) => {
                let path = self.path(pointer);
                match self
                    .definitions
                    .of(pointer.ty.kind)
                    .and_then(|definition| definition.deref.as_ref())
                {
                    Some(DerefTarget::Field(index)) => path.then(Step::Field(*index as u32)),
                    Some(DerefTarget::Pointee(_)) => path.then(Step::DerefTracked),
                    None if pointer.ty.kind == TypeKind::RefMut => path.then(Step::Deref),
                    Some(DerefTarget::Itself(_)) | None => path,
                }
            }
            _ => Path::of(self.constants.of(expr).unwrap_or_else(|| self.temporary(expr).into())),
        }
    }

    pub fn variable(&mut self, local: LocalId) -> Path {
        let known = self.code.variables.get(&local).cloned();
        known.unwrap_or_else(|| Path::of(self.constants.add(Value::UNIT)))
    }

    /// Evaluates the two sides of a comparison. If the right side only names a value, the left side
    /// can be compared where it is.
    pub fn compared(&mut self, left: &Expr, right: &Expr) -> (Path, Operand) {
        if is_only_a_name(right) {
            return (self.path(left), self.operand(right));
        }
        let [left, right] = self.operands(left, right);
        (Path::of(left), right)
    }

    /// Evaluates the two sides of an operator.
    fn operands(&mut self, left: &Expr, right: &Expr) -> [Operand; 2] {
        let mut may_change_left = false;
        if left.variable().is_some() {
            right.walk(&mut |inner| may_change_left |= inner.written_variable() == left.variable());
        }
        let left = if may_change_left { self.temporary(left).into() } else { self.operand(left) };
        [left, self.operand(right)]
    }

    /// Evaluates expressions into registers in a row.
    fn row(&mut self, values: &[Expr]) -> Registers {
        let first = Register(self.code.used_registers);
        values.iter().for_each(|value| _ = self.temporary(value));
        Registers { first, count: values.len() as u32 }
    }

    pub fn assign(&mut self, place: &Path, value: &Expr) {
        if let Some(register) = place.as_register() {
            return self.expression(value, Some(register));
        }
        let source = self.temporary(value);
        self.code.emit(Instruction::Store { path: place.clone(), source });
    }

    /// As in Rust, the right side is evaluated first.
    pub fn assignment(&mut self, place: &Expr, operator: Option<BinaryOperator>, value: &Expr) {
        let instruction = match (operator, &*place.kind) {
            (None, ExprKind::Local(local)) => {
                let place = self.variable(*local);
                return self.assign(&place, value);
            }
            (None, _) => {
                let source = self.temporary(value);
                Instruction::Store { path: self.path(place), source }
            }
            (Some(operator), _) => {
                let source = self.operand(value);
                let path = self.path(place);
                match path.as_register() {
                    Some(target) => Instruction::arithmetic(target, operator, path.root, source),
                    None => Instruction::Update { path, operator, source },
                }
            }
        };
        self.code.emit(instruction);
    }

    /// Compiles an expression that has no jumps of its own.
    pub fn value(&mut self, expr: &Expr, target: Register) {
        let instruction = match &*expr.kind {
            ExprKind::Borrow(BorrowKind::Mutable | BorrowKind::TwoPhase, place) => {
                let path = self.path(place);
                return self.borrow_mutably(target, path);
            }
            ExprKind::Construct { variant, fields, base } => {
                self.construct(target, *variant, fields, base)
            }
            ExprKind::List(items) => Instruction::List { target, items: self.row(items) },
            ExprKind::Unary(operator, value) => {
                Instruction::Unary { target, operator: *operator, source: self.operand(value) }
            }
            &ExprKind::Binary(BinaryOperator::Compare(comparison), ref left, ref right) => {
                let (left, right) = self.compared(left, right);
                Instruction::Compare { target, comparison, left, right }
            }
            ExprKind::Binary(operator, left, right) => {
                let [left, right] = self.operands(left, right);
                Instruction::arithmetic(target, *operator, left, right)
            }
            ExprKind::Cast(value) => {
                Instruction::Cast { target, source: self.castable(value), to: expr.ty.kind }
            }
            ExprKind::Closure { function, is_move } => self.closure(target, function, *is_move),
            _ if let Some((function, arguments)) = self.inlined_call(expr) => {
                return self.inline(function, arguments, |compiler, body| {
                    compiler.expression(body, Some(target));
                });
            }
            ExprKind::Call(callee, arguments) => {
                let arguments = self.row(arguments);
                let first = arguments.first;
                match *callee {
                    Callee::Function(function) => Instruction::Call { target, function, first },
                    Callee::Native(id) => Instruction::CallNative {
                        target,
                        function: self.library.natives[id.0],
                        first,
                    },
                    Callee::Host(function) => Instruction::CallHost { target, function, arguments },
                }
            }
            ExprKind::CallClosure(arguments) => {
                Instruction::CallClosure { target, arguments: self.row(arguments) }
            }
            ExprKind::Format(pieces, arguments) => {
                let types = arguments.iter().map(|argument| argument.ty.clone()).collect();
                let template = Box::new(Template { pieces: pieces.clone(), types });
                Instruction::Format { target, arguments: self.row(arguments), template }
            }
            ExprKind::Clone(value) | ExprKind::Convert(value) => {
                return self.expression(value, Some(target));
            }
            ExprKind::Borrow(..)
            | ExprKind::Local(_)
            | ExprKind::Field(..)
            | ExprKind::Index(..)
            | ExprKind::Deref(_)
            | ExprKind::Temporary(..) => {
                let path = self.path(expr);
                return self.load(target, path);
            }
            _ => Instruction::NoMatch,
        };
        self.code.emit(instruction);
    }

    fn construct(
        &mut self,
        target: Register,
        variant: VariantIndex,
        fields: &[(usize, Expr)],
        base: &Option<Expr>,
    ) -> Instruction {
        let first = Register(self.code.used_registers);
        let count = base
            .as_ref()
            .map_or(fields.len(), |base| self.definitions.fields_of(&base.ty, variant).len());
        (0..count).for_each(|_| _ = self.code.new_register());
        for (index, field) in fields {
            self.expression(field, Some(first.plus(*index)));
        }
        if let Some(base) = base {
            let base = self.path(base);
            for index in
                (0..count).filter(|index| fields.iter().all(|(written, _)| written != index))
            {
                self.load(first.plus(index), base.then(Step::Field(index as u32)));
            }
        }
        Instruction::Record { target, variant, fields: Registers { first, count: count as u32 } }
    }

    /// A cast of an enum gives the index of its variant, so a discriminant is looked up first.
    fn castable(&mut self, value: &Expr) -> Operand {
        let source = self.operand(value);
        let Some(definition) = self.definitions.of(value.ty.kind) else {
            return source;
        };
        let discriminants = definition
            .variants
            .iter()
            .map(|variant| Value::int(variant.discriminant, IntType::I64));
        let table = Path::of(self.constants.add(Value::list(discriminants.collect())));
        let index = self.code.new_register();
        self.code.emit(Instruction::Cast {
            target: index,
            source,
            to: TypeKind::Int(IntType::Usize),
        });
        self.read(table.then(Step::Index(index.into())))
    }

    fn closure(&mut self, target: Register, function: &Function, is_move: bool) -> Instruction {
        let captures = captures_of(function, is_move);
        self.function(function, &captures);
        if captures.is_empty() {
            return Instruction::Copy {
                target,
                source: self.constants.add(Value::Function(function.id)),
            };
        }
        let first = Register(self.code.used_registers);
        for capture in &captures {
            let register = self.code.new_register();
            let path = self.variable(capture.local);
            if capture.is_pointer {
                self.borrow_mutably(register, path)
            } else {
                self.load(register, path)
            }
        }
        Instruction::Closure {
            target,
            function: function.id,
            captures: Registers { first, count: captures.len() as u32 },
        }
    }
}

/// The machine reads any integer as an index just as `as usize` would, so that cast needs no instruction.
fn without_cast_to_usize(index: &Expr) -> &Expr {
    match &*index.kind {
        ExprKind::Cast(number) if matches!(number.ty.kind, TypeKind::Int(_)) => number,
        _ => index,
    }
}

/// Whether evaluating an expression can neither change anything nor fail.
pub fn is_only_a_name(expr: &Expr) -> bool {
    match &*expr.kind {
        ExprKind::Literal(_) | ExprKind::Constant(_) | ExprKind::Local(_) => true,
        ExprKind::Construct { fields, base: None, .. } => fields.is_empty(),
        ExprKind::Borrow(BorrowKind::Shared, inner) | ExprKind::Field(inner, _) => {
            is_only_a_name(inner)
        }
        ExprKind::Deref(inner) => is_only_a_name(inner),
        _ => false,
    }
}
