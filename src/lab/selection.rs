//! What the student is looking at: the open tab, the selection and the cell under the pointer.

use std::sync::Arc;

use bevy::prelude::*;
use serde::Deserialize;

use super::{
    pipeline::{DataKind, SystemInfo},
    snapshot::{Row, lookup},
};
use crate::rules::Coord;

#[derive(Resource, Default)]
pub struct PanelState {
    pub part: Part,
    pub selected: Option<Selection>,
    /// The cell under the pointer on the board.
    pub on_board: Option<Coord>,
    /// The cell whose row is under the pointer in the table.
    pub in_table: Option<Coord>,
}

/// A part of the panel.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    Pipeline,
    #[default]
    Steps,
    Source,
    Entities,
    Resources,
    Archetypes,
    Experiments,
    Lessons,
}

impl Part {
    /// The first two are always in view when there is room.
    pub const ALL: [(Self, &str); 8] = [
        (Self::Pipeline, "lab-pipeline"),
        (Self::Steps, "lab-steps"),
        (Self::Lessons, "lab-lessons"),
        (Self::Source, "lab-source"),
        (Self::Entities, "lab-entities"),
        (Self::Resources, "lab-resources"),
        (Self::Archetypes, "lab-archetypes"),
        (Self::Experiments, "lab-experiments"),
    ];
}

#[derive(Clone)]
pub enum Selection {
    System(Arc<SystemInfo>),
    DataKind(DataKind),
}

impl Selection {
    pub fn name(&self) -> &str {
        match self {
            Self::System(system) => &system.name,
            Self::DataKind(kind) => &kind.name,
        }
    }

    /// Whether this system's queries match `row`, or `row` has this component.
    fn highlights(&self, row: &Row) -> bool {
        let has = |id| lookup(&row.values, id).is_some();
        match self {
            Self::System(system) => system.matches(has),
            Self::DataKind(kind) => has(kind.id),
        }
    }
}

impl PanelState {
    pub fn is_selected(&self, name: &str) -> bool {
        self.selected.as_ref().is_some_and(|it| it.name() == name)
    }

    pub fn toggle(&mut self, selection: Selection) {
        self.selected = (!self.is_selected(selection.name())).then_some(selection);
    }

    pub fn highlights(&self, row: &Row) -> bool {
        self.selected.as_ref().is_some_and(|it| it.highlights(row))
    }
}
