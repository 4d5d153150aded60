//! Makes one fact of a step's `do` true, with the one action that a student would take.

use bevy::{
    prelude::*,
    reflect::{ReflectRef, enums::VariantInfo},
};
use ecs_script::reflection;

use super::fact::{Fact, NONE, PACES, Subject, all_hold};
use crate::{
    recording::with_view,
    resources::LabAccess,
    sandbox::{self, Experiment, Performed, Sandbox},
    schedule::Stepper,
    stepping,
    world::{
        View,
        edit::{Edit, ValueEdit, editable_text},
    },
};

pub enum Attempt {
    Made,
    /// Made, but the app's rules are going to refuse it for this reason.
    Refused(String),
    /// Made, but a trial cannot show what follows.
    Unpredictable,
    /// A first part of it has been asked for, or it may come about by itself. Ask again next frame.
    NotYet,
    /// No one action makes it true as things stand, for this reason.
    Failed(String),
    /// No action ever could, for this reason.
    Impossible(String),
}

pub fn perform(world: &mut World, sandbox: &dyn Sandbox, fact: &Fact) -> Attempt {
    match &fact.subject {
        Subject::Pace => set_pace(world, fact),
        Subject::Off | Subject::Order => change_plan(world, fact),
        Subject::Resource(kind) => change_value(world, sandbox, fact, kind),
        Subject::Component { entity, kind } => {
            change_value(world, sandbox, fact, &format!("{entity} {kind}"))
        }
        _ if all_hold(world, [fact]) => Attempt::Made,
        _ => Attempt::NotYet,
    }
}

fn set_pace(world: &mut World, fact: &Fact) -> Attempt {
    let Some((pace, _)) = PACES.into_iter().rfind(|(_, name)| fact.accepts(name)) else {
        return Attempt::Impossible("the lab has no such pace".to_owned());
    };
    stepping::set_pace(world.lab_mut(), pace);
    Attempt::Made
}

/// Tries each switch, and each swap of two neighbours, on a copy of the plan.
fn change_plan(world: &mut World, fact: &Fact) -> Attempt {
    let plan = &world.resource::<Stepper>().plan;
    let mut experiments = (0..plan.len()).map(|index| match fact.subject {
        Subject::Off => Experiment::Toggle(index),
        _ => Experiment::Swap(index),
    });
    let found = experiments.find(|experiment| {
        let mut plan = plan.clone();
        experiment.change_plan(&mut plan);
        fact.accepts_plan(&plan)
    });
    let Some(experiment) = found else {
        return Attempt::Failed("that takes more than one switch or move, so list each".to_owned());
    };
    sandbox::experiment(world.lab_mut(), experiment);
    Attempt::Made
}

fn change_value(world: &mut World, sandbox: &dyn Sandbox, fact: &Fact, subject: &str) -> Attempt {
    let action = format!("{subject} {} {}", if fact.equal { "=" } else { "!=" }, fact.value);
    let made = match sandbox.perform(world, &action) {
        Performed::Impossible(cause) => return Attempt::Impossible(cause),
        Performed::Done | Performed::Refused(_) if !all_hold(world, [fact]) => {
            let found = fact.value_in(world);
            return Attempt::Failed(format!("after that click the value is {found}"));
        }
        Performed::Done => return Attempt::Made,
        Performed::Refused(cause) => return Attempt::Refused(cause),
        Performed::Unpredictable => Attempt::Unpredictable,
        Performed::NotOwnAction => Attempt::Made,
    };
    match with_view(world, |view| find_edit(view, fact)) {
        Some(edit) => {
            // A new component has a default value, which may have to be edited next.
            let is_whole = !matches!(edit, Edit::Insert(..));
            sandbox::experiment(world.lab_mut(), Experiment::Edit(edit));
            if is_whole { made } else { Attempt::NotYet }
        }
        None if all_hold(world, [fact]) => made,
        None => Attempt::NotYet,
    }
}

/// The edit in Break it that makes `fact` true, if it is one of the simple ones.
fn find_edit(view: View, fact: &Fact) -> Option<Edit> {
    let (Subject::Resource(name) | Subject::Component { kind: name, .. }) = &fact.subject else {
        return None;
    };
    let kind = view.scope.kinds.iter().find(|kind| *kind.name == **name);
    let entity = fact.entity(view).or_else(|| view.resource_entity(kind?))?;
    let Some((kind, value)) = kind.and_then(|kind| Some((kind, view.value(entity, kind)?))) else {
        let registry = view.world.resource::<AppTypeRegistry>().read();
        let type_id = registry.get_with_short_type_path(name)?.type_id();
        return (!fact.accepts(NONE)).then_some(Edit::Insert(entity, type_id));
    };
    if let Some((path, edit)) = value.and_then(|value| edit_of_value(view, fact, value)) {
        return Some(Edit::Value { entity, kind: kind.clone(), path, edit });
    }
    let is_removal = kind.is_component() && fact.equal && fact.accepts(NONE);
    is_removal.then(|| Edit::Remove(entity, kind.clone()))
}

fn edit_of_value(view: View, fact: &Fact, value: &dyn Reflect) -> Option<(Vec<usize>, ValueEdit)> {
    let registry = view.world.resource::<AppTypeRegistry>().read();
    // The lab shows a struct with one field as that field.
    let mut value = value.as_partial_reflect();
    let mut path = Vec::new();
    while let ReflectRef::Struct(_) | ReflectRef::TupleStruct(_) = value.reflect_ref()
        && reflection::parts(value).count() == 1
        && editable_text(value, &registry).is_none()
    {
        value = reflection::parts(value).next()?.value;
        path.push(0);
    }
    let edit = if let ReflectRef::Enum(value) = value.reflect_ref() {
        let fits = |variant: &VariantInfo| {
            matches!(variant, VariantInfo::Unit(_)) && fact.accepts(variant.name())
        };
        ValueEdit::Variant(value.get_represented_enum_info()?.iter().position(fits)?)
    } else if fact.equal && !fact.accepts(NONE) && editable_text(value, &registry).is_some() {
        ValueEdit::Text(fact.value.clone())
    } else {
        return None;
    };
    Some((path, edit))
}
