//! What drawing costs, in steps.
//!
//! A price covers the time to lay a thing out and to turn it into triangles. It is also high enough
//! that a whole frame's steps cannot buy much more than 200 MB of triangles.

/// Asking egui a question takes a lock.
pub const QUESTION: usize = 40;
/// This is the price of making a builder, or of copying the input.
pub const COPY: usize = 750;
pub const STYLE: usize = 2_000;
/// A layout, such as a row, costs as much as a widget.
pub const WIDGET: usize = 3_500;
/// A container with state and decorations of its own, such as a panel, is several widgets.
pub const CONTAINER: usize = 20_000;
/// egui sorts and searches its layers, so each one makes all of the others slower.
pub const LAYER: usize = 200_000;
pub const SHAPE: usize = 300;
/// This is the price of each point on the outline of a filled shape. A stroke costs twice as much.
pub const POINT: usize = 50;

/// A large letter takes longer, because all of its pixels may have to be drawn into the font atlas.
pub fn text(length: usize, font_size: f32) -> usize {
    length.saturating_mul(200 + (font_size * font_size) as usize / 2)
}
