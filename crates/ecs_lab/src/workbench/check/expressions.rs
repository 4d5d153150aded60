//! Literals, operators and the values that are made of other values.

use syn::{BinOp, Expr};

use super::{
    Access, Checked, Checker, Typed, inference::Class, names::Meaning, pending::Need,
    places::member_name,
};
use crate::workbench::{
    fault::{Position, unknown, unsupported},
    run::{Operator, Value, builtins},
    tree::{Expression, Node},
    types::{IntKind, Kind, Type},
};

impl Checker {
    /// Checks an expression that must be of the type `expected`.
    pub(super) fn expect(&mut self, syntax: &Expr, expected: &Type) -> Checked {
        let value = self.expression(syntax, Some(expected))?;
        self.coerce(value, expected)
    }

    /// `hint` is the type that it is probably meant to have, from which a closure learns its own.
    pub(super) fn expression(&mut self, syntax: &Expr, hint: Option<&Type>) -> Checked {
        let at = Position::of(syntax);
        let value = match syntax {
            // `#[cfg(…)]` is all that Rust allows before an expression.
            _ if starts_with_attribute(syntax) => Err(unsupported(syntax)),
            Expr::Paren(it) => self.expression(&it.expr, hint),
            Expr::Lit(it) => self.literal(&it.lit, false),
            Expr::Path(it) if it.qself.is_none() => self.path(&it.path, hint),
            Expr::Field(it) => self.field(it),
            Expr::Index(it) => self.index(it),
            Expr::Reference(it) => self.reference(it),
            Expr::Unary(it) => self.unary(it),
            Expr::Binary(it) => self.binary(it),
            Expr::Assign(it) => self.assign(at, &it.left, None, &it.right),
            Expr::Cast(it) => self.cast(it),
            Expr::Range(it) => self.range(it),
            Expr::Tuple(it) => self.tuple(it, hint),
            Expr::Array(it) => self.list(at, it.elems.iter()),
            Expr::Repeat(it) => self.repeat(at, &it.expr, &it.len),
            Expr::Struct(it) if it.qself.is_none() => self.structure(it),
            Expr::Call(it) => self.call(it),
            Expr::MethodCall(it) => self.method_call(it, hint),
            Expr::Closure(it) => self.closure(it, hint),
            Expr::Macro(it) => self.macro_call(&it.mac),
            _ => self.control(syntax, hint),
        }?;
        self.body
            .inference
            .resolve(&value.its_type)
            .ok_or_else(|| at.fault("script-too-deep", &[]))?;
        self.require(at, &value.its_type, Need::Nothing);
        Ok(value)
    }

    pub(super) fn literal(&mut self, literal: &syn::Lit, is_negative: bool) -> Checked {
        let at = Position::of(literal);
        let (digits, suffix, class) = match literal {
            syn::Lit::Bool(it) => return Ok(self.constant(at, Value::Bool(it.value), Kind::Bool)),
            syn::Lit::Str(it) => {
                return Ok(self.constant(at, Value::Text(it.value().into()), Kind::Text));
            }
            syn::Lit::Int(it) if !it.suffix().starts_with('f') => {
                (it.base10_digits(), it.suffix(), Class::Int)
            }
            syn::Lit::Int(it) => (it.base10_digits(), it.suffix(), Class::Float),
            syn::Lit::Float(it) => (it.base10_digits(), it.suffix(), Class::Float),
            _ => return Err(unsupported(literal)),
        };
        let its_type = match Kind::named(suffix).filter(|it| class.has(it.0)) {
            Some((kind, _)) => kind.plain(),
            None if suffix.is_empty() => self.body.inference.fresh(class),
            None => return Err(unsupported(literal)),
        };
        let digits = if is_negative { format!("-{digits}") } else { digits.to_owned() };
        Ok(self.later(at, its_type, |index| match class {
            Class::Int => Need::Int(index, digits.parse().unwrap_or(i128::MAX)),
            _ => Need::Float(index, digits),
        }))
    }

