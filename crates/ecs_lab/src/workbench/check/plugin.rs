//! The `plugin` function. It is not run: the checker reads off what it adds, and in what order.

use bevy::platform::collections::HashMap;

use super::{Checked, Checker, names::item_segments, pending::Need};
use crate::{
    workbench::{
        definitions::bracketed_types,
        fault::{Position, unknown, unsupported},
        order::{Constraint, Target},
        query,
        tree::{Parameter, ScriptSystem},
        types::{Kind, Type},
    },
    world::Role,
};

const MOST_SYSTEMS: usize = 32;

/// Some systems, and the order that has been asked of each.
type Configs = Vec<(Position, usize, Vec<(Position, Constraint)>)>;

#[derive(Default)]
pub(super) struct Plugin<'a> {
    schedule: &'a str,
    app: String,
    variables: HashMap<String, Configs>,
    pub systems: Vec<ScriptSystem>,
    pub resources: Vec<(usize, usize)>,
}

impl Checker {
    pub(super) fn plugin<'a>(
        &mut self,
        function: &syn::ItemFn,
        schedule: &'a str,
    ) -> Checked<Plugin<'a>> {
        let mut plugin = Plugin { schedule, ..Plugin::default() };
        match Vec::from_iter(&function.sig.inputs)[..] {
            [syn::FnArg::Typed(input)] => plugin.app = pattern_name(&input.pat).unwrap_or_default(),
            _ => return Err(Position::of(&function.sig).fault("script-no-plugin", &[])),
        }
        for statement in &function.block.stmts {
            match statement {
                syn::Stmt::Expr(expression, _) => self.app_call(expression, &mut plugin)?,
                syn::Stmt::Local(syn::Local { pat, init: Some(init), attrs, .. })
                    if attrs.is_empty() && init.diverge.is_none() =>
                {
                    let configs = self.configs(&init.expr, &plugin)?;
                    plugin
                        .variables
                        .insert(pattern_name(pat).ok_or_else(|| unsupported(pat))?, configs);
                }
                _ => return Err(unsupported(statement)),
            }
        }
        if plugin.systems.is_empty() {
            let name = self
                .signatures
                .iter()
                .find(|it| !it.is_constant)
                .map_or("my_system", |it| &it.name);
            return Err(Position::of(&function.sig.ident)
                .fault("script-nothing-added", &[("schedule", schedule), ("name", name)]));
        }
        Ok(plugin)
    }

    /// `app`, followed by any number of calls.
    fn app_call(&mut self, expression: &syn::Expr, plugin: &mut Plugin) -> Checked<()> {
        let call = match expression {
            syn::Expr::Path(it) if it.path.is_ident(&plugin.app) && it.attrs.is_empty() => {
                return Ok(());
            }
            syn::Expr::MethodCall(call) if call.attrs.is_empty() => call,
            _ => return Err(unsupported(expression)),
        };
        self.app_call(&call.receiver, plugin)?;
        let types = call.turbofish.as_ref().map(bracketed_types).transpose()?.unwrap_or_default();
        let (at, name) = (Position::of(&call.method), call.method.to_string());
        match (name.as_str(), &types[..], &Vec::from_iter(&call.args)[..]) {
            ("register_type", [syntax], []) => self.resolve(syntax).map(drop),
            ("init_resource", [syntax], []) => {
                let its_type = self.resolve(syntax)?;
                let resource = self.resource(at, &its_type)?;
                if self.definitions.get(resource).host.is_none()
                    && !plugin.resources.iter().any(|it| it.0 == resource)
                {
                    let default = self.add_function(Vec::new(), its_type, |checker, it| {
                        Ok(checker.later(at, it.clone(), Need::Default))
                    })?;
                    plugin.resources.push((resource, default));
                }
                Ok(())
            }
            ("insert_resource", [], [value]) => {
                let mut its_type = Type::unit();
                let function = self.add_function(Vec::new(), Type::unit(), |checker, _| {
                    let value = checker.expression(value, None)?;
                    its_type = checker.shallow(&value.its_type);
                    Ok(value)
                })?;
                plugin.resources.push((self.resource(at, &its_type)?, function));
                Ok(())
            }
            ("add_systems", [], [schedule, systems]) => self.add_systems(schedule, systems, plugin),
            ("add_systems", ..) => {
                Err(at.fault("script-systems-tuple", &[("schedule", plugin.schedule)]))
            }
            _ => Err(unknown(
                at,
                &name,
                ["add_systems", "init_resource", "insert_resource", "register_type"],
            )),
        }
    }

    fn add_systems(
        &mut self,
        schedule: &syn::Expr,
        systems: &syn::Expr,
        plugin: &mut Plugin,
    ) -> Checked<()> {
        if path_name(schedule).is_none_or(|name| name != plugin.schedule) {
            return Err(Position::of(schedule)
                .fault("script-wrong-schedule", &[("schedule", plugin.schedule)]));
        }
        for (at, function, constraints) in self.configs(systems, plugin)? {
            let signature = &self.signatures[function];
            let name = signature.name.clone();
            if plugin.systems.iter().any(|system| system.function == function) {
                return Err(at.fault("script-added-twice", &[("name", &name)]));
            }
            if plugin.systems.len() == MOST_SYSTEMS {
                return Err(at.fault("script-too-deep", &[]));
            }
            if !signature.result.is_unit() {
                return Err(at.fault("script-system-returns", &[("name", &name)]));
            }
            let parameters =
                signature.parameters.iter().map(|(at, it)| Ok((*at, self.parameter(*at, it)?)));
            plugin.systems.push(ScriptSystem {
                name,
                source: signature.source.clone(),
                function,
                parameters: parameters.collect::<Checked<_>>()?,
                constraints,
            });
        }
        Ok(())
    }

    fn configs(&self, expression: &syn::Expr, plugin: &Plugin) -> Checked<Configs> {
        let at = Position::of(expression);
        let configs = match expression {
            syn::Expr::Paren(it) => self.configs(&it.expr, plugin)?,
            syn::Expr::Tuple(it) => it
                .elems
                .iter()
                .map(|it| self.configs(it, plugin))
                .collect::<Checked<Vec<_>>>()?
                .concat(),
            syn::Expr::MethodCall(call) => self.ordered(call, plugin)?,
            syn::Expr::Path(_) => {
                match path_name(expression).and_then(|name| plugin.variables.get(&name)) {
                    Some(configs) => configs.clone(),
                    None => vec![(at, self.system_named(expression)?, Vec::new())],
                }
            }
            _ => return Err(unsupported(expression)),
        };
        if configs.len() > MOST_SYSTEMS || configs.iter().any(|it| it.2.len() > 4 * MOST_SYSTEMS) {
            return Err(at.fault("script-too-deep", &[]));
        }
        Ok(configs)
    }

    /// `systems.after(…)` and its like.
    fn ordered(&self, call: &syn::ExprMethodCall, plugin: &Plugin) -> Checked<Configs> {
        let (at, name) = (Position::of(&call.method), call.method.to_string());
        let constraint = match (name.as_str(), &Vec::from_iter(&call.args)[..], &*call.receiver) {
            ("chain", [], syn::Expr::Tuple(tuple)) => {
                let (mut chained, mut last): (Configs, Vec<usize>) = Default::default();
                for element in &tuple.elems {
                    let mut configs = self.configs(element, plugin)?;
                    for (_, _, constraints) in &mut configs {
                        constraints.extend(
                            last.iter().map(|&it| (at, Constraint::After(Target::Function(it)))),
                        );
                    }
                    if !configs.is_empty() {
                        last = configs.iter().map(|it| it.1).collect();
                    }
                    chained.extend(configs);
                }
                return Ok(chained);
            }
            ("after", [target], _) => Constraint::After(self.target(target)?),
            ("before", [target], _) => Constraint::Before(self.target(target)?),
            ("in_set", [target], _) => match self.target(target)? {
                Target::Set(set) => Constraint::InSet(set),
                Target::Function(_) => return Err(unsupported(target)),
            },
            ("chain" | "run_if" | "pipe" | "ambiguous_with", ..) => {
                return Err(at.unsupported(&format!(".{name}(…)")));
            }
            _ => return Err(unknown(at, &name, ["after", "before", "chain", "in_set"])),
        };
        let mut configs = self.configs(&call.receiver, plugin)?;
        configs.iter_mut().for_each(|it| it.2.push((at, constraint)));
        Ok(configs)
    }

    fn target(&self, expression: &syn::Expr) -> Checked<Target> {
        let name = path_name(expression).ok_or_else(|| unsupported(expression))?;
        let sets = &self.definitions.vocabulary.sets;
        if let Some((_, set)) = sets.iter().find(|it| it.0 == name) {
            return Ok(Target::Set(*set));
        }
        self.system_named(expression).map(Target::Function).map_err(|_| {
            let names: Vec<_> = sets.iter().map(|it| format!("`{}`", it.0)).collect();
            Position::of(expression)
                .fault("script-no-such-set", &[("name", &name), ("sets", &names.join(", "))])
        })
    }

    fn system_named(&self, expression: &syn::Expr) -> Checked<usize> {
        let name = path_name(expression).unwrap_or_default();
        let found = self.signatures.iter().position(|it| it.name == name && !it.is_constant);
        found.ok_or_else(|| {
            unknown(
                Position::of(expression),
                &name,
                self.signatures.iter().map(|it| it.name.as_str()),
            )
        })
    }

    fn resource(&self, at: Position, its_type: &Type) -> Checked<usize> {
        let role = if let Kind::Named(index) = its_type.kind {
            self.definitions.get(index).role
        } else {
            None
        };
        let id = match (its_type.kind, role) {
            (Kind::Named(index), Some(Role::Resource)) => return Ok(index),
            (_, Some(_)) => "script-is-a-component",
            _ => "script-not-a-resource",
        };
        Err(at.fault(id, &[("name", &self.show(its_type))]))
    }

    /// Checks the parameter of any function, if it is one of Bevy's.
    pub(super) fn check_parameter(&self, at: Position, its_type: &Type) -> Checked<()> {
        match its_type.kind {
            Kind::Query | Kind::Res | Kind::ResMut => self.parameter(at, its_type).map(drop),
            Kind::Ref | Kind::RefMut => self.check_parameter(at, &its_type.inner()),
            _ => Ok(()),
        }
    }

    fn parameter(&self, at: Position, its_type: &Type) -> Checked<Parameter> {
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

fn pattern_name(pattern: &syn::Pat) -> Option<String> {
    if let syn::Pat::Ident(it) = pattern { Some(it.ident.to_string()) } else { None }
}

/// A path without its modules, such as `RuleSet::Input`.
fn path_name(expression: &syn::Expr) -> Option<String> {
    let syn::Expr::Path(it) = expression else {
        return None;
    };
    Some(
        item_segments(&it.path)
            .iter()
            .map(|it| it.ident.to_string())
            .collect::<Vec<_>>()
            .join("::"),
    )
}
