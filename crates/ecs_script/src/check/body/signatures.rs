//! The signature of whatever can be called. `library/mod.rs` explains the words that the library's may use.

use std::{collections::HashMap, rc::Rc};

use crate::{
    check::{
        Checked, Checker,
        ecs::WitnessKind,
        flow::Lender,
        items::TemplateId,
        names::Scope,
        types::{Constraint, Obligation, Relation},
    },
    diagnostics::{ErrorKind, Position},
    ir::*,
    syntax::{last_name, type_arguments},
};

#[derive(Clone, Copy)]
pub enum Target {
    Template(TemplateId),
    Native(NativeId),
    Host(HostFunctionId),
}

/// A signature for one call, in which each type parameter is a fresh type variable.
pub struct Signature {
    pub parameters: Vec<Parameter>,
    /// The hidden parameters, which come after the others.
    pub witnesses: Vec<(WitnessKind, Type)>,
    pub result: Type,
    pub is_method: bool,
    pub lender: Lender,
    pub type_arguments: Vec<Type>,
    /// Whether the result is written as `impl Bundle` or the like.
    pub has_hidden_result: bool,
}

pub struct Parameter {
    pub ty: Type,
    pub passing: Passing,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Passing {
    Plain,
    /// `impl Into<T>`
    Converted,
    /// What a text is searched for, which may be a closure that tests a `char`.
    TextPattern,
}

/// What the signature of one of the library's functions has been given so far.
pub struct NativeContext {
    position: Position,
    letters: HashMap<String, Type>,
}

impl Signature {
    pub fn new(parameters: Vec<Parameter>, result: Type) -> Self {
        Self {
            parameters,
            witnesses: Vec::new(),
            result,
            is_method: false,
            lender: Lender::Nothing,
            type_arguments: Vec::new(),
            has_hidden_result: false,
        }
    }
}

impl Parameter {
    pub fn plain(ty: Type) -> Self {
        Self { ty, passing: Passing::Plain }
    }
}

impl Checker<'_> {
    /// `owner` is the type before the `::` of the call, and `given` are the types after it.
    pub fn signature_of(
        &mut self,
        position: Position,
        target: Target,
        owner: Option<&Type>,
        given: &[Type],
    ) -> Checked<Signature> {
        match target {
            Target::Template(id) => self.template_signature(id, given),
            Target::Native(id) => self.native_signature(position, id, owner, given),
            Target::Host(id) => {
                let HostFunction { owner, style, mut parameters, result, .. } =
                    self.definitions.host_functions[id].clone();
                let is_method = parameters.first().is_some_and(|first| first.kind == owner);
                if style == CallStyle::Mutating && is_method {
                    parameters[0] = TypeKind::RefMut.of([parameters[0].clone()]);
                }
                let result = if style == CallStyle::Mutating { Type::unit() } else { result };
                Ok(Signature {
                    is_method,
                    ..Signature::new(parameters.into_iter().map(Parameter::plain).collect(), result)
                })
            }
        }
    }

    pub fn native_signature(
        &mut self,
        position: Position,
        id: NativeId,
        owner: Option<&Type>,
        given: &[Type],
    ) -> Checked<Signature> {
        let native = self.library.natives[id.0];
        let syntax = match self.signatures.get(&id) {
            Some(known) => known.clone(),
            None => Rc::new(
                syn::parse_str(&format!("fn native{}", native.signature))
                    .map_err(|_| ErrorKind::unsupported(native.path).at(position))?,
            ),
        };
        self.signatures.insert(id, syntax.clone());
        let named = syntax.generics.type_params().map(|parameter| parameter.ident.to_string());
        let mut letters: HashMap<_, _> = named.zip(given.iter().cloned()).collect();
        if letters.len() < given.len().min(1) {
            return Err(ErrorKind::unsupported(format!("{}::<…>", native.path)).at(position));
        }
        // In `I::MAX`, the letter stands for the owner.
        letters.extend(
            native
                .path
                .split_once("::")
                .zip(owner)
                .map(|((letter, _), owner)| (letter.trim().to_owned(), owner.clone()))
                .filter(|(letter, _)| letter.len() == 1),
        );

        let outer = self.body.native.replace(NativeContext { position, letters });
        let signature = self.nested(position, Scope::of_library(native.crate_name), |checker| {
            checker.resolve_native(native.path, &syntax)
        });
        self.body.native = outer;
        let signature = signature.map_err(|error| error.kind.at(position))?;
        if let Some(owner) = owner.filter(|owner| owner.kind == signature.result.kind) {
            self.body.inference.unify(owner, &signature.result);
        }
        Ok(signature)
    }

    fn resolve_native(&mut self, name: &str, syntax: &syn::Signature) -> Checked<Signature> {
        let mut signature = Signature::new(Vec::new(), Type::unit());
        for input in &syntax.inputs {
            let syn::FnArg::Typed(syn::PatType { pat, ty, .. }) = input else { continue };
            signature.is_method |= matches!(&**pat, syn::Pat::Ident(name) if name.ident == "this");
            let word = if let syn::Type::Path(path) = &**ty {
                last_name(&path.path)
            } else {
                String::new()
            };
            let ty = self.resolve_type(ty)?;
            match (WitnessKind::named(&word), word.as_str()) {
                (Some(kind), _) => signature.witnesses.push((kind, ty)),
                (_, "ImplInto") => {
                    signature.parameters.push(Parameter { ty, passing: Passing::Converted })
                }
                (_, "Pattern") => {
                    signature.parameters.push(Parameter { ty, passing: Passing::TextPattern })
                }
                _ => signature.parameters.push(Parameter::plain(ty)),
            }
        }
        if let syn::ReturnType::Type(_, ty) = &syntax.output {
            signature.result = self.resolve_type(ty)?;
        }
        let borrows = |ty: &Type| {
            self.definitions.of(ty.kind).is_some_and(|definition| definition.has(Trait::Borrows))
        };
        let receiver_borrows =
            signature.parameters.first().is_some_and(|receiver| borrows(&receiver.ty));
        signature.lender =
            Lender::of_library_function(name, syntax, borrows(&signature.result), receiver_borrows);
        Ok(signature)
    }

