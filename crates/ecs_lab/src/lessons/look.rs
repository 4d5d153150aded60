//! The part of the panel that a step speaks of.

use bevy::prelude::*;

use super::Active;
use crate::{
    EcsLab,
    selection::{ExperimentPage, Part, Tab, WorkbenchPage},
    world::View,
};

pub struct Look {
    tab: Tab,
    page: Option<Page>,
}

enum Page {
    Experiments(ExperimentPage, Option<Entity>),
    Query,
    /// With the name of the task's draft, and what that starts as.
    Code(Option<(String, String)>),
}

impl Look {
    pub fn of(active: &Active, lab: &EcsLab, present: View) -> Option<Self> {
        let step = active.step()?;
        let part = step.code.as_ref().map(|_| Part::Workbench).or(step.look)?;
        // A prediction is about what the steps after it will do.
        let mut facts =
            active.lesson.steps[active.step_index..].iter().flat_map(|step| &step.until);
        let page = match part {
            Part::Experiments => facts.find_map(|fact| {
                Some(Page::Experiments(fact.experiment_page()?, fact.entity(present)))
            }),
            Part::Query => Some(Page::Query),
            Part::Workbench => Some(Page::Code(active.draft())),
            _ => None,
        };
        // A wide panel always shows the step's card, and so has room for the system's source too.
        Some(Self {
            tab: if lab.panel.is_wide && part == Part::Steps { Tab::Systems } else { part.tab() },
            page,
        })
    }

    pub fn is_shown(&self, lab: &EcsLab) -> bool {
        let panel = &lab.panel;
        let is_page_shown = match &self.page {
            Some(Page::Experiments(page, entity)) => {
                panel.experiments == *page && (entity.is_none() || panel.entity == *entity)
            }
            Some(Page::Query) => panel.workbench == WorkbenchPage::Query,
            #[cfg(feature = "workbench")]
            Some(Page::Code(draft)) => {
                panel.workbench == WorkbenchPage::Code
                    && draft.as_ref().is_none_or(|it| it.0 == lab.drafts.open_name())
            }
            _ => true,
        };
        panel.tab == self.tab && is_page_shown
    }

    pub fn show(self, lab: &mut EcsLab) {
        lab.panel.tab = self.tab;
        match self.page {
            Some(Page::Experiments(page, entity)) => {
                (lab.panel.experiments, lab.panel.entity) = (page, entity.or(lab.panel.entity))
            }
            Some(Page::Query) => lab.panel.workbench = WorkbenchPage::Query,
            #[cfg(feature = "workbench")]
            Some(Page::Code(draft)) => {
                lab.panel.workbench = WorkbenchPage::Code;
                if let Some((name, starter)) = draft {
                    lab.drafts.open_task(name, &starter);
                }
            }
            _ => {}
        }
    }
}
