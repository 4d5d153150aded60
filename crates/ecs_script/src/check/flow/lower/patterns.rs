//! Lowers patterns. A pattern first tests a place, and sets its variables only if all of it matches.

use super::{
    AccessKind, Borrows, Builder, Edges, Event, Place, Slot, Step, Value, expressions::access_of,
};
use crate::{
    diagnostics::Position,
    ir::{Arm, BorrowKind, Expr, Pattern, Type, TypeKind},
};

impl Builder<'_> {
    /// Goes on along the path on which the value matches, and returns the edges on which it does not.
    pub(super) fn match_pattern(&mut self, pattern: &Pattern, value: &Expr) -> Edges {
        let place = self.place(value, purpose_of([pattern]));
        self.test(pattern, &place, value.position);
        let otherwise = self.fork();
        match pattern {
            // The error of `let copy = moved;` belongs to the right side.
            Pattern::Bind { local, borrow, .. } => {
                self.bind(
                    &Pattern::Bind { local: *local, borrow: *borrow, position: value.position },
                    &place,
                );
            }
            _ => self.bind(pattern, &place),
        }
        otherwise
    }

    pub(super) fn match_arms(&mut self, value: &Expr, arms: &[Arm], ty: &Type) -> Value {
        let place = self.place(value, purpose_of(arms.iter().map(|arm| &arm.pattern)));
        let result = self.slot_for(ty);
        let mut finished = Edges::new();
        for Arm { pattern, guard, body } in arms {
            self.test(pattern, &place, value.position);
            let mut otherwise = self.fork();
            if let Some(guard) = guard {
                // A guard sees the variables, but nothing is moved into them unless it holds.
                self.define_variables(pattern);
                otherwise.extend(self.condition(guard));
            }
            self.bind(pattern, &place);
            self.store(body, result);
            finished.extend(self.switch_to(otherwise));
        }
        self.current = finished;
        result
    }

    /// Gives the pattern's variables new values that keep nothing borrowed.
    pub(super) fn define_variables(&mut self, pattern: &Pattern) {
        for local in pattern.variables() {
            self.emit(Event::Define(Slot(local.0), Borrows::default()));
        }
    }

    fn test(&mut self, pattern: &Pattern, place: &Place, position: Position) {
        let has_a_choice = match pattern {
            Pattern::Equal(_) | Pattern::Range { .. } => true,
            Pattern::Variant(Some(_), _) => self
                .context
                .definitions
                .of(place.ty.kind)
                .is_some_and(|definition| definition.variants.len() > 1),
            _ => false,
        };
        if has_a_choice {
            self.access(AccessKind::Inspect, place.clone(), position);
        }
        for (pattern, part) in self.parts(pattern, place) {
            self.test(pattern, &part, position);
        }
    }

    pub(super) fn bind(&mut self, pattern: &Pattern, place: &Place) {
        match pattern {
            Pattern::Bind { local, borrow, position } => {
                let value = match borrow {
                    Some(kind) => Some(self.borrow(access_of(*kind), place.clone(), *position)),
                    None => self.take(place.clone(), *position),
                };
                self.emit(Event::Define(Slot(local.0), Borrows::of(value)));
            }
            Pattern::Or(alternatives) => {
                let start = self.fork();
                let mut finished = Edges::new();
                for alternative in alternatives {
                    self.bind(alternative, place);
                    self.emit(Event::Join);
                    finished.extend(self.switch_to(start.clone()));
                }
                self.current = finished;
            }
            // In `whole @ Some(part)`, the part is copied before the whole is moved.
            Pattern::And(patterns) => {
                let (names, others): (Vec<_>, Vec<_>) =
                    patterns.iter().partition(|it| matches!(it, Pattern::Bind { .. }));
                others.into_iter().chain(names).for_each(|pattern| self.bind(pattern, place));
            }
            _ => self
                .parts(pattern, place)
                .into_iter()
                .for_each(|(pattern, part)| self.bind(pattern, &part)),
        }
    }

    /// Pairs each pattern that is directly inside `pattern` with the place that it matches.
    fn parts<'p>(&self, pattern: &'p Pattern, place: &Place) -> Vec<(&'p Pattern, Place)> {
        if let Pattern::Variant(variant, fields) = pattern {
            return fields
                .iter()
                .map(|(index, field)| (field, self.field(place.clone(), *variant, *index)))
                .collect();
        }
        let part = match (pattern, place.ty.kind) {
            (Pattern::And(_) | Pattern::Or(_), _) => place.clone(),
            (Pattern::Deref(..), TypeKind::Ref) => {
                place.clone().then(Step::Shared, place.ty.inner())
            }
            (Pattern::Deref(..), TypeKind::RefMut) => {
                place.clone().then(Step::Unique, place.ty.inner())
            }
            _ => place.clone().then(Step::Unknown, place.ty.inner()),
        };
        pattern.children().into_iter().map(|child| (child, part.clone())).collect()
    }
}

/// A value that is matched needs to be writable only if a pattern has a `ref mut` for it.
fn purpose_of<'p>(patterns: impl IntoIterator<Item = &'p Pattern>) -> AccessKind {
    let is_mutable = patterns.into_iter().any(Pattern::borrows_mutably);
    access_of(if is_mutable { BorrowKind::Mutable } else { BorrowKind::Shared })
}