    fn path(&mut self, path: &syn::Path, hint: Option<&Type>) -> Checked {
        let at = Position::of(path);
        match self.meaning(path)? {
            Meaning::Variable(place) => self.variable(at, place),
            Meaning::Limit(number, kind) => {
                Ok(self.constant(at, Value::Int(number, kind), Kind::Int(kind)))
            }
            Meaning::Constructor(it) if it.variant.fields.is_empty() => {
                Ok(Typed::of(Node::make(at, it.index, []), it.its_type))
            }
            Meaning::Function(index) if self.signatures[index].is_constant => {
                self.call_meaning(at, Meaning::Function(index), Vec::new())
            }
            meaning => {
                match hint.map(|it| self.shallow(it)).filter(|it| it.kind == Kind::Closure) {
                    Some(closure) => self.as_closure(at, meaning, &closure),
                    None => {
                        let name =
                            path.segments.last().map(|it| it.ident.to_string()).unwrap_or_default();
                        let parameter = self
                            .how_to_ask_for(&name)
                            .ok_or_else(|| at.fault("script-not-called", &[("name", &name)]))?;
                        Err(at.fault(
                            "script-never-asked",
                            &[("name", &name), ("parameter", &parameter)],
                        ))
                    }
                }
            }
        }
    }

    pub(super) fn variable(&self, at: Position, place: usize) -> Checked {
        let variable = &self.body.scope[place];
        // A `move` closure would have a copy, which here it does not.
        if variable.is_mutable && place < self.body.moved {
            return Err(at.unsupported(&format!("move |…| {}", variable.name)));
        }
        let access = if variable.is_mutable {
            Access::Mutable
        } else {
            Access::NotMut(variable.name.clone())
        };
        Ok(Typed {
            access,
            ..Typed::new(at, Expression::Variable(variable.index), variable.its_type.clone())
        })
    }

    fn reference(&mut self, syntax: &syn::ExprReference) -> Checked {
        let value = self.expression(&syntax.expr, None)?;
        if matches!(self.shallow(&value.its_type).kind, Kind::Iterator | Kind::Closure) {
            return Err(unsupported(syntax));
        }
        self.borrow(value, syntax.mutability.is_some())
    }

    /// An operand of arithmetic, which Rust also takes behind one `&`.
    fn operand(&mut self, syntax: &Expr) -> Checked {
        let value = self.expression(syntax, None)?;
        let its_type = self.shallow(&value.its_type);
        Ok(if its_type.kind == Kind::Ref { Typed::of(value.node, its_type.inner()) } else { value })
    }

    /// Requires a number of this class, for the operator `what`.
    fn check_class(&mut self, value: &Typed, class: Class, what: &'static str) -> Checked<()> {
        let (number, found) = (self.body.inference.fresh(class), self.shallow(&value.its_type));
        if self.body.inference.unify(&found, &number) || found.kind == Kind::Never {
            Ok(())
        } else if found.kind.is_pointer() && class.has(self.shallow(&found.inner()).kind) {
            Err(self.mismatch(value.node.at, &found, &found.inner()))
        } else {
            Err(value
                .node
                .at
                .fault("script-lacks", &[("name", &self.show(&found)), ("what", what)]))
        }
    }

