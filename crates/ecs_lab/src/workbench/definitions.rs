//! The structs and enums that a script can name: its own, and the app's.

use std::{any::TypeId, sync::Arc};

use bevy::{
    ecs::reflect::ReflectResource,
    prelude::*,
    reflect::{NamedField, TypeInfo, UnnamedField, enums::VariantInfo},
};

use super::{
    fault::{Fault, Position, unknown, unsupported},
    parse::habit,
    types::{Kind, NAMED_KINDS, Type},
    vocabulary::{HostFunction, Vocabulary},
};
use crate::names::is_the_apps;

/// Types of Rust's and Bevy's that a student may well try.
const OUTSIDE_THE_SUBSET: &str = "char u128 i128 HashMap HashSet BTreeMap BTreeSet VecDeque Box Single \
    Ref World ParamSet Timer Duration Vec2 Vec3 Transform RemovedComponents Window Sprite Color ButtonInput";

/// Which of Bevy's traits a type derives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Component,
    Resource,
    Message,
    Event,
    States,
}

/// Those of Bevy's own types whose fields a script may see.
fn is_hierarchy(info: &TypeInfo) -> bool {
    info.is::<ChildOf>() || info.is::<Children>()
}

#[derive(Clone)]
pub struct Definitions {
    list: Vec<Definition>,
    pub vocabulary: Vocabulary,
    pub registry: AppTypeRegistry,
    /// The script has imported a `Result` of the app's, in place of the prelude's.
    pub has_own_result: bool,
}

#[derive(Clone)]
pub struct Definition {
    pub name: String,
    /// A struct has one. An opaque type has none, unless the app has listed its fields.
    pub variants: Vec<Variant>,
    pub is_enum: bool,
    pub role: Option<Role>,
    /// Its type in the app, or `None` if it is the script's.
    pub host: Option<TypeId>,
    /// For the script's own types, the variant that `Default` makes.
    pub default_variant: Option<usize>,
    pub at: Position,
}

#[derive(Clone)]
pub struct Variant {
    pub name: String,
    /// In a tuple struct, the names are `0`, `1` and so on.
    pub fields: Vec<(String, Type)>,
}

impl Variant {
    pub fn has_named_fields(&self) -> bool {
        self.fields.first().is_some_and(|(name, _)| name != "0")
    }

    pub fn field_names(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(|(name, _)| name.as_str())
    }
}

impl Definition {
    /// What `value.name` can reach: a struct's fields, and nothing of an enum.
    pub fn as_struct(&self) -> Option<&Variant> {
        self.variants.first().filter(|_| !self.is_enum)
    }
}

impl Definitions {
    /// The app's own registered types, with `Name`, `Time`, `ChildOf` and `Children`.
    pub fn of_the_app(world: &World) -> Self {
        let registry = world.resource::<AppTypeRegistry>().clone();
        let vocabulary = world.get_resource().cloned().unwrap_or_default();
        let mut definitions = Self {
            list: Vec::new(),
            vocabulary,
            registry: registry.clone(),
            has_own_result: false,
        };
        let mut infos: Vec<_> = registry.read().iter().map(|it| it.type_info()).collect();
        infos.retain(|info| {
            let is_generic = info.type_path().contains(['<', '(', '[']);
            (is_the_apps(info.type_path()) && !is_generic)
                || info.is::<Name>()
                || info.is::<Time>()
                || is_hierarchy(info)
        });
        infos.sort_by_key(|info| info.type_path());
        for info in infos {
            definitions.host_type(Some(info));
        }
        definitions
    }

    pub fn get(&self, index: usize) -> &Definition {
        &self.list[index]
    }

    pub fn get_mut(&mut self, index: usize) -> &mut Definition {
        &mut self.list[index]
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, &Definition)> {
        self.list.iter().enumerate()
    }

    pub fn add(&mut self, definition: Definition) -> usize {
        self.list.push(definition);
        self.list.len() - 1
    }

