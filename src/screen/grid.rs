//! Where each cell is on the screen.

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use crate::rules::{Coord, Geometry};

/// The gap between two tiles, as a share of a tile's side.
const GAP: f32 = 0.06;
/// The frame round the tiles, which carries their letters and numbers, as a share of the board.
const FRAME: f32 = 0.045;
/// The thinnest frame whose letters and numbers are easy to read.
const LEGIBLE_FRAME: f32 = 17.0;

/// A board's place on the screen.
#[derive(Clone, Copy)]
pub struct Grid {
    /// The whole board, frame and all.
    pub rect: Rect,
    /// The shorter side of a cell.
    pub side: f32,
    /// The frame's thickness. It is zero for a board that is only ruled, and shows no coordinates.
    pub frame: f32,
    size: Vec2,
    gap: f32,
    is_tiled: bool,
}

impl Grid {
    /// Rounded tiles on a slab: the largest that fit `space`, up to `max_side`.
    pub fn tiled(geometry: Geometry, space: Rect, max_side: f32) -> Self {
        let span = count(geometry) * (1.0 + GAP) - Vec2::splat(GAP);
        let frame =
            (space.size().min_elem().min(span.max_elem() * max_side) * FRAME).round().max(1.0);
        let gap =
            ((space.shrink(frame).size() / span).min_elem().min(max_side) * GAP).round().max(1.0);
        let side = room(geometry, space.shrink(frame), gap).min_elem().min(max_side);
        Self::centred(geometry, space, Vec2::splat(side), gap, frame)
    }

    /// Square cells with lines between them, `line` thick or thinner on a crowded board.
    pub fn ruled(geometry: Geometry, space: Rect, max_side: f32, line: f32) -> Self {
        let gap = thinned(line, geometry, space);
        let side = room(geometry, space, gap).min_elem().min(max_side);
        Self::centred(geometry, space, Vec2::splat(side), gap, 0.0)
    }

    /// Ruled cells, stretched to fill `space`.
    pub fn stretched(geometry: Geometry, space: Rect, line: f32) -> Self {
        let gap = thinned(line, geometry, space);
        let size = room(geometry, space, gap).max(Vec2::splat(1.0));
        Self { rect: space, side: size.min_elem(), frame: 0.0, size, gap, is_tiled: false }
    }

    fn centred(geometry: Geometry, space: Rect, size: Vec2, gap: f32, frame: f32) -> Self {
        // Whole numbers keep the cells alike and their edges crisp.
        let size = size.floor().max(Vec2::splat(1.0));
        let whole = count(geometry) * (size + Vec2::splat(gap)) + Vec2::splat(2.0 * frame - gap);
        let rect = Rect::from_min_size((space.center() - whole / 2.0).round(), whole);
        Self { rect, side: size.min_elem(), frame, size, gap, is_tiled: frame > 0.0 }
    }

    /// The same board in the same place, with its cells made smaller if its frame needs the room.
    pub fn with_coordinates(self, geometry: Geometry) -> Self {
        if self.frame >= LEGIBLE_FRAME {
            return self;
        }
        let size = room(geometry, self.rect.shrink(LEGIBLE_FRAME), self.gap);
        let size = if self.size.x == self.size.y { Vec2::splat(size.min_elem()) } else { size };
        let framed = Self::centred(geometry, self.rect, size, self.gap, LEGIBLE_FRAME);
        Self { is_tiled: self.is_tiled, ..framed }
    }

    /// The same board with its top left at `corner`.
    pub fn moved_to(self, corner: Pos2) -> Self {
        Self { rect: Rect::from_min_size(corner.round(), self.rect.size()), ..self }
    }

    pub fn cell(&self, at: Coord) -> Rect {
        let offset = vec2(at.column.into(), at.row.into()) * (self.size + Vec2::splat(self.gap));
        let corner = self.rect.min + Vec2::splat(self.frame) + offset;
        Rect::from_min_max(corner.round(), (corner + self.size).round())
    }

    /// The radius of a cell's corners.
    pub fn rounding(&self) -> f32 {
        if self.is_tiled { self.side * 0.1 } else { 0.0 }
    }
}

fn count(geometry: Geometry) -> Vec2 {
    vec2(geometry.columns().into(), geometry.rows().into())
}

/// How large a cell can be.
fn room(geometry: Geometry, space: Rect, gap: f32) -> Vec2 {
    (space.size() + Vec2::splat(gap)) / count(geometry) - Vec2::splat(gap)
}

fn thinned(line: f32, geometry: Geometry, space: Rect) -> f32 {
    line.min(room(geometry, space, 0.0).min_elem() * 0.07).round().max(1.0)
}
