//! Compiles a call of a small function as a copy of its body, which saves the cost of the call.
//!
//! Only a function that changes nothing is inlined. Its parameters can then be other names for the
//! places that the caller has passed, so that no argument needs to be copied.

use std::{
    collections::{HashMap, HashSet},
    mem,
};

use super::{Compiler, patterns::whole_binding};
use crate::{ir::*, run::Path};

/// How many expressions a function may have to be inlined, with those of the functions that it calls.
const MAX_SIZE: usize = 400;
/// How deeply inlined calls may nest. This also keeps a function that calls itself from being inlined.
const MAX_DEPTH: usize = 3;
/// Once a function has this many instructions, nothing more is inlined into it.
const MAX_CALLER_LENGTH: usize = 2_000;

impl<'a> Compiler<'a> {
    /// Returns the function that `expr` calls and its arguments, if that call is to be inlined.
    pub fn inlined_call<'e>(&self, expr: &'e Expr) -> Option<(&'a Function, &'e [Expr])> {
        let ExprKind::Call(Callee::Function(id), arguments) = &*expr.kind else { return None };
        let has_room = self.code.length() < MAX_CALLER_LENGTH;
        let function = self.file.functions.get(*id)?;
        (has_room && self.inlinable.contains(id)).then_some((function, arguments))
    }

    /// Evaluates the arguments, and has `compile` compile the function's body.
    pub fn inline(
        &mut self,
        function: &Function,
        arguments: &[Expr],
        compile: impl FnOnce(&mut Self, &Expr),
    ) {
        // An argument that changes something could change the place of an earlier one.
        let may_share = !arguments.iter().any(may_write);
        let mut variables = HashMap::new();
        for ((pattern, _), argument) in function.parameters.iter().zip(arguments) {
            let path = if may_share {
                self.shared_argument(argument)
            } else {
                Path::of(self.temporary(argument))
            };
            variables.extend(whole_binding(pattern).map(|local| (local, path)));
        }
        let callers_variables = mem::replace(&mut self.code.variables, variables);
        self.allocate_variables(function);
        compile(self, &function.body);
        self.code.variables = callers_variables;
    }

    /// An index must be checked even if the function never reads its parameter, so that is read at once.
    fn shared_argument(&mut self, argument: &Expr) -> Path {
        let mut has_index = false;
        argument.walk(&mut |inner| has_index |= matches!(*inner.kind, ExprKind::Index(..)));
        if has_index { Path::of(self.operand(argument)) } else { self.path(argument) }
    }
}

/// Finds the functions that can be inlined.
pub fn find_inlinable(file: &CheckedFile) -> HashSet<FunctionId> {
    let mut sizes = HashMap::new();
    for _ in 0..MAX_DEPTH {
        let size_of = |function: &Function| Some((function.id, inlined_size(function, &sizes)?));
        sizes = file.functions.values().filter_map(size_of).collect();
    }
    sizes.into_keys().collect()
}

fn inlined_size(function: &Function, known: &HashMap<FunctionId, usize>) -> Option<usize> {
    let has_plain_parameters =
        function.parameters.iter().all(|(pattern, _)| whole_binding(pattern).is_some());
    let mut is_plain = has_plain_parameters && !may_write(&function.body);
    let mut size = 0;
    function.body.walk(&mut |expr| {
        size += 1;
        match *expr.kind {
            ExprKind::Call(Callee::Function(id), _) if known.contains_key(&id) => {
                size += known[&id]
            }
            ExprKind::Call(Callee::Function(_), _) | ExprKind::Return(_) => is_plain = false,
            ExprKind::Labelled(..) | ExprKind::Loop(..) | ExprKind::For { .. } => is_plain = false,
            _ => {}
        }
    });
    (is_plain && size <= MAX_SIZE).then_some(size)
}

/// Whether evaluating an expression might change a variable, directly or by a closure or an iterator.
fn may_write(expr: &Expr) -> bool {
    let mut may_write = false;
    expr.walk(&mut |inner| {
        may_write |= inner.written_variable().is_some()
            || inner.ty.contains(&TypeKind::is_lazy)
            || matches!(
                *inner.kind,
                ExprKind::Assign(..)
                    | ExprKind::Borrow(BorrowKind::Mutable | BorrowKind::TwoPhase, _)
            );
        // A `&mut` can also be passed on as it is.
        if let ExprKind::Call(_, arguments) = &*inner.kind {
            let is_mutable = |kind: TypeKind| kind.is_pointer() && kind != TypeKind::Ref;
            may_write |= arguments.iter().any(|argument| argument.ty.contains(&is_mutable));
        }
    });
    may_write
}
