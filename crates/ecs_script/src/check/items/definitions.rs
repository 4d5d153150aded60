//! Structs and enums: their fields, and what they derive.

use quote::ToTokens;
use syn::{parse_quote_spanned, punctuated::Punctuated, spanned::Spanned};

use crate::{
    check::{Checked, Checker, names::Member},
    diagnostics::{ErrorKind, Position},
    ir::*,
    syntax::{check_attributes, last_name, missing_lifetime, unsupported},
};

/// The traits that a script may derive, each with those that it cannot do without.
const TRAITS: [(Trait, &[Trait]); 10] = {
    use Trait::*;
    [
        (Clone, &[]),
        (Copy, &[Clone]),
        (Debug, &[]),
        (Default, &[]),
        (PartialEq, &[]),
        (Eq, &[PartialEq]),
        (PartialOrd, &[PartialEq]),
        (Ord, &[Eq, PartialOrd]),
        (Hash, &[]),
        (DerefMut, &[]),
    ]
};
const LIBRARY_TRAITS: [Trait; 5] =
    [Trait::Display, Trait::Plugin, Trait::ReadOnly, Trait::ProgramOnly, Trait::Borrows];
const ROLES: [Role; 9] = {
    use Role::*;
    [Component, Resource, Message, Event, EntityEvent, States, Bundle, SystemSet, SystemParam]
};
const LIBRARY_ROLES: [Role; 1] = [Role::ScheduleLabel];
/// Bevy uses a state or a set as a key.
const KEY_TRAITS: [Trait; 5] =
    [Trait::Clone, Trait::PartialEq, Trait::Eq, Trait::Hash, Trait::Debug];
/// How deeply the fields of fields may go.
const MAX_TYPE_NESTING: usize = 24;

pub(super) fn attributes_of(item: &syn::Item) -> &[syn::Attribute] {
    match item {
        syn::Item::Struct(item) => &item.attrs,
        syn::Item::Enum(item) => &item.attrs,
        _ => &[],
    }
}

/// Lists the fields of each variant.
fn fields_of(item: &syn::Item) -> Vec<&syn::Fields> {
    match item {
        syn::Item::Struct(item) => vec![&item.fields],
        syn::Item::Enum(item) => item.variants.iter().map(|variant| &variant.fields).collect(),
        _ => Vec::new(),
    }
}

/// Whether one of the `kinds` is inside `ty`, and not behind a `Box`, a collection or a reference.
fn holds_directly(ty: &Type, kinds: &[TypeKind]) -> bool {
    use TypeKind::{Array, Option, Result, Tuple};
    kinds.contains(&ty.kind)
        || matches!(ty.kind, Array(_) | Option | Result | Tuple)
            && ty.arguments.iter().any(|argument| holds_directly(argument, kinds))
}

/// Parses the list in each attribute of this name, as in `#[derive(A, B)]`.
fn listed_in<T: syn::parse::Parse>(item: &syn::Item, name: &str) -> Checked<Vec<T>> {
    let mut all = Vec::new();
    for attribute in attributes_of(item).iter().filter(|attribute| attribute.path().is_ident(name))
    {
        let parser = Punctuated::<T, syn::Token![,]>::parse_terminated;
        all.extend(attribute.parse_args_with(parser).map_err(|_| unsupported(attribute))?);
    }
    Ok(all)
}

