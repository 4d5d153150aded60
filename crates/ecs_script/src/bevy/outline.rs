//! A program's design in brief: its own types, and what each of its systems reads and writes.

use super::{
    Program,
    instance::Instance,
    recording::{ScheduleName, SystemFunction},
};
use crate::ir::*;

/// Each type is written with its fields or its variants, as in `Cell { row: u8 }`.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    /// The types that derive `Component`.
    pub components: Vec<String>,
    /// The types that derive `Resource`.
    pub resources: Vec<String>,
    /// The types that derive `States`.
    pub states: Vec<String>,
    /// The types of messages and of events.
    pub messages: Vec<String>,
    /// The systems in the order in which they were added, and then the observers.
    pub systems: Vec<SystemOutline>,
}

/// One system or observer.
#[derive(Clone, Debug)]
pub struct SystemOutline {
    /// The name of its function.
    pub name: String,
    /// Its schedule or, for an observer, its `On`.
    pub runs_in: String,
    /// The types that it only reads.
    pub reads: Vec<String>,
    /// The types that it may write, and `Commands` if it has those.
    pub writes: Vec<String>,
}

impl Program {
    /// Sums up what `main` has added.
    pub fn outline(&self) -> Outline {
        let instance = &*self.instance;
        let definitions = &instance.code.definitions;
        let mut outline = Outline::default();
        for definition in definitions.types.values().filter(|ty| ty.is_from_script()) {
            let list = match definition.role {
                Some(Role::Component) => &mut outline.components,
                Some(Role::Resource) => &mut outline.resources,
                Some(Role::States) => &mut outline.states,
                Some(Role::Message | Role::Event | Role::EntityEvent) => &mut outline.messages,
                _ => continue,
            };
            list.push(declaration(definition, definitions));
        }
        for addition in &instance.recording.additions {
            for system in addition.config.systems() {
                let runs_in = schedule_text(&addition.schedule);
                outline.systems.push(system_outline(instance, system, runs_in));
            }
        }
        for observer in &instance.recording.observers {
            let runs_in = match observer.signature.trigger() {
                Some(Trigger::Event(event)) => format!("On<{}>", instance.name_of(event)),
                Some(Trigger::Lifecycle { event, component }) => {
                    format!("On<{event:?}, {}>", instance.name_of(component))
                }
                None => continue,
            };
            outline.systems.push(system_outline(instance, observer, runs_in));
        }
        outline
    }
}

fn declaration(definition: &Definition, definitions: &Definitions) -> String {
    let name = &definition.name;
    let Some(variant) = definition.as_struct() else {
        let variants: Vec<_> = definition.variants.iter().map(|variant| &*variant.name).collect();
        return format!("{name} {{ {} }}", variants.join(", "));
    };
    let is_named = variant.has_named_fields();
    let text = |field: &Field| {
        let ty = field.ty.name(definitions);
        if is_named { format!("{}: {ty}", field.name) } else { ty }
    };
    match variant.fields.iter().map(text).collect::<Vec<_>>().join(", ") {
        fields if fields.is_empty() => name.clone(),
        fields if is_named => format!("{name} {{ {fields} }}"),
        fields => format!("{name}({fields})"),
    }
}

fn schedule_text(schedule: &ScheduleName) -> String {
    match schedule {
        ScheduleName::Plain(name) => name.clone(),
        ScheduleName::Enter(state) => format!("OnEnter({state})"),
        ScheduleName::Exit(state) => format!("OnExit({state})"),
        ScheduleName::Transition { exited, entered } => {
            format!("OnTransition({exited}, {entered})")
        }
    }
}

fn system_outline(instance: &Instance, system: &SystemFunction, runs_in: String) -> SystemOutline {
    let mut reads = Vec::new();
    let mut writes = Vec::new();
    for parameter in system.signature.parameters.iter().flat_map(|(_, whole)| whole.leaves()) {
        writes.extend(parameter.writes().into_iter().map(|id| instance.name_of(id)));
        match *parameter {
            SystemParameter::Query { ref data, .. } => {
                reads.extend(data.fetches().iter().map(|fetch| instance.name_of(fetch.component)));
            }
            SystemParameter::Res(id) | SystemParameter::MessageReader(id) => {
                reads.push(instance.name_of(id));
            }
            // `EguiContexts` is the one parameter of this kind, and drawing writes to it.
            SystemParameter::Unwrapped(id) => writes.push(instance.name_of(id)),
            SystemParameter::Commands => writes.push("Commands".to_owned()),
            _ => {}
        }
    }
    reads.retain(|name| !writes.contains(name));
    for names in [&mut reads, &mut writes] {
        names.sort();
        names.dedup();
    }
    SystemOutline { name: instance.code.labels[system.id].name.clone(), runs_in, reads, writes }
}
