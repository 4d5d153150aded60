//! The checks that follow a function's flow of control: moves, borrows and missing cases.
//!
//! This is not a whole borrow checker. It finds the mistakes that beginners make, and wherever it
//! is unsure it says nothing, because it must never refuse what rustc accepts.
//!
//! [`lower`] turns a function into a [`graph`] of what it does to [`places`]. Then [`moves`] and
//! [`loans`] each search that graph. [`cases`] needs no graph, and looks only at patterns.

mod cases;
mod graph;
mod lenders;
mod loans;
mod lower;
mod moves;
mod places;

use std::collections::HashMap;

pub use self::lenders::Lender;
use crate::{
    diagnostics::Diagnostic,
    ir::{Callee, Definitions, Function, Type},
};

pub struct Variable {
    pub name: String,
    pub ty: Type,
    pub is_mutable: bool,
}

/// What these checks need to know beyond the function itself.
pub struct Context<'a> {
    pub definitions: &'a Definitions,
    /// The function's variables and temporaries, by `LocalId`.
    pub variables: &'a [Variable],
    pub lenders: &'a HashMap<Callee, Lender>,
    /// It is false for a `Copy` type, and for a `&mut`, which Rust often reborrows.
    pub is_moved_by_use: &'a dyn Fn(&Type) -> bool,
}

/// Checks a function and the closures in it. The errors are in the order of the source.
pub fn check_flow(function: &Function, context: &Context) -> Vec<Diagnostic> {
    let mut errors = cases::check(function, context.definitions);
    let mut budget = Budget(1_000_000);
    for graph in lower::lower(function, context) {
        errors.extend(moves::check(&graph, context, &mut budget));
        errors.extend(loans::check(&graph, &mut budget));
    }
    errors.sort_by_key(|error| (error.line(), error.column()));
    // One mistake often breaks several rules at once.
    errors.dedup_by_key(|error| error.line());
    errors
}

/// How many more steps a search may take. A huge function is checked only in part.
struct Budget(usize);

impl Budget {
    /// Returns `None` if too few steps are left, so that `?` gives up the search.
    fn spend(&mut self, steps: usize) -> Option<()> {
        self.0 = self.0.saturating_sub(steps);
        (self.0 > 0).then_some(())
    }
}
