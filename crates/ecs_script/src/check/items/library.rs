//! Reads the library's declarations, once for all scripts.

use std::collections::HashMap;

use syn::spanned::Spanned;

use super::definitions::attributes_of;
use crate::{
    check::{Checked, Checker, FileKind, names::Scope},
    diagnostics::Position,
    ir::*,
    syntax::{last_name, unsupported, with_syntax_tree},
};

/// The Rust text that declares some of the library's types, aliases and functions.
pub struct Declarations {
    pub crate_name: &'static str,
    pub module: &'static str,
    pub text: &'static str,
}

#[derive(Clone, Copy)]
pub struct NativeDeclaration {
    pub crate_name: &'static str,
    pub path: &'static str,
    pub signature: &'static str,
}

/// What the checker knows of the library.
#[derive(Default)]
pub struct Library {
    pub definitions: Definitions,
    /// The functions that are written in the interpreter's own Rust, by [`NativeId`].
    pub natives: Vec<NativeDeclaration>,
    pub(in crate::check) names: HashMap<String, Vec<LibraryName>>,
    pub(in crate::check) methods: HashMap<String, Vec<NativeId>>,
    /// The text of each method that is written in the subset itself.
    pub(in crate::check) written_methods: HashMap<String, Vec<String>>,
    pub(in crate::check) associated: HashMap<String, Vec<(Owner, NativeId)>>,
}

pub struct LibraryName {
    pub crate_name: &'static str,
    pub modules: Vec<String>,
    pub is_in_prelude: bool,
    pub item: LibraryItem,
}

pub enum LibraryItem {
    Type(DefinitionId),
    Variant(DefinitionId, VariantIndex),
    Native(NativeId),
    /// These two are kept as text, because a syntax tree cannot be shared between threads.
    Alias(String),
    Function(String),
}

/// The type, or the class of numbers, that a function belongs to.
pub enum Owner {
    Kind(TypeKind),
    Class(TypeClass),
}

impl Owner {
    pub fn includes(&self, kind: TypeKind) -> bool {
        match *self {
            Self::Kind(own) => own == kind,
            Self::Class(class) => class.contains(kind),
        }
    }
}

fn modules_of(path: &str) -> Vec<String> {
    let is_module = |name: &&str| !["", "std", "bevy", "bevy_egui", "egui"].contains(name);
    path.split("::").map(str::trim).filter(is_module).map(str::to_owned).collect()
}

impl Library {
    pub fn new(declarations: &[Declarations], natives: Vec<NativeDeclaration>) -> Checked<Self> {
        let texts =
            declarations.iter().map(|section| format!("mod section {{ {} }}\n", section.text));
        with_syntax_tree(&texts.collect::<String>(), |file: &syn::File| {
            let mut library = Self { natives, ..Self::default() };
            let mut types = Vec::new();
            for (section, module) in declarations.iter().zip(&file.items) {
                let syn::Item::Mod(syn::ItemMod { content: Some((_, items)), .. }) = module else {
                    continue;
                };
                for item in items {
                    types.extend(
                        library.declare(section, item)?.map(|id| (section.crate_name, id, item)),
                    );
                }
            }
            let mut checker =
                Checker::new(&library, library.definitions.clone(), FileKind::Program);
            for define in [Checker::define_parameters, Checker::define_library_type] {
                for &(crate_name, id, item) in &types {
                    checker.scope = Scope::of_library(crate_name);
                    define(&mut checker, id, item)?;
                }
            }
            library.definitions = checker.definitions;
            (0..library.natives.len()).for_each(|index| library.add_native(NativeId(index)));
            Ok(library)
        })
    }

    fn declare(
        &mut self,
        section: &Declarations,
        item: &syn::Item,
    ) -> Checked<Option<DefinitionId>> {
        let text = || item.span().source_text().unwrap_or_default();
        let (name, attributes, new) = match item {
            syn::Item::Type(alias) => (&alias.ident, &alias.attrs, LibraryItem::Alias(text())),
            syn::Item::Fn(function) if function.sig.receiver().is_some() => {
                self.written_methods
                    .entry(function.sig.ident.to_string())
                    .or_default()
                    .push(text());
                return Ok(None);
            }
            syn::Item::Fn(function) => {
                (&function.sig.ident, &function.attrs, LibraryItem::Function(text()))
            }
            syn::Item::Struct(syn::ItemStruct { ident, attrs, .. })
            | syn::Item::Enum(syn::ItemEnum { ident, attrs, .. }) => {
                let origin = Origin::Library { crate_name: section.crate_name };
                (
                    ident,
                    attrs,
                    LibraryItem::Type(self.definitions.declare(
                        &ident.to_string(),
                        origin,
                        Position::START,
                    )),
                )
            }
            _ => return Err(unsupported(item)),
        };
        let id = if let LibraryItem::Type(id) = new { Some(id) } else { None };
        let is_in_prelude = attributes.iter().any(|attribute| attribute.path().is_ident("prelude"));
        let mut add = |name: &syn::Ident, item| {
            let known = LibraryName {
                crate_name: section.crate_name,
                modules: modules_of(section.module),
                is_in_prelude,
                item,
            };
            self.names.entry(name.to_string()).or_default().push(known);
        };
        add(name, new);
        if let (syn::Item::Enum(item), Some(id)) = (item, id)
            && (name == "Option" || name == "Result")
        {
            (0..).zip(&item.variants).for_each(|(index, variant)| {
                add(&variant.ident, LibraryItem::Variant(id, VariantIndex(index)))
            });
        }
        Ok(id)
    }

