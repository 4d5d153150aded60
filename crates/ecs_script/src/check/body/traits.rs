//! Calls the functions of a script's own `impl` of a standard trait, where Rust does so unasked.

use std::mem;

use super::{Argument, Target};
use crate::{
    check::{Checked, Checker, names::Scope},
    diagnostics::{ErrorKind, Position},
    ir::*,
};

/// Makes one of the library's iterators from a value that has an `impl Iterator`.
const ITERATE: &str = "fn iterate<S, T>(mut source: S) -> impl Iterator<Item = T> {
    iter::from_fn(move || source.next())
}";

impl Checker<'_> {
    /// The machine compares values by their parts. If their type asks for something else, this turns
    /// the operator into a call that is told the type. The types must be resolved.
    pub fn compare_by_type(&mut self, expr: &mut Expr) -> Checked<()> {
        let position = expr.position;
        let ExprKind::Binary(BinaryOperator::Compare(comparison), left, right) = &mut *expr.kind
        else {
            return Ok(());
        };
        let definitions = &self.definitions;
        let may_differ = |kind| {
            definitions.of(kind).is_some_and(|definition| {
                definition.is_library_type("Reverse")
                    || definitions.has_custom_comparisons && definition.is_from_script()
            })
        };
        let name = match comparison {
            Comparison::Equal => "equal",
            Comparison::NotEqual => "not_equal",
            Comparison::Less => "less",
            Comparison::LessOrEqual => "less_or_equal",
            Comparison::Greater => "greater",
            Comparison::GreaterOrEqual => "greater_or_equal",
        };
        if left.ty.contains(&may_differ)
            && let Some(function) = self.library.macro_function(name)
        {
            let witness = self.witnesses.alloc(Witness::Type(left.ty.clone()));
            let mut arguments = Vec::new();
            for side in [left, right] {
                arguments.push(
                    self.borrow(BorrowKind::Shared, mem::replace(side, Expr::unit(position)))?,
                );
            }
            arguments.push(Expr::new(position, ExprKind::Witness(witness), Type::unit()));
            *expr.kind = ExprKind::Call(Callee::Native(function), arguments);
        }
        Ok(())
    }

    /// Returns the `Item` of a type that has an `impl Iterator`, or of what it points at.
    pub(super) fn own_item_type(&self, steps: &[Type]) -> Option<Type> {
        let owner = steps.last()?.kind;
        self.definitions.of(owner).filter(|definition| definition.has(Trait::Iterator))?;
        self.associated_type(owner, "Item")
    }

    pub(super) fn iterate_own(&mut self, source: Expr, item: Type) -> Checked {
        let position = source.position;
        let template = self.declare_library_function(ITERATE, Scope::of_library("std"));
        let target = Target::Template(template.ok_or(ErrorKind::TooComplex.at(position))?);
        self.call_target(
            position,
            target,
            None,
            &[source.ty.clone(), item],
            vec![Argument::Checked(source)],
        )
    }

    /// Finds the script's own `try_from` that `value.try_into()` stands for.
    pub(super) fn own_try_from(
        &mut self,
        position: Position,
        value: &Type,
        hint: Option<&Type>,
    ) -> Option<Target> {
        let own = self.associated.iter().filter(|known| known.name == "try_from");
        let candidates: Vec<_> = own.map(|known| Target::Template(known.template)).collect();
        self.choose_overload(position, &candidates, &[value], hint)
    }

    fn is_index(&self, callee: Callee) -> bool {
        match callee {
            Callee::Function(id) => self.labels[id].name == "index",
            Callee::Native(id) => self.library.natives[id.0].path == "index",
            _ => false,
        }
    }

    /// Replaces each call of `index` in a place with one of its `index_mut`.
    pub(super) fn index_mutably(&mut self, place: &mut Expr) -> Checked<()> {
        let (ExprKind::Field(base, _) | ExprKind::Index(base, _) | ExprKind::Deref(base)) =
            &mut *place.kind
        else {
            return Ok(());
        };
        let position = base.position;
        if let ExprKind::Call(callee, arguments) = &mut *base.kind
            && self.is_index(*callee)
            && let [receiver, index] = &mut arguments[..]
            && let ExprKind::Borrow(_, owner) = &mut *receiver.kind
        {
            let [owner, index] =
                [owner, index].map(|part| mem::replace(part, Expr::unit(position)));
            if !self.has_method(&self.shallow(&owner.ty), "index_mut") {
                return Err(self.missing_trait(&owner.ty, "IndexMut").at(position));
            }
            *base = self.call_method(
                position,
                owner,
                "index_mut",
                &[],
                vec![Argument::Checked(index)],
                None,
            )?;
            return Ok(());
        }
        self.index_mutably(base)
    }
}
