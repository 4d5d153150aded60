//! Patterns. As in Rust, a name inside a pattern for a reference is bound as a reference too.

use syn::Pat;

use super::calls::check_count;
use crate::{
    check::{
        Checked, Checker,
        flow::Variable,
        names::{Constructor, Item, Namespace, Resolution},
    },
    diagnostics::{ErrorKind, Position},
    ir::*,
    syntax::{check_attributes, start_of, unsupported},
};

/// Where in a pattern the checker is.
#[derive(Clone, Copy)]
struct Context {
    /// The default binding mode, which is a borrow once the pattern has gone through a reference.
    binding_mode: Option<BorrowKind>,
    /// How many variables were in scope before the pattern.
    outer_variables: usize,
    /// After the first alternative of an `|`, each name must be one that the first has bound.
    is_later_alternative: bool,
}

impl Checker<'_> {
    /// Checks a pattern against the type of a value, and adds its variables to the scope.
    pub(super) fn pattern(&mut self, syntax: &Pat, ty: &Type) -> Checked<Pattern> {
        self.subpattern(
            syntax,
            ty,
            Context {
                binding_mode: None,
                outer_variables: self.body.in_scope.len(),
                is_later_alternative: false,
            },
        )
    }

    pub fn parameter_pattern(&mut self, input: &syn::FnArg, ty: &Type) -> Checked<Pattern> {
        match input {
            syn::FnArg::Typed(typed) => {
                if let Pat::Ident(syn::PatIdent { ident, .. }) = &*typed.pat
                    && self.body.find_variable(&ident.to_string()).is_some()
                {
                    self.lint(
                        ErrorKind::Duplicate { name: ident.to_string() }.at(Position::of(ident)),
                    );
                }
                self.pattern(&typed.pat, ty)
            }
            syn::FnArg::Receiver(receiver) => {
                let is_mutable = receiver.mutability.is_some() && receiver.reference.is_none();
                let local = self.body.declare(Variable {
                    name: "self".to_owned(),
                    ty: ty.clone(),
                    is_mutable,
                });
                Ok(Pattern::bind(local, Position::of(receiver)))
            }
        }
    }

    fn subpattern(&mut self, syntax: &Pat, ty: &Type, context: Context) -> Checked<Pattern> {
        let position = Position::of(syntax);
        match syntax {
            Pat::Wild(_) | Pat::Rest(_) => return Ok(Pattern::Wildcard),
            Pat::Paren(paren) => return self.subpattern(&paren.pat, ty, context),
            Pat::Ident(name) if self.is_binding(name) => return self.binding(name, ty, context),
            Pat::Or(alternatives) => return self.alternatives(alternatives, ty, context),
            Pat::Type(annotated) => {
                let written = self.resolve_type(&annotated.ty)?;
                self.unify(position, &written, ty)?;
                return self.subpattern(&annotated.pat, &written, context);
            }
            _ => {}
        }
        let ty = &self.known(ty)?;
        let kind_of =
            |is_mutable| if is_mutable { BorrowKind::Mutable } else { BorrowKind::Shared };
        match syntax {
            Pat::Reference(reference) => {
                let is_mutable = reference.mutability.is_some();
                let inner = self.fresh();
                self.unify(
                    position,
                    &(if is_mutable { TypeKind::RefMut } else { TypeKind::Ref })
                        .of([inner.clone()]),
                    ty,
                )?;
                Ok(Pattern::Deref(
                    kind_of(is_mutable),
                    Box::new(self.subpattern(
                        &reference.pat,
                        &inner,
                        Context { binding_mode: None, ..context },
                    )?),
                ))
            }
            // A literal text is a `&str` itself.
            _ if ty.kind.is_reference() && self.shallow(&ty.inner()).kind != TypeKind::Str => {
                // Nothing behind a `&` can be bound as `&mut`.
                let kind = kind_of(ty.kind == TypeKind::RefMut);
                let binding_mode =
                    context.binding_mode.filter(|&mode| mode == BorrowKind::Shared).or(Some(kind));
                Ok(Pattern::Deref(
                    kind,
                    Box::new(self.subpattern(
                        syntax,
                        &ty.inner(),
                        Context { binding_mode, ..context },
                    )?),
                ))
            }
            _ => self.value_pattern(position, syntax, ty, context),
        }
    }

    /// A name that starts with a capital is taken for a misspelt variant, and not for a new variable.
    fn is_binding(&mut self, syntax: &syn::PatIdent) -> bool {
        let name = syntax.ident.to_string();
        let is_constant = |checker: &mut Self| matches!(checker.find(&name, Namespace::Values), Some(Item::Template(id)) if checker.templates[id].is_constant());
        !name.starts_with(char::is_uppercase) && !is_constant(self)
    }

    /// Checks a pattern that looks at the value itself, after any references have been followed.
    fn value_pattern(
        &mut self,
        position: Position,
        syntax: &Pat,
        ty: &Type,
        context: Context,
    ) -> Checked<Pattern> {
        match syntax {
            Pat::Lit(literal @ syn::ExprLit { lit: syn::Lit::Str(_), .. })
                if ty.kind == TypeKind::String =>
            {
                self.lint(ErrorKind::MatchesString.at(position));
                self.literal(&literal.lit, "").map(Pattern::Equal)
            }
            Pat::Lit(literal) => {
                self.pattern_constant(&literal.clone().into(), ty).map(Pattern::Equal)
            }
            Pat::Range(range) => {
                let [start, end] = [&range.start, &range.end]
                    .map(|end| end.as_ref().map(|end| self.pattern_constant(end, ty)).transpose());
                Ok(Pattern::Range {
                    start: start?,
                    end: end?,
                    is_inclusive: matches!(range.limits, syn::RangeLimits::Closed(_)),
                })
            }
            Pat::Ident(name) if name.subpat.is_none() => {
                self.path_pattern(&name.ident.clone().into(), ty)
            }
            Pat::Path(path) if path.qself.is_none() => self.path_pattern(&path.path, ty),
            Pat::Slice(slice) => self.slice_pattern(position, slice, ty, context),
            Pat::Tuple(tuple) => {
                let count = if tuple.elems.iter().any(is_rest) {
                    ty.arguments.len()
                } else {
                    tuple.elems.len()
                };
                let types: Vec<_> = (0..count).map(|_| self.fresh()).collect();
                if !self.body.inference.unify(ty, &TypeKind::Tuple.of(types.clone())) {
                    return Err(
                        ErrorKind::PatternLength { count, found: self.type_name(ty) }.at(position)
                    );
                }
                Ok(Pattern::Variant(
                    None,
                    self.tuple_fields(position, &tuple.elems, &Field::numbered(types), context)?,
                ))
            }
            Pat::TupleStruct(tuple) if tuple.qself.is_none() => {
                let (variant, fields) = self.constructor_of_type(&tuple.path, ty)?;
                Ok(Pattern::Variant(
                    variant,
                    self.tuple_fields(position, &tuple.elems, &fields, context)?,
                ))
            }
            Pat::Struct(named) if named.qself.is_none() => {
                let (variant, declared) = self.constructor_of_type(&named.path, ty)?;
                let mut fields = Vec::new();
                for field in &named.fields {
                    check_attributes(&field.attrs)?;
                    let index = self.field_index(ty, &declared, &field.member)?;
                    fields
                        .push((index, self.subpattern(&field.pat, &declared[index].ty, context)?));
                }
                let is_left_out = |index: &usize| fields.iter().all(|(listed, _)| listed != index);
                if named.rest.is_none()
                    && let Some(index) = (0..declared.len()).find(is_left_out)
                {
                    self.lint(
                        ErrorKind::PatternLacksField { name: declared[index].name.clone() }
                            .at(position),
                    );
                }
                Ok(Pattern::Variant(variant, fields))
            }
            _ => Err(unsupported(syntax)),
        }
    }

    fn binding(&mut self, syntax: &syn::PatIdent, ty: &Type, context: Context) -> Checked<Pattern> {
        let position = Position::of(&syntax.ident);
        let name = syntax.ident.to_string();
        let borrow = match (&syntax.by_ref, &syntax.mutability) {
            (Some(_), Some(_)) => Some(BorrowKind::Mutable),
            (Some(_), None) => Some(BorrowKind::Shared),
            (None, Some(_)) => None,
            (None, None) => context.binding_mode,
        };
        let bound = match borrow {
            Some(BorrowKind::Shared) => TypeKind::Ref.of([ty.clone()]),
            Some(_) => TypeKind::RefMut.of([ty.clone()]),
            None => ty.clone(),
        };
        let mut in_pattern = self.body.in_scope[context.outer_variables..].iter().copied();
        let local = match in_pattern.find(|local| self.body.variables[local.0].name == name) {
            Some(earlier) if context.is_later_alternative => {
                self.unify(position, &bound, &self.body.variables[earlier.0].ty.clone())?;
                earlier
            }
            Some(_) => return Err(ErrorKind::Duplicate { name }.at(position)),
            None if context.is_later_alternative => {
                return Err(ErrorKind::InconsistentBindings.at(position));
            }
            None => self.body.declare(Variable {
                name,
                ty: bound,
                is_mutable: syntax.mutability.is_some() && syntax.by_ref.is_none(),
            }),
        };
        let bind = Pattern::Bind { local, borrow, position };
        match &syntax.subpat {
            Some((_, inner)) => Ok(Pattern::And(vec![self.subpattern(inner, ty, context)?, bind])),
            None => Ok(bind),
        }
    }

    fn alternatives(
        &mut self,
        or: &syn::PatOr,
        ty: &Type,
        mut context: Context,
    ) -> Checked<Pattern> {
        let mut patterns: Vec<Pattern> = Vec::new();
        for case in &or.cases {
            let pattern = self.subpattern(case, ty, context)?;
            if patterns
                .first()
                .is_some_and(|first| first.variables().len() != pattern.variables().len())
            {
                return Err(ErrorKind::InconsistentBindings.at(Position::of(case)));
            }
            patterns.push(pattern);
            context.is_later_alternative = true;
        }
        Ok(Pattern::Or(patterns))
    }

    /// A constant whose value is known becomes a literal, so that the cases of a `match` can be counted.
    fn pattern_constant(&mut self, syntax: &syn::Expr, ty: &Type) -> Checked {
        let value = self.expect(syntax, ty)?;
        Ok(match (&*value.kind, self.integer_value(syntax)) {
            (ExprKind::Constant(_), Some(number)) => Expr::new(
                start_of(syntax),
                ExprKind::Literal(Literal::Number(number.to_string())),
                value.ty,
            ),
            _ => value,
        })
    }

    /// Checks a pattern that names a constant, or a variant with no fields.
    fn path_pattern(&mut self, path: &syn::Path, ty: &Type) -> Checked<Pattern> {
        if let Resolution::Function { .. } = self.resolve_path(path)? {
            let constant = syn::ExprPath { attrs: Vec::new(), qself: None, path: path.clone() };
            return self.pattern_constant(&constant.into(), ty).map(Pattern::Equal);
        }
        let (variant, fields) = self.constructor_of_type(path, ty)?;
        check_count(Position::of(path), 0, fields.len())?;
        Ok(Pattern::Variant(variant, Vec::new()))
    }

    fn constructor_of_type(
        &mut self,
        path: &syn::Path,
        ty: &Type,
    ) -> Checked<(Option<VariantIndex>, Vec<Field>)> {
        let Constructor { ty: made, index, fields, is_enum } = self.resolve_constructor(path)?;
        self.unify(Position::of(path), ty, &made)?;
        Ok((is_enum.then_some(index), fields))
    }

    fn slice_pattern(
        &mut self,
        position: Position,
        syntax: &syn::PatSlice,
        ty: &Type,
        context: Context,
    ) -> Checked<Pattern> {
        if !ty.kind.is_list() {
            return Err(ErrorKind::PatternLength {
                count: syntax.elems.len(),
                found: self.type_name(ty),
            }
            .at(position));
        }
        let mut before = Vec::new();
        let mut rest = None;
        let mut after = Vec::new();
        for element in &syntax.elems {
            let is_named_rest = matches!(element, Pat::Ident(syn::PatIdent { subpat: Some((_, inner)), .. }) if is_rest(inner));
            if rest.is_none() && (is_rest(element) || is_named_rest) {
                let kind = if let TypeKind::Array(_) = ty.kind {
                    TypeKind::Array(None)
                } else {
                    TypeKind::Slice
                };
                rest = Some(Box::new(self.subpattern(element, &kind.of([ty.inner()]), context)?));
            } else {
                if rest.is_none() { &mut before } else { &mut after }.push(self.subpattern(
                    element,
                    &ty.inner(),
                    context,
                )?);
            }
        }
        Ok(Pattern::Slice { before, rest, after })
    }

    /// Pairs the patterns of a tuple with its fields. A `..` stands for any number of fields.
    fn tuple_fields<'s>(
        &mut self,
        position: Position,
        patterns: impl IntoIterator<Item = &'s Pat>,
        declared: &[Field],
        context: Context,
    ) -> Checked<Vec<(usize, Pattern)>> {
        let mut patterns = Vec::from_iter(patterns);
        let rest = patterns.iter().copied().position(is_rest);
        if let Some(rest) = rest {
            patterns.remove(rest);
        }
        if rest.is_none() || patterns.len() > declared.len() {
            check_count(position, patterns.len(), declared.len())?;
        }
        let skipped = declared.len() - patterns.len();
        let mut fields = Vec::new();
        for (index, pattern) in patterns.into_iter().enumerate() {
            let field =
                if rest.is_some_and(|rest| index >= rest) { index + skipped } else { index };
            fields.push((field, self.subpattern(pattern, &declared[field].ty, context)?));
        }
        Ok(fields)
    }
}

fn is_rest(pattern: &Pat) -> bool {
    matches!(pattern, Pat::Rest(_))
}
