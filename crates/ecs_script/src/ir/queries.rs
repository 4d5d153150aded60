//! A query whose types are known only at run time.

use super::DataId;

/// A part of a query's data or of its filter.
#[derive(Clone)]
pub enum QueryTerm {
    Entity,
    Read(DataId),
    /// `Ref<T>`, which reads a component and whether it has changed.
    ReadWithTicks(DataId),
    Write(DataId),
    Optional(Box<QueryTerm>),
    Has(DataId),
    With(DataId),
    Without(DataId),
    Changed(DataId),
    Added(DataId),
    Tuple(Vec<QueryTerm>),
    Or(Vec<QueryTerm>),
}

/// A component that a query hands to its system.
pub struct Fetch {
    pub component: DataId,
    pub is_mutable: bool,
}

impl QueryTerm {
    pub fn fetches(&self) -> Vec<Fetch> {
        match *self {
            Self::Read(component) | Self::ReadWithTicks(component) => {
                vec![Fetch { component, is_mutable: false }]
            }
            Self::Write(component) => vec![Fetch { component, is_mutable: true }],
            Self::Optional(ref term) => term.fetches(),
            Self::Tuple(ref terms) => terms.iter().flat_map(Self::fetches).collect(),
            _ => Vec::new(),
        }
    }

    pub fn uses_change_detection(&self) -> bool {
        match self {
            Self::Changed(_) | Self::Added(_) => true,
            Self::Tuple(terms) | Self::Or(terms) => terms.iter().any(Self::uses_change_detection),
            _ => false,
        }
    }

    /// Whether only an entity that has some particular component can match.
    pub fn requires_a_component(&self) -> bool {
        match self {
            Self::Entity | Self::Optional(_) | Self::Has(_) | Self::Without(_) => false,
            Self::Tuple(terms) => terms.iter().any(Self::requires_a_component),
            Self::Or(terms) => terms.iter().all(Self::requires_a_component),
            _ => true,
        }
    }
}
