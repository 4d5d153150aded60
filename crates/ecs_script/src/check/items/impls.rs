//! `impl` blocks, and the functions that belong to a type.

use super::TemplateId;
use crate::{
    check::{Checked, Checker, body::Target, names::Member},
    diagnostics::{ErrorKind, Position},
    ir::*,
    syntax::{check_attributes, last_name, member_name, unsupported},
};

/// The traits whose functions are simply called by name, or by an operator.
const PLAIN_TRAITS: &str = "From TryFrom ToString Error IntoIterator Index IndexMut Neg Not Add \
    Sub Mul Div Rem BitAnd BitOr BitXor Shl Shr";

/// The traits that the checker keeps track of. For each that the machine itself calls, this has the
/// name of the function and the number of its parameters.
const KNOWN_TRAITS: [(Trait, Option<(&str, usize)>); 11] = [
    (Trait::Default, Some(("default", 0))),
    (Trait::Display, Some(("fmt", 2))),
    (Trait::Debug, Some(("fmt", 2))),
    (Trait::Plugin, Some(("build", 2))),
    (Trait::PartialEq, Some(("eq", 2))),
    (Trait::PartialOrd, Some(("partial_cmp", 2))),
    (Trait::Ord, Some(("cmp", 2))),
    (Trait::FromStr, Some(("from_str", 1))),
    (Trait::Eq, None),
    (Trait::Copy, None),
    (Trait::Iterator, None),
];

/// A function or a constant in an `impl` block.
pub struct Associated {
    pub owner: TypeKind,
    pub name: String,
    pub template: TemplateId,
}

/// A `type` in an `impl` block, such as `Output` or `Item`.
pub struct AssociatedType {
    owner: TypeKind,
    name: String,
    ty: Type,
}

/// Returns the name of the field, if all that a block's function does is to borrow one of `self`.
fn borrowed_field(block: &syn::ItemImpl) -> Option<String> {
    let body = block.items.iter().find_map(|item| match item {
        syn::ImplItem::Fn(function) => Some(&function.block.stmts),
        _ => None,
    })?;
    if let [syn::Stmt::Expr(syn::Expr::Reference(reference), None)] = &body[..]
        && let syn::Expr::Field(field) = &*reference.expr
        && matches!(&*field.base, syn::Expr::Path(base) if base.path.is_ident("self"))
    {
        return Some(member_name(&field.member));
    }
    None
}

