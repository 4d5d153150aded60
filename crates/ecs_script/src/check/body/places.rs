//! Places: what a pointer, a field or an index reaches, and whether that may be written.

use super::Argument;
use crate::{
    check::{Checked, Checker, names::Member},
    diagnostics::{ErrorKind, Position},
    ir::*,
    syntax::{csharp_advice, member_name},
};

const MAX_AUTODEREF: usize = 16;

impl Checker<'_> {
    /// Returns the type that `*` gives, if `ty` has a `*`.
    pub(super) fn deref_type(&self, ty: &Type) -> Option<Type> {
        let ty = self.shallow(ty);
        match ty.kind {
            TypeKind::Ref | TypeKind::RefMut => Some(ty.inner()),
            TypeKind::Single => Some(self.query_item_type(&ty.inner(), true)),
            kind => match self.definitions.of(kind)?.deref.as_ref()? {
                DerefTarget::Field(index) => Some(
                    self.definitions.fields_of(&ty, VariantIndex::FIRST).get(*index)?.ty.clone(),
                ),
                DerefTarget::Itself(target) | DerefTarget::Pointee(target) => {
                    Some(target.within(&ty))
                }
            },
        }
    }

    pub fn deref_if_pointer(&self, value: Expr) -> Expr {
        match self.deref_type(&value.ty) {
            Some(ty) => Expr::new(value.position, ExprKind::Deref(value), ty),
            None => value,
        }
    }

    /// Follows pointers until it reaches a type that `is_wanted`, or until there are no more.
    pub fn autoderef(&self, value: Expr, is_wanted: impl Fn(&Type) -> bool) -> Expr {
        (0..MAX_AUTODEREF).fold(value, |value, _| {
            if is_wanted(&self.shallow(&value.ty)) { value } else { self.deref_if_pointer(value) }
        })
    }

    /// Lists a type, and each that following its pointers leads to.
    pub fn autoderef_steps(&mut self, ty: &Type) -> Checked<Vec<Type>> {
        let mut steps = vec![self.known(ty)?];
        while steps.len() < MAX_AUTODEREF
            && let Some(next) = steps.last().and_then(|last| self.deref_type(last))
        {
            steps.push(self.known(&next)?);
        }
        Ok(steps)
    }

    /// Says why a place cannot be written, if it cannot.
    fn obstacle(&self, place: &Expr) -> Option<ErrorKind> {
        match &*place.kind {
            ExprKind::Local(local) => {
                let variable = &self.body.variables[local.0];
                (!variable.is_mutable && !self.body.unset.contains(local))
                    .then(|| ErrorKind::NotMutable { name: variable.name.clone() })
            }
            ExprKind::Field(base, _) | ExprKind::Index(base, _) => self.obstacle(base),
            ExprKind::Deref(pointer) => match self.kind_of(pointer) {
                // A `&mut` can be written through even if its variable is not `mut`. A `ResMut` cannot.
                TypeKind::RefMut => self
                    .obstacle(pointer)
                    .filter(|obstacle| !matches!(obstacle, ErrorKind::NotMutable { .. })),
                TypeKind::Ref => Some(self.behind_shared_reference(pointer, &place.ty)),
                TypeKind::Res => Some(ErrorKind::BehindRes { name: self.type_name(&place.ty) }),
                kind => match self.definitions.of(kind) {
                    Some(definition) if definition.has(Trait::DerefMut) => self.obstacle(pointer),
                    Some(definition) if definition.is_from_script() => {
                        Some(ErrorKind::MissingDerive {
                            name: definition.name.clone(),
                            what: "DerefMut".to_owned(),
                        })
                    }
                    _ => Some(ErrorKind::BehindSharedReference { name: self.type_name(&place.ty) }),
                },
            },
            _ => None,
        }
    }

    fn behind_shared_reference(&self, reference: &Expr, referent: &Type) -> ErrorKind {
        let name = self.type_name(referent);
        let referent = self.shallow(referent);
        match *reference.kind {
            ExprKind::Local(local) if self.body.variables[local.0].name == "self" => {
                ErrorKind::BehindSharedSelf
            }
            _ if referent.kind == TypeKind::Str => {
                ErrorKind::NeedsString { found: "&str".to_owned() }
            }
            _ if self.definitions.role_of(&referent) == Some(Role::Component) => {
                ErrorKind::BehindSharedReference { name }
            }
            _ => ErrorKind::BehindBorrow { name },
        }
    }

    pub(super) fn check_mutable(&self, place: &Expr) -> Checked<()> {
        self.obstacle(place).map_or(Ok(()), |obstacle| Err(obstacle.at(place.position)))
    }

    /// Makes sure that a place can be written. If it starts from a value that is in no variable, it gets one.
    pub(super) fn for_writing(&mut self, mut place: Expr) -> Checked {
        self.index_mutably(&mut place)?;
        self.check_mutable(&place)?;
        let mut root = &mut place;
        while matches!(*root.kind, ExprKind::Field(..) | ExprKind::Index(..) | ExprKind::Deref(_)) {
            let (ExprKind::Field(base, _) | ExprKind::Index(base, _) | ExprKind::Deref(base)) =
                &mut *root.kind
            else {
                return Ok(place);
            };
            root = base;
        }
        if !root.is_place() && self.kind_of(root) != TypeKind::RefMut {
            let value = std::mem::replace(root, Expr::unit(Position::START));
            let ty = value.ty.clone();
            *root =
                Expr::new(value.position, ExprKind::Temporary(self.body.temporary(&ty), value), ty);
        }
        Ok(place)
    }

    pub fn borrow(&mut self, kind: BorrowKind, value: Expr) -> Checked {
        let (reference, place) = match kind {
            BorrowKind::Shared => (TypeKind::Ref, value),
            // A `&mut` that is a value of its own needs a place too, if it is itself what is borrowed.
            _ if !value.is_place() => {
                let ty = value.ty.clone();
                (
                    TypeKind::RefMut,
                    Expr::new(
                        value.position,
                        ExprKind::Temporary(self.body.temporary(&ty), value),
                        ty,
                    ),
                )
            }
            _ => (TypeKind::RefMut, self.for_writing(value)?),
        };
        let ty = reference.of([place.ty.clone()]);
        Ok(Expr::new(place.position, ExprKind::Borrow(kind, place), ty))
    }

    pub(super) fn reference(
        &mut self,
        syntax: &syn::ExprReference,
        hint: Option<&Type>,
    ) -> Checked {
        let hint = hint
            .map(|hint| self.shallow(hint))
            .filter(|hint| hint.kind.is_reference())
            .map(|hint| hint.inner());
        let is_literal = matches!(
            *syntax.expr,
            syn::Expr::Array(_) | syn::Expr::Closure(_) | syn::Expr::Macro(_)
        );
        let value = self.expression(&syntax.expr, hint.as_ref().filter(|_| is_literal))?;
        self.borrow(
            if syntax.mutability.is_some() { BorrowKind::Mutable } else { BorrowKind::Shared },
            value,
        )
    }

    /// Lists what `value.name` can reach without following a pointer.
    fn visible_fields(&self, owner: &Type) -> Vec<Field> {
        let is_enum = self.definitions.of(owner.kind).is_some_and(|definition| definition.is_enum);
        if is_enum { Vec::new() } else { self.definitions.fields_of(owner, VariantIndex::FIRST) }
    }

    pub(super) fn field(&mut self, syntax: &syn::ExprField) -> Checked {
        let name = member_name(&syntax.member);
        self.refuse_dot_after_type(&syntax.base, &name)?;
        let base = self.expression(&syntax.base, None)?;
        let steps = self.autoderef_steps(&base.ty)?;
        // A state's own field is private.
        let mut found = Vec::new();
        for (depth, owner) in steps.iter().enumerate().filter(|(_, ty)| ty.kind != TypeKind::State)
        {
            let mut fields = self.visible_fields(owner).into_iter().enumerate();
            found.extend(fields.find(|(_, field)| field.name == name).map(|field| (depth, field)));
        }
        // Rust looks past a private field, for one of the same name behind a `Deref`.
        found.sort_by_key(|&(depth, (index, _))| {
            self.is_hidden_here(Some(Member::Field(steps[depth].kind, index)))
        });
        let position = Position::of(&syntax.member);
        let Some((depth, (index, field))) = found.into_iter().next() else {
            return Err(self.unknown_field(&steps, &name).at(position));
        };
        self.check_field_visibility(position, steps[depth].kind, index);
        let base = (0..depth).fold(base, |outer, _| self.deref_if_pointer(outer));
        Ok(Expr::new(base.position, ExprKind::Field(base, index), field.ty))
    }

    fn unknown_field(&mut self, steps: &[Type], name: &str) -> ErrorKind {
        let Some(owner) =
            steps.iter().find(|ty| !ty.kind.is_pointer()).filter(|ty| !self.is_unknown(ty))
        else {
            return ErrorKind::NeedsAnnotation;
        };
        let owner = &owner.clone();
        if steps.iter().any(|ty| self.has_method(ty, name)) {
            return ErrorKind::Misspelt { name: name.to_owned(), similar: format!("{name}()") };
        }
        if matches!(owner.kind, TypeKind::Option | TypeKind::Result) {
            return ErrorKind::NeedsUnwrap { found: self.type_name(owner) };
        }
        let fields: Vec<_> = steps.iter().flat_map(|ty| self.visible_fields(ty)).collect();
        if name == "position" && fields.iter().any(|field| field.name == "translation") {
            return ErrorKind::Misspelt {
                name: name.to_owned(),
                similar: "translation".to_owned(),
            };
        }
        ErrorKind::misspelling(name, fields.iter().map(|field| field.name.as_str()))
            .or_else(|| self.missing_parameter(name))
            .or_else(|| csharp_advice(name))
            .unwrap_or(ErrorKind::NoField { owner: self.type_name(owner), name: name.to_owned() })
    }

    pub(super) fn index(&mut self, syntax: &syn::ExprIndex) -> Checked {
        let base = self.expression(&syntax.expr, None)?;
        let position = base.position;
        let steps = self.autoderef_steps(&base.ty)?;
        let Some(list_type) = steps.iter().find(|ty| ty.kind.is_list()) else {
            if !steps.iter().any(|ty| self.has_method(ty, "index")) {
                return Err(self.missing_trait(&base.ty, "Index").at(position));
            }
            let mut index = Argument::Unchecked(&syntax.index);
            if steps.iter().any(|ty| ty.kind.is_text()) {
                let range = self.expression(&syntax.index, None)?;
                if self.body.inference.class_of(&range.ty) == TypeClass::Int {
                    return Err(ErrorKind::IndexesText.at(position));
                }
                index = Argument::Checked(range);
            }
            let reference = self.call_method(position, base, "index", &[], vec![index], None)?;
            return Ok(self.deref_if_pointer(reference));
        };
        let list = self.autoderef(base, |ty| ty.kind.is_list());
        let index = self.expression(&syntax.index, None)?;
        let (index_type, ty) = match self.known(&index.ty)?.kind {
            TypeKind::Range => {
                (TypeKind::Range.of([Type::usize()]), TypeKind::Slice.of([list_type.inner()]))
            }
            _ => (Type::usize(), list_type.inner()),
        };
        Ok(Expr::new(position, ExprKind::Index(list, self.coerce(index, &index_type)?), ty))
    }
}
