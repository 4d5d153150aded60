//! A value while a script runs.

use std::sync::{Arc, LazyLock};

use bevy::prelude::{Entity, Reflect};

use super::iterators::Iter;
use crate::workbench::{
    tree::Function,
    types::{FloatKind, IntKind},
};

/// Copying one is cheap: its parts are shared until one copy is written to.
#[derive(Clone)]
pub enum Value {
    Bool(bool),
    Int(i128, IntKind),
    /// An `f32` is rounded after each operation.
    Float(f64, FloatKind),
    Text(Arc<str>),
    Entity(Entity),
    /// A tuple, list, struct or enum: the number of its variant, and its fields.
    Parts(usize, Arc<Vec<Value>>),
    /// A value of the app's whose insides the script cannot see.
    Opaque(Arc<dyn Reflect>),
    Place(Place),
    Iter(Box<Iter>),
    /// With the place of the first variable of the function that it was made in.
    Closure(Arc<Function>, usize),
    /// By its place in the machine's list.
    Query(usize),
}

/// Where a value is: a place on the machine's stack, and then an index for each level of fields.
#[derive(Clone)]
pub struct Place {
    pub root: usize,
    pub path: Vec<usize>,
}

impl Place {
    pub fn part(&self, index: usize) -> Self {
        Self { root: self.root, path: [&self.path[..], &[index]].concat() }
    }
}

static NO_PARTS: LazyLock<Arc<Vec<Value>>> = LazyLock::new(Arc::default);

/// The checker has seen to it that each of these gets the sort of value that it asks for.
impl Value {
    pub const NONE: usize = 0;
    pub const SOME: usize = 1;
    pub const OK: usize = 0;

    pub fn unit() -> Self {
        Self::variant(0, Vec::new())
    }

    pub fn variant(variant: usize, parts: Vec<Value>) -> Self {
        Self::Parts(variant, if parts.is_empty() { NO_PARTS.clone() } else { Arc::new(parts) })
    }

    /// A list, a tuple or a struct.
    pub fn list(parts: Vec<Value>) -> Self {
        Self::variant(0, parts)
    }

    pub fn option(value: Option<Value>) -> Self {
        Self::variant(usize::from(value.is_some()), Vec::from_iter(value))
    }

    pub fn result(value: Option<Value>) -> Self {
        Self::variant(usize::from(value.is_none()), vec![value.unwrap_or_else(Self::unit)])
    }

    pub fn size(number: usize) -> Self {
        Self::Int(number as i128, IntKind::USIZE)
    }

    pub fn float(number: f64, kind: FloatKind) -> Self {
        Self::Float(if kind == FloatKind::Single { f64::from(number as f32) } else { number }, kind)
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Self::Bool(true))
    }

    pub fn int(&self) -> i128 {
        if let Self::Int(number, _) = self { *number } else { 0 }
    }

    pub fn index(&self) -> usize {
        usize::try_from(self.int()).unwrap_or(usize::MAX)
    }

    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }

    pub fn variant_index(&self) -> usize {
        if let Self::Parts(variant, _) = self { *variant } else { 0 }
    }

    pub fn parts(&self) -> &[Value] {
        if let Self::Parts(_, parts) = self { parts } else { &[] }
    }

    /// What is in an `Option`.
    pub fn some(&self) -> Option<Value> {
        self.parts().first().cloned()
    }

    /// What is in an `Ok`.
    pub fn ok(&self) -> Option<Value> {
        self.some().filter(|_| self.variant_index() == Self::OK)
    }
}
