//! What has no `pub` can be named only inside its own module.

use super::{Item, Location, ModuleId};
use crate::{
    check::{Checker, body::Target, items::TemplateId},
    diagnostics::{ErrorKind, Position},
    ir::*,
};

/// Whatever can be private.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Member {
    Definition(DefinitionId),
    Template(TemplateId),
    /// A field of a struct, by its index.
    Field(TypeKind, usize),
}

impl Member {
    pub fn of(item: &Item) -> Option<Self> {
        match *item {
            Item::Definition(id) => Some(Self::Definition(id)),
            Item::Template(id) => Some(Self::Template(id)),
            _ => None,
        }
    }
}

impl Checker<'_> {
    /// Lists a module and those around it, from the innermost. Blocks are left out.
    pub(super) fn named_ancestors(&self, module: ModuleId) -> impl Iterator<Item = ModuleId> {
        let ancestors = std::iter::successors(Some(module), |&inner| self.modules[inner].parent);
        ancestors.filter(|&ancestor| !self.modules[ancestor].is_block)
    }

    /// Records a member of the current module. Any form of `pub` counts as public.
    pub fn note_visibility(&mut self, member: Member, visibility: &syn::Visibility) {
        if let (Location::Module(module), syn::Visibility::Inherited) =
            (self.scope.location, visibility)
        {
            let home = self.named_ancestors(module).next().unwrap_or(module);
            self.private.insert(member, home);
        }
    }

    /// Notes in the IR which types and fields have no `pub`, since the host may use only the others.
    pub fn record_privacy(&mut self) {
        for member in self.private.keys() {
            match *member {
                Member::Definition(id) => self.definitions.edit(id).is_private = true,
                Member::Field(TypeKind::Defined(id), index) => {
                    let variants = &mut self.definitions.edit(id).variants;
                    if let Some(field) =
                        variants.first_mut().and_then(|only| only.fields.get_mut(index))
                    {
                        field.is_private = true;
                    }
                }
                _ => {}
            }
        }
    }

    pub(super) fn is_hidden(&self, member: Option<Member>, viewer: ModuleId) -> bool {
        let home = member.and_then(|member| self.private.get(&member));
        home.is_some_and(|home| self.named_ancestors(viewer).all(|ancestor| ancestor != *home))
    }

    pub fn is_hidden_here(&self, member: Option<Member>) -> bool {
        matches!(self.scope.location, Location::Module(viewer) if self.is_hidden(member, viewer))
    }

    /// Returns whether the member may be named here, and notes the mistake if it may not.
    pub fn check_visibility(
        &mut self,
        position: Position,
        name: &str,
        member: Option<Member>,
    ) -> bool {
        let is_hidden = self.is_hidden_here(member);
        if is_hidden {
            self.lint(ErrorKind::Private { name: name.to_owned() }.at(position));
        }
        !is_hidden
    }

    pub fn check_target_visibility(&mut self, position: Position, name: &str, target: Target) {
        if let Target::Template(id) = target {
            self.check_visibility(position, name, Some(Member::Template(id)));
        }
    }

    pub fn check_field_visibility(&mut self, position: Position, owner: TypeKind, index: usize) {
        let variant = self.definitions.of(owner).and_then(Definition::as_struct);
        if let Some(field) = variant.and_then(|variant| variant.fields.get(index)) {
            self.check_visibility(position, &field.name.clone(), Some(Member::Field(owner, index)));
        }
    }
}
