//! Method calls: borrowing or dereferencing the receiver to fit, and the methods of standard traits.

use super::{
    Argument, Target,
    lookup::{Candidate, Fit},
};
use crate::{
    check::{Checked, Checker, names::Resolution, types::Obligation},
    diagnostics::{ErrorKind, Position},
    ir::*,
    syntax::turbofish,
};

impl Checker<'_> {
    pub(super) fn method_call(
        &mut self,
        syntax: &syn::ExprMethodCall,
        hint: Option<&Type>,
    ) -> Checked {
        let name = syntax.method.to_string();
        self.refuse_dot_after_type(&syntax.receiver, &name)?;
        let receiver = self.expression(&syntax.receiver, None)?;
        let given = self.resolve_types(turbofish(syntax)?)?;
        if let ("after" | "before" | "in_set", Some(syn::Expr::Path(target))) =
            (name.as_str(), syntax.args.first())
        {
            self.check_order_target(&target.path)?;
        }
        self.body.latest_span = Some(syntax.method.span());
        self.call_method(
            Position::of(&syntax.method),
            receiver,
            &name,
            &given,
            syntax.args.iter().map(Argument::Unchecked).collect(),
            hint,
        )
    }

    pub(super) fn call_method(
        &mut self,
        position: Position,
        receiver: Expr,
        name: &str,
        given: &[Type],
        mut arguments: Vec<Argument>,
        hint: Option<&Type>,
    ) -> Checked {
        let outermost = self.known(&receiver.ty)?;
        let steps = self.autoderef_steps(&outermost)?;
        let is_iterator = outermost.kind == TypeKind::Iterator;
        let found = self.find_method(position, &steps, name);
        // These come from traits, and so belong to no one type of the library.
        let is_general = found.is_none_or(|(_, candidate)| candidate.fit >= Fit::Blanket);
        if arguments.is_empty() && (is_general || name == "try_into") {
            match name {
                "into" => {
                    let target = hint.cloned().unwrap_or_else(|| self.fresh());
                    return self.convert(receiver, &target);
                }
                "clone" | "to_owned" => return Ok(self.call_clone(position, receiver, name)),
                "to_string" => return self.call_to_string(receiver),
                "try_into" if let Some(target) = self.own_try_from(position, &outermost, hint) => {
                    return self.call_target(
                        position,
                        target,
                        None,
                        &[],
                        vec![Argument::Checked(receiver)],
                    );
                }
                "into_iter" if is_iterator => return Ok(receiver),
                _ => {}
            }
        }
        if is_general && let Some(item) = self.own_item_type(&steps) {
            let iterator = TypeKind::Iterator.of([item.clone()]);
            let method = self
                .find_method(position, &[iterator], name)
                .filter(|(_, method)| method.is_for_iterator);
            if method.is_some() || matches!(name, "flatten" | "into_iter") {
                let is_lent = method.is_some_and(|(_, method)| method.reference.is_some())
                    && outermost.kind != TypeKind::RefMut;
                let source =
                    if is_lent { self.borrow(BorrowKind::Mutable, receiver)? } else { receiver };
                let items = self.iterate_own(source, item)?;
                return self.call_method(position, items, name, given, arguments, hint);
            }
        }
        if name == "flatten" && is_iterator {
            let identity: syn::Expr = syn::parse_quote_spanned!(self.body.latest_span.unwrap_or_else(proc_macro2::Span::call_site)=> |inner| inner);
            return self.call_method(
                position,
                receiver,
                "flat_map",
                given,
                vec![Argument::Unchecked(&identity)],
                hint,
            );
        }
        let Some((depth, candidate)) =
            self.choose_by_argument(position, &steps, name, found, &mut arguments)?
        else {
            let is_unknown = steps.last().is_some_and(|ty| self.is_unknown(ty));
            return Err(if is_unknown {
                ErrorKind::NeedsAnnotation
            } else {
                self.unknown_method(name, &steps)
            }
            .at(position));
        };
        if depth + 1 == steps.len() {
            self.check_target_visibility(position, name, candidate.target);
        }
        self.check_receiver(position, &steps[depth], name, candidate)?;
        let mut receiver = (0..depth).fold(receiver, |outer, _| self.deref_if_pointer(outer));
        if candidate.is_for_iterator && steps[depth].kind == TypeKind::Range {
            // A range in a variable would have to advance, and only an iterator made from it can.
            if receiver.is_place() && matches!(name, "next" | "next_back" | "nth" | "by_ref") {
                return Err(ErrorKind::unsupported(format!("range.{name}(…)")).at(position));
            }
            let range =
                if candidate.reference.is_some() { self.copy_of(receiver) } else { receiver };
            receiver = self.iterate(range)?;
        } else if candidate.is_for_iterator
            && candidate.reference.is_none()
            && outermost.kind == TypeKind::RefMut
        {
            receiver = self.call_method(position, receiver, "by_ref", &[], Vec::new(), None)?;
        }
        let receiver = match candidate.reference {
            Some(TypeKind::Ref) => self.borrow(BorrowKind::Shared, receiver)?,
            Some(_) => self.borrow(BorrowKind::TwoPhase, receiver)?,
            None => receiver,
        };
        arguments.insert(0, Argument::Checked(receiver));
        self.call_resolved(
            position,
            Resolution::Function {
                target: candidate.target,
                owner: None,
                type_arguments: given.to_vec(),
            },
            arguments,
            hint,
        )
    }

    /// Refuses a method that the library offers for more types than Rust does.
    fn check_receiver(
        &mut self,
        position: Position,
        ty: &Type,
        name: &str,
        candidate: Candidate,
    ) -> Checked<()> {
        let is_unsigned = matches!(ty.kind, TypeKind::Int(int) if !int.is_signed());
        let needs_sign = matches!(name, "abs" | "signum" | "is_negative" | "is_positive");
        if candidate.fit == Fit::Loose && name == "map" {
            return Err(self.unknown_method(name, std::slice::from_ref(ty)).at(position));
        }
        if candidate.fit == Fit::Loose || is_unsigned && needs_sign {
            self.lint(
                ErrorKind::NoMethod { owner: self.type_name(ty), name: name.to_owned() }
                    .at(position),
            );
        }
        // A method that comes from a trait can be called on a number whose type is still open.
        let is_inherent = match self.body.inference.class_of(ty) {
            TypeClass::Float => true,
            TypeClass::Int => !matches!(name, "min" | "max" | "clamp" | "try_into"),
            _ => false,
        };
        let is_standard = matches!(candidate.target, Target::Native(id) if self.library.natives[id.0].crate_name == "std");
        // In a closure, rustc may know the type already from where the result of the whole call goes.
        let is_open = ty.kind.is_variable() && self.body.closure_depth == 0;
        if is_open && is_inherent && is_standard && candidate.fit == Fit::Exact {
            self.lint(ErrorKind::AmbiguousNumber { name: name.to_owned() }.at(position));
        }
        Ok(())
    }

    pub(super) fn copy_of(&self, value: Expr) -> Expr {
        let ty = value.ty.clone();
        Expr::new(value.position, ExprKind::Clone(value), ty)
    }

    /// Checks `clone` or `to_owned`. Only the type changes, because values are copied when they are written.
    fn call_clone(&mut self, position: Position, receiver: Expr, name: &str) -> Expr {
        let is_unsized =
            |ty: &Type| matches!(self.shallow(ty).kind, TypeKind::Str | TypeKind::Slice);
        let is_cloned = |ty: &Type| match ty.kind {
            TypeKind::Ref => name == "clone" && is_unsized(&ty.inner()),
            kind => !kind.is_pointer(),
        };
        let first = if is_cloned(&self.shallow(&receiver.ty)) {
            receiver
        } else {
            self.deref_if_pointer(receiver)
        };
        let source = if self.kind_of(&first) == TypeKind::Ref {
            first
        } else {
            self.autoderef(first, is_cloned)
        };
        let ty = self.shallow(&source.ty);
        self.require(position, &ty, Obligation::Trait(Trait::Clone));
        let owned = match ty.kind {
            TypeKind::Str => TypeKind::String.into(),
            TypeKind::Slice => TypeKind::Vec.of([ty.inner()]),
            _ => ty,
        };
        Expr { ty: owned, ..self.copy_of(source) }
    }

    /// Does what `IntoIterator` does for a `for` loop.
    pub fn iterate(&mut self, value: Expr) -> Checked {
        let position = value.position;
        let ty = self.known(&value.ty)?;
        let steps = self.autoderef_steps(&ty)?;
        let name = match (ty.kind, steps.last().map(|last| last.kind)) {
            (TypeKind::Iterator, _) => return Ok(value),
            _ if let Some(item) = self.own_item_type(&steps) => {
                return self.iterate_own(value, item);
            }
            (TypeKind::RefMut, Some(TypeKind::Iterator)) => "by_ref",
            (TypeKind::Defined(_), Some(TypeKind::Iterator)) => {
                return Ok(self.autoderef(value, |ty| ty.kind == TypeKind::Iterator));
            }
            _ if self.is_unknown(&ty) => return Err(ErrorKind::NeedsAnnotation.at(position)),
            _ if self.find_method(position, &steps, "into_iter").is_some() => "into_iter",
            _ => return Err(self.missing_trait(&ty, "IntoIterator").at(position)),
        };
        self.call_method(position, value, name, &[], Vec::new(), None)
    }
}
