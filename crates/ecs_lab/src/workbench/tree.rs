//! A checked script: every name is a number, and every `*` that Rust implies is written out.
//!
//! A shared reference is the value itself, since nothing can change it while it is borrowed. Only
//! `&mut` and the World's own pointers, such as `ResMut`, are places.

use std::sync::Arc;

use super::{
    definitions::Definitions,
    fault::Position,
    order::{Constraint, Transition},
    query::Term,
    run::{Builtin, Operator, Value},
    types::{Lifecycle, Type},
    vocabulary::HostFunction,
};

pub struct Program {
    pub definitions: Definitions,
    /// Each `fn`, and each `const` as a function of nothing.
    pub functions: Vec<Function>,
    /// Literals and defaults. They are apart because a number's type is known only after its use.
    pub constants: Vec<Value>,
    pub types: Vec<Type>,
    pub added: Additions,
}

/// What the `plugin` function adds.
#[derive(Default)]
pub struct Additions {
    pub systems: Vec<Arc<ScriptSystem>>,
    pub observers: Vec<Arc<ScriptSystem>>,
    /// Each with whether it is inside a `not`.
    pub conditions: Vec<(Arc<ScriptSystem>, bool)>,
    /// By definition.
    pub messages: Vec<usize>,
    pub states: Vec<usize>,
    /// The resources that the plugin adds, each with the function that makes its first value.
    pub resources: Vec<(usize, usize)>,
}

pub struct Function {
    pub parameters: Vec<Pattern>,
    /// How many variables it has, those of its closures included.
    pub variables: usize,
    pub body: Node,
}

pub struct ScriptSystem {
    pub name: String,
    pub source: String,
    pub function: usize,
    pub parameters: Vec<(Position, Parameter)>,
    pub constraints: Vec<(Position, Constraint)>,
    /// With none, it is in the watched schedule.
    pub transition: Option<Transition>,
}

pub enum Parameter {
    /// What it fetches, and its filter.
    Query(Term, Term),
    Resource {
        definition: usize,
        is_mutable: bool,
    },
    /// With its first value.
    Local(Value),
    Commands,
    Messages {
        definition: usize,
        is_writer: bool,
    },
    On(Trigger),
}

/// What an observer waits for. Each number is a definition.
#[derive(Clone, Copy)]
pub enum Trigger {
    Event(usize),
    Lifecycle(Lifecycle, usize),
}

pub struct Node {
    pub at: Position,
    pub expression: Box<Expression>,
}

pub enum Expression {
    Constant(usize),
    Variable(usize),
    Field(Node, usize),
    Index(Node, Node),
    Deref(Node),
    BorrowMut(Node),
    /// Keeps a value in a variable with no name, so that it can be borrowed.
    Temporary(usize, Node),
    /// A tuple, list, struct or variant: its fields in the order they were written, then `..base`.
    Make {
        variant: usize,
        fields: Vec<(usize, Node)>,
        base: Option<Node>,
    },
    Assign(Node, Node),
    /// `place += value` and its like.
    Update(Operator, Node, Node),
    Binary(Operator, Node, Node),
    Block(Vec<Node>),
    If(Node, Node, Node),
    /// Whether a value matches a pattern. If it does, the pattern's variables are set.
    Matches(Node, Pattern),
    Match(Node, Vec<Arm>),
    Loop(Node),
    For(Pattern, Node, Node),
    Break(Node),
    Continue,
    Return(Node),
    Closure(Arc<Function>),
    Call(Callee, Vec<Node>),
    Format(Vec<Piece>, Vec<Node>),
}

pub enum Callee {
    Function(usize),
    Builtin(Builtin),
    /// With the types of its parameters, and of its result.
    Host(Arc<HostFunction>, Vec<Type>, Type),
    /// With the definition of each component that it is about.
    Command(Command, Vec<usize>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Spawn,
    Insert,
    Remove,
    Despawn,
    TryDespawn,
    Trigger,
}

pub struct Arm {
    pub pattern: Pattern,
    pub guard: Option<Node>,
    pub body: Node,
}

pub enum Pattern {
    Any,
    /// Sets a variable to the value.
    Bind(usize),
    /// Sets a variable to the place, as a pattern does under a `&mut`.
    BindPlace(usize),
    /// Compares the value with another.
    Compare(Operator, Node),
    Variant(usize, Vec<(usize, Pattern)>),
    /// Goes through a `&mut`.
    Deref(Box<Pattern>),
    All(Vec<Pattern>),
    Either(Vec<Pattern>),
}

/// A part of what `println!` writes.
pub enum Piece {
    Text(String),
    Argument { index: usize, type_index: usize, is_debug: bool, precision: Option<usize> },
}

impl Parameter {
    /// The definitions that it may write.
    pub fn written(&self) -> Vec<usize> {
        let mut written = Vec::new();
        match *self {
            Self::Query(ref data, _) => data
                .for_each_fetched(&mut |it, is_written| written.extend(is_written.then_some(it))),
            Self::Resource { definition, is_mutable: true }
            | Self::Messages { definition, is_writer: true } => written.push(definition),
            _ => {}
        }
        written
    }
}

impl Node {
    pub fn new(at: Position, expression: Expression) -> Self {
        Self { at, expression: Box::new(expression) }
    }

    pub fn unit(at: Position) -> Self {
        Self::new(at, Expression::Block(Vec::new()))
    }

    pub fn make(at: Position, variant: usize, fields: impl IntoIterator<Item = Node>) -> Self {
        let fields = fields.into_iter().enumerate().collect();
        Self::new(at, Expression::Make { variant, fields, base: None })
    }

    pub fn builtin(at: Position, builtin: Builtin, arguments: Vec<Node>) -> Self {
        Self::new(at, Expression::Call(Callee::Builtin(builtin), arguments))
    }
}
