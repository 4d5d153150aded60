//! Places, such as `game.scores[0]`, and when two of them share memory.

use crate::ir::{Type, VariantIndex};

/// A variable, by its `LocalId`, or a value on its way through an expression.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Slot(pub usize);

/// A slot, and the way from it to a part of its value.
#[derive(Clone)]
pub struct Place {
    pub root: Slot,
    pub steps: Vec<Step>,
    pub ty: Type,
    /// What a message calls the place. It has no name unless its root is a variable of the script's.
    pub name: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    /// A field of a struct or a tuple or, with a variant, of an enum.
    Field(Option<VariantIndex>, usize),
    /// The value in a `Some` or an `Ok`.
    Wrapped,
    /// Any item of an array. Rust does not compare indices, so `a[0]` may be `a[1]`.
    AnyItem,
    /// A part that is not followed further, such as an item in a slice pattern.
    Unknown,
    /// The value in a `Box`, which owns it.
    Boxed,
    /// The `*` of a `&`.
    Shared,
    /// The `*` of a `&mut`.
    Unique,
}

impl Step {
    pub fn follows_reference(self) -> bool {
        matches!(self, Self::Shared | Self::Unique)
    }
}

impl Place {
    pub fn unnamed(root: Slot, ty: Type) -> Self {
        Self { root, steps: Vec::new(), ty, name: None }
    }

    pub fn then(mut self, step: Step, ty: Type) -> Self {
        self.steps.push(step);
        Self { ty, ..self }
    }

    /// Drops the first step that passes `test`, and all after it. The type stays as it was.
    pub fn cut_at(mut self, test: impl Fn(Step) -> bool) -> Self {
        self.steps = self.steps.into_iter().take_while(|&step| !test(step)).collect();
        self
    }

    /// Whether `other` is surely this place, or is reached through it.
    pub fn contains(&self, other: &Self) -> bool {
        self.root == other.root
            && other.steps.starts_with(&self.steps)
            && !self.steps.contains(&Step::Unknown)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.contains(other) || other.contains(self)
    }

    /// Whether `other` is reached through a reference that is stored in this place.
    pub fn points_to(&self, other: &Self) -> bool {
        self.contains(other)
            && other.steps.iter().skip(self.steps.len()).any(|step| step.follows_reference())
    }

    pub fn is_behind_reference(&self) -> bool {
        self.steps.iter().any(|step| step.follows_reference())
    }

    /// Whether its value can be moved away, leaving a hole in the root.
    pub fn is_movable(&self) -> bool {
        self.steps.iter().all(|step| matches!(step, Step::Field(..) | Step::Wrapped | Step::Boxed))
    }
}
