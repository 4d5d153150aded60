//! A query whose types are known only at run time.

use bevy::ecs::{component::ComponentId, query::FilteredAccess};

use super::definitions::Role;
use super::{
    definitions::Definitions,
    fault::{Fault, Position},
    types::{Kind, Type},
};

/// A part of a query. Each number is a component's place in the [`Definitions`].
#[derive(Clone)]
pub enum Term {
    Entity,
    Read(usize),
    Write(usize),
    Optional(Box<Term>),
    Has(usize),
    With(usize),
    Without(usize),
    Changed(usize),
    Added(usize),
    All(Vec<Term>),
    Any(Vec<Term>),
}

/// Why an entity does not match: the id of a message, and the component that it is about.
pub type Mismatch = (&'static str, usize);

/// Whether a component has been added, and whether it has changed, since the query last ran.
#[derive(Clone, Copy, Default)]
pub struct Freshness {
    pub is_added: bool,
    pub is_changed: bool,
}

/// The data and the filter of `Query<D, F>`.
pub fn terms(query: &Type, definitions: &Definitions, at: Position) -> Result<(Term, Term), Fault> {
    let reader = TermReader { definitions, at };
    let filter = query.arguments.get(1).cloned().unwrap_or_else(Type::unit);
    let (data, filter) = (reader.data(&query.inner())?, reader.filter(&filter)?);
    let mut fetched = Vec::new();
    data.for_each_fetched(&mut |component, is_written| fetched.push((component, is_written)));
    for (place, &(component, is_written)) in fetched.iter().enumerate() {
        if fetched[..place].iter().any(|other| other.0 == component && (other.1 || is_written)) {
            return Err(
                at.fault("script-twice-in-query", &[("name", &definitions.get(component).name)])
            );
        }
    }
    Ok((data, filter))
}

struct TermReader<'a> {
    definitions: &'a Definitions,
    at: Position,
}

impl TermReader<'_> {
    fn fault(&self, id: &'static str, wrong: &Type) -> Fault {
        self.at.fault(id, &[("name", &wrong.show(self.definitions))])
    }

    fn data(&self, data: &Type) -> Result<Term, Fault> {
        let inner = || component(&data.inner(), self.definitions, self.at);
        Ok(match data.kind {
            Kind::Entity => Term::Entity,
            Kind::Ref => Term::Read(inner()?),
            Kind::RefMut => Term::Write(inner()?),
            Kind::Has => Term::Has(inner()?),
            Kind::Option => Term::Optional(Box::new(self.data(&data.inner())?)),
            Kind::Tuple => {
                Term::All(data.arguments.iter().map(|it| self.data(it)).collect::<Result<_, _>>()?)
            }
            Kind::With | Kind::Without | Kind::Changed | Kind::Added | Kind::Or => {
                return Err(self.fault("script-filter-as-data", data));
            }
            _ => {
                component(data, self.definitions, self.at)?;
                return Err(self.fault("script-no-ampersand", data));
            }
        })
    }

    fn filter(&self, filter: &Type) -> Result<Term, Fault> {
        let inner = || component(&filter.inner(), self.definitions, self.at);
        let each =
            |list: &Type| list.arguments.iter().map(|it| self.filter(it)).collect::<Result<_, _>>();
        Ok(match filter.kind {
            Kind::With => Term::With(inner()?),
            Kind::Without => Term::Without(inner()?),
            Kind::Changed => Term::Changed(inner()?),
            Kind::Added => Term::Added(inner()?),
            Kind::Tuple => Term::All(each(filter)?),
            Kind::Or if filter.inner().kind == Kind::Tuple => Term::Any(each(&filter.inner())?),
            Kind::Named(_) => return Err(self.fault("script-not-a-filter", filter)),
            _ => return Err(self.at.fault("script-no-tuple", &[])),
        })
    }
}

