//! Looks a name up in other crates: those of the library, and the host's.
//!
//! Neither knows every path under which an item is re-exported. So an item is found by its crate and
//! its name, and the modules in between only choose among items of the same name.

use std::rc::Rc;

use super::{Alias, Item, Location, ModuleId, Namespace, Scope};
use crate::{
    check::{
        Checker, FileKind,
        items::{LibraryItem, LibraryName},
    },
    ir::*,
};

/// Returns the library's name for the crate that a path leads into.
pub fn library_crate(path: &[String]) -> Option<&'static str> {
    match path.first()?.as_str() {
        _ if path.iter().any(|module| module == "egui") => Some("egui"),
        "std" | "core" | "alloc" => Some("std"),
        "bevy" => Some("bevy"),
        "bevy_egui" => Some("bevy_egui"),
        _ => None,
    }
}

impl<'l> Checker<'l> {
    fn library_names(
        &self,
        name: &str,
        namespace: Namespace,
    ) -> impl Iterator<Item = &'l LibraryName> + use<'l> {
        let names = self.library.names.get(name).into_iter().flatten();
        names.filter(move |known| {
            namespace == Namespace::Values
                || matches!(known.item, LibraryItem::Type(_) | LibraryItem::Alias(_))
        })
    }

    fn library_item(&mut self, known: &LibraryName) -> Option<Item> {
        let scope = Scope::of_library(known.crate_name);
        Some(match known.item {
            LibraryItem::Type(id) => Item::Definition(id),
            LibraryItem::Variant(id, index) => Item::Variant(id, index),
            LibraryItem::Native(id) => Item::Native(id),
            LibraryItem::Alias(ref text) => {
                Item::Alias(Rc::new(Alias { syntax: syn::parse_str(text).ok()?, scope }))
            }
            LibraryItem::Function(ref text) => {
                Item::Template(self.declare_library_function(text, scope)?)
            }
        })
    }

    /// Looks up what needs no import: Rust's prelude, and the names of crates.
    pub(super) fn find_in_preludes(&mut self, name: &str, namespace: Namespace) -> Option<Item> {
        if namespace == Namespace::Types && matches!(name, "std" | "core" | "bevy" | "bevy_egui") {
            return Some(Item::External(vec![name.to_owned()]));
        }
        self.library_item(
            self.library_names(name, namespace)
                .find(|known| known.crate_name == "std" && known.is_in_prelude)?,
        )
    }

    /// The library's own declarations can name anything with no import.
    pub(super) fn find_for_library(
        &mut self,
        crate_name: &str,
        name: &str,
        namespace: Namespace,
    ) -> Option<Item> {
        let rank = |known: &&LibraryName| {
            (!(known.crate_name == "std" && known.is_in_prelude), known.crate_name != crate_name)
        };
        self.library_item(self.library_names(name, namespace).min_by_key(rank)?)
    }

    /// Looks up `path::name`.
    pub(super) fn find_external(
        &mut self,
        path: &[String],
        name: &str,
        namespace: Namespace,
    ) -> Option<Item> {
        if namespace == Namespace::Types && name.starts_with(char::is_lowercase) {
            return Some(Item::External([path, &[name.to_owned()]].concat()));
        }
        let shared_modules = |known: &&LibraryName| {
            known.modules.iter().filter(|module| path.contains(module)).count()
        };
        let candidates = self.library_names(name, namespace);
        let found = match library_crate(path) {
            // Bevy has its own `HashMap`, and passes on some other types of Rust's.
            Some(crate_name) => candidates
                .filter(|known| {
                    known.crate_name == crate_name
                        || (crate_name == "bevy" && known.crate_name == "std")
                })
                .min_by_key(|known| {
                    (known.crate_name != crate_name, std::cmp::Reverse(shared_modules(known)))
                }),
            None if matches!(self.scope.location, Location::Library(_)) => {
                candidates.min_by_key(|known| {
                    (std::cmp::Reverse(shared_modules(known)), known.crate_name != "std")
                })
            }
            None => {
                let id = self.find_host_type(name).filter(|&id| self.is_reached_by(id, path));
                return id.map(Item::Definition);
            }
        };
        self.library_item(found?)
    }

