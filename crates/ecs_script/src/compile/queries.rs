//! Compiles `for … in &query` and `if let Ok(…) = query.get(entity)` so that a row goes straight
//! into the pattern's variables. Neither then makes an iterator, a tuple or a `Result`.

use super::{Compiler, Intrinsic, patterns::whole_binding};
use crate::{
    ir::*,
    run::{FetchTarget, Instruction, Label, Operand, Path, Register, Step, Value},
};

/// A query that is being asked for its rows.
#[derive(Clone, Copy)]
pub struct QueryUse<'e> {
    /// The query, or a reference to it.
    receiver: &'e Expr,
    is_mutable: bool,
    gives_tuples: bool,
}

/// `Ok(pattern) = query.get(entity)`
pub struct Lookup<'e> {
    query: QueryUse<'e>,
    entity: &'e Expr,
    pattern: &'e Pattern,
}

impl<'e> QueryUse<'e> {
    /// `call` gives an iterator or a `Result` of the query's items.
    fn new(call: &Expr, receiver: &'e Expr) -> Self {
        Self {
            receiver,
            is_mutable: receiver.ty.kind != TypeKind::Ref,
            gives_tuples: call.ty.inner().kind == TypeKind::Tuple,
        }
    }
}

impl Compiler<'_> {
    /// Returns the query, if `iterator` only goes over its rows.
    pub fn as_rows<'e>(&self, iterator: &'e Expr) -> Option<QueryUse<'e>> {
        let (Intrinsic::Rows, [receiver]) = self.intrinsic_call(iterator)? else { return None };
        Some(QueryUse::new(iterator, receiver))
    }

    pub fn as_lookup<'e>(&self, pattern: &'e Pattern, value: &'e Expr) -> Option<Lookup<'e>> {
        let (Intrinsic::Lookup, [receiver, entity]) = self.intrinsic_call(value)? else {
            return None;
        };
        let Pattern::Variant(Some(VariantIndex::OK), fields) = pattern else { return None };
        let [(_, pattern)] = &fields[..] else { return None };
        Some(Lookup { query: QueryUse::new(value, receiver), entity, pattern })
    }

    /// Sets the pattern's variables, or else jumps to `mismatch`.
    pub fn lookup(&mut self, lookup: Lookup, mismatch: Label) {
        let handle = self.query_handle(lookup.query);
        let entity = self.operand(lookup.entity);
        self.fetch(lookup.query, handle, entity, lookup.pattern, mismatch);
    }

    /// Does what `each_item` does, for the rows of a query.
    pub fn each_row(
        &mut self,
        pattern: &Pattern,
        query: QueryUse,
        next_turn: Label,
        body: impl FnOnce(&mut Self),
    ) -> Register {
        let source = self.query_handle(query);
        let [handle, entity, entities, index] = [(); 4].map(|()| self.code.new_register());
        let start = self.code.new_label();
        // The body may give the query's variable another value.
        self.code.emit(Instruction::Copy { target: handle, source });
        self.code.emit(Instruction::Matches { target: entities, query: handle.into() });
        self.put(Value::usize(0), Some(index));
        self.code.emit(Instruction::Jump(next_turn));
        self.code.place(start);
        self.fetch(query, handle.into(), entity.into(), pattern, next_turn);
        body(self);
        self.code.place(next_turn);
        self.code.emit(Instruction::NextItem { state: entities, item: entity, body: start });
        entities
    }

    fn query_handle(&mut self, query: QueryUse) -> Operand {
        let receiver = query.receiver;
        let path = match &*receiver.kind {
            ExprKind::Borrow(_, place) => self.path(place),
            _ if receiver.ty.kind == TypeKind::RefMut => self.path(receiver).then(Step::Deref),
            _ => self.path(receiver),
        };
        self.read(path)
    }

    fn fetch(
        &mut self,
        query: QueryUse,
        handle: Operand,
        entity: Operand,
        pattern: &Pattern,
        mismatch: Label,
    ) {
        let parts = match pattern {
            Pattern::Variant(None, members) if query.gives_tuples => {
                members.iter().map(|(index, member)| (Some(*index), member)).collect()
            }
            whole => vec![(None, whole)],
        };
        let mut targets = Vec::new();
        let mut unmatched = Vec::new();
        for (member, part) in parts {
            let variable = whole_binding(part).and_then(|local| self.variable(local).as_register());
            let register = variable.unwrap_or_else(|| self.code.new_register());
            targets.push(FetchTarget { member, register });
            if variable.is_none() {
                unmatched.push((part, register));
            }
        }
        let is_mutable = query.is_mutable;
        self.code.emit(Instruction::Fetch { query: handle, entity, is_mutable, targets, mismatch });
        for (part, register) in unmatched {
            self.pattern(part, &Path::of(register), mismatch);
        }
    }
}
