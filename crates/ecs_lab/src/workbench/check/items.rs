//! The top level of a file: imports, types, constants and functions.

use syn::spanned::Spanned;

use super::{Body, Checked, Checker, Signature, Typed, plain_number};
use crate::{
    workbench::definitions::Role,
    workbench::{
        definitions::{Definition, Variant},
        fault::{Position, unsupported},
        tree::{Function, Pattern},
        types::{Kind, Type},
    },
};

const MOST_TYPES: usize = 24;
/// These change nothing here: every value can be copied, compared and printed.
const HARMLESS_DERIVES: &str = "Reflect Clone Copy Debug PartialEq Eq PartialOrd Ord Hash";

impl Checker {
    /// Checks all but the plugin, which it returns.
    pub(super) fn items<'f>(&mut self, file: &'f syn::File) -> Checked<&'f syn::ItemFn> {
        check_attributes(&file.attrs)?;
        let first_type = self.definitions.iter().count();
        let mut names = Vec::new();
        for item in &file.items {
            if let Some(name) = self.declare(item)? {
                if names.contains(&name) {
                    return Err(
                        Position::of(name).fault("script-twice", &[("name", &name.to_string())])
                    );
                }
                names.push(name);
            }
            if self.definitions.iter().count() > first_type + MOST_TYPES {
                return Err(Position::of(item).fault("script-too-deep", &[]));
            }
        }
        let mut plugin = None;
        for item in &file.items {
            match item {
                syn::Item::Fn(function) if function.sig.ident == "plugin" => {
                    plugin = Some(function)
                }
                _ => self.define(item)?,
            }
        }
        self.refuse_recursive_types(first_type)?;
        for item in &file.items {
            match item {
                syn::Item::Fn(function) if function.sig.ident != "plugin" => {
                    self.function(function)?
                }
                syn::Item::Const(constant) => {
                    let result = self.signatures[self.functions.len()].result.clone();
                    self.add_function(Vec::new(), result, |checker, result| {
                        checker.expect(&constant.expr, result)
                    })?;
                }
                _ => {}
            }
        }
        plugin.ok_or_else(|| Position::START.fault("script-no-plugin", &[]))
    }

    /// Makes an item's name known, and returns it.
    fn declare<'f>(&mut self, item: &'f syn::Item) -> Checked<Option<&'f syn::Ident>> {
        Ok(Some(match item {
            syn::Item::Use(it) => {
                check_attributes(&it.attrs)?;
                self.import(&it.tree, false)?;
                return Ok(None);
            }
            syn::Item::Struct(it) => self.declare_type(&it.ident, &it.attrs, &it.generics, None)?,
            syn::Item::Enum(it) => {
                self.declare_type(&it.ident, &it.attrs, &it.generics, Some(it))?
            }
            syn::Item::Fn(it) => {
                check_attributes(&it.attrs)?;
                &it.sig.ident
            }
            syn::Item::Const(it) => {
                check_attributes(&it.attrs)?;
                self.lengths
                    .extend(plain_number(&it.expr).map(|length| (it.ident.to_string(), length)));
                &it.ident
            }
            _ => return Err(unsupported(item)),
        }))
    }

    /// Every type is in scope without one, so an import matters only if it would change a name.
    fn import(&mut self, tree: &syn::UseTree, is_inside_a_type: bool) -> Checked<()> {
        match tree {
            _ if is_inside_a_type => Err(unsupported(tree)),
            syn::UseTree::Path(it) => {
                self.import(&it.tree, it.ident.to_string().starts_with(char::is_uppercase))
            }
            syn::UseTree::Group(it) => {
                it.items.iter().try_for_each(|tree| self.import(tree, false))
            }
            syn::UseTree::Name(it) => {
                self.definitions.has_own_result |= it.ident == "Result";
                Ok(())
            }
            syn::UseTree::Glob(_) => Ok(()),
            syn::UseTree::Rename(it) => Err(unsupported(it)),
        }
    }

    fn declare_type<'f>(
        &mut self,
        name: &'f syn::Ident,
        attributes: &[syn::Attribute],
        generics: &syn::Generics,
        as_enum: Option<&syn::ItemEnum>,
    ) -> Checked<&'f syn::Ident> {
        if !generics.params.is_empty() {
            return Err(unsupported(generics));
        }
        let (mut role, mut default_variant) = (None, None);
        for attribute in attributes {
            if !attribute.path().is_ident("derive") {
                check_attributes(std::slice::from_ref(attribute))?;
                continue;
            }
            let paths = attribute.parse_args_with(
                syn::punctuated::Punctuated::<syn::Path, syn::Token![,]>::parse_terminated,
            );
            for path in paths.map_err(|_| unsupported(attribute))? {
                let is_default =
                    |it: &syn::Variant| it.attrs.iter().any(|it| it.path().is_ident("default"));
                match path
                    .segments
                    .last()
                    .map(|it| it.ident.to_string())
                    .unwrap_or_default()
                    .as_str()
                {
                    "Component" if role.is_none() => role = Some(Role::Component),
                    "Resource" if role.is_none() => role = Some(Role::Resource),
                    "Message" if role.is_none() => role = Some(Role::Message),
                    "Event" if role.is_none() => role = Some(Role::Event),
                    "States" if role.is_none() => role = Some(Role::States),
                    "Default" => {
                        default_variant =
                            as_enum.map_or(Some(0), |it| it.variants.iter().position(is_default))
                    }
                    other if HARMLESS_DERIVES.split(' ').any(|known| known == other) => {}
                    _ => return Err(unsupported(&path)),
                }
            }
        }
        let (is_enum, at) = (as_enum.is_some(), Position::of(name));
        let index = self.definitions.add(Definition {
            name: name.to_string(),
            variants: Vec::new(),
            is_enum,
            role,
            host: None,
            default_variant,
            at,
        });
        if role == Some(Role::States) {
            self.definitions.add_state_resources(index);
        }
        Ok(name)
    }

    /// Resolves the types in a type's fields or a function's signature.
    fn define(&mut self, item: &syn::Item) -> Checked<()> {
        let (name, variants) = match item {
            syn::Item::Struct(it) => (&it.ident, vec![self.variant(&it.ident, &it.fields)?]),
            syn::Item::Enum(it) => {
                let mut variants = Vec::new();
                for variant in &it.variants {
                    check_attributes(&variant.attrs)?;
                    if variant.discriminant.is_some() {
                        return Err(unsupported(variant));
                    }
                    variants.push(self.variant(&variant.ident, &variant.fields)?);
                }
                (&it.ident, variants)
            }
            syn::Item::Fn(it) => return self.signature(it),
            syn::Item::Const(it) => {
                let (name, result) = (it.ident.to_string(), self.resolve(&it.ty)?);
                self.signatures.push(Signature {
                    name,
                    source: String::new(),
                    parameters: Vec::new(),
                    result,
                    is_constant: true,
                });
                return Ok(());
            }
            _ => return Ok(()),
        };
        if let Some(index) = self.definitions.find(&name.to_string()) {
            self.definitions.get_mut(index).variants = variants;
        }
        Ok(())
    }

    fn variant(&mut self, name: &syn::Ident, fields: &syn::Fields) -> Checked<Variant> {
        let mut variant = Variant { name: name.to_string(), fields: Vec::new() };
        for (index, field) in fields.iter().enumerate() {
            check_attributes(&field.attrs)?;
            let its_type = self.resolve(&field.ty)?;
            if !its_type.is_plain_data() {
                return Err(unsupported(&field.ty));
            }
            variant.fields.push((
                field.ident.as_ref().map_or_else(|| index.to_string(), ToString::to_string),
                its_type,
            ));
        }
        Ok(variant)
    }

    /// A value of such a type could be nested without limit.
    fn refuse_recursive_types(&self, first: usize) -> Checked<()> {
        let mut open: Vec<_> = self.definitions.iter().skip(first).collect();
        while let Some(&(_, stuck)) = open.first() {
            let is_open = |kind| open.iter().any(|(index, _)| kind == Kind::Named(*index));
            let is_sound = |(_, it): &(usize, &Definition)| {
                !it.variants.iter().flat_map(|it| &it.fields).any(|it| it.1.contains(&is_open))
            };
            let sound = open.iter().position(is_sound);
            open.remove(sound.ok_or_else(|| {
                stuck.at.fault("script-recursive-type", &[("name", &stuck.name)])
            })?);
        }
        Ok(())
    }

    fn signature(&mut self, function: &syn::ItemFn) -> Checked<()> {
        let signature = &function.sig;
        if signature.asyncness.is_some()
            || signature.unsafety.is_some()
            || signature.abi.is_some()
            || signature.variadic.is_some()
        {
            return Err(unsupported(signature));
        }
        if let Some(generic) = signature
            .generics
            .params
            .iter()
            .find(|it| !matches!(it, syn::GenericParam::Lifetime(_)))
        {
            return Err(unsupported(generic));
        }
        let mut parameters = Vec::new();
        for input in &signature.inputs {
            let syn::FnArg::Typed(input) = input else {
                return Err(unsupported(input));
            };
            check_attributes(&input.attrs)?;
            let (at, its_type) = (Position::of(&input.ty), self.resolve(&input.ty)?);
            // Before the body, whose errors would only be echoes of these.
            self.check_parameter(at, &its_type)?;
            parameters.push((at, its_type));
        }
        let result = match &signature.output {
            syn::ReturnType::Default => Type::unit(),
            syn::ReturnType::Type(_, syntax) => {
                let is_result = matches!(&**syntax, syn::Type::Path(it) if it.path.segments.len() == 1 && it.path.segments[0].ident == "Result");
                if is_result && !self.definitions.has_own_result {
                    return Err(unsupported(&signature.output));
                }
                self.resolve(syntax)?
            }
        };
        self.signatures.push(Signature {
            name: signature.ident.to_string(),
            source: function.span().source_text().unwrap_or_default(),
            parameters,
            result,
            is_constant: false,
        });
        Ok(())
    }

    fn function(&mut self, function: &syn::ItemFn) -> Checked<()> {
        let signature = &self.signatures[self.functions.len()];
        let patterns = function.sig.inputs.iter().filter_map(|input| match input {
            syn::FnArg::Typed(input) => Some(&*input.pat),
            syn::FnArg::Receiver(_) => None,
        });
        let parameters = patterns.zip(signature.parameters.iter().map(|it| it.1.clone())).collect();
        self.add_function(parameters, signature.result.clone(), |checker, result| {
            let body = checker.block(&function.block, Some(result))?;
            checker.coerce(body, result)
        })?;
        Ok(())
    }

    /// Checks a body, adds it as the next function, and returns its place.
    pub(super) fn add_function(
        &mut self,
        parameters: Vec<(&syn::Pat, Type)>,
        result: Type,
        body: impl FnOnce(&mut Self, &Type) -> Checked<Typed>,
    ) -> Checked<usize> {
        self.body = Body { result: Some(result.clone()), ..Body::default() };
        let patterns = parameters.iter().map(|(pattern, its_type)| self.pattern(pattern, its_type));
        let parameters = patterns.collect::<Checked<Vec<Pattern>>>()?;
        let body = body(self, &result)?.node;
        self.settle()?;
        self.functions.push(Function { parameters, variables: self.body.variables, body });
        self.body = Body::default();
        Ok(self.functions.len() - 1)
    }
}

impl Type {
    /// Whether it can outlast a run of a system.
    pub(super) fn is_plain_data(&self) -> bool {
        !self.contains(&|kind| {
            use Kind::*;
            !matches!(
                kind,
                Bool | Int(_) | Float(_) | Text | Entity | Tuple | Option | List(_) | Named(_)
            )
        })
    }
}

/// Any other attribute, such as `cfg` or `require`, would change what the code does.
pub(super) fn check_attributes(attributes: &[syn::Attribute]) -> Checked<()> {
    let is_harmless = |attribute: &&syn::Attribute| {
        ["doc", "allow", "expect", "reflect", "default", "must_use"]
            .iter()
            .any(|name| attribute.path().is_ident(name))
    };
    attributes
        .iter()
        .find(|it| !is_harmless(it))
        .map_or(Ok(()), |attribute| Err(unsupported(attribute)))
}
