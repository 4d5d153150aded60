//! Name resolution: modules, imports, and what a path stands for.

mod external;
mod imports;
mod modules;
mod paths;
mod privacy;
mod suggestions;

use std::rc::Rc;

use la_arena::Idx;

pub use self::{
    paths::{Constructor, Resolution},
    privacy::Member,
};
use super::items::TemplateId;
use crate::{diagnostics::Position, ir::*};

pub type ModuleId = Idx<Module>;

/// A `mod`, the file itself, or a block that has items of its own.
#[derive(Default)]
pub struct Module {
    pub parent: Option<ModuleId>,
    /// A block can name the items of its parent.
    pub is_block: bool,
    pub items: Vec<(String, Item)>,
    pub imports: Vec<Import>,
}

/// One name of a `use`.
pub struct Import {
    /// The path up to the name, or up to the `*`.
    prefix: Vec<String>,
    /// What that path stands for, once it is known.
    container: Option<Item>,
    /// The name in the container, and the name that it has here. A `*` has neither.
    names: Option<(String, String)>,
    position: Position,
}

/// Whatever has a name.
#[derive(Clone)]
pub enum Item {
    Module(ModuleId),
    /// A module of another crate, by its whole path.
    External(Vec<String>),
    Definition(DefinitionId),
    /// A primitive type, `Self`, or a type parameter.
    Type(Type),
    Alias(Rc<Alias>),
    Variant(DefinitionId, VariantIndex),
    /// A function or a constant that is written in Rust.
    Template(TemplateId),
    Native(NativeId),
}

pub struct Alias {
    pub syntax: syn::ItemType,
    pub scope: Scope,
}

/// As in Rust, a module or a type may have the same name as a function.
#[derive(Clone, Copy, PartialEq)]
pub enum Namespace {
    Types,
    Values,
}

/// Where a piece of syntax is written, which decides what its names stand for.
#[derive(Clone)]
pub struct Scope {
    pub location: Location,
    /// `Self` and the type parameters.
    pub types: Vec<(String, Type)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Location {
    Module(ModuleId),
    /// In a declaration of the library's, for the crate of this name.
    Library(&'static str),
}

impl Scope {
    pub fn of_module(module: ModuleId) -> Self {
        Self { location: Location::Module(module), types: Vec::new() }
    }

    pub fn of_library(crate_name: &'static str) -> Self {
        Self { location: Location::Library(crate_name), types: Vec::new() }
    }
}

impl Item {
    fn is_in(&self, namespace: Namespace) -> bool {
        match self {
            Self::Definition(_) | Self::Type(_) | Self::Alias(_) => true,
            Self::Module(_) | Self::External(_) => namespace == Namespace::Types,
            Self::Variant(..) | Self::Template(_) | Self::Native(_) => {
                namespace == Namespace::Values
            }
        }
    }
}
