//! Turns the type `Query<D, F>` into terms, and explains the usual mistakes in one.

use crate::{
    check::{
        Checked, Checker, FileKind, Library,
        names::{Item, Location},
    },
    diagnostics::{ErrorKind, Position},
    ir::*,
    syntax::with_syntax_tree,
};

/// Checks a query that stands alone, outside any script. It returns the data and the filter as one.
pub fn check_query(
    text: &str,
    library: &Library,
    definitions: &mut Definitions,
) -> Checked<QueryTerm> {
    with_syntax_tree(text, |syntax: &syn::Type| {
        let mut checker =
            Checker::new(library, definitions.clone(), FileKind::Plugin { schedules: Vec::new() });
        // The types of the running script and of the host need no import here.
        if let Location::Module(root) = checker.scope.location {
            let named = definitions
                .types
                .iter()
                .rev()
                .filter(|(_, known)| !matches!(known.origin, Origin::Library { .. }));
            checker.modules[root]
                .items
                .extend(named.map(|(id, known)| (known.name.clone(), Item::Definition(id))));
        }
        let position = Position::of(syntax);
        let ty = checker.resolve_item_type(syntax)?;
        if ty.kind != TypeKind::Query {
            return Err(ErrorKind::NotAQuery.at(position));
        }
        let terms = checker.query_terms(position, &ty)?;
        *definitions = checker.definitions;
        Ok(QueryTerm::Tuple(terms.into()))
    })
}

impl Checker<'_> {
    /// Returns the data and the filter of a `Query`.
    pub(super) fn query_terms(
        &mut self,
        position: Position,
        query: &Type,
    ) -> Checked<[QueryTerm; 2]> {
        let data = self.data_term(position, &query.argument(0))?;
        let filter = self.filter_term(position, &query.argument(1))?;
        let fetches = data.fetches();
        for (index, fetch) in fetches.iter().enumerate() {
            let conflicts = |earlier: &Fetch| {
                earlier.component == fetch.component && (earlier.is_mutable || fetch.is_mutable)
            };
            if fetches[..index].iter().any(conflicts) {
                return Err(ErrorKind::DuplicateInQuery {
                    name: self.definitions.data_name(fetch.component),
                }
                .at(position));
            }
        }
        Ok([data, filter])
    }

    fn data_term(&mut self, position: Position, ty: &Type) -> Checked<QueryTerm> {
        use TypeKind::{Added, Changed, Or, With, Without};
        let inner = ty.inner();
        Ok(match ty.kind {
            TypeKind::Entity => QueryTerm::Entity,
            TypeKind::Ref => QueryTerm::Read(self.component(position, &inner)?),
            TypeKind::ChangeRef => QueryTerm::ReadWithTicks(self.component(position, &inner)?),
            TypeKind::RefMut | TypeKind::Mut => QueryTerm::Write(self.component(position, &inner)?),
            TypeKind::Has => QueryTerm::Has(self.component(position, &inner)?),
            TypeKind::Option => QueryTerm::Optional(Box::new(self.data_term(position, &inner)?)),
            TypeKind::Tuple => QueryTerm::Tuple(
                ty.arguments
                    .iter()
                    .map(|part| self.data_term(position, part))
                    .collect::<Checked<_>>()?,
            ),
            With | Without | Changed | Added | Or => {
                return Err(ErrorKind::FilterAsData { name: self.type_name(ty) }.at(position));
            }
            _ => {
                self.component(position, ty)?;
                return Err(ErrorKind::MissingAmpersand { name: self.type_name(ty) }.at(position));
            }
        })
    }

    fn filter_term(&mut self, position: Position, ty: &Type) -> Checked<QueryTerm> {
        let inner = ty.inner();
        let filters = |checker: &mut Self, tuple: &Type| {
            tuple
                .arguments
                .iter()
                .map(|part| checker.filter_term(position, part))
                .collect::<Checked<_>>()
        };
        Ok(match ty.kind {
            TypeKind::With => QueryTerm::With(self.component(position, &inner)?),
            TypeKind::Without => QueryTerm::Without(self.component(position, &inner)?),
            TypeKind::Changed => QueryTerm::Changed(self.component(position, &inner)?),
            TypeKind::Added => QueryTerm::Added(self.component(position, &inner)?),
            TypeKind::Tuple => QueryTerm::Tuple(filters(self, ty)?),
            TypeKind::Or if inner.kind == TypeKind::Tuple => QueryTerm::Or(filters(self, &inner)?),
            TypeKind::Defined(_) => {
                return Err(ErrorKind::NotAFilter { name: self.type_name(ty) }.at(position));
            }
            _ => return Err(ErrorKind::MissingTuple.at(position)),
        })
    }

    /// Returns the id of `ty`, which must be a component.
    pub fn component(&mut self, position: Position, ty: &Type) -> Checked<DataId> {
        let name = self.type_name(&if ty.kind.is_pointer() { ty.inner() } else { ty.clone() });
        let error = match (ty.kind, self.definitions.role_of(ty)) {
            _ if ty.contains(&TypeKind::is_variable) => ErrorKind::NeedsAnnotation,
            (_, Some(Role::Component)) => {
                return Ok(self.definitions.data_id(ty, Role::Component, position));
            }
            (_, Some(Role::Resource)) => ErrorKind::IsAResource { name },
            (TypeKind::Ref | TypeKind::RefMut | TypeKind::Entity, _) => {
                ErrorKind::NeedlessAmpersand { name }
            }
            (TypeKind::Closure(Some(id)), _) => {
                ErrorKind::NotCalled { name: self.labels[id].name.clone() }
            }
            _ => ErrorKind::NotAComponent { name },
        };
        Err(error.at(position))
    }

    /// Returns the type that a query gives for each entity. Without `is_mutable`, a `&mut` gives a `&`.
    pub fn query_item_type(&self, data: &Type, is_mutable: bool) -> Type {
        let data = self.shallow(data);
        match data.kind {
            TypeKind::RefMut | TypeKind::Mut if is_mutable => TypeKind::Mut.of([data.inner()]),
            TypeKind::RefMut | TypeKind::Mut => TypeKind::Ref.of([data.inner()]),
            TypeKind::Has => Type::bool(),
            TypeKind::Tuple | TypeKind::Option => data
                .kind
                .of(data.arguments.iter().map(|part| self.query_item_type(part, is_mutable))),
            _ => data,
        }
    }
}
