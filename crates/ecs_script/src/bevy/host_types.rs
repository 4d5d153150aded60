//! Reads the host's types from Bevy's type registry, so that the checker can know them.

use std::any::TypeId;

use bevy::{
    ecs::{intern::Interner, reflect::ReflectResource},
    prelude::*,
    reflect::{NamedField, TypeInfo, TypeRegistry, UnnamedField, enums::VariantInfo},
};

use super::{
    Vocabulary,
    shared_types::SharedType,
    vocabulary::{HostSystem, ReflectedFunction},
};
use crate::{check::FileKind, diagnostics::Position, ir::*, reflection::is_host_type};

/// Adds the host's registered types to the library's, and then the functions of the vocabulary in its
/// own order, its sets and systems, and the schedules that a file of this `kind` may use.
pub fn host_definitions(world: &World, library: &Definitions, kind: &FileKind) -> Definitions {
    let registry = &world.resource::<AppTypeRegistry>().read();
    let vocabulary = &world.get_resource().cloned().unwrap_or_default();
    let mut importer = Importer { registry, vocabulary, definitions: library.clone() };

    let mut types: Vec<_> = registry.iter().map(|registration| registration.type_info()).collect();
    types.retain(|info| has_visible_fields(info));
    types.sort_by_key(|info| info.type_path());
    for info in types {
        importer.import(info);
    }
    for function in &vocabulary.functions {
        importer.import_function(function);
    }
    for (name, _) in &vocabulary.sets {
        importer.import_set(name);
    }
    if let FileKind::Plugin { .. } = kind {
        vocabulary.systems.iter().for_each(|system| importer.import_system(system));
    }
    for name in kind.schedules().iter().filter(|name| library.library_type("bevy", name).is_none())
    {
        let id = importer.label(name, Role::ScheduleLabel);
        importer.definitions.edit(id).variants = vec![Variant::new(name, Vec::new())];
    }
    importer.definitions
}

/// A script sees into the host's own types.
fn has_visible_fields(info: &TypeInfo) -> bool {
    is_host_type(info.type_path()) && !info.type_path().contains(['<', '(', '['])
}

/// The paths of what reflection does not know. Each is made once, and kept for good.
static PATHS: Interner<str> = Interner::new();

/// Returns a path for such a type. It is taken to be at the root of the crate that the host's other types are in.
fn path_of_label(definitions: &Definitions, name: &str) -> &'static str {
    let mut paths = definitions.types.values().filter_map(|definition| definition.host());
    let host = paths.find_map(|host| host.path.split("::").next()).unwrap_or("crate");
    PATHS.intern(&format!("{host}::{name}")).0
}

struct Importer<'a> {
    registry: &'a TypeRegistry,
    vocabulary: &'a Vocabulary,
    definitions: Definitions,
}

