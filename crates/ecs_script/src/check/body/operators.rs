//! Unary and binary operators, and casts.

use quote::ToTokens;

use super::{Argument, Target};
use crate::{
    check::{
        Checked, Checker,
        types::{Constraint, Obligation, Relation},
    },
    diagnostics::{ErrorKind, Position},
    ir::*,
    syntax::unsupported,
};

/// A binary operator, with its symbol and the name of the method that overloads it.
pub type Operator = (BinaryOperator, &'static str, &'static str);

const OPERATORS: [Operator; 16] = {
    use {BinaryOperator::*, Comparison::*};
    [
        (Compare(Equal), "==", "eq"),
        (Compare(NotEqual), "!=", "ne"),
        (Compare(LessOrEqual), "<=", "le"),
        (Compare(GreaterOrEqual), ">=", "ge"),
        (Compare(Less), "<", "lt"),
        (Compare(Greater), ">", "gt"),
        (Add, "+", "add"),
        (Subtract, "-", "sub"),
        (Multiply, "*", "mul"),
        (Divide, "/", "div"),
        (Remainder, "%", "rem"),
        (BitAnd, "&", "bitand"),
        (BitOr, "|", "bitor"),
        (BitXor, "^", "bitxor"),
        (ShiftLeft, "<<", "shl"),
        (ShiftRight, ">>", "shr"),
    ]
};

fn find_operator(written: &str) -> Option<Operator> {
    OPERATORS.into_iter().find(|(_, symbol, _)| *symbol == written)
}

