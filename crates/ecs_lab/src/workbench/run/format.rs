//! Values as text, as `{}` and `{:?}` would write them.

use super::{Machine, Value};
use crate::workbench::{
    fault::Fault,
    tree::Piece,
    types::{FloatKind, Kind, Type},
};

#[derive(Clone, Copy)]
struct Style {
    is_debug: bool,
    precision: Option<usize>,
    /// As the lab shows a component: with no type's name.
    is_bare: bool,
}

impl Machine<'_> {
    pub(super) fn format(
        &mut self,
        pieces: &[Piece],
        arguments: &[Value],
    ) -> Result<String, Fault> {
        let mut text = String::new();
        for piece in pieces {
            match *piece {
                Piece::Text(ref piece) => text += piece,
                Piece::Argument { index, type_index, is_debug, precision } => {
                    let style = Style { is_debug, precision, is_bare: false };
                    text +=
                        &self.show(&arguments[index], &self.program.types[type_index], style)?;
                }
            }
        }
        self.spend(text.len())?;
        Ok(text)
    }

    pub(super) fn describe(&mut self, value: &Value, its_type: &Type) -> Result<String, Fault> {
        self.show(value, its_type, Style { is_debug: true, precision: None, is_bare: true })
    }

    fn show(&mut self, value: &Value, its_type: &Type, style: Style) -> Result<String, Fault> {
        let text = self.nested(|machine| match (its_type.kind, value) {
            (Kind::Ref, _) => machine.show(value, &its_type.inner(), style),
            (_, Value::Place(_)) => machine.show(&machine.read(value)?, &its_type.inner(), style),
            (Kind::Named(index), _) => machine.show_named(value, index, style),
            (_, Value::Parts(..)) => machine.show_parts(value, its_type, style),
            _ => Ok(show_plain(value, style)),
        })?;
        self.spend(1 + text.len() / 8)?;
        Ok(text)
    }

    fn show_each<'t>(
        &mut self,
        value: &Value,
        types: impl Iterator<Item = &'t Type>,
        style: Style,
    ) -> Result<Vec<String>, Fault> {
        value
            .parts()
            .iter()
            .zip(types)
            .map(|(part, its_type)| self.show(part, its_type, style))
            .collect()
    }

    fn show_parts(
        &mut self,
        value: &Value,
        its_type: &Type,
        style: Style,
    ) -> Result<String, Fault> {
        let parts = self.show_each(value, its_type.arguments.iter().cycle(), style)?;
        let inside = parts.join(", ");
        Ok(match (its_type.kind, parts.len()) {
            (Kind::Option, 0) => "None".to_owned(),
            (Kind::Option, _) => format!("Some({inside})"),
            (Kind::Tuple, 1) => format!("({inside},)"),
            (Kind::Tuple, _) => format!("({inside})"),
            (Kind::Range, _) => parts.join(if value.variant_index() == 1 { "..=" } else { ".." }),
            _ => format!("[{inside}]"),
        })
    }

    fn show_named(&mut self, value: &Value, index: usize, style: Style) -> Result<String, Fault> {
        let definitions = &self.program.definitions;
        let definition = definitions.get(index);
        if let Some(function) =
            definitions.host_function(index, "to_string").filter(|_| !style.is_debug)
        {
            let named = [Kind::Named(index).plain()];
            return Ok(self
                .call_host(&function, &named, &Kind::Text.plain(), std::slice::from_ref(value))?
                .text()
                .to_owned());
        }
        if definitions.is_opaque(index) {
            return Ok(definitions
                .to_concrete(value, index)
                .map(|it| format!("{it:?}"))
                .unwrap_or_default());
        }
        let Some(variant) = definition.variants.get(value.variant_index()) else {
            return Ok(String::new());
        };
        let has_name = definition.is_enum || !style.is_bare;
        let inner_style = Style { is_bare: false, ..style };
        let mut parts =
            self.show_each(value, variant.fields.iter().map(|it| &it.1), inner_style)?;
        if variant.has_named_fields() && (has_name || parts.len() > 1) {
            parts = variant
                .field_names()
                .zip(parts)
                .map(|(name, part)| format!("{name}: {part}"))
                .collect();
        }
        let (name, inside) = (&variant.name, parts.join(", "));
        Ok(if !has_name {
            inside
        } else if parts.is_empty() {
            name.clone()
        } else if variant.has_named_fields() {
            format!("{name} {{ {inside} }}")
        } else {
            format!("{name}({inside})")
        })
    }
}

fn show_plain(value: &Value, style: Style) -> String {
    fn written(value: impl std::fmt::Display + std::fmt::Debug, style: Style) -> String {
        match (style.is_debug, style.precision) {
            (false, None) => format!("{value}"),
            (true, None) => format!("{value:?}"),
            (false, Some(precision)) => format!("{value:.precision$}"),
            (true, Some(precision)) => format!("{value:.precision$?}"),
        }
    }
    match *value {
        Value::Bool(truth) => written(truth, style),
        Value::Int(number, _) => written(number, style),
        Value::Float(number, FloatKind::Single) => written(number as f32, style),
        Value::Float(number, FloatKind::Double) => written(number, style),
        Value::Text(ref text) => written(text, style),
        Value::Entity(entity) => written(entity, style),
        _ => String::new(),
    }
}
