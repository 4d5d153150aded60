//! A player's piece: a picture, or a shape drawn at any size.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Mesh, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use serde::Deserialize;

use super::Picture;

/// A shape's share of the square it is given: 116 px of a 150 px cell.
const SHAPE_SIZE: f32 = 116.0 / 150.0;
/// A picture gets more, because it brings a margin of its own.
const PICTURE_SIZE: f32 = 0.86;
/// The radius of a star's inner corners, as a share of its points'.
const STAR_WAIST: f32 = 0.472;
/// The thickness of a ring or a cross, in points, for pieces from 116 to 200 across.
const THICKNESS: f32 = 20.0;

#[derive(Clone)]
pub enum Piece {
    Picture(Picture),
    Shape { shape: Shape, colour: Color32, outline: Option<Color32> },
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    Cross,
    Ring,
    Star,
}

impl Piece {
    /// Draws the piece in the middle of `cell`. A faint one is mixed with the colour `under` it.
    pub fn paint(&self, painter: &Painter, cell: Rect, opacity: f32, under: Color32) {
        match *self {
            Self::Picture(ref picture) => {
                picture.fit(painter, cell.scale_from_center(PICTURE_SIZE), opacity)
            }
            Self::Shape { shape, colour, outline } => {
                let size = cell.size().min_elem() * SHAPE_SIZE;
                // Mixed and not see-through, so that strokes do not darken where they cross.
                let mixed = |colour| under.lerp_to_gamma(colour, opacity * opacity.sqrt());
                let edge = outline.map_or(0.0, |_| (size / 80.0).max(1.0));
                if let Some(outline) = outline {
                    shape.paint(painter, cell.center(), size, 0.0, mixed(outline));
                }
                shape.paint(painter, cell.center(), size, edge, mixed(colour));
            }
        }
    }
}

impl Shape {
    /// Draws the shape `size` across, less `inset` all round.
    fn paint(self, painter: &Painter, centre: Pos2, size: f32, inset: f32, colour: Color32) {
        let thickness = THICKNESS * (size / 116.0).min(1.0).max(size / 200.0);
        let stroke = Stroke::new((thickness - 2.0 * inset).max(1.0), colour);
        let reach = (size - thickness) / 2.0;
        match self {
            // egui puts a circle's stroke outside its radius.
            Self::Ring => drop(painter.circle_stroke(centre, reach - stroke.width / 2.0, stroke)),
            Self::Cross => {
                for arm in [vec2(reach, reach), vec2(reach, -reach)].map(|arm| arm * 0.92) {
                    painter.line_segment([centre - arm, centre + arm], stroke);
                    painter.circle_filled(centre - arm, stroke.width / 2.0, colour);
                    painter.circle_filled(centre + arm, stroke.width / 2.0, colour);
                }
            }
            Self::Star => {
                star(painter, centre + vec2(0.0, size * 0.05), size * 0.55 - inset * 2.4, colour)
            }
        }
    }
}

/// egui fills only convex shapes, so a star is a fan of triangles, and a thin line smooths its edge.
fn star(painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
    let corner = |index: u32| {
        let distance = if index.is_multiple_of(2) { radius } else { radius * STAR_WAIST };
        centre + Vec2::angled(index as f32 * PI / 5.0 - PI / 2.0) * distance
    };
    let mut mesh = Mesh::default();
    for index in 0..10 {
        mesh.colored_vertex(corner(index), colour);
        mesh.add_triangle(index, (index + 1) % 10, 10);
        painter.line_segment([corner(index), corner(index + 1)], (1.0, colour));
    }
    mesh.colored_vertex(centre, colour);
    painter.add(mesh);
}
