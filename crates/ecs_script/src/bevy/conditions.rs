//! Turns a script's run condition, or several that are joined, into one real condition.

use std::sync::Arc;

use bevy::{
    ecs::{
        query::FilteredAccess,
        schedule::BoxedCondition,
        system::{ParamBuilder, QueryParamBuilder},
        world::FilteredEntityRef,
    },
    prelude::*,
};

use super::{
    instance::Instance,
    recording::Condition,
    runner::{Inputs, Runner},
    systems::{FactParameters, Queries, ReadQuery, WorldFacts, WriteQuery},
};

/// Bevy cannot tell that a `Vec` of queries only reads, so a condition always has this many. Those
/// that it does not need match nothing.
pub const CONDITION_QUERIES: usize = 12;

type Four<'w, 's> = (ReadQuery<'w, 's>, ReadQuery<'w, 's>, ReadQuery<'w, 's>, ReadQuery<'w, 's>);

impl Queries for [ReadQuery<'_, '_>; CONDITION_QUERIES] {
    fn can_write(&self) -> bool {
        false
    }

    fn read(&mut self, index: usize) -> Option<ReadQuery<'_, '_>> {
        self.get(index).map(Query::as_readonly)
    }

    fn write(&mut self, _: usize) -> Option<WriteQuery<'_, '_>> {
        None
    }
}

/// A [`Condition`] whose functions are ready to run.
enum Test {
    Function(Box<Runner>),
    Not(Box<Test>),
    Either { parts: Box<[Test; 2]>, decisive: bool },
}

impl Test {
    fn new(
        instance: &Arc<Instance>,
        condition: &Condition,
        accesses: &mut Vec<FilteredAccess>,
    ) -> Self {
        match condition {
            Condition::Function(function) => {
                let runner = Runner::new(instance, function, accesses.len());
                accesses.extend(instance.accesses(&function.signature));
                Self::Function(Box::new(runner))
            }
            Condition::Not(inner) => Self::Not(Box::new(Self::new(instance, inner, accesses))),
            Condition::Either { parts, decisive } => {
                let parts = parts.each_ref().map(|part| Self::new(instance, part, accesses));
                Self::Either { parts: Box::new(parts), decisive: *decisive }
            }
        }
    }

    fn name(&self) -> String {
        match self {
            Self::Function(runner) => runner.name(),
            Self::Not(inner) => format!("not({})", inner.name()),
            Self::Either { parts, decisive } => {
                format!(
                    "{} {} {}",
                    parts[0].name(),
                    if *decisive { "||" } else { "&&" },
                    parts[1].name()
                )
            }
        }
    }

    /// Returns `None` if the function was skipped or has failed. Then not even its `not` holds.
    fn holds(&mut self, queries: &mut dyn Queries, world: WorldFacts) -> Option<bool> {
        match self {
            Self::Function(runner) => {
                runner.run(Inputs { queries, world, event: None, spawn: None }).0?.as_bool().ok()
            }
            Self::Not(inner) => inner.holds(queries, world).map(|holds| !holds),
            Self::Either { parts, decisive } => {
                if parts[0].holds(queries, world).unwrap_or(false) == *decisive {
                    parts[1].skip(world);
                    return Some(*decisive);
                }
                Some(parts[1].holds(queries, world).unwrap_or(false))
            }
        }
    }

    fn skip(&mut self, world: WorldFacts) {
        match self {
            Self::Function(runner) => runner.skip(world),
            Self::Not(inner) => inner.skip(world),
            Self::Either { parts, .. } => parts.iter_mut().for_each(|part| part.skip(world)),
        }
    }
}

pub fn make_condition(
    instance: &Arc<Instance>,
    condition: &Condition,
    world: &mut World,
) -> BoxedCondition {
    let mut accesses = Vec::new();
    let mut test = Test::new(instance, condition, &mut accesses);
    let name = test.name();
    let mut accesses = accesses.into_iter();
    let mut query = || {
        let access = accesses.next().unwrap_or_else(FilteredAccess::matches_nothing);
        QueryParamBuilder::new(move |builder: &mut QueryBuilder<FilteredEntityRef>| {
            builder.extend_access(access)
        })
    };
    let mut four = || (query(), query(), query(), query());
    let parameters = (four(), four(), four(), ParamBuilder).build_state(world);
    let run = move |first: Four, second: Four, third: Four, facts: FactParameters| {
        let mut queries = [
            first.0, first.1, first.2, first.3, second.0, second.1, second.2, second.3, third.0,
            third.1, third.2, third.3,
        ];
        test.holds(&mut queries, facts.into()).unwrap_or(false)
    };
    Box::new(parameters.build_system(run).with_name(name))
}
