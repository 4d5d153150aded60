//! Blocks, branches, loops and closures.

use std::{mem, sync::Arc};

use syn::{Expr, Stmt};

use super::{Checked, Checker, Typed, items::check_attributes, names::Meaning, pending::Need};
use crate::workbench::{
    fault::{Position, unsupported},
    run::{Value, builtins},
    tree::{Arm, Expression, Function, Node, Pattern},
    types::{Kind, Type},
};

impl Checker {
    pub(super) fn control(&mut self, syntax: &Expr, hint: Option<&Type>) -> Checked {
        let at = Position::of(syntax);
        let outer = self.body.scope.len();
        let value = match syntax {
            // Its variables belong to the `if` or the `while` that it is in.
            Expr::Let(it) => {
                let value = self.expression(&it.expr, None)?;
                let pattern = self.pattern(&it.pat, &value.its_type)?;
                return Ok(Typed::new(
                    at,
                    Expression::Matches(value.node, pattern),
                    Kind::Bool.plain(),
                ));
            }
            Expr::Block(it) if it.label.is_none() => self.block(&it.block, hint),
            Expr::If(it) => self.branch(it, hint),
            Expr::Match(it) => self.choice(it, hint),
            Expr::Loop(it) if it.label.is_none() => {
                let result = self.fresh();
                let (body, has_break) = self.loop_body(&it.body, result.clone())?;
                Ok(Typed::new(
                    at,
                    Expression::Loop(body),
                    if has_break { result } else { Kind::Never.plain() },
                ))
            }
            Expr::While(it) if it.label.is_none() => {
                let condition = self.expect(&it.cond, &Kind::Bool.plain())?.node;
                let body = self.loop_body(&it.body, Type::unit())?.0;
                let turn = Expression::If(
                    condition,
                    body,
                    Node::new(at, Expression::Break(Node::unit(at))),
                );
                Ok(Typed::new(at, Expression::Loop(Node::new(at, turn)), Type::unit()))
            }
            Expr::ForLoop(it) if it.label.is_none() => {
                let items = self.expression(&it.expr, None)?;
                let items = self.iterator(items)?;
                let pattern = self.pattern(&it.pat, &self.shallow(&items.its_type).inner())?;
                let body = self.loop_body(&it.body, Type::unit())?.0;
                Ok(Typed::new(at, Expression::For(pattern, items.node, body), Type::unit()))
            }
            Expr::Break(it)
                if it.label.is_none()
                    && let Some((result, has_break)) = self.body.loops.last_mut() =>
            {
                *has_break = true;
                let result = result.clone();
                self.jump(at, it.expr.as_deref(), &result, Expression::Break)
            }
            Expr::Continue(it) if it.label.is_none() && !self.body.loops.is_empty() => {
                Ok(Typed::new(at, Expression::Continue, Kind::Never.plain()))
            }
            Expr::Return(it) => {
                self.jump(at, it.expr.as_deref(), &self.result(), Expression::Return)
            }
            Expr::Try(it) => self.question_mark(it),
            _ => Err(unsupported(syntax)),
        };
        self.body.scope.truncate(outer);
        value
    }

    fn result(&self) -> Type {
        self.body.result.clone().unwrap_or_else(Type::unit)
    }

    pub(super) fn block(&mut self, block: &syn::Block, hint: Option<&Type>) -> Checked {
        let (outer, at) = (self.body.scope.len(), Position::from(block.brace_token.span.open()));
        let (mut nodes, mut diverges, mut its_type) = (Vec::new(), false, None);
        for (index, statement) in block.stmts.iter().enumerate() {
            let is_last = index + 1 == block.stmts.len();
            let (value, is_result) = match statement {
                Stmt::Local(it) => (self.declaration(it)?, false),
                Stmt::Expr(it, None) if is_last => (self.expression(it, hint)?, true),
                Stmt::Expr(it, _) => (self.expression(it, None)?, false),
                Stmt::Macro(it) if it.attrs.is_empty() => {
                    (self.macro_call(&it.mac)?, is_last && it.semi_token.is_none())
                }
                _ => return Err(unsupported(statement)),
            };
            diverges |= self.shallow(&value.its_type).kind == Kind::Never;
            its_type = is_result.then_some(value.its_type);
            nodes.push(value.node);
        }
        self.body.scope.truncate(outer);
        // A fault in the block's value is reported at its last line.
        let at = nodes.last().map_or(at, |last| last.at);
        nodes.extend(its_type.is_none().then(|| Node::unit(at)));
        let its_type =
            its_type.unwrap_or_else(|| if diverges { Kind::Never.plain() } else { Type::unit() });
        Ok(Typed::new(at, Expression::Block(nodes), its_type))
    }

