//! What a lesson can check: statements such as `ball Speed = 2.00`, read off the real World.

use bevy::prelude::*;
use serde::Deserialize;

use crate::{
    EcsLab, Pace,
    schedule::Stepper,
    selection::ExperimentPage,
    world::{DataKind, View},
};

/// `SUBJECT = VALUE` or `SUBJECT != VALUE`, with values written as the lab shows them.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Fact {
    subject: Subject,
    equal: bool,
    value: String,
}

enum Subject {
    Resource(String),
    Component { entity: String, kind: String },
    Pace,
    Selected,
    Off,
    Order,
    Ran,
}

impl TryFrom<String> for Fact {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (left, value) =
            text.split_once('=').ok_or_else(|| format!("{text:?} has no = or !="))?;
        let subject = match *left.trim_end_matches('!').split_whitespace().collect::<Vec<_>>() {
            ["lab", "pace"] => Subject::Pace,
            ["lab", "selected"] => Subject::Selected,
            ["lab", "off"] => Subject::Off,
            ["lab", "order"] => Subject::Order,
            ["lab", "ran"] => Subject::Ran,
            ["lab", ..] => {
                return Err(format!(
                    "{text:?}: after `lab` comes pace, selected, off, order or ran"
                ));
            }
            [kind] => Subject::Resource(kind.to_owned()),
            [entity, kind] => {
                Subject::Component { entity: entity.to_lowercase(), kind: kind.to_owned() }
            }
            _ => {
                return Err(format!(
                    "{text:?}: write a resource, or an entity's name and a component, before the ="
                ));
            }
        };
        let value = value.trim_start_matches('=').split_whitespace().collect::<Vec<_>>().join(" ");
        Ok(Self { subject, equal: !left.ends_with('!'), value })
    }
}

impl Fact {
    pub fn holds(&self, lab: &EcsLab, view: View) -> bool {
        let found = self.found(lab, view).unwrap_or_else(|| "none".to_owned());
        found.eq_ignore_ascii_case(&self.value) == self.equal
    }

    /// The component or resource that it speaks of.
    pub fn kind(&self) -> Option<&str> {
        match &self.subject {
            Subject::Resource(kind) | Subject::Component { kind, .. } => Some(kind),
            _ => None,
        }
    }

    /// The entity that it speaks of.
    pub fn entity(&self, view: View) -> Option<Entity> {
        let Subject::Component { entity: name, .. } = &self.subject else {
            return None;
        };
        let is_named =
            |&it: &Entity| view.get::<Name>(it).is_some_and(|it| it.to_lowercase() == *name);
        view.entities().into_iter().map(|(entity, _)| entity).find(is_named)
    }

    /// Where the user can make it true by hand.
    pub fn experiment_page(&self) -> Option<ExperimentPage> {
        match self.subject {
            Subject::Resource(_) => Some(ExperimentPage::Resources),
            Subject::Component { .. } => Some(ExperimentPage::Entity),
            Subject::Off | Subject::Order => Some(ExperimentPage::Systems),
            Subject::Pace | Subject::Selected | Subject::Ran => None,
        }
    }

    fn found(&self, lab: &EcsLab, view: View) -> Option<String> {
        let named = |name: &str, is_component: bool| {
            let is_it =
                |kind: &&DataKind| *kind.name == *name && kind.is_component() == is_component;
            view.scope.kinds.iter().find(is_it)
        };
        let planned = |only_off: bool| {
            let names: Vec<_> = (view.world.resource::<Stepper>().plan.iter())
                .filter(|planned| !planned.system.is_sync_point)
                .filter(|planned| !only_off || !planned.on)
                .map(|planned| planned.system.name.as_str())
                .collect();
            (!names.is_empty()).then(|| names.join(" "))
        };
        match &self.subject {
            Subject::Resource(kind) => view.resource_text(named(kind, false)?),
            Subject::Component { kind, .. } => {
                let value = view.text(self.entity(view)?, named(kind, true)?)?;
                Some(if value.is_empty() { "yes".to_owned() } else { value })
            }
            Subject::Pace => Some(match lab.pace {
                Pace::Running => "running".to_owned(),
                Pace::Slow => "slow".to_owned(),
                Pace::Paused => "paused".to_owned(),
            }),
            Subject::Selected => lab.panel.selected.as_ref().map(|it| it.name().to_owned()),
            Subject::Off => planned(true),
            Subject::Order => planned(false),
            Subject::Ran => lab.log.shown()?.system().map(|system| system.name.clone()),
        }
    }
}
