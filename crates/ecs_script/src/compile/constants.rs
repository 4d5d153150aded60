//! The values that are known before a script runs.

use std::collections::{HashMap, HashSet};

use super::PendingConstant;
use crate::{
    ir::*,
    run::{Operand, Value},
};

#[derive(Default)]
pub struct Constants {
    pub values: Vec<Value>,
    /// The slot of each `const`.
    slots: HashMap<FunctionId, usize>,
}

impl Constants {
    pub fn add(&mut self, value: Value) -> Operand {
        self.values.push(value);
        Operand::Constant(self.values.len() as u32 - 1)
    }

    /// Returns the constant that an expression always gives, if there is one.
    pub fn of(&mut self, expr: &Expr) -> Option<Operand> {
        match *expr.kind {
            ExprKind::Constant(function) => Some(Operand::Constant(self.slot(function) as u32)),
            _ => literal_value(expr).map(|value| self.add(value)),
        }
    }

    /// Returns the number that an operand is, if that is a literal.
    pub fn index(&self, operand: Operand) -> Option<u32> {
        match operand {
            Operand::Constant(slot) if let Value::Int(number, _) = self.values[slot as usize] => {
                number.try_into().ok()
            }
            _ => None,
        }
    }

    fn slot(&mut self, function: FunctionId) -> usize {
        *self.slots.entry(function).or_insert_with(|| {
            self.values.push(Value::UNIT);
            self.values.len() - 1
        })
    }

    /// Lists the `const`s so that each comes after those that it, or a function that it calls, uses.
    pub fn in_order_of_use(&mut self, file: &CheckedFile) -> Vec<PendingConstant> {
        let mut ordered = Vec::new();
        let mut seen = HashSet::new();
        let mut waiting: Vec<_> =
            file.constants.iter().map(|&constant| (constant, false)).collect();
        while let Some((function, are_uses_done)) = waiting.pop() {
            if are_uses_done && file.constants.contains(&function) {
                ordered.push(PendingConstant { function, slot: self.slot(function) });
            } else if !are_uses_done
                && seen.insert(function)
                && let Some(checked) = file.functions.get(function)
            {
                waiting.push((function, true));
                checked.body.walk(&mut |expr| {
                    if let ExprKind::Constant(used) | ExprKind::Call(Callee::Function(used), _) =
                        *expr.kind
                    {
                        waiting.push((used, false));
                    }
                });
            }
        }
        ordered
    }
}

/// Evaluates a literal, or a tuple or a list that is made only of literals.
fn literal_value(expr: &Expr) -> Option<Value> {
    Some(match &*expr.kind {
        ExprKind::Literal(Literal::Bool(truth)) => Value::Bool(*truth),
        ExprKind::Literal(Literal::Char(letter)) => Value::Char(*letter),
        ExprKind::Literal(Literal::String(text)) => Value::string(text),
        ExprKind::Literal(Literal::Number(digits)) => match expr.ty.kind {
            TypeKind::Int(int) => Value::int(digits.parse().ok()?, int),
            // Parsing an `f32` by way of `f64` would round it twice.
            TypeKind::Float(FloatType::F32) => Value::F32(digits.parse().ok()?),
            _ => Value::F64(digits.parse().ok()?),
        },
        ExprKind::Function(id) => Value::Function(*id),
        ExprKind::Witness(id) => Value::Handle(id.into_raw().into_u32() as usize),
        ExprKind::Block(statements) if statements.is_empty() => Value::UNIT,
        ExprKind::Borrow(BorrowKind::Shared, inner) => literal_value(inner)?,
        ExprKind::List(items) => {
            Value::list(items.iter().map(literal_value).collect::<Option<_>>()?)
        }
        ExprKind::Construct { variant, fields, base: None }
            if fields.is_sorted_by_key(|(index, _)| *index) =>
        {
            let values = fields.iter().map(|(_, field)| literal_value(field));
            Value::record(*variant, values.collect::<Option<Vec<_>>>()?)
        }
        _ => return None,
    })
}
