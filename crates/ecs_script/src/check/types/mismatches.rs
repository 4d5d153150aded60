//! Describes two types that do not fit each other, with advice if a small change would mend it.

use crate::{check::Checker, diagnostics::ErrorKind, ir::*};

impl Checker<'_> {
    pub fn mismatch(&self, found_type: &Type, expected_type: &Type) -> ErrorKind {
        let inference = &self.body.inference;
        let [found_type, expected_type] = [found_type, expected_type].map(|ty| self.shallow(ty));
        let [found, expected] = [&found_type, &expected_type].map(|ty| self.type_name(ty));
        let holds = |outer: &Type, inner: &Type| {
            self.are_alike(
                &inference.without_references(&outer.inner()),
                &inference.without_references(inner),
            )
        };
        match (found_type.kind, expected_type.kind) {
            _ if self.points_at(&found_type, &expected_type)
                || self.points_at(&found_type.inner(), &expected_type)
                    && found_type.kind == TypeKind::Ref =>
            {
                ErrorKind::NeedsDereference { expected, found }
            }
            (TypeKind::Ref, TypeKind::RefMut) if holds(&found_type, &expected_type.inner()) => {
                ErrorKind::BehindBorrow { name: self.type_name(&found_type.inner()) }
            }
            (_, wanted)
                if wanted.is_reference() && self.fits_if_borrowed(&found_type, &expected_type) =>
            {
                let borrow = if wanted == TypeKind::RefMut { "&mut" } else { "&" };
                ErrorKind::NeedsBorrow { expected, found, borrow }
            }
            (from, to) if from.is_number() && to.is_number() => {
                ErrorKind::NeedsCast { expected, found }
            }
            _ if inference.class_of(&found_type) == TypeClass::Int
                && inference.class_of(&expected_type) == TypeClass::Float =>
            {
                ErrorKind::NeedsFloat { expected }
            }
            (TypeKind::Option | TypeKind::Result, _) if holds(&found_type, &expected_type) => {
                ErrorKind::NeedsUnwrap { found }
            }
            (_, TypeKind::Option | TypeKind::Result)
                if self.are_alike(&expected_type.inner(), &found_type) =>
            {
                let variant = if expected_type.kind == TypeKind::Option { "Some" } else { "Ok" };
                ErrorKind::NeedsWrapping { expected, variant }
            }
            _ => ErrorKind::Mismatch { expected, found },
        }
    }

    /// Does the same for a value that is handed over, of which more is known than its type.
    pub fn mismatch_of(&self, value: &Expr, expected: &Type) -> ErrorKind {
        let wanted = self.body.inference.resolve_with_defaults(expected).unwrap_or_else(Type::unit);
        let name = self.type_name(expected);
        let is_unit = self.shallow(&value.ty).is_unit();
        match (&*value.kind, self.mismatch(&value.ty, expected)) {
            (ExprKind::Assign(_, None, _), _) if wanted.kind == TypeKind::Bool => {
                ErrorKind::AssignsInCondition
            }
            (ExprKind::Block(_) | ExprKind::If(..), _) if is_unit => {
                ErrorKind::MissingValue { expected: name }
            }
            (_, ErrorKind::Mismatch { found, .. }) if wanted.is_unit() => {
                ErrorKind::UnwantedValue { found }
            }
            // A `*` would move the value out of its borrow.
            (_, ErrorKind::NeedsDereference { .. })
                if self.kind_of(value) == TypeKind::Ref
                    && self.part_without(&wanted, Trait::Copy).is_some() =>
            {
                ErrorKind::NeedsOwned { expected: name }
            }
            (_, error) => error,
        }
    }

    /// Whether `*` before a `pointer` would give a `target`.
    pub fn points_at(&self, pointer: &Type, target: &Type) -> bool {
        let pointer = self.shallow(pointer);
        pointer.kind.is_pointer() && self.are_alike(&pointer.inner(), target)
    }

    fn fits_if_borrowed(&self, found: &Type, reference: &Type) -> bool {
        let referent = reference.inner();
        self.points_at(reference, found)
            || !found.kind.is_reference()
                && (self.is_unknown(&referent) || self.points_at(found, &referent))
    }

    /// Whether one type has a `String` where the other has a `&str`. Both are the same at run time.
    pub fn confuses_texts(&self, found: &Type, expected: &Type) -> bool {
        let [found, expected] = [found, expected].map(|ty| self.shallow(ty));
        match (found.kind, expected.kind) {
            (TypeKind::Ref, TypeKind::String) | (TypeKind::String, TypeKind::Ref) => true,
            (TypeKind::Ref | TypeKind::Closure(_), _) => false,
            _ => found
                .arguments
                .iter()
                .zip(&*expected.arguments)
                .any(|(found, expected)| self.confuses_texts(found, expected)),
        }
    }

    fn are_alike(&self, ty: &Type, target: &Type) -> bool {
        let [ty, target] = [ty, target].map(|ty| self.shallow(ty));
        (ty.kind.is_list() && target.kind.is_list())
            || (ty.kind.is_text() && target.kind.is_text())
            || (target.kind.is_variable()
                && self.body.inference.class_of(&target).contains(ty.kind))
            || self.type_name(&ty) == self.type_name(&target)
    }

    /// Says that `ty` does not have the trait or the operator `what`.
    pub fn missing_trait(&self, ty: &Type, what: impl ToString) -> ErrorKind {
        let name = self.type_name(ty);
        let what = what.to_string();
        match self.shallow(ty).kind {
            TypeKind::Float(_) if what == "Ord" => ErrorKind::FloatOrder { name },
            TypeKind::Option | TypeKind::Result if !what.starts_with(char::is_alphabetic) => {
                ErrorKind::NeedsUnwrap { found: name }
            }
            _ => ErrorKind::MissingTrait { name, what },
        }
    }
}