    fn unary(&mut self, syntax: &syn::ExprUnary) -> Checked {
        let at = Position::of(syntax);
        match (syntax.op, &*syntax.expr) {
            (syn::UnOp::Deref(_), inner) => {
                let pointer = self.expression(inner, None)?;
                self.deref(pointer).map_err(|it| {
                    at.fault("script-not-a-pointer", &[("name", &self.show(&it.its_type))])
                })
            }
            // As one literal, so that `-128` is an `i8` although `128` is none.
            (
                syn::UnOp::Neg(_),
                Expr::Lit(syn::ExprLit {
                    lit: lit @ (syn::Lit::Int(_) | syn::Lit::Float(_)), ..
                }),
            ) => self.literal(lit, true),
            (syn::UnOp::Neg(_), inner) => {
                let value = self.operand(inner)?;
                self.check_class(&value, Class::Number, "-")?;
                self.require(at, &value.its_type, Need::Sign);
                Ok(Typed::of(Node::builtin(at, builtins::negate, vec![value.node]), value.its_type))
            }
            (_, inner) => {
                let value = self.operand(inner)?;
                if self.shallow(&value.its_type).kind != Kind::Bool {
                    self.check_class(&value, Class::Int, "!")?;
                }
                Ok(Typed::of(Node::builtin(at, builtins::not, vec![value.node]), value.its_type))
            }
        }
    }

    fn binary(&mut self, syntax: &syn::ExprBinary) -> Checked {
        let (at, truth) = (Position::of(&syntax.op), Kind::Bool.plain());
        if let BinOp::And(_) | BinOp::Or(_) = syntax.op {
            let (left, right) =
                (self.expect(&syntax.left, &truth)?.node, self.expect(&syntax.right, &truth)?.node);
            let is_or = matches!(syntax.op, BinOp::Or(_));
            let settled = self.constant(at, Value::Bool(is_or), Kind::Bool).node;
            let (then, otherwise) = if is_or { (settled, right) } else { (right, settled) };
            return Ok(Typed::new(left.at, Expression::If(left, then, otherwise), truth));
        }
        let (operator, symbol, assigns) =
            operator(syntax.op).ok_or_else(|| unsupported(&syntax.op))?;
        if assigns {
            return self.assign(at, &syntax.left, Some((operator, symbol)), &syntax.right);
        }
        if operator.is_comparison() {
            let left = self.expression(&syntax.left, None)?;
            let right = self.expression(&syntax.right, Some(&left.its_type))?;
            return self.comparison(at, operator, left, right);
        }
        let (left, right) = (self.operand(&syntax.left)?, self.operand(&syntax.right)?);
        self.arithmetic(operator, symbol, &left, &right)?;
        Ok(Typed::new(at, Expression::Binary(operator, left.node, right.node), left.its_type))
    }

    pub(super) fn comparison(
        &mut self,
        at: Position,
        operator: Operator,
        mut left: Typed,
        mut right: Typed,
    ) -> Checked {
        // Rust compares any two references by what they point at.
        let is_reference = |checker: &Self, it: &Typed| {
            matches!(checker.shallow(&it.its_type).kind, Kind::Ref | Kind::RefMut)
        };
        let is_text = |checker: &Self, it: &Typed| checker.shallow(&it.its_type).kind == Kind::Text;
        while (is_reference(self, &left) && is_reference(self, &right))
            || (is_reference(self, &left) && is_text(self, &right))
        {
            left = self.deref(left).unwrap_or_else(|same| same);
            right = self.deref(right).unwrap_or_else(|same| same);
        }
        if self.shallow(&left.its_type).kind == Kind::State {
            left = self.deref(left).unwrap_or_else(|same| same);
        }
        self.unify(left.node.at, &left.its_type, &right.its_type)?;
        let is_equality = matches!(operator, Operator::Equal | Operator::NotEqual);
        self.require(at, &left.its_type, if is_equality { Need::Equality } else { Need::Order });
        Ok(Typed::new(at, Expression::Binary(operator, left.node, right.node), Kind::Bool.plain()))
    }

    fn arithmetic(
        &mut self,
        operator: Operator,
        symbol: &'static str,
        left: &Typed,
        right: &Typed,
    ) -> Checked<()> {
        use Operator::*;
        let is_logic = matches!(operator, BitAnd | BitOr | BitXor)
            && self.shallow(&left.its_type).kind == Kind::Bool;
        if !is_logic {
            let class = if matches!(operator, Add | Subtract | Multiply | Divide | Remainder) {
                Class::Number
            } else {
                Class::Int
            };
            self.check_class(left, class, symbol)?;
            self.check_class(right, class, symbol)?;
        }
        if matches!(operator, ShiftLeft | ShiftRight) {
            return Ok(());
        }
        self.unify(right.node.at, &right.its_type, &left.its_type)
    }

