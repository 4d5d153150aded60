//! Where each cell is on the screen.

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use crate::rules::{Coord, Geometry};

/// The gap between two cells, as a share of a cell's side.
const GAP: f32 = 0.06;
/// The frame round the cells, which carries their letters and numbers, as a share of the board.
const FRAME: f32 = 0.045;

/// A board's place on the screen.
#[derive(Clone, Copy)]
pub struct Grid {
    /// The whole board, frame and all.
    pub rect: Rect,
    /// The side of a cell.
    pub side: f32,
    pub frame: f32,
    gap: f32,
}

impl Grid {
    /// The largest board that fits the middle of `space` with cells of at most `max_side`.
    pub fn fit(geometry: Geometry, space: Rect, max_side: f32) -> Self {
        let count = vec2(geometry.columns().into(), geometry.rows().into());
        let span = count * (1.0 + GAP) - Vec2::splat(GAP);
        let frame =
            (space.size().min_elem().min(span.max_elem() * max_side) * FRAME).max(0.0).round();
        let room = space.size() - Vec2::splat(2.0 * frame);

        // Whole numbers keep the cells alike and their edges crisp.
        let gap = ((room / span).min_elem().min(max_side) * GAP).round().max(1.0);
        let side = ((room + Vec2::splat(gap)) / count).min_elem() - gap;
        let side = side.min(max_side).floor().max(1.0);
        let size = count * (side + gap) + Vec2::splat(2.0 * frame - gap);
        let rect = Rect::from_min_size((space.center() - size / 2.0).round(), size);
        Self { rect, side, frame, gap }
    }

    /// The same board with its top left at `corner`.
    pub fn moved_to(self, corner: Pos2) -> Self {
        Self { rect: Rect::from_min_size(corner.round(), self.rect.size()), ..self }
    }

    pub fn cell(&self, at: Coord) -> Rect {
        let offset = vec2(at.column.into(), at.row.into()) * (self.side + self.gap);
        Rect::from_min_size(
            self.rect.min + Vec2::splat(self.frame) + offset,
            Vec2::splat(self.side),
        )
    }

    /// The radius of a cell's corners.
    pub fn rounding(&self) -> f32 {
        self.side * 0.1
    }
}
