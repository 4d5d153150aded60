//! The order that a script asks for, and whether a schedule can have it.

use bevy::{
    ecs::schedule::{InternedSystemSet, NodeId, ScheduleGraph},
    platform::collections::{HashMap, HashSet},
    prelude::*,
};

use super::{
    instance::Instance,
    recording::{self, Config, Rule, ScheduleName, SetName},
};
use crate::diagnostics::{Diagnostic, ErrorKind, Position};

/// Bevy panics at a cycle, so one must be found before the systems are added. `graph` is what the
/// schedule holds already.
pub fn check_order(
    instance: &Instance,
    schedule: &ScheduleName,
    graph: &ScheduleGraph,
) -> Result<(), Diagnostic> {
    let mut timeline = Timeline::default();
    for (first, second) in graph.dependency().all_edges() {
        timeline.order(Node::InSchedule(first), Node::InSchedule(second));
    }
    for (set, member) in graph.hierarchy().all_edges() {
        timeline.nest(Node::InSchedule(set), Node::InSchedule(member));
    }
    let additions =
        instance.recording.additions.iter().filter(|addition| addition.schedule == *schedule);
    let configs: Vec<_> = additions.map(|addition| &addition.config).collect();
    let mut planner = Planner { instance, graph, configs: &configs, timeline, count: 0 };
    configs.iter().try_for_each(|config| planner.add(config).map(drop))
}

/// Enters the script's rules for one schedule into a timeline.
struct Planner<'a> {
    instance: &'a Instance,
    graph: &'a ScheduleGraph,
    configs: &'a [&'a Config],
    timeline: Timeline,
    count: usize,
}

impl Planner<'_> {
    fn set(&self, name: &SetName) -> Node {
        let set = self.instance.system_set(name);
        self.graph
            .system_sets
            .get_key(set)
            .map_or(Node::NewSet(set), |key| Node::InSchedule(NodeId::Set(key)))
    }

    /// A tuple counts as a set of its members, which has no name.
    fn add(&mut self, config: &Config) -> Result<Node, Diagnostic> {
        self.count += 1;
        let mut node = Node::Numbered(self.count);
        let mut members = Vec::new();
        let mut is_possible = true;
        match &config.node {
            recording::Node::Set(name) => node = self.set(name),
            recording::Node::System(function) => {
                is_possible = self.timeline.nest(self.set(&SetName::Function(function.id)), node);
            }
            recording::Node::Tuple(configs) => {
                members =
                    configs.iter().map(|member| self.add(member)).collect::<Result<_, _>>()?;
                members.iter().for_each(|&member| is_possible &= self.timeline.nest(node, member));
            }
        }
        let mut position =
            config.systems().next().map_or(Position::START, |function| function.position);
        for (rule_position, rule) in &config.rules {
            if !is_possible {
                break;
            }
            position = *rule_position;
            if let Rule::After(target) | Rule::Before(target) = rule {
                self.check_target(target, position)?;
            }
            is_possible = match rule {
                Rule::After(target) => self.timeline.order(self.set(target), node),
                Rule::Before(target) => self.timeline.order(node, self.set(target)),
                Rule::InSet(set) => self.timeline.nest(self.set(set), node),
                Rule::Chain => members.windows(2).all(|pair| self.timeline.order(pair[0], pair[1])),
                Rule::RunIf(_) => true,
            };
        }
        if is_possible {
            Ok(node)
        } else {
            Err(ErrorKind::Cycle { name: self.name_of(config) }.at(position))
        }
    }

    /// A function can be ordered against only if it is in the schedule exactly once.
    fn check_target(&self, target: &SetName, position: Position) -> Result<(), Diagnostic> {
        let (name, count) = match target {
            &SetName::Function(id) => {
                let systems = self.configs.iter().flat_map(|config| config.systems());
                let count = systems.filter(|system| system.id == id).count();
                (self.instance.code.labels[id].name.clone(), count)
            }
            SetName::Value(name) => {
                let Some(set) = self.instance.host_system(name) else { return Ok(()) };
                let set = self.graph.system_sets.get_key(set).map(NodeId::Set);
                (name.clone(), set.map_or(0, |set| self.graph.hierarchy().neighbors(set).count()))
            }
        };
        match count {
            0 => self.instance.state().warn(ErrorKind::NeverAdded { name }.at(position)),
            1 => {}
            _ => return Err(ErrorKind::AmbiguousOrder { name }.at(position)),
        }
        Ok(())
    }

    fn name_of(&self, config: &Config) -> String {
        let name = config.parts().into_iter().find_map(|part| match &part.node {
            recording::Node::System(function) => {
                Some(self.instance.code.labels[function.id].name.clone())
            }
            recording::Node::Set(SetName::Value(name)) => Some(name.clone()),
            _ => None,
        });
        name.unwrap_or_default()
    }
}

/// A system or a set.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    InSchedule(NodeId),
    NewSet(InternedSystemSet),
    /// One of the script's systems or tuples.
    Numbered(usize),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Moment {
    Start(Node),
    End(Node),
}

/// For each moment, the moments that must come after it. Each method that adds a rule returns
/// `false` if the rule contradicts the earlier ones.
#[derive(Default)]
struct Timeline(HashMap<Moment, Vec<Moment>>);

impl Timeline {
    fn order(&mut self, first: Node, second: Node) -> bool {
        self.add(Moment::End(first), Moment::Start(second))
    }

    fn nest(&mut self, set: Node, member: Node) -> bool {
        self.add(Moment::Start(set), Moment::Start(member))
            && self.add(Moment::End(member), Moment::End(set))
    }

    fn add(&mut self, earlier: Moment, later: Moment) -> bool {
        let is_possible = !self.reachable_from(later).contains(&earlier);
        self.0.entry(earlier).or_default().push(later);
        is_possible
    }

    fn reachable_from(&self, start: Moment) -> HashSet<Moment> {
        let mut waiting = vec![start];
        let mut reached = HashSet::new();
        while let Some(moment) = waiting.pop() {
            if reached.insert(moment) {
                waiting.extend(self.0.get(&moment).into_iter().flatten());
                if let Moment::Start(node) = moment {
                    waiting.push(Moment::End(node));
                }
            }
        }
        reached
    }
}
