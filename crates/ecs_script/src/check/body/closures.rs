//! Closures, and functions that are used as values.

use std::mem;

use super::{Argument, Target, calls::check_count};
use crate::{
    check::{
        Checked, Checker,
        names::{Location, Resolution},
    },
    diagnostics::{ErrorKind, Position},
    ir::*,
    syntax::unsupported,
};

impl Checker<'_> {
    /// Returns the parameters and the result of `ty`, if it is known to be the type of a closure.
    pub(super) fn as_closure_type(&self, ty: Option<&Type>) -> Option<(Vec<Type>, Type)> {
        let ty = Some(self.shallow(ty?)).filter(|ty| matches!(ty.kind, TypeKind::Closure(_)))?;
        let (result, parameters) = ty.arguments.split_last()?;
        Some((parameters.to_vec(), result.clone()))
    }

    pub(super) fn closure(&mut self, syntax: &syn::ExprClosure, hint: Option<&Type>) -> Checked {
        if syntax.asyncness.is_some() || syntax.constness.is_some() || syntax.movability.is_some() {
            return Err(unsupported(syntax));
        }
        let position = Position::of(&syntax.or1_token);
        let (types, result) = self.as_closure_type(hint).unwrap_or_else(|| {
            (syntax.inputs.iter().map(|_| self.fresh()).collect(), self.fresh())
        });
        check_count(position, syntax.inputs.len(), types.len())?;
        if let syn::ReturnType::Type(_, written) = &syntax.output {
            let written = self.resolve_type(written)?;
            if self.shallow(&result).kind != TypeKind::Iterator {
                self.unify(position, &written, &result)?;
            }
        }

        // `return` and `break` cannot leave a closure.
        let outer_result = self.body.result.replace(result.clone());
        let outer_loops = mem::take(&mut self.body.loops);
        self.body.closure_depth += 1;
        let (parameters, body) = self.in_scope(|checker| {
            let mut parameters = Vec::new();
            for (pattern, ty) in syntax.inputs.iter().zip(types) {
                parameters.push((checker.pattern(pattern, &ty)?, ty));
            }
            Ok((parameters, checker.expect(&syntax.body, &result)?))
        })?;
        self.body.result = outer_result;
        self.body.loops = outer_loops;
        self.body.closure_depth -= 1;

        let is_library = matches!(self.scope.location, Location::Library(_));
        let label = FunctionLabel {
            name: if is_library {
                self.body.name.clone()
            } else {
                format!("{}{{closure}}", self.body.name)
            },
            source: syn::spanned::Spanned::span(syntax)
                .source_text()
                .filter(|_| !is_library)
                .unwrap_or_default(),
            position,
            parameter_positions: syntax.inputs.iter().map(Position::of).collect(),
        };
        Ok(self.make_closure(label, parameters, body, result, syntax.capture.is_some()))
    }

    fn make_closure(
        &mut self,
        label: FunctionLabel,
        parameters: Vec<(Pattern, Type)>,
        body: Expr,
        result: Type,
        is_move: bool,
    ) -> Expr {
        let position = label.position;
        let id = self.labels.alloc(label);
        let ty = TypeKind::Closure(Some(id))
            .of(parameters.iter().map(|(_, ty)| ty.clone()).chain([result]));
        let function = Function { id, parameters, body };
        let own = function.variables();
        function.body.walk(&mut |expr| {
            if expr.written_variable().is_some_and(|local| !own.contains(&local)) {
                self.body.writing_closures.push(id);
            }
        });
        Expr::new(position, ExprKind::Closure { function, is_move }, ty)
    }

    /// Checks a function that is named and not called. Where a closure is expected, `u32::from`
    /// becomes `|value| u32::from(value)`, so that its arguments and its result can be coerced.
    pub(super) fn function_value(
        &mut self,
        position: Position,
        name: String,
        function: Resolution,
        hint: Option<&Type>,
    ) -> Checked {
        if let Some((types, result)) = self.as_closure_type(hint) {
            let locals: Vec<_> = types.iter().map(|ty| self.body.temporary(ty)).collect();
            let arguments = locals
                .iter()
                .map(|&local| Argument::Checked(self.body.variable(position, local)))
                .collect();
            let call = self.call_resolved(position, function, arguments, Some(&result))?;
            let body = self.coerce(call, &result)?;
            let parameters =
                locals.into_iter().map(|local| Pattern::bind(local, position)).zip(types).collect();
            return Ok(self.make_closure(
                FunctionLabel::new(name, position),
                parameters,
                body,
                result,
                false,
            ));
        }
        match function {
            Resolution::Function {
                target: target @ Target::Template(_), type_arguments, ..
            } => {
                let mut signature = self.signature_of(position, target, None, &type_arguments)?;
                let id = self.function_id(position, target, &mut signature)?;
                let types = signature
                    .parameters
                    .into_iter()
                    .map(|parameter| parameter.ty)
                    .chain([signature.result]);
                Ok(Expr::new(
                    position,
                    ExprKind::Function(id),
                    TypeKind::Closure(Some(id)).of(types),
                ))
            }
            Resolution::Constructor(constructor)
                if constructor.fields[0].name == "0" && self.missing_parameter(&name).is_none() =>
            {
                let ty = TypeKind::Closure(None).of(constructor
                    .fields
                    .iter()
                    .map(|field| field.ty.clone())
                    .chain([constructor.ty.clone()]));
                self.function_value(position, name, Resolution::Constructor(constructor), Some(&ty))
            }
            _ => Err(self
                .missing_parameter(&name)
                .filter(|_| hint.is_none())
                .unwrap_or(ErrorKind::NotCalled { name })
                .at(position)),
        }
    }
}
