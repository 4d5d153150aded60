//! Types: those that are written, those that are inferred, their traits, and conversions between them.

mod coercions;
mod constraints;
mod inference;
mod mismatches;
mod obligations;
mod traits;
mod written;

pub use self::{
    constraints::{Constraint, Relation},
    inference::Inference,
    obligations::Obligation,
};
use super::{Checked, Checker};
use crate::{
    diagnostics::{ErrorKind, Position},
    ir::*,
};

impl Checker<'_> {
    /// Makes a type variable, which stands for a type that is yet to be inferred.
    pub fn fresh(&mut self) -> Type {
        self.body.inference.fresh(TypeClass::Any)
    }

    /// Replaces a type variable with what it is known to be. Its arguments are left as they are.
    pub fn shallow(&self, ty: &Type) -> Type {
        self.body.inference.shallow(ty)
    }

    pub fn kind_of(&self, value: &Expr) -> TypeKind {
        self.shallow(&value.ty).kind
    }

    /// Whether nothing at all is known of a type yet.
    pub fn is_unknown(&self, ty: &Type) -> bool {
        self.shallow(ty).kind.is_variable() && self.body.inference.class_of(ty) == TypeClass::Any
    }

    /// Returns a type with all that is known of it, and with `i32` or `f64` for an undecided number.
    pub fn resolved(&self, position: Position, ty: &Type) -> Checked<Type> {
        self.body
            .inference
            .resolve_with_defaults(ty)
            .ok_or_else(|| ErrorKind::TooComplex.at(position))
    }

    /// Writes a type for a message.
    pub fn type_name(&self, ty: &Type) -> String {
        let resolved = self.body.inference.resolve_with_defaults(ty);
        resolved.map_or_else(|| "…".to_owned(), |ty| ty.name(&self.definitions))
    }

    /// Requires two types to be the same.
    pub fn unify(&mut self, position: Position, found: &Type, expected: &Type) -> Checked<()> {
        if self.body.inference.unify(found, expected)
            || self.body.inference.unify_loosely(found, expected)
        {
            return Ok(());
        }
        Err(self.mismatch(found, expected).at(position))
    }

    /// Runs `attempt`, and then undoes all that it has inferred.
    pub fn probe<T>(&mut self, attempt: impl FnOnce(&mut Self) -> T) -> T {
        let snapshot = self.body.inference.snapshot();
        let obligation_count = self.body.obligations.len();
        let constraints = std::mem::take(&mut self.body.constraints);
        let result = attempt(self);
        self.body.inference.roll_back(snapshot);
        self.body.obligations.truncate(obligation_count);
        self.body.constraints = constraints;
        result
    }
}
