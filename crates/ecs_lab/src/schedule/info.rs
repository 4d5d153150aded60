//! A schedule's systems, and what does and does not hold them in order.

use std::sync::Arc;

use bevy::{
    ecs::schedule::{FlattenedDependencies, InternedScheduleLabel, ScheduleGraph, SystemKey},
    platform::collections::HashMap,
    prelude::*,
};

use super::SystemInfo;
use crate::data_kind::DataKind;

#[derive(Default)]
pub struct ScheduleInfo {
    /// The systems and the sync points, in the order that one thread runs them.
    pub systems: Vec<Arc<SystemInfo>>,
    pub unordered: Vec<UnorderedPair>,
    /// Until Bevy has built a schedule, no more than the names of its systems can be known.
    pub is_built: bool,
}

/// Two systems of which the app has not said which runs first.
#[derive(Clone)]
pub struct UnorderedPair {
    /// The one that Bevy happened to put first, and then the other.
    pub systems: [Arc<SystemInfo>; 2],
    /// See [`SystemInfo::conflict_with`]. With no conflict, the two can run at the same time.
    pub conflict: Option<Vec<DataKind>>,
}

impl ScheduleInfo {
    /// Lists the systems of a schedule that has not run yet, in the order that they were added.
    pub fn before_build(schedule: &Schedule) -> Self {
        let systems = schedule.graph().systems.iter();
        let named =
            systems.map(|(key, system, _)| SystemInfo::named(schedule.label(), key, &**system));
        Self { systems: named.map(Arc::new).collect(), ..default() }
    }

    /// Several schedules as one.
    pub fn join<'a>(schedules: impl Iterator<Item = &'a Self>) -> Self {
        let mut joined = Self::default();
        for schedule in schedules {
            joined.systems.extend(schedule.systems.iter().cloned());
            joined.unordered.extend(schedule.unordered.iter().cloned());
        }
        joined
    }

    pub fn read(
        world: &mut World,
        graph: &mut ScheduleGraph,
        dependencies: &mut FlattenedDependencies,
        schedule: InternedScheduleLabel,
    ) -> Self {
        // A schedule with a cycle is Bevy's to report.
        let Ok(analysis) = dependencies.analyze() else {
            return Self::default();
        };
        let order = dependencies.get_toposort().unwrap_or_default();
        let mut systems: Vec<_> =
            order.iter().filter_map(|&key| SystemInfo::read(world, graph, schedule, key)).collect();
        mark_engine_sync_points(&mut systems);
        let systems: Vec<_> = systems.into_iter().map(Arc::new).collect();

        let indices = indices(&systems);
        let mut pairs: Vec<_> = (analysis.disconnected().iter())
            .filter_map(|(a, b)| Some((*indices.get(a)?, *indices.get(b)?)))
            .map(|(a, b)| (a.min(b), a.max(b)))
            .collect();
        pairs.sort_unstable();
        let pair = |(a, b): (usize, usize)| UnorderedPair {
            systems: [systems[a].clone(), systems[b].clone()],
            conflict: systems[a].conflict_with(&systems[b]),
        };
        Self { unordered: pairs.into_iter().map(pair).collect(), systems, is_built: true }
    }

    /// Bevy may sort unordered systems differently each time that it builds a schedule. This holds
    /// a rebuild to the old order, wherever the difference could show.
    pub fn keep_order(&self, dependencies: &mut FlattenedDependencies) {
        let old_order = self.systems.iter().map(|system| system.key);
        if dependencies.toposort().is_ok_and(|order| order.iter().copied().eq(old_order)) {
            return;
        }
        // If Bevy has moved a sync point, the old order could make a cycle.
        let indices = indices(&self.systems);
        if dependencies.all_edges().any(|(a, b)| indices.get(&a) >= indices.get(&b)) {
            return;
        }
        for UnorderedPair { systems: [first, second], .. } in &self.unordered {
            if first.order_matters(second) {
                dependencies.add_edge(first.key, second.key);
            }
        }
    }
}

/// A sync point is the engine's if the `Commands` that it applies all are.
fn mark_engine_sync_points(systems: &mut [SystemInfo]) {
    for stretch in systems.split_inclusive_mut(|system| system.is_sync_point) {
        if let [before @ .., sync_point] = stretch
            && sync_point.is_sync_point
        {
            let mut authors = before.iter().filter(|system| system.has_commands).peekable();
            sync_point.is_engine =
                authors.peek().is_some() && authors.all(|system| system.is_engine);
        }
    }
}

fn indices(systems: &[Arc<SystemInfo>]) -> HashMap<SystemKey, usize> {
    systems.iter().enumerate().map(|(index, system)| (system.key, index)).collect()
}
