//! Lets an inspector read and edit the fields of a script's own components and resources, as text.

use bevy::{ecs::component::ComponentId, prelude::*};
use syn::{Expr, ExprLit, ExprUnary, Lit, UnOp};

use super::{
    Interpreter,
    instance::Instance,
    pool::{StoredType, debug_text},
    storage::Storage,
};
use crate::{
    diagnostics::{Diagnostic, ErrorKind, Position},
    ir::*,
    run::Value,
    syntax::with_syntax_tree,
};

/// A field of one of the running script's components or resources.
pub struct ScriptField {
    /// In a tuple struct it is a number. An enum is one field, whose name is empty.
    pub name: String,
    /// The value, as `{:?}` writes it.
    pub text: String,
}

/// Lists the fields of the component `id` of an entity, if that is one of the running script's. A
/// resource is a component on an entity of its own.
pub fn script_fields(world: &World, entity: Entity, id: ComponentId) -> Option<Vec<ScriptField>> {
    let instance = world.get_resource().and_then(Interpreter::instance)?;
    let (storage, value) = find(world, &instance, entity, id)?;
    let fields = fields_of(&storage.ty, &value).into_iter().map(|(field, value)| ScriptField {
        text: debug_text(&storage.ty.definitions, &value, &field.ty),
        name: field.name,
    });
    Some(fields.collect())
}

/// Sets the field at `index` of those that [`script_fields`] lists. `text` is a literal such as `3`,
/// `"Ann"`, `Some(2.5)` or `[Left, Right]`.
pub fn set_script_field(
    world: &mut World,
    entity: Entity,
    id: ComponentId,
    index: usize,
    text: &str,
) -> Result<(), Diagnostic> {
    let gone = || ErrorKind::CannotConvert.at(Position::START);
    let instance = world.get_resource().and_then(Interpreter::instance).ok_or_else(gone)?;
    let (storage, value) = find(world, &instance, entity, id).ok_or_else(gone)?;
    let mut fields = fields_of(&storage.ty, &value);
    let (field, value) = fields.get_mut(index).ok_or_else(gone)?;
    *value =
        with_syntax_tree(text, |expr| Literals(&storage.ty.definitions).read(expr, &field.ty))?;
    let whole = match &fields[..] {
        [(field, value)] if field.name.is_empty() => value.clone(),
        _ => Value::tuple(fields.into_iter().map(|(_, value)| value)),
    };
    let entity = world.get_entity_mut(entity).map_err(|_| gone())?;
    storage.set(&mut entity.into(), whole, true, &instance.converter).ok_or_else(gone)
}

fn find<'i>(
    world: &World,
    instance: &'i Instance,
    entity: Entity,
    id: ComponentId,
) -> Option<(&'i Storage, Value)> {
    let (data, storage) = instance.pooled().find(|(_, storage)| storage.component_id == id)?;
    Some((storage, instance.component(world, entity, data)?))
}

fn fields_of(StoredType { ty, definitions }: &StoredType, value: &Value) -> Vec<(Field, Value)> {
    match (definitions.of(ty.kind).and_then(Definition::as_struct), value.fields()) {
        (Some(_), Ok(values)) => definitions
            .fields_of(ty, VariantIndex::FIRST)
            .into_iter()
            .zip(values.to_vec())
            .collect(),
        _ => vec![(Field::new("", ty.clone()), value.clone())],
    }
}

/// Reads literals. It knows the type that each must have, so a variant needs no path before it.
struct Literals<'d>(&'d Definitions);

type Read<T = Value> = Result<T, Diagnostic>;

