//! What a path stands for.

use std::sync::Arc;

use super::{Checked, Checker};
use crate::{
    workbench::definitions::Role,
    workbench::{
        definitions::{Variant, type_arguments},
        fault::{Fault, Position, unknown, unsupported},
        parse::habit,
        types::{IntKind, Kind, Type},
        vocabulary::HostFunction,
    },
};

pub enum Meaning {
    /// By its place in the scope.
    Variable(usize),
    /// A function or a constant.
    Function(usize),
    Constructor(Constructor),
    Host(Arc<HostFunction>),
    /// `T::default`, and `Vec::new` and its like.
    Default(Type),
    /// `u32::from` and its like.
    From(Type),
    Limit(i128, IntKind),
}

/// A struct, or a variant of an enum.
pub struct Constructor {
    pub its_type: Type,
    pub index: usize,
    pub variant: Variant,
}

/// The end of a path, without the modules before it.
pub fn item_segments(path: &syn::Path) -> Vec<&syn::PathSegment> {
    let is_module = |segment: &&syn::PathSegment| {
        let name = segment.ident.to_string();
        name.starts_with(char::is_lowercase) && Kind::named(&name).is_none()
    };
    let modules = path
        .segments
        .iter()
        .take(path.segments.len().saturating_sub(1))
        .take_while(is_module)
        .count();
    path.segments.iter().skip(modules).collect()
}

impl Checker {
    pub(super) fn meaning(&mut self, path: &syn::Path) -> Checked<Meaning> {
        let at = Position::of(path);
        match item_segments(path)[..] {
            [item] if item.arguments.is_empty() => {
                let name = item.ident.to_string();
                // No module has a function that a script can call.
                if path.segments.len() > 1
                    && name.starts_with(char::is_lowercase)
                    && name != "default"
                {
                    return Err(unsupported(path));
                }
                self.plain_meaning(&name, path.segments.len() == 1)
                    .ok_or_else(|| self.unknown_name(at, &name))
            }
            [owner, item] if item.arguments.is_empty() => self.associated(path, owner, &item.ident),
            _ => Err(unsupported(path)),
        }
    }

    pub(super) fn plain_meaning(&mut self, name: &str, may_be_local: bool) -> Option<Meaning> {
        if may_be_local && let Some(place) = self.body.scope.iter().rposition(|it| it.name == name)
        {
            return Some(Meaning::Variable(place));
        }
        if let Some(index) = self.signatures.iter().position(|it| it.name == name) {
            return Some(Meaning::Function(index));
        }
        let (kind, index) = match name {
            "default" => return Some(Meaning::Default(self.fresh())),
            "None" => (Kind::Option, 0),
            "Some" => (Kind::Option, 1),
            "Ok" => (Kind::Result, 0),
            "Err" => (Kind::Result, 1),
            _ => {
                let index = self.definitions.find(name)?;
                let variant = self.definitions.get(index).as_struct()?.clone();
                return Some(Meaning::Constructor(Constructor {
                    its_type: Kind::Named(index).plain(),
                    index: 0,
                    variant,
                }));
            }
        };
        let inner = self.fresh();
        // Nothing can be done with an error, so it is given a type that nothing else has.
        let field = if name == "Err" { Kind::Or.plain() } else { inner.clone() };
        let fields = if name == "None" { Vec::new() } else { vec![("0".to_owned(), field)] };
        Some(Meaning::Constructor(Constructor {
            its_type: kind.of([inner]),
            index,
            variant: Variant { name: name.to_owned(), fields },
        }))
    }

    /// `Owner::Nobody`, `Tally::default` or `u8::MAX`.
    fn associated(
        &mut self,
        path: &syn::Path,
        owner: &syn::PathSegment,
        item: &syn::Ident,
    ) -> Checked<Meaning> {
        let (at, owner_name, name) =
            (Position::of(item), owner.ident.to_string(), item.to_string());
        let arguments = type_arguments(&owner.arguments)?;
        let own = self
            .definitions
            .find(&owner_name)
            .filter(|&it| self.definitions.get(it).host.is_none());
        let kind = Kind::named(&owner_name).filter(|_| own.is_none()).map(|it| it.0);
        match (kind, name.as_str(), &arguments[..]) {
            (Some(kind @ Kind::List(_)), "new" | "default", [syntax]) => {
                Ok(Meaning::Default(kind.of([self.resolve(syntax)?])))
            }
            (_, _, [_, ..]) => Err(unsupported(path)),
            (None, "default", _) if owner_name == "Default" => Ok(Meaning::Default(self.fresh())),
            (Some(kind @ Kind::List(_)), "new" | "default", _) => {
                Ok(Meaning::Default(kind.of([self.fresh()])))
            }
            (Some(Kind::Option), "Some" | "None", _) => {
                self.plain_meaning(&name, false).ok_or_else(|| unsupported(path))
            }
            (Some(Kind::Text), "new", _) => Ok(Meaning::Default(Kind::Text.plain())),
            (Some(kind @ (Kind::Int(_) | Kind::Float(_) | Kind::Text)), "from", _) => {
                Ok(Meaning::From(kind.plain()))
            }
            (Some(Kind::Int(kind)), "MAX", _) => Ok(Meaning::Limit(kind.max(), kind)),
            (Some(Kind::Int(kind)), "MIN", _) => Ok(Meaning::Limit(kind.min(), kind)),
            (Some(_), ..) => Err(unsupported(path)),
            (None, ..) => {
                let owners: Vec<_> = path.segments.iter().take(path.segments.len() - 1).collect();
                self.member(at, self.definitions.find_path(&owners)?, &name)
            }
        }
    }

