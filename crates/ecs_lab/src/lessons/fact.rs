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
    /// As it was written.
    pub text: String,
    pub subject: Subject,
    equal: bool,
    pub value: String,
}

pub enum Subject {
    Resource(String),
    Component {
        entity: String,
        kind: String,
    },
    Pace,
    Selected,
    Off,
    Order,
    Ran,
    /// The names of the entities that the typed query matches.
    Matched,
    /// How many entities have this component.
    Count(String),
    /// Whether two systems could run at the same time.
    Parallel([String; 2]),
    /// What the workbench's code has printed.
    Printed,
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
            ["lab", "matched"] => Subject::Matched,
            ["lab", "printed"] => Subject::Printed,
            ["lab", "count", kind] => Subject::Count(kind.to_owned()),
            ["lab", "parallel", first, second] => {
                Subject::Parallel([first, second].map(str::to_owned))
            }
            ["lab", ..] => {
                return Err(format!(
                    "{text:?}: after `lab` comes pace, selected, off, order, ran, matched, printed, count or parallel"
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
        Ok(Self { subject, equal: !left.ends_with('!'), value, text })
    }
}

impl Fact {
    pub fn holds(&self, lab: &EcsLab, view: View) -> bool {
        self.accepts(&self.found(lab, view))
    }

    pub fn accepts(&self, found: &str) -> bool {
        (found.to_lowercase() == self.value.to_lowercase()) == self.equal
    }

    pub fn found(&self, lab: &EcsLab, view: View) -> String {
        self.find(lab, view).unwrap_or_else(|| "none".to_owned())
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
            _ => None,
        }
    }

    fn find(&self, lab: &EcsLab, view: View) -> Option<String> {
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
            Subject::Matched => {
                let mut names: Vec<_> =
                    lab.panel.matched.as_ref()?.iter().map(|&it| view.name(it)).collect();
                names.sort();
                (!names.is_empty()).then(|| names.join(" "))
            }
            Subject::Count(kind) => {
                let has_it = |&(_, archetype): &(Entity, _)| {
                    view.kinds(archetype).any(|it| *it.name == **kind)
                };
                Some(view.entities().into_iter().filter(has_it).count().to_string())
            }
            Subject::Parallel(names) => {
                let mut pairs = view
                    .world
                    .resource::<Stepper>()
                    .info
                    .unordered
                    .iter()
                    .filter(|pair| pair.conflict.is_none());
                let can = pairs.any(|pair| {
                    names.iter().all(|name| pair.systems.iter().any(|it| it.name == *name))
                });
                Some(if can { "yes" } else { "no" }.to_owned())
            }
            Subject::Printed => printed(view.world),
        }
    }
}

#[cfg(feature = "workbench")]
fn printed(world: &World) -> Option<String> {
    let lines = world
        .get_resource::<crate::workbench::Workbench>()?
        .with_output(|it| Vec::from(it.printed.clone()));
    (!lines.is_empty()).then(|| lines.join(" ").split_whitespace().collect::<Vec<_>>().join(" "))
}

#[cfg(not(feature = "workbench"))]
fn printed(_: &World) -> Option<String> {
    None
}
