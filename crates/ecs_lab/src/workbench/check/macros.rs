//! `println!`, `vec!`, `matches!` and the few other macros.

use syn::{
    Expr, Token,
    parse::{ParseStream, Parser},
    punctuated::Punctuated,
};

use super::{Checked, Checker, Typed, names::Meaning, pending::Need};
use crate::workbench::{
    fault::{Position, unsupported},
    parse::syntax_fault,
    run::{Value, builtins},
    tree::{Arm, Expression, Node, Pattern, Piece},
    types::{Kind, Type},
};

/// `{:.N}` may ask for no more digits than this.
const MOST_PRECISION: usize = 40;

fn parse<T>(call: &syn::Macro, parser: impl Parser<Output = T>) -> Checked<T> {
    call.parse_body_with(parser)
        .map_err(|error| syntax_fault(Position::of(call), &error.to_string()))
}

fn expressions(call: &syn::Macro) -> Checked<Vec<Expr>> {
    Ok(parse(call, Punctuated::<Expr, Token![,]>::parse_terminated)?.into_iter().collect())
}

impl Checker {
    pub(super) fn macro_call(&mut self, call: &syn::Macro) -> Checked {
        let at = Position::of(call);
        let name = call.path.segments.last().map(|it| it.ident.to_string()).unwrap_or_default();
        match name.as_str() {
            "format" => self.format(at, &expressions(call)?),
            "println" | "eprintln" | "info" | "warn" | "error" => {
                let text = self.format(at, &expressions(call)?)?;
                Ok(Typed::of(Node::builtin(at, builtins::print, vec![text.node]), Type::unit()))
            }
            "panic" | "todo" | "unreachable" => self.panic(at, &name, &expressions(call)?),
            "assert" => {
                let arguments = expressions(call)?;
                let (condition, message) =
                    arguments.split_first().ok_or_else(|| unsupported(call))?;
                let (condition, panic) =
                    (self.expect(condition, &Kind::Bool.plain())?, self.panic(at, &name, message)?);
                Ok(Typed::new(
                    at,
                    Expression::If(condition.node, Node::unit(at), panic.node),
                    Type::unit(),
                ))
            }
            "vec" => {
                let repeated = |input: ParseStream| {
                    Ok((
                        input.parse::<Expr>()?,
                        input.parse::<Token![;]>()?,
                        input.parse::<Expr>()?,
                    ))
                };
                match call.parse_body_with(repeated) {
                    Ok((item, _, count)) => self.repeat(at, &item, &count),
                    Err(_) => self.list(at, expressions(call)?.iter()),
                }
            }
            "matches" => self.matches(at, call),
            _ => Err(at.unsupported(&format!("{name}!"))),
        }
    }

    fn panic(&mut self, at: Position, name: &str, arguments: &[Expr]) -> Checked {
        let message = match arguments {
            [] => self.constant(at, Value::Text(format!("{name}!").into()), Kind::Text),
            _ => self.format(at, arguments)?,
        };
        Ok(Typed::of(Node::builtin(at, builtins::panic, vec![message.node]), Kind::Never.plain()))
    }

    fn matches(&mut self, at: Position, call: &syn::Macro) -> Checked {
        let (value, pattern, guard) = parse(call, |input: ParseStream| {
            let (value, _) = (input.parse::<Expr>()?, input.parse::<Token![,]>()?);
            let pattern = syn::Pat::parse_multi_with_leading_vert(input)?;
            let guard =
                input.parse::<Option<Token![if]>>()?.map(|_| input.parse::<Expr>()).transpose()?;
            input.parse::<Option<Token![,]>>()?;
            Ok((value, pattern, guard))
        })?;
        let (value, outer) = (self.expression(&value, None)?, self.body.scope.len());
        let checked = self.pattern(&pattern, &value.its_type)?;
        let guard = guard.map(|guard| self.guard(&guard, &checked, outer)).transpose()?;
        self.body.scope.truncate(outer);
        let [yes, no] =
            [true, false].map(|answer| self.constant(at, Value::Bool(answer), Kind::Bool).node);
        let arms = vec![
            Arm { pattern: checked, guard, body: yes },
            Arm { pattern: Pattern::Any, guard: None, body: no },
        ];
        Ok(Typed::new(at, Expression::Match(value.node, arms), Kind::Bool.plain()))
    }

