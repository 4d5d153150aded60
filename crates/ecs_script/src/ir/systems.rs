//! What the checker tells Bevy's functions about the types of their arguments.
//!
//! Compiled, `spawn` and `add_systems` learn from a trait what they have been given. Here the checker
//! works out the same facts, and passes them as a hidden argument, which is called a *witness*.

use std::sync::Arc;

use la_arena::Idx;

use super::{DataId, FunctionId, LifecycleEvent, QueryTerm, Type};
use crate::diagnostics::Position;

pub type WitnessId = Idx<Witness>;

#[derive(Clone)]
pub enum Witness {
    Type(Type),
    /// A resource, a message or an event.
    Data(DataId),
    State(StateType),
    DerivedState(DerivedState),
    Bundle(Bundle),
    Systems(Systems),
    Plugins(Plugins),
}

/// The two resources that Bevy keeps for a type that derives `States`.
#[derive(Clone, Copy, PartialEq)]
pub struct StateType {
    pub current: DataId,
    pub next: DataId,
}

/// A sub-state or a computed state, which follows other states.
#[derive(Clone)]
pub struct DerivedState {
    pub state: StateType,
    /// The type of a state, an `Option` of one, or a tuple of those.
    pub source: Type,
    /// Takes the source's value, and returns `None` if this state is not to exist.
    pub compute: FunctionId,
    /// A sub-state keeps its value for as long as it exists, unless its `NextState` is set.
    pub is_sub_state: bool,
}

#[derive(Clone)]
pub enum Bundle {
    Component(DataId),
    /// A tuple, or a struct that derives `Bundle`.
    Fields(Vec<Bundle>),
    /// `children![…]`, with the bundle of each child.
    Children(Vec<Bundle>),
}

/// Whatever can be added to a schedule or be ordered against, and a run condition or an observer.
#[derive(Clone)]
pub enum Systems {
    Function(Arc<SystemSignature>),
    /// A value of this type, which derives `SystemSet`.
    Set(Type),
    Tuple(Vec<Systems>),
    /// What `after`, `run_if`, `not` and the like have returned.
    Configured,
}

#[derive(Clone)]
pub enum Plugins {
    /// A function or a closure that takes the `App`.
    Function,
    /// A value whose `impl Plugin` has this `build` function.
    Build(FunctionId),
    /// The library's plugin of this name, such as `DefaultPlugins`.
    Library(String),
    Tuple(Vec<Plugins>),
}

/// The signature of a function whose parameters Bevy supplies.
pub struct SystemSignature {
    pub parameters: Vec<(Position, SystemParameter)>,
    pub result: Type,
}

pub enum SystemParameter {
    Query {
        data: QueryTerm,
        filter: QueryTerm,
        count: MatchCount,
    },
    Res(DataId),
    ResMut(DataId),
    /// A resource that is handed over with no `Res` around it.
    Unwrapped(DataId),
    /// The system runs even if the parameter inside is not available.
    Optional(Box<SystemParameter>),
    /// The parameters of a `ParamSet`, whose accesses may conflict.
    Set(Vec<SystemParameter>),
    /// A tuple of parameters, or a struct that derives `SystemParam`.
    Group(Vec<SystemParameter>),
    MessageReader(DataId),
    MessageWriter(DataId),
    Local(Type),
    Commands,
    On(Trigger),
}

/// How many entities a query must match for its system to run.
#[derive(Clone, Copy, PartialEq)]
pub enum MatchCount {
    Any,
    /// `Single`
    One,
    /// `Populated`
    AtLeastOne,
}

/// What an observer waits for.
#[derive(Clone, Copy)]
pub enum Trigger {
    Event(DataId),
    Lifecycle { event: LifecycleEvent, component: DataId },
}

impl SystemSignature {
    pub fn has_parameter(&self, test: impl Fn(&SystemParameter) -> bool) -> bool {
        self.parameters.iter().flat_map(|(_, parameter)| parameter.leaves()).any(test)
    }

    pub fn trigger(&self) -> Option<Trigger> {
        if let (_, SystemParameter::On(trigger)) = self.parameters.first()? {
            Some(*trigger)
        } else {
            None
        }
    }
}

impl SystemParameter {
    /// Lists the parameters inside an `Option`, a group or a `ParamSet`, or else this one.
    pub fn leaves(&self) -> Vec<&SystemParameter> {
        match self {
            Self::Optional(inner) => inner.leaves(),
            Self::Set(parameters) | Self::Group(parameters) => {
                parameters.iter().flat_map(Self::leaves).collect()
            }
            _ => vec![self],
        }
    }

    /// Lists the parameters inside a group, or else this one. No two of them may conflict.
    pub fn members(&self) -> Vec<&SystemParameter> {
        match self {
            Self::Group(parameters) => parameters.iter().flat_map(Self::members).collect(),
            _ => vec![self],
        }
    }

    /// Lists the types that this parameter, which is a leaf, may write.
    pub fn writes(&self) -> Vec<DataId> {
        match *self {
            Self::Query { ref data, .. } => {
                let mutable = data.fetches().into_iter().filter(|fetch| fetch.is_mutable);
                mutable.map(|fetch| fetch.component).collect()
            }
            Self::ResMut(id) | Self::MessageWriter(id) => vec![id],
            _ => Vec::new(),
        }
    }
}
