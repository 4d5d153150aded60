//! Format strings, such as `"{name:>8} has {:.2}"`.

use std::fmt::Alignment;

use super::{calls::check_count, macros::literal_text};
use crate::{
    check::{Checked, Checker, types::Obligation},
    diagnostics::{ErrorKind, Position},
    ir::*,
    syntax::parse_at,
};

/// The values of one `format!`.
struct Values {
    /// Each with its name, if it has one. Those that the string captures are added at the end.
    all: Vec<(Option<String>, Expr)>,
    is_used: Vec<bool>,
    /// How many `{}` have taken the next value.
    next: usize,
    span: proc_macro2::Span,
}

impl Checker<'_> {
    /// Checks the arguments of `format!`: the format string, and then the values.
    pub(super) fn format(&mut self, position: Position, arguments: &[syn::Expr]) -> Checked {
        let (template, span) = match arguments.first() {
            None => (String::new(), proc_macro2::Span::call_site()),
            Some(syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. })) => {
                (text.value(), text.span())
            }
            Some(syn::Expr::Macro(call)) if let Some(text) = literal_text(&call.mac) => {
                (text, call.mac.bang_token.span)
            }
            Some(_) => return Err(ErrorKind::FormatString.at(position)),
        };
        let mut all = Vec::new();
        for argument in arguments.iter().skip(1) {
            all.push(match argument {
                syn::Expr::Assign(named) if let syn::Expr::Path(name) = &*named.left => (
                    name.path.get_ident().map(ToString::to_string),
                    self.expression(&named.right, None)?,
                ),
                _ => (None, self.expression(argument, None)?),
            });
        }
        let mut values = Values { is_used: vec![false; all.len()], all, next: 0, span };

        let mut pieces = Vec::new();
        let mut rest = template.as_str();
        while let Some(brace) = rest.find(['{', '}']) {
            let (text, after) = rest.split_at(brace);
            if after.starts_with("{{") || after.starts_with("}}") {
                pieces.push(FormatPiece::Text(rest[..=brace].to_owned()));
                rest = &after[2..];
                continue;
            }
            let placeholder = after.strip_prefix('{').and_then(|inside| inside.split_once('}'));
            let (placeholder, next) = placeholder.ok_or(ErrorKind::FormatString.at(position))?;
            pieces.push(FormatPiece::Text(text.to_owned()));
            pieces.push(self.placeholder(position, placeholder, &mut values)?);
            rest = next;
        }
        pieces.push(FormatPiece::Text(rest.to_owned()));
        check_count(
            position,
            values.is_used.len(),
            values.is_used.iter().filter(|&&is_used| is_used).count(),
        )?;
        let borrowed = values
            .all
            .into_iter()
            .map(|(_, value)| self.borrow(BorrowKind::Shared, value))
            .collect::<Checked<_>>()?;
        Ok(Expr::new(position, ExprKind::Format(pieces, borrowed), TypeKind::String.into()))
    }

    /// `value.to_string()` becomes `format!("{}", value)`.
    pub(super) fn call_to_string(&mut self, value: Expr) -> Checked {
        let position = value.position;
        let has_display = |ty: &Type| {
            !ty.kind.is_pointer()
                && self
                    .definitions
                    .of(ty.kind)
                    .is_none_or(|definition| definition.has(Trait::Display))
        };
        let value = self.autoderef(value, has_display);
        self.require(position, &value.ty, Obligation::Trait(Trait::Display));
        let piece = FormatPiece::Argument { index: 0, spec: FormatSpec::default() };
        Ok(Expr::new(
            position,
            ExprKind::Format(vec![piece], vec![self.borrow(BorrowKind::Shared, value)?]),
            TypeKind::String.into(),
        ))
    }

    /// Checks what is between a `{` and its `}`.
    fn placeholder(
        &mut self,
        position: Position,
        placeholder: &str,
        values: &mut Values,
    ) -> Checked<FormatPiece> {
        let invalid =
            || ErrorKind::Placeholder { text: format!("{{{placeholder:.20}}}") }.at(position);
        let (name, mut rest) = placeholder.split_once(':').unwrap_or((placeholder, ""));
        let mut spec = FormatSpec::default();
        let alignment = |letter| {
            [('<', Alignment::Left), ('^', Alignment::Center), ('>', Alignment::Right)]
                .into_iter()
                .find(|(known, _)| *known == letter)
        };
        if let Some((offset, (_, align))) = rest
            .char_indices()
            .take(2)
            .filter_map(|(offset, letter)| Some((offset, alignment(letter)?)))
            .last()
        {
            spec.fill = rest[..offset].chars().next();
            spec.align = Some(align);
            rest = &rest[offset + 1..];
        }
        let mut take = |flag: char| {
            rest.strip_prefix(flag)
                .filter(|after| !after.starts_with('$'))
                .inspect(|after| rest = after)
                .is_some()
        };
        spec.has_plus = take('+');
        spec.is_alternate = take('#');
        spec.has_zeros = take('0');
        use FormatStyle::*;
        let is_debug = rest.ends_with('?');
        // `{:x?}` is `{:x}` for a value that has integers somewhere inside it.
        if rest.ends_with("x?") || rest.ends_with("X?") {
            rest = &rest[..rest.len() - 1];
        }
        let styles = [
            ('?', Debug),
            ('b', Binary),
            ('o', Octal),
            ('x', LowerHex),
            ('X', UpperHex),
            ('e', Exponent),
            ('E', UpperExponent),
        ];
        if let Some((letter, style)) =
            styles.into_iter().find(|(letter, _)| rest.ends_with(*letter))
        {
            spec.style = style;
            rest = &rest[..rest.len() - letter.len_utf8()];
        }
        let (width, precision) = rest.split_once('.').unwrap_or((rest, ""));
        for (text, count) in [(width, &mut spec.width), (precision, &mut spec.precision)] {
            *count = match (text.parse(), text.strip_suffix('$').or((text == "*").then_some(""))) {
                _ if text.is_empty() => None,
                (Ok(number), _) => Some(FormatCount::Written(number)),
                (_, Some(name)) => {
                    let index = self.value_index(position, name, values)?.ok_or_else(invalid)?;
                    self.unify(
                        position,
                        &self.body.inference.without_references(&values.all[index].1.ty),
                        &Type::usize(),
                    )?;
                    Some(FormatCount::Argument(index))
                }
                _ => return Err(invalid()),
            };
        }
        let index = self.value_index(position, name.trim(), values)?.ok_or_else(invalid)?;
        let value = &values.all[index].1;
        self.require(
            value.position,
            &value.ty,
            Obligation::Trait(if is_debug { Trait::Debug } else { Trait::Display }),
        );
        Ok(FormatPiece::Argument { index, spec })
    }

    /// Finds the value that a name or a number stands for, or with neither the next one.
    fn value_index(
        &mut self,
        position: Position,
        name: &str,
        values: &mut Values,
    ) -> Checked<Option<usize>> {
        let index = if name.is_empty() {
            values.next += 1;
            values.next - 1
        } else if let Ok(number) = name.parse() {
            number
        } else if let Some(index) =
            values.all.iter().position(|(known, _)| known.as_deref() == Some(name))
        {
            index
        } else {
            let Some(path) = parse_at::<syn::ExprPath>(name, values.span)
                .filter(|name| name.path.get_ident().is_some())
            else {
                return Ok(None);
            };
            values.all.push((Some(name.to_owned()), self.path(position, &path, None)?));
            return Ok(Some(values.all.len() - 1));
        };
        match values.is_used.get_mut(index) {
            Some(is_used) => *is_used = true,
            None if name.is_empty() || name.parse::<usize>().is_ok() => {
                check_count(position, values.is_used.len(), index.saturating_add(1))?
            }
            None => {}
        }
        Ok(Some(index))
    }
}
