//! Lowers the statements of a block, and marks where its variables and temporary values end.

use super::{Builder, Event, Slot, Value};
use crate::ir::{Expr, ExprKind, Pattern};

impl Builder<'_> {
    /// Returns the value of the last statement.
    pub(super) fn statements(&mut self, statements: &[Expr]) -> Value {
        let mut last = None;
        for statement in statements {
            let outer_count = self.temporaries.len();
            last = self.value(statement);
            let temporaries = self.temporaries.split_off(outer_count);
            // Some forms of `let` keep a temporary alive, as `let text = &format!(…)` does. A call never does.
            if matches!(&*statement.kind, ExprKind::Let(_, value) if matches!(*value.kind, ExprKind::Call(..)))
            {
                temporaries.into_iter().for_each(|slot| self.emit(Event::End(slot)));
            }
        }
        last
    }

    pub(super) fn end_variables(&mut self, statements: &[Expr]) {
        for statement in statements {
            if let ExprKind::Let(Pattern::Bind { local, .. }, _) = *statement.kind
                && self
                    .context
                    .variables
                    .get(local.0)
                    .is_some_and(|variable| !variable.name.is_empty())
            {
                self.emit(Event::End(Slot(local.0)));
            }
        }
    }
}
