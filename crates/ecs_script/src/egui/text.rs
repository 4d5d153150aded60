//! Texts and fonts.

use egui::{Color32, FontFamily, FontId, TextStyle, TextWrapMode};

use super::{cost, safe, ui::get};
use crate::{
    diagnostics::ErrorKind,
    ir::FormatStyle,
    library::{
        Data, ImplInto, Section, bindings, enumeration, methods, opaque, structs, variant_to,
    },
    run::{Evaluated, Machine, Value},
};

pub const MAX_TEXT_LENGTH: usize = 64 * 1024;
/// This is about the size of egui's own styles.
const USUAL_FONT_SIZE: f32 = 14.0;

/// A text with its look. It shares the script's string until it is shown, so it is cheap to keep.
pub struct RichText {
    text: Value,
    look: Look,
}

/// A plain string is a `WidgetText` or a `RichText` as it is, so converting one changes nothing.
pub type WidgetText = RichText;

#[derive(Clone, Debug, Default, PartialEq)]
struct Look {
    size: Option<f32>,
    letter_spacing: Option<f32>,
    line_height: Option<f32>,
    family: Option<FontFamily>,
    style: Option<TextStyle>,
    color: Option<Color32>,
    background: Option<Color32>,
    is_code: bool,
    is_strong: bool,
    is_weak: bool,
    is_italic: bool,
    is_underlined: bool,
    is_struck_through: bool,
}

opaque!(Look: Eq);

impl Data for RichText {
    fn from_value(value: &Value) -> Evaluated<Self> {
        if let Value::String(_) = value {
            return Ok(Self { text: value.clone(), look: Look::default() });
        }
        get(value).map(|(text, look)| Self { text, look })
    }

    fn to_value(self) -> Value {
        (self.text, self.look).to_value()
    }
}

impl RichText {
    /// Pays for laying the text out, and makes the real one.
    pub fn pay(self, machine: &mut Machine) -> Evaluated<egui::RichText> {
        let Self { text, look } = self;
        pay_for_text(machine, text.as_str()?, look.size)?;
        let mut text = egui::RichText::new(text.as_str()?);
        type Effect = fn(egui::RichText) -> egui::RichText;
        let effects: [(bool, Effect); 6] = [
            (look.is_code, egui::RichText::code),
            (look.is_strong, egui::RichText::strong),
            (look.is_weak, egui::RichText::weak),
            (look.is_italic, egui::RichText::italics),
            (look.is_underlined, egui::RichText::underline),
            (look.is_struck_through, egui::RichText::strikethrough),
        ];
        for (_, effect) in effects.into_iter().filter(|(is_wanted, _)| *is_wanted) {
            text = effect(text);
        }
        text = apply(text, look.size, egui::RichText::size);
        text = apply(text, look.letter_spacing, egui::RichText::extra_letter_spacing);
        text = text.line_height(look.line_height);
        text = apply(text, look.family, egui::RichText::family);
        text = apply(text, look.style, egui::RichText::text_style);
        text = apply(text, look.color, egui::RichText::color);
        Ok(apply(text, look.background, egui::RichText::background_color))
    }
}

/// Calls a builder's method if there is an argument for it.
fn apply<B, T>(builder: B, argument: Option<T>, method: impl FnOnce(B, T) -> B) -> B {
    match argument {
        Some(argument) => method(builder, argument),
        None => builder,
    }
}

pub fn pay_for_text(machine: &mut Machine, text: &str, font_size: Option<f32>) -> Evaluated<()> {
    if text.len() > MAX_TEXT_LENGTH {
        return Err(ErrorKind::TextTooLong { count: MAX_TEXT_LENGTH }.into());
    }
    machine.spend(cost::text(text.len(), font_size.unwrap_or(USUAL_FONT_SIZE)))
}

/// Converts an argument that is a `WidgetText` or a `RichText`, and pays for it.
pub fn paid_text(machine: &mut Machine, text: &Value) -> Evaluated<egui::RichText> {
    get::<RichText>(text)?.pay(machine)
}

/// Converts an argument that egui takes as `impl ToString`, and pays for it.
pub fn paid_string(
    machine: &mut Machine,
    value: &Value,
    ty: &Value,
    font_size: Option<f32>,
) -> Evaluated<String> {
    let text = machine.text_of(value, machine.type_of(ty)?, FormatStyle::default())?;
    pay_for_text(machine, &text, font_size)?;
    Ok(text)
}

