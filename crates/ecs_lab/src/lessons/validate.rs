//! Finds, when a lesson is read, the facts in it that could never hold.

use std::collections::BTreeSet;

use bevy::{
    ecs::{component::ComponentInfo, resource::IS_RESOURCE},
    prelude::*,
    reflect::{TypeInfo, TypeRegistry, enums::VariantInfo},
};

use super::{
    Lesson,
    fact::{Fact, PACES, Subject},
};
use crate::{
    data_kind::{Role, short_name},
    sandbox::Sandbox,
    schedule::{OutsideSystems, Stepper},
    world::{describe, edit},
};

/// What the facts of a lesson can speak of.
struct Known<'a> {
    world: &'a World,
    systems: BTreeSet<String>,
    /// The entities' names are unknown in an app that cannot say what a lesson starts with.
    entities: Option<BTreeSet<String>>,
}

/// Returns what is wrong with each fact. An error is about the lesson's `game`.
pub fn validate(
    lesson: &Lesson,
    world: &World,
    sandbox: &dyn Sandbox,
) -> Result<Vec<String>, String> {
    let watched = world.resource::<Stepper>().info.systems.iter();
    let systems = watched.chain(world.resource::<OutsideSystems>().iter());
    let systems = systems.map(|system| system.name.clone()).collect();
    let entities = sandbox.trial(lesson.game().as_deref())?.map(|mut app| {
        let mut names = app.world_mut().query::<&Name>();
        names.iter(app.world()).map(|name| name.to_lowercase()).collect()
    });
    let known = Known { world, systems, entities };
    let mut errors = Vec::new();
    for (number, step) in (1..).zip(&lesson.steps) {
        for fact in step.facts() {
            if let Err(cause) = known.check(fact) {
                errors.push(format!("step {number}, “{}”: {cause}", fact.text));
            }
        }
    }
    // A step often has the same fact in its `do` and in its `until`.
    errors.dedup();
    Ok(errors)
}

fn one_of<'a>(value: &str, allowed: impl IntoIterator<Item = &'a str>) -> Result<(), String> {
    let allowed: Vec<_> = allowed.into_iter().collect();
    if allowed.iter().any(|name| name.to_lowercase() == value.to_lowercase()) {
        return Ok(());
    }
    let shown = if allowed.len() > 14 {
        [&allowed[..10], &["…"], &allowed[allowed.len() - 3..]].concat()
    } else {
        allowed
    };
    Err(format!("{value} is none of {}", shown.join(", ")))
}

