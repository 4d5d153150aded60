//! The items of a file: modules, imports, types, `impl` blocks, constants and functions.
//!
//! An item may be used before the line that defines it, so the items are read three times: for their
//! names, then for their fields and `impl` blocks, and last for the bodies of the functions.

mod constants;
mod definitions;
mod functions;
mod impls;
mod library;

use std::rc::Rc;

pub use self::{
    functions::{Instance, Template, TemplateId, TemplateSyntax},
    impls::{Associated, AssociatedType},
    library::{Declarations, Library, LibraryItem, LibraryName, NativeDeclaration},
};
use super::{
    Checked, Checker, FileKind,
    names::{Alias, Item, Location, Member, Module, ModuleId, Namespace, Scope},
};
use crate::{
    diagnostics::{ErrorKind, Position},
    ir::*,
    syntax::{check_attributes, unsupported},
};

const MAX_DEFINITIONS: usize = 300;
const MAX_MODULES: usize = 200;

/// What the first reading leaves for the second.
#[derive(Default)]
struct Declared<'f> {
    modules: Vec<ModuleId>,
    types: Vec<(ModuleId, DefinitionId, &'f syn::Item)>,
    impls: Vec<(ModuleId, &'f syn::ItemImpl)>,
}

impl Checker<'_> {
    /// Checks every item, and returns the function that the file starts from.
    pub(super) fn file(&mut self, file: &syn::File) -> Checked<FunctionId> {
        check_attributes(&file.attrs)?;
        let (name, parameter_count, missing) = match self.kind {
            FileKind::Program => ("main", 0, ErrorKind::NoMain),
            FileKind::Plugin { .. } | FileKind::Module { .. } => ("plugin", 1, ErrorKind::NoPlugin),
        };
        // A plugin's other errors would only be the names that a program does not have.
        if matches!(self.kind, FileKind::Program) && !has_function(file, "main") {
            return Err(missing.at(Position::START));
        }
        if let Location::Module(root) = self.scope.location {
            self.items(root, &Vec::from_iter(&file.items))?;
        }
        self.check_waiting_functions()?;
        let entry = match self.find(name, Namespace::Values) {
            Some(Item::Template(id)) => self.templates[id].only_instance().zip(Some(id)),
            _ => None,
        };
        let (entry, template) = entry.ok_or(missing.clone().at(Position::START))?;
        if matches!(self.kind, FileKind::Module { .. })
            && self.private.contains_key(&Member::Template(template))
        {
            self.lint(ErrorKind::Private { name: name.to_owned() }.at(self.labels[entry].position));
        }
        let parameters = &self.functions[entry].parameters;
        if parameters.len() != parameter_count
            || parameters.iter().any(|(_, ty)| ty.name(&self.definitions) != "&mut App")
        {
            return Err(missing.at(self.labels[entry].position));
        }
        Ok(entry)
    }

    /// Reads the items of a module, and of the modules inside it, but for their functions' bodies.
    pub fn items(&mut self, module: ModuleId, items: &[&syn::Item]) -> Checked<()> {
        let first_template = self.templates.len();
        let outer = self.scope.clone();
        let mut declared = Declared::default();
        self.declare_items(module, items, &mut declared)?;
        self.resolve_imports(&declared.modules);
        declared.modules.iter().for_each(|&module| self.check_imports(module));
        for &(module, id, item) in &declared.types {
            self.scope = Scope::of_module(module);
            self.define_type(id, item)?;
        }
        self.refuse_recursive_types()?;
        for &(module, block) in &declared.impls {
            self.scope = Scope::of_module(module);
            self.declare_impl(block)?;
        }
        for id in Vec::from_iter(self.templates.iter().skip(first_template).map(|(id, _)| id)) {
            self.instantiate_if_not_generic(id);
        }
        for &(module, id, item) in &declared.types {
            self.scope = Scope::of_module(module);
            self.finish_type(id, item)?;
        }
        self.scope = outer;
        Ok(())
    }

    /// Makes the module for a `mod`, or for a block that has items.
    pub fn new_module(
        &mut self,
        position: Position,
        parent: ModuleId,
        is_block: bool,
    ) -> Checked<ModuleId> {
        if self.modules.len() > MAX_MODULES {
            return Err(ErrorKind::TooComplex.at(position));
        }
        Ok(self.modules.alloc(Module { parent: Some(parent), is_block, ..Module::default() }))
    }

    fn declare_items<'f>(
        &mut self,
        module: ModuleId,
        items: &[&'f syn::Item],
        declared: &mut Declared<'f>,
    ) -> Checked<()> {
        declared.modules.push(module);
        for item in items {
            let Some((name, new)) = self.declare(module, item, declared)? else { continue };
            self.scope = Scope::of_module(module);
            if let Some((member, visibility)) = Member::of(&new).zip(visibility_of(item)) {
                self.note_visibility(member, visibility);
            }
            let is_value = |item: &Item| matches!(item, Item::Template(_));
            let known = &mut self.modules[module].items;
            let text = name.to_string();
            if text != "_"
                && known
                    .iter()
                    .any(|(other, item)| text == *other && is_value(item) == is_value(&new))
            {
                return Err(ErrorKind::Duplicate { name: text }.at(Position::of(name)));
            }
            known.push((text, new));
        }
        Ok(())
    }

    /// Returns an item's name, and what it stands for.
    fn declare<'f>(
        &mut self,
        module: ModuleId,
        item: &'f syn::Item,
        declared: &mut Declared<'f>,
    ) -> Checked<Option<(&'f syn::Ident, Item)>> {
        use syn::Item::*;
        let scope = Scope::of_module(module);
        Ok(Some(match item {
            Use(import) => {
                check_attributes(&import.attrs)?;
                self.import(module, &import.tree, Vec::new());
                return Ok(None);
            }
            Impl(block) => {
                declared.impls.push((module, block));
                return Ok(None);
            }
            Mod(syn::ItemMod { attrs, .. }) | Fn(syn::ItemFn { attrs, .. })
                if attrs.iter().any(is_for_tests) =>
            {
                return Ok(None);
            }
            Mod(syn::ItemMod { attrs, ident, content: Some((_, items)), .. }) => {
                check_attributes(attrs)?;
                let inner = self.new_module(Position::of(ident), module, false)?;
                self.declare_items(inner, &Vec::from_iter(items), declared)?;
                (ident, Item::Module(inner))
            }
            Struct(syn::ItemStruct { ident, generics, .. })
            | Enum(syn::ItemEnum { ident, generics, .. }) => {
                if generics.type_params().next().is_some()
                    || generics.const_params().next().is_some()
                {
                    return Err(unsupported(generics));
                }
                if self.definitions.types.values().filter(|known| known.is_from_script()).count()
                    == MAX_DEFINITIONS
                {
                    return Err(ErrorKind::TooManyDefinitions { count: MAX_DEFINITIONS }
                        .at(Position::of(ident)));
                }
                let id = self.definitions.declare(
                    &ident.to_string(),
                    Origin::Script,
                    Position::of(ident),
                );
                declared.types.push((module, id, item));
                (ident, Item::Definition(id))
            }
            Type(alias) => {
                check_attributes(&alias.attrs)?;
                (&alias.ident, Item::Alias(Rc::new(Alias { syntax: alias.clone(), scope })))
            }
            Fn(function) => {
                let id = self.declare_function(
                    &function.attrs,
                    &function.sig,
                    &function.block,
                    item,
                    scope,
                )?;
                (&function.sig.ident, Item::Template(id))
            }
            Const(syn::ItemConst { attrs, ident, ty, expr, .. })
            | Static(syn::ItemStatic {
                attrs,
                ident,
                ty,
                expr,
                mutability: syn::StaticMutability::None,
                ..
            }) => (ident, Item::Template(self.declare_constant(attrs, ident, ty, expr, scope)?)),
            _ => return Err(unsupported(item)),
        }))
    }
}

fn has_function(file: &syn::File, name: &str) -> bool {
    file.items
        .iter()
        .any(|item| matches!(item, syn::Item::Fn(function) if function.sig.ident == name))
}

fn is_for_tests(attribute: &syn::Attribute) -> bool {
    attribute.path().is_ident("test")
        || attribute.path().is_ident("cfg")
            && attribute.parse_args::<syn::Ident>().is_ok_and(|condition| condition == "test")
}

fn visibility_of(item: &syn::Item) -> Option<&syn::Visibility> {
    match item {
        syn::Item::Const(item) => Some(&item.vis),
        syn::Item::Enum(item) => Some(&item.vis),
        syn::Item::Fn(item) => Some(&item.vis),
        syn::Item::Static(item) => Some(&item.vis),
        syn::Item::Struct(item) => Some(&item.vis),
        _ => None,
    }
}