    /// `value.to_string()`
    pub(super) fn displayed(&mut self, value: Typed) -> Typed {
        let piece = self.piece(0, &value, false, None);
        Typed::new(
            value.node.at,
            Expression::Format(vec![piece], vec![value.node]),
            Kind::Text.plain(),
        )
    }

    fn piece(
        &mut self,
        index: usize,
        value: &Typed,
        is_debug: bool,
        precision: Option<usize>,
    ) -> Piece {
        let type_index = self.types.len();
        self.types.push(Type::unit());
        self.require(value.node.at, &value.its_type, Need::Printing(type_index, is_debug));
        Piece::Argument { index, type_index, is_debug, precision }
    }

    /// A format string and its arguments: `{}`, `{:?}` and `{:.2}`, with or without a variable's name.
    fn format(&mut self, at: Position, arguments: &[Expr]) -> Checked {
        let template = match arguments.first() {
            None => String::new(),
            Some(Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. })) => text.value(),
            Some(_) => return Err(at.fault("script-format-string", &[])),
        };
        let mut values = Vec::new();
        for argument in arguments.iter().skip(1) {
            if let Expr::Assign(_) = argument {
                return Err(unsupported(argument));
            }
            values.push(self.expression(argument, None)?);
        }
        let (given, mut used) = (values.len(), 0);
        let (mut pieces, mut rest) = (Vec::new(), template.as_str());
        while let Some(brace) = rest.find(['{', '}']) {
            let (text, after) = rest.split_at(brace);
            if after.starts_with("{{") || after.starts_with("}}") {
                pieces.push(Piece::Text(rest[..=brace].to_owned()));
                rest = &after[2..];
                continue;
            }
            let hole = after.strip_prefix('{').and_then(|it| it.split_once('}'));
            let (hole, next) = hole.ok_or_else(|| at.fault("script-format-string", &[]))?;
            let (name, is_debug, precision) =
                read_hole(hole).ok_or_else(|| at.unsupported(&format!("{{{hole:.20}}}")))?;
            let index = if name.is_empty() {
                used += 1;
                self.check_count(at, given.min(used), used)?;
                used - 1
            } else {
                values.push(self.captured(at, name)?);
                values.len() - 1
            };
            pieces.extend([
                Piece::Text(text.to_owned()),
                self.piece(index, &values[index], is_debug, precision),
            ]);
            rest = next;
        }
        self.check_count(at, given, used)?;
        pieces.push(Piece::Text(rest.to_owned()));
        Ok(Typed::new(
            at,
            Expression::Format(pieces, values.into_iter().map(|it| it.node).collect()),
            Kind::Text.plain(),
        ))
    }

    /// The variable or the constant that `{name}` means.
    fn captured(&mut self, at: Position, name: &str) -> Checked {
        match self.plain_meaning(name, true) {
            Some(Meaning::Variable(place)) => self.variable(at, place),
            Some(Meaning::Function(index)) if self.signatures[index].is_constant => {
                self.call_meaning(at, Meaning::Function(index), Vec::new())
            }
            _ => Err(self.unknown_name(at, name)),
        }
    }
}

/// What is between a `{` and its `}`: a name, whether it has a `?`, and a precision.
fn read_hole(hole: &str) -> Option<(&str, bool, Option<usize>)> {
    let (name, style) = hole.split_once(':').unwrap_or((hole, ""));
    let is_a_name = name.chars().all(|c| c.is_alphanumeric() || c == '_')
        && !name.starts_with(char::is_numeric);
    let (style, is_debug) = style.strip_suffix('?').map_or((style, false), |rest| (rest, true));
    let precision = match style.strip_prefix('.') {
        Some(digits) => Some(digits.parse().ok().filter(|&it| it <= MOST_PRECISION)?),
        None => None,
    };
    (is_a_name && (style.is_empty() || precision.is_some())).then_some((name, is_debug, precision))
}
