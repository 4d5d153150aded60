//! Finds a reference whose lifetime is left out where Rust cannot work it out.

use crate::diagnostics::{Diagnostic, ErrorKind, Position};

/// Finds the first `&` that names no lifetime. Those of `fn(&str)` and `impl Trait` are not looked at.
pub fn missing_lifetime(ty: &syn::Type) -> Option<Diagnostic> {
    match ty {
        syn::Type::Reference(reference) if reference.lifetime.is_none() => {
            Some(ErrorKind::MissingLifetime.at(Position::of(reference)))
        }
        syn::Type::Reference(syn::TypeReference { elem, .. })
        | syn::Type::Array(syn::TypeArray { elem, .. })
        | syn::Type::Slice(syn::TypeSlice { elem, .. }) => missing_lifetime(elem),
        syn::Type::Tuple(tuple) => tuple.elems.iter().find_map(missing_lifetime),
        syn::Type::Path(path) => super::type_arguments(path.path.segments.last()?)
            .ok()?
            .into_iter()
            .find_map(missing_lifetime),
        _ => None,
    }
}

/// A result may leave its lifetime out only if the function has `self`, or borrows one thing.
pub fn missing_lifetime_of_result(signature: &syn::Signature) -> Option<Diagnostic> {
    let syn::ReturnType::Type(_, result) = &signature.output else { return None };
    let is_borrow = |input: &&syn::FnArg| matches!(input, syn::FnArg::Typed(typed) if missing_lifetime(&typed.ty).is_some());
    let is_ambiguous = signature.inputs.is_empty()
        || signature.receiver().is_none() && signature.inputs.iter().filter(is_borrow).count() > 1;
    missing_lifetime(result).filter(|_| is_ambiguous)
}