impl Checker<'_> {
    pub(super) fn define_type(&mut self, id: DefinitionId, item: &syn::Item) -> Checked<()> {
        let has_attribute = |attributes: &[syn::Attribute], name| {
            attributes.iter().any(|known| known.path().is_ident(name))
        };
        let mut variants = Vec::new();
        let mut default_variant = Some(0);
        let mut deref_field = 0;
        match item {
            syn::Item::Struct(item) => {
                variants.push(self.variant(&item.ident, &item.fields)?);
                for (index, field) in item.fields.iter().enumerate() {
                    self.note_visibility(
                        Member::Field(self.definitions[id].kind, index),
                        &field.vis,
                    );
                }
                deref_field = item
                    .fields
                    .iter()
                    .position(|field| has_attribute(&field.attrs, "deref"))
                    .unwrap_or(0);
            }
            syn::Item::Enum(item) => {
                let mut discriminant = 0;
                for variant in &item.variants {
                    check_attributes(&variant.attrs)?;
                    if variants.iter().any(|earlier: &Variant| variant.ident == earlier.name) {
                        self.lint(
                            ErrorKind::Duplicate { name: variant.ident.to_string() }
                                .at(Position::of(&variant.ident)),
                        );
                    }
                    if let Some((_, written)) = &variant.discriminant {
                        discriminant =
                            self.integer_value(written).ok_or_else(|| unsupported(written))?;
                    }
                    variants.push(Variant {
                        discriminant,
                        ..self.variant(&variant.ident, &variant.fields)?
                    });
                    discriminant = discriminant.saturating_add(1);
                }
                default_variant = item
                    .variants
                    .iter()
                    .position(|variant| has_attribute(&variant.attrs, "default"));
            }
            _ => {}
        }
        self.definitions.has_custom_comparisons |=
            !variants.is_sorted_by_key(|variant| variant.discriminant);
        let definition = self.definitions.edit(id);
        definition.is_enum = matches!(item, syn::Item::Enum(_));
        definition.variants = variants;
        definition.default_variant = VariantIndex(default_variant.unwrap_or(0) as u32);

        let is_library = !definition.is_from_script();
        for derive in listed_in::<syn::Path>(item, "derive")? {
            let name = last_name(&derive);
            let mut traits = TRAITS
                .map(|(known, _)| known)
                .into_iter()
                .chain(LIBRARY_TRAITS.into_iter().filter(|_| is_library));
            let mut roles =
                ROLES.into_iter().chain(LIBRARY_ROLES.into_iter().filter(|_| is_library));
            if name == "Default" && default_variant.is_none() && !is_library {
                return Err(ErrorKind::NoDefaultVariant { name: definition.name.clone() }
                    .at(Position::of(&derive)));
            } else if let Some(derived) = traits.find(|known| format!("{known:?}") == name) {
                definition.traits.push(derived);
            } else if let Some(role) =
                roles.find(|known| format!("{known:?}") == name.trim_start_matches("Sub"))
            {
                if let Some(first) = definition.role.replace(role) {
                    let both = format!("#[derive({first:?}, {role:?})]");
                    return Err(ErrorKind::unsupported(both).at(Position::of(&derive)));
                }
            } else if name == "Deref"
                && definition.as_struct().is_some_and(|variant| !variant.fields.is_empty())
            {
                definition.deref = Some(DerefTarget::Field(deref_field));
            } else if name != "Reflect" {
                let known =
                    ["Component", "Resource", "Clone", "Copy", "Debug", "Default", "PartialEq"];
                return Err(ErrorKind::misspelling(&name, known).map_or_else(
                    || unsupported(&derive),
                    |error| error.at(Position::of(&derive)),
                ));
            }
        }
        if let (Some(role @ (Role::Component | Role::Resource | Role::Message)), false) =
            (definition.role, is_library)
        {
            let ty = definition.kind.into();
            let position = definition.position;
            self.definitions.data_id(&ty, role, position);
        }
        Ok(())
    }

    fn variant(&mut self, name: &syn::Ident, syntax: &syn::Fields) -> Checked<Variant> {
        let mut fields = Vec::new();
        for (index, field) in syntax.iter().enumerate() {
            check_attributes(&field.attrs)?;
            missing_lifetime(&field.ty).into_iter().for_each(|lint| self.lint(lint));
            let name = field.ident.as_ref().map_or(index.to_string(), ToString::to_string);
            if fields.iter().any(|earlier: &Field| earlier.name == name) {
                self.lint(ErrorKind::Duplicate { name: name.clone() }.at(Position::of(field)));
            }
            fields.push(Field::new(name, self.resolve_item_type(&field.ty)?));
        }
        Ok(Variant::new(name, fields))
    }

    /// Checks what needs every type's fields and `impl` blocks to be known.
    pub(super) fn finish_type(&mut self, id: DefinitionId, item: &syn::Item) -> Checked<()> {
        let is_understood = |attribute: &&syn::Attribute| {
            let picks_storage = attribute.path().is_ident("component")
                && attribute.meta.to_token_stream().to_string().contains("storage");
            attribute.path().is_ident("derive")
                || attribute.path().is_ident("require")
                || attribute.path().is_ident("source")
                || picks_storage
        };
        check_attributes(&Vec::from_iter(
            attributes_of(item).iter().filter(|attribute| !is_understood(attribute)).cloned(),
        ))?;

        let definition = self.definitions[id].clone();
        let ty = Type::from(definition.kind);
        for derive in listed_in::<syn::Path>(item, "derive")? {
            let name = last_name(&derive);
            if matches!(name.as_str(), "States" | "SubStates" | "SystemSet") {
                KEY_TRAITS
                    .into_iter()
                    .try_for_each(|needed| self.check_trait(definition.position, &ty, needed))?;
            }
            let Some((derived, needed)) =
                TRAITS.into_iter().find(|(known, _)| format!("{known:?}") == name)
            else {
                continue;
            };
            needed
                .iter()
                .try_for_each(|&needed| self.check_trait(definition.position, &ty, needed))?;
            let is_needed = |index| {
                derived != Trait::DerefMut
                    && (derived != Trait::Default || index == definition.default_variant.index())
            };
            let variants = definition
                .variants
                .iter()
                .zip(fields_of(item))
                .enumerate()
                .filter(|(index, _)| is_needed(*index));
            for (field, written) in
                variants.flat_map(|(_, (variant, written))| variant.field_types().zip(written))
            {
                // A default that is never asked for does no harm here.
                self.check_trait(Position::of(&written.ty), field, derived)
                    .unwrap_or_else(|error| self.lint(error));
            }
        }

        for required in listed_in::<syn::Expr>(item, "require")? {
            let span = required.span();
            let value = match required {
                syn::Expr::Assign(assignment) => *assignment.right,
                syn::Expr::Path(path) if path.path.segments.len() == 1 => {
                    parse_quote_spanned!(span=> #path::default())
                }
                other => other,
            };
            let (function, ty) = self.function_of_expression(&value)?;
            let component = self.component(span.into(), &ty)?;
            self.definitions.edit(id).required.push((component, function));
        }
        let source = attributes_of(item).iter().find(|known| known.path().is_ident("source"));
        source.map_or(Ok(()), |source| self.declare_source(id, source))
    }

    /// A type that holds itself directly would be infinitely large. This keeps crossing off the types
    /// whose fields hold only types that are crossed off. Any that remain are recursive.
    pub(super) fn refuse_recursive_types(&self) -> Checked<()> {
        let mut remaining: Vec<_> =
            self.definitions.types.values().filter(|known| known.is_from_script()).collect();
        for _ in 0..MAX_TYPE_NESTING {
            let kinds: Vec<_> = remaining.iter().map(|definition| definition.kind).collect();
            remaining
                .retain(|definition| definition.field_types().any(|ty| holds_directly(ty, &kinds)));
        }
        remaining.first().map_or(Ok(()), |first| {
            Err(ErrorKind::RecursiveType { name: first.name.clone() }.at(first.position))
        })
    }
}
