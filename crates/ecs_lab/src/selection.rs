//! What the user is looking at: the open tab, the selection and the entity under the pointer.

use std::sync::Arc;

use bevy::{
    ecs::{archetype::Archetype, entity::EntityHashSet},
    prelude::*,
};
use serde::Deserialize;

use crate::{EcsLab, Pace, schedule::SystemInfo, world::DataKind};

#[derive(Default)]
pub struct PanelState {
    pub tab: Tab,
    pub experiments: ExperimentPage,
    pub workbench: WorkbenchPage,
    /// The entities that the typed query matches, while it is in view.
    pub matched: Option<EntityHashSet>,
    /// What was last clicked. A step clears it, so that the panel follows the step.
    pub selected: Option<Selection>,
    /// The entity that is being edited.
    pub entity: Option<Entity>,
    /// The entity under the pointer on the app's own picture.
    pub on_screen: Option<Entity>,
    /// The entity whose row is under the pointer in the table.
    pub in_table: Option<Entity>,
    /// What the table's rows must have in their names or components.
    pub filter: String,
    /// Steps of zoom away from the normal size.
    pub zoom: i32,
    /// On a small screen, the lesson's card has made way for a tab.
    pub is_lesson_folded: bool,
    /// The systems and the step's card are in view beside the tabs.
    pub is_wide: bool,
}

impl PanelState {
    /// The one entity that the panel is about just now, if there is one.
    pub fn chosen_entity(&self) -> Option<Entity> {
        let is_editing = self.tab == Tab::Experiments && self.experiments == ExperimentPage::Entity;
        self.in_table.or(self.entity.filter(|_| is_editing))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tab {
    #[default]
    Systems,
    Steps,
    Entities,
    Resources,
    Archetypes,
    Parallel,
    Experiments,
    Workbench,
    Lessons,
    /// How stepping differs from running.
    Differences,
    /// The tabs that there is no room for.
    More,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ExperimentPage {
    #[default]
    Systems,
    Entity,
    ChooseEntity,
    ChooseComponent,
    Resources,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum WorkbenchPage {
    Query,
    #[default]
    Code,
    Drafts,
}

/// A part of the panel, as a lesson's `look` names it.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    Pipeline,
    Steps,
    Source,
    Entities,
    Resources,
    Archetypes,
    Parallel,
    Experiments,
    Lessons,
    Query,
    Workbench,
}

impl Part {
    pub fn tab(self) -> Tab {
        match self {
            Self::Pipeline | Self::Source => Tab::Systems,
            Self::Steps => Tab::Steps,
            Self::Entities => Tab::Entities,
            Self::Resources => Tab::Resources,
            Self::Archetypes => Tab::Archetypes,
            Self::Parallel => Tab::Parallel,
            Self::Experiments => Tab::Experiments,
            Self::Lessons => Tab::Lessons,
            Self::Query | Self::Workbench => Tab::Workbench,
        }
    }
}

#[derive(Clone, PartialEq)]
pub enum Selection {
    System(Arc<SystemInfo>),
    Data(DataKind),
    Observer(String),
}

impl Selection {
    pub fn name(&self) -> &str {
        match self {
            Self::System(system) => &system.name,
            Self::Data(kind) => &kind.name,
            Self::Observer(name) => name,
        }
    }

    /// Whether this system's queries match the archetype, or the archetype has this component.
    pub fn highlights(&self, archetype: &Archetype) -> bool {
        match self {
            Self::System(system) => system.matches(|id| archetype.contains(id)),
            Self::Data(kind) => archetype.contains(kind.id),
            Self::Observer(_) => false,
        }
    }
}

impl EcsLab {
    /// The one thing that the list, the diagram, the step's card and the source are all about: what
    /// was clicked, or else the system of the step being shown.
    pub(crate) fn subject(&self) -> Option<Selection> {
        let stepped = self.stepped_system().cloned().map(Selection::System);
        self.panel.selected.clone().or(stepped)
    }

    /// The system of the step being shown, unless the schedule is running on.
    pub(crate) fn stepped_system(&self) -> Option<&Arc<SystemInfo>> {
        self.log.shown()?.system().filter(|_| self.pace != Pace::Running)
    }

    pub(crate) fn toggle(&mut self, selection: Selection) {
        self.panel.selected = Some(selection).filter(|it| self.panel.selected.as_ref() != Some(it));
    }
}
