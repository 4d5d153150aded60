//! Patterns. Under a reference, a name in one is a reference too, as in Rust.

use syn::Pat;

use super::{
    Checked, Checker, Variable,
    names::{Constructor, Meaning},
    places::member_name,
};
use crate::workbench::{
    fault::{Position, unknown, unsupported},
    run::Operator,
    tree::Pattern,
    types::{Kind, Type},
};

/// Where in a pattern the checker is.
#[derive(Clone, Copy)]
struct Context {
    /// `Ref` or `RefMut`, once it has gone through one.
    binding: Option<Kind>,
    /// The place in the scope of the pattern's first variable.
    first: usize,
    /// In the second alternative of an `|`, the names are those of the first.
    is_repeat: bool,
}

impl Checker {
    /// Checks a pattern against a value's type, and adds its variables to the scope.
    pub(super) fn pattern(&mut self, syntax: &Pat, its_type: &Type) -> Checked<Pattern> {
        self.part(
            syntax,
            its_type,
            Context { binding: None, first: self.body.scope.len(), is_repeat: false },
        )
    }

    fn part(&mut self, syntax: &Pat, its_type: &Type, context: Context) -> Checked<Pattern> {
        let (at, found) = (Position::of(syntax), self.shallow(its_type));
        match syntax {
            Pat::Wild(_) => Ok(Pattern::Any),
            Pat::Paren(it) => self.part(&it.pat, its_type, context),
            Pat::Ident(it) if !it.ident.to_string().starts_with(char::is_uppercase) => {
                self.binding(it, its_type, context)
            }
            Pat::Type(it) => {
                let written = self.resolve(&it.ty)?;
                self.unify(at, &written, its_type)?;
                self.part(&it.pat, its_type, context)
            }
            Pat::Or(it) => self.alternatives(it, its_type, context),
            Pat::Reference(it) if context.binding.is_none() => {
                let (kind, inner) =
                    (if it.mutability.is_some() { Kind::RefMut } else { Kind::Ref }, self.fresh());
                self.unify(at, &kind.of([inner.clone()]), its_type)?;
                Ok(through(kind, self.part(&it.pat, &inner, context)?))
            }
            _ if matches!(found.kind, Kind::Ref | Kind::RefMut)
                && !matches!(syntax, Pat::Reference(_)) =>
            {
                let binding =
                    Some(if context.binding == Some(Kind::Ref) { Kind::Ref } else { found.kind });
                Ok(through(
                    found.kind,
                    self.part(syntax, &found.inner(), Context { binding, ..context })?,
                ))
            }
            _ => self.shape(syntax, &found, context),
        }
    }

    /// A pattern that looks at the value itself, with any references gone through.
    fn shape(&mut self, syntax: &Pat, found: &Type, context: Context) -> Checked<Pattern> {
        let at = Position::of(syntax);
        match syntax {
            Pat::Lit(it) => self.compared(Operator::Equal, &it.clone().into(), found),
            Pat::Range(it) => {
                let below = if let syn::RangeLimits::Closed(_) = it.limits {
                    Operator::AtMost
                } else {
                    Operator::Less
                };
                let ends = [(Operator::AtLeast, &it.start), (below, &it.end)].into_iter();
                let ends = ends.filter_map(|(operator, end)| {
                    Some(self.compared(operator, end.as_ref()?, found))
                });
                Ok(Pattern::All(ends.collect::<Checked<_>>()?))
            }
            Pat::Ident(it) if it.subpat.is_none() => self.named(&it.ident.clone().into(), found),
            Pat::Path(it) if it.qself.is_none() => self.named(&it.path, found),
            Pat::Tuple(it) => {
                let has_rest = it.elems.iter().any(|it| matches!(it, Pat::Rest(_)));
                let count = if has_rest { found.arguments.len() } else { it.elems.len() };
                let types: Vec<_> = (0..count).map(|_| self.fresh()).collect();
                if !self.body.inference.unify(found, &Kind::Tuple.of(types.clone())) {
                    return Err(at.fault(
                        "script-pattern-parts",
                        &[("count", &count.to_string()), ("found", &self.show(found))],
                    ));
                }
                self.in_order(at, 0, it.elems.iter().collect(), &types, context)
            }
            Pat::TupleStruct(it) if it.qself.is_none() => {
                let constructor = self.constructor(&it.path, found)?;
                let types: Vec<_> = constructor.variant.fields.into_iter().map(|it| it.1).collect();
                self.in_order(at, constructor.index, it.elems.iter().collect(), &types, context)
            }
            Pat::Struct(it) if it.qself.is_none() => {
                let Constructor { index, variant, .. } = self.constructor(&it.path, found)?;
                let mut fields = Vec::new();
                for field in &it.fields {
                    super::items::check_attributes(&field.attrs)?;
                    let name = member_name(&field.member);
                    let place = variant.field_names().position(|it| it == name);
                    let place = place.ok_or_else(|| {
                        unknown(Position::of(&field.member), &name, variant.field_names())
                    })?;
                    fields.push((place, self.part(&field.pat, &variant.fields[place].1, context)?));
                }
                Ok(Pattern::Variant(index, fields))
            }
            _ => Err(unsupported(syntax)),
        }
    }

