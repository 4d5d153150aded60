//! Compiles the library's commonest tests and loops into jumps, so that they need no calls.
//!
//! The library defines each of these like any other function, and that definition runs wherever
//! the shortcut does not apply. Such a function is called an *intrinsic*.

use super::{Compiler, expressions::is_only_a_name};
use crate::{
    ir::*,
    run::{Instruction, Label, Step},
};

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Intrinsic {
    /// `is_some` or `is_none`
    HasVariant(VariantIndex),
    /// `iter` or `into_iter`, of a list or a range
    Items,
    /// `any` searches for an item for which its test is `true`, and `all` for one for which it is `false`.
    Search { stops_at: bool },
    /// `iter`, `iter_mut` or `into_iter`, of a query
    Rows,
    /// `get` or `get_mut`, of a query
    Lookup,
}

impl Intrinsic {
    /// Recognises one of the library's functions by its name and the type of its `this`.
    pub fn of(name: &str, signature: &str) -> Option<Self> {
        let (receiver, _) = signature.strip_prefix("(this")?.split_once([',', ')'])?;
        Some(match (name, receiver.replace([' ', '\n'], "").as_str()) {
            ("is_some", ":&Option<T>") => Self::HasVariant(VariantIndex::SOME),
            ("is_none", ":&Option<T>") => Self::HasVariant(VariantIndex::NONE),
            ("iter" | "into_iter", ":&[T]" | ":[T]" | ":Range<T>") => Self::Items,
            ("any", ":&mutIterator<T>") => Self::Search { stops_at: true },
            ("all", ":&mutIterator<T>") => Self::Search { stops_at: false },
            ("iter" | "iter_mut" | "into_iter", ":&Query<T" | ":&mutQuery<T" | ":Query<T") => {
                Self::Rows
            }
            ("get" | "get_mut", ":&Query<T" | ":&mutQuery<T") => Self::Lookup,
            _ => return None,
        })
    }
}

/// A `bool` that can be found with jumps alone.
pub enum Test<'e> {
    HasVariant(&'e Expr, VariantIndex),
    /// `option == Some(value)` or `option != Some(value)`, which need not build the `Some`.
    Holds {
        option: &'e Expr,
        value: &'e Expr,
        is_equal: bool,
    },
    Search {
        items: &'e Expr,
        closure: &'e Function,
        stops_at: bool,
    },
}

impl Compiler<'_> {
    pub fn intrinsic_call<'e>(&self, expr: &'e Expr) -> Option<(Intrinsic, &'e [Expr])> {
        let ExprKind::Call(Callee::Native(id), arguments) = &*expr.kind else { return None };
        Some((*self.library.intrinsics.get(id)?, arguments))
    }

    /// Returns the list or the range of integers, if `iterator` only goes over one.
    pub fn plain_items<'e>(&self, iterator: &'e Expr) -> Option<&'e Expr> {
        let (Intrinsic::Items, [items]) = self.intrinsic_call(iterator)? else { return None };
        let is_plain = match &*items.kind {
            ExprKind::Construct { fields, .. } if items.ty.kind == TypeKind::Range => {
                fields.iter().all(|(_, end)| matches!(end.ty.kind, TypeKind::Int(_)))
            }
            _ => items.ty.kind != TypeKind::Range,
        };
        is_plain.then_some(items)
    }

    pub fn as_test<'e>(&self, expr: &'e Expr) -> Option<Test<'e>> {
        if let ExprKind::Binary(BinaryOperator::Compare(comparison), option, right) = &*expr.kind {
            let ExprKind::Construct { fields, .. } = &*right.kind else { return None };
            let [(_, value)] = &fields[..] else { return None };
            let is_equal = *comparison == Comparison::Equal;
            let applies = (is_equal || *comparison == Comparison::NotEqual)
                && option.ty.kind == TypeKind::Option
                && is_only_a_name(value);
            return applies.then_some(Test::Holds { option, value, is_equal });
        }
        match self.intrinsic_call(expr)? {
            (Intrinsic::HasVariant(variant), [option]) => Some(Test::HasVariant(option, variant)),
            (Intrinsic::Search { stops_at }, [iterator, closure]) => {
                let ExprKind::Borrow(_, place) = &*iterator.kind else { return None };
                let ExprKind::Temporary(_, iterator) = &*place.kind else { return None };
                let ExprKind::Closure { function, is_move: false } = &*closure.kind else {
                    return None;
                };
                let mut has_return = false;
                function
                    .body
                    .walk(&mut |inner| has_return |= matches!(*inner.kind, ExprKind::Return(_)));
                let items = self.plain_items(iterator).unwrap_or(iterator);
                (!has_return).then_some(Test::Search { items, closure: function, stops_at })
            }
            _ => None,
        }
    }

    /// Jumps to `to` if the result of the test is `when`, and otherwise goes on.
    pub fn jump_if_test(&mut self, test: Test, when: bool, to: Label) {
        let go_on = self.code.new_label();
        let label_for = |result: bool| if result == when { to } else { go_on };
        let result_at_end = match test {
            Test::HasVariant(option, variant) => {
                let path = self.path(option);
                self.code.emit(Instruction::JumpUnlessVariant {
                    path,
                    variant,
                    to: label_for(false),
                });
                true
            }
            Test::Holds { option, value, is_equal } => {
                let path = self.path(option);
                let left = path.then(Step::Field(0));
                let right = self.operand(value);
                let to = label_for(!is_equal);
                self.code.emit(Instruction::JumpUnlessVariant {
                    path,
                    variant: VariantIndex::SOME,
                    to,
                });
                let comparison = Comparison::Equal;
                self.code.emit(Instruction::JumpIfComparison {
                    comparison,
                    left,
                    right,
                    when: false,
                    to,
                });
                is_equal
            }
            Test::Search { items, closure, stops_at } => {
                self.search(items, closure, stops_at, label_for(stops_at));
                !stops_at
            }
        };
        if result_at_end == when {
            self.code.emit(Instruction::Jump(to));
        }
        self.code.place(go_on);
    }

    /// Compiles the closure as the body of a loop, which jumps to `found` when that gives `stops_at`.
    fn search(&mut self, items: &Expr, closure: &Function, stops_at: bool, found: Label) {
        self.allocate_variables(closure);
        let Some((pattern, _)) = closure.parameters.first() else { return };
        let [next_turn, stop] = [self.code.new_label(), self.code.new_label()];
        let state = self.each_item(pattern, items, next_turn, |compiler| {
            compiler.jump_if(&closure.body, stops_at, stop);
        });
        let exhausted = self.code.new_label();
        self.code.emit(Instruction::Clear(state));
        self.code.emit(Instruction::Jump(exhausted));
        self.code.place(stop);
        self.code.emit(Instruction::Clear(state));
        self.code.emit(Instruction::Jump(found));
        self.code.place(exhausted);
    }
}
