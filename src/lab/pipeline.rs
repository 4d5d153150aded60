//! The systems of the rule loop in their real order, and what Bevy says each one touches.

use std::sync::Arc;

use bevy::{
    ecs::{
        component::ComponentId,
        query::{AccessFilters, FilteredAccessSet},
        resource::IS_RESOURCE,
        schedule::{
            FlattenedDependencies, InternedScheduleLabel, NodeId, ScheduleBuildError,
            ScheduleBuildPass, ScheduleGraph, ScheduleLabel, SystemKey, SystemSetKey,
            graph::DiGraph,
        },
    },
    platform::{collections::HashMap, hash::FixedHasher},
    prelude::*,
};
use indexmap::IndexSet;

use crate::schedule::{MoveSource, RuleLoop};

/// A kind of component or resource.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DataKind {
    /// The type's name, without its path.
    pub name: Arc<str>,
    pub id: ComponentId,
    pub is_resource: bool,
}

impl DataKind {
    pub fn new(world: &World, id: ComponentId, is_resource: bool) -> Self {
        let name = world.components().get_name(id).map(|name| name.shortname().to_string());
        Self { name: name.unwrap_or_default().into(), id, is_resource }
    }

    #[cfg(feature = "screen")]
    pub fn of<T: Component>(world: &mut World, is_resource: bool) -> Self {
        let id = world.register_component::<T>();
        Self::new(world, id, is_resource)
    }
}

/// Data that the lab shows although no rule touches it.
#[derive(Resource, Default)]
pub struct AlwaysShown(pub Vec<DataKind>);

/// One system, as Bevy sees it.
#[derive(Debug)]
pub struct SystemInfo {
    pub schedule: InternedScheduleLabel,
    pub key: SystemKey,
    pub name: String,
    pub reads: Vec<DataKind>,
    pub writes: Vec<DataKind>,
    /// It takes `Commands`, or the whole World, and so may change more than `writes` lists.
    pub has_commands: bool,
    /// What an entity must have and lack to match one of its queries.
    queries: Vec<AccessFilters>,
}

impl SystemInfo {
    fn new(
        world: &World,
        schedule: InternedScheduleLabel,
        key: SystemKey,
        system: &dyn System<In = (), Out = ()>,
        access: &FilteredAccessSet,
    ) -> Self {
        let name = system.name().shortname().to_string();
        let has_commands = system.has_deferred() || system.is_exclusive();
        let (mut reads, mut writes, mut queries) = (Vec::new(), Vec::new(), Vec::new());

        // There is one of these for each parameter. A resource is a query for one special entity.
        for parameter in access.filtered_accesses() {
            let is_resource = parameter.with_filters().any(|id| id == IS_RESOURCE);
            let listed = parameter
                .access()
                .try_iter_access()
                .into_iter()
                .flatten()
                .map(|kind| *kind.index());
            for id in listed.chain(parameter.with_filters()).filter(|&id| id != IS_RESOURCE) {
                let list =
                    if access.combined_access().has_write(id) { &mut writes } else { &mut reads };
                list.push(DataKind::new(world, id, is_resource));
            }
            queries.extend(
                parameter
                    .filter_sets()
                    .iter()
                    .filter(|it| !is_resource && !it.with().is_clear())
                    .cloned(),
            );
        }
        for list in [&mut reads, &mut writes] {
            list.sort();
            list.dedup();
        }
        Self { schedule, key, name, reads, writes, has_commands, queries }
    }

    pub fn touches(&self) -> impl Iterator<Item = &DataKind> {
        self.reads.iter().chain(&self.writes)
    }

    /// Whether a query of this system matches an entity, given a test of what the entity `has`.
    pub fn matches(&self, has: impl Fn(ComponentId) -> bool) -> bool {
        self.queries
            .iter()
            .any(|query| query.with().iter().all(&has) && !query.without().iter().any(&has))
    }
}

