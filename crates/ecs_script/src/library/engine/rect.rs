//! Bevy's `Rect`, which is not the same type as egui's.

use bevy::math::{Rect, Vec2};

use super::require;
use crate::library::{Native, Section, bindings, debug_as, structs};

const TYPES: &str = "
    #[prelude] #[derive(Clone, Copy, Debug, Default, PartialEq)]
    struct Rect { min: Vec2, max: Vec2 }
";

structs! { Rect { min, max } }

const FUNCTIONS: &[Native] = bindings! { machine;
    fn Rect::EMPTY() -> Rect { const }
    fn Rect::default() -> Rect { .. }
    fn Rect::new(x0: f32, y0: f32, x1: f32, y1: f32) -> Rect { .. }
    fn Rect::from_corners(corner: Vec2, opposite: Vec2) -> Rect { .. }
    /// Makes a rectangle around a point. Its size must not be negative.
    fn Rect::from_center_size(center: Vec2, size: Vec2) -> Rect {
        require(size.x >= 0.0 && size.y >= 0.0, "Rect size must be positive")?;
        Rect::from_center_size(center, size)
    }
    /// Makes a rectangle that reaches `half_size` from a point in each direction.
    fn Rect::from_center_half_size(center: Vec2, half_size: Vec2) -> Rect {
        require(half_size.x >= 0.0 && half_size.y >= 0.0, "Rect half_size must be positive")?;
        Rect::from_center_half_size(center, half_size)
    }
    fn is_empty(this: &Rect) -> bool { .. }
    fn width(this: &Rect) -> f32 { .. }
    fn height(this: &Rect) -> f32 { .. }
    fn area(this: &Rect) -> f32 { .. }
    fn size(this: &Rect) -> Vec2 { .. }
    fn half_size(this: &Rect) -> Vec2 { .. }
    fn center(this: &Rect) -> Vec2 { .. }
    fn contains(this: &Rect, point: Vec2) -> bool { .. }
    fn translate(this: &Rect, offset: Vec2) -> Rect { .. }
    fn inflate(this: &Rect, expansion: f32) -> Rect { .. }
    fn intersect(this: &Rect, other: Rect) -> Rect { .. }
    fn union(this: &Rect, other: Rect) -> Rect { .. }
    fn union_point(this: &Rect, point: Vec2) -> Rect { .. }
};

pub const SECTION: Section = Section {
    title: "Rectangles",
    crate_name: "bevy",
    types: &[("math", TYPES)],
    functions: &[FUNCTIONS],
    formats: &[("Rect", debug_as::<Rect>())],
};
