//! What a path in a type, an expression or a pattern stands for.

use super::{Item, Location, Member, Namespace};
use crate::{
    check::{Checked, Checker, FileKind, body::Target},
    diagnostics::{ErrorKind, Position},
    ir::*,
    syntax::{type_arguments, unsupported},
};

pub enum Resolution {
    Variable(LocalId),
    Constructor(Constructor),
    /// A function or a constant.
    Function {
        target: Target,
        owner: Option<Type>,
        type_arguments: Vec<Type>,
    },
    /// A method that is written as a function, such as `Option::is_some`, with the type before it.
    /// A trait in that position names no type.
    Method(Option<Type>, String),
    /// This type's `default`.
    Default(Type),
    /// This type's `from`.
    From(Type),
}

/// A struct, or a variant of an enum.
pub struct Constructor {
    pub ty: Type,
    pub index: VariantIndex,
    pub fields: Vec<Field>,
    pub is_enum: bool,
}

impl Checker<'_> {
    /// Resolves a path whose segments are all modules, but for the last.
    pub fn resolve_item(
        &mut self,
        segments: &[&syn::PathSegment],
        namespace: Namespace,
    ) -> Checked<Item> {
        let names: Vec<_> = segments.iter().map(|segment| segment.ident.to_string()).collect();
        let Some((name, modules)) = names.split_last() else {
            return Err(ErrorKind::TooComplex.at(Position::START));
        };
        self.body.latest_span = Some(segments[0].ident.span());
        let position = Position::of(&segments[0].ident);
        let is_script = matches!(self.scope.location, Location::Module(_));
        let found = match modules.split_first() {
            None => self.find(name, namespace),
            Some((first, rest)) => {
                let outermost = match self.find(first, Namespace::Types) {
                    Some(Item::Type(_)) => Item::External(vec!["std".to_owned(), first.clone()]),
                    // `egui` is no crate of the script's own, but a module of bevy_egui's.
                    None if first == "egui" && is_script => {
                        self.lint(
                            ErrorKind::MissingImport {
                                name: first.clone(),
                                path: "bevy_egui::egui".to_owned(),
                            }
                            .at(position),
                        );
                        Item::External(vec![first.clone()])
                    }
                    other => other.unwrap_or(Item::External(vec![first.clone()])),
                };
                let container = rest.iter().try_fold(outermost, |outer, inner| {
                    self.find_in(&outer, inner, Namespace::Types)
                });
                container.and_then(|container| self.find_in(&container, name, namespace))
            }
        };
        let item = match found {
            Some(item) => {
                self.check_visibility(position, name, Member::of(&item));
                item
            }
            None if let Some(error) = self.refusal_of(modules, name) => {
                return Err(error.at(position));
            }
            None if let Some((item, path)) = self.find_anywhere(modules, name, namespace) => {
                if self.check_visibility(position, name, Member::of(&item)) {
                    self.lint(
                        ErrorKind::MissingImport { name: names[0].clone(), path }.at(position),
                    );
                }
                item
            }
            None => return Err(self.unknown_name(modules, name).at(position)),
        };
        if let Item::Definition(id) = item
            && is_script
            && self.kind != FileKind::Program
            && self.definitions[id].has(Trait::ProgramOnly)
        {
            return Err(ErrorKind::ProgramOnly { name: name.clone() }.at(position));
        }
        Ok(item)
    }

    /// Resolves a path in an expression or a pattern.
    pub fn resolve_path(&mut self, path: &syn::Path) -> Checked<Resolution> {
        let segments = Vec::from_iter(&path.segments);
        if let Some(local) =
            path.get_ident().and_then(|name| self.body.find_variable(&name.to_string()))
        {
            return Ok(Resolution::Variable(local));
        }
        if let [.., owner, member] = segments[..]
            && let name = owner.ident.to_string()
            && (name.starts_with(char::is_uppercase) || TypeKind::primitive(&name).is_some())
        {
            return self.resolve_associated(&segments[..segments.len() - 1], member);
        }
        let item = self.resolve_item(&segments, Namespace::Values)?;
        let last = segments.last().ok_or_else(|| unsupported(path))?;
        let target = match item {
            Item::Template(id) => Target::Template(id),
            Item::Native(id) => Target::Native(id),
            Item::Variant(id, index) => {
                let ty = self.type_of_item(Item::Definition(id), last, true)?;
                return Ok(Resolution::Constructor(self.constructor(&ty, index)));
            }
            _ => {
                let ty = self.type_of_item(item, last, true)?;
                if self
                    .definitions
                    .of(self.shallow(&ty).kind)
                    .and_then(Definition::as_struct)
                    .is_none()
                {
                    return Err(ErrorKind::NotAValue { name: last.ident.to_string() }
                        .at(Position::of(path)));
                }
                return Ok(Resolution::Constructor(self.constructor(&ty, VariantIndex::FIRST)));
            }
        };
        let type_arguments = self.resolve_types(type_arguments(last)?)?;
        Ok(Resolution::Function { target, owner: None, type_arguments })
    }

    pub fn resolve_constructor(&mut self, path: &syn::Path) -> Checked<Constructor> {
        match self.resolve_path(path)? {
            Resolution::Constructor(constructor) => Ok(constructor),
            _ => Err(unsupported(path)),
        }
    }

    fn constructor(&self, ty: &Type, index: VariantIndex) -> Constructor {
        let ty = self.shallow(ty);
        let is_enum = self.definitions.of(ty.kind).is_some_and(|definition| definition.is_enum);
        Constructor { fields: self.definitions.fields_of(&ty, index), ty, index, is_enum }
    }

    /// Resolves a path such as `Direction::Left`, `Score::default` or `u8::MAX`.
    fn resolve_associated(
        &mut self,
        owner: &[&syn::PathSegment],
        member: &syn::PathSegment,
    ) -> Checked<Resolution> {
        let name = member.ident.to_string();
        let owner_segment = owner[owner.len() - 1];
        let owner_name = owner_segment.ident.to_string();
        let owner = match (owner_name.as_str(), name.as_str()) {
            ("Default", "default") => return Ok(Resolution::Default(self.fresh())),
            ("From", "from") => return Ok(Resolution::From(self.fresh())),
            ("Display" | "Debug", "fmt")
                if let Some(id) = self.library.macro_function(&owner_name.to_lowercase()) =>
            {
                return Ok(Resolution::Function {
                    target: Target::Native(id),
                    owner: None,
                    type_arguments: Vec::new(),
                });
            }
            ("AsRef" | "Clone" | "Into" | "ToString" | "Iterator" | "Ord" | "PartialOrd", _) => {
                return Ok(Resolution::Method(None, name));
            }
            _ if let Some(kind) = TypeKind::primitive(&owner_name) => kind.into(),
            _ => {
                let item = self.resolve_item(owner, Namespace::Types)?;
                let ty = self.type_of_item(item, owner_segment, true)?;
                self.shallow(&ty)
            }
        };
        self.resolve_member(owner, member)
    }

    /// Resolves a path that may start with a type in angle brackets, as `<[u8; 2]>::default` does.
    pub fn resolve_qualified(&mut self, syntax: &syn::ExprPath) -> Checked<Resolution> {
        match (&syntax.qself, syntax.path.segments.last()) {
            (Some(qualifier), Some(member)) => {
                let owner = self.resolve_type(&qualifier.ty)?;
                self.resolve_member(owner, member)
            }
            _ => self.resolve_path(&syntax.path),
        }
    }

    fn resolve_member(&mut self, owner: Type, member: &syn::PathSegment) -> Checked<Resolution> {
        let name = member.ident.to_string();
        let variants = self
            .definitions
            .of(owner.kind)
            .filter(|definition| definition.is_enum)
            .map(|definition| &definition.variants);
        if let Some(index) =
            variants.and_then(|variants| variants.iter().position(|variant| variant.name == name))
        {
            return Ok(Resolution::Constructor(
                self.constructor(&owner, VariantIndex(index as u32)),
            ));
        }
        let type_arguments = self.resolve_types(type_arguments(member)?)?;
        Ok(match (name.as_str(), self.associated_functions(owner.kind, &name).first()) {
            ("from", _) => Resolution::From(owner),
            (_, Some(&target)) => {
                self.check_target_visibility(Position::of(&member.ident), &name, target);
                Resolution::Function { target, owner: Some(owner), type_arguments }
            }
            ("from_str", _)
                if let Some(&[id]) = self.library.methods.get("parse").map(Vec::as_slice) =>
            {
                Resolution::Function {
                    target: Target::Native(id),
                    owner: None,
                    type_arguments: vec![owner],
                }
            }
            ("default", _) => Resolution::Default(owner),
            ("clone" | "to_string" | "to_owned", _) => Resolution::Method(None, name),
            _ if self.has_method(&owner, &name) => Resolution::Method(Some(owner), name),
            _ => return Err(self.unknown_member(&owner, &name).at(Position::of(&member.ident))),
        })
    }
}
