//! Finds accesses to a place while it is borrowed.
//!
//! Each `&` or `&mut` makes a *loan*. The loan is in force for as long as a slot that holds it is
//! *live*, which means that the slot's value may still be used. So a borrow ends at its last use,
//! and not at the end of its block.

use std::collections::{HashSet, VecDeque};

use super::{
    Budget,
    graph::{Access, AccessKind, Event, Graph, NodeId},
    places::Slot,
};
use crate::{
    diagnostics::{Diagnostic, ErrorKind},
    ir::TypeKind,
};

pub fn check(graph: &Graph, budget: &mut Budget) -> Vec<Diagnostic> {
    let Some(live) = liveness(graph, budget) else { return Vec::new() };
    let mut errors = Vec::new();
    for (node, event) in graph.events() {
        if let Event::Define(holder, borrows) = event {
            errors.extend(
                borrows
                    .loans
                    .iter()
                    .filter_map(|loan| follow(graph, &live, loan, (node, *holder), budget)),
            );
        }
    }
    errors
}

/// A slot, at the moment just after a node.
type SlotAfter = (NodeId, Slot);

/// Finds where each slot that may hold a loan is live, by walking back from its uses.
fn liveness(graph: &Graph, budget: &mut Budget) -> Option<HashSet<SlotAfter>> {
    let holder_of = |(_, event): (NodeId, &Event)| match event {
        Event::Define(slot, borrows)
            if !borrows.loans.is_empty() || !borrows.sources.is_empty() =>
        {
            Some(*slot)
        }
        _ => None,
    };
    let holders: HashSet<Slot> = graph.events().filter_map(holder_of).collect();
    let mut waiting = Vec::new();
    for (node, event) in graph.events() {
        waiting.extend(
            event
                .used_slots()
                .iter()
                .filter(|slot| holders.contains(slot))
                .map(|&slot| (node, slot)),
        );
    }
    let mut live = HashSet::new();
    while let Some((node, slot)) = waiting.pop() {
        for &previous in &graph.nodes[node].previous {
            budget.spend(1)?;
            if live.insert((previous, slot)) && !graph.nodes[previous].event.replaces(slot) {
                waiting.push((previous, slot));
            }
        }
    }
    Some(live)
}

/// Follows a loan from holder to holder, and reports the nearest event that it forbids.
fn follow(
    graph: &Graph,
    live: &HashSet<SlotAfter>,
    loan: &Access,
    start: SlotAfter,
    budget: &mut Budget,
) -> Option<Diagnostic> {
    let name = loan.place.name.clone();
    let mut seen = HashSet::new();
    let mut waiting = VecDeque::from([start]);
    while let Some(state @ (previous, holder)) = waiting.pop_front() {
        if !live.contains(&state) || !seen.insert(state) {
            continue;
        }
        for &node in &graph.nodes[previous].next {
            budget.spend(1)?;
            let event = &graph.nodes[node].event;
            match event {
                _ if ends(event, loan) => continue,
                Event::Access(access)
                    if forbids(loan, access) && live.contains(&(node, holder)) =>
                {
                    return Some(conflict(name?, loan, access));
                }
                Event::End(slot)
                    if *slot == loan.place.root
                        && !loan.place.is_behind_reference()
                        && live.contains(&(node, holder)) =>
                {
                    let kind = name.map_or(ErrorKind::OutlivesStatement, |name| {
                        ErrorKind::OutlivesBlock { name }
                    });
                    return Some(kind.at(loan.position));
                }
                Event::Return(slot) if *slot == holder && ends_with_function(graph, loan) => {
                    return Some(ErrorKind::ReturnsBorrow { name: name? }.at(loan.position));
                }
                Event::Define(target, borrows) if borrows.sources.contains(&holder) => {
                    waiting.push_back((node, *target));
                }
                _ => {}
            }
            if !event.replaces(holder) {
                waiting.push_back((node, holder));
            }
        }
    }
    None
}

/// Whether the loan's place means some other memory after this event, as `*next` does after `next = …`.
fn ends(event: &Event, loan: &Access) -> bool {
    match event {
        Event::Access(Access { kind: AccessKind::Write, place, .. }) => {
            place.points_to(&loan.place)
        }
        _ => event.replaces(loan.place.root),
    }
}

/// A `&` forbids changes to its place, and a `&mut` forbids every access.
fn forbids(loan: &Access, access: &Access) -> bool {
    let is_mutable = loan.kind == AccessKind::Change;
    match access.kind {
        AccessKind::Inspect => is_mutable && loan.place.contains(&access.place),
        AccessKind::Read => is_mutable && loan.place.overlaps(&access.place),
        AccessKind::Change | AccessKind::Write | AccessKind::Move => {
            loan.place.overlaps(&access.place)
        }
    }
}

fn ends_with_function(graph: &Graph, loan: &Access) -> bool {
    !loan.place.is_behind_reference() && graph.own_variables.contains(&loan.place.root)
}

fn conflict(name: String, loan: &Access, access: &Access) -> Diagnostic {
    let line = loan.position.line;
    let is_smart_pointer =
        matches!(loan.place.ty.kind, TypeKind::ResMut | TypeKind::Mut | TypeKind::Local);
    let kind = if is_smart_pointer && matches!(access.kind, AccessKind::Read | AccessKind::Change) {
        ErrorKind::BorrowConflictThroughPointer { name, line }
    } else if loan.kind == AccessKind::Change {
        ErrorKind::MutableBorrowConflict { name, line }
    } else {
        ErrorKind::BorrowConflict { name, line }
    };
    kind.at(access.position)
}
