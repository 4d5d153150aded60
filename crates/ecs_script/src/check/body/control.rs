//! Branches and loops.

use super::EnclosingLoop;
use crate::{
    check::{Checked, Checker},
    diagnostics::{ErrorKind, Position},
    ir::*,
    syntax::{check_attributes, unsupported},
};

impl Checker<'_> {
    pub(super) fn control_flow(
        &mut self,
        position: Position,
        syntax: &syn::Expr,
        hint: Option<&Type>,
    ) -> Checked {
        use syn::Expr as Syntax;
        let never = |kind| Ok(Expr::new(position, kind, Type::never()));
        match syntax {
            // The variables of an `if let` or a `while let` stay in scope for the block that follows.
            Syntax::Let(test) => {
                let value = self.expression(&test.expr, None)?;
                let ty = value.ty.clone();
                self.test_pattern(position, &test.pat, value, &ty)
            }
            Syntax::Block(block) if block.label.is_none() => self.block(&block.block, hint),
            Syntax::Block(block) => self.labelled_block(position, block, hint),
            Syntax::If(branch) => self.if_else(position, branch, hint),
            Syntax::Match(choice) => self.match_arms(position, choice, hint),
            Syntax::Loop(repeat) => {
                let result = self.fresh();
                let (finished, body) = self.loop_body(&repeat.label, result, &repeat.body)?;
                Ok(Expr::new(
                    position,
                    ExprKind::Loop(finished.id, body),
                    if finished.has_break { finished.result } else { Type::never() },
                ))
            }
            Syntax::While(repeat) => self.in_scope(|checker| checker.while_loop(position, repeat)),
            Syntax::ForLoop(repeat) => self.in_scope(|checker| checker.for_loop(position, repeat)),
            Syntax::Break(jump) => {
                let enclosing = self.enclosing_loop(position, &jump.label)?;
                enclosing.has_break = true;
                let id = enclosing.id;
                let result = enclosing.result.clone();
                never(ExprKind::Break(
                    id,
                    self.jump_value(position, jump.expr.as_deref(), &result)?,
                ))
            }
            Syntax::Continue(jump) => match self.enclosing_loop(position, &jump.label)? {
                enclosing if enclosing.is_block => Err(ErrorKind::OutsideLoop.at(position)),
                enclosing => never(ExprKind::Continue(enclosing.id)),
            },
            Syntax::Return(jump) => {
                let result = self.body.result.clone().unwrap_or_else(Type::unit);
                never(ExprKind::Return(self.jump_value(position, jump.expr.as_deref(), &result)?))
            }
            Syntax::Try(question) => self.question_mark(question),
            _ => Err(unsupported(syntax)),
        }
    }

    /// Picks the type that all of the branches of an `if` or a `match` are coerced to.
    fn common_type<'b>(
        &mut self,
        branches: impl IntoIterator<Item = &'b Expr>,
        hint: Option<&Type>,
    ) -> Type {
        let types = branches
            .into_iter()
            .map(|branch| self.shallow(&branch.ty))
            .filter(|ty| ty.kind != TypeKind::Never);
        // A `&String` can become a `&str`, and a `&mut` a `&`, but not the other way round.
        let rank = |ty: &Type| {
            (
                ty.kind != TypeKind::Ref,
                !matches!(self.shallow(&ty.inner()).kind, TypeKind::Str | TypeKind::Slice),
            )
        };
        let types: Vec<_> = types.collect();
        match (types.first(), hint.map(|hint| self.shallow(hint))) {
            (None, _) => Type::never(),
            (Some(first), Some(hint))
                if hint.kind == TypeKind::Iterator
                    || (hint.kind.is_reference() && first.kind.is_reference()) =>
            {
                hint
            }
            (Some(first), _) if first.kind.is_reference() => {
                types.iter().min_by_key(|ty| rank(ty)).unwrap_or(first).clone()
            }
            (Some(first), _) => first.clone(),
        }
    }

    fn if_else(
        &mut self,
        position: Position,
        syntax: &syn::ExprIf,
        hint: Option<&Type>,
    ) -> Checked {
        let (condition, then) = self.in_scope(|checker| {
            Ok((
                checker.expect(&syntax.cond, &Type::bool())?,
                checker.block(&syntax.then_branch, hint)?,
            ))
        })?;
        let otherwise = match &syntax.else_branch {
            Some((_, otherwise)) => self.expression(otherwise, hint)?,
            None => Expr::unit(position),
        };
        if let (None, Some(hint)) = (&syntax.else_branch, hint)
            && !self.shallow(hint).is_unit()
            && !self.is_unknown(hint)
            && !self.shallow(&then.ty).is_unit()
            && self.kind_of(&then) != TypeKind::Never
        {
            return Err(ErrorKind::MissingValue { expected: self.type_name(hint) }.at(position));
        }
        let ty = if syntax.else_branch.is_some() {
            self.common_type([&then, &otherwise], hint)
        } else {
            Type::unit()
        };
        let kind = ExprKind::If(condition, self.coerce(then, &ty)?, self.coerce(otherwise, &ty)?);
        Ok(Expr::new(position, kind, ty))
    }

    fn match_arms(
        &mut self,
        position: Position,
        syntax: &syn::ExprMatch,
        hint: Option<&Type>,
    ) -> Checked {
        let mut value = self.expression(&syntax.expr, None)?;
        let mut checked = Vec::new();
        for arm in &syntax.arms {
            check_attributes(&arm.attrs)?;
            let guard = arm.guard.as_ref().map(|(_, guard)| &**guard);
            checked.push(
                self.arm(&arm.pat, guard, &value.ty, |checker| {
                    checker.expression(&arm.body, hint)
                })?,
            );
        }
        if checked.iter().any(|arm| arm.pattern.borrows_mutably()) {
            value = self.for_writing(value)?;
        }
        let ty = self.common_type(checked.iter().map(|arm| &arm.body), hint);
        let arms = checked
            .into_iter()
            .map(|arm| Ok(Arm { body: self.coerce(arm.body, &ty)?, ..arm }))
            .collect::<Checked<_>>()?;
        Ok(Expr::new(position, ExprKind::Match(value, arms), ty))
    }

    pub(super) fn arm(
        &mut self,
        pattern: &syn::Pat,
        guard: Option<&syn::Expr>,
        ty: &Type,
        body: impl FnOnce(&mut Self) -> Checked,
    ) -> Checked<Arm> {
        self.in_scope(|checker| {
            let pattern = checker.pattern(pattern, ty)?;
            let guard = guard.map(|guard| checker.expect(guard, &Type::bool())).transpose()?;
            Ok(Arm { pattern, guard, body: body(checker)? })
        })
    }

    /// Checks a block that `break` can leave, and returns what it has learnt of that.
    fn breakable(
        &mut self,
        label: &Option<syn::Label>,
        is_block: bool,
        result: Type,
        block: &syn::Block,
    ) -> Checked<(EnclosingLoop, Expr)> {
        self.body.loop_count += 1;
        let label = label.as_ref().map(|label| label.name.ident.to_string());
        let expected = if is_block { result.clone() } else { Type::unit() };
        let depth = self.body.loops.len();
        self.body.loops.push(EnclosingLoop {
            id: LoopId(self.body.loop_count),
            label,
            is_block,
            result,
            has_break: false,
        });
        let body = self.block(block, Some(&expected))?;
        Ok((self.body.loops.remove(depth), self.coerce(body, &expected)?))
    }

    fn loop_body(
        &mut self,
        label: &Option<syn::Label>,
        result: Type,
        block: &syn::Block,
    ) -> Checked<(EnclosingLoop, Expr)> {
        self.breakable(label, false, result, block)
    }

    fn labelled_block(
        &mut self,
        position: Position,
        syntax: &syn::ExprBlock,
        hint: Option<&Type>,
    ) -> Checked {
        let result = hint
            .filter(|hint| self.shallow(hint).kind.is_reference())
            .cloned()
            .unwrap_or_else(|| self.fresh());
        let (finished, body) = self.breakable(&syntax.label, true, result, &syntax.block)?;
        Ok(Expr::new(position, ExprKind::Labelled(finished.id, body), finished.result))
    }

    fn enclosing_loop(
        &mut self,
        position: Position,
        label: &Option<syn::Lifetime>,
    ) -> Checked<&mut EnclosingLoop> {
        let label = label.as_ref().map(|label| label.ident.to_string());
        let is_meant = |enclosing: &&mut EnclosingLoop| {
            if label.is_some() { enclosing.label == label } else { !enclosing.is_block }
        };
        self.body.loops.iter_mut().rfind(is_meant).ok_or(ErrorKind::OutsideLoop.at(position))
    }

    /// `while condition { … }` becomes `loop { if condition { … } else { break } }`.
    fn while_loop(&mut self, position: Position, syntax: &syn::ExprWhile) -> Checked {
        let condition = self.expect(&syntax.cond, &Type::bool())?;
        let (finished, body) = self.loop_body(&syntax.label, Type::unit(), &syntax.body)?;
        let leave =
            Expr::new(position, ExprKind::Break(finished.id, Expr::unit(position)), Type::never());
        let turn = Expr::new(position, ExprKind::If(condition, body, leave), Type::unit());
        Ok(Expr::new(position, ExprKind::Loop(finished.id, turn), Type::unit()))
    }

    /// The machine loops over a list, or a range that is written out, with no iterator.
    fn for_loop(&mut self, position: Position, syntax: &syn::ExprForLoop) -> Checked {
        let mut items = self.expression(&syntax.expr, None)?;
        let ty = self.known(&items.ty)?;
        let referent = self.shallow(&ty.inner());
        let has_both_ends = matches!(&*items.kind, ExprKind::Construct { fields, .. } if fields.iter().all(|(_, end)| !end.ty.is_unit()));
        if ty.kind == TypeKind::Range && self.body.inference.class_of(&referent) == TypeClass::Float
        {
            self.lint(self.missing_trait(&ty, "Iterator").at(items.position));
        }
        let integer = self.body.inference.fresh(TypeClass::Int);
        let item = match ty.kind {
            TypeKind::Range if has_both_ends && self.body.inference.unify(&referent, &integer) => {
                referent
            }
            kind if kind.is_list() => referent,
            TypeKind::Ref if referent.kind.is_list() => TypeKind::Ref.of([referent.inner()]),
            _ => {
                items = self.iterate(items)?;
                self.shallow(&items.ty).inner()
            }
        };
        let pattern = self.pattern(&syntax.pat, &item)?;
        let (finished, body) = self.loop_body(&syntax.label, Type::unit(), &syntax.body)?;
        Ok(Expr::new(
            position,
            ExprKind::For { id: finished.id, pattern, items, body },
            Type::unit(),
        ))
    }

    /// Checks the value after a `break` or a `return`, which is `()` if none is written.
    fn jump_value(
        &mut self,
        position: Position,
        value: Option<&syn::Expr>,
        expected: &Type,
    ) -> Checked {
        match value {
            Some(value) => self.expect(value, expected),
            None => self.coerce(Expr::unit(position), expected),
        }
    }

    /// `result?` becomes `match result { Ok(value) => value, Err(error) => return Err(error.into()) }`,
    /// and the same for an `Option`.
    fn question_mark(&mut self, syntax: &syn::ExprTry) -> Checked {
        let position = Position::of(&syntax.question_token);
        let tried = self.expression(&syntax.expr, None)?;
        let ty = self.known(&tried.ty)?;
        let (success, failure) = match ty.kind {
            TypeKind::Option => (VariantIndex::SOME, VariantIndex::NONE),
            TypeKind::Result => (VariantIndex::OK, VariantIndex::ERR),
            _ => return Err(self.missing_trait(&ty, "?").at(position)),
        };
        let returned = ty.kind.of(ty.arguments.iter().map(|_| self.fresh()));
        let result = self.body.result.clone().unwrap_or_else(Type::unit);
        if !self.body.inference.unify(&result, &returned) {
            let expected = if ty.kind == TypeKind::Option { "Option<…>" } else { "Result" };
            return Err(ErrorKind::QuestionMark { expected }.at(position));
        }
        let value = self.body.temporary(&ty.inner());
        let error = (ty.kind == TypeKind::Result).then(|| self.body.temporary(&ty.argument(1)));
        let converted = error
            .map(|error| self.convert(self.body.variable(position, error), &returned.argument(1)))
            .transpose()?;
        let leave = ExprKind::Return(Expr::new(
            position,
            ExprKind::construct(failure, converted),
            returned,
        ));
        let arm = |variant, local: Option<LocalId>, body| {
            let fields = local.map(|local| (0, Pattern::bind(local, position)));
            Arm {
                pattern: Pattern::Variant(Some(variant), Vec::from_iter(fields)),
                guard: None,
                body,
            }
        };
        let arms = vec![
            arm(success, Some(value), self.body.variable(position, value)),
            arm(failure, error, Expr::new(position, leave, Type::never())),
        ];
        Ok(Expr::new(tried.position, ExprKind::Match(tried, arms), ty.inner()))
    }
}
