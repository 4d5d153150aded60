//! A control-flow graph, in which each node is one thing that a function does to a place.

use super::places::{Place, Slot};
use crate::diagnostics::Position;

/// The index of a node in its graph.
pub type NodeId = usize;

/// The graph of one function or one closure. It has no nodes for code that cannot be reached.
#[derive(Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    /// The variables that end when the function returns, which those that a closure captures do not.
    pub own_variables: Vec<Slot>,
}

pub struct Node {
    pub event: Event,
    pub next: Vec<NodeId>,
    pub previous: Vec<NodeId>,
}

pub enum Event {
    /// Nothing happens here, but edges can lead to it.
    Join,
    Access(Access),
    /// `let name;`
    Declare(Place),
    /// The target gets a new value, which keeps some things borrowed.
    Define(Slot, Borrows),
    /// The slot's value is needed here, so what it has borrowed stays borrowed until here.
    Use(Slot),
    /// The slot's variable leaves its scope, or its temporary value is dropped.
    End(Slot),
    /// The slot's value is the function's result.
    Return(Slot),
}

#[derive(Clone)]
pub struct Access {
    pub kind: AccessKind,
    pub place: Place,
    pub position: Position,
}

#[derive(Clone, Copy, PartialEq)]
pub enum AccessKind {
    /// Finds out which variant the value is, and does not look at its fields.
    Inspect,
    /// Copies the value, or borrows it with `&`.
    Read,
    /// Borrows the value with `&mut`, or changes it with an operator such as `+=`.
    Change,
    /// Replaces the value with `=`.
    Write,
    Move,
}

/// What a value keeps borrowed.
#[derive(Default)]
pub struct Borrows {
    /// The borrows that were taken to make this value. Each is a `Read` or a `Change`.
    pub loans: Vec<Access>,
    /// The value also keeps whatever these slots keep.
    pub sources: Vec<Slot>,
}

impl Borrows {
    pub fn of(sources: impl IntoIterator<Item = Slot>) -> Self {
        Self { loans: Vec::new(), sources: sources.into_iter().collect() }
    }
}

impl Event {
    /// Lists the slots whose values this event needs.
    pub fn used_slots(&self) -> &[Slot] {
        match self {
            Self::Join | Self::Declare(_) | Self::End(_) => &[],
            Self::Access(Access { kind: AccessKind::Write, place, .. })
                if place.steps.is_empty() =>
            {
                &[]
            }
            Self::Access(access) => std::slice::from_ref(&access.place.root),
            Self::Define(_, borrows) => &borrows.sources,
            Self::Use(slot) | Self::Return(slot) => std::slice::from_ref(slot),
        }
    }

    /// Whether the old value of `slot` is gone after this event.
    pub fn replaces(&self, slot: Slot) -> bool {
        matches!(self, Self::Define(root, _) | Self::Declare(Place { root, .. }) if *root == slot)
    }
}

impl Graph {
    pub fn add(&mut self, event: Event) -> NodeId {
        self.nodes.push(Node { event, next: Vec::new(), previous: Vec::new() });
        self.nodes.len() - 1
    }

    pub fn connect(&mut self, sources: &[NodeId], target: NodeId) {
        for &source in sources {
            self.nodes[source].next.push(target);
            self.nodes[target].previous.push(source);
        }
    }

    pub fn events(&self) -> impl Iterator<Item = (NodeId, &Event)> {
        self.nodes.iter().map(|node| &node.event).enumerate()
    }
}
