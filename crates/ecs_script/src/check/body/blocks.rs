//! Blocks and their statements.

use syn::Stmt;

use crate::{
    check::{Checked, Checker, names::Location},
    diagnostics::{ErrorKind, Position},
    ir::*,
    syntax::{attributes_of, check_attributes, needs_feature, unsupported},
};

/// Finds the expression that gives the value of an `if` or a `match`, in its first branch.
fn last_value(value: &Expr) -> &Expr {
    match &*value.kind {
        ExprKind::If(_, then, _) => then,
        ExprKind::Match(_, arms) => arms.first().map_or(value, |arm| &arm.body),
        _ => value,
    }
}

impl Checker<'_> {
    /// Runs `check`, and then takes the variables and items that it has declared out of scope.
    pub(super) fn in_scope<T>(
        &mut self,
        check: impl FnOnce(&mut Self) -> Checked<T>,
    ) -> Checked<T> {
        let outer_count = self.body.in_scope.len();
        let outer_location = self.scope.location;
        let result = check(self);
        self.body.in_scope.truncate(outer_count);
        self.scope.location = outer_location;
        result
    }

    pub fn block(&mut self, block: &syn::Block, hint: Option<&Type>) -> Checked {
        self.in_scope(|checker| {
            let position = Position::from(block.brace_token.span.open());
            let items: Vec<_> = block
                .stmts
                .iter()
                .filter_map(
                    |statement| if let Stmt::Item(item) = statement { Some(item) } else { None },
                )
                .collect();
            if let (Location::Module(parent), false) = (checker.scope.location, items.is_empty()) {
                let module = checker.new_module(position, parent, true)?;
                checker.items(module, &items)?;
                checker.scope.location = Location::Module(module);
            }
            checker.statements(position, &block.stmts, hint)
        })
    }

    /// An error in the block's type is reported at its last statement.
    fn statements(
        &mut self,
        mut position: Position,
        syntax: &[Stmt],
        hint: Option<&Type>,
    ) -> Checked {
        let mut statements: Vec<Expr> = Vec::new();
        let mut diverges = false;
        for (index, statement) in syntax.iter().enumerate() {
            let has_no_semicolon = matches!(
                statement,
                Stmt::Expr(_, None) | Stmt::Macro(syn::StmtMacro { semi_token: None, .. })
            );
            let is_result = has_no_semicolon && index + 1 == syntax.len();
            let hint = hint.filter(|_| is_result);
            let value = match statement {
                Stmt::Item(_) => continue,
                Stmt::Expr(expression, _)
                    if attributes_of(expression).iter().any(needs_feature) =>
                {
                    continue;
                }
                Stmt::Local(local) => self.let_statement(local)?,
                Stmt::Expr(expression, _) => self.expression(expression, hint)?,
                Stmt::Macro(call) if call.attrs.is_empty() => self.macro_call(&call.mac, hint)?,
                Stmt::Macro(_) => return Err(unsupported(statement)),
            };
            diverges |= self.kind_of(&value) == TypeKind::Never;
            position = value.position;
            if is_result {
                // A `&mut` that is the result is borrowed again, and not moved.
                let value = match hint {
                    Some(hint)
                        if self.shallow(hint).kind.is_reference()
                            && self.kind_of(&value).is_reference() =>
                    {
                        self.coerce(value, hint)?
                    }
                    _ => value,
                };
                let ty = if diverges && self.shallow(&value.ty).is_unit() {
                    Type::never()
                } else {
                    value.ty.clone()
                };
                statements.push(value);
                return Ok(Expr::new(position, ExprKind::Block(statements), ty));
            }
            let ty = self.shallow(&value.ty);
            if matches!(statement, Stmt::Expr(_, None))
                && !ty.is_unit()
                && ty.kind != TypeKind::Never
                && !self.is_unknown(&ty)
            {
                self.lint(
                    ErrorKind::UnwantedValue { found: self.type_name(&ty) }
                        .at(last_value(&value).position),
                );
            }
            statements.push(value);
        }
        if let (
            Some(
                Stmt::Expr(_, Some(semicolon))
                | Stmt::Macro(syn::StmtMacro { semi_token: Some(semicolon), .. }),
            ),
            Some(last),
            Some(hint),
        ) = (syntax.last(), statements.last(), hint)
            && !diverges
            && !self.is_unknown(hint)
            && !self.shallow(hint).is_unit()
            && self.probe(|checker| checker.body.inference.unify(&last.ty, hint))
        {
            return Err(ErrorKind::StraySemicolon.at(Position::of(semicolon)));
        }
        if let Some(hint) = hint.map(|hint| self.shallow(hint))
            && !diverges
            && hint.kind == TypeKind::Result
            && self.shallow(&hint.inner()).is_unit()
        {
            return Err(ErrorKind::MissingOk.at(position));
        }
        statements.extend((!statements.is_empty()).then(|| Expr::unit(position)));
        Ok(Expr::new(
            position,
            ExprKind::Block(statements),
            if diverges { Type::never() } else { Type::unit() },
        ))
    }

    fn let_statement(&mut self, syntax: &syn::Local) -> Checked {
        check_attributes(&syntax.attrs)?;
        let position = Position::of(&syntax.let_token);
        let (pattern, written) = match &syntax.pat {
            syn::Pat::Type(annotated) => (&*annotated.pat, Some(self.resolve_type(&annotated.ty)?)),
            pattern => (pattern, None),
        };
        let Some(init) = &syntax.init else {
            let ty = written.unwrap_or_else(|| self.fresh());
            let mut declarations = Vec::new();
            for local in self.pattern(pattern, &ty)?.variables() {
                self.body.unset.push(local);
                declarations.push(Expr::new(position, ExprKind::Declare(local), Type::unit()));
            }
            return Ok(Expr::new(position, ExprKind::Block(declarations), Type::unit()));
        };
        let ty = written.unwrap_or_else(|| self.fresh());
        let value = self.expect(&init.expr, &ty)?;
        let Some((_, otherwise)) = &init.diverge else {
            let diverges = self.kind_of(&value) == TypeKind::Never;
            return Ok(Expr {
                ty: if diverges { Type::never() } else { Type::unit() },
                ..self.test_pattern(position, pattern, value, &ty)?
            });
        };
        let otherwise = self.expression(otherwise, None)?;
        if self.kind_of(&otherwise) != TypeKind::Never {
            return Err(ErrorKind::ElseMustDiverge.at(otherwise.position));
        }
        let test = self.test_pattern(position, pattern, value, &ty)?;
        Ok(Expr::new(position, ExprKind::If(test, Expr::unit(position), otherwise), Type::unit()))
    }

    pub(super) fn test_pattern(
        &mut self,
        position: Position,
        pattern: &syn::Pat,
        value: Expr,
        ty: &Type,
    ) -> Checked {
        let pattern = self.pattern(pattern, ty)?;
        let value = if pattern.borrows_mutably() { self.for_writing(value)? } else { value };
        Ok(Expr::new(position, ExprKind::Let(pattern, value), Type::bool()))
    }
}
