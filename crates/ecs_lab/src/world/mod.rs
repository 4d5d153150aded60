//! Reading the World through reflection, as it is now or as it was, and editing it.

mod changes;
mod describe;
pub mod edit;
mod inspector;
mod scope;
mod snapshot;
mod view;

pub use self::{
    changes::{Change, ChangeGroup, Changes, Effect, new_messages},
    describe::{LINE_LENGTH, describe, describe_pair, first_field, is_collection},
    inspector::{Inspector, Selection},
    scope::Scope,
    snapshot::{Snapshot, Value, join},
    view::View,
};
