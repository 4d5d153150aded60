//! Type inference: a type that is not known yet is filled in by whatever it must equal.

use crate::workbench::types::{FloatKind, IntKind, Kind, Type};

/// A few lines of Rust can double a type's size many times over.
const MOST_PARTS: usize = 200;
const MOST_DEPTH: usize = 12;

/// What is known of a type that is otherwise unknown.
#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    Any,
    Number,
    Int,
    Float,
}

impl Class {
    pub fn has(self, kind: Kind) -> bool {
        matches!(
            (self, kind),
            (Self::Any, _)
                | (Self::Number | Self::Int, Kind::Int(_))
                | (Self::Number | Self::Float, Kind::Float(_))
        )
    }

    fn meet(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::Int, Self::Float) | (Self::Float, Self::Int) => None,
            (Self::Any, _) | (Self::Number, Self::Int | Self::Float) => Some(other),
            _ => Some(self),
        }
    }
}

#[derive(Default)]
pub struct Inference(Vec<(Class, Option<Type>)>);

impl Inference {
    pub fn fresh(&mut self, class: Class) -> Type {
        self.0.push((class, None));
        Kind::Unknown(self.0.len() - 1).plain()
    }

    /// The type with its outermost part filled in, if that is known.
    pub fn shallow(&self, its_type: &Type) -> Type {
        let mut its_type = its_type;
        while let Kind::Unknown(index) = its_type.kind
            && let Some(known) = &self.0[index].1
        {
            its_type = known;
        }
        its_type.clone()
    }

    pub fn class(&self, its_type: &Type) -> Class {
        match self.shallow(its_type).kind {
            Kind::Unknown(index) => self.0[index].0,
            Kind::Int(_) => Class::Int,
            Kind::Float(_) => Class::Float,
            _ => Class::Any,
        }
    }

    /// The type with all that is known filled in, unless it is too large.
    pub fn resolve(&self, its_type: &Type) -> Option<Type> {
        self.fill(its_type, false, 0, &mut { MOST_PARTS })
    }

    /// The same, with Rust's choice for a number that nothing has decided: `i32` or `f64`.
    pub fn with_defaults(&self, its_type: &Type) -> Option<Type> {
        self.fill(its_type, true, 0, &mut { MOST_PARTS })
    }

    fn fill(
        &self,
        its_type: &Type,
        has_defaults: bool,
        depth: usize,
        room: &mut usize,
    ) -> Option<Type> {
        *room = room.checked_sub(1).filter(|_| depth <= MOST_DEPTH)?;
        let its_type = self.shallow(its_type);
        if has_defaults && let Kind::Unknown(index) = its_type.kind {
            return Some(match self.0[index].0 {
                Class::Int | Class::Number => Kind::Int(IntKind::I32).plain(),
                Class::Float => Kind::Float(FloatKind::Double).plain(),
                Class::Any => its_type,
            });
        }
        let arguments =
            its_type.arguments.iter().map(|it| self.fill(it, has_defaults, depth + 1, room));
        Some(its_type.kind.of(arguments.collect::<Option<Vec<_>>>()?))
    }

    /// Makes the two types one, and returns whether they can be.
    pub fn unify(&mut self, a: &Type, b: &Type) -> bool {
        let mut waiting = vec![(a.clone(), b.clone())];
        for _ in 0..MOST_PARTS {
            let Some((a, b)) = waiting.pop() else {
                return true;
            };
            let (a, b) = (self.shallow(&a), self.shallow(&b));
            let is_possible = match (a.kind, b.kind) {
                // The newer one points at the older, which keeps chains short.
                (Kind::Unknown(first), Kind::Unknown(second)) if first < second => {
                    self.bind(second, a)
                }
                (Kind::Unknown(index), _) => a.kind == b.kind || self.bind(index, b),
                (_, Kind::Unknown(index)) => self.bind(index, a),
                _ => {
                    waiting.extend(a.arguments.iter().cloned().zip(b.arguments.iter().cloned()));
                    a.kind.is_same(b.kind) && a.arguments.len() == b.arguments.len()
                }
            };
            if !is_possible {
                return false;
            }
        }
        waiting.is_empty()
    }

    fn bind(&mut self, index: usize, known: Type) -> bool {
        let class = self.0[index].0;
        if let Kind::Unknown(other) = known.kind {
            let Some(both) = class.meet(self.0[other].0) else {
                return false;
            };
            self.0[other].0 = both;
        } else if !class.has(known.kind)
            || self
                .resolve(&known)
                .is_none_or(|it| it.contains(&|kind| kind == Kind::Unknown(index)))
        {
            return false;
        }
        self.0[index].1 = Some(known);
        true
    }
}