impl Checker<'_> {
    pub(super) fn unary(&mut self, position: Position, syntax: &syn::ExprUnary) -> Checked {
        let (operator, symbol, method, class) = match (syntax.op, &*syntax.expr) {
            (syn::UnOp::Deref(_), inner) => {
                let pointer = self.expression(inner, None)?;
                let ty = self.known(&pointer.ty)?;
                let error = || ErrorKind::NotAPointer { name: self.type_name(&ty) }.at(position);
                return Ok(Expr::new(
                    position,
                    ExprKind::Deref(pointer),
                    self.deref_type(&ty).ok_or_else(error)?,
                ));
            }
            // The sign is a part of the literal, because `-128` is an `i8` although `128` is not.
            (
                syn::UnOp::Neg(_),
                syn::Expr::Lit(syn::ExprLit {
                    lit: lit @ (syn::Lit::Int(_) | syn::Lit::Float(_)),
                    ..
                }),
            ) => return self.literal(lit, "-"),
            (syn::UnOp::Neg(_), _) => (UnaryOperator::Negate, "-", "neg", TypeClass::Number),
            _ => (UnaryOperator::Not, "!", "not", TypeClass::Int),
        };
        let operand = self.expression(&syntax.expr, None)?;
        if self.is_overloaded(&operand)? {
            return self.call_operator(position, symbol, method, vec![operand]);
        }
        let operand = self.without_reference(operand);
        if operator == UnaryOperator::Negate {
            self.require(position, &operand.ty, Obligation::Signed);
        } else if self.is_unknown(&operand.ty) {
            self.unify(position, &operand.ty, &Type::bool())?;
        }
        if operator == UnaryOperator::Negate || self.kind_of(&operand) != TypeKind::Bool {
            self.require_class(&operand, class, symbol)?;
        }
        let ty = operand.ty.clone();
        Ok(Expr::new(position, ExprKind::Unary(operator, operand), ty))
    }

    pub(super) fn binary(&mut self, syntax: &syn::ExprBinary) -> Checked {
        let position = Position::of(&syntax.op);
        if let syn::BinOp::And(_) | syn::BinOp::Or(_) = syntax.op {
            let left = self.expect(&syntax.left, &Type::bool())?;
            let right = self.expect(&syntax.right, &Type::bool())?;
            let kind =
                if let syn::BinOp::And(_) = syntax.op { ExprKind::And } else { ExprKind::Or };
            return Ok(Expr::new(left.position, kind(left, right), Type::bool()));
        }
        let written = syntax.op.to_token_stream().to_string();
        let Some(operator) = find_operator(&written) else {
            let operator = written
                .strip_suffix('=')
                .and_then(find_operator)
                .ok_or_else(|| unsupported(&syntax.op))?;
            return self.compound_assignment(position, operator, syntax);
        };
        let left = self.expression(&syntax.left, None)?;
        let right = self.expression(&syntax.right, None)?;
        if let BinaryOperator::Compare(comparison) = operator.0 {
            return self.comparison(position, comparison, left, right);
        }
        if self.is_overloaded(&left)? || self.is_overloaded(&right)? {
            return self.call_operator(position, operator.1, operator.2, vec![left, right]);
        }
        let [left, right] = [left, right].map(|operand| self.arithmetic_operand(operand));
        self.check_arithmetic(operator, &left, &right)?;
        let ty = left.ty.clone();
        Ok(Expr::new(position, ExprKind::Binary(operator.0, left, right), ty))
    }

    pub(super) fn comparison(
        &mut self,
        position: Position,
        comparison: Comparison,
        mut left: Expr,
        mut right: Expr,
    ) -> Checked {
        self.solve()?;
        // Rust compares two references by what they point at, and Bevy lets a `State<S>` be compared with an `S`.
        while self.kind_of(&left).is_reference() && self.kind_of(&right).is_reference() {
            left = self.deref_if_pointer(left);
            right = self.deref_if_pointer(right);
        }
        if self.kind_of(&left) == TypeKind::State && self.kind_of(&right) != TypeKind::State {
            left = self.deref_if_pointer(left);
        }
        let is_list = |side: &Expr| self.body.inference.without_references(&side.ty).kind.is_list();
        if is_list(&left) && is_list(&right) {
            [left, right] = [left, right].map(|side| self.without_reference(side));
        }
        // The advice to write `*` goes to the side that needs it.
        let [blamed, other] =
            if self.points_at(&left.ty, &right.ty) { [&left, &right] } else { [&right, &left] };
        self.unify(blamed.position, &blamed.ty, &other.ty)?;
        let is_equality = matches!(comparison, Comparison::Equal | Comparison::NotEqual);
        self.require(
            position,
            &left.ty,
            Obligation::Trait(if is_equality { Trait::PartialEq } else { Trait::PartialOrd }),
        );
        Ok(Expr::new(
            position,
            ExprKind::Binary(BinaryOperator::Compare(comparison), left, right),
            Type::bool(),
        ))
    }

    /// Rust does arithmetic on a value that is behind a single `&`.
    pub(super) fn without_reference(&self, value: Expr) -> Expr {
        if self.kind_of(&value) == TypeKind::Ref { self.deref_if_pointer(value) } else { value }
    }

    /// A variable whose type is still unknown may turn out to hold a reference to a number.
    fn arithmetic_operand(&mut self, value: Expr) -> Expr {
        if !value.is_place() || !self.is_unknown(&value.ty) {
            return self.without_reference(value);
        }
        let number = self.fresh();
        self.body.constraints.push(Constraint {
            position: value.position,
            source: value.ty.clone(),
            derived: number.clone(),
            relation: Relation::MaybeRef,
        });
        self.retype(value, number)
    }

    pub(super) fn is_overloaded(&mut self, operand: &Expr) -> Checked<bool> {
        self.solve()?;
        Ok(matches!(
            self.body.inference.without_references(&operand.ty).kind,
            TypeKind::Defined(_) | TypeKind::String | TypeKind::Str
        ))
    }

    pub(super) fn find_operator_method(
        &mut self,
        position: Position,
        method: &str,
        types: &[&Type],
    ) -> Option<Target> {
        let owner = self.resolved(position, types[0]).ok()?;
        let mut candidates = self.associated_functions(
            if owner.kind.is_reference() { owner.inner().kind } else { owner.kind },
            method,
        );
        candidates.extend(
            self.library.methods.get(method).into_iter().flatten().map(|&id| Target::Native(id)),
        );
        self.choose_overload(position, &candidates, types, None)
    }

    pub(super) fn call_operator(
        &mut self,
        position: Position,
        symbol: &str,
        method: &str,
        mut operands: Vec<Expr>,
    ) -> Checked {
        for _ in 0..2 {
            let types: Vec<_> = operands.iter().map(|operand| &operand.ty).collect();
            if let Some(target) = self.find_operator_method(position, method, &types) {
                return self.call_target(
                    position,
                    target,
                    None,
                    &[],
                    operands.into_iter().map(Argument::Checked).collect(),
                );
            }
            operands =
                operands.into_iter().map(|operand| self.without_reference(operand)).collect();
        }
        if let Some(pointer) = operands.iter().find(|operand| self.kind_of(operand).is_pointer()) {
            return Err(self
                .mismatch(&pointer.ty, &self.shallow(&pointer.ty).inner())
                .at(pointer.position));
        }
        let right = operands
            .get(1)
            .map(|right| format!(" {}", self.type_name(&right.ty)))
            .unwrap_or_default();
        Err(self.missing_trait(&operands[0].ty, format!("{symbol}{right}")).at(position))
    }

    pub(super) fn check_arithmetic(
        &mut self,
        (operator, symbol, _): Operator,
        left: &Expr,
        right: &Expr,
    ) -> Checked<()> {
        use BinaryOperator::*;
        let class = match operator {
            Add | Subtract | Multiply | Divide | Remainder => TypeClass::Number,
            BitAnd | BitOr | BitXor
                if [left, right].iter().all(|side| {
                    self.kind_of(side) == TypeKind::Bool || self.is_unknown(&side.ty)
                }) =>
            {
                TypeClass::Any
            }
            _ => TypeClass::Int,
        };
        self.require_class(left, class, symbol)?;
        self.require_class(right, class, symbol)?;
        // The two sides of a shift may be integers of different types.
        if matches!(operator, ShiftLeft | ShiftRight) || self.kind_of(right) == TypeKind::Never {
            Ok(())
        } else {
            self.unify(right.position, &right.ty, &left.ty)
        }
    }

    /// Requires an operand of the operator `symbol` to be of `class`.
    fn require_class(&mut self, value: &Expr, class: TypeClass, symbol: &str) -> Checked<()> {
        let required = self.body.inference.fresh(class);
        let found = self.shallow(&value.ty);
        if self.body.inference.unify(&found, &required) || found.kind == TypeKind::Never {
            Ok(())
        } else if found.kind.is_pointer()
            && self.body.inference.class_of(&found.inner()) != TypeClass::Any
        {
            Err(self.mismatch(&found, &found.inner()).at(value.position))
        } else {
            Err(self.missing_trait(&found, symbol).at(value.position))
        }
    }

    pub(super) fn cast(&mut self, syntax: &syn::ExprCast) -> Checked {
        let target = self.resolve_type(&syntax.ty)?;
        if matches!(target.kind, TypeKind::Closure(_) | TypeKind::Ref) {
            return self.expect(&syntax.expr, &target);
        }
        let mut value = self.expression(&syntax.expr, None)?;
        let position = value.position;
        // Rust gives a literal the type that it is cast to, if it can have that type.
        if is_literal(&syntax.expr) {
            self.body.inference.unify(
                &value.ty,
                &if target.kind == TypeKind::Char {
                    TypeKind::Int(IntType::U8).into()
                } else {
                    target.clone()
                },
            );
        }
        if let Some(to_integer) = self.definitions.find_function(self.kind_of(&value), "as") {
            value = self.call_target(
                position,
                Target::Host(to_integer),
                None,
                &[],
                vec![Argument::Checked(value)],
            )?;
        }
        self.require(position, &target, Obligation::CastFrom(value.ty.clone()));
        Ok(Expr::new(position, ExprKind::Cast(self.copy_unless_number(value)), target))
    }

    /// A cast does not move an enum.
    fn copy_unless_number(&self, value: Expr) -> Expr {
        if matches!(self.kind_of(&value), TypeKind::Defined(_)) {
            self.copy_of(value)
        } else {
            value
        }
    }
}

fn is_literal(syntax: &syn::Expr) -> bool {
    match syntax {
        syn::Expr::Paren(paren) => is_literal(&paren.expr),
        syn::Expr::Unary(unary) => is_literal(&unary.expr),
        _ => matches!(syntax, syn::Expr::Lit(_)),
    }
}
