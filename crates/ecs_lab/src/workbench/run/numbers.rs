//! Operators and casts, as a debug build of Rust has them: an overflow is a fault.

use std::cmp::Ordering;

use super::{Machine, Value};
use crate::workbench::{
    fault::{Fault, Position},
    types::{FloatKind, IntKind},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    BitAnd,
    BitOr,
    BitXor,
    ShiftLeft,
    ShiftRight,
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Operator {
    pub fn is_comparison(self) -> bool {
        self.accepts(None).is_some()
    }

    /// For a comparison, whether it holds of two values in this order.
    fn accepts(self, order: Option<Ordering>) -> Option<bool> {
        Some(match self {
            Self::Equal => order == Some(Ordering::Equal),
            Self::NotEqual => order != Some(Ordering::Equal),
            Self::Less => order.is_some_and(Ordering::is_lt),
            Self::AtMost => order.is_some_and(Ordering::is_le),
            Self::Greater => order.is_some_and(Ordering::is_gt),
            Self::AtLeast => order.is_some_and(Ordering::is_ge),
            _ => return None,
        })
    }
}

impl Machine<'_> {
    pub(super) fn operate(
        &mut self,
        operator: Operator,
        left: &Value,
        right: &Value,
    ) -> Result<Value, Fault> {
        if operator.is_comparison() {
            return Ok(Value::Bool(operator.accepts(self.compare(left, right)?) == Some(true)));
        }
        Ok(match (left, right) {
            (&Value::Int(a, kind), &Value::Int(b, _)) => {
                self.operate_on_ints(operator, a, b, kind)?
            }
            (&Value::Float(a, kind), &Value::Float(b, _)) => {
                let result = match operator {
                    Operator::Add => a + b,
                    Operator::Subtract => a - b,
                    Operator::Multiply => a * b,
                    Operator::Divide => a / b,
                    _ => a % b,
                };
                Value::float(result, kind)
            }
            _ => Value::Bool(match operator {
                Operator::BitAnd => left.is_true() & right.is_true(),
                Operator::BitOr => left.is_true() | right.is_true(),
                _ => left.is_true() ^ right.is_true(),
            }),
        })
    }

    fn operate_on_ints(
        &self,
        operator: Operator,
        a: i128,
        b: i128,
        kind: IntKind,
    ) -> Result<Value, Fault> {
        let shift = u32::try_from(b).ok().filter(|&shift| shift < kind.bits);
        let result = match operator {
            Operator::Add => a.checked_add(b),
            Operator::Subtract => a.checked_sub(b),
            Operator::Multiply => a.checked_mul(b),
            Operator::Divide => Some(a / self.divisor(a, b, kind)?),
            Operator::Remainder => Some(a % self.divisor(a, b, kind)?),
            Operator::BitAnd => Some(a & b),
            Operator::BitOr => Some(a | b),
            Operator::ShiftLeft => shift.map(|shift| kind.wrap(a << shift)),
            Operator::ShiftRight => shift.map(|shift| a >> shift),
            _ => Some(a ^ b),
        };
        self.checked(result, kind)
    }

    /// `b`, if `a` can be divided by it.
    pub(super) fn divisor(&self, a: i128, b: i128, kind: IntKind) -> Result<i128, Fault> {
        if b == 0 {
            return Err(self.fault("script-division-by-zero"));
        }
        self.checked(Some(a / b), kind).map(|_| b)
    }

    pub(super) fn checked(&self, number: Option<i128>, kind: IntKind) -> Result<Value, Fault> {
        kind.fit(number).ok_or_else(|| kind.overflow(self.at))
    }
}

impl IntKind {
    pub fn fit(self, number: Option<i128>) -> Option<Value> {
        number.filter(|it| (self.min()..=self.max()).contains(it)).map(|it| Value::Int(it, self))
    }

    pub fn overflow(self, at: Position) -> Fault {
        at.fault(
            "script-overflow",
            &[
                ("name", self.name),
                ("least", &self.min().to_string()),
                ("most", &self.max().to_string()),
            ],
        )
    }
}

/// `value as T`, where `example` is any `T`.
pub fn cast(value: &Value, example: &Value) -> Value {
    let whole = match *value {
        Value::Bool(truth) => i128::from(truth),
        Value::Parts(variant, _) => variant as i128,
        _ => value.int(),
    };
    match (value, example) {
        (&Value::Float(number, _), &Value::Int(_, kind)) => {
            Value::Int((number as i128).clamp(kind.min(), kind.max()), kind)
        }
        (&Value::Float(number, _), &Value::Float(_, kind)) => Value::float(number, kind),
        (_, &Value::Int(_, kind)) => Value::Int(kind.wrap(whole), kind),
        // Going by way of `f64` would round twice.
        (_, Value::Float(_, FloatKind::Single)) => {
            Value::Float(f64::from(whole as f32), FloatKind::Single)
        }
        _ => Value::Float(whole as f64, FloatKind::Double),
    }
}
