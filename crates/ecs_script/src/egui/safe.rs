//! Brings a script's numbers into the range in which egui neither panics nor hangs.

use egui::{FontId, Frame, Layout, Margin, Pos2, Rect, Stroke, Vec2};

use crate::diagnostics::ErrorKind;

/// This is far beyond any screen, and sums of such distances are still finite.
const FAR: f32 = 1_000_000.0;
/// A glyph has to fit in the font atlas.
pub const MAX_FONT_SIZE: f32 = 256.0;

/// Reports something that no clamping can make drawable.
pub fn cannot_draw(what: &str) -> Box<ErrorKind> {
    ErrorKind::CannotDraw { what: what.to_owned() }.into()
}

/// Clamps a number, and turns NaN into `least`.
pub fn between(number: f32, least: f32, most: f32) -> f32 {
    number.max(least).min(most)
}

/// Whatever is at NaN ends up out of sight.
pub fn coordinate(number: f32) -> f32 {
    between(number, -FAR, FAR)
}

pub fn length(number: f32) -> f32 {
    between(number, 0.0, FAR)
}

pub fn fraction(number: f32) -> f32 {
    between(number, 0.0, 1.0)
}

pub fn point(point: Pos2) -> Pos2 {
    Pos2::new(coordinate(point.x), coordinate(point.y))
}

pub fn offset(offset: Vec2) -> Vec2 {
    Vec2::new(coordinate(offset.x), coordinate(offset.y))
}

pub fn size(size: Vec2) -> Vec2 {
    Vec2::new(length(size.x), length(size.y))
}

/// A rectangle that is inside out becomes empty.
pub fn rect(rect: Rect) -> Rect {
    let min = point(rect.min);
    Rect::from_min_max(min, point(rect.max).max(min))
}

pub fn stroke(stroke: Stroke) -> Stroke {
    Stroke::new(between(stroke.width, 0.0, 10_000.0), stroke.color)
}

pub fn margin(margin: Margin) -> Margin {
    let Margin { left, right, top, bottom } = margin;
    Margin { left: left.max(0), right: right.max(0), top: top.max(0), bottom: bottom.max(0) }
}

pub fn frame(frame: Frame) -> Frame {
    let width = between(frame.stroke.width, 0.0, 100.0);
    frame
        .stroke((width, frame.stroke.color))
        .inner_margin(margin(frame.inner_margin))
        .outer_margin(margin(frame.outer_margin))
}

/// egui computes with infinities, and then panics, if a layout wraps into columns or justifies its
/// rows.
pub fn layout(layout: Layout) -> Layout {
    if layout.main_wrap && layout.is_horizontal() {
        layout.with_main_justify(false).with_cross_justify(false)
    } else {
        layout.with_main_wrap(false)
    }
}

/// Every size has glyphs of its own in the atlas, so sizes are rounded to a quarter of a point.
pub fn font_size(size: f32) -> f32 {
    (between(size, 1.0, MAX_FONT_SIZE) * 4.0).round() / 4.0
}

pub fn font(font: FontId) -> FontId {
    FontId::new(font_size(font.size), font.family)
}

/// Limits a value of a slider so that the distance between two of them is finite.
pub fn number(number: f64) -> f64 {
    if number.is_nan() { 0.0 } else { number.clamp(-1e30, 1e30) }
}

pub fn decimals(count: usize) -> usize {
    count.min(15)
}
