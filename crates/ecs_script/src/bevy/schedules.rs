//! Applies a recording to a World: its messages, its observers, its systems and its resources.

use std::sync::Arc;

use bevy::{
    ecs::schedule::{
        Chain, GraphInfo, InternedScheduleLabel, InternedSystemSet, Schedulable, ScheduleConfigs,
        ScheduleLabel,
    },
    prelude::*,
};

use super::{
    conditions::make_condition,
    instance::Instance,
    observers::{ScriptObserver, make_observer, watch_removals},
    recording::{Config, Node, Rule, ScheduleName, SetName, Subject},
    runner::Runner,
    systems::make_system,
};
use crate::{
    diagnostics::Diagnostic,
    ir::{DataId, Origin, Role},
};

/// The set of all of the script's systems.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ScriptSystems;

/// A set cannot be taken out of a schedule. With the number of its instance, it means nothing to the next script.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct ScriptSet(usize, SetName);

/// A schedule that only the script has, such as `OnEnter` of one of its states.
#[derive(ScheduleLabel, Clone, PartialEq, Eq, Hash)]
pub struct ScriptSchedule(pub ScheduleName);

/// An inspector shows this as the schedule's name.
impl std::fmt::Debug for ScriptSchedule {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match &self.0 {
            ScheduleName::Plain(name) => formatter.write_str(name),
            ScheduleName::Enter(state) => write!(formatter, "OnEnter({state})"),
            ScheduleName::Exit(state) => write!(formatter, "OnExit({state})"),
            ScheduleName::Transition { exited, entered } => {
                write!(formatter, "OnTransition {{ exited: {exited}, entered: {entered} }}")
            }
        }
    }
}

/// The one of the `real` schedules that has this name, or else one of the script's own.
pub fn label_of(name: &ScheduleName, real: &[InternedScheduleLabel]) -> InternedScheduleLabel {
    let found = real.iter().find(|label| name.is(&format!("{label:?}")));
    found.copied().unwrap_or_else(|| ScriptSchedule(name.clone()).intern())
}

impl Instance {
    pub fn host_set(&self, name: &SetName) -> Option<InternedSystemSet> {
        let SetName::Value(name) = name else { return None };
        let mut sets = self.converter.vocabulary.sets.iter();
        let found = sets.find(|(known, _)| known == name).map(|&(_, set)| set);
        found.or_else(|| self.host_system(name))
    }

    /// The set that stands for the host's system of this name.
    pub fn host_system(&self, name: &str) -> Option<InternedSystemSet> {
        let mut systems = self.converter.vocabulary.systems.iter();
        systems.find(|system| system.name == name).map(|system| system.set)
    }

    pub fn system_set(&self, name: &SetName) -> InternedSystemSet {
        self.host_set(name).unwrap_or_else(|| ScriptSet(self.number, name.clone()).intern())
    }

    /// Lists the schedules that the script adds to, each once.
    pub fn schedules(&self) -> Vec<&ScheduleName> {
        let mut names = Vec::new();
        for addition in &self.recording.additions {
            if !names.contains(&&addition.schedule) {
                names.push(&addition.schedule);
            }
        }
        names
    }

    /// Lists the types of messages that have queues, each once. Bevy adds those of its own types.
    pub fn messages(&self) -> Vec<DataId> {
        let definitions = &self.code.definitions;
        let mut messages = self.recording.messages.clone();
        for (id, data) in definitions.data.iter().filter(|(_, data)| data.role == Role::Message) {
            if let Some(Origin::Library { .. }) =
                definitions.of(data.ty.kind).map(|known| &known.origin)
            {
                messages.push(id);
            }
        }
        messages.sort();
        messages.dedup();
        messages
    }

    /// Adds all that the script has asked for but its systems.
    pub fn add_data(self: &Arc<Self>, world: &mut World) -> Result<(), Diagnostic> {
        for slot in
            self.messages().into_iter().filter_map(|id| self.storages.get(id)?.message_slot())
        {
            (slot.add_to_world)(world);
        }
        let mut observers: Vec<_> =
            self.messages().into_iter().filter_map(|id| watch_removals(self, id)).collect();
        for function in &self.recording.observers {
            observers.extend(make_observer(self, function, world));
        }
        for observer in observers {
            let entity = world.spawn((observer, ScriptObserver)).id();
            self.state().spawned.push(entity);
        }
        world.flush();
        self.recording.resources.iter().try_for_each(|(position, resource)| {
            self.insert_resource(world, resource.clone()).map_err(|error| error.at(*position))
        })
    }

    /// Adds the systems, and the rules for the sets, that belong in the schedule called `name`.
    pub fn add_systems(
        self: &Arc<Self>,
        world: &mut World,
        name: &ScheduleName,
        schedule: &mut Schedule,
    ) {
        for addition in
            self.recording.additions.iter().filter(|addition| addition.schedule == *name)
        {
            if addition.subject == Subject::Sets {
                schedule.configure_sets(self.configs(
                    world,
                    &addition.config,
                    &|_, node| match node {
                        Node::Set(name) => Some(self.system_set(name).into_configs()),
                        _ => None,
                    },
                ));
            } else {
                schedule.add_systems(self.configs(world, &addition.config, &|world, node| {
                    let Node::System(function) = node else { return None };
                    let system = make_system(Runner::new(self, function, 0), world);
                    Some(
                        system
                            .in_set(ScriptSystems)
                            .in_set(self.system_set(&SetName::Function(function.id))),
                    )
                }));
            }
        }
    }

    /// Does the same as `add_systems`, for a schedule that nothing else is using.
    pub fn add_systems_to(
        self: &Arc<Self>,
        world: &mut World,
        name: &ScheduleName,
        label: InternedScheduleLabel,
    ) {
        world.resource_mut::<Schedules>().entry(label);
        world.schedule_scope(label, |world, schedule| self.add_systems(world, name, schedule));
    }

    /// Builds Bevy's own description of some systems or sets. `leaf` builds it for a single one.
    fn configs<T: Schedulable<Metadata = GraphInfo, GroupMetadata = Chain>>(
        self: &Arc<Self>,
        world: &mut World,
        config: &Config,
        leaf: &impl Fn(&mut World, &Node) -> Option<ScheduleConfigs<T>>,
    ) -> ScheduleConfigs<T> {
        let mut configs = leaf(world, &config.node).unwrap_or_else(|| {
            let members = if let Node::Tuple(members) = &config.node { &members[..] } else { &[] };
            let configs = members.iter().map(|member| self.configs(world, member, leaf)).collect();
            ScheduleConfigs::Configs {
                configs,
                collective_conditions: Vec::new(),
                metadata: Chain::Unchained,
            }
        });
        for (_, rule) in &config.rules {
            match rule {
                Rule::After(set) => configs = configs.after(self.system_set(set)),
                Rule::Before(set) => configs = configs.before(self.system_set(set)),
                Rule::InSet(set) => configs = configs.in_set(self.system_set(set)),
                Rule::Chain => configs = configs.chain(),
                Rule::RunIf(condition) => {
                    configs.run_if_dyn(make_condition(self, condition, world))
                }
            }
        }
        configs
    }
}
