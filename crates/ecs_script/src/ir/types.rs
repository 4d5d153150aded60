//! The types of the subset.

use std::sync::Arc;

use super::{DefinitionId, Definitions, FunctionId};
use crate::diagnostics::ErrorKind;

/// A type is a kind with arguments. `Option<u8>` has the kind `Option` and one argument.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Type {
    pub kind: TypeKind,
    pub arguments: Arc<[Type]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TypeKind {
    /// A type that has not been inferred yet.
    Variable(TypeVariable),
    /// In the fields of a generic library type, the type argument at this index.
    Parameter(usize),
    /// The type of `return` and `break`, which give no value.
    Never,
    Bool,
    Char,
    Int(IntType),
    Float(FloatType),
    Str,
    Tuple,
    /// An array, with its length if the checker can work that out.
    Array(Option<usize>),
    Slice,
    Ref,
    RefMut,
    /// Every iterator over one type of item has the same type here.
    Iterator,
    /// A closure or a function. Its arguments are its parameters, and then its result.
    Closure(Option<FunctionId>),
    /// A struct or an enum that the checker treats like any other.
    Defined(DefinitionId),

    // The library declares the rest as it does any struct. The checker has rules of their own for them.
    String,
    Vec,
    VecDeque,
    Option,
    Result,
    Range,
    Entity,
    Res,
    ResMut,
    Mut,
    /// Bevy's `Ref`, which is a `&` with change detection.
    ChangeRef,
    Local,
    Commands,
    Query,
    Single,
    Populated,
    ParamSet,
    Has,
    With,
    Without,
    Changed,
    Added,
    Or,
    State,
    NextState,
    MessageReader,
    MessageWriter,
    /// Its arguments are the event, and the component that the event is about or else `()`.
    On,
    Lifecycle(LifecycleEvent),
    /// What `children![…]` makes. Its argument is a tuple of the children's bundles.
    SpawnChildren,
    /// Systems or sets, with their order and conditions.
    ScheduleConfigs,
    /// A run condition that is made of others.
    Condition,
}

impl TypeKind {
    /// Finds one of the types that are built into the language.
    pub fn primitive(name: &str) -> Option<Self> {
        Some(match name {
            "bool" => Self::Bool,
            "char" => Self::Char,
            "str" => Self::Str,
            "f32" => Self::Float(FloatType::F32),
            "f64" => Self::Float(FloatType::F64),
            _ => Self::Int(IntType::ALL.into_iter().find(|int| int.name() == name)?),
        })
    }

    /// Returns the kind of the library's type `name`, if that type has a kind of its own.
    pub fn of_library_type(name: &str) -> Option<Self> {
        use TypeKind::*;
        let plain = [
            String,
            Vec,
            VecDeque,
            Option,
            Result,
            Range,
            Entity,
            Res,
            ResMut,
            Mut,
            Local,
            Commands,
            Query,
            Single,
            Populated,
            ParamSet,
            Has,
            With,
            Without,
            Changed,
            Added,
            Or,
            State,
            NextState,
            MessageReader,
            MessageWriter,
            On,
            SpawnChildren,
            ScheduleConfigs,
            Condition,
        ];
        match name {
            "Ref" => Some(ChangeRef),
            "Add" => Some(Lifecycle(LifecycleEvent::Add)),
            "Insert" => Some(Lifecycle(LifecycleEvent::Insert)),
            "Remove" => Some(Lifecycle(LifecycleEvent::Remove)),
            "Despawn" => Some(Lifecycle(LifecycleEvent::Despawn)),
            _ => plain.into_iter().find(|kind| format!("{kind:?}") == name),
        }
    }

    pub fn of(self, arguments: impl IntoIterator<Item = Type>) -> Type {
        Type { kind: self, arguments: arguments.into_iter().collect() }
    }

    pub fn is_reference(self) -> bool {
        matches!(self, Self::Ref | Self::RefMut)
    }

    /// Whether it is a reference, or one of Bevy's types that stand for one.
    pub fn is_pointer(self) -> bool {
        use TypeKind::*;
        self.is_reference() || matches!(self, Res | ResMut | Mut | ChangeRef | Local | Single | On)
    }

    pub fn is_list(self) -> bool {
        matches!(self, Self::Array(_) | Self::Slice | Self::Vec | Self::VecDeque)
    }

    pub fn is_text(self) -> bool {
        matches!(self, Self::Str | Self::String)
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Int(_) | Self::Float(_))
    }

    /// Whether a value of this kind runs code later.
    pub fn is_lazy(self) -> bool {
        matches!(self, Self::Iterator | Self::Closure(_))
    }

    pub fn is_variable(self) -> bool {
        matches!(self, Self::Variable(_))
    }

    /// Whether the two kinds unify.
    pub fn is_compatible(self, other: Self) -> bool {
        match (self, other) {
            (Self::Array(Some(first)), Self::Array(Some(second))) => first == second,
            (Self::Array(_), Self::Array(_)) | (Self::Closure(_), Self::Closure(_)) => true,
            _ => self == other,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Hash)]
pub struct TypeVariable(pub usize);

/// The set of types that a type variable may still turn out to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TypeClass {
    Any,
    Number,
    Int,
    Float,
}

