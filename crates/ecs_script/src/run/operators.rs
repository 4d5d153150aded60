//! Arithmetic, comparisons and casts. An integer overflow is an error, as it is in a debug build.

use std::{cmp::Ordering, ops};

use super::{Evaluated, Machine, Value};
use crate::{diagnostics::ErrorKind, ir::*};

/// For each integer type, the least and the greatest of its values that an `i64` can hold.
const SMALL_RANGES: [(i64, i64); 10] = {
    let mut ranges = [(0, 0); 10];
    let mut index = 0;
    while index < ranges.len() {
        let int = IntType::ALL[index];
        ranges[index] = (
            int.min() as i64,
            if int.max() > i64::MAX as i128 { i64::MAX } else { int.max() as i64 },
        );
        index += 1;
    }
    ranges
};

#[inline(never)]
pub(super) fn operate(operator: BinaryOperator, left: &Value, right: &Value) -> Evaluated {
    match (left, right) {
        (&Value::Int(first, int), &Value::Int(second, _))
            if let Some(result) = operate_on_small_ints(operator, first, second, int) =>
        {
            Ok(Value::Int(result, int))
        }
        (&Value::F32(left), &Value::F32(right))
            if let Some(result) = operate_on_floats(operator, left, right) =>
        {
            Ok(Value::F32(result))
        }
        (&Value::F64(left), &Value::F64(right))
            if let Some(result) = operate_on_floats(operator, left, right) =>
        {
            Ok(Value::F64(result))
        }
        _ => operate_slowly(operator, left, right),
    }
}

/// The usual case, which needs no `i128`. It leaves errors and the largest `u64`s to `operate_slowly`.
#[inline(always)]
pub(super) fn operate_on_small_ints(
    operator: BinaryOperator,
    left: i64,
    right: i64,
    int: IntType,
) -> Option<i64> {
    let (least, most) = SMALL_RANGES[int as usize];
    let result = match operator {
        _ if left.min(right) < least => return None,
        BinaryOperator::Add => left.checked_add(right)?,
        BinaryOperator::Subtract => left.checked_sub(right)?,
        // In WebAssembly, checking a product for overflow takes a call.
        BinaryOperator::Multiply if (0..=i64::from(i32::MAX)).contains(&(left | right)) => {
            left * right
        }
        BinaryOperator::Multiply => left.checked_mul(right)?,
        BinaryOperator::Divide if right > 0 => left / right,
        BinaryOperator::Remainder if right > 0 => left % right,
        BinaryOperator::BitAnd => left & right,
        BinaryOperator::BitOr => left | right,
        BinaryOperator::BitXor => left ^ right,
        _ => return None,
    };
    (least <= result && result <= most).then_some(result)
}

#[inline(always)]
pub(super) fn operate_on_floats<F>(operator: BinaryOperator, left: F, right: F) -> Option<F>
where
    F: ops::Add<Output = F>
        + ops::Sub<Output = F>
        + ops::Mul<Output = F>
        + ops::Div<Output = F>
        + ops::Rem<Output = F>,
{
    match operator {
        BinaryOperator::Add => Some(left + right),
        BinaryOperator::Subtract => Some(left - right),
        BinaryOperator::Multiply => Some(left * right),
        BinaryOperator::Divide => Some(left / right),
        BinaryOperator::Remainder => Some(left % right),
        _ => None,
    }
}

