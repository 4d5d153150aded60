//! `println!`, `vec!`, `matches!` and the other macros.

use quote::ToTokens;
use syn::{
    Token,
    parse::{ParseStream, Parser},
    punctuated::Punctuated,
    spanned::Spanned,
};

use super::{Argument, bool_literal};
use crate::{
    check::{Checked, Checker, types::Obligation},
    diagnostics::{ErrorKind, Position},
    ir::*,
    syntax::{find_csharp, last_name, unsupported},
};

fn parse_body<T>(call: &syn::Macro, parser: impl Parser<Output = T>) -> Checked<T> {
    call.parse_body_with(parser).map_err(|cause| {
        let position = Position::of(&call.path);
        find_csharp(call.tokens.clone(), position.line)
            .unwrap_or_else(|| ErrorKind::Syntax { cause: cause.to_string() }.at(position))
    })
}

fn parse_arguments(call: &syn::Macro) -> Checked<Vec<syn::Expr>> {
    Ok(Vec::from_iter(parse_body(call, Punctuated::<syn::Expr, Token![,]>::parse_terminated)?))
}

/// Returns the text that a `concat!` of literals or a `stringify!` stands for.
pub fn literal_text(call: &syn::Macro) -> Option<String> {
    if call.path.is_ident("stringify") {
        return Some(call.tokens.to_string());
    }
    let parts = parse_arguments(call).ok().filter(|_| call.path.is_ident("concat"))?;
    let text_of = |part: &syn::Expr| match part {
        syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. }) => Some(text.value()),
        syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Char(letter), .. }) => {
            Some(letter.value().into())
        }
        syn::Expr::Lit(other) => Some(other.to_token_stream().to_string()),
        _ => None,
    };
    parts.iter().map(text_of).collect()
}

