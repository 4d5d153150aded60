//! Works out what the author probably meant, so that an error can say what to write.

use super::{Item, Namespace};
use crate::{
    check::{Checked, Checker, FileKind},
    diagnostics::{ErrorKind, Position},
    ir::*,
    syntax::csharp_advice,
};

/// Names from older versions of Bevy and egui, each with what it is now.
const RENAMED: &str = "EventWriter MessageWriter, EventReader MessageReader, Events Messages, \
    add_event add_message, on_event on_message, send write, iter read, Trigger On, OnAdd Add, OnInsert Insert, \
    OnRemove Remove, StateScoped DespawnOnExit, Input ButtonInput, Parent ChildOf, \
    Camera2dBundle Camera2d, ChildBuilder ChildSpawnerCommands, \
    EguiContextPass EguiPrimaryContextPass, add_system add_systems, add_plugin add_plugins, \
    add_startup_system add_systems, add_state init_state, get_single single, \
    get_single_mut single_mut, despawn_recursive despawn, despawn_descendants despawn_children, \
    delta_seconds delta_secs, elapsed_seconds elapsed_secs, finished is_finished, percent fraction, \
    Rounding CornerRadius, rounding corner_radius";

/// What a compiled Bevy project can have, and the workbench leaves out on purpose.
const LEFT_OUT: &str = "Sprite SpriteBundle Text Text2d TextFont TextColor Node Interaction \
    BackgroundColor Image ImageNode ImagePlugin Handle Assets AssetServer Mesh Mesh2d Mesh3d \
    MeshMaterial2d MeshMaterial3d ColorMaterial StandardMaterial Camera Camera3d PointLight \
    DirectionalLight Gizmos AudioPlayer AudioSource PlaybackSettings SceneRoot Visibility \
    GlobalTransform File fs io net process thread env";

/// Types of Rust and Bevy that a student may well try, and that the interpreter does not have.
const UNSUPPORTED: &str = "u128 i128 Rc Arc RefCell Mutex Instant SystemTime Cow PhantomData World \
    DeferredWorld FromWorld EntityRef EntityMut In If IntoSystem Schedule Observer Discard Messages \
    ApplyDeferred StateTransition RunFixedMainLoop NameOrEntity Spawn SpawnIter SpawnWith Disabled \
    Spawned Allow AnyOf MessageMutator Gamepad CursorMoved Pointer MeshPickingPlugin Click \
    Drag EguiContext IVec3 UVec3 Vec4 IRect URect Dir2 Mat2 Mat3 Mat4 LinearRgba Hsla";

fn is_listed(list: &str, name: &str) -> bool {
    list.split_whitespace().any(|listed| listed == name)
}

fn renamed(old: &str) -> Option<ErrorKind> {
    let (_, new) = RENAMED
        .split(", ")
        .filter_map(|pair| pair.split_once(' '))
        .find(|(known, _)| *known == old)?;
    Some(ErrorKind::Renamed { old: old.to_owned(), new })
}

/// Bevy and egui have many names that the library lacks. One of those is often only a word away from
/// a name that it has, so among their names only a difference of a letter or two counts as a mistake.
fn slip_of_finger<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<ErrorKind> {
    let allowed = if name.len() < 7 { 1 } else { 2 };
    let is_near =
        |other: &&str| strsim::osa_distance(&name.to_lowercase(), &other.to_lowercase()) <= allowed;
    ErrorKind::misspelling(name, known.filter(|other| name.len() < 64 && is_near(other)))
}

