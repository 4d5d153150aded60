//! Functions and constants.
//!
//! A function as it is written is a *template*. It is checked once for each list of type arguments
//! that it is used with, and each of those is an *instance*. Most functions have just one.

use std::{mem, rc::Rc};

use la_arena::Idx;
use quote::ToTokens;
use syn::spanned::Spanned;

use crate::{
    check::{
        Checked, Checker, FileKind,
        body::{Body, Parameter, Signature},
        flow::Lender,
        names::{Location, Scope},
    },
    diagnostics::{ErrorKind, Position},
    ir::*,
    syntax::{check_attributes, missing_lifetime_of_result, parse_at, unsupported},
};

const MAX_INSTANCES: usize = 100;
const MAX_FUNCTIONS: usize = 10_000;

pub type TemplateId = Idx<Template>;

pub struct Template {
    pub syntax: Rc<TemplateSyntax>,
    pub scope: Scope,
    pub label: FunctionLabel,
    /// Each instance, by its type arguments.
    instances: Vec<(Vec<Type>, FunctionId)>,
    /// The value of an integer constant, once it has been asked for.
    pub integer: Option<Option<i128>>,
}

pub enum TemplateSyntax {
    Function(Box<syn::Signature>, syn::Block),
    Constant(Box<syn::Type>, Box<syn::Expr>),
}

pub struct Instance {
    id: FunctionId,
    template: TemplateId,
    type_arguments: Vec<Type>,
}

impl Template {
    pub fn only_instance(&self) -> Option<FunctionId> {
        self.instances.first().filter(|(arguments, _)| arguments.is_empty()).map(|&(_, id)| id)
    }

    pub fn is_method(&self) -> bool {
        matches!(&*self.syntax, TemplateSyntax::Function(signature, _) if signature.receiver().is_some())
    }

    pub fn is_constant(&self) -> bool {
        matches!(*self.syntax, TemplateSyntax::Constant(..))
    }
}

