//! The `plugin` function. It is not run: the checker reads off what it adds, and in what order.

use bevy::platform::collections::HashMap;

use super::{
    Checked, Checker,
    names::{Meaning, item_segments},
    pending::Need,
};
use crate::workbench::{
    definitions::{Role, bracketed_types},
    fault::{Position, unknown, unsupported},
    order::{Constraint, Target, Transition},
    tree::{Additions, Parameter, ScriptSystem},
    types::{Kind, Type},
};

const MOST_SYSTEMS: usize = 32;
const METHODS: &str =
    "add_systems add_observer add_message init_state init_resource insert_resource register_type";

type Configs = Vec<Config>;

/// A system, and the order that has been asked of it.
#[derive(Clone)]
struct Config {
    at: Position,
    function: usize,
    constraints: Vec<(Position, Constraint)>,
    /// Which part of the outermost tuple it is in.
    part: usize,
}

#[derive(Default)]
struct Plugin<'a> {
    schedule: &'a str,
    app: String,
    variables: HashMap<String, Configs>,
    added: Additions,
}

impl Checker {
    pub(super) fn plugin(&mut self, function: &syn::ItemFn, schedule: &str) -> Checked<Additions> {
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
                    let configs = self.configs(&init.expr, &mut plugin)?;
                    plugin
                        .variables
                        .insert(pattern_name(pat).ok_or_else(|| unsupported(pat))?, configs);
                }
                _ => return Err(unsupported(statement)),
            }
        }
        if plugin.added.systems.is_empty() && plugin.added.observers.is_empty() {
            let name = self
                .signatures
                .iter()
                .find(|it| !it.is_constant)
                .map_or("my_system", |it| &it.name);
            return Err(Position::of(&function.sig.ident)
                .fault("script-nothing-added", &[("schedule", schedule), ("name", name)]));
        }
        Ok(plugin.added)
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
                self.init_resource(at, self.resource(at, &its_type)?, plugin)
            }
            ("insert_resource", [], [value]) => {
                let (function, its_type) = self.value(value)?;
                plugin.added.resources.push((self.resource(at, &its_type)?, function));
                Ok(())
            }
            ("add_message", [syntax], []) => {
                let its_type = self.resolve(syntax)?;
                add_once(
                    &mut plugin.added.messages,
                    self.definitions.with_role(at, &its_type, Role::Message)?,
                );
                Ok(())
            }
            ("init_state", [syntax], []) => {
                let its_type = self.resolve(syntax)?;
                let states = self.definitions.with_role(at, &its_type, Role::States)?;
                add_once(&mut plugin.added.states, states);
                self.init_resource(at, states + 1, plugin)?;
                self.init_resource(at, states + 2, plugin)
            }
            ("add_observer", [], [observer]) if plugin.added.observers.len() < MOST_SYSTEMS => {
                let observer =
                    self.added_system(Position::of(observer), self.system_named(observer)?, true)?;
                plugin.added.observers.push(observer.into());
                Ok(())
            }
            ("add_systems", [], [schedule, systems]) => self.add_systems(schedule, systems, plugin),
            ("add_systems", ..) => {
                Err(at.fault("script-systems-tuple", &[("schedule", plugin.schedule)]))
            }
            _ => Err(unknown(at, &name, METHODS.split(' '))),
        }
    }

    fn init_resource(&mut self, at: Position, resource: usize, plugin: &mut Plugin) -> Checked<()> {
        let resources = &mut plugin.added.resources;
        if self.definitions.get(resource).host.is_none()
            && !resources.iter().any(|it| it.0 == resource)
        {
            let default =
                |checker: &mut Self, it: &Type| Ok(checker.later(at, it.clone(), Need::Default));
            resources.push((
                resource,
                self.add_function(Vec::new(), Kind::Named(resource).plain(), default)?,
            ));
        }
        Ok(())
    }

    /// Checks an expression as a function of nothing, and returns that with its type.
    pub(super) fn value(&mut self, syntax: &syn::Expr) -> Checked<(usize, Type)> {
        let mut its_type = Type::unit();
        let function = self.add_function(Vec::new(), Type::unit(), |checker, _| {
            let value = checker.expression(syntax, None)?;
            its_type =
                checker.body.inference.with_defaults(&value.its_type).unwrap_or_else(Type::unit);
            Ok(value)
        })?;
        Ok((function, its_type))
    }

    fn add_systems(
        &mut self,
        schedule: &syn::Expr,
        systems: &syn::Expr,
        plugin: &mut Plugin,
    ) -> Checked<()> {
        let transition = self.transition(schedule)?;
        if transition.is_none() && path_name(schedule).is_none_or(|name| name != plugin.schedule) {
            return Err(Position::of(schedule)
                .fault("script-wrong-schedule", &[("schedule", plugin.schedule)]));
        }
        for Config { at, function, constraints, .. } in self.configs(systems, plugin)? {
            let (system, added) =
                (self.added_system(at, function, false)?, &mut plugin.added.systems);
            if added.iter().any(|it| it.function == function && it.transition == transition) {
                return Err(at.fault("script-added-twice", &[("name", &system.name)]));
            }
            if added.len() == MOST_SYSTEMS {
                return Err(at.fault("script-too-deep", &[]));
            }
            added.push(ScriptSystem { constraints, transition, ..system }.into());
        }
        Ok(())
    }

    fn added_system(
        &self,
        at: Position,
        function: usize,
        is_observer: bool,
    ) -> Checked<ScriptSystem> {
        let system = self.system(function)?;
        let triggers =
            system.parameters.iter().enumerate().filter(|(_, it)| matches!(it.1, Parameter::On(_)));
        if !triggers.map(|(place, _)| place).eq(is_observer.then_some(0)) {
            return Err(at.fault("script-observer", &[("name", &system.name)]));
        }
        if !self.signatures[function].result.is_unit() {
            return Err(at.fault("script-system-returns", &[("name", &system.name)]));
        }
        Ok(system)
    }

    /// What `schedule` stands for, if it is `OnEnter(…)` or `OnExit(…)`.
    fn transition(&mut self, schedule: &syn::Expr) -> Checked<Option<Transition>> {
        let syn::Expr::Call(call) = schedule else {
            return Ok(None);
        };
        let (name, at) = (path_name(&call.func).unwrap_or_default(), Position::of(schedule));
        if let ("OnEnter" | "OnExit", [syn::Expr::Path(state)]) =
            (&*name, &Vec::from_iter(&call.args)[..])
            && let Meaning::Constructor(state) = self.meaning(&state.path)?
            && state.variant.fields.is_empty()
        {
            let states = self.definitions.with_role(at, &state.its_type, Role::States)?;
            return Ok(Some(Transition {
                states,
                variant: state.index,
                is_entry: name == "OnEnter",
            }));
        }
        Err(unsupported(schedule))
    }

    fn configs(&mut self, expression: &syn::Expr, plugin: &mut Plugin) -> Checked<Configs> {
        let at = Position::of(expression);
        let configs = match expression {
            syn::Expr::Paren(it) => self.configs(&it.expr, plugin)?,
            syn::Expr::Tuple(it) => {
                let mut all = Vec::new();
                for (part, element) in it.elems.iter().enumerate() {
                    all.extend(
                        self.configs(element, plugin)?
                            .into_iter()
                            .map(|config| Config { part, ..config }),
                    );
                }
                all
            }
            syn::Expr::MethodCall(call) => self.ordered(call, plugin)?,
            syn::Expr::Path(_) => {
                match path_name(expression).and_then(|name| plugin.variables.get(&name)) {
                    Some(configs) => configs.clone(),
                    None => vec![Config {
                        at,
                        function: self.system_named(expression)?,
                        constraints: Vec::new(),
                        part: 0,
                    }],
                }
            }
            _ => return Err(unsupported(expression)),
        };
        if configs.len() > MOST_SYSTEMS
            || configs.iter().any(|it| it.constraints.len() > 4 * MOST_SYSTEMS)
        {
            return Err(at.fault("script-too-deep", &[]));
        }
        Ok(configs)
    }

    /// `systems.after(…)` and its like.
    fn ordered(&mut self, call: &syn::ExprMethodCall, plugin: &mut Plugin) -> Checked<Configs> {
        let (at, name) = (Position::of(&call.method), call.method.to_string());
        let constraint = match (name.as_str(), &Vec::from_iter(&call.args)[..]) {
            ("chain", []) => {
                let (mut configs, mut last) = (self.configs(&call.receiver, plugin)?, Vec::new());
                for part in configs.chunk_by_mut(|a, b| a.part == b.part) {
                    part.iter_mut().for_each(|config| config.constraints.extend(&last));
                    last = part
                        .iter()
                        .map(|it| (at, Constraint::After(Target::Function(it.function))))
                        .collect();
                }
                return Ok(configs);
            }
            ("after", [target]) => Constraint::After(self.target(target)?),
            ("before", [target]) => Constraint::Before(self.target(target)?),
            ("in_set", [target]) => match self.target(target)? {
                Target::Set(set) => Constraint::InSet(set),
                Target::Function(_) => return Err(unsupported(target)),
            },
            ("run_if", [condition]) if plugin.added.conditions.len() < MOST_SYSTEMS => {
                let (condition, is_negated) = self.condition(condition)?;
                plugin.added.conditions.push((condition.into(), is_negated));
                Constraint::RunIf(plugin.added.conditions.len() - 1)
            }
            ("chain" | "run_if" | "pipe" | "ambiguous_with", ..) => {
                return Err(at.unsupported(&format!(".{name}(…)")));
            }
            _ => return Err(unknown(at, &name, ["after", "before", "chain", "in_set", "run_if"])),
        };
        let mut configs = self.configs(&call.receiver, plugin)?;
        // Bevy asks a tuple's condition once, where here each system asks. Only a state cannot change between.
        if let Constraint::RunIf(index) = constraint
            && configs.len() > 1
            && plugin.added.conditions[index].0.name != "in_state"
        {
            return Err(at.unsupported("(a, b).run_if(…)"));
        }
        configs.iter_mut().for_each(|it| it.constraints.push((at, constraint)));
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

    pub(super) fn system_named(&self, expression: &syn::Expr) -> Checked<usize> {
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
}

fn add_once(list: &mut Vec<usize>, item: usize) {
    if !list.contains(&item) {
        list.push(item);
    }
}

fn pattern_name(pattern: &syn::Pat) -> Option<String> {
    if let syn::Pat::Ident(it) = pattern { Some(it.ident.to_string()) } else { None }
}

/// A path without its modules, such as `RuleSet::Input`.
pub fn path_name(expression: &syn::Expr) -> Option<String> {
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
