//! What a lesson can check: statements such as `ball Speed = 2.00`, read off the real World.

use bevy::prelude::*;
use ecs_script::Interpreter;
use serde::Deserialize;

use crate::{
    data_kind::DataKind,
    recording::{StepLog, with_view},
    resources::{LabAccess, LabResources},
    schedule::{PlannedSystem, Stepper},
    stepping::{Pace, Playback},
    world::{Inspector, View},
};

/// The value of whatever is not there.
pub const NONE: &str = "none";
/// The value of a marker that is there.
pub const YES: &str = "yes";

pub const PACES: [(Pace, &str); 3] =
    [(Pace::Running, "running"), (Pace::Slow, "slow"), (Pace::Paused, "paused")];

/// `SUBJECT = VALUE` or `SUBJECT != VALUE`, with values written as the lab shows them.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Fact {
    /// The fact as it was written.
    pub text: String,
    pub subject: Subject,
    /// Whether it has `=`, and not `!=`.
    pub equal: bool,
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
    pub fn accepts(&self, found: &str) -> bool {
        (found.to_lowercase() == self.value.to_lowercase()) == self.equal
    }

    /// The value that its subject has now.
    pub fn value_in(&self, world: &mut World) -> String {
        with_view(world, |view| self.found(view.world.lab(), view))
    }

    pub fn found(&self, lab: &LabResources, view: View) -> String {
        self.find(lab, view).unwrap_or_else(|| NONE.to_owned())
    }

    /// Whether it is about the lab's controls, and not about the World.
    pub fn is_about_the_lab(&self) -> bool {
        matches!(
            self.subject,
            Subject::Pace | Subject::Selected | Subject::Matched | Subject::Off | Subject::Order
        )
    }

    /// Whether it would hold if the systems stood in this order, and were switched like this.
    pub fn accepts_plan(&self, plan: &[PlannedSystem]) -> bool {
        self.accepts(self.describe_plan(plan).as_deref().unwrap_or(NONE))
    }

    fn describe_plan(&self, plan: &[PlannedSystem]) -> Option<String> {
        let names: Vec<_> = (plan.iter())
            .filter(|planned| !planned.system.is_sync_point)
            .filter(|planned| !planned.on || matches!(self.subject, Subject::Order))
            .map(|planned| planned.system.name.as_str())
            .collect();
        (!names.is_empty()).then(|| names.join(" "))
    }

    /// The entity that it speaks of.
    pub fn entity(&self, view: View) -> Option<Entity> {
        let Subject::Component { entity: name, .. } = &self.subject else {
            return None;
        };
        let is_named = |&entity: &Entity| {
            view.get::<Name>(entity).is_some_and(|own| own.to_lowercase() == *name)
        };
        view.entities().into_iter().map(|(entity, _)| entity).find(is_named)
    }

    fn find(&self, lab: &LabResources, view: View) -> Option<String> {
        let named = |name: &str, is_component: bool| {
            let is_wanted =
                |kind: &&DataKind| *kind.name == *name && kind.is_component() == is_component;
            view.scope.kinds.iter().find(is_wanted)
        };
        match &self.subject {
            Subject::Resource(kind) => view.resource_text(named(kind, false)?),
            Subject::Component { kind, .. } => {
                let value = view.text(self.entity(view)?, named(kind, true)?)?;
                Some(if value.is_empty() { YES.to_owned() } else { value })
            }
            Subject::Pace => {
                let (_, name) =
                    PACES.iter().find(|(pace, _)| *pace == lab.get::<Playback>().pace)?;
                Some((*name).to_owned())
            }
            Subject::Selected => Some(lab.get::<Inspector>().selected.as_ref()?.name().to_owned()),
            Subject::Off | Subject::Order => {
                self.describe_plan(&view.world.resource::<Stepper>().plan)
            }
            Subject::Ran => Some(lab.get::<StepLog>().shown()?.system()?.name.clone()),
            Subject::Matched => {
                let matched = lab.get::<Inspector>().matched.as_ref()?;
                let mut names: Vec<_> = matched.iter().map(|&entity| view.name(entity)).collect();
                names.sort();
                (!names.is_empty()).then(|| names.join(" "))
            }
            Subject::Count(kind) => {
                let has_it = |&(_, archetype): &(Entity, _)| {
                    view.kinds(archetype).any(|own| *own.name == **kind)
                };
                Some(view.entities().into_iter().filter(has_it).count().to_string())
            }
            Subject::Parallel(names) => {
                let pairs = view.world.resource::<Stepper>().info.unordered.iter();
                let can = pairs.filter(|pair| pair.conflict.is_none()).any(|pair| {
                    names.iter().all(|name| pair.systems.iter().any(|system| system.name == *name))
                });
                Some(if can { "yes" } else { "no" }.to_owned())
            }
            Subject::Printed => printed(view.world),
        }
    }
}

fn printed(world: &World) -> Option<String> {
    let lines = world.get_resource::<Interpreter>()?.printed();
    (!lines.is_empty()).then(|| lines.join(" ").split_whitespace().collect::<Vec<_>>().join(" "))
}

pub fn all_hold<'a>(world: &mut World, facts: impl IntoIterator<Item = &'a Fact>) -> bool {
    facts.into_iter().all(|fact| fact.accepts(&fact.value_in(world)))
}
