//! Reading the World through reflection: now, or as it was.

mod changes;
mod data_kind;
mod describe;
mod scope;
mod snapshot;
pub mod values;
mod view;

#[cfg(feature = "workbench")]
pub use self::scope::is_the_apps_entity;
pub use self::{
    changes::{Change, ChangeGroup, Changes, Effect},
    data_kind::{DataKind, Role},
    describe::describe,
    scope::Scope,
    snapshot::{Snapshot, join},
    view::View,
};
