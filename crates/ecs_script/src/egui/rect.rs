//! Rectangles, and the ranges along their sides.

use egui::{Pos2, Rangef, Rect, Vec2, emath::RectTransform};

use super::ui::get;
use crate::{
    library::{ImplInto, Section, bindings, display_as, methods, opaque, structs},
    run::{Evaluated, Value},
};

structs! {
    Rect { min, max }
    Rangef { min, max }
}

opaque!(RectTransform: Eq);

/// An end that a range leaves out is infinite.
fn as_rangef(range: &Value) -> Evaluated<Rangef> {
    let end = |index, open| match *range.item(index)? {
        Value::Unit(_) => Ok(open),
        Value::Int(number, _) => Ok(number as f32),
        ref end => get(end),
    };
    Ok(Rangef::new(end(0, f32::NEG_INFINITY)?, end(1, f32::INFINITY)?))
}

/// Returns how far a number is along a range, from 0 at its start to 1 at its end.
fn fraction_of(number: &Value, range: &Value) -> Evaluated<f32> {
    let range = as_rangef(range)?;
    Ok((get::<f32>(number)? - range.min) / range.span())
}

const TYPES: &str = "
    #[opaque] #[derive(Clone, Copy, Debug, PartialEq, Eq)] struct RectTransform;
    #[derive(Clone, Copy, Debug, Display, PartialEq, Eq)] struct Rect { min: Pos2, max: Pos2 }
    #[derive(Clone, Copy, Debug, PartialEq)] struct Rangef { min: f32, max: f32 }";