    fn declaration(&mut self, syntax: &syn::Local) -> Checked {
        check_attributes(&syntax.attrs)?;
        let (at, init) =
            (Position::of(syntax), syntax.init.as_ref().ok_or_else(|| unsupported(syntax))?);
        let (pattern, its_type) = match &syntax.pat {
            syn::Pat::Type(typed) => (&*typed.pat, self.resolve(&typed.ty)?),
            pattern => (pattern, self.fresh()),
        };
        let value = self.expect(&init.expr, &its_type)?.node;
        let otherwise = match &init.diverge {
            Some((_, block)) => {
                let block = self.expression(block, None)?;
                if self.shallow(&block.its_type).kind != Kind::Never {
                    return Err(block.node.at.fault("script-else-must-leave", &[]));
                }
                block.node
            }
            None => Node::builtin(at, builtins::no_match, Vec::new()),
        };
        let expression = match self.pattern(pattern, &its_type)? {
            Pattern::Bind(variable) => {
                Expression::Assign(Node::new(at, Expression::Variable(variable)), value)
            }
            pattern => Expression::If(
                Node::new(at, Expression::Matches(value, pattern)),
                Node::unit(at),
                otherwise,
            ),
        };
        Ok(Typed::new(at, expression, Type::unit()))
    }

    /// Makes the branches of an `if` or a `match` agree, and returns them with their type.
    fn join(&mut self, branches: Vec<Typed>) -> Checked<(Vec<Node>, Type)> {
        let diverges =
            branches.iter().all(|branch| self.shallow(&branch.its_type).kind == Kind::Never);
        let result = if diverges { Kind::Never.plain() } else { self.fresh() };
        let nodes = branches.into_iter().map(|branch| Ok(self.coerce(branch, &result)?.node));
        Ok((nodes.collect::<Checked<_>>()?, result))
    }

    fn branch(&mut self, syntax: &syn::ExprIf, hint: Option<&Type>) -> Checked {
        let (outer, at) = (self.body.scope.len(), Position::of(&syntax.if_token));
        let condition = self.expect(&syntax.cond, &Kind::Bool.plain())?.node;
        let then = self.block(&syntax.then_branch, hint)?;
        self.body.scope.truncate(outer);
        let otherwise = match &syntax.else_branch {
            Some((_, otherwise)) => self.expression(otherwise, hint)?,
            None => Typed::of(Node::unit(at), Type::unit()),
        };
        let (mut nodes, its_type) = self.join(vec![then, otherwise])?;
        let (otherwise, then) = (nodes.remove(1), nodes.remove(0));
        Ok(Typed::new(at, Expression::If(condition, then, otherwise), its_type))
    }

    fn choice(&mut self, syntax: &syn::ExprMatch, hint: Option<&Type>) -> Checked {
        let value = self.expression(&syntax.expr, None)?;
        let (mut heads, mut bodies) = (Vec::new(), Vec::new());
        for arm in &syntax.arms {
            check_attributes(&arm.attrs)?;
            let outer = self.body.scope.len();
            let pattern = self.pattern(&arm.pat, &value.its_type)?;
            let guard = arm
                .guard
                .as_ref()
                .map(|(_, guard)| self.guard(guard, &pattern, outer))
                .transpose()?;
            heads.push((pattern, guard));
            bodies.push(self.expression(&arm.body, hint)?);
            self.body.scope.truncate(outer);
        }
        let (bodies, its_type) = self.join(bodies)?;
        let arms = heads.into_iter().zip(bodies).map(|((pattern, guard), body)| Arm {
            pattern,
            guard,
            body,
        });
        Ok(Typed::new(
            Position::of(&syntax.match_token),
            Expression::Match(value.node, arms.collect()),
            its_type,
        ))
    }

    /// The `if` after a pattern, whose variables are those of the scope from `outer` on.
    pub(super) fn guard(
        &mut self,
        syntax: &Expr,
        pattern: &Pattern,
        outer: usize,
    ) -> Checked<Node> {
        // Rust would try it again for each alternative that matches, with other values.
        if self.body.scope.len() > outer && pattern.has_alternatives() {
            return Err(Position::of(syntax).unsupported("a | b if …"));
        }
        Ok(self.expect(syntax, &Kind::Bool.plain())?.node)
    }

    /// Returns the body, and whether it has a `break`.
    fn loop_body(&mut self, block: &syn::Block, result: Type) -> Checked<(Node, bool)> {
        // This keeps an iterator from leaving the turn that made it.
        self.require(
            Position::from(block.brace_token.span.open()),
            &Kind::Tuple.of([result.clone()]),
            Need::Nothing,
        );
        self.body.loops.push((result, false));
        let body = self.block(block, None)?;
        let body = self.coerce(body, &Type::unit())?;
        Ok((body.node, self.body.loops.pop().is_some_and(|it| it.1)))
    }

