//! Assignments: to one place, to several at once, and with an operator.

use super::operators::Operator;
use crate::{
    check::{Checked, Checker},
    diagnostics::{ErrorKind, Position},
    ir::*,
    syntax::{missing_before_star, unsupported},
};

/// Whether the left side of an assignment takes a value apart, and is no single place.
fn is_pattern(left: &syn::Expr) -> bool {
    matches!(
        left,
        syn::Expr::Tuple(_) | syn::Expr::Array(_) | syn::Expr::Struct(_) | syn::Expr::Infer(_)
    )
}

impl Checker<'_> {
    fn assigned_place(&mut self, syntax: &syn::Expr) -> Checked {
        missing_before_star(syntax).map_or(Ok(()), Err)?;
        let place = self.expression(syntax, None)?;
        match *place.kind {
            _ if place.is_place() => Ok(place),
            ExprKind::Constant(_) => Err(ErrorKind::ChangesConstant.at(place.position)),
            _ => Err(ErrorKind::NotAPlace.at(place.position)),
        }
    }

    pub(super) fn assign(
        &mut self,
        position: Position,
        left: &syn::Expr,
        right: &syn::Expr,
    ) -> Checked {
        if is_pattern(left) {
            let value = self.expression(right, None)?;
            return self.destructure(position, left, value);
        }
        let place = self.assigned_place(left)?;
        let value = self.expression(right, Some(&place.ty))?;
        self.store(position, place, value)
    }

    fn store(&mut self, position: Position, place: Expr, value: Expr) -> Checked {
        if self.points_at(&place.ty, &value.ty)
            && !self.is_unknown(&value.ty)
            && !self.kind_of(&value).is_text()
        {
            return Err(
                ErrorKind::AssignsToPointer { found: self.type_name(&place.ty) }.at(place.position)
            );
        }
        let value = self.coerce(value, &place.ty)?;
        Ok(Expr::new(
            position,
            ExprKind::Assign(self.for_writing(place)?, None, value),
            Type::unit(),
        ))
    }

    /// `(a, b) = value` becomes `{ let (first, second) = value; a = first; b = second; }`.
    fn destructure(&mut self, position: Position, left: &syn::Expr, value: Expr) -> Checked {
        let parts = match left {
            syn::Expr::Tuple(syn::ExprTuple { elems, .. })
            | syn::Expr::Array(syn::ExprArray { elems, .. }) => elems,
            syn::Expr::Struct(_) => return Err(unsupported(left)),
            syn::Expr::Infer(_) => {
                return Ok(Expr::new(
                    position,
                    ExprKind::Let(Pattern::Wildcard, value),
                    Type::unit(),
                ));
            }
            _ => {
                let place = self.assigned_place(left)?;
                return self.store(position, place, value);
            }
        };
        if let Some(rest) = parts.iter().find(|part| matches!(part, syn::Expr::Range(_))) {
            return Err(unsupported(rest));
        }
        let is_array = matches!(left, syn::Expr::Array(_));
        let item = self.fresh();
        let types: Vec<_> =
            parts.iter().map(|_| if is_array { item.clone() } else { self.fresh() }).collect();
        let locals: Vec<_> = types.iter().map(|ty| self.body.temporary(ty)).collect();
        let names = locals.iter().map(|&local| Pattern::bind(local, position));
        let (ty, pattern) = if is_array {
            (
                TypeKind::Array(Some(parts.len())).of([item]),
                Pattern::Slice { before: names.collect(), rest: None, after: Vec::new() },
            )
        } else {
            (TypeKind::Tuple.of(types), Pattern::Variant(None, names.enumerate().collect()))
        };
        self.unify(value.position, &value.ty, &ty)?;
        let mut statements = vec![Expr::new(position, ExprKind::Let(pattern, value), Type::unit())];
        for (part, local) in parts.iter().zip(locals) {
            statements.push(self.destructure(
                position,
                part,
                self.body.variable(position, local),
            )?);
        }
        Ok(Expr::new(position, ExprKind::Block(statements), Type::unit()))
    }

    pub(super) fn compound_assignment(
        &mut self,
        position: Position,
        operator: Operator,
        syntax: &syn::ExprBinary,
    ) -> Checked {
        let place = self.assigned_place(&syntax.left)?;
        let value = self.expression(&syntax.right, None)?;
        if self.kind_of(&place).is_pointer() {
            return Err(
                ErrorKind::AssignsToPointer { found: self.type_name(&place.ty) }.at(place.position)
            );
        }
        if !self.is_overloaded(&place)? {
            let value = self.without_reference(value);
            self.check_arithmetic(operator, &place, &value)?;
            return Ok(Expr::new(
                position,
                ExprKind::Assign(self.for_writing(place)?, Some(operator.0), value),
                Type::unit(),
            ));
        }
        let method = format!("{}_assign", operator.2);
        if self
            .find_operator_method(
                position,
                &method,
                &[&TypeKind::RefMut.of([place.ty.clone()]), &value.ty],
            )
            .is_some()
        {
            let pointer = self.borrow(BorrowKind::TwoPhase, place)?;
            return self.call_operator(position, operator.1, &method, vec![pointer, value]);
        }
        // `a += b` becomes `{ let value = b; let pointer = &mut a; *pointer = *pointer + value; }`.
        let (first, value) = self.body.keep(value);
        let pointer = self.borrow(BorrowKind::Mutable, place)?;
        let (second, pointer) = self.body.keep(pointer);
        let [old, place] =
            [(); 2].map(|()| self.deref_if_pointer(self.body.variable(position, pointer)));
        let result = self.call_operator(
            position,
            operator.1,
            operator.2,
            vec![self.copy_of(old), self.body.variable(position, value)],
        )?;
        Ok(Expr::new(
            position,
            ExprKind::Block(vec![first, second, self.store(position, place, result)?]),
            Type::unit(),
        ))
    }
}
