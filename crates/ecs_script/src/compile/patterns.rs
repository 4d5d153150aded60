//! Compiles a pattern into tests of a place, which is not copied to be matched.

use super::Compiler;
use crate::{
    ir::*,
    run::{Instruction, Label, Path, Step},
};

/// Returns the variable of a pattern that does nothing but give the whole value a name.
pub fn whole_binding(pattern: &Pattern) -> Option<LocalId> {
    match pattern {
        Pattern::Bind { local, borrow: None | Some(BorrowKind::Shared), .. } => Some(*local),
        Pattern::Deref(BorrowKind::Shared, inner) => whole_binding(inner),
        _ => None,
    }
}

impl Compiler<'_> {
    /// Compiles a pattern that Rust requires to match every value, such as a parameter.
    pub fn bind(&mut self, pattern: &Pattern, path: &Path) {
        let [mismatch, end] = [self.code.new_label(), self.code.new_label()];
        self.pattern(pattern, path, mismatch);
        if has_tests(pattern) {
            self.code.emit(Instruction::Jump(end));
            self.code.place(mismatch);
            self.code.emit(Instruction::NoMatch);
            self.code.place(end);
        }
    }

    /// Sets the pattern's variables if the value at `path` matches, and otherwise jumps to `mismatch`.
    pub fn pattern(&mut self, pattern: &Pattern, path: &Path, mismatch: Label) {
        match pattern {
            Pattern::Wildcard => {}
            Pattern::Bind { local, borrow, .. } => {
                match (self.variable(*local).as_register(), borrow) {
                    (Some(target), Some(BorrowKind::Mutable)) => {
                        self.borrow_mutably(target, path.clone())
                    }
                    (Some(target), _) => self.load(target, path.clone()),
                    (None, _) => self.code.emit(Instruction::NoMatch),
                }
            }
            Pattern::Equal(value) => self.compare(path, Comparison::Equal, value, mismatch),
            Pattern::Range { start, end, is_inclusive } => {
                if let Some(start) = start {
                    self.compare(path, Comparison::GreaterOrEqual, start, mismatch);
                }
                if let Some(end) = end {
                    self.compare(
                        path,
                        if *is_inclusive { Comparison::LessOrEqual } else { Comparison::Less },
                        end,
                        mismatch,
                    );
                }
            }
            Pattern::Variant(variant, fields) => {
                if let Some(variant) = *variant {
                    self.code.emit(Instruction::JumpUnlessVariant {
                        path: path.clone(),
                        variant,
                        to: mismatch,
                    });
                }
                for (index, field) in fields {
                    self.pattern(field, &path.then(Step::Field(*index as u32)), mismatch);
                }
            }
            Pattern::Slice { before, rest, after } => {
                let [first, last] = [before.len() as u32, after.len() as u32];
                let may_be_longer = rest.is_some();
                self.code.emit(Instruction::JumpUnlessLength {
                    path: path.clone(),
                    length: first + last,
                    may_be_longer,
                    to: mismatch,
                });
                let steps = (0..first)
                    .map(Step::Field)
                    .chain(rest.iter().map(|_| Step::Middle(first, last)));
                for (step, part) in
                    steps.chain((1..=last).rev().map(Step::FromEnd)).zip(pattern.children())
                {
                    self.pattern(part, &path.then(step), mismatch);
                }
            }
            Pattern::Deref(BorrowKind::Shared, inner) => self.pattern(inner, path, mismatch),
            Pattern::Deref(_, inner) => self.pattern(inner, &path.then(Step::Deref), mismatch),
            Pattern::And(patterns) => {
                patterns.iter().for_each(|inner| self.pattern(inner, path, mismatch))
            }
            Pattern::Or(alternatives) => {
                let matched = self.code.new_label();
                for alternative in alternatives {
                    let next = self.code.new_label();
                    self.pattern(alternative, path, next);
                    self.code.emit(Instruction::Jump(matched));
                    self.code.place(next);
                }
                self.code.emit(Instruction::Jump(mismatch));
                self.code.place(matched);
            }
        }
    }

    fn compare(&mut self, path: &Path, comparison: Comparison, value: &Expr, mismatch: Label) {
        let used_registers = self.code.used_registers;
        let right = self.operand(value);
        self.code.emit(Instruction::JumpIfComparison {
            comparison,
            left: path.clone(),
            right,
            when: false,
            to: mismatch,
        });
        self.code.used_registers = used_registers;
    }
}

fn has_tests(pattern: &Pattern) -> bool {
    match pattern {
        Pattern::Wildcard
        | Pattern::Bind { .. }
        | Pattern::Deref(..)
        | Pattern::Variant(None, _) => pattern.children().into_iter().any(has_tests),
        _ => true,
    }
}