    fn binding(
        &mut self,
        syntax: &syn::PatIdent,
        its_type: &Type,
        context: Context,
    ) -> Checked<Pattern> {
        let (name, is_mutable) = (syntax.ident.to_string(), syntax.mutability.is_some());
        let is_constant = self.signatures.iter().any(|it| it.is_constant && it.name == name);
        if syntax.by_ref.is_some() || is_constant || (is_mutable && context.binding.is_some()) {
            return Err(unsupported(syntax));
        }
        let bound =
            context.binding.map_or_else(|| its_type.clone(), |kind| kind.of([its_type.clone()]));
        let at = Position::of(syntax);
        let earlier = self.body.scope[context.first..]
            .iter()
            .find(|it| it.name == name)
            .map(|it| (it.index, it.its_type.clone()));
        let index = match earlier {
            Some((index, earlier)) if context.is_repeat => {
                self.unify(at, &bound, &earlier).map(|()| index)?
            }
            Some(_) => return Err(at.fault("script-twice", &[("name", &name)])),
            None if context.is_repeat => return Err(at.fault("script-alternatives", &[])),
            None => {
                let index = self.new_variable();
                self.body.scope.push(Variable { name, index, its_type: bound, is_mutable });
                index
            }
        };
        let bind = if context.binding == Some(Kind::RefMut) {
            Pattern::BindPlace(index)
        } else {
            Pattern::Bind(index)
        };
        match &syntax.subpat {
            Some((_, inner)) => Ok(Pattern::All(vec![self.part(inner, its_type, context)?, bind])),
            None => Ok(bind),
        }
    }

    fn alternatives(
        &mut self,
        syntax: &syn::PatOr,
        its_type: &Type,
        context: Context,
    ) -> Checked<Pattern> {
        let mut patterns = Vec::<Pattern>::new();
        for case in &syntax.cases {
            let pattern = self.part(
                case,
                its_type,
                Context { is_repeat: context.is_repeat || !patterns.is_empty(), ..context },
            )?;
            if patterns.first().is_some_and(|first| variables_of(first) != variables_of(&pattern)) {
                return Err(Position::of(case).fault("script-alternatives", &[]));
            }
            patterns.push(pattern);
        }
        Ok(Pattern::Either(patterns))
    }

    fn compared(
        &mut self,
        operator: Operator,
        other: &syn::Expr,
        found: &Type,
    ) -> Checked<Pattern> {
        Ok(Pattern::Compare(operator, self.expect(other, found)?.node))
    }

    /// A constant, or a variant with no fields.
    fn named(&mut self, path: &syn::Path, found: &Type) -> Checked<Pattern> {
        if let Meaning::Function(_) | Meaning::Limit(..) = self.meaning(path)? {
            let path = syn::ExprPath { attrs: Vec::new(), qself: None, path: path.clone() };
            return self.compared(Operator::Equal, &path.into(), found);
        }
        let constructor = self.constructor(path, found)?;
        self.check_count(Position::of(path), 0, constructor.variant.fields.len())?;
        Ok(Pattern::Variant(constructor.index, Vec::new()))
    }

    fn constructor(&mut self, path: &syn::Path, found: &Type) -> Checked<Constructor> {
        let Meaning::Constructor(constructor) = self.meaning(path)? else {
            return Err(unsupported(path));
        };
        self.unify(Position::of(path), found, &constructor.its_type)?;
        Ok(constructor)
    }

    /// The parts of a tuple, where a `..` stands for any number of them.
    fn in_order(
        &mut self,
        at: Position,
        variant: usize,
        mut parts: Vec<&Pat>,
        types: &[Type],
        context: Context,
    ) -> Checked<Pattern> {
        let rest = parts.iter().position(|it| matches!(it, Pat::Rest(_)));
        if let Some(rest) = rest {
            parts.remove(rest);
        }
        if rest.is_none() || parts.len() > types.len() {
            self.check_count(at, parts.len(), types.len())?;
        }
        let mut fields = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            let place = if rest.is_some_and(|rest| index >= rest) {
                index + types.len() - parts.len()
            } else {
                index
            };
            fields.push((place, self.part(part, &types[place], context)?));
        }
        Ok(Pattern::Variant(variant, fields))
    }
}

/// A shared reference is its value already.
fn through(reference: Kind, inner: Pattern) -> Pattern {
    if reference == Kind::RefMut { Pattern::Deref(Box::new(inner)) } else { inner }
}

/// How many variables a pattern sets.
fn variables_of(pattern: &Pattern) -> usize {
    match pattern {
        Pattern::Any | Pattern::Compare(..) => 0,
        Pattern::Bind(_) | Pattern::BindPlace(_) => 1,
        Pattern::Deref(inner) => variables_of(inner),
        Pattern::Variant(_, fields) => {
            fields.iter().map(|(_, pattern)| variables_of(pattern)).sum()
        }
        Pattern::All(patterns) => patterns.iter().map(variables_of).sum(),
        Pattern::Either(patterns) => patterns.first().map_or(0, variables_of),
    }
}