    /// Resolves one of the words that only the library's signatures have.
    pub fn signature_word(&mut self, segment: &syn::PathSegment) -> Checked<Option<Type>> {
        let word = segment.ident.to_string();
        let is_parameter_of_alias = self.scope.types.iter().any(|(known, _)| *known == word);
        let Some(NativeContext { position, letters }) =
            self.body.native.as_mut().filter(|_| !is_parameter_of_alias)
        else {
            return Ok(None);
        };
        let position = *position;
        if word.len() == 1 {
            let class = match word.as_str() {
                "I" | "J" => TypeClass::Int,
                "F" => TypeClass::Float,
                "N" => TypeClass::Number,
                _ => TypeClass::Any,
            };
            return Ok(Some(
                letters.entry(word).or_insert_with(|| self.body.inference.fresh(class)).clone(),
            ));
        }
        if self.library.names.contains_key(&word) {
            return Ok(None);
        }
        let arguments = self.resolve_types(type_arguments(segment)?)?;
        let Some(first) = arguments.first().cloned() else { return Ok(None) };
        let bound = |checker: &mut Self, wanted| {
            checker.require(position, &first, Obligation::Trait(wanted));
            first.clone()
        };
        let relate = |checker: &mut Self, source: &Type, derived: &Type, relation| {
            checker.body.constraints.push(Constraint {
                position,
                source: source.clone(),
                derived: derived.clone(),
                relation,
            });
        };
        let derive = |checker: &mut Self, relation| {
            let derived = checker.fresh();
            relate(checker, &first, &derived, relation);
            derived
        };
        Ok(Some(match word.as_str() {
            "Eq" | "PartialEq" => bound(self, Trait::PartialEq),
            "Ord" => bound(self, Trait::Ord),
            "PartialOrd" => bound(self, Trait::PartialOrd),
            "Hash" => {
                bound(self, Trait::Hash);
                bound(self, Trait::Eq)
            }
            "Clone" => bound(self, Trait::Clone),
            "Copy" => bound(self, Trait::Copy),
            "Debug" => bound(self, Trait::Debug),
            "Display" => bound(self, Trait::Display),
            "DefaultOf" => bound(self, Trait::Default),
            "Fn" => TypeKind::Closure(None).of(arguments),
            "Iterator" => TypeKind::Iterator.of(arguments),
            "Array" => TypeKind::Array(None).of(arguments),
            "ParseErrorFor"
                if self.definitions.types.values().any(|known| known.has(Trait::FromStr)) =>
            {
                derive(self, Relation::ParseError)
            }
            "ParseErrorFor" => self.parse_error(first.kind),
            "Unsigned" => derive(self, Relation::Unsigned),
            "Item" => derive(self, Relation::QueryItem { is_mutable: false }),
            "ItemMut" => derive(self, Relation::QueryItem { is_mutable: true }),
            "MaybeRef" => {
                let found = self.fresh();
                relate(self, &found, &first, Relation::MaybeRef);
                found
            }
            "FromIterator" => {
                arguments
                    .iter()
                    .skip(1)
                    .for_each(|item| relate(self, &first, item, Relation::Collected));
                first
            }
            "Extend" | "Try" => {
                let relation = if word == "Try" { Relation::Tried } else { Relation::Extended };
                arguments.iter().skip(1).for_each(|inner| relate(self, &first, inner, relation));
                first
            }
            "ImplInto" | "Pattern" => first,
            _ if WitnessKind::named(&word).is_some() => first,
            _ if let Some(Ok(index)) = word.strip_prefix("Field").map(str::parse) => {
                derive(self, Relation::Field(index))
            }
            _ => return Ok(None),
        }))
    }

    /// Picks the first candidate that takes arguments of these types, exactly or else with coercions.
    pub fn choose_overload(
        &mut self,
        position: Position,
        candidates: &[Target],
        arguments: &[&Type],
        result: Option<&Type>,
    ) -> Option<Target> {
        let fits = |checker: &mut Self, target, is_exact: bool| {
            let Ok(signature) = checker.signature_of(position, target, None, &[]) else {
                return false;
            };
            let inference = &mut checker.body.inference;
            let mut accepts = |(parameter, argument): (&Parameter, &&Type)| {
                let is_iterable = parameter.ty.kind == TypeKind::Iterator
                    && inference.without_references(argument).kind.is_list();
                inference.unify(&parameter.ty, argument)
                    || (!is_exact
                        && (is_iterable || inference.unify_loosely(&parameter.ty, argument)))
            };
            signature.parameters.len() == arguments.len()
                && signature.parameters.iter().zip(arguments).all(&mut accepts)
                && result
                    .is_none_or(|result| checker.body.inference.unify(result, &signature.result))
        };
        [true, false].into_iter().find_map(|is_exact| {
            candidates
                .iter()
                .copied()
                .find(|&target| self.probe(|checker| fits(checker, target, is_exact)))
        })
    }
}