/// The definition of `named`, if it is a component.
pub fn component(named: &Type, definitions: &Definitions, at: Position) -> Result<usize, Fault> {
    let id = match named.kind {
        Kind::Named(index) => match definitions.get(index).role {
            Some(Role::Component) => return Ok(index),
            Some(Role::Resource) => "script-is-a-resource",
            _ => "script-not-a-component",
        },
        Kind::Ref | Kind::RefMut | Kind::Entity => "script-needless-ampersand",
        _ => "script-not-a-component",
    };
    let name = if named.kind.is_pointer() { named.inner() } else { named.clone() };
    Err(at.fault(id, &[("name", &name.show(definitions))]))
}

/// What iterating gives for `data`. Without `is_mutable`, each `&mut` is only a `&`.
pub fn item_type(data: &Type, is_mutable: bool) -> Type {
    match data.kind {
        Kind::RefMut => if is_mutable { Kind::Mut } else { Kind::Ref }.of([data.inner()]),
        Kind::Has => Kind::Bool.plain(),
        Kind::Tuple | Kind::Option => {
            data.kind.of(data.arguments.iter().map(|it| item_type(it, is_mutable)))
        }
        _ => data.clone(),
    }
}

impl Term {
    /// Calls `visit` with each component that it fetches, and whether that may be written.
    pub fn for_each_fetched(&self, visit: &mut impl FnMut(usize, bool)) {
        match self {
            Self::Read(component) => visit(*component, false),
            Self::Write(component) => visit(*component, true),
            Self::Optional(term) => term.for_each_fetched(visit),
            Self::All(terms) => terms.iter().for_each(|term| term.for_each_fetched(visit)),
            _ => {}
        }
    }

    pub fn looks_at_ticks(&self) -> bool {
        match self {
            Self::Changed(_) | Self::Added(_) => true,
            Self::All(terms) | Self::Any(terms) => terms.iter().any(Self::looks_at_ticks),
            _ => false,
        }
    }

    /// The same access as Bevy works out for the compiled query.
    pub fn access(&self, id: &impl Fn(usize) -> ComponentId) -> FilteredAccess {
        let mut access = FilteredAccess::matches_everything();
        match self {
            Self::Entity => {}
            Self::Has(it) => access.access_mut().add_archetypal(id(*it)),
            Self::Read(it) | Self::Changed(it) | Self::Added(it) => access.add_read(id(*it)),
            Self::Write(it) => access.add_write(id(*it)),
            Self::With(it) => access.and_with(id(*it)),
            Self::Without(it) => access.and_without(id(*it)),
            Self::Optional(term) => access.extend_access(&term.access(id)),
            Self::All(terms) => terms.iter().for_each(|term| access.extend(&term.access(id))),
            Self::Any(terms) => {
                access = FilteredAccess::matches_nothing();
                for one in terms.iter().map(|term| term.access(id)) {
                    access.append_or(&one);
                    access.extend_access(&one);
                }
            }
        }
        access
    }

    /// Why an entity does not match, if it does not. `find` says what it has.
    pub fn mismatch(&self, find: &impl Fn(usize) -> Option<Freshness>) -> Option<Mismatch> {
        let unless = |component: usize, id, test: fn(Freshness) -> bool| match find(component) {
            Some(freshness) => (!test(freshness)).then_some((id, component)),
            None => Some(("query-lacks", component)),
        };
        match self {
            Self::Entity | Self::Optional(_) | Self::Has(_) => None,
            Self::Read(it) | Self::Write(it) | Self::With(it) => {
                unless(*it, "query-lacks", |_| true)
            }
            Self::Without(it) => find(*it).map(|_| ("query-has", *it)),
            Self::Changed(it) => unless(*it, "query-unchanged", |it| it.is_changed),
            Self::Added(it) => unless(*it, "query-not-new", |it| it.is_added),
            Self::All(terms) => terms.iter().find_map(|term| term.mismatch(find)),
            Self::Any(terms) => {
                let all: Option<Vec<_>> = terms.iter().map(|term| term.mismatch(find)).collect();
                Some(("query-none-of", all?.first().map_or(0, |first| first.1)))
            }
        }
    }
}
