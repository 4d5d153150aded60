//! Lowers the creation of a closure, which borrows or moves the places that its body uses.
//!
//! Since the 2021 edition, a closure that uses `game.score` captures that field and not all of `game`.

use std::collections::HashSet;

use super::{Access, AccessKind, Borrows, Builder, Event, Slot, Step, accesses::add_loan};
use crate::{
    diagnostics::Position,
    ir::{Function, TypeKind},
};

/// Captures are compared in pairs, so a closure with more than this is not checked for them.
const MAX_CAPTURES: usize = 200;

impl Builder<'_> {
    /// Gives the body a graph of its own, and returns the slot of the closure.
    pub(super) fn closure(
        &mut self,
        function: &Function,
        is_move: bool,
        position: Position,
    ) -> Slot {
        let body = Builder::build(function, self.context);
        let captures = body.captures(is_move, position);
        self.closures.extend(body.closures);
        self.closures.push(body.graph);

        // All the accesses come before any of the loans, since a closure cannot conflict with itself.
        captures.iter().for_each(|capture| self.emit(Event::Access(capture.clone())));
        let mut borrows = Borrows::default();
        for capture in captures.into_iter().filter(|capture| capture.kind != AccessKind::Inspect) {
            if !is_move && capture.kind != AccessKind::Move {
                add_loan(&mut borrows, capture);
            } else if capture.place.steps.is_empty() {
                borrows.sources.push(capture.place.root);
            }
        }
        let closure = self.new_slot();
        self.emit(Event::Define(closure, borrows));
        closure
    }

    /// Lists what creating this closure does to the variables around it.
    fn captures(&self, is_move: bool, position: Position) -> Vec<Access> {
        let own: HashSet<_> = self.graph.own_variables.iter().collect();
        let is_outer = |root: &Slot| root.0 < self.context.variables.len() && !own.contains(root);
        let mut captures: Vec<Access> = Vec::new();
        for (_, event) in self.graph.events() {
            let Event::Access(access) = event else { continue };
            if !is_outer(&access.place.root) {
                continue;
            }
            let capture = Access { position, ..self.capture(access, is_move) };
            // Whatever is moved into the closure is not captured in any other way.
            let covers = |first: &Access, second: &Access| match first.kind {
                AccessKind::Move => first.place.overlaps(&second.place),
                kind => kind == second.kind && first.place.contains(&second.place),
            };
            if !captures.iter().any(|earlier| covers(earlier, &capture)) {
                captures.retain(|earlier| !covers(&capture, earlier));
                captures.push(capture);
            }
            if captures.len() > MAX_CAPTURES {
                return Vec::new();
            }
        }
        captures
    }

    /// Works out how the closure has to capture a place, in order to make one access to it.
    fn capture(&self, access: &Access, is_move: bool) -> Access {
        let Access { kind, place, position } = access.clone();
        let is_owned = place.is_movable();
        // Rust may move a `&mut` or a closure where we see only a read, and then it takes no loan.
        let may_be_moved =
            place.ty.contains(&|kind| matches!(kind, TypeKind::RefMut | TypeKind::Closure(_)));
        let kind = match kind {
            AccessKind::Inspect => AccessKind::Inspect,
            AccessKind::Move if is_owned => AccessKind::Move,
            _ if is_move && is_owned && self.is_moved_by_use(&place.ty) => AccessKind::Move,
            AccessKind::Write | AccessKind::Change if !is_move => AccessKind::Change,
            _ if may_be_moved && !is_move => AccessKind::Inspect,
            _ => AccessKind::Read,
        };
        // No closure captures one item of an array, and a `move` closure takes the reference itself.
        let place =
            place.cut_at(|step| step == Step::AnyItem || is_move && step.follows_reference());
        Access { kind, place, position }
    }
}
