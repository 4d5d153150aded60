//! Works out the integers that the checker itself needs: lengths of arrays, discriminants and patterns.

use std::collections::HashMap;

use super::{TemplateId, TemplateSyntax};
use crate::{
    check::{Checked, Checker, body::Target, names::Resolution},
    diagnostics::ErrorKind,
    ir::{Callee, ExprKind, IntType, Type, TypeKind},
    syntax::start_of,
};

/// Counts the items of `[a, b]` or `&[a, b]`.
fn item_count(syntax: &syn::Expr) -> Option<usize> {
    match syntax {
        syn::Expr::Array(array) => Some(array.elems.len()),
        syn::Expr::Reference(reference) => item_count(&reference.expr),
        _ => None,
    }
}

impl Checker<'_> {
    /// Checks the value of a `const` or a `static`.
    pub(super) fn constant_value(&mut self, syntax: &syn::Expr, ty: &Type) -> Checked {
        let value = self.expect(syntax, ty)?;
        let has_contents = match &*value.kind {
            ExprKind::List(parts) | ExprKind::Call(Callee::Native(_), parts) => !parts.is_empty(),
            other => matches!(other, ExprKind::Format(..)),
        };
        if has_contents && matches!(ty.kind, TypeKind::String | TypeKind::Vec) {
            self.lint(ErrorKind::ConstantAllocates.at(value.position));
        }
        Ok(value)
    }

    /// Returns `None` for anything but arithmetic on literals and constants.
    pub fn integer_value(&mut self, syntax: &syn::Expr) -> Option<i128> {
        use syn::{BinOp, Expr};
        match syntax {
            Expr::Lit(syn::ExprLit { lit: syn::Lit::Int(number), .. }) => {
                number.base10_parse().ok()
            }
            Expr::Lit(syn::ExprLit { lit: syn::Lit::Byte(byte), .. }) => Some(byte.value().into()),
            Expr::Paren(paren) => self.integer_value(&paren.expr),
            Expr::Unary(syn::ExprUnary { op: syn::UnOp::Neg(_), expr, .. }) => {
                self.integer_value(expr)?.checked_neg()
            }
            Expr::Cast(cast) => {
                let TypeKind::Int(int) = self.resolve_type(&cast.ty).ok()?.kind else {
                    return None;
                };
                Some(int.wrap(
                    self.discriminant(&cast.expr).or_else(|| self.integer_value(&cast.expr))?,
                ))
            }
            Expr::Binary(binary) => {
                let left = self.integer_value(&binary.left)?;
                let right = self.integer_value(&binary.right)?;
                match binary.op {
                    BinOp::Add(_) => left.checked_add(right),
                    BinOp::Sub(_) => left.checked_sub(right),
                    BinOp::Mul(_) => left.checked_mul(right),
                    BinOp::Div(_) => left.checked_div(right),
                    BinOp::Rem(_) => left.checked_rem(right),
                    BinOp::Shl(_) => left.checked_shl(right.try_into().ok()?),
                    BinOp::Shr(_) => left.checked_shr(right.try_into().ok()?),
                    BinOp::BitOr(_) => Some(left | right),
                    BinOp::BitAnd(_) => Some(left & right),
                    _ => None,
                }
            }
            Expr::Path(path) => match self.resolve_path(&path.path).ok()? {
                Resolution::Function { target: Target::Template(id), .. } => {
                    self.integer_constant(id)
                }
                _ => None,
            },
            Expr::MethodCall(call) if call.method == "pow" => self
                .integer_value(&call.receiver)?
                .checked_pow(self.integer_value(call.args.first()?)?.try_into().ok()?),
            Expr::MethodCall(call)
                if call.method == "len"
                    && let Expr::Path(list) = &*call.receiver =>
            {
                let Resolution::Function { target: Target::Template(id), .. } =
                    self.resolve_path(&list.path).ok()?
                else {
                    return None;
                };
                let TemplateSyntax::Constant(_, value) = &*self.templates[id].syntax else {
                    return None;
                };
                item_count(value)?.try_into().ok()
            }
            _ => None,
        }
    }

    /// Returns the number of a variant of one of the script's enums.
    fn discriminant(&mut self, syntax: &syn::Expr) -> Option<i128> {
        let syn::Expr::Path(path) = syntax else { return None };
        let Resolution::Constructor(constructor) = self.resolve_path(&path.path).ok()? else {
            return None;
        };
        let definition = self
            .definitions
            .of(constructor.ty.kind)
            .filter(|definition| definition.is_enum && definition.is_from_script())?;
        Some(definition.variants.get(constructor.index.index())?.discriminant)
    }

    fn integer_constant(&mut self, id: TemplateId) -> Option<i128> {
        let template = &self.templates[id];
        if let Some(known) = template.integer {
            return known;
        }
        let syntax = template.syntax.clone();
        let TemplateSyntax::Constant(_, value) = &*syntax else { return None };
        let scope = template.scope.clone();
        // A constant that is defined by itself finds this, and has no value.
        self.templates[id].integer = Some(None);
        let number =
            self.nested(start_of(value), scope, |checker| Ok(checker.integer_value(value))).ok()?;
        self.templates[id].integer = Some(number);
        number
    }

    /// This keeps crossing off the constants that use only those that are crossed off. Any that
    /// remain need their own value.
    pub(super) fn refuse_circular_constants(&self) -> Checked<()> {
        let mut remaining = HashMap::new();
        for &constant in &self.constants {
            let mut used = Vec::new();
            self.functions[constant].body.walk(&mut |expr| {
                if let ExprKind::Constant(other) = *expr.kind {
                    used.push(other);
                }
            });
            remaining.insert(constant, used);
        }
        while let Some((&done, _)) = remaining
            .iter()
            .find(|(_, used)| used.iter().all(|other| !remaining.contains_key(other)))
        {
            remaining.remove(&done);
        }
        let circular = remaining.into_keys().min().map(|id| &self.labels[id]);
        circular.map_or(Ok(()), |label| {
            Err(ErrorKind::CircularConstant { name: label.name.clone() }.at(label.position))
        })
    }

    pub fn array_length(&mut self, syntax: &syn::Expr) -> Option<usize> {
        self.integer_value(syntax)
            .filter(|&length| IntType::Usize.contains(length))
            .map(|length| length as usize)
    }
}
