//! Obligations are checks that wait for the end of a function, when all of its types are known.

use std::{collections::HashMap, mem};

use crate::{
    check::{
        Checked, Checker,
        ecs::WitnessKind,
        flow::{Context, check_flow},
        items::TemplateId,
    },
    diagnostics::{ErrorKind, Position},
    ir::*,
};

/// What is required of a type.
pub enum Obligation {
    Trait(Trait),
    /// The type must have negative values.
    Signed,
    /// This other type must be castable to it with `as`.
    CastFrom(Type),
    /// A library function is told about the type through this witness.
    Witness(WitnessKind, WitnessId),
    /// The type is a tuple of a generic function's type arguments. The IR has `placeholder` where
    /// the instance for them belongs.
    Instance {
        template: TemplateId,
        placeholder: FunctionId,
    },
}

/// The instance for each placeholder.
type Instances = HashMap<FunctionId, FunctionId>;

impl Checker<'_> {
    pub fn require(&mut self, position: Position, ty: &Type, obligation: Obligation) {
        self.body.obligations.push((position, ty.clone(), obligation));
    }

    /// Fills in all that had to wait for the function's types, and then checks its moves and borrows.
    pub fn finish_function(&mut self, mut function: Function) -> Checked<Function> {
        self.solve()?;
        self.replace_conversions(&mut function.body)?;
        self.solve_all()?;
        let mut instances = Instances::new();
        for (position, ty, obligation) in mem::take(&mut self.body.obligations) {
            let ty = self.resolved(position, &self.body.inference.with_inferred_length(ty))?;
            match obligation {
                Obligation::Trait(wanted) => self.check_trait(position, &ty, wanted)?,
                Obligation::Signed if matches!(ty.kind, TypeKind::Int(int) if !int.is_signed()) => {
                    return Err(self.missing_trait(&ty, "Neg").at(position));
                }
                Obligation::Signed => {}
                Obligation::CastFrom(source) => self.check_cast(position, &source, &ty)?,
                Obligation::Witness(kind, id) => {
                    self.witnesses[id] = self.witness(position, kind, &ty)?
                }
                Obligation::Instance { .. } if ty.contains(&TypeKind::is_variable) => {
                    return Err(ErrorKind::NeedsAnnotation.at(position));
                }
                Obligation::Instance { template, placeholder } => {
                    let instance = self.instance(template, ty.arguments.to_vec())?;
                    let lender = self.lenders.get(&Callee::Function(placeholder)).copied();
                    self.lenders.extend(lender.map(|lender| (Callee::Function(instance), lender)));
                    instances.insert(placeholder, instance);
                }
            }
        }
        self.write_back_function(&mut function, &instances)?;
        for index in 0..self.body.variables.len() {
            self.body.variables[index].ty =
                self.resolved(function.body.position, &self.body.variables[index].ty)?;
        }
        // Passing a `&mut` on only borrows it again.
        let is_moved_by_use = &|ty: &Type| {
            ty.kind != TypeKind::RefMut && self.part_without(ty, Trait::Copy).is_some()
        };
        let context = Context {
            definitions: &self.definitions,
            variables: &self.body.variables,
            lenders: &self.lenders,
            is_moved_by_use,
        };
        check_flow(&function, &context).into_iter().for_each(|lint| self.lint(lint));
        Ok(function)
    }

    fn replace_conversions(&mut self, expr: &mut Expr) -> Checked<()> {
        expr.kind
            .children_mut()
            .into_iter()
            .try_for_each(|child| self.replace_conversions(child))?;
        if let ExprKind::Convert(value) = &mut *expr.kind {
            let value = mem::replace(value, Expr::unit(expr.position));
            *expr = self.convert_now(value, &expr.ty.clone())?;
        }
        Ok(())
    }

    fn write_back_function(
        &mut self,
        function: &mut Function,
        instances: &Instances,
    ) -> Checked<()> {
        for (pattern, ty) in &mut function.parameters {
            *ty = self.resolved(function.body.position, ty)?;
            pattern
                .expressions_mut()
                .into_iter()
                .try_for_each(|value| self.write_back(value, instances))?;
        }
        self.write_back(&mut function.body, instances)
    }

    /// Replaces each type variable and each placeholder in an expression with what it turned out to be.
    fn write_back(&mut self, expr: &mut Expr, instances: &Instances) -> Checked<()> {
        expr.ty = self.resolved(expr.position, &expr.ty)?;
        match (&mut *expr.kind, expr.ty.kind) {
            (ExprKind::Function(id) | ExprKind::Call(Callee::Function(id), _), _) => {
                *id = instances.get(id).copied().unwrap_or(*id)
            }
            (ExprKind::Literal(Literal::Number(digits)), TypeKind::Int(int))
                if !digits.parse().is_ok_and(|number| int.contains(number)) =>
            {
                return Err(int.overflow().at(expr.position));
            }
            (ExprKind::Closure { function, .. }, _) => {
                return self.write_back_function(function, instances);
            }
            _ => {}
        }
        expr.kind
            .children_mut()
            .into_iter()
            .try_for_each(|child| self.write_back(child, instances))?;
        self.compare_by_type(expr)
    }

    fn check_cast(&self, position: Position, source: &Type, target: &Type) -> Checked<()> {
        let source = self.resolved(position, source)?;
        let is_allowed = match (source.kind, target.kind) {
            (TypeKind::Bool | TypeKind::Char, TypeKind::Int(_))
            | (TypeKind::Int(IntType::U8) | TypeKind::Char, TypeKind::Char) => true,
            // A host enum may have its own discriminants, which reflection does not reveal.
            (TypeKind::Defined(id), TypeKind::Int(_)) => {
                let definition = &self.definitions[id];
                definition.is_enum
                    && definition.field_types().next().is_none()
                    && definition.host().is_none()
            }
            (source, target) => source.is_number() && target.is_number(),
        };
        match is_allowed {
            true => Ok(()),
            false if source.kind.is_pointer() => {
                Err(self.mismatch(&source, &source.inner()).at(position))
            }
            false => Err(ErrorKind::InvalidCast {
                expected: self.type_name(target),
                found: self.type_name(&source),
            }
            .at(position)),
        }
    }
}