impl Known<'_> {
    fn check(&self, fact: &Fact) -> Result<(), String> {
        let systems = || self.systems.iter().map(String::as_str);
        let value = fact.value.as_str();
        match &fact.subject {
            // A schedule that has not run yet has no systems to tell of.
            Subject::Selected
            | Subject::Ran
            | Subject::Off
            | Subject::Order
            | Subject::Parallel(_)
                if self.world.resource::<Stepper>().info.systems.is_empty() =>
            {
                Ok(())
            }
            Subject::Pace => one_of(value, PACES.map(|(_, name)| name)),
            Subject::Resource(kind) => self.check_value(kind, value, Role::Resource),
            Subject::Component { entity, kind } => {
                self.check_entity(entity)?;
                self.check_value(kind, value, Role::Component)
            }
            Subject::Count(kind) => {
                self.check_value(kind, "none", Role::Component)?;
                value.parse::<usize>().map(drop).map_err(|_| "a count is a whole number".to_owned())
            }
            Subject::Parallel(names) => {
                names.iter().try_for_each(|name| one_of(name, systems()))?;
                one_of(value, ["yes", "no"])
            }
            Subject::Printed => Ok(()),
            _ if value.eq_ignore_ascii_case("none") => Ok(()),
            Subject::Matched if !value.split(' ').is_sorted() => {
                Err("write the names in alphabetical order".to_owned())
            }
            Subject::Matched => value.split(' ').try_for_each(|name| self.check_entity(name)),
            Subject::Selected if self.find_kind(value).is_some() || self.is_observer(value) => {
                Ok(())
            }
            Subject::Selected => {
                one_of(value, systems()).map_err(|cause| cause + ", and no component or resource")
            }
            Subject::Ran => one_of(value, systems()),
            Subject::Off | Subject::Order => {
                value.split(' ').try_for_each(|name| one_of(name, systems()))
            }
        }
    }

    fn check_entity(&self, name: &str) -> Result<(), String> {
        let Some(entities) = &self.entities else {
            return Ok(());
        };
        one_of(name, entities.iter().map(String::as_str))
            .map_err(|cause| format!("this lesson has no such entity: {cause}"))
    }

    fn is_observer(&self, name: &str) -> bool {
        let mut observers =
            self.world.iter_entities().filter_map(|entity| entity.get::<Observer>());
        observers.any(|observer| short_name(&observer.system_name()) == name)
    }

    fn find_kind(&self, name: &str) -> Option<&ComponentInfo> {
        let mut kinds = self.world.components().iter_registered();
        kinds.find(|info| short_name(&info.name()).eq_ignore_ascii_case(name))
    }

    fn check_value(&self, kind: &str, value: &str, role: Role) -> Result<(), String> {
        let info = self.find_kind(kind).filter(|info| short_name(&info.name()) == kind);
        let info = info.ok_or_else(|| format!("there is no component or resource named {kind}"))?;
        let is_resource = info.required_components().iter_ids().any(|id| id == IS_RESOURCE);
        if is_resource && role == Role::Component {
            return Err(format!("{kind} is a resource, so no entity's name goes before it"));
        }
        if !is_resource && role == Role::Resource {
            return Err(format!("{kind} is a component, so an entity's name goes before it"));
        }
        let registry = self.world.resource::<AppTypeRegistry>().read();
        let reflected = info.type_id().and_then(|id| registry.get_type_info(id));
        if value.eq_ignore_ascii_case("none") {
            Ok(())
        } else if info.layout().size() == 0 {
            one_of(value, ["yes", "none"])
        } else {
            reflected.map_or(Ok(()), |info| self.check_shape(info, value, &registry))
        }
    }

    /// Whether the lab could ever show a value of this type as `value`, as far as that is simple to tell.
    fn check_shape(
        &self,
        info: &TypeInfo,
        value: &str,
        registry: &TypeRegistry,
    ) -> Result<(), String> {
        let only_field = match info {
            TypeInfo::TupleStruct(fields) if fields.field_len() == 1 => {
                fields.field_at(0).and_then(|field| field.type_info())
            }
            TypeInfo::Struct(fields) if fields.field_len() == 1 && !info.is::<Name>() => {
                fields.field_at(0).and_then(|field| field.type_info())
            }
            TypeInfo::Enum(variants) => {
                let has_fields = |variant: &VariantInfo| !matches!(variant, VariantInfo::Unit(_));
                let call = value.split_once('(').filter(|_| variants.iter().any(has_fields));
                let name = call.map_or(value, |(name, _)| name);
                return one_of(name, variants.variant_names().iter().copied());
            }
            TypeInfo::List(_) if !value.starts_with('[') => {
                return Err("a list is written in [ and ]".to_owned());
            }
            TypeInfo::Opaque(_)
                if registry.get_type_data::<edit::ReflectFromStr>(info.type_id()).is_some() =>
            {
                let parsed = edit::parse(value, info, self.world, registry);
                let shown = describe(&*parsed.map_err(|_| {
                    format!("{value} is no {}", info.type_path_table().short_path())
                })?);
                return one_of(value, [&*shown])
                    .map_err(|_| format!("the lab shows that value as {shown}"));
            }
            _ => None,
        };
        only_field.map_or(Ok(()), |info| self.check_shape(info, value, registry))
    }
}
