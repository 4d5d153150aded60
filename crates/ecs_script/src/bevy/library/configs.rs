//! The methods that order systems and give them conditions. Each only builds a description.

use crate::{
    bevy::recording::{Condition, Config, Node, Rule, SetName, SystemFunction, describe},
    diagnostics::{ErrorKind, Position},
    ir::{Systems, Witness},
    library::{Native, Section, methods},
    run::{Evaluated, Machine, Value},
};

/// A loop could nest descriptions without end, so each may have only this many parts.
const MAX_PARTS: usize = 600;
const VALUES_PER_PART: usize = 8;

const TYPES: &str =
    "#[opaque] struct ScheduleConfigs; #[opaque] #[derive(Clone)] struct Condition;";

fn systems_of<'a>(machine: &Machine<'a>, witness: &Value) -> Evaluated<&'a Systems> {
    if let Witness::Systems(systems) = machine.witness(witness)? {
        Ok(systems)
    } else {
        Value::wrong_kind("System")
    }
}

fn pay_for(machine: &mut Machine, parts: usize) -> Evaluated<()> {
    if parts > MAX_PARTS {
        return Err(ErrorKind::TooComplex.into());
    }
    machine.spend(100 * parts)?;
    machine.memory.allocate(VALUES_PER_PART * parts)
}

fn function(machine: &Machine, value: Value, systems: &Systems) -> Evaluated<SystemFunction> {
    let id = match &value {
        Value::Function(id) => *id,
        Value::Closure(closure) => closure.function,
        _ => return Value::wrong_kind("System"),
    };
    let Systems::Function(signature) = systems else { return Value::wrong_kind("System") };
    Ok(SystemFunction { id, value, signature: signature.clone(), position: machine.position })
}

pub fn function_of(machine: &Machine, value: Value, witness: &Value) -> Evaluated<SystemFunction> {
    function(machine, value, systems_of(machine, witness)?)
}

fn config(machine: &Machine, value: &Value, systems: &Systems) -> Evaluated<Config> {
    let node = match systems {
        Systems::Configured => return value.as_opaque().cloned(),
        Systems::Function(_) => Node::System(function(machine, value.clone(), systems)?),
        Systems::Set(ty) => {
            Node::Set(SetName::Value(describe(&machine.code.definitions, value, ty)))
        }
        Systems::Tuple(members) => {
            let members = members
                .iter()
                .zip(value.fields()?)
                .map(|(member, value)| config(machine, value, member));
            Node::Tuple(members.collect::<Evaluated<_>>()?)
        }
    };
    Ok(Config { node, rules: Vec::new() })
}

pub fn config_of(machine: &mut Machine, value: &Value, witness: &Value) -> Evaluated<Config> {
    let config = config(machine, value, systems_of(machine, witness)?)?;
    pay_for(machine, config.size())?;
    Ok(config)
}

fn condition_of(machine: &mut Machine, value: Value, witness: &Value) -> Evaluated<Condition> {
    let condition = match systems_of(machine, witness)? {
        Systems::Configured => value.as_opaque().cloned()?,
        systems => Condition::Function(function(machine, value, systems)?),
    };
    pay_for(machine, condition.size())?;
    Ok(condition)
}

/// Reads what a system is ordered against: a set, a function, or a tuple of those.
fn sets_of(machine: &mut Machine, value: &Value, witness: &Value) -> Evaluated<Vec<SetName>> {
    let config = config_of(machine, value, witness)?;
    let names = config.parts().into_iter().filter_map(|part| match &part.node {
        Node::System(function) => Some(SetName::Function(function.id)),
        Node::Set(name) => Some(name.clone()),
        Node::Tuple(_) => None,
    });
    Ok(names.collect())
}

fn with_rules(
    machine: &mut Machine,
    this: &Value,
    witness: &Value,
    rules: impl IntoIterator<Item = Rule>,
) -> Evaluated {
    let mut config = config_of(machine, this, witness)?;
    config.rules.extend(rules.into_iter().map(|rule| (machine.position, rule)));
    Ok(Value::opaque(config))
}