impl Checker<'_> {
    pub(super) fn macro_call(&mut self, call: &syn::Macro, hint: Option<&Type>) -> Checked {
        let position = Position::of(&call.path);
        let name = last_name(&call.path);
        match name.as_str() {
            "vec" => return self.vec_macro(position, call, hint),
            "matches" => return self.matches_macro(position, call),
            _ if let Some(text) = literal_text(call) => {
                return Ok(Expr::new(
                    position,
                    ExprKind::Literal(Literal::String(text)),
                    Type::str_reference(),
                ));
            }
            _ => {}
        }
        let refusal = ErrorKind::unsupported(format!("{name}!")).at(position);
        let arguments = parse_arguments(call);
        match name.trim_start_matches("debug_") {
            "format" | "format_args" => self.format(position, &arguments?),
            "print" | "eprint" => self.print(position, "print", &arguments?),
            "println" | "eprintln" | "info" | "warn" | "error" => {
                self.print(position, "println", &arguments?)
            }
            // Bevy's log leaves these out unless it is asked for them.
            "debug" | "trace" => {
                let never_run = self.print(position, "println", &arguments?)?;
                Ok(Expr::new(
                    position,
                    ExprKind::If(bool_literal(position, false), never_run, Expr::unit(position)),
                    Type::unit(),
                ))
            }
            "write" | "writeln" => {
                let arguments = arguments?;
                let (target, message) = arguments.split_first().ok_or_else(|| unsupported(call))?;
                let target = self.expression(target, None)?;
                if self.autoderef_steps(&target.ty)?.iter().any(|ty| ty.kind == TypeKind::String) {
                    self.require_import(position, "fmt", "Write");
                }
                let mut text = self.format(position, message)?;
                if let ("writeln", ExprKind::Format(pieces, _)) = (name.as_str(), &mut *text.kind) {
                    pieces.push(FormatPiece::Text("\n".to_owned()));
                }
                let text = self.borrow(BorrowKind::Shared, text)?;
                self.call_method(
                    position,
                    target,
                    "write_str",
                    &[],
                    vec![Argument::Checked(text)],
                    None,
                )
            }
            "panic" | "todo" | "unreachable" | "unimplemented" => {
                self.panic(position, &name, &arguments?)
            }
            "assert" | "assert_eq" | "assert_ne" => self
                .assertion(position, &name, &arguments?)
                .and_then(|test| test.ok_or_else(|| unsupported(call))),
            "dbg" if let Ok([value]) = arguments.as_deref() => {
                self.debug_macro(position, value, hint)
            }
            "children" => {
                let bundles = self.tuple(position, &Vec::from_iter(&arguments?), None)?;
                Ok(Expr { ty: TypeKind::SpawnChildren.of([bundles.ty.clone()]), ..bundles })
            }
            _ => Err(refusal),
        }
    }

    fn print(&mut self, position: Position, function: &str, message: &[syn::Expr]) -> Checked {
        let text = self.format(position, message)?;
        self.call_macro_function(position, function, &[], vec![text])
    }

    /// `dbg!(value)` becomes `{ let kept = value; println!("[1:1] value = {kept:#?}"); kept }`.
    fn debug_macro(
        &mut self,
        position: Position,
        syntax: &syn::Expr,
        hint: Option<&Type>,
    ) -> Checked {
        let value = self.expression(syntax, hint)?;
        let ty = value.ty.clone();
        self.require(position, &ty, Obligation::Trait(Trait::Debug));
        let (keep, kept) = self.body.keep(value);
        let source = syntax.span().source_text().unwrap_or_default();
        let spec =
            FormatSpec { style: FormatStyle::Debug, is_alternate: true, ..FormatSpec::default() };
        let pieces = vec![
            FormatPiece::Text(format!("[{}:{}] {source} = ", position.line, position.column)),
            FormatPiece::Argument { index: 0, spec },
        ];
        let shown = self.borrow(BorrowKind::Shared, self.body.variable(position, kept))?;
        let text =
            Expr::new(position, ExprKind::Format(pieces, vec![shown]), TypeKind::String.into());
        let print = self.call_macro_function(position, "println", &[], vec![text])?;
        Ok(Expr::new(
            position,
            ExprKind::Block(vec![keep, print, self.body.variable(position, kept)]),
            ty,
        ))
    }

    fn panic(&mut self, position: Position, macro_name: &str, message: &[syn::Expr]) -> Checked {
        let message = match message {
            [] => Expr::new(
                position,
                ExprKind::Literal(Literal::String(format!("{macro_name}!"))),
                TypeKind::String.into(),
            ),
            _ => self.format(position, message)?,
        };
        Ok(Expr {
            ty: Type::never(),
            ..self.call_macro_function(position, "panic", &[], vec![message])?
        })
    }

    /// Returns `None` if there are too few arguments.
    fn assertion(
        &mut self,
        position: Position,
        name: &str,
        arguments: &[syn::Expr],
    ) -> Checked<Option<Expr>> {
        let (condition, message) = match arguments {
            [condition, message @ ..] if name.ends_with("assert") => {
                (self.expect(condition, &Type::bool())?, message)
            }
            [left, right, message @ ..] => {
                let left = self.expression(left, None)?;
                let right = self.expression(right, None)?;
                (
                    self.comparison(
                        position,
                        if name.ends_with("eq") { Comparison::Equal } else { Comparison::NotEqual },
                        left,
                        right,
                    )?,
                    message,
                )
            }
            _ => return Ok(None),
        };
        let panic = self.panic(position, name, message)?;
        Ok(Some(Expr::new(
            position,
            ExprKind::If(condition, Expr::unit(position), panic),
            Type::unit(),
        )))
    }

    fn vec_macro(&mut self, position: Position, call: &syn::Macro, hint: Option<&Type>) -> Checked {
        let item_and_count = |input: ParseStream| {
            let item = input.parse()?;
            input.parse::<Token![;]>()?;
            Ok((item, input.parse()?))
        };
        match call.parse_body_with(item_and_count) {
            Ok((item, count)) => self.repeat(position, TypeKind::Vec, &item, &count, hint),
            Err(_) => {
                self.list(position, TypeKind::Vec, &Vec::from_iter(&parse_arguments(call)?), hint)
            }
        }
    }

    /// `matches!(value, pattern)` becomes `match value { pattern => true, _ => false }`.
    fn matches_macro(&mut self, position: Position, call: &syn::Macro) -> Checked {
        let (value, pattern, guard) = parse_body(call, |input: ParseStream| {
            let value: syn::Expr = input.parse()?;
            input.parse::<Token![,]>()?;
            let pattern = syn::Pat::parse_multi_with_leading_vert(input)?;
            let has_guard = input.parse::<Option<Token![if]>>()?.is_some();
            let guard = if has_guard { Some(input.parse::<syn::Expr>()?) } else { None };
            input.parse::<Option<Token![,]>>()?;
            Ok((value, pattern, guard))
        })?;
        let value = self.expression(&value, None)?;
        let matching =
            self.arm(&pattern, guard.as_ref(), &value.ty, |_| Ok(bool_literal(position, true)))?;
        let arms = vec![
            matching,
            Arm { pattern: Pattern::Wildcard, guard: None, body: bool_literal(position, false) },
        ];
        Ok(Expr::new(position, ExprKind::Match(value, arms), Type::bool()))
    }
}