#[inline(never)]
fn operate_slowly(operator: BinaryOperator, left: &Value, right: &Value) -> Evaluated {
    use BinaryOperator::*;
    if let (&Value::Bool(left), &Value::Bool(right)) = (left, right) {
        return match operator {
            BitAnd => Ok(Value::Bool(left & right)),
            BitOr => Ok(Value::Bool(left | right)),
            BitXor => Ok(Value::Bool(left ^ right)),
            _ => Value::wrong_kind("{integer}"),
        };
    }
    let (left, int) = left.as_typed_int()?;
    let right = right.as_int()?;
    let shift = u32::try_from(right).ok().filter(|&shift| shift < int.bits());
    let result = match operator {
        Add => left.checked_add(right),
        Subtract => left.checked_sub(right),
        Multiply => left.checked_mul(right),
        Divide | Remainder if right == 0 => return Err(ErrorKind::DivisionByZero.into()),
        Divide => Some(left / right),
        // `i32::MIN % -1` overflows too, although its result would fit.
        Remainder => int.contains(left / right).then_some(left % right),
        BitAnd => Some(left & right),
        BitOr => Some(left | right),
        BitXor => Some(left ^ right),
        ShiftLeft => shift.map(|shift| int.wrap(left << shift)),
        ShiftRight => shift.map(|shift| left >> shift),
        Compare(_) => return Value::wrong_kind("bool"),
    };
    Value::checked_int(result, int)
}

pub(super) fn unary(operator: UnaryOperator, value: &Value) -> Evaluated {
    match (operator, value) {
        (UnaryOperator::Not, Value::Bool(truth)) => Ok(Value::Bool(!truth)),
        (UnaryOperator::Negate, Value::F32(number)) => Ok(Value::F32(-number)),
        (UnaryOperator::Negate, Value::F64(number)) => Ok(Value::F64(-number)),
        (UnaryOperator::Negate, _) => {
            value.as_typed_int().and_then(|(number, int)| Value::checked_int(Some(-number), int))
        }
        (UnaryOperator::Not, _) => {
            value.as_typed_int().map(|(number, int)| Value::int(int.wrap(!number), int))
        }
    }
}

/// Compares two values that have no parts. It leaves any others to [`Machine::test`].
#[inline(always)]
pub(super) fn quick_comparison(
    comparison: Comparison,
    left: &Value,
    right: &Value,
) -> Option<bool> {
    if let (&Value::Int(left, _), &Value::Int(right, _)) = (left, right)
        && matches!(comparison, Comparison::Equal | Comparison::NotEqual)
    {
        return Some((left == right) == (comparison == Comparison::Equal));
    }
    // Two `Some`s are ordered as what they hold is.
    if let (Value::Record(left_variant, left), Value::Record(right_variant, right)) = (left, right)
        && let ([left], [right]) = (&left[..], &right[..])
        && left_variant == right_variant
    {
        return Some(holds(comparison, order_of_scalars(left, right)?));
    }
    Some(holds(comparison, order_of_scalars(left, right)?))
}

#[inline(always)]
fn order_of_scalars(left: &Value, right: &Value) -> Option<Option<Ordering>> {
    Some(match (left, right) {
        (Value::Int(left, int), Value::Int(right, _)) if int.is_signed() => left.partial_cmp(right),
        (&Value::Int(left, _), &Value::Int(right, _)) => (left as u64).partial_cmp(&(right as u64)),
        (Value::Unit(left), Value::Unit(right) | Value::Record(right, _)) => {
            left.partial_cmp(right)
        }
        (Value::Record(left, _), Value::Unit(right)) => left.partial_cmp(right),
        (Value::Bool(left), Value::Bool(right)) => left.partial_cmp(right),
        (Value::Char(left), Value::Char(right)) => left.partial_cmp(right),
        (Value::F32(left), Value::F32(right)) => left.partial_cmp(right),
        (Value::F64(left), Value::F64(right)) => left.partial_cmp(right),
        _ => return None,
    })
}

#[inline(always)]
fn holds(comparison: Comparison, order: Option<Ordering>) -> bool {
    let Some(order) = order else {
        return comparison == Comparison::NotEqual;
    };
    match comparison {
        Comparison::Equal => order.is_eq(),
        Comparison::NotEqual => order.is_ne(),
        Comparison::Less => order.is_lt(),
        Comparison::LessOrEqual => order.is_le(),
        Comparison::Greater => order.is_gt(),
        Comparison::GreaterOrEqual => order.is_ge(),
    }
}

