//! Looks a name up in a script's modules and their imports.

use super::{Import, Item, Location, Member, ModuleId, Namespace};
use crate::{
    check::{Checker, FileKind},
    diagnostics::Position,
    ir::*,
};

/// An import may lead through a name that a later one brings in, so they are resolved this often.
const IMPORT_ROUNDS: usize = 3;
const MAX_VISITED: usize = 100;

/// Modules may import each other, so a search keeps a list of what it has looked for already.
type Visited = Vec<(ModuleId, String)>;

impl Checker<'_> {
    /// Adds the names of a `use` to a module.
    pub fn import(&mut self, module: ModuleId, tree: &syn::UseTree, mut prefix: Vec<String>) {
        let (name, alias) = match tree {
            syn::UseTree::Path(path) => {
                prefix.push(path.ident.to_string());
                return self.import(module, &path.tree, prefix);
            }
            syn::UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|tree| self.import(module, tree, prefix.clone()));
            }
            syn::UseTree::Glob(_) => {
                return self.modules[module].imports.push(Import {
                    prefix,
                    container: None,
                    names: None,
                    position: Position::of(tree),
                });
            }
            syn::UseTree::Name(name) => (name.ident.to_string(), None),
            syn::UseTree::Rename(rename) => {
                (rename.ident.to_string(), Some(rename.rename.to_string()))
            }
        };
        let name = if name == "self" { prefix.pop().unwrap_or(name) } else { name };
        let names = Some((name.clone(), alias.unwrap_or(name)));
        self.modules[module].imports.push(Import {
            prefix,
            container: None,
            names,
            position: Position::of(tree),
        });
    }

    /// Finds out what each import leads into. A path that starts with no known name is another crate's.
    pub fn resolve_imports(&mut self, modules: &[ModuleId]) {
        for round in 1..=IMPORT_ROUNDS {
            for &module in modules {
                for index in 0..self.modules[module].imports.len() {
                    let import = &self.modules[module].imports[index];
                    if import.container.is_none() {
                        let prefix = import.prefix.clone();
                        let outside =
                            (round == IMPORT_ROUNDS).then(|| Item::External(prefix.clone()));
                        self.modules[module].imports[index].container =
                            self.container(module, &prefix).or(outside);
                    }
                }
            }
        }
    }

    fn container(&mut self, module: ModuleId, path: &[String]) -> Option<Item> {
        // A plugin file stands for a module of the host's crate, so at its top `crate` is the host's root.
        let is_at_top = self.modules[module].parent.is_none();
        if path == ["crate"] && is_at_top && matches!(self.kind, FileKind::Plugin { .. }) {
            return Some(Item::External(path.to_vec()));
        }
        let (first, rest) = path.split_first()?;
        let outermost = self.find_from(module, first, Namespace::Types)?;
        rest.iter().try_fold(outermost, |outer, name| self.find_in(&outer, name, Namespace::Types))
    }

    /// Looks up the first name of a path.
    pub fn find(&mut self, name: &str, namespace: Namespace) -> Option<Item> {
        if let Some((_, ty)) = self.scope.types.iter().rfind(|(known, _)| known == name) {
            return Some(Item::Type(ty.clone()));
        }
        // After `use std::f32;` the name still stands for the type too.
        if namespace == Namespace::Types
            && let Some(kind) = TypeKind::primitive(name)
        {
            return Some(Item::Type(kind.into()));
        }
        match self.scope.location {
            Location::Module(module) => self.find_from(module, name, namespace),
            Location::Library(crate_name) => self.find_for_library(crate_name, name, namespace),
        }
    }

    fn find_from(
        &mut self,
        mut module: ModuleId,
        name: &str,
        namespace: Namespace,
    ) -> Option<Item> {
        loop {
            if let Some(item) = self.find_in_module(module, name, namespace, &mut Vec::new()) {
                return Some(item);
            }
            match self.modules[module].parent {
                Some(parent) if self.modules[module].is_block => module = parent,
                _ => return self.find_in_preludes(name, namespace),
            }
        }
    }

    /// Looks up a name that follows a `::`.
    pub fn find_in(&mut self, container: &Item, name: &str, namespace: Namespace) -> Option<Item> {
        self.find_in_container(container, name, namespace, &mut Vec::new())
    }

    fn find_in_container(
        &mut self,
        container: &Item,
        name: &str,
        namespace: Namespace,
        visited: &mut Visited,
    ) -> Option<Item> {
        match *container {
            Item::Module(module) => self.find_in_module(module, name, namespace, visited),
            Item::External(ref path) => self.find_external(path, name, namespace),
            Item::Definition(id)
                if self.definitions[id].is_enum && namespace == Namespace::Values =>
            {
                let index = self.definitions[id]
                    .variants
                    .iter()
                    .position(|variant| variant.name == name)?;
                Some(Item::Variant(id, VariantIndex(index as u32)))
            }
            _ => None,
        }
    }

    fn find_in_module(
        &mut self,
        module: ModuleId,
        name: &str,
        namespace: Namespace,
        visited: &mut Visited,
    ) -> Option<Item> {
        if matches!(name, "self" | "super" | "crate") {
            return self.relative_module(module, name).filter(|_| namespace == Namespace::Types);
        }
        if visited.len() == MAX_VISITED
            || visited.iter().any(|(seen, wanted)| *seen == module && wanted == name)
        {
            return None;
        }
        visited.push((module, name.to_owned()));
        let mut items = self.modules[module].items.iter();
        if let Some((_, item)) = items.find(|(known, item)| known == name && item.is_in(namespace))
        {
            return Some(item.clone());
        }

        let mut named = Vec::new();
        let mut globs = Vec::new();
        for Import { container, names, .. } in &self.modules[module].imports {
            match (container, names) {
                (Some(container), Some((original, alias))) if alias == name => {
                    named.push((container.clone(), original.clone()))
                }
                (Some(container), None) => globs.push(container.clone()),
                _ => {}
            }
        }
        for (container, original) in named {
            if let Some(item) = self.find_in_container(&container, &original, namespace, visited) {
                return Some(item);
            }
        }
        // The script's own modules are looked in first, then the host's, and then the library's.
        globs.sort_by_key(|glob| {
            if let Item::External(path) = glob {
                Some(super::external::library_crate(path).is_some())
            } else {
                None
            }
        });
        globs.iter().find_map(|glob| match glob {
            Item::External(path) => self.find_by_glob(path, name, namespace),
            // A `*` brings in only what the importing module may see.
            _ => self
                .find_in_container(glob, name, namespace, visited)
                .filter(|item| !self.is_hidden(Member::of(item), module)),
        })
    }

    fn relative_module(&self, module: ModuleId, name: &str) -> Option<Item> {
        let mut named = self.named_ancestors(module);
        let found = match name {
            "self" => named.next(),
            "super" => named.nth(1),
            _ => named.last(),
        };
        found.map(Item::Module)
    }
}