impl Importer<'_> {
    fn import_function(&mut self, function: &ReflectedFunction) {
        let parameters = function.parameters.iter().map(|info| self.import(info)).collect();
        let result = self.import(function.result);
        let owner = match self.registry.get_type_info(function.owner) {
            Some(info) => self.import(info).kind,
            None => self.find(function.owner).map_or(TypeKind::Never, TypeKind::Defined),
        };
        let imported =
            HostFunction { owner, name: function.name, style: function.style, parameters, result };
        let id = self.definitions.host_functions.alloc(imported);
        if let (TypeKind::Defined(owner), "to_string") = (owner, function.name) {
            let definition = self.definitions.edit(owner);
            definition.traits.push(Trait::Display);
            definition.implementations.push((Trait::Display, Callee::Host(id)));
        }
    }

    /// Adds a variant to the enum that a name such as `RuleSet::Input` belongs to.
    fn import_set(&mut self, name: &str) {
        let Some((owner, variant)) = name.split_once("::") else { return };
        let id = self.label(owner, Role::SystemSet);
        let definition = self.definitions.edit(id);
        definition.is_enum = true;
        let discriminant = definition.variants.len() as i128;
        definition.variants.push(Variant { discriminant, ..Variant::new(variant, Vec::new()) });
    }

    /// To a script, a system of the host's is a set with no fields, named as the function is.
    fn import_system(&mut self, system: &HostSystem) {
        let path = PATHS.intern(&system.path).0;
        let origin = Origin::Host(HostType { type_id: None, path, is_opaque: false });
        let id = self.definitions.declare(&system.name, origin, Position::START);
        let definition = self.definitions.edit(id);
        definition.role = Some(Role::SystemSet);
        definition.variants = vec![Variant::new(&system.name, Vec::new())];
    }

    /// Finds or declares the type of a schedule's label or of some sets.
    fn label(&mut self, name: &str, role: Role) -> DefinitionId {
        let path = path_of_label(&self.definitions, name);
        let is_this =
            |definition: &Definition| definition.host().is_some_and(|host| host.path == path);
        if let Some((id, _)) = self.definitions.types.iter().find(|(_, known)| is_this(known)) {
            return id;
        }
        let origin = Origin::Host(HostType { type_id: None, path, is_opaque: false });
        let id = self.definitions.declare(name, origin, Position::START);
        self.definitions.edit(id).role = Some(role);
        id
    }

    fn find(&self, type_id: TypeId) -> Option<DefinitionId> {
        let is_this = |definition: &Definition| {
            definition.host().is_some_and(|host| host.type_id == Some(type_id))
        };
        self.definitions.types.iter().find(|(_, known)| is_this(known)).map(|(id, _)| id)
    }

    /// Returns the script's type for a reflected type, and defines it if it is new.
    fn import(&mut self, info: &TypeInfo) -> Type {
        let name = info.type_path_table().ident().unwrap_or_default();
        if let Some(kind) =
            SharedType::with_id(info.type_id()).and_then(|shared| shared.kind(&self.definitions))
        {
            return kind.into();
        }
        let types = |fields: Vec<Field>| fields.into_iter().map(|field| field.ty);
        match info {
            TypeInfo::List(list) => TypeKind::Vec.of([self.import_part(list.item_info())]),
            TypeInfo::Array(array) => {
                TypeKind::Array(Some(array.capacity())).of([self.import_part(array.item_info())])
            }
            TypeInfo::Tuple(tuple) => TypeKind::Tuple.of(types(self.unnamed_fields(tuple.iter()))),
            TypeInfo::Enum(option)
                if info.type_path().starts_with("core::option::Option<")
                    && let Some(some) = option.variant("Some") =>
            {
                TypeKind::Option.of(types(self.variant(some).fields))
            }
            _ => TypeKind::Defined(self.define(info, name)).into(),
        }
    }

    /// A field whose type has no static information is shown as `()`.
    fn import_part(&mut self, info: Option<&TypeInfo>) -> Type {
        info.map_or_else(Type::unit, |info| self.import(info))
    }

    fn define(&mut self, info: &TypeInfo, name: &str) -> DefinitionId {
        let type_id = info.type_id();
        if let Some(id) = self.find(type_id) {
            return id;
        }
        let is_visible = has_visible_fields(info);
        let has_fields =
            matches!(info, TypeInfo::Struct(_) | TypeInfo::TupleStruct(_) | TypeInfo::Enum(_));
        let host = HostType {
            type_id: Some(type_id),
            path: info.type_path(),
            is_opaque: !is_visible || !has_fields,
        };
        // The type is listed before its fields are imported, since one of them may lead back to it.
        let id = self.definitions.declare(name, Origin::Host(host), Position::START);
        let variants = if is_visible { self.variants(info, name) } else { Vec::new() };
        let role = self.role(info);
        let definition = self.definitions.edit(id);
        definition.variants = variants;
        definition.is_enum = is_visible && matches!(info, TypeInfo::Enum(_));
        definition.role = role;
        definition
            .traits
            .extend(self.registry.get_type_data::<ReflectDefault>(type_id).map(|_| Trait::Default));
        let is_newtype = info.as_tuple_struct().is_ok_and(|fields| fields.field_len() == 1);
        let is_assumed = self.vocabulary.wrappers.is_empty() && is_visible && is_newtype;
        definition.traits.extend(is_assumed.then_some(Trait::DerefMut));
        let is_wrapper = is_assumed || self.vocabulary.wrappers.contains(&type_id);
        definition.deref = is_wrapper.then_some(DerefTarget::Field(0));
        id
    }

    fn role(&self, info: &TypeInfo) -> Option<Role> {
        let registration = self.registry.get(info.type_id())?;
        // In Bevy, a resource is a component too.
        let is_resource = registration.contains::<ReflectResource>();
        let role = if is_resource { Role::Resource } else { Role::Component };
        registration.contains::<ReflectComponent>().then_some(role)
    }

    fn variants(&mut self, info: &TypeInfo, name: &str) -> Vec<Variant> {
        let listed: Vec<_> = self.vocabulary.fields_of(info.type_id()).collect();
        let fields = match info {
            TypeInfo::Enum(variants) => {
                return variants
                    .iter()
                    .zip(0..)
                    .map(|(variant, discriminant)| Variant {
                        discriminant,
                        ..self.variant(variant)
                    })
                    .collect();
            }
            TypeInfo::Struct(fields) => self.named_fields(fields.iter()),
            TypeInfo::TupleStruct(fields) => self.unnamed_fields(fields.iter()),
            _ if listed.is_empty() => return Vec::new(),
            _ => {
                listed.iter().map(|field| Field::new(field.name, self.import(field.info))).collect()
            }
        };
        vec![Variant::new(name, fields)]
    }

    fn variant(&mut self, info: &VariantInfo) -> Variant {
        let fields = match info {
            VariantInfo::Struct(fields) => self.named_fields(fields.iter()),
            VariantInfo::Tuple(fields) => self.unnamed_fields(fields.iter()),
            VariantInfo::Unit(_) => Vec::new(),
        };
        Variant::new(info.name(), fields)
    }

    fn named_fields<'f>(&mut self, fields: impl Iterator<Item = &'f NamedField>) -> Vec<Field> {
        fields.map(|field| Field::new(field.name(), self.import_part(field.type_info()))).collect()
    }

    fn unnamed_fields<'f>(&mut self, fields: impl Iterator<Item = &'f UnnamedField>) -> Vec<Field> {
        Field::numbered(fields.map(|field| self.import_part(field.type_info())))
    }
}