impl Literals<'_> {
    fn read(&self, expr: &Expr, ty: &Type) -> Read {
        let value = match (expr, ty.kind) {
            (_, TypeKind::Ref) => Some(self.read(expr, &ty.inner())?),
            (Expr::Paren(inner), _) => Some(self.read(&inner.expr, ty)?),
            (Expr::Lit(ExprLit { lit, .. }), kind) => scalar(lit, "", kind),
            (Expr::Unary(ExprUnary { op: UnOp::Neg(_), expr, .. }), kind) if kind.is_number() => match &**expr {
                Expr::Lit(ExprLit { lit, .. }) => scalar(lit, "-", kind),
                _ => None,
            },
            (Expr::Array(list), TypeKind::Array(length)) if length != Some(list.elems.len()) => None,
            (Expr::Array(list), kind) if kind.is_list() => {
                Some(Value::list(list.elems.iter().map(|item| self.read(item, &ty.inner())).collect::<Read<_>>()?))
            }
            (Expr::Tuple(tuple), TypeKind::Tuple) => self.record(ty, VariantIndex::FIRST, tuple.elems.iter().collect())?,
            (Expr::Path(path), _) => self.variant(ty, &path.path, |_| Some(Vec::new()))?,
            (Expr::Call(call), _) if let Expr::Path(path) = &*call.func => {
                self.variant(ty, &path.path, |_| Some(call.args.iter().collect()))?
            }
            (Expr::Struct(literal), _) if literal.rest.is_none() => self.variant(ty, &literal.path, |variant| {
                let written = |name| {
                    literal.fields.iter().find(|field| matches!(&field.member, syn::Member::Named(found) if found == name))
                };
                let fields = variant.field_names().map(|name| Some(&written(name)?.expr));
                fields.collect::<Option<_>>().filter(|_| literal.fields.len() == variant.fields.len())
            })?,
            _ => None,
        };
        value.ok_or_else(|| {
            ErrorKind::NotALiteral { expected: ty.name(self.0) }.at(Position::of(expr))
        })
    }

    /// Reads a struct or a variant. `fields` finds what is written for each of its fields.
    fn variant<'e>(
        &self,
        ty: &Type,
        path: &syn::Path,
        fields: impl FnOnce(&Variant) -> Option<Vec<&'e Expr>>,
    ) -> Read<Option<Value>> {
        let variants = self.0.of(ty.kind).into_iter().flat_map(|definition| &definition.variants);
        let is_named =
            |variant: &Variant| path.segments.last().is_some_and(|last| last.ident == variant.name);
        let found = variants.zip(0..).find(|(variant, _)| is_named(variant));
        match found.and_then(|(variant, index)| Some((index, fields(variant)?))) {
            Some((index, written)) => self.record(ty, VariantIndex(index), written),
            None => Ok(None),
        }
    }

    fn record(&self, ty: &Type, variant: VariantIndex, written: Vec<&Expr>) -> Read<Option<Value>> {
        let fields = self.0.fields_of(ty, variant);
        if fields.len() != written.len() {
            return Ok(None);
        }
        let values =
            written.into_iter().zip(fields).map(|(expr, field)| self.read(expr, &field.ty));
        Ok(Some(Value::record(variant, values.collect::<Read<Vec<_>>>()?)))
    }
}

fn scalar(literal: &Lit, sign: &str, kind: TypeKind) -> Option<Value> {
    let digits = match literal {
        Lit::Bool(truth) if kind == TypeKind::Bool => return Some(Value::Bool(truth.value)),
        Lit::Char(letter) if kind == TypeKind::Char => return Some(Value::Char(letter.value())),
        Lit::Str(text) if kind.is_text() => return Some(Value::string(text.value())),
        Lit::Int(number) => format!("{sign}{}", number.base10_digits()),
        Lit::Float(number) => format!("{sign}{}", number.base10_digits()),
        _ => return None,
    };
    match kind {
        TypeKind::Int(int) => Value::checked_int(digits.parse().ok(), int).ok(),
        TypeKind::Float(FloatType::F32) => digits.parse().ok().map(Value::F32),
        TypeKind::Float(FloatType::F64) => digits.parse().ok().map(Value::F64),
        _ => None,
    }
}
