//! Turns a function into a graph of events, in the order in which Rust evaluates them.

mod accesses;
mod closures;
mod expressions;
mod patterns;
mod scopes;

use super::{
    Context, Lender,
    graph::{Access, AccessKind, Borrows, Event, Graph, NodeId},
    places::{Place, Slot, Step},
};
use crate::ir::{Function, LoopId, Trait, Type, TypeKind};

/// Returns the graph of the function, and one for each closure in it.
pub fn lower(function: &Function, context: &Context) -> Vec<Graph> {
    let Builder { graph, mut closures, .. } = Builder::build(function, context);
    closures.push(graph);
    closures
}

/// The nodes from which control goes on to some point. There are none if it cannot be reached.
type Edges = Vec<NodeId>;

/// The slot that holds an expression's value, unless that value keeps nothing borrowed.
type Value = Option<Slot>;

struct Builder<'a> {
    context: &'a Context<'a>,
    graph: Graph,
    closures: Vec<Graph>,
    /// The edges that lead to the next event.
    current: Edges,
    slot_count: usize,
    /// The loops and labelled blocks around the current expression.
    loops: Vec<Loop>,
    /// The texts and lists that the current statement has made and then borrowed.
    temporaries: Vec<Slot>,
}

struct Loop {
    id: LoopId,
    result: Value,
    breaks: Edges,
    continues: Edges,
}

impl<'a> Builder<'a> {
    fn build(function: &Function, context: &'a Context<'a>) -> Self {
        let own_variables = function.variables().into_iter().map(|local| Slot(local.0)).collect();
        let mut graph = Graph { own_variables, ..Graph::default() };
        let current = vec![graph.add(Event::Join)];
        let slot_count = context.variables.len();
        let mut builder = Self {
            context,
            graph,
            closures: Vec::new(),
            current,
            slot_count,
            loops: Vec::new(),
            temporaries: Vec::new(),
        };
        for (pattern, ty) in &function.parameters {
            let argument = Place::unnamed(builder.new_slot(), ty.clone());
            builder.bind(pattern, &argument);
        }
        builder.return_value(&function.body);
        builder
    }

    fn emit(&mut self, event: Event) {
        if !self.current.is_empty() {
            let node = self.graph.add(event);
            self.graph.connect(&self.current, node);
            self.current = vec![node];
        }
    }

    /// Returns edges for a second way on from here.
    fn fork(&mut self) -> Edges {
        if self.current.len() > 1 {
            self.emit(Event::Join);
        }
        self.current.clone()
    }

    /// Goes on from `edges`, and returns the edges of the path that is left.
    fn switch_to(&mut self, edges: Edges) -> Edges {
        std::mem::replace(&mut self.current, edges)
    }

    /// Ends the current path, and returns its edges.
    fn leave(&mut self) -> Edges {
        self.switch_to(Edges::new())
    }

    fn new_slot(&mut self) -> Slot {
        self.slot_count += 1;
        Slot(self.slot_count - 1)
    }

    /// Makes a slot for a value of type `ty`, if such a value can keep anything borrowed.
    fn slot_for(&mut self, ty: &Type) -> Value {
        self.can_borrow(ty).then(|| self.new_slot())
    }

    /// Makes a value that keeps what `sources` keep.
    fn value_from(&mut self, sources: Vec<Slot>, ty: &Type) -> Value {
        let slot = self.slot_for(ty).filter(|_| !sources.is_empty())?;
        self.emit(Event::Define(slot, Borrows::of(sources)));
        Some(slot)
    }

    fn use_all(&mut self, values: &[Value]) {
        values.iter().flatten().for_each(|&slot| self.emit(Event::Use(slot)));
    }

    fn can_borrow(&self, ty: &Type) -> bool {
        ty.contains(&|kind| {
            kind.is_reference()
                || kind.is_lazy()
                || matches!(kind, TypeKind::Mut | TypeKind::ChangeRef | TypeKind::Query)
                || self
                    .context
                    .definitions
                    .of(kind)
                    .is_some_and(|definition| definition.has(Trait::Borrows))
        })
    }

    fn is_moved_by_use(&self, ty: &Type) -> bool {
        // A closure is `Copy` if what it captures is, and its type does not tell.
        let may_be_copied =
            ty.contains(&|kind| matches!(kind, TypeKind::Closure(_) | TypeKind::Variable(_)));
        let is_unsized = matches!(ty.kind, TypeKind::Str | TypeKind::Slice);
        !may_be_copied && !is_unsized && (self.context.is_moved_by_use)(ty)
    }
}
