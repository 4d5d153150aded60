//! Turning the panel to what a lesson or the workbench wants the user to see.

use std::mem;

use bevy::prelude::*;

use super::{
    state::{ExperimentPage, PanelState, Tab, WorkbenchPage},
    studio,
};
use crate::{
    lessons::{ActiveLesson, Course, Cue, Fact, Part, Subject},
    recording::with_view,
    resources::LabAccess,
    workbench::Drafts,
    world::{Inspector, View},
};

/// The place in the panel that a lesson's step speaks of.
pub enum Destination {
    Tab(Tab),
    Experiments(ExperimentPage, Option<Entity>),
    Workbench(WorkbenchPage),
}

pub fn follow_cues(world: &mut World) {
    if mem::take(&mut world.lab_mut().get_mut::<Drafts>().has_new_error) {
        world.lab_mut().get_mut::<PanelState>().show_editor();
    }
    for cue in mem::take(&mut world.lab_mut().get_mut::<Course>().cues) {
        let state = world.lab_mut().get_mut::<PanelState>();
        match cue {
            Cue::LessonBegun => {
                state.wants_focus = true;
                studio::leave(world.lab_mut());
            }
            Cue::ShowLessonList => state.tab = Tab::Lessons,
            Cue::ShowCard => state.is_lesson_folded = false,
            Cue::ShowStep => {
                state.is_lesson_folded = false;
                // A filter might hide the very rows that the step speaks of.
                state.filter.clear();
                show_step(world);
            }
        }
    }
}

fn show_step(world: &mut World) {
    let destination = with_view(world, |view| {
        let lab = view.world.lab();
        Destination::of(lab.get::<Course>().active.as_ref()?, lab.get(), view)
    });
    let state = world.lab_mut().get_mut::<PanelState>();
    match destination {
        Some(Destination::Tab(tab)) => state.tab = tab,
        Some(Destination::Experiments(page, entity)) => {
            state.tab = Tab::Experiments;
            state.experiments = page;
            let inspector = world.lab_mut().get_mut::<Inspector>();
            inspector.entity = entity.or(inspector.entity);
        }
        Some(Destination::Workbench(page)) => {
            state.tab = Tab::Workbench;
            state.workbench = page;
        }
        None => {}
    }
}

impl Destination {
    pub fn of(active: &ActiveLesson, state: &PanelState, present: View) -> Option<Self> {
        let step = active.step()?;
        let part = step.code.as_ref().map(|_| Part::Workbench).or(step.look)?;
        // A prediction is about what the steps after it will do.
        let mut facts =
            active.lesson.steps[active.step_index..].iter().flat_map(|step| &step.until);
        let place_of = |fact: &Fact| {
            Some(Self::Experiments(experiment_page(&fact.subject)?, fact.entity(present)))
        };
        Some(match part {
            Part::Experiments => facts.find_map(place_of).unwrap_or(Self::Tab(Tab::Experiments)),
            Part::Query => Self::Workbench(WorkbenchPage::Query),
            Part::Workbench => Self::Workbench(WorkbenchPage::Code),
            // A wide panel always shows the step's card, and so has room for the system's source too.
            Part::Steps if state.is_wide => Self::Tab(Tab::Systems),
            _ => Self::Tab(tab_of(part)),
        })
    }

    pub fn is_shown(&self, state: &PanelState, inspector: &Inspector) -> bool {
        match *self {
            Self::Tab(tab) => state.tab == tab,
            Self::Experiments(page, entity) => {
                let is_entity_shown = entity.is_none() || inspector.entity == entity;
                state.tab == Tab::Experiments && state.experiments == page && is_entity_shown
            }
            Self::Workbench(page) => state.tab == Tab::Workbench && state.workbench == page,
        }
    }
}

/// Where the user can change a fact's subject by hand.
fn experiment_page(subject: &Subject) -> Option<ExperimentPage> {
    match subject {
        Subject::Resource(_) => Some(ExperimentPage::Resources),
        Subject::Component { .. } => Some(ExperimentPage::Entity),
        Subject::Off | Subject::Order => Some(ExperimentPage::Systems),
        _ => None,
    }
}

pub fn tab_of(part: Part) -> Tab {
    match part {
        Part::Pipeline | Part::Source => Tab::Systems,
        Part::Steps => Tab::Steps,
        Part::Entities => Tab::Entities,
        Part::Resources => Tab::Resources,
        Part::Archetypes => Tab::Archetypes,
        Part::Parallel => Tab::Parallel,
        Part::Experiments => Tab::Experiments,
        Part::Lessons => Tab::Lessons,
        Part::Query | Part::Workbench => Tab::Workbench,
    }
}