impl Checker<'_> {
    /// Recognises a name that is no spelling mistake and no missing import, but is simply not here.
    pub(super) fn refusal_of(&self, modules: &[String], name: &str) -> Option<ErrorKind> {
        let is_type = name.starts_with(char::is_uppercase) || name.ends_with("128");
        let is_known = self.find_host_type(name).is_some() || self.is_own_item(name);
        let mut names =
            modules.iter().map(String::as_str).chain([name].into_iter().filter(|_| is_type));
        match names.find(|name| is_listed(LEFT_OUT, name)) {
            _ if is_known => None,
            Some(name) => Some(ErrorKind::LeftOut { name: name.to_owned() }),
            None if let Some(name) = modules.first().filter(|first| first.ends_with("128")) => {
                Some(ErrorKind::unsupported(name))
            }
            None if is_listed(UNSUPPORTED, name) => Some(ErrorKind::unsupported(name)),
            None => renamed(name).filter(|_| is_type),
        }
    }

    fn is_own_item(&self, name: &str) -> bool {
        self.modules.values().flat_map(|module| &module.items).any(|(known, _)| known == name)
    }

    pub fn unknown_name(&self, modules: &[String], name: &str) -> ErrorKind {
        if let Some(first) = modules
            .first()
            .filter(|first| !self.is_own_item(first) && !is_listed("self super crate", first))
        {
            let is_known =
                is_listed("std core bevy bevy_egui egui", first) || self.kind != FileKind::Program;
            return match slip_of_finger(name, self.library.names.keys().map(String::as_str)) {
                _ if !is_known => ErrorKind::NoCrate { name: first.clone() },
                Some(misspelling) if name.len() > 4 => misspelling,
                _ => ErrorKind::unsupported(format!("{}::{name}", modules.join("::"))),
            };
        }
        // Whatever has been imported by name is spelt as it was meant to be.
        let mut imports = self.modules.values().flat_map(|module| &module.imports);
        if let Some(import) =
            imports.find(|import| import.names.as_ref().is_some_and(|(_, alias)| alias == name))
            && import.prefix.first().is_some_and(|first| is_listed("std bevy bevy_egui", first))
        {
            return ErrorKind::unsupported(name);
        }
        let items =
            self.modules.values().flat_map(|module| &module.items).map(|(name, _)| name.as_str());
        let types =
            self.definitions.types.values().rev().map(|definition| definition.name.as_str());
        let types = types.filter(|_| name.starts_with(char::is_uppercase));
        csharp_advice(name)
            .or_else(|| self.bare_member(name))
            .or_else(|| self.bare_variant(name))
            .or_else(|| ErrorKind::misspelling(name, self.body.names_in_scope()))
            .or_else(|| self.missing_parameter(name))
            .or_else(|| ErrorKind::misspelling(name, items.chain(types)))
            .or_else(|| renamed(name))
            .unwrap_or_else(|| ErrorKind::Unknown { name: name.to_owned() })
    }

    /// `owner` has no variant, constant or function of this name.
    pub(super) fn unknown_member(&mut self, owner: &Type, name: &str) -> ErrorKind {
        if owner.kind == TypeKind::Result
            && let Some(path) = self.host_result()
        {
            return ErrorKind::PreludeResult { path };
        }
        let variants =
            self.definitions.of(owner.kind).into_iter().flat_map(|definition| &definition.variants);
        let mut known: Vec<_> = variants.map(|variant| variant.name.clone()).collect();
        // `KeyCode::W` is `KeyW`, and `KeyCode::Left` is `ArrowLeft`.
        let longer = ["Key", "Arrow", "Digit"].map(|prefix| {
            format!("{prefix}{}", name.trim_start_matches("Key").trim_start_matches("Alpha"))
        });
        if let Some(similar) = longer.into_iter().find(|longer| known.contains(longer)) {
            return ErrorKind::Misspelt { name: name.to_owned(), similar };
        }
        known.extend(self.function_names(owner));
        self.misspelt_member(owner, name, &known).unwrap_or_else(|| ErrorKind::NoMember {
            owner: self.type_name(owner),
            name: name.to_owned(),
        })
    }

    fn misspelt_member(&self, owner: &Type, name: &str, known: &[String]) -> Option<ErrorKind> {
        let known = known.iter().map(String::as_str);
        match self.definitions.of(owner.kind).map(|definition| &definition.origin) {
            Some(Origin::Library { crate_name }) if *crate_name != "std" => {
                slip_of_finger(name, known)
            }
            _ => ErrorKind::misspelling(name, known),
        }
    }

    /// `tried` are the receiver's type, and each that it dereferences to.
    pub fn unknown_method(&mut self, name: &str, tried: &[Type]) -> ErrorKind {
        let known: Vec<_> = tried.iter().flat_map(|ty| self.function_names(ty)).collect();
        let is_known = |error: &ErrorKind| matches!(error, ErrorKind::Renamed { new, .. } if known.iter().any(|known| known == new));
        let owner = tried
            .iter()
            .find(|ty| !ty.kind.is_pointer())
            .map(|ty| self.type_name(ty))
            .unwrap_or_default();
        renamed(name)
            .filter(is_known)
            .or_else(|| self.misplaced_method(name, tried))
            .or_else(|| csharp_advice(name))
            .or_else(|| self.misspelt_member(tried.last()?, name, &known))
            .unwrap_or(ErrorKind::NoMethod { owner, name: name.to_owned() })
    }

    /// Recognises a method that is there, but not on this very value.
    fn misplaced_method(&mut self, name: &str, tried: &[Type]) -> Option<ErrorKind> {
        let owner = tried.iter().find(|ty| !ty.kind.is_pointer())?;
        let commands = self.definitions.library_type("bevy", "EntityCommands").map(Type::from);
        let similar = match owner.kind {
            TypeKind::Option | TypeKind::Result => {
                let inner = self.autoderef_steps(&owner.inner()).ok()?;
                let is_inside = inner.iter().any(|ty| self.has_method(ty, name));
                return is_inside.then(|| ErrorKind::NeedsUnwrap { found: self.type_name(owner) });
            }
            kind if self
                .associated
                .iter()
                .any(|known| known.owner == kind && known.name == name) =>
            {
                format!("{}::{name}", self.type_name(owner))
            }
            kind if kind.is_list() && name == "add" => "push".to_owned(),
            _ if matches!(name, "length" | "size") && self.has_method(tried.last()?, "len") => {
                "len".to_owned()
            }
            TypeKind::State if name == "set" => "ResMut<NextState<…>>".to_owned(),
            TypeKind::Entity if self.has_method(&commands?, name) => {
                format!("commands.entity(…).{name}")
            }
            _ if self.has_method(tried.last()?, "iter") => {
                let iterator = TypeKind::Iterator.of([self.fresh()]);
                self.has_method(&iterator, name).then(|| format!("iter().{name}"))?
            }
            _ => return None,
        };
        Some(ErrorKind::Misspelt { name: name.to_owned(), similar })
    }

    /// Recognises a field or a method that has been written without `self`, and a macro without its `!`.
    fn bare_member(&self, name: &str) -> Option<ErrorKind> {
        if name == "self" {
            return Some(ErrorKind::NoSelf);
        }
        let owner = self.scope.types.iter().find(|(known, _)| known == "Self").map(|(_, ty)| ty);
        let is_field = owner.is_some_and(|owner| {
            self.definitions
                .fields_of(owner, VariantIndex::FIRST)
                .iter()
                .any(|field| field.name == name)
        });
        let function = self
            .associated
            .iter()
            .find(|known| Some(known.owner) == owner.map(|ty| ty.kind) && known.name == name);
        let similar = match function {
            Some(function) if !self.templates[function.template].is_method() => {
                format!("Self::{name}")
            }
            _ if is_field || function.is_some() => format!("self.{name}"),
            _ if is_listed("println print format vec panic info warn assert", name) => {
                format!("{name}!")
            }
            _ => return None,
        };
        Some(ErrorKind::Misspelt { name: name.to_owned(), similar })
    }

    /// Recognises a variant that has been written without its enum.
    fn bare_variant(&self, name: &str) -> Option<ErrorKind> {
        let owner = self.definitions.types.values().rev().find(|definition| {
            definition.is_enum && definition.variants.iter().any(|variant| variant.name == name)
        })?;
        Some(ErrorKind::Misspelt {
            name: name.to_owned(),
            similar: format!("{}::{name}", owner.name),
        })
    }

    /// Recognises a name that stands for data which the system has not asked for.
    pub fn missing_parameter(&self, name: &str) -> Option<ErrorKind> {
        let parameter = self.parameter_for(name)?;
        let variable = parameter.trim_start_matches("mut ").split(':').next()?;
        let is_there = self.body.find_variable(variable).is_some();
        (!is_there).then(|| ErrorKind::MissingParameter { name: name.to_owned(), parameter })
    }

    /// Writes the parameter that would give a system the data that `name` suggests.
    pub fn parameter_for(&self, name: &str) -> Option<String> {
        let wanted = name.replace('_', "").to_lowercase();
        if wanted == "commands" {
            return Some("mut commands: Commands".to_owned());
        }
        let definition = self.definitions.types.values().rev().find(|definition| {
            let singular = definition.name.to_lowercase();
            definition.role.is_some() && (singular == wanted || singular + "s" == wanted)
        })?;
        let variable = definition.name.to_lowercase();
        let path = self
            .host_result()
            .filter(|_| definition.name == "Result")
            .unwrap_or(definition.name.clone());
        Some(match definition.role? {
            Role::Component => format!("{variable}s: Query<&{path}>"),
            Role::Resource => format!("{variable}: Res<{path}>"),
            Role::Message => format!("mut {variable}s: MessageReader<{path}>"),
            Role::Event | Role::EntityEvent => format!("{variable}: On<{path}>"),
            Role::States => format!("{variable}: Res<State<{path}>>"),
            _ => return None,
        })
    }

    /// A host type named `Result` needs its module before it, because a bare `Result` is Rust's.
    pub fn host_result(&self) -> Option<String> {
        let module =
            self.definitions[self.find_host_type("Result")?].host()?.path.split("::").nth(1)?;
        Some(format!("{module}::Result"))
    }

    /// Refuses `Direction.Left`, which is how C# names a variant.
    pub fn refuse_dot_after_type(&mut self, base: &syn::Expr, member: &str) -> Checked<()> {
        let syn::Expr::Path(base) = base else { return Ok(()) };
        let name = base.path.get_ident().map(ToString::to_string).unwrap_or_default();
        if name.starts_with(char::is_uppercase)
            && let Some(Item::Definition(id)) = self
                .find(&name, Namespace::Values)
                .or(self.find_host_type(&name).map(Item::Definition))
            && self.definitions[id].as_struct().is_none_or(|variant| !variant.fields.is_empty())
            && (self.definitions[id].is_enum
                || !self.associated_functions(self.definitions[id].kind, member).is_empty())
        {
            return Err(
                ErrorKind::CSharpDot { path: format!("{name}::{member}") }.at(Position::of(base))
            );
        }
        Ok(())
    }
}