    /// The script's own come last, and hide the app's.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.list.iter().rposition(|definition| definition.name == name)
    }

    /// The definition of `named`, which must be a type of the script's with this role.
    pub fn with_role(&self, at: Position, named: &Type, role: Role) -> Result<usize, Fault> {
        match named.kind {
            Kind::Named(index) if self.get(index).role == Some(role) => Ok(index),
            _ => Err(at.fault(
                "script-needs-derive",
                &[("name", &named.show(self)), ("what", &format!("{role:?}"))],
            )),
        }
    }

    /// Adds the two resources of a type that derives `States`, right after it: `State` and `NextState`.
    pub fn add_state_resources(&mut self, states: usize) {
        let Definition { name, at, .. } = self.get(states).clone();
        let variant = |name: &str, count| Variant {
            name: name.to_owned(),
            fields: vec![("0".to_owned(), Kind::Named(states).plain()); count],
        };
        for (wrapper, variants) in [
            ("State", vec![variant("State", 1)]),
            ("NextState", vec![variant("Unchanged", 0), variant("Pending", 1)]),
        ] {
            let (name, is_enum) = (format!("{wrapper}<{name}>"), variants.len() > 1);
            self.add(Definition {
                name,
                variants,
                is_enum,
                role: Some(Role::Resource),
                host: None,
                default_variant: Some(0),
                at,
            });
        }
    }

    /// The type that derives `States`, if `resource` is one of its two.
    pub fn states_of(&self, resource: usize) -> Option<usize> {
        (resource.saturating_sub(2)..resource)
            .find(|&index| self.get(index).role == Some(Role::States))
    }

    pub fn host_function(&self, index: usize, name: &str) -> Option<Arc<HostFunction>> {
        self.vocabulary.functions_of(self.get(index).host?).find(|it| it.name == name).cloned()
    }

    /// What a type that derives `Deref` wraps.
    pub fn wrapped(&self, index: usize) -> Option<Type> {
        let definition = self.get(index);
        definition.host.filter(|it| self.vocabulary.wrappers.contains(it))?;
        Some(definition.as_struct()?.fields.first()?.1.clone())
    }

    /// The script's name for a type of the app's.
    pub fn host_type(&mut self, info: Option<&TypeInfo>) -> Type {
        let Some(info) = info else {
            return Type::unit();
        };
        let name = info.type_path_table().ident().unwrap_or_default();
        match info {
            TypeInfo::List(list) => Kind::List(None).of([self.host_type(list.item_info())]),
            TypeInfo::Array(it) => {
                Kind::List(Some(it.capacity())).of([self.host_type(it.item_info())])
            }
            TypeInfo::Tuple(it) => {
                Kind::Tuple.of(self.unnamed(it.iter()).into_iter().map(|it| it.1))
            }
            TypeInfo::Enum(it) if info.type_path().starts_with("core::option::Option<") => {
                let some = it.variant_at(1).map(|some| self.variant(some).fields);
                Kind::Option.of(some.into_iter().flatten().map(|it| it.1))
            }
            _ => match Kind::named(name).filter(|it| it.1 == 0 && !is_the_apps(info.type_path())) {
                Some((kind, _)) => kind.plain(),
                None => Kind::Named(self.host_definition(info, name)).plain(),
            },
        }
    }

    fn host_definition(&mut self, info: &TypeInfo, name: &str) -> usize {
        let host = Some(info.type_id());
        if let Some(index) = self.list.iter().position(|definition| definition.host == host) {
            return index;
        }
        let role = self.registry.read().get(info.type_id()).and_then(|registration| {
            let role = if registration.contains::<ReflectResource>() {
                Role::Resource
            } else {
                Role::Component
            };
            registration.contains::<ReflectComponent>().then_some(role)
        });
        let is_open = is_hierarchy(info)
            || (is_the_apps(info.type_path()) && !info.type_path().contains('<'));
        let is_enum = is_open && matches!(info, TypeInfo::Enum(_));
        let (name, variants, at) = (name.to_owned(), Vec::new(), Position::START);
        // It is listed before its fields are, since one of them may lead back to it.
        let index = self.add(Definition {
            name: name.clone(),
            variants,
            is_enum,
            role,
            host,
            default_variant: None,
            at,
        });

        let fields = match info {
            _ if !is_open => return index,
            TypeInfo::Enum(it) => {
                self.list[index].variants =
                    it.iter().map(|variant| self.variant(variant)).collect();
                return index;
            }
            TypeInfo::Struct(it) => self.named(it.iter()),
            TypeInfo::TupleStruct(it) => self.unnamed(it.iter()),
            _ => {
                let listed: Vec<_> = self.vocabulary.fields_of(info.type_id()).cloned().collect();
                if listed.is_empty() {
                    return index;
                }
                listed
                    .iter()
                    .map(|it| (it.name.to_owned(), self.host_type(Some(it.info))))
                    .collect()
            }
        };
        self.list[index].variants = vec![Variant { name, fields }];
        index
    }

    fn variant(&mut self, info: &VariantInfo) -> Variant {
        let fields = match info {
            VariantInfo::Struct(it) => self.named(it.iter()),
            VariantInfo::Tuple(it) => self.unnamed(it.iter()),
            VariantInfo::Unit(_) => Vec::new(),
        };
        Variant { name: info.name().to_owned(), fields }
    }

    fn named<'a>(&mut self, fields: impl Iterator<Item = &'a NamedField>) -> Vec<(String, Type)> {
        fields.map(|it| (it.name().to_owned(), self.host_type(it.type_info()))).collect()
    }

    fn unnamed<'a>(
        &mut self,
        fields: impl Iterator<Item = &'a UnnamedField>,
    ) -> Vec<(String, Type)> {
        fields.map(|it| (it.index().to_string(), self.host_type(it.type_info()))).collect()
    }

    pub fn type_names(&self) -> impl Iterator<Item = &str> {
        self.list.iter().map(|it| it.name.as_str()).chain(NAMED_KINDS.iter().map(|it| it.0))
    }

    /// Says that there is no such type, and why if that is known.
    pub fn unknown_type(&self, at: Position, name: &str) -> Fault {
        if OUTSIDE_THE_SUBSET.split(' ').any(|known| known == name) {
            return at.unsupported(name);
        }
        habit(at, name).unwrap_or_else(|| unknown(at, name, self.type_names()))
    }

    /// Finds the type at the end of `segments`, and minds that two may be called `Result`.
    pub fn find_path(&self, segments: &[&syn::PathSegment]) -> Result<usize, Fault> {
        let Some(last) = segments.last() else {
            return Err(Position::START.unsupported("::"));
        };
        let (at, name) = (Position::of(&last.ident), last.ident.to_string());
        let index = self.find(&name).ok_or_else(|| self.unknown_type(at, &name))?;
        match self.needed_module(index).filter(|_| segments.len() == 1) {
            Some(module) => {
                Err(at.fault("script-preludes-result", &[("path", &format!("{module}{name}"))]))
            }
            None => Ok(index),
        }
    }

    /// What must stand before a type of the app's whose name is `Result`, as the prelude's is.
    pub fn needed_module(&self, index: usize) -> Option<String> {
        let definition = self.get(index);
        let host =
            definition.host.filter(|_| definition.name == "Result" && !self.has_own_result)?;
        let path = self.registry.read().get_type_info(host)?.type_path();
        Some(format!("{}::", path.split("::").nth(1)?))
    }

    /// The type that `syntax` names.
    pub fn resolve(&self, syntax: &syn::Type, rest: &mut dyn TypeContext) -> Result<Type, Fault> {
        Ok(match syntax {
            syn::Type::Paren(it) => self.resolve(&it.elem, rest)?,
            syn::Type::Infer(_) => rest.placeholder().ok_or_else(|| unsupported(syntax))?,
            syn::Type::Slice(it) => Kind::List(None).of([self.resolve(&it.elem, rest)?]),
            syn::Type::Array(it) => {
                let length = rest.length(&it.len).ok_or_else(|| unsupported(&it.len))?;
                Kind::List(Some(length)).of([self.resolve(&it.elem, rest)?])
            }
            syn::Type::Tuple(it) => Kind::Tuple.of(it
                .elems
                .iter()
                .map(|it| self.resolve(it, rest))
                .collect::<Result<Vec<_>, _>>()?),
            syn::Type::Reference(it) => match (self.resolve(&it.elem, rest)?, it.mutability) {
                (inner, Some(_)) => Kind::RefMut.of([inner]),
                (inner, None) if inner.kind == Kind::Text => inner,
                (inner, None) => Kind::Ref.of([inner]),
            },
            syn::Type::Path(it) if it.qself.is_none() => self.resolve_path(&it.path, rest)?,
            _ => return Err(unsupported(syntax)),
        })
    }

    fn resolve_path(&self, path: &syn::Path, rest: &mut dyn TypeContext) -> Result<Type, Fault> {
        let segments: Vec<_> = path.segments.iter().collect();
        let last = *segments.last().ok_or_else(|| unsupported(path))?;
        let name = last.ident.to_string();
        let is_hidden = self.find(&name).is_some_and(|index| self.get(index).host.is_none());
        let (kind, arity) = match Kind::named(&name).filter(|_| !is_hidden) {
            Some(found) => found,
            None => (Kind::Named(self.find_path(&segments)?), 0),
        };
        let mut arguments = Vec::new();
        for argument in type_arguments(&last.arguments)? {
            arguments.push(self.resolve(argument, rest)?);
        }
        if matches!(kind, Kind::Query | Kind::On) && arguments.len() == 1 {
            arguments.push(Type::unit());
        }
        if arguments.len() == arity {
            Ok(kind.of(arguments))
        } else if arguments.len() > arity && arity > 0 && matches!(kind, Kind::Query | Kind::Or) {
            Err(Position::of(path).fault("script-no-tuple", &[]))
        } else if arity == 0 {
            Err(unsupported(path))
        } else {
            Err(Position::of(path).fault("script-type-arguments", &[("name", &name)]))
        }
    }
}

/// What a type's meaning depends on, besides the definitions.
pub trait TypeContext {
    /// The type for a `_`.
    fn placeholder(&mut self) -> Option<Type> {
        None
    }

    /// The value of an array's length.
    fn length(&self, _length: &syn::Expr) -> Option<usize> {
        None
    }
}

impl TypeContext for () {}

/// The types between `<` and `>`. Lifetimes mean nothing here, and are left out.
pub fn type_arguments(arguments: &syn::PathArguments) -> Result<Vec<&syn::Type>, Fault> {
    match arguments {
        syn::PathArguments::None => Ok(Vec::new()),
        syn::PathArguments::AngleBracketed(it) => bracketed_types(it),
        syn::PathArguments::Parenthesized(it) => Err(unsupported(it)),
    }
}

pub fn bracketed_types(
    arguments: &syn::AngleBracketedGenericArguments,
) -> Result<Vec<&syn::Type>, Fault> {
    let listed = arguments.args.iter().filter_map(|argument| match argument {
        syn::GenericArgument::Type(syntax) => Some(Ok(syntax)),
        syn::GenericArgument::Lifetime(_) => None,
        other => Some(Err(unsupported(other))),
    });
    listed.collect()
}
