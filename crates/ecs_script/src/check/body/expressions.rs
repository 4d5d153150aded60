//! Expressions: the dispatch on their syntax, literals, and values that are built of other values.

use super::Target;
use crate::{
    check::{Checked, Checker, names::Resolution, types::Obligation},
    diagnostics::{ErrorKind, Position},
    ir::*,
    syntax::{
        attributes_of, check_attributes, csharp_advice, last_name, member_name, start_of,
        unsupported,
    },
};

impl Checker<'_> {
    /// Checks an expression that must have the type `expected`.
    pub fn expect(&mut self, syntax: &syn::Expr, expected: &Type) -> Checked {
        let value = self.expression(syntax, Some(expected))?;
        self.coerce(value, expected)
    }

    /// Checks any expression. `hint` is the type that it is probably meant to have, from which a
    /// closure learns the types of its parameters.
    pub fn expression(&mut self, syntax: &syn::Expr, hint: Option<&Type>) -> Checked {
        use syn::Expr as Syntax;
        check_attributes(attributes_of(syntax))?;
        let position = start_of(syntax);
        let value = match syntax {
            Syntax::Paren(paren) => self.expression(&paren.expr, hint),
            Syntax::Lit(syn::ExprLit { lit: syn::Lit::ByteStr(text), .. }) => {
                self.byte_string(position, &text.value())
            }
            Syntax::Const(constant) => self.expression(
                &syn::ExprBlock { attrs: Vec::new(), label: None, block: constant.block.clone() }
                    .into(),
                hint,
            ),
            Syntax::Lit(literal) => self.literal(&literal.lit, ""),
            Syntax::Path(path) => self.path(position, path, hint),
            Syntax::Field(field) => self.field(field),
            Syntax::Index(index) => self.index(index),
            Syntax::Reference(reference) => self.reference(reference, hint),
            Syntax::Unary(unary) => self.unary(position, unary),
            Syntax::Binary(binary) => self.binary(binary),
            Syntax::Assign(assign) => self.assign(position, &assign.left, &assign.right),
            Syntax::Cast(cast) => self.cast(cast),
            Syntax::Range(range) => self.range(position, range),
            Syntax::Tuple(tuple) => self.tuple(position, &Vec::from_iter(&tuple.elems), hint),
            Syntax::Array(array) => self.list(
                position,
                TypeKind::Array(Some(array.elems.len())),
                &Vec::from_iter(&array.elems),
                hint,
            ),
            Syntax::Repeat(repeat) => {
                let kind = TypeKind::Array(self.array_length(&repeat.len));
                self.repeat(position, kind, &repeat.expr, &repeat.len, hint)
            }
            Syntax::Struct(literal) if literal.qself.is_none() => {
                self.struct_literal(position, literal)
            }
            Syntax::Call(call) => self.call(call, hint),
            Syntax::MethodCall(call) => self.method_call(call, hint),
            Syntax::Closure(closure) => self.closure(closure, hint),
            Syntax::Macro(call) => self.macro_call(&call.mac, hint),
            _ => self.control_flow(position, syntax, hint),
        }?;
        self.body
            .inference
            .resolve(&value.ty)
            .map(|_| value)
            .ok_or_else(|| ErrorKind::TooComplex.at(position))
    }

    /// Checks a literal. `sign` is the `-` before a negative number, and is otherwise empty.
    pub(super) fn literal(&mut self, literal: &syn::Lit, sign: &str) -> Checked {
        let position = literal.span().into();
        let of = |literal, ty| Ok(Expr::new(position, ExprKind::Literal(literal), ty));
        let (digits, class) = match literal {
            syn::Lit::Bool(truth) => return of(Literal::Bool(truth.value), Type::bool()),
            syn::Lit::Char(letter) => {
                return of(Literal::Char(letter.value()), TypeKind::Char.into());
            }
            syn::Lit::Byte(byte) => {
                return of(
                    Literal::Number(byte.value().to_string()),
                    TypeKind::Int(IntType::U8).into(),
                );
            }
            syn::Lit::Str(text) => return of(Literal::String(text.value()), Type::str_reference()),
            syn::Lit::Int(int) if int.suffix().starts_with('f') => {
                (int.base10_digits(), TypeClass::Float)
            }
            syn::Lit::Int(int) => (int.base10_digits(), TypeClass::Int),
            syn::Lit::Float(float) => (float.base10_digits(), TypeClass::Float),
            _ => return Err(unsupported(literal)),
        };
        let ty = match TypeKind::primitive(literal.suffix()) {
            Some(kind) if class.contains(kind) => kind.into(),
            _ if literal.suffix() == "f"
                && let Some(advice) = csharp_advice("1.5f") =>
            {
                return Err(advice.at(position));
            }
            _ if literal.suffix().is_empty() => self.body.inference.fresh(class),
            _ => return Err(unsupported(literal)),
        };
        of(Literal::Number(format!("{sign}{digits}")), ty)
    }

    /// `b"ab"` becomes `&[97, 98]`.
    fn byte_string(&mut self, position: Position, bytes: &[u8]) -> Checked {
        let byte = Type::from(TypeKind::Int(IntType::U8));
        let items = bytes
            .iter()
            .map(|number| {
                Expr::new(
                    position,
                    ExprKind::Literal(Literal::Number(number.to_string())),
                    byte.clone(),
                )
            })
            .collect();
        self.borrow(
            BorrowKind::Shared,
            Expr::new(
                position,
                ExprKind::List(items),
                TypeKind::Array(Some(bytes.len())).of([byte]),
            ),
        )
    }

    pub(super) fn path(
        &mut self,
        position: Position,
        path: &syn::ExprPath,
        hint: Option<&Type>,
    ) -> Checked {
        let name = last_name(&path.path);
        match self.resolve_qualified(path)? {
            Resolution::Variable(local) => Ok(self.body.variable(position, local)),
            Resolution::Constructor(constructor) if constructor.fields.is_empty() => {
                Ok(Expr::new(position, ExprKind::construct(constructor.index, []), constructor.ty))
            }
            Resolution::Function { target: Target::Template(template), .. }
                if self.templates[template].is_constant() =>
            {
                let ty = self.template_signature(template, &[])?.result;
                Ok(Expr::new(
                    position,
                    ExprKind::Constant(self.instance(template, Vec::new())?),
                    ty,
                ))
            }
            // The library's constants are functions with names in capitals.
            constant @ Resolution::Function { .. } if name.starts_with(char::is_uppercase) => {
                self.call_resolved(position, constant, Vec::new(), hint)
            }
            function => self.function_value(position, name, function, hint),
        }
    }

    fn range(&mut self, position: Position, syntax: &syn::ExprRange) -> Checked {
        let item = if syntax.start.is_none() && syntax.end.is_none() {
            Type::usize()
        } else {
            self.fresh()
        };
        let mut ends = Vec::new();
        for end in [&syntax.start, &syntax.end] {
            ends.push(
                end.as_ref().map_or(Ok(Expr::unit(position)), |end| self.expect(end, &item))?,
            );
        }
        let is_inclusive = matches!(syntax.limits, syn::RangeLimits::Closed(_));
        let variant = if is_inclusive { VariantIndex::INCLUSIVE } else { VariantIndex::EXCLUSIVE };
        Ok(Expr::new(position, ExprKind::construct(variant, ends), TypeKind::Range.of([item])))
    }

    pub(super) fn tuple(
        &mut self,
        position: Position,
        elements: &[&syn::Expr],
        hint: Option<&Type>,
    ) -> Checked {
        let hints = hint
            .map(|hint| self.shallow(hint))
            .filter(|hint| hint.kind == TypeKind::Tuple)
            .unwrap_or_else(Type::unit)
            .arguments;
        let mut fields = Vec::new();
        for (index, element) in elements.iter().enumerate() {
            let field = self.expression(element, hints.get(index))?;
            fields.push(match hints.get(index) {
                Some(hint)
                    if self.shallow(hint).kind.is_reference()
                        && self.kind_of(&field).is_reference() =>
                {
                    self.coerce(field, hint)?
                }
                _ => field,
            });
        }
        let ty = TypeKind::Tuple.of(fields.iter().map(|field| field.ty.clone()));
        Ok(Expr::new(position, ExprKind::construct(VariantIndex::FIRST, fields), ty))
    }

    fn item_type(&mut self, hint: Option<&Type>) -> Type {
        hint.map(|hint| self.shallow(hint))
            .filter(|hint| hint.kind.is_list())
            .map_or_else(|| self.fresh(), |list| list.inner())
    }

    pub(super) fn list(
        &mut self,
        position: Position,
        kind: TypeKind,
        elements: &[&syn::Expr],
        hint: Option<&Type>,
    ) -> Checked {
        let item_type = self.item_type(hint);
        let items = elements
            .iter()
            .map(|element| self.expect(element, &item_type))
            .collect::<Checked<_>>()?;
        Ok(Expr::new(position, ExprKind::List(items), kind.of([item_type])))
    }

    /// Checks `[item; count]`.
    pub(super) fn repeat(
        &mut self,
        position: Position,
        kind: TypeKind,
        item: &syn::Expr,
        count: &syn::Expr,
        hint: Option<&Type>,
    ) -> Checked {
        let item_type = self.item_type(hint);
        let variable_count = self.body.variables.len();
        let arguments = vec![self.expect(item, &item_type)?, self.expect(count, &Type::usize())?];
        let mut uses_variable = false;
        arguments[1].walk(&mut |part| {
            uses_variable |=
                matches!(*part.kind, ExprKind::Local(local) if local.0 < variable_count)
        });
        if uses_variable && kind != TypeKind::Vec {
            self.lint(ErrorKind::VariableLength.at(arguments[1].position));
        }
        // An array repeats a constant by making it anew, and anything else by copying it.
        let is_constant = matches!(item, syn::Expr::Const(_))
            || matches!(*arguments[0].kind, ExprKind::Constant(_));
        if kind == TypeKind::Vec || !is_constant && !matches!(kind, TypeKind::Array(Some(0 | 1))) {
            self.require(
                position,
                &item_type,
                Obligation::Trait(if kind == TypeKind::Vec { Trait::Clone } else { Trait::Copy }),
            );
        }
        Ok(Expr {
            ty: kind.of([item_type]),
            ..self.call_macro_function(position, "repeat", &[], arguments)?
        })
    }

    fn struct_literal(&mut self, position: Position, syntax: &syn::ExprStruct) -> Checked {
        let constructor = self.resolve_constructor(&syntax.path)?;
        let mut fields: Vec<(usize, Expr)> = Vec::new();
        for field in &syntax.fields {
            check_attributes(&field.attrs)?;
            let index = self.field_index(&constructor.ty, &constructor.fields, &field.member)?;
            if fields.iter().any(|(earlier, _)| *earlier == index) {
                return Err(ErrorKind::Duplicate { name: member_name(&field.member) }
                    .at(Position::of(&field.member)));
            }
            fields.push((index, self.expect(&field.expr, &constructor.fields[index].ty)?));
        }
        let base = syntax
            .rest
            .as_ref()
            .filter(|_| !constructor.is_enum)
            .map(|base| self.expect(base, &constructor.ty))
            .transpose()?;
        for (index, field) in constructor.fields.iter().enumerate() {
            if base.is_none() && !fields.iter().any(|(written, _)| *written == index) {
                let is_hidden = field.name.starts_with('_')
                    && !self
                        .definitions
                        .of(constructor.ty.kind)
                        .is_some_and(Definition::is_from_script);
                return Err(if is_hidden {
                    unsupported(syntax)
                } else {
                    ErrorKind::MissingField { name: field.name.clone() }.at(position)
                });
            }
        }
        Ok(Expr::new(
            position,
            ExprKind::Construct { variant: constructor.index, fields, base },
            constructor.ty,
        ))
    }

    /// Finds a field that a struct literal or a struct pattern names.
    pub(super) fn field_index(
        &mut self,
        owner: &Type,
        fields: &[Field],
        member: &syn::Member,
    ) -> Checked<usize> {
        let name = member_name(member);
        let index = fields.iter().position(|field| field.name == name).ok_or_else(|| {
            let misspelling =
                ErrorKind::misspelling(&name, fields.iter().map(|field| field.name.as_str()));
            misspelling
                .unwrap_or(ErrorKind::NoField { owner: self.type_name(owner), name })
                .at(Position::of(member))
        })?;
        self.check_field_visibility(Position::of(member), self.shallow(owner).kind, index);
        Ok(index)
    }
}
