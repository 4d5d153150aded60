//! Works out which place an expression names, and reads, moves or borrows it.

use super::{Access, AccessKind, Borrows, Builder, Event, Place, Slot, Step, Value};
use crate::{
    diagnostics::Position,
    ir::{Expr, ExprKind, LocalId, Type, TypeKind, VariantIndex},
};

impl Builder<'_> {
    /// Evaluates `expr` as a place. `purpose` is `Change` if the place will be written, or else `Read`.
    pub(super) fn place(&mut self, expr: &Expr, purpose: AccessKind) -> Place {
        let ty = expr.ty.clone();
        match &*expr.kind {
            ExprKind::Local(local) => self.variable(*local, ty),
            ExprKind::Temporary(local, value) => {
                let value = self.value(value);
                self.emit(Event::Define(Slot(local.0), Borrows::of(value)));
                Place::unnamed(Slot(local.0), ty)
            }
            ExprKind::Field(base, index) => {
                let base = self.place(base, purpose);
                Place { ty, ..self.field(base, None, *index) }
            }
            ExprKind::Index(base, index) => {
                let list = self.place(base, purpose);
                self.read(index);
                match (base.ty.kind, index.ty.kind) {
                    (TypeKind::Array(_) | TypeKind::Slice, TypeKind::Int(_)) => {
                        list.then(Step::AnyItem, ty)
                    }
                    _ => self.overloaded(list, purpose, expr),
                }
            }
            ExprKind::Deref(base) => match base.ty.kind {
                TypeKind::Ref => self.place(base, AccessKind::Read).then(Step::Shared, ty),
                TypeKind::RefMut => self.place(base, purpose).then(Step::Unique, ty),
                // An array becomes a slice with no call.
                TypeKind::Array(_) => Place { ty, ..self.place(base, purpose) },
                _ if self.context.definitions.is_box(base.ty.kind) => {
                    self.place(base, purpose).then(Step::Boxed, ty)
                }
                _ => {
                    let pointer = self.place(base, purpose);
                    self.overloaded(pointer, purpose, expr)
                }
            },
            _ => match retyped(expr) {
                Some(inner) => Place { ty, ..self.place(inner, purpose) },
                None => {
                    let slot = self.value(expr).unwrap_or_else(|| self.new_slot());
                    if matches!(ty.kind, TypeKind::String | TypeKind::Vec) {
                        self.temporaries.push(slot);
                    }
                    Place::unnamed(slot, ty)
                }
            },
        }
    }

    pub(super) fn variable(&self, local: LocalId, ty: Type) -> Place {
        let name = self.context.variables.get(local.0).map(|variable| variable.name.clone());
        Place { name: name.filter(|name| !name.is_empty()), ..Place::unnamed(Slot(local.0), ty) }
    }

    pub(super) fn field(
        &self,
        mut base: Place,
        variant: Option<VariantIndex>,
        index: usize,
    ) -> Place {
        let fields =
            self.context.definitions.fields_of(&base.ty, variant.unwrap_or(VariantIndex::FIRST));
        let Some(field) = fields.into_iter().nth(index) else {
            return base.then(Step::Unknown, Type::unit());
        };
        let has_plain_path = base
            .steps
            .iter()
            .all(|step| !matches!(step, Step::AnyItem | Step::Wrapped | Step::Field(Some(_), _)));
        if variant.is_none() && has_plain_path {
            base.name = base.name.map(|name| format!("{name}.{}", field.name));
        }
        let is_wrapped = matches!(
            (base.ty.kind, variant),
            (TypeKind::Option, Some(VariantIndex::SOME))
                | (TypeKind::Result, Some(VariantIndex::OK))
        );
        base.then(if is_wrapped { Step::Wrapped } else { Step::Field(variant, index) }, field.ty)
    }

    /// A `*` on a smart pointer, or a `[…]` on a `Vec`, calls a method that borrows the whole
    /// operand and returns a reference. That is why two fields of one `ResMut` conflict.
    fn overloaded(&mut self, operand: Place, purpose: AccessKind, expr: &Expr) -> Place {
        let reference = self.borrow(purpose, operand, expr.position);
        Place::unnamed(reference, expr.ty.clone()).then(Step::Unique, expr.ty.clone())
    }

    pub(super) fn access(&mut self, kind: AccessKind, place: Place, position: Position) {
        self.emit(Event::Access(Access { kind, place, position }));
    }

    /// Evaluates an operand that Rust only looks at, such as one side of a `==`.
    pub(super) fn read(&mut self, expr: &Expr) {
        let place = self.place(expr, AccessKind::Read);
        self.access(AccessKind::Read, place, expr.position);
    }

    /// Copies or moves the value out of a place.
    pub(super) fn take(&mut self, place: Place, position: Position) -> Value {
        let is_moved = self.is_moved_by_use(&place.ty) && !place.steps.contains(&Step::Unknown);
        self.access(
            if is_moved { AccessKind::Move } else { AccessKind::Read },
            place.clone(),
            position,
        );
        // A field may have nothing to do with what its root has borrowed, unless it is the only one.
        let is_all_of_root = place.steps.iter().all(|step| *step == Step::Wrapped);
        self.value_from(Vec::from_iter(is_all_of_root.then_some(place.root)), &place.ty)
    }

    /// Borrows a place, and returns the slot of the reference.
    pub(super) fn borrow(&mut self, kind: AccessKind, place: Place, position: Position) -> Slot {
        let access = Access { kind, place, position };
        self.emit(Event::Access(access.clone()));
        let mut borrows = Borrows::default();
        add_loan(&mut borrows, access);
        let reference = self.new_slot();
        self.emit(Event::Define(reference, borrows));
        reference
    }

    pub(super) fn assign(&mut self, target: &Expr, is_compound: bool, value: &Expr) {
        let value = self.value(value);
        let place = self.place(target, AccessKind::Change);
        let whole = (place.steps.is_empty() && !is_compound).then_some(place.root);
        self.access(
            if is_compound { AccessKind::Change } else { AccessKind::Write },
            place,
            target.position,
        );
        match whole {
            Some(variable) => self.emit(Event::Define(variable, Borrows::of(value))),
            None => self.use_all(&[value]),
        }
    }
}

/// Adds to `borrows` what a reference to the place of `loan` keeps borrowed.
pub fn add_loan(borrows: &mut Borrows, loan: Access) {
    let Place { root, steps, .. } = &loan.place;
    // A reborrow, as in `&mut *pointer`, needs whatever the pointer has borrowed. But what lies
    // behind a further `&` outlives the pointer.
    if steps
        .split_first()
        .is_none_or(|(first, rest)| first.follows_reference() && !rest.contains(&Step::Shared))
    {
        borrows.sources.push(*root);
    }
    // Nothing can change through a `&`, so there is nothing to forbid.
    if !steps.contains(&Step::Shared) {
        borrows.loans.push(loan);
    }
}

/// Looks inside a block that the checker has added only to change a type.
pub fn retyped(expr: &Expr) -> Option<&Expr> {
    match &*expr.kind {
        ExprKind::Block(items) if items.len() == 1 => {
            items.first().filter(|inner| inner.is_place() && inner.ty != expr.ty)
        }
        _ => None,
    }
}
