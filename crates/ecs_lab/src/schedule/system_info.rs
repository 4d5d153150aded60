//! One system, as Bevy sees it.

use bevy::{
    ecs::{
        component::ComponentId,
        query::{AccessConflicts, AccessFilters, FilteredAccessSet},
        resource::IS_RESOURCE,
        schedule::{
            ConditionWithAccess, InternedScheduleLabel, InternedSystemSet, NodeId, ScheduleGraph,
            SystemKey, SystemSetKey, graph::Direction,
        },
    },
    prelude::*,
};
use ecs_script::reflection::is_host_type;

use crate::data_kind::{DataKind, short_name};

pub struct SystemInfo {
    pub schedule: InternedScheduleLabel,
    pub key: SystemKey,
    pub name: String,
    pub reads: Vec<DataKind>,
    pub writes: Vec<DataKind>,
    pub has_commands: bool,
    /// It takes the whole World.
    pub is_exclusive: bool,
    /// It is an `ApplyDeferred`: the point at which queued `Commands` are applied.
    pub is_sync_point: bool,
    /// It is one of Bevy's own, which the panel folds away.
    pub is_engine: bool,
    /// Bevy has set it up, which it does before the schedule's first run. Until then its access is unknown.
    pub is_initialized: bool,
    /// The set that stands for its function, by which other systems are ordered against it.
    pub function_set: Option<InternedSystemSet>,
    /// Every set that it is in, directly or not.
    pub sets: Vec<SystemSetKey>,
    /// The names of its run conditions, and of its sets'.
    pub conditions: Vec<String>,
    /// What an entity must have and lack to match one of its queries.
    queries: Vec<AccessFilters>,
    access: FilteredAccessSet,
    condition_access: FilteredAccessSet,
}

/// A key tells a system only from the others of its schedule.
pub type SystemId = (InternedScheduleLabel, SystemKey);

impl PartialEq for SystemInfo {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl SystemInfo {
    pub fn id(&self) -> SystemId {
        (self.schedule, self.key)
    }

    /// What can be known of a system before Bevy has set it up.
    pub fn named(
        schedule: InternedScheduleLabel,
        key: SystemKey,
        system: &dyn System<In = (), Out = ()>,
    ) -> Self {
        let mut info = Self::sync_point(schedule, key);
        if system.system_type() != ApplyDeferred.system_type() {
            info.name = short_name(&system.name());
            info.is_sync_point = false;
            info.is_engine = is_engine_system(&system.name());
            info.is_initialized = false;
            info.function_set = system.default_system_sets().first().copied();
            info.has_commands = system.has_deferred();
            info.is_exclusive = system.is_exclusive();
        }
        info
    }

    /// Reads a system out of a schedule that is being built, which is the only time that it can be.
    pub fn read(
        world: &mut World,
        graph: &mut ScheduleGraph,
        schedule: InternedScheduleLabel,
        key: SystemKey,
    ) -> Option<Self> {
        let system = graph.systems.get_mut(key)?;
        let mut info = Self { is_initialized: true, ..Self::named(schedule, key, system) };
        // Only `initialize` tells a system's access. It would empty an exclusive system's `Local`s,
        // and it forgets when any system last ran, after which everything would look `Changed`.
        if !info.is_exclusive {
            let last_run = system.get_last_run();
            info.access = system.initialize(world);
            system.set_last_run(last_run);
            info.list_access(world);
        }

        add_sets_of(NodeId::System(key), graph, &mut info.sets);
        let of_sets = info.sets.iter().filter_map(|&set| graph.system_sets.get_conditions(set));
        let conditions: Vec<&ConditionWithAccess> =
            of_sets.chain(graph.systems.get_conditions(key)).flatten().collect();
        for condition in conditions {
            info.conditions.push(short_name(&condition.name()));
            info.condition_access.extend(condition.access.clone());
        }
        Some(info)
    }

    pub fn sync_point(schedule: InternedScheduleLabel, key: SystemKey) -> Self {
        Self {
            schedule,
            key,
            name: "ApplyDeferred".to_owned(),
            reads: Vec::new(),
            writes: Vec::new(),
            has_commands: false,
            is_exclusive: true,
            is_sync_point: true,
            is_engine: false,
            is_initialized: true,
            function_set: None,
            sets: Vec::new(),
            conditions: Vec::new(),
            queries: Vec::new(),
            access: default(),
            condition_access: default(),
        }
    }

    fn list_access(&mut self, world: &World) {
        // There is one of these for each parameter. A resource is a query for one special entity.
        for parameter in self.access.filtered_accesses() {
            let is_resource = parameter.with_filters().any(|id| id == IS_RESOURCE);
            let accessed = parameter.access().try_iter_access().into_iter().flatten();
            for id in accessed.map(|kind| *kind.index()).chain(parameter.with_filters()) {
                if id == IS_RESOURCE {
                    continue;
                }
                let kind = DataKind::new(world, id, is_resource);
                if self.access.combined_access().has_write(id) {
                    self.writes.push(kind);
                } else {
                    self.reads.push(kind);
                }
            }
            if !is_resource {
                let filters = parameter.filter_sets().iter();
                self.queries.extend(filters.filter(|filter| !filter.with().is_clear()).cloned());
            }
        }
        for list in [&mut self.reads, &mut self.writes] {
            list.sort_by_key(|kind| (kind.name.clone(), kind.id));
            list.dedup();
        }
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

    /// The data that one of the two writes and the other touches, if there is any. An empty list
    /// stands for everything.
    pub fn conflict_with(&self, other: &Self) -> Option<Vec<DataKind>> {
        if self.is_exclusive || other.is_exclusive {
            return Some(Vec::new());
        }
        if self.access.is_compatible(&other.access) {
            return None;
        }
        let AccessConflicts::Individual(ids) = self.access.get_conflicts(&other.access) else {
            return Some(Vec::new());
        };
        Some(self.touches().filter(|kind| ids.contains(kind.id)).cloned().collect())
    }

    /// Whether the World could come out differently if the two changed places.
    pub fn order_matters(&self, other: &Self) -> bool {
        self.conflict_with(other).is_some()
            // `Commands` are applied, and take their entity ids, in the order of their systems.
            || (self.has_commands && other.has_commands)
            || !self.condition_access.is_compatible(&other.access)
            || !other.condition_access.is_compatible(&self.access)
    }
}

/// It goes by the function's own path: `bevy_state::run_enter<game::Phase>` is Bevy's.
fn is_engine_system(name: &str) -> bool {
    let path = name.trim_start_matches('<').split('<').next().unwrap_or_default();
    path.contains("::") && !is_host_type(path)
}

fn add_sets_of(node: NodeId, graph: &ScheduleGraph, sets: &mut Vec<SystemSetKey>) {
    for parent in graph.hierarchy().neighbors_directed(node, Direction::Incoming) {
        if let Some(set) = parent.as_set().filter(|set| !sets.contains(set)) {
            add_sets_of(parent, graph, sets);
            sets.push(set);
        }
    }
}