    fn jump(
        &mut self,
        at: Position,
        value: Option<&Expr>,
        result: &Type,
        jump: fn(Node) -> Expression,
    ) -> Checked {
        let value = match value {
            Some(value) => self.expect(value, result)?,
            None => self.coerce(Typed::of(Node::unit(at), Type::unit()), result)?,
        };
        Ok(Typed::new(at, jump(value.node), Kind::Never.plain()))
    }

    /// `option?`, in a function that returns an `Option`.
    fn question_mark(&mut self, syntax: &syn::ExprTry) -> Checked {
        let (at, inner, other) = (Position::of(&syntax.question_token), self.fresh(), self.fresh());
        let (option, result) = (self.expression(&syntax.expr, None)?, self.result());
        let inference = &mut self.body.inference;
        if !inference.unify(&option.its_type, &Kind::Option.of([inner.clone()]))
            || !inference.unify(&result, &Kind::Option.of([other]))
        {
            return Err(at.unsupported("?"));
        }
        let variable = self.new_variable();
        let test = Expression::Matches(
            option.node,
            Pattern::Variant(Value::SOME, vec![(0, Pattern::Bind(variable))]),
        );
        let [test, then, otherwise] = [
            test,
            Expression::Variable(variable),
            Expression::Return(Node::make(at, Value::NONE, [])),
        ]
        .map(|it| Node::new(at, it));
        Ok(Typed::new(at, Expression::If(test, then, otherwise), inner))
    }

    pub(super) fn closure(&mut self, syntax: &syn::ExprClosure, hint: Option<&Type>) -> Checked {
        if syntax.asyncness.is_some() || syntax.constness.is_some() || syntax.movability.is_some() {
            return Err(unsupported(syntax));
        }
        let at = Position::of(syntax);
        let types: Vec<_> = (0..=syntax.inputs.len()).map(|_| self.fresh()).collect();
        let its_type = Kind::Closure.of(types.clone());
        if let Some(hint) = hint.map(|it| self.shallow(it)).filter(|it| it.kind == Kind::Closure) {
            self.check_count(at, syntax.inputs.len(), hint.arguments.len() - 1)?;
            self.unify(at, &its_type, &hint)?;
        }
        let result = &types[syntax.inputs.len()];
        if let syn::ReturnType::Type(_, written) = &syntax.output {
            let written = self.resolve(written)?;
            self.unify(at, &written, result)?;
        }

        let outer = self.body.scope.len();
        let moved = if syntax.capture.is_some() { outer } else { self.body.moved };
        let saved = (
            self.body.result.replace(result.clone()),
            mem::take(&mut self.body.loops),
            mem::replace(&mut self.body.moved, moved),
        );
        let parameters = syntax
            .inputs
            .iter()
            .zip(&types)
            .map(|(pattern, its_type)| self.pattern(pattern, its_type));
        let parameters = parameters.collect::<Checked<_>>()?;
        let body = self.expect(&syntax.body, result)?.node;
        (self.body.result, self.body.loops, self.body.moved) = saved;
        self.body.scope.truncate(outer);

        // An iterator that a closure returns must be used up before the closure is called again.
        let is_for_flat_map = hint
            .and_then(|it| self.shallow(it).arguments.last().map(|it| it.kind))
            == Some(Kind::Iterator);
        if !is_for_flat_map {
            self.require(at, &Kind::Tuple.of([result.clone()]), Need::Nothing);
        }
        Ok(Typed::new(
            at,
            Expression::Closure(Arc::new(Function { parameters, variables: 0, body })),
            its_type,
        ))
    }

    /// A function's name where a closure is wanted, as in `.map(Owner::from)`.
    pub(super) fn as_closure(&mut self, at: Position, meaning: Meaning, closure: &Type) -> Checked {
        let Some((result, types)) = closure.arguments.split_last() else {
            return Err(at.unsupported("|…|"));
        };
        let variables: Vec<_> = types.iter().map(|_| self.new_variable()).collect();
        let argument = |(&variable, its_type): (&usize, &Type)| {
            Typed::new(at, Expression::Variable(variable), its_type.clone()).into()
        };
        let call =
            self.call_meaning(at, meaning, variables.iter().zip(types).map(argument).collect())?;
        let (parameters, body) =
            (variables.into_iter().map(Pattern::Bind).collect(), self.coerce(call, result)?.node);
        Ok(Typed::new(
            at,
            Expression::Closure(Arc::new(Function { parameters, variables: 0, body })),
            closure.clone(),
        ))
    }
}

impl Pattern {
    fn has_alternatives(&self) -> bool {
        match self {
            Self::Either(_) => true,
            Self::Deref(inner) => inner.has_alternatives(),
            Self::All(patterns) => patterns.iter().any(Self::has_alternatives),
            Self::Variant(_, fields) => {
                fields.iter().any(|(_, pattern)| pattern.has_alternatives())
            }
            Self::Any | Self::Bind(_) | Self::BindPlace(_) | Self::Compare(..) => false,
        }
    }
}
