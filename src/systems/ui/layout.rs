//! Where everything goes, in a window of any size and shape.

use bevy_egui::egui::{Rect, Vec2, pos2, vec2};

use super::grid::Grid;
use crate::{look::style::TOUCH_TARGET, rules::Geometry};

/// A cell's side in the window that the look was made for, 1360x850.
const CELL: f32 = 150.0;
/// A space smaller than this shows the top left of a layout for this size.
const SMALLEST: Vec2 = vec2(160.0, 160.0);

/// The places of the screen's parts. Text takes its size from the height of its place.
pub struct Layout {
    /// Left out where the board needs the room.
    pub title: Option<Rect>,
    pub status: Rect,
    /// A card for each player.
    pub legend: Option<[Rect; 2]>,
    pub grid: Grid,
    pub reset: Rect,
    /// A square for each feature's button.
    pub tools: Vec<Rect>,
}

impl Layout {
    pub fn new(area: Rect, geometry: Geometry, tools: usize) -> Self {
        let area = Rect::from_min_size(area.min, area.size().max(SMALLEST));
        let mut layout = if area.aspect_ratio() < 1.2 || area.width() < 440.0 {
            Self::tall(area, geometry)
        } else if area.height() < 560.0 {
            Self::low(area, geometry)
        } else {
            Self::wide(area, geometry)
        };
        layout.share_bar(tools);
        layout
    }

    /// Reset starts out with the whole row of buttons. This makes room in it for the tools.
    fn share_bar(&mut self, tools: usize) {
        let (bar, count) = (self.reset, tools as f32);
        let side = bar.height().min(bar.width() / (count + 1.5));
        let gap = ((bar.width() - side * (count + 2.0)) / count.max(1.0))
            .clamp(1.0, (side * 0.18).max(1.0));
        let reset = (bar.width() - count * (side + gap)).min(side * 2.8);
        let left = bar.center().x - (reset + count * (side + gap)) / 2.0;
        self.reset = Rect::from_min_size(pos2(left, bar.top()), vec2(reset, side));
        let square = |index| {
            Rect::from_min_size(
                self.reset.right_top() + vec2(gap + index as f32 * (side + gap), 0.0),
                Vec2::splat(side),
            )
        };
        self.tools = (0..tools).map(square).collect();
    }

    /// The board in the very middle, and a player on each side of it.
    fn wide(area: Rect, geometry: Geometry) -> Self {
        let scale = (area.size() / vec2(1060.0, 850.0)).min_elem();
        let place = |x: f32, y: f32, size: Vec2| {
            Rect::from_center_size(area.center() + vec2(x, y) * scale, size * scale)
        };
        let grid = Grid::fit(geometry, place(0.0, 0.0, vec2(620.0, 560.0)), CELL * scale);
        let aside = grid.rect.width() / scale / 2.0 + 120.0;
        Self {
            title: Some(place(0.0, -368.0, vec2(620.0, 72.0))),
            status: place(0.0, -311.0, vec2(620.0, 38.0)),
            legend: Some([-aside, aside].map(|x| place(x, 0.0, vec2(160.0, 190.0)))),
            grid,
            tools: Vec::new(),
            reset: place(0.0, 350.0, vec2(620.0, 54f32.max(TOUCH_TARGET / scale))),
        }
    }

    /// One column, for a phone held upright.
    fn tall(area: Rect, geometry: Geometry) -> Self {
        let scale = (area.size() / vec2(360.0, 580.0)).min_elem().max(0.8);
        let roomy = area.height() >= 460.0;
        let (title, legend) = if roomy { (44.0 * scale, 52.0 * scale) } else { (0.0, 0.0) };
        let (status, bar) = (26.0 * scale, TOUCH_TARGET * scale.max(1.0));

        let inner = area.shrink(8.0 * scale);
        let spare = inner.height() - title - status - legend - bar;
        let space = Rect::from_min_size(inner.min, vec2(inner.width(), spare - 16.0 * scale));
        let grid = Grid::fit(geometry, space, CELL * scale);
        let gap = ((spare - grid.rect.height()) / 3.0).min(22.0 * scale);

        let mut top = inner.top() + (spare - grid.rect.height() - 3.0 * gap) / 2.0;
        let mut row = |height: f32, gap_below: f32| {
            let row = Rect::from_x_y_ranges(inner.x_range(), top..=top + height);
            top += height + gap_below;
            row
        };
        let (title, status, legend) = (row(title, 0.0), row(status, gap), row(legend, gap));
        let board = row(grid.rect.height(), gap);
        let card = vec2(
            (grid.rect.width().max(280.0 * scale) - 10.0 * scale) / 2.0,
            legend.height() - 4.0 * scale,
        );
        let side = |way: f32| {
            Rect::from_center_size(
                legend.center() + vec2(way * (card.x / 2.0 + 5.0 * scale), 0.0),
                card,
            )
        };
        Self {
            title: roomy.then_some(title),
            status,
            legend: roomy.then(|| [side(-1.0), side(1.0)]),
            grid: grid.moved_to(pos2(grid.rect.left(), board.top())),
            tools: Vec::new(),
            reset: row(bar, 0.0),
        }
    }

    /// The board on the left and the rest beside it, for a phone on its side.
    fn low(area: Rect, geometry: Geometry) -> Self {
        let inner = area.shrink(8.0);
        let (upper, bar) = inner.split_top_bottom_at_y(inner.bottom() - TOUCH_TARGET);
        let column = (inner.width() * 0.38).min(300.0);
        let space = Rect::from_min_size(upper.min, upper.size() - vec2(column + 16.0, 8.0));
        let grid = Grid::fit(geometry, space, CELL);
        let left = inner.center().x - (grid.rect.width() + 16.0 + column) / 2.0;
        let grid = grid.moved_to(pos2(left, grid.rect.top()));

        let middle = pos2(grid.rect.right() + 16.0 + column / 2.0, grid.rect.center().y);
        let place = |y: f32, size: Vec2| Rect::from_center_size(middle + vec2(0.0, y), size);
        let card = vec2(column.min(200.0), 46.0);
        Self {
            title: Some(place(-80.0, vec2(column, 40.0))),
            status: place(-44.0, vec2(column, 26.0)),
            legend: Some([place(4.0, card), place(58.0, card)]),
            grid,
            tools: Vec::new(),
            reset: bar,
        }
    }
}
