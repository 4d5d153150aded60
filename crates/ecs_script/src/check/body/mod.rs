//! The body of a function: its variables, expressions and patterns.

mod assignments;
mod blocks;
mod calls;
mod closures;
mod control;
mod expressions;
mod format;
mod lookup;
mod macros;
mod methods;
mod operators;
mod patterns;
mod places;
mod signatures;
mod traits;

use proc_macro2::Span;

use self::signatures::NativeContext;
pub use self::{
    calls::Argument,
    signatures::{Parameter, Signature, Target},
};
use super::{
    flow::Variable,
    types::{Constraint, Inference, Obligation},
};
use crate::{diagnostics::Position, ir::*};

/// What is known inside the function that is being checked.
#[derive(Default)]
pub struct Body {
    name: String,
    pub inference: Inference,
    /// Every variable of the function, by its [`LocalId`].
    pub variables: Vec<Variable>,
    /// The variables that can be named here. The innermost is the last.
    in_scope: Vec<LocalId>,
    /// The variables whose `let` has no value. They need no `mut` to get their first one.
    unset: Vec<LocalId>,
    /// The type that `return` must give. Outside any function there is none.
    pub result: Option<Type>,
    /// The loops around this point. The innermost is the last.
    loops: Vec<EnclosingLoop>,
    loop_count: usize,
    /// How many closures are around this point.
    closure_depth: usize,
    /// The closures that write a variable of the function, and so must be `mut` to be called.
    writing_closures: Vec<FunctionId>,
    pub constraints: Vec<Constraint>,
    pub obligations: Vec<(Position, Type, Obligation)>,
    /// The type variables that stand for each `impl Trait` of the signature that is being resolved.
    pub anonymous_types: Vec<Type>,
    native: Option<NativeContext>,
    /// Where the latest path was written. A function that the library has in Rust is placed there.
    pub latest_span: Option<Span>,
}

/// A loop, or a block that has a label.
struct EnclosingLoop {
    id: LoopId,
    label: Option<String>,
    is_block: bool,
    /// The type that `break` must give.
    result: Type,
    has_break: bool,
}

impl Body {
    pub fn of(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub fn find_variable(&self, name: &str) -> Option<LocalId> {
        self.in_scope.iter().copied().rfind(|local| self.variables[local.0].name == name)
    }

    pub fn names_in_scope(&self) -> impl Iterator<Item = &str> {
        self.in_scope.iter().map(|local| self.variables[local.0].name.as_str())
    }

    fn declare(&mut self, variable: Variable) -> LocalId {
        self.variables.push(variable);
        self.in_scope.push(LocalId(self.variables.len() - 1));
        LocalId(self.variables.len() - 1)
    }

    /// Makes a variable that has no name.
    fn temporary(&mut self, ty: &Type) -> LocalId {
        self.variables.push(Variable { name: String::new(), ty: ty.clone(), is_mutable: true });
        LocalId(self.variables.len() - 1)
    }

    fn variable(&self, position: Position, local: LocalId) -> Expr {
        Expr::new(position, ExprKind::Local(local), self.variables[local.0].ty.clone())
    }

    /// Returns a statement that puts `value` into a new temporary, and that temporary.
    fn keep(&mut self, value: Expr) -> (Expr, LocalId) {
        let position = value.position;
        let local = self.temporary(&value.ty);
        (
            Expr::new(position, ExprKind::Let(Pattern::bind(local, position), value), Type::unit()),
            local,
        )
    }
}

fn bool_literal(position: Position, truth: bool) -> Expr {
    Expr::new(position, ExprKind::Literal(Literal::Bool(truth)), Type::bool())
}
