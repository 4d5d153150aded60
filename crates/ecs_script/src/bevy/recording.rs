//! What a script's `main` or `plugin` has asked of its `App`.

use std::{fmt, sync::Arc};

use super::{commands::NewComponent, pool::debug_text};
use crate::{
    diagnostics::Position,
    ir::*,
    run::{Evaluated, Opaque, Value},
};

pub const MAX_SYSTEMS: usize = 128;

#[derive(Default)]
pub struct Recording {
    pub is_program: bool,
    /// How many of the `App`'s methods have been called.
    pub calls: usize,
    pub additions: Vec<Addition>,
    pub observers: Vec<SystemFunction>,
    pub resources: Vec<(Position, NewComponent)>,
    pub messages: Vec<DataId>,
    pub states: Vec<StateType>,
    pub derived_states: Vec<DerivedState>,
    pub window: Option<Value>,
    /// Whether a plugin makes the app run more than one frame.
    pub has_loop: bool,
    pub has_egui: bool,
    /// Whether `run` has been called.
    pub is_running: bool,
}

/// One call of `add_systems` or of `configure_sets`.
pub struct Addition {
    pub position: Position,
    pub schedule: ScheduleName,
    pub subject: Subject,
    pub config: Config,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Systems,
    Sets,
}

/// A schedule's label, as it would be written.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ScheduleName {
    Plain(String),
    Enter(String),
    Exit(String),
    Transition { exited: String, entered: String },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum SetName {
    /// The set of the systems that were made from this function.
    Function(FunctionId),
    /// A value of a type that derives `SystemSet`, such as `Phase::Move`.
    Value(String),
}

/// A system, a set or a tuple of them, with what has been said about when it runs.
#[derive(Clone)]
pub struct Config {
    pub node: Node,
    pub rules: Vec<(Position, Rule)>,
}

#[derive(Clone)]
pub enum Node {
    System(SystemFunction),
    Set(SetName),
    Tuple(Vec<Config>),
}

#[derive(Clone)]
pub enum Rule {
    After(SetName),
    Before(SetName),
    InSet(SetName),
    RunIf(Condition),
    Chain,
}

#[derive(Clone)]
pub enum Condition {
    Function(SystemFunction),
    Not(Box<Condition>),
    /// It gives `decisive` as soon as a part does. That is `true` for "or", and `false` for "and".
    Either {
        parts: Box<[Condition; 2]>,
        decisive: bool,
    },
}

/// A function or a closure whose parameters Bevy supplies.
#[derive(Clone)]
pub struct SystemFunction {
    pub id: FunctionId,
    pub value: Value,
    pub signature: Arc<SystemSignature>,
    /// Where it was handed to Bevy.
    pub position: Position,
}

/// Writes a set or a state with its type, so that two values have one text only if they are equal.
pub fn describe(definitions: &Definitions, value: &Value, ty: &Type) -> String {
    let text = debug_text(definitions, value, ty);
    let is_enum = definitions.of(ty.kind).is_some_and(|definition| definition.is_enum);
    if is_enum { format!("{}::{text}", ty.name(definitions)) } else { text }
}

impl ScheduleName {
    pub fn of(definitions: &Definitions, value: &Value, ty: &Type) -> Evaluated<Self> {
        let state =
            |index| value.item(index).map(|state| describe(definitions, state, &ty.inner()));
        let is = |name| definitions.library_type("bevy", name) == Some(ty.kind);
        Ok(if is("OnEnter") {
            Self::Enter(state(0)?)
        } else if is("OnExit") {
            Self::Exit(state(0)?)
        } else if is("OnTransition") {
            Self::Transition { exited: state(0)?, entered: state(1)? }
        } else {
            Self::Plain(describe(definitions, value, ty))
        })
    }

    pub fn is(&self, wanted: &str) -> bool {
        matches!(self, Self::Plain(name) if name == wanted)
    }
}

impl Recording {
    pub fn systems(&self) -> Vec<&SystemFunction> {
        self.additions.iter().flat_map(|addition| addition.config.systems()).collect()
    }

    /// Lists the systems, the observers and the run conditions.
    pub fn functions(&self) -> Vec<&SystemFunction> {
        let parts = self.additions.iter().flat_map(|addition| addition.config.parts());
        let conditions = parts.flat_map(Config::conditions).flat_map(Condition::functions);
        self.systems().into_iter().chain(&self.observers).chain(conditions).collect()
    }
}

impl Config {
    /// Lists this description, and each one inside it.
    pub fn parts(&self) -> Vec<&Config> {
        let mut parts = vec![self];
        if let Node::Tuple(members) = &self.node {
            parts.extend(members.iter().flat_map(Self::parts));
        }
        parts
    }

    pub fn system(&self) -> Option<&SystemFunction> {
        if let Node::System(function) = &self.node { Some(function) } else { None }
    }

    pub fn systems(&self) -> impl Iterator<Item = &SystemFunction> {
        self.parts().into_iter().filter_map(Self::system)
    }

    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        self.rules.iter().filter_map(|(_, rule)| {
            if let Rule::RunIf(condition) = rule { Some(condition) } else { None }
        })
    }

    /// Whether it has a condition, or is in a set that may have one.
    pub fn may_be_skipped(&self) -> bool {
        self.rules.iter().any(|(_, rule)| matches!(rule, Rule::RunIf(_) | Rule::InSet(_)))
    }

    pub fn size(&self) -> usize {
        let own_size = |part: &Config| {
            1 + part.rules.len() + part.conditions().map(Condition::size).sum::<usize>()
        };
        self.parts().into_iter().map(own_size).sum()
    }
}

impl Condition {
    pub fn functions(&self) -> Vec<&SystemFunction> {
        match self {
            Self::Function(function) => vec![function],
            Self::Not(inner) => inner.functions(),
            Self::Either { parts, .. } => parts.iter().flat_map(Self::functions).collect(),
        }
    }

    pub fn size(&self) -> usize {
        match self {
            Self::Function(_) => 1,
            Self::Not(inner) => 1 + inner.size(),
            Self::Either { parts, .. } => 1 + parts.iter().map(Self::size).sum::<usize>(),
        }
    }
}

// While `main` runs, the script holds these two as values.
impl Opaque for Config {}
impl Opaque for Condition {}

impl fmt::Debug for Config {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("ScheduleConfigs")
    }
}

impl fmt::Debug for Condition {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Condition")
    }
}