    fn member(&self, at: Position, owner: usize, name: &str) -> Checked<Meaning> {
        let (definition, its_type) = (self.definitions.get(owner), Kind::Named(owner).plain());
        let variants = definition.variants.iter().filter(|_| definition.is_enum);
        if let Some((index, variant)) = variants.clone().enumerate().find(|it| it.1.name == name) {
            Ok(Meaning::Constructor(Constructor { its_type, index, variant: variant.clone() }))
        } else if let Some(function) = self.definitions.host_function(owner, name) {
            Ok(Meaning::Host(function))
        } else if name == "default" {
            Ok(Meaning::Default(its_type))
        } else {
            let functions = definition
                .host
                .into_iter()
                .flat_map(|it| self.definitions.vocabulary.functions_of(it));
            Err(unknown(
                at,
                name,
                variants.map(|it| it.name.as_str()).chain(functions.map(|it| it.name)),
            ))
        }
    }

    /// `Owner.Nobody` is how C# names a variant.
    pub(super) fn refuse_dot_after_type(&self, base: &syn::Expr, member: &str) -> Checked<()> {
        if let syn::Expr::Path(it) = base
            && let [owner] = item_segments(&it.path)[..]
            && self
                .definitions
                .find(&owner.ident.to_string())
                .is_some_and(|it| self.definitions.get(it).is_enum)
        {
            let path = format!("{}::{member}", owner.ident);
            return Err(Position::of(base).fault("script-csharp-dot", &[("path", &path)]));
        }
        Ok(())
    }

    /// The parameter that would give a system the resource or the component that `name` suggests.
    pub(super) fn how_to_ask_for(&self, name: &str) -> Option<String> {
        let wanted = name.replace('_', "").to_lowercase();
        if wanted == "commands" {
            return Some("mut commands: Commands".to_owned());
        }
        let (index, found) = self.definitions.iter().find(|(_, it)| {
            let lower = it.name.to_lowercase();
            it.role.is_some() && (lower == wanted || lower + "s" == wanted)
        })?;
        let variable = found.name.to_lowercase();
        let module = self.definitions.needed_module(index).unwrap_or_default();
        Some(match found.role? {
            Role::Component => format!("{variable}s: Query<&{}>", found.name),
            Role::Resource => format!("{variable}: Res<{module}{}>", found.name),
            Role::Message => format!("mut {variable}s: MessageReader<{}>", found.name),
            Role::Event => format!("{variable}: On<{}>", found.name),
            Role::States => format!("{variable}: Res<State<{}>>", found.name),
        })
    }

    pub(super) fn unknown_name(&self, at: Position, name: &str) -> Fault {
        let enums = self.definitions.iter().filter(|(_, it)| it.is_enum);
        let owners: Vec<_> =
            enums.filter(|(_, it)| it.variants.iter().any(|it| it.name == name)).collect();
        let locals = self.body.scope.iter().map(|it| it.name.as_str());
        let similar =
            unknown(at, name, locals.chain(self.signatures.iter().map(|it| it.name.as_str())));
        if let Some(fault) = habit(at, name) {
            fault
        } else if let Some((_, owner)) = owners.first() {
            at.fault(
                "script-misspelt",
                &[("name", name), ("similar", &format!("{}::{name}", owner.name))],
            )
        } else if let Some(parameter) = self.how_to_ask_for(name) {
            at.fault("script-never-asked", &[("name", name), ("parameter", &parameter)])
        } else if name.starts_with(char::is_uppercase) && similar.notice.id != "script-misspelt" {
            self.definitions.unknown_type(at, name)
        } else {
            similar
        }
    }
}
