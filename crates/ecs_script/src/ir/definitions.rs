//! The structs and enums that a script can name: the library's, the host's and its own.

use std::{any::TypeId, collections::HashMap, ops::Index, sync::Arc};

use la_arena::{Arena, Idx};

use super::{Callee, FunctionId, Type, TypeKind};
use crate::diagnostics::Position;

pub type DefinitionId = Idx<Arc<Definition>>;
pub type HostFunctionId = Idx<HostFunction>;
pub type DataId = Idx<DataType>;

#[derive(Clone, Default)]
pub struct Definitions {
    /// The library's types come first, then the host's, and then the script's own.
    pub types: Arena<Arc<Definition>>,
    /// The definitions of the library's types that have kinds of their own.
    pub special: HashMap<TypeKind, DefinitionId>,
    pub host_functions: Arena<HostFunction>,
    pub data: Arena<DataType>,
    /// Whether any type has its own `impl` of `PartialEq`, `PartialOrd` or `Ord`, or variants whose
    /// discriminants are out of order.
    pub has_custom_comparisons: bool,
}

/// A struct or an enum.
#[derive(Clone)]
pub struct Definition {
    pub name: String,
    pub kind: TypeKind,
    /// For each type parameter, its default if it has one.
    pub parameters: Vec<Option<Type>>,
    /// A struct has one variant. An opaque type has none, unless the host has listed its fields.
    pub variants: Vec<Variant>,
    pub is_enum: bool,
    /// What it implements, provided that its type arguments do.
    pub traits: Vec<Trait>,
    pub role: Option<Role>,
    /// What `#[derive(Default)]` makes, unless `implementations` has a function for `Default`.
    pub default_variant: VariantIndex,
    pub implementations: Vec<(Trait, Callee)>,
    pub deref: Option<DerefTarget>,
    /// The components of its `#[require(…)]`, each with a function that makes it.
    pub required: Vec<(DataId, FunctionId)>,
    pub origin: Origin,
    /// Whether the script has declared it with no `pub`.
    pub is_private: bool,
    pub position: Position,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trait {
    Clone,
    Copy,
    Debug,
    Display,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    DerefMut,
    FromStr,
    Iterator,
    Plugin,
    /// It is a library type that only Bevy may write, such as `Time` or `Children`.
    ReadOnly,
    /// It is a library type that only a whole program can use, such as `Window`.
    ProgramOnly,
    /// It is a library type that keeps something borrowed, as `EntityCommands` does.
    Borrows,
}

/// Which of Bevy's traits a type derives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Component,
    Resource,
    Message,
    Event,
    EntityEvent,
    States,
    Bundle,
    SystemSet,
    ScheduleLabel,
    /// A library resource that a system asks for with no `Res`, as it does for `EguiContexts`.
    SystemParam,
}

/// Where `*` leads from a value of a type.
#[derive(Clone)]
pub enum DerefTarget {
    /// To the field at this index, as `#[derive(Deref)]` has it.
    Field(usize),
    /// To the same value as another type, as from a `String` to a `str`.
    Itself(Type),
    /// To another place, as from a `ResMut` to its resource.
    Pointee(Type),
}

#[derive(Clone)]
pub enum Origin {
    Script,
    Library { crate_name: &'static str },
    Host(HostType),
}

#[derive(Clone)]
pub struct HostType {
    /// The host's schedule and its sets are no reflected types, and have no id.
    pub type_id: Option<TypeId>,
    pub path: &'static str,
    /// Whether reflection cannot see the type's fields.
    pub is_opaque: bool,
}

/// A type whose values are in the World or pass through it, such as a component or `State<Menu>`.
#[derive(Clone)]
pub struct DataType {
    pub ty: Type,
    pub role: Role,
    /// Where it is defined or, for a type of the library's, first used.
    pub position: Position,
}

/// The position of a variant in its enum. A struct and a tuple have only the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Hash)]
pub struct VariantIndex(pub u32);

impl VariantIndex {
    pub const FIRST: Self = Self(0);
    pub const NONE: Self = Self(0);
    pub const SOME: Self = Self(1);
    pub const OK: Self = Self(0);
    pub const ERR: Self = Self(1);
    /// A range is a pair of its ends, with `()` for an end that is left out. Its variant says
    /// whether it includes the second.
    pub const EXCLUSIVE: Self = Self(0);
    pub const INCLUSIVE: Self = Self(1);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone)]
pub struct Variant {
    pub name: String,
    pub fields: Vec<Field>,
    /// What a cast with `as` gives.
    pub discriminant: i128,
}

#[derive(Clone)]
pub struct Field {
    /// In a tuple, the names are `0`, `1` and so on.
    pub name: String,
    pub ty: Type,
    pub is_private: bool,
}

/// An associated function of one of the host's types.
#[derive(Clone)]
pub struct HostFunction {
    pub owner: TypeKind,
    pub name: &'static str,
    pub style: CallStyle,
    pub parameters: Vec<Type>,
    pub result: Type,
}

#[derive(Clone, Copy, PartialEq)]
pub enum CallStyle {
    Plain,
    /// The function returns a `Vec`, which the script sees as an iterator.
    Iterator,
    /// The function returns the new value of its receiver, which the script sees as `&mut self`.
    Mutating,
}

impl Field {
    pub fn new(name: impl ToString, ty: Type) -> Self {
        Self { name: name.to_string(), ty, is_private: false }
    }

