//! What a query term means to Bevy: its access, and which entities it matches.

use bevy::ecs::{
    change_detection::{ComponentTicks, Tick},
    component::ComponentId,
    query::FilteredAccess,
};

use crate::{
    ir::{DataId, QueryTerm},
    run::ChangeFlags,
};

/// Why an entity does not match a query.
#[derive(Clone, Copy)]
pub enum Mismatch {
    Lacks(DataId),
    Has(DataId),
    NotChanged(DataId),
    NotAdded(DataId),
    NoAlternative,
}

/// Works out the same access as Bevy does for the compiled query.
pub fn access_of(term: &QueryTerm, id_of: &impl Fn(DataId) -> ComponentId) -> FilteredAccess {
    use QueryTerm::*;
    let mut access = FilteredAccess::matches_everything();
    match *term {
        Entity => {}
        Has(component) => access.access_mut().add_archetypal(id_of(component)),
        Read(component) | ReadWithTicks(component) | Changed(component) | Added(component) => {
            access.add_read(id_of(component))
        }
        Write(component) => access.add_write(id_of(component)),
        With(component) => access.and_with(id_of(component)),
        Without(component) => access.and_without(id_of(component)),
        Optional(ref inner) => access.extend_access(&access_of(inner, id_of)),
        Tuple(ref terms) => terms.iter().for_each(|term| access.extend(&access_of(term, id_of))),
        Or(ref terms) => {
            access = FilteredAccess::matches_nothing();
            for alternative in terms.iter().map(|term| access_of(term, id_of)) {
                access.append_or(&alternative);
                access.extend_access(&alternative);
            }
        }
    }
    access
}

/// Says why an entity does not match, if it does not. `find` gives `None` for a component it lacks.
pub fn find_mismatch(
    term: &QueryTerm,
    find: &impl Fn(DataId) -> Option<ChangeFlags>,
) -> Option<Mismatch> {
    use QueryTerm::*;
    match *term {
        Entity | Optional(_) | Has(_) => None,
        Read(id) | ReadWithTicks(id) | Write(id) | With(id) | Changed(id) | Added(id) => {
            match (term, find(id)) {
                (_, None) => Some(Mismatch::Lacks(id)),
                (Changed(_), Some(flags)) if !flags.is_changed => Some(Mismatch::NotChanged(id)),
                (Added(_), Some(flags)) if !flags.is_added => Some(Mismatch::NotAdded(id)),
                _ => None,
            }
        }
        Without(id) => find(id).map(|_| Mismatch::Has(id)),
        Tuple(ref terms) => terms.iter().find_map(|term| find_mismatch(term, find)),
        Or(ref terms) => {
            let all_fail = terms.iter().all(|term| find_mismatch(term, find).is_some());
            all_fail.then_some(Mismatch::NoAlternative)
        }
    }
}

/// A `With` filter gives no access to a component's ticks, and needs none, so they may be missing.
pub fn change_flags(ticks: Option<ComponentTicks>, since: Tick, now: Tick) -> ChangeFlags {
    ChangeFlags {
        is_added: ticks.is_some_and(|ticks| ticks.is_added(since, now)),
        is_changed: ticks.is_some_and(|ticks| ticks.is_changed(since, now)),
    }
}