    fn assign(
        &mut self,
        at: Position,
        left: &Expr,
        operator: Option<(Operator, &'static str)>,
        right: &Expr,
    ) -> Checked {
        let target = self.expression(left, None)?;
        let is_lazy = matches!(self.shallow(&target.its_type).kind, Kind::Iterator | Kind::Closure);
        if is_lazy || matches!(target.access, Access::Temporary) {
            return Err(Position::of(left).unsupported("… = …"));
        }
        let expression = if let Some((operator, symbol)) = operator {
            let value = self.operand(right)?;
            self.arithmetic(operator, symbol, &target, &value)?;
            self.check_mutable(&target)?;
            Expression::Update(operator, target.node, value.node)
        } else {
            let value = self.expect(right, &target.its_type)?;
            self.check_mutable(&target)?;
            // This keeps an iterator out of a variable whose type is not known yet.
            self.require(at, &Kind::Tuple.of([target.its_type]), Need::Nothing);
            Expression::Assign(target.node, value.node)
        };
        Ok(Typed::new(at, expression, Type::unit()))
    }

    fn cast(&mut self, syntax: &syn::ExprCast) -> Checked {
        let (mut value, target) = (self.expression(&syntax.expr, None)?, self.resolve(&syntax.ty)?);
        // Rust gives a literal the type that it is cast to, if it can have that.
        if is_literal(&syntax.expr) && self.body.inference.class(&value.its_type).has(target.kind) {
            self.body.inference.unify(&value.its_type, &target);
        }
        if let Kind::Named(index) = self.shallow(&value.its_type).kind
            && let Some(function) = self.definitions.host_function(index, "as")
        {
            value =
                self.call_meaning(value.node.at, Meaning::Host(function), vec![value.into()])?;
        }
        Ok(self.convert(value, target, false))
    }

    /// `as`, or with `is_lossless`, `from` and `into`.
    pub(super) fn convert(&mut self, value: Typed, target: Type, is_lossless: bool) -> Typed {
        let at = value.node.at;
        self.require(at, &target, Need::Cast(value.its_type, is_lossless));
        let example = self.later(at, target.clone(), Need::Default);
        Typed::of(Node::builtin(at, builtins::convert, vec![value.node, example.node]), target)
    }

    fn range(&mut self, syntax: &syn::ExprRange) -> Checked {
        let (Some(start), Some(end)) = (&syntax.start, &syntax.end) else {
            return Err(unsupported(syntax));
        };
        let number = self.body.inference.fresh(Class::Number);
        let ends = [self.expect(start, &number)?.node, self.expect(end, &number)?.node];
        let includes_end = matches!(syntax.limits, syn::RangeLimits::Closed(_));
        Ok(Typed::of(
            Node::make(Position::of(syntax), includes_end.into(), ends),
            Kind::Range.of([number]),
        ))
    }

    fn tuple(&mut self, syntax: &syn::ExprTuple, hint: Option<&Type>) -> Checked {
        let hints = hint.map_or_else(Type::unit, |it| self.shallow(it)).arguments;
        let (mut nodes, mut types) = (Vec::new(), Vec::new());
        for (index, element) in syntax.elems.iter().enumerate() {
            let element = self.expression(element, hints.get(index))?;
            nodes.push(element.node);
            types.push(element.its_type);
        }
        Ok(Typed::of(Node::make(Position::of(syntax), 0, nodes), Kind::Tuple.of(types)))
    }

    pub(super) fn list<'e>(
        &mut self,
        at: Position,
        elements: impl Iterator<Item = &'e Expr>,
    ) -> Checked {
        let item = self.fresh();
        let nodes = elements
            .map(|element| Ok(self.expect(element, &item)?.node))
            .collect::<Checked<Vec<_>>>()?;
        Ok(Typed::of(Node::make(at, 0, nodes), Kind::List(None).of([item])))
    }

