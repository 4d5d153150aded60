//! Colors.

use egui::{Color32, Rgba, ecolor::Hsva};

use super::safe;
use crate::{
    library::{Data, Section, bindings, debug_as, opaque, structs},
    run::{Evaluated, Value},
};

/// A color is held as one number, so that making one allocates nothing.
impl Data for Color32 {
    fn from_value(value: &Value) -> Evaluated<Self> {
        let [red, green, blue, alpha] = u32::from_value(value)?.to_le_bytes();
        let color = Self::from_rgba_premultiplied(red, green, blue, alpha);
        // To egui one color means "no color yet", and it panics at a text that still has it.
        Ok(if color == Self::PLACEHOLDER {
            Self::from_rgba_premultiplied(red, green - 1, blue, alpha)
        } else {
            color
        })
    }

    fn to_value(self) -> Value {
        u32::from_le_bytes(self.to_array()).to_value()
    }
}

structs!(Hsva { h, s, v, a });
opaque!(Rgba: Eq);

const TYPES: &str = "
    #[opaque] #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)] struct Color32;
    #[opaque] #[derive(Clone, Copy, Debug, PartialEq)] struct Rgba;
    #[derive(Clone, Copy, Debug, Default, PartialEq)] struct Hsva { h: f32, s: f32, v: f32, a: f32 }";

pub const SECTION: Section = Section {
    title: "egui: colors",
    crate_name: "egui",
    types: &[("", TYPES)],
    functions: &[bindings! { machine;
        fn Color32::TRANSPARENT() -> Color32 { const }
        fn Color32::BLACK() -> Color32 { const }
        fn Color32::DARK_GRAY() -> Color32 { const }
        fn Color32::GRAY() -> Color32 { const }
        fn Color32::LIGHT_GRAY() -> Color32 { const }
        fn Color32::WHITE() -> Color32 { const }
        fn Color32::BROWN() -> Color32 { const }
        fn Color32::DARK_RED() -> Color32 { const }
        fn Color32::RED() -> Color32 { const }
        fn Color32::LIGHT_RED() -> Color32 { const }
        fn Color32::CYAN() -> Color32 { const }
        fn Color32::MAGENTA() -> Color32 { const }
        fn Color32::YELLOW() -> Color32 { const }
        fn Color32::ORANGE() -> Color32 { const }
        fn Color32::LIGHT_YELLOW() -> Color32 { const }
        fn Color32::KHAKI() -> Color32 { const }
        fn Color32::DARK_GREEN() -> Color32 { const }
        fn Color32::GREEN() -> Color32 { const }
        fn Color32::LIGHT_GREEN() -> Color32 { const }
        fn Color32::DARK_BLUE() -> Color32 { const }
        fn Color32::BLUE() -> Color32 { const }
        fn Color32::LIGHT_BLUE() -> Color32 { const }
        fn Color32::PURPLE() -> Color32 { const }
        fn Color32::GOLD() -> Color32 { const }
        fn Color32::DEBUG_COLOR() -> Color32 { const }
        fn Color32::default() -> Color32 { .. }
        fn Color32::from_rgb(red: u8, green: u8, blue: u8) -> Color32 { .. }
        fn Color32::from_rgb_additive(red: u8, green: u8, blue: u8) -> Color32 { .. }
        fn Color32::from_rgba_unmultiplied(
            red: u8, green: u8, blue: u8, alpha: u8
        ) -> Color32 { .. }
        fn Color32::from_rgba_unmultiplied_const(
            red: u8, green: u8, blue: u8, alpha: u8
        ) -> Color32 { .. }
        fn Color32::from_rgba_premultiplied(
            red: u8, green: u8, blue: u8, alpha: u8
        ) -> Color32 { .. }
        fn Color32::from_gray(lightness: u8) -> Color32 { .. }
        fn Color32::from_black_alpha(alpha: u8) -> Color32 { .. }
        fn Color32::from_white_alpha(alpha: u8) -> Color32 { .. }
        fn Color32::from(color: Hsva) -> Color32 { .. }
        fn Color32::from(color: Rgba) -> Color32 { .. }
        fn Hsva::new(hue: f32, saturation: f32, value: f32, alpha: f32) -> Hsva { .. }
        fn Rgba::from_rgb(red: f32, green: f32, blue: f32) -> Rgba { .. }
        fn Rgba::from_rgba_unmultiplied(red: f32, green: f32, blue: f32, alpha: f32) -> Rgba { .. }
        fn to_tuple(this: &Color32) -> (u8, u8, u8, u8) { .. }
        fn r(this: &Color32) -> u8 { .. }
        fn g(this: &Color32) -> u8 { .. }
        fn b(this: &Color32) -> u8 { .. }
        fn a(this: &Color32) -> u8 { .. }
        fn to_array(this: &Color32) -> [u8; 4] { .. }
        fn to_srgba_unmultiplied(this: &Color32) -> [u8; 4] { .. }
        fn is_opaque(this: &Color32) -> bool { .. }
        fn intensity(this: &Color32) -> f32 { .. }
        fn to_opaque(this: Color32) -> Color32 { .. }
        fn additive(this: Color32) -> Color32 { .. }
        fn gamma_multiply(this: Color32, factor: f32) -> Color32 {
            this.gamma_multiply(safe::length(factor))
        }
        fn linear_multiply(this: Color32, factor: f32) -> Color32 {
            this.linear_multiply(safe::length(factor))
        }
        fn gamma_multiply_u8(this: Color32, factor: u8) -> Color32 { .. }
        fn lerp_to_gamma(this: &Color32, other: Color32, fraction: f32) -> Color32 { .. }
        fn blend(this: Color32, on_top: Color32) -> Color32 { .. }
        fn add(this: Color32, other: Color32) -> Color32 { this + other }
        fn mul(this: Color32, other: Color32) -> Color32 { this * other }
    }],
    formats: &[("Color32", debug_as::<Color32>())],
};