    /// Makes the fields of a tuple.
    pub fn numbered(types: impl IntoIterator<Item = Type>) -> Vec<Self> {
        types.into_iter().enumerate().map(|(index, ty)| Self::new(index, ty)).collect()
    }
}

impl Variant {
    pub fn new(name: impl ToString, fields: Vec<Field>) -> Self {
        Self { name: name.to_string(), fields, discriminant: 0 }
    }

    pub fn has_named_fields(&self) -> bool {
        self.fields.first().is_some_and(|field| field.name != "0")
    }

    pub fn field_names(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(|field| field.name.as_str())
    }

    pub fn field_types(&self) -> impl Iterator<Item = &Type> {
        self.fields.iter().map(|field| &field.ty)
    }
}

impl Definition {
    pub fn as_struct(&self) -> Option<&Variant> {
        self.variants.first().filter(|_| !self.is_enum)
    }

    pub fn host(&self) -> Option<&HostType> {
        if let Origin::Host(host) = &self.origin { Some(host) } else { None }
    }

    pub fn is_from_script(&self) -> bool {
        matches!(self.origin, Origin::Script)
    }

    /// Whether this is the library's type of that name, and not a namesake of the script's.
    pub fn is_library_type(&self, name: &str) -> bool {
        matches!(self.origin, Origin::Library { .. }) && self.name == name
    }

    pub fn field_types(&self) -> impl Iterator<Item = &Type> {
        self.variants.iter().flat_map(Variant::field_types)
    }

    pub fn has(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }

    /// Returns the function that implements a trait which is not derived.
    pub fn implementation(&self, wanted: Trait) -> Option<Callee> {
        self.implementations.iter().find(|(name, _)| *name == wanted).map(|&(_, callee)| callee)
    }
}

impl Index<DefinitionId> for Definitions {
    type Output = Definition;

    fn index(&self, id: DefinitionId) -> &Definition {
        &self.types[id]
    }
}

impl Definitions {
    /// Adds a type with no fields and no traits, for the caller to fill in through `edit`.
    pub fn declare(&mut self, name: &str, origin: Origin, position: Position) -> DefinitionId {
        let id = Idx::from_raw((self.types.len() as u32).into());
        let is_special = matches!(origin, Origin::Library { crate_name: "std" | "bevy" });
        let special = TypeKind::of_library_type(name).filter(|_| is_special);
        self.special.extend(special.map(|kind| (kind, id)));
        self.types.alloc(Arc::new(Definition {
            name: name.to_owned(),
            kind: special.unwrap_or(TypeKind::Defined(id)),
            parameters: Vec::new(),
            variants: Vec::new(),
            is_enum: false,
            traits: Vec::new(),
            role: None,
            default_variant: VariantIndex::FIRST,
            implementations: Vec::new(),
            deref: None,
            required: Vec::new(),
            origin,
            is_private: false,
            position,
        }))
    }

    pub fn edit(&mut self, id: DefinitionId) -> &mut Definition {
        Arc::make_mut(&mut self.types[id])
    }

    pub fn id_of(&self, kind: TypeKind) -> Option<DefinitionId> {
        if let TypeKind::Defined(id) = kind { Some(id) } else { self.special.get(&kind).copied() }
    }

    pub fn of(&self, kind: TypeKind) -> Option<&Definition> {
        self.id_of(kind).map(|id| &self[id])
    }

    /// Finds one of the library's types.
    pub fn library_type(&self, crate_name: &'static str, name: &str) -> Option<TypeKind> {
        let is_wanted = |definition: &&Arc<Definition>| {
            matches!(definition.origin, Origin::Library { crate_name: found } if found == crate_name)
                && definition.name == name
        };
        self.types.values().find(is_wanted).map(|definition| definition.kind)
    }

    pub fn is_box(&self, kind: TypeKind) -> bool {
        self.of(kind).is_some_and(|definition| definition.is_library_type("Box"))
    }

    pub fn role_of(&self, ty: &Type) -> Option<Role> {
        self.of(ty.kind)?.role
    }

    /// Lists the fields of one variant of `ty`, which may be a tuple.
    pub fn fields_of(&self, ty: &Type, variant: VariantIndex) -> Vec<Field> {
        let Some(definition) = self.of(ty.kind) else {
            let is_tuple = ty.kind == TypeKind::Tuple;
            return Field::numbered(ty.arguments.iter().filter(|_| is_tuple).cloned());
        };
        let fields = definition.variants.get(variant.index()).map(|variant| &variant.fields);
        fields
            .into_iter()
            .flatten()
            .map(|field| Field::new(&field.name, field.ty.within(ty)))
            .collect()
    }

    pub fn find_function(&self, owner: TypeKind, name: &str) -> Option<HostFunctionId> {
        let mut functions = self.host_functions.iter();
        functions
            .find(|(_, function)| function.owner == owner && function.name == name)
            .map(|(id, _)| id)
    }

    pub fn find_data(&self, ty: &Type) -> Option<DataId> {
        self.data.iter().find(|(_, data)| data.ty == *ty).map(|(id, _)| id)
    }

    /// Returns the id of `ty`, and gives it one if it has none yet.
    pub fn data_id(&mut self, ty: &Type, role: Role, position: Position) -> DataId {
        self.find_data(ty)
            .unwrap_or_else(|| self.data.alloc(DataType { ty: ty.clone(), role, position }))
    }

    pub fn data_name(&self, id: DataId) -> String {
        self.data[id].ty.name(self)
    }

    pub fn data_definition(&self, id: DataId) -> Option<&Definition> {
        self.of(self.data[id].ty.kind)
    }
}
