//! Calls of functions, constructors and closures.

use super::{Parameter, Signature, Target, signatures::Passing};
use crate::{
    check::{Checked, Checker, names::Resolution, types::Obligation},
    diagnostics::{ErrorKind, Position},
    ir::*,
    syntax::start_of,
};

/// An argument is checked only once its parameter's type is known. A receiver is checked earlier.
pub enum Argument<'a> {
    Unchecked(&'a syn::Expr),
    Checked(Expr),
}

pub fn check_count(position: Position, found: usize, expected: usize) -> Checked<()> {
    if found == expected {
        Ok(())
    } else {
        Err(ErrorKind::ArgumentCount { expected, found }.at(position))
    }
}

impl Checker<'_> {
    pub(super) fn call(&mut self, syntax: &syn::ExprCall, hint: Option<&Type>) -> Checked {
        let position = start_of(&syntax.func);
        let arguments = syntax.args.iter().map(Argument::Unchecked).collect();
        if let syn::Expr::Path(path) = &*syntax.func {
            let callee = self.resolve_qualified(path)?;
            return self.call_resolved(position, callee, arguments, hint);
        }
        let closure = self.expression(&syntax.func, None)?;
        self.call_closure(closure, arguments)
    }

    pub(super) fn call_resolved(
        &mut self,
        position: Position,
        callee: Resolution,
        mut arguments: Vec<Argument>,
        hint: Option<&Type>,
    ) -> Checked {
        match callee {
            Resolution::Variable(local) => {
                self.call_closure(self.body.variable(position, local), arguments)
            }
            Resolution::Function { target, owner, type_arguments } => {
                let signature =
                    self.signature_of(position, target, owner.as_ref(), &type_arguments)?;

                // With the expected type known, `Box::new` can turn a range into a `dyn Iterator`.
                if let Some(hint) = hint.map(|hint| self.shallow(hint)).filter(|hint| {
                    hint.kind == signature.result.kind
                        && self.deref_type(hint).is_some_and(|inner| inner.kind.is_lazy())
                }) {
                    self.body.inference.unify(&signature.result, &hint);
                }
                self.complete_call(position, target, signature, arguments, hint)
            }
            Resolution::Constructor(constructor) => {
                // With the expected type known, `Some(&text)` can coerce what is inside it.
                hint.map(|hint| self.body.inference.unify(&constructor.ty, hint));
                if constructor.fields.first().is_some_and(|field| field.name != "0") {
                    let variant = self
                        .definitions
                        .of(constructor.ty.kind)
                        .and_then(|definition| definition.variants.get(constructor.index.index()));
                    let name = variant.map(|variant| variant.name.clone()).unwrap_or_default();
                    self.lint(ErrorKind::NamedFields { name }.at(position));
                }
                for index in 0..constructor.fields.len() {
                    self.check_field_visibility(position, constructor.ty.kind, index);
                }
                let parameters: Vec<_> = constructor
                    .fields
                    .into_iter()
                    .map(|field| Parameter::plain(field.ty))
                    .collect();
                let fields = self.arguments(position, arguments, &parameters, None)?;
                Ok(Expr::new(
                    position,
                    ExprKind::construct(constructor.index, fields),
                    constructor.ty,
                ))
            }
            Resolution::Default(ty) => {
                check_count(position, arguments.len(), 0)?;
                hint.map(|hint| self.body.inference.unify(&ty, hint));
                self.call_macro_function(position, "default", &[ty], Vec::new())
            }
            Resolution::From(target) => {
                check_count(position, arguments.len(), 1)?;
                let value = self.checked(arguments.remove(0), None)?;
                self.convert(value, &target)
            }
            Resolution::Method(owner, name) => {
                check_count(position, arguments.len().min(1), 1)?;
                let receiver = self.checked(arguments.remove(0), None)?;
                // In `u64::pow(2, 40)`, only the path says what the `2` is.
                if let Some(owner) = owner.filter(|owner| owner.kind.is_number())
                    && !self.is_unknown(&receiver.ty)
                {
                    let number = self.body.inference.without_references(&receiver.ty);
                    self.body.inference.unify(&number, &owner);
                }
                self.call_method(position, receiver, &name, &[], arguments, hint)
            }
        }
    }

    fn checked(&mut self, argument: Argument, hint: Option<&Type>) -> Checked {
        match argument {
            Argument::Unchecked(syntax) => self.expression(syntax, hint),
            Argument::Checked(value) => Ok(value),
        }
    }

    /// As in rustc, closures are checked last, when the most is known of their parameters. The hint for
    /// the call's result may tell them more, as it does in `fold(Vec::new(), …)`.
    fn arguments(
        &mut self,
        position: Position,
        arguments: Vec<Argument>,
        parameters: &[Parameter],
        result_and_hint: Option<(&Type, &Type)>,
    ) -> Checked<Vec<Expr>> {
        check_count(position, arguments.len(), parameters.len())?;
        let mut ordered = Vec::from_iter(arguments.into_iter().enumerate());
        ordered.sort_by_key(|(_, argument)| {
            matches!(argument, Argument::Unchecked(syn::Expr::Closure(_)))
        });
        let mut checked = Vec::new();
        for (index, argument) in ordered {
            if let (Argument::Unchecked(syn::Expr::Closure(_)), Some((result, hint))) =
                (&argument, result_and_hint)
                && !self.is_unknown(result)
                && !self.is_unknown(hint)
                && !self.shallow(result).kind.is_reference()
            {
                self.body.inference.unify(result, hint);
            }
            let Parameter { ty, passing } = &parameters[index];
            let test_of_char = TypeKind::Closure(None).of([TypeKind::Char.into(), Type::bool()]);
            let value = self.checked(
                argument,
                Some(if *passing == Passing::TextPattern { &test_of_char } else { ty }),
            )?;
            checked.push((
                index,
                if *passing == Passing::Converted {
                    self.convert(value, ty)?
                } else {
                    self.coerce(value, ty)?
                },
            ));
            self.solve()?;
        }
        checked.sort_by_key(|(index, _)| *index);
        Ok(checked.into_iter().map(|(_, value)| value).collect())
    }

    pub fn call_target(
        &mut self,
        position: Position,
        target: Target,
        owner: Option<&Type>,
        given: &[Type],
        arguments: Vec<Argument>,
    ) -> Checked {
        let signature = self.signature_of(position, target, owner, given)?;
        self.complete_call(position, target, signature, arguments, None)
    }

    /// Calls one of the functions that the library has for the checker's own use.
    pub(super) fn call_macro_function(
        &mut self,
        position: Position,
        name: &str,
        given: &[Type],
        arguments: Vec<Expr>,
    ) -> Checked {
        let id = self
            .library
            .macro_function(name)
            .ok_or_else(|| ErrorKind::unsupported(name).at(position))?;
        self.call_target(
            position,
            Target::Native(id),
            None,
            given,
            arguments.into_iter().map(Argument::Checked).collect(),
        )
    }

    fn complete_call(
        &mut self,
        position: Position,
        target: Target,
        mut signature: Signature,
        arguments: Vec<Argument>,
        hint: Option<&Type>,
    ) -> Checked {
        let skipped = usize::from(signature.is_method && !arguments.is_empty());
        if let Target::Native(id) = target
            && self.library.natives[id.0].path == "add_systems"
            && arguments.len() != 3
        {
            let schedule = self.kind.schedules().first().map_or("Update", String::as_str);
            return Err(ErrorKind::SystemsNotInTuple { schedule: schedule.to_owned() }.at(position));
        }
        check_count(position, arguments.len() - skipped, signature.parameters.len() - skipped)?;
        let mut arguments = self.arguments(
            position,
            arguments,
            &signature.parameters,
            hint.map(|hint| (&signature.result, hint)),
        )?;
        for (kind, ty) in &signature.witnesses {
            let id = self.witnesses.alloc(Witness::Type(Type::unit()));
            self.require(position, ty, Obligation::Witness(*kind, id));
            arguments.push(Expr::new(position, ExprKind::Witness(id), Type::unit()));
        }
        let callee = match target {
            Target::Native(id) => Callee::Native(id),
            Target::Host(id) => Callee::Host(id),
            Target::Template(_) => {
                Callee::Function(self.function_id(position, target, &mut signature)?)
            }
        };
        self.lenders.insert(callee, signature.lender);
        let call = Expr::new(position, ExprKind::Call(callee, arguments), signature.result);
        match target {
            Target::Host(id)
                if self.definitions.host_functions[id].style == CallStyle::Iterator =>
            {
                self.iterate(call)
            }
            _ => Ok(call),
        }
    }

    /// Returns the instance of a template that a signature is for, or else a placeholder for it.
    pub(super) fn function_id(
        &mut self,
        position: Position,
        target: Target,
        signature: &mut Signature,
    ) -> Checked<FunctionId> {
        let Target::Template(template) = target else {
            return Err(ErrorKind::NeedsAnnotation.at(position));
        };
        let type_arguments = TypeKind::Tuple.of(signature.type_arguments.clone());
        if signature.has_hidden_result || signature.type_arguments.is_empty() {
            let known = self.resolved(position, &type_arguments)?;
            if known.contains(&TypeKind::is_variable) {
                return Err(ErrorKind::NeedsAnnotation.at(position));
            }
            self.unify(position, &type_arguments, &known)?;
            let id = self.instance(template, known.arguments.to_vec())?;
            if signature.has_hidden_result {
                signature.result = self.hidden_result(position, id)?;
            }
            return Ok(id);
        }
        let placeholder = self.labels.alloc(FunctionLabel {
            source: String::new(),
            ..self.templates[template].label.clone()
        });
        self.require(position, &type_arguments, Obligation::Instance { template, placeholder });
        Ok(placeholder)
    }

    fn call_closure(&mut self, closure: Expr, arguments: Vec<Argument>) -> Checked {
        let position = closure.position;
        let closure = self.autoderef(closure, |ty| ty.kind.is_lazy());
        let Some((parameters, result)) = self.as_closure_type(Some(&closure.ty)) else {
            return Err(self.missing_trait(&closure.ty, "Fn").at(position));
        };
        let parameters: Vec<_> = parameters.into_iter().map(Parameter::plain).collect();
        let mut arguments = self.arguments(position, arguments, &parameters, None)?;
        if let (TypeKind::Closure(Some(id)), ExprKind::Local(_), Err(lint)) =
            (self.kind_of(&closure), &*closure.kind, self.check_mutable(&closure))
            && self.body.writing_closures.contains(&id)
        {
            self.lint(lint.kind.at(position));
        }
        // A closure that is `mut` may change what it has captured.
        let kind = if closure.is_place() && self.check_mutable(&closure).is_ok() {
            BorrowKind::TwoPhase
        } else {
            BorrowKind::Shared
        };
        arguments.insert(0, self.borrow(kind, closure)?);
        Ok(Expr::new(position, ExprKind::CallClosure(arguments), result))
    }
}
