//! Finds uses of a place that has no value, because it was moved or was never set.

use std::collections::{HashSet, VecDeque};

use super::{
    Budget, Context,
    graph::{Access, AccessKind, Event, Graph, NodeId},
    places::{Place, Step},
};
use crate::diagnostics::{Diagnostic, ErrorKind};

pub fn check(graph: &Graph, context: &Context, budget: &mut Budget) -> Vec<Diagnostic> {
    let error_from = |(node, event): (NodeId, &Event)| match event {
        Event::Declare(place) => {
            let name = place.name.clone()?;
            if let Some(used) = next_use(graph, node, place, budget) {
                return Some(ErrorKind::Uninitialised { name }.at(used.position));
            }
            context.variables.get(place.root.0).filter(|variable| !variable.is_mutable)?;
            Some(
                ErrorKind::NotMutable { name }
                    .at(second_change(graph, node, place, budget)?.position),
            )
        }
        Event::Access(Access { kind: AccessKind::Move, place, position }) => {
            if place.is_behind_reference() || place.steps.contains(&Step::AnyItem) {
                return Some(
                    ErrorKind::MoveOutOfBorrow { name: place.ty.name(context.definitions) }
                        .at(*position),
                );
            }
            let name = place.name.clone()?;
            let used = next_use(graph, node, place, budget)?;
            let kind = if used.position == *position {
                ErrorKind::MoveInLoop { name }
            } else {
                ErrorKind::UseAfterMove { name, line: position.line }
            };
            Some(kind.at(used.position))
        }
        _ => None,
    };
    graph.events().filter_map(error_from).collect()
}

/// Follows every path from `start` until `empty` is given a value, and returns the nearest use of it.
fn next_use<'g>(
    graph: &'g Graph,
    start: NodeId,
    empty: &Place,
    budget: &mut Budget,
) -> Option<&'g Access> {
    let mut seen = HashSet::new();
    let mut waiting = VecDeque::from(graph.nodes[start].next.clone());
    while let Some(id) = waiting.pop_front() {
        budget.spend(1)?;
        let node = &graph.nodes[id];
        if !seen.insert(id) || node.event.replaces(empty.root) {
            continue;
        }
        if let Event::Access(access) = &node.event {
            match access.kind {
                AccessKind::Write if access.place.contains(empty) => continue,
                AccessKind::Inspect if !empty.contains(&access.place) => {}
                _ if access.place.overlaps(empty) => return Some(access),
                _ => {}
            }
        }
        waiting.extend(&node.next);
    }
    None
}

/// Follows every path from a variable's declaration, and finds a change to it after its first value.
fn second_change<'g>(
    graph: &'g Graph,
    start: NodeId,
    variable: &Place,
    budget: &mut Budget,
) -> Option<&'g Access> {
    let mut seen = HashSet::new();
    let mut waiting = VecDeque::from([(start, false)]);
    while let Some((id, mut is_set)) = waiting.pop_front() {
        budget.spend(1)?;
        let node = &graph.nodes[id];
        if !seen.insert((id, is_set)) || id == start && is_set {
            continue;
        }
        if let Event::Access(access) = &node.event
            && matches!(access.kind, AccessKind::Write | AccessKind::Change)
            && variable.contains(&access.place)
            && !access.place.is_behind_reference()
        {
            if is_set {
                return Some(access);
            }
            is_set = true;
        }
        waiting.extend(node.next.iter().map(|&next| (next, is_set)));
    }
    None
}