/// The systems that the lab shows.
#[derive(Clone, Default)]
pub struct Pipeline {
    /// The systems outside the rule loop that queue moves.
    pub sources: Vec<Arc<SystemInfo>>,
    /// The rule loop, in the order Bevy runs it.
    pub rules: Vec<Arc<SystemInfo>>,
    /// Everything the rule loop touches, in the order it first does, then what is [`AlwaysShown`].
    pub data: Vec<DataKind>,
}

impl Pipeline {
    pub fn read(world: &mut World) -> Self {
        let order: Vec<SystemKey> = world.schedule_scope(RuleLoop, |world, schedule| {
            // A schedule that cannot be built will say why as soon as it is run.
            schedule.initialize(world).ok();
            schedule.systems().into_iter().flatten().map(|(key, _)| key).collect()
        });
        let SystemAccess(by_schedule) = world.resource();
        let (rules, mut sources): (Vec<_>, Vec<_>) = by_schedule
            .values()
            .flatten()
            .cloned()
            .partition(|system| system.schedule == RuleLoop.intern());
        // Between two passes of the loop comes the rest of `Update`, and then the UI.
        sources.sort_by_key(|system| system.schedule != Update.intern());
        let rules: Vec<_> = order
            .iter()
            .filter_map(|key| rules.iter().find(|it| it.key == *key).cloned())
            .collect();

        let mut data = Vec::new();
        for kind in rules
            .iter()
            .flat_map(|system| system.touches())
            .chain(&world.resource::<AlwaysShown>().0)
        {
            if !data.contains(kind) {
                data.push(kind.clone());
            }
        }
        Self { sources, rules, data }
    }
}

/// What has been learned of each watched schedule. It changes whenever one is rebuilt.
#[derive(Resource, Default)]
pub struct SystemAccess(HashMap<InternedScheduleLabel, Vec<Arc<SystemInfo>>>);

/// Has `schedule` report to the [`SystemAccess`] each time Bevy builds it.
pub fn watch(app: &mut App, schedule: impl ScheduleLabel) {
    let label = schedule.intern();
    app.init_resource::<AlwaysShown>().init_resource::<SystemAccess>().edit_schedule(
        label,
        |schedule| {
            schedule.add_build_pass(RecordAccessPass(label));
        },
    );
}

/// A system's access can be asked for only while its schedule is being built, so the lab joins in
/// as a build pass that changes nothing.
#[derive(Debug)]
struct RecordAccessPass(InternedScheduleLabel);

impl ScheduleBuildPass for RecordAccessPass {
    type EdgeOptions = ();

    fn build(
        &mut self,
        world: &mut World,
        graph: &mut ScheduleGraph,
        _: FlattenedDependencies,
    ) -> Result<(), ScheduleBuildError> {
        let sources = graph.system_sets.get_key(MoveSource.intern()).map(NodeId::Set);
        let is_source = |key| {
            sources.is_some_and(|set| graph.hierarchy().contains_edge(set, NodeId::System(key)))
        };
        let shown: Vec<_> = (graph.systems.iter())
            // Bevy adds an `ApplyDeferred` to carry out `Commands`. A step does that by itself.
            .filter(|(_, system, _)| system.system_type() != ApplyDeferred.system_type())
            .map(|(key, ..)| key)
            .filter(|&key| self.0 == RuleLoop.intern() || is_source(key))
            .collect();

        let mut systems = Vec::new();
        for key in shown {
            if let Some(system) = graph.systems.get_mut(key) {
                let access = system.initialize(world);
                systems.push(Arc::new(SystemInfo::new(world, self.0, key, system, &access)));
            }
        }
        world.resource_mut::<SystemAccess>().0.insert(self.0, systems);
        Ok(())
    }

    fn add_dependency(&mut self, _: NodeId, _: NodeId, _: Option<&()>) {}

    fn collapse_set(
        &mut self,
        _: SystemSetKey,
        _: &IndexSet<SystemKey, FixedHasher>,
        _: &DiGraph<NodeId>,
    ) -> impl Iterator<Item = (NodeId, NodeId)> {
        std::iter::empty()
    }
}
