//! Finds the functions that call themselves, directly or by way of others.

use std::collections::{HashMap, HashSet};

use crate::ir::*;

pub fn recursive_functions(file: &CheckedFile) -> Vec<FunctionId> {
    let callees: HashMap<_, _> =
        file.functions.iter().map(|(id, function)| (id, called_by(function))).collect();
    let is_recursive = |start: &FunctionId| {
        let mut seen = HashSet::new();
        let mut waiting = callees[start].clone();
        while let Some(id) = waiting.pop() {
            if seen.insert(id) {
                waiting.extend(callees.get(&id).into_iter().flatten());
            }
        }
        seen.contains(start)
    };
    callees.keys().copied().filter(is_recursive).collect()
}

fn called_by(function: &Function) -> Vec<FunctionId> {
    let mut called = Vec::new();
    function.body.walk(&mut |expr| {
        if let ExprKind::Call(Callee::Function(id), _) = *expr.kind {
            called.push(id);
        }
    });
    called
}