impl Checker<'_> {
    pub(super) fn declare_function(
        &mut self,
        attributes: &[syn::Attribute],
        signature: &syn::Signature,
        block: &syn::Block,
        whole: &dyn ToTokens,
        scope: Scope,
    ) -> Checked<TemplateId> {
        check_attributes(attributes)?;
        let syn::Signature { asyncness: None, unsafety: None, abi: None, variadic: None, .. } =
            signature
        else {
            return Err(unsupported(signature));
        };
        if let Some(constant) = signature.generics.const_params().next() {
            return Err(unsupported(constant));
        }
        if matches!(scope.location, Location::Module(_))
            && let Some(lint) = missing_lifetime_of_result(signature)
        {
            self.lint(lint);
        }
        let position_of = |input: &syn::FnArg| match input {
            syn::FnArg::Typed(typed) => Position::of(&typed.ty),
            syn::FnArg::Receiver(receiver) => Position::of(receiver),
        };
        let label = FunctionLabel {
            name: signature.ident.to_string(),
            source: whole
                .span()
                .source_text()
                .filter(|_| matches!(scope.location, Location::Module(_)))
                .unwrap_or_default(),
            position: Position::of(&signature.ident),
            parameter_positions: signature.inputs.iter().map(position_of).collect(),
        };
        Ok(self.declare_template(
            TemplateSyntax::Function(signature.clone().into(), block.clone()),
            scope,
            label,
        ))
    }

    pub(super) fn declare_constant(
        &mut self,
        attributes: &[syn::Attribute],
        name: &syn::Ident,
        ty: &syn::Type,
        value: &syn::Expr,
        scope: Scope,
    ) -> Checked<TemplateId> {
        check_attributes(attributes)?;
        let label = FunctionLabel::new(name.to_string(), Position::of(name));
        Ok(self.declare_template(
            TemplateSyntax::Constant(ty.clone().into(), value.clone().into()),
            scope,
            label,
        ))
    }

    /// Declares a function that the library has written in Rust. Its errors are reported at this use of it.
    pub fn declare_library_function(&mut self, text: &str, scope: Scope) -> Option<TemplateId> {
        let function: syn::ItemFn = parse_at(text, self.body.latest_span?)?;
        self.declare_function(&[], &function.sig, &function.block, &function.sig.ident, scope).ok()
    }

    fn declare_template(
        &mut self,
        syntax: TemplateSyntax,
        scope: Scope,
        label: FunctionLabel,
    ) -> TemplateId {
        self.templates.alloc(Template {
            syntax: Rc::new(syntax),
            scope,
            label,
            instances: Vec::new(),
            integer: None,
        })
    }

    pub(super) fn instantiate_if_not_generic(
        &mut self,
        template: TemplateId,
    ) -> Option<FunctionId> {
        if let TemplateSyntax::Function(signature, _) = &*self.templates[template].syntax
            && (signature.generics.type_params().next().is_some()
                || signature.inputs.to_token_stream().to_string().contains("impl "))
        {
            return None;
        }
        self.instance(template, Vec::new()).ok()
    }

    /// Finds or makes the instance for some type arguments, which must be fully known.
    pub fn instance(
        &mut self,
        template: TemplateId,
        type_arguments: Vec<Type>,
    ) -> Checked<FunctionId> {
        let Template { instances, label, .. } = &self.templates[template];
        if let Some(&(_, id)) = instances.iter().find(|(known, _)| *known == type_arguments) {
            return Ok(id);
        }
        if instances.len() > MAX_INSTANCES || self.labels.len() > MAX_FUNCTIONS {
            return Err(ErrorKind::TooComplex.at(label.position));
        }
        let id = self.labels.alloc(label.clone());
        self.templates[template].instances.push((type_arguments.clone(), id));
        if self.templates[template].is_constant() {
            self.constants.push(id);
        }
        self.waiting.push_back(Instance { id, template, type_arguments });
        Ok(id)
    }

    pub(super) fn check_waiting_functions(&mut self) -> Checked<()> {
        // A wrong parameter is reported first, because the errors in the bodies would only echo it.
        for template in Vec::from_iter(self.waiting.iter().map(|instance| instance.template)) {
            let signature = self.template_signature(template, &[])?;
            for (parameter, position) in signature
                .parameters
                .iter()
                .zip(self.templates[template].label.parameter_positions.clone())
            {
                self.check_if_system_parameter(position, &parameter.ty)?;
            }
        }
        while let Some(instance) = self.waiting.pop_front() {
            self.check_instance(instance)?;
        }
        self.refuse_circular_constants()
    }

    /// Returns what a function that returns `impl Bundle` or the like really returns.
    pub fn hidden_result(&mut self, position: Position, id: FunctionId) -> Checked<Type> {
        let index = self.waiting.iter().position(|instance| instance.id == id);
        if let Some(instance) = index.and_then(|index| self.waiting.remove(index)) {
            self.check_instance(instance)?;
        }
        let ty = self.functions.get(id).map(|function| function.body.ty.clone());
        ty.filter(|ty| !ty.contains(&TypeKind::is_variable))
            .ok_or(ErrorKind::NeedsAnnotation.at(position))
    }

    /// Resolves a template's signature. A type parameter that is not `given` gets a fresh type variable.
    pub fn template_signature(
        &mut self,
        template: TemplateId,
        given: &[Type],
    ) -> Checked<Signature> {
        let Template { syntax, scope, label, .. } = &self.templates[template];
        let syntax = syntax.clone();
        self.nested(label.position, scope.clone(), |checker| {
            checker.signature_in_scope(&syntax, given)
        })
    }

    /// Adds the type parameters to the current scope, and resolves the signature there.
    fn signature_in_scope(
        &mut self,
        syntax: &TemplateSyntax,
        given: &[Type],
    ) -> Checked<Signature> {
        let signature = match syntax {
            TemplateSyntax::Function(signature, _) => signature,
            TemplateSyntax::Constant(ty, _) => {
                return Ok(Signature::new(Vec::new(), self.resolve_item_type(ty)?));
            }
        };
        let mut type_arguments = Vec::new();
        for (index, parameter) in signature.generics.type_params().enumerate() {
            let ty = given.get(index).cloned().unwrap_or_else(|| self.fresh());
            self.scope.types.push((parameter.ident.to_string(), ty.clone()));
            type_arguments.push(ty);
        }
        self.apply_bounds(&signature.generics)?;

        // Each `impl Trait` in a parameter is one more type parameter.
        let outer_anonymous = mem::take(&mut self.body.anonymous_types);
        let mut parameters = Vec::new();
        for input in &signature.inputs {
            let (syn::FnArg::Typed(syn::PatType { ty, attrs, .. })
            | syn::FnArg::Receiver(syn::Receiver { ty, attrs, .. })) = input;
            check_attributes(attrs)?;
            let ty = if self.is_plugin_entry(&signature.ident.to_string()) {
                self.app_parameter(ty)
            } else {
                self.resolve_type(ty)?
            };
            parameters.push(Parameter::plain(ty));
        }
        type_arguments.append(&mut self.body.anonymous_types);
        for (parameter, argument) in type_arguments.iter().zip(given) {
            self.unify(Position::of(&signature.ident), argument, parameter)?;
        }
        let result = match &signature.output {
            syn::ReturnType::Default => Type::unit(),
            syn::ReturnType::Type(_, ty) => self.resolve_type(ty)?,
        };
        Ok(Signature {
            is_method: signature.receiver().is_some(),
            lender: Lender::of_script_function(signature),
            type_arguments,
            has_hidden_result: !mem::replace(&mut self.body.anonymous_types, outer_anonymous)
                .is_empty(),
            ..Signature::new(parameters, result)
        })
    }

    /// A plugin file can run even if `plugin` has the wrong type for its parameter, or lacks its last `;`.
    fn is_plugin_entry(&self, name: &str) -> bool {
        name == "plugin" && self.kind != FileKind::Program
    }

    fn app_parameter(&mut self, written: &syn::Type) -> Type {
        let app = TypeKind::RefMut.of(self.definitions.library_type("bevy", "App").map(Type::from));
        if !self.resolve_type(written).is_ok_and(|ty| ty == app) {
            self.lint(ErrorKind::NoPlugin.at(Position::of(written)));
        }
        app
    }

    fn check_instance(
        &mut self,
        Instance { id, template, type_arguments }: Instance,
    ) -> Checked<()> {
        let Template { syntax, scope, label, .. } = &self.templates[template];
        let syntax = syntax.clone();
        let position = label.position;
        let scope = scope.clone();
        let outer = mem::replace(&mut self.body, Body::of(&label.name));
        let function = self.nested(position, scope, |checker| {
            let signature = checker.signature_in_scope(&syntax, &type_arguments)?;
            checker.body.result = Some(signature.result.clone());
            let mut parameters = Vec::new();
            let body = match &*syntax {
                TemplateSyntax::Constant(_, value) => {
                    checker.constant_value(value, &signature.result)?
                }
                TemplateSyntax::Function(written, block) => {
                    for (input, Parameter { ty, .. }) in
                        written.inputs.iter().zip(signature.parameters)
                    {
                        parameters.push((checker.parameter_pattern(input, &ty)?, ty));
                    }
                    let block = checker.block(block, Some(&signature.result))?;
                    let is_entry = checker.is_plugin_entry(&written.ident.to_string());
                    if is_entry
                        && checker.kind_of(&block) == TypeKind::RefMut
                        && signature.result.is_unit()
                    {
                        checker.lint(ErrorKind::MissingSemicolon.at(block.position));
                        block
                    } else {
                        checker.coerce(block, &signature.result)?
                    }
                }
            };
            checker.finish_function(Function {
                id,
                parameters,
                body: checker.retype(body, signature.result),
            })
        });
        self.body = outer;
        self.functions.insert(id, function?);
        Ok(())
    }

    /// Makes a function that returns the value of an expression, and returns it with that type.
    pub(super) fn function_of_expression(
        &mut self,
        syntax: &syn::Expr,
    ) -> Checked<(FunctionId, Type)> {
        let outer = mem::take(&mut self.body);
        let body = self.expression(syntax, None)?;
        let id = self.labels.alloc(FunctionLabel::new(String::new(), body.position));
        let function = self.finish_function(Function { id, parameters: Vec::new(), body })?;
        self.body = outer;
        let ty = function.body.ty.clone();
        self.functions.insert(id, function);
        Ok((id, ty))
    }
}