    pub(super) fn repeat(&mut self, at: Position, item: &Expr, count: &Expr) -> Checked {
        let (item, count) =
            (self.expression(item, None)?, self.expect(count, &Kind::Int(IntKind::USIZE).plain())?);
        Ok(Typed::of(
            Node::builtin(at, builtins::repeat, vec![item.node, count.node]),
            Kind::List(None).of([item.its_type]),
        ))
    }

    fn structure(&mut self, syntax: &syn::ExprStruct) -> Checked {
        let at = Position::of(syntax);
        let Meaning::Constructor(constructor) = self.meaning(&syntax.path)? else {
            return Err(unsupported(&syntax.path));
        };
        let (variant, mut fields) = (&constructor.variant, Vec::<(usize, Node)>::new());
        for field in &syntax.fields {
            super::items::check_attributes(&field.attrs)?;
            let (name, at) = (member_name(&field.member), Position::of(&field.member));
            let index = variant
                .field_names()
                .position(|it| it == name)
                .ok_or_else(|| unknown(at, &name, variant.field_names()))?;
            if fields.iter().any(|it| it.0 == index) {
                return Err(at.fault("script-twice", &[("name", &name)]));
            }
            fields.push((index, self.expect(&field.expr, &variant.fields[index].1)?.node));
        }
        let is_struct = matches!(constructor.its_type.kind, Kind::Named(it) if !self.definitions.get(it).is_enum);
        let base = match &syntax.rest {
            Some(base) if is_struct => Some(self.expect(base, &constructor.its_type)?.node),
            _ => None,
        };
        let missing = (0..variant.fields.len())
            .find(|index| base.is_none() && !fields.iter().any(|it| it.0 == *index));
        if let Some(index) = missing {
            return Err(at.fault("script-missing-field", &[("name", &variant.fields[index].0)]));
        }
        Ok(Typed::new(
            at,
            Expression::Make { variant: constructor.index, fields, base },
            constructor.its_type,
        ))
    }
}

fn starts_with_attribute(syntax: &Expr) -> bool {
    let tokens = quote::ToTokens::to_token_stream(syntax);
    matches!(tokens.into_iter().next(), Some(proc_macro2::TokenTree::Punct(it)) if it.as_char() == '#')
}

fn is_literal(syntax: &Expr) -> bool {
    match syntax {
        Expr::Paren(syn::ExprParen { expr, .. }) | Expr::Unary(syn::ExprUnary { expr, .. }) => {
            is_literal(expr)
        }
        _ => matches!(syntax, Expr::Lit(_)),
    }
}

/// The operator, how it is written, and whether it also assigns.
fn operator(syntax: BinOp) -> Option<(Operator, &'static str, bool)> {
    use Operator::*;
    let all = [
        (Equal, "=="),
        (NotEqual, "!="),
        (AtMost, "<="),
        (AtLeast, ">="),
        (Less, "<"),
        (Greater, ">"),
        (Add, "+"),
        (Subtract, "-"),
        (Multiply, "*"),
        (Divide, "/"),
        (Remainder, "%"),
        (BitAnd, "&"),
        (BitOr, "|"),
        (BitXor, "^"),
        (ShiftLeft, "<<"),
        (ShiftRight, ">>"),
    ];
    let written = quote::ToTokens::to_token_stream(&syntax).to_string();
    let find = |text: &str, assigns| {
        all.iter().find(|it| it.1 == text).map(|&(operator, symbol)| (operator, symbol, assigns))
    };
    find(&written, false).or_else(|| find(written.strip_suffix('=')?, true))
}
