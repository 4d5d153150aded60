//! Finds the method that a call means, among those of one name.

use super::{Argument, Target};
use crate::{
    check::{Checked, Checker, names::Scope},
    diagnostics::Position,
    ir::*,
};

/// How well a method's `self` fits a type. An earlier variant is a better fit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Exact,
    /// The method is a slice's, a `str`'s or an iterator's, and the type is a `Vec`, a `String` or a range.
    Coerced,
    /// The method takes any type.
    Blanket,
    /// rustc would refuse it, as it does `push` on an array.
    Loose,
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub target: Target,
    pub fit: Fit,
    /// `Ref` for `&self`, `RefMut` for `&mut self`, and none for `self`.
    pub reference: Option<TypeKind>,
    pub is_for_iterator: bool,
}

impl Checker<'_> {
    /// As in Rust, a pointer that lacks the method is followed to what it points at. This returns
    /// how many pointers to follow, and the method.
    pub(super) fn find_method(
        &mut self,
        position: Position,
        steps: &[Type],
        name: &str,
    ) -> Option<(usize, Candidate)> {
        // `into_iter` on a `&Vec` is not that of a `Vec`.
        let reference = Some(steps[0].kind).filter(|kind| kind.is_reference());
        let mut found = Vec::new();
        for (depth, ty) in steps.iter().enumerate().filter(|(_, ty)| !ty.kind.is_reference()) {
            found.extend(
                self.candidates(position, ty, name).into_iter().map(|candidate| (depth, candidate)),
            );
        }
        found.into_iter().min_by_key(|&(depth, Candidate { fit, reference: wanted, .. })| {
            (
                fit.max(Fit::Coerced),
                depth,
                wanted != reference,
                fit,
                wanted == Some(TypeKind::RefMut),
            )
        })
    }

    /// Some methods are chosen by their argument too: a slice's `get` takes an index or a range, and
    /// `max` takes two references as well as two values. This checks that argument early.
    pub(super) fn choose_by_argument(
        &mut self,
        position: Position,
        steps: &[Type],
        name: &str,
        found: Option<(usize, Candidate)>,
        arguments: &mut [Argument],
    ) -> Checked<Option<(usize, Candidate)>> {
        let (Some((depth, candidate)), Some(first)) = (found, arguments.first_mut()) else {
            return Ok(found);
        };
        if matches!(name, "index" | "index_mut") && matches!(candidate.target, Target::Template(_))
        {
            if let Argument::Unchecked(syntax) = *first {
                *first = Argument::Checked(self.expression(syntax, None)?);
            }
            let Argument::Checked(index) = first else { return Ok(found) };
            let receiver = candidate.reference.unwrap_or(TypeKind::Ref).of([steps[depth].clone()]);
            let overloads = self.associated_functions(steps[depth].kind, name);
            let target = self.choose_overload(position, &overloads, &[&receiver, &index.ty], None);
            return Ok(Some((
                depth,
                Candidate { target: target.unwrap_or(candidate.target), ..candidate },
            )));
        }
        let may_take_range = matches!(name, "get" | "get_mut") && steps[depth].kind.is_list();
        if !(may_take_range
            || (matches!(name, "min" | "max" | "clamp") && steps[0].kind == TypeKind::Ref))
        {
            return Ok(found);
        }
        if let Argument::Unchecked(syntax) = *first {
            *first = Argument::Checked(self.expression(syntax, None)?);
        }
        let (depth, others) = match first {
            Argument::Checked(value)
                if may_take_range && self.kind_of(value) == TypeKind::Range =>
            {
                (depth, self.candidates(position, &steps[depth], name))
            }
            Argument::Checked(value) if !may_take_range && self.kind_of(value) == TypeKind::Ref => {
                (0, self.candidates(position, &steps[0], name))
            }
            _ => return Ok(Some((depth, candidate))),
        };
        // The library lists the method for ranges after the one for indices.
        Ok(others.last().map(|&other| (depth, other)).or(found))
    }

    fn candidates(&mut self, position: Position, ty: &Type, name: &str) -> Vec<Candidate> {
        let mut targets = self.associated_functions(ty.kind, name);
        targets.extend(
            self.library.methods.get(name).into_iter().flatten().map(|&id| Target::Native(id)),
        );
        if self.is_unknown(ty) {
            return Vec::new();
        }
        for text in self.library.written_methods.get(name).into_iter().flatten() {
            targets.extend(
                self.declare_library_function(text, Scope::of_library("std")).map(Target::Template),
            );
        }
        targets
            .into_iter()
            .filter_map(|target| self.probe(|checker| checker.try_candidate(position, target, ty)))
            .collect()
    }

    fn try_candidate(
        &mut self,
        position: Position,
        target: Target,
        ty: &Type,
    ) -> Option<Candidate> {
        let signature = self
            .signature_of(position, target, None, &[])
            .ok()
            .filter(|signature| signature.is_method)?;
        let this = &signature.parameters.first()?.ty;
        let reference = Some(this.kind).filter(|kind| kind.is_reference());
        let owner = if reference.is_some() { this.inner() } else { this.clone() };
        let is_for_iterator = owner.kind == TypeKind::Iterator;
        let fit = if self.is_unknown(&owner) {
            Fit::Blanket
        } else if self.body.inference.unify(&owner, ty) {
            Fit::Exact
        } else if is_for_iterator
            && ty.kind == TypeKind::Range
            && self.body.inference.unify(&owner.inner(), &ty.inner())
        {
            Fit::Coerced
        } else if !self.body.inference.unify_loosely(&owner, ty) {
            return None;
        } else if matches!(owner.kind, TypeKind::Slice | TypeKind::Str)
            || owner.kind.is_compatible(ty.kind)
        {
            Fit::Coerced
        } else {
            Fit::Loose
        };
        self.solve().ok()?;
        Some(Candidate { target, fit, reference, is_for_iterator })
    }

    pub fn has_method(&mut self, ty: &Type, name: &str) -> bool {
        !self.candidates(Position::START, ty, name).is_empty()
    }

    /// Lists the names of a type's own functions, for a suggestion.
    pub fn function_names(&mut self, ty: &Type) -> Vec<String> {
        let own = self
            .associated
            .iter()
            .filter(|known| known.owner == ty.kind)
            .map(|known| known.name.clone());
        let host = self
            .definitions
            .host_functions
            .values()
            .filter(|known| known.owner == ty.kind)
            .map(|known| known.name.to_owned());
        let natives = self
            .library
            .associated
            .iter()
            .filter(|(_, all)| all.iter().any(|(owner, _)| owner.includes(ty.kind)));
        let mut names: Vec<_> =
            own.chain(host).chain(natives.map(|(name, _)| name.clone())).collect();
        for name in self.library.methods.keys().filter(|_| !ty.kind.is_reference()) {
            if self
                .candidates(Position::START, ty, name)
                .iter()
                .any(|candidate| candidate.fit < Fit::Blanket)
            {
                names.push(name.clone());
            }
        }
        names.sort();
        names
    }
}
