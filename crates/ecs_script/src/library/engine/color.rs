//! A stand-in for Bevy's `Color`, with which a script chooses the `ClearColor` or makes one of egui's.

use crate::{
    library::{Data, Native, Section, bindings, debug_as, methods, structs},
    run::Value,
};

const COLOR: &str = "
    #[prelude] #[opaque] #[derive(Clone, Copy, Debug, Default, PartialEq)]
    struct Color;

    #[prelude] #[derive(Clone, Copy, Debug, PartialEq)]
    struct Srgba { red: f32, green: f32, blue: f32, alpha: f32 }
";

const CLEAR_COLOR: &str = "
    #[prelude] #[derive(Resource, Clone, Debug, Default)]
    struct ClearColor(Color);
";

/// Bevy's own `Color` remembers which color space it was made in. This one is always in sRGB.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color {
    red: f32,
    green: f32,
    blue: f32,
    alpha: f32,
}

structs!(Color { red, green, blue, alpha });

/// A script holds both of these in the same way.
type Srgba = Color;

impl Color {
    const WHITE: Self = Self::srgb(1.0, 1.0, 1.0);
    const BLACK: Self = Self::srgb(0.0, 0.0, 0.0);
    const NONE: Self = Self::srgba(0.0, 0.0, 0.0, 0.0);

    const fn srgba(red: f32, green: f32, blue: f32, alpha: f32) -> Self {
        Self { red, green, blue, alpha }
    }

    const fn srgb(red: f32, green: f32, blue: f32) -> Self {
        Self::srgba(red, green, blue, 1.0)
    }

    fn srgb_u8(red: u8, green: u8, blue: u8) -> Self {
        let fraction = |byte| f32::from(byte) / 255.0;
        Self::srgb(fraction(red), fraction(green), fraction(blue))
    }

    /// The hue is in degrees. The formula is the one in the CSS Color specification.
    fn hsl(hue: f32, saturation: f32, lightness: f32) -> Self {
        let reach = saturation * lightness.min(1.0 - lightness);
        let channel = |offset: f32| {
            let hour = (offset + hue / 30.0).rem_euclid(12.0);
            lightness - reach * (hour - 3.0).min(9.0 - hour).clamp(-1.0, 1.0)
        };
        Self::srgb(channel(0.0), channel(8.0), channel(4.0))
    }

    fn hsv(hue: f32, saturation: f32, value: f32) -> Self {
        let channel = |offset: f32| {
            let sixth = (offset + hue / 60.0).rem_euclid(6.0);
            value - value * saturation * sixth.min(4.0 - sixth).clamp(0.0, 1.0)
        };
        Self::srgb(channel(5.0), channel(3.0), channel(1.0))
    }

    fn linear_rgb(red: f32, green: f32, blue: f32) -> Self {
        let gamma = |linear: f32| match linear {
            ..=0.003_130_8 => linear * 12.92,
            _ => 1.055 * linear.powf(1.0 / 2.4) - 0.055,
        };
        Self::srgb(gamma(red), gamma(green), gamma(blue))
    }

    /// Returns the red, the green and the blue, each from 0 to 255.
    #[expect(clippy::wrong_self_convention, reason = "it is called on a value that is borrowed")]
    pub fn to_srgb_u8(&self) -> [u8; 3] {
        [self.red, self.green, self.blue].map(to_byte)
    }
}

fn to_byte(channel: f32) -> u8 {
    (channel * 255.0).round() as u8
}

const FUNCTIONS: &[Native] = bindings! { machine;
    fn Color::WHITE() -> Color { const }
    fn Color::BLACK() -> Color { const }
    fn Color::NONE() -> Color { const }
    /// Returns white.
    fn Color::default() -> Color { Color::WHITE }
    fn Color::srgb(red: f32, green: f32, blue: f32) -> Color { .. }
    fn Color::srgba(red: f32, green: f32, blue: f32, alpha: f32) -> Color { .. }
    fn Color::srgb_u8(red: u8, green: u8, blue: u8) -> Color { .. }
    fn Color::hsl(hue: f32, saturation: f32, lightness: f32) -> Color { .. }
    fn Color::hsv(hue: f32, saturation: f32, value: f32) -> Color { .. }
    fn Color::linear_rgb(red: f32, green: f32, blue: f32) -> Color { .. }
    fn Color::from(color: Srgba) -> Color { color }
    fn alpha(this: &Color) -> f32 { this.alpha }
    fn with_alpha(this: &Color, alpha: f32) -> Color { Color { alpha, ..*this } }
    fn set_alpha(this: &mut Color, alpha: f32) { this.alpha = alpha }
    fn to_srgba(this: &Color) -> Srgba { *this }
    fn to_u8_array(this: Srgba) -> [u8; 4] {
        [this.red, this.green, this.blue, this.alpha].map(to_byte)
    }
    fn to_u8_array_no_alpha(this: Srgba) -> [u8; 3] { this.to_srgb_u8() }
};

const DEFAULT_BACKGROUND: &[Native] = methods! { machine;
    /// Returns Bevy's dark gray.
    fn ClearColor::default() -> ClearColor { Value::tuple([Color::srgb_u8(43, 44, 47).to_value()]) }
};

pub const SECTION: Section = Section {
    title: "Colors",
    crate_name: "bevy",
    types: &[("color", COLOR), ("camera", CLEAR_COLOR)],
    functions: &[FUNCTIONS, DEFAULT_BACKGROUND],
    formats: &[("Color", debug_as::<Color>())],
};