/// Implements `Data` for the fieldless variants of enums that are not `Copy`.
macro_rules! named_variants {
    ($($ty:ident { $($variant:ident)* })*) => {$(
        impl Data for $ty {
            fn from_value(value: &Value) -> Evaluated<Self> {
                let variant = [$(Self::$variant),*].into_iter().nth(value.variant()?.index());
                variant.map_or_else(|| Value::wrong_kind(stringify!($ty)), Ok)
            }

            fn to_value(self) -> Value {
                variant_to(&[$(Self::$variant),*], self)
            }
        }
    )*};
}
named_variants! {
    FontFamily { Proportional Monospace }
    TextStyle { Small Body Monospace Button Heading }
}

structs!(FontId { size, family });
enumeration!(
    WRAP_MODE = "#[derive(Clone, Copy, Debug, PartialEq, Eq)]",
    TextWrapMode { Extend Wrap Truncate }
);

const TYPES: &str = "
    #[opaque] #[derive(Clone, Debug, Default, PartialEq)] struct RichText;
    #[opaque] #[derive(Clone, Debug, Default)] struct WidgetText;
    #[derive(Clone, Debug, Default, PartialEq)] struct FontId { size: f32, family: FontFamily }
    #[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
    enum FontFamily { Proportional, Monospace }
    #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    enum TextStyle { Small, Body, Monospace, Button, Heading }";

pub const SECTION: Section = Section {
    title: "egui: texts",
    crate_name: "egui",
    types: &[("", TYPES), ("", WRAP_MODE)],
    functions: &[
        methods! { machine;
            fn WidgetText::from(text: &str) -> WidgetText { text }
            fn WidgetText::from(text: String) -> WidgetText { text }
            fn WidgetText::from(text: &String) -> WidgetText { text }
            fn WidgetText::from(text: RichText) -> WidgetText { text }
            fn WidgetText::default() -> WidgetText { "" }
            fn RichText::from(text: &str) -> RichText { text }
            fn RichText::from(text: String) -> RichText { text }
            fn RichText::from(text: &String) -> RichText { text }
            fn RichText::from(text: &mut String) -> RichText { machine.read(&text)? }
            fn RichText::default() -> RichText { "" }
            fn RichText::new(text: ImplInto<String>) -> RichText { text }
            fn text(this: &RichText) -> &str { get::<RichText>(&this)?.text }
        },
        bindings! { machine;
            /// Sets the size, which is at most 256 here.
            fn size(this: RichText, size: f32) -> RichText {
                this.look.size = Some(safe::font_size(size));
                this
            }
            fn font(this: RichText, font: FontId) -> RichText {
                this.look.size = Some(safe::font_size(font.size));
                this.look.family = Some(font.family);
                this
            }
            fn extra_letter_spacing(this: RichText, spacing: f32) -> RichText {
                this.look.letter_spacing = Some(safe::between(spacing, 0.0, safe::MAX_FONT_SIZE));
                this
            }
            fn line_height(this: RichText, height: Option<f32>) -> RichText {
                this.look.line_height = height.map(safe::font_size);
                this
            }
            fn family(this: RichText, family: FontFamily) -> RichText {
                this.look.family = Some(family);
                this
            }
            fn text_style(this: RichText, style: TextStyle) -> RichText {
                this.look.style = Some(style);
                this
            }
            fn heading(this: RichText) -> RichText {
                this.look.style = Some(TextStyle::Heading);
                this
            }
            fn monospace(this: RichText) -> RichText {
                this.look.style = Some(TextStyle::Monospace);
                this
            }
            fn small(this: RichText) -> RichText {
                this.look.style = Some(TextStyle::Small);
                this
            }
            fn color(this: RichText, color: ImplInto<Color32>) -> RichText {
                this.look.color = Some(color);
                this
            }
            fn background_color(this: RichText, color: ImplInto<Color32>) -> RichText {
                this.look.background = Some(color);
                this
            }
            fn code(this: RichText) -> RichText {
                this.look.is_code = true;
                this
            }
            fn strong(this: RichText) -> RichText {
                this.look.is_strong = true;
                this
            }
            fn weak(this: RichText) -> RichText {
                this.look.is_weak = true;
                this
            }
            fn italics(this: RichText) -> RichText {
                this.look.is_italic = true;
                this
            }
            fn underline(this: RichText) -> RichText {
                this.look.is_underlined = true;
                this
            }
            fn strikethrough(this: RichText) -> RichText {
                this.look.is_struck_through = true;
                this
            }

            fn FontId::new(size: f32, family: FontFamily) -> FontId { .. }
            fn FontId::proportional(size: f32) -> FontId { .. }
            fn FontId::monospace(size: f32) -> FontId { .. }
            fn FontId::default() -> FontId { .. }
        },
    ],
    formats: &[],
};