pub const SECTION: Section = Section {
    title: "egui: `Rect`",
    crate_name: "egui",
    types: &[("", TYPES)],
    functions: &[
        bindings! { machine;
            fn Rect::from_min_max(min: Pos2, max: Pos2) -> Rect { .. }
            fn Rect::from_min_size(min: Pos2, size: Vec2) -> Rect { .. }
            fn Rect::from_center_size(center: Pos2, size: Vec2) -> Rect { .. }
            fn Rect::from_two_pos(first: Pos2, second: Pos2) -> Rect { .. }
            fn Rect::from_x_y_ranges(x: ImplInto<Rangef>, y: ImplInto<Rangef>) -> Rect { .. }
            fn Rect::from(corners: [Pos2; 2]) -> Rect { .. }
            fn Rect::from_pos(point: Pos2) -> Rect { .. }
            fn Rect::ZERO() -> Rect { const }
            fn Rect::NOTHING() -> Rect { const }
            fn Rect::EVERYTHING() -> Rect { const }
            fn width(this: &Rect) -> f32 { .. }
            fn height(this: &Rect) -> f32 { .. }
            fn area(this: &Rect) -> f32 { .. }
            fn aspect_ratio(this: &Rect) -> f32 { .. }
            fn left(this: &Rect) -> f32 { .. }
            fn right(this: &Rect) -> f32 { .. }
            fn top(this: &Rect) -> f32 { .. }
            fn bottom(this: &Rect) -> f32 { .. }
            fn size(this: &Rect) -> Vec2 { .. }
            fn center(this: &Rect) -> Pos2 { .. }
            fn left_top(this: &Rect) -> Pos2 { .. }
            fn center_top(this: &Rect) -> Pos2 { .. }
            fn right_top(this: &Rect) -> Pos2 { .. }
            fn left_center(this: &Rect) -> Pos2 { .. }
            fn right_center(this: &Rect) -> Pos2 { .. }
            fn left_bottom(this: &Rect) -> Pos2 { .. }
            fn center_bottom(this: &Rect) -> Pos2 { .. }
            fn right_bottom(this: &Rect) -> Pos2 { .. }
            fn x_range(this: &Rect) -> Rangef { .. }
            fn y_range(this: &Rect) -> Rangef { .. }
            fn contains(this: &Rect, point: Pos2) -> bool { .. }
            fn contains_rect(this: &Rect, other: Rect) -> bool { .. }
            fn intersects(this: Rect, other: Rect) -> bool { .. }
            fn is_positive(this: &Rect) -> bool { .. }
            fn is_negative(this: &Rect) -> bool { .. }
            fn distance_sq_to_pos(this: &Rect, point: Pos2) -> f32 { .. }
            fn distance_to_pos(this: &Rect, point: Pos2) -> f32 { .. }
            fn clamp(this: &Rect, point: Pos2) -> Pos2 { point.max(this.min).min(this.max) }
            fn lerp_inside(this: &Rect, fractions: ImplInto<Vec2>) -> Pos2 { .. }
            fn expand(this: Rect, amount: f32) -> Rect { .. }
            fn shrink(this: Rect, amount: f32) -> Rect { .. }
            fn scale_from_center(this: Rect, amount: f32) -> Rect { .. }
            fn expand2(this: Rect, amount: Vec2) -> Rect { .. }
            fn shrink2(this: Rect, amount: Vec2) -> Rect { .. }
            fn translate(this: Rect, amount: Vec2) -> Rect { .. }
            fn union(this: Rect, other: Rect) -> Rect { .. }
            fn intersect(this: Rect, other: Rect) -> Rect { .. }
            fn with_min_x(this: Rect, edge: f32) -> Rect { .. }
            fn with_min_y(this: Rect, edge: f32) -> Rect { .. }
            fn with_max_x(this: Rect, edge: f32) -> Rect { .. }
            fn with_max_y(this: Rect, edge: f32) -> Rect { .. }
            fn split_left_right_at_fraction(this: &Rect, fraction: f32) -> (Rect, Rect) { .. }
            fn split_top_bottom_at_fraction(this: &Rect, fraction: f32) -> (Rect, Rect) { .. }
            fn set_width(this: &mut Rect, value: f32) { .. }
            fn set_height(this: &mut Rect, value: f32) { .. }
            fn set_left(this: &mut Rect, value: f32) { .. }
            fn set_right(this: &mut Rect, value: f32) { .. }
            fn set_top(this: &mut Rect, value: f32) { .. }
            fn set_bottom(this: &mut Rect, value: f32) { .. }
            fn set_center(this: &mut Rect, center: Pos2) { .. }
            fn extend_with(this: &mut Rect, point: Pos2) { .. }

            fn RectTransform::from_to(from: Rect, to: Rect) -> RectTransform { .. }
            fn inverse(this: &RectTransform) -> RectTransform { .. }
            fn scale(this: &RectTransform) -> Vec2 { .. }
            fn transform_pos(this: &RectTransform, point: Pos2) -> Pos2 { .. }
            fn transform_rect(this: &RectTransform, rect: Rect) -> Rect { .. }
            fn mul(this: RectTransform, point: Pos2) -> Pos2 { this * point }

            fn Rangef::new(min: f32, max: f32) -> Rangef { .. }
            fn span(this: Rangef) -> f32 { .. }
            fn center(this: Rangef) -> f32 { .. }
            fn contains(this: Rangef, number: f32) -> bool { .. }
        },
        methods! { machine;
            fn Rangef::from(range: Range<f32>) -> Rangef { as_rangef(&range)? }
            fn Rangef::from(range: Range<i32>) -> Rangef { as_rangef(&range)? }
            fn egui::lerp(range: Range<f32>, fraction: f32) -> f32 {
                egui::lerp(as_rangef(&range)?, get::<f32>(&fraction)?)
            }
            fn egui::remap(number: f32, from: Range<f32>, to: Range<f32>) -> f32 {
                egui::lerp(as_rangef(&to)?, fraction_of(&number, &from)?)
            }
            fn egui::remap_clamp(number: f32, from: Range<f32>, to: Range<f32>) -> f32 {
                egui::lerp(as_rangef(&to)?, fraction_of(&number, &from)?.clamp(0.0, 1.0))
            }
        },
    ],
    formats: &[("Rect", display_as::<Rect>())],
};