impl TypeClass {
    pub fn contains(self, kind: TypeKind) -> bool {
        matches!(
            (self, kind),
            (Self::Any, _)
                | (Self::Number | Self::Int, TypeKind::Int(_))
                | (Self::Number | Self::Float, TypeKind::Float(_))
        )
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::Int, Self::Float) | (Self::Float, Self::Int) => None,
            (Self::Any, _) | (Self::Number, Self::Int | Self::Float) => Some(other),
            _ => Some(self),
        }
    }
}

/// The events that Bevy itself triggers when an entity gains or loses a component.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LifecycleEvent {
    Add,
    Insert,
    Remove,
    Despawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FloatType {
    F32,
    F64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IntType {
    U8,
    U16,
    U32,
    U64,
    Usize,
    I8,
    I16,
    I32,
    I64,
    Isize,
}

impl IntType {
    pub const ALL: [Self; 10] = {
        use IntType::*;
        [U8, U16, U32, U64, Usize, I8, I16, I32, I64, Isize]
    };

    pub fn name(self) -> &'static str {
        ["u8", "u16", "u32", "u64", "usize", "i8", "i16", "i32", "i64", "isize"][self as usize]
    }

    pub const fn bits(self) -> u32 {
        [8, 16, 32, 64, usize::BITS][self as usize % 5]
    }

    pub const fn is_signed(self) -> bool {
        self as u8 >= Self::I8 as u8
    }

    /// Returns the unsigned type of the same width.
    pub fn unsigned(self) -> Self {
        Self::ALL[self as usize % 5]
    }

    pub const fn min(self) -> i128 {
        if self.is_signed() { -(1 << (self.bits() - 1)) } else { 0 }
    }

    pub const fn max(self) -> i128 {
        self.min() + (1 << self.bits()) - 1
    }

    pub fn contains(self, number: i128) -> bool {
        (self.min()..=self.max()).contains(&number)
    }

    /// Keeps the low bits of `number`, as a cast with `as` does.
    pub fn wrap(self, number: i128) -> i128 {
        (number.wrapping_sub(self.min()) & ((1 << self.bits()) - 1)) + self.min()
    }

    pub fn overflow(self) -> ErrorKind {
        ErrorKind::Overflow { name: self.name(), least: self.min(), most: self.max() }
    }
}

impl From<TypeKind> for Type {
    fn from(kind: TypeKind) -> Self {
        kind.of([])
    }
}

impl Type {
    pub fn unit() -> Self {
        TypeKind::Tuple.into()
    }

    pub fn bool() -> Self {
        TypeKind::Bool.into()
    }

    pub fn never() -> Self {
        TypeKind::Never.into()
    }

    pub fn usize() -> Self {
        TypeKind::Int(IntType::Usize).into()
    }

    pub fn str_reference() -> Self {
        TypeKind::Ref.of([TypeKind::Str.into()])
    }

    pub fn is_unit(&self) -> bool {
        self.kind == TypeKind::Tuple && self.arguments.is_empty()
    }

    /// Returns the `T` of `Option<T>` or `&T`. For a type with no arguments it returns `()`.
    pub fn inner(&self) -> Type {
        self.argument(0)
    }

    pub fn argument(&self, index: usize) -> Type {
        self.arguments.get(index).cloned().unwrap_or_else(Self::unit)
    }

    /// Whether this type, or any type inside it, has a kind that passes `test`.
    pub fn contains(&self, test: &impl Fn(TypeKind) -> bool) -> bool {
        test(self.kind) || self.arguments.iter().any(|argument| argument.contains(test))
    }

    /// Replaces each type parameter with the argument that `owner` has for it.
    pub fn within(&self, owner: &Type) -> Type {
        match self.kind {
            TypeKind::Parameter(index) => owner.argument(index),
            _ if self.arguments.is_empty() => self.clone(),
            kind => kind.of(self.arguments.iter().map(|argument| argument.within(owner))),
        }
    }

    /// Writes the type as Rust does.
    pub fn name(&self, definitions: &Definitions) -> String {
        let mut arguments = self.arguments.to_vec();
        let definition = definitions.of(self.kind);
        // An argument that is its parameter's default is left out, as the `()` of `Time<()>` is.
        while definition.is_some_and(|definition| {
            let default = definition.parameters.get(arguments.len().wrapping_sub(1));
            default.is_some_and(|default| default.as_ref() == arguments.last())
        }) {
            arguments.pop();
        }
        let names: Vec<_> = arguments.iter().map(|ty| ty.name(definitions)).collect();
        let inside = names.join(", ");
        let name = match self.kind {
            TypeKind::Tuple => return format!("({inside})"),
            TypeKind::Ref => return format!("&{inside}"),
            TypeKind::RefMut => return format!("&mut {inside}"),
            TypeKind::Array(Some(length)) => return format!("[{inside}; {length}]"),
            TypeKind::Array(None) => return format!("[{inside}; _]"),
            TypeKind::Slice => return format!("[{inside}]"),
            TypeKind::Closure(_) => return "|…| …".to_owned(),
            TypeKind::Never => "!",
            TypeKind::Bool => "bool",
            TypeKind::Char => "char",
            TypeKind::Str => "str",
            TypeKind::Iterator => "Iterator",
            TypeKind::Int(int) => int.name(),
            TypeKind::Float(FloatType::F32) => "f32",
            TypeKind::Float(FloatType::F64) => "f64",
            _ => definition.map_or("_", |definition| &definition.name),
        };
        if names.is_empty() { name.to_owned() } else { format!("{name}<{inside}>") }
    }
}
