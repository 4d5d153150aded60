//! The order that a script asks for, and whether a schedule can have it.

use std::sync::Arc;

use bevy::{
    ecs::schedule::{InternedSystemSet, NodeId, ScheduleGraph, ScheduleLabel},
    platform::collections::{HashMap, HashSet},
    prelude::*,
};

use super::{fault::Fault, tree::ScriptSystem};

#[derive(Clone, Copy)]
pub enum Constraint {
    After(Target),
    Before(Target),
    InSet(InternedSystemSet),
    /// By its place among the conditions.
    RunIf(usize),
}

/// Stands for `OnEnter` or `OnExit` of a state of the script's.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Transition {
    pub states: usize,
    pub variant: usize,
    pub is_entry: bool,
}

#[derive(Clone, Copy)]
pub enum Target {
    Set(InternedSystemSet),
    /// A function of the script's.
    Function(usize),
}

/// The set that holds only the system made of this function.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ScriptSet(pub usize);

impl Target {
    pub fn set(self) -> InternedSystemSet {
        match self {
            Self::Set(set) => set,
            Self::Function(function) => ScriptSet(function).intern(),
        }
    }
}

/// When something starts or ends.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Moment {
    Start(Member),
    End(Member),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Member {
    InSchedule(NodeId),
    New(InternedSystemSet),
}

/// For each moment, those that must come after it.
#[derive(Default)]
struct Timeline(HashMap<Moment, Vec<Moment>>);

impl Timeline {
    /// Returns false if that contradicts what it has.
    fn add(&mut self, earlier: Moment, later: Moment) -> bool {
        let is_possible = !self.leads(later, earlier);
        self.0.entry(earlier).or_default().push(later);
        is_possible
    }

    fn order(&mut self, first: Member, second: Member) -> bool {
        self.add(Moment::End(first), Moment::Start(second))
    }

    fn nest(&mut self, set: Member, member: Member) -> bool {
        self.add(Moment::Start(set), Moment::Start(member))
            && self.add(Moment::End(member), Moment::End(set))
    }

    fn leads(&self, from: Moment, to: Moment) -> bool {
        let (mut waiting, mut seen) = (vec![from], HashSet::new());
        while let Some(moment) = waiting.pop() {
            if seen.insert(moment) {
                waiting.extend(self.0.get(&moment).into_iter().flatten());
                if let Moment::Start(member) = moment {
                    waiting.push(Moment::End(member));
                }
            }
        }
        seen.contains(&to)
    }
}

/// Bevy panics at a cycle, so it must be found before the systems are added.
pub fn check_for_cycles(graph: &ScheduleGraph, systems: &[Arc<ScriptSystem>]) -> Result<(), Fault> {
    let mut timeline = Timeline::default();
    for (first, second) in graph.dependency().all_edges() {
        timeline.order(Member::InSchedule(first), Member::InSchedule(second));
    }
    for (set, member) in graph.hierarchy().all_edges() {
        timeline.nest(Member::InSchedule(set), Member::InSchedule(member));
    }
    let member = |set| match graph.system_sets.get_key(set) {
        Some(key) => Member::InSchedule(NodeId::Set(key)),
        None => Member::New(set),
    };
    for system in systems {
        let own = member(ScriptSet(system.function).intern());
        for &(at, constraint) in &system.constraints {
            let is_possible = match constraint {
                Constraint::After(target) => timeline.order(member(target.set()), own),
                Constraint::Before(target) => timeline.order(own, member(target.set())),
                Constraint::InSet(set) => timeline.nest(member(set), own),
                Constraint::RunIf(_) => true,
            };
            if !is_possible {
                return Err(at.fault("script-cycle", &[("name", &system.name)]));
            }
        }
    }
    Ok(())
}
