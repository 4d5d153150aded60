//! Whether a type has one of Rust's standard traits.

use crate::{
    check::{Checked, Checker},
    diagnostics::{ErrorKind, Position},
    ir::*,
};

impl Checker<'_> {
    /// Returns the part of `ty` that lacks a trait, if any does. `ty` must be resolved.
    pub fn part_without(&self, ty: &Type, wanted: Trait) -> Option<Type> {
        use Trait::*;
        let in_arguments =
            || ty.arguments.iter().find_map(|argument| self.part_without(argument, wanted));
        let has_it = match (ty.kind, wanted) {
            (TypeKind::Variable(_), Default | Display) => false,
            (
                TypeKind::Variable(_)
                | TypeKind::Never
                | TypeKind::Int(_)
                | TypeKind::Bool
                | TypeKind::Char,
                _,
            ) => true,
            (TypeKind::Float(_), _) => !matches!(wanted, Eq | Ord | Hash),
            (TypeKind::Str, _) => wanted != Copy,
            (TypeKind::Closure(_), _) => matches!(wanted, Clone | Copy | PartialEq | Debug),
            // What `char::to_uppercase` gives can be printed, and all iterators over `char` have one type here.
            (TypeKind::Iterator, Display) => ty.inner().kind == TypeKind::Char,
            (TypeKind::Iterator, _) => matches!(wanted, Clone | Debug),
            (TypeKind::Ref, Clone | Copy) | (TypeKind::Slice, Default) => true,
            // A query that only reads is no more than a shared reference to the World.
            (TypeKind::Query, Clone | Copy) => {
                !ty.inner().contains(&|kind| matches!(kind, TypeKind::RefMut | TypeKind::Mut))
            }
            (TypeKind::ChangeRef, Clone | Copy) => true,
            (kind, Default) if self.definitions.is_box(kind) => return in_arguments(),
            (TypeKind::Ref, Default) => matches!(ty.inner().kind, TypeKind::Str | TypeKind::Slice),
            (TypeKind::RefMut, Clone | Copy | Default)
            | (TypeKind::Slice, Copy)
            | (TypeKind::Array(None), Default) => false,
            (TypeKind::Tuple | TypeKind::Array(_) | TypeKind::Slice, Display) => false,
            _ => match self.definitions.of(ty.kind) {
                None => return in_arguments(),
                // Reflection does not tell which traits a type of the host's has, but for these two.
                Some(definition) if definition.host().is_some() => {
                    definition.has(wanted) || !matches!(wanted, Default | Display)
                }
                Some(definition) if definition.has(wanted) => {
                    return in_arguments().filter(|_| wanted != Default);
                }
                Some(_) => false,
            },
        };
        (!has_it).then(|| ty.clone())
    }

    /// Every value can be copied, compared and printed with `{:?}` here, so the lack of one of those
    /// traits is only a lint.
    pub fn check_trait(&mut self, position: Position, ty: &Type, wanted: Trait) -> Checked<()> {
        let Some(part) = self.part_without(ty, wanted) else {
            return Ok(());
        };
        let name = self.type_name(&part);
        let definition = self.definitions.of(part.kind);
        let error = match wanted {
            _ if part.kind.is_variable() => ErrorKind::NeedsAnnotation,
            Trait::Default => ErrorKind::NoDefault { name },
            Trait::Display if part.kind.is_pointer() => ErrorKind::PrintsPointer { name },
            Trait::Display => ErrorKind::NoDisplay { name },
            _ => {
                if definition.is_some_and(Definition::is_from_script) {
                    self.lint(
                        ErrorKind::MissingDerive { name, what: format!("{wanted:?}") }.at(position),
                    );
                } else if definition.is_none()
                    || matches!(part.kind, TypeKind::String | TypeKind::Vec)
                {
                    self.lint(self.missing_trait(&part, format!("{wanted:?}")).at(position));
                }
                return Ok(());
            }
        };
        Err(error.at(position))
    }
}