    /// Looks up a name that `use path::*` may have brought in.
    pub(super) fn find_by_glob(
        &mut self,
        path: &[String],
        name: &str,
        namespace: Namespace,
    ) -> Option<Item> {
        let last = path.last()?;
        let Some(crate_name) = library_crate(path) else {
            // A bare `Result` is Rust's own, unless the host's is imported by name.
            let id = self.find_host_type(name).filter(|_| name != "Result")?;
            let own_path: Vec<_> = self.definitions[id].host()?.path.split("::").collect();
            let may_be_re_exported = path.len() == 1 || last == "prelude" || own_path[0] != path[0];
            let is_exported = may_be_re_exported || own_path.contains(&last.as_str());
            return (is_exported && self.is_reached_by(id, path)).then_some(Item::Definition(id));
        };
        if name == "egui" && crate_name == "bevy_egui" {
            return self.find_external(path, name, namespace);
        }
        let is_exported = |known: &&LibraryName| match last.as_str() {
            "prelude" if crate_name == "bevy" => known.is_in_prelude,
            "consts" => known.modules.iter().all(|module| path.contains(module)),
            _ => crate_name != "std" || known.modules.contains(last),
        };
        let mut candidates =
            self.library_names(name, namespace).filter(|known| known.crate_name == crate_name);
        self.library_item(candidates.find(is_exported)?)
    }

    /// A plugin file may name one of the host's types by any path. A module must use the right one.
    fn is_reached_by(&self, id: DefinitionId, path: &[String]) -> bool {
        let is_reflected = self.definitions[id].host().is_some_and(|host| host.type_id.is_some());
        let is_module = matches!(self.kind, FileKind::Module { .. });
        !is_module || !is_reflected || self.public_modules(id) == path
    }

    /// Returns the crate and the outermost module of one of the host's types, which is taken to export it.
    fn public_modules(&self, id: DefinitionId) -> Vec<&'static str> {
        let definition = &self.definitions[id];
        let own_path = definition.host().map_or("", |host| host.path).split("::");
        own_path.take_while(|part| *part != definition.name).take(2).collect()
    }

    pub fn find_host_type(&self, name: &str) -> Option<DefinitionId> {
        let mut types = self.definitions.types.iter();
        types
            .find(|(_, definition)| definition.host().is_some() && definition.name == name)
            .map(|(id, _)| id)
    }

    /// Finds what a script probably means by a path that it has not imported, and the path to import.
    /// `modules` are what it has written before the name.
    pub(super) fn find_anywhere(
        &mut self,
        modules: &[String],
        name: &str,
        namespace: Namespace,
    ) -> Option<(Item, String)> {
        for (id, module) in self.modules.iter().filter(|(_, module)| !module.is_block) {
            if let Some((_, item)) =
                module.items.iter().find(|(known, item)| known == name && item.is_in(namespace))
            {
                return Some((item.clone(), format!("{}::{name}", self.module_path(id))));
            }
        }
        if let Some(id) = self.find_host_type(name) {
            let modules = self.public_modules(id).join("::");
            return Some((Item::Definition(id), format!("{modules}::{name}")));
        }
        let is_meant = |known: &&LibraryName| match modules.last() {
            Some(module) => known.modules.contains(module),
            None => name.starts_with(char::is_uppercase) || known.crate_name != "std",
        };
        let known = self.library_names(name, namespace).find(is_meant)?;
        let module = match known.crate_name {
            "egui" => "bevy_egui::egui".to_owned(),
            other => known
                .modules
                .iter()
                .fold(other.to_owned(), |path, module| format!("{path}::{module}")),
        };
        let path = match modules.first() {
            _ if known.is_in_prelude && known.crate_name == "bevy" => "bevy::prelude::*".to_owned(),
            Some(_) => module,
            None => format!("{module}::{name}"),
        };
        Some((self.library_item(known)?, path))
    }

    fn module_path(&self, module: ModuleId) -> String {
        let Some(parent) = self.modules[module].parent else {
            return "crate".to_owned();
        };
        let is_this =
            |(_, item): &&(String, Item)| matches!(item, Item::Module(id) if *id == module);
        let name = self.modules[parent].items.iter().find(is_this).map_or("", |(name, _)| name);
        format!("{}::{name}", self.module_path(parent))
    }
}
