//! egui's own vectors and points, which are not Bevy's.

use egui::{Pos2, Vec2, Vec2b, emath::Rot2};

use crate::library::{Section, bindings, display_as, opaque, structs};

structs! {
    Vec2 { x, y }
    Pos2 { x, y }
    Vec2b { x, y }
}

opaque!(Rot2: Eq);

const TYPES: &str = "
    #[opaque] #[derive(Clone, Copy, Debug, PartialEq)] struct Rot2;
    #[derive(Clone, Copy, Debug, Display, Default, PartialEq, Eq)] struct Vec2 { x: f32, y: f32 }
    #[derive(Clone, Copy, Debug, Display, Default, PartialEq, Eq)] struct Pos2 { x: f32, y: f32 }
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] struct Vec2b { x: bool, y: bool }";

pub const SECTION: Section = Section {
    title: "egui: `Vec2` and `Pos2`",
    crate_name: "egui",
    types: &[("", TYPES)],
    functions: &[bindings! { machine;
        fn egui::vec2(x: f32, y: f32) -> Vec2 { .. }
        fn Vec2::new(x: f32, y: f32) -> Vec2 { .. }
        fn Vec2::splat(value: f32) -> Vec2 { .. }
        fn Vec2::angled(angle: f32) -> Vec2 { .. }
        fn Vec2::from(parts: [f32; 2]) -> Vec2 { .. }
        fn Vec2::from(parts: (f32, f32)) -> Vec2 { .. }
        fn T::from(vector: Vec2) -> [f32; 2] { vector.into() }
        fn T::from(vector: Vec2) -> (f32, f32) { vector.into() }
        fn Vec2::ZERO() -> Vec2 { const }
        fn Vec2::ONE() -> Vec2 { const }
        fn Vec2::X() -> Vec2 { const }
        fn Vec2::Y() -> Vec2 { const }
        fn Vec2::RIGHT() -> Vec2 { const }
        fn Vec2::LEFT() -> Vec2 { const }
        fn Vec2::UP() -> Vec2 { const }
        fn Vec2::DOWN() -> Vec2 { const }
        fn Vec2::INFINITY() -> Vec2 { const }
        fn to_pos2(this: Vec2) -> Pos2 { .. }
        fn length(this: Vec2) -> f32 { .. }
        fn length_sq(this: Vec2) -> f32 { .. }
        fn angle(this: Vec2) -> f32 { .. }
        fn min_elem(this: Vec2) -> f32 { .. }
        fn max_elem(this: Vec2) -> f32 { .. }
        fn normalized(this: Vec2) -> Vec2 { .. }
        fn rot90(this: Vec2) -> Vec2 { .. }
        fn floor(this: Vec2) -> Vec2 { .. }
        fn round(this: Vec2) -> Vec2 { .. }
        fn ceil(this: Vec2) -> Vec2 { .. }
        fn abs(this: Vec2) -> Vec2 { .. }
        fn yx(this: Vec2) -> Vec2 { .. }
        fn min(this: Vec2, other: Vec2) -> Vec2 { .. }
        fn max(this: Vec2, other: Vec2) -> Vec2 { .. }
        fn dot(this: Vec2, other: Vec2) -> f32 { .. }
        fn is_finite(this: Vec2) -> bool { .. }
        fn clamp(this: Vec2, min: Vec2, max: Vec2) -> Vec2 { this.max(min).min(max) }
        fn neg(this: Vec2) -> Vec2 { -this }
        fn add(this: Vec2, other: Vec2) -> Vec2 { this + other }
        fn sub(this: Vec2, other: Vec2) -> Vec2 { this - other }
        fn mul(this: Vec2, factor: f32) -> Vec2 { this * factor }
        fn mul(this: Vec2, other: Vec2) -> Vec2 { this * other }
        fn mul(this: f32, vector: Vec2) -> Vec2 { this * vector }
        fn div(this: Vec2, divisor: f32) -> Vec2 { this / divisor }
        fn div(this: Vec2, other: Vec2) -> Vec2 { this / other }
        fn add_assign(this: &mut Vec2, other: Vec2) { *this += other }
        fn sub_assign(this: &mut Vec2, other: Vec2) { *this -= other }
        fn mul_assign(this: &mut Vec2, factor: f32) { *this *= factor }
        fn div_assign(this: &mut Vec2, divisor: f32) { *this /= divisor }

        fn egui::pos2(x: f32, y: f32) -> Pos2 { .. }
        fn Pos2::new(x: f32, y: f32) -> Pos2 { .. }
        fn Pos2::from(parts: [f32; 2]) -> Pos2 { .. }
        fn Pos2::from(parts: (f32, f32)) -> Pos2 { .. }
        fn T::from(point: Pos2) -> [f32; 2] { point.into() }
        fn T::from(point: Pos2) -> (f32, f32) { point.into() }
        fn Pos2::ZERO() -> Pos2 { const }
        fn to_vec2(this: Pos2) -> Vec2 { .. }
        fn distance(this: Pos2, other: Pos2) -> f32 { .. }
        fn distance_sq(this: Pos2, other: Pos2) -> f32 { .. }
        fn floor(this: Pos2) -> Pos2 { .. }
        fn round(this: Pos2) -> Pos2 { .. }
        fn ceil(this: Pos2) -> Pos2 { .. }
        fn min(this: Pos2, other: Pos2) -> Pos2 { .. }
        fn max(this: Pos2, other: Pos2) -> Pos2 { .. }
        fn is_finite(this: Pos2) -> bool { .. }
        fn lerp(this: &Pos2, other: Pos2, fraction: f32) -> Pos2 { .. }
        fn clamp(this: Pos2, min: Pos2, max: Pos2) -> Pos2 { this.max(min).min(max) }
        fn add(this: Pos2, offset: Vec2) -> Pos2 { this + offset }
        fn sub(this: Pos2, offset: Vec2) -> Pos2 { this - offset }
        fn sub(this: Pos2, other: Pos2) -> Vec2 { this - other }
        fn mul(this: Pos2, factor: f32) -> Pos2 { this * factor }
        fn mul(this: f32, point: Pos2) -> Pos2 { this * point }
        fn div(this: Pos2, divisor: f32) -> Pos2 { this / divisor }
        fn add_assign(this: &mut Pos2, offset: Vec2) { *this += offset }
        fn sub_assign(this: &mut Pos2, offset: Vec2) { *this -= offset }
        fn mul_assign(this: &mut Pos2, factor: f32) { *this *= factor }

        fn Rot2::from_angle(angle: f32) -> Rot2 { .. }
        fn mul(this: Rot2, vector: Vec2) -> Vec2 { this * vector }


        fn Vec2b::new(x: bool, y: bool) -> Vec2b { .. }
        fn Vec2b::from(both: bool) -> Vec2b { .. }
        fn Vec2b::from(parts: [bool; 2]) -> Vec2b { .. }
        fn Vec2b::TRUE() -> Vec2b { const }
        fn Vec2b::FALSE() -> Vec2b { const }
    }],
    formats: &[("Vec2", display_as::<Vec2>()), ("Pos2", display_as::<Pos2>())],
};
