//! A condition on a watched field, such as `< -300` or `= GameOver`.

use std::{cmp::Ordering, fmt};

use super::Field;
use crate::translations::{Notice, notice};

/// Each operator, with the results of a comparison that satisfy it. A longer one comes before its prefix.
const OPERATORS: [(&str, &[Ordering]); 7] = [
    ("<=", &[Ordering::Less, Ordering::Equal]),
    (">=", &[Ordering::Greater, Ordering::Equal]),
    ("!=", &[Ordering::Less, Ordering::Greater]),
    ("==", &[Ordering::Equal]),
    ("<", &[Ordering::Less]),
    (">", &[Ordering::Greater]),
    ("=", &[Ordering::Equal]),
];

pub struct Condition {
    operator: &'static str,
    satisfied_by: &'static [Ordering],
    operand: String,
}

impl Condition {
    /// Reads a condition on `field`. A value with no operator means `=`.
    pub fn parse(text: &str, field: &Field) -> Result<Self, Notice> {
        let text = text.trim();
        let found = OPERATORS.into_iter().find(|(operator, _)| text.starts_with(operator));
        let (operator, satisfied_by) = found.unwrap_or(("=", &[Ordering::Equal]));
        let operand = text.strip_prefix(operator).unwrap_or(text).trim().to_owned();

        let needs_number = field.number().is_some() || operator.starts_with(['<', '>']);
        if needs_number && field.number().is_none() {
            Err(notice("watch-cannot-order", &[("text", &field.text)]))
        } else if needs_number && !operand.parse().is_ok_and(f64::is_finite) {
            Err(notice("watch-not-a-number", &[("text", &operand)]))
        } else {
            Ok(Self { operator, satisfied_by, operand })
        }
    }

    pub fn holds_for(&self, field: &Field) -> bool {
        let ordering = match (field.number(), self.operand.parse::<f64>()) {
            (Some(number), Ok(operand)) => number.partial_cmp(&operand),
            _ => Some(field.text.trim_matches('"').cmp(self.operand.trim_matches('"'))),
        };
        ordering.is_some_and(|ordering| self.satisfied_by.contains(&ordering))
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.operator, self.operand)
    }
}