/// Makes sure that a block has the functions and the types that its trait cannot do without.
fn check_complete(block: &syn::ItemImpl, required: &[&'static str]) -> Checked<()> {
    let has = |name: &str| {
        block.items.iter().any(|item| match item {
            syn::ImplItem::Fn(function) => function.sig.ident == name,
            syn::ImplItem::Type(alias) => alias.ident == name,
            _ => false,
        })
    };
    let missing = required.iter().find(|name| !has(name));
    missing.map_or(Ok(()), |name| {
        Err(ErrorKind::IncompleteImpl { name }.at(Position::of(&block.impl_token)))
    })
}

impl Checker<'_> {
    pub fn declare_impl(&mut self, block: &syn::ItemImpl) -> Checked<()> {
        check_attributes(&block.attrs)?;
        if block.generics.type_params().next().is_some() || block.unsafety.is_some() {
            return Err(unsupported(block));
        }
        let self_type = self.resolve_item_type(&block.self_ty)?;
        let owner =
            if self_type.kind.is_reference() { self_type.inner().kind } else { self_type.kind };
        let own = self
            .definitions
            .id_of(self_type.kind)
            .filter(|&id| self.definitions[id].is_from_script());
        self.scope.types.push(("Self".to_owned(), self_type));

        let mut called = None;
        match (&block.trait_, own) {
            (None, Some(_)) => {}
            (None, None) => return Err(unsupported(block)),
            (Some((_, path, _)), _) => {
                self.check_trait_import(path);
                let name = last_name(path);
                let known =
                    KNOWN_TRAITS.into_iter().find(|(known, _)| format!("{known:?}") == name);
                let has_arguments =
                    path.segments.iter().any(|segment| !segment.arguments.is_none());
                match (known, own) {
                    (Some((implemented, function)), Some(id)) if !has_arguments => {
                        let required = function.map(|(name, _)| name);
                        check_complete(
                            block,
                            if implemented == Trait::Iterator {
                                &["Item", "next"]
                            } else {
                                required.as_slice()
                            },
                        )?;
                        self.definitions.edit(id).traits.push(implemented);
                        called = function.map(|function| (id, implemented, function));
                    }
                    (_, Some(id)) if name == "ComputedStates" => {
                        self.definitions.edit(id).role = Some(Role::States)
                    }
                    (_, Some(id)) if name.starts_with("Deref") => {
                        self.implement_deref(id, block, &name)?
                    }
                    _ if PLAIN_TRAITS
                        .split_whitespace()
                        .any(|plain| plain == name.trim_end_matches("Assign")) => {}
                    _ => return Err(unsupported(block)),
                }
            }
        }

        for item in &block.items {
            if let syn::ImplItem::Type(alias) = item {
                let ty = self.resolve_item_type(&alias.ty)?;
                self.scope.types.push((format!("Self::{}", alias.ident), ty.clone()));
                self.associated_types.push(AssociatedType {
                    owner,
                    name: alias.ident.to_string(),
                    ty,
                });
                continue;
            }
            let (name, visibility, template) = self.declare_impl_item(item)?;
            if block.trait_.is_none() {
                if !self.associated_functions(owner, &name.to_string()).is_empty() {
                    return Err(
                        ErrorKind::Duplicate { name: name.to_string() }.at(Position::of(name))
                    );
                }
                self.note_visibility(Member::Template(template), visibility);
            }
            if let Some((id, implemented, (wanted, parameter_count))) = called {
                let function = self.instantiate_if_not_generic(template).filter(|&function| {
                    name == wanted
                        && self.labels[function].parameter_positions.len() == parameter_count
                });
                let callee = Callee::Function(function.ok_or_else(|| unsupported(item))?);
                self.definitions.edit(id).implementations.push((implemented, callee));
                self.definitions.has_custom_comparisons |=
                    matches!(implemented, Trait::PartialEq | Trait::PartialOrd | Trait::Ord);
                // The library has a function of the same name for each of the other traits.
                if implemented != Trait::FromStr {
                    continue;
                }
            }
            self.associated.push(Associated { owner, name: name.to_string(), template });
        }
        Ok(())
    }

    fn declare_impl_item<'i>(
        &mut self,
        item: &'i syn::ImplItem,
    ) -> Checked<(&'i syn::Ident, &'i syn::Visibility, TemplateId)> {
        let scope = self.scope.clone();
        Ok(match item {
            syn::ImplItem::Fn(syn::ImplItemFn { attrs, vis, sig, block, .. }) => {
                (&sig.ident, vis, self.declare_function(attrs, sig, block, item, scope)?)
            }
            syn::ImplItem::Const(syn::ImplItemConst { attrs, vis, ident, ty, expr, .. }) => {
                (ident, vis, self.declare_constant(attrs, ident, ty, expr, scope)?)
            }
            _ => return Err(unsupported(item)),
        })
    }

    /// Only a `Deref` or a `DerefMut` that leads to a field is understood, since it is like a derived one.
    fn implement_deref(
        &mut self,
        id: DefinitionId,
        block: &syn::ItemImpl,
        trait_name: &str,
    ) -> Checked<()> {
        let definition = self.definitions.edit(id);
        let index = definition
            .as_struct()
            .zip(borrowed_field(block))
            .and_then(|(variant, name)| variant.field_names().position(|field| field == name));
        let index = index.ok_or_else(|| unsupported(block))?;
        if trait_name == "DerefMut" {
            definition.traits.push(Trait::DerefMut);
        } else {
            definition.deref = Some(DerefTarget::Field(index));
        }
        Ok(())
    }

    /// Finds what `Self::name` is for a type.
    pub fn associated_type(&self, owner: TypeKind, name: &str) -> Option<Type> {
        let mut types = self.associated_types.iter();
        types
            .rfind(|known| known.owner == owner && known.name == name)
            .map(|known| known.ty.clone())
    }

    /// Lists what `Type::name` may be, apart from the library's methods.
    pub fn associated_functions(&self, owner: TypeKind, name: &str) -> Vec<Target> {
        let own = self.associated.iter().filter(|known| known.owner == owner && known.name == name);
        let natives = self
            .library
            .associated
            .get(name)
            .into_iter()
            .flatten()
            .filter(|(known, _)| known.includes(owner));
        let host = self.definitions.find_function(owner, name).map(Target::Host);
        own.map(|known| Target::Template(known.template))
            .chain(natives.map(|&(_, id)| Target::Native(id)))
            .chain(host)
            .collect()
    }
}
