//! The Silverlight sample's screen: a header row, and the board filling the rest.

use bevy_egui::egui::{Rect, Vec2, vec2};

use super::{Grid, Layout, bottom, top};
use crate::{rules::Geometry, screen::look::style::TOUCH_TARGET};

const BORDER: f32 = 6.0;

pub fn layout(area: Rect, geometry: Geometry, tools: usize, button_row: Option<Vec2>) -> Layout {
    let scale = (area.size() / vec2(1360.0, 850.0)).min_elem().max(1.0);
    let margin = 6.0 * scale;
    let button = TOUCH_TARGET * scale;
    let bar_width = button * (2.8 + 1.2 * tools as f32);

    let mut rest = area;
    // What one row has to spare, beyond the buttons and the least room for the status and the score.
    let spare = area.width() - bar_width - 400.0 * scale;
    let (mut text, bar) = if spare >= 0.0 {
        let row = top(&mut rest, button + 4.0 * margin).shrink(2.0 * margin);
        row.split_left_right_at_x(row.right() - bar_width)
    } else {
        let mut rows = top(&mut rest, button + 34.0 + 2.0 * margin).shrink(margin);
        (top(&mut rows, 34.0).shrink2(vec2(0.0, 2.0)), rows)
    };
    // Where the header is wide enough to hold the buttons, the board still fills the rest.
    let button_row = button_row.map(|size| {
        if spare < size.x {
            return bottom(&mut rest, size.y);
        }
        let row = text.with_min_x(text.right() - size.x);
        text.max.x = row.left();
        row
    });
    let (status, score) = text.split_left_right_at_fraction(0.48);
    Layout {
        score: Some(score.shrink2(score.size() * vec2(0.04, 0.1))),
        button_row,
        ..Layout::plain(status, Grid::stretched(geometry, rest, BORDER * scale), bar, tools)
    }
}
