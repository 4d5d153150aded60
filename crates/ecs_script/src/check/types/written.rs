//! Resolves the types that a script writes.

use syn::{GenericArgument, PathArguments, TypeParamBound, punctuated::Punctuated};

use crate::{
    check::{
        Checked, Checker,
        names::{Item, Location, Namespace},
    },
    diagnostics::{ErrorKind, Position},
    ir::*,
    syntax::{last_name, type_arguments, unsupported},
};

type Bounds = Punctuated<TypeParamBound, syn::Token![+]>;

impl Checker<'_> {
    /// Resolves a type that must be written in full, such as a field's.
    pub fn resolve_item_type(&mut self, syntax: &syn::Type) -> Checked<Type> {
        let ty = self.resolve_type(syntax)?;
        if ty.contains(&TypeKind::is_variable) { Err(unsupported(syntax)) } else { Ok(ty) }
    }

    pub fn resolve_types<'s>(
        &mut self,
        types: impl IntoIterator<Item = &'s syn::Type>,
    ) -> Checked<Vec<Type>> {
        types.into_iter().map(|ty| self.resolve_type(ty)).collect()
    }

    pub fn resolve_type(&mut self, syntax: &syn::Type) -> Checked<Type> {
        let ty = match syntax {
            syn::Type::Paren(syn::TypeParen { elem, .. })
            | syn::Type::Group(syn::TypeGroup { elem, .. }) => self.resolve_type(elem)?,
            syn::Type::Infer(_) => self.fresh(),
            syn::Type::Never(_) => Type::never(),
            syn::Type::Slice(slice) => TypeKind::Slice.of([self.resolve_type(&slice.elem)?]),
            syn::Type::Array(array) => {
                TypeKind::Array(self.array_length(&array.len)).of([self.resolve_type(&array.elem)?])
            }
            syn::Type::Tuple(tuple) => TypeKind::Tuple.of(self.resolve_types(&tuple.elems)?),
            syn::Type::Reference(reference) => {
                let kind =
                    if reference.mutability.is_some() { TypeKind::RefMut } else { TypeKind::Ref };
                kind.of([self.resolve_type(&reference.elem)?])
            }
            syn::Type::BareFn(function) => {
                self.closure_type(function.inputs.iter().map(|input| &input.ty), &function.output)?
            }
            syn::Type::TraitObject(object) => {
                self.type_of_bounds(&object.bounds)?.ok_or_else(|| unsupported(syntax))?
            }
            syn::Type::ImplTrait(hidden) => {
                self.type_of_bounds(&hidden.bounds)?.unwrap_or_else(|| {
                    let ty = self.fresh();
                    self.body.anonymous_types.push(ty.clone());
                    ty
                })
            }
            syn::Type::Path(path) if path.qself.is_none() => self.resolve_type_path(&path.path)?,
            _ => return Err(unsupported(syntax)),
        };
        // Each of a chain of aliases can double the size.
        self.body
            .inference
            .resolve(&ty)
            .ok_or_else(|| ErrorKind::TooComplex.at(Position::of(syntax)))
    }

    fn resolve_type_path(&mut self, path: &syn::Path) -> Checked<Type> {
        let segments = Vec::from_iter(&path.segments);
        let last = segments.last().ok_or_else(|| unsupported(path))?;
        if let (Location::Library(_), [only]) = (self.scope.location, &segments[..])
            && let Some(ty) = self.signature_word(only)?
        {
            return Ok(ty);
        }
        if segments.len() == 2
            && segments[0].ident == "Self"
            && let Some(ty) = self.type_of_self(&last.ident.to_string())
        {
            return Ok(ty);
        }
        let item = self.resolve_item(&segments, Namespace::Types)?;
        self.type_of_item(item, last, false)
    }

    /// Resolves `Self::name`. It may be declared in another block, as an `IndexMut`'s `Output` is.
    fn type_of_self(&self, name: &str) -> Option<Type> {
        let in_scope = |wanted: &str| {
            self.scope.types.iter().rfind(|(known, _)| known == wanted).map(|(_, ty)| ty.clone())
        };
        in_scope(&format!("Self::{name}"))
            .or_else(|| self.associated_type(in_scope("Self")?.kind, name))
    }

    /// Returns the type that `segment` names. In an expression, its arguments `may_be_inferred`.
    pub fn type_of_item(
        &mut self,
        item: Item,
        segment: &syn::PathSegment,
        may_be_inferred: bool,
    ) -> Checked<Type> {
        let position = Position::of(&segment.ident);
        let name = segment.ident.to_string();
        let mut arguments = self.resolve_types(type_arguments(segment)?)?;
        let is_inferred = may_be_inferred && arguments.is_empty();
        let wrong_count = |checker: &Self| match checker.host_result().filter(|_| name == "Result")
        {
            Some(path) => ErrorKind::PreludeResult { path }.at(position),
            None => ErrorKind::NeedsTypeArgument { name: name.clone() }.at(position),
        };
        match item {
            Item::Type(ty) if arguments.is_empty() => Ok(ty),
            Item::Definition(id) => {
                let kind = self.definitions[id].kind;
                let parameters = self.definitions[id].parameters.clone();
                if arguments.len() > parameters.len() {
                    let is_query =
                        matches!(kind, TypeKind::Query | TypeKind::Single | TypeKind::Or);
                    return Err(if is_query {
                        ErrorKind::MissingTuple.at(position)
                    } else {
                        unsupported(segment)
                    });
                }
                for default in parameters.into_iter().skip(arguments.len()) {
                    arguments.push(if is_inferred {
                        self.fresh()
                    } else {
                        default.ok_or_else(|| wrong_count(self))?
                    });
                }
                // `Box<dyn Error>` holds any error, as `BevyError` does.
                let is_boxed_error = name == "Box"
                    && !arguments.is_empty()
                    && arguments.first() == self.any_error().as_ref();
                Ok(if is_boxed_error { arguments.remove(0) } else { kind.of(arguments) })
            }
            Item::Alias(alias) => {
                let mut scope = alias.scope.clone();
                let mut given = arguments.into_iter();
                for parameter in alias.syntax.generics.type_params() {
                    let ty = match (given.next(), &parameter.default) {
                        (Some(ty), _) => ty,
                        _ if is_inferred => self.fresh(),
                        (None, Some(default)) => {
                            self.nested(position, scope.clone(), |checker| {
                                checker.resolve_type(default)
                            })?
                        }
                        (None, None) => return Err(wrong_count(self)),
                    };
                    scope.types.push((parameter.ident.to_string(), ty));
                }
                self.nested(position, scope, |checker| checker.resolve_type(&alias.syntax.ty))
            }
            _ => Err(self.unknown_name(&[], &name).at(position)),
        }
    }

    pub fn any_error(&self) -> Option<Type> {
        self.definitions.library_type("bevy", "BevyError").map(Type::from)
    }

    fn closure_type<'s>(
        &mut self,
        parameters: impl IntoIterator<Item = &'s syn::Type>,
        result: &syn::ReturnType,
    ) -> Checked<Type> {
        let mut types = self.resolve_types(parameters)?;
        types.push(match result {
            syn::ReturnType::Default => Type::unit(),
            syn::ReturnType::Type(_, ty) => self.resolve_type(ty)?,
        });
        Ok(TypeKind::Closure(None).of(types))
    }

    /// All closures with one signature have the same type here, and so do all iterators over one
    /// type of item. So a bound such as `Fn(u8) -> bool` names a type. Any other bound does not.
    fn type_of_bounds(&mut self, bounds: &Bounds) -> Checked<Option<Type>> {
        for bound in bounds {
            let TypeParamBound::Trait(syn::TraitBound { path, .. }) = bound else { continue };
            let name = last_name(path);
            match path.segments.last().map(|segment| &segment.arguments) {
                Some(PathArguments::Parenthesized(call)) => {
                    return self.closure_type(&call.inputs, &call.output).map(Some);
                }
                Some(PathArguments::AngleBracketed(arguments))
                    if name.ends_with("Iterator")
                        && let Some(GenericArgument::AssocType(item)) = arguments.args.first() =>
                {
                    return Ok(Some(TypeKind::Iterator.of([self.resolve_type(&item.ty)?])));
                }
                _ if name == "Error" => return Ok(self.any_error()),
                _ => {}
            }
        }
        Ok(None)
    }

    /// Gives each type parameter the type that its bounds name, if they name one.
    pub fn apply_bounds(&mut self, generics: &syn::Generics) -> Checked<()> {
        let mut bounded = Vec::new();
        for parameter in generics.type_params() {
            bounded.push((
                self.resolve_type_path(&parameter.ident.clone().into())?,
                &parameter.bounds,
            ));
        }
        for predicate in generics.where_clause.iter().flat_map(|clause| &clause.predicates) {
            if let syn::WherePredicate::Type(predicate) = predicate {
                bounded.push((self.resolve_type(&predicate.bounded_ty)?, &predicate.bounds));
            }
        }
        for (parameter, bounds) in bounded {
            if let Some(ty) = self.type_of_bounds(bounds)?.filter(|ty| ty.kind.is_lazy()) {
                self.unify(Position::of(bounds), &parameter, &ty)?;
            }
        }
        Ok(())
    }
}
