//! What a system's parameters ask of the World.

use super::{Checked, Checker};
use crate::workbench::{
    definitions::Role,
    fault::Position,
    query,
    tree::{Parameter, ScriptSystem, Trigger},
    types::{Kind, Type},
};

impl Checker {
    /// One of the script's functions as a system, with nothing said yet of when it runs.
    pub(super) fn system(&self, function: usize) -> Checked<ScriptSystem> {
        let signature = &self.signatures[function];
        let parameters =
            signature.parameters.iter().map(|(at, it)| Ok((*at, self.parameter(*at, it)?)));
        Ok(ScriptSystem {
            name: signature.name.clone(),
            source: signature.source.clone(),
            function,
            parameters: parameters.collect::<Checked<_>>()?,
            constraints: Vec::new(),
            transition: None,
        })
    }

    pub(super) fn resource(&self, at: Position, its_type: &Type) -> Checked<usize> {
        if let Kind::State | Kind::NextState = its_type.kind {
            let states = self.definitions.with_role(at, &its_type.inner(), Role::States)?;
            return Ok(states + if its_type.kind == Kind::State { 1 } else { 2 });
        }
        let role = if let Kind::Named(index) = its_type.kind {
            self.definitions.get(index).role
        } else {
            None
        };
        let id = match (its_type.kind, role) {
            (Kind::Named(index), Some(Role::Resource)) => return Ok(index),
            (_, Some(Role::Component)) => "script-is-a-component",
            (_, Some(Role::States)) => {
                let name = self.show(its_type);
                return Err(at.fault(
                    "script-not-a-parameter",
                    &[
                        ("name", &format!("Res<{name}>")),
                        ("parameter", &format!("Res<State<{name}>>")),
                    ],
                ));
            }
            _ => "script-not-a-resource",
        };
        Err(at.fault(id, &[("name", &self.show(its_type))]))
    }

    /// Checks the parameter of any function, if it is one of Bevy's.
    pub(super) fn check_parameter(&self, at: Position, its_type: &Type) -> Checked<()> {
        match its_type.kind {
            Kind::Query
            | Kind::Res
            | Kind::ResMut
            | Kind::MessageReader
            | Kind::MessageWriter
            | Kind::On => self.parameter(at, its_type).map(drop),
            Kind::Ref | Kind::RefMut => self.check_parameter(at, &its_type.inner()),
            _ => Ok(()),
        }
    }

    pub(super) fn parameter(&self, at: Position, its_type: &Type) -> Checked<Parameter> {
        let inner = its_type.inner();
        Ok(match its_type.kind {
            Kind::Commands => Parameter::Commands,
            Kind::Query => {
                let (data, filter) = query::terms(its_type, &self.definitions, at)?;
                Parameter::Query(data, filter)
            }
            Kind::Res | Kind::ResMut => Parameter::Resource {
                definition: self.resource(at, &inner)?,
                is_mutable: its_type.kind == Kind::ResMut,
            },
            Kind::MessageReader | Kind::MessageWriter => Parameter::Messages {
                definition: self.definitions.with_role(at, &inner, Role::Message)?,
                is_writer: its_type.kind == Kind::MessageWriter,
            },
            Kind::On => Parameter::On(match (inner.kind, &its_type.arguments[1]) {
                (Kind::Lifecycle(event), about) => {
                    Trigger::Lifecycle(event, query::component(about, &self.definitions, at)?)
                }
                (_, about) if about.is_unit() => {
                    Trigger::Event(self.definitions.with_role(at, &inner, Role::Event)?)
                }
                _ => return Err(at.unsupported(&self.show(its_type))),
            }),
            Kind::Local => {
                let default = self
                    .definitions
                    .default_value(&inner, &mut 10_000)
                    .filter(|_| inner.is_plain_data());
                Parameter::Local(default.ok_or_else(|| {
                    at.fault("script-no-default", &[("name", &self.show(&inner))])
                })?)
            }
            _ => {
                let named = if its_type.kind.is_pointer() { &inner } else { its_type };
                let advice = self
                    .how_to_ask_for(&self.show(named))
                    .unwrap_or_else(|| "cells: Query<…>".to_owned());
                let advice = match its_type.kind {
                    Kind::RefMut => advice.replace("Res<", "ResMut<").replace("<&", "<&mut "),
                    _ => advice,
                };
                return Err(at.fault(
                    "script-not-a-parameter",
                    &[("name", &self.show(its_type)), ("parameter", &advice)],
                ));
            }
        })
    }
}
