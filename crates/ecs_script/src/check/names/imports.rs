//! Finds a `use` that leads nowhere, and a standard trait that has no `use`.

use super::{Item, Member, ModuleId, Namespace};
use crate::{
    check::{Checker, FileKind},
    diagnostics::{ErrorKind, Position},
};

/// The modules of `std` whose traits a script may implement, each with those that are not in the prelude.
const TRAITS: [(&str, &str); 4] = [
    ("fmt", "Display Debug"),
    ("str", "FromStr"),
    ("error", "Error"),
    (
        "ops",
        "Index IndexMut Deref DerefMut Neg Not Add Sub Mul Div Rem AddAssign SubAssign MulAssign DivAssign",
    ),
];

/// Crates that tutorials use, and that the workbench does not have.
const OTHER_CRATES: [&str; 5] = ["rand", "fastrand", "itertools", "serde", "anyhow"];

impl Checker<'_> {
    pub fn check_imports(&mut self, module: ModuleId) {
        for index in 0..self.modules[module].imports.len() {
            let position = self.modules[module].imports[index].position;
            if let Some(error) = self.fault_of_import(module, index) {
                self.lint(error.at(position));
            }
        }
    }

    fn fault_of_import(&mut self, module: ModuleId, index: usize) -> Option<ErrorKind> {
        let import = &self.modules[module].imports[index];
        let container = import.container.clone()?;
        if let Item::External(path) = &container
            && let Some(first) = path.first().filter(|first| OTHER_CRATES.contains(&first.as_str()))
        {
            return (self.kind == FileKind::Program)
                .then(|| ErrorKind::NoCrate { name: first.clone() });
        }
        let (name, _) = import.names.clone()?;
        let found = [Namespace::Types, Namespace::Values]
            .map(|namespace| self.find_in(&container, &name, namespace));
        let mut found = found.iter().flatten().peekable();
        if found.peek().is_some() {
            return found
                .all(|item| self.is_hidden(Member::of(item), module))
                .then_some(ErrorKind::Private { name });
        }
        // The library lacks many real names, so only one that differs in its case is surely wrong.
        let is_standard = matches!(&container, Item::External(path) if path.first().is_some_and(|first| first == "std"));
        let is_meant = |known: &&String| {
            known.starts_with(char::is_uppercase)
                && known.contains(char::is_lowercase)
                && **known != name
                && known.eq_ignore_ascii_case(&name)
        };
        let similar = self
            .library
            .names
            .keys()
            .find(is_meant)
            .filter(|_| is_standard && name.contains(char::is_lowercase))?;
        Some(ErrorKind::Misspelt { name, similar: similar.clone() })
    }

    /// Whether any part of the file imports `name`, by itself or with all of its `module`.
    fn is_imported(&self, module: &str, name: &str) -> bool {
        let mut imports = self.modules.values().flat_map(|module| &module.imports);
        imports.any(|import| match &import.names {
            Some((original, alias)) => original == name || alias == name,
            None => import.prefix.last().is_some_and(|last| last == module),
        })
    }

    /// Notes a missing import of `std::module::name`, or of `std::name` if the module is `std`.
    pub fn require_import(&mut self, position: Position, module: &str, name: &str) {
        if !self.is_imported(module, name) {
            let path = if module == "std" {
                format!("std::{name}")
            } else {
                format!("std::{module}::{name}")
            };
            self.lint(ErrorKind::MissingImport { name: name.to_owned(), path }.at(position));
        }
    }

    /// Checks the path after `impl`.
    pub fn check_trait_import(&mut self, path: &syn::Path) {
        let Some(first) = path.segments.first() else { return };
        let name = first.ident.to_string();
        for (module, traits) in TRAITS {
            if name == module {
                self.require_import(Position::of(&first.ident), "std", module);
            } else if traits.split(' ').any(|known| known == name) {
                self.require_import(Position::of(&first.ident), module, &name);
            }
        }
    }
}
