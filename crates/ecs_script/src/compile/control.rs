//! Compiles blocks, branches and loops into jumps.

use std::collections::HashMap;

use super::{Compiler, emitter::Loop, patterns::whole_binding};
use crate::{
    ir::*,
    run::{Instruction, Label, Path, Register, Value},
};

impl Compiler<'_> {
    pub fn control_flow(&mut self, expr: &Expr, target: Option<Register>) {
        match &*expr.kind {
            ExprKind::Block(statements) => return self.block(statements, target),
            ExprKind::If(condition, then, otherwise) => {
                return self.if_else(condition, then, otherwise, target);
            }
            ExprKind::Match(value, arms) => return self.match_arms(value, arms, target),
            ExprKind::And(..) | ExprKind::Or(..) => return self.truth_of(expr, target),
            _ if self.as_test(expr).is_some() => return self.truth_of(expr, target),
            ExprKind::Labelled(id, body) => {
                let block = self.begin_loop(*id, target, None);
                self.expression(body, target);
                return self.end_loop(block);
            }
            ExprKind::Loop(id, body) => {
                let turns = self.begin_loop(*id, target, Some(expr));
                self.code.place(turns.next_turn);
                self.expression(body, None);
                self.code.emit(Instruction::Jump(turns.next_turn));
                return self.end_loop(turns);
            }
            ExprKind::Break(id, value) => return self.leave_turn(*id, Some(value)),
            ExprKind::Continue(id) => return self.leave_turn(*id, None),
            ExprKind::Return(value) => {
                let result = self.operand(value);
                return self.code.emit(Instruction::Return(result));
            }
            // These give `()`.
            ExprKind::For { id, pattern, items, body } => self.for_loop(*id, pattern, items, body),
            ExprKind::Assign(place, operator, value) => self.assignment(place, *operator, value),
            ExprKind::Let(pattern, value) => self.let_statement(pattern, value),
            ExprKind::Declare(_) => {}
            _ => {
                let target = target.unwrap_or_else(|| self.code.new_register());
                return self.value(expr, target);
            }
        }
        self.put(Value::UNIT, target);
    }

    pub fn put(&mut self, value: Value, target: Option<Register>) {
        if let Some(target) = target {
            let source = self.constants.add(value);
            self.code.emit(Instruction::Copy { target, source });
        }
    }

    fn block(&mut self, statements: &[Expr], target: Option<Register>) {
        let borrowers = last_uses_of_borrowers(statements);
        for (index, statement) in statements.iter().enumerate() {
            self.expression(statement, target.filter(|_| index + 1 == statements.len()));
            for &(local, _) in borrowers.iter().filter(|(_, last_use)| *last_use == index) {
                if let Some(register) = self.variable(local).as_register() {
                    self.code.emit(Instruction::Clear(register));
                }
            }
        }
    }

    fn let_statement(&mut self, pattern: &Pattern, value: &Expr) {
        if let Some(local) = whole_binding(pattern) {
            let variable = self.variable(local);
            return self.assign(&variable, value);
        }
        let path = self.path(value);
        self.bind(pattern, &path);
    }

    /// Jumps to `to` if `condition` is `when`, and otherwise goes on.
    pub fn jump_if(&mut self, condition: &Expr, when: bool, to: Label) {
        let used_registers = self.code.used_registers;
        let outer_position = self.code.position.replace(condition.position);
        match (&*condition.kind, when) {
            (ExprKind::Unary(UnaryOperator::Not, inner), _) => self.jump_if(inner, !when, to),
            (ExprKind::And(left, right), false) | (ExprKind::Or(left, right), true) => {
                self.jump_if(left, when, to);
                self.jump_if(right, when, to);
            }
            (ExprKind::Let(pattern, value), false)
                if let Some(lookup) = self.as_lookup(pattern, value) =>
            {
                self.lookup(lookup, to);
            }
            (ExprKind::Let(pattern, value), false) => {
                let path = self.path(value);
                self.pattern(pattern, &path, to);
            }
            (ExprKind::And(left, right), true) | (ExprKind::Or(left, right), false) => {
                let go_on = self.code.new_label();
                self.jump_if(left, !when, go_on);
                self.jump_if(right, when, to);
                self.code.place(go_on);
            }
            (ExprKind::Let(..), true) => {
                let go_on = self.code.new_label();
                self.jump_if(condition, !when, go_on);
                self.code.emit(Instruction::Jump(to));
                self.code.place(go_on);
            }
            _ if let Some(test) = self.as_test(condition) => self.jump_if_test(test, when, to),
            (&ExprKind::Binary(BinaryOperator::Compare(comparison), ref left, ref right), _) => {
                let (left, right) = self.compared(left, right);
                self.code.emit(Instruction::JumpIfComparison { comparison, left, right, when, to });
            }
            (ExprKind::Block(statements), _) if let [only] = &statements[..] => {
                self.jump_if(only, when, to);
            }
            _ if let Some((function, arguments)) = self.inlined_call(condition) => {
                self.inline(function, arguments, |compiler, body| compiler.jump_if(body, when, to));
            }
            _ => {
                let condition = self.path(condition);
                self.code.emit(Instruction::JumpIf { condition, when, to });
            }
        }
        self.code.position = outer_position;
        self.code.used_registers = used_registers;
    }

    fn truth_of(&mut self, condition: &Expr, target: Option<Register>) {
        let [is_false, end] = [self.code.new_label(), self.code.new_label()];
        self.jump_if(condition, false, is_false);
        self.put(Value::Bool(true), target);
        self.code.emit(Instruction::Jump(end));
        self.code.place(is_false);
        self.put(Value::Bool(false), target);
        self.code.place(end);
    }

    fn if_else(
        &mut self,
        condition: &Expr,
        then: &Expr,
        otherwise: &Expr,
        target: Option<Register>,
    ) {
        let [is_false, end] = [self.code.new_label(), self.code.new_label()];
        self.jump_if(condition, false, is_false);
        self.expression(then, target);
        let has_no_else =
            matches!(&*otherwise.kind, ExprKind::Block(statements) if statements.is_empty());
        if !has_no_else || target.is_some() {
            self.code.emit(Instruction::Jump(end));
        }
        self.code.place(is_false);
        self.expression(otherwise, target);
        self.code.place(end);
    }

    fn match_arms(&mut self, value: &Expr, arms: &[Arm], target: Option<Register>) {
        let path = self.path(value);
        let end = self.code.new_label();
        for Arm { pattern, guard, body } in arms {
            let next_arm = self.code.new_label();
            self.pattern(pattern, &path, next_arm);
            if let Some(guard) = guard {
                self.jump_if(guard, false, next_arm);
            }
            self.expression(body, target);
            self.code.emit(Instruction::Jump(end));
            self.code.place(next_arm);
        }
        self.code.emit(Instruction::NoMatch);
        self.code.place(end);
    }

    fn begin_loop(
        &mut self,
        id: LoopId,
        result: Option<Register>,
        may_be_endless: Option<&Expr>,
    ) -> Loop {
        let [next_turn, end] = [self.code.new_label(), self.code.new_label()];
        let new = Loop {
            id,
            result,
            next_turn,
            end,
            may_be_endless_at: may_be_endless.map(|expr| expr.position),
        };
        self.code.loops.push(new);
        new
    }

    fn end_loop(&mut self, finished: Loop) {
        self.code.loops.pop();
        self.code.place(finished.end);
    }

    /// Compiles a `break` with its value, or with none a `continue`.
    fn leave_turn(&mut self, id: LoopId, value: Option<&Expr>) {
        let Some(&left) = self.code.loops.iter().find(|enclosing| enclosing.id == id) else {
            return self.code.emit(Instruction::NoMatch);
        };
        if let Some(value) = value {
            self.expression(value, left.result);
        }
        self.code.emit(Instruction::Jump(if value.is_some() { left.end } else { left.next_turn }));
    }

    fn for_loop(&mut self, id: LoopId, pattern: &Pattern, items: &Expr, body: &Expr) {
        let items = self.plain_items(items).unwrap_or(items);
        let turns = self.begin_loop(id, None, None);
        let state = self.each_item(pattern, items, turns.next_turn, |compiler| {
            compiler.expression(body, None);
        });
        self.end_loop(turns);
        self.code.emit(Instruction::Clear(state));
    }

    /// Compiles a loop around `body`, and returns the register that holds what it goes over. The test
    /// for another item comes after the body, at `next_turn`, so that a turn takes one jump and not two.
    pub fn each_item(
        &mut self,
        pattern: &Pattern,
        items: &Expr,
        next_turn: Label,
        body: impl FnOnce(&mut Self),
    ) -> Register {
        if let Some(query) = self.as_rows(items) {
            return self.each_row(pattern, query, next_turn, body);
        }
        let start = self.code.new_label();
        let variable = whole_binding(pattern).and_then(|local| self.variable(local).as_register());
        let item = variable.unwrap_or_else(|| self.code.new_register());
        let state = Register(self.code.used_registers);
        let next = match &*items.kind {
            ExprKind::Construct { variant, fields, .. } if items.ty.kind == TypeKind::Range => {
                fields.iter().for_each(|(_, end)| _ = self.temporary(end));
                Instruction::NextNumber {
                    state,
                    is_inclusive: *variant == VariantIndex::INCLUSIVE,
                    item,
                    body: start,
                }
            }
            _ if items.ty.kind == TypeKind::Iterator => {
                Instruction::Next { iterator: self.temporary(items), item, body: start }
            }
            _ => {
                self.temporary(items);
                let index = self.code.new_register();
                self.put(Value::usize(0), Some(index));
                Instruction::NextItem { state, item, body: start }
            }
        };
        self.code.emit(Instruction::Jump(next_turn));
        self.code.place(start);
        if variable.is_none() {
            self.bind(pattern, &Path::of(item));
        }
        body(self);
        self.code.place(next_turn);
        self.code.emit(next);
        state
    }
}

/// Finds the variables of a block that may hold a `&`, each with the last statement that uses it.
///
/// A `&` shares its parts with the value that it refers to. If it were kept after its last use, the
/// next write to that value would have to copy them.
fn last_uses_of_borrowers(statements: &[Expr]) -> Vec<(LocalId, usize)> {
    let mut borrowers = HashMap::new();
    for (index, statement) in statements.iter().enumerate() {
        if !borrowers.is_empty() {
            statement.walk(&mut |expr| {
                if let ExprKind::Local(local) = *expr.kind
                    && let Some(last_use) = borrowers.get_mut(&local)
                {
                    *last_use = index;
                }
                // A pointer to the variable may outlive its last use by name.
                expr.written_variable().and_then(|local| borrowers.remove(&local));
            });
        }
        if let ExprKind::Let(pattern, value) = &*statement.kind
            && value.ty.contains(&|kind| kind == TypeKind::Ref || kind.is_lazy())
        {
            borrowers.extend(whole_binding(pattern).map(|local| (local, index)));
        }
    }
    Vec::from_iter(borrowers)
}
