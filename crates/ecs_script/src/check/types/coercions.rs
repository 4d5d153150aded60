//! The conversions that Rust makes without being asked, and those of `from` and `into`.

use crate::{
    check::{Checked, Checker, body::Argument},
    diagnostics::ErrorKind,
    ir::*,
};

impl Checker<'_> {
    /// Makes `value` fit the type `expected`, or says why it cannot.
    pub fn coerce(&mut self, mut value: Expr, expected: &Type) -> Checked {
        let position = value.position;
        let found = self.shallow(&value.ty);
        let wanted = self.shallow(expected);
        match (found.kind, wanted.kind) {
            (TypeKind::Never, _) => return Ok(value),
            (TypeKind::Ref | TypeKind::RefMut, TypeKind::Ref)
            | (TypeKind::RefMut, TypeKind::RefMut) => value = self.reborrow(value, &wanted)?,
            (kind, _)
                if self.definitions.is_box(kind) && self.any_error().as_ref() == Some(&wanted) =>
            {
                return self.convert_now(self.retype(value, found.inner()), &wanted);
            }
            (TypeKind::Ref | TypeKind::RefMut | TypeKind::Defined(_), TypeKind::Closure(_)) => {
                value = self.autoderef(value, |ty| ty.kind.is_lazy())
            }
            (TypeKind::Variable(_) | TypeKind::Iterator, _) => {}
            (_, TypeKind::Iterator) => value = self.iterate(value)?,
            _ => {}
        }
        if self.body.inference.unify(&value.ty, expected) {
            return Ok(value);
        }
        if !self.body.inference.unify_loosely(&value.ty, expected) {
            return Err(self.mismatch_of(&value, expected).at(position));
        }
        match (found.kind, wanted.kind) {
            (TypeKind::Ref, TypeKind::String) => {
                self.lint(ErrorKind::NeedsString { found: self.type_name(&found) }.at(position))
            }
            (TypeKind::String, TypeKind::Ref)
            | (TypeKind::Vec | TypeKind::Array(_), TypeKind::Vec | TypeKind::Array(_))
                if !found.kind.is_compatible(wanted.kind) =>
            {
                self.lint(self.mismatch(&found, expected).at(position));
            }
            _ if self.confuses_texts(&found, expected) => {
                self.lint(self.mismatch(&found, expected).at(position))
            }
            _ => {}
        }
        Ok(self.retype(value, expected.clone()))
    }

    /// Gives a value another type that it is the same as at run time.
    pub fn retype(&self, value: Expr, ty: Type) -> Expr {
        if value.is_place() {
            Expr::new(value.position, ExprKind::Block(vec![value]), ty)
        } else {
            Expr { ty, ..value }
        }
    }

    /// Deref coercion: follows a reference, and any pointers behind it, until it reaches what `wanted` refers to.
    fn reborrow(&mut self, reference: Expr, wanted: &Type) -> Checked {
        let target = self.shallow(&wanted.inner()).kind;
        let is_target = |ty: &Type| {
            let are_alike =
                (ty.kind.is_list() && target.is_list()) || (ty.kind.is_text() && target.is_text());
            are_alike || ty.kind.is_compatible(target) || ty.kind.is_variable()
        };
        let ty = self.shallow(&reference.ty);
        let is_as_wanted =
            is_target(&self.shallow(&ty.inner())) || self.is_unknown(&wanted.inner());
        // A `&mut` that is in a variable is borrowed again, and not moved.
        if is_as_wanted
            && ty.kind == wanted.kind
            && (ty.kind == TypeKind::Ref || !reference.is_place())
        {
            return Ok(reference);
        }
        let pointee = self.deref_if_pointer(reference);
        let place = if is_as_wanted { pointee } else { self.autoderef(pointee, is_target) };
        self.borrow(
            if wanted.kind == TypeKind::Ref { BorrowKind::Shared } else { BorrowKind::TwoPhase },
            place,
        )
    }

    /// Checks `from` or `into`. If either type is still unknown, that waits for the end of the function.
    pub fn convert(&mut self, value: Expr, target: &Type) -> Checked {
        let is_number = |ty| self.body.inference.class_of(ty) != TypeClass::Any;
        if self.is_unknown(target)
            || self.is_unknown(&value.ty)
            || (is_number(target) && is_number(&value.ty))
        {
            return Ok(Expr::new(value.position, ExprKind::Convert(value), target.clone()));
        }
        self.convert_now(value, target)
    }

    pub fn convert_now(&mut self, value: Expr, target: &Type) -> Checked {
        let position = value.position;
        self.known(target)?;
        let source = self.known(&value.ty)?;
        if source.kind == TypeKind::Never || self.body.inference.unify(&source, target) {
            return Ok(value);
        }
        let target = self.shallow(target);
        let candidates = self.associated_functions(target.kind, "from");
        if let Some(from) = self.choose_overload(position, &candidates, &[&source], Some(&target)) {
            let call = self.call_target(
                position,
                from,
                Some(&target),
                &[],
                vec![Argument::Checked(value)],
            )?;
            return self.coerce(call, &target);
        }
        if target.kind == TypeKind::Char {
            self.body.inference.unify(&source, &TypeKind::Int(IntType::U8).into());
        }
        if is_lossless(
            self.resolved(position, &source)?.kind,
            self.resolved(position, &target)?.kind,
        ) {
            return Ok(Expr::new(position, ExprKind::Cast(value), target));
        }
        let unboxed =
            if self.definitions.is_box(target.kind) { target.inner() } else { target.clone() };
        if self.body.inference.unify_loosely(&source, &unboxed) {
            return Ok(self.retype(value, target));
        }
        if target.kind == TypeKind::Option {
            let inner = self.coerce(value, &target.inner())?;
            return Ok(Expr::new(
                position,
                ExprKind::construct(VariantIndex::SOME, [inner]),
                target,
            ));
        }
        if source.kind.is_pointer()
            && self
                .choose_overload(position, &candidates, &[&source.inner()], Some(&target))
                .is_some()
        {
            return Err(self.mismatch(&source, &source.inner()).at(position));
        }
        Err(ErrorKind::NoConversion {
            expected: self.type_name(&target),
            found: self.type_name(&source),
        }
        .at(position))
    }
}

fn is_lossless(from: TypeKind, to: TypeKind) -> bool {
    use TypeKind::{Bool, Char, Float, Int};
    match (from, to) {
        (Bool, Int(_) | Float(_))
        | (Int(IntType::U8), Char)
        | (Char, Int(IntType::U32 | IntType::U64)) => true,
        (Int(from), Int(to)) => to.contains(from.min()) && to.contains(from.max()),
        (Int(from), Float(FloatType::F32)) => from.bits() <= 16,
        (Int(from), Float(FloatType::F64)) => from.bits() <= 32,
        (Float(_), Float(FloatType::F64)) => true,
        _ => false,
    }
}
