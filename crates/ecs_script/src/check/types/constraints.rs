//! Constraints say how one type follows from another. Each waits until enough is known to apply it.

use crate::{
    check::{Checked, Checker},
    diagnostics::{ErrorKind, Position},
    ir::*,
};

/// How `derived` follows from `source`.
pub struct Constraint {
    pub position: Position,
    pub source: Type,
    pub derived: Type,
    pub relation: Relation,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Relation {
    /// The source is the derived type, or a reference to it.
    MaybeRef,
    /// The source is a collection, and the derived type is what it is collected from.
    Collected,
    /// The same, but a list of values may also be filled from references to them.
    Extended,
    /// The derived type is the unsigned integer that is as wide as the source.
    Unsigned,
    /// The source is a query's data, and the derived type is what it gives for one entity.
    QueryItem { is_mutable: bool },
    /// The source is a tuple, and the derived type is its field at this index.
    Field(usize),
    /// The source is an `Option` or a `Result`, and the derived type is what `?` takes out of it.
    Tried,
    /// The derived type is the error of parsing a text as the source.
    ParseError,
}

impl Checker<'_> {
    /// Applies every constraint that can be applied by now.
    pub fn solve(&mut self) -> Checked<()> {
        while self.apply_first(Self::is_ready)? {}
        Ok(())
    }

    /// Applies all that are left at the end of a function, with a guess for what is still unknown.
    pub fn solve_all(&mut self) -> Checked<()> {
        while self.apply_first(Self::is_ready)? || self.apply_first(|_, _| true)? {}
        Ok(())
    }

    /// Returns a type whose kind is needed now, as a receiver's is.
    pub fn known(&mut self, ty: &Type) -> Checked<Type> {
        if self.shallow(ty).kind.is_variable() {
            self.solve()?;
        }
        if self.is_unknown(ty) {
            self.apply_first(|checker, waiting| {
                [&waiting.source, &waiting.derived]
                    .map(|side| checker.shallow(side))
                    .contains(&checker.shallow(ty))
            })?;
        }
        Ok(self.shallow(ty))
    }

    fn apply_first(&mut self, is_wanted: impl Fn(&Self, &Constraint) -> bool) -> Checked<bool> {
        let Some(index) =
            self.body.constraints.iter().position(|constraint| is_wanted(self, constraint))
        else {
            return Ok(false);
        };
        let constraint = self.body.constraints.remove(index);
        self.apply(constraint).map(|()| true)
    }

    fn is_ready(&self, constraint: &Constraint) -> bool {
        let source = self.shallow(&constraint.source).kind;
        match constraint.relation {
            Relation::MaybeRef
                if matches!(source, TypeKind::Ref | TypeKind::Str | TypeKind::Slice) =>
            {
                !self.is_unknown(&constraint.derived)
                    && !self.is_unknown(&self.body.inference.without_references(&constraint.source))
            }
            Relation::MaybeRef => !self.is_unknown(&constraint.source),
            _ => !source.is_variable(),
        }
    }

    fn apply(
        &mut self,
        Constraint { position, source, derived, relation }: Constraint,
    ) -> Checked<()> {
        let known = self.shallow(&source);
        let expected = match relation {
            Relation::MaybeRef if self.is_unknown(&derived) && known.kind == TypeKind::Str => {
                Type::str_reference()
            }
            Relation::MaybeRef if self.is_unknown(&derived) => known,
            Relation::MaybeRef => {
                let [source, derived] =
                    [&source, &derived].map(|ty| self.body.inference.without_references(ty));
                return self.unify(position, &source, &derived);
            }
            Relation::Extended
                if known.kind.is_list()
                    && !self.is_unknown(&known.inner())
                    && self.shallow(&known.inner()).kind != TypeKind::Ref =>
            {
                return self.unify(
                    position,
                    &self.body.inference.without_references(&derived),
                    &known.inner(),
                );
            }
            Relation::Collected | Relation::Extended => {
                return self.apply_collected(position, known, &derived);
            }
            Relation::Unsigned => match self.resolved(position, &known)?.kind {
                TypeKind::Int(int) => TypeKind::Int(int.unsigned()).into(),
                _ => known,
            },
            Relation::ParseError => self.parse_error(known.kind),
            Relation::QueryItem { is_mutable } => self.query_item_type(&known, is_mutable),
            Relation::Tried if matches!(known.kind, TypeKind::Option | TypeKind::Result) => {
                known.inner()
            }
            Relation::Tried if known.kind.is_variable() => {
                return Err(ErrorKind::NeedsAnnotation.at(position));
            }
            Relation::Tried => return Err(self.missing_trait(&known, "Try").at(position)),
            Relation::Field(index) => match known.arguments.get(index) {
                Some(field) => field.clone(),
                None => {
                    return Err(ErrorKind::NoMethod {
                        owner: "ParamSet".to_owned(),
                        name: format!("p{index}"),
                    }
                    .at(position));
                }
            },
        };
        self.unify(position, &derived, &expected)
    }

    /// Returns the error that `parse` gives for a kind of value.
    pub fn parse_error(&self, parsed: TypeKind) -> Type {
        let standard = || self.definitions.library_type("std", "ParseError").map(Type::from);
        self.associated_type(parsed, "Err").or_else(standard).unwrap_or_else(Type::unit)
    }

    fn apply_collected(
        &mut self,
        position: Position,
        collection: Type,
        item: &Type,
    ) -> Checked<()> {
        let expected = match (collection.kind, &collection.arguments[..]) {
            (TypeKind::Variable(_), _) => {
                self.lint(ErrorKind::NeedsCollection.at(position));
                return self.unify(position, &collection, &TypeKind::Vec.of([item.clone()]));
            }
            (TypeKind::String, _) => return Ok(()),
            // The first `None` or `Err` becomes the result.
            (TypeKind::Option | TypeKind::Result, [inner, error @ ..]) => {
                let derived = self.fresh();
                let wrapped =
                    collection.kind.of([derived.clone()].into_iter().chain(error.iter().cloned()));
                self.body.constraints.push(Constraint {
                    position,
                    source: inner.clone(),
                    derived,
                    relation: Relation::Collected,
                });
                wrapped
            }
            (TypeKind::Defined(_), [key, value]) => {
                TypeKind::Tuple.of([key.clone(), value.clone()])
            }
            (kind, [only]) if kind.is_list() || matches!(kind, TypeKind::Defined(_)) => {
                only.clone()
            }
            _ => return Err(self.missing_trait(&collection, "FromIterator").at(position)),
        };
        if self.shallow(item).kind == TypeKind::Ref
            && !self.is_unknown(&expected)
            && self.points_at(item, &expected)
            && !self.shallow(&expected).kind.is_text()
        {
            return Err(
                ErrorKind::CollectsReferences { expected: self.type_name(&expected) }.at(position)
            );
        }
        self.unify(position, item, &expected)?;
        if self.confuses_texts(item, &expected) {
            let [expected, found] = [&expected, item].map(|ty| self.type_name(ty));
            self.lint(ErrorKind::Mismatch { expected, found }.at(position));
        }
        Ok(())
    }
}