    fn add_native(&mut self, id: NativeId) {
        let NativeDeclaration { crate_name, path, signature } = self.natives[id.0];
        let (before, name) = path
            .rsplit_once("::")
            .map_or(("", path), |(before, name)| (before.trim(), name.trim()));
        if before.is_empty()
            && signature
                .split_once('(')
                .is_some_and(|(_, rest)| rest.trim_start().starts_with("this"))
        {
            return self.methods.entry(name.to_owned()).or_default().push(id);
        }
        let declared = self
            .names
            .get(before)
            .into_iter()
            .flatten()
            .min_by_key(|known| known.crate_name != crate_name);
        let owner = match (before, declared.map(|known| &known.item)) {
            ("T", _) => Owner::Class(TypeClass::Any),
            ("I", _) => Owner::Class(TypeClass::Int),
            ("F", _) => Owner::Class(TypeClass::Float),
            ("N", _) => Owner::Class(TypeClass::Number),
            _ if let Some(kind) = TypeKind::primitive(before) => Owner::Kind(kind),
            (_, Some(&LibraryItem::Type(definition))) => {
                if name == "default" {
                    let definition = self.definitions.edit(definition);
                    definition.implementations.push((Trait::Default, Callee::Native(id)));
                    definition.traits.push(Trait::Default);
                }
                Owner::Kind(self.definitions[definition].kind)
            }
            _ => {
                let mut modules = modules_of(before);
                let is_in_prelude = modules.pop_if(|module| module == "prelude").is_some();
                let known = LibraryName {
                    crate_name,
                    modules,
                    is_in_prelude,
                    item: LibraryItem::Native(id),
                };
                return self.names.entry(name.to_owned()).or_default().push(known);
            }
        };
        self.associated.entry(name.to_owned()).or_default().push((owner, id));
    }

    /// Finds the function behind a macro.
    pub(in crate::check) fn macro_function(&self, name: &str) -> Option<NativeId> {
        self.names.get(name)?.iter().find_map(|known| match known.item {
            LibraryItem::Native(id) if known.modules == ["macros"] => Some(id),
            _ => None,
        })
    }

    /// Checks that every type in every signature is known, and returns what is wrong.
    #[cfg(test)]
    pub fn faulty_signatures(&self) -> Vec<String> {
        let mut checker = Checker::new(self, self.definitions.clone(), FileKind::Program);
        let faults = self.natives.iter().enumerate().filter_map(|(index, native)| {
            let error =
                checker.native_signature(Position::START, NativeId(index), None, &[]).err()?;
            Some(format!("{}{}: {}", native.path, native.signature, error.message()))
        });
        faults.collect()
    }
}

fn generics_of(item: &syn::Item) -> Vec<&syn::TypeParam> {
    match item {
        syn::Item::Struct(syn::ItemStruct { generics, .. })
        | syn::Item::Enum(syn::ItemEnum { generics, .. }) => generics.type_params().collect(),
        _ => Vec::new(),
    }
}

impl Checker<'_> {
    fn define_parameters(&mut self, id: DefinitionId, item: &syn::Item) -> Checked<()> {
        for parameter in generics_of(item) {
            let default =
                parameter.default.as_ref().map(|ty| self.resolve_item_type(ty)).transpose()?;
            self.definitions.edit(id).parameters.push(default);
        }
        Ok(())
    }

    fn define_library_type(&mut self, id: DefinitionId, item: &syn::Item) -> Checked<()> {
        let parameters = generics_of(item).into_iter().enumerate();
        self.scope.types = parameters
            .map(|(index, parameter)| {
                (parameter.ident.to_string(), TypeKind::Parameter(index).into())
            })
            .collect();
        self.define_type(id, item)?;
        for attribute in attributes_of(item) {
            let mut target = || {
                self.resolve_item_type(&attribute.parse_args().map_err(|_| unsupported(attribute))?)
            };
            match last_name(attribute.path()).as_str() {
                "opaque" => self.definitions.edit(id).variants.clear(),
                "deref" => self.definitions.edit(id).deref = Some(DerefTarget::Itself(target()?)),
                "pointer" => {
                    self.definitions.edit(id).deref = Some(DerefTarget::Pointee(target()?))
                }
                _ => {}
            }
        }
        let definition = self.definitions.edit(id);
        let unsized_form = match definition.kind {
            TypeKind::String => TypeKind::Str.into(),
            TypeKind::Vec => TypeKind::Slice.of([TypeKind::Parameter(0).into()]),
            _ => return Ok(()),
        };
        definition.deref = Some(DerefTarget::Itself(unsized_form));
        definition.traits.push(Trait::DerefMut);
        Ok(())
    }
}
