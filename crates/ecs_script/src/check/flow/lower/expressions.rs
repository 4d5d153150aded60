//! Lowers expressions, with their branches, loops and calls.

use super::{
    AccessKind, Borrows, Builder, Edges, Event, Lender, Loop, Place, Value, accesses::retyped,
};
use crate::ir::{
    BinaryOperator, BorrowKind, Expr, ExprKind, LoopId, Type, TypeKind, UnaryOperator, VariantIndex,
};

impl Builder<'_> {
    /// Evaluates an expression for its value.
    pub(super) fn value(&mut self, expr: &Expr) -> Value {
        let value = self.evaluate(expr);
        if expr.ty.kind == TypeKind::Never {
            self.leave();
        }
        value
    }

    fn evaluate(&mut self, expr: &Expr) -> Value {
        use ExprKind::*;
        if let Some(inner) = retyped(expr) {
            return self.value(inner).filter(|_| self.can_borrow(&expr.ty));
        }
        // The first arms return a value that may keep something borrowed. The others give none.
        match &*expr.kind {
            Local(_) | Field(..) | Index(..) | Deref(_) | Temporary(..) => {
                let place = self.place(expr, AccessKind::Read);
                return self.take(place, expr.position);
            }
            Borrow(kind, operand) => {
                let place = self.place(operand, access_of(*kind));
                // Outside a call, a two-phase borrow never reaches its second phase.
                let kind = if *kind == BorrowKind::Mutable {
                    AccessKind::Change
                } else {
                    AccessKind::Read
                };
                return Some(self.borrow(kind, place, expr.position));
            }
            Construct { variant, fields, base } => {
                let values: Vec<_> = fields.iter().map(|(_, field)| self.value(field)).collect();
                if let Some(base) = base {
                    let root = self.place(base, AccessKind::Read).root;
                    self.emit(Event::Use(root));
                }
                // What an `Err` has borrowed must not seem to come out of an `Ok`.
                let is_error = expr.ty.kind == TypeKind::Result && *variant == VariantIndex::ERR;
                return self.combine(
                    &values,
                    if is_error { Lender::Nothing } else { Lender::AllArguments },
                    &expr.ty,
                );
            }
            List(items) => return self.call(items, Lender::AllArguments, &expr.ty),
            Call(callee, arguments) => {
                let lender = match self.context.lenders.get(callee) {
                    Some(Lender::Items)
                        if arguments.first().is_some_and(|items| self.is_iteration(items)) =>
                    {
                        Lender::Argument(0)
                    }
                    other => other.copied().unwrap_or(Lender::Nothing),
                };
                return self.call(arguments, lender, &expr.ty);
            }
            Block(statements) => {
                let last = self.statements(statements);
                self.end_variables(statements);
                return last.filter(|_| self.can_borrow(&expr.ty));
            }
            If(condition, then, otherwise) => {
                let result = self.slot_for(&expr.ty);
                let if_false = self.condition(condition);
                self.store(then, result);
                let after_then = self.switch_to(if_false);
                self.store(otherwise, result);
                self.current.extend(after_then);
                return result;
            }
            Match(value, arms) => return self.match_arms(value, arms, &expr.ty),
            Labelled(id, body) => {
                let result = self.slot_for(&expr.ty);
                let exits = self.inside_loop(*id, result, |builder| builder.store(body, result));
                self.current.extend(exits.breaks);
                return result;
            }
            Loop(id, body) => {
                let result = self.slot_for(&expr.ty);
                self.repeat(*id, result, |builder| builder.store(body, None));
                return result;
            }
            Closure { function, is_move } => {
                return Some(self.closure(function, *is_move, expr.position));
            }

            Literal(_) | Constant(_) | Function(_) | Witness(_) => {}
            Assign(target, operator, value) => self.assign(target, operator.is_some(), value),
            Binary(BinaryOperator::Compare(_), left, right) => {
                self.read(left);
                self.read(right);
            }
            Binary(_, left, right) => {
                self.store(left, None);
                self.store(right, None);
            }
            Clone(operand) => self.read(operand),
            Unary(_, operand) | Cast(operand) | Convert(operand) => self.store(operand, None),
            And(..) | Or(..) => {
                let if_false = self.condition(expr);
                self.current.extend(if_false);
            }
            // A `let` statement cannot fail, so the edges on which it would are dropped.
            Let(pattern, value) => drop(self.match_pattern(pattern, value)),
            Declare(local) => self.emit(Event::Declare(self.variable(*local, Type::unit()))),
            For { id, pattern, items, body } => {
                let iterator = self.value(items);
                let mut finished = Edges::new();
                self.repeat(*id, None, |builder| {
                    builder.use_all(&[iterator]);
                    finished = builder.fork();
                    builder.define_variables(pattern);
                    builder.store(body, None);
                });
                self.current.extend(finished);
            }
            Break(id, value) => {
                let result = self.find_loop(*id).and_then(|target| target.result);
                self.store(value, result);
                let edges = self.leave();
                self.find_loop(*id)?.breaks.extend(edges);
            }
            Continue(id) => {
                let edges = self.leave();
                self.find_loop(*id)?.continues.extend(edges);
            }
            Return(value) => self.return_value(value),
            CallClosure(arguments) => {
                let (closure, arguments) = arguments.split_first()?;
                let closure = self.lend(closure);
                self.call(arguments, Lender::Nothing, &expr.ty);
                self.use_all(&[closure]);
            }
            Format(_, arguments) => {
                let values: Vec<_> = arguments.iter().map(|argument| self.lend(argument)).collect();
                self.use_all(&values);
            }
        }
        None
    }

    /// Whether it is a call such as `list.iter()`. After an adapter, the items may borrow from anything.
    fn is_iteration(&self, expr: &Expr) -> bool {
        match &*expr.kind {
            ExprKind::Borrow(_, inner) | ExprKind::Temporary(_, inner) => self.is_iteration(inner),
            ExprKind::Call(callee, _) => {
                matches!(self.context.lenders.get(callee), Some(Lender::Iteration))
            }
            _ => false,
        }
    }

    /// Evaluates an expression into `target`, which the branches of an `if` or a `match` share.
    pub(super) fn store(&mut self, expr: &Expr, target: Value) {
        let value = self.value(expr);
        if let Some(target) = target {
            self.emit(Event::Define(target, Borrows::of(value)));
        }
    }

    /// Evaluates an operand that Rust borrows with no `&` written, as `println!` does.
    fn lend(&mut self, expr: &Expr) -> Value {
        let place = self.place(expr, AccessKind::Read);
        Some(self.borrow(AccessKind::Read, place, expr.position))
    }

    pub(super) fn return_value(&mut self, expr: &Expr) {
        // The variables of a function's own block end with the function.
        let value = match &*expr.kind {
            ExprKind::Block(statements) if retyped(expr).is_none() => {
                self.statements(statements).filter(|_| self.can_borrow(&expr.ty))
            }
            _ => self.value(expr),
        };
        if let Some(slot) = value {
            self.emit(Event::Return(slot));
        }
        self.leave();
    }

    /// Goes on along the path on which `expr` is true, and returns the edges on which it is false.
    pub(super) fn condition(&mut self, expr: &Expr) -> Edges {
        match &*expr.kind {
            ExprKind::Let(pattern, value) => self.match_pattern(pattern, value),
            ExprKind::And(left, right) => [self.condition(left), self.condition(right)].concat(),
            ExprKind::Or(left, right) => {
                let left_is_false = self.condition(left);
                let left_is_true = self.switch_to(left_is_false);
                let both_are_false = self.condition(right);
                self.current.extend(left_is_true);
                both_are_false
            }
            ExprKind::Unary(UnaryOperator::Not, operand) => {
                let if_false = self.condition(operand);
                self.switch_to(if_false)
            }
            ExprKind::Block(statements) if statements.len() == 1 => self.condition(&statements[0]),
            _ => {
                self.value(expr);
                self.fork()
            }
        }
    }

    /// Lowers a loop whose turn is `turn`, and goes on from its `break`s.
    fn repeat(&mut self, id: LoopId, result: Value, turn: impl FnOnce(&mut Self)) {
        self.emit(Event::Join);
        let start = self.current.first().copied();
        let exits = self.inside_loop(id, result, turn);
        let back = [self.switch_to(exits.breaks), exits.continues].concat();
        if let Some(start) = start {
            self.graph.connect(&back, start);
        }
    }

    /// Collects the jumps that `body` makes to the loop or the labelled block `id`.
    fn inside_loop(&mut self, id: LoopId, result: Value, body: impl FnOnce(&mut Self)) -> Loop {
        let fresh = || Loop { id, result, breaks: Edges::new(), continues: Edges::new() };
        self.loops.push(fresh());
        body(self);
        self.loops.pop().unwrap_or_else(fresh)
    }

    fn find_loop(&mut self, id: LoopId) -> Option<&mut Loop> {
        self.loops.iter_mut().rfind(|target| target.id == id)
    }

    fn call(&mut self, arguments: &[Expr], lender: Lender, ty: &Type) -> Value {
        let mut values = Vec::new();
        let mut reserved: Vec<(usize, Place)> = Vec::new();
        for (index, argument) in arguments.iter().enumerate() {
            if let ExprKind::Borrow(BorrowKind::TwoPhase, operand) = &*argument.kind {
                let place = self.place(operand, AccessKind::Change);
                values.push(Some(self.borrow(AccessKind::Read, place.clone(), argument.position)));
                reserved.push((index, place));
            } else {
                values.push(self.value(argument));
            }
        }
        // Now that all the arguments are known, each two-phase borrow becomes a `&mut`.
        for (index, place) in reserved {
            self.use_all(&[values[index]]);
            values[index] = Some(self.borrow(AccessKind::Change, place, arguments[index].position));
        }
        self.combine(&values, lender, ty)
    }

    /// Uses all the `values` at once, to make one that keeps the borrows of some of them.
    fn combine(&mut self, values: &[Value], lender: Lender, ty: &Type) -> Value {
        self.use_all(values);
        let kept = values.iter().enumerate().filter(|(index, _)| lender.keeps(*index));
        self.value_from(kept.filter_map(|(_, value)| *value).collect(), ty)
    }
}

pub fn access_of(kind: BorrowKind) -> AccessKind {
    if kind == BorrowKind::Shared { AccessKind::Read } else { AccessKind::Change }
}