impl Machine<'_> {
    /// Does arithmetic on two numbers.
    pub fn operate(&mut self, operator: BinaryOperator, left: &Value, right: &Value) -> Evaluated {
        operate(operator, left, right)
    }

    pub fn test(&mut self, comparison: Comparison, left: &Value, right: &Value) -> Evaluated<bool> {
        Ok(holds(comparison, self.compare(left, right)?))
    }

    /// Gives the order that `#[derive(PartialOrd)]` would.
    pub fn compare(&mut self, left: &Value, right: &Value) -> Evaluated<Option<Ordering>> {
        self.spend(2)?;
        if let Some(order) = order_of_scalars(left, right) {
            return Ok(order);
        }
        Ok(match (left, right) {
            (Value::Record(left, _), Value::Record(right, _)) if left != right => {
                left.partial_cmp(right)
            }
            (Value::Record(..), Value::Record(..)) | (Value::List(_), Value::List(_)) => {
                let [left, right] = [left.fields()?, right.fields()?];
                for (left, right) in left.iter().zip(right) {
                    let order = self.nested(1, |machine| machine.compare(left, right))?;
                    if order != Some(Ordering::Equal) {
                        return Ok(order);
                    }
                }
                left.len().partial_cmp(&right.len())
            }
            (Value::Entity(left), Value::Entity(right)) => left.partial_cmp(right),
            (Value::String(left), Value::String(right)) => {
                self.spend(left.len() / 64)?;
                left.partial_cmp(right)
            }
            (Value::Opaque(left), Value::Opaque(right)) if left.equals(&**right) => {
                Some(Ordering::Equal)
            }
            (Value::Opaque(left), Value::Opaque(right)) => left
                .is_less(&**right)
                .map(|is_less| if is_less { Ordering::Less } else { Ordering::Greater }),
            (Value::Map(_), Value::Map(_)) | (Value::Function(_), Value::Function(_)) => {
                self.spend_on_each_part(left, 8)?;
                (left == right).then_some(Ordering::Equal)
            }
            (Value::Pointer(_), _) => {
                let left = self.read(left)?;
                self.nested(1, |machine| machine.compare(&left, right))?
            }
            (_, Value::Pointer(_)) => {
                let right = self.read(right)?;
                self.nested(1, |machine| machine.compare(left, &right))?
            }
            _ => return Value::wrong_kind("PartialEq"),
        })
    }
}

/// Whether a number is one that `int` can hold, and that has the same bits in every type that can.
#[inline(always)]
pub(super) fn is_small_natural(number: i64, int: IntType) -> bool {
    (0..=SMALL_RANGES[int as usize].1).contains(&number)
}

/// Evaluates `value as target`.
pub fn cast(value: &Value, target: TypeKind) -> Evaluated {
    let float = match *value {
        Value::F32(number) => Some(f64::from(number)),
        Value::F64(number) => Some(number),
        // Every integer up to this size is exact as an `f64`, so going by way of one rounds once.
        Value::Int(number @ -9_000_000_000_000_000..9_000_000_000_000_000, int)
            if matches!(target, TypeKind::Float(_)) && (number >= 0 || int.is_signed()) =>
        {
            Some(number as f64)
        }
        _ => None,
    };
    let whole = || match *value {
        Value::Bool(truth) => Ok(i128::from(truth)),
        Value::Char(letter) => Ok(u32::from(letter).into()),
        Value::Unit(variant) => Ok(variant.0.into()),
        _ => value.as_int(),
    };
    Ok(match (float, target) {
        (Some(number), TypeKind::Int(int)) => {
            Value::int((number as i128).clamp(int.min(), int.max()), int)
        }
        (Some(number), TypeKind::Float(FloatType::F32)) => Value::F32(number as f32),
        (Some(number), TypeKind::Float(FloatType::F64)) => Value::F64(number),
        (None, TypeKind::Int(int)) => Value::int(int.wrap(whole()?), int),
        (None, TypeKind::Float(FloatType::F32)) => Value::F32(whole()? as f32),
        (None, TypeKind::Float(FloatType::F64)) => Value::F64(whole()? as f64),
        (None, TypeKind::Char) if let Value::Char(_) = value => value.clone(),
        (None, TypeKind::Char) => Value::Char(char::from(whole()? as u8)),
        _ => return Value::wrong_kind("{integer}"),
    })
}
