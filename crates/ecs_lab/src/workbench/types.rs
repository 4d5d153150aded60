//! The types of the subset.

use std::sync::Arc;

use super::definitions::Definitions;

#[derive(Clone, Debug, PartialEq)]
pub struct Type {
    pub kind: Kind,
    pub arguments: Arc<[Type]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Not known yet. The number is its place in the checker's table.
    Unknown(usize),
    /// Of `return` and `break`, which give no value.
    Never,
    Bool,
    Int(IntKind),
    Float(FloatKind),
    /// Both `String` and `&str`.
    Text,
    Entity,
    Tuple,
    Option,
    /// What `Query::get` returns. Its error holds nothing.
    Result,
    /// A `Vec` or a slice, or an array of this length.
    List(Option<usize>),
    Ref,
    RefMut,
    Range,
    Iterator,
    /// Its arguments are the parameters and then the result.
    Closure,
    /// A struct or an enum, by its place in the [`Definitions`].
    Named(usize),
    Res,
    ResMut,
    Mut,
    Local,
    Commands,
    EntityCommands,
    Query,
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
    /// Its arguments are the event, and the component that it is about or else `()`.
    On,
    Lifecycle(Lifecycle),
}

/// Bevy's own events, about a component.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lifecycle {
    Add,
    Insert,
    Remove,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct IntKind {
    pub name: &'static str,
    pub bits: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FloatKind {
    Single,
    Double,
}

impl IntKind {
    pub const I32: Self = Self { name: "i32", bits: 32 };
    pub const USIZE: Self = Self { name: "usize", bits: usize::BITS };

    pub fn named(name: &str) -> Option<Self> {
        let all = ["u8", "u16", "u32", "u64", "usize", "i8", "i16", "i32", "i64", "isize"];
        let name = all.into_iter().find(|known| *known == name)?;
        Some(Self { name, bits: name[1..].parse().unwrap_or(usize::BITS) })
    }

    pub fn is_signed(self) -> bool {
        self.name.starts_with('i')
    }

    pub fn min(self) -> i128 {
        if self.is_signed() { -(1 << (self.bits - 1)) } else { 0 }
    }

    pub fn max(self) -> i128 {
        self.min() + (1 << self.bits) - 1
    }

    /// Keeps the low bits, as `as` does.
    pub fn wrap(self, number: i128) -> i128 {
        number.wrapping_sub(self.min()).rem_euclid(1 << self.bits) + self.min()
    }
}

/// The kinds that are written by name, with how many arguments each takes.
pub const NAMED_KINDS: [(&str, Kind, usize); 29] = [
    ("bool", Kind::Bool, 0),
    ("f32", Kind::Float(FloatKind::Single), 0),
    ("f64", Kind::Float(FloatKind::Double), 0),
    ("String", Kind::Text, 0),
    ("str", Kind::Text, 0),
    ("Entity", Kind::Entity, 0),
    ("Option", Kind::Option, 1),
    ("Vec", Kind::List(None), 1),
    ("Res", Kind::Res, 1),
    ("ResMut", Kind::ResMut, 1),
    ("Mut", Kind::Mut, 1),
    ("Local", Kind::Local, 1),
    ("Commands", Kind::Commands, 0),
    ("EntityCommands", Kind::EntityCommands, 0),
    ("Query", Kind::Query, 2),
    ("Has", Kind::Has, 1),
    ("With", Kind::With, 1),
    ("Without", Kind::Without, 1),
    ("Changed", Kind::Changed, 1),
    ("Added", Kind::Added, 1),
    ("Or", Kind::Or, 1),
    ("State", Kind::State, 1),
    ("NextState", Kind::NextState, 1),
    ("MessageReader", Kind::MessageReader, 1),
    ("MessageWriter", Kind::MessageWriter, 1),
    ("On", Kind::On, 2),
    ("Add", Kind::Lifecycle(Lifecycle::Add), 0),
    ("Insert", Kind::Lifecycle(Lifecycle::Insert), 0),
    ("Remove", Kind::Lifecycle(Lifecycle::Remove), 0),
];

impl Kind {
    pub fn named(name: &str) -> Option<(Self, usize)> {
        let listed = NAMED_KINDS.iter().find(|(known, ..)| *known == name);
        listed
            .map(|&(_, kind, arity)| (kind, arity))
            .or(IntKind::named(name).map(|it| (Self::Int(it), 0)))
    }

    pub fn of(self, arguments: impl IntoIterator<Item = Type>) -> Type {
        Type { kind: self, arguments: arguments.into_iter().collect() }
    }

    pub fn plain(self) -> Type {
        self.of([])
    }

    /// Whether `*` leads from it to its argument.
    pub fn is_pointer(self) -> bool {
        matches!(
            self,
            Self::Ref
                | Self::RefMut
                | Self::Res
                | Self::ResMut
                | Self::Mut
                | Self::Local
                | Self::On
        )
    }

    pub fn is_same(self, other: Self) -> bool {
        self == other || matches!((self, other), (Self::List(_), Self::List(_)))
    }
}

impl Type {
    pub fn unit() -> Self {
        Kind::Tuple.plain()
    }

    pub fn is_unit(&self) -> bool {
        self.kind == Kind::Tuple && self.arguments.is_empty()
    }

    /// Its first argument: the `T` of `Option<T>` or `&T`.
    pub fn inner(&self) -> Type {
        self.arguments.first().cloned().unwrap_or_else(Self::unit)
    }

    pub fn contains(&self, test: &impl Fn(Kind) -> bool) -> bool {
        test(self.kind) || self.arguments.iter().any(|argument| argument.contains(test))
    }

    /// As Rust writes it.
    pub fn show(&self, definitions: &Definitions) -> String {
        let arguments: Vec<_> = self.arguments.iter().map(|it| it.show(definitions)).collect();
        let inside = arguments.join(", ");
        let name = match self.kind {
            Kind::Tuple => return format!("({inside})"),
            Kind::Ref => return format!("&{inside}"),
            Kind::RefMut => return format!("&mut {inside}"),
            Kind::List(Some(length)) => return format!("[{inside}; {length}]"),
            Kind::Result => return format!("Result<{inside}, _>"),
            Kind::Closure => return "|…| …".to_owned(),
            Kind::Unknown(_) => "_",
            Kind::Never => "!",
            Kind::Range => "Range",
            Kind::Iterator => "Iterator",
            Kind::Int(kind) => kind.name,
            Kind::Named(index) => &definitions.get(index).name,
            kind => NAMED_KINDS.iter().find(|it| it.1 == kind).map_or("_", |it| it.0),
        };
        if arguments.is_empty() { name.to_owned() } else { format!("{name}<{inside}>") }
    }
}
