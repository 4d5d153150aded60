//! Where everything goes, in a window of any size and shape.

mod banner;
mod header;
mod legend;

use bevy_egui::egui::{Align2, Rect, Vec2, pos2, vec2};

use super::{GameArea, Panel, WideButton, grid::Grid};
use crate::{
    rules::Geometry,
    screen::look::{Arrangement, style::TOUCH_TARGET},
};

/// A cell's side in the window that a look was made for.
const CELL: f32 = 150.0;
/// A space smaller than this shows the top left of a layout for this size.
const SMALLEST: Vec2 = vec2(160.0, 160.0);

/// The least room that a message and its buttons need.
const MESSAGE: Vec2 = vec2(330.0, TOUCH_TARGET);

const BUTTON: Vec2 = vec2(148.0, TOUCH_TARGET);
/// In a lower space, the board cannot spare a row for the wide buttons.
const LOWEST_WITH_BUTTON_ROW: f32 = 300.0;

/// The places of the screen's parts. Text takes its size from the height of its place.
#[derive(Clone)]
pub struct Layout {
    /// The title, the legend and the score are left out where the board needs the room.
    pub title: Option<Rect>,
    /// There is a place for a message only if the [`GameArea`] asks for one.
    pub message: Option<Rect>,
    /// A dark band behind the status.
    pub banner: Option<Rect>,
    pub status: Rect,
    /// A card for each player.
    pub legend: Option<[Rect; 2]>,
    pub score: Option<Rect>,
    pub grid: Grid,
    pub reset: Rect,
    /// A square for each feature's button.
    pub tools: Vec<Rect>,
    /// The wide buttons that the [`GameArea`] asks for, as far as there is room for them.
    pub buttons: Vec<(WideButton, Rect)>,
    /// The place that was set apart for the wide buttons, if no corners were free.
    button_row: Option<Rect>,
    pub panel: Option<(Panel, Rect)>,
}

/// What there is to lay out, and in which arrangement.
#[derive(Clone, Copy)]
pub struct Plan {
    pub arrangement: Arrangement,
    pub geometry: Geometry,
    pub tools: usize,
}

impl Plan {
    pub fn lay_out(self, area: &GameArea) -> Layout {
        let mut area = area.clone();
        let panel = area.panel.map(|panel| (panel, panel.cut(&mut area.rect)));
        // A card is large, and the board needs what is left.
        if area.panel == Some(Panel::Card) {
            area.has_message = false;
            area.buttons.clear();
        }
        let mut layout = self.with_buttons(&area);
        if area.needs_coordinates {
            layout.grid = layout.grid.with_coordinates(self.geometry);
        }
        Layout { panel, ..layout }
    }

    /// The buttons go in corners that are free anyway, or else in a row of their own.
    fn with_buttons(self, area: &GameArea) -> Layout {
        let layout = self.with_message(area, None);
        let free_corners =
            [Align2::RIGHT_TOP, Align2::LEFT_TOP, Align2::RIGHT_BOTTOM, Align2::LEFT_BOTTOM]
                .map(|corner| corner.align_size_within_rect(BUTTON, area.rect.shrink(8.0)))
                .into_iter()
                .filter(|corner| !layout.parts().any(|part| part.intersects(corner.expand(4.0))));
        let buttons: Vec<_> = area.buttons.iter().copied().zip(free_corners).collect();
        if buttons.len() == area.buttons.len() || area.rect.height() < LOWEST_WITH_BUTTON_ROW {
            return Layout { buttons, ..layout };
        }

        let stride = (BUTTON.x + 8.0).min(area.rect.width() / area.buttons.len() as f32).floor();
        let size = vec2(stride * area.buttons.len() as f32, BUTTON.y + 12.0);
        let layout = self.with_message(area, Some(size));
        let row = Rect::from_center_size(layout.button_row.unwrap_or(area.rect).center(), size);
        let place = |index: usize| {
            let centre = row.right_center() - vec2(stride * (index as f32 + 0.5), 0.0);
            Rect::from_center_size(centre, vec2(stride - 8.0, BUTTON.y))
        };
        let buttons = area.buttons.iter().copied().zip((0..).map(place)).collect();
        Layout { buttons, ..layout }
    }

    fn with_message(self, area: &GameArea, button_row: Option<Vec2>) -> Layout {
        let arranged = |rect| self.arranged(rect, button_row);
        let layout = arranged(area.rect);
        if !area.has_message {
            return layout;
        }
        // In the title's place if it fits there, so that the board does not move.
        if let Some(title) = layout.title
            && title.size().min(MESSAGE) == MESSAGE
        {
            // A title's letters leave room round them, and a message's background does not.
            let top = (title.top() - 14.0).max(area.rect.top() + 2.0);
            let bottom = (title.bottom() - 6.0).max(top + MESSAGE.y);
            let message = Some(title.with_min_y(top).with_max_y(bottom));
            return Layout { title: None, message, ..layout };
        }
        let mut rest = area.rect;
        let strip = top(&mut rest, MESSAGE.y + 12.0).shrink(4.0);
        Layout { message: Some(strip), ..arranged(rest) }
    }

    /// `button_row` is the size of the row that the wide buttons need, if they need one.
    fn arranged(self, area: Rect, button_row: Option<Vec2>) -> Layout {
        let Self { arrangement, geometry, tools } = self;
        let mut area = Rect::from_min_size(area.min, area.size().max(SMALLEST));
        match arrangement {
            Arrangement::Legend => {
                let button_row = button_row.map(|size| bottom(&mut area, size.y));
                Layout { button_row, ..legend::layout(area, geometry, tools) }
            }
            Arrangement::Banner => banner::layout(area, geometry, tools, button_row),
            Arrangement::Header => header::layout(area, geometry, tools, button_row),
        }
    }
}

impl Layout {
    fn parts(&self) -> impl Iterator<Item = Rect> {
        let optional = [self.title, self.message, self.banner, self.score].into_iter().flatten();
        optional
            .chain(self.legend.into_iter().flatten())
            .chain([self.status, self.grid.rect, self.reset])
            .chain(self.tools.iter().copied())
    }

    /// What every layout has: the status, the board, and Reset sharing `bar` with the tools.
    fn plain(status: Rect, grid: Grid, bar: Rect, tools: usize) -> Self {
        let count = tools as f32;
        let side = bar.height().min(bar.width() / (count + 1.5));
        let gap = ((bar.width() - side * (count + 2.0)) / count.max(1.0))
            .clamp(1.0, (side * 0.18).max(1.0));
        let width = (bar.width() - count * (side + gap)).min(side * 2.8);
        let left = bar.center().x - (width + count * (side + gap)) / 2.0;

        let reset = Rect::from_min_size(pos2(left, bar.top()), vec2(width, side));
        let square = |index| {
            let offset = vec2(gap + index as f32 * (side + gap), 0.0);
            Rect::from_min_size(reset.right_top() + offset, Vec2::splat(side))
        };
        Self {
            title: None,
            message: None,
            banner: None,
            status,
            legend: None,
            score: None,
            grid,
            reset,
            tools: (0..tools).map(square).collect(),
            buttons: Vec::new(),
            button_row: None,
            panel: None,
        }
    }
}

/// Cuts a strip off the top of `space`.
fn top(space: &mut Rect, height: f32) -> Rect {
    let strip;
    (strip, *space) = space.split_top_bottom_at_y(space.top() + height);
    strip
}

/// Cuts a strip off the bottom of `space`.
fn bottom(space: &mut Rect, height: f32) -> Rect {
    let strip;
    (*space, strip) = space.split_top_bottom_at_y(space.bottom() - height);
    strip
}