fn distribute(config: &mut Config, rule: &(Position, Rule)) {
    match &mut config.node {
        Node::Tuple(members) => members.iter_mut().for_each(|member| distribute(member, rule)),
        _ => config.rules.push(rule.clone()),
    }
}

/// Defines methods that join two conditions. The second runs only if the first has not given `decisive`.
macro_rules! combinators {
    ($($(#[doc = $summary:literal])? $name:ident: $decisive:literal;)*) => {
        methods! { machine; $(
            $(#[doc = $summary])?
            fn $name(this: T, other: U, first: ConditionOf<T>, second: ConditionOf<U>) -> Condition {
                let parts = [condition_of(machine, this, &first)?, condition_of(machine, other, &second)?];
                Value::opaque(Condition::Either { parts: Box::new(parts), decisive: $decisive })
            }
        )* }
    };
}

const COMBINATORS: &[Native] = combinators! {
    /// Holds if both conditions do. The second is asked only if the first holds.
    and_then: false;
    /// Holds if either condition does. The second is asked only if the first does not hold.
    or_else: true;
    /// Is the older name of `and_then`.
    and: false;
    /// Is the older name of `or_else`.
    or: true;
};

const FUNCTIONS: &[Native] = methods! { machine;
    /// Runs these systems after a system or a set.
    fn after(this: T, other: U, systems: SystemsOf<T>, sets: SetsOf<U>) -> ScheduleConfigs {
        let sets = sets_of(machine, &other, &sets)?;
        with_rules(machine, &this, &systems, sets.into_iter().map(Rule::After))?
    }
    /// Runs these systems before a system or a set.
    fn before(this: T, other: U, systems: SystemsOf<T>, sets: SetsOf<U>) -> ScheduleConfigs {
        let sets = sets_of(machine, &other, &sets)?;
        with_rules(machine, &this, &systems, sets.into_iter().map(Rule::Before))?
    }
    /// Puts these systems into a set, whose order and conditions they then share.
    fn in_set(this: T, set: U, systems: SystemsOf<T>, sets: SetsOf<U>) -> ScheduleConfigs {
        let sets = sets_of(machine, &set, &sets)?;
        if !matches!(sets[..], [SetName::Value(_)]) {
            return Err(ErrorKind::Mismatch { expected: "SystemSet".into(), found: "fn".into() }.into());
        }
        with_rules(machine, &this, &systems, sets.into_iter().map(Rule::InSet))?
    }
    /// Runs the members of a tuple one after another.
    fn chain(this: T, systems: SystemsOf<T>) -> ScheduleConfigs { with_rules(machine, &this, &systems, [Rule::Chain])? }
    /// Does nothing, because the workbench never reports systems that have no order.
    fn ambiguous_with(this: T, other: U, systems: SystemsOf<T>, sets: SetsOf<U>) -> ScheduleConfigs {
        with_rules(machine, &this, &systems, [])?
    }
    /// Gives each system a copy of the condition, which is asked just before that system.
    fn distributive_run_if(this: T, condition: U, systems: SystemsOf<T>, signature: ConditionOf<U>) -> ScheduleConfigs {
        let condition = condition_of(machine, condition, &signature)?;
        let mut config = config_of(machine, &this, &systems)?;
        pay_for(machine, config.size() + config.parts().len() * condition.size())?;
        distribute(&mut config, &(machine.position, Rule::RunIf(condition)));
        Value::opaque(config)
    }
    /// Runs these systems only if the condition holds. For a tuple it is asked once.
    fn run_if(this: T, condition: U, systems: SystemsOf<T>, signature: ConditionOf<U>) -> ScheduleConfigs {
        let condition = condition_of(machine, condition, &signature)?;
        with_rules(machine, &this, &systems, [Rule::RunIf(condition)])?
    }
    /// Holds if the condition does not.
    fn bevy::prelude::not(condition: T, signature: ConditionOf<T>) -> Condition {
        Value::opaque(Condition::Not(Box::new(condition_of(machine, condition, &signature)?)))
    }
};

pub const SECTION: Section = Section {
    title: "The order of systems",
    crate_name: "bevy",
    types: &[("ecs::schedule", TYPES)],
    functions: &[FUNCTIONS, COMBINATORS],
    formats: &[],
};
